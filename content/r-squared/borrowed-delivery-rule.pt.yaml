title: Uma regra emprestada de outro depósito
labels:
  distance: Distância (km)
  minutes: Tempo (min)
  rule_sse: SQRes da regra
  rule_r2: R² da regra
text: |
  Um depósito de entregas usa a regra de outro: minutos = {start} + 2 · km. Ele a testa em {n} de suas viagens e também ajusta sua própria reta de mínimos quadrados, com SQRes = {sse}.
parts:
  r2:
    ask: Calcule R² para a reta do próprio depósito.
  rule_r2:
    ask: Calcule R² para a regra emprestada, nas mesmas viagens.
    mistakes:
      unexplained_for_r2:
        say: Parece SQRes / SQTot da regra. R² é 1 menos isso, mesmo que o resultado seja negativo.
  verdict:
    ask: Como a regra emprestada se sai nessas viagens?
    hints:
      - Usar sempre o tempo médio daria R² = 0.
    options:
      better:
        text: Melhor do que usar sempre o tempo médio.
        say: R² é positivo se SQRes é menor que SQTot, e negativo se é maior. SQTot é o erro de quem sempre usa a média.
      worse:
        text: Pior do que usar sempre o tempo médio.
        say: R² é positivo se SQRes é menor que SQTot, e negativo se é maior. SQTot é o erro de quem sempre usa a média.
      same:
        text: Tão bem quanto a reta do próprio depósito.
        say: Sua SQRes é maior. Nessas viagens, nenhuma reta tem SQRes menor que a de mínimos quadrados.
  extreme:
    ask: O que significaria uma regra com R² = {target} nessas viagens?
    hints:
      - Que SQRes torna 1 − SQRes / SQTot igual a {target}?
    options:
      exact:
        text: Ela dá o tempo exato de cada uma dessas viagens.
        say: R² = 1 significa SQRes = 0, e R² = 0 significa SQRes = SQTot.
      as_mean:
        text: Ela erra tanto quanto o tempo médio erra.
        say: R² = 1 significa SQRes = 0, e R² = 0 significa SQRes = SQTot.
      chance:
        text: A próxima previsão acerta com probabilidade {target}.
        say: "R² não é probabilidade nem nível de confiança: é uma proporção da variação de y."
