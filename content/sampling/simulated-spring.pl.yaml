title: Składnik losowy czy reszta?
labels:
  beta0: β₀
  beta1: β₁
  error: ε
  i: Numer wiersza
text: |
  Klasa symuluje długość y (cm) sprężyny pod obciążeniem x (kg), więc prawdziwy model jest znany: Y = {beta0} + {beta1}x + ε. Jeden przebieg daje te dane i oszacowania.
parts:
  error:
    ask: Oblicz składnik losowy ε dla wiersza {i}.
    hints:
      - Składnik losowy mierzy się od prawdziwej prostej, a resztę od prostej dopasowanej.
      - ε = y − (β₀ + β₁x), gdzie β₀ = {beta0} i β₁ = {beta1}.
    mistakes:
      residual_for_error:
        say: To wygląda na resztę. Składnik losowy mierzy się od prawdziwej prostej.
      error_reversed:
        say: Znak wygląda na odwrócony. Od zaobserwowanego y odejmij wartość z prostej.
  residual:
    mistakes:
      error_for_residual:
        say: To wygląda na składnik losowy. Resztę mierzy się od prostej dopasowanej.
  again:
    ask: Klasa powtarza symulację wiele razy. Jak zachowają się nowe wartości b₁?
    hints:
      - Oszacowania skupiają się wokół parametru. Czy obecne b₁ jest większe, czy mniejsze od β₁?
    options:
      higher:
        text: Będą różne, średnio większe od obecnego b₁.
        say: Oszacowania są średnio równe β₁. Porównaj tę wartość z obecnym b₁.
      lower:
        text: Będą różne, średnio mniejsze od obecnego b₁.
        say: Oszacowania są średnio równe β₁. Porównaj tę wartość z obecnym b₁.
      around:
        text: Będą różne, średnio równe obecnemu b₁.
        say: Oszacowania są średnio równe parametrowi β₁, a nie wcześniejszemu oszacowaniu.
      fixed:
        text: Będą jednakowe, bo model się nie zmienia.
        say: Parametr jest stały, ale każda próba ma nowe składniki losowe, a więc i nowe oszacowanie.
