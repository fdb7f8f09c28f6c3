title: Jedna podłoga czy średnia?
labels:
  area: Powierzchnia [m²]
  hours: Czas [h]
  request: Numer zapytania
text: |
  Firma zmierzyła czas układania {n} podłóg. Dwa zapytania dotyczą {x0} m².
  • Zapytanie 1: ile potrwa w piątek układanie mojej podłogi?
  • Zapytanie 2: ile średnio trwa układanie takich podłóg?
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
        say: Współczynnik kierunkowy to dodatkowy czas na metr kwadratowy, a nie czas ułożenia całej podłogi.
  ci_mean:
    ask: Wyznacz przedział na poziomie {level%} dla zapytania o średni czas.
  pi_y0:
    ask: Wyznacz przedział na poziomie {level%} dla zapytania o podłogę układaną w piątek.
