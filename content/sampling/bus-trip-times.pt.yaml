title: Dispersão em torno da reta verdadeira
text: |
  Uma viagem de ônibus de d km leva Y = {beta0} + {beta1}d + ε minutos. Os erros são normais, com média 0 e σ = {sigma} em qualquer distância. Considere viagens de {trip} km.
labels:
  beta0: β₀
  beta1: β₁
  trip: d
  centre: μ
  limit: Tempo [min]
  other_trip: Outra distância [km]
  sigma: σ
parts:
  centre:
    ask: Qual é o tempo médio dessas viagens, em minutos?
    hints:
      - Os erros têm média 0, então a média fica sobre a reta verdadeira, β₀ + β₁d.
  time.z:
    ask: Padronize um tempo de {limit} minutos para uma viagem dessas.
  time.above:
    ask: Encontre a probabilidade de uma viagem dessas levar mais de {limit} minutos.
  time.middle:
    ask: Entre que limites ficam os {level%} centrais desses tempos?
  elsewhere:
    ask: Segundo o modelo, como essa faixa muda para viagens de {other_trip} km?
    hints:
      - A média acompanha a reta. O que o modelo supõe sobre σ?
    options:
      up:
        text: Ela sobe e mantém a largura.
        say: A reta é crescente, então a faixa se move no mesmo sentido que a distância.
      down:
        text: Ela desce e mantém a largura.
        say: A reta é crescente, então a faixa se move no mesmo sentido que a distância.
      wider:
        text: Ela sobe e fica mais larga.
        say: O modelo supõe o mesmo σ em qualquer distância, então a largura não muda.
      narrower:
        text: Ela desce e fica mais estreita.
        say: O modelo supõe o mesmo σ em qualquer distância, então a largura não muda.
