title: L'offerta sarà accettata?
labels:
  offers: Primo modello
  rival: Secondo modello
  accepted: Accettata
  stated: Punteggio
text: |
  Il modello di un'azienda ha dato un punteggio a {n} offerte di vendita. Ogni punteggio dovrebbe essere la probabilità che l'offerta sia accettata.
parts:
  ranking:
    ask: Che cosa mostra la curva ROC?
    hints:
      - Tirare a caso dà la diagonale. Un ordine perfetto raggiunge l'angolo in alto a sinistra.
    options:
      good:
        text: I punteggi ordinano le offerte molto meglio che a caso.
        say: Più la curva si allontana dalla diagonale verso l'angolo in alto a sinistra, migliore è l'ordinamento.
      poor:
        text: I punteggi ordinano le offerte appena meglio che a caso.
        say: Più la curva si allontana dalla diagonale verso l'angolo in alto a sinistra, migliore è l'ordinamento.
      honest:
        text: I punteggi sono vicini alle vere probabilità delle offerte.
        say: La curva ROC dipende solo dall'ordine dei punteggi. Nemmeno un'AUC di 0,99 li rende vere probabilità.
  honesty:
    ask: Che cosa mostra il grafico di calibrazione?
    hints:
      - Prendi un punto. La sua quota osservata è sopra o sotto il suo punteggio medio?
    options:
      high:
        text: Nel complesso i punteggi promettono troppo.
        say: Sotto la diagonale sono state accettate meno offerte di quante ne promettevano i punteggi; sopra, di più.
      low:
        text: Nel complesso i punteggi promettono troppo poco.
        say: Sotto la diagonale sono state accettate meno offerte di quante ne promettevano i punteggi; sopra, di più.
      fair:
        text: Nel complesso i punteggi promettono il giusto.
        say: In tal caso i punti starebbero lungo la diagonale. Qui stanno nettamente da un lato.
  mending:
    ask: L'azienda ricalibra i punteggi con una funzione strettamente crescente. Che cosa può aspettarsi?
    hints:
      - Una funzione crescente mantiene l'ordine di ogni coppia.
    options:
      stays_high:
        text: Probabilità più realistiche, e un'AUC che resta alta.
        say: L'ordine non cambia, quindi la curva ROC resta proprio com'è nel grafico.
      stays_low:
        text: Probabilità più realistiche, e un'AUC che resta vicina a 0,5.
        say: L'ordine non cambia, quindi la curva ROC resta proprio com'è nel grafico.
      rises:
        text: Probabilità più realistiche, e quindi un'AUC ben più alta.
        say: La ricalibrazione corregge ciò che i punteggi dichiarano. L'AUC dipende dal loro ordine, che non cambia.
  rival.calibration_gap:
    ask: |
      Le offerte accettate sono {rival.positives} su {n}. Con un secondo modello il punteggio medio è {rival.mean_score}. Calcola questo punteggio medio meno la quota osservata.
