title: L'elettricità del magazzino frigorifero
labels:
  warmth: Temperatura (°C)
  energy: Energia (kWh)
text: |
  Un magazzino di surgelati registra i consumi (y) di {n} giorni, con temperature esterne (x) da {low} a {high} °C. Nel giorno {i}, a {its_warmth} °C, ha consumato {its_energy} kWh.
parts:
  intercept:
    ask: Che cosa significa qui l'intercetta?
    hints:
      - Le temperature osservate comprendono 0 °C?
    options:
      inside:
        text: Il consumo previsto a 0 °C, un valore interno ai dati.
        say: L'intercetta è ŷ per x = 0. I dati la sostengono solo se arrivano a x = 0 o lì vicino.
      outside:
        text: Il consumo previsto a 0 °C, un valore lontano dai dati.
        say: L'intercetta è ŷ per x = 0. I dati la sostengono solo se arrivano a x = 0 o lì vicino.
      each:
        text: Il consumo esatto di ogni giorno con 0 °C all'esterno.
        say: La retta dà la y media per ogni x. I singoli casi si disperdono sopra e sotto.
      slope:
        text: L'aumento previsto del consumo per ogni grado sopra 0 °C.
        say: Quella è la pendenza, b₁. L'intercetta è l'altezza della retta per x = 0.
  expected:
    ask: Quanti kWh prevede la retta per il giorno {i}?
  miss:
    ask: Calcola il residuo del giorno {i}.
  reading:
    ask: Che cosa dice questo residuo su quel giorno?
    hints:
      - Guarda il segno del residuo.
    options:
      more:
        text: Il consumo è stato più alto del solito a quella temperatura.
        say: "Un residuo è y − ŷ: positivo sopra la retta, negativo sotto."
      less:
        text: Il consumo è stato più basso del solito a quella temperatura.
        say: "Un residuo è y − ŷ: positivo sopra la retta, negativo sotto."
      meter:
        text: "Il contatore ha sbagliato: il consumo vero lo dà la retta."
        say: La retta dà la y media per ogni x. I singoli casi si disperdono sopra e sotto.
