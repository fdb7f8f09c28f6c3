title: Salário e experiência
labels:
  years: Experiência [anos]
  pay: Salário [milhares]
  low: Menor experiência
  high: Maior experiência
  i: Número da linha
text: |
  Uma empresa estuda o salário anual em milhares (y) de {n} funcionários com experiência (x) de {low} a {high} anos. O funcionário {i} tem {its_years} anos de experiência e ganha {its_pay} mil.
parts:
  intercept:
    ask: O que o intercepto significa aqui?
    hints:
      - Há alguém sem experiência nos dados?
    options:
      inside:
        text: O salário previsto em x = 0, valor coberto pelos dados.
        say: O intercepto é ŷ em x = 0. Os dados só o sustentam se chegam a x = 0 ou perto disso.
      outside:
        text: O salário previsto em x = 0, valor bem distante dos dados.
        say: O intercepto é ŷ em x = 0. Os dados só o sustentam se chegam a x = 0 ou perto disso.
      each:
        text: O salário exato de todo funcionário sem experiência.
        say: A reta dá o y médio para cada x. Os casos individuais se espalham acima e abaixo dela.
      slope:
        text: O aumento previsto do salário a cada ano de experiência.
        say: Essa é a inclinação, b₁. O intercepto é a altura da reta em x = 0.
  expected:
    ask: Que salário, em milhares, a reta prevê para o funcionário {i}?
  miss:
    ask: Calcule o resíduo do funcionário {i}.
  reading:
    ask: O que esse resíduo diz sobre o salário desse funcionário?
    hints:
      - Veja o sinal do resíduo.
    options:
      more:
        text: É maior que o normal para esse tempo de experiência.
        say: "Um resíduo é y − ŷ: positivo acima da reta, negativo abaixo dela."
      less:
        text: É menor que o normal para esse tempo de experiência.
        say: "Um resíduo é y − ŷ: positivo acima da reta, negativo abaixo dela."
      payroll:
        text: "Foi registrado errado: a reta dá o salário verdadeiro."
        say: A reta dá o y médio para cada x. Os casos individuais se espalham acima e abaixo dela.
