title: Una consegna insolita?
labels:
  km: Distanza [km]
  minutes: Tempo [min]
text: Un corriere prevede il tempo di consegna in base alla distanza. La consegna evidenziata ha residuo e = {gap} minuti.
parts:
  z_i:
    ask: Calcola il suo residuo standardizzato z = e / s.
  verdict:
    ask: Che cosa dice z di questa consegna?
    hints:
      - Confronta |z| con 2. Il segno di z dice da che parte della retta sta il punto.
    options:
      slow:
        text: È stata insolitamente lenta per quella distanza.
        say: Un punto si segnala se |z| > 2. Con z positivo sta sopra la retta, con z negativo sotto.
      fast:
        text: È stata insolitamente veloce per quella distanza.
        say: Un punto si segnala se |z| > 2. Con z positivo sta sopra la retta, con z negativo sotto.
      usual:
        text: Ha avuto una durata nella norma per quella distanza.
        say: Un punto si segnala se |z| > 2. Con z positivo sta sopra la retta, con z negativo sotto.
      delete:
        text: Deve essere eliminata dai dati registrati.
        say: Un residuo grande è un motivo per controllare il punto. Eliminalo solo se è sbagliato o estraneo allo studio.
