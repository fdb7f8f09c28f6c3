title: Um girassol, semana a semana
labels:
  week: Semana
  height: Altura (cm)
text: |
  Uma turma transplanta um girassol e mede sua altura (y) em cinco semanas diferentes (x). O pacote de sementes promete {promise} cm de crescimento por semana.
parts:
  verdict:
    ask: O que a reta diz sobre o crescimento da planta?
    hints:
      - Qual coeficiente é medido em cm por semana?
    options:
      faster:
        text: Em média, cresceu mais do que o prometido.
        say: O crescimento por semana é o coeficiente angular. Compare b₁ com {promise}.
      slower:
        text: Em média, cresceu menos do que o prometido.
        say: O crescimento por semana é o coeficiente angular. Compare b₁ com {promise}.
      intercept:
        text: Em média, cresceu b₀ cm por semana.
        say: b₀ é a altura da reta na semana 0. O crescimento por semana é a inclinação, b₁.
      exactly:
        text: Cresceu exatamente b₁ cm toda semana.
        say: A reta dá o y médio para cada x. Os casos individuais se espalham acima e abaixo dela.
