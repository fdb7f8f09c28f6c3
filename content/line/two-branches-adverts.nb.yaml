title: Brattere eller sterkere?
labels:
  adverts: Annonser
  north_orders: Ordrer, Nord
  south_orders: Ordrer, Sør
  north: Nord
  south: Sør
text: |
  En pizzakjede ser på ukentlige annonser (x) og ordrer (y) i to avdelinger. For begge er Sxx = {north.sxx}.

  Nord: Sxy = {north.sxy} og r = {north.r}. Sør: Sxy = {south.sxy} og r = {south.r}.
parts:
  north.b1:
    ask: Regn ut stigningstallet for Nord.
  south.b1:
    ask: Regn ut stigningstallet for Sør.
  gain:
    ask: Hvor svarer én annonse mer til flest ekstra ordrer?
    hints:
      - Hvilket tall måles i ordrer per annonse?
    options:
      north:
        text: "I Nord: Stigningstallet er størst der."
        say: "Størst stigningstall gir brattest linje: mer y for hver enhet av x."
      south:
        text: "I Sør: Stigningstallet er størst der."
        say: "Størst stigningstall gir brattest linje: mer y for hver enhet av x."
      same:
        text: "Ingen av stedene: Sxx er den samme."
        say: Sxx beskriver bare annonsene. Stigningstallene er ulike fordi Sxy er ulik.
  strength:
    ask: Hvor følger ordrene linjen sin tettest, og hvorfor?
    hints:
      - Det ene tallet måler bratthet, det andre styrke.
    options:
      north:
        text: I Nord, fordi r er nærmest 1 der.
        say: Korrelasjonen er sterkest der r er nærmest 1 eller −1, uansett stigningstall.
      south:
        text: I Sør, fordi r er nærmest 1 der.
        say: Korrelasjonen er sterkest der r er nærmest 1 eller −1, uansett stigningstall.
      north_steep:
        text: I Nord, fordi linjen er brattest der.
        say: Stigningstallet sier hvor raskt y endres, og avhenger av enhetene. Hvor tett punktene følger linjen, viser r.
      south_steep:
        text: I Sør, fordi linjen er brattest der.
        say: Stigningstallet sier hvor raskt y endres, og avhenger av enhetene. Hvor tett punktene følger linjen, viser r.
