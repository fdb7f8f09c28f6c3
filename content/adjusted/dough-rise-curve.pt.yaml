title: Qual curva para a massa que cresce?
labels:
  warmth: Temperatura [°C]
  rise: Crescimento [mm]
  model: Grau 4
  parabola: Grau 2
  limit: Grau
text: |
  Uma padaria deixa a massa crescer em {n} temperaturas. Uma parábola tem R² ajustado = {parabola.adj_r2}. Um polinômio de grau 4 tem R² comum = {r2}.
parts:
  df:
    ask: Quantos graus de liberdade o grau 4 deixa para os resíduos?
    mistakes:
      one_variable_one_term:
        say: Talvez você tenha contado a temperatura como um só termo. Cada potência dela é um termo.
  adj_r2:
    ask: Calcule o R² ajustado para o grau 4.
  verdict:
    ask: Qual modelo esses números favorecem, e por quê?
    hints:
      - "Compare coisas comparáveis: R² ajustado com R² ajustado."
    options:
      quartic:
        text: "O de grau 4: seu R² ajustado é mais alto."
        say: "Procure o maior R² ajustado: ele já leva em conta o número de termos."
      parabola:
        text: "O de grau 2: seu R² ajustado é mais alto."
        say: "Procure o maior R² ajustado: ele já leva em conta o número de termos."
      plain:
        text: "O de grau 4: passa mais perto dos pontos."
        say: O R² comum nunca cai quando se acrescenta um termo, mesmo inútil. Por isso, seu aumento não justifica nada.
      fewer:
        text: "O de grau 2: menos termos é sempre melhor."
        say: Um modelo menor nem sempre é melhor. O R² ajustado compara o que um termo explica com o que ele custa.
  limit:
    ask: Neste caso, qual é o menor grau para o qual o R² ajustado é indefinido?
    hints:
      - A fórmula falha quando não restam graus de liberdade.
      - Um polinômio de grau k tem k termos. Resolva n − k − 1 = 0 para k.
