title: Livello di un fiume e correlazione alta
labels:
  height: Livello [cm]
  predicted: Previsione [cm]
text: Un modello costruito per un altro fiume ha previsto il livello di questo per {n} giorni.
parts:
  diagnosis:
    ask: Che cosa mostrano il grafico e le due misure?
    hints:
      - Sotto la retta y = ŷ la previsione era troppo alta. Guarda entrambe le estremità del grafico.
    options:
      high:
        text: Le previsioni sono troppo alte a tutti i livelli.
        say: I punti sotto la retta y = ŷ sono previsioni troppo alte; quelli sopra, troppo basse.
      low:
        text: Le previsioni sono troppo basse a tutti i livelli.
        say: I punti sotto la retta y = ŷ sono previsioni troppo alte; quelli sopra, troppo basse.
      wide:
        text: Le previsioni oscillano più di quanto fa il fiume.
        say: "Previsioni che oscillano troppo sono troppo basse a sinistra e troppo alte a destra: i punti attraversano la retta."
      accurate:
        text: "Le previsioni sono accurate: cor² è vicino a 1."
        say: cor² ignora traslazioni e cambi di scala. 1 − SSE/SST, molto più basso, mostra che gli errori sono grandi.
