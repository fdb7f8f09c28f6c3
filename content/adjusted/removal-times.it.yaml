title: Quanto dura un trasloco?
labels:
  volume: Volume (m³)
  floor: Piano
  distance: Distanza (km)
  hours: Ore
  small: Solo volume
text: |
  Negli ultimi {n} lavori di una ditta di traslochi, la correlazione tra ore e volume è r = {small.r}. Un modello più grande aggiunge piano e distanza, e ha queste devianze.
parts:
  small.r2:
    ask: Calcola R² per la retta sul solo volume.
  small.adj_r2:
    ask: Calcola R² corretto per quella retta.
  adj_r2:
    ask: Calcola R² corretto per il modello più grande.
  verdict:
    ask: Piano e distanza si sono guadagnati il posto?
    hints:
      - "Confronta grandezze omogenee: R² corretto con R² corretto."
    options:
      large:
        text: "Sì: con loro R² corretto è più alto."
        say: "Tieni il modello con R² corretto più alto: quel valore ha già pagato per i termini in più."
      small:
        text: "No: con loro R² corretto è più basso."
        say: "Tieni il modello con R² corretto più alto: quel valore ha già pagato per i termini in più."
      plain:
        text: "Sì: con loro la SSE è più piccola."
        say: SSE non cresce mai se si aggiungono termini, anche inutili. Chiediti se è calata abbastanza.
      versus_r:
        text: "No: r della retta è già abbastanza alto."
        say: r descrive solo la retta e non è una quota spiegata. Confronta i due R² corretti.
