title: Un pavimento o il pavimento medio?
labels:
  area: Superficie [m²]
  hours: Tempo [h]
  request: Numero della richiesta
text: |
  Una ditta ha cronometrato la posa di {n} pavimenti. Due richieste per {x0} m²:
  • Richiesta 1: quanto durerà la posa del mio pavimento, venerdì?
  • Richiesta 2: quanto dura in media la posa di pavimenti così?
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
        say: Il coefficiente angolare è il tempo in più per metro quadrato, non il tempo per un intero pavimento.
  ci_mean:
    ask: Calcola l'intervallo di livello {level%} per la richiesta sulla durata media.
  pi_y0:
    ask: Calcola l'intervallo di livello {level%} per la richiesta sul pavimento di venerdì.
