title: Bicicletas e temperatura
labels:
  warmth: Temperatura [°C]
  hired: Aluguéis
text: |
  Uma locadora de bicicletas ajusta uma reta aos aluguéis de {n} dias em função da temperatura. Sua regra para R²: fraco abaixo de 0,3, bom acima de 0,7.
parts:
  verdict:
    ask: O que esse R² indica?
    hints:
      - Compare seu R² com os dois limites do enunciado.
    options:
      poor:
        text: "Ajuste fraco: a temperatura explica pouco da variação."
        say: Aqui, abaixo de cerca de 0,3 é fraco e acima de cerca de 0,7 é bom. Outras áreas usam outros limites.
      moderate:
        text: "Ajuste moderado: a temperatura explica parte da variação."
        say: Aqui, abaixo de cerca de 0,3 é fraco e acima de cerca de 0,7 é bom. Outras áreas usam outros limites.
      good:
        text: "Ajuste bom: a temperatura explica a maior parte da variação."
        say: Aqui, abaixo de cerca de 0,3 é fraco e acima de cerca de 0,7 é bom. Outras áreas usam outros limites.
      chance:
        text: A probabilidade de a reta acertar a previsão de um dia.
        say: "R² não é probabilidade nem nível de confiança: é uma proporção da variação de y."
