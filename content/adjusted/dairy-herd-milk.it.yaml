title: Quanto latte dà una mucca?
labels:
  feed: Mangime [kg]
  age: Età [anni]
  weight: Peso [kg]
  milk: Latte [L]
  small: Solo mangime
text: |
  Per {n} mucche di un allevamento, la correlazione tra latte giornaliero e mangime è r = {small.r}. Un modello più grande aggiunge età e peso, e ha queste devianze.
parts:
  small.r2:
    ask: Calcola R² per la retta sul solo mangime.
  small.adj_r2:
    ask: Calcola R² corretto per quella retta.
  adj_r2:
    ask: Calcola R² corretto per il modello più grande.
  verdict:
    ask: Età e peso si sono guadagnati il posto?
    hints:
      - "Confronta grandezze omogenee: R² corretto con R² corretto."
    options:
      large:
        text: "Sì: con loro R² corretto è più alto."
        say: "Cerca il valore più alto di R² corretto: tiene già conto del numero di termini."
      small:
        text: "No: con loro R² corretto è più basso."
        say: "Cerca il valore più alto di R² corretto: tiene già conto del numero di termini."
      plain:
        text: "Sì: con loro la SSE è più piccola."
        say: SSE non cresce mai se si aggiungono termini, anche inutili. Chiediti se è calata abbastanza.
      fewer:
        text: "No: meno termini è sempre meglio."
        say: Un modello più piccolo non è sempre migliore. R² corretto confronta ciò che un termine spiega con ciò che costa.
