title: Wyciek w szkole?
labels:
  pupils: Uczniowie
  water: Woda [m³]
text: Gmina porównuje miesięczne zużycie wody w {n} szkołach. Zaznaczona szkoła zużyła {used} m³, a prosta przewiduje {expected} m³.
parts:
  z_i:
    ask: Oblicz standaryzowaną resztę z = e / s dla zaznaczonej szkoły.
  action:
    ask: Co gmina powinna zrobić w sprawie tej szkoły?
    hints:
      - Porównaj |z| z liczbą 2. Znak mówi, po której stronie prostej leży punkt.
    options:
      leak:
        text: "Poszukać wycieku: zużycie jest nietypowo wysokie."
        say: Punkt odstaje, gdy |z| > 2. Dodatnie z oznacza punkt nad prostą, a ujemne pod nią.
      meter:
        text: "Sprawdzić licznik: zużycie jest nietypowo niskie."
        say: Punkt odstaje, gdy |z| > 2. Dodatnie z oznacza punkt nad prostą, a ujemne pod nią.
      nothing:
        text: "Nic szczególnego: zużycie mieści się w normie."
        say: Punkt odstaje, gdy |z| > 2. Dodatnie z oznacza punkt nad prostą, a ujemne pod nią.
      delete:
        text: "Usunąć ją z danych: jej reszta psuje dopasowanie."
        say: Duża reszta to powód, by sprawdzić punkt. Usuń go tylko wtedy, gdy jest błędny lub nie należy do badanej grupy.
