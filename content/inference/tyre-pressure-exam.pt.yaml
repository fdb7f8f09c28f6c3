title: Significativo, mas compensa?
labels:
  pressure: Pressão [bar]
  range_km: Autonomia [km]
  needed: Ganho necessário [km/bar]
text: |
  A autonomia de uma van é medida {n} vezes, com pressões dos pneus sorteadas. Pneus mais cheios se desgastam antes e só compensam se o ganho passar de {needed} km por bar.
parts:
  verdict:
    ask: O coeficiente é significativo a 5%. Pneus mais cheios compensam?
    hints:
      - Olhe os dois extremos do intervalo. Eles estão do mesmo lado do valor exigido?
    options:
      pays:
        text: "Sim: todos os valores compatíveis com os dados são suficientes."
        say: Isso requer um intervalo todo acima do valor exigido.
      too_small:
        text: "Não: todos os valores compatíveis com os dados são insuficientes."
        say: Isso requer um intervalo todo abaixo do valor exigido.
      open:
        text: "Não se sabe: há valores compatíveis acima e abaixo do exigido."
        say: A questão fica em aberto quando o valor exigido está dentro do intervalo.
      significant:
        text: "Sim: um coeficiente significativo já é grande o bastante."
        say: Significativo não quer dizer grande. Um coeficiente minúsculo dá um t grande se for estimado com precisão.
