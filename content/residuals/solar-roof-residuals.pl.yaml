title: Słońce i prąd z paneli
labels:
  sun: Godziny słońca
  power: Energia [kWh]
text: Prosta przewiduje dzienną produkcję paneli na podstawie godzin słońca.
parts:
  seen:
    ask: Co widać na wykresie reszt?
    hints:
      - Idź od lewej do prawej. Czy chmura się wygina, rozszerza albo dzieli na dwie?
    options:
      noise:
        text: "Szum: jedna równa chmura wokół zera."
        say: Szum nie ma wygięcia ani przerwy, a rozrzut jest wszędzie podobny.
      curve:
        text: "Łuk: reszty układają się wzdłuż krzywej."
        say: W łuku oba końce leżą po jednej stronie zera, a środek po drugiej.
      funnel:
        text: "Lejek: rozrzut stopniowo rośnie."
        say: Lejek jest wąski na jednym końcu wykresu i szeroki na drugim.
      clusters:
        text: "Skupiska: dwa pasma z przerwą pośrodku."
        say: Skupiska to osobne grupy punktów, między którymi prawie nic nie ma.
