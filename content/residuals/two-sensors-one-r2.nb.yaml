title: To sensorer, samme R²
labels:
  load: Last [kg]
  first: Sensor A
  second: Sensor B
text: To vektsensorer gir samme regresjonslinje for signal mot last. Begge har SSE = {first.sse} og SST = {first.sst}.
parts:
  first.r2:
    ask: Regn ut R², som er felles for dem.
  suits:
    ask: For hvilken sensor er en linje med konstant spredning en god modell?
    hints:
      - En god modell etterlater ikke noe systematisk.
    options:
      a:
        text: For A, der bare støy er igjen.
        say: En god modell etterlater verken bue, trakt eller gap.
      b:
        text: For B, der bare støy er igjen.
        say: En god modell etterlater verken bue, trakt eller gap.
      neither:
        text: "For ingen: Begge viser mønstre."
        say: En god modell etterlater verken bue, trakt eller gap.
      both:
        text: "For begge: De har samme høye R²."
        say: R² måler hvor små residualene er, ikke om de har et mønster. Også en uriktig modell kan ha høy R².
  square:
    ask: Hvilken sensor trenger et ledd med x² i modellen?
    hints:
      - Et ledd med x² lar modellen bøye seg. Det hjelper ikke mot trakt eller klynger.
    options:
      a:
        text: Bare sensor A.
        say: I en kurve ligger begge endene på én side av null og midten på den andre.
      b:
        text: Bare sensor B.
        say: I en kurve ligger begge endene på én side av null og midten på den andre.
      neither:
        text: Ingen av dem.
        say: I en kurve ligger begge endene på én side av null og midten på den andre.
