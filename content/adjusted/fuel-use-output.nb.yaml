title: Drivstofforbruk i en utskrift
labels:
  weight: Vekt [t]
  length: Lengde [m]
  fuel: Liter/100 km
text: |
  Et bilblad modellerer forbruket til biler. Alene har lengde stigningstallet {alone.b1}. Legges motoreffekt til modellen under, blir justert R² {powered.adj_r2}.
parts:
  adj_r2:
    ask: Regn ut justert R² for modellen i tabellen.
  power:
    ask: Taler disse tallene for å legge til motoreffekt?
    hints:
      - "Sammenlign likt med likt: justert R² med justert R²."
    options:
      add:
        text: "Ja: Det øker justert R²."
        say: "Se etter høyest justert R²: Den tar allerede hensyn til antall ledd."
      leave:
        text: "Nei: Det senker justert R²."
        say: "Se etter høyest justert R²: Den tar allerede hensyn til antall ledd."
      plain:
        text: "Ja: Det øker vanlig R²."
        say: Vanlig R² synker aldri når et ledd legges til, selv et unyttig. At den øker, er derfor ingen begrunnelse.
  length_sign:
    ask: To biler veier like mye. Hva predikerer modellen for den lengste?
    hints:
      - Hvilket av de to stigningstallene for lengde holder vekten fast?
    options:
      more:
        text: Høyere forbruk, ut fra fortegnet i tabellen.
        say: Les fortegnet til lengde i modellen som også har vekt. Det sammenligner biler med lik vekt.
      less:
        text: Lavere forbruk, ut fra fortegnet i tabellen.
        say: Les fortegnet til lengde i modellen som også har vekt. Det sammenligner biler med lik vekt.
      keeps:
        text: Høyere forbruk, for fortegnet skifter aldri.
        say: Et stigningstall kan skifte fortegn når en variabel legges til. Alene fanger lengde også opp vekten.
