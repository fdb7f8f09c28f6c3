title: Planning the next experiment
difficulty: 4
skills: [s, se_b1, read_se]
rows: integer(7, 10)
values:
  planned: pick(0.5, 0.6, 2.2, 2.4)
data:
  water: round(uniform(0.4, 1.7), 1)
  seconds: round(15 + 170 * water + normal(0, 9))
model: seconds ~ water
require:
  - 0.7 < sxx < 1.8
  - abs(sxx - 1) > 0.1
  - s > 4
labels:
  water: Water [L]
  seconds: Time to boil [s]
  planned: Sxx₂
  planned_se: SE₂(b₁)
text: |
  A tester times a kettle {n} times. A second experiment will have as many runs and the same σ, but amounts of water with Sxx = {planned}.
table: []
given: [sse, sxx]
plot: fit
decimals: {s: 2, se_b1: 2, planned_se: 2}
parts:
  s:
  se_b1:
  planned_se:
    skill: se_b1
    ask: Using the same s, what standard error of b₁ do you expect in the second experiment?
    value: s / sqrt(planned)
    hints: ["The formula is still s / √Sxx. Only Sxx changes."]
    mistakes:
      planned_without_root:
        gives: s / planned
        say: You may have divided s by Sxx. Divide by its square root.
  effect:
    skill: read_se
    ask: Imagine each experiment repeated many times. What differs in the second one?
    hints: ["A standard error measures how an estimate varies from sample to sample."]
    options:
      steadier:
        text: The slopes scatter less around the true slope.
        right: planned > sxx
        say: A larger Sxx gives a smaller standard error, and so steadier slopes.
      shakier:
        text: The slopes scatter more around the true slope.
        right: planned < sxx
        say: A larger Sxx gives a smaller standard error, and so steadier slopes.
      tighter:
        text: The points scatter less around the true line.
        say: The standard error is not the spread of the data. That is σ, which stays the same.
      looser:
        text: The points scatter more around the true line.
        say: The standard error is not the spread of the data. That is σ, which stays the same.
