title: An unusual bag of flour?
difficulty: 1
skills: [normal]
values:
  target: integer(1004, 1015)
  spread: pick(4, 6, 7, 8)
  weighed: round(target + pick(-1, 1) * spread * pick(0.7, 1.4, 2.2, 2.35, 2.9, 3.2))
normals:
  bag: {mean: target, sd: spread, at: weighed}
require:
  - abs(abs(bag.z) - 1.96) > 0.1
  - abs(abs(bag.z) - 2.58) > 0.1
labels:
  target: μ
  spread: σ
  weighed: Weight [g]
text: |
  A mill's bags of flour have normally distributed weights, with mean {target} g and standard deviation {spread} g. One bag weighs {weighed} g.
decimals: {weighed: 0}
parts:
  bag.z:
  place:
    skill: normal
    ask: Where does this bag lie among all the bags?
    hints: ["The middle 95% have |z| below 1.96, and the middle 99% have |z| below 2.58."]
    options:
      ordinary:
        text: Inside the middle 95% and inside the middle 99%.
        right: abs(bag.z) < 1.96
        say: Compare |z| with 1.96 and with 2.58.
      between:
        text: Outside the middle 95% but inside the middle 99%.
        right: 1.96 <= abs(bag.z) < 2.58
        say: Compare |z| with 1.96 and with 2.58.
      extreme:
        text: Outside the middle 95% and outside the middle 99%.
        right: abs(bag.z) >= 2.58
        say: Compare |z| with 1.96 and with 2.58.
      impossible:
        text: Inside the middle 95% but outside the middle 99%.
        say: The middle 99% contain the middle 95%, so this cannot happen.
