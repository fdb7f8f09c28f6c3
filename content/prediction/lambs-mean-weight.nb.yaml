title: Snittvekten til lammene
labels:
  age: Alder [uker]
  weight: Vekt [kg]
  standard: Rasestandard [kg]
text: |
  En gård veier {n} lam fra en stor flokk. Ved {x0} uker er normen for rasen en snittvekt på {standard} kg.
parts:
  y0:
    ask: Estimer snittvekten til flokkens lam ved {x0} uker.
  ci_mean:
    ask: Regn ut et {level%} konfidensintervall for denne snittvekten.
  verdict:
    ask: Hva sier intervallet om lam i denne alderen?
    hints:
      - Gjelder intervallet et gjennomsnitt eller enkelttilfeller? Se så om det inneholder normen.
    options:
      differs:
        text: Snittvekten deres avviker signifikant fra normen.
        say: Forskjellen er signifikant når normen ligger utenfor intervallet.
      compatible:
        text: Snittvekten deres er forenlig med normen.
        say: Forskjellen er signifikant når normen ligger utenfor intervallet.
      most:
        text: Omtrent 95 % av dem har en vekt mellom disse grensene.
        say: Dette intervallet gjelder forventningen. Enkelttilfeller sprer seg mer og krever prediksjonsintervallet.
      next:
        text: Et lam med vekt utenfor disse grensene er uvanlig.
        say: Dette intervallet gjelder forventningen. Enkelttilfeller sprer seg mer og krever prediksjonsintervallet.
