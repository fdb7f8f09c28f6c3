title: Quale curva per la lievitazione?
labels:
  warmth: Temperatura [°C]
  rise: Crescita [mm]
  model: Grado 4
  parabola: Grado 2
  limit: Grado
text: |
  Un panificio fa lievitare l'impasto a {n} temperature. Una parabola ha R² corretto = {parabola.adj_r2}. Un polinomio di grado 4 ha R² ordinario = {r2}.
parts:
  df:
    ask: Quanti gradi di libertà restano con il polinomio di grado 4?
    mistakes:
      one_variable_one_term:
        say: Forse hai contato la temperatura come un solo termine. Ogni sua potenza è un termine a sé.
  adj_r2:
    ask: Calcola R² corretto per il grado 4.
  verdict:
    ask: In base a questi valori, quale modello scegli, e perché?
    hints:
      - "Confronta grandezze omogenee: R² corretto con R² corretto."
    options:
      quartic:
        text: "Il grado 4: ha R² corretto più alto."
        say: "Cerca il valore più alto di R² corretto: tiene già conto del numero di termini."
      parabola:
        text: "Il grado 2: ha R² corretto più alto."
        say: "Cerca il valore più alto di R² corretto: tiene già conto del numero di termini."
      plain:
        text: "Il grado 4: passa più vicino ai punti."
        say: R² ordinario non cala mai se si aggiunge un termine, anche inutile. Il suo aumento quindi non prova nulla.
      fewer:
        text: "Il grado 2: meno termini è sempre meglio."
        say: Un modello più piccolo non è sempre migliore. R² corretto confronta ciò che un termine spiega con ciò che costa.
  limit:
    ask: Qual è qui il grado più basso per cui R² corretto non è definito?
    hints:
      - La formula non funziona quando non restano gradi di libertà.
      - Un polinomio di grado k ha k termini. Risolvi n − k − 1 = 0 rispetto a k.
