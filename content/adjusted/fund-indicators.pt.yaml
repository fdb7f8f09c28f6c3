title: Quatro indicadores e um fundo
labels:
  oil: Petróleo
  gold: Ouro
  wheat: Trigo
  copper: Cobre
  fund: Retorno
text: |
  Um analista explica os retornos de um fundo em {n} meses pelas variações de preço de quatro commodities e fica satisfeito com o R².
parts:
  verdict:
    ask: Como o modelo se compara a quatro colunas de números aleatórios?
    hints:
      - O R² ajustado desconta o que o puro acaso explicaria. Sobra algo?
    options:
      more:
        text: Explica mais do que elas em média, talvez por acaso.
        say: Variáveis inúteis dão, em média, um R² ajustado de 0. Então compare o seu com 0.
      less:
        text: Explica menos do que elas em média, talvez por acaso.
        say: Variáveis inúteis dão, em média, um R² ajustado de 0. Então compare o seu com 0.
      zero:
        text: Só pode ser melhor, pois números aleatórios dariam R² = 0.
        say: Até números aleatórios elevam R², em média para k / (n − 1).
