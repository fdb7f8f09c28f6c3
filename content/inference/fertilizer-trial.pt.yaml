title: Quanto rende o fertilizante?
labels:
  dose: Dose [g/m²]
  crop: Colheita [kg]
  claim: Coeficiente alegado
  other_level: Outro nível
  other_n: n do próximo ano
text: |
  Um produtor sorteia doses diferentes de fertilizante para {n} canteiros de batata. O fornecedor afirma que o verdadeiro coeficiente angular é {claim} kg por g/m².
parts:
  verdict:
    ask: O que este intervalo diz a você?
    hints:
      - O intervalo contém exatamente os valores de β₁ que o teste bilateral correspondente não rejeita.
    options:
      rejected:
        text: O teste bilateral correspondente rejeita a hipótese β₁ = {claim}.
        say: O teste rejeita um valor se, e somente se, ele fica fora do intervalo.
      compatible:
        text: O teste bilateral correspondente não rejeita β₁ = {claim}.
        say: O teste rejeita um valor se, e somente se, ele fica fora do intervalo.
      probability:
        text: β₁ está entre estes dois limites com probabilidade de {level%}.
        say: "β₁ é fixo: este intervalo o contém ou não. O nível diz com que frequência o método acerta."
      beds:
        text: Em {level%} dos canteiros, o ganho por g/m² fica entre estes limites.
        say: O intervalo trata de um único número, o verdadeiro coeficiente angular. Não descreve casos individuais.
  width:
    ask: Com os mesmos dados, como seria o intervalo de {other_level%}?
    hints:
      - Para conter β₁ com mais frequência, o método precisa de um valor crítico maior.
    options:
      wider:
        text: Mais largo, com o mesmo centro.
        say: Um nível mais alto alarga o intervalo, e um mais baixo o estreita.
      narrower:
        text: Mais estreito, com o mesmo centro.
        say: Um nível mais alto alarga o intervalo, e um mais baixo o estreita.
      moved:
        text: Da mesma largura, com outro centro.
        say: O centro é b₁ em qualquer nível. Só t* muda, e com ele a largura.
  size:
    ask: O próximo ensaio terá {other_n} {other_n|canteiro|canteiros}, na mesma faixa de doses. Que intervalo você espera ao nível de {level%}?
    hints:
      - Pense no efeito de n sobre Sxx e sobre os graus de liberdade.
    options:
      wider:
        text: Provavelmente mais largo.
        say: Mais casos reduzem tanto EP(b₁) quanto t*. Menos casos aumentam os dois.
      narrower:
        text: Provavelmente mais estreito.
        say: Mais casos reduzem tanto EP(b₁) quanto t*. Menos casos aumentam os dois.
      same:
        text: Mais ou menos da mesma largura.
        say: "O nível sozinho não define a largura: EP(b₁) e t* dependem de n."
