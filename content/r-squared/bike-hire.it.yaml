title: Noleggio di bici e meteo
labels:
  warmth: Temperatura [°C]
  hired: Bici noleggiate
text: |
  Un negozio adatta una retta alle bici noleggiate in {n} giorni, in funzione della temperatura. La sua regola per R²: scarso sotto 0,3, buono sopra 0,7.
parts:
  verdict:
    ask: Che cosa ti dice questo R²?
    hints:
      - Confronta il tuo R² con le due soglie del testo.
    options:
      poor:
        text: "Adattamento scarso: la temperatura spiega poca variabilità."
        say: Qui sotto 0,3 circa è scarso, sopra 0,7 circa è buono. In altri campi le soglie sono diverse.
      moderate:
        text: "Adattamento moderato: la temperatura spiega parte della variabilità."
        say: Qui sotto 0,3 circa è scarso, sopra 0,7 circa è buono. In altri campi le soglie sono diverse.
      good:
        text: "Adattamento buono: la temperatura spiega gran parte della variabilità."
        say: Qui sotto 0,3 circa è scarso, sopra 0,7 circa è buono. In altri campi le soglie sono diverse.
      chance:
        text: La probabilità che la retta preveda bene i noleggi di un giorno.
        say: "R² non è una probabilità né un livello di confidenza: è una quota della variabilità di y."
