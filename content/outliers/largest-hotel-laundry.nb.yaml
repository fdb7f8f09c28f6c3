title: Det største hotellet
labels:
  rooms: Rom
  laundry: Tøyvask [kg/dag]
  model: Alle hotellene
  rest: Uten det største
  change: Endring [%]
text: En kjede ser på tøyvask og størrelse for {n} hoteller. Det største har z = {z_big}. Avhenger stigningstallet av dette ene hotellet?
parts:
  rest.b1:
    ask: Uten det største hotellet er Sxx = {rest.sxx} og Sxy = {rest.sxy}. Regn ut det nye stigningstallet.
  change:
    ask: Med hvor mange prosent av b₁ endres stigningstallet når hotellet utelates? En nedgang er negativ.
    mistakes:
      change_reversed:
        say: Fortegnet ser ut til å være snudd. Trekk stigningstallet for alle hotellene fra det nye.
  influential:
    ask: Er hotellet innflytelsesrikt? Kjeden bryr seg om endringer på over 20 %.
    hints:
      - Innflytelse handler om hva som skjer med linjen når punktet utelates.
    options:
      moves:
        text: "Ja: Stigningstallet endres mye uten det."
        say: Sammenlign størrelsen på endringen med 20 %, uansett fortegn.
      stays:
        text: "Nei: Stigningstallet endres lite uten det."
        say: Sammenlign størrelsen på endringen med 20 %, uansett fortegn.
      far:
        text: "Ja: En ekstrem x gir alltid innflytelse."
        say: En ekstrem x gir høy leverage. Om punktet flytter linjen, avhenger også av y-verdien.
      small:
        text: "Nei: En liten residual utelukker innflytelse."
        say: Et innflytelsesrikt punkt trekker linjen mot seg, så residualen til punktet kan være liten.
