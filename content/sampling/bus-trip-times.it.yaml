title: La dispersione attorno alla vera retta
text: |
  Un viaggio in autobus di d km dura Y = {beta0} + {beta1}d + ε minuti. Gli errori sono normali, con media 0 e σ = {sigma} a ogni distanza. Considera viaggi di {trip} km.
labels:
  beta0: β₀
  beta1: β₁
  trip: d
  centre: μ
  limit: Tempo [min]
  other_trip: Altra distanza [km]
  sigma: σ
parts:
  centre:
    ask: Qual è la durata media di questi viaggi, in minuti?
    hints:
      - Gli errori hanno media 0, quindi la media sta sulla vera retta, β₀ + β₁d.
  time.z:
    ask: Standardizza una durata di {limit} minuti per un viaggio così.
  time.above:
    ask: Trova la probabilità che un viaggio così duri più di {limit} minuti.
  time.middle:
    ask: Tra quali estremi cade la parte centrale di queste durate ({level%} del totale)?
  elsewhere:
    ask: Secondo il modello, come cambia questo intervallo per viaggi di {other_trip} km?
    hints:
      - La media segue la retta. Che cosa suppone il modello su σ?
    options:
      up:
        text: Si sposta in alto e mantiene l'ampiezza.
        say: La retta sale, quindi l'intervallo si sposta nello stesso verso della distanza.
      down:
        text: Si sposta in basso e mantiene l'ampiezza.
        say: La retta sale, quindi l'intervallo si sposta nello stesso verso della distanza.
      wider:
        text: Si sposta in alto e diventa più ampio.
        say: Il modello suppone la stessa σ a ogni distanza, quindi l'ampiezza non cambia.
      narrower:
        text: Si sposta in basso e diventa più stretto.
        say: Il modello suppone la stessa σ a ogni distanza, quindi l'ampiezza non cambia.
