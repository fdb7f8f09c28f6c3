title: O termômetro mede certo?
labels:
  bath: Banho [°C]
  reading: Leitura [°C]
text: |
  Um laboratório testa um termômetro em {n} banhos de temperatura conhecida. O ideal é β₀ = 0 e β₁ = 1. Na saída, t e p testam o valor 0.
parts:
  verdict:
    ask: Ao nível de 5%, o que se conclui sobre o coeficiente angular?
    hints:
      - O intervalo contém exatamente os valores de β₁ que o teste bilateral correspondente não rejeita.
    options:
      differs:
        text: Difere significativamente de 1, e o intervalo de 95% exclui o 1.
        say: Compare com 0,05 o valor-p para β₁ = 1. O da saída é para β₁ = 0.
      open:
        text: Não difere significativamente de 1, e o intervalo de 95% contém o 1.
        say: Compare com 0,05 o valor-p para β₁ = 1. O da saída é para β₁ = 0.
      exact:
        text: Não difere significativamente de 1, e o valor verdadeiro é igual a 1.
        say: Não rejeitar H₀ não a comprova. Outros valores próximos de 1 também não seriam rejeitados.
      reversed:
        text: Difere significativamente de 1, e o intervalo de 95% contém o 1.
        say: O teste rejeita um valor se, e somente se, ele fica fora do intervalo.
  ci_b0:
    ask: Calcule o intervalo de confiança de {level%} para β₀, a leitura média a 0 °C.
