title: Quanto leite dá uma vaca?
labels:
  feed: Ração [kg]
  age: Idade [anos]
  weight: Peso [kg]
  milk: Leite [L]
  small: Só ração
text: |
  Nas {n} vacas de uma fazenda, a correlação entre o leite diário e a ração é r = {small.r}. Um modelo maior acrescenta idade e peso e tem estas somas de quadrados.
parts:
  small.r2:
    ask: Calcule R² para a reta só com a ração.
  small.adj_r2:
    ask: Calcule o R² ajustado dessa reta.
  adj_r2:
    ask: Calcule o R² ajustado do modelo maior.
  verdict:
    ask: Idade e peso merecem ficar no modelo?
    hints:
      - "Compare coisas comparáveis: R² ajustado com R² ajustado."
    options:
      large:
        text: "Sim: com eles, o R² ajustado é maior."
        say: "Procure o maior R² ajustado: ele já leva em conta o número de termos."
      small:
        text: "Não: com eles, o R² ajustado é menor."
        say: "Procure o maior R² ajustado: ele já leva em conta o número de termos."
      plain:
        text: "Sim: com eles, a SQRes é menor."
        say: SQRes nunca cresce com novos termos, mesmo inúteis. A questão é se caiu o bastante.
      fewer:
        text: "Não: menos termos é sempre melhor."
        say: Um modelo menor nem sempre é melhor. O R² ajustado compara o que um termo explica com o que ele custa.
