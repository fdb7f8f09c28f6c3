title: Dove sbaglia la retta?
labels:
  catalyst: Catalizzatore [g]
  product: Resa [kg]
text: Un laboratorio lega con una retta la resa di lotti di prova alla dose di catalizzatore. Il lotto evidenziato ha ricevuto {dose} g e ha reso {obtained} kg.
parts:
  e_i:
    ask: Calcola il residuo del lotto evidenziato.
  too_high:
    ask: Per quali dosi la retta prevede una resa troppo alta?
    hints:
      - Poiché e = y − ŷ, una previsione troppo alta dà un residuo negativo.
    options:
      ends:
        text: Per le dosi più basse e per quelle più alte.
        say: La retta sovrastima dove i residui stanno sotto lo zero.
      middle:
        text: Per le dosi al centro dell'intervallo.
        say: La retta sovrastima dove i residui stanno sotto lo zero.
      nowhere:
        text: "Per nessuna: i residui hanno somma zero."
        say: I residui dei minimi quadrati hanno somma zero anche quando la forma del modello è sbagliata.
  remedy:
    ask: Quale modifica migliorerebbe il modello?
    hints:
      - x² con coefficiente positivo ha la forma di ∪, con coefficiente negativo di ∩.
    options:
      up:
        text: Aggiungere x², che avrà un coefficiente positivo.
        say: |
          Il nuovo termine segue i residui: positivo per una ∪, negativo per una ∩.
      down:
        text: Aggiungere x², che avrà un coefficiente negativo.
        say: |
          Il nuovo termine segue i residui: positivo per una ∪, negativo per una ∩.
      normal:
        text: Scegliere dosi che abbiano distribuzione normale.
        say: Né x né y devono essere normali. Quell'ipotesi riguarda gli errori, e conta per test e intervalli.
      delete:
        text: Eliminare i lotti con i residui più grandi.
        say: La curva attraversa tutti i dati. Il difetto è nel modello, non in pochi punti.
