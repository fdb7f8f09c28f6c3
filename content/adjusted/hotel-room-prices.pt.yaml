title: O que define a diária de um hotel?
labels:
  stars: Estrelas
  distance: Distância [km]
  age: Idade [anos]
  price: Diária
text: |
  Um site de viagens modela as diárias. Só com as estrelas, o R² ajustado é {small.adj_r2}. Agora ele acrescenta a distância ao centro e a idade do hotel.
parts:
  adj_r2:
    ask: Calcule o R² ajustado do modelo maior.
  verdict:
    ask: Qual modelo esses números favorecem, e por quê?
    hints:
      - "Compare coisas comparáveis: R² ajustado com R² ajustado."
    options:
      large:
        text: "O maior: seu R² ajustado é mais alto."
        say: "Procure o maior R² ajustado: ele já leva em conta o número de termos."
      small:
        text: "O menor: seu R² ajustado é mais alto."
        say: "Procure o maior R² ajustado: ele já leva em conta o número de termos."
      plain:
        text: "O maior: seu R² comum é mais alto."
        say: O R² comum nunca cai quando se acrescenta um termo, mesmo inútil. Por isso, seu aumento não justifica nada.
      fewer:
        text: "O menor: menos termos é sempre melhor."
        say: Um modelo menor nem sempre é melhor. O R² ajustado compara o que um termo explica com o que ele custa.
