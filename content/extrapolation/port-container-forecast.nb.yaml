title: En prognose for havnen
labels:
  year: År
  boxes: Containere [tusen]
  line: Linje
  curve: Parabel
text: En havn har trafikktall for {n} år og trenger en prognose for år {x0}. En linje har R² = {line.r2}, og en parabel har R² = {curve.r2}.
parts:
  line.adj_r2:
    ask: Regn ut justert R² for linjen.
  curve.adj_r2:
    ask: Regn ut justert R² for parabelen, som har leddene x og x².
  choice:
    ask: Hvilken modell taler disse tallene for?
    hints:
      - Bruk målet som lar modellen betale for hvert ledd.
    options:
      line:
        text: Linjen, for den har høyere justert R².
        say: For modeller med samme y sammenligner du justert R². Den øker bare hvis et ledd gir mer enn det koster.
      curve:
        text: Parabelen, for den har høyere justert R².
        say: For modeller med samme y sammenligner du justert R². Den øker bare hvis et ledd gir mer enn det koster.
      r2:
        text: Parabelen, for den har høyere vanlig R².
        say: Et ekstra ledd senker aldri R², selv om det bare følger støy. Høyest R² trenger derfor ikke gi best prognose.
  line.y0:
    ask: Hva predikerer linjen for år {x0}, i tusen?
  curve.y0:
    ask: Og parabelen, ŷ = b₀ + b₁·x + b₂·x²?
  report:
    ask: Hvordan bør havnen legge fram prognosen for år {x0}?
    hints:
      - Sammenlign avstanden fra det siste året med lengden på tidsserien.
    options:
      near:
        text: Som et kort steg utenfor dataene, med en feilmargin.
        say: Ett eller to år forbi en tiårsserie er et kort steg. Mer enn seriens egen lengde er spekulasjon.
      far:
        text: Bare som et scenario, siden den ligger langt utenfor dataene.
        say: Ett eller to år forbi en tiårsserie er et kort steg. Mer enn seriens egen lengde er spekulasjon.
      confidence:
        text: Som en prognose der konfidensnivået er gitt ved R².
        say: R² er en andel av variasjonen i dataene. Den er verken en sannsynlighet eller et konfidensnivå.
      safe:
        text: Som et trygt tall, siden begge modellene passer godt.
        say: R² beskriver tilpasningen der det finnes data. Den sier ingenting om hva som skjer utenfor.
