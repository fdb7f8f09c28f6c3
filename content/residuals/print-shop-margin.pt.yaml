title: A mesma margem para todo serviço?
labels:
  copies: Cópias
  minutes: Tempo [min]
  margin: Margem [min]
text: Uma gráfica prevê o tempo dos serviços com uma reta (R² = {r2}) e informa a mesma margem de ±{margin} minutos para todos.
parts:
  e_i:
    ask: Um serviço levou {took} minutos, e a reta prevê {predicted}. Calcule o resíduo dele.
  seen:
    ask: Como a dispersão dos resíduos muda com o tamanho do serviço?
    hints:
      - Compare a altura da nuvem à esquerda e à direita.
    options:
      even:
        text: Fica mais ou menos igual.
        say: A dispersão é a altura da nuvem, somando acima e abaixo de zero.
      grows:
        text: Aumenta com o tamanho.
        say: A dispersão é a altura da nuvem, somando acima e abaixo de zero.
      shrinks:
        text: Diminui com o tamanho.
        say: A dispersão é a altura da nuvem, somando acima e abaixo de zero.
  trust:
    ask: A mesma margem vale para todos os serviços?
    hints:
      - Compare a altura da nuvem à esquerda e à direita.
    options:
      fine:
        text: |
          Sim: os erros têm tamanho parecido em toda a faixa.
        say: Uma margem única exige dispersão constante. Num funil, ela é estreita demais na ponta larga.
      large:
        text: "Não: é estreita demais para os serviços maiores."
        say: Uma margem única exige dispersão constante. Num funil, ela é estreita demais na ponta larga.
      small:
        text: "Não: é estreita demais para os serviços menores."
        say: Uma margem única exige dispersão constante. Num funil, ela é estreita demais na ponta larga.
      r2:
        text: |
          Sim: um R² tão alto prova que o modelo está certo.
        say: O R² mede se os resíduos são pequenos, não se têm um padrão. Um modelo errado pode ter R² alto.
