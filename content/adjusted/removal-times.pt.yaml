title: Quanto tempo leva uma mudança?
labels:
  volume: Volume (m³)
  floor: Andar
  distance: Distância (km)
  hours: Horas
  small: Só volume
text: |
  Nos últimos {n} serviços de uma empresa de mudanças, a correlação entre horas e volume é r = {small.r}. Um modelo maior acrescenta andar e distância e tem estas somas de quadrados.
parts:
  small.r2:
    ask: Calcule R² para a reta só com o volume.
  small.adj_r2:
    ask: Calcule o R² ajustado dessa reta.
  adj_r2:
    ask: Calcule o R² ajustado do modelo maior.
  verdict:
    ask: Andar e distância merecem ficar no modelo?
    hints:
      - "Compare coisas comparáveis: R² ajustado com R² ajustado."
    options:
      large:
        text: "Sim: com eles, o R² ajustado é maior."
        say: "Fique com o modelo de maior R² ajustado: esse valor já pagou pelos termos a mais."
      small:
        text: "Não: com eles, o R² ajustado é menor."
        say: "Fique com o modelo de maior R² ajustado: esse valor já pagou pelos termos a mais."
      plain:
        text: "Sim: com eles, a SQRes é menor."
        say: SQRes nunca cresce com novos termos, mesmo inúteis. A questão é se caiu o bastante.
      versus_r:
        text: "Não: o r da reta já é alto o bastante."
        say: r descreve só a reta e não é uma proporção explicada. Compare os dois R² ajustados.
