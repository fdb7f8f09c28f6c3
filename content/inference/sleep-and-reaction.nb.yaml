title: Søvn og reaksjonstid
labels:
  sleep: Søvn [timer]
  reaction: Reaksjon [ms]
text: |
  En søvnklinikk måler reaksjonstiden til {n} frivillige og spør hvor lenge de sov. Test H₀: β₁ = 0 tosidig på 5 %-nivå.
parts:
  verdict:
    ask: Hva blir konklusjonen på testen?
    hints:
      - Se bort fra fortegnet til t, og sammenlign med den kritiske verdien t*.
    options:
      reject:
        text: "Forkast H₀: Dataene tyder på en sammenheng med søvn."
        say: H₀ forkastes når |t| er større enn t*, og bare da.
      keep:
        text: "Ikke forkast H₀: Dataene er for svake til å vise sammenheng."
        say: H₀ forkastes når |t| er større enn t*, og bare da.
      no_effect:
        text: "Ikke forkast H₀: Dataene viser at det ikke er noen sammenheng."
        say: Ikke signifikant betyr ikke uten effekt. Et lite utvalg kan overse en reell sammenheng.
      large:
        text: "Forkast H₀: Testen viser at effekten er stor."
        say: Signifikant betyr ikke stor. Et ørlite stigningstall gir stor t hvis det er målt presist.
