title: En flat linje for espresso
labels:
  seconds: Bryggetid [s]
  taste: Smakspoeng
text: Et kaffebrenneri plotter smakspoeng (y) mot bryggetid (x) for {n} kopper espresso. Korrelasjonen er bare r = {r}.
parts:
  verdict:
    ask: Linjen er nesten flat. Hva konkluderer du med?
    hints:
      - Følg punktene fra venstre mot høyre. Endrer høyden seg?
    options:
      curve:
        text: Plottet viser en tydelig kurve som linjen overser.
        say: Sammenlign midten av plottet med endene. En bue er en sammenheng, selv når r er nær 0.
      cloud:
        text: Plottet viser ikke noe mønster, verken rett eller krumt.
        say: Sammenlign midten av plottet med endene. En bue er en sammenheng, selv når r er nær 0.
      proof:
        text: "Plottet trengs ikke: r nær 0 utelukker all sammenheng."
        say: r måler bare lineær sammenheng. En tydelig kurve kan ha r = 0, så se på plottet.
