title: Mais inclinada ou mais forte?
labels:
  adverts: Anúncios
  north_orders: Pedidos, Norte
  south_orders: Pedidos, Sul
  north: Norte
  south: Sul
text: |
  Uma rede de pizzarias relaciona seus anúncios semanais (x) com os pedidos (y) de duas filiais. Para ambas, Sxx = {north.sxx}.

  Norte: Sxy = {north.sxy} e r = {north.r}. Sul: Sxy = {south.sxy} e r = {south.r}.
parts:
  north.b1:
    ask: Calcule o coeficiente angular da filial Norte.
  south.b1:
    ask: Calcule o coeficiente angular da filial Sul.
  gain:
    ask: Onde um anúncio a mais corresponde a um ganho maior de pedidos?
    hints:
      - Qual número é medido em pedidos por anúncio?
    options:
      north:
        text: "Na filial Norte: sua inclinação é maior."
        say: "O maior coeficiente angular é o da reta mais inclinada: mais y por unidade de x."
      south:
        text: "Na filial Sul: sua inclinação é maior."
        say: "O maior coeficiente angular é o da reta mais inclinada: mais y por unidade de x."
      same:
        text: "Em nenhuma das duas: Sxx é igual."
        say: Sxx descreve só os anúncios. As inclinações diferem porque Sxy difere.
  strength:
    ask: Onde os pedidos seguem sua reta mais de perto, e por quê?
    hints:
      - Um número mede a inclinação; o outro, a força da relação.
    options:
      north:
        text: Na filial Norte, pois r está mais perto de 1.
        say: A correlação é mais forte onde r está mais perto de 1 ou de −1, qualquer que seja a inclinação.
      south:
        text: Na filial Sul, pois r está mais perto de 1.
        say: A correlação é mais forte onde r está mais perto de 1 ou de −1, qualquer que seja a inclinação.
      north_steep:
        text: Na filial Norte, pois a reta é mais inclinada.
        say: A inclinação mede a taxa de variação de y e depende das unidades. Quem diz se os pontos seguem a reta de perto é r.
      south_steep:
        text: Na filial Sul, pois a reta é mais inclinada.
        say: A inclinação mede a taxa de variação de y e depende das unidades. Quem diz se os pontos seguem a reta de perto é r.
