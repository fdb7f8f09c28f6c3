title: Una perdita a scuola?
labels:
  pupils: Alunni
  water: Acqua [m³]
text: Un comune confronta il consumo d'acqua di un mese in {n} scuole. Quella evidenziata ha usato {used} m³, mentre la retta ne prevede {expected}.
parts:
  z_i:
    ask: Calcola il residuo standardizzato z = e / s della scuola evidenziata.
  action:
    ask: Che cosa dovrebbe fare il comune per questa scuola?
    hints:
      - Confronta |z| con 2. Il segno di z dice da che parte della retta sta il punto.
    options:
      leak:
        text: |
          Cercare una perdita: il consumo è insolitamente alto.
        say: Un punto si segnala se |z| > 2. Con z positivo sta sopra la retta, con z negativo sotto.
      meter:
        text: |
          Controllare il contatore: il consumo è insolitamente basso.
        say: Un punto si segnala se |z| > 2. Con z positivo sta sopra la retta, con z negativo sotto.
      nothing:
        text: |
          Niente di particolare: il consumo rientra nella norma.
        say: Un punto si segnala se |z| > 2. Con z positivo sta sopra la retta, con z negativo sotto.
      delete:
        text: |
          Eliminarla dai dati: il suo residuo peggiora l'adattamento.
        say: Un residuo grande è un motivo per controllare il punto. Eliminalo solo se è sbagliato o estraneo allo studio.
