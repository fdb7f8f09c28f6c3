title: Uma leitura surpreendente?
labels:
  load: Carga [kg]
  energy: Energia [kWh]
  observed: Leitura do medidor [kWh]
text: |
  Um ateliê de cerâmica mediu o consumo do forno em {n} queimas. Em uma nova queima, a carga é de {x0} kg e o medidor marca {observed} kWh.
parts:
  se_pred:
    ask: Calcule o erro padrão para uma nova queima com carga de {x0} kg.
  pi_y0:
    ask: Calcule o intervalo de predição de {level%} para essa queima.
  verdict:
    ask: A nova leitura é surpreendente? Por quê?
    hints:
      - A leitura é um único caso novo. Qual intervalo serve para isso?
    options:
      outside:
        text: "Sim: ela fica fora do intervalo de predição."
        say: Compare a leitura com os dois limites do intervalo de predição.
      inside:
        text: "Não: ela fica dentro do intervalo de predição."
        say: Compare a leitura com os dois limites do intervalo de predição.
      outside_mean:
        text: "Sim: ela fica fora do intervalo para a média."
        say: Muitos casos comuns ficam fora do intervalo para a média. Julgue um caso pelo intervalo de predição.
      inside_mean:
        text: "Não: ela fica dentro do intervalo para a média."
        say: Ela fica fora, assim como muitos casos comuns. Julgue um caso pelo intervalo de predição.
