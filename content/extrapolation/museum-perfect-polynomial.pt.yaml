title: A curva perfeita do consultor
labels:
  year: Ano
  visitors: Visitas [mil]
  line: Reta
  exact: Grau 4
  line.fitted: Reta
  exact.fitted: Grau 4
  degree: Novo grau
  points: Anos dos outros dados
  n_a: Anos de A
  n_b: Anos de B
  share: R² de A e B
text: O polinômio de um consultor acerta em cheio os cinco primeiros anos de um museu, com R² = 1. Os anos 6 e 7 ficaram para teste.
parts:
  line.test_rmse:
    ask: Calcule o RMSE da reta no conjunto de teste.
  exact.test_rmse:
    ask: Calcule o RMSE do polinômio no conjunto de teste.
  another:
    ask: Depois, com {points} anos de outros dados, o consultor ajusta um polinômio de grau {degree}. O que se pode dizer do R² sem vê-los?
    hints:
      - Conte os coeficientes, com o intercepto, e compare com o número de pontos.
    options:
      one:
        text: Será 1, mesmo que os dados sejam puro ruído.
        say: Um polinômio de grau n − 1 passa por quaisquer n pontos com x distintos. Um grau menor em geral não consegue.
      depends:
        text: Pode ser menor que 1, dependendo dos dados.
        say: Um polinômio de grau n − 1 passa por quaisquer n pontos com x distintos. Um grau menor em geral não consegue.
      chance:
        text: Será a chance de a previsão estar certa.
        say: O R² é uma proporção da variação nos dados. Não é probabilidade nem nível de confiança.
  evidence:
    ask: Dois outros museus ajustam retas, ambos com R² = {share}. A usou {n_a} anos, e B, {n_b}. Qual tem a evidência mais forte de uma tendência?
    hints:
      - É difícil uma reta passar perto de três pontos?
    options:
      a:
        text: O museu A tem a evidência mais forte.
        say: Três pontos podem facilmente ficar perto de uma reta por acaso. Uns trinta, quase nunca.
      b:
        text: O museu B tem a evidência mais forte.
        say: Três pontos podem facilmente ficar perto de uma reta por acaso. Uns trinta, quase nunca.
      same:
        text: Nenhum, pois o R² dos dois é igual.
        say: Três pontos podem facilmente ficar perto de uma reta por acaso. Uns trinta, quase nunca.
