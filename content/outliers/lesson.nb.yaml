title: Hvilke punkter flytter linjen?
skills:
  influence: Skille mellom uteligger, leverage og innflytelse
  refit: Tilpasse på nytt uten ett punkt
labels:
  km: Avstand [km]
  minutes: Tid [min]
steps:
  question:
    title: Én levering skiller seg ut
    text: Et bud tok tiden på {n} leveringer. Den markerte tok {gap} minutter mer enn linjen predikerer. Er det mye? Det kommer an på hvor langt fra linjen de andre leveringene pleier å ligge.
  yardstick:
    title: Størrelsen på en typisk residual
    text: Målestokken vår er residualenes standardavvik s, i samme enhet som y. Del residualkvadratsummen, SSE, på n − 2, fordi linjen har to estimerte koeffisienter. Ta så kvadratroten.
  standardize:
    title: Mål hver residual i s
    text: Den standardiserte residualen z = e / s har ingen enhet. Med normalfordelte feilledd har omtrent 95 % av punktene z mellom −2 og 2. Et punkt med |z| > 2 regner vi som uteligger. Den trege leveringen har z = {z_late}.
  check:
    title: Prøv på en annen levering
    text: Leveringen som ligger lengst under linjen, har e = {gap} minutter.
    parts:
      z_j:
        ask: Hva er den standardiserte residualen z?
      action:
        ask: Og hva bør vi gjøre med den trege leveringen vi fant?
        hints:
          - Selv med riktig modell har omtrent ett av tjue punkter |z| > 2.
        options:
          check:
            text: Finne ut hva som skjedde, før vi bestemmer oss.
          delete:
            text: Slette den, slik at linjen passer bedre til resten.
            say: En stor residual er en grunn til å undersøke punktet. Slett det bare hvis det er feil eller ikke hører til.
          replace:
            text: Bytte ut tiden med den tiden linjen predikerer.
            say: Da dikter du opp en måling, og modellen ser mer presis ut enn den er.
  leverage:
    title: Langt ute i x er noe annet
    labels:
      staff: Ansatte
      turnover: Omsetning [mill.]
    text: Én av disse sju butikkene har langt flere ansatte enn resten. Som et barn ytterst på en vippehuske kan den lett vippe linjen. Dette kalles leverage, h, og avhenger bare av x. Den markerte butikken har h = {h_big}.
  compute_h:
    title: Hvor høy leverage?
    text: Leverage øker med avstanden fra x̄. Den største butikken har x = {staff_big}. Sxx er summen av alle de kvadrerte avstandene. I gjennomsnitt er h lik 2/n, og vi kaller den høy over det dobbelte, 4/n.
    worked:
      h_shop:
        ask: Hva er leverage h for den største butikken?
  refit:
    title: Ta det ut og tilpass på nytt
    labels:
      model: Alle butikkene
      rest: Uten den største
    text: Et punkt er innflytelsesrikt hvis linjen endrer seg mye uten det. Uten den største butikken faller stigningstallet fra {b1} til {rest.b1}. Leverage er muligheten til å flytte linjen; innflytelse er å gjøre det.
  hidden:
    title: Ville z ha advart oss?
    text: Den største butikken endrer stigningstallet mye, men har bare z = {z_big}.
    parts:
      why:
        ask: Hvordan kan det ha seg?
        hints:
          - Tenk på hvor linjen ville gått uten denne butikken.
        options:
          pull:
            text: Den har trukket linjen mot seg.
          none:
            text: Med så liten residual kan den ikke være innflytelsesrik.
            say: Et innflytelsesrikt punkt trekker linjen mot seg, så residualen til punktet kan være liten.
          always:
            text: Alle punkter med høy leverage er innflytelsesrike.
            say: Et fjernt punkt som følger trenden til de andre, flytter knapt linjen. Innflytelsen avhenger også av y.
  cook:
    title: Når punktet trekker i linjen
    text: |
      Høy leverage krymper residualen til et punkt. Den studentiserte residualen veier opp for dette:

          e* = e / (s·√(1 − h))

      Mange programmer kaller e* «standardisert», så sjekk hva som menes. Den største butikken har z = {z_big}, men e* = {e_star}.

      Cooks avstand kombinerer residualen med leverage. For en linje er

          D = e*² · h / (2·(1 − h))

      En tommelfingerregel er at D > 1 betyr et innflytelsesrikt punkt. Denne butikken har D = {d_big}.
  play:
    title: Flytt ett punkt selv
    text: Flytt punktet opp og ned nær midten av dataene, og gjør så det samme langt til høyre. Hvor endrer stigningstallet seg? Kan du gi punktet høy leverage og nesten ingen innflytelse?
  practise:
    title: Din tur
    text: Avgjør om det markerte punktet er en uteligger, har høy leverage, begge deler eller ingen av delene.
  summary:
    title: Kort sagt
    text: |
      • En uteligger er langt fra linjen: |z| > 2, der z = e / s.
      • Et punkt med høy leverage er langt fra de andre i x: h > 4/n.
      • Et innflytelsesrikt punkt flytter linjen: Prøv uten, eller se om D > 1.

      Grensene er tommelfingerregler. En liten residual utelukker ikke innflytelse, og med seks punkter eller færre kan |z| ikke engang bli over 2.

      Undersøk et uvanlig punkt. Rett det hvis det er en feil. Er det ekte, beholder du det og oppgir resultatet både med og uten det.
