title: Una previsione per il porto
labels:
  year: Anno
  boxes: Container [migliaia]
  line: Retta
  curve: Parabola
text: Un porto ha i dati di traffico di {n} anni e vuole una previsione per l'anno {x0}. Una retta ha R² = {line.r2}, una parabola R² = {curve.r2}.
parts:
  line.adj_r2:
    ask: Calcola R² corretto della retta.
  curve.adj_r2:
    ask: Calcola R² corretto della parabola, che ha i termini x e x².
  choice:
    ask: In base a questi valori, quale modello scegli?
    hints:
      - Usa la misura che fa pagare al modello ogni termine.
    options:
      line:
        text: La retta, perché ha R² corretto più alto.
        say: Tra modelli per la stessa y, confronta R² corretto. Sale solo se un termine rende più di quanto costa.
      curve:
        text: La parabola, perché ha R² corretto più alto.
        say: Tra modelli per la stessa y, confronta R² corretto. Sale solo se un termine rende più di quanto costa.
      r2:
        text: La parabola, perché ha R² ordinario più alto.
        say: Un termine in più non abbassa mai R², anche se segue solo il rumore. Perciò R² più alto non significa previsioni migliori.
  line.y0:
    ask: Che cosa prevede la retta per l'anno {x0}, in migliaia?
  curve.y0:
    ask: E la parabola, ŷ = b₀ + b₁·x + b₂·x²?
  report:
    ask: Come dovrebbe presentare il porto la previsione per l'anno {x0}?
    hints:
      - Confronta la distanza dall'ultimo anno con la lunghezza della serie.
    options:
      near:
        text: Come un breve passo oltre i dati, con un margine di errore.
        say: Uno o due anni oltre una serie di dieci sono un breve passo. Spingersi oltre per più di dieci anni è una congettura.
      far:
        text: Solo come uno scenario, perché è molto lontana dai dati.
        say: Uno o due anni oltre una serie di dieci sono un breve passo. Spingersi oltre per più di dieci anni è una congettura.
      confidence:
        text: Come una previsione il cui livello di confidenza è dato da R².
        say: R² è una quota della variabilità dei dati. Non è una probabilità, né un livello di confidenza.
      safe:
        text: Come un dato sicuro, perché i due modelli si adattano bene.
        say: R² descrive l'adattamento dove ci sono dati. Non dice nulla di ciò che accade oltre.
