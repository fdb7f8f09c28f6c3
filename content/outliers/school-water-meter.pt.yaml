title: Um vazamento na escola?
labels:
  pupils: Alunos
  water: Água [m³]
text: Uma prefeitura compara o consumo de água de um mês em {n} escolas. A escola destacada gastou {used} m³, e a reta prevê {expected} m³.
parts:
  z_i:
    ask: Calcule o resíduo padronizado z = e / s da escola destacada.
  action:
    ask: O que a prefeitura deve fazer quanto a essa escola?
    hints:
      - Compare |z| com 2. O sinal de z indica de que lado da reta o ponto está.
    options:
      leak:
        text: |
          Procurar um vazamento: o consumo é anormalmente alto.
        say: Um ponto é sinalizado se |z| > 2. Com z positivo fica acima da reta; com z negativo, abaixo.
      meter:
        text: |
          Conferir o hidrômetro: o consumo é anormalmente baixo.
        say: Um ponto é sinalizado se |z| > 2. Com z positivo fica acima da reta; com z negativo, abaixo.
      nothing:
        text: |
          Nada de especial: o consumo está na faixa habitual.
        say: Um ponto é sinalizado se |z| > 2. Com z positivo fica acima da reta; com z negativo, abaixo.
      delete:
        text: |
          Excluí-la dos dados: o resíduo dela piora o ajuste.
        say: Um resíduo grande é motivo para verificar o ponto. Só o exclua se estiver errado ou não pertencer ao estudo.
