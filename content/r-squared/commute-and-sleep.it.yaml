title: Viaggi lunghi, notti corte
labels:
  commute: Tragitto [min]
  sleep: Sonno [ore]
  usual: R² di studi simili
text: |
  Uno studio su {n} lavoratori adatta una retta alle ore di sonno in funzione dei minuti di tragitto. Studi simili arrivano di solito a R² = {usual}.
parts:
  verdict:
    ask: Che cosa ti dice questo R²?
    hints:
      - Il sonno dipende da molte cose. A quanto arrivano studi simili?
    options:
      above:
        text: La retta spiega più del solito per questo campo.
        say: "Giudica R² in base a ciò che è normale nel suo campo: qui {usual}."
      below:
        text: La retta spiega meno del solito per questo campo.
        say: "Giudica R² in base a ciò che è normale nel suo campo: qui {usual}."
      wrong:
        text: Con un R² così basso, la retta è il modello sbagliato.
        say: Un R² basso indica molta dispersione attorno alla retta, che può comunque descrivere bene la media.
      confidence:
        text: Indica con quanta confidenza il legame è reale.
        say: "R² non è una probabilità né un livello di confidenza: è una quota della variabilità di y."
