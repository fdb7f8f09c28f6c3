title: Hva bestemmer prisen på et hotellrom?
labels:
  stars: Stjerner
  distance: Avstand (km)
  age: Alder (år)
  price: Pris
text: |
  Et reisenettsted modellerer rompriser. Med bare stjerner er justert R² {small.adj_r2}. Nå legger det til avstanden til sentrum og hotellets alder.
parts:
  adj_r2:
    ask: Regn ut justert R² for den største modellen.
  verdict:
    ask: Hvilken modell beholder du, og hvorfor?
    hints:
      - "Sammenlign likt med likt: justert R² med justert R²."
    options:
      large:
        text: "Den største: den har høyest justert R²."
        say: "Behold modellen med høyest justert R²: det tallet har allerede betalt for de ekstra leddene."
      small:
        text: "Den minste: den har høyest justert R²."
        say: "Behold modellen med høyest justert R²: det tallet har allerede betalt for de ekstra leddene."
      plain:
        text: "Den største: den har høyest vanlig R²."
        say: Vanlig R² synker aldri når et ledd legges til, selv et unyttig. At den øker, er derfor ingen begrunnelse.
      fewer:
        text: "Den minste: færre ledd er alltid best."
        say: En mindre modell er ikke alltid bedre. Et ledd får bli hvis det forklarer nok til å øke justert R².
