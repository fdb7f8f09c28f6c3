title: Reguła pożyczona z innego magazynu
labels:
  items: Artykuły
  minutes: Czas [min]
  rule_sse: SSE reguły
  rule_r2: R² reguły
  start: Wyraz wolny reguły
  target: Hipotetyczne R²
text: |
  Magazyn szacuje czas pakowania regułą innego magazynu: minuty = {start} + 2 · artykuły. Sprawdza ją na {n} własnych zamówieniach i dopasowuje też własną prostą najmniejszych kwadratów, dla której SSE = {sse}.
parts:
  r2:
    ask: Oblicz R² dla własnej prostej magazynu.
  rule_r2:
    ask: Oblicz R² dla pożyczonej reguły, na tych samych zamówieniach.
    mistakes:
      unexplained_for_r2:
        say: To wygląda na SSE / SST reguły. R² to 1 minus ten iloraz, nawet gdy wynik jest ujemny.
  verdict:
    ask: Jak pożyczona reguła sprawdza się na tych zamówieniach?
    hints:
      - Podawanie zawsze średniego czasu dałoby R² = 0.
    options:
      better:
        text: Lepiej niż podawanie zawsze średniego czasu.
        say: R² jest dodatni, gdy SSE jest mniejsza od SST, a ujemny, gdy większa. SST to SSE samej średniej.
      worse:
        text: Gorzej niż podawanie zawsze średniego czasu.
        say: R² jest dodatni, gdy SSE jest mniejsza od SST, a ujemny, gdy większa. SST to SSE samej średniej.
      same:
        text: Tak samo dobrze jak własna prosta magazynu.
        say: Jej SSE jest większa. Na tych zamówieniach żadna prosta nie ma mniejszej SSE niż prosta najmniejszych kwadratów.
  extreme:
    ask: Co oznaczałoby R² = {target} dla jakiejś reguły na tych zamówieniach?
    hints:
      - Dla jakiej SSE wyrażenie 1 − SSE / SST jest równe {target}?
    options:
      exact:
        text: Podaje dokładny czas każdego z tych zamówień.
        say: R² = 1 oznacza SSE = 0, a R² = 0 oznacza SSE = SST.
      as_mean:
        text: Wypada tak samo jak podawanie zawsze średniej.
        say: R² = 1 oznacza SSE = 0, a R² = 0 oznacza SSE = SST.
      chance:
        text: Następna prognoza ma poziom ufności {target%}.
        say: R² nie jest ani prawdopodobieństwem, ani poziomem ufności. To część zmienności y.
