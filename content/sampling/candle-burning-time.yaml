title: How much do candles vary?
difficulty: 3
skills: [s, read_model]
rows: 5
values:
  stated: pick(1.2, 1.4, 1.5)
data:
  wax: 20 + 20 * row
  hours: round(1 + 0.14 * wax + normal(0, 1.1 * stated), 1)
model: hours ~ wax
require:
  - lower(ci_sigma2) < stated^2 < upper(ci_sigma2)
  - s > 0.5
  - abs(s - stated) > 0.1
labels:
  wax: Wax [g]
  hours: Burning time [h]
  stated: σ in the catalogue
text: |
  A workshop burns {n} candles and fits a line. Its catalogue says that burning times scatter around the true line with σ = {stated} h.
table: [wax, hours, resid]
decimals: {sse: 2, s2: 2, resid: 2, s: 2}
parts:
  sse:
    skill: s
  s2:
  s:
  compare:
    skill: read_model
    ask: What can the workshop say about σ?
    hints: ["Which of s and σ comes from the sample, and which belongs to all the candles?"]
    options:
      estimate_above:
        text: Its estimate is above {stated} h, but σ itself need not be.
        right: s > stated
        say: Compare s, not s², with the catalogue's figure.
      estimate_below:
        text: Its estimate is below {stated} h, but σ itself need not be.
        right: s < stated
        say: Compare s, not s², with the catalogue's figure.
      truly_above:
        text: σ itself is above {stated} h, so the catalogue is wrong.
        say: s is an estimate of σ. With so few cases, another sample could give a very different s.
      truly_below:
        text: σ itself is below {stated} h, so the catalogue is wrong.
        say: s is an estimate of σ. With so few cases, another sample could give a very different s.
