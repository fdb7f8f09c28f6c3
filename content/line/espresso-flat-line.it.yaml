title: Una retta piatta per l'espresso
labels:
  seconds: Estrazione [s]
  taste: Voto
text: Una torrefazione confronta il voto all'assaggio (y) di {n} espressi con il tempo di estrazione (x). La correlazione è solo r = {r}.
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
        text: Il grafico non mostra un andamento, né lineare né curvo.
        say: Confronta il centro del grafico con gli estremi. Un arco è una relazione, anche se r è vicino a 0.
      proof:
        text: "Il grafico non serve: r vicino a 0 esclude ogni relazione."
        say: r misura solo il legame lineare. Una curva netta può avere r = 0, quindi guarda il grafico.
