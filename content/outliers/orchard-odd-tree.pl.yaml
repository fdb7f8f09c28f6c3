title: Osobliwe drzewo w sadzie
labels:
  trunk: Średnica [cm]
  crop: Plon [kg]
text: Sadownik bada, jak plon {n} jabłoni zależy od średnicy pnia. Zaznaczone drzewo ma pień o średnicy {width} cm i resztę e = {gap} kg.
parts:
  z_i:
    ask: Oblicz standaryzowaną resztę z = e / s dla tego punktu.
  h_i:
    ask: Oblicz dźwignię h tego punktu.
  kind:
    ask: Jaka to obserwacja? Przyjmij progi |z| > 2 i h > 4/n.
    hints:
      - Wartość z mierzy odległość od prostej, a h odległość od pozostałych wartości x.
    options:
      outlier:
        text: Odstająca, ale nie dźwigniowa.
        say: To dwa osobne kryteria. Obserwacja odstająca ma |z| > 2, a dźwigniowa h > 4/n.
      lever:
        text: Dźwigniowa, ale nie odstająca.
        say: To dwa osobne kryteria. Obserwacja odstająca ma |z| > 2, a dźwigniowa h > 4/n.
      both:
        text: Zarówno odstająca, jak i dźwigniowa.
        say: To dwa osobne kryteria. Obserwacja odstająca ma |z| > 2, a dźwigniowa h > 4/n.
      neither:
        text: Ani odstająca, ani dźwigniowa.
        say: To dwa osobne kryteria. Obserwacja odstająca ma |z| > 2, a dźwigniowa h > 4/n.
