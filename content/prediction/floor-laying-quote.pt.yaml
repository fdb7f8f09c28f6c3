title: Um piso ou a média dos pisos?
labels:
  area: Área [m²]
  hours: Tempo [h]
  request: Número do pedido
text: |
  Uma empresa cronometrou a instalação de {n} pisos. Dois pedidos tratam de {x0} m².
  • Pedido 1: quanto tempo vai levar o meu piso, na sexta?
  • Pedido 2: quanto tempo levam, em média, pisos assim?
parts:
  which:
    ask: Você deve responder ao pedido {request}. De qual intervalo precisa?
    hints:
      - O pedido trata de um único caso ou da média de todos os casos assim?
    options:
      prediction:
        text: O intervalo de predição para um novo caso.
        say: Um único caso pede o intervalo de predição. Uma média pede o intervalo de confiança para a média.
      mean:
        text: O intervalo de confiança para a média.
        say: Um único caso pede o intervalo de predição. Uma média pede o intervalo de confiança para a média.
      slope:
        text: O intervalo de confiança para o coeficiente angular.
        say: O coeficiente angular é o tempo extra por metro quadrado, não o tempo de um piso inteiro.
  ci_mean:
    ask: Calcule o intervalo de {level%} para o pedido sobre a duração média.
  pi_y0:
    ask: Calcule o intervalo de {level%} para o pedido sobre o piso de sexta.
