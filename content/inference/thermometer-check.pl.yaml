title: Czy termometr nadąża?
labels:
  bath: Łaźnia [°C]
  reading: Odczyt [°C]
text: |
  Laboratorium sprawdza termometr w {n} łaźniach o znanej temperaturze. Idealny ma β₀ = 0 i β₁ = 1. Na wydruku t i p dotyczą wartości 0.
parts:
  verdict:
    ask: Co test na poziomie 5% mówi o współczynniku kierunkowym?
    hints:
      - Przedział zawiera dokładnie te wartości β₁, których odpowiadający mu test dwustronny nie odrzuca.
    options:
      differs:
        text: Różni się istotnie od 1, więc przedział 95% nie zawiera 1.
        say: Porównaj z 0,05 wartość p dla β₁ = 1. Ta na wydruku dotyczy β₁ = 0.
      open:
        text: Nie różni się istotnie od 1, więc przedział 95% zawiera 1.
        say: Porównaj z 0,05 wartość p dla β₁ = 1. Ta na wydruku dotyczy β₁ = 0.
      exact:
        text: Nie różni się istotnie od 1, więc naprawdę jest równy 1.
        say: Brak podstaw do odrzucenia H₀ jej nie dowodzi. Innych wartości bliskich 1 test też by nie odrzucił.
      reversed:
        text: Różni się istotnie od 1, więc przedział 95% zawiera 1.
        say: Test odrzuca daną wartość wtedy i tylko wtedy, gdy leży ona poza przedziałem.
  ci_b0:
    ask: Wyznacz przedział ufności na poziomie {level%} dla β₀, czyli średniego odczytu przy 0 °C.
