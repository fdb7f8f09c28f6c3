title: R² ajustado
skills:
  read_multiple: Ler uma regressão múltipla
  compare_models: Comparar modelos pelo R² ajustado
labels:
  area: Área [m²]
  rooms: Cômodos
  die: Dado
  price: Preço [milhares]
steps:
  question:
    title: Mais é sempre melhor?
    text: |
      Para estes {n} apartamentos, a reta com a área tem R² = {r2}. A imobiliária sabe muito mais sobre cada um: cômodos, andar, idade. Cada uma dessas variáveis melhoraria o modelo? E como saber?
  multiple:
    title: Duas variáveis de uma vez
    text: |
      Uma regressão múltipla dá a cada variável seu próprio coeficiente. O software os encontra, de novo minimizando SQRes:

      ŷ = b₀ + b₁ · área + b₂ · cômodos

      Cada coeficiente mantém fixa a outra variável. Entre apartamentos com o mesmo número de cômodos, um m² a mais corresponde, em média, a um preço b₁ = {b1} mil mais alto.
  sign:
    title: Um coeficiente que troca de sinal
    text: Sozinhos, os cômodos têm coeficiente {by_rooms.b1}. Com a área também no modelo, o coeficiente passa a {b2}.
    parts:
      reading:
        ask: Como isso é possível?
        hints:
          - Quais apartamentos cada coeficiente compara?
        options:
          fixed:
            text: Com a mesma área, os de mais cômodos tendem a custar menos.
            say: Sozinhos, os cômodos fazem o papel do tamanho. Com a área fixa, mais cômodos significa cômodos menores.
          error:
            text: "Um ajuste está errado: o sinal deve ser o mesmo em todo modelo."
            say: Os dois coeficientes respondem a perguntas diferentes, e até o sinal pode mudar.
          overall:
            text: No conjunto todo, os de mais cômodos tendem a custar menos.
            say: No conjunto todo o coeficiente é positivo, porque os apartamentos com mais cômodos são maiores.
  die:
    title: Até jogar um dado aumenta o R²
    text: |
      Com os cômodos, R² subiu de {by_area.r2} para {r2}. Agora jogue um dado para cada apartamento e use o resultado como terceira variável. R² sobe de novo, para {with_die.r2}.

      O dado nada sabe de preços. Mas os mínimos quadrados sempre podem dar coeficiente 0 ao novo termo e manter o ajuste anterior, então SQRes não pode crescer. E, por puro acaso, outro valor quase sempre se sai um pouco melhor.

      Assim, R² nunca cai quando se acrescenta um termo, e seu aumento não é motivo para mantê-lo.
  price:
    title: Cada termo tem seu preço
    text: |
      Seja k o número de termos, sem o intercepto. Cada coeficiente consome uma das n observações, e restam n − k − 1 graus de liberdade. O R² ajustado divide cada soma de quadrados por seus graus de liberdade:

      R² ajustado = 1 − (SQRes / (n − k − 1)) / (SQTot / (n − 1))

      Um novo termo reduz SQRes, mas também reduz n − k − 1. O R² ajustado só sobe se SQRes cair o bastante para compensar.
  example:
    title: Um exemplo resolvido
    text: Como SQRes / SQTot = 1 − R², você também pode partir de R². Eis o modelo com área e cômodos.
  turn:
    title: Sua vez
    text: Agora o modelo com o dado. Sem ele, o R² ajustado era {without.adj_r2}.
    parts:
      verdict:
        ask: O dado merece ficar no modelo?
        hints:
          - "Compare coisas comparáveis: R² ajustado com R² ajustado."
        options:
          drop:
            text: "Não: o R² ajustado caiu."
            say: "Procure o maior R² ajustado: ele já leva em conta o número de termos."
          keep:
            text: "Sim: o R² ajustado subiu."
            say: "Procure o maior R² ajustado: ele já leva em conta o número de termos."
          plain:
            text: "Sim: o R² comum subiu."
            say: O R² comum nunca cai quando se acrescenta um termo, mesmo inútil. Por isso, seu aumento não justifica nada.
  powers:
    title: Potências também são termos
    text: |
      Uma curva também tem seu preço. Esta parábola para a receita de uma empresa é ŷ = b₀ + b₁x + b₂x². Tem uma só variável, mas dois termos, x e x², logo k = {k}. Com {n} trimestres, restam {df} graus de liberdade.
    labels:
      quarter: Trimestre
      revenue: Receita
  undefined:
    title: Quando não sobra nada para pagar
    text: Um polinômio de grau 5 passa exatamente pelos {n} trimestres, logo seu R² é 1.
    parts:
      reading:
        ask: Qual é o seu R² ajustado?
        hints:
          - Conte os termos e calcule n − k − 1.
        options:
          none:
            text: "É indefinido: n − k − 1 é 0."
            say: "Uma curva assim passaria por quaisquer {n} receitas: o ajuste perfeito não mostra nada."
          one:
            text: "É 1: a curva não deixa nenhum erro."
            say: SQRes é 0, mas n − k − 1 também, e 0 / 0 não tem valor.
          zero:
            text: "É 0: a penalização anula tudo."
            say: Com k = 5, a fórmula divide por n − k − 1 = 0 e não dá valor algum.
  negative:
    title: Abaixo de zero
    text: |
      Aqui os preços são “explicados” só por três lançamentos de dado. Por puro acaso, k termos inúteis dão em média R² = k / (n − 1). O R² ajustado põe esse nível em 0: um modelo que se sai pior fica com valor negativo.
    labels:
      first: Dado 1
      second: Dado 2
      third: Dado 3
  lab:
    title: Aumente o grau
    text: Acrescente uma potência após a outra. R² continua subindo; veja onde o R² ajustado começa a cair.
  practice:
    title: Pratique
    text: |
      O software apresenta a regressão múltipla numa tabela, com uma linha por coeficiente. Por ora bastam as estimativas, n e R²; as outras colunas ficam para outra unidade.
  summary:
    title: Em resumo
    text: |
      • Cada coeficiente mantém fixas as outras variáveis e pode trocar de sinal.
      • R² nunca cai quando se acrescenta um termo.
      • R² ajustado = 1 − (1 − R²) · (n − 1) / (n − k − 1).
      • k conta cada variável e cada potência, mas não o intercepto.
      • O R² ajustado pode cair, ser negativo ou ser indefinido.

      Use-o para comparar modelos do mesmo y nas mesmas observações. É um critério brando: um termo inútil ainda o eleva cerca de uma vez em três.
