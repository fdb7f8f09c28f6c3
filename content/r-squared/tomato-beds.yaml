title: Five tomato beds
difficulty: 3
skills: [sst, sse, r2, read_r2]
rows: 5
values:
  rival: round(uniform(0.7, 0.95), 2)
data:
  compost: [1, 2, 3, 4, 5]
  crop: round(12 + 3 * compost + normal(0, 3.2))
model: crop ~ compost
require: [0.6 < r2 < 0.96, abs(r2 - rival) > 0.03, b1 > 0]
decimals: {fitted: 1, y_mean: 1, sst: 1, sse: 1, rival: 2}
labels:
  compost: Compost [bags]
  crop: Crop [kg]
  rival: R² for hours of sun
text: |
  A gardener fits a line to the tomato crop against compost. A line for the same crops against hours of sun has R² = {rival}.
table: [compost, crop, fitted]
given: [y_mean]
parts:
  sst:
  sse:
  r2:
  better:
    ask: What does comparing the two R² values show?
    skill: read_r2
    hints:
      - Both lines start from the same SST. Which leaves less of it?
    options:
      compost:
        text: The line on compost comes closer to these five crops.
        right: r2 > rival
        say: For the same y, the line with the larger R² leaves the smaller SSE.
      sun:
        text: The line on sunshine comes closer to these five crops.
        right: r2 <= rival
        say: For the same y, the line with the larger R² leaves the smaller SSE.
      cause:
        text: The variable with the larger R² is what causes the crop.
        say: “Explains” means only that y varies together with x. R² cannot tell what causes what.
