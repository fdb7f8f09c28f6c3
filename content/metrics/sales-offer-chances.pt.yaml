title: A proposta será aceita?
labels:
  offers: Primeiro modelo
  rival: Segundo modelo
  accepted: Aceita
  stated: Escore
text: O modelo de uma empresa deu escores a {n} propostas de venda. Cada escore deveria ser a probabilidade de a proposta ser aceita.
parts:
  ranking:
    ask: O que a curva ROC mostra?
    hints:
      - Chutar dá a diagonal. Uma ordenação perfeita chega ao canto superior esquerdo.
    options:
      good:
        text: Os escores ordenam as propostas bem melhor que o acaso.
        say: Quanto mais a curva se afasta da diagonal rumo ao canto superior esquerdo, melhor a ordenação.
      poor:
        text: Os escores ordenam as propostas pouco melhor que o acaso.
        say: Quanto mais a curva se afasta da diagonal rumo ao canto superior esquerdo, melhor a ordenação.
      honest:
        text: Os escores ficam perto das probabilidades verdadeiras.
        say: A curva ROC depende só da ordem dos escores. Nem uma AUC de 0,99 faz deles probabilidades verdadeiras.
  honesty:
    ask: O que o gráfico de calibração mostra?
    hints:
      - Escolha um ponto. A proporção observada fica acima ou abaixo do escore médio?
    options:
      high:
        text: No geral, os escores prometem demais.
        say: Abaixo da diagonal, foram aceitas menos propostas do que os escores prometiam; acima, mais.
      low:
        text: No geral, os escores prometem de menos.
        say: Abaixo da diagonal, foram aceitas menos propostas do que os escores prometiam; acima, mais.
      fair:
        text: No geral, os escores cumprem a promessa.
        say: Nesse caso os pontos ficariam ao longo da diagonal. Aqui eles ficam claramente de um lado.
  mending:
    ask: A empresa recalibra os escores com uma função estritamente crescente. O que ela pode esperar?
    hints:
      - Uma função crescente mantém a ordem de cada par.
    options:
      stays_high:
        text: Probabilidades mais realistas e uma AUC que segue alta.
        say: A ordem se mantém, então a curva ROC fica exatamente como está no gráfico.
      stays_low:
        text: Probabilidades mais realistas e uma AUC que segue perto de 0,5.
        say: A ordem se mantém, então a curva ROC fica exatamente como está no gráfico.
      rises:
        text: Probabilidades mais realistas e, por isso, uma AUC bem maior.
        say: A recalibração corrige o que os escores afirmam. A AUC depende da ordem deles, que não muda.
  rival.calibration_gap:
    ask: |
      Das {n} propostas, {rival.positives} foram aceitas. Um segundo modelo deu a elas escore médio de {rival.mean_score}. Calcule esse escore médio menos a proporção observada.
