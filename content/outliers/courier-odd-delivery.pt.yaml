title: Uma entrega incomum?
labels:
  km: Distância [km]
  minutes: Tempo [min]
text: Um entregador prevê o tempo de entrega pela distância. A entrega destacada tem resíduo e = {gap} minutos.
parts:
  z_i:
    ask: Calcule o resíduo padronizado z = e / s desse ponto.
  verdict:
    ask: O que z diz sobre essa entrega?
    hints:
      - Compare |z| com 2. O sinal de z indica de que lado da reta o ponto está.
    options:
      slow:
        text: Foi anormalmente lenta para a distância.
        say: Um ponto é sinalizado se |z| > 2. Com z positivo fica acima da reta; com z negativo, abaixo.
      fast:
        text: Foi anormalmente rápida para a distância.
        say: Um ponto é sinalizado se |z| > 2. Com z positivo fica acima da reta; com z negativo, abaixo.
      usual:
        text: Levou um tempo normal para a distância.
        say: Um ponto é sinalizado se |z| > 2. Com z positivo fica acima da reta; com z negativo, abaixo.
      delete:
        text: Precisa ser excluída dos registros.
        say: Um resíduo grande é motivo para verificar o ponto. Só o exclua se estiver errado ou não pertencer ao estudo.
