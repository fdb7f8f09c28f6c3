title: Pipoca no cinema
labels:
  audience: Espectadores
  tubs: Pipocas vendidas
  x_other: Outro público
text: |
  Um cinema contou os espectadores e os sacos de pipoca vendidos em {n} sessões.
parts:
  y0:
    ask: Preveja as vendas de pipoca em uma sessão com {x0} espectadores.
  precision:
    ask: Como seria o intervalo de predição para {x_other} espectadores, comparado ao de {x0}?
    hints:
      - Calcule a distância de cada um dos dois valores até x̄.
    options:
      wider:
        text: Seria mais largo.
        say: Quanto mais longe de x̄, de qualquer lado, mais largo o intervalo.
      narrower:
        text: Seria mais estreito.
        say: Quanto mais longe de x̄, de qualquer lado, mais largo o intervalo.
      same:
        text: Teria a mesma largura.
        say: Longe de x̄, um erro no coeficiente angular pesa mais, por isso a largura muda.
