title: Uma previsão para o porto
labels:
  year: Ano
  boxes: Contêineres [mil]
  line: Reta
  curve: Parábola
text: Um porto tem {n} anos de movimento e precisa de uma previsão para o ano {x0}. Uma reta tem R² = {line.r2}, e uma parábola, R² = {curve.r2}.
parts:
  line.adj_r2:
    ask: Calcule o R² ajustado da reta.
  curve.adj_r2:
    ask: Calcule o R² ajustado da parábola, que tem os termos x e x².
  choice:
    ask: Qual modelo esses números favorecem?
    hints:
      - Use a medida que faz o modelo pagar por cada termo.
    options:
      line:
        text: A reta, pois o R² ajustado dela é maior.
        say: Entre modelos do mesmo y, compare o R² ajustado. Ele só sobe se o termo render mais do que custa.
      curve:
        text: A parábola, pois o R² ajustado dela é maior.
        say: Entre modelos do mesmo y, compare o R² ajustado. Ele só sobe se o termo render mais do que custa.
      r2:
        text: A parábola, pois o R² comum dela é maior.
        say: Um termo a mais nunca reduz o R², mesmo que só siga o ruído. Por isso o maior R² nem sempre prevê melhor.
  line.y0:
    ask: O que a reta prevê para o ano {x0}, em milhares?
  curve.y0:
    ask: E a parábola, ŷ = b₀ + b₁·x + b₂·x²?
  report:
    ask: Como o porto deve apresentar a previsão para o ano {x0}?
    hints:
      - Compare a distância além do último ano com a extensão da série.
    options:
      near:
        text: Como um passo curto além dos dados, com margem de erro.
        say: Um ou dois anos além de uma série de dez é um passo curto. Projetar mais anos do que a série tem é especulação.
      far:
        text: Apenas como um cenário, pois fica muito além dos dados.
        say: Um ou dois anos além de uma série de dez é um passo curto. Projetar mais anos do que a série tem é especulação.
      confidence:
        text: Como uma previsão cujo nível de confiança é dado pelo R².
        say: O R² é uma proporção da variação nos dados. Não é probabilidade nem nível de confiança.
      safe:
        text: Como um número seguro, pois os dois modelos se ajustam bem.
        say: O R² descreve o ajuste onde há dados. Não diz nada sobre o que acontece além deles.
