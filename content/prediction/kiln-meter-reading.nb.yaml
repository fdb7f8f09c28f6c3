title: En overraskende måleravlesning?
labels:
  load: Last [kg]
  energy: Energi [kWh]
  observed: Målerverdi [kWh]
text: |
  Et keramikkverksted har målt ovnens forbruk i {n} brenninger. I en ny brenning er lasten {x0} kg, og måleren viser {observed} kWh.
parts:
  se_pred:
    ask: Regn ut standardfeilen for én ny brenning med en last på {x0} kg.
  pi_y0:
    ask: Regn ut et {level%} prediksjonsintervall for denne brenningen.
  verdict:
    ask: Er den nye avlesningen overraskende, og av hvilken grunn?
    hints:
      - Avlesningen er én ny observasjon. Hvilket intervall er laget for det?
    options:
      outside:
        text: "Ja: Den ligger utenfor prediksjonsintervallet."
        say: Sammenlign avlesningen med begge grensene i prediksjonsintervallet.
      inside:
        text: "Nei: Den ligger innenfor prediksjonsintervallet."
        say: Sammenlign avlesningen med begge grensene i prediksjonsintervallet.
      outside_mean:
        text: "Ja: Den ligger utenfor konfidensintervallet."
        say: Mange vanlige observasjoner ligger utenfor konfidensintervallet. Vurder én observasjon med prediksjonsintervallet.
      inside_mean:
        text: "Nei: Den ligger innenfor konfidensintervallet."
        say: Den ligger utenfor, men det gjør mange vanlige observasjoner. Vurder én observasjon med prediksjonsintervallet.
