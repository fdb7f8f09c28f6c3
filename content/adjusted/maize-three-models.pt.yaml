title: Três modelos para uma safra de milho
labels:
  nitrogen: Nitrogênio [kg/ha]
  rain: Chuva [mm]
  sun: Sol [h]
  crop: Produção
  one: A
  two: B
  model: C
  extra: Nitrogênio a mais
  gain: Diferença de produção
text: |
  Em {n} lavouras, o modelo A explica a produção (100 kg/ha) pelo nitrogênio e tem R² ajustado = {one.adj_r2}. B inclui a chuva e tem SQRes = {two.sse}. C inclui também o sol e tem SQRes = {sse}; seu coeficiente do nitrogênio é {b1}.
parts:
  two.adj_r2:
    ask: Calcule o R² ajustado do modelo B.
  r2:
    ask: Calcule o R² comum do modelo C.
  adj_r2:
    ask: Calcule o R² ajustado do modelo C.
  verdict:
    ask: Qual modelo esses números favorecem, e por quê?
    hints:
      - "Compare coisas comparáveis: R² ajustado com R² ajustado."
    options:
      first:
        text: "A: tem o maior R² ajustado."
        say: "Procure o maior R² ajustado: ele já leva em conta o número de termos."
      second:
        text: "B: tem o maior R² ajustado."
        say: "Procure o maior R² ajustado: ele já leva em conta o número de termos."
      third:
        text: "C: tem o maior R² ajustado."
        say: "Procure o maior R² ajustado: ele já leva em conta o número de termos."
      plain:
        text: "C: tem o maior R² comum."
        say: O R² comum nunca cai quando se acrescenta um termo, mesmo inútil. Por isso, seu aumento não justifica nada.
  gain:
    ask: Duas lavouras têm a mesma chuva e o mesmo sol, mas uma recebe {extra} kg/ha a mais de nitrogênio. Quanto C prevê de produção a mais, em unidades de 100 kg/ha?
    hints:
      - Um coeficiente é a variação de ŷ por unidade a mais, com as outras variáveis fixas.
      - Multiplique o coeficiente do nitrogênio por {extra}.
