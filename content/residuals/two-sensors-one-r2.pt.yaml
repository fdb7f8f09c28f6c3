title: Dois sensores, um só R²
labels:
  load: Carga [kg]
  first: Sensor A
  second: Sensor B
text: Dois sensores de peso dão a mesma reta do sinal em função da carga. Ambos têm SQRes = {first.sse} e SQTot = {first.sst}.
parts:
  first.r2:
    ask: Calcule o R² que eles têm em comum.
  suits:
    ask: Para qual sensor uma reta com dispersão constante é um modelo adequado?
    hints:
      - Um bom modelo não deixa nada de sistemático nos resíduos.
    options:
      a:
        text: Para o A, em que só resta ruído.
        say: Um modelo adequado não deixa curva, funil nem vão.
      b:
        text: Para o B, em que só resta ruído.
        say: Um modelo adequado não deixa curva, funil nem vão.
      neither:
        text: "Para nenhum: ambos têm padrões."
        say: Um modelo adequado não deixa curva, funil nem vão.
      both:
        text: "Para ambos: os dois têm R² alto."
        say: O R² mede se os resíduos são pequenos, não se têm um padrão. Um modelo errado pode ter R² alto.
  square:
    ask: O modelo de qual sensor precisa de um termo em x²?
    hints:
      - Um termo em x² permite que o ajuste se curve. Não resolve um funil nem grupos.
    options:
      a:
        text: O do sensor A.
        say: Numa curva, as duas pontas ficam de um lado do zero, e o meio, do outro.
      b:
        text: O do sensor B.
        say: Numa curva, as duas pontas ficam de um lado do zero, e o meio, do outro.
      neither:
        text: Nenhum dos dois.
        say: Numa curva, as duas pontas ficam de um lado do zero, e o meio, do outro.
