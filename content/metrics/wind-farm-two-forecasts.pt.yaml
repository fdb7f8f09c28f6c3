title: Duas previsões para um parque eólico
labels:
  output: Geração [MWh]
  first: Previsão A
  a: Serviço A
  b: Serviço B
text: |
  Um parque eólico testa dois serviços de previsão por {n} dias. A tabela mostra o serviço A. O serviço B tem MAE = {b.mae} e RMSE = {b.rmse}.
parts:
  a.bias:
    ask: "Calcule o viés do serviço A: a média de previsão menos valor real."
  a.mae:
    ask: Calcule o MAE do serviço A.
  a.rmse:
    ask: Calcule o RMSE do serviço A.
  choice:
    ask: O parque paga multa proporcional ao quadrado de cada erro. Qual serviço custou menos nesses dias?
    hints:
      - Qual medida é construída com os erros ao quadrado?
    options:
      a_rmse:
        text: O serviço A, porque tem o menor RMSE.
        say: O menor RMSE corresponde à menor soma dos quadrados dos erros.
      b_rmse:
        text: O serviço B, porque tem o menor RMSE.
        say: O menor RMSE corresponde à menor soma dos quadrados dos erros.
      a_mae:
        text: O serviço A, porque tem o menor MAE.
        say: O MAE serve para multa proporcional ao erro. Com quadrados, um erro grande pode pesar mais que muitos pequenos.
      b_mae:
        text: O serviço B, porque tem o menor MAE.
        say: O MAE serve para multa proporcional ao erro. Com quadrados, um erro grande pode pesar mais que muitos pequenos.
