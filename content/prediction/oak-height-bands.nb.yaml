title: To bånd rundt eiketrærne
labels:
  diameter: Diameter [cm]
  height: Høyde [m]
  x_other: Annen verdi av x
text: |
  En skogbruker måler {n} eiketrær for å anslå høyden ut fra stammens diameter. Plottet viser begge båndene, med nivå {level%}.
parts:
  se_mean:
    ask: Regn ut standardfeilen for forventet høyde ved en diameter på {x0} cm.
  se_pred:
    ask: Regn ut standardfeilen for ett nytt eiketre med denne diameteren.
  elsewhere:
    ask: Hva skjer med de to intervallene når du går fra {x0} cm til {x_other} cm?
    hints:
      - Finn ut hvor langt hver av de to verdiene ligger fra x̄.
    options:
      wider:
        text: Begge intervallene blir bredere.
        say: Jo lenger fra x̄, uansett side, desto bredere intervall.
      narrower:
        text: Begge intervallene blir smalere.
        say: Jo lenger fra x̄, uansett side, desto bredere intervall.
      opposite:
        text: Ett blir bredere og ett smalere.
        say: Begge standardfeilene inneholder leddet (x₀ − x̄)² / Sxx, så de endres i samme retning.
      same:
        text: Begge beholder bredden sin.
        say: En feil i stigningstallet betyr mer jo lenger du går fra x̄, så bredden endres.
solution: Med stadig flere trær ville konfidensbåndet krympet til en linje. Det ville ikke prediksjonsbåndet, for trærne er fortsatt ulike.
