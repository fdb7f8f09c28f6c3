title: I consumi, come li stampa il software
labels:
  weight: Peso [t]
  length: Lunghezza [m]
  fuel: Litri/100 km
text: |
  Una rivista modella i consumi delle auto. Da sola, la lunghezza ha coefficiente {alone.b1}. Aggiungendo la potenza al modello qui sotto, R² corretto = {powered.adj_r2}.
parts:
  adj_r2:
    ask: Calcola R² corretto per il modello della tabella.
  power:
    ask: Questi valori sono a favore dell'aggiunta della potenza?
    hints:
      - "Confronta grandezze omogenee: R² corretto con R² corretto."
    options:
      add:
        text: "Sì: fa salire R² corretto."
        say: "Cerca il valore più alto di R² corretto: tiene già conto del numero di termini."
      leave:
        text: "No: fa calare R² corretto."
        say: "Cerca il valore più alto di R² corretto: tiene già conto del numero di termini."
      plain:
        text: "Sì: fa salire R² ordinario."
        say: R² ordinario non cala mai se si aggiunge un termine, anche inutile. Il suo aumento quindi non prova nulla.
  length_sign:
    ask: Due auto pesano uguale. Che cosa prevede il modello per la più lunga?
    hints:
      - Quale dei due coefficienti della lunghezza vale a parità di peso?
    options:
      more:
        text: Più consumo, dato il segno del coefficiente in tabella.
        say: "Leggi il coefficiente della lunghezza nel modello che ha anche il peso: confronta auto di pari peso."
      less:
        text: Meno consumo, dato il segno del coefficiente in tabella.
        say: "Leggi il coefficiente della lunghezza nel modello che ha anche il peso: confronta auto di pari peso."
      keeps:
        text: Più consumo, perché un coefficiente non cambia mai segno.
        say: Un coefficiente può cambiare segno se si aggiunge una variabile. Da sola, la lunghezza fa anche le veci del peso.
