title: Kontroll av drivstoffloggen på en ferge
labels:
  cargo: Last [t]
  fuel: Drivstoff [L]
  receipt: Målerverdi [L]
text: En ferge logget {n} overfarter. Den markerte hadde {load} t last og brukte {entered} L, ifølge loggen. Den har leverage h = {h_i}.
parts:
  e_i:
    ask: Regn ut residualen e for den markerte overfarten.
  z_i:
    ask: Regn ut den standardiserte residualen z = e / s.
  d_i:
    ask: Regn ut Cooks avstand D = e*² · h / (2·(1 − h)), der e* = z / √(1 − h).
  kind:
    ask: Hva slags punkt er det? Bruk grensene |z| > 2 og D > 1.
    hints:
      - z måler avstanden fra linjen, og D virkningen på linjen.
    options:
      both:
        text: En uteligger, og innflytelsesrikt.
        say: Dette er to ulike sjekker. En uteligger har |z| > 2, og et innflytelsesrikt punkt har D > 1.
      outlier:
        text: En uteligger, men ikke innflytelsesrikt.
        say: Dette er to ulike sjekker. En uteligger har |z| > 2, og et innflytelsesrikt punkt har D > 1.
      hidden:
        text: Innflytelsesrikt, men ingen uteligger.
        say: Dette er to ulike sjekker. En uteligger har |z| > 2, og et innflytelsesrikt punkt har D > 1.
      neither:
        text: Verken uteligger eller innflytelsesrikt.
        say: Dette er to ulike sjekker. En uteligger har |z| > 2, og et innflytelsesrikt punkt har D > 1.
  action:
    ask: Drivstoffmåleren, som er pålitelig, viste {receipt} L for denne overfarten. Hva gjør du?
    hints:
      - Sammenlign tallet fra måleren med tallet i loggen.
    options:
      correct:
        text: Retter tallet i loggen og tilpasser linjen på nytt.
        say: Rett et tall som kilden motsier. Behold et tall som kilden bekrefter.
      keep:
        text: Beholder tallet og oppgir eventuell innflytelse.
        say: Rett et tall som kilden motsier. Behold et tall som kilden bekrefter.
      delete:
        text: Sletter tallet og oppgir den bedre tilpasningen.
        say: Bedre tilpasning er ingen grunn til å slette data. Her kan den sanne verdien slås opp.
