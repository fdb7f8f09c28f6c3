title: En vannstandsprognose med høy korrelasjon
labels:
  height: Vannstand [cm]
  predicted: Prognose [cm]
text: En modell laget for en annen elv har varslet vannstanden i denne elven i {n} dager.
parts:
  diagnosis:
    ask: Hva viser plottet og de to målene?
    hints:
      - Under linjen y = ŷ var prognosen for høy. Se på begge endene av plottet.
    options:
      high:
        text: Prognosene er for høye over hele området.
        say: Punkter under linjen y = ŷ er prognoser som var for høye. Punkter over var for lave.
      low:
        text: Prognosene er for lave over hele området.
        say: Punkter under linjen y = ŷ er prognoser som var for høye. Punkter over var for lave.
      wide:
        text: Prognosene svinger mer enn elven gjør.
        say: Prognoser som svinger for mye, er for lave til venstre og for høye til høyre, så punktene krysser linjen.
      accurate:
        text: Prognosene treffer godt, for cor² er nær 1.
        say: cor² overser forskyvning og skalering. At 1 − SSE/SST er mye lavere, viser at feilene er store.
