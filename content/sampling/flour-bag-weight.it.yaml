title: Un pacco di farina insolito?
labels:
  target: μ
  spread: σ
  weighed: Peso [g]
text: |
  Il peso dei pacchi di farina di un mulino ha distribuzione normale, con media {target} g e deviazione standard {spread} g. Un pacco pesa {weighed} g.
parts:
  place:
    ask: Dove si colloca questo pacco tra tutti i pacchi?
    hints:
      - Il 95% centrale ha |z| sotto 1,96, e il 99% centrale ha |z| sotto 2,58.
    options:
      ordinary:
        text: Dentro il 95% centrale e dentro il 99% centrale.
        say: Confronta |z| con 1,96 e con 2,58.
      between:
        text: Fuori dal 95% centrale ma dentro il 99% centrale.
        say: Confronta |z| con 1,96 e con 2,58.
      extreme:
        text: Fuori dal 95% centrale e fuori dal 99% centrale.
        say: Confronta |z| con 1,96 e con 2,58.
      impossible:
        text: Dentro il 95% centrale ma fuori dal 99% centrale.
        say: Il 99% centrale contiene il 95% centrale, quindi non può succedere.
