title: Trajetos longos, noites curtas
labels:
  commute: Trajeto [min]
  sleep: Sono [horas]
  usual: R² de estudos semelhantes
text: |
  Um estudo com {n} trabalhadores ajusta uma reta às horas de sono em função dos minutos de trajeto. Estudos parecidos costumam obter R² = {usual}.
parts:
  verdict:
    ask: O que esse R² indica?
    hints:
      - O sono depende de muitas coisas. Quanto obtêm os estudos parecidos?
    options:
      above:
        text: A reta explica mais do que é comum nessa área.
        say: "Julgue R² pelo que é comum na área: aqui, {usual}."
      below:
        text: A reta explica menos do que é comum nessa área.
        say: "Julgue R² pelo que é comum na área: aqui, {usual}."
      wrong:
        text: Com um R² tão baixo, a reta é o modelo errado.
        say: Um R² baixo indica muita dispersão em torno da reta, que ainda pode descrever bem a média.
      confidence:
        text: Ele dá a confiança de que a relação exista de fato.
        say: "R² não é probabilidade nem nível de confiança: é uma proporção da variação de y."
