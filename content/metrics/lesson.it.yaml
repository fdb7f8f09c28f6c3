title: Valutare le previsioni
skills:
  error_size: Distorsione, MAE e RMSE
  calibration: Calibrazione e ricalibrazione
labels:
  parcels: Pacchi
  planned: Previsione
steps:
  question:
    title: Quasi perfette?
    text: |
      Un deposito compra previsioni dei pacchi giornalieri. Il venditore vanta una correlazione al quadrato con i valori effettivi, cor², pari a {plan.cor2}. Ma previsioni esatte starebbero sulla retta y = ŷ. Quanto sono buone queste?
  errors:
    title: Guarda gli errori
    text: |
      Le previsioni di un bar hanno distorsione, cioè media di ŷ − y, pari a {cafe.bias}: sono un po' alte. Ma così gli errori opposti si compensano. L'errore assoluto medio, MAE, è la media degli errori e = y − ŷ presi senza segno.
    labels:
      lunches: Pranzi
      expected: Previsione
  squares:
    title: Quando contano gli errori grandi
    text: |
      L'RMSE eleva al quadrato gli errori, ne fa la media ed estrae la radice. Il quadrato dà più peso agli errori grandi. L'RMSE non è mai inferiore al MAE, che qui vale {cafe.mae}. Entrambi sono nelle unità di y.
  turn:
    title: Tocca a te
    text: Ecco altri {n} giorni dello stesso bar.
    labels:
      lunches: Pranzi
      expected: Previsione
  two_measures:
    title: Due numeri chiamati R²
    text: |
      Torniamo al deposito. cor² dice se i punti seguono una retta qualsiasi, quindi non cambia se trasli o riscali le previsioni. 1 − SSE/SST usa gli errori veri e propri, ed è negativo se prevedere sempre la media ȳ funziona meglio.
  boast:
    title: Il vanto del venditore
    text: Le previsioni del deposito hanno cor² = {plan.cor2}, e il loro MAE è di {plan.mae} pacchi.
    parts:
      reading:
        ask: Che cosa mostra questo cor²?
        hints:
          - cor² cambierebbe se aggiungessi 1000 a ogni previsione?
        options:
          together:
            text: Previsioni e valori effettivi salgono e scendono insieme.
          accurate:
            text: Le previsioni sono molto vicine ai valori effettivi.
            say: Aggiungi 1000 a ogni previsione e cor² resta uguale. Quanto sono vicine lo dice il MAE.
          share:
            text: Quasi tutte le previsioni si sono rivelate proprio esatte.
            say: cor² non conta le previsioni azzeccate. Può valere 1 anche se sono tutte sbagliate.
  recalibrate:
    title: Correggere le previsioni
    text: |
      Per ricalibrare, stima la regressione dei valori effettivi sulle previsioni (qui b₀ = {b0}, b₁ = {b1}) e usa b₀ + b₁ · previsione. Il MAE scende da {plan.mae} a {mae}, e 1 − SSE/SST sale fino a cor². Verifica il guadagno anche su giorni nuovi.
  pairs:
    title: Prevedere un sì o un no
    text: |
      Un filtro dà un punteggio alle email: lo spam (1, positivo) deve superare il resto (0, negativo). Abbina ogni positivo a ogni negativo. L'AUC è la quota delle P coppie vinte dal positivo (W); un pareggio (T) vale metà.
    labels:
      spam: Spam
      rating: Punteggio
    solution: L'email 1 vince tutte e tre le coppie. La 2 ne vince due e ne pareggia una.
  pairs_turn:
    title: Conta le coppie
    text: Il filtro valuta altre {n} email.
    labels:
      spam: Spam
      rating: Punteggio
  roc:
    title: La curva ROC
    text: |
      Segnala i punteggi che raggiungono una soglia. Ogni soglia dà un punto: la quota di spam segnalato (tasso di veri positivi) rispetto a quella di posta buona segnalata (tasso di falsi positivi). L'area sotto la curva è l'AUC, qui {filter.auc}. Tirare a caso dà la diagonale, con area 0,5.
    labels:
      spam: Spam
      rating: Punteggio
  calibration:
    title: I punteggi sono probabilità?
    text: |
      Il grafico di calibrazione raggruppa i punteggi simili e mostra la quota di spam di ogni gruppo. Le vere probabilità stanno vicino alla diagonale. Questi punti stanno sotto, quindi i punteggi sono troppo alti: la loro media è {filter.mean_score%}, ma la quota di spam è solo {filter.event_rate%}.
  order:
    title: Ciò che l'AUC non vede
    text: "L'AUC del filtro è {filter.auc}. Per abbassare i punteggi li elevi tutti al quadrato: 0,9 diventa 0,81 e 0,5 diventa 0,25."
    parts:
      change:
        ask: Che cosa succede all'AUC?
        hints:
          - C'è una coppia di email che cambia ordine?
        options:
          same:
            text: Resta uguale, perché l'ordine non cambia.
            say: Nessuna trasformazione strettamente crescente cambia l'AUC. Perciò nemmeno 0,99 prova che i punteggi siano vere probabilità.
          rises:
            text: Sale, perché i punteggi si avvicinano al vero.
            say: L'AUC vede solo l'ordine. Nemmeno 0,99 prova che i punteggi siano vere probabilità.
          falls:
            text: Scende, perché lo spam ha punteggi più bassi.
            say: Anche la posta buona ha punteggi più bassi, e ogni coppia mantiene il suo ordine.
  lab:
    title: Ecco il folletto
    text: |
      Un folletto trasla e riscala buone previsioni e buoni punteggi. Guarda quali misure se ne accorgono, poi ripara il danno ricalibrando.
  practice:
    title: Esercitati
    text: Le previsioni del livello di un fiume hanno una correlazione altissima con il livello reale. Scopri se ci si può fidare.
  summary:
    title: In breve
    text: |
      • La distorsione dà la direzione degli errori, MAE e RMSE la loro grandezza.
      • L'RMSE dà agli errori grandi più peso del MAE.
      • cor² ignora traslazioni e cambi di scala. 1 − SSE/SST e MAE li rivelano.
      • L'AUC è la quota di coppie nell'ordine giusto; i pareggi valgono metà.
      • L'AUC ignora le trasformazioni strettamente crescenti. La calibrazione no.
      • La ricalibrazione corregge il livello e la scala, ma non l'ordine.

      Un cor² o un'AUC di 0,99 è un indizio, non una prova.
