title: Com que rapidez a turma vai digitar?
labels:
  week: Semana
  speed: Palavras/minuto
  line: Reta
  slowing: Logarítmica
  ceiling: Maior velocidade observada
text: Uma professora ajusta ŷ = b₀ + b₁·x e ŷ = b₀ + b₁·ln(x) à velocidade de digitação de uma turma. Em muitos anos, nenhuma turma passou de {ceiling} palavras por minuto.
parts:
  line.y0:
    ask: Que velocidade a reta prevê para a semana {x0}?
  slowing.y0:
    ask: Que velocidade a curva logarítmica prevê para a semana {x0}?
    mistakes:
      base_ten:
        say: Parece o logaritmo na base 10. Use o logaritmo natural, ln.
      no_logarithm:
        say: Parece faltar o logaritmo. Multiplique b₁ por ln(x), não por x.
  believable:
    ask: Quais previsões condizem com a experiência da professora?
    hints:
      - Compare cada previsão com {ceiling}.
    options:
      both:
        text: "As duas: ficam abaixo dessa velocidade."
        say: O conhecimento do assunto pode descartar uma previsão, por melhor que a curva se ajuste aos dados.
      curve:
        text: Só a previsão da curva logarítmica.
        say: O conhecimento do assunto pode descartar uma previsão, por melhor que a curva se ajuste aos dados.
      fit:
        text: Qualquer uma, se a curva se ajusta bem.
        say: O R² descreve o ajuste onde há dados. Não diz nada sobre o que acontece além deles.
      neither:
        text: "Nenhuma: as duas passam dessa velocidade."
        say: O conhecimento do assunto pode descartar uma previsão, por melhor que a curva se ajuste aos dados.
