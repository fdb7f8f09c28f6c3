title: Além do último ponto
skills:
  extrapolate: Avaliar uma previsão além dos dados
  choose_curve: Escolher entre curvas
  overfit: Reconhecer o sobreajuste
labels:
  quarter: Trimestre
  revenue: Receita
steps:
  question:
    title: O que vem depois?
    text: Uma empresa nova tem {n} trimestres de receita, em milhares, e o banco quer uma previsão para o trimestre {x0}. Dê seu palpite olhando o gráfico. O que você precisou supor?
  inside:
    title: Dentro e fora dos dados
    text: Uma previsão dentro da faixa dos x observados é uma interpolação, com dados dos dois lados. Fora dessa faixa, é uma extrapolação. Ela supõe que o padrão continua, e estes dados não podem dizer se é assim.
  line:
    title: A previsão da reta
    text: A conta é a mesma dentro e fora dos dados. Substitua o novo x na equação ajustada.
    worked:
      y0:
        ask: Que receita a reta prevê para o trimestre {x0}?
  curves:
    title: Outras curvas, outros futuros
    labels:
      line: Reta
      growth: Exponencial
      slowing: Logarítmica
    text: A cada trimestre, a reta soma o mesmo valor; a exponencial, a mesma porcentagem; a logarítmica, cada vez menos. Para o trimestre {x0}, elas preveem {line.y0}, {growth.exp_y0} e {slowing.y0}. Quanto mais longe, mais discordam.
  exponential:
    title: Ajustando uma curva exponencial
    text: Crescer a uma porcentagem fixa é uma reta em ln(y). Então ajuste ln(y) em função de x, preveja ln(y) e desfaça o logaritmo com exp.
    worked:
      exp_y0:
        ask: Que receita este modelo prevê para o trimestre {x0}?
  scales:
    title: Dois valores de R²
    text: A reta para y tem R² = {line.r2}. A reta para ln(y) tem R² = {growth.r2}.
    parts:
      compare:
        ask: O que se conclui desses dois números?
        hints:
          - Cada R² é uma proporção de quê?
        options:
          nothing:
            text: "Nada ainda: compare os erros nas unidades de y."
            say: Um R² se refere a y, e o outro, a ln(y). Medem variações diferentes e não podem ser comparados.
          better:
            text: A curva exponencial vence, pois tem R² maior.
            say: Um R² se refere a y, e o outro, a ln(y). Medem variações diferentes e não podem ser comparados.
          sure:
            text: As duas previsões têm grande chance de se confirmar.
            say: O R² é uma proporção da variação nos dados. Não é probabilidade nem nível de confiança.
  perfect:
    title: Um ajuste perfeito
    labels:
      exact: Grau 5
      bend: Parábola
    text: Uma reta pode passar exatamente por 2 pontos, uma parábola, por 3, e um polinômio de grau n − 1, por todos os n. Aqui o grau 5 dá R² = 1, como daria com quaisquer receitas. Ele prevê {exact.y0}, e a parábola, {bend.y0}.
  fragile:
    title: Mude um único número
    labels:
      exact: Grau 5
      bend: Parábola
    text: Reduza o quarto trimestre em apenas 5. A parábola quase não nota, e prevê {bend.y0}. O grau 5 ainda tem R² = 1, mas agora prevê {exact.y0}! Ele se ajustou ao ruído. Isso é sobreajuste, fácil de ocorrer com poucos pontos.
  hold_out:
    title: Teste com dados que o modelo não viu
    labels:
      line: Reta
      bend: Parábola
    text: Para um teste justo, reserve os dois últimos trimestres como conjunto de teste, ajuste com os quatro primeiros e preveja os dois. Os pontos reservados não influíram em nenhuma curva. Qual chega mais perto deles?
  test_error:
    title: O erro no conjunto de teste
    text: Eleve ao quadrado os erros da reta nos trimestres 5 e 6, tire a média e depois a raiz. Essa é a raiz do erro quadrático médio, RMSE, no conjunto de teste. Para a parábola, dá só {bend.test_rmse}.
    worked:
      test_rmse:
        ask: Qual é o RMSE da reta no conjunto de teste?
  far:
    title: Até onde podemos ir?
    text: A parábola se ajusta bem aos seis trimestres e passou no teste com os dados reservados.
    parts:
      trust:
        ask: O banco pode confiar na previsão dela para daqui a dez anos?
        hints:
          - Pense no que pode acontecer a uma empresa nova em dez anos.
        options:
          no:
            text: "Não: o crescimento pode mudar bem antes disso."
          fit:
            text: "Sim: um bom ajuste garante a previsão distante."
            say: O R² descreve o ajuste onde há dados. Não diz nada sobre o que acontece além deles.
          interval:
            text: Sim, se vier com uma margem de erro.
            say: A margem supõe que a curva ainda vale longe dos dados. Ela não cobre o risco de a curva estar errada.
  play:
    title: Veja a armadilha em ação
    text: Aumente o grau aos poucos. O R² nunca cai, mas veja o que a curva faz entre os pontos e além deles.
  practise:
    title: Sua vez
    text: Deixe os dados de teste escolherem entre uma reta e uma parábola.
  summary:
    title: Em resumo
    text: |
      Curvas que concordam nos dados podem divergir muito fora deles. Para escolher:

      • Pergunte o que faz sentido: crescimento constante, percentual, um teto?
      • Faça o gráfico das curvas e dos resíduos.
      • Compare os erros de teste, ou o R² ajustado se o y for o mesmo.

      O R² comum favorece termos extras, sai alto facilmente com poucos pontos e não pode ser comparado entre y e ln(y). Nunca é a confiança numa previsão.

      Junto com a previsão, dê uma margem de erro (veja a unidade sobre predição) e diga a que distância dos dados ela fica.
