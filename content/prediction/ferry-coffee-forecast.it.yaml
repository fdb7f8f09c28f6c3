title: Caffè sul traghetto
labels:
  passengers: Passeggeri
  cups: Caffè venduti
text: |
  Il bar di un traghetto ha contato passeggeri e caffè venduti in {n} traversate.
parts:
  y0:
    ask: Prevedi i caffè venduti in una traversata con {x0} passeggeri.
  precision:
    ask: Come sarebbe l'intervallo di previsione per {x_other} passeggeri, rispetto a quello per {x0}?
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
