title: R², czyli część wyjaśniona
skills:
  read_r2: Interpretacja R²
labels:
  staff: Pracownicy
  turnover: Obrót [mln]
steps:
  question:
    title: Ile wyjaśnia prosta?
    text: |
      Roczne obroty tych {n} sklepów bardzo się różnią, a sklepy z liczniejszą załogą zwykle sprzedają więcej. Jaką część tych różnic ujmuje prosta? Odpowiada na to jedna liczba: R².
  total:
    title: Zgadywanie bez prostej
    text: "Nie wiedząc nic o sklepie, podasz średnią, ȳ = {y_mean}. Dodaj kwadraty pomyłek: to zmienność całkowita, SST."
  left:
    title: Zgadywanie z prostą
    text: |
      Teraz dla każdego sklepu podaj wartość ŷ z prostej. Pomyłki to reszty, e = y − ŷ. Suma ich kwadratów to zmienność niewyjaśniona, SSE.
  share:
    title: Od dwóch sum do udziału
    text: |
      Prosta zmniejszyła sumę kwadratów z {sst} do {sse}. Część, która znikła, SSreg = SST − SSE, jest „wyjaśniona”. R² to jej udział w całości, a SSE / SST to część niewyjaśniona.
  turn:
    title: Twoja kolej
    text: Inna sieć dopasowała prostą do danych ze swoich {n} sklepów.
  meaning:
    title: Co mówi ta liczba
    text: Wróćmy do pierwszych {n} sklepów, dla których R² = {r2}.
    parts:
      reading:
        ask: Które zdanie jest prawdziwe?
        hints:
          - R² powstał z SSE i SST. Co one mierzą?
        options:
          share:
            text: Prosta wyjaśnia {r2%} zmienności obrotu.
          points:
            text: Prosta przechodzi przez {r2%} punktów.
            say: R² nie liczy punktów, lecz porównuje kwadraty odległości. Może być wysoki, choć żaden punkt nie leży na prostej.
          chance:
            text: Prognoza z prostej sprawdza się z prawdopodobieństwem {r2%}.
            say: R² nie jest ani prawdopodobieństwem, ani poziomem ufności. To część zmienności y.
          cause:
            text: Pracownicy są przyczyną {r2%} obrotu.
            say: „Wyjaśnia” nie znaczy „powoduje”. Ruchliwa ulica może oznaczać i więcej klientów, i liczniejszą załogę.
  scale:
    title: Jeden, zero i poniżej zera
    text: |
      R² = 1 − SSE / SST porównuje prostą ze zwykłym zgadywaniem średniej.

      • R² = 1: SSE wynosi 0. Wszystkie punkty leżą na prostej.
      • R² = 0: SSE równa się SST. Prosta nie jest lepsza od średniej.
      • R² < 0: SSE przekracza SST. Prosta jest gorsza od średniej.

      Na własnych danych prosta najmniejszych kwadratów z wyrazem wolnym nigdy nie ma ujemnego R²: w najgorszym razie biegnie poziomo na wysokości ȳ. Może go mieć prosta narysowana na oko lub wzięta z innych danych.
  lab:
    title: Przesuń prostą samodzielnie
    text: Podnoś i pochylaj prostą, porównując SSE z SST. Czy uda ci się sprowadzić R² do zera? A poniżej zera?
  correlation:
    title: r to nie R²
    text: |
      Dla prostej najmniejszych kwadratów R² to kwadrat korelacji r. Kwadrat gubi kierunek i zmniejsza liczbę: dla tych aut r = {r}, ale R² = {r2}. Aby odzyskać r, weź pierwiastek ze znakiem nachylenia prostej.
    labels:
      age: Wiek [lata]
      price: Cena [tys.]
  back:
    title: Od R² z powrotem do r
    text: Oto prosta opisująca cenę używanych motocykli w zależności od wieku.
    labels:
      age: Wiek [lata]
      price: Cena [tys.]
  field:
    title: Jaki R² jest dobry?
    text: |
      Według praktycznej reguły R² poniżej 0,3 jest słaby, powyżej 0,7 dobry, a pomiędzy umiarkowany. Zależy to jednak od dziedziny. Ten R² = {r2} w pracowni fizycznej oznaczałby awarię, a w badaniu snu jest odkryciem.
    labels:
      screen: Ekran [godz.]
      sleep: Sen [godz.]
  low:
    title: Niski R² to zły model?
    text: |
      W tym badaniu średni sen skracał się równomiernie wraz z czasem przed ekranem, a wykres się nie wyginał. Mimo to R² wyniósł tylko {r2}.
    parts:
      reading:
        ask: Jaki wyciągasz wniosek?
        hints:
          - R² mierzy rozrzut wokół prostej, a nie kształt zależności.
        options:
          scatter:
            text: Przy tym samym czasie przed ekranem sen bywa bardzo różny.
          wrong:
            text: Linia prosta jest niewłaściwym modelem dla tych danych.
            say: Niski R² oznacza duży rozrzut wokół prostej. Prosta może mimo to dobrze opisywać średnią.
          chance:
            text: Związek z czasem przed ekranem raczej nie istnieje naprawdę.
            say: R² nie jest ani prawdopodobieństwem, ani poziomem ufności. To część zmienności y.
  practice:
    title: Poćwicz
    text: "Zbuduj R² od podstaw dla pięciu grządek pomidorów: najpierw SST, potem SSE, na końcu udział."
  summary:
    title: W skrócie
    text: |
      • SST sumuje kwadraty odległości od średniej, a SSE od prostej.
      • R² = 1 − SSE / SST to wyjaśniona część zmienności y.
      • Dla prostej najmniejszych kwadratów R² = r². Kierunek pokazuje tylko r.
      • SSreg = SST − SSE to część wyjaśniona. Dla tej prostej równa się b₁ · Sxy.
      • R² to nie prawdopodobieństwo, odsetek punktów ani dowód przyczyny.
      • To, jaki R² jest wysoki, zależy od dziedziny.

      Wysoki R² to początek analizy, a nie jej koniec. Kolejne działy pokażą, co jeszcze sprawdzić.
