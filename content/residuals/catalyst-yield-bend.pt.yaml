title: Onde a reta erra?
labels:
  catalyst: Catalisador [g]
  product: Produção [kg]
text: Um laboratório ajusta uma reta à produção de lotes de teste em função da dose de catalisador. O lote destacado recebeu {dose} g e rendeu {obtained} kg.
parts:
  e_i:
    ask: Calcule o resíduo do lote destacado.
  too_high:
    ask: Em que doses a reta prevê uma produção alta demais?
    hints:
      - Como e = y − ŷ, uma previsão alta demais dá um resíduo negativo.
    options:
      ends:
        text: Nas doses mais baixas e nas mais altas.
        say: A reta superestima onde os resíduos ficam abaixo de zero.
      middle:
        text: Nas doses do meio da faixa testada.
        say: A reta superestima onde os resíduos ficam abaixo de zero.
      nowhere:
        text: Em nenhuma, pois os resíduos somam zero.
        say: Os resíduos de mínimos quadrados somam zero mesmo quando a forma do modelo está errada.
  remedy:
    ask: Que mudança melhoraria o modelo?
    hints:
      - x² com coeficiente positivo tem forma de ∪; com coeficiente negativo, de ∩.
    options:
      up:
        text: Incluir x², que terá coeficiente positivo.
        say: |
          O novo termo acompanha os resíduos: positivo para um ∪, negativo para um ∩.
      down:
        text: Incluir x², que terá coeficiente negativo.
        say: |
          O novo termo acompanha os resíduos: positivo para um ∪, negativo para um ∩.
      normal:
        text: Escolher doses com distribuição normal.
        say: Nem x nem y precisam ser normais. Essa suposição é sobre os erros, e importa para testes e intervalos.
      delete:
        text: Excluir os lotes com os maiores resíduos.
        say: A curva percorre todos os dados. O defeito está no modelo, não em alguns pontos.
