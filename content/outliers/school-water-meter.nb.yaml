title: Lekkasje på skolen?
labels:
  pupils: Elever
  water: Vann [m³]
text: En kommune sammenligner en måneds vannforbruk på {n} skoler. Den markerte skolen brukte {used} m³, mens linjen predikerer {expected} m³.
parts:
  z_i:
    ask: Regn ut den standardiserte residualen z = e / s for den markerte skolen.
  action:
    ask: Hva bør kommunen gjøre med denne skolen?
    hints:
      - Sammenlign |z| med 2. Fortegnet til z viser hvilken side av linjen punktet ligger på.
    options:
      leak:
        text: "Lete etter lekkasje: Forbruket er uvanlig høyt."
        say: Et punkt er uvanlig når |z| > 2. Positiv z betyr over linjen, og negativ z under.
      meter:
        text: "Sjekke måleren: Forbruket er uvanlig lavt."
        say: Et punkt er uvanlig når |z| > 2. Positiv z betyr over linjen, og negativ z under.
      nothing:
        text: "Ikke noe spesielt: Forbruket er som vanlig."
        say: Et punkt er uvanlig når |z| > 2. Positiv z betyr over linjen, og negativ z under.
      delete:
        text: "Fjerne den fra dataene: Den gir dårligere tilpasning."
        say: En stor residual er en grunn til å undersøke punktet. Slett det bare hvis det er feil eller ikke hører til.
