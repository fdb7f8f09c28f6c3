title: Justert R²
skills:
  read_multiple: Tolke en multippel regresjon
  compare_models: Sammenligne modeller med justert R²
labels:
  area: Areal [m²]
  rooms: Rom
  die: Terningkast
  price: Pris [tusen]
steps:
  question:
    title: Er mer alltid bedre?
    text: |
      For disse {n} leilighetene har en linje for areal R² = {r2}. Megleren vet mye mer om hver av dem: rom, etasje, alder. Ville alt dette gjort modellen bedre? Og hvordan kan du avgjøre det?
  multiple:
    title: To variabler samtidig
    text: |
      En multippel regresjon gir hver variabel sitt eget stigningstall. Programvaren finner dem, igjen ved å gjøre SSE minst mulig:

      ŷ = b₀ + b₁ · areal + b₂ · rom

      Hvert stigningstall holder den andre variabelen fast. Blant leiligheter med like mange rom svarer én m² ekstra til en pris som i snitt er b₁ = {b1} tusen høyere.
  sign:
    title: Et stigningstall skifter fortegn
    text: Alene har antall rom stigningstallet {by_rooms.b1}. Når også areal er med i modellen, blir det {b2}.
    parts:
      reading:
        ask: Hvordan kan det ha seg?
        hints:
          - Hvilke leiligheter sammenligner hvert av stigningstallene?
        options:
          fixed:
            text: Ved likt areal er leiligheter med flere rom gjerne billigere.
            say: Alene er antall rom et mål på størrelse. Ved fast areal blir rommene mindre jo flere de er.
          error:
            text: "Én tilpasning er feil: Fortegnet må være likt i alle modeller."
            say: De to stigningstallene svarer på ulike spørsmål, så selv fortegnet kan være ulikt.
          overall:
            text: Sett under ett er leiligheter med flere rom gjerne billigere.
            say: Sett under ett er stigningstallet positivt, for leiligheter med flere rom er større.
  die:
    title: Selv en terning øker R²
    text: |
      Antall rom løftet R² fra {by_area.r2} til {r2}. Kast nå en terning for hver leilighet, og ta med resultatet som en tredje variabel. R² øker igjen, til {with_die.r2}.

      Terningen vet ingenting om priser. Men minste kvadraters metode kan alltid gi et nytt ledd stigningstallet 0 og beholde den gamle tilpasningen, så SSE kan ikke øke. Og av ren tilfeldighet er en annen verdi nesten alltid litt bedre.

      R² synker altså aldri når et ledd legges til, og en økning er ingen grunn til å beholde leddet.
  price:
    title: La hvert ledd betale
    text: |
      La k være antall ledd, uten konstantleddet. Hver koeffisient bruker opp én av de n observasjonene, så det gjenstår n − k − 1 frihetsgrader. Justert R² deler hver kvadratsum på sine egne frihetsgrader:

      justert R² = 1 − (SSE / (n − k − 1)) / (SST / (n − 1))

      Et nytt ledd senker SSE, men det senker også n − k − 1. Justert R² øker bare hvis SSE synker nok til å veie opp for det.
  example:
    title: Et gjennomregnet eksempel
    text: Siden SSE / SST = 1 − R², kan du også starte fra R². Her er modellen med areal og rom.
  turn:
    title: Din tur
    text: Nå modellen med terningen. Uten den var justert R² {without.adj_r2}.
    parts:
      verdict:
        ask: Har terningen gjort seg fortjent til plassen?
        hints:
          - "Sammenlign likt med likt: justert R² med justert R²."
        options:
          drop:
            text: "Nei: Justert R² sank."
            say: "Se etter høyest justert R²: Den tar allerede hensyn til antall ledd."
          keep:
            text: "Ja: Justert R² økte."
            say: "Se etter høyest justert R²: Den tar allerede hensyn til antall ledd."
          plain:
            text: "Ja: Vanlig R² økte."
            say: Vanlig R² synker aldri når et ledd legges til, selv et unyttig. At den øker, er derfor ingen begrunnelse.
  powers:
    title: Potenser er også ledd
    text: |
      En kurve betaler også. Denne parabelen for inntekten til en bedrift er ŷ = b₀ + b₁x + b₂x². Den har én variabel, men to ledd, x og x², så k = {k}. Med {n} kvartaler gjenstår {df} frihetsgrader.
    labels:
      quarter: Kvartal
      revenue: Inntekt
  undefined:
    title: Ingenting igjen å betale med
    text: Et polynom av grad 5 går nøyaktig gjennom alle de {n} punktene, så R² er 1.
    parts:
      reading:
        ask: Hva er justert R² for dette polynomet?
        hints:
          - Tell leddene, og regn ut n − k − 1.
        options:
          none:
            text: "Den er udefinert: n − k − 1 er 0."
            say: En slik kurve ville truffet hvilke som helst {n} inntekter, så perfekt tilpasning viser ingenting.
          one:
            text: "Den er 1: Kurven etterlater ingen feil."
            say: SSE er 0, men det er n − k − 1 også, og 0 / 0 har ingen verdi.
          zero:
            text: "Den er 0: Leddene spiser opp alt."
            say: Med k = 5 deler formelen på n − k − 1 = 0, så den gir ingen verdi.
  negative:
    title: Under null
    text: |
      Her «forklares» prisene av tre terninger alene. Ved ren flaks gir k unyttige ledd i snitt R² = k / (n − 1). Justert R² legger dette nivået på 0, så en modell som gjør det dårligere, får negativ verdi.
    labels:
      first: Terning 1
      second: Terning 2
      third: Terning 3
  lab:
    title: Øk graden selv
    text: Legg til én potens om gangen. R² fortsetter å stige; se hvor justert R² snur.
  practice:
    title: Øv selv
    text: |
      Programvare skriver ut en multippel regresjon som en tabell med én rad per koeffisient. Foreløpig trenger du bare estimatene, n og R²; de andre kolonnene kommer i et senere emne.
  summary:
    title: Kort sagt
    text: |
      • Hvert stigningstall holder de andre variablene fast og kan skifte fortegn.
      • R² synker aldri når et ledd legges til.
      • Justert R² = 1 − (1 − R²) · (n − 1) / (n − k − 1).
      • k teller hver variabel og hver potens, men ikke konstantleddet.
      • Justert R² kan synke, være negativ eller være udefinert.

      Bruk den til å sammenligne modeller for samme y på de samme radene. Den er en mild dommer: Et unyttig ledd øker den likevel omtrent hver tredje gang.
