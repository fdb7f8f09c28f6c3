title: Popcorn al cinema
labels:
  audience: Spettatori
  tubs: Porzioni vendute
  x_other: Altro numero di spettatori
text: |
  Un cinema ha contato gli spettatori e le porzioni di popcorn vendute in {n} proiezioni.
parts:
  y0:
    ask: Prevedi le porzioni vendute in una proiezione con {x0} spettatori.
  precision:
    ask: Come sarebbe l'intervallo di previsione per {x_other} spettatori, rispetto a quello per {x0}?
    hints:
      - Calcola quanto dista da x̄ ciascuno dei due valori.
    options:
      wider:
        text: Sarebbe più ampio.
        say: Più ci si allontana da x̄, da un lato o dall'altro, più l'intervallo è ampio.
      narrower:
        text: Sarebbe più stretto.
        say: Più ci si allontana da x̄, da un lato o dall'altro, più l'intervallo è ampio.
      same:
        text: Sarebbe di pari ampiezza.
        say: Un errore nel coefficiente angolare pesa di più lontano da x̄, quindi l'ampiezza cambia.
