title: Planejando o próximo experimento
labels:
  water: Água [L]
  seconds: Tempo [s]
  planned: Sxx₂
  planned_se: EP₂(b₁)
text: |
  Um técnico cronometra {n} fervuras de uma chaleira elétrica. Um segundo experimento terá o mesmo n e o mesmo σ, mas volumes de água com Sxx = {planned}.
parts:
  planned_se:
    ask: Usando o mesmo s, que erro padrão de b₁ você espera no segundo experimento?
    hints:
      - A fórmula continua sendo s / √Sxx. Só Sxx muda.
    mistakes:
      planned_without_root:
        say: Talvez você tenha dividido s por Sxx. Divida pela raiz quadrada de Sxx.
  effect:
    ask: Imagine cada experimento repetido muitas vezes. O que muda no segundo?
    hints:
      - Um erro padrão mede quanto uma estimativa varia de amostra para amostra.
    options:
      steadier:
        text: As estimativas b₁ variam menos em torno de β₁.
        say: Um Sxx maior dá um erro padrão menor e, portanto, estimativas mais estáveis.
      shakier:
        text: As estimativas b₁ variam mais em torno de β₁.
        say: Um Sxx maior dá um erro padrão menor e, portanto, estimativas mais estáveis.
      tighter:
        text: Os pontos variam menos em torno da reta.
        say: O erro padrão não é a dispersão dos dados. Essa é σ, que não muda.
      looser:
        text: Os pontos variam mais em torno da reta.
        say: O erro padrão não é a dispersão dos dados. Essa é σ, que não muda.
