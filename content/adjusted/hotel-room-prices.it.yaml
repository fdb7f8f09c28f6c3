title: Da che cosa dipende il prezzo di una camera?
labels:
  stars: Stelle
  distance: Distanza (km)
  age: Età (anni)
  price: Prezzo
text: |
  Un sito di viaggi modella i prezzi delle camere. Con le sole stelle, R² corretto vale {small.adj_r2}. Ora aggiunge la distanza dal centro e l'età dell'albergo.
parts:
  adj_r2:
    ask: Calcola R² corretto per il modello più grande.
  verdict:
    ask: Quale modello tieni, e perché?
    hints:
      - "Confronta grandezze omogenee: R² corretto con R² corretto."
    options:
      large:
        text: "Il più grande: ha R² corretto più alto."
        say: "Tieni il modello con R² corretto più alto: quel valore ha già pagato per i termini in più."
      small:
        text: "Il più piccolo: ha R² corretto più alto."
        say: "Tieni il modello con R² corretto più alto: quel valore ha già pagato per i termini in più."
      plain:
        text: "Il più grande: ha R² semplice più alto."
        say: Il semplice R² non cala mai se si aggiunge un termine, anche inutile. Il suo aumento quindi non giustifica nulla.
      fewer:
        text: "Il più piccolo: meno termini è sempre meglio."
        say: Un modello più piccolo non è sempre migliore. Un termine resta se spiega abbastanza da alzare R² corretto.
