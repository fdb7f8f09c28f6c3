title: La retta dei minimi quadrati
skills:
  read_line: Dire che cosa significa una retta
labels:
  staff: Addetti
  turnover: Fatturato [milioni]
steps:
  question:
    title: Più addetti, più vendite?
    text: |
      Ogni punto è uno di {n} negozi. In orizzontale gli addetti, la variabile esplicativa x. In verticale il fatturato annuo in milioni, la variabile dipendente y. Che fatturato ti aspetti con 25 addetti?
  idea:
    title: La retta che sbaglia meno
    text: |
      Una retta ŷ = b₀ + b₁x dà una stima ŷ («y cappello») per ogni x. Nessuna passa per tutti i negozi. Somma i quadrati degli scarti verticali: la retta dei minimi quadrati è quella con la somma minima.
  lab:
    title: Prova a batterla
    text: |
      Sposta tu una retta e rendi più piccola che puoi la somma degli scarti al quadrato, SSE. Il laboratorio mostra anche SST e R², spiegati nella prossima unità.
  products:
    title: x e y si muovono insieme?
    text: |
      Per ogni negozio moltiplica gli scarti dalle medie, x̄ = {x_mean} e ȳ = {y_mean}. Un negozio sopra entrambe, o sotto entrambe, dà un prodotto positivo.
  slope:
    title: Il coefficiente angolare
    text: |
      Sxy dice come x e y variano insieme. Sxx = Σ(x − x̄)² dice quanto varia x da sola. Il loro rapporto è il coefficiente angolare b₁, o pendenza: la variazione di ŷ quando x cresce di 1.
  intercept:
    title: L'intercetta
    text: |
      La retta passa sempre per (x̄, ȳ), e questo fissa l'intercetta b₀: il valore di ŷ per x = 0. Qui nessun negozio è vicino a 0 addetti, quindi b₀ regola solo l'altezza della retta. Non è un vero fatturato.
  answer:
    title: La risposta alla nostra domanda
    text: |
      Con b₀ = {b0} e b₁ = {b1}, per 25 addetti la retta dà b₀ + b₁ · 25 = {at_25} milioni. Il software scrive questo modello come «y ~ x». Si legge «y spiegata da x».
  meaning:
    title: Dillo con le unità del problema
    text: Il coefficiente angolare è b₁ = {b1}. Il fatturato è in milioni.
    parts:
      reading:
        ask: Quale affermazione è vera?
        hints:
          - I punti non stanno sulla retta. Che cosa descrive, allora?
        options:
          mean:
            text: Con un addetto in più si fatturano in media {b1} milioni in più.
          each:
            text: Ogni negozio che assume una persona incassa {b1} milioni in più.
            say: La retta dà medie, non il risultato di ogni negozio. E non dimostra che assumere sia la causa dell'aumento.
          swapped:
            text: Con un milione in più si hanno in media {b1} addetti in più.
            say: Così scambi x e y. Il coefficiente angolare è in unità di y per un'unità di x.
  residual:
    title: Valore stimato e residuo
    labels:
      i: Numero di riga
    text: |
      Sostituisci la x di un negozio nella retta e ottieni il valore stimato ŷ. Lo scarto è il residuo, e = y − ŷ: positivo sopra la retta, negativo sotto. Il negozio {i} ha {its_staff} addetti e fatturato {its_turnover}.
    worked:
      miss:
        ask: Calcola il residuo del negozio {i}.
  turn:
    title: Tocca a te
    labels:
      i: Numero di riga
    text: Ora il negozio {i}, con {its_staff} addetti e fatturato {its_turnover}.
    parts:
      guess:
        ask: Calcola il valore stimato per il negozio {i}.
      miss:
        ask: Calcola il residuo del negozio {i}.
  correlation:
    title: Ripida non vuol dire forte
    text: |
      La correlazione r dice quanto da vicino i punti seguono una retta. Ha il segno della pendenza, non ha unità e va da −1 a 1: a ±1 tutti i punti sono sulla retta. I nostri negozi hanno b₁ = {b1} e r = {r}.
    parts:
      units:
        ask: Misura il fatturato in migliaia anziché in milioni. Che succede?
        hints:
          - Cambiano solo i numeri sull'asse verticale. Il disegno resta uguale.
        options:
          slope:
            text: La pendenza cresce e r resta uguale.
          both:
            text: La pendenza cresce e quindi anche r.
            say: La pendenza dice quanto in fretta cambia y e dipende dalle unità. Quanto i punti seguono la retta lo dice r.
          neither:
            text: Sia la pendenza sia r restano uguali.
            say: La pendenza è in unità di y, quindi diventa 1000 volte più grande.
  arch:
    title: Quando r è zero
    text: |
      Un parco è pieno nei giorni miti e vuoto con il freddo o l'afa. Il legame è forte, eppure la retta è piatta e r = {r}: salita e discesa si annullano. r vede solo le rette, quindi guarda sempre il grafico.
    labels:
      warmth: Temperatura [°C]
      visitors: Visitatori
  practice:
    title: Esercitati
    text: |
      Calcola a mano la retta degli iscritti a un club in cinque settimane: le due somme, il coefficiente angolare e l'intercetta.
  summary:
    title: In breve
    text: |
      • La retta dei minimi quadrati ŷ = b₀ + b₁x rende minima Σe².
      • La pendenza b₁ = Sxy / Sxx è la variazione media di y per unità di x.
      • L'intercetta b₀ = ȳ − b₁x̄ è ŷ per x = 0, che può essere fuori dai dati.
      • Un residuo è e = y − ŷ. La retta dà medie, non singoli casi.
      • r = Sxy / √(Sxx · Σ(y − ȳ)²) misura quanto i punti seguono una retta, non quanto è ripida.
      • r = 0 significa retta orizzontale. I punti possono seguire una curva.
