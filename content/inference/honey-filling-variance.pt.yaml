title: A envasadora é regular?
labels:
  seconds: Abertura [s]
  honey: Mel [g]
  limit: Limite para σ²
text: |
  Uma máquina enche {n} potes de mel, abrindo a válvula por tempos diferentes. Pelo contrato, a variância em torno da reta, σ², deve ficar abaixo de {limit} g².
parts:
  verdict:
    ask: Nesse nível, o que o intervalo diz sobre o contrato?
    hints:
      - Olhe os dois extremos do intervalo. Eles estão do mesmo lado do valor exigido?
    options:
      met:
        text: Os dados mostram que a máquina o cumpre.
        say: Isso requer um intervalo todo abaixo do valor exigido.
      broken:
        text: Os dados mostram que a máquina o descumpre.
        say: Isso requer um intervalo todo acima do valor exigido.
      open:
        text: Os dados não bastam para decidir a questão.
        say: A questão fica em aberto quando o valor exigido está dentro do intervalo.
      equal:
        text: Os dados mostram que σ² é igual ao limite.
        say: Um intervalo contém muitos valores e não aponta nenhum deles como o verdadeiro.
