title: Outra amostra, outra reta
skills:
  read_model: Erros, parâmetros e suposições
  read_se: O efeito da amostragem repetida
labels:
  staff: Funcionários
  turnover: Faturamento [milhões]
steps:
  question:
    title: Outras lojas dariam a mesma reta?
    text: |
      Nesta rede simulada de {n} lojas, o coeficiente angular é {b1}. Dois analistas sorteiam algumas lojas. Um obtém {first.b1}, o outro {second.b1}, e nenhum errou. Até onde se pode confiar na reta de uma amostra?
    labels:
      model: Rede inteira
      first: Amostra A
      second: Amostra B
  model:
    title: O modelo por trás dos dados
    text: |
      Imaginamos uma reta verdadeira na população e um erro aleatório ε que afasta dela cada caso:

          Y = β₀ + β₁x + ε

      O modelo faz quatro suposições:
      • A média de Y é uma reta em x: para todo x, os erros têm média 0.
      • Os erros têm o mesmo desvio padrão σ para todo x.
      • Os erros são independentes entre si.
      • Os erros têm distribuição normal. O próprio x não precisa ter.
  assumptions:
    title: Qual suposição falha?
    text: Em outra rede, o faturamento médio segue uma reta. A maioria das lojas é pequena e fica perto dela. As poucas lojas grandes ficam muito acima ou muito abaixo.
    parts:
      broken:
        ask: Qual suposição é violada?
        hints:
          - Lembre-se do funil no gráfico de resíduos.
        options:
          spread:
            text: Os erros têm o mesmo σ para todo x.
          normal_x:
            text: Os valores de x têm distribuição normal.
            say: O modelo nada supõe sobre a distribuição de x. Muitas lojas pequenas e poucas grandes não são problema.
          mean:
            text: Os erros têm média 0 para todo x.
            say: A média segue a reta, então os erros têm média 0. O que muda é a dispersão deles.
  estimates:
    title: O que vemos e o que não vemos
    text: |
      β₀, β₁ e σ são parâmetros: números fixos que descrevem a população. Não os conhecemos.

      b₀, b₁ e s são suas estimativas. Nós as calculamos a partir de uma amostra, por isso mudam de uma amostra para outra.

      O erro ε = y − (β₀ + β₁x) é medido a partir da reta verdadeira e não pode ser observado. O resíduo e = y − (b₀ + b₁x) é medido a partir da reta ajustada e faz as vezes dele.

      Os resíduos de uma reta de mínimos quadrados somam 0. Os erros, não necessariamente.
  what_varies:
    title: Parâmetro ou estimativa?
    text: Nossa amostra de {n} lojas dá b₁ = {b1}. Agora sorteamos o mesmo número de outras lojas da mesma rede.
    parts:
      changes:
        ask: O que você espera que mude?
        hints:
          - Qual número é calculado a partir da amostra?
        options:
          estimate:
            text: b₁, mas não β₁.
          parameter:
            text: β₁, mas não b₁.
            say: β₁ descreve a população, que é a mesma quaisquer que sejam as lojas sorteadas.
          both:
            text: Tanto b₁ quanto β₁.
            say: β₁ descreve a população, que é a mesma quaisquer que sejam as lojas sorteadas.
          neither:
            text: Nem b₁ nem β₁.
            say: O parâmetro é fixo, mas cada amostra tem novos erros e, portanto, uma nova estimativa.
  normal:
    title: A curva normal
    text: |
      Suponha que as lojas de certo porte tenham faturamento médio μ = {shop.mu} e σ = {shop.sigma}. Áreas sob a curva são probabilidades: 95% ficam a até 1,96σ da média, e 99%, a até 2,58σ. Que proporção dessas lojas passa de {shop.at}?
  standardize:
    title: De um valor a uma probabilidade
    labels:
      shop.mu: μ
      shop.sigma: σ
      shop.at: x
    text: |
      Padronize: z conta os desvios padrão entre a média, μ = {shop.mu}, e o valor. Aqui σ = {shop.sigma}. A tabela da normal dá Φ(z), a área à esquerda de z.
  normal_check:
    title: Agora tente
    labels:
      shop.mu: μ
      shop.sigma: σ
      shop.at: x
    text: De novo, μ = {shop.mu} e σ = {shop.sigma}. Outra loja tem faturamento de {shop.at}.
  variance:
    title: Estimando σ²
    text: |
      Na prática σ é desconhecido, então usamos os resíduos. A reta ajustada se molda à própria amostra, o que os deixa um pouco menores que os erros. Dividir SQRes por n − 2 compensa isso: dois graus de liberdade foram gastos em b₀ e b₁.
    solution: Sua raiz, s = {s}, é a distância típica de uma loja até a reta.
  repeat:
    title: Uma amostra após a outra
    text: |
      Sorteie muitas amostras com os mesmos valores de x, e seus coeficientes angulares se acumulam em forma de sino: é a distribuição amostral de b₁.

      Seu centro é β₁, por isso b₁ é dito não viesado. Seu desvio padrão é σ / √Sxx, em que Sxx = Σ(x − x̄)². Menos ruído, mais casos ou x mais disperso tornam a estimativa mais estável.

      Veja o histograma crescer no laboratório. Depois mude n e σ.
  standard_error:
    title: O erro padrão do coeficiente angular
    text: |
      Temos uma só amostra, mas ela basta para estimar essa dispersão: ponha s no lugar de σ. O resultado é o erro padrão de b₁.
  two_spreads:
    title: Duas dispersões diferentes
    text: Nossas lojas dão s = {s} e EP(b₁) = {se_b1}.
    parts:
      more_data:
        ask: O que você esperaria com quatro vezes mais lojas, de portes parecidos?
        hints:
          - s estima σ. O que acontece com Sxx quando há mais lojas?
        options:
          error_halves:
            text: s fica quase igual, e EP(b₁) cai mais ou menos à metade.
          both_halve:
            text: s cai mais ou menos à metade, e EP(b₁) também.
            say: s estima a dispersão das lojas individuais. Observar mais lojas não a altera.
          neither_changes:
            text: s fica quase igual, e o mesmo acontece com EP(b₁).
            say: O erro padrão não é a dispersão dos dados. É a dispersão estimada de b₁.
  practice:
    title: Sua vez
    text: Encontre um erro padrão e veja como o plano do experimento o altera.
  summary:
    title: Em resumo
    text: |
      • Y = β₀ + β₁x + ε, com erros normais e independentes, de média 0 e σ constante.
      • Parâmetros são fixos. Estimativas variam de amostra para amostra.
      • Erros são medidos a partir da reta verdadeira; resíduos, da ajustada.
      • z = (valor − μ) / σ. Em 95% dos casos |z| < 1,96; em 99%, |z| < 2,58.
      • s² = SQRes / (n − 2) estima σ², a variância em torno da reta.
      • EP(b₁) = s / √Sxx estima quanto b₁ varia entre amostras.
