title: Sleep and reaction time
difficulty: 1
skills: [t_b1, read_inference]
rows: integer(9, 14)
values:
  effect: pick(-2, -14)
data:
  sleep: round(uniform(4, 9), 1)
  reaction: round(290 + effect * (sleep - 6.5) + normal(0, 17))
model: reaction ~ sleep
require:
  - b1 < -1
  - abs(abs(t_b1) - t_crit) > 0.3
  - abs(t_b1 + 1) > 0.1
labels:
  sleep: Sleep [h]
  reaction: Reaction [ms]
text: |
  A sleep clinic times the reactions of {n} volunteers and asks how long they slept. Test H₀: β₁ = 0, two-sided, at the 5% level.
table: []
given: [b1, se_b1, t_crit]
plot: fit
decimals: {t_b1: 2}
parts:
  t_b1:
  verdict:
    skill: read_inference
    ask: What does the test conclude?
    hints: ["Ignore the sign of t, and compare its size with the critical value t*."]
    options:
      reject:
        text: "Reject H₀: the data are evidence of a link with sleep."
        right: abs(t_b1) > t_crit
        say: H₀ is rejected when |t| exceeds t*, and only then.
      keep:
        text: "Do not reject H₀: the data are too weak to show a link."
        right: abs(t_b1) <= t_crit
        say: H₀ is rejected when |t| exceeds t*, and only then.
      no_effect:
        text: "Do not reject H₀: the data show that there is no link."
        say: Not significant does not mean no effect. A small sample can miss a real slope.
      large:
        text: "Reject H₀: the test shows that the effect is large."
        say: Significant does not mean large. A tiny slope gives a large t if it is measured precisely.
