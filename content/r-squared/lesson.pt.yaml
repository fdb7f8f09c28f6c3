title: R², a proporção explicada
skills:
  read_r2: Dizer o que R² significa
labels:
  staff: Funcionários
  turnover: Faturamento [milhões]
steps:
  question:
    title: Quanto a reta explica?
    text: |
      Estas {n} lojas têm faturamentos anuais bem diferentes, e as que têm mais funcionários tendem a vender mais. Quanto dessa variação a reta capta? Um único número responde: R².
  total:
    title: Um palpite sem a reta
    text: |
      Sem saber nada da loja, seu palpite seria a média, ȳ = {y_mean}. Some os quadrados dos erros: essa é a variação total, SQTot.
  left:
    title: Um palpite com a reta
    text: |
      Agora use o valor ŷ da reta para cada loja. Os erros são os resíduos, e = y − ŷ. A soma de seus quadrados é o que fica sem explicação, SQRes.
  share:
    title: De duas somas a uma proporção
    text: |
      A reta reduziu os erros ao quadrado de {sst} para {sse}. A parte que sumiu, SQReg = SQTot − SQRes, é a “explicada”. R² é sua proporção no total; o resto, SQRes / SQTot, é a proporção não explicada.
  turn:
    title: Sua vez
    text: Outra rede ajustou uma reta às suas {n} lojas.
  meaning:
    title: O que o número diz
    text: De volta às primeiras {n} lojas, em que R² = {r2}.
    parts:
      reading:
        ask: Qual afirmação é verdadeira?
        hints:
          - R² vem de SQRes e SQTot. O que elas medem?
        options:
          share:
            text: A reta explica {r2%} da variação do faturamento.
          points:
            text: A reta passa por {r2%} dos pontos observados.
            say: R² compara distâncias ao quadrado, não conta pontos. Pode ser alto sem nenhum ponto sobre a reta.
          chance:
            text: Uma previsão feita com a reta acerta com probabilidade de {r2%}.
            say: "R² não é probabilidade nem nível de confiança: é uma proporção da variação de y."
          cause:
            text: Os funcionários são a causa de {r2%} do faturamento.
            say: “Explica” não significa “causa”. Uma rua movimentada pode trazer tanto clientes quanto funcionários.
  scale:
    title: Um, zero e abaixo de zero
    text: |
      R² = 1 − SQRes / SQTot compara uma reta com o simples uso da média.

      • R² = 1: SQRes é 0. Todos os pontos estão sobre a reta.
      • R² = 0: SQRes é igual a SQTot. A reta não supera a média.
      • R² < 0: SQRes é maior que SQTot. A reta é pior que a média.

      Nos próprios dados, uma reta de mínimos quadrados com intercepto nunca tem R² negativo: no pior caso, fica horizontal em ȳ. Já uma reta traçada a olho, ou tirada de outros dados, pode ter.
  lab:
    title: Mova a reta
    text: Suba e incline uma reta e compare SQRes com SQTot. Você consegue zerar R²? E torná-lo negativo?
  correlation:
    title: r não é R²
    text: |
      Na reta de mínimos quadrados, R² é o quadrado da correlação r. Ao quadrado, o sinal some e o número diminui: nestes carros, r = {r}, mas R² = {r2}. Para voltar a r, tire a raiz e use o sinal da inclinação.
    labels:
      age: Idade [anos]
      price: Preço [milhares]
  back:
    title: Voltando de R² para r
    text: Eis uma reta para o preço de motos usadas em função da idade.
    labels:
      age: Idade [anos]
      price: Preço [milhares]
  field:
    title: O que é um bom R²?
    text: |
      Por uma regra prática, R² é fraco abaixo de 0,3, bom acima de 0,7 e moderado no meio. Mas depende da área. Este R² de {r2} indicaria defeito num laboratório de física; num estudo do sono, é uma descoberta.
    labels:
      screen: Tela [horas]
      sleep: Sono [horas]
  low:
    title: R² baixo, modelo errado?
    text: |
      Naquele estudo, o sono médio caía de modo regular com o tempo de tela, sem curva no gráfico. Mesmo assim, R² foi de apenas {r2}.
    parts:
      reading:
        ask: O que você conclui?
        hints:
          - R² mede a dispersão em torno da reta, e não a forma.
        options:
          scatter:
            text: Com o mesmo tempo de tela, o sono varia muito.
          wrong:
            text: Uma reta é o modelo errado para esses dados.
            say: Um R² baixo indica muita dispersão em torno da reta, que ainda pode descrever bem a média.
          chance:
            text: É improvável que a relação com a tela seja real.
            say: "R² não é probabilidade nem nível de confiança: é uma proporção da variação de y."
  practice:
    title: Pratique
    text: "Construa R² do zero, com cinco canteiros de tomate: primeiro SQTot, depois SQRes e, por fim, a proporção."
  summary:
    title: Em resumo
    text: |
      • SQTot soma os quadrados das distâncias até a média; SQRes, até a reta.
      • R² = 1 − SQRes / SQTot é a proporção explicada da variação de y.
      • Na reta de mínimos quadrados, R² = r². Só r indica o sentido.
      • SQReg = SQTot − SQRes é a parte explicada. Nessa reta, é igual a b₁ · Sxy.
      • R² não é probabilidade, proporção de pontos nem prova de causa.
      • O que conta como alto depende da área.

      Um R² alto é o começo da análise, não o fim. As próximas unidades mostram o que mais verificar.
