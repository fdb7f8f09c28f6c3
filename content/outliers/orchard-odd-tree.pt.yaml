title: A árvore diferente do pomar
labels:
  trunk: Diâmetro [cm]
  crop: Colheita [kg]
text: Um produtor relaciona a colheita de {n} macieiras ao diâmetro do tronco. A árvore destacada tem tronco de {width} cm e resíduo e = {gap} kg.
parts:
  z_i:
    ask: Calcule o resíduo padronizado z = e / s desse ponto.
  h_i:
    ask: Calcule a alavancagem h desse ponto.
  kind:
    ask: Que tipo de ponto é esse? Use os limites |z| > 2 e h > 4/n.
    hints:
      - z mede a distância até a reta, e h, a distância até os outros valores de x.
    options:
      outlier:
        text: Um outlier, mas não um ponto de alavanca.
        say: São duas verificações distintas. Um outlier tem |z| > 2, e um ponto de alavanca tem h > 4/n.
      lever:
        text: Um ponto de alavanca, mas não um outlier.
        say: São duas verificações distintas. Um outlier tem |z| > 2, e um ponto de alavanca tem h > 4/n.
      both:
        text: Tanto um outlier quanto um ponto de alavanca.
        say: São duas verificações distintas. Um outlier tem |z| > 2, e um ponto de alavanca tem h > 4/n.
      neither:
        text: Nem um outlier nem um ponto de alavanca.
        say: São duas verificações distintas. Um outlier tem |z| > 2, e um ponto de alavanca tem h > 4/n.
