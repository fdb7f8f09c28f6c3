title: Significativo, ma conviene?
labels:
  pressure: Pressione [bar]
  range_km: Autonomia [km]
  needed: Guadagno necessario [km/bar]
text: |
  Si misura {n} volte l'autonomia di un furgone, con pressioni delle gomme scelte a caso. Gomme più gonfie si consumano prima, e convengono solo se il guadagno supera {needed} km per bar.
parts:
  verdict:
    ask: Il coefficiente è significativo al 5%. Convengono gomme più gonfie?
    hints:
      - Guarda i due estremi dell'intervallo. Stanno dalla stessa parte della soglia?
    options:
      pays:
        text: "Sì: tutti i valori compatibili con i dati sono abbastanza grandi."
        say: Per dirlo serve un intervallo tutto sopra la soglia.
      too_small:
        text: "No: tutti i valori compatibili con i dati sono troppo piccoli."
        say: Per dirlo serve un intervallo tutto sotto la soglia.
      open:
        text: "Non si sa: sono compatibili valori sopra e sotto la soglia."
        say: La questione resta aperta quando la soglia cade dentro l'intervallo.
      significant:
        text: "Sì: un coefficiente significativo è abbastanza grande."
        say: Significativo non vuol dire grande. Un coefficiente minuscolo dà un t grande, se è stimato con precisione.
