title: Stipendio ed esperienza
labels:
  years: Esperienza [anni]
  pay: Stipendio [migliaia]
  low: Esperienza minima
  high: Esperienza massima
  i: Numero di riga
text: |
  Un'azienda studia lo stipendio annuo in migliaia (y) di {n} dipendenti con esperienza (x) da {low} a {high} anni. Il dipendente {i} ha {its_years} anni di esperienza e stipendio y = {its_pay}.
parts:
  intercept:
    ask: Che cosa significa qui l'intercetta?
    hints:
      - Nei dati c'è qualcuno con 0 anni di esperienza?
    options:
      inside:
        text: Lo stipendio previsto a 0 anni, un valore coperto dai dati.
        say: L'intercetta è ŷ per x = 0. I dati la sostengono solo se arrivano a x = 0 o lì vicino.
      outside:
        text: Lo stipendio previsto a 0 anni, un valore lontano dai dati.
        say: L'intercetta è ŷ per x = 0. I dati la sostengono solo se arrivano a x = 0 o lì vicino.
      each:
        text: Lo stipendio esatto di ogni dipendente senza esperienza.
        say: La retta dà la y media per ogni x. I singoli casi si disperdono sopra e sotto.
      slope:
        text: L'aumento di stipendio previsto per ogni anno di esperienza.
        say: Quella è la pendenza, b₁. L'intercetta è l'altezza della retta per x = 0.
  expected:
    ask: Quale stipendio, in migliaia, prevede la retta per il dipendente {i}?
  miss:
    ask: Calcola il residuo del dipendente {i}.
  reading:
    ask: Che cosa dice questo residuo sul suo stipendio?
    hints:
      - Guarda il segno del residuo.
    options:
      more:
        text: È più alto del solito, a parità di esperienza.
        say: "Un residuo è y − ŷ: positivo sopra la retta, negativo sotto."
      less:
        text: È più basso del solito, a parità di esperienza.
        say: "Un residuo è y − ŷ: positivo sopra la retta, negativo sotto."
      payroll:
        text: "È registrato male: quello vero lo dà la retta."
        say: La retta dà la y media per ogni x. I singoli casi si disperdono sopra e sotto.
