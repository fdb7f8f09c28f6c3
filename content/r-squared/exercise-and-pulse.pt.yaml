title: Exercício e pulso em repouso
labels:
  hours: Exercício [horas]
  pulse: Pulso em repouso
  claim: Proporção alegada
text: |
  Uma academia registra as horas semanais de exercício (x) e o pulso em repouso (y) de {n} alunos. Seu folheto afirma que a reta explica pelo menos {claim%} da variação do pulso.
parts:
  verdict:
    ask: Esses dados confirmam o folheto?
    hints:
      - A afirmação trata de uma proporção da variação. Isso é r ou R²?
    options:
      holds:
        text: "Sim: a proporção explicada fica acima da anunciada."
        say: A proporção explicada é R², e não |r|. Compare R² com {claim%}.
      fails:
        text: "Não: a proporção explicada fica abaixo da anunciada."
        say: A proporção explicada é R², e não |r|. Compare R² com {claim%}.
      cause:
        text: "Sim: R² mostra que o exercício causa um pulso menor."
        say: “Explica” significa apenas que y varia junto com x. R² não diz o que causa o quê.
      negative:
        text: "Não: r é negativo, logo a reta não explica nada."
        say: O sinal de r dá apenas o sentido. Uma reta que desce pode explicar tanto quanto uma que sobe.
