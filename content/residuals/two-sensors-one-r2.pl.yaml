title: Dwa czujniki, jeden R²
labels:
  load: Masa [kg]
  first: Czujnik A
  second: Czujnik B
text: Dwa czujniki wagowe dają tę samą prostą regresji sygnału względem masy. Oba mają SSE = {first.sse} i SST = {first.sst}.
parts:
  first.r2:
    ask: Oblicz ich wspólny R².
  suits:
    ask: Dla którego czujnika prosta ze stałym rozrzutem jest dobrym modelem?
    hints:
      - Dobry model nie zostawia w resztach nic systematycznego.
    options:
      a:
        text: Dla A, bo zostaje tam sam szum.
        say: Dobry model nie zostawia łuku, lejka ani przerwy.
      b:
        text: Dla B, bo zostaje tam sam szum.
        say: Dobry model nie zostawia łuku, lejka ani przerwy.
      neither:
        text: "Dla żadnego: w obu widać wzorzec."
        say: Dobry model nie zostawia łuku, lejka ani przerwy.
      both:
        text: "Dla obu: mają ten sam wysoki R²."
        say: R² mierzy, jak małe są reszty, a nie to, czy tworzą wzorzec. Zły model może mieć wysoki R².
  square:
    ask: Model którego czujnika wymaga składnika x²?
    hints:
      - Składnik x² pozwala modelowi się wygiąć. Nie pomaga na lejek ani na skupiska.
    options:
      a:
        text: Czujnika A.
        say: W łuku oba końce leżą po jednej stronie zera, a środek po drugiej.
      b:
        text: Czujnika B.
        say: W łuku oba końce leżą po jednej stronie zera, a środek po drugiej.
      neither:
        text: Żadnego z nich.
        say: W łuku oba końce leżą po jednej stronie zera, a środek po drugiej.
