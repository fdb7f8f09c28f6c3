title: En solsikke, uke for uke
labels:
  week: Uke
  height: Høyde (cm)
text: |
  En klasse planter ut en solsikke og måler høyden (y) i fem ulike uker (x). Frøposen lover {promise} cm vekst i uken.
parts:
  verdict:
    ask: Hva sier linjen om veksten til planten?
    hints:
      - Hvilken koeffisient måles i cm per uke?
    options:
      faster:
        text: I snitt vokste den raskere enn lovet.
        say: Veksten per uke er stigningstallet. Sammenlign b₁ med {promise}.
      slower:
        text: I snitt vokste den saktere enn lovet.
        say: Veksten per uke er stigningstallet. Sammenlign b₁ med {promise}.
      intercept:
        text: I snitt vokste den b₀ cm i uken.
        say: b₀ er høyden på linjen i uke 0. Veksten per uke er stigningstallet, b₁.
      exactly:
        text: Den vokste nøyaktig b₁ cm hver uke.
        say: Linjen gir gjennomsnittlig y for hver x. Enkelttilfellene sprer seg over og under den.
