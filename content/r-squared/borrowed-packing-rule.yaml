title: A rule borrowed from another warehouse
difficulty: 4
skills: [r2, read_r2]
rows: integer(15, 25)
values:
  start: integer(8, 14)
  delay: pick(5, 12.5) + uniform(-1, 1)
  rule_sse: sum((minutes - start - 2 * items)^2)
  target: pick(0, 1)
data:
  items: integer(2, 16)
  minutes: round(start + delay + 2 * items + normal(0, 4))
model: minutes ~ items
require: [abs(rule_r2) > 0.15, rule_r2 > -1.8, 0.66 < r2 < 0.95, r2 - rule_r2 > 0.1]
decimals: {rule_r2: 3, rule_sse: 0}
labels:
  items: Items
  minutes: Time [min]
  rule_sse: SSE of the rule
  rule_r2: R² of the rule
  start: Intercept of the rule
  target: Supposed R²
text: |
  A warehouse plans its packing with another's rule: minutes = {start} + 2 · items. It tests the rule on {n} of its own orders, and also fits its own least squares line, which has SSE = {sse}.
table: []
given: [sst, rule_sse]
parts:
  r2:
    ask: Compute R² for the warehouse's own line.
  rule_r2:
    ask: Compute R² for the borrowed rule, on the same orders.
    value: 1 - rule_sse / sst
    skill: r2
    mistakes:
      unexplained_for_r2:
        gives: rule_sse / sst
        say: That looks like the rule's SSE / SST. R² is 1 minus that, even if the result is negative.
  verdict:
    ask: How well does the borrowed rule do on these orders?
    skill: read_r2
    hints:
      - Always guessing the mean time would give R² = 0.
    options:
      better:
        text: Better than always guessing the mean time.
        right: rule_r2 > 0
        say: R² is positive when SSE is below SST, and negative when it is above. SST is the SSE of always guessing the mean.
      worse:
        text: Worse than always guessing the mean time.
        right: rule_r2 <= 0
        say: R² is positive when SSE is below SST, and negative when it is above. SST is the SSE of always guessing the mean.
      same:
        text: As well as the warehouse's own fitted line.
        say: Its SSE is larger. On these orders no line has a smaller SSE than the least squares line.
  extreme:
    ask: What would it mean if a rule had R² = {target} on these orders?
    skill: read_r2
    hints:
      - Which SSE makes 1 − SSE / SST equal to {target}?
    options:
      exact:
        text: It gives the exact time of each of these orders.
        right: target == 1
        say: R² = 1 means SSE = 0, and R² = 0 means SSE = SST.
      as_mean:
        text: It does just as well as always guessing the mean.
        right: target == 0
        say: R² = 1 means SSE = 0, and R² = 0 means SSE = SST.
      chance:
        text: Its next forecast has a confidence level of {target%}.
        say: R² is not a probability or a confidence level. It is a share of the variation in y.
