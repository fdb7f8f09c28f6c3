title: Il termometro tiene il passo?
labels:
  bath: Bagno [°C]
  reading: Lettura [°C]
text: |
  Un laboratorio prova un termometro in {n} bagni a temperatura nota. Uno perfetto ha β₀ = 0 e β₁ = 1. Nell'output, t e p sono calcolati rispetto a 0.
parts:
  verdict:
    ask: Al livello del 5%, che cosa concludi sul coefficiente angolare?
    hints:
      - L'intervallo contiene esattamente i valori di β₁ che il test bilaterale corrispondente non rifiuta.
    options:
      differs:
        text: "È significativamente diverso da 1: l'intervallo al 95% esclude 1."
        say: Confronta con 0,05 il p-value per β₁ = 1. Quello dell'output è per β₁ = 0.
      open:
        text: "Non è significativamente diverso da 1: l'intervallo al 95% contiene 1."
        say: Confronta con 0,05 il p-value per β₁ = 1. Quello dell'output è per β₁ = 0.
      exact:
        text: "Non è significativamente diverso da 1: il valore vero è proprio 1."
        say: Non rifiutare H₀ non la dimostra. Non sarebbero rifiutati nemmeno altri valori vicini a 1.
      reversed:
        text: "È significativamente diverso da 1: l'intervallo al 95% contiene 1."
        say: Il test rifiuta un valore se e solo se cade fuori dall'intervallo.
  ci_b0:
    ask: Calcola l'intervallo di confidenza di livello {level%} per β₀, la lettura media a 0 °C.
