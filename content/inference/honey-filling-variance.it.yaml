title: Quanto è regolare la dosatrice?
labels:
  seconds: Apertura [s]
  honey: Miele [g]
  limit: Limite per σ²
text: |
  Una macchina riempie {n} vasetti di miele, aprendo la valvola per tempi diversi. Per contratto la varianza attorno alla retta, σ², deve essere inferiore a {limit} g².
parts:
  verdict:
    ask: A questo livello, che cosa dice l'intervallo sul contratto?
    hints:
      - Guarda i due estremi dell'intervallo. Stanno dalla stessa parte della soglia?
    options:
      met:
        text: I dati mostrano che la macchina lo rispetta.
        say: Per dirlo serve un intervallo tutto sotto la soglia.
      broken:
        text: I dati mostrano che la macchina lo viola.
        say: Per dirlo serve un intervallo tutto sopra la soglia.
      open:
        text: I dati non bastano a decidere la questione.
        say: La questione resta aperta quando la soglia cade dentro l'intervallo.
      equal:
        text: I dati mostrano che σ² è uguale alla soglia.
        say: Un intervallo contiene molti valori e non ne indica nessuno come quello vero.
