title: Quanto variano le candele?
labels:
  wax: Cera [g]
  hours: Durata [h]
  stated: σ del catalogo
text: |
  Una cereria fa bruciare {n} candele e stima una retta. Secondo il suo catalogo, le durate si disperdono attorno alla vera retta con σ = {stated} h.
parts:
  compare:
    ask: Che cosa può dire la cereria su σ?
    hints:
      - Tra s e σ, quale viene dal campione e quale appartiene a tutte le candele?
    options:
      estimate_above:
        text: La stima è sopra {stated} h, ma σ potrebbe non esserlo.
        say: Confronta s, non s², con il valore del catalogo.
      estimate_below:
        text: La stima è sotto {stated} h, ma σ potrebbe non esserlo.
        say: Confronta s, non s², con il valore del catalogo.
      truly_above:
        text: σ stessa è sopra {stated} h, quindi il catalogo sbaglia.
        say: s è una stima di σ. Con così pochi casi, un altro campione potrebbe dare un s molto diverso.
      truly_below:
        text: σ stessa è sotto {stated} h, quindi il catalogo sbaglia.
        say: s è una stima di σ. Con così pochi casi, un altro campione potrebbe dare un s molto diverso.
