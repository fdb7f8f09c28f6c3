title: Um clube novo, semana a semana
labels:
  week: Semana
  members: Sócios
  promise: Ganho semanal planejado
text: |
  Um novo clube de escalada conta seus sócios (y) em cinco semanas diferentes (x). O plano era ganhar {promise} sócios por semana.
parts:
  verdict:
    ask: O que a reta diz sobre o crescimento do clube?
    hints:
      - Qual coeficiente é medido em sócios por semana?
    options:
      faster:
        text: Em média, cresceu mais do que o planejado.
        say: O crescimento por semana é o coeficiente angular. Compare b₁ com {promise}.
      slower:
        text: Em média, cresceu menos do que o planejado.
        say: O crescimento por semana é o coeficiente angular. Compare b₁ com {promise}.
      intercept:
        text: Em média, ganhou b₀ sócios por semana.
        say: b₀ é a altura da reta na semana 0. O crescimento por semana é a inclinação, b₁.
      exactly:
        text: Ganhou exatamente b₁ sócios toda semana.
        say: A reta dá o y médio para cada x. Os casos individuais se espalham acima e abaixo dela.
