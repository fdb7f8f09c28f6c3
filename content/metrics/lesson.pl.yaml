title: Ocena prognoz
skills:
  error_size: Obciążenie, MAE i RMSE
  calibration: Kalibracja i rekalibracja
labels:
  parcels: Paczki
  planned: Prognoza
steps:
  question:
    title: Prawie idealne?
    text: |
      Sortownia kupuje prognozy dziennej liczby paczek. Sprzedawca chwali się, że kwadrat ich korelacji z rzeczywistością, cor², wynosi {plan.cor2}. Ale bezbłędne prognozy leżałyby na prostej y = ŷ. Jak dobre są te?
  errors:
    title: Spójrz na błędy
    text: |
      Prognozy pewnego baru mają obciążenie, czyli średnią z ŷ − y, równe {cafe.bias}: są nieco zawyżone. Przeciwne błędy jednak się w nim znoszą. Średni błąd absolutny, MAE, uśrednia błędy e = y − ŷ bez względu na znak.
    labels:
      lunches: Obiady
      expected: Prognoza
  squares:
    title: Gdy najbardziej bolą duże błędy
    text: |
      RMSE to pierwiastek ze średniej kwadratów błędów. Kwadrat nadaje dużym błędom większą wagę. RMSE nigdy nie jest mniejszy od MAE, który tu wynosi {cafe.mae}. Obie miary są w jednostkach y.
  turn:
    title: Twoja kolej
    text: Oto dane z kolejnych {n} dni w tym barze.
    labels:
      lunches: Obiady
      expected: Prognoza
  two_measures:
    title: Dwie liczby zwane R²
    text: |
      Wróćmy do sortowni. cor² sprawdza, czy punkty leżą wzdłuż jakiejś prostej, więc przesunięcie ani przeskalowanie prognoz go nie zmienia. 1 − SSE/SST korzysta z samych błędów i jest ujemne, gdy lepiej byłoby zawsze podawać średnią ȳ.
  boast:
    title: Przechwałka sprzedawcy
    text: Prognozy sortowni mają cor² = {plan.cor2}, a ich MAE wynosi {plan.mae} paczki.
    parts:
      reading:
        ask: Co pokazuje ten cor²?
        hints:
          - Czy cor² zmieni się, gdy do każdej prognozy dodasz 1000?
        options:
          together:
            text: Prognozy rosną i maleją razem z liczbą paczek.
          accurate:
            text: Prognozy są bardzo bliskie prawdziwej liczby paczek.
            say: Dodaj 1000 do każdej prognozy, a cor² się nie zmieni. To MAE pokazuje, jak są blisko.
          share:
            text: Prawie wszystkie prognozy trafiły co do sztuki.
            say: cor² nie liczy trafień. Może wynosić 1, choć każda prognoza jest błędna.
  recalibrate:
    title: Naprawa prognoz
    text: |
      Rekalibracja to regresja wartości rzeczywistych względem prognoz (tu b₀ = {b0} i b₁ = {b1}). Nowa prognoza to b₀ + b₁ · stara. MAE spada z {plan.mae} do {mae}, a 1 − SSE/SST rośnie do cor². Sprawdź tę poprawę także na nowych danych.
  pairs:
    title: Prognoza „tak” albo „nie”
    text: |
      Filtr ocenia e-maile: spam (1, pozytywny) powinien mieć wyższe oceny niż inne (0, negatywne). Porównaj każdy pozytywny z każdym negatywnym. AUC to odsetek tych P par, które wygrywa pozytywny (W); remis (T) liczy się za pół.
    labels:
      spam: Spam
      rating: Ocena
    solution: E-mail 1 wygrywa we wszystkich trzech parach, a e-mail 2 w dwóch i ma remis.
  pairs_turn:
    title: Policz pary
    text: Filtr ocenia jeszcze {n} {n|e-mail|e-maile|e-maili}.
    labels:
      spam: Spam
      rating: Ocena
  roc:
    title: Krzywa ROC
    text: |
      Wskaż e-maile, których ocena sięga progu. Każdy próg daje punkt: odsetek wskazanego spamu (prawdziwie pozytywne) wobec odsetka wskazanej zwykłej poczty (fałszywie pozytywne). Pole pod krzywą to AUC, tutaj {filter.auc}. Zgadywanie daje przekątną, z polem 0,5.
    labels:
      spam: Spam
      rating: Ocena
  calibration:
    title: Czy oceny to prawdopodobieństwa?
    text: |
      Wykres kalibracji grupuje podobne oceny i pokazuje odsetek spamu w każdej grupie. Prawdziwe prawdopodobieństwa leżą blisko przekątnej. Te punkty leżą pod nią, więc oceny są zawyżone: ich średnia to {filter.mean_score%}, a spam stanowi tylko {filter.event_rate%} poczty.
  order:
    title: Czego AUC nie widzi
    text: "AUC filtra wynosi {filter.auc}. Aby obniżyć oceny, podnosisz każdą do kwadratu: 0,9 zmienia się w 0,81, a 0,5 w 0,25."
    parts:
      change:
        ask: Co dzieje się z AUC?
        hints:
          - Czy w którejś parze e-maili zmienia się kolejność?
        options:
          same:
            text: Nie zmienia się, bo kolejność zostaje.
            say: Żadne przekształcenie ściśle rosnące nie zmienia AUC. Nawet 0,99 nie dowodzi więc, że oceny są prawdziwymi prawdopodobieństwami.
          rises:
            text: Rośnie, bo oceny zbliżają się do prawdy.
            say: AUC widzi tylko kolejność. Nawet 0,99 nie dowodzi, że oceny są prawdziwymi prawdopodobieństwami.
          falls:
            text: Maleje, bo spam dostaje teraz niższe oceny.
            say: Zwykła poczta też dostaje niższe oceny, a każda para zachowuje kolejność.
  lab:
    title: Poznaj chochlika
    text: Chochlik przesuwa i skaluje dobre prognozy oraz oceny. Zobacz, które miary to zauważą, a potem napraw szkody rekalibracją.
  practice:
    title: Poćwicz
    text: Prognozy stanu rzeki są bardzo silnie skorelowane ze stanem rzeczywistym. Sprawdź, czy można im ufać.
  summary:
    title: W skrócie
    text: |
      • Obciążenie podaje kierunek błędów, a MAE i RMSE ich wielkość.
      • W RMSE duże błędy ważą więcej niż w MAE.
      • cor² nie widzi przesunięcia ani skali. Ujawniają je 1 − SSE/SST i MAE.
      • AUC to odsetek par we właściwej kolejności; remis liczy się za pół.
      • AUC nie widzi przekształceń ściśle rosnących. Kalibracja je widzi.
      • Rekalibracja poprawia poziom i skalę, ale nie kolejność.

      cor² lub AUC równe 0,99 to początek analizy, a nie jej koniec.
