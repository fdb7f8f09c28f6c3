title: Il peso medio degli agnelli
labels:
  age: Età [settimane]
  weight: Peso [kg]
  standard: Standard di razza [kg]
text: |
  Un allevamento pesa {n} agnelli del suo grande gregge. A {x0} settimane, lo standard della razza è un peso medio di {standard} kg.
parts:
  y0:
    ask: Stima il peso medio degli agnelli del gregge a {x0} settimane.
  ci_mean:
    ask: Calcola l'intervallo di confidenza di livello {level%} per quella media.
  verdict:
    ask: Che cosa dice l'intervallo sugli agnelli di questa età?
    hints:
      - L'intervallo riguarda una media o i singoli casi? Poi guarda se contiene lo standard.
    options:
      differs:
        text: Il peso medio differisce significativamente dallo standard.
        say: La differenza è significativa quando lo standard cade fuori dall'intervallo.
      compatible:
        text: Il loro peso medio è compatibile con lo standard.
        say: La differenza è significativa quando lo standard cade fuori dall'intervallo.
      most:
        text: Circa il 95% di essi ha un peso tra questi due estremi.
        say: Questo intervallo è per la media. I singoli casi sono più dispersi e richiedono l'intervallo di previsione.
      next:
        text: Un agnello con un peso oltre questi estremi è insolito.
        say: Questo intervallo è per la media. I singoli casi sono più dispersi e richiedono l'intervallo di previsione.
