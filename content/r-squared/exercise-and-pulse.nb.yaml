title: Trening og hvilepuls
labels:
  hours: Trening [timer]
  pulse: Hvilepuls
  claim: Påstått andel
text: |
  Et treningssenter spør {n} medlemmer om ukentlige treningstimer (x) og hvilepuls (y). Brosjyren hevder at en linje for trening forklarer minst {claim%} av variasjonen i pulsen deres.
parts:
  verdict:
    ask: Gir disse dataene brosjyren rett?
    hints:
      - Påstanden gjelder en andel av variasjonen. Er det r eller R²?
    options:
      holds:
        text: "Ja: Den forklarte andelen er større enn påstått."
        say: Den forklarte andelen er R², ikke |r|. Sammenlign R² med {claim%}.
      fails:
        text: "Nei: Den forklarte andelen er mindre enn påstått."
        say: Den forklarte andelen er R², ikke |r|. Sammenlign R² med {claim%}.
      cause:
        text: "Ja: R² viser at trening er årsaken til lavere puls."
        say: «Forklarer» betyr bare at y varierer sammen med x. R² sier ikke hva som er årsaken.
      negative:
        text: "Nei: r er negativ, så linjen forklarer ingenting."
        say: Fortegnet til r gir bare retningen. En synkende linje kan forklare like mye som en stigende.
