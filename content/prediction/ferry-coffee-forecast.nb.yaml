title: Kaffe på ferja
labels:
  passengers: Passasjerer
  cups: Kopper kaffe
text: |
  Kafeen på en ferje har talt passasjerer og kopper kaffe på {n} overfarter.
parts:
  y0:
    ask: Prediker antall solgte kopper på en overfart med {x0} passasjerer.
  precision:
    ask: Hvordan ville prediksjonsintervallet vært ved {x_other} passasjerer, sammenlignet med ved {x0}?
    hints:
      - Finn ut hvor langt hver av de to verdiene ligger fra x̄.
    options:
      wider:
        text: Det ville vært bredere.
        say: Jo lenger fra x̄, uansett side, desto bredere intervall.
      narrower:
        text: Det ville vært smalere.
        say: Jo lenger fra x̄, uansett side, desto bredere intervall.
      same:
        text: Det ville vært like bredt.
        say: En feil i stigningstallet betyr mer jo lenger du går fra x̄, så bredden endres.
