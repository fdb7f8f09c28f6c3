title: Od czego zależy cena pokoju w hotelu?
labels:
  stars: Gwiazdki
  distance: Odległość [km]
  age: Wiek [lata]
  price: Cena
text: |
  Serwis turystyczny modeluje ceny pokoi. Dla samych gwiazdek skorygowany R² wynosi {small.adj_r2}. Teraz dochodzą odległość od centrum i wiek hotelu.
parts:
  adj_r2:
    ask: Oblicz skorygowany R² dla większego modelu.
  verdict:
    ask: Za którym modelem przemawiają te liczby i dlaczego?
    hints:
      - "Porównuj to samo z tym samym: skorygowany R² ze skorygowanym R²."
    options:
      large:
        text: "Za większym: ma wyższy skorygowany R²."
        say: "Szukaj najwyższego skorygowanego R²: uwzględnia on już liczbę składników."
      small:
        text: "Za mniejszym: ma wyższy skorygowany R²."
        say: "Szukaj najwyższego skorygowanego R²: uwzględnia on już liczbę składników."
      plain:
        text: "Za większym: ma wyższy zwykły R²."
        say: Zwykły R² nigdy nie spada po dodaniu składnika, nawet zbędnego. Jego wzrost niczego więc nie uzasadnia.
      fewer:
        text: "Za mniejszym: prostszy jest zawsze lepszy."
        say: Mniejszy model nie zawsze jest lepszy. Skorygowany R² porównuje to, co składnik wyjaśnia, z jego kosztem.
