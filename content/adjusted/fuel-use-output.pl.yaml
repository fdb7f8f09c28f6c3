title: Zużycie paliwa w wydruku z programu
labels:
  weight: Masa [t]
  length: Długość [m]
  fuel: Litry/100 km
text: |
  Czasopismo modeluje spalanie aut. Sama długość ma współczynnik {alone.b1}. Po dodaniu mocy silnika do poniższego modelu skorygowany R² = {powered.adj_r2}.
parts:
  adj_r2:
    ask: Oblicz skorygowany R² dla modelu z tabeli.
  power:
    ask: Czy te liczby przemawiają za dodaniem mocy silnika?
    hints:
      - "Porównuj to samo z tym samym: skorygowany R² ze skorygowanym R²."
    options:
      add:
        text: "Tak: podnosi skorygowany R²."
        say: "Szukaj najwyższego skorygowanego R²: uwzględnia on już liczbę składników."
      leave:
        text: "Nie: obniża skorygowany R²."
        say: "Szukaj najwyższego skorygowanego R²: uwzględnia on już liczbę składników."
      plain:
        text: "Tak: podnosi zwykły R²."
        say: Zwykły R² nigdy nie spada po dodaniu składnika, nawet zbędnego. Jego wzrost niczego więc nie uzasadnia.
  length_sign:
    ask: Dwa auta ważą tyle samo. Co model przewiduje dla dłuższego?
    hints:
      - Który z dwóch współczynników przy długości zakłada stałą masę?
    options:
      more:
        text: Większe spalanie, zgodnie ze znakiem w tabeli.
        say: Odczytaj znak przy długości w modelu, który zawiera też masę. Porównuje on auta o tej samej masie.
      less:
        text: Mniejsze spalanie, zgodnie ze znakiem w tabeli.
        say: Odczytaj znak przy długości w modelu, który zawiera też masę. Porównuje on auta o tej samej masie.
      keeps:
        text: Większe spalanie, bo znak nigdy się nie zmienia.
        say: Współczynnik może zmienić znak po dodaniu zmiennej. Sama długość odzwierciedla także masę.
