title: Feilledd eller residual?
labels:
  beta0: β₀
  beta1: β₁
  error: ε
  i: Radnummer
text: |
  En klasse simulerer lengden y (cm) av en fjær med last x (kg), så den sanne modellen er kjent: Y = {beta0} + {beta1}x + ε. Én kjøring gir disse dataene og estimatene.
parts:
  error:
    ask: Regn ut feilleddet ε for rad {i}.
    hints:
      - Feilleddet måles fra den sanne linjen, og residualen fra den tilpassede.
      - ε = y − (β₀ + β₁x), med β₀ = {beta0} og β₁ = {beta1}.
    mistakes:
      residual_for_error:
        say: Det ser ut som residualen. Feilleddet måles fra den sanne linjen.
      error_reversed:
        say: Fortegnet ser ut til å være snudd. Trekk linjens verdi fra observert y.
  residual:
    mistakes:
      error_for_residual:
        say: Det ser ut som feilleddet. Residualen måles fra den tilpassede linjen.
  again:
    ask: Klassen kjører simuleringen mange ganger til. Hva skjer med de nye verdiene av b₁?
    hints:
      - Estimatene samler seg rundt parameteren. Er denne b₁ over eller under β₁?
    options:
      higher:
        text: De varierer, og ligger i snitt over denne b₁.
        say: I snitt blir estimatene lik β₁. Sammenlign med denne b₁.
      lower:
        text: De varierer, og ligger i snitt under denne b₁.
        say: I snitt blir estimatene lik β₁. Sammenlign med denne b₁.
      around:
        text: De varierer, og blir i snitt lik denne b₁.
        say: I snitt blir estimatene lik parameteren β₁, ikke et tidligere estimat.
      fixed:
        text: De varierer ikke, siden modellen er den samme.
        say: Parameteren er fast, men hvert utvalg har nye feilledd og gir derfor et nytt estimat.
