title: Sol e energia solar
labels:
  sun: Horas de sol
  power: Energia [kWh]
text: Uma reta prevê a geração diária de um telhado solar pelas horas de sol.
parts:
  seen:
    ask: O que o gráfico de resíduos mostra?
    hints:
      - Vá da esquerda para a direita. A nuvem se curva, se alarga ou se divide em duas?
    options:
      noise:
        text: "Ruído: uma nuvem uniforme em torno de zero."
        say: O ruído não tem curva nem vão, e tem quase a mesma dispersão de ponta a ponta.
      curve:
        text: "Uma curva: os resíduos seguem um arco."
        say: Numa curva, as duas pontas ficam de um lado do zero, e o meio, do outro.
      funnel:
        text: "Um funil: a dispersão cresce aos poucos."
        say: Um funil é estreito numa ponta do gráfico e largo na outra.
      clusters:
        text: "Grupos: duas faixas com um vão no meio."
        say: Grupos são conjuntos separados de pontos, com quase nenhum ponto entre eles.
