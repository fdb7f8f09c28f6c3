title: Il calcestruzzo reggerà?
labels:
  cement: Cemento [kg/m³]
  strength: Resistenza [MPa]
  required: Resistenza richiesta [MPa]
text: |
  Un impianto prova {n} lotti di calcestruzzo. Un'impresa ordina una miscela con {x0} kg/m³ di cemento e richiede una resistenza superiore a {required} MPa.
parts:
  y0:
    ask: Prevedi la resistenza di questa miscela.
  ci_mean:
    ask: Calcola l'intervallo di confidenza di livello {level%} per la resistenza media di questa miscela.
  pi_y0:
    ask: Calcola l'intervallo di previsione di livello {level%} per il singolo lotto dell'impresa.
  verdict:
    ask: In base a questi intervalli, che cosa si può dire che superi {required} MPa?
    hints:
      - Confronta l'estremo inferiore di ciascun intervallo con la resistenza richiesta.
    options:
      both:
        text: Sia la media della miscela sia il lotto ordinato.
        say: L'intervallo per la media vale solo per la media. Per un lotto serve l'intervallo di previsione.
      mean_only:
        text: La media della miscela, ma non il lotto ordinato.
        say: Un'affermazione è sostenuta quando il suo intervallo sta tutto sopra la soglia.
      neither:
        text: Né la media della miscela né il lotto ordinato.
        say: Un'affermazione è sostenuta quando il suo intervallo sta tutto sopra la soglia.
      batch_only:
        text: Il lotto ordinato, ma non la media della miscela.
        say: L'intervallo di previsione contiene quello per la media, quindi è più difficile che stia sopra la soglia.
