title: Tre modelli per un raccolto di mais
labels:
  nitrogen: Azoto [kg/ha]
  rain: Pioggia [mm]
  sun: Sole [h]
  crop: Resa
  one: A
  two: B
  model: C
  extra: Azoto in più
  gain: Differenza di resa
text: |
  Su {n} campi, il modello A spiega la resa (q/ha) con l'azoto e ha R² corretto = {one.adj_r2}. B aggiunge la pioggia e ha SSE = {two.sse}. C aggiunge anche il sole e ha SSE = {sse}; il suo coefficiente dell'azoto è {b1}.
parts:
  two.adj_r2:
    ask: Calcola R² corretto per il modello B.
  r2:
    ask: Calcola R² ordinario per il modello C.
  adj_r2:
    ask: Calcola R² corretto per il modello C.
  verdict:
    ask: In base a questi valori, quale modello scegli, e perché?
    hints:
      - "Confronta grandezze omogenee: R² corretto con R² corretto."
    options:
      first:
        text: "A: ha R² corretto più alto."
        say: "Cerca il valore più alto di R² corretto: tiene già conto del numero di termini."
      second:
        text: "B: ha R² corretto più alto."
        say: "Cerca il valore più alto di R² corretto: tiene già conto del numero di termini."
      third:
        text: "C: ha R² corretto più alto."
        say: "Cerca il valore più alto di R² corretto: tiene già conto del numero di termini."
      plain:
        text: "C: ha R² ordinario più alto."
        say: R² ordinario non cala mai se si aggiunge un termine, anche inutile. Il suo aumento quindi non prova nulla.
  gain:
    ask: Due campi hanno la stessa pioggia e lo stesso sole, ma uno riceve {extra} kg/ha di azoto in più. Quanta resa in più, in q/ha, prevede C?
    hints:
      - Un coefficiente è la variazione di ŷ per un'unità in più, a parità delle altre variabili.
      - Moltiplica il coefficiente dell'azoto per {extra}.
