title: Pozioma prosta dla espresso
labels:
  seconds: Czas parzenia [s]
  taste: Ocena smaku
text: Palarnia kawy zestawia ocenę smaku (y) {n} filiżanek espresso z czasem parzenia (x). Korelacja to zaledwie r = {r}.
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
        text: Wykres nie pokazuje ani prostej, ani wyraźnej krzywej.
        say: Porównaj środek wykresu z jego końcami. Łuk to zależność, nawet gdy r jest bliskie 0.
      proof:
        text: "Wykres jest zbędny: r bliskie 0 wyklucza każdą zależność."
        say: r mierzy tylko zależność liniową. Wyraźna krzywa może mieć r = 0, więc spójrz na wykres.
