title: Quanto si adatta una retta?
skills:
  read_r2: Dire che cosa significa R²
labels:
  warmth: Temperatura [°C]
  cones: Coni venduti
steps:
  question:
    title: Il caldo fa vendere gelati?
    text: Un chiosco ha annotato le vendite per {n} {n|giorno|giorni}. La retta sale di {b1} coni per grado.
  example:
    title: Da due somme a R²
    text: R² confronta la variabilità attorno alla retta con quella totale.
  turn:
    title: Tocca a te
    text: Anche un altro chiosco ha tenuto i conti.
