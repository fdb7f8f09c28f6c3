title: Por quanto a padaria erra?
labels:
  ordered: Pães pedidos
  planned: Previsão
text: Toda noite, uma padaria prevê quantos pães serão pedidos no dia seguinte. Estes são os últimos {n} dias.
parts:
  reading:
    ask: Qual afirmação descreve estas previsões?
    hints:
      - O MAE é uma média de valores absolutos. Para a direção, compare pedidos e previsões.
    options:
      high:
        text: O MAE é o erro médio em módulo, e a maioria é alta demais.
        say: O MAE não tem direção. Conte os dias em que a previsão supera os pedidos.
      low:
        text: O MAE é o erro médio em módulo, e a maioria é baixa demais.
        say: O MAE não tem direção. Conte os dias em que a previsão supera os pedidos.
      high_limit:
        text: O MAE é o erro máximo em módulo, e a maioria é alta demais.
        say: O MAE é o erro médio, não o máximo. Em pelo menos um dia o erro é maior.
      low_limit:
        text: O MAE é o erro máximo em módulo, e a maioria é baixa demais.
        say: O MAE é o erro médio, não o máximo. Em pelo menos um dia o erro é maior.
