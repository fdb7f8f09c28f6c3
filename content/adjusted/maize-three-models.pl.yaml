title: Trzy modele plonu kukurydzy
labels:
  nitrogen: Azot [kg/ha]
  rain: Opady [mm]
  sun: Słońce [h]
  crop: Plon
  one: A
  two: B
  model: C
  extra: Dodatkowy azot
  gain: Różnica plonu
text: |
  Na {n} polach model A objaśnia plon (dt/ha) azotem i ma skorygowany R² = {one.adj_r2}. B dodaje opady i ma SSE = {two.sse}. C dodaje jeszcze słońce i ma SSE = {sse}; jego współczynnik przy azocie to {b1}.
parts:
  two.adj_r2:
    ask: Oblicz skorygowany R² dla modelu B.
  r2:
    ask: Oblicz zwykły R² dla modelu C.
  adj_r2:
    ask: Oblicz skorygowany R² dla modelu C.
  verdict:
    ask: Za którym modelem przemawiają te liczby i dlaczego?
    hints:
      - "Porównuj to samo z tym samym: skorygowany R² ze skorygowanym R²."
    options:
      first:
        text: "A: ma najwyższy skorygowany R²."
        say: "Szukaj najwyższego skorygowanego R²: uwzględnia on już liczbę składników."
      second:
        text: "B: ma najwyższy skorygowany R²."
        say: "Szukaj najwyższego skorygowanego R²: uwzględnia on już liczbę składników."
      third:
        text: "C: ma najwyższy skorygowany R²."
        say: "Szukaj najwyższego skorygowanego R²: uwzględnia on już liczbę składników."
      plain:
        text: "C: ma najwyższy zwykły R²."
        say: Zwykły R² nigdy nie spada po dodaniu składnika, nawet zbędnego. Jego wzrost niczego więc nie uzasadnia.
  gain:
    ask: Dwa pola mają te same opady i tyle samo słońca, ale jedno dostaje o {extra} kg/ha azotu więcej. O ile wyższy plon przewiduje dla niego C, w dt/ha?
    hints:
      - Współczynnik to zmiana ŷ na jedną jednostkę więcej, przy ustalonych pozostałych zmiennych.
      - Pomnóż współczynnik przy azocie przez {extra}.
