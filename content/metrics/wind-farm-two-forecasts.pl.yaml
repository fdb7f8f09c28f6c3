title: Dwie prognozy dla farmy wiatrowej
labels:
  output: Produkcja [MWh]
  first: Prognoza A
  a: Serwis A
  b: Serwis B
text: |
  Farma wiatrowa przez {n} dni testuje dwa serwisy z prognozami. Tabela pokazuje serwis A. Serwis B ma MAE = {b.mae} i RMSE = {b.rmse}.
parts:
  a.bias:
    ask: "Oblicz obciążenie serwisu A: średnią z różnic prognoza minus wartość rzeczywista."
  a.mae:
    ask: Oblicz MAE serwisu A.
  a.rmse:
    ask: Oblicz RMSE serwisu A.
  choice:
    ask: Farma płaci karę proporcjonalną do kwadratu każdego błędu. Który serwis kosztował ją w tych dniach mniej?
    hints:
      - Która miara powstaje z kwadratów błędów?
    options:
      a_rmse:
        text: Serwis A, bo ma niższy RMSE.
        say: Niższy RMSE oznacza niższą sumę kwadratów błędów.
      b_rmse:
        text: Serwis B, bo ma niższy RMSE.
        say: Niższy RMSE oznacza niższą sumę kwadratów błędów.
      a_mae:
        text: Serwis A, bo ma niższy MAE.
        say: MAE pasuje do kary proporcjonalnej do błędu. Przy kwadratach jeden duży błąd może przeważyć wiele małych.
      b_mae:
        text: Serwis B, bo ma niższy MAE.
        say: MAE pasuje do kary proporcjonalnej do błędu. Przy kwadratach jeden duży błąd może przeważyć wiele małych.
