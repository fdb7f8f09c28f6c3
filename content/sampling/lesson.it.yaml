title: Un altro campione, un'altra retta
skills:
  read_model: Errori, parametri e ipotesi
  read_se: Gli effetti del campionamento ripetuto
labels:
  staff: Addetti
  turnover: Fatturato [milioni]
steps:
  question:
    title: Altri negozi darebbero la stessa retta?
    text: |
      In questa catena simulata di {n} negozi il coefficiente angolare è {b1}. Due analisti estraggono a caso pochi negozi. Uno ottiene {first.b1}, l'altro {second.b1}, e nessuno ha sbagliato. Quanto è affidabile la retta di un campione?
    labels:
      model: Intera catena
      first: Campione A
      second: Campione B
  model:
    title: Il modello dietro i dati
    text: |
      Immaginiamo una vera retta nella popolazione, e un termine di errore casuale ε che ne allontana ogni caso:

          Y = β₀ + β₁x + ε

      Il modello fa quattro ipotesi:
      • La media di Y è una retta in x: per ogni x, gli errori hanno media 0.
      • Gli errori hanno la stessa deviazione standard σ per ogni x.
      • Gli errori sono indipendenti tra loro.
      • Gli errori hanno distribuzione normale. Per x non è richiesto.
  assumptions:
    title: Quale ipotesi non regge?
    text: In un'altra catena il fatturato medio segue una retta. I negozi piccoli sono i più numerosi e le stanno vicino. I pochi grandi stanno molto sopra o molto sotto.
    parts:
      broken:
        ask: Quale ipotesi è violata?
        hints:
          - Ricorda l'imbuto nel grafico dei residui.
        options:
          spread:
            text: Gli errori hanno la stessa σ per ogni x.
          normal_x:
            text: I valori di x hanno distribuzione normale.
            say: Il modello non fa ipotesi sulla distribuzione di x. Molti negozi piccoli e pochi grandi non sono un problema.
          mean:
            text: Gli errori hanno media 0 per ogni x.
            say: La media segue la retta, quindi gli errori hanno media 0. A cambiare è la loro dispersione.
  estimates:
    title: Ciò che vediamo e ciò che non vediamo
    text: |
      β₀, β₁ e σ sono parametri: numeri fissi che descrivono la popolazione. Non li conosciamo.

      b₀, b₁ e s sono le loro stime. Le calcoliamo da un campione, quindi cambiano da un campione all'altro.

      L'errore ε = y − (β₀ + β₁x) si misura dalla vera retta e non è osservabile. Il residuo e = y − (b₀ + b₁x) si misura dalla retta stimata e ne fa le veci.

      I residui di una retta dei minimi quadrati hanno somma 0. Gli errori non necessariamente.
  what_varies:
    title: Parametro o stima?
    text: Il nostro campione di {n} negozi dà b₁ = {b1}. Ora estraiamo altrettanti nuovi negozi dalla stessa catena.
    parts:
      changes:
        ask: Che cosa ti aspetti che cambi?
        hints:
          - Quale numero si calcola dal campione?
        options:
          estimate:
            text: b₁, ma non β₁.
          parameter:
            text: β₁, ma non b₁.
            say: β₁ descrive la popolazione, che è la stessa qualunque negozio estraiamo.
          both:
            text: Sia b₁ sia β₁.
            say: β₁ descrive la popolazione, che è la stessa qualunque negozio estraiamo.
          neither:
            text: Né b₁ né β₁.
            say: Il parametro è fisso, ma ogni campione ha nuovi errori, e quindi una nuova stima.
  normal:
    title: La curva normale
    text: |
      Supponi che i negozi di una data dimensione abbiano fatturato medio μ = {shop.mu} e σ = {shop.sigma}. Le aree sotto la curva sono probabilità: il 95% sta entro 1,96σ dalla media, il 99% entro 2,58σ. Quale quota di questi negozi supera {shop.at}?
  standardize:
    title: Da un valore a una probabilità
    labels:
      shop.mu: μ
      shop.sigma: σ
      shop.at: x
    text: |
      Standardizza: z conta le deviazioni standard tra la media, μ = {shop.mu}, e il valore. Qui σ = {shop.sigma}. La tavola della normale dà Φ(z), l'area a sinistra di z.
  normal_check:
    title: Prova tu
    labels:
      shop.mu: μ
      shop.sigma: σ
      shop.at: x
    text: Di nuovo μ = {shop.mu} e σ = {shop.sigma}. Un altro negozio ha un fatturato di {shop.at}.
  variance:
    title: Stimare σ²
    text: |
      In pratica σ è ignota, quindi usiamo i residui. La retta stimata si adatta al proprio campione, e così li rende un po' troppo piccoli. Dividere SSE per n − 2 lo compensa: due gradi di libertà sono serviti per b₀ e b₁.
    solution: La sua radice, s = {s}, è la distanza tipica di un negozio dalla retta.
  repeat:
    title: Un campione dopo l'altro
    text: |
      Estrai molti campioni con gli stessi valori di x: i loro coefficienti angolari si accumulano a campana. È la distribuzione campionaria di b₁.

      Il suo centro è β₁, perciò b₁ si dice corretto (non distorto). La sua deviazione standard è σ / √Sxx, dove Sxx = Σ(x − x̄)². Meno rumore, più casi o x più dispersa rendono la stima più stabile.

      Guarda crescere il mucchio nel laboratorio. Poi cambia n e σ.
  standard_error:
    title: L'errore standard del coefficiente angolare
    text: |
      Abbiamo un solo campione, ma basta per stimare quella dispersione: metti s al posto di σ. Il risultato è l'errore standard di b₁.
  two_spreads:
    title: Due dispersioni diverse
    text: I nostri negozi danno s = {s} ed ES(b₁) = {se_b1}.
    parts:
      more_data:
        ask: Che cosa ti aspetti con il quadruplo dei negozi, di dimensioni simili?
        hints:
          - s stima σ. Che cosa succede a Sxx quando i negozi aumentano?
        options:
          error_halves:
            text: s resta simile, ed ES(b₁) all'incirca si dimezza.
          both_halve:
            text: s all'incirca si dimezza, e lo stesso vale per ES(b₁).
            say: s stima la dispersione dei singoli negozi. Osservarne di più non la cambia.
          neither_changes:
            text: s resta simile, e lo stesso vale per ES(b₁).
            say: L'errore standard non è la dispersione dei dati. È la dispersione stimata di b₁.
  practice:
    title: Tocca a te
    text: Trova un errore standard e guarda come cambia con il piano dell'esperimento.
  summary:
    title: In breve
    text: |
      • Y = β₀ + β₁x + ε, con errori normali e indipendenti, di media 0 e σ costante.
      • I parametri sono fissi. Le stime variano da campione a campione.
      • Gli errori si misurano dalla vera retta, i residui da quella stimata.
      • z = (valore − μ) / σ. Il 95% sta entro ±1,96, il 99% entro ±2,58.
      • s² = SSE / (n − 2) stima σ², la varianza attorno alla retta.
      • ES(b₁) = s / √Sxx stima quanto varia b₁ tra i campioni.
