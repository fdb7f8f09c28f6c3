title: Long commutes, short nights
difficulty: 3
skills: [sst, r2, r, read_r2]
rows: integer(60, 80)
values:
  share: uniform(0.08, 0.28)
  usual: round(share + pick(-1, 1) * uniform(0.04, 0.06), 2)
data:
  commute: integer(5, 80)
  noise: normal(0, 1)
  sleep: round(7.2 + 0.8 * (sqrt(share) * (40 - commute) / sd(commute) + sqrt(1 - share) * detrend(noise, commute)), 1)
model: sleep ~ commute
require: [abs(r2 - usual) > 0.025, usual > 0.04]
decimals: {usual: 2}
labels:
  commute: Commute [min]
  sleep: Sleep [hours]
  usual: R² of similar studies
text: |
  A study of {n} workers fits a line to hours of sleep against minutes of commuting. Similar studies typically reach R² = {usual}.
table: []
given: [b1, ssreg, sse]
parts:
  sst:
  r2:
  r:
  verdict:
    ask: What does this R² tell you?
    skill: read_r2
    hints:
      - Sleep depends on many things. What do similar studies reach?
    options:
      above:
        text: The line explains more than is usual in this field.
        right: r2 > usual
        say: "Judge R² by what is usual in its field: here, {usual}."
      below:
        text: The line explains less than is usual in this field.
        right: r2 <= usual
        say: "Judge R² by what is usual in its field: here, {usual}."
      wrong:
        text: With so low an R², a line is the wrong model here.
        say: A low R² means much scatter around the line. The line may still describe the average well.
      confidence:
        text: It gives the confidence that the link really exists.
        say: R² is not a probability or a confidence level. It is a share of the variation in y.
