title: Hvor mye bommer bakeriet?
labels:
  ordered: Bestilte brød
  planned: Prognose
text: Hver kveld lager et bakeri en prognose for hvor mange brød som blir bestilt neste dag. Her er de siste {n} dagene.
parts:
  reading:
    ask: Hvilken påstand beskriver disse prognosene?
    hints:
      - MAE er et gjennomsnitt av absoluttverdier. Retningen ser du ved å sammenligne bestillinger og prognoser.
    options:
      high:
        text: MAE er den gjennomsnittlige bommen, og de er oftest for høye.
        say: MAE har ingen retning. Tell dagene der prognosen er høyere enn bestillingene.
      low:
        text: MAE er den gjennomsnittlige bommen, og de er oftest for lave.
        say: MAE har ingen retning. Tell dagene der prognosen er høyere enn bestillingene.
      high_limit:
        text: MAE er den aller største bommen, og de er oftest for høye.
        say: MAE er gjennomsnittlig bom, ikke største bom. Minst én dag er bommen større.
      low_limit:
        text: MAE er den aller største bommen, og de er oftest for lave.
        say: MAE er gjennomsnittlig bom, ikke største bom. Minst én dag er bommen større.
