title: Kawa na promie
labels:
  passengers: Pasażerowie
  cups: Sprzedane kawy
text: |
  Bar na promie policzył pasażerów i sprzedane kawy podczas {n} rejsów.
parts:
  y0:
    ask: Oblicz prognozę liczby kaw dla rejsu z {x0} pasażerami.
  precision:
    ask: Jaki byłby przedział predykcji dla {x_other} pasażerów w porównaniu z przedziałem dla {x0}?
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
