title: To prognoser for en vindpark
labels:
  output: Produksjon [MWh]
  first: Prognose A
  a: Tjeneste A
  b: Tjeneste B
text: En vindpark prøver to prognosetjenester i {n} dager. Tabellen viser tjeneste A. Tjeneste B har MAE = {b.mae} og RMSE = {b.rmse}.
parts:
  a.bias:
    ask: "Regn ut skjevheten til tjeneste A: gjennomsnittet av prognose minus faktisk verdi."
  a.mae:
    ask: Regn ut MAE for tjeneste A.
  a.rmse:
    ask: Regn ut RMSE for tjeneste A.
  choice:
    ask: Vindparken betaler et gebyr som er proporsjonalt med kvadratet av hver feil. Hvilken tjeneste kostet minst disse dagene?
    hints:
      - Hvilket mål bygger på de kvadrerte feilene?
    options:
      a_rmse:
        text: Tjeneste A, fordi den har lavest RMSE.
        say: Lavest RMSE betyr lavest sum av kvadrerte feil.
      b_rmse:
        text: Tjeneste B, fordi den har lavest RMSE.
        say: Lavest RMSE betyr lavest sum av kvadrerte feil.
      a_mae:
        text: Tjeneste A, fordi den har lavest MAE.
        say: MAE passer når gebyret er proporsjonalt med feilen. Med kvadrater kan én stor feil veie mer enn mange små.
      b_mae:
        text: Tjeneste B, fordi den har lavest MAE.
        say: MAE passer når gebyret er proporsjonalt med feilen. Med kvadrater kan én stor feil veie mer enn mange små.
