title: Corsa lenta o veloce?
labels:
  distance: Distanza [km]
  minutes: Tempo [min]
  i: Numero della corsa
text: Un tassista annota {n} corse e adatta una retta al tempo in funzione della distanza.
parts:
  expected:
    ask: Quanti minuti prevede la retta per la corsa {i}?
  miss:
    ask: Calcola il residuo della corsa {i}.
  reading:
    ask: Che cosa dice questo residuo sulla corsa?
    hints:
      - Guarda il segno del residuo.
    options:
      slow:
        text: È durata più del solito per quella distanza.
        say: "Un residuo è y − ŷ: positivo sopra la retta, negativo sotto."
      quick:
        text: È durata meno del solito per quella distanza.
        say: "Un residuo è y − ŷ: positivo sopra la retta, negativo sotto."
      error:
        text: "È annotata male: il tempo vero lo dà la retta."
        say: La retta dà la y media per ogni x. I singoli casi si disperdono sopra e sotto.
