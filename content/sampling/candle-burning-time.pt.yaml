title: Quanto as velas variam?
labels:
  wax: Cera [g]
  hours: Duração [h]
  stated: σ do catálogo
text: |
  Uma oficina queima {n} velas e ajusta uma reta. Segundo o catálogo, as durações se dispersam em torno da reta verdadeira com σ = {stated} h.
parts:
  compare:
    ask: O que a oficina pode dizer sobre σ?
    hints:
      - Entre s e σ, qual vem da amostra e qual pertence a todas as velas?
    options:
      estimate_above:
        text: A estimativa fica acima de {stated} h, mas σ pode não ficar.
        say: Compare s, e não s², com o valor do catálogo.
      estimate_below:
        text: A estimativa fica abaixo de {stated} h, mas σ pode não ficar.
        say: Compare s, e não s², com o valor do catálogo.
      truly_above:
        text: O próprio σ fica acima de {stated} h, e o catálogo está errado.
        say: s é uma estimativa de σ. Com tão poucos casos, outra amostra poderia dar um s bem diferente.
      truly_below:
        text: O próprio σ fica abaixo de {stated} h, e o catálogo está errado.
        say: s é uma estimativa de σ. Com tão poucos casos, outra amostra poderia dar um s bem diferente.
