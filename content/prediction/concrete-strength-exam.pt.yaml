title: O concreto vai aguentar?
labels:
  cement: Cimento [kg/m³]
  strength: Resistência [MPa]
  required: Resistência exigida [MPa]
text: |
  Uma usina ensaia {n} lotes de concreto. Uma construtora pede um traço com {x0} kg/m³ de cimento e precisa de resistência acima de {required} MPa.
parts:
  y0:
    ask: Preveja a resistência desse traço.
  ci_mean:
    ask: Calcule o intervalo de confiança de {level%} para a resistência média desse traço.
  pi_y0:
    ask: Calcule o intervalo de predição de {level%} para o lote da construtora.
  verdict:
    ask: Com base nesses intervalos, o que a usina pode dizer que supera {required} MPa?
    hints:
      - Compare o limite inferior de cada intervalo com a resistência exigida.
    options:
      both:
        text: Tanto a média do traço quanto o lote pedido.
        say: O intervalo para a média vale só para a média. Um lote exige o intervalo de predição.
      mean_only:
        text: A média do traço, mas não o lote pedido.
        say: Uma afirmação se sustenta quando seu intervalo fica todo acima do valor exigido.
      neither:
        text: Nem a média do traço nem o lote pedido.
        say: Uma afirmação se sustenta quando seu intervalo fica todo acima do valor exigido.
      batch_only:
        text: O lote pedido, mas não a média do traço.
        say: O intervalo de predição contém o intervalo para a média, por isso é mais difícil que fique acima do exigido.
