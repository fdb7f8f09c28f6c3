title: "Auto usate: da r a R²"
labels:
  age: Età [anni]
  price: Prezzo [migliaia]
text: |
  Un concessionario adatta una retta al prezzo di {n} auto usate in funzione dell'età. Il resoconto dà solo la correlazione.
parts:
  unexplained:
    ask: Quale quota della variabilità del prezzo non è spiegata dall'età?
  reading:
    ask: Quale affermazione è vera?
    hints:
      - Tra r e R², quale è una quota della variabilità?
    options:
      most:
        text: L'età spiega più di metà della variabilità del prezzo.
        say: La quota spiegata è R² = r², non |r|. Confrontala con 0,5.
      least:
        text: L'età spiega meno di metà della variabilità del prezzo.
        say: La quota spiegata è R² = r², non |r|. Confrontala con 0,5.
      points:
        text: R² è la quota di auto che stanno proprio sulla retta.
        say: R² confronta distanze al quadrato, non conta i punti. Può essere alto anche senza alcun punto sulla retta.
      negative:
        text: Poiché r è negativo, la retta fa peggio del prezzo medio.
        say: Il segno di r dice solo che la retta scende. Il suo quadrato, R², è positivo.
