title: Bardziej stroma czy silniejsza?
labels:
  adverts: Reklamy
  north_orders: Zamówienia, Północ
  south_orders: Zamówienia, Południe
  north: Północ
  south: Południe
text: |
  Sieć pizzerii zestawia tygodniową liczbę reklam (x) z zamówieniami (y) w dwóch lokalach. Dla obu Sxx = {north.sxx}.

  Północ: Sxy = {north.sxy} i r = {north.r}. Południe: Sxy = {south.sxy} i r = {south.r}.
parts:
  north.b1:
    ask: Oblicz współczynnik kierunkowy dla lokalu Północ.
  south.b1:
    ask: Oblicz współczynnik kierunkowy dla lokalu Południe.
  gain:
    ask: Gdzie dodatkowej reklamie odpowiada więcej dodatkowych zamówień?
    hints:
      - Która liczba wyraża się w zamówieniach na reklamę?
    options:
      north:
        text: "W lokalu Północ: ma większe nachylenie."
        say: "Większy współczynnik ma prosta bardziej stroma: więcej y na jednostkę x."
      south:
        text: "W lokalu Południe: ma większe nachylenie."
        say: "Większy współczynnik ma prosta bardziej stroma: więcej y na jednostkę x."
      same:
        text: "W żadnym z nich: Sxx jest takie samo."
        say: Sxx opisuje tylko reklamy. Nachylenia są różne, bo różne jest Sxy.
  strength:
    ask: Gdzie zamówienia ściślej trzymają się swojej prostej i dlaczego?
    hints:
      - Jedna liczba mierzy nachylenie, druga siłę związku.
    options:
      north:
        text: W lokalu Północ, bo jego r jest bliższe 1.
        say: Korelacja jest silniejsza tam, gdzie r jest bliższe 1 lub −1, bez względu na nachylenie.
      south:
        text: W lokalu Południe, bo jego r jest bliższe 1.
        say: Korelacja jest silniejsza tam, gdzie r jest bliższe 1 lub −1, bez względu na nachylenie.
      north_steep:
        text: W lokalu Północ, bo prosta jest bardziej stroma.
        say: Nachylenie mówi, jak szybko zmienia się y, i zależy od jednostek. To, jak ściśle punkty trzymają się prostej, podaje r.
      south_steep:
        text: W lokalu Południe, bo prosta jest bardziej stroma.
        say: Nachylenie mówi, jak szybko zmienia się y, i zależy od jednostek. To, jak ściśle punkty trzymają się prostej, podaje r.
