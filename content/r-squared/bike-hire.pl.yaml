title: Wypożyczalnia rowerów a pogoda
labels:
  warmth: Temperatura [°C]
  hired: Wypożyczenia
text: |
  Wypożyczalnia rowerów dopasowuje prostą do liczby wypożyczeń i temperatury z {n} dni. Jej reguła dla R²: słaby poniżej 0,3, dobry powyżej 0,7.
parts:
  verdict:
    ask: Co mówi ta wartość R²?
    hints:
      - Porównaj swój R² z dwiema granicami podanymi w treści.
    options:
      poor:
        text: "Słabe dopasowanie: temperatura wyjaśnia mało zmienności."
        say: Tutaj wynik poniżej ok. 0,3 jest słaby, a powyżej ok. 0,7 dobry. W innych dziedzinach granice są inne.
      moderate:
        text: "Umiarkowane dopasowanie: temperatura wyjaśnia część zmienności."
        say: Tutaj wynik poniżej ok. 0,3 jest słaby, a powyżej ok. 0,7 dobry. W innych dziedzinach granice są inne.
      good:
        text: "Dobre dopasowanie: temperatura wyjaśnia większość zmienności."
        say: Tutaj wynik poniżej ok. 0,3 jest słaby, a powyżej ok. 0,7 dobry. W innych dziedzinach granice są inne.
      chance:
        text: Prawdopodobieństwo, że prosta da trafną prognozę na dany dzień.
        say: R² nie jest ani prawdopodobieństwem, ani poziomem ufności. To część zmienności y.
