title: Più ripida o più forte?
labels:
  adverts: Annunci
  north_orders: Ordini, Nord
  south_orders: Ordini, Sud
  north: Nord
  south: Sud
text: |
  Una catena di pizzerie mette in relazione gli annunci settimanali (x) con gli ordini (y) di due filiali. Per entrambe Sxx = {north.sxx}.

  Nord: Sxy = {north.sxy} e r = {north.r}. Sud: Sxy = {south.sxy} e r = {south.r}.
parts:
  north.b1:
    ask: Calcola il coefficiente angolare per la filiale Nord.
  south.b1:
    ask: Calcola il coefficiente angolare per la filiale Sud.
  gain:
    ask: Dove gli ordini crescono di più per ogni annuncio?
    hints:
      - Quale numero si misura in ordini per annuncio?
    options:
      north:
        text: "Nella filiale Nord: ha pendenza maggiore."
        say: "Al coefficiente maggiore corrisponde la retta più ripida: più y per ogni unità di x."
      south:
        text: "Nella filiale Sud: ha pendenza maggiore."
        say: "Al coefficiente maggiore corrisponde la retta più ripida: più y per ogni unità di x."
      same:
        text: "In nessuna delle due: Sxx è la stessa."
        say: Sxx descrive solo gli annunci. Le pendenze sono diverse perché lo è Sxy.
  strength:
    ask: Dove gli ordini seguono più da vicino la loro retta, e perché?
    hints:
      - Un numero misura la pendenza, l'altro la forza del legame.
    options:
      north:
        text: Nella filiale Nord, perché r è più vicino a 1.
        say: La correlazione è più forte dove r è più vicino a 1 o a −1, qualunque sia la pendenza.
      south:
        text: Nella filiale Sud, perché r è più vicino a 1.
        say: La correlazione è più forte dove r è più vicino a 1 o a −1, qualunque sia la pendenza.
      north_steep:
        text: Nella filiale Nord, perché la retta è più ripida.
        say: La pendenza dice quanto in fretta cambia y e dipende dalle unità. Quanto i punti seguono la retta lo dice r.
      south_steep:
        text: Nella filiale Sud, perché la retta è più ripida.
        say: La pendenza dice quanto in fretta cambia y e dipende dalle unità. Quanto i punti seguono la retta lo dice r.
