title: Consumo de combustível na saída do software
labels:
  weight: Peso [t]
  length: Comprimento [m]
  fuel: Litros/100 km
text: |
  Uma revista modela o consumo de carros. Sozinho, o comprimento tem coeficiente {alone.b1}. Incluindo a potência no modelo abaixo, R² ajustado = {powered.adj_r2}.
parts:
  adj_r2:
    ask: Calcule o R² ajustado do modelo da tabela.
  power:
    ask: Por esses números, vale incluir a potência?
    hints:
      - "Compare coisas comparáveis: R² ajustado com R² ajustado."
    options:
      add:
        text: "Sim: ela eleva o R² ajustado."
        say: "Procure o maior R² ajustado: ele já leva em conta o número de termos."
      leave:
        text: "Não: ela reduz o R² ajustado."
        say: "Procure o maior R² ajustado: ele já leva em conta o número de termos."
      plain:
        text: "Sim: ela eleva o R² comum."
        say: O R² comum nunca cai quando se acrescenta um termo, mesmo inútil. Por isso, seu aumento não justifica nada.
  length_sign:
    ask: Dois carros têm o mesmo peso. O que o modelo prevê para o mais longo?
    hints:
      - Qual dos dois coeficientes do comprimento mantém o peso fixo?
    options:
      more:
        text: Mais consumo, pelo sinal do comprimento na tabela.
        say: "Leia o sinal do comprimento no modelo que também tem o peso: ele compara carros de mesmo peso."
      less:
        text: Menos consumo, pelo sinal do comprimento na tabela.
        say: "Leia o sinal do comprimento no modelo que também tem o peso: ele compara carros de mesmo peso."
      keeps:
        text: Mais consumo, pois um coeficiente nunca muda de sinal.
        say: Um coeficiente pode mudar de sinal quando entra outra variável. Sozinho, o comprimento também representa o peso.
