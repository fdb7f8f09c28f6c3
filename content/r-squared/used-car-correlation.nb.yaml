title: "Bruktbiler: fra r til R²"
labels:
  age: Alder [år]
  price: Pris [tusen]
text: En forhandler tilpasser en linje til prisen på {n} bruktbiler etter alder. Rapporten oppgir bare korrelasjonen.
parts:
  unexplained:
    ask: Hvor stor andel av variasjonen i pris forklares ikke av alderen?
  reading:
    ask: Hvilken påstand er riktig?
    hints:
      - Hvilken av r og R² er en andel av variasjonen?
    options:
      most:
        text: Alderen forklarer over halvparten av variasjonen i pris.
        say: Den forklarte andelen er R² = r², ikke |r|. Sammenlign den med 0,5.
      least:
        text: Alderen forklarer under halvparten av variasjonen i pris.
        say: Den forklarte andelen er R² = r², ikke |r|. Sammenlign den med 0,5.
      points:
        text: R² er andelen av bilene som ligger nøyaktig på linjen.
        say: R² sammenligner kvadrerte avstander og teller ikke punkter. Den kan være høy uten at noe punkt ligger på linjen.
      negative:
        text: Siden r er negativ, er linjen dårligere enn snittprisen.
        say: Fortegnet til r sier bare at linjen synker. Kvadratet, R², er positivt.
