title: Średnia masa jagniąt
labels:
  age: Wiek [tygodnie]
  weight: Masa [kg]
  standard: Wzorzec rasy [kg]
text: |
  Hodowca waży {n} {n|jagnię|jagnięta|jagniąt} z dużego stada. Norma dla tej rasy w wieku {x0} tygodni to średnia masa {standard} kg.
parts:
  y0:
    ask: Oszacuj średnią masę jagniąt z tego stada w wieku {x0} tygodni.
  ci_mean:
    ask: Wyznacz przedział ufności na poziomie {level%} dla tej średniej.
  verdict:
    ask: Co przedział mówi o jagniętach w tym wieku?
    hints:
      - Czy ten przedział dotyczy średniej, czy pojedynczych przypadków? Potem sprawdź, czy zawiera normę.
    options:
      differs:
        text: Ich średnia masa różni się istotnie od normy.
        say: Różnica jest istotna, gdy norma leży poza przedziałem.
      compatible:
        text: Ich średnia masa nie różni się istotnie od normy.
        say: Różnica jest istotna, gdy norma leży poza przedziałem.
      most:
        text: Około 95% z nich ma masę mieszczącą się w tych granicach.
        say: To przedział dla średniej. Pojedyncze przypadki mają większy rozrzut i wymagają przedziału predykcji.
      next:
        text: Jagnię o masie spoza tych granic jest nietypowe.
        say: To przedział dla średniej. Pojedyncze przypadki mają większy rozrzut i wymagają przedziału predykcji.
