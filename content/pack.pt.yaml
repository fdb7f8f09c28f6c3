title: Regressão, da reta à previsão
units:
  line:
    title: A reta de regressão
    summary: Ajuste uma reta aos dados e leia o coeficiente angular, o intercepto e os resíduos.
  r-squared:
    title: R², a proporção explicada
    summary: Quanto da variação a reta explica, e o que isso não diz?
  adjusted:
    title: R² ajustado
    summary: Toda variável nova aumenta o R². Descubra se ela merece ficar no modelo.
  residuals:
    title: Análise de resíduos
    summary: Distinga ruído de curva, funil ou grupos, e saiba o que fazer em cada caso.
  outliers:
    title: Outliers e influência
    summary: Encontre os pontos atípicos e veja quais deles realmente movem a reta.
  extrapolation:
    title: Extrapolação
    summary: Curvas que concordam nos dados podem divergir fora deles. Em qual confiar?
  sampling:
    title: Da amostra à população
    summary: Outra amostra daria outra reta. Meça o quanto ela poderia mudar.
  inference:
    title: Intervalos e testes
    summary: O que os dados dizem sobre o verdadeiro coeficiente angular? Intervalos, t e valor-p.
  prediction:
    title: Predição
    summary: "Um intervalo para a média, outro mais largo para um novo caso: escolha o certo."
  metrics:
    title: Avaliação de previsões
    summary: "MAE, RMSE, AUC e calibração: o que cada medida percebe e o que deixa passar."
