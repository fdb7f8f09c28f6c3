title: Popcorn w kinie
labels:
  audience: Widzowie
  tubs: Sprzedane porcje
  x_other: Inna liczba widzów
text: |
  Kino policzyło widzów i sprzedane porcje popcornu na {n} seansach.
parts:
  y0:
    ask: Oblicz prognozę liczby porcji dla seansu z {x0} widzami.
  precision:
    ask: Jaki byłby przedział predykcji dla {x_other} widzów w porównaniu z przedziałem dla {x0}?
    hints:
      - Oblicz, jak daleko od x̄ leży każda z tych dwóch wartości.
    options:
      wider:
        text: Byłby szerszy.
        say: Im dalej od x̄, w którąkolwiek stronę, tym szerszy przedział.
      narrower:
        text: Byłby węższy.
        say: Im dalej od x̄, w którąkolwiek stronę, tym szerszy przedział.
      same:
        text: Byłby równie szeroki.
        say: Błąd współczynnika kierunkowego znaczy tym więcej, im dalej od x̄, więc szerokość się zmienia.
