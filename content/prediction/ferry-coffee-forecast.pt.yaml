title: Café na balsa
labels:
  passengers: Passageiros
  cups: Cafés vendidos
text: |
  A lanchonete de uma balsa contou passageiros e cafés vendidos em {n} travessias.
parts:
  y0:
    ask: Preveja os cafés vendidos em uma travessia com {x0} passageiros.
  precision:
    ask: Como seria o intervalo de predição para {x_other} passageiros, comparado ao de {x0}?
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
        say: Um erro no coeficiente angular pesa mais longe de x̄, por isso a largura muda.
