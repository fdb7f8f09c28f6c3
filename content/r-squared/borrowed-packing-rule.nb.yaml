title: En regel lånt fra et annet lager
labels:
  items: Varer
  minutes: Tid [min]
  rule_sse: Regelens SSE
  rule_r2: Regelens R²
  start: Regelens konstantledd
  target: Tenkt R²
text: |
  Et lager anslår pakketiden med regelen til et annet: minutter = {start} + 2 · varer. Det tester regelen på {n} egne ordrer og tilpasser også sin egen minste kvadraters linje, som har SSE = {sse}.
parts:
  r2:
    ask: Regn ut R² for lagerets egen linje.
  rule_r2:
    ask: Regn ut R² for den lånte regelen, på de samme ordrene.
    mistakes:
      unexplained_for_r2:
        say: Det ser ut som regelens SSE / SST. R² er 1 minus dette, også om svaret blir negativt.
  verdict:
    ask: Hvor godt treffer den lånte regelen på disse ordrene?
    hints:
      - Å alltid gjette på gjennomsnittstiden ville gitt R² = 0.
    options:
      better:
        text: Bedre enn å alltid gjette på snittiden.
        say: R² er positiv når SSE er mindre enn SST, og negativ når SSE er større. SST er den SSE du får ved å gjette på snittet.
      worse:
        text: Dårligere enn å alltid gjette på snittiden.
        say: R² er positiv når SSE er mindre enn SST, og negativ når SSE er større. SST er den SSE du får ved å gjette på snittet.
      same:
        text: Like godt som lagerets egen linje.
        say: Regelens SSE er større. På disse ordrene har ingen linje mindre SSE enn minste kvadraters linje.
  extreme:
    ask: Hva ville det betydd om en regel hadde R² = {target} på disse ordrene?
    hints:
      - Hvilken SSE gjør 1 − SSE / SST lik {target}?
    options:
      exact:
        text: Den gir nøyaktig tid for hver av disse ordrene.
        say: R² = 1 betyr SSE = 0, og R² = 0 betyr SSE = SST.
      as_mean:
        text: Den treffer like godt som å gjette på snittet.
        say: R² = 1 betyr SSE = 0, og R² = 0 betyr SSE = SST.
      chance:
        text: Neste prognose har et konfidensnivå på {target%}.
        say: R² er verken en sannsynlighet eller et konfidensnivå, men en andel av variasjonen i y.
