title: Hvor mye melk gir en ku?
labels:
  feed: Fôr [kg]
  age: Alder [år]
  weight: Vekt [kg]
  milk: Melk [L]
  small: Bare fôr
text: |
  For de {n} kyrne på en gård er korrelasjonen mellom daglig melkemengde og fôr r = {small.r}. En større modell tar også med alder og vekt, og har disse kvadratsummene.
parts:
  small.r2:
    ask: Regn ut R² for linjen med bare fôr.
  small.adj_r2:
    ask: Regn ut justert R² for den linjen.
  adj_r2:
    ask: Regn ut justert R² for den største modellen.
  verdict:
    ask: Fortjener alder og vekt plassen i modellen?
    hints:
      - "Sammenlign likt med likt: justert R² med justert R²."
    options:
      large:
        text: "Ja: Med dem blir justert R² høyere."
        say: "Se etter høyest justert R²: Den tar allerede hensyn til antall ledd."
      small:
        text: "Nei: Med dem blir justert R² lavere."
        say: "Se etter høyest justert R²: Den tar allerede hensyn til antall ledd."
      plain:
        text: "Ja: Med dem blir SSE mindre."
        say: SSE øker aldri når ledd legges til, selv unyttige. Spørsmålet er om den sank nok.
      fewer:
        text: "Nei: Færre ledd er alltid best."
        say: En mindre modell er ikke alltid bedre. Justert R² veier det et ledd forklarer, mot det det koster.
