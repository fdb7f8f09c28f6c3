title: Jak bardzo różnią się świece?
labels:
  wax: Wosk [g]
  hours: Czas palenia [h]
  stated: σ z katalogu
text: |
  Pracownia spala {n} {n|świecę|świece|świec} i dopasowuje prostą. Według katalogu rozrzut czasów palenia wokół prawdziwej prostej wynosi σ = {stated} h.
parts:
  compare:
    ask: Co pracownia może powiedzieć o σ?
    hints:
      - Która z wartości s i σ pochodzi z próby, a która opisuje wszystkie świece?
    options:
      estimate_above:
        text: Oszacowanie jest większe niż {stated} h, ale samo σ nie musi.
        say: Z wartością z katalogu porównaj s, a nie s².
      estimate_below:
        text: Oszacowanie jest mniejsze niż {stated} h, ale samo σ nie musi.
        say: Z wartością z katalogu porównaj s, a nie s².
      truly_above:
        text: Samo σ jest większe niż {stated} h, więc katalog się myli.
        say: s to oszacowanie σ. Przy tak niewielu obserwacjach inna próba mogłaby dać zupełnie inne s.
      truly_below:
        text: Samo σ jest mniejsze niż {stated} h, więc katalog się myli.
        say: s to oszacowanie σ. Przy tak niewielu obserwacjach inna próba mogłaby dać zupełnie inne s.
