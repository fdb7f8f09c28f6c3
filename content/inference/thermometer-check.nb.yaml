title: Holder termometeret følge?
labels:
  bath: Vannbad [°C]
  reading: Avlest [°C]
text: |
  Et laboratorium prøver et termometer i {n} vannbad med kjent temperatur. Ideelt er β₀ = 0 og β₁ = 1. I utskriften tester t og p mot 0.
parts:
  verdict:
    ask: Test på 5 %-nivå. Hva kan du si om stigningstallet?
    hints:
      - Intervallet inneholder akkurat de stigningstallene som den tilsvarende tosidige testen ikke forkaster.
    options:
      differs:
        text: Det avviker signifikant fra 1, så 95 %-intervallet utelukker 1.
        say: Sammenlign p-verdien for β₁ = 1 med 0,05. Den i utskriften gjelder β₁ = 0.
      open:
        text: Det avviker ikke signifikant fra 1, så 95 %-intervallet dekker 1.
        say: Sammenlign p-verdien for β₁ = 1 med 0,05. Den i utskriften gjelder β₁ = 0.
      exact:
        text: Det avviker ikke signifikant fra 1, så den sanne verdien er lik 1.
        say: H₀ er ikke bevist selv om den ikke forkastes. Andre verdier nær 1 ville heller ikke blitt forkastet.
      reversed:
        text: Det avviker signifikant fra 1, så 95 %-intervallet dekker 1.
        say: Testen forkaster en verdi hvis og bare hvis den ligger utenfor intervallet.
  ci_b0:
    ask: Regn ut et {level%} konfidensintervall for β₀, forventet avlesning ved 0 °C.
