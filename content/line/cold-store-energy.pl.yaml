title: Prąd w chłodni
labels:
  warmth: Temperatura (°C)
  energy: Energia (kWh)
text: |
  Chłodnia notuje zużycie energii (y) przez {n} dni, przy temperaturach zewnętrznych (x) od {low} do {high} °C. W dniu {i} było {its_warmth} °C, a zużycie wyniosło {its_energy} kWh.
parts:
  intercept:
    ask: Co oznacza tutaj wyraz wolny?
    hints:
      - Czy 0 °C mieści się w zakresie zaobserwowanych temperatur?
    options:
      inside:
        text: Przewidywane zużycie przy 0 °C, w zakresie danych.
        say: Wyraz wolny to ŷ dla x = 0. Dane go potwierdzają tylko wtedy, gdy sięgają x = 0 lub okolic.
      outside:
        text: Przewidywane zużycie przy 0 °C, daleko poza danymi.
        say: Wyraz wolny to ŷ dla x = 0. Dane go potwierdzają tylko wtedy, gdy sięgają x = 0 lub okolic.
      each:
        text: Dokładne zużycie w każdym dniu z temperaturą 0 °C.
        say: Prosta podaje średnie y dla każdego x. Pojedyncze przypadki leżą nad nią i pod nią.
      slope:
        text: Przewidywany wzrost zużycia na stopień powyżej 0 °C.
        say: To nachylenie, b₁. Wyraz wolny to wysokość prostej dla x = 0.
  expected:
    ask: Ile kWh przewiduje prosta dla dnia {i}?
  miss:
    ask: Oblicz resztę dla dnia {i}.
  reading:
    ask: Co ta reszta mówi o tym dniu?
    hints:
      - Spójrz na znak reszty.
    options:
      more:
        text: Zużycie było wyższe niż zwykle w tej temperaturze.
        say: "Reszta to y − ŷ: dodatnia nad prostą, ujemna pod nią."
      less:
        text: Zużycie było niższe niż zwykle w tej temperaturze.
        say: "Reszta to y − ŷ: dodatnia nad prostą, ujemna pod nią."
      meter:
        text: Licznik się pomylił, bo prawdziwe zużycie podaje prosta.
        say: Prosta podaje średnie y dla każdego x. Pojedyncze przypadki leżą nad nią i pod nią.
