title: Sonno e tempo di reazione
labels:
  sleep: Sonno [h]
  reaction: Reazione [ms]
text: |
  Un centro del sonno misura i tempi di reazione di {n} volontari e chiede quanto hanno dormito. Sottoponi H₀: β₁ = 0 a un test bilaterale al 5%.
parts:
  verdict:
    ask: Che cosa conclude il test?
    hints:
      - Ignora il segno di t e confronta il suo valore assoluto con il valore critico t*.
    options:
      reject:
        text: "Rifiutare H₀: i dati indicano un legame con il sonno."
        say: Si rifiuta H₀ quando |t| supera t*, e solo allora.
      keep:
        text: "Non rifiutare H₀: i dati non bastano a mostrare un legame."
        say: Si rifiuta H₀ quando |t| supera t*, e solo allora.
      no_effect:
        text: "Non rifiutare H₀: i dati mostrano che non c'è alcun legame."
        say: Non significativo non vuol dire nessun effetto. A un campione piccolo può sfuggire un legame reale.
      large:
        text: "Rifiutare H₀: il test mostra che l'effetto è grande."
        say: Significativo non vuol dire grande. Un coefficiente minuscolo dà un t grande, se è stimato con precisione.
