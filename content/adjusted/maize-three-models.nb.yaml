title: Tre modeller for en maisavling
labels:
  nitrogen: Nitrogen [kg/ha]
  rain: Regn [mm]
  sun: Sol [timer]
  crop: Avling
  one: A
  two: B
  model: C
  extra: Ekstra nitrogen
  gain: Forskjell i avling
text: |
  På {n} åkrer forklarer modell A avlingen (100 kg/ha) med nitrogen og har justert R² = {one.adj_r2}. B tar med regn og har SSE = {two.sse}. C tar også med sol og har SSE = {sse}; stigningstallet for nitrogen er der {b1}.
parts:
  two.adj_r2:
    ask: Regn ut justert R² for modell B.
  r2:
    ask: Regn ut vanlig R² for modell C.
  adj_r2:
    ask: Regn ut justert R² for modell C.
  verdict:
    ask: Hvilken modell taler disse tallene for, og hvorfor?
    hints:
      - "Sammenlign likt med likt: justert R² med justert R²."
    options:
      first:
        text: "A: Den har høyest justert R²."
        say: "Se etter høyest justert R²: Den tar allerede hensyn til antall ledd."
      second:
        text: "B: Den har høyest justert R²."
        say: "Se etter høyest justert R²: Den tar allerede hensyn til antall ledd."
      third:
        text: "C: Den har høyest justert R²."
        say: "Se etter høyest justert R²: Den tar allerede hensyn til antall ledd."
      plain:
        text: "C: Den har høyest vanlig R²."
        say: Vanlig R² synker aldri når et ledd legges til, selv et unyttig. At den øker, er derfor ingen begrunnelse.
  gain:
    ask: To åkrer har like mye regn og sol, men den ene får {extra} kg/ha mer nitrogen. Hvor mye større avling predikerer C for den, i enheter på 100 kg/ha?
    hints:
      - Et stigningstall er endringen i ŷ for én enhet mer, når de andre variablene holdes fast.
      - Gang stigningstallet for nitrogen med {extra}.
