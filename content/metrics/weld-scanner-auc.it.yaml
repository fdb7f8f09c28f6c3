title: Uno scanner per saldature difettose
labels:
  cracked: Crepa (1 = sì)
  reading: Punteggio
  cut: Soglia
  times: Fattore
  plus: Costante aggiunta
text: |
  Uno scanner dà a ogni saldatura un punteggio, che dovrebbe essere più alto se c'è una crepa. Poi si sezionano {n} saldature per vedere quali ne hanno davvero una.
parts:
  scan.tpr:
    ask: |
      Si segnalano le saldature con punteggio di almeno {cut}. Trova il tasso di veri positivi, cioè l'altezza di questo punto della curva ROC.
  scan.fpr:
    ask: Trova il tasso di falsi positivi alla stessa soglia, {cut}.
  rescaled:
    ask: Un aggiornamento moltiplica ogni punteggio per {times} e poi aggiunge {plus}. Quanto vale l'AUC dei nuovi punteggi?
    hints:
      - Calcola i nuovi punteggi di una saldatura difettosa e di una integra. L'ordine resta lo stesso?
    options:
      same:
        text: È uguale all'AUC di prima.
        say: Un fattore positivo mantiene l'ordine di ogni coppia, e quindi l'AUC. Uno negativo scambia vittorie e sconfitte.
      reversed:
        text: Uno meno l'AUC di prima.
        say: Un fattore positivo mantiene l'ordine di ogni coppia, e quindi l'AUC. Uno negativo scambia vittorie e sconfitte.
      scaled:
        text: L'AUC di prima per {times}, più {plus}.
        say: L'AUC è una quota di coppie, tra 0 e 1. Dipende solo dall'ordine dei punteggi.
      undefined:
        text: "Non esiste: i punteggi superano 1."
        say: All'AUC non servono probabilità, solo un ordine. Perciò nemmeno un'AUC di 0,99 prova che i punteggi siano probabilità.
