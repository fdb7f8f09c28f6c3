title: En kiosk og termometeret
labels:
  warmth: Temperatur [°C]
  drinks: Solgte drikker
text: En stasjonskiosk selger varm og kald drikke. I {n} dager noterer den temperaturen (x) og antall solgte drikker (y).
parts:
  reading:
    ask: Hva sier stigningstallet om en dag som er 1 °C varmere?
    hints:
      - "Se på fortegnet til b₁, og på enheten: y per enhet av x."
    options:
      more:
        text: I snitt selges det |b₁| flere drikker.
        say: Stigningstallet er endringen i ŷ når x øker med 1. Fortegnet gir retningen.
      fewer:
        text: I snitt selges det |b₁| færre drikker.
        say: Stigningstallet er endringen i ŷ når x øker med 1. Fortegnet gir retningen.
      exactly:
        text: Salget endres alltid med nøyaktig b₁ drikker.
        say: Linjen gir gjennomsnittlig y for hver x. Enkelttilfellene sprer seg over og under den.
      percent:
        text: I snitt endres salget med b₁ prosent.
        say: "Stigningstallet måles i enheter av y: drikker per grad, ikke prosent."
