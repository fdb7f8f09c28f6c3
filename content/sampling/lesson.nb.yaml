title: Nytt utvalg, ny linje
skills:
  read_model: Feilledd, parametere og antakelser
  read_se: Forstå gjentatte utvalg
labels:
  staff: Ansatte
  turnover: Omsetning [mill.]
steps:
  question:
    title: Ville andre butikker gitt samme linje?
    text: |
      I denne simulerte kjeden med {n} butikker er stigningstallet {b1}. To analytikere trekker noen butikker hver. Den ene får {first.b1}, den andre {second.b1}, og ingen har regnet feil. Hvor mye kan vi stole på linjen fra et utvalg?
    labels:
      model: Hele kjeden
      first: Utvalg A
      second: Utvalg B
  model:
    title: Modellen bak dataene
    text: |
      Vi tenker oss en sann linje i populasjonen, og et tilfeldig feilledd ε som flytter hver observasjon bort fra den:

          Y = β₀ + β₁x + ε

      Modellen bygger på fire antakelser:
      • Forventningen til Y er en rett linje i x: Feilleddene har forventning 0 for alle x.
      • Feilleddene har samme standardavvik σ for alle x.
      • Feilleddene er uavhengige av hverandre.
      • Feilleddene er normalfordelte. Det trenger ikke x å være.
  assumptions:
    title: Hvilken antakelse svikter?
    text: I en annen kjede følger forventet omsetning en rett linje. De fleste butikkene er små og ligger nær den. De få store ligger langt over eller under.
    parts:
      broken:
        ask: Hvilken antakelse er brutt?
        hints:
          - Husk trakten i et residualplott.
        options:
          spread:
            text: Feilleddene har samme σ for alle x.
          normal_x:
            text: Verdiene av x er normalfordelte.
            say: Modellen antar ingenting om fordelingen til x. Mange små og få store butikker er helt i orden.
          mean:
            text: Feilleddene har forventning 0 for alle x.
            say: Forventningen følger linjen, så feilleddene har forventning 0. Det er spredningen som endrer seg.
  estimates:
    title: Det vi ser, og det vi ikke ser
    text: |
      β₀, β₁ og σ er parametere: faste tall som beskriver populasjonen. Vi kjenner dem ikke.

      b₀, b₁ og s er estimatene deres. Vi regner dem ut fra et utvalg, så de endrer seg fra utvalg til utvalg.

      Feilleddet ε = y − (β₀ + β₁x) måles fra den sanne linjen og kan ikke observeres. Residualen e = y − (b₀ + b₁x) måles fra den tilpassede linjen og brukes i stedet.

      Residualene til en minste kvadraters linje har sum 0. Det trenger ikke feilleddene å ha.
  what_varies:
    title: Parameter eller estimat?
    text: Vårt eget utvalg på {n} butikker gir b₁ = {b1}. Nå trekker vi like mange nye butikker fra samme kjede.
    parts:
      changes:
        ask: Hva venter du vil endre seg?
        hints:
          - Hvilket tall regnes ut fra utvalget?
        options:
          estimate:
            text: b₁, men ikke β₁.
          parameter:
            text: β₁, men ikke b₁.
            say: β₁ beskriver populasjonen, og den er den samme uansett hvilke butikker vi trekker.
          both:
            text: Både b₁ og β₁.
            say: β₁ beskriver populasjonen, og den er den samme uansett hvilke butikker vi trekker.
          neither:
            text: Verken b₁ eller β₁.
            say: Parameteren er fast, men hvert utvalg har nye feilledd og gir derfor et nytt estimat.
  normal:
    title: Normalkurven
    text: |
      Anta at butikker av én størrelse har forventet omsetning μ = {shop.mu} og σ = {shop.sigma}. Arealer under kurven er sannsynligheter: 95 % ligger høyst 1,96σ fra μ, og 99 % høyst 2,58σ. Hvor stor andel av disse butikkene ligger over {shop.at}?
  standardize:
    title: Fra verdi til sannsynlighet
    labels:
      shop.mu: μ
      shop.sigma: σ
      shop.at: x
    text: |
      Standardiser: z teller standardavvikene fra forventningen, μ = {shop.mu}, til verdien. Her er σ = {shop.sigma}. Normaltabellen gir Φ(z), arealet til venstre for z.
  normal_check:
    title: Prøv selv
    labels:
      shop.mu: μ
      shop.sigma: σ
      shop.at: x
    text: Igjen er μ = {shop.mu} og σ = {shop.sigma}. En annen butikk har en omsetning på {shop.at}.
  variance:
    title: Å estimere σ²
    text: |
      I praksis er σ ukjent, så vi bruker residualene. Linjen er tilpasset sitt eget utvalg, og derfor blir de litt for små. Å dele SSE på n − 2 veier opp for det: To frihetsgrader gikk med til b₀ og b₁.
    solution: Kvadratroten, s = {s}, er den typiske avstanden fra en butikk til linjen.
  repeat:
    title: Utvalg på utvalg
    text: |
      Trekk mange utvalg med de samme x-verdiene, så hoper stigningstallene seg opp i en klokkeform: samplingfordelingen til b₁.

      Midtpunktet er β₁, og derfor kalles b₁ forventningsrett. Standardavviket er σ / √Sxx, der Sxx = Σ(x − x̄)². Mindre støy, flere observasjoner eller større spredning i x gjør stigningstallet mer stabilt.

      Se haugen vokse i laboratoriet. Endre så n og σ.
  standard_error:
    title: Standardfeilen til stigningstallet
    text: |
      Vi har bare ett utvalg, men det er nok til å estimere denne spredningen: Sett inn s for σ. Resultatet er standardfeilen til b₁.
  two_spreads:
    title: To ulike spredninger
    text: Butikkene våre gir s = {s} og SE(b₁) = {se_b1}.
    parts:
      more_data:
        ask: Hva venter du med fire ganger så mange butikker, av lignende størrelser?
        hints:
          - s estimerer σ. Hva skjer med Sxx når det blir flere butikker?
        options:
          error_halves:
            text: s blir omtrent som før, og SE(b₁) omtrent halveres.
          both_halve:
            text: s blir omtrent halvert, og det blir SE(b₁) også.
            say: s estimerer hvor mye enkeltbutikker sprer seg. Det endres ikke av at vi observerer flere.
          neither_changes:
            text: s blir omtrent som før, og det blir SE(b₁) også.
            say: Standardfeilen er ikke spredningen i dataene. Den er den estimerte spredningen til b₁.
  practice:
    title: Din tur
    text: Finn en standardfeil, og se hvordan forsøksplanen endrer den.
  summary:
    title: Kort sagt
    text: |
      • Y = β₀ + β₁x + ε, med uavhengige, normalfordelte feilledd som har forventning 0 og konstant σ.
      • Parametere er faste. Estimater varierer fra utvalg til utvalg.
      • Feilledd måles fra den sanne linjen, residualer fra den tilpassede.
      • z = (verdi − μ) / σ. 95 % ligger innenfor ±1,96, og 99 % innenfor ±2,58.
      • s² = SSE / (n − 2) estimerer σ², variansen rundt linjen.
      • SE(b₁) = s / √Sxx estimerer hvor mye b₁ varierer mellom utvalg.
