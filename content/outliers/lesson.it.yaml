title: Quali punti spostano la retta?
skills:
  influence: Distinguere valore anomalo, leva e influenza
  refit: Ristimare senza un punto
labels:
  km: Distanza [km]
  minutes: Tempo [min]
steps:
  question:
    title: Una consegna salta all'occhio
    text: Un corriere ha cronometrato {n} consegne. Quella evidenziata è durata {gap} minuti più di quanto prevede la retta. È tanto? Dipende da quanto distano di solito dalla retta le altre consegne.
  yardstick:
    title: Quanto è grande un residuo tipico
    text: Il nostro metro è l'errore standard della regressione s, nelle unità di y. Dividi la devianza residua, SSE, per n − 2, perché la retta ha due coefficienti stimati. Poi estrai la radice quadrata.
  standardize:
    title: Misura ogni residuo in unità di s
    text: Il residuo standardizzato z = e / s è un numero puro. Con errori normali, circa il 95% dei punti ha z tra −2 e 2. Un punto con |z| > 2 si segnala come valore anomalo. La consegna lenta ha z = {z_late}.
  check:
    title: Prova con un'altra consegna
    text: La consegna più in basso rispetto alla retta ha e = {gap} minuti.
    parts:
      z_j:
        ask: Qual è il suo residuo standardizzato z?
      action:
        ask: E che cosa fare della consegna lenta che abbiamo segnalato?
        hints:
          - Anche con un modello giusto, circa un punto su venti ha |z| > 2.
        options:
          check:
            text: Capire che cosa è successo, prima di decidere.
          delete:
            text: Eliminarla, così la retta si adatta meglio al resto.
            say: Un residuo grande è un motivo per controllare il punto. Eliminalo solo se è sbagliato o estraneo allo studio.
          replace:
            text: Sostituire il suo tempo con quello previsto dalla retta.
            say: Così si inventa una misura, e il modello sembra più preciso di quanto sia.
  leverage:
    title: Essere lontani in x è un'altra cosa
    labels:
      staff: Addetti
      turnover: Fatturato [mln]
    text: Uno di questi sette negozi ha molti più addetti degli altri. Come un peso all'estremità di una leva, può inclinare facilmente la retta. Questo effetto è detto leva, h, e dipende solo da x. Il negozio evidenziato ha h = {h_big}.
  compute_h:
    title: Quanta leva?
    text: La leva cresce con la distanza da x̄; qui la calcoliamo per il negozio con x = {staff_big}. Sxx è la somma di tutte le distanze al quadrato. In media h vale 2/n, e la diciamo alta oltre il doppio, 4/n.
    worked:
      h_shop:
        ask: Qual è la leva h del negozio più grande?
  refit:
    title: Toglilo e stima di nuovo
    labels:
      model: Tutti i negozi
      rest: Senza il più grande
    text: Un punto è influente se senza di esso la retta cambia molto. Tolto il negozio più grande, il coefficiente angolare scende da {b1} a {rest.b1}. La leva è il potere di spostare la retta; l'influenza è spostarla davvero.
  hidden:
    title: z avrebbe dato l'allarme?
    text: Il negozio più grande cambia molto il coefficiente angolare, eppure ha solo z = {z_big}.
    parts:
      why:
        ask: Com'è possibile?
        hints:
          - Pensa a dove passerebbe la retta senza questo negozio.
        options:
          pull:
            text: Ha tirato la retta verso di sé.
          none:
            text: Con un residuo così piccolo non può essere influente.
            say: Un punto influente tira la retta verso di sé, perciò il suo residuo può essere piccolo.
          always:
            text: Ogni punto con leva alta è influente.
            say: Un punto lontano che segue l'andamento degli altri sposta appena la retta. L'influenza dipende anche da y.
  cook:
    title: Tenere conto dell'attrazione
    text: |
      Una leva alta riduce il residuo del punto. Il residuo studentizzato lo compensa:

          e* = e / (s·√(1 − h))

      Molti programmi chiamano e* «standardizzato»: controlla quale si intende. Per il negozio più grande z = {z_big}, ma e* = {e_star}.

      La distanza di Cook combina residuo e leva. Per una retta:

          D = e*² · h / (2·(1 − h))

      Come regola pratica, D > 1 indica un punto influente. Questo negozio ha D = {d_big}.
  play:
    title: Sposta tu un punto
    text: Sposta il punto su e giù vicino al centro dei dati, poi fai lo stesso molto più a destra. In quale caso cambia la pendenza? Riesci a dargli una leva alta e quasi nessuna influenza?
  practise:
    title: Tocca a te
    text: Decidi se il punto evidenziato è un valore anomalo, un punto di leva, entrambe le cose o nessuna.
  summary:
    title: In breve
    text: |
      • Un valore anomalo è lontano dalla retta: |z| > 2, con z = e / s.
      • Un punto di leva è lontano dagli altri in x: h > 4/n.
      • Un punto influente sposta la retta: ristima senza, o guarda se D > 1.

      Queste soglie sono regole pratiche. Un residuo piccolo non esclude l'influenza, e con sei punti o meno |z| non può nemmeno superare 2.

      Controlla ogni punto insolito. Se è un errore, correggilo. Se è reale, tienilo e riporta la stima con e senza quel punto.
