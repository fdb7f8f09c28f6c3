title: Spredning rundt den sanne linjen
text: |
  En busstur på d km tar Y = {beta0} + {beta1}d + ε minutter. Feilleddene er normalfordelte med forventning 0 og σ = {sigma} ved alle avstander. Se på turer på {trip} km.
labels:
  beta0: β₀
  beta1: β₁
  trip: d
  centre: μ
  limit: Tid [min]
  other_trip: Annen avstand [km]
  sigma: σ
parts:
  centre:
    ask: Hva er forventet tid for slike turer, i minutter?
    hints:
      - Feilleddene har forventning 0, så forventet tid ligger på den sanne linjen, β₀ + β₁d.
  time.z:
    ask: Standardiser en tid på {limit} minutter for en slik tur.
  time.above:
    ask: Finn sannsynligheten for at en slik tur tar mer enn {limit} minutter.
  time.middle:
    ask: Mellom hvilke grenser ligger de midterste {level%} av disse tidene?
  elsewhere:
    ask: Hvordan endres dette området for turer på {other_trip} km, ifølge modellen?
    hints:
      - Forventningen følger linjen. Hva antar modellen om σ?
    options:
      up:
        text: Det flytter seg opp og er like bredt.
        say: Linjen stiger, så området flytter seg samme vei som avstanden.
      down:
        text: Det flytter seg ned og er like bredt.
        say: Linjen stiger, så området flytter seg samme vei som avstanden.
      wider:
        text: Det flytter seg opp og blir bredere.
        say: Modellen antar samme σ ved alle avstander, så bredden er den samme.
      narrower:
        text: Det flytter seg ned og blir smalere.
        say: Modellen antar samme σ ved alle avstander, så bredden er den samme.
