title: Jaka krzywa opisze wyrastanie ciasta?
labels:
  warmth: Temperatura [°C]
  rise: Przyrost [mm]
  model: Stopień 4
  parabola: Stopień 2
  limit: Stopień
text: |
  Piekarnia bada wyrastanie ciasta w {n} temperaturach. Parabola ma skorygowany R² = {parabola.adj_r2}. Wielomian stopnia 4 ma zwykły R² = {r2}.
parts:
  df:
    ask: Ile stopni swobody mają reszty wielomianu stopnia 4?
    mistakes:
      one_variable_one_term:
        say: Temperatura została chyba policzona jako jeden składnik. Każda jej potęga to osobny składnik.
  adj_r2:
    ask: Oblicz skorygowany R² dla stopnia 4.
  verdict:
    ask: Za którym modelem przemawiają te liczby i dlaczego?
    hints:
      - "Porównuj to samo z tym samym: skorygowany R² ze skorygowanym R²."
    options:
      quartic:
        text: "Stopnia 4: ma wyższy skorygowany R²."
        say: "Szukaj najwyższego skorygowanego R²: uwzględnia on już liczbę składników."
      parabola:
        text: "Stopnia 2: ma wyższy skorygowany R²."
        say: "Szukaj najwyższego skorygowanego R²: uwzględnia on już liczbę składników."
      plain:
        text: "Stopnia 4: leży bliżej punktów."
        say: Zwykły R² nigdy nie spada po dodaniu składnika, nawet zbędnego. Jego wzrost niczego więc nie uzasadnia.
      fewer:
        text: "Stopnia 2: prostszy jest zawsze lepszy."
        say: Mniejszy model nie zawsze jest lepszy. Skorygowany R² porównuje to, co składnik wyjaśnia, z jego kosztem.
  limit:
    ask: Jaki jest tu najniższy stopień, dla którego skorygowany R² jest nieokreślony?
    hints:
      - Wzór zawodzi, gdy nie zostaje żaden stopień swobody.
      - Wielomian stopnia k ma k składników. Wyznacz k z równania n − k − 1 = 0.
