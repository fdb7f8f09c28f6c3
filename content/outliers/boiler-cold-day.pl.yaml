title: Najzimniejszy dzień
labels:
  outside: Temperatura [°C]
  energy: Ogrzewanie [kWh]
text: Biblioteka notowała zużycie ciepła przez {n} dni. Najzimniejszy dzień ({cold} °C) ma resztę e = {gap} kWh.
parts:
  z_i:
    ask: Oblicz standaryzowaną resztę z = e / s dla tego punktu.
  h_i:
    ask: Oblicz dźwignię h tego punktu.
  e_star:
    ask: Oblicz resztę studentyzowaną e* = e / (s·√(1 − h)) dla tego punktu.
  verdict:
    ask: Co wartości z i e* mówią o najzimniejszym dniu?
    hints:
      - Porównaj obie z −2 i 2.
    options:
      high:
        text: Zużycie było nietypowo wysokie jak na tę temperaturę.
        say: |
          Czytaj e* tak jak z: powyżej 2 to nietypowo dużo, a poniżej −2 nietypowo mało.
      low:
        text: Zużycie było nietypowo niskie jak na tę temperaturę.
        say: |
          Czytaj e* tak jak z: powyżej 2 to nietypowo dużo, a poniżej −2 nietypowo mało.
      usual:
        text: Zużycie było całkiem zwyczajne jak na tę temperaturę.
        say: |
          Czytaj e* tak jak z: powyżej 2 to nietypowo dużo, a poniżej −2 nietypowo mało.
      differ:
        text: Różnią się, więc jedna z nich musi być źle obliczona.
        say: e* zawsze leży dalej od 0 niż z, i to tym bardziej, im wyższa jest dźwignia.
