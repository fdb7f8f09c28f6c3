title: L'albero strano del frutteto
labels:
  trunk: Diametro [cm]
  crop: Raccolto [kg]
text: Un frutticoltore mette in relazione raccolto e diametro del tronco di {n} meli. Quello evidenziato ha un tronco di {width} cm e residuo e = {gap} kg.
parts:
  z_i:
    ask: Calcola il suo residuo standardizzato z = e / s.
  h_i:
    ask: Calcola la sua leva h.
  kind:
    ask: Che tipo di punto è? Usa le soglie |z| > 2 e h > 4/n.
    hints:
      - z misura la distanza dalla retta, h la distanza dagli altri valori di x.
    options:
      outlier:
        text: Un valore anomalo, ma non un punto di leva.
        say: Sono due controlli distinti. Un valore anomalo ha |z| > 2, un punto di leva ha h > 4/n.
      lever:
        text: Un punto di leva, ma non un valore anomalo.
        say: Sono due controlli distinti. Un valore anomalo ha |z| > 2, un punto di leva ha h > 4/n.
      both:
        text: Sia un valore anomalo sia un punto di leva.
        say: Sono due controlli distinti. Un valore anomalo ha |z| > 2, un punto di leva ha h > 4/n.
      neither:
        text: Né un valore anomalo né un punto di leva.
        say: Sono due controlli distinti. Un valore anomalo ha |z| > 2, un punto di leva ha h > 4/n.
