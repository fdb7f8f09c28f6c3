title: Uma regra emprestada de outro depósito
labels:
  items: Itens
  minutes: Tempo [min]
  rule_sse: SQRes da regra
  rule_r2: R² da regra
  start: Intercepto da regra
  target: R² suposto
text: |
  Um depósito estima o tempo de embalagem com a regra de outro: minutos = {start} + 2 · itens. Ele a testa em {n} de seus pedidos e também ajusta sua própria reta de mínimos quadrados, com SQRes = {sse}.
parts:
  r2:
    ask: Calcule R² para a reta do próprio depósito.
  rule_r2:
    ask: Calcule R² para a regra emprestada, nos mesmos pedidos.
    mistakes:
      unexplained_for_r2:
        say: Parece SQRes / SQTot da regra. R² é 1 menos isso, mesmo que o resultado seja negativo.
  verdict:
    ask: Como a regra emprestada se sai nesses pedidos?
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
        say: Sua SQRes é maior. Nesses pedidos, nenhuma reta tem SQRes menor que a de mínimos quadrados.
  extreme:
    ask: O que significaria uma regra com R² = {target} nesses pedidos?
    hints:
      - Que SQRes torna 1 − SQRes / SQTot igual a {target}?
    options:
      exact:
        text: Ela dá o tempo exato de cada um desses pedidos.
        say: R² = 1 significa SQRes = 0, e R² = 0 significa SQRes = SQTot.
      as_mean:
        text: Ela se sai tão bem quanto usar sempre a média.
        say: R² = 1 significa SQRes = 0, e R² = 0 significa SQRes = SQTot.
      chance:
        text: A próxima previsão tem nível de confiança de {target%}.
        say: "R² não é probabilidade nem nível de confiança: é uma proporção da variação de y."
