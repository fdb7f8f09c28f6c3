title: Strømmen til fryselageret
labels:
  warmth: Temperatur (°C)
  energy: Energi (kWh)
text: |
  Et fryselager logger strømforbruket (y) på {n} dager, med utetemperaturer (x) fra {low} til {high} °C. På dag {i} var det {its_warmth} °C, og lageret brukte {its_energy} kWh.
parts:
  intercept:
    ask: Hva betyr konstantleddet her?
    hints:
      - Ligger 0 °C blant temperaturene som dataene dekker?
    options:
      inside:
        text: Predikert forbruk ved 0 °C, som ligger innenfor dataene.
        say: Konstantleddet er ŷ ved x = 0. Dataene støtter det bare hvis de når x = 0 eller nær det.
      outside:
        text: Predikert forbruk ved 0 °C, som ligger langt utenfor dataene.
        say: Konstantleddet er ŷ ved x = 0. Dataene støtter det bare hvis de når x = 0 eller nær det.
      each:
        text: Det nøyaktige forbruket på enhver dag med 0 °C ute.
        say: Linjen gir gjennomsnittlig y for hver x. Enkelttilfellene sprer seg over og under den.
      slope:
        text: Predikert økning i forbruket for hver grad over 0 °C.
        say: Det er stigningstallet, b₁. Konstantleddet er høyden på linjen ved x = 0.
  expected:
    ask: Hvor mange kWh predikerer linjen for dag {i}?
  miss:
    ask: Regn ut residualen for dag {i}.
  reading:
    ask: Hva sier denne residualen om den dagen?
    hints:
      - Se på fortegnet til residualen.
    options:
      more:
        text: Forbruket var høyere enn vanlig ved den temperaturen.
        say: "En residual er y − ŷ: positiv over linjen, negativ under."
      less:
        text: Forbruket var lavere enn vanlig ved den temperaturen.
        say: "En residual er y − ŷ: positiv over linjen, negativ under."
      meter:
        text: Måleren viste feil, for linjen gir det sanne forbruket.
        say: Linjen gir gjennomsnittlig y for hver x. Enkelttilfellene sprer seg over og under den.
