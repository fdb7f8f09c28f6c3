title: Największy hotel
labels:
  rooms: Pokoje
  laundry: Pranie [kg/dzień]
  model: Wszystkie hotele
  rest: Bez największego
  change: Zmiana [%]
text: Sieć bada, jak ilość prania zależy od wielkości w {n} hotelach. Największy ma z = {z_big}. Czy nachylenie zależy od tego jednego hotelu?
parts:
  rest.b1:
    ask: Bez największego hotelu Sxx = {rest.sxx} i Sxy = {rest.sxy}. Oblicz nowy współczynnik kierunkowy.
  change:
    ask: O ile procent b₁ zmienia się współczynnik po pominięciu tego hotelu? Spadek zapisz z minusem.
    mistakes:
      change_reversed:
        say: Znak wygląda na odwrócony. Od nowego współczynnika odejmij ten dla wszystkich hoteli.
  influential:
    ask: Czy ten hotel jest obserwacją wpływową? Dla sieci liczą się zmiany ponad 20%.
    hints:
      - O wpływie decyduje to, co dzieje się z prostą po pominięciu punktu.
    options:
      moves:
        text: "Tak: bez niego nachylenie mocno się zmienia."
        say: Porównaj wielkość zmiany z 20%, bez względu na znak.
      stays:
        text: "Nie: bez niego nachylenie mało się zmienia."
        say: Porównaj wielkość zmiany z 20%, bez względu na znak.
      far:
        text: "Tak: skrajne x zawsze oznacza duży wpływ."
        say: Skrajne x daje dźwignię. To, czy punkt przesuwa prostą, zależy także od jego y.
      small:
        text: "Nie: mała reszta wyklucza duży wpływ."
        say: Obserwacja wpływowa przyciąga prostą do siebie, więc jej własna reszta może być mała.
