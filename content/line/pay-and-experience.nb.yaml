title: Lønn og erfaring
labels:
  years: Erfaring [år]
  pay: Lønn [tusen]
  low: Kortest erfaring
  high: Lengst erfaring
  i: Radnummer
text: |
  En bedrift ser på årslønnen i tusen (y) til {n} ansatte med erfaring (x) fra {low} til {high} år. Ansatt nr. {i} har {its_years} års erfaring og tjener {its_pay} tusen.
parts:
  intercept:
    ask: Hva betyr konstantleddet her?
    hints:
      - Har noen i dataene 0 års erfaring?
    options:
      inside:
        text: Predikert lønn ved 0 år, som dataene dekker.
        say: Konstantleddet er ŷ ved x = 0. Dataene støtter det bare hvis de når x = 0 eller nær det.
      outside:
        text: Predikert lønn ved 0 år, langt utenfor dataene.
        say: Konstantleddet er ŷ ved x = 0. Dataene støtter det bare hvis de når x = 0 eller nær det.
      each:
        text: Den nøyaktige lønnen til alle uten erfaring.
        say: Linjen gir gjennomsnittlig y for hver x. Enkelttilfellene sprer seg over og under den.
      slope:
        text: Predikert lønnsøkning for hvert år med erfaring.
        say: Det er stigningstallet, b₁. Konstantleddet er høyden på linjen ved x = 0.
  expected:
    ask: Hvilken lønn, i tusen, predikerer linjen for ansatt nr. {i}?
  miss:
    ask: Regn ut residualen for ansatt nr. {i}.
  reading:
    ask: Hva sier denne residualen om lønnen til den ansatte?
    hints:
      - Se på fortegnet til residualen.
    options:
      more:
        text: Den er høyere enn vanlig med så lang erfaring.
        say: "En residual er y − ŷ: positiv over linjen, negativ under."
      less:
        text: Den er lavere enn vanlig med så lang erfaring.
        say: "En residual er y − ŷ: positiv over linjen, negativ under."
      payroll:
        text: "Den er ført feil: Linjen gir den sanne lønnen."
        say: Linjen gir gjennomsnittlig y for hver x. Enkelttilfellene sprer seg over og under den.
