title: Attività fisica e battito a riposo
labels:
  hours: Attività [ore]
  pulse: Battito a riposo
  claim: Quota dichiarata
text: |
  Una palestra rileva su {n} iscritti le ore settimanali di attività (x) e il battito a riposo (y). Il suo volantino dichiara la quota di variabilità del battito spiegata dalla retta: almeno {claim%}.
parts:
  verdict:
    ask: Questi dati confermano il volantino?
    hints:
      - L'affermazione riguarda una quota della variabilità. È r oppure R²?
    options:
      holds:
        text: "Sì: la quota spiegata è superiore a quella dichiarata."
        say: La quota spiegata è R², non |r|. Confronta R² con {claim%}.
      fails:
        text: "No: la quota spiegata è inferiore a quella dichiarata."
        say: La quota spiegata è R², non |r|. Confronta R² con {claim%}.
      cause:
        text: "Sì: R² mostra che l'attività fisica abbassa il battito."
        say: «Spiega» significa solo che y varia insieme a x. R² non dice quale sia la causa.
      negative:
        text: "No: r è negativo, quindi la retta non spiega nulla."
        say: Il segno di r dà solo il verso. Una retta che scende può spiegare quanto una che sale.
