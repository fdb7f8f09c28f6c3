title: Fire indikatorer og et fond
labels:
  oil: Olje
  gold: Gull
  wheat: Hvete
  copper: Kobber
  fund: Avkastning
text: |
  En analytiker forklarer avkastningen til et fond over {n} måneder med endringene i fire råvarepriser, og er fornøyd med R².
parts:
  verdict:
    ask: Hvordan står modellen seg mot fire kolonner med tilfeldige tall?
    hints:
      - Justert R² trekker fra det ren flaks ville forklart. Er det noe igjen?
    options:
      more:
        text: Den forklarer mer enn de ville gjort i snitt, kanskje ved flaks.
        say: Unyttige variabler gir i snitt en justert R² på 0. Sammenlign derfor svaret ditt med 0.
      less:
        text: Den forklarer mindre enn de ville gjort i snitt, kanskje ved uflaks.
        say: Unyttige variabler gir i snitt en justert R² på 0. Sammenlign derfor svaret ditt med 0.
      zero:
        text: Den må være bedre, for tilfeldige tall ville gitt R² = 0.
        say: Selv tilfeldige tall øker R², i snitt til k / (n − 1).
