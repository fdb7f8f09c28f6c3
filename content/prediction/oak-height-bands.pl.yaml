title: Dwa pasma wokół dębów
labels:
  diameter: Średnica [cm]
  height: Wysokość [m]
  x_other: Inna wartość x
text: |
  Leśnik mierzy {n} {n|dąb|dęby|dębów}, aby szacować wysokość na podstawie średnicy pnia. Wykres pokazuje oba pasma na poziomie {level%}.
parts:
  se_mean:
    ask: Oblicz błąd standardowy średniej wysokości przy średnicy {x0} cm.
  se_pred:
    ask: Oblicz błąd standardowy dla jednego nowego dębu o tej średnicy.
  elsewhere:
    ask: Co dzieje się z oboma przedziałami przy przejściu od {x0} cm do {x_other} cm?
    hints:
      - Oblicz, jak daleko od x̄ leży każda z tych dwóch wartości.
    options:
      wider:
        text: Oba stają się szersze.
        say: Im dalej od x̄, w którąkolwiek stronę, tym szerszy przedział.
      narrower:
        text: Oba stają się węższe.
        say: Im dalej od x̄, w którąkolwiek stronę, tym szerszy przedział.
      opposite:
        text: Jeden rośnie, drugi maleje.
        say: Oba błędy standardowe zawierają ten sam składnik, (x₀ − x̄)² / Sxx, więc zmieniają się razem.
      same:
        text: Oba zachowują szerokość.
        say: Błąd współczynnika kierunkowego znaczy tym więcej, im dalej od x̄, więc szerokość się zmienia.
solution: Przy coraz większej liczbie dębów pasmo dla średniej zwęziłoby się do prostej. Pasmo predykcji nie, bo poszczególne drzewa nadal się różnią.
