title: Treg eller rask tur?
labels:
  distance: Avstand [km]
  minutes: Tid [min]
  i: Turnummer
text: En drosjesjåfør noterer {n} turer og tilpasser en linje til tid mot avstand.
parts:
  expected:
    ask: Hvor mange minutter predikerer linjen for tur {i}?
  miss:
    ask: Regn ut residualen for tur {i}.
  reading:
    ask: Hva sier denne residualen om turen?
    hints:
      - Se på fortegnet til residualen.
    options:
      slow:
        text: Den tok lengre tid enn vanlig for avstanden.
        say: "En residual er y − ŷ: positiv over linjen, negativ under."
      quick:
        text: Den tok kortere tid enn vanlig for avstanden.
        say: "En residual er y − ŷ: positiv over linjen, negativ under."
      error:
        text: "Den er ført feil: Linjen gir den sanne tiden."
        say: Linjen gir gjennomsnittlig y for hver x. Enkelttilfellene sprer seg over og under den.
