title: Jedna przeprowadzka czy średnia?
labels:
  volume: Ładunek [m³]
  hours: Czas [h]
text: |
  Firma zmierzyła czas {n} przeprowadzek. Dwa zapytania dotyczą {x0} m³.
  • Zapytanie 1: ile potrwa moja piątkowa przeprowadzka?
  • Zapytanie 2: ile średnio trwają takie przeprowadzki?
parts:
  which:
    ask: Masz odpowiedzieć na zapytanie {request}. Którego przedziału potrzebujesz?
    hints:
      - Czy pytanie dotyczy jednego przypadku, czy średniej wszystkich takich przypadków?
    options:
      prediction:
        text: Przedziału predykcji dla nowej obserwacji.
        say: Jeden przypadek wymaga przedziału predykcji, a średnia – przedziału ufności dla średniej.
      mean:
        text: Przedziału ufności dla średniej.
        say: Jeden przypadek wymaga przedziału predykcji, a średnia – przedziału ufności dla średniej.
      slope:
        text: Przedziału ufności dla współczynnika kierunkowego.
        say: Współczynnik kierunkowy to dodatkowy czas na metr sześcienny, a nie czas przeprowadzki.
  ci_mean:
    ask: Wyznacz przedział na poziomie {level%} dla zapytania o średni czas.
  pi_y0:
    ask: Wyznacz przedział na poziomie {level%} dla zapytania o piątkową przeprowadzkę.
