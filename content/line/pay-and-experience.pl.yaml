title: Płaca a staż pracy
labels:
  years: Staż [lata]
  pay: Płaca [tys.]
  low: Najkrótszy staż
  high: Najdłuższy staż
  i: Numer wiersza
text: |
  Firma zestawia roczną płacę (y) {n} pracowników z ich stażem (x), od {low} do {high} lat. Pracownik nr {i} ma {its_years} {its_years|rok|lata|lat} stażu i zarabia {its_pay} tys.
parts:
  intercept:
    ask: Co oznacza tutaj wyraz wolny?
    hints:
      - Czy ktoś w danych ma zerowy staż?
    options:
      inside:
        text: Przewidywana płaca przy stażu 0, w zakresie danych.
        say: Wyraz wolny to ŷ dla x = 0. Dane go potwierdzają tylko wtedy, gdy sięgają x = 0 lub okolic.
      outside:
        text: Przewidywana płaca przy stażu 0, daleko poza danymi.
        say: Wyraz wolny to ŷ dla x = 0. Dane go potwierdzają tylko wtedy, gdy sięgają x = 0 lub okolic.
      each:
        text: Dokładna płaca każdego pracownika bez stażu.
        say: Prosta podaje średnie y dla każdego x. Pojedyncze przypadki leżą nad nią i pod nią.
      slope:
        text: Przewidywany wzrost płacy na każdy rok stażu.
        say: To nachylenie, b₁. Wyraz wolny to wysokość prostej dla x = 0.
  expected:
    ask: Jaką płacę, w tysiącach, przewiduje prosta dla pracownika nr {i}?
  miss:
    ask: Oblicz resztę dla pracownika nr {i}.
  reading:
    ask: Co ta reszta mówi o płacy tego pracownika?
    hints:
      - Spójrz na znak reszty.
    options:
      more:
        text: Jest wyższa niż zwykle przy takim stażu.
        say: "Reszta to y − ŷ: dodatnia nad prostą, ujemna pod nią."
      less:
        text: Jest niższa niż zwykle przy takim stażu.
        say: "Reszta to y − ŷ: dodatnia nad prostą, ujemna pod nią."
      payroll:
        text: "Jest źle zapisana: prawdziwą podaje prosta."
        say: Prosta podaje średnie y dla każdego x. Pojedyncze przypadki leżą nad nią i pod nią.
