title: Il registro del carburante di un traghetto
labels:
  cargo: Carico [t]
  fuel: Carburante [L]
  receipt: Lettura del contatore [L]
text: Un traghetto ha registrato {n} traversate. Secondo il registro, quella evidenziata portava {load} t e ha consumato {entered} L. La sua leva è h = {h_i}.
parts:
  e_i:
    ask: Calcola il residuo della traversata evidenziata.
  z_i:
    ask: Calcola il suo residuo standardizzato z = e / s.
  d_i:
    ask: Calcola la distanza di Cook D = e*² · h / (2·(1 − h)), dove e* = z / √(1 − h).
  kind:
    ask: Che tipo di punto è? Usa le soglie |z| > 2 e D > 1.
    hints:
      - z misura la distanza dalla retta, D l'effetto sulla retta.
    options:
      both:
        text: Sia anomalo sia influente.
        say: Sono due controlli distinti. Un valore anomalo ha |z| > 2, un punto influente ha D > 1.
      outlier:
        text: Anomalo, ma non influente.
        say: Sono due controlli distinti. Un valore anomalo ha |z| > 2, un punto influente ha D > 1.
      hidden:
        text: Influente, ma non anomalo.
        say: Sono due controlli distinti. Un valore anomalo ha |z| > 2, un punto influente ha D > 1.
      neither:
        text: Né anomalo né influente.
        say: Sono due controlli distinti. Un valore anomalo ha |z| > 2, un punto influente ha D > 1.
  action:
    ask: Il contatore di bordo, che è affidabile, ha segnato {receipt} L per questa traversata. Che cosa fai?
    hints:
      - Confronta il dato del contatore con quello del registro.
    options:
      correct:
        text: Correggo il dato nel registro e stimo di nuovo la retta.
        say: Un dato smentito dalla sua fonte si corregge. Un dato confermato si tiene.
      keep:
        text: Tengo il dato e ne segnalo l'eventuale influenza.
        say: Un dato smentito dalla sua fonte si corregge. Un dato confermato si tiene.
      delete:
        text: Elimino il dato e riporto l'adattamento migliore che ne esce.
        say: Un adattamento migliore non è un motivo per eliminare dati. Qui il valore vero si può verificare.
