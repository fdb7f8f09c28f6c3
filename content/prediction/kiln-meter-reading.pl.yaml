title: Zaskakujący odczyt licznika?
labels:
  load: Wsad [kg]
  energy: Energia [kWh]
  observed: Odczyt licznika [kWh]
text: |
  Pracownia ceramiczna zmierzyła zużycie energii w {n} wypałach. W kolejnym wsad waży {x0} kg, a licznik pokazuje {observed} kWh.
parts:
  se_pred:
    ask: Oblicz błąd standardowy dla jednego nowego wypału z wsadem {x0} kg.
  pi_y0:
    ask: Wyznacz przedział predykcji na poziomie {level%} dla tego wypału.
  verdict:
    ask: Czy nowy odczyt jest zaskakujący i z jakiego powodu?
    hints:
      - Odczyt to jedna nowa obserwacja. Który przedział do tego służy?
    options:
      outside:
        text: "Tak: leży poza przedziałem predykcji."
        say: Porównaj odczyt z obiema granicami przedziału predykcji.
      inside:
        text: "Nie: leży w przedziale predykcji."
        say: Porównaj odczyt z obiema granicami przedziału predykcji.
      outside_mean:
        text: "Tak: leży poza przedziałem dla średniej."
        say: Wiele zwykłych obserwacji leży poza przedziałem dla średniej. Jedną obserwację oceniaj przedziałem predykcji.
      inside_mean:
        text: "Nie: leży w przedziale dla średniej."
        say: Leży poza nim, tak jak wiele zwykłych obserwacji. Jedną obserwację oceniaj przedziałem predykcji.
