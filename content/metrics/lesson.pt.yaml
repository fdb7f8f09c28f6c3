title: Avaliação de previsões
skills:
  error_size: Viés, MAE e RMSE
  calibration: Calibração e recalibração
labels:
  parcels: Encomendas
  planned: Previsão
steps:
  question:
    title: Quase perfeitas?
    text: |
      Um depósito compra previsões das encomendas diárias. O vendedor se gaba de que a correlação ao quadrado com os valores reais, cor², é {plan.cor2}. Mas previsões exatas ficariam sobre a reta y = ŷ. Estas são boas?
  errors:
    title: Olhe para os erros
    text: |
      As previsões de uma lanchonete têm viés, a média de ŷ − y, de {cafe.bias}: são um pouco altas. Mas no viés os erros opostos se cancelam. O erro absoluto médio, MAE, é a média dos erros e = y − ŷ tomados sem sinal.
    labels:
      lunches: Almoços
      expected: Previsão
  squares:
    title: Quando os erros grandes pesam mais
    text: |
      O RMSE eleva os erros ao quadrado, tira a média e depois a raiz. O quadrado dá mais peso aos erros grandes. O RMSE nunca fica abaixo do MAE, que aqui é {cafe.mae}. Os dois estão nas unidades de y.
  turn:
    title: Sua vez
    text: Estes são os {n} dias seguintes da lanchonete.
    labels:
      lunches: Almoços
      expected: Previsão
  two_measures:
    title: Dois números chamados R²
    text: |
      De volta ao depósito. cor² diz se os pontos seguem alguma reta, então não muda se as previsões forem deslocadas ou mudarem de escala. 1 − SQRes/SQTot usa os próprios erros, e é negativo se prever sempre a média ȳ funciona melhor.
  boast:
    title: A propaganda do vendedor
    text: As previsões do depósito têm cor² = {plan.cor2}, e o MAE delas é de {plan.mae} encomendas.
    parts:
      reading:
        ask: O que este cor² mostra?
        hints:
          - O cor² mudaria se você somasse 1000 a cada previsão?
        options:
          together:
            text: Previsões e valores reais sobem e descem juntos.
          accurate:
            text: As previsões ficam muito perto dos valores reais.
            say: Some 1000 a cada previsão e o cor² continua igual. É o MAE que mostra a proximidade.
          share:
            text: Quase todas as previsões acertaram em cheio.
            say: O cor² não conta acertos. Ele pode ser 1 com todas as previsões erradas.
  recalibrate:
    title: Corrigindo as previsões
    text: |
      Para recalibrar, faça a regressão do real sobre o previsto (aqui b₀ = {b0}, b₁ = {b1}) e passe a usar b₀ + b₁ · previsão. O MAE cai de {plan.mae} para {mae}, e 1 − SQRes/SQTot sobe até cor². Teste o ganho também em dias novos.
  pairs:
    title: Prevendo sim ou não
    text: |
      Um filtro dá escores a e-mails: spam (1, positivo) deve ficar acima do resto (0, negativo). Forme todos os pares de um positivo e um negativo. A AUC é a proporção dos P pares em que o positivo vence (W); um empate (T) vale meio.
    labels:
      spam: Spam
      rating: Escore
    solution: O e-mail 1 vence os seus três pares. O e-mail 2 vence dois e empata um.
  pairs_turn:
    title: Conte os pares
    text: O filtro avalia mais {n} e-mails.
    labels:
      spam: Spam
      rating: Escore
  roc:
    title: A curva ROC
    text: |
      Sinalize os escores que atingem um limiar. Cada limiar dá um ponto: a proporção do spam sinalizada (taxa de verdadeiros positivos) contra a dos e-mails bons (taxa de falsos positivos). A área sob a curva é a AUC, aqui {filter.auc}. Chutar dá a diagonal, com área 0,5.
    labels:
      spam: Spam
      rating: Escore
  calibration:
    title: Os escores são probabilidades?
    text: |
      O gráfico de calibração agrupa escores parecidos e mostra a proporção de spam de cada grupo. Probabilidades verdadeiras ficam perto da diagonal. Estes escores ficam abaixo, logo são altos demais: a média é {filter.mean_score%}, mas só {filter.event_rate%} dos e-mails são spam.
  order:
    title: O que a AUC não enxerga
    text: "A AUC do filtro é {filter.auc}. Para baixar os escores, você eleva cada um ao quadrado: 0,9 vira 0,81 e 0,5 vira 0,25."
    parts:
      change:
        ask: O que acontece com a AUC?
        hints:
          - Algum par de e-mails muda de ordem?
        options:
          same:
            text: Fica igual, pois a ordem dos escores se mantém.
            say: Nenhuma transformação estritamente crescente muda a AUC. Por isso, nem 0,99 prova que os escores sejam probabilidades verdadeiras.
          rises:
            text: Sobe, pois os escores se aproximam da verdade.
            say: A AUC só enxerga a ordem. Nem 0,99 prova que os escores sejam probabilidades verdadeiras.
          falls:
            text: Cai, pois o spam agora recebe escores menores.
            say: Os e-mails bons também recebem escores menores, e cada par mantém a ordem.
  lab:
    title: Conheça o duende
    text: |
      Um duende desloca boas previsões e bons escores e muda a escala deles. Veja quais medidas percebem e depois desfaça o estrago recalibrando.
  practice:
    title: Pratique
    text: As previsões do nível de um rio têm correlação altíssima com o nível real. Descubra se dá para confiar nelas.
  summary:
    title: Em resumo
    text: |
      • O viés dá a direção dos erros; o MAE e o RMSE, o tamanho.
      • O RMSE dá mais peso aos erros grandes do que o MAE.
      • cor² ignora deslocamento e escala. 1 − SQRes/SQTot e o MAE os revelam.
      • A AUC é a proporção de pares na ordem certa; empates valem meio.
      • A AUC ignora transformações estritamente crescentes. A calibração, não.
      • A recalibração corrige o nível e a escala, mas não a ordem.

      Um cor² ou uma AUC de 0,99 é o começo da análise, não o fim.
