title: Nietypowa dostawa?
labels:
  km: Odległość [km]
  minutes: Czas [min]
text: Kurier przewiduje czas dostawy na podstawie odległości. Zaznaczona dostawa ma resztę e = {gap} min.
parts:
  z_i:
    ask: Oblicz standaryzowaną resztę z = e / s dla tego punktu.
  verdict:
    ask: Co wartość z mówi o tej dostawie?
    hints:
      - Porównaj |z| z liczbą 2. Znak mówi, po której stronie prostej leży punkt.
    options:
      slow:
        text: Była nietypowo powolna jak na tę odległość.
        say: Punkt odstaje, gdy |z| > 2. Dodatnie z oznacza punkt nad prostą, a ujemne pod nią.
      fast:
        text: Była nietypowo szybka jak na tę odległość.
        say: Punkt odstaje, gdy |z| > 2. Dodatnie z oznacza punkt nad prostą, a ujemne pod nią.
      usual:
        text: Trwała tyle, ile zwykle przy tej odległości.
        say: Punkt odstaje, gdy |z| > 2. Dodatnie z oznacza punkt nad prostą, a ujemne pod nią.
      delete:
        text: Trzeba ją usunąć z zebranych danych.
        say: Duża reszta to powód, by sprawdzić punkt. Usuń go tylko wtedy, gdy jest błędny lub nie należy do badanej grupy.
