title: Niech zdecydują ostatnie miesiące
labels:
  month: Miesiąc
  subscribers: Abonenci
  model: Prosta
  curve: Parabola
text: Dostawca skrzynek warzyw dopasowuje prostą (R² = {r2}) i parabolę (R² = {curve.r2}) do liczby abonentów z pięciu miesięcy. Trzy kolejne to zbiór testowy.
parts:
  test_rmse:
    ask: Tabela pokazuje błędy e prostej. Oblicz jej RMSE na zbiorze testowym.
  choice:
    ask: Testowy RMSE paraboli to {curve.test_rmse}. Której użyć na następny miesiąc?
    hints:
      - Prognoza dotyczy danych, których model nie widział.
    options:
      line:
        text: "Prostej: lepiej wypadła w miesiącach testowych."
        say: Wybierz model o mniejszym błędzie na danych, których nie widział.
      curve:
        text: "Paraboli: lepiej wypadła w miesiącach testowych."
        say: Wybierz model o mniejszym błędzie na danych, których nie widział.
      r2:
        text: "Paraboli: ma wyższy R² w pierwszych miesiącach."
        say: Dodatkowy składnik nigdy nie obniża R², nawet gdy odtwarza sam szum. Najwyższy R² nie musi więc dawać najlepszych prognoz.
      simple:
        text: "Prostej: prostszy model zawsze przewiduje lepiej."
        say: Model może być też zbyt prosty. Jeśli trend naprawdę się wygina, prosta go nie uchwyci.
