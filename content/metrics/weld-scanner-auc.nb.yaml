title: En skanner for sprukne sveiser
labels:
  cracked: Sprekk (1 = ja)
  reading: Skår
  cut: Terskel
  times: Faktor
  plus: Tillegg
text: |
  En skanner gir hver sveis en skår som skal være høyere hvis den er sprukket. Så skjæres {n} sveiser opp for å se hvilke som virkelig er det.
parts:
  scan.tpr:
    ask: Sveiser med skår {cut} eller mer flagges. Finn andelen sanne positive (TPR), altså høyden til dette punktet på ROC-kurven.
  scan.fpr:
    ask: Finn andelen falske positive (FPR) ved samme terskel, {cut}.
  rescaled:
    ask: En oppdatering ganger hver skår med {times} og legger så til {plus}. Hva blir AUC for de nye skårene?
    hints:
      - Regn ut ny skår for én sprukket og én hel sveis. Er rekkefølgen den samme?
    options:
      same:
        text: Det samme som den gamle AUC.
        say: En positiv faktor beholder rekkefølgen i hvert par, og dermed AUC. En negativ bytter om seier og tap.
      reversed:
        text: Én minus den gamle AUC.
        say: En positiv faktor beholder rekkefølgen i hvert par, og dermed AUC. En negativ bytter om seier og tap.
      scaled:
        text: Den gamle AUC ganger {times}, pluss {plus}.
        say: AUC er en andel av par, mellom 0 og 1. Den avhenger bare av rekkefølgen på skårene.
      undefined:
        text: "Udefinert: Skårene er over 1."
        say: AUC trenger ikke sannsynligheter, bare en rekkefølge. Selv en AUC på 0,99 viser derfor ikke at skårene er sannsynligheter.
