title: Progettare il prossimo esperimento
labels:
  water: Acqua [L]
  seconds: Tempo [s]
  planned: Sxx₂
  planned_se: ES₂(b₁)
text: |
  Un tecnico cronometra {n} volte un bollitore. Un secondo esperimento avrà altrettante prove e la stessa σ, ma quantità d'acqua con Sxx = {planned}.
parts:
  planned_se:
    ask: Con lo stesso s, quale errore standard di b₁ ti aspetti nel secondo esperimento?
    hints:
      - La formula è sempre s / √Sxx. Cambia solo Sxx.
    mistakes:
      planned_without_root:
        say: Forse hai diviso s per Sxx. Dividi per la sua radice quadrata.
  effect:
    ask: Immagina di ripetere molte volte ogni esperimento. Che cosa cambia nel secondo?
    hints:
      - Un errore standard misura quanto varia una stima da campione a campione.
    options:
      steadier:
        text: Le stime b₁ si disperdono meno attorno a β₁.
        say: Una Sxx più grande dà un errore standard più piccolo, e quindi stime più stabili.
      shakier:
        text: Le stime b₁ si disperdono di più attorno a β₁.
        say: Una Sxx più grande dà un errore standard più piccolo, e quindi stime più stabili.
      tighter:
        text: I punti si disperdono meno attorno alla retta.
        say: L'errore standard non è la dispersione dei dati. Quella è σ, che resta uguale.
      looser:
        text: I punti si disperdono di più attorno alla retta.
        say: L'errore standard non è la dispersione dei dati. Quella è σ, che resta uguale.
