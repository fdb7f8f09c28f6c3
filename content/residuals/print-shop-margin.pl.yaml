title: Jeden margines dla każdego zlecenia?
labels:
  copies: Egzemplarze
  minutes: Czas [min]
  margin: Margines [min]
text: Drukarnia przewiduje czas zleceń za pomocą prostej (R² = {r2}) i dla każdego podaje ten sam margines ±{margin} min.
parts:
  e_i:
    ask: Jedno zlecenie trwało {took} min, a prosta przewiduje {predicted} min. Oblicz jego resztę.
  seen:
    ask: Jak rozrzut reszt zmienia się z wielkością zlecenia?
    hints:
      - Porównaj wysokość chmury po lewej i po prawej stronie.
    options:
      even:
        text: Pozostaje mniej więcej stały.
        say: Rozrzut to wysokość chmury, łącznie nad zerem i pod nim.
      grows:
        text: Rośnie wraz z wielkością.
        say: Rozrzut to wysokość chmury, łącznie nad zerem i pod nim.
      shrinks:
        text: Maleje wraz z wielkością.
        say: Rozrzut to wysokość chmury, łącznie nad zerem i pod nim.
  trust:
    ask: Czy ten sam margines pasuje do każdego zlecenia?
    hints:
      - Porównaj wysokość chmury po lewej i po prawej stronie.
    options:
      fine:
        text: "Tak: błędy mają wszędzie podobną wielkość."
        say: Jeden margines wymaga stałego rozrzutu. W lejku jest za wąski na szerokim końcu.
      large:
        text: "Nie: jest za wąski dla największych zleceń."
        say: Jeden margines wymaga stałego rozrzutu. W lejku jest za wąski na szerokim końcu.
      small:
        text: "Nie: jest za wąski dla najmniejszych zleceń."
        say: Jeden margines wymaga stałego rozrzutu. W lejku jest za wąski na szerokim końcu.
      r2:
        text: "Tak: tak wysoki R² dowodzi, że model jest dobry."
        say: R² mierzy, jak małe są reszty, a nie to, czy tworzą wzorzec. Zły model może mieć wysoki R².
