title: Minste kvadraters linje
skills:
  read_line: Si hva en linje betyr
labels:
  staff: Ansatte
  turnover: Omsetning [mill.]
steps:
  question:
    title: Flere ansatte, mer salg?
    text: |
      Hvert punkt er én av {n} butikker. Vannrett står antall ansatte, forklaringsvariabelen x. Loddrett står årsomsetningen i millioner, responsvariabelen y. Hvilken omsetning venter du med 25 ansatte?
  idea:
    title: Linjen som bommer minst
    text: |
      En linje ŷ = b₀ + b₁x gir et anslag ŷ («y hatt») for hver x. Ingen linje treffer alle butikkene. Kvadrer hvert loddrette avvik og summer: Minste kvadraters linje er den som gir minst sum.
  lab:
    title: Prøv å slå den
    text: |
      Flytt en linje selv, og gjør summen av kvadrerte avvik, SSE, så liten du kan. Du ser også SST og R², som forklares i neste emne.
  products:
    title: Følger x og y hverandre?
    text: |
      Mål hver butikk fra gjennomsnittene, x̄ = {x_mean} og ȳ = {y_mean}, og gang sammen. En butikk over begge, eller under begge, gir et positivt produkt.
  slope:
    title: Stigningstallet
    text: |
      Sxy sier hvordan x og y varierer sammen. Sxx = Σ(x − x̄)² sier hvor mye x varierer alene. Forholdet mellom dem er stigningstallet b₁: endringen i ŷ når x øker med 1.
  intercept:
    title: Konstantleddet
    text: |
      Linjen går alltid gjennom (x̄, ȳ), og det bestemmer konstantleddet b₀: verdien av ŷ ved x = 0. Ingen butikk her er i nærheten av 0 ansatte, så b₀ angir bare høyden på linjen. Det er ingen reell omsetning.
  answer:
    title: Svaret på spørsmålet vårt
    text: |
      Med b₀ = {b0} og b₁ = {b1} gir linjen b₀ + b₁ · 25 = {at_25} millioner for 25 ansatte. Programvare skriver denne modellen som «y ~ x». Les det som «y forklart av x».
  meaning:
    title: Si det med enhetene i oppgaven
    text: Stigningstallet er b₁ = {b1}. Omsetningen er i millioner.
    parts:
      reading:
        ask: Hvilken påstand er riktig?
        hints:
          - Punktene ligger ikke på linjen. Hva beskriver den da?
        options:
          mean:
            text: Butikker med én ansatt mer selger i snitt for {b1} mill. mer.
          each:
            text: Enhver butikk som ansetter én til, selger for nøyaktig {b1} mill. mer.
            say: Linjen gir gjennomsnitt, ikke resultatet for hver butikk. Den viser heller ikke at ansettelsen er årsaken.
          swapped:
            text: Butikker som selger for én mill. mer, har i snitt {b1} flere ansatte.
            say: Det bytter om x og y. Stigningstallet er i enheter av y per enhet av x.
  residual:
    title: Predikert verdi og residual
    labels:
      i: Radnummer
    text: |
      Sett en butikks x inn i linjen, så får du den predikerte verdien ŷ. Avviket er residualen, e = y − ŷ: positiv over linjen, negativ under. Butikk {i} har {its_staff} ansatte og omsetning {its_turnover}.
    worked:
      miss:
        ask: Regn ut residualen for butikk {i}.
  turn:
    title: Din tur
    labels:
      i: Radnummer
    text: Nå butikk {i}, med {its_staff} ansatte og omsetning {its_turnover}.
    parts:
      guess:
        ask: Regn ut den predikerte verdien for butikk {i}.
      miss:
        ask: Regn ut residualen for butikk {i}.
  correlation:
    title: Bratt betyr ikke sterk
    text: |
      Korrelasjonen r sier hvor tett punktene følger en linje. Den har stigningstallets fortegn, ingen enhet, og går fra −1 til 1. Ved ±1 ligger alle punktene på linjen. Butikkene våre har b₁ = {b1} og r = {r}.
    parts:
      units:
        ask: Mål omsetningen i tusen i stedet for millioner. Hva skjer?
        hints:
          - Bare tallene på den loddrette aksen endres. Bildet er det samme.
        options:
          slope:
            text: Stigningstallet øker, og r er uendret.
          both:
            text: Stigningstallet øker, og da øker også r.
            say: Stigningstallet sier hvor raskt y endres, og avhenger av enhetene. Hvor tett punktene følger linjen, viser r.
          neither:
            text: Både stigningstallet og r er uendret.
            say: Stigningstallet måles i enheter av y, så det blir 1000 ganger så stort.
  arch:
    title: Når r er null
    text: |
      En park har mest besøk på milde dager og lite i kulde og hete. Sammenhengen er sterk, men linjen er flat og r = {r}: Opp og ned opphever hverandre. r ser bare rette linjer, så se alltid på plottet.
    labels:
      warmth: Temperatur [°C]
      visitors: Besøkende
  practice:
    title: Øv selv
    text: "Tilpass en hel linje for hånd, fra fem tellinger av medlemmene i en klubb: de to summene, stigningstallet og konstantleddet."
  summary:
    title: Kort sagt
    text: |
      • Minste kvadraters linje ŷ = b₀ + b₁x gjør Σe² minst mulig.
      • Stigningstallet b₁ = Sxy / Sxx er snittendringen i y per enhet av x.
      • Konstantleddet b₀ = ȳ − b₁x̄ er ŷ ved x = 0, som kan ligge utenfor dataene.
      • En residual er e = y − ŷ. Linjen gir gjennomsnitt, ikke enkelttilfeller.
      • r = Sxy / √(Sxx · Σ(y − ȳ)²) måler hvor tett punktene følger en linje, ikke hvor bratt den er.
      • r = 0 betyr en vannrett linje. Punktene kan likevel følge en kurve.
