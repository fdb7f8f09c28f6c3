title: O dia mais frio
labels:
  outside: Temperatura [°C]
  energy: Aquecimento [kWh]
text: Uma biblioteca na serra registrou o gasto com aquecimento em {n} dias. O mais frio, com {cold} °C, tem resíduo e = {gap} kWh.
parts:
  z_i:
    ask: Calcule o resíduo padronizado z = e / s desse ponto.
  h_i:
    ask: Calcule a alavancagem h desse ponto.
  e_star:
    ask: Calcule o resíduo studentizado e* = e / (s·√(1 − h)) desse ponto.
  verdict:
    ask: O que os resíduos z e e* dizem sobre o dia mais frio?
    hints:
      - Compare os dois com −2 e 2.
    options:
      high:
        text: O consumo foi anormalmente alto para a temperatura.
        say: |
          Leia e* como z: acima de 2 é anormalmente alto; abaixo de −2, anormalmente baixo.
      low:
        text: O consumo foi anormalmente baixo para a temperatura.
        say: |
          Leia e* como z: acima de 2 é anormalmente alto; abaixo de −2, anormalmente baixo.
      usual:
        text: O consumo ficou dentro do normal para a temperatura.
        say: |
          Leia e* como z: acima de 2 é anormalmente alto; abaixo de −2, anormalmente baixo.
      differ:
        text: Eles diferem, então um dos dois foi mal calculado.
        say: e* fica sempre mais longe de 0 do que z, e tanto mais quanto maior a alavancagem.
