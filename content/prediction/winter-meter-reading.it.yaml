title: Una lettura sorprendente?
labels:
  outdoors: Temp. esterna [°C]
  energy: Consumo [kWh]
text: |
  Una famiglia annota per {n} giorni il consumo del riscaldamento. In un nuovo giorno la temperatura esterna è di {x0} °C e il contatore segna {observed} kWh.
parts:
  se_pred:
    ask: Calcola l'errore standard per un nuovo giorno con {x0} °C.
  pi_y0:
    ask: Calcola l'intervallo di previsione di livello {level%} per quel giorno.
  verdict:
    ask: La nuova lettura è sorprendente? Per quale motivo?
    hints:
      - La lettura è un singolo nuovo caso. Quale intervallo è fatto per questo?
    options:
      outside:
        text: "Sì: cade fuori dall'intervallo di previsione."
        say: Confronta la lettura con i due estremi dell'intervallo di previsione.
      inside:
        text: "No: cade dentro l'intervallo di previsione."
        say: Confronta la lettura con i due estremi dell'intervallo di previsione.
      outside_mean:
        text: "Sì: cade fuori dall'intervallo per la media."
        say: Molti casi normali cadono fuori dall'intervallo per la media. Giudica un singolo caso con l'intervallo di previsione.
      inside_mean:
        text: "No: cade dentro l'intervallo per la media."
        say: Cade fuori, ma come molti casi normali. Giudica un singolo caso con l'intervallo di previsione.
