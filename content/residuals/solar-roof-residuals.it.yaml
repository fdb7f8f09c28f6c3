title: Sole ed energia solare
labels:
  sun: Ore di sole
  power: Energia [kWh]
text: Una retta prevede la produzione giornaliera di un tetto fotovoltaico dalle ore di sole.
parts:
  seen:
    ask: Che cosa mostra il grafico dei residui?
    hints:
      - Vai da sinistra a destra. La nuvola si incurva, si allarga o si divide in due?
    options:
      noise:
        text: "Rumore: una nuvola uniforme attorno a zero."
        say: Il rumore non ha curve né vuoti, e ha circa la stessa dispersione ovunque.
      curve:
        text: "Una curva: i residui seguono un arco."
        say: In una curva i due estremi stanno da una parte dello zero e il centro dall'altra.
      funnel:
        text: "Un imbuto: la dispersione cresce via via."
        say: Un imbuto è stretto a un estremo del grafico e largo all'altro.
      clusters:
        text: "Gruppi: due fasce separate da un vuoto."
        say: I gruppi sono insiemi separati di punti, con quasi nessun punto in mezzo.
