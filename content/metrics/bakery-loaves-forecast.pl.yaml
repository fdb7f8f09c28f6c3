title: O ile myli się piekarnia?
labels:
  ordered: Zamówione chleby
  planned: Prognoza
text: Co wieczór piekarnia prognozuje, ile chlebów klienci zamówią następnego dnia. Oto dane z ostatnich {n} dni.
parts:
  reading:
    ask: Które zdanie opisuje te prognozy?
    hints:
      - MAE to średnia wartości bezwzględnych. Aby poznać kierunek, porównaj zamówienia z prognozami.
    options:
      high:
        text: MAE to ich przeciętna pomyłka; są przeważnie zawyżone.
        say: MAE nie ma kierunku. Policz dni, w których prognoza przewyższa zamówienia.
      low:
        text: MAE to ich przeciętna pomyłka; są przeważnie zaniżone.
        say: MAE nie ma kierunku. Policz dni, w których prognoza przewyższa zamówienia.
      high_limit:
        text: MAE to ich największa pomyłka; są przeważnie zawyżone.
        say: MAE to pomyłka przeciętna, a nie największa. Co najmniej raz błąd jest większy.
      low_limit:
        text: MAE to ich największa pomyłka; są przeważnie zaniżone.
        say: MAE to pomyłka przeciętna, a nie największa. Co najmniej raz błąd jest większy.
