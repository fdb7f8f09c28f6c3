title: Forbi det siste punktet
skills:
  extrapolate: Vurdere en prognose utenfor dataene
  choose_curve: Velge mellom kurver
  overfit: Kjenne igjen overtilpasning
labels:
  quarter: Kvartal
  revenue: Inntekt
steps:
  question:
    title: Hva skjer videre?
    text: En ung bedrift har inntektstall for {n} kvartaler, i tusen, og banken vil ha en prognose for kvartal {x0}. Gjett selv ut fra figuren. Hva måtte du anta?
  inside:
    title: Innenfor og utenfor dataene
    text: En prediksjon innenfor området til de observerte x-verdiene er en interpolasjon, med data på begge sider. Utenfor er den en ekstrapolasjon. Da antar vi at mønsteret fortsetter, og det kan ikke disse dataene si noe om.
  line:
    title: Linjens prognose
    text: Regningen er den samme innenfor og utenfor dataene. Sett den nye x-verdien inn i regresjonsligningen.
    worked:
      y0:
        ask: Hvilken inntekt predikerer linjen for kvartal {x0}?
  curves:
    title: Andre kurver, andre framtider
    labels:
      line: Linje
      growth: Eksponentiell
      slowing: Logaritmisk
    text: En linje øker like mye hvert kvartal, en eksponentiell kurve med samme prosent, og en logaritmisk kurve stadig mindre. For kvartal {x0} predikerer de {line.y0}, {growth.exp_y0} og {slowing.y0}. Jo lenger ut, desto mer spriker de.
  exponential:
    title: Å tilpasse en eksponentiell kurve
    text: Vekst med fast prosent er en rett linje i ln(y). Tilpass derfor ln(y) mot x, prediker ln(y), og opphev logaritmen med exp.
    worked:
      exp_y0:
        ask: Hvilken inntekt predikerer denne modellen for kvartal {x0}?
  scales:
    title: To verdier av R²
    text: Linjen for y har R² = {line.r2}. Linjen for ln(y) har R² = {growth.r2}.
    parts:
      compare:
        ask: Hva følger av disse to tallene?
        hints:
          - Spør hva hver R² er en andel av.
        options:
          nothing:
            text: |
              Ingen rangering: Sammenlign feilene i enheten til y.
            say: Den ene R² gjelder y og den andre ln(y). De måler ulik variasjon og kan ikke sammenlignes.
          better:
            text: Den eksponentielle kurven vinner, for R² er høyere.
            say: Den ene R² gjelder y og den andre ln(y). De måler ulik variasjon og kan ikke sammenlignes.
          sure:
            text: Begge prognosene vil høyst sannsynlig slå til.
            say: R² er en andel av variasjonen i dataene. Den er verken en sannsynlighet eller et konfidensnivå.
  perfect:
    title: En perfekt tilpasning
    labels:
      exact: Grad 5
      bend: Parabel
    text: En linje kan gå nøyaktig gjennom 2 punkter, en parabel gjennom 3, og et polynom av grad n − 1 gjennom alle n. Grad 5 gir R² = 1 her, uansett hva inntektene er. Polynomet predikerer {exact.y0}, mens parabelen sier {bend.y0}.
  fragile:
    title: Endre ett tall
    labels:
      exact: Grad 5
      bend: Parabel
    text: Senk fjerde kvartal med bare 5. Parabelen merker det knapt og predikerer {bend.y0}. Grad 5 har fortsatt R² = 1, men predikerer nå {exact.y0}! Polynomet har tilpasset seg støyen. Det er overtilpasning, som lett skjer med få punkter.
  hold_out:
    title: Test på data modellen ikke har sett
    labels:
      line: Linje
      bend: Parabel
    text: For å teste rettferdig holder vi av de to siste kvartalene som testsett, tilpasser på de fire første og predikerer de to. Testpunktene har ikke påvirket noen av kurvene. Hvilken kommer nærmest dem?
  test_error:
    title: Feilen på testsettet
    text: Kvadrer linjens feil i kvartal 5 og 6, finn gjennomsnittet og ta roten. Det er roten av gjennomsnittlig kvadratfeil, RMSE, på testsettet. For parabelen er den bare {bend.test_rmse}.
    worked:
      test_rmse:
        ask: Hva er linjens RMSE på testsettet?
  far:
    title: Hvor langt kan vi gå?
    text: Parabelen passer godt til de seks kvartalene, og den klarte seg på testsettet.
    parts:
      trust:
        ask: Kan banken stole på prognosen den gir ti år fram i tid?
        hints:
          - Tenk på hva som kan skje med en ung bedrift på ti år.
        options:
          no:
            text: "Nei: Veksten kan endre seg lenge før den tid."
          fit:
            text: "Ja: God tilpasning gjør en fjern prognose trygg."
            say: R² beskriver tilpasningen der det finnes data. Den sier ingenting om hva som skjer utenfor.
          interval:
            text: Ja, hvis den oppgis med en feilmargin.
            say: Feilmarginen forutsetter at kurven fortsatt gjelder der ute. Den dekker ikke risikoen for feil kurve.
  play:
    title: Gå i fellen selv
    text: Øk graden steg for steg. R² synker aldri, men se hva kurven gjør mellom punktene og utenfor dem.
  practise:
    title: Din tur
    text: La testsettet velge mellom en linje og en parabel.
  summary:
    title: Kort sagt
    text: |
      Kurver som følger de samme dataene, kan sprike mye utenfor dem. Slik velger du:

      • Spør hva som er faglig rimelig: jevn vekst, prosentvis vekst, et tak?
      • Plott kurvene og residualene deres.
      • Sammenlign feil på testsettet, eller justert R² når y er den samme.

      Vanlig R² favoriserer ekstra ledd, blir lett høy med få punkter og kan ikke sammenlignes mellom y og ln(y). Den sier aldri hvor sikker en prognose er.

      Oppgi en feilmargin sammen med prognosen (se emnet om prediksjon), og si hvor langt utenfor dataene den ligger.
