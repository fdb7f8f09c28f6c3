title: Hva er gjødselen verdt?
labels:
  dose: Dose [g/m²]
  crop: Avling [kg]
  claim: Påstått stigningstall
  other_level: Annet nivå
  other_n: n neste år
text: |
  En gartner fordeler ulike gjødseldoser tilfeldig på {n} potetbed. Leverandøren hevder at det sanne stigningstallet er {claim} kg per g/m².
parts:
  verdict:
    ask: Hva forteller dette intervallet?
    hints:
      - Intervallet inneholder akkurat de stigningstallene som den tilsvarende tosidige testen ikke forkaster.
    options:
      rejected:
        text: Den tilsvarende tosidige testen forkaster påstanden β₁ = {claim}.
        say: Testen forkaster en verdi hvis og bare hvis den ligger utenfor intervallet.
      compatible:
        text: Den tilsvarende tosidige testen forkaster ikke β₁ = {claim}.
        say: Testen forkaster en verdi hvis og bare hvis den ligger utenfor intervallet.
      probability:
        text: β₁ ligger mellom disse to grensene med {level%} sannsynlighet.
        say: β₁ er et fast tall, så intervallet inneholder det eller ikke. Nivået sier hvor ofte metoden treffer.
      beds:
        text: I {level%} av bedene ligger gevinsten per g/m² mellom disse grensene.
        say: Intervallet gjelder ett tall, det sanne stigningstallet. Det beskriver ikke enkelttilfeller.
  width:
    ask: Hvordan ville intervallet blitt med de samme dataene og nivå {other_level%}?
    hints:
      - For å fange β₁ oftere trenger metoden en større kritisk verdi.
    options:
      wider:
        text: Bredere, med samme midtpunkt.
        say: Høyere nivå gir bredere intervall, og lavere nivå gir smalere.
      narrower:
        text: Smalere, med samme midtpunkt.
        say: Høyere nivå gir bredere intervall, og lavere nivå gir smalere.
      moved:
        text: Like bredt, med et annet midtpunkt.
        say: Midtpunktet er b₁ uansett nivå. Bare t* endres, og dermed bredden.
  size:
    ask: Neste års forsøk har {other_n} {other_n|bed|bed}, med samme spenn i dosene. Hva slags intervall venter du med nivå {level%}?
    hints:
      - Tenk på hva n gjør med Sxx og med antall frihetsgrader.
    options:
      wider:
        text: Trolig et bredere.
        say: Flere observasjoner senker både SE(b₁) og t*. Færre øker begge.
      narrower:
        text: Trolig et smalere.
        say: Flere observasjoner senker både SE(b₁) og t*. Færre øker begge.
      same:
        text: Trolig et like bredt.
        say: Nivået alene bestemmer ikke bredden. Både SE(b₁) og t* avhenger av n.
