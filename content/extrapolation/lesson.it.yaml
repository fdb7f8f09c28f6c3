title: Oltre l'ultimo punto
skills:
  extrapolate: Giudicare una previsione oltre i dati
  choose_curve: Scegliere tra più curve
  overfit: Riconoscere l'overfitting
labels:
  quarter: Trimestre
  revenue: Ricavi
steps:
  question:
    title: Che cosa viene dopo?
    text: Una giovane impresa ha i ricavi di {n} trimestri, in migliaia, e la banca vuole una previsione per il trimestre {x0}. Fai la tua stima guardando il grafico. Che cosa hai dovuto supporre?
  inside:
    title: Dentro e fuori dai dati
    text: |
      Una previsione entro l'intervallo delle x osservate è un'interpolazione, con dati da entrambi i lati. Fuori è un'estrapolazione: suppone che l'andamento continui, e questi dati non possono dirci se è così.
  line:
    title: La previsione della retta
    text: Il calcolo è lo stesso dentro e fuori dai dati. Sostituisci la nuova x nell'equazione stimata.
    worked:
      y0:
        ask: Quali ricavi prevede la retta per il trimestre {x0}?
  curves:
    title: Altre curve, altri futuri
    labels:
      line: Retta
      growth: Esponenziale
      slowing: Logaritmica
    text: Ogni trimestre la retta aggiunge la stessa quantità, l'esponenziale la stessa percentuale, la logaritmica sempre meno. Per il trimestre {x0} prevedono {line.y0}, {growth.exp_y0} e {slowing.y0}. Più ci si allontana, più divergono.
  exponential:
    title: Stimare una curva esponenziale
    text: Una crescita a percentuale fissa è una retta in ln(y). Perciò stima ln(y) su x, prevedi ln(y) e inverti il logaritmo con exp.
    worked:
      exp_y0:
        ask: Quali ricavi prevede questo modello per il trimestre {x0}?
  scales:
    title: Due valori di R²
    text: La retta per y ha R² = {line.r2}. La retta per ln(y) ha R² = {growth.r2}.
    parts:
      compare:
        ask: Che cosa si deduce da questi due numeri?
        hints:
          - Chiediti di che cosa è una quota ciascun R².
        options:
          nothing:
            text: |
              Nessuna classifica: servono gli errori nelle unità di y.
            say: Un R² riguarda y, l'altro ln(y). Misurano variabilità diverse e non si possono confrontare.
          better:
            text: Vince la curva esponenziale, perché ha R² più alto.
            say: Un R² riguarda y, l'altro ln(y). Misurano variabilità diverse e non si possono confrontare.
          sure:
            text: Entrambe le previsioni si avvereranno quasi certamente.
            say: R² è una quota della variabilità dei dati. Non è una probabilità, né un livello di confidenza.
  perfect:
    title: Un adattamento perfetto
    labels:
      exact: Grado 5
      bend: Parabola
    text: Una retta può passare esattamente per 2 punti, una parabola per 3, un polinomio di grado n − 1 per tutti gli n. Qui il grado 5 dà R² = 1, come farebbe con ricavi qualsiasi. Prevede {exact.y0}, mentre la parabola dice {bend.y0}.
  fragile:
    title: Cambia un solo numero
    labels:
      exact: Grado 5
      bend: Parabola
    text: Abbassa di appena 5 i ricavi del quarto trimestre. La parabola quasi non se ne accorge e prevede {bend.y0}. Il grado 5 ha ancora R² = 1, ma ora prevede {exact.y0}! Si è adattato al rumore. È l'overfitting, facile quando i punti sono pochi.
  hold_out:
    title: Mettila alla prova su dati mai visti
    labels:
      line: Retta
      bend: Parabola
    text: Per una prova onesta, tieni da parte gli ultimi due trimestri come dati di test, stima sui primi quattro e prevedi quei due. I punti di test non hanno influito su nessuna curva. Quale ci va più vicino?
  test_error:
    title: L'errore sui dati di test
    text: Eleva al quadrato gli errori della retta nei trimestri 5 e 6, fanne la media ed estrai la radice. È la radice dell'errore quadratico medio, RMSE, sui dati di test. Per la parabola è solo {bend.test_rmse}.
    worked:
      test_rmse:
        ask: Qual è l'RMSE della retta sui dati di test?
  far:
    title: Fin dove possiamo spingerci?
    text: La parabola si adatta bene ai sei trimestri e ha superato la prova sui dati di test.
    parts:
      trust:
        ask: La banca può fidarsi della sua previsione a dieci anni?
        hints:
          - Pensa a che cosa può capitare a una giovane impresa in dieci anni.
        options:
          no:
            text: "No: la crescita può cambiare molto prima."
          fit:
            text: "Sì: un buon adattamento la rende sicura."
            say: R² descrive l'adattamento dove ci sono dati. Non dice nulla di ciò che accade oltre.
          interval:
            text: Sì, se si indica il margine di errore.
            say: Il margine suppone che la curva valga anche così lontano. Non copre il rischio che la curva sia sbagliata.
  play:
    title: Fai scattare tu la trappola
    text: Alza il grado un passo alla volta. R² non scende mai, ma guarda che cosa fa la curva tra i punti e oltre.
  practise:
    title: Tocca a te
    text: Lascia che siano i dati di test a scegliere tra una retta e una parabola.
  summary:
    title: In breve
    text: |
      Curve che concordano sui dati possono poi divergere molto. Per scegliere:

      • Chiediti che cosa è plausibile: crescita costante, percentuale, un tetto?
      • Disegna le curve e i loro residui.
      • Confronta gli errori di test, o R² corretto se la y è la stessa.

      R² ordinario premia i termini in più, sale facilmente con pochi punti e non si può confrontare tra y e ln(y). Non è mai la fiducia da dare a una previsione.

      Accompagna ogni previsione con un margine di errore (vedi l'unità sulla previsione), e di' quanto è lontana dai dati.
