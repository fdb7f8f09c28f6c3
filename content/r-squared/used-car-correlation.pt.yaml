title: "Carros usados: de r a R²"
labels:
  age: Idade [anos]
  price: Preço [milhares]
text: Uma revenda ajusta uma reta ao preço de {n} carros usados em função da idade. O relatório traz apenas a correlação.
parts:
  unexplained:
    ask: Que proporção da variação do preço a idade deixa sem explicar?
  reading:
    ask: Qual afirmação é verdadeira?
    hints:
      - Entre r e R², qual é uma proporção da variação?
    options:
      most:
        text: A idade explica mais da metade da variação do preço.
        say: A proporção explicada é R² = r², e não |r|. Compare-a com 0,5.
      least:
        text: A idade explica menos da metade da variação do preço.
        say: A proporção explicada é R² = r², e não |r|. Compare-a com 0,5.
      points:
        text: R² é a proporção de carros que ficam exatamente na reta.
        say: R² compara distâncias ao quadrado, não conta pontos. Pode ser alto sem nenhum ponto sobre a reta.
      negative:
        text: Como r é negativo, a reta é pior que o preço médio.
        say: O sinal de r diz apenas que a reta desce. Seu quadrado, R², é positivo.
