title: Di quanto sbaglia il panificio?
labels:
  ordered: Pagnotte ordinate
  planned: Previsione
text: Ogni sera un panificio prevede quante pagnotte saranno ordinate il giorno dopo. Ecco i dati di {n} giorni.
parts:
  reading:
    ask: Quale affermazione descrive queste previsioni?
    hints:
      - Il MAE è una media di valori assoluti. Per la direzione, confronta ordini e previsioni.
    options:
      high:
        text: Il MAE è il loro errore medio, e sono per lo più troppo alte.
        say: Il MAE non ha direzione. Conta i giorni in cui la previsione supera gli ordini.
      low:
        text: Il MAE è il loro errore medio, e sono per lo più troppo basse.
        say: Il MAE non ha direzione. Conta i giorni in cui la previsione supera gli ordini.
      high_limit:
        text: Il MAE è il loro errore massimo, e sono per lo più troppo alte.
        say: Il MAE è l'errore medio, non il massimo. Almeno un giorno l'errore è più grande.
      low_limit:
        text: Il MAE è il loro errore massimo, e sono per lo più troppo basse.
        say: Il MAE è l'errore medio, non il massimo. Almeno un giorno l'errore è più grande.
