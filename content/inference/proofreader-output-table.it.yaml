title: L'output del correttore di bozze
labels:
  pages: Pagine
  notes: Note
  minutes: Tempo [min]
text: |
  Un correttore di bozze studia il tempo dedicato a {n} articoli. A parità di pagine, il numero di note (β₂) conta?
parts:
  meaning:
    ask: Che cosa dice questo p-value?
    hints:
      - Il p-value si calcola supponendo che H₀ sia vera.
    options:
      rare:
        text: Se β₂ = 0, meno del 5% dei campioni dà un |t| almeno così grande.
        say: Confronta p con 0,05.
      common:
        text: Se β₂ = 0, più del 5% dei campioni dà un |t| almeno così grande.
        say: Confronta p con 0,05.
      null_unlikely:
        text: Dato questo t, la probabilità che β₂ sia 0 è inferiore al 5%.
        say: p non è la probabilità di H₀. Suppone vera H₀ e misura quanto sarebbero insoliti i dati in quel caso.
      null_likely:
        text: Dato questo t, la probabilità che β₂ sia 0 è superiore al 5%.
        say: p non è la probabilità di H₀. Suppone vera H₀ e misura quanto sarebbero insoliti i dati in quel caso.
  ci_b1:
    ask: Calcola l'intervallo di confidenza di livello {level%} per β₁, i minuti per pagina.
