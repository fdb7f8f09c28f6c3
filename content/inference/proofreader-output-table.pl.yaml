title: Wydruk dla korektora
labels:
  pages: Strony
  notes: Przypisy
  minutes: Czas [min]
text: |
  Korektor modeluje czas pracy nad {n} artykułami. Czy liczba przypisów (β₂) ma znaczenie, gdy uwzględni się liczbę stron?
parts:
  meaning:
    ask: Co mówi ta wartość p?
    hints:
      - Wartość p oblicza się przy założeniu, że H₀ jest prawdziwa.
    options:
      rare:
        text: Jeśli β₂ = 0, mniej niż 5% prób daje co najmniej tak duże |t|.
        say: Porównaj p z 0,05.
      common:
        text: Jeśli β₂ = 0, więcej niż 5% prób daje co najmniej tak duże |t|.
        say: Porównaj p z 0,05.
      null_unlikely:
        text: Przy tym t prawdopodobieństwo, że β₂ = 0, jest mniejsze niż 5%.
        say: p nie jest prawdopodobieństwem H₀. Zakłada H₀ i mierzy, jak nietypowe byłyby wtedy dane.
      null_likely:
        text: Przy tym t prawdopodobieństwo, że β₂ = 0, jest większe niż 5%.
        say: p nie jest prawdopodobieństwem H₀. Zakłada H₀ i mierzy, jak nietypowe byłyby wtedy dane.
  ci_b1:
    ask: Wyznacz przedział ufności na poziomie {level%} dla β₁, czyli liczby minut na stronę.
