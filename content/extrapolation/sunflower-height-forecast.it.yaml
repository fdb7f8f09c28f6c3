title: Quanto è alto il girasole?
labels:
  day: Giorno
  height: Altezza [cm]
  first: Primo giorno
  last: Ultimo giorno
text: Una classe ha misurato un girasole dal giorno {first} al giorno {last} dopo la semina. La retta ha R² = {r2}.
parts:
  y0:
    ask: Quale altezza prevede la retta per il giorno {x0}?
  kind:
    ask: Che tipo di previsione è quella per il giorno {x0}?
    hints:
      - Confronta quel giorno con il primo e con l'ultimo giorno misurato.
    options:
      inside:
        text: "Un'interpolazione: ha dati da entrambi i lati."
        say: Entro l'intervallo delle x osservate si interpola. Fuori, da una parte o dall'altra, si estrapola.
      before:
        text: "Un'estrapolazione: viene prima di tutti i dati."
        say: Entro l'intervallo delle x osservate si interpola. Fuori, da una parte o dall'altra, si estrapola.
      after:
        text: "Un'estrapolazione: viene dopo tutti i dati."
        say: Entro l'intervallo delle x osservate si interpola. Fuori, da una parte o dall'altra, si estrapola.
      safe:
        text: È sicura per ogni giorno, dato che R² è così alto.
        say: R² descrive l'adattamento dove ci sono dati. Non dice nulla di ciò che accade oltre.
