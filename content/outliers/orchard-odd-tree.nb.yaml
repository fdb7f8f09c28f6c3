title: Det uvanlige treet i frukthagen
labels:
  trunk: Diameter [cm]
  crop: Avling [kg]
text: En fruktdyrker ser på avling og stammediameter for {n} epletrær. Det markerte treet har en stamme på {width} cm og residualen e = {gap} kg.
parts:
  z_i:
    ask: Regn ut den standardiserte residualen z = e / s.
  h_i:
    ask: Regn ut leverage h for punktet.
  kind:
    ask: Hva slags punkt er det? Bruk grensene |z| > 2 og h > 4/n.
    hints:
      - z måler avstanden fra linjen, og h avstanden fra de andre x-verdiene.
    options:
      outlier:
        text: En uteligger, men uten høy leverage.
        say: Dette er to ulike sjekker. En uteligger har |z| > 2, og høy leverage betyr h > 4/n.
      lever:
        text: Høy leverage, men ingen uteligger.
        say: Dette er to ulike sjekker. En uteligger har |z| > 2, og høy leverage betyr h > 4/n.
      both:
        text: Både uteligger og høy leverage.
        say: Dette er to ulike sjekker. En uteligger har |z| > 2, og høy leverage betyr h > 4/n.
      neither:
        text: Verken uteligger eller høy leverage.
        say: Dette er to ulike sjekker. En uteligger har |z| > 2, og høy leverage betyr h > 4/n.
