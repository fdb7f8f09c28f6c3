title: Prognoza dla portu
labels:
  year: Rok
  boxes: Kontenery [tys.]
  line: Prosta
  curve: Parabola
text: Port ma dane o przeładunkach z {n} lat i potrzebuje prognozy na {x0}. rok. Prosta ma R² = {line.r2}, a parabola R² = {curve.r2}.
parts:
  line.adj_r2:
    ask: Oblicz skorygowany R² prostej.
  curve.adj_r2:
    ask: Oblicz skorygowany R² paraboli, która ma składniki x i x².
  choice:
    ask: Za którym modelem przemawiają te liczby?
    hints:
      - Użyj miary, która każe modelowi płacić za każdy składnik.
    options:
      line:
        text: Za prostą, bo ma wyższy skorygowany R².
        say: Dla modeli tego samego y porównuj skorygowany R². Rośnie on tylko wtedy, gdy składnik daje więcej, niż kosztuje.
      curve:
        text: Za parabolą, bo ma wyższy skorygowany R².
        say: Dla modeli tego samego y porównuj skorygowany R². Rośnie on tylko wtedy, gdy składnik daje więcej, niż kosztuje.
      r2:
        text: Za parabolą, bo ma wyższy zwykły R².
        say: Dodatkowy składnik nigdy nie obniża R², nawet gdy odtwarza sam szum. Najwyższy R² nie musi więc dawać najlepszych prognoz.
  line.y0:
    ask: Ile przewiduje prosta na {x0}. rok, w tysiącach?
  curve.y0:
    ask: A parabola, ŷ = b₀ + b₁·x + b₂·x²?
  report:
    ask: Jak port powinien przedstawić prognozę na {x0}. rok?
    hints:
      - Porównaj odległość od ostatniego roku z długością szeregu.
    options:
      near:
        text: Jako mały krok poza dane, z marginesem błędu.
        say: Rok lub dwa poza dziesięcioletni szereg to mały krok. Więcej niż długość samego szeregu to spekulacja.
      far:
        text: Tylko jako scenariusz, bo leży daleko poza danymi.
        say: Rok lub dwa poza dziesięcioletni szereg to mały krok. Więcej niż długość samego szeregu to spekulacja.
      confidence:
        text: Jako prognozę, której poziom ufności określa R².
        say: R² to część zmienności w danych. Nie jest ani prawdopodobieństwem, ani poziomem ufności.
      safe:
        text: Jako pewną liczbę, bo oba modele dobrze pasują do danych.
        say: R² opisuje dopasowanie tam, gdzie są dane. Nic nie mówi o tym, co dzieje się poza nimi.
