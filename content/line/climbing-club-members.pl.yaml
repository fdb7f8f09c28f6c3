title: Nowy klub tydzień po tygodniu
labels:
  week: Tydzień
  members: Członkowie
  promise: Planowany przyrost tygodniowy
text: |
  Nowy klub wspinaczkowy liczy swoich członków (y) w pięciu różnych tygodniach (x). Plan zakładał przyrost o {promise} członków na tydzień.
parts:
  verdict:
    ask: Co prosta mówi o rozwoju klubu?
    hints:
      - Który współczynnik wyraża się w osobach na tydzień?
    options:
      faster:
        text: Średnio rósł szybciej, niż planowano.
        say: Tygodniowy przyrost to współczynnik kierunkowy. Porównaj b₁ z {promise}.
      slower:
        text: Średnio rósł wolniej, niż planowano.
        say: Tygodniowy przyrost to współczynnik kierunkowy. Porównaj b₁ z {promise}.
      intercept:
        text: Średnio rósł o b₀ osób na tydzień.
        say: b₀ to wysokość prostej w tygodniu 0. Tygodniowy przyrost to nachylenie, b₁.
      exactly:
        text: Co tydzień rósł dokładnie o b₁ osób.
        say: Prosta podaje średnie y dla każdego x. Pojedyncze przypadki leżą nad nią i pod nią.
