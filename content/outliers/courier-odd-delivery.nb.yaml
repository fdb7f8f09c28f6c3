title: En uvanlig levering?
labels:
  km: Avstand [km]
  minutes: Tid [min]
text: Et bud predikerer leveringstiden ut fra avstanden. Den markerte leveringen har residualen e = {gap} minutter.
parts:
  z_i:
    ask: Regn ut den standardiserte residualen z = e / s.
  verdict:
    ask: Hva sier z om denne leveringen?
    hints:
      - Sammenlign |z| med 2. Fortegnet til z viser hvilken side av linjen punktet ligger på.
    options:
      slow:
        text: Den var uvanlig treg i forhold til avstanden.
        say: Et punkt er uvanlig når |z| > 2. Positiv z betyr over linjen, og negativ z under.
      fast:
        text: Den var uvanlig rask i forhold til avstanden.
        say: Et punkt er uvanlig når |z| > 2. Positiv z betyr over linjen, og negativ z under.
      usual:
        text: Den tok vanlig tid i forhold til avstanden.
        say: Et punkt er uvanlig når |z| > 2. Positiv z betyr over linjen, og negativ z under.
      delete:
        text: Den må slettes fra datamaterialet.
        say: En stor residual er en grunn til å undersøke punktet. Slett det bare hvis det er feil eller ikke hører til.
