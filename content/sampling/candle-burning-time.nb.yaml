title: Hvor mye varierer stearinlys?
labels:
  wax: Voks [g]
  hours: Brennetid [timer]
  stated: σ i katalogen
text: |
  Et lysstøperi brenner {n} lys og tilpasser en linje. Ifølge katalogen sprer brennetidene seg rundt den sanne linjen med σ = {stated} timer.
parts:
  compare:
    ask: Hva kan lysstøperiet si om σ?
    hints:
      - Hvilken av s og σ kommer fra utvalget, og hvilken gjelder alle lysene?
    options:
      estimate_above:
        text: Estimatet er over {stated} timer, men σ trenger ikke være det.
        say: Sammenlign s, ikke s², med tallet i katalogen.
      estimate_below:
        text: Estimatet er under {stated} timer, men σ trenger ikke være det.
        say: Sammenlign s, ikke s², med tallet i katalogen.
      truly_above:
        text: σ selv er over {stated} timer, så katalogen tar feil.
        say: s er et estimat for σ. Med så få observasjoner kan et annet utvalg gi en helt annen s.
      truly_below:
        text: σ selv er under {stated} timer, så katalogen tar feil.
        say: s er et estimat for σ. Med så få observasjoner kan et annet utvalg gi en helt annen s.
