title: Jak równo napełnia maszyna?
labels:
  seconds: Czas otwarcia [s]
  honey: Miód [g]
  limit: Limit dla σ²
text: |
  Maszyna napełnia miodem {n} {n|słoik|słoiki|słoików}, otwierając zawór na różny czas. Według umowy wariancja wokół prostej, σ², musi być mniejsza niż {limit} g².
parts:
  verdict:
    ask: Co na tym poziomie ufności przedział mówi o warunku z umowy?
    hints:
      - Spójrz na oba końce przedziału. Czy leżą po tej samej stronie progu?
    options:
      met:
        text: Dane wskazują, że maszyna go spełnia.
        say: Do tego cały przedział musi leżeć poniżej progu.
      broken:
        text: Dane wskazują, że maszyna go nie spełnia.
        say: Do tego cały przedział musi leżeć powyżej progu.
      open:
        text: Dane nie rozstrzygają tej kwestii.
        say: Kwestia pozostaje otwarta, gdy próg leży wewnątrz przedziału.
      equal:
        text: Dane wskazują, że σ² równa się progowi.
        say: Przedział zawiera wiele wartości i żadnej z nich nie wskazuje jako prawdziwej.
