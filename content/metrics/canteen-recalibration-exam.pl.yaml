title: Naprawa prognoz stołówki
labels:
  planned: Prognoza
  meals: Wydane posiłki
  plan: Pierwotne prognozy
  mended: Nowe SSE
text: |
  Stołówka porównuje prognozy z {n} dni z liczbą wydanych posiłków. Prognozy mają SSE = {plan.sse}, SST = {plan.sst} i cor² = {plan.cor2}. Regresja liczby posiłków względem prognozy daje b₀ = {b0} i b₁ = {b1}.
parts:
  plan.rmse:
    ask: Oblicz RMSE tych prognoz.
  plan.r2:
    ask: Oblicz 1 − SSE/SST dla tych prognoz.
  y0:
    ask: Prognoza na jutro to {x0} {x0|posiłek|posiłki|posiłków}. Zrekalibruj ją za pomocą prostej regresji.
    mistakes:
      line_inverted:
        say: Wygląda na to, że z równania wyznaczono x. To prognoza jest x, więc podstaw ją do b₀ + b₁·x.
  mended:
    ask: Prognozy ze wszystkich {n} dni zrekalibrowano tą prostą. Ile wynosi teraz ich SSE, dla tych samych dni?
    hints:
      - Prognozy po rekalibracji to wartości teoretyczne z prostej najmniejszych kwadratów.
      - Dla takiej prostej 1 − SSE/SST równa się cor². Wyznacz stąd SSE.
    mistakes:
      explained_for_left:
        say: To wygląda na wyjaśnioną część SST. SSE to część, która zostaje.
  scale:
    ask: Co współczynnik kierunkowy b₁ mówi o pierwotnych prognozach?
    hints:
      - Gdy prognoza rośnie o 10 posiłków, o ile średnio rośnie liczba wydanych posiłków?
    options:
      overstate:
        text: Zawyżają różnice między dniami.
        say: Przy b₁ poniżej 1 wartość rzeczywista zmienia się średnio słabiej niż prognoza, a przy b₁ powyżej 1 mocniej.
      understate:
        text: Zaniżają różnice między dniami.
        say: Przy b₁ poniżej 1 wartość rzeczywista zmienia się średnio słabiej niż prognoza, a przy b₁ powyżej 1 mocniej.
      accurate:
        text: "Nic ważnego: cor² dowodzi, że są trafne."
        say: cor² nie zauważa przesunięcia ani przeskalowania. Dobrze skalibrowane prognozy mają b₀ bliskie 0 i b₁ bliskie 1.
