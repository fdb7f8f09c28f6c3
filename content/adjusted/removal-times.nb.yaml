title: Hvor lang tid tar en flytting?
labels:
  volume: Volum (m³)
  floor: Etasje
  distance: Avstand (km)
  hours: Timer
  small: Bare volum
text: |
  I de siste {n} oppdragene til et flyttebyrå er korrelasjonen mellom timer og volum r = {small.r}. En større modell tar også med etasje og avstand, og har disse kvadratsummene.
parts:
  small.r2:
    ask: Regn ut R² for linjen med bare volum.
  small.adj_r2:
    ask: Regn ut justert R² for den linjen.
  adj_r2:
    ask: Regn ut justert R² for den største modellen.
  verdict:
    ask: Fortjener etasje og avstand plassen i modellen?
    hints:
      - "Sammenlign likt med likt: justert R² med justert R²."
    options:
      large:
        text: "Ja: med dem blir justert R² høyere."
        say: "Behold modellen med høyest justert R²: det tallet har allerede betalt for de ekstra leddene."
      small:
        text: "Nei: med dem blir justert R² lavere."
        say: "Behold modellen med høyest justert R²: det tallet har allerede betalt for de ekstra leddene."
      plain:
        text: "Ja: med dem blir SSE mindre."
        say: SSE øker aldri når ledd legges til, selv unyttige. Spørsmålet er om den sank nok.
      versus_r:
        text: "Nei: linjens r er høy nok som den er."
        say: r beskriver bare linjen og er ingen forklart andel. Sammenlign de to verdiene av justert R².
