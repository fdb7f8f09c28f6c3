title: Erro ou resíduo?
labels:
  beta0: β₀
  beta1: β₁
  error: ε
  i: Número da linha
text: |
  Uma turma simula o comprimento y (cm) de uma mola sob carga x (kg), por isso o modelo verdadeiro é conhecido: Y = {beta0} + {beta1}x + ε. Uma rodada dá estes dados e estimativas.
parts:
  error:
    ask: Calcule o erro ε da linha {i}.
    hints:
      - O erro é medido a partir da reta verdadeira, e o resíduo, da reta ajustada.
      - ε = y − (β₀ + β₁x), com β₀ = {beta0} e β₁ = {beta1}.
    mistakes:
      residual_for_error:
        say: Parece o resíduo. O erro é medido a partir da reta verdadeira.
      error_reversed:
        say: O sinal parece trocado. Faça o y observado menos o valor da reta.
  residual:
    mistakes:
      error_for_residual:
        say: Parece o erro. O resíduo é medido a partir da reta ajustada.
  again:
    ask: A turma repete a simulação muitas vezes. Como vão se comportar os novos b₁?
    hints:
      - As estimativas se concentram em torno do parâmetro. Este b₁ está acima ou abaixo de β₁?
    options:
      higher:
        text: Vão variar e, em média, ficar acima deste b₁.
        say: Em média, as estimativas valem β₁. Compare-o com este b₁.
      lower:
        text: Vão variar e, em média, ficar abaixo deste b₁.
        say: Em média, as estimativas valem β₁. Compare-o com este b₁.
      around:
        text: Vão variar e, em média, ser iguais a este b₁.
        say: Em média, as estimativas valem o parâmetro β₁, não uma estimativa anterior.
      fixed:
        text: Não vão variar, pois o modelo continua o mesmo.
        say: O parâmetro é fixo, mas cada amostra tem novos erros e, portanto, uma nova estimativa.
