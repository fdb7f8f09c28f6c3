title: Quais pontos movem a reta?
skills:
  influence: Distinguir outlier, alavancagem e influência
  refit: Reajustar sem um ponto
labels:
  km: Distância [km]
  minutes: Tempo [min]
steps:
  question:
    title: Uma entrega chama a atenção
    text: Um entregador cronometrou {n} entregas. A destacada levou {gap} minutos a mais do que a reta prevê. Isso é muito? Depende de quanto as outras entregas costumam se afastar da reta.
  yardstick:
    title: O tamanho de um resíduo típico
    text: Nossa régua é o erro padrão dos resíduos, s, nas unidades de y. Divida a soma dos quadrados dos resíduos, SQRes, por n − 2, pois a reta tem dois coeficientes estimados. Depois tire a raiz quadrada.
  standardize:
    title: Meça cada resíduo em unidades de s
    text: O resíduo padronizado z = e / s não tem unidade. Com erros normais, cerca de 95% dos pontos têm z entre −2 e 2. Um ponto com |z| > 2 é sinalizado como outlier. A entrega lenta tem z = {z_late}.
  check:
    title: Tente com outra entrega
    text: A entrega mais abaixo da reta tem e = {gap} minutos.
    parts:
      z_j:
        ask: Qual é o resíduo padronizado z dela?
      action:
        ask: E o que fazer com a entrega lenta que sinalizamos?
        hints:
          - Mesmo com um modelo correto, cerca de um ponto em vinte tem |z| > 2.
        options:
          check:
            text: Descobrir o que aconteceu antes de decidir.
          delete:
            text: Excluí-la, para a reta se ajustar melhor ao resto.
            say: Um resíduo grande é motivo para verificar o ponto. Só o exclua se estiver errado ou não pertencer ao estudo.
          replace:
            text: Trocar o tempo dela pelo tempo que a reta prevê.
            say: Isso inventa uma medição e faz o modelo parecer mais preciso do que é.
  leverage:
    title: Estar longe em x é outra história
    labels:
      staff: Funcionários
      turnover: Faturamento [milhões]
    text: Uma destas sete lojas tem muito mais funcionários que as outras. Como uma criança na ponta da gangorra, ela inclina a reta com facilidade. Isso é a alavancagem, h, que só depende de x. A loja destacada tem h = {h_big}.
  compute_h:
    title: Quanta alavancagem?
    text: A alavancagem cresce com a distância até x̄. A maior loja tem x = {staff_big}. Sxx é a soma de todas as distâncias ao quadrado. Em média h vale 2/n, e dizemos que é alta acima do dobro disso, 4/n.
    worked:
      h_shop:
        ask: Qual é a alavancagem h da maior loja?
  refit:
    title: Tire o ponto e ajuste de novo
    labels:
      model: Todas as lojas
      rest: Sem a maior
    text: Um ponto é influente se o ajuste muda muito sem ele. Sem a maior loja, o coeficiente angular cai de {b1} para {rest.b1}. Alavancagem é o poder de mover a reta; influência é movê-la de fato.
  hidden:
    title: O z teria nos avisado?
    text: A maior loja muda muito o coeficiente angular, mas tem apenas z = {z_big}.
    parts:
      why:
        ask: Como isso é possível?
        hints:
          - Pense por onde a reta passaria sem essa loja.
        options:
          pull:
            text: Ela puxou a reta para perto de si.
          none:
            text: Com um resíduo tão pequeno, ela não pode ser influente.
            say: Um ponto influente puxa a reta para si, e por isso o resíduo dele pode ser pequeno.
          always:
            text: Todo ponto com alavancagem alta é influente.
            say: Um ponto distante que segue a tendência dos outros quase não move a reta. A influência também depende de y.
  cook:
    title: Corrigindo pela alavancagem
    text: |
      A alavancagem alta encolhe o resíduo do ponto. O resíduo studentizado compensa isso:

          e* = e / (s·√(1 − h))

      Muitos programas chamam e* de “padronizado”; confira de qual se trata. Para a maior loja, z = {z_big}, mas e* = {e_star}.

      A distância de Cook combina o resíduo com a alavancagem. Para uma reta:

          D = e*² · h / (2·(1 − h))

      Como regra prática, D > 1 indica um ponto influente. Esta loja tem D = {d_big}.
  play:
    title: Experimente mover um ponto
    text: Mova o ponto para cima e para baixo perto do centro dos dados, e depois faça o mesmo bem à direita. Onde a inclinação o acompanha? Você consegue dar a ele alavancagem alta e quase nenhuma influência?
  practise:
    title: Sua vez
    text: Decida se o ponto destacado é um outlier, um ponto de alavanca, as duas coisas ou nenhuma.
  summary:
    title: Em resumo
    text: |
      • Um outlier fica longe da reta: |z| > 2, com z = e / s.
      • Um ponto de alavanca fica longe dos outros em x: h > 4/n.
      • Um ponto influente move a reta: reajuste sem ele, ou veja se D > 1.

      Esses limites são regras práticas. Um resíduo pequeno não descarta influência, e com seis pontos ou menos |z| nem consegue passar de 2.

      Verifique todo ponto incomum. Se for um erro, corrija. Se for real, mantenha-o e apresente o ajuste com e sem ele.
