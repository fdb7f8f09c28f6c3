title: Os últimos meses decidem
labels:
  month: Mês
  subscribers: Assinantes
  model: Reta
  curve: Parábola
text: Um clube de cestas de verduras ajusta uma reta (R² = {r2}) e uma parábola (R² = {curve.r2}) aos assinantes de cinco meses, e reserva os três seguintes para teste.
parts:
  test_rmse:
    ask: A tabela mostra os erros (e) da reta. Calcule o RMSE dela no conjunto de teste.
  choice:
    ask: O RMSE de teste da parábola é {curve.test_rmse}. Qual usar para o próximo mês?
    hints:
      - Uma previsão trata de dados que o modelo não viu.
    options:
      line:
        text: "A reta: ela se saiu melhor nos meses de teste."
        say: Escolha o modelo com o menor erro nos dados que ele não viu.
      curve:
        text: |
          A parábola: ela se saiu melhor nos meses de teste.
        say: Escolha o modelo com o menor erro nos dados que ele não viu.
      r2:
        text: "A parábola: ela tem R² maior nos primeiros meses."
        say: Um termo a mais nunca reduz o R², mesmo que só siga o ruído. Por isso o maior R² nem sempre prevê melhor.
      simple:
        text: |
          A reta: o modelo mais simples sempre prevê melhor.
        say: Um modelo também pode ser simples demais. Se a tendência de fato se curva, a reta não a capta.
