title: O peso médio dos cordeiros
labels:
  age: Idade [semanas]
  weight: Peso [kg]
  standard: Padrão da raça [kg]
text: |
  Uma fazenda pesa {n} cordeiros de seu grande rebanho. Com {x0} semanas, o padrão da raça é um peso médio de {standard} kg.
parts:
  y0:
    ask: Estime o peso médio dos cordeiros do rebanho com {x0} semanas.
  ci_mean:
    ask: Calcule o intervalo de confiança de {level%} para essa média.
  verdict:
    ask: O que o intervalo diz sobre os cordeiros dessa idade?
    hints:
      - O intervalo trata de uma média ou de casos individuais? Depois veja se ele contém o padrão.
    options:
      differs:
        text: O peso médio difere significativamente do padrão.
        say: A diferença é significativa quando o padrão fica fora do intervalo.
      compatible:
        text: O peso médio deles é compatível com o padrão.
        say: A diferença é significativa quando o padrão fica fora do intervalo.
      most:
        text: Cerca de 95% deles têm peso entre esses dois limites.
        say: Esse intervalo é para a média. Casos individuais se espalham mais e exigem o intervalo de predição.
      next:
        text: Um cordeiro com peso fora desses limites é incomum.
        say: Esse intervalo é para a média. Casos individuais se espalham mais e exigem o intervalo de predição.
