title: Ile mleka daje krowa?
labels:
  feed: Pasza [kg]
  age: Wiek [lata]
  weight: Masa [kg]
  milk: Mleko [L]
  small: Sama pasza
text: |
  W stadzie {n} krów korelacja dziennego udoju z ilością paszy wynosi r = {small.r}. Większy model uwzględnia też wiek i masę; oto jego sumy kwadratów.
parts:
  small.r2:
    ask: Oblicz R² dla prostej opartej na samej paszy.
  small.adj_r2:
    ask: Oblicz skorygowany R² dla tej prostej.
  adj_r2:
    ask: Oblicz skorygowany R² dla większego modelu.
  verdict:
    ask: Czy wiek i masa zasługują na miejsce w modelu?
    hints:
      - "Porównuj to samo z tym samym: skorygowany R² ze skorygowanym R²."
    options:
      large:
        text: "Tak: z nimi skorygowany R² jest wyższy."
        say: "Szukaj najwyższego skorygowanego R²: uwzględnia on już liczbę składników."
      small:
        text: "Nie: z nimi skorygowany R² jest niższy."
        say: "Szukaj najwyższego skorygowanego R²: uwzględnia on już liczbę składników."
      plain:
        text: "Tak: z nimi SSE jest mniejsza."
        say: SSE nigdy nie rośnie po dodaniu składników, nawet zbędnych. Pytanie, czy spadła wystarczająco.
      fewer:
        text: "Nie: mniej składników to zawsze lepiej."
        say: Mniejszy model nie zawsze jest lepszy. Skorygowany R² porównuje to, co składnik wyjaśnia, z jego kosztem.
