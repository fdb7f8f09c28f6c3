title: Jak wysoki jest słonecznik?
labels:
  day: Dzień
  height: Wysokość [cm]
  first: Pierwszy dzień
  last: Ostatni dzień
text: Klasa mierzyła słonecznik od {first}. do {last}. dnia po wysiewie. Prosta ma R² = {r2}.
parts:
  y0:
    ask: Jaką wysokość przewiduje prosta na {x0}. dzień?
  kind:
    ask: Jakiego rodzaju jest ta prognoza na {x0}. dzień?
    hints:
      - Porównaj ten dzień z pierwszym i ostatnim dniem pomiarów.
    options:
      inside:
        text: "To interpolacja: dane są po obu jej stronach."
        say: W zakresie zaobserwowanych x interpolujemy. Poza nim, po dowolnej stronie, ekstrapolujemy.
      before:
        text: "To ekstrapolacja: leży przed wszystkimi danymi."
        say: W zakresie zaobserwowanych x interpolujemy. Poza nim, po dowolnej stronie, ekstrapolujemy.
      after:
        text: "To ekstrapolacja: leży za wszystkimi danymi."
        say: W zakresie zaobserwowanych x interpolujemy. Poza nim, po dowolnej stronie, ekstrapolujemy.
      safe:
        text: Jest pewna dla każdego dnia, bo R² jest wysoki.
        say: R² opisuje dopasowanie tam, gdzie są dane. Nic nie mówi o tym, co dzieje się poza nimi.
