title: Ile trwa przeprowadzka?
labels:
  volume: Objętość (m³)
  floor: Piętro
  distance: Odległość (km)
  hours: Godziny
  small: Sama objętość
text: |
  W ostatnich {n} zleceniach firmy przeprowadzkowej korelacja czasu z objętością wynosi r = {small.r}. Większy model uwzględnia też piętro i odległość; oto jego sumy kwadratów.
parts:
  small.r2:
    ask: Oblicz R² dla prostej opartej na samej objętości.
  small.adj_r2:
    ask: Oblicz skorygowany R² dla tej prostej.
  adj_r2:
    ask: Oblicz skorygowany R² dla większego modelu.
  verdict:
    ask: Czy piętro i odległość zasługują na miejsce w modelu?
    hints:
      - "Porównuj to samo z tym samym: skorygowany R² ze skorygowanym R²."
    options:
      large:
        text: "Tak: z nimi skorygowany R² jest wyższy."
        say: "Zostaw model o wyższym skorygowanym R²: ta miara uwzględnia już koszt dodatkowych składników."
      small:
        text: "Nie: z nimi skorygowany R² jest niższy."
        say: "Zostaw model o wyższym skorygowanym R²: ta miara uwzględnia już koszt dodatkowych składników."
      plain:
        text: "Tak: z nimi SSE jest mniejsza."
        say: SSE nigdy nie rośnie po dodaniu składników, nawet zbędnych. Pytanie, czy spadła wystarczająco.
      versus_r:
        text: "Nie: r dla prostej jest już dość wysokie."
        say: r opisuje tylko prostą i nie jest częścią wyjaśnioną. Porównaj oba skorygowane R².
