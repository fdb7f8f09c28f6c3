title: Una lettura sorprendente?
labels:
  load: Carico [kg]
  energy: Energia [kWh]
  observed: Lettura del contatore [kWh]
text: |
  Un laboratorio di ceramica ha misurato il consumo del forno in {n} cotture. In una nuova cottura il carico è di {x0} kg e il contatore segna {observed} kWh.
parts:
  se_pred:
    ask: Calcola l'errore standard per una nuova cottura con un carico di {x0} kg.
  pi_y0:
    ask: Calcola l'intervallo di previsione di livello {level%} per quella cottura.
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
        say: Molti casi comuni cadono fuori dall'intervallo per la media. Giudica un singolo caso con l'intervallo di previsione.
      inside_mean:
        text: "No: cade dentro l'intervallo per la media."
        say: Cade fuori, come del resto molti casi comuni. Giudica un singolo caso con l'intervallo di previsione.
