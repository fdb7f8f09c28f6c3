title: Hva bestemmer prisen på et hotellrom?
labels:
  stars: Stjerner
  distance: Avstand [km]
  age: Alder [år]
  price: Pris
text: |
  Et reisenettsted modellerer rompriser. Med bare stjerner er justert R² {small.adj_r2}. Nå legger det til avstanden til sentrum og hotellets alder.
parts:
  adj_r2:
    ask: Regn ut justert R² for den største modellen.
  verdict:
    ask: Hvilken modell taler disse tallene for, og hvorfor?
    hints:
      - "Sammenlign likt med likt: justert R² med justert R²."
    options:
      large:
        text: "Den største: Den har høyest justert R²."
        say: "Se etter høyest justert R²: Den tar allerede hensyn til antall ledd."
      small:
        text: "Den minste: Den har høyest justert R²."
        say: "Se etter høyest justert R²: Den tar allerede hensyn til antall ledd."
      plain:
        text: "Den største: Den har høyest vanlig R²."
        say: Vanlig R² synker aldri når et ledd legges til, selv et unyttig. At den øker, er derfor ingen begrunnelse.
      fewer:
        text: "Den minste: Færre ledd er alltid best."
        say: En mindre modell er ikke alltid bedre. Justert R² veier det et ledd forklarer, mot det det koster.
