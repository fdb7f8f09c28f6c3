title: Blir tilbudet godtatt?
labels:
  offers: Første modell
  rival: Andre modell
  accepted: Godtatt
  stated: Skår
text: Modellen til en bedrift har gitt {n} salgstilbud hver sin skår. Skåren er ment som sannsynligheten for at tilbudet blir godtatt.
parts:
  ranking:
    ask: Hva viser ROC-kurven?
    hints:
      - Ren gjetting gir diagonalen. En perfekt rangering når hjørnet øverst til venstre.
    options:
      good:
        text: Skårene rangerer tilbudene langt bedre enn gjetting.
        say: Jo mer kurven bøyer av fra diagonalen mot hjørnet øverst til venstre, desto bedre er rangeringen.
      poor:
        text: Skårene rangerer tilbudene knapt bedre enn gjetting.
        say: Jo mer kurven bøyer av fra diagonalen mot hjørnet øverst til venstre, desto bedre er rangeringen.
      honest:
        text: Skårene ligger nær tilbudenes sanne sannsynligheter.
        say: ROC-kurven avhenger bare av rekkefølgen på skårene. Selv en AUC på 0,99 gjør dem ikke til sanne sannsynligheter.
  honesty:
    ask: Hva viser kalibreringsplottet?
    hints:
      - Velg ett punkt. Er den observerte andelen over eller under gjennomsnittlig skår?
    options:
      high:
        text: Stort sett lover skårene for mye.
        say: Under diagonalen ble færre tilbud godtatt enn skårene lovet, og over den flere.
      low:
        text: Stort sett lover skårene for lite.
        say: Under diagonalen ble færre tilbud godtatt enn skårene lovet, og over den flere.
      fair:
        text: Stort sett holder skårene ord.
        say: Da ville punktene ligget langs diagonalen. Her ligger de klart på den ene siden.
  mending:
    ask: Bedriften rekalibrerer skårene med en strengt voksende funksjon. Hva kan den vente seg?
    hints:
      - En strengt voksende funksjon beholder rekkefølgen i hvert par.
    options:
      stays_high:
        text: Riktigere sannsynligheter, og en AUC som forblir høy.
        say: Rekkefølgen beholdes, så ROC-kurven blir akkurat som i plottet.
      stays_low:
        text: Riktigere sannsynligheter, og en AUC som forblir nær 0,5.
        say: Rekkefølgen beholdes, så ROC-kurven blir akkurat som i plottet.
      rises:
        text: Riktigere sannsynligheter, og dermed en klart høyere AUC.
        say: Rekalibrering retter det skårene påstår. AUC avhenger av rekkefølgen, og den endres ikke.
  rival.calibration_gap:
    ask: |
      Av de {n} tilbudene ble {rival.positives} godtatt. En annen modell ga dem en gjennomsnittlig skår på {rival.mean_score}. Regn ut denne skåren minus observert andel.
