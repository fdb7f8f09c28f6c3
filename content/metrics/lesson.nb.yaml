title: Å vurdere prognoser
skills:
  error_size: Skjevhet, MAE og RMSE
  calibration: Kalibrering og rekalibrering
labels:
  parcels: Pakker
  planned: Prognose
steps:
  question:
    title: Nesten perfekt?
    text: |
      En terminal kjøper prognoser for antall pakker per dag. Selgeren skryter av at den kvadrerte korrelasjonen med utfallene, cor², er {plan.cor2}. Men eksakte prognoser ville ligget på linjen y = ŷ. Hvor gode er disse?
  errors:
    title: Se på feilene
    text: |
      Prognosene til en kafé har en skjevhet, snittet av ŷ − y, på {cafe.bias}: De ligger litt høyt. Men motsatte feil opphever hverandre. Gjennomsnittlig absolutt feil, MAE, er snittet av feilene e = y − ŷ uten fortegn.
    labels:
      lunches: Lunsjer
      expected: Prognose
  squares:
    title: Når store feil koster mest
    text: |
      RMSE kvadrerer feilene, tar gjennomsnittet og så roten. Kvadreringen gir store feil ekstra vekt. RMSE er aldri lavere enn MAE, som her er {cafe.mae}. Begge har samme enhet som y.
  turn:
    title: Din tur
    text: Her er kafeens neste {n} dager.
    labels:
      lunches: Lunsjer
      expected: Prognose
  two_measures:
    title: To tall som kalles R²
    text: |
      Tilbake til terminalen. cor² måler om punktene følger en eller annen linje, så den endres ikke om prognosene forskyves eller skaleres. 1 − SSE/SST bruker selve feilene, og blir negativ hvis det er bedre alltid å tippe gjennomsnittet ȳ.
  boast:
    title: Selgerens skryt
    text: Terminalens prognoser har cor² = {plan.cor2}, og MAE er {plan.mae} pakker.
    parts:
      reading:
        ask: Hva viser denne cor²?
        hints:
          - Ville cor² endret seg om du la 1000 til hver prognose?
        options:
          together:
            text: Prognoser og utfall stiger og synker sammen.
          accurate:
            text: Prognosene ligger svært nær utfallene.
            say: Legg 1000 til hver prognose, og cor² er den samme. Det er MAE som viser hvor nær de er.
          share:
            text: Nesten alle prognosene traff helt nøyaktig.
            say: cor² teller ikke treff. Den kan være 1 selv om alle prognosene er feil.
  recalibrate:
    title: Å rette opp prognosene
    text: |
      For å rekalibrere kjører du regresjon av utfall på prognose (her b₀ = {b0}, b₁ = {b1}) og bruker b₀ + b₁ · prognose. MAE faller fra {plan.mae} til {mae}, og 1 − SSE/SST stiger til cor². Test gevinsten på nye dager også.
  pairs:
    title: Å forutsi ja eller nei
    text: |
      Et filter gir e-poster en skår: Søppelpost (1, positiv) bør ligge over resten (0, negativ). Sett hver positiv opp mot hver negativ. AUC er andelen av de P parene som den positive vinner (W); lik skår (T) teller halvt.
    labels:
      spam: Søppelpost
      rating: Skår
    solution: E-post 1 vinner alle sine tre par. E-post 2 vinner to og står likt i ett.
  pairs_turn:
    title: Tell parene
    text: Filteret vurderer {n} e-poster til.
    labels:
      spam: Søppelpost
      rating: Skår
  roc:
    title: ROC-kurven
    text: |
      Flagg skårene som når en terskel. Hver terskel gir et punkt: andelen av søppelposten som flagges (sanne positive), mot andelen av den vanlige posten som flagges (falske positive). Arealet under kurven er AUC, her {filter.auc}. Ren gjetting gir diagonalen, med areal 0,5.
    labels:
      spam: Søppelpost
      rating: Skår
  calibration:
    title: Er skårene sannsynligheter?
    text: |
      Et kalibreringsplott grupperer nærliggende skårer og viser andelen søppelpost i hver gruppe. Sanne sannsynligheter ligger nær diagonalen. Disse ligger under, så de er for høye: Snittet er {filter.mean_score%}, men bare {filter.event_rate%} av posten er søppelpost.
  order:
    title: Det AUC ikke ser
    text: Filteret har AUC {filter.auc}. For å få ned skårene kvadrerer du hver av dem, slik at 0,9 blir 0,81 og 0,5 blir 0,25.
    parts:
      change:
        ask: Hva skjer med AUC?
        hints:
          - Er det noe par av e-poster som bytter rekkefølge?
        options:
          same:
            text: Den er uendret, for rekkefølgen er den samme.
            say: Ingen strengt voksende transformasjon endrer AUC. Selv 0,99 viser derfor ikke at skårene er sanne sannsynligheter.
          rises:
            text: Den stiger, for skårene kommer nærmere sannheten.
            say: AUC ser bare rekkefølgen. Selv 0,99 viser ikke at skårene er sanne sannsynligheter.
          falls:
            text: Den synker, for søppelposten får lavere skår.
            say: Den vanlige posten får også lavere skår, og hvert par beholder rekkefølgen.
  lab:
    title: Møt rampenissen
    text: |
      En rampenisse forskyver og skalerer gode prognoser og skårer. Se hvilke mål som merker det, og rett så opp skaden ved å rekalibrere.
  practice:
    title: Øv selv
    text: Prognosene for vannstanden i en elv har svært høy korrelasjon med den virkelige vannstanden. Finn ut om de er til å stole på.
  summary:
    title: Kort sagt
    text: |
      • Skjevheten gir retningen på feilene, MAE og RMSE størrelsen.
      • RMSE legger mer vekt på store feil enn MAE gjør.
      • cor² overser forskyvning og skalering. 1 − SSE/SST og MAE avslører dem.
      • AUC er andelen par i riktig rekkefølge, der lik skår teller halvt.
      • AUC overser strengt voksende transformasjoner. Kalibreringen gjør ikke det.
      • Rekalibrering retter nivå og skala, men ikke rekkefølgen.

      En cor² eller AUC på 0,99 er en start, ikke en konklusjon.
