title: Sen a czas reakcji
labels:
  sleep: Sen [h]
  reaction: Reakcja [ms]
text: |
  Klinika snu mierzy czas reakcji {n} ochotników i pyta, jak długo spali. Sprawdź H₀: β₁ = 0 testem dwustronnym na poziomie istotności 5%.
parts:
  verdict:
    ask: Jaki jest wniosek z testu?
    hints:
      - Pomiń znak t i porównaj wynik z wartością krytyczną t*.
    options:
      reject:
        text: "Odrzucamy H₀: dane wskazują na związek z długością snu."
        say: H₀ odrzucamy wtedy i tylko wtedy, gdy |t| przekracza t*.
      keep:
        text: "Nie odrzucamy H₀: dane nie wystarczają, by wykazać związek."
        say: H₀ odrzucamy wtedy i tylko wtedy, gdy |t| przekracza t*.
      no_effect:
        text: "Nie odrzucamy H₀: dane wykazują, że żadnego związku nie ma."
        say: Brak istotności nie oznacza braku efektu. Mała próba może nie wykryć rzeczywistej zależności.
      large:
        text: "Odrzucamy H₀: test wykazuje, że ten efekt jest duży."
        say: Istotny nie znaczy duży. Znikomy współczynnik daje duże t, jeśli jest dokładnie oszacowany.
