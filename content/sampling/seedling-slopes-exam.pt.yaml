title: Uma turma, muitas retas
labels:
  weeks: Idade [semanas]
  height: Altura [cm]
  sigma: σ
  true_sd: σ(b₁)
  beta1: β₁
  limit: Valor de b₁
text: |
  Cada estudante de uma turma mede {n} mudas de idades diferentes, as mesmas para toda a turma. Suponha que β₁ = {beta1} e que os erros sejam normais com σ = {sigma}. Esta é a sua amostra.
parts:
  se_b1:
    ask: Usando só a sua amostra, calcule o erro padrão de b₁.
  true_sd:
    ask: Agora use σ. Calcule o verdadeiro desvio padrão de b₁ em amostras repetidas.
    hints:
      - O erro padrão s / √Sxx é a estimativa dele. Ponha σ no lugar de s.
    mistakes:
      estimate_for_truth:
        say: Parece o seu erro padrão, que usa s. Aqui σ é conhecido.
      sigma_over_root_n:
        say: Talvez você tenha dividido σ por √n, como para uma média. Para o coeficiente angular, divida por √Sxx.
  slope.z:
    ask: b₁ é normal em torno de β₁, com esse desvio padrão. Padronize o valor {limit}.
  slope.above:
    ask: Encontre a probabilidade de um estudante obter b₁ > {limit}.
  compare:
    ask: Qual afirmação sobre o seu erro padrão é verdadeira?
    hints:
      - Um erro padrão mede quanto uma estimativa varia de amostra para amostra.
    options:
      over:
        text: Superestima quanto variam os b₁ dos estudantes.
        say: Compare EP(b₁) com o verdadeiro desvio padrão de b₁.
      under:
        text: Subestima quanto variam os b₁ dos estudantes.
        say: Compare EP(b₁) com o verdadeiro desvio padrão de b₁.
      data:
        text: Mede quanto variam as alturas das mudas.
        say: O erro padrão não é a dispersão dos dados. É a dispersão estimada de b₁.
      exact:
        text: Coincide com a distância entre o seu b₁ e β₁.
        say: Ele estima uma distância típica. O seu b₁ pode estar mais perto ou mais longe.
