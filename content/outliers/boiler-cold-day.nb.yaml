title: Den kaldeste dagen
labels:
  outside: Temperatur [°C]
  energy: Oppvarming [kWh]
text: Et bibliotek logget oppvarmingen i {n} dager. Den kaldeste, med {cold} °C, har residualen e = {gap} kWh.
parts:
  z_i:
    ask: Regn ut den standardiserte residualen z = e / s.
  h_i:
    ask: Regn ut leverage h for punktet.
  e_star:
    ask: Regn ut den studentiserte residualen e* = e / (s·√(1 − h)).
  verdict:
    ask: Hva sier z og e* om den kaldeste dagen?
    hints:
      - Sammenlign begge med −2 og 2.
    options:
      high:
        text: Forbruket var uvanlig høyt for temperaturen.
        say: |
          Les e* som z: Over 2 er uvanlig høyt, og under −2 uvanlig lavt.
      low:
        text: Forbruket var uvanlig lavt for temperaturen.
        say: |
          Les e* som z: Over 2 er uvanlig høyt, og under −2 uvanlig lavt.
      usual:
        text: Forbruket var helt vanlig for temperaturen.
        say: |
          Les e* som z: Over 2 er uvanlig høyt, og under −2 uvanlig lavt.
      differ:
        text: De er ulike, så en av dem må være regnet feil.
        say: e* ligger alltid lenger fra 0 enn z, og forskjellen øker med leverage.
