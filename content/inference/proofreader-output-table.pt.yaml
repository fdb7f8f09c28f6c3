title: Um revisor e a saída do software
labels:
  pages: Páginas
  notes: Notas
  minutes: Tempo [min]
text: |
  Um revisor modela o tempo gasto em {n} artigos. Levado em conta o número de páginas, o número de notas de rodapé (β₂) importa?
parts:
  meaning:
    ask: O que diz este valor-p?
    hints:
      - O valor-p é calculado supondo que H₀ seja verdadeira.
    options:
      rare:
        text: Se β₂ = 0, menos de 5% das amostras dão um |t| igual ou maior.
        say: Compare p com 0,05.
      common:
        text: Se β₂ = 0, mais de 5% das amostras dão um |t| igual ou maior.
        say: Compare p com 0,05.
      null_unlikely:
        text: Dado este t, a probabilidade de que β₂ = 0 é menor que 5%.
        say: p não é a probabilidade de H₀. Ele supõe H₀ e mede o quanto os dados seriam incomuns nesse caso.
      null_likely:
        text: Dado este t, a probabilidade de que β₂ = 0 é maior que 5%.
        say: p não é a probabilidade de H₀. Ele supõe H₀ e mede o quanto os dados seriam incomuns nesse caso.
  ci_b1:
    ask: Calcule o intervalo de confiança de {level%} para β₁, os minutos por página.
