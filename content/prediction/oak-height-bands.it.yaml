title: Due bande attorno alle querce
labels:
  diameter: Diametro [cm]
  height: Altezza [m]
  x_other: Altro valore di x
text: |
  Un forestale misura {n} querce, per stimare l'altezza dal diametro del tronco. Il grafico mostra le due bande di livello {level%}.
parts:
  se_mean:
    ask: Calcola l'errore standard dell'altezza media per un diametro di {x0} cm.
  se_pred:
    ask: Calcola l'errore standard per una nuova quercia di quel diametro.
  elsewhere:
    ask: Che cosa succede ai due intervalli passando da {x0} cm a {x_other} cm?
    hints:
      - Calcola quanto dista da x̄ ciascuno dei due valori.
    options:
      wider:
        text: Entrambi diventano più ampi.
        say: Più ci si allontana da x̄, da un lato o dall'altro, più l'intervallo è ampio.
      narrower:
        text: Entrambi diventano più stretti.
        say: Più ci si allontana da x̄, da un lato o dall'altro, più l'intervallo è ampio.
      opposite:
        text: Uno si allarga e l'altro si stringe.
        say: I due errori standard contengono lo stesso termine, (x₀ − x̄)² / Sxx, quindi variano insieme.
      same:
        text: Entrambi mantengono l'ampiezza.
        say: Un errore nel coefficiente angolare pesa di più lontano da x̄, quindi l'ampiezza cambia.
solution: Con sempre più querce, la banda per la media si ridurrebbe a una retta. Quella di previsione no, perché i singoli alberi restano diversi.
