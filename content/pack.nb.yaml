title: Regresjon, fra linje til prognose
units:
  line:
    title: Minste kvadraters linje
    summary: Tilpass en linje til data, og tolk stigningstall, konstantledd og residualer.
  r-squared:
    title: R², forklaringsgraden
    summary: Hvor mye av variasjonen forklarer linjen, og hva sier ikke det noe om?
  adjusted:
    title: Justert R²
    summary: Hver ny variabel øker R². Finn ut om den fortjener plassen i modellen.
  residuals:
    title: Å lese residualer
    summary: Skill støy fra en kurve, en trakt eller klynger, og lær hva som hjelper.
  outliers:
    title: Uteliggere og innflytelse
    summary: Finn de uvanlige punktene, og se hvilke av dem som faktisk flytter linjen.
  extrapolation:
    title: Ekstrapolasjon
    summary: Kurver som følger de samme dataene, kan sprike utenfor dem. Hvilken kan du stole på?
  sampling:
    title: Fra utvalg til populasjon
    summary: Et annet utvalg ville gitt en annen linje. Mål hvor forskjellig den kunne blitt.
  inference:
    title: Intervaller og tester
    summary: Hva sier dataene om det sanne stigningstallet? Intervaller, t og p-verdi.
  prediction:
    title: Prediksjon
    summary: "Ett intervall for forventningen, et bredere for en ny observasjon: Velg riktig."
  metrics:
    title: Å vurdere prognoser
    summary: "MAE, RMSE, AUC og kalibrering: hva hvert mål fanger opp, og hva det overser."
