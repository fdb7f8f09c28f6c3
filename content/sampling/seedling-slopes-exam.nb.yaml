title: En klasse full av stigningstall
labels:
  weeks: Alder [uker]
  height: Høyde [cm]
  sigma: σ
  true_sd: σ(b₁)
  beta1: β₁
  limit: Verdi av b₁
text: |
  Hver elev i en klasse måler {n} småplanter i ulik alder, og alle bruker de samme aldrene. Anta at β₁ = {beta1}, og at feilleddene er normalfordelte med σ = {sigma}. Dette er ditt utvalg.
parts:
  se_b1:
    ask: Regn ut standardfeilen til b₁ bare ut fra ditt utvalg.
  true_sd:
    ask: Bruk nå σ. Regn ut det sanne standardavviket til b₁ ved gjentatte utvalg.
    hints:
      - Standardfeilen s / √Sxx estimerer det. Sett inn σ for s.
    mistakes:
      estimate_for_truth:
        say: Det ser ut som standardfeilen din, som bruker s. Her er σ kjent.
      sigma_over_root_n:
        say: Du har kanskje delt σ på √n, som for et gjennomsnitt. For stigningstallet deler du på √Sxx.
  slope.z:
    ask: b₁ er normalfordelt rundt β₁, med dette standardavviket. Standardiser verdien {limit}.
  slope.above:
    ask: Finn sannsynligheten for at en elev får b₁ > {limit}.
  compare:
    ask: Hvilken påstand om standardfeilen din er riktig?
    hints:
      - En standardfeil måler hvor mye et estimat varierer fra utvalg til utvalg.
    options:
      over:
        text: Den overvurderer hvor mye elevenes b₁ varierer.
        say: Sammenlign SE(b₁) med det sanne standardavviket til b₁.
      under:
        text: Den undervurderer hvor mye elevenes b₁ varierer.
        say: Sammenlign SE(b₁) med det sanne standardavviket til b₁.
      data:
        text: Den måler hvor mye plantenes høyde varierer.
        say: Standardfeilen er ikke spredningen i dataene. Den er den estimerte spredningen til b₁.
      exact:
        text: Den er lik avstanden fra din b₁ til den sanne β₁.
        say: Den estimerer en typisk avstand. Din egen b₁ kan ligge nærmere eller lenger unna.
