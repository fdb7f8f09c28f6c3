title: Lo stesso margine per ogni lavoro?
labels:
  copies: Copie
  minutes: Tempo [min]
  margin: Margine [min]
text: Una tipografia prevede i tempi di stampa con una retta (R² = {r2}) e indica per ogni lavoro lo stesso margine di ±{margin} minuti.
parts:
  e_i:
    ask: Un lavoro ha richiesto {took} minuti, mentre la retta ne prevede {predicted}. Calcola il suo residuo.
  seen:
    ask: Come cambia la dispersione dei residui con la grandezza del lavoro?
    hints:
      - Confronta l'altezza della nuvola a sinistra e a destra.
    options:
      even:
        text: Resta più o meno la stessa.
        say: La dispersione è l'altezza della nuvola, sopra e sotto lo zero insieme.
      grows:
        text: Aumenta con la grandezza.
        say: La dispersione è l'altezza della nuvola, sopra e sotto lo zero insieme.
      shrinks:
        text: Diminuisce con la grandezza.
        say: La dispersione è l'altezza della nuvola, sopra e sotto lo zero insieme.
  trust:
    ask: Lo stesso margine va bene per ogni lavoro?
    hints:
      - Confronta l'altezza della nuvola a sinistra e a destra.
    options:
      fine:
        text: "Sì: gli errori sono ovunque di grandezza simile."
        say: Un margine unico richiede una dispersione costante. In un imbuto è troppo stretto dal lato largo.
      large:
        text: "No: è troppo stretto per i lavori più grandi."
        say: Un margine unico richiede una dispersione costante. In un imbuto è troppo stretto dal lato largo.
      small:
        text: "No: è troppo stretto per i lavori più piccoli."
        say: Un margine unico richiede una dispersione costante. In un imbuto è troppo stretto dal lato largo.
      r2:
        text: |
          Sì: un R² così alto prova che il modello è giusto.
        say: R² misura quanto sono piccoli i residui, non se hanno una struttura. Un modello sbagliato può avere R² alto.
