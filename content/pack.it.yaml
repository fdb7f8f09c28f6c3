title: La regressione, dalla retta alla previsione
units:
  line:
    title: La retta di regressione
    summary: Adatta una retta ai dati e leggine coefficiente angolare, intercetta e residui.
  r-squared:
    title: R², la quota spiegata
    summary: Quanta parte della variabilità spiega la retta, e che cosa questo non ti dice?
  adjusted:
    title: R² corretto
    summary: Ogni nuova variabile fa salire R². Scopri se merita di restare nel modello.
  residuals:
    title: Leggere i residui
    summary: Distingui il rumore da una curva, un imbuto o dei gruppi, e impara i rimedi.
  outliers:
    title: Punti anomali e influenti
    summary: Trova i punti insoliti e scopri quali spostano davvero la retta.
  extrapolation:
    title: Estrapolazione
    summary: Curve che concordano sui dati possono divergere più in là. Di quale fidarsi?
  sampling:
    title: Campione e popolazione
    summary: Un altro campione darebbe un'altra retta. Misura quanto potrebbe cambiare.
  inference:
    title: Intervalli e test
    summary: Che cosa dicono i dati sul vero coefficiente angolare? Intervalli, t e p-value.
  prediction:
    title: Previsione
    summary: "Un intervallo per la media, uno più ampio per un nuovo caso: scegli quello giusto."
  metrics:
    title: Valutare le previsioni
    summary: "MAE, RMSE, AUC e calibrazione: che cosa coglie ogni misura e che cosa le sfugge."
