title: Jak szybko klasa będzie pisać?
labels:
  week: Tydzień
  speed: Słowa na minutę
  line: Prosta
  slowing: Logarytmiczna
  ceiling: Największa dotąd szybkość
text: Nauczycielka dopasowuje ŷ = b₀ + b₁·x i ŷ = b₀ + b₁·ln(x) do tempa pisania klasy na klawiaturze. Od lat żadna klasa nie przekroczyła {ceiling} słów na minutę.
parts:
  line.y0:
    ask: Jakie tempo przewiduje prosta na {x0}. tydzień?
  slowing.y0:
    ask: Jakie tempo przewiduje krzywa logarytmiczna na {x0}. tydzień?
    mistakes:
      base_ten:
        say: To wygląda na logarytm dziesiętny. Użyj logarytmu naturalnego, ln.
      no_logarithm:
        say: Chyba brakuje logarytmu. Pomnóż b₁ przez ln(x), a nie przez x.
  believable:
    ask: Które prognozy zgadzają się z doświadczeniem nauczycielki?
    hints:
      - Porównaj każdą prognozę z liczbą {ceiling}.
    options:
      both:
        text: "Obie: pozostają poniżej tego tempa."
        say: Wiedza o zjawisku może wykluczyć prognozę, choćby krzywa świetnie pasowała do danych.
      curve:
        text: Tylko ta z krzywej logarytmicznej.
        say: Wiedza o zjawisku może wykluczyć prognozę, choćby krzywa świetnie pasowała do danych.
      fit:
        text: Każda z dobrze dopasowanej krzywej.
        say: R² opisuje dopasowanie tam, gdzie są dane. Nic nie mówi o tym, co dzieje się poza nimi.
      neither:
        text: "Żadna: obie przekraczają to tempo."
        say: Wiedza o zjawisku może wykluczyć prognozę, choćby krzywa świetnie pasowała do danych.
