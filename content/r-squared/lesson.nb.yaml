title: R², den forklarte andelen
skills:
  read_r2: Si hva R² betyr
labels:
  staff: Ansatte
  turnover: Omsetning [mill.]
steps:
  question:
    title: Hvor mye forklarer linjen?
    text: |
      Disse {n} butikkene har svært ulik årsomsetning, og de med flest ansatte selger gjerne mest. Hvor mye av forskjellene fanger linjen opp? Ett tall gir svaret: R².
  total:
    title: Å gjette uten linjen
    text: |
      Vet du ingenting om en butikk, gjetter du på gjennomsnittet, ȳ = {y_mean}. Kvadrer hvert avvik og summer: Det er den totale variasjonen, SST.
  left:
    title: Å gjette med linjen
    text: |
      Gjett nå på linjens verdi ŷ for hver butikk. Avvikene er residualene, e = y − ŷ. Summen av kvadratene er den uforklarte variasjonen, SSE.
  share:
    title: Fra to summer til én andel
    text: |
      Linjen kuttet kvadratsummen fra {sst} til {sse}. Delen som forsvant, SSreg = SST − SSE, er «forklart». R² er dens andel av totalen, og resten, SSE / SST, er den uforklarte andelen.
  turn:
    title: Din tur
    text: En annen kjede har tilpasset en linje til sine {n} butikker.
  meaning:
    title: Hva tallet sier
    text: Tilbake til de første {n} butikkene, der R² = {r2}.
    parts:
      reading:
        ask: Hvilken påstand er riktig?
        hints:
          - R² er bygd av SSE og SST. Hva måler de?
        options:
          share:
            text: Linjen forklarer {r2%} av variasjonen i omsetning.
          points:
            text: Linjen går gjennom {r2%} av punktene.
            say: R² sammenligner kvadrerte avstander og teller ikke punkter. Den kan være høy uten at noe punkt ligger på linjen.
          chance:
            text: En prognose fra linjen treffer med {r2%} sannsynlighet.
            say: R² er verken en sannsynlighet eller et konfidensnivå, men en andel av variasjonen i y.
          cause:
            text: De ansatte er årsaken til {r2%} av omsetningen.
            say: «Forklarer» betyr ikke «forårsaker». En travel gate kan gi både flere kunder og flere ansatte.
  scale:
    title: Én, null og under null
    text: |
      R² = 1 − SSE / SST måler en linje mot det å bare gjette på gjennomsnittet.

      • R² = 1: SSE er 0. Alle punktene ligger på linjen.
      • R² = 0: SSE er lik SST. Linjen er ikke bedre enn gjennomsnittet.
      • R² < 0: SSE er større enn SST. Linjen er dårligere enn gjennomsnittet.

      På sine egne data får en minste kvadraters linje med konstantledd aldri negativ R²: i verste fall ligger den vannrett ved ȳ. Men en linje som er tegnet på øyemål eller lånt fra andre data, kan få det.
  lab:
    title: Flytt linjen selv
    text: Løft og vipp en linje, og følg med på SSE og SST. Klarer du å få R² til å bli null? Eller negativ?
  correlation:
    title: r er ikke R²
    text: |
      For en minste kvadraters linje er R² kvadratet av korrelasjonen r. Kvadrering fjerner retningen og krymper tallet: Disse bilene har r = {r}, men R² = {r2}. Du finner r igjen som roten, med stigningstallets fortegn.
    labels:
      age: Alder [år]
      price: Pris [tusen]
  back:
    title: Fra R² tilbake til r
    text: Her er en linje for prisen på brukte motorsykler etter alder.
    labels:
      age: Alder [år]
      price: Pris [tusen]
  field:
    title: Hvor høyt er bra?
    text: |
      En tommelfingerregel kaller R² svak under 0,3, god over 0,7 og moderat imellom. Men det avhenger av faget. Her er R² = {r2}: I et fysikkforsøk tyder det på instrumentfeil, i en søvnstudie er det et funn.
    labels:
      screen: Skjermtid [timer]
      sleep: Søvn [timer]
  low:
    title: Betyr lav R² feil modell?
    text: I den studien sank snittsøvnen jevnt med økende skjermtid, uten krumning i plottet. Likevel var R² bare {r2}.
    parts:
      reading:
        ask: Hva konkluderer du med?
        hints:
          - R² måler spredningen rundt linjen, ikke formen.
        options:
          scatter:
            text: Folk med lik skjermtid sover svært ulikt.
          wrong:
            text: En rett linje er feil modell for disse dataene.
            say: Lav R² betyr stor spredning rundt linjen. Linjen kan likevel beskrive gjennomsnittet godt.
          chance:
            text: Sammenhengen med skjermtid er neppe reell.
            say: R² er verken en sannsynlighet eller et konfidensnivå, men en andel av variasjonen i y.
  practice:
    title: Øv selv
    text: "Bygg opp R² fra grunnen av for fem tomatbed: først SST, så SSE og til slutt andelen."
  summary:
    title: Kort sagt
    text: |
      • SST summerer kvadrerte avstander til gjennomsnittet, SSE til linjen.
      • R² = 1 − SSE / SST er den forklarte andelen av variasjonen i y.
      • For en minste kvadraters linje er R² = r². Bare r viser retningen.
      • SSreg = SST − SSE er den forklarte delen. For den linjen er den lik b₁ · Sxy.
      • R² er verken en sannsynlighet, en andel punkter eller et årsaksbevis.
      • Hva som er høyt, avhenger av fagfeltet.

      Høy R² er en start, ikke en konklusjon. De neste emnene viser hva mer du må sjekke.
