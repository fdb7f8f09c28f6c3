title: Un trasloco o il trasloco medio?
labels:
  volume: Carico [m³]
  hours: Tempo [h]
text: |
  Una ditta ha cronometrato {n} traslochi. Due richieste riguardano {x0} m³.
  • Richiesta 1: quanto durerà il mio trasloco di venerdì?
  • Richiesta 2: quanto durano in media questi traslochi?
parts:
  which:
    ask: Devi rispondere alla richiesta {request}. Quale intervallo ti serve?
    hints:
      - La richiesta riguarda un solo caso o la media di tutti i casi simili?
    options:
      prediction:
        text: L'intervallo di previsione per un nuovo caso.
        say: Per un solo caso serve l'intervallo di previsione. Per una media, l'intervallo di confidenza per la media.
      mean:
        text: L'intervallo di confidenza per la media.
        say: Per un solo caso serve l'intervallo di previsione. Per una media, l'intervallo di confidenza per la media.
      slope:
        text: L'intervallo di confidenza per il coefficiente angolare.
        say: Il coefficiente angolare è il tempo in più per metro cubo, non la durata di un trasloco.
  ci_mean:
    ask: Calcola l'intervallo di livello {level%} per la richiesta sulla durata media.
  pi_y0:
    ask: Calcola l'intervallo di livello {level%} per la richiesta sul trasloco di venerdì.
