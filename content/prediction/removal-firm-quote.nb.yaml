title: Én flytting eller snittet?
labels:
  volume: Last [m³]
  hours: Tid [t]
text: |
  Et flyttebyrå har tatt tiden på {n} flyttinger. To spørsmål gjelder {x0} m³.
  • Spørsmål 1: Hvor lang tid tar flyttingen min på fredag?
  • Spørsmål 2: Hvor lang tid tar slike flyttinger i snitt?
parts:
  which:
    ask: Du skal svare på byråets spørsmål {request}. Hvilket intervall trenger du?
    hints:
      - Gjelder spørsmålet ett tilfelle, eller snittet av alle slike tilfeller?
    options:
      prediction:
        text: Prediksjonsintervallet for en ny observasjon.
        say: Ett tilfelle krever prediksjonsintervallet. Et snitt krever konfidensintervallet for forventningen.
      mean:
        text: Konfidensintervallet for forventningen.
        say: Ett tilfelle krever prediksjonsintervallet. Et snitt krever konfidensintervallet for forventningen.
      slope:
        text: Konfidensintervallet for stigningstallet.
        say: Stigningstallet er ekstra tid per kubikkmeter, ikke tiden en flytting tar.
  ci_mean:
    ask: Regn ut intervallet med nivå {level%} for spørsmålet om tiden i snitt.
  pi_y0:
    ask: Regn ut intervallet med nivå {level%} for spørsmålet om fredagens flytting.
