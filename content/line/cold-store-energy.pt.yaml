title: A energia da câmara fria
labels:
  warmth: Temperatura (°C)
  energy: Energia (kWh)
text: |
  Um depósito de congelados registra o consumo (y) em {n} dias, com temperaturas externas (x) de {low} a {high} °C. No dia {i}, a {its_warmth} °C, consumiu {its_energy} kWh.
parts:
  intercept:
    ask: O que o intercepto significa aqui?
    hints:
      - As temperaturas observadas abrangem 0 °C?
    options:
      inside:
        text: O consumo previsto a 0 °C, valor dentro da faixa dos dados.
        say: O intercepto é ŷ em x = 0. Os dados só o sustentam se chegam a x = 0 ou perto disso.
      outside:
        text: O consumo previsto a 0 °C, valor longe da faixa dos dados.
        say: O intercepto é ŷ em x = 0. Os dados só o sustentam se chegam a x = 0 ou perto disso.
      each:
        text: O consumo exato de qualquer dia com 0 °C do lado de fora.
        say: A reta dá o y médio para cada x. Os casos individuais se espalham acima e abaixo dela.
      slope:
        text: O aumento previsto do consumo a cada grau acima de 0 °C.
        say: Essa é a inclinação, b₁. O intercepto é a altura da reta em x = 0.
  expected:
    ask: Quantos kWh a reta prevê para o dia {i}?
  miss:
    ask: Calcule o resíduo do dia {i}.
  reading:
    ask: O que esse resíduo diz sobre aquele dia?
    hints:
      - Veja o sinal do resíduo.
    options:
      more:
        text: O consumo foi maior que o normal para aquela temperatura.
        say: "Um resíduo é y − ŷ: positivo acima da reta, negativo abaixo dela."
      less:
        text: O consumo foi menor que o normal para aquela temperatura.
        say: "Um resíduo é y − ŷ: positivo acima da reta, negativo abaixo dela."
      meter:
        text: O medidor errou, pois a reta dá o consumo verdadeiro.
        say: A reta dá o y médio para cada x. Os casos individuais se espalham acima e abaixo dela.
