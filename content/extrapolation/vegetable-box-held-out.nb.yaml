title: La de siste månedene avgjøre
labels:
  month: Måned
  subscribers: Abonnenter
  model: Linje
  curve: Parabel
text: En gård som leverer grønnsakskasser, tilpasser en linje (R² = {r2}) og en parabel (R² = {curve.r2}) til abonnenttallet i fem måneder. De tre neste er testsett.
parts:
  test_rmse:
    ask: Tabellen viser linjens feil, e. Regn ut RMSE på testsettet.
  choice:
    ask: Parabelens RMSE på testsettet er {curve.test_rmse}. Hvilken bør brukes for neste måned?
    hints:
      - En prognose gjelder data som modellen ikke har sett.
    options:
      line:
        text: "Linjen: Den traff best i testmånedene."
        say: Velg modellen med minst feil på dataene den ikke har sett.
      curve:
        text: "Parabelen: Den traff best i testmånedene."
        say: Velg modellen med minst feil på dataene den ikke har sett.
      r2:
        text: "Parabelen: Den har høyest R² i starten."
        say: Et ekstra ledd senker aldri R², selv om det bare følger støy. Høyest R² trenger derfor ikke gi best prognose.
      simple:
        text: "Linjen: En enklere modell treffer alltid best."
        say: En modell kan også være for enkel. Hvis trenden virkelig bøyer av, bommer en linje.
