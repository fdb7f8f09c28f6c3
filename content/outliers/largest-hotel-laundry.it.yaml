title: L'albergo più grande
labels:
  rooms: Camere
  laundry: Bucato [kg/giorno]
  model: Tutti gli alberghi
  rest: Senza il più grande
  change: Variazione [%]
text: Una catena mette in relazione bucato e numero di camere in {n} alberghi. Il più grande ha z = {z_big}. La pendenza dipende da quel solo albergo?
parts:
  rest.b1:
    ask: Senza l'albergo più grande, Sxx = {rest.sxx} e Sxy = {rest.sxy}. Calcola il nuovo coefficiente angolare.
  change:
    ask: Di quanto cambia b₁, in percentuale, se si esclude quell'albergo? Un calo è negativo.
    mistakes:
      change_reversed:
        say: Il segno sembra invertito. Dal nuovo coefficiente sottrai quello di tutti gli alberghi.
  influential:
    ask: L'albergo è influente? Per la catena contano le variazioni oltre il 20%.
    hints:
      - L'influenza riguarda ciò che accade alla retta quando si esclude il punto.
    options:
      moves:
        text: "Sì: senza di esso la pendenza cambia molto."
        say: Confronta l'entità della variazione con il 20%, qualunque sia il segno.
      stays:
        text: "No: senza di esso la pendenza cambia poco."
        say: Confronta l'entità della variazione con il 20%, qualunque sia il segno.
      far:
        text: "Sì: un valore estremo di x è sempre influente."
        say: Un valore estremo di x dà leva. Che il punto sposti la retta dipende anche dalla sua y.
      small:
        text: "No: un residuo piccolo esclude l'influenza."
        say: Un punto influente tira la retta verso di sé, perciò il suo residuo può essere piccolo.
