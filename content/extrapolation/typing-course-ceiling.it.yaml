title: A che velocità scriverà la classe?
labels:
  week: Settimana
  speed: Parole al minuto
  line: Retta
  slowing: Logaritmica
  ceiling: Velocità massima osservata
text: Un'insegnante adatta ŷ = b₀ + b₁·x e ŷ = b₀ + b₁·ln(x) alla velocità di battitura di una classe. In tanti anni, nessuna classe ha superato {ceiling} parole al minuto.
parts:
  line.y0:
    ask: Quale velocità prevede la retta per la settimana {x0}?
  slowing.y0:
    ask: Quale velocità prevede la curva logaritmica per la settimana {x0}?
    mistakes:
      base_ten:
        say: Sembra il logaritmo in base 10. Usa il logaritmo naturale, ln.
      no_logarithm:
        say: Sembra mancare il logaritmo. Moltiplica b₁ per ln(x), non per x.
  believable:
    ask: Quali previsioni concordano con l'esperienza dell'insegnante?
    hints:
      - Confronta ciascuna previsione con {ceiling}.
    options:
      both:
        text: "Entrambe: restano sotto quella velocità."
        say: La conoscenza del fenomeno può escludere una previsione, per quanto bene la curva si adatti ai dati.
      curve:
        text: Solo quella della curva logaritmica.
        say: La conoscenza del fenomeno può escludere una previsione, per quanto bene la curva si adatti ai dati.
      fit:
        text: Tutte quelle di curve che si adattano bene.
        say: R² descrive l'adattamento dove ci sono dati. Non dice nulla di ciò che accade oltre.
      neither:
        text: "Nessuna: superano entrambe quella velocità."
        say: La conoscenza del fenomeno può escludere una previsione, per quanto bene la curva si adatti ai dati.
