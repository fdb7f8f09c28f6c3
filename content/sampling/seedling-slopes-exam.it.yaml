title: Una classe, tante rette
labels:
  weeks: Età [settimane]
  height: Altezza [cm]
  sigma: σ
  true_sd: σ(b₁)
  beta1: β₁
  limit: Valore di b₁
text: |
  Ogni studente di una classe misura {n} piantine di età diverse, uguali per tutti gli studenti. Supponi che β₁ = {beta1} e che gli errori siano normali con σ = {sigma}. Questo è il tuo campione.
parts:
  se_b1:
    ask: Usando solo il tuo campione, calcola l'errore standard di b₁.
  true_sd:
    ask: Ora usa σ. Calcola la vera deviazione standard di b₁ nel campionamento ripetuto.
    hints:
      - L'errore standard s / √Sxx ne è la stima. Metti σ al posto di s.
    mistakes:
      estimate_for_truth:
        say: Sembra il tuo errore standard, che usa s. Qui σ è nota.
      sigma_over_root_n:
        say: Forse hai diviso σ per √n, come per una media. Per il coefficiente angolare dividi per √Sxx.
  slope.z:
    ask: b₁ è normale attorno a β₁, con quella deviazione standard. Standardizza il valore {limit}.
  slope.above:
    ask: Trova la probabilità che uno studente ottenga b₁ > {limit}.
  compare:
    ask: Quale affermazione sul tuo errore standard è vera?
    hints:
      - Un errore standard misura quanto varia una stima da campione a campione.
    options:
      over:
        text: Sovrastima quanto variano i b₁ degli studenti.
        say: Confronta ES(b₁) con la vera deviazione standard di b₁.
      under:
        text: Sottostima quanto variano i b₁ degli studenti.
        say: Confronta ES(b₁) con la vera deviazione standard di b₁.
      data:
        text: Misura quanto variano le altezze delle piantine.
        say: L'errore standard non è la dispersione dei dati. È la dispersione stimata di b₁.
      exact:
        text: Coincide con la distanza tra il tuo b₁ e β₁.
        say: Stima una distanza tipica. Il tuo b₁ può essere più vicino o più lontano.
