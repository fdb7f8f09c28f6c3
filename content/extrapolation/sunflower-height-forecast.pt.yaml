title: Qual é a altura do girassol?
labels:
  day: Dia
  height: Altura [cm]
  first: Primeiro dia
  last: Último dia
text: Uma turma mediu um girassol do dia {first} ao dia {last} após a semeadura. A reta tem R² = {r2}.
parts:
  y0:
    ask: Que altura a reta prevê para o dia {x0}?
  kind:
    ask: Que tipo de previsão é essa para o dia {x0}?
    hints:
      - Compare esse dia com o primeiro e o último dia medidos.
    options:
      inside:
        text: "Uma interpolação: tem dados dos dois lados."
        say: Dentro da faixa dos x observados, interpolamos. Fora dela, de qualquer lado, extrapolamos.
      before:
        text: "Uma extrapolação: fica antes de todos os dados."
        say: Dentro da faixa dos x observados, interpolamos. Fora dela, de qualquer lado, extrapolamos.
      after:
        text: "Uma extrapolação: fica depois de todos os dados."
        say: Dentro da faixa dos x observados, interpolamos. Fora dela, de qualquer lado, extrapolamos.
      safe:
        text: É segura para qualquer dia, pois o R² é bem alto.
        say: O R² descreve o ajuste onde há dados. Não diz nada sobre o que acontece além deles.
