title: Hvor jevnt fyller maskinen?
labels:
  seconds: Åpen ventil [s]
  honey: Honning [g]
  limit: Grense for σ²
text: |
  En maskin fyller {n} glass med honning, med ventilen åpen ulikt lenge. Ifølge kontrakten skal variansen rundt linjen, σ², være under {limit} g².
parts:
  verdict:
    ask: Hva sier intervallet om kontrakten, på dette nivået?
    hints:
      - Se på begge endene av intervallet. Ligger de på samme side av terskelen?
    options:
      met:
        text: Dataene viser at maskinen oppfyller den.
        say: Det krever at hele intervallet ligger under terskelen.
      broken:
        text: Dataene viser at maskinen bryter den.
        say: Det krever at hele intervallet ligger over terskelen.
      open:
        text: Dataene avgjør ikke spørsmålet.
        say: Spørsmålet står åpent når terskelen ligger i intervallet.
      equal:
        text: Dataene viser at σ² er lik terskelen.
        say: Et intervall inneholder mange verdier og peker ikke ut noen av dem som den sanne.
