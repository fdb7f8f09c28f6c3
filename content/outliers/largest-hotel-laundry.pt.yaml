title: O maior hotel
labels:
  rooms: Quartos
  laundry: Roupa [kg/dia]
  model: Todos os hotéis
  rest: Sem o maior
  change: Variação [%]
text: Uma rede relaciona a roupa lavada ao tamanho de {n} hotéis. O maior tem z = {z_big}. A inclinação depende desse único hotel?
parts:
  rest.b1:
    ask: Sem o maior hotel, Sxx = {rest.sxx} e Sxy = {rest.sxy}. Calcule o novo coeficiente angular.
  change:
    ask: Qual é a variação percentual de b₁ sem esse hotel? Uma queda é negativa.
    mistakes:
      change_reversed:
        say: O sinal parece trocado. Do novo coeficiente, subtraia o de todos os hotéis.
  influential:
    ask: O hotel é influente? Para a rede, importam mudanças de mais de 20%.
    hints:
      - Influência diz respeito ao que acontece com o ajuste quando o ponto fica de fora.
    options:
      moves:
        text: "Sim: sem ele a inclinação muda muito."
        say: Compare o tamanho da mudança com 20%, qualquer que seja o sinal.
      stays:
        text: "Não: sem ele a inclinação muda pouco."
        say: Compare o tamanho da mudança com 20%, qualquer que seja o sinal.
      far:
        text: "Sim: um x extremo é sempre influente."
        say: Um x extremo dá alavancagem. Mas a influência depende também do y do ponto.
      small:
        text: "Não: um resíduo pequeno descarta influência."
        say: Um ponto influente puxa a reta para si, e por isso o resíduo dele pode ser pequeno.
