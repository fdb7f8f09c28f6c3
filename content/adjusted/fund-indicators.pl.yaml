title: Cztery wskaźniki i fundusz
labels:
  oil: Ropa
  gold: Złoto
  wheat: Pszenica
  copper: Miedź
  fund: Stopa zwrotu
text: Analityk objaśnia stopy zwrotu funduszu z {n} miesięcy zmianami cen czterech surowców i jest zadowolony z R².
parts:
  verdict:
    ask: Jak model wypada na tle czterech kolumn liczb losowych?
    hints:
      - Skorygowany R² odejmuje to, co wyjaśniłby sam przypadek. Czy coś zostaje?
    options:
      more:
        text: Wyjaśnia więcej niż one średnio, być może przypadkiem.
        say: Bezużyteczne zmienne dają średnio skorygowany R² równy 0. Porównaj więc swój wynik z zerem.
      less:
        text: Wyjaśnia mniej niż one średnio, być może przypadkiem.
        say: Bezużyteczne zmienne dają średnio skorygowany R² równy 0. Porównaj więc swój wynik z zerem.
      zero:
        text: Musi być lepszy, bo liczby losowe dałyby R² = 0.
        say: Nawet liczby losowe podnoszą R², średnio do k / (n − 1).
