title: Cinque aiuole di pomodori
labels:
  compost: Compost [sacchi]
  crop: Raccolto [kg]
  rival: R² con le ore di sole
text: |
  Un ortolano adatta una retta al raccolto in funzione del compost. Per gli stessi raccolti, la retta sulle ore di sole ha R² = {rival}.
parts:
  better:
    ask: Che cosa mostra il confronto tra i due R²?
    hints:
      - Le due rette partono dalla stessa SST. Quale lascia la SSE minore?
    options:
      compost:
        text: La retta sul compost si avvicina di più a questi raccolti.
        say: A parità di y, la retta con R² maggiore lascia una SSE minore.
      sun:
        text: La retta sul sole si avvicina di più a questi raccolti.
        say: A parità di y, la retta con R² maggiore lascia una SSE minore.
      cause:
        text: La variabile con R² maggiore è la causa del raccolto.
        say: «Spiega» significa solo che y varia insieme a x. R² non dice quale sia la causa.
