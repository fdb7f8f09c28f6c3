title: Um quiosque e o termômetro
labels:
  warmth: Temperatura [°C]
  drinks: Bebidas vendidas
text: |
  O quiosque de uma estação vende bebidas quentes e geladas. Durante {n} dias, anota a temperatura (x) e o número de bebidas vendidas (y).
parts:
  reading:
    ask: O que a inclinação diz sobre um dia 1 °C mais quente?
    hints:
      - "Veja o sinal de b₁ e sua unidade: y por unidade de x."
    options:
      more:
        text: Em média, vendem-se |b₁| bebidas a mais.
        say: O coeficiente angular é a variação de ŷ quando x aumenta 1. O sinal dá o sentido.
      fewer:
        text: Em média, vendem-se |b₁| bebidas a menos.
        say: O coeficiente angular é a variação de ŷ quando x aumenta 1. O sinal dá o sentido.
      exactly:
        text: As vendas sempre mudam exatamente b₁ bebidas.
        say: A reta dá o y médio para cada x. Os casos individuais se espalham acima e abaixo dela.
      percent:
        text: Em média, as vendas mudam b₁ por cento.
        say: "A inclinação vem nas unidades de y: bebidas por grau, e não porcentagem."
