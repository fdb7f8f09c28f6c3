title: A reta de mínimos quadrados
skills:
  read_line: Dizer o que uma reta significa
labels:
  staff: Funcionários
  turnover: Faturamento [milhões]
steps:
  question:
    title: Mais funcionários, mais vendas?
    text: |
      Cada ponto é uma de {n} lojas. Na horizontal, os funcionários: a variável explicativa x. Na vertical, o faturamento anual em milhões: a variável resposta y. Que faturamento você espera com 25 funcionários?
  idea:
    title: A reta que menos erra
    text: |
      Uma reta ŷ = b₀ + b₁x dá um palpite ŷ (“y chapéu”) para cada x. Nenhuma passa por todas as lojas. Some os quadrados dos erros verticais: a reta de mínimos quadrados é a que tem a menor soma.
  lab:
    title: Tente superá-la
    text: |
      Mova uma reta e reduza o quanto puder a soma dos erros ao quadrado, SQRes. O laboratório também mostra SQTot e R², que a próxima unidade explica.
  products:
    title: x e y andam juntos?
    text: |
      Em cada loja, multiplique os desvios em relação às médias, x̄ = {x_mean} e ȳ = {y_mean}. Uma loja acima de ambas, ou abaixo de ambas, dá produto positivo.
  slope:
    title: O coeficiente angular
    text: |
      Sxy diz como x e y variam juntos. Sxx = Σ(x − x̄)² diz quanto x varia sozinho. A razão entre eles é o coeficiente angular b₁, ou inclinação: a variação de ŷ quando x aumenta 1.
  intercept:
    title: O intercepto
    text: |
      A reta sempre passa por (x̄, ȳ), o que fixa o intercepto b₀: o valor de ŷ em x = 0. Aqui nenhuma loja chega perto de 0 funcionários, então b₀ só define a altura da reta. Não é um faturamento real.
  answer:
    title: A resposta à nossa pergunta
    text: |
      Com b₀ = {b0} e b₁ = {b1}, a reta dá b₀ + b₁ · 25 = {at_25} milhões para 25 funcionários. O software escreve esse modelo como “y ~ x”. Leia “y explicado por x”.
  meaning:
    title: Interprete nas unidades do problema
    text: O coeficiente angular é b₁ = {b1}. O faturamento está em milhões.
    parts:
      reading:
        ask: Qual afirmação é verdadeira?
        hints:
          - Os pontos não estão sobre a reta. O que ela descreve, então?
        options:
          mean:
            text: Lojas com um funcionário a mais faturam em média {b1} milhão a mais.
          each:
            text: Toda loja que contrata uma pessoa ganha exatamente {b1} milhão.
            say: A reta dá médias, não o resultado de cada loja. Também não mostra que contratar cause o aumento.
          swapped:
            text: Lojas com um milhão a mais têm em média {b1} funcionário a mais.
            say: Isso troca x e y. O coeficiente angular vem em unidades de y por unidade de x.
  residual:
    title: Valor ajustado e resíduo
    labels:
      i: Número da linha
    text: |
      Substitua o x de uma loja na reta para obter o valor ajustado ŷ. O erro é o resíduo, e = y − ŷ: positivo acima da reta, negativo abaixo. A loja {i} tem {its_staff} funcionários e faturamento {its_turnover}.
    worked:
      miss:
        ask: Calcule o resíduo da loja {i}.
  turn:
    title: Sua vez
    labels:
      i: Número da linha
    text: Agora a loja {i}, com {its_staff} funcionários e faturamento {its_turnover}.
    parts:
      guess:
        ask: Calcule o valor ajustado da loja {i}.
      miss:
        ask: Calcule o resíduo da loja {i}.
  correlation:
    title: Inclinação não é força
    text: |
      A correlação r diz o quanto os pontos se alinham. Tem o sinal da inclinação, não tem unidade e vai de −1 a 1: em ±1, todos os pontos estão na reta. Nossas lojas têm b₁ = {b1} e r = {r}.
    parts:
      units:
        ask: Meça o faturamento em milhares em vez de milhões. O que acontece?
        hints:
          - Só mudam os números do eixo vertical. A figura continua a mesma.
        options:
          slope:
            text: A inclinação cresce, e r fica igual.
          both:
            text: A inclinação cresce, e r cresce junto.
            say: A inclinação mede a taxa de variação de y e depende das unidades. Quem diz se os pontos seguem a reta de perto é r.
          neither:
            text: Tanto a inclinação quanto r ficam iguais.
            say: A inclinação vem em unidades de y, então fica 1000 vezes maior.
  arch:
    title: Quando r é zero
    text: |
      Um parque lota nos dias amenos e esvazia no frio ou no calor. A relação é forte, mas a reta é horizontal e r = {r}: a subida e a descida se anulam. r só enxerga retas, então olhe sempre o gráfico.
    labels:
      warmth: Temperatura [°C]
      visitors: Visitantes
  practice:
    title: Pratique
    text: |
      Ajuste uma reta à mão, do começo ao fim, com cinco contagens dos sócios de um clube: as duas somas, o coeficiente angular e o intercepto.
  summary:
    title: Em resumo
    text: |
      • A reta de mínimos quadrados ŷ = b₀ + b₁x minimiza Σe².
      • A inclinação b₁ = Sxy / Sxx é a variação média de y por unidade de x.
      • O intercepto b₀ = ȳ − b₁x̄ é ŷ em x = 0, que pode estar fora dos dados.
      • Um resíduo é e = y − ŷ. A reta dá médias, não casos individuais.
      • r = Sxy / √(Sxx · Σ(y − ȳ)²) mede o quanto os pontos se alinham, e não a inclinação da reta.
      • r = 0 significa reta horizontal. Os pontos ainda podem seguir uma curva.
