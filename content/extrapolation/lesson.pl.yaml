title: Poza ostatnim punktem
skills:
  extrapolate: Ocena prognozy poza zakresem danych
  choose_curve: Wybór między krzywymi
  overfit: Rozpoznawanie przeuczenia
labels:
  quarter: Kwartał
  revenue: Przychód
steps:
  question:
    title: Co będzie dalej?
    text: Młoda firma zna przychody z {n} kwartałów, w tysiącach, a bank chce prognozy na kwartał {x0}. Oszacuj ją na oko z wykresu. Co trzeba przy tym założyć?
  inside:
    title: W zakresie danych i poza nim
    text: |
      Prognoza w zakresie zaobserwowanych x to interpolacja: dane są po obu stronach. Poza tym zakresem to ekstrapolacja. Zakłada ona, że prawidłowość się utrzyma, a tego te dane nie mogą potwierdzić.
  line:
    title: Prognoza z prostej
    text: Rachunek jest taki sam w zakresie danych i poza nim. Podstaw nowe x do oszacowanego równania.
    worked:
      y0:
        ask: Jaki przychód przewiduje prosta na kwartał {x0}?
  curves:
    title: Inne krzywe, inna przyszłość
    labels:
      line: Prosta
      growth: Wykładnicza
      slowing: Logarytmiczna
    text: Prosta rośnie co kwartał o tę samą kwotę, krzywa wykładnicza o ten sam procent, a logarytmiczna coraz wolniej. Na kwartał {x0} przewidują {line.y0}, {growth.exp_y0} i {slowing.y0}. Im dalej, tym bardziej się różnią.
  exponential:
    title: Dopasowanie krzywej wykładniczej
    text: Wzrost o stały procent to prosta dla ln(y). Dopasuj więc ln(y) względem x, wyznacz prognozę ln(y) i odwróć logarytm funkcją exp.
    worked:
      exp_y0:
        ask: Jaki przychód przewiduje ten model na kwartał {x0}?
  scales:
    title: Dwie wartości R²
    text: Prosta dla y ma R² = {line.r2}. Prosta dla ln(y) ma R² = {growth.r2}.
    parts:
      compare:
        ask: Co wynika z tych dwóch liczb?
        hints:
          - Zastanów się, częścią czego jest każdy z tych R².
        options:
          nothing:
            text: |
              Jeszcze nic: trzeba porównać błędy w jednostkach y.
            say: Jeden R² dotyczy y, a drugi ln(y). Mierzą różną zmienność i nie można ich porównywać.
          better:
            text: Wygrywa krzywa wykładnicza, bo ma wyższy R².
            say: Jeden R² dotyczy y, a drugi ln(y). Mierzą różną zmienność i nie można ich porównywać.
          sure:
            text: Obie prognozy najprawdopodobniej się sprawdzą.
            say: R² to część zmienności w danych. Nie jest ani prawdopodobieństwem, ani poziomem ufności.
  perfect:
    title: Idealne dopasowanie
    labels:
      exact: Stopień 5
      bend: Parabola
    text: Prosta może przejść dokładnie przez 2 punkty, parabola przez 3, a wielomian stopnia n − 1 przez wszystkie n. Stopień 5 daje tu R² = 1, tak jak dla dowolnych przychodów. Przewiduje {exact.y0}, a parabola {bend.y0}.
  fragile:
    title: Zmień jedną liczbę
    labels:
      exact: Stopień 5
      bend: Parabola
    text: Zmniejsz czwarty przychód tylko o 5. Parabola prawie tego nie odczuwa i przewiduje {bend.y0}. Stopień 5 nadal ma R² = 1, ale teraz przewiduje {exact.y0}! Dopasował się do szumu. To przeuczenie, o które łatwo, gdy punktów jest mało.
  hold_out:
    title: Test na danych, których model nie widział
    labels:
      line: Prosta
      bend: Parabola
    text: Aby test był uczciwy, odłóż dwa ostatnie kwartały jako zbiór testowy, dopasuj model do pierwszych czterech i przewidź te dwa. Odłożone punkty nie wpłynęły na żadną z krzywych. Która jest bliżej nich?
  test_error:
    title: Błąd na zbiorze testowym
    text: Podnieś do kwadratu błędy prostej w kwartałach 5 i 6, uśrednij je i wyciągnij pierwiastek. To pierwiastek błędu średniokwadratowego, RMSE, na zbiorze testowym. Dla paraboli wynosi tylko {bend.test_rmse}.
    worked:
      test_rmse:
        ask: Ile wynosi RMSE prostej na zbiorze testowym?
  far:
    title: Jak daleko można sięgać?
    text: Parabola dobrze pasuje do sześciu kwartałów i sprawdziła się na zbiorze testowym.
    parts:
      trust:
        ask: Czy bank może polegać na jej prognozie na dziesięć lat naprzód?
        hints:
          - Pomyśl, co przez dziesięć lat może spotkać młodą firmę.
        options:
          no:
            text: "Nie: wzrost może się zmienić dużo wcześniej."
          fit:
            text: "Tak: dobre dopasowanie czyni ją bezpieczną."
            say: R² opisuje dopasowanie tam, gdzie są dane. Nic nie mówi o tym, co dzieje się poza nimi.
          interval:
            text: Tak, jeśli dołączymy margines błędu.
            say: Margines zakłada, że krzywa nadal tam obowiązuje. Nie uwzględnia ryzyka, że jest ona błędna.
  play:
    title: Wypróbuj pułapkę
    text: Podnoś stopień krok po kroku. R² nigdy nie spada, ale zobacz, co krzywa robi między punktami i poza nimi.
  practise:
    title: Twoja kolej
    text: Niech zbiór testowy wybierze między prostą a parabolą.
  summary:
    title: W skrócie
    text: |
      Krzywe zgodne na danych mogą się poza nimi bardzo różnić. Aby wybrać:

      • Zapytaj, co ma sens: wzrost stały, procentowy, a może górna granica?
      • Narysuj krzywe i ich reszty.
      • Porównaj błędy testowe albo, przy tym samym y, skorygowany R².

      Zwykły R² nagradza dodatkowe składniki, łatwo rośnie przy niewielu punktach i nie da się go porównać między y a ln(y). Nigdy nie mierzy pewności prognozy.

      Do prognozy dołącz margines błędu (zob. dział o predykcji) i podaj, jak daleko wykracza ona poza dane.
