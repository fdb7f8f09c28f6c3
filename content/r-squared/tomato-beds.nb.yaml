title: Fem tomatbed
labels:
  compost: Kompost [sekker]
  crop: Avling [kg]
  rival: R² for soltimer
text: |
  En gartner tilpasser en linje til tomatavlingen mot kompost. En linje for de samme avlingene mot soltimer har R² = {rival}.
parts:
  better:
    ask: Hva viser en sammenligning av de to R²-verdiene?
    hints:
      - Begge linjene har samme SST. Hvilken lar minst stå uforklart?
    options:
      compost:
        text: Linjen for kompost ligger nærmest disse avlingene.
        say: For samme y gir linjen med størst R² minst SSE.
      sun:
        text: Linjen for soltimer ligger nærmest disse avlingene.
        say: For samme y gir linjen med størst R² minst SSE.
      cause:
        text: Variabelen med størst R² er årsaken til avlingen.
        say: «Forklarer» betyr bare at y varierer sammen med x. R² sier ikke hva som er årsaken.
