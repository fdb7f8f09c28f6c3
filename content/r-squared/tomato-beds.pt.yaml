title: Cinco canteiros de tomate
labels:
  compost: Adubo [sacos]
  crop: Colheita [kg]
  rival: R² com as horas de sol
text: |
  Um horticultor ajusta uma reta à colheita em função do adubo. Para as mesmas colheitas, a reta com as horas de sol tem R² = {rival}.
parts:
  better:
    ask: O que a comparação dos dois R² mostra?
    hints:
      - As duas retas partem da mesma SQTot. Qual deixa menos sem explicar?
    options:
      compost:
        text: A reta com o adubo chega mais perto dessas colheitas.
        say: Para o mesmo y, a reta com maior R² deixa a menor SQRes.
      sun:
        text: A reta com o sol chega mais perto dessas colheitas.
        say: Para o mesmo y, a reta com maior R² deixa a menor SQRes.
      cause:
        text: A variável com maior R² é a causa da colheita.
        say: “Explica” significa apenas que y varia junto com x. R² não diz o que causa o quê.
