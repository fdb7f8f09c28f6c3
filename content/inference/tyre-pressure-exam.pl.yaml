title: Istotne, ale czy opłacalne?
labels:
  pressure: Ciśnienie [bar]
  range_km: Zasięg [km]
  needed: Wymagany zysk [km/bar]
text: |
  Zasięg furgonetki zmierzono {n} razy przy losowo dobranym ciśnieniu w oponach. Twardsze opony szybciej się zużywają i opłacają się tylko przy zysku ponad {needed} km na bar.
parts:
  verdict:
    ask: Współczynnik jest istotny na poziomie 5%. Czy twardsze opony się opłacają?
    hints:
      - Spójrz na oba końce przedziału. Czy leżą po tej samej stronie progu?
    options:
      pays:
        text: "Tak: wszystkie wartości zgodne z danymi są dość duże."
        say: Do tego cały przedział musi leżeć powyżej progu.
      too_small:
        text: "Nie: wszystkie wartości zgodne z danymi są zbyt małe."
        say: Do tego cały przedział musi leżeć poniżej progu.
      open:
        text: "Nie wiadomo: pasują wartości po obu stronach progu."
        say: Kwestia pozostaje otwarta, gdy próg leży wewnątrz przedziału.
      significant:
        text: "Tak: współczynnik, który jest istotny, jest dość duży."
        say: Istotny nie znaczy duży. Znikomy współczynnik daje duże t, jeśli jest dokładnie oszacowany.
