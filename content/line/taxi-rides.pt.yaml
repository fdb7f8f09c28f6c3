title: Corrida lenta ou rápida?
labels:
  distance: Distância [km]
  minutes: Tempo [min]
  i: Número da corrida
text: Um taxista anota {n} corridas e ajusta uma reta ao tempo em função da distância.
parts:
  expected:
    ask: Quantos minutos a reta prevê para a corrida {i}?
  miss:
    ask: Calcule o resíduo da corrida {i}.
  reading:
    ask: O que esse resíduo diz sobre a corrida?
    hints:
      - Veja o sinal do resíduo.
    options:
      slow:
        text: Levou mais tempo que o normal para a distância.
        say: "Um resíduo é y − ŷ: positivo acima da reta, negativo abaixo dela."
      quick:
        text: Levou menos tempo que o normal para a distância.
        say: "Um resíduo é y − ŷ: positivo acima da reta, negativo abaixo dela."
      error:
        text: "Foi mal anotada: a reta dá o tempo verdadeiro."
        say: A reta dá o y médio para cada x. Os casos individuais se espalham acima e abaixo dela.
