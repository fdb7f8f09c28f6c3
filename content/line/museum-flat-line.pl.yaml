title: Płaska prosta w muzeum
labels:
  warmth: Temperatura (°C)
  visitors: Odwiedzający
text: Skansen zestawia liczbę odwiedzających (y) z temperaturą (x) z {n} dni. Korelacja to zaledwie r = {r}.
parts:
  verdict:
    ask: Prosta jest prawie pozioma. Jaki wyciągasz wniosek?
    hints:
      - Prześledź punkty od lewej do prawej. Czy ich wysokość się zmienia?
    options:
      curve:
        text: Wykres pokazuje wyraźną krzywą, której prosta nie ujmuje.
        say: Porównaj środek wykresu z jego końcami. Łuk to zależność, nawet gdy r jest bliskie 0.
      cloud:
        text: Wykres nie pokazuje wzorca, ani prostego, ani krzywego.
        say: Porównaj środek wykresu z jego końcami. Łuk to zależność, nawet gdy r jest bliskie 0.
      proof:
        text: "Wykres jest zbędny: r bliskie 0 wyklucza każdą zależność."
        say: r mierzy tylko zależność liniową. Wyraźna krzywa może mieć r = 0, więc spójrz na wykres.
