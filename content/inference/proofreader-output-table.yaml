title: A printout for the proofreader
difficulty: 3
skills: [t_b1, p_b1, ci_b1, read_inference]
rows: integer(10, 14)
values:
  effect: pick(0.25, 0.6, 0.7)
data:
  pages: integer(2, 25)
  notes: integer(1, 20)
  minutes: round(12 + 3 * pages + effect * notes + normal(0, 4))
model: minutes ~ pages + notes
require:
  - min(minutes) > 8
  - b2 > 0.05
  - 0.003 < p_b2 < 0.04 or 0.08 < p_b2 < 0.7
  - abs(t_b2 - 1) > 0.1
labels:
  pages: Pages
  notes: Footnotes
  minutes: Time [min]
text: |
  A proofreader models the time spent on {n} articles. Does the number of footnotes (β₂) matter, once the number of pages is allowed for?
table: []
output: true
decimals: {t_b2: 2, p_b2: 3, ci_b1: 2}
parts:
  t_b2:
  p_b2:
  meaning:
    skill: read_inference
    ask: What does this p-value say?
    hints: ["A p-value is worked out by supposing that H₀ is true."]
    options:
      rare:
        text: If β₂ = 0, under 5% of samples give a |t| at least this large.
        right: p_b2 < 0.05
        say: Compare p with 0.05.
      common:
        text: If β₂ = 0, over 5% of samples give a |t| at least this large.
        right: p_b2 >= 0.05
        say: Compare p with 0.05.
      null_unlikely:
        text: Given the value of t, the probability that β₂ = 0 is under 5%.
        say: p is not the probability of H₀. It supposes H₀, and measures how unusual the data would then be.
      null_likely:
        text: Given the value of t, the probability that β₂ = 0 is over 5%.
        say: p is not the probability of H₀. It supposes H₀, and measures how unusual the data would then be.
  ci_b1:
    ask: Compute the {level%} confidence interval for β₁, the minutes per page.
