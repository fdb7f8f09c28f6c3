title: Um pacote de farinha incomum?
labels:
  target: μ
  spread: σ
  weighed: Peso [g]
text: |
  O peso dos pacotes de farinha de um moinho tem distribuição normal, com média {target} g e desvio padrão {spread} g. Um pacote pesa {weighed} g.
parts:
  place:
    ask: Onde este pacote se situa entre todos os pacotes?
    hints:
      - Os 95% centrais têm |z| abaixo de 1,96, e os 99% centrais, abaixo de 2,58.
    options:
      ordinary:
        text: Dentro dos 95% centrais e dentro dos 99% centrais.
        say: Compare |z| com 1,96 e com 2,58.
      between:
        text: Fora dos 95% centrais, mas dentro dos 99% centrais.
        say: Compare |z| com 1,96 e com 2,58.
      extreme:
        text: Fora dos 95% centrais e fora dos 99% centrais.
        say: Compare |z| com 1,96 e com 2,58.
      impossible:
        text: Dentro dos 95% centrais, mas fora dos 99% centrais.
        say: Os 99% centrais contêm os 95% centrais, então isso é impossível.
