title: Słonecznik tydzień po tygodniu
labels:
  week: Tydzień
  height: Wysokość (cm)
text: |
  Klasa sadzi słonecznik i w pięciu różnych tygodniach (x) mierzy jego wysokość (y). Torebka z nasionami obiecuje {promise} cm przyrostu na tydzień.
parts:
  verdict:
    ask: Co prosta mówi o wzroście rośliny?
    hints:
      - Który współczynnik wyraża się w cm na tydzień?
    options:
      faster:
        text: Średnio rosła szybciej, niż obiecano.
        say: Tygodniowy przyrost to współczynnik kierunkowy. Porównaj b₁ z {promise}.
      slower:
        text: Średnio rosła wolniej, niż obiecano.
        say: Tygodniowy przyrost to współczynnik kierunkowy. Porównaj b₁ z {promise}.
      intercept:
        text: Średnio rosła o b₀ cm na tydzień.
        say: b₀ to wysokość prostej w tygodniu 0. Tygodniowy przyrost to nachylenie, b₁.
      exactly:
        text: Co tydzień rosła dokładnie o b₁ cm.
        say: Prosta podaje średnie y dla każdego x. Pojedyncze przypadki leżą nad nią i pod nią.
