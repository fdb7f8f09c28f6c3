title: Corrigindo as previsões de um refeitório
labels:
  planned: Previsão
  meals: Refeições servidas
  plan: Previsões originais
  mended: Nova SQRes
text: |
  Um refeitório compara as previsões de {n} dias com as refeições servidas. As previsões têm SQRes = {plan.sse}, SQTot = {plan.sst} e cor² = {plan.cor2}. A regressão das refeições sobre a previsão dá b₀ = {b0} e b₁ = {b1}.
parts:
  plan.rmse:
    ask: Calcule o RMSE das previsões.
  plan.r2:
    ask: Calcule 1 − SQRes/SQTot para as previsões.
  y0:
    ask: A previsão para amanhã é de {x0} refeições. Recalibre-a com a reta de regressão.
    mistakes:
      line_inverted:
        say: "Talvez você tenha isolado x na equação. A previsão é x: substitua-a em b₀ + b₁·x."
  mended:
    ask: Todas as {n} previsões são recalibradas com esta reta. Qual é agora a SQRes delas, nos mesmos dias?
    hints:
      - As previsões recalibradas são os valores ajustados de uma reta de mínimos quadrados.
      - Para uma reta assim, 1 − SQRes/SQTot é igual a cor². Isole a SQRes.
    mistakes:
      explained_for_left:
        say: Isso parece a parte explicada da SQTot. A SQRes é a parte que sobra.
  scale:
    ask: O que o coeficiente angular b₁ diz sobre as previsões originais?
    hints:
      - Quando a previsão sobe 10 refeições, quanto sobem, em média, as refeições servidas?
    options:
      overstate:
        text: Elas superestimam as diferenças entre os dias.
        say: Com b₁ menor que 1, o valor real muda em média menos que a previsão; com b₁ maior que 1, mais.
      understate:
        text: Elas subestimam as diferenças entre os dias.
        say: Com b₁ menor que 1, o valor real muda em média menos que a previsão; com b₁ maior que 1, mais.
      accurate:
        text: "Nada de mais: cor² mostra que elas acertam bem."
        say: cor² ignora deslocamentos e mudanças de escala. Previsões bem calibradas têm b₀ perto de 0 e b₁ perto de 1.
