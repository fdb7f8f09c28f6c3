title: Hvor fort vil klassen skrive?
labels:
  week: Uke
  speed: Ord per minutt
  line: Linje
  slowing: Logaritmisk
  ceiling: Høyeste observerte fart
text: En lærer tilpasser ŷ = b₀ + b₁·x og ŷ = b₀ + b₁·ln(x) til skrivefarten i en klasse. Gjennom mange år har ingen klasse kommet over {ceiling} ord per minutt.
parts:
  line.y0:
    ask: Hvilken fart predikerer linjen for uke {x0}?
  slowing.y0:
    ask: Hvilken fart predikerer den logaritmiske kurven for uke {x0}?
    mistakes:
      base_ten:
        say: Det ser ut som logaritmen med grunntall 10. Bruk den naturlige logaritmen, ln.
      no_logarithm:
        say: Logaritmen ser ut til å mangle. Gang b₁ med ln(x), ikke med x.
  believable:
    ask: Hvilke prognoser stemmer med lærerens erfaring?
    hints:
      - Sammenlign hver prognose med {ceiling}.
    options:
      both:
        text: "Begge: De holder seg under den farten."
        say: Fagkunnskap kan utelukke en prognose, uansett hvor godt kurven passer til dataene.
      curve:
        text: Bare den fra den logaritmiske kurven.
        say: Fagkunnskap kan utelukke en prognose, uansett hvor godt kurven passer til dataene.
      fit:
        text: Alle prognoser fra kurver som passer godt.
        say: R² beskriver tilpasningen der det finnes data. Den sier ingenting om hva som skjer utenfor.
      neither:
        text: "Ingen: Begge ligger over den farten."
        say: Fagkunnskap kan utelukke en prognose, uansett hvor godt kurven passer til dataene.
