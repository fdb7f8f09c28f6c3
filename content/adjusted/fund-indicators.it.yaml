title: Quattro indicatori e un fondo
labels:
  oil: Petrolio
  gold: Oro
  wheat: Grano
  copper: Rame
  fund: Rendimento
text: |
  Un analista spiega i rendimenti di un fondo in {n} mesi con le variazioni di prezzo di quattro materie prime, ed è contento del suo R².
parts:
  verdict:
    ask: Come va il modello rispetto a quattro colonne di numeri casuali?
    hints:
      - R² corretto toglie ciò che spiegherebbe il solo caso. Resta qualcosa?
    options:
      more:
        text: Spiega più di quanto farebbero in media, forse per caso.
        say: Variabili inutili danno in media un R² corretto pari a 0. Confronta quindi il tuo con 0.
      less:
        text: Spiega meno di quanto farebbero in media, forse per caso.
        say: Variabili inutili danno in media un R² corretto pari a 0. Confronta quindi il tuo con 0.
      zero:
        text: "Fa per forza meglio: dei numeri casuali darebbero R² = 0."
        say: Anche i numeri casuali alzano R², in media fino a k / (n − 1).
