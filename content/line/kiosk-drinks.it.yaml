title: Un chiosco e il termometro
labels:
  warmth: Temperatura [°C]
  drinks: Bevande vendute
text: |
  Il chiosco di una stazione vende bevande calde e fredde. Per {n} giorni annota la temperatura (x) e il numero di bevande vendute (y).
parts:
  reading:
    ask: Che cosa dice la pendenza su un giorno più caldo di 1 °C?
    hints:
      - "Guarda il segno di b₁ e la sua unità: y per ogni unità di x."
    options:
      more:
        text: In media si vendono |b₁| bevande in più.
        say: Il coefficiente angolare è la variazione di ŷ quando x cresce di 1. Il segno dà il verso.
      fewer:
        text: In media si vendono |b₁| bevande in meno.
        say: Il coefficiente angolare è la variazione di ŷ quando x cresce di 1. Il segno dà il verso.
      exactly:
        text: Le vendite cambiano sempre di b₁ bevande.
        say: La retta dà la y media per ogni x. I singoli casi si disperdono sopra e sotto.
      percent:
        text: In media le vendite cambiano di b₁ per cento.
        say: "La pendenza è nelle unità di y: bevande per grado, non per cento."
