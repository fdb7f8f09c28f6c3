title: R² corretto
skills:
  read_multiple: Leggere una regressione multipla
  compare_models: Confrontare modelli con R² corretto
labels:
  area: Superficie [m²]
  rooms: Stanze
  die: Dado
  price: Prezzo [migliaia]
steps:
  question:
    title: Di più è sempre meglio?
    text: |
      Per questi {n} appartamenti, la retta sulla superficie ha R² = {r2}. L'agenzia sa molto altro di ciascuno: stanze, piano, età. Ognuno di questi dati migliorerebbe il modello? E come capirlo?
  multiple:
    title: Due variabili insieme
    text: |
      Una regressione multipla dà a ogni variabile il suo coefficiente. Li trova il software, sempre rendendo minima SSE:

      ŷ = b₀ + b₁ · superficie + b₂ · stanze

      Ogni coefficiente vale a parità dell'altra variabile. Tra appartamenti con lo stesso numero di stanze, un m² in più corrisponde in media a un prezzo più alto di b₁ = {b1} migliaia.
  sign:
    title: Un coefficiente che cambia segno
    text: Da sole, le stanze hanno coefficiente {by_rooms.b1}. Con la superficie nel modello, il coefficiente diventa {b2}.
    parts:
      reading:
        ask: Com'è possibile?
        hints:
          - Quali appartamenti confronta ciascun coefficiente?
        options:
          fixed:
            text: A parità di superficie, con più stanze il prezzo tende a calare.
            say: Da sole, le stanze fanno le veci della superficie. A superficie fissa, più stanze significa stanze più piccole.
          error:
            text: "Una stima è errata: il segno deve restare uguale in ogni modello."
            say: I due coefficienti rispondono a domande diverse, quindi anche il segno può cambiare.
          overall:
            text: Nel complesso, gli appartamenti con più stanze costano meno.
            say: Nel complesso il coefficiente è positivo, perché gli appartamenti con più stanze sono più grandi.
  die:
    title: Anche un dado alza R²
    text: |
      Con le stanze R² è salito da {by_area.r2} a {r2}. Ora lancia un dado per ogni appartamento e aggiungi il risultato come terza variabile. R² sale ancora, a {with_die.r2}.

      Il dado non sa nulla dei prezzi. Ma i minimi quadrati possono sempre dare coefficiente 0 al nuovo termine e lasciare tutto com'era, quindi SSE non può crescere. E per caso un altro valore fa quasi sempre un po' meglio.

      Perciò R² non cala mai quando si aggiunge un termine, e il suo aumento non è un motivo per tenerlo.
  price:
    title: Ogni termine ha un prezzo
    text: |
      Sia k il numero di termini, intercetta esclusa. Ogni coefficiente consuma una delle n osservazioni: restano n − k − 1 gradi di libertà. R² corretto divide ogni devianza per i suoi gradi di libertà:

      R² corretto = 1 − (SSE / (n − k − 1)) / (SST / (n − 1))

      Un nuovo termine riduce SSE, ma riduce anche n − k − 1. R² corretto sale solo se SSE cala abbastanza da compensare.
  example:
    title: Un esempio svolto
    text: Poiché SSE / SST = 1 − R², puoi anche partire da R². Ecco il modello con superficie e stanze.
  turn:
    title: Tocca a te
    text: Ora il modello con il dado. Senza, R² corretto valeva {without.adj_r2}.
    parts:
      verdict:
        ask: Il dado si è guadagnato il posto?
        hints:
          - "Confronta grandezze omogenee: R² corretto con R² corretto."
        options:
          drop:
            text: "No: R² corretto è sceso."
            say: "Cerca il valore più alto di R² corretto: tiene già conto del numero di termini."
          keep:
            text: "Sì: R² corretto è salito."
            say: "Cerca il valore più alto di R² corretto: tiene già conto del numero di termini."
          plain:
            text: "Sì: R² ordinario è salito."
            say: R² ordinario non cala mai se si aggiunge un termine, anche inutile. Il suo aumento quindi non prova nulla.
  powers:
    title: Anche le potenze sono termini
    text: |
      Anche una curva ha un costo. Questa parabola per i ricavi di un'azienda è ŷ = b₀ + b₁x + b₂x². Ha una sola variabile ma due termini, x e x², quindi k = {k}. Con {n} trimestri restano {df} gradi di libertà.
    labels:
      quarter: Trimestre
      revenue: Ricavi
  undefined:
    title: Quando non resta nulla per pagare
    text: Un polinomio di grado 5 passa esattamente per tutti e {n} i trimestri, quindi il suo R² è 1.
    parts:
      reading:
        ask: Quanto vale il suo R² corretto?
        hints:
          - Conta i termini, poi calcola n − k − 1.
        options:
          none:
            text: "Non è definito: n − k − 1 vale 0."
            say: "Una curva così passerebbe per {n} ricavi qualsiasi: l'adattamento perfetto non dimostra nulla."
          one:
            text: "Vale 1: la curva non lascia errori."
            say: SSE vale 0, ma anche n − k − 1, e 0 / 0 non ha un valore.
          zero:
            text: "Vale 0: la penalità annulla tutto."
            say: Con k = 5 la formula divide per n − k − 1 = 0, quindi non dà alcun valore.
  negative:
    title: Sotto zero
    text: |
      Qui i prezzi sono «spiegati» solo da tre dadi. Per puro caso, k termini inutili danno in media R² = k / (n − 1). R² corretto porta quel livello a 0: un modello che fa peggio ottiene un valore negativo.
    labels:
      first: Dado 1
      second: Dado 2
      third: Dado 3
  lab:
    title: Alza tu il grado
    text: Aggiungi una potenza dopo l'altra. R² continua a salire; guarda dove R² corretto comincia a scendere.
  practice:
    title: Esercitati
    text: |
      Il software stampa una regressione multipla come tabella, con una riga per coefficiente. Per ora servono solo le stime, n e R²; le altre colonne arrivano in un'unità successiva.
  summary:
    title: In breve
    text: |
      • Ogni coefficiente vale a parità delle altre variabili e può cambiare segno.
      • R² non cala mai quando si aggiunge un termine.
      • R² corretto = 1 − (1 − R²) · (n − 1) / (n − k − 1).
      • k conta ogni variabile e ogni potenza, ma non l'intercetta.
      • R² corretto può calare, essere negativo o non essere definito.

      Usalo per confrontare modelli della stessa y sulle stesse righe. È un giudice indulgente: un termine inutile lo alza comunque circa una volta su tre.
