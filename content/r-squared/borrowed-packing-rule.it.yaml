title: Una regola presa da un altro magazzino
labels:
  items: Articoli
  minutes: Tempo [min]
  rule_sse: SSE della regola
  rule_r2: R² della regola
  start: Intercetta della regola
  target: R² ipotizzato
text: |
  Un magazzino stima i tempi di imballaggio con la regola di un altro: minuti = {start} + 2 · articoli. La prova su {n} dei propri ordini e adatta anche una sua retta dei minimi quadrati, che ha SSE = {sse}.
parts:
  r2:
    ask: Calcola R² per la retta del magazzino.
  rule_r2:
    ask: Calcola R² per la regola presa in prestito, sugli stessi ordini.
    mistakes:
      unexplained_for_r2:
        say: Sembra SSE / SST della regola. R² è 1 meno questo rapporto, anche se il risultato è negativo.
  verdict:
    ask: Come se la cava la regola in prestito su questi ordini?
    hints:
      - Usare sempre il tempo medio darebbe R² = 0.
    options:
      better:
        text: Meglio che usare sempre il tempo medio.
        say: R² è positivo se SSE è minore di SST, negativo se è maggiore. SST è la SSE di chi usa sempre la media.
      worse:
        text: Peggio che usare sempre il tempo medio.
        say: R² è positivo se SSE è minore di SST, negativo se è maggiore. SST è la SSE di chi usa sempre la media.
      same:
        text: Bene quanto la retta stimata dal magazzino.
        say: La sua SSE è maggiore. Su questi ordini nessuna retta ha SSE minore di quella dei minimi quadrati.
  extreme:
    ask: Che cosa significherebbe una regola con R² = {target} su questi ordini?
    hints:
      - Quale SSE rende 1 − SSE / SST uguale a {target}?
    options:
      exact:
        text: Dà il tempo esatto di ognuno di questi ordini.
        say: R² = 1 significa SSE = 0, e R² = 0 significa SSE = SST.
      as_mean:
        text: Vale quanto usare sempre il tempo medio.
        say: R² = 1 significa SSE = 0, e R² = 0 significa SSE = SST.
      chance:
        text: La prossima previsione ha livello di confidenza {target%}.
        say: "R² non è una probabilità né un livello di confidenza: è una quota della variabilità di y."
