title: O nível do rio e uma correlação alta
labels:
  height: Nível [cm]
  predicted: Previsão [cm]
text: Um modelo feito para outro rio previu o nível deste em {n} dias.
parts:
  diagnosis:
    ask: O que o gráfico e as duas medidas mostram?
    hints:
      - Abaixo da reta y = ŷ, a previsão foi alta demais. Olhe as duas pontas do gráfico.
    options:
      high:
        text: As previsões são altas demais em toda a faixa.
        say: Pontos abaixo da reta y = ŷ são previsões altas demais; pontos acima, baixas demais.
      low:
        text: As previsões são baixas demais em toda a faixa.
        say: Pontos abaixo da reta y = ŷ são previsões altas demais; pontos acima, baixas demais.
      wide:
        text: As previsões oscilam mais do que o próprio rio.
        say: Previsões que oscilam demais são baixas à esquerda e altas à direita, e os pontos cruzam a reta.
      accurate:
        text: As previsões são boas, pois cor² é quase 1.
        say: cor² ignora deslocamentos e mudanças de escala. 1 − SQRes/SQTot, bem menor, mostra que os erros são grandes.
