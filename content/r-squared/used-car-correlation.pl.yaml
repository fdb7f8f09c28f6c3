title: "Używane auta: od r do R²"
labels:
  age: Wiek [lata]
  price: Cena [tys.]
text: Komis dopasowuje prostą do cen {n} używanych aut w zależności od ich wieku. Raport podaje tylko korelację.
parts:
  unexplained:
    ask: Jakiej części zmienności ceny nie wyjaśnia wiek?
  reading:
    ask: Które zdanie jest prawdziwe?
    hints:
      - Która z liczb, r czy R², jest częścią zmienności?
    options:
      most:
        text: Wiek wyjaśnia ponad połowę zmienności ceny.
        say: Część wyjaśniona to R² = r², a nie |r|. Porównaj ją z 0,5.
      least:
        text: Wiek wyjaśnia mniej niż połowę zmienności ceny.
        say: Część wyjaśniona to R² = r², a nie |r|. Porównaj ją z 0,5.
      points:
        text: R² to odsetek aut leżących dokładnie na prostej.
        say: R² nie liczy punktów, lecz porównuje kwadraty odległości. Może być wysoki, choć żaden punkt nie leży na prostej.
      negative:
        text: Skoro r jest ujemne, prosta jest gorsza od średniej ceny.
        say: Znak r mówi tylko, że prosta opada. Jego kwadrat, R², jest dodatni.
