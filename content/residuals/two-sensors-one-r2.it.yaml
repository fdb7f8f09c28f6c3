title: Due sensori, un solo R²
labels:
  load: Carico [kg]
  first: Sensore A
  second: Sensore B
text: Due sensori di peso danno la stessa retta del segnale in funzione del carico. Entrambi hanno SSE = {first.sse} e SST = {first.sst}.
parts:
  first.r2:
    ask: Calcola il loro R² comune.
  suits:
    ask: Per quale sensore una retta con dispersione costante è un modello valido?
    hints:
      - Un buon modello non lascia nei residui nulla di sistematico.
    options:
      a:
        text: Per A, dove resta solo rumore.
        say: Un modello valido non lascia né curve, né imbuti, né vuoti.
      b:
        text: Per B, dove resta solo rumore.
        say: Un modello valido non lascia né curve, né imbuti, né vuoti.
      neither:
        text: "Per nessuno: restano strutture."
        say: Un modello valido non lascia né curve, né imbuti, né vuoti.
      both:
        text: "Per entrambi: hanno un R² alto."
        say: R² misura quanto sono piccoli i residui, non se hanno una struttura. Un modello sbagliato può avere R² alto.
  square:
    ask: Il modello di quale sensore ha bisogno di un termine in x²?
    hints:
      - Un termine in x² permette al modello di incurvarsi. Non serve contro un imbuto o dei gruppi.
    options:
      a:
        text: Quello del sensore A.
        say: In una curva i due estremi stanno da una parte dello zero e il centro dall'altra.
      b:
        text: Quello del sensore B.
        say: In una curva i due estremi stanno da una parte dello zero e il centro dall'altra.
      neither:
        text: Nessuno dei due.
        say: In una curva i due estremi stanno da una parte dello zero e il centro dall'altra.
