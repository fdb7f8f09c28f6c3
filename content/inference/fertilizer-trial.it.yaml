title: Quanto rende il fertilizzante?
labels:
  dose: Dose [g/m²]
  crop: Raccolto [kg]
  claim: Coefficiente dichiarato
  other_level: Altro livello
  other_n: n dell'anno prossimo
text: |
  Un orticoltore assegna a caso dosi diverse di fertilizzante a {n} aiuole di patate. Secondo il fornitore, il vero coefficiente angolare è {claim} kg per g/m².
parts:
  verdict:
    ask: Che cosa ti dice questo intervallo?
    hints:
      - L'intervallo contiene esattamente i valori di β₁ che il test bilaterale corrispondente non rifiuta.
    options:
      rejected:
        text: Il test bilaterale corrispondente rifiuta l'ipotesi β₁ = {claim}.
        say: Il test rifiuta un valore se e solo se cade fuori dall'intervallo.
      compatible:
        text: Il test bilaterale corrispondente non rifiuta β₁ = {claim}.
        say: Il test rifiuta un valore se e solo se cade fuori dall'intervallo.
      probability:
        text: β₁ si trova tra questi due estremi con probabilità {level%}.
        say: "β₁ è fisso: questo intervallo lo contiene oppure no. Il livello dice quanto spesso il metodo riesce."
      beds:
        text: La quota di aiuole con resa per g/m² tra questi estremi è {level%}.
        say: L'intervallo riguarda un solo numero, il vero coefficiente angolare. Non descrive i singoli casi.
  width:
    ask: Con gli stessi dati, come sarebbe l'intervallo di livello {other_level%}?
    hints:
      - Per contenere β₁ più spesso, il metodo ha bisogno di un valore critico più grande.
    options:
      wider:
        text: Più ampio, con lo stesso centro.
        say: Un livello più alto allarga l'intervallo, uno più basso lo restringe.
      narrower:
        text: Più stretto, con lo stesso centro.
        say: Un livello più alto allarga l'intervallo, uno più basso lo restringe.
      moved:
        text: Di pari ampiezza, con un altro centro.
        say: Il centro è b₁ a ogni livello. Cambia solo t*, e con esso l'ampiezza.
  size:
    ask: La prossima prova avrà {other_n} {other_n|aiuola|aiuole}, con la stessa gamma di dosi. Che intervallo ti aspetti al livello {level%}?
    hints:
      - Pensa all'effetto di n su Sxx e sui gradi di libertà.
    options:
      wider:
        text: Probabilmente più ampio.
        say: Con più casi diminuiscono sia ES(b₁) sia t*. Con meno casi aumentano entrambi.
      narrower:
        text: Probabilmente più stretto.
        say: Con più casi diminuiscono sia ES(b₁) sia t*. Con meno casi aumentano entrambi.
      same:
        text: Più o meno di pari ampiezza.
        say: "Il livello da solo non fissa l'ampiezza: ES(b₁) e t* dipendono entrambi da n."
