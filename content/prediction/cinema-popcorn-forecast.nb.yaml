title: Popkorn på kino
labels:
  audience: Publikum
  tubs: Solgte beger
  x_other: Annet publikumstall
text: |
  En kino har telt publikum og solgte beger popkorn på {n} forestillinger.
parts:
  y0:
    ask: Prediker antall solgte beger på en forestilling med {x0} publikummere.
  precision:
    ask: Hvordan ville prediksjonsintervallet vært ved {x_other} publikummere, sammenlignet med ved {x0}?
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
