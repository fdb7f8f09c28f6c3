title: Reta quase horizontal no café
labels:
  seconds: Extração [s]
  taste: Nota do sabor
text: Uma torrefação compara a nota do sabor (y) de {n} cafés expressos com o tempo de extração (x). A correlação é de apenas r = {r}.
parts:
  verdict:
    ask: A reta é quase horizontal. O que você conclui?
    hints:
      - Acompanhe os pontos da esquerda para a direita. A altura deles muda?
    options:
      curve:
        text: O gráfico mostra uma curva nítida, que a reta não capta.
        say: Compare o meio do gráfico com as pontas. Um arco é uma relação, mesmo com r perto de 0.
      cloud:
        text: O gráfico não mostra padrão nítido, nem reto nem curvo.
        say: Compare o meio do gráfico com as pontas. Um arco é uma relação, mesmo com r perto de 0.
      proof:
        text: "O gráfico é dispensável: r perto de 0 exclui toda relação."
        say: r mede apenas a associação linear. Uma curva nítida pode ter r = 0, então olhe o gráfico.
