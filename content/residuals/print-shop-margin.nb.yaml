title: Samme margin for alle oppdrag?
labels:
  copies: Eksemplarer
  minutes: Tid [min]
  margin: Margin [min]
text: Et trykkeri predikerer tidsbruken med en linje (R² = {r2}) og oppgir samme margin på ±{margin} minutter for alle oppdrag.
parts:
  e_i:
    ask: Ett oppdrag tok {took} minutter, mens linjen predikerer {predicted}. Regn ut residualen.
  seen:
    ask: Hvordan endres spredningen i residualene med størrelsen på oppdraget?
    hints:
      - Sammenlign høyden på skyen til venstre og til høyre.
    options:
      even:
        text: Den er omtrent den samme.
        say: Spredningen er høyden på skyen, over og under null til sammen.
      grows:
        text: Den øker med størrelsen.
        say: Spredningen er høyden på skyen, over og under null til sammen.
      shrinks:
        text: Den avtar med størrelsen.
        say: Spredningen er høyden på skyen, over og under null til sammen.
  trust:
    ask: Passer samme margin for alle oppdrag?
    hints:
      - Sammenlign høyden på skyen til venstre og til høyre.
    options:
      fine:
        text: "Ja: Feilene er omtrent like store hele veien."
        say: Én felles margin krever jevn spredning. I en trakt blir den for smal i den vide enden.
      large:
        text: "Nei: Den er for smal for de største oppdragene."
        say: Én felles margin krever jevn spredning. I en trakt blir den for smal i den vide enden.
      small:
        text: "Nei: Den er for smal for de minste oppdragene."
        say: Én felles margin krever jevn spredning. I en trakt blir den for smal i den vide enden.
      r2:
        text: "Ja: Så høy R² viser at modellen er riktig."
        say: R² måler hvor små residualene er, ikke om de har et mønster. Også en uriktig modell kan ha høy R².
