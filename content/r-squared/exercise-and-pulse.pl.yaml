title: Ruch a tętno spoczynkowe
labels:
  hours: Ruch [godz.]
  pulse: Tętno
  claim: Deklarowana część
text: |
  Siłownia pyta {n} {n|osobę|osoby|osób} o tygodniową liczbę godzin ruchu (x) i tętno spoczynkowe (y). Jej ulotka głosi, że prosta wyjaśnia co najmniej {claim%} zmienności ich tętna.
parts:
  verdict:
    ask: Czy te dane potwierdzają słowa ulotki?
    hints:
      - Ulotka mówi o części zmienności. Czy to r, czy R²?
    options:
      holds:
        text: "Tak: część wyjaśniona jest większa od deklarowanej."
        say: Część wyjaśniona to R², a nie |r|. Porównaj R² z {claim%}.
      fails:
        text: "Nie: część wyjaśniona jest mniejsza od deklarowanej."
        say: Część wyjaśniona to R², a nie |r|. Porównaj R² z {claim%}.
      cause:
        text: "Tak: R² pokazuje, że ruch powoduje spadek tętna."
        say: „Wyjaśnia” znaczy tylko, że y zmienia się razem z x. R² nie mówi, co jest przyczyną.
      negative:
        text: "Nie: r jest ujemne, więc prosta nic nie wyjaśnia."
        say: Znak r podaje tylko kierunek. Prosta malejąca może wyjaśniać tyle samo co rosnąca.
