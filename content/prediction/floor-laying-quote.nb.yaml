title: Ett gulv eller snittet?
labels:
  area: Areal [m²]
  hours: Tid [timer]
  request: Forespørsel nr.
text: |
  Et firma har tatt tiden på legging av {n} gulv. To forespørsler gjelder {x0} m².
  • Forespørsel 1: Hvor lang tid tar gulvet mitt på fredag?
  • Forespørsel 2: Hvor lang tid tar slike gulv i snitt?
parts:
  which:
    ask: Du skal svare på forespørsel {request}. Hvilket intervall trenger du?
    hints:
      - Gjelder forespørselen ett tilfelle, eller snittet av alle slike tilfeller?
    options:
      prediction:
        text: Prediksjonsintervallet for en ny observasjon.
        say: Ett tilfelle krever prediksjonsintervallet. Et snitt krever konfidensintervallet for forventningen.
      mean:
        text: Konfidensintervallet for forventningen.
        say: Ett tilfelle krever prediksjonsintervallet. Et snitt krever konfidensintervallet for forventningen.
      slope:
        text: Konfidensintervallet for stigningstallet.
        say: Stigningstallet er ekstra tid per kvadratmeter, ikke tiden for et helt gulv.
  ci_mean:
    ask: Regn ut intervallet med nivå {level%} for gjennomsnittstiden.
  pi_y0:
    ask: Regn ut intervallet med nivå {level%} for gulvet på fredag.
