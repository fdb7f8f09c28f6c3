title: Hvilken kurve passer til hevingen?
labels:
  warmth: Temperatur [°C]
  rise: Heving [mm]
  model: Grad 4
  parabola: Grad 2
  limit: Grad
text: |
  Et bakeri hever deig ved {n} temperaturer. En parabel har justert R² = {parabola.adj_r2}. Et polynom av grad 4 har vanlig R² = {r2}.
parts:
  df:
    ask: Hvor mange frihetsgrader har residualene ved grad 4?
    mistakes:
      one_variable_one_term:
        say: Du har kanskje telt temperaturen som ett ledd. Hver potens av den er et eget ledd.
  adj_r2:
    ask: Regn ut justert R² for grad 4.
  verdict:
    ask: Hvilken modell taler disse tallene for, og hvorfor?
    hints:
      - "Sammenlign likt med likt: justert R² med justert R²."
    options:
      quartic:
        text: "Grad 4: Den har høyest justert R²."
        say: "Se etter høyest justert R²: Den tar allerede hensyn til antall ledd."
      parabola:
        text: "Grad 2: Den har høyest justert R²."
        say: "Se etter høyest justert R²: Den tar allerede hensyn til antall ledd."
      plain:
        text: "Grad 4: Den ligger nærmest punktene."
        say: Vanlig R² synker aldri når et ledd legges til, selv et unyttig. At den øker, er derfor ingen begrunnelse.
      fewer:
        text: "Grad 2: Færre ledd er alltid best."
        say: En mindre modell er ikke alltid bedre. Justert R² veier det et ledd forklarer, mot det det koster.
  limit:
    ask: Hva er den laveste graden som gjør justert R² udefinert her?
    hints:
      - Formelen bryter sammen når ingen frihetsgrader er igjen.
      - Et polynom av grad k har k ledd. Løs n − k − 1 = 0 for k.
