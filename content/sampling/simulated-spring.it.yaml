title: Errore o residuo?
labels:
  beta0: β₀
  beta1: β₁
  error: ε
  i: Numero di riga
text: |
  Una classe simula la lunghezza y (cm) di una molla con un carico x (kg), quindi il vero modello è noto: Y = {beta0} + {beta1}x + ε. Una simulazione dà questi dati e queste stime.
parts:
  error:
    ask: Calcola l'errore ε della riga {i}.
    hints:
      - L'errore si misura dalla vera retta, il residuo dalla retta stimata.
      - ε = y − (β₀ + β₁x), con β₀ = {beta0} e β₁ = {beta1}.
    mistakes:
      residual_for_error:
        say: Sembra il residuo. L'errore si misura dalla vera retta.
      error_reversed:
        say: Il segno sembra invertito. Sottrai il valore della retta dalla y osservata.
  residual:
    mistakes:
      error_for_residual:
        say: Sembra l'errore. Il residuo si misura dalla retta stimata.
  again:
    ask: La classe ripete la simulazione molte volte. Come si comporteranno i nuovi b₁?
    hints:
      - Le stime si addensano attorno al parametro. Questo b₁ è sopra o sotto β₁?
    options:
      higher:
        text: Varieranno, e in media saranno sopra questo b₁.
        say: In media le stime valgono β₁. Confrontalo con questo b₁.
      lower:
        text: Varieranno, e in media saranno sotto questo b₁.
        say: In media le stime valgono β₁. Confrontalo con questo b₁.
      around:
        text: Varieranno, e in media saranno pari a questo b₁.
        say: In media le stime valgono il parametro β₁, non una stima precedente.
      fixed:
        text: Non varieranno, perché il modello resta lo stesso.
        say: Il parametro è fisso, ma ogni campione ha nuovi errori, e quindi una nuova stima.
