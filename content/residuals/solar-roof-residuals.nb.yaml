title: Solskinn og solstrøm
labels:
  sun: Soltimer
  power: Energi [kWh]
text: En linje predikerer dagsproduksjonen til et solcelletak ut fra soltimene.
parts:
  seen:
    ask: Hva viser residualplottet?
    hints:
      - Gå fra venstre mot høyre. Bøyer skyen seg, vider den seg ut, eller deler den seg i to?
    options:
      noise:
        text: "Støy: én jevn sky rundt null."
        say: Støy har verken bue eller gap, og omtrent samme spredning hele veien.
      curve:
        text: "En kurve: Residualene følger en bue."
        say: I en kurve ligger begge endene på én side av null og midten på den andre.
      funnel:
        text: "En trakt: Spredningen øker jevnt."
        say: En trakt er smal i den ene enden av plottet og vid i den andre.
      clusters:
        text: "Klynger: to bånd med et gap mellom."
        say: Klynger er atskilte grupper av punkter, nesten uten punkter imellom.
