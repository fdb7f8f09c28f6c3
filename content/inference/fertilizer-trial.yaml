title: What is the fertilizer worth?
difficulty: 2
skills: [ci_b1, read_inference]
rows: integer(6, 9)
values:
  level: pick(0.90, 0.95, 0.99)
  claim: pick(0.2, 0.3, 0.7, 0.8)
  other_level: where(level == 0.95, pick(0.90, 0.99), 0.95)
  other_n: pick(4, 24)
data:
  dose: 5 * row
  crop: round(30 + 0.5 * dose + normal(0, 2.8), 1)
model: crop ~ dose
require:
  - b1 > 0.2
  - 0.03 < se_b1 < 0.2
  - abs(lower(ci_b1) - claim) > 0.02
  - abs(upper(ci_b1) - claim) > 0.02
labels:
  dose: Dose [g/m²]
  crop: Crop [kg]
  claim: Claimed slope
  other_level: Other level
  other_n: Next year's n
text: |
  A grower gives {n} beds of potatoes different doses of fertilizer, at random. The supplier claims that the true slope is {claim} kg per g/m².
table: []
given: [b1, se_b1]
plot: fit
decimals: {ci_b1: 3, other_level: 2}
parts:
  t_crit:
    skill: ci_b1
  ci_b1:
  verdict:
    skill: read_inference
    ask: What does this interval tell you?
    hints: ["The interval contains exactly those slopes that the matching two-sided test does not reject."]
    options:
      rejected:
        text: The matching two-sided test rejects the claim β₁ = {claim}.
        right: claim < lower(ci_b1) or claim > upper(ci_b1)
        say: The test rejects a value exactly when it lies outside the interval.
      compatible:
        text: The matching two-sided test does not reject β₁ = {claim}.
        right: lower(ci_b1) <= claim <= upper(ci_b1)
        say: The test rejects a value exactly when it lies outside the interval.
      probability:
        text: β₁ lies between these two limits with probability {level%}.
        say: β₁ is fixed, so this interval contains it or does not. The level says how often the method succeeds.
      beds:
        text: In {level%} of the beds, the gain per g/m² is within these limits.
        say: The interval is about one number, the true slope. It does not describe single cases.
  width:
    skill: read_inference
    ask: With the same data, what would the {other_level%} interval be like?
    hints: ["To catch β₁ more often, the method needs a larger critical value."]
    options:
      wider:
        text: Wider, with the same centre.
        right: other_level > level
        say: A higher level widens the interval, and a lower level narrows it.
      narrower:
        text: Narrower, with the same centre.
        right: other_level < level
        say: A higher level widens the interval, and a lower level narrows it.
      moved:
        text: Just as wide, with another centre.
        say: The centre is b₁ at every level. Only t* changes, and the width with it.
  size:
    skill: read_inference
    ask: Next year's trial has {other_n} {other_n|bed|beds}, over the same range of doses. What interval do you expect at the {level%} level?
    hints: ["Think of what n does to Sxx and to the degrees of freedom."]
    options:
      wider:
        text: Probably a wider one.
        right: other_n < n
        say: More cases lower both SE(b₁) and t*. Fewer cases raise both.
      narrower:
        text: Probably a narrower one.
        right: other_n > n
        say: More cases lower both SE(b₁) and t*. Fewer cases raise both.
      same:
        text: One of about the same width.
        say: The level alone does not set the width. SE(b₁) and t* both depend on n.
