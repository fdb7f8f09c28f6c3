title: Una retta piatta al museo
labels:
  warmth: Temperatura (°C)
  visitors: Visitatori
text: Un museo all'aperto riporta i visitatori (y) e la temperatura (x) di {n} giorni. La correlazione è solo r = {r}.
parts:
  verdict:
    ask: La retta è quasi piatta. Che cosa concludi?
    hints:
      - Segui i punti da sinistra a destra. La loro altezza cambia?
    options:
      curve:
        text: Il grafico mostra una curva netta, che la retta non coglie.
        say: Confronta il centro del grafico con gli estremi. Un arco è una relazione, anche se r è vicino a 0.
      cloud:
        text: Il grafico non mostra un andamento, né dritto né curvo.
        say: Confronta il centro del grafico con gli estremi. Un arco è una relazione, anche se r è vicino a 0.
      proof:
        text: "Il grafico non serve: r vicino a 0 esclude ogni relazione."
        say: r misura solo il legame lineare. Una curva netta può avere r = 0, quindi guarda il grafico.
