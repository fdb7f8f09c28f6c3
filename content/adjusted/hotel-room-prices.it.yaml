title: Da che cosa dipende il prezzo di una camera?
labels:
  stars: Stelle
  distance: Distanza [km]
  age: Età [anni]
  price: Prezzo
text: |
  Un sito di viaggi modella i prezzi delle camere. Con le sole stelle, R² corretto vale {small.adj_r2}. Ora aggiunge la distanza dal centro e l'età dell'albergo.
parts:
  adj_r2:
    ask: Calcola R² corretto per il modello più grande.
  verdict:
    ask: In base a questi valori, quale modello scegli, e perché?
    hints:
      - "Confronta grandezze omogenee: R² corretto con R² corretto."
    options:
      large:
        text: "Il più grande: ha R² corretto più alto."
        say: "Cerca il valore più alto di R² corretto: tiene già conto del numero di termini."
      small:
        text: "Il più piccolo: ha R² corretto più alto."
        say: "Cerca il valore più alto di R² corretto: tiene già conto del numero di termini."
      plain:
        text: "Il più grande: ha R² ordinario più alto."
        say: R² ordinario non cala mai se si aggiunge un termine, anche inutile. Il suo aumento quindi non prova nulla.
      fewer:
        text: "Il più piccolo: meno termini è sempre meglio."
        say: Un modello più piccolo non è sempre migliore. R² corretto confronta ciò che un termine spiega con ciò che costa.
