title: Kiosk i termometr
labels:
  warmth: Temperatura [°C]
  drinks: Sprzedane napoje
text: |
  Kiosk na dworcu sprzedaje ciepłe i zimne napoje. Przez {n} dni notuje temperaturę (x) i liczbę sprzedanych napojów (y).
parts:
  reading:
    ask: Co nachylenie mówi o dniu cieplejszym o 1 °C?
    hints:
      - "Spójrz na znak b₁ i na jego jednostkę: y na jednostkę x."
    options:
      more:
        text: Sprzedaż jest średnio o |b₁| napojów wyższa.
        say: Współczynnik kierunkowy to zmiana ŷ, gdy x rośnie o 1. Jego znak podaje kierunek.
      fewer:
        text: Sprzedaż jest średnio o |b₁| napojów niższa.
        say: Współczynnik kierunkowy to zmiana ŷ, gdy x rośnie o 1. Jego znak podaje kierunek.
      exactly:
        text: Sprzedaż zawsze zmienia się dokładnie o b₁.
        say: Prosta podaje średnie y dla każdego x. Pojedyncze przypadki leżą nad nią i pod nią.
      percent:
        text: Sprzedaż zmienia się średnio o b₁ procent.
        say: "Nachylenie wyraża się w jednostkach y: w napojach na stopień, a nie w procentach."
