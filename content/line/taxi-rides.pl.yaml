title: Kurs wolny czy szybki?
labels:
  distance: Odległość [km]
  minutes: Czas [min]
  i: Numer kursu
text: Taksówkarz zapisuje {n} kursów i dopasowuje prostą do czasu w zależności od odległości.
parts:
  expected:
    ask: Ile minut przewiduje prosta dla kursu {i}?
  miss:
    ask: Oblicz resztę dla kursu {i}.
  reading:
    ask: Co ta reszta mówi o kursie?
    hints:
      - Spójrz na znak reszty.
    options:
      slow:
        text: Trwał dłużej niż zwykle na tym dystansie.
        say: "Reszta to y − ŷ: dodatnia nad prostą, ujemna pod nią."
      quick:
        text: Trwał krócej niż zwykle na tym dystansie.
        say: "Reszta to y − ŷ: dodatnia nad prostą, ujemna pod nią."
      error:
        text: "Źle go zapisano: prawdziwy czas podaje prosta."
        say: Prosta podaje średnie y dla każdego x. Pojedyncze przypadki leżą nad nią i pod nią.
