title: Ile daje nawóz?
labels:
  dose: Dawka [g/m²]
  crop: Plon [kg]
  claim: Deklarowany współczynnik
  other_level: Inny poziom
  other_n: n w przyszłym roku
text: |
  Ogrodnik losowo przydziela różne dawki nawozu {n} grządkom ziemniaków. Dostawca twierdzi, że prawdziwy współczynnik kierunkowy wynosi {claim} kg na 1 g/m².
parts:
  verdict:
    ask: Co wynika z tego przedziału?
    hints:
      - Przedział zawiera dokładnie te wartości β₁, których odpowiadający mu test dwustronny nie odrzuca.
    options:
      rejected:
        text: Odpowiadający mu test dwustronny odrzuca hipotezę β₁ = {claim}.
        say: Test odrzuca daną wartość wtedy i tylko wtedy, gdy leży ona poza przedziałem.
      compatible:
        text: Odpowiadający mu test dwustronny nie odrzuca β₁ = {claim}.
        say: Test odrzuca daną wartość wtedy i tylko wtedy, gdy leży ona poza przedziałem.
      probability:
        text: β₁ leży między tymi granicami z prawdopodobieństwem {level%}.
        say: β₁ jest stałą, więc ten przedział ją zawiera albo nie. Poziom ufności mówi, jak często metoda trafia.
      beds:
        text: Na {level%} grządek przyrost na 1 g/m² mieści się w tych granicach.
        say: "Przedział dotyczy jednej liczby: prawdziwego współczynnika kierunkowego. Nie opisuje pojedynczych przypadków."
  width:
    ask: Jaki byłby przedział dla tych samych danych na poziomie {other_level%}?
    hints:
      - Aby częściej obejmować β₁, metoda potrzebuje większej wartości krytycznej.
    options:
      wider:
        text: Szerszy, o tym samym środku.
        say: Wyższy poziom ufności poszerza przedział, a niższy go zwęża.
      narrower:
        text: Węższy, o tym samym środku.
        say: Wyższy poziom ufności poszerza przedział, a niższy go zwęża.
      moved:
        text: Równie szeroki, o innym środku.
        say: Środkiem jest zawsze b₁. Zmienia się tylko t*, a wraz z nim szerokość.
  size:
    ask: Następne doświadczenie obejmie {other_n} {other_n|grządkę|grządki|grządek} przy tym samym zakresie dawek. Jaki będzie przedział na poziomie {level%}?
    hints:
      - Pomyśl, jak n wpływa na Sxx i na liczbę stopni swobody.
    options:
      wider:
        text: Zapewne szerszy.
        say: Więcej obserwacji zmniejsza i SE(b₁), i t*. Mniej obserwacji zwiększa obie wartości.
      narrower:
        text: Zapewne węższy.
        say: Więcej obserwacji zmniejsza i SE(b₁), i t*. Mniej obserwacji zwiększa obie wartości.
      same:
        text: Zapewne taki sam.
        say: Sam poziom ufności nie wyznacza szerokości. SE(b₁) i t* zależą od n.
