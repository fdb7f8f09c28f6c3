title: En overraskende måleravlesning?
labels:
  outdoors: Ute [°C]
  energy: Oppvarming [kWh]
text: |
  En familie noterer forbruket til oppvarming i {n} dager. En ny dag er det {x0} °C ute, og måleren viser {observed} kWh.
parts:
  se_pred:
    ask: Regn ut standardfeilen for én ny dag med {x0} °C.
  pi_y0:
    ask: Regn ut et {level%} prediksjonsintervall for denne dagen.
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
