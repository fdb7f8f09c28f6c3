title: Korrekturleserens utskrift
labels:
  pages: Sider
  notes: Fotnoter
  minutes: Tid [min]
text: |
  En korrekturleser modellerer tiden brukt på {n} artikler. Betyr antall fotnoter (β₂) noe når det er tatt hensyn til sidetallet?
parts:
  meaning:
    ask: Hva sier denne p-verdien?
    hints:
      - En p-verdi regnes ut under forutsetning av at H₀ er sann.
    options:
      rare:
        text: Hvis β₂ = 0, gir under 5 % av utvalgene en minst like stor |t|.
        say: Sammenlign p med 0,05.
      common:
        text: Hvis β₂ = 0, gir over 5 % av utvalgene en minst like stor |t|.
        say: Sammenlign p med 0,05.
      null_unlikely:
        text: Gitt denne t-verdien er sannsynligheten for β₂ = 0 under 5 %.
        say: p er ikke sannsynligheten for H₀. Den forutsetter H₀ og måler hvor uvanlige dataene da ville vært.
      null_likely:
        text: Gitt denne t-verdien er sannsynligheten for β₂ = 0 over 5 %.
        say: p er ikke sannsynligheten for H₀. Den forutsetter H₀ og måler hvor uvanlige dataene da ville vært.
  ci_b1:
    ask: Regn ut et {level%} konfidensintervall for β₁, antall minutter per side.
