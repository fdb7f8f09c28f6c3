title: R², la quota spiegata
skills:
  read_r2: Dire che cosa significa R²
labels:
  staff: Addetti
  turnover: Fatturato [milioni]
steps:
  question:
    title: Quanto spiega la retta?
    text: |
      Questi {n} negozi hanno fatturati annui molto diversi, e quelli con più addetti tendono a vendere di più. Quanta parte delle differenze coglie la retta? Risponde un solo numero: R².
  total:
    title: Indovinare senza la retta
    text: |
      Senza sapere nulla di un negozio, diresti la media, ȳ = {y_mean}. Somma i quadrati degli errori: ottieni la devianza totale, SST.
  left:
    title: Indovinare con la retta
    text: |
      Ora usa per ogni negozio il valore ŷ della retta. Gli errori sono i residui, e = y − ŷ. I loro quadrati danno la devianza residua, SSE.
  share:
    title: Da due somme a una quota
    text: |
      La retta ha ridotto gli errori al quadrato da {sst} a {sse}. La differenza, SSreg = SST − SSE, è la devianza «spiegata». R² è la sua quota sul totale; il resto, SSE / SST, è la quota non spiegata.
  turn:
    title: Tocca a te
    text: Un'altra catena ha adattato una retta ai suoi {n} negozi.
  meaning:
    title: Che cosa dice il numero
    text: Torniamo ai primi {n} negozi, dove R² = {r2}.
    parts:
      reading:
        ask: Quale affermazione è vera?
        hints:
          - R² nasce da SSE e SST. Che cosa misurano?
        options:
          share:
            text: La retta spiega il {r2%} della variabilità del fatturato.
          points:
            text: La retta passa per il {r2%} dei punti osservati.
            say: R² confronta distanze al quadrato, non conta i punti. Può essere alto anche senza alcun punto sulla retta.
          chance:
            text: Una previsione fatta con la retta è giusta nel {r2%} dei casi.
            say: "R² non è una probabilità né un livello di confidenza: è una quota della variabilità di y."
          cause:
            text: Gli addetti sono la causa del {r2%} del fatturato.
            say: «Spiega» non significa «causa». Una via affollata può portare sia clienti sia addetti.
  scale:
    title: Uno, zero e sotto zero
    text: |
      R² = 1 − SSE / SST confronta una retta con il semplice uso della media.

      • R² = 1: SSE vale 0. Tutti i punti stanno sulla retta.
      • R² = 0: SSE è uguale a SST. La retta non fa meglio della media.
      • R² < 0: SSE supera SST. La retta fa peggio della media.

      Sui propri dati, una retta dei minimi quadrati con intercetta non ha mai R² negativo: al peggio è orizzontale all'altezza di ȳ. Può averlo invece una retta tracciata a occhio o presa da altri dati.
  lab:
    title: Sposta tu la retta
    text: Alza e inclina una retta, e confronta SSE con SST. Riesci a portare R² a zero? E sotto zero?
  correlation:
    title: r non è R²
    text: |
      Per la retta dei minimi quadrati, R² è il quadrato della correlazione r. Il quadrato perde il verso e riduce il numero: per queste auto r = {r}, ma R² = {r2}. Per riavere r, prendi la radice con il segno della pendenza.
    labels:
      age: Età [anni]
      price: Prezzo [migliaia]
  back:
    title: Da R² a r
    text: Ecco una retta per il prezzo di moto usate in funzione dell'età.
    labels:
      age: Età [anni]
      price: Prezzo [migliaia]
  field:
    title: Quando R² è buono?
    text: |
      Una regola pratica dice: R² scarso sotto 0,3, buono sopra 0,7, moderato in mezzo. Ma dipende dal campo. Questo R² di {r2} in un laboratorio di fisica indicherebbe un guasto; in uno studio sul sonno è un buon risultato.
    labels:
      screen: Schermo [ore]
      sleep: Sonno [ore]
  low:
    title: R² basso, modello sbagliato?
    text: |
      In quello studio il sonno medio calava regolarmente al crescere delle ore di schermo, senza curve nel grafico. Eppure R² era solo {r2}.
    parts:
      reading:
        ask: Che cosa concludi?
        hints:
          - R² misura la dispersione attorno alla retta, non la forma.
        options:
          scatter:
            text: A parità di ore di schermo, il sonno varia molto.
          wrong:
            text: Una retta è il modello sbagliato per questi dati.
            say: Un R² basso indica molta dispersione attorno alla retta, che può comunque descrivere bene la media.
          chance:
            text: È improbabile che il legame con lo schermo sia reale.
            say: "R² non è una probabilità né un livello di confidenza: è una quota della variabilità di y."
  practice:
    title: Esercitati
    text: "Costruisci R² da zero, su cinque aiuole di pomodori: prima SST, poi SSE, infine la quota."
  summary:
    title: In breve
    text: |
      • SST somma le distanze al quadrato dalla media, SSE quelle dalla retta.
      • R² = 1 − SSE / SST è la quota spiegata della variabilità di y.
      • Per la retta dei minimi quadrati R² = r². Solo r indica il verso.
      • SSreg = SST − SSE è la parte spiegata. Per quella retta vale anche b₁ · Sxy.
      • R² non è una probabilità, una quota di punti o la prova di una causa.
      • Che cosa sia «alto» dipende dal campo.

      Un R² alto è un indizio, non una prova. Le prossime unità mostrano che altro controllare.
