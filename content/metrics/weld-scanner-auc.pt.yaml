title: Um scanner de soldas trincadas
labels:
  cracked: Trinca (1 = sim)
  reading: Escore
  cut: Limiar
  times: Fator
  plus: Constante somada
text: |
  Um scanner dá a cada solda um escore, que deveria ser maior se ela estiver trincada. Depois, {n} soldas são cortadas para ver quais realmente estão.
parts:
  scan.tpr:
    ask: Soldas com escore de {cut} ou mais são sinalizadas. Encontre a taxa de verdadeiros positivos, a altura deste ponto na curva ROC.
  scan.fpr:
    ask: Encontre a taxa de falsos positivos no mesmo limiar, {cut}.
  rescaled:
    ask: Uma atualização multiplica cada escore por {times} e depois soma {plus}. Qual é a AUC dos novos escores?
    hints:
      - Calcule os novos escores de uma solda trincada e de uma íntegra. A ordem se mantém?
    options:
      same:
        text: A mesma que a AUC anterior.
        say: Um fator positivo mantém a ordem de cada par e, com ela, a AUC. Um negativo troca vitórias por derrotas.
      reversed:
        text: Um menos a AUC anterior.
        say: Um fator positivo mantém a ordem de cada par e, com ela, a AUC. Um negativo troca vitórias por derrotas.
      scaled:
        text: A AUC anterior vezes {times}, mais {plus}.
        say: A AUC é uma proporção de pares, entre 0 e 1. Ela depende só da ordem dos escores.
      undefined:
        text: "Não existe: os escores passam de 1."
        say: A AUC não exige probabilidades, só uma ordem. Por isso, nem uma AUC de 0,99 prova que os escores sejam probabilidades.
