title: En ny klubb, uke for uke
labels:
  week: Uke
  members: Medlemmer
  promise: Planlagt økning per uke
text: |
  En ny klatreklubb teller medlemmene (y) i fem ulike uker (x). Planen var å få {promise} nye medlemmer i uken.
parts:
  verdict:
    ask: Hva sier linjen om veksten til klubben?
    hints:
      - Hvilken koeffisient måles i medlemmer per uke?
    options:
      faster:
        text: I snitt vokste den raskere enn planlagt.
        say: Veksten per uke er stigningstallet. Sammenlign b₁ med {promise}.
      slower:
        text: I snitt vokste den saktere enn planlagt.
        say: Veksten per uke er stigningstallet. Sammenlign b₁ med {promise}.
      intercept:
        text: I snitt fikk den b₀ nye medlemmer i uken.
        say: b₀ er høyden på linjen i uke 0. Veksten per uke er stigningstallet, b₁.
      exactly:
        text: Den fikk nøyaktig b₁ nye medlemmer hver uke.
        say: Linjen gir gjennomsnittlig y for hver x. Enkelttilfellene sprer seg over og under den.
