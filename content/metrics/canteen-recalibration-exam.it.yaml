title: Correggere le previsioni di una mensa
labels:
  planned: Previsione
  meals: Pasti serviti
  plan: Previsioni originali
  mended: Nuova SSE
text: |
  Una mensa confronta le previsioni di {n} giorni con i pasti serviti. Le previsioni hanno SSE = {plan.sse}, SST = {plan.sst} e cor² = {plan.cor2}. La regressione dei pasti serviti sulla previsione dà b₀ = {b0} e b₁ = {b1}.
parts:
  plan.rmse:
    ask: Calcola l'RMSE delle previsioni.
  plan.r2:
    ask: Calcola 1 − SSE/SST per le previsioni.
  y0:
    ask: La previsione per domani è di {x0} pasti. Ricalibrala con la retta di regressione.
    mistakes:
      line_inverted:
        say: "Forse hai risolto l'equazione rispetto a x. La previsione è x: sostituiscila in b₀ + b₁·x."
  mended:
    ask: Le previsioni di tutti questi {n} giorni sono ricalibrate con la retta. Quanto vale ora la loro SSE?
    hints:
      - Le previsioni ricalibrate sono i valori stimati di una retta dei minimi quadrati.
      - Per una retta del genere 1 − SSE/SST è uguale a cor². Ricava SSE.
    mistakes:
      explained_for_left:
        say: Sembra la parte spiegata di SST. SSE è la parte che resta.
  scale:
    ask: Che cosa dice il coefficiente angolare b₁ sulle previsioni originali?
    hints:
      - Quando la previsione sale di 10 pasti, di quanto salgono in media i pasti serviti?
    options:
      overstate:
        text: Sopravvalutano le differenze tra i giorni.
        say: Con b₁ minore di 1 il valore effettivo varia in media meno della previsione; con b₁ maggiore di 1, di più.
      understate:
        text: Sottovalutano le differenze tra i giorni.
        say: Con b₁ minore di 1 il valore effettivo varia in media meno della previsione; con b₁ maggiore di 1, di più.
      accurate:
        text: "Nulla di rilievo: cor² mostra che sono accurate."
        say: cor² ignora traslazioni e cambi di scala. Previsioni ben calibrate hanno b₀ vicino a 0 e b₁ vicino a 1.
