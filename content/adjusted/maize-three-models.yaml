title: Three models for a maize harvest
difficulty: 5
skills: [r2, adj_r2, read_multiple, compare_models]
rows: integer(12, 16)
values:
  truth: pick(1, 1, 1, 2, 2, 3)
  extra: pick(20, 30, 40, 50)
data:
  nitrogen: 10 * integer(6, 20)
  rain: 10 * integer(30, 60)
  sun: 10 * integer(70, 100)
  crop: round(60 + 0.25 * nitrogen + (truth > 1) * 0.08 * (rain - 450) + (truth > 2) * 0.08 * (sun - 850) + normal(0, 8))
model: crop ~ nitrogen + rain + sun
other_models:
  one: crop ~ nitrogen
  two: crop ~ nitrogen + rain
require:
  - 0.52 < r2 < 0.93
  - b1 > 0.1
  - one.adj_r2 > 0.1
  - abs(adj_r2 - two.adj_r2) > 0.01
  - abs(adj_r2 - one.adj_r2) > 0.01
  - abs(two.adj_r2 - one.adj_r2) > 0.01
  - two.r2 - one.r2 > 0.001
  - r2 - two.r2 > 0.001
decimals: {nitrogen: 0, rain: 0, sun: 0, one.adj_r2: 3, gain: 1}
labels:
  nitrogen: Nitrogen [kg/ha]
  rain: Rain [mm]
  sun: Sun [h]
  crop: Yield
  one: A
  two: B
  model: C
  extra: Extra nitrogen
  gain: Difference in yield
text: |
  On {n} fields, model A explains maize yield (100 kg/ha) by nitrogen and has adjusted R² = {one.adj_r2}. B adds rain and has SSE = {two.sse}. C adds sun as well and has SSE = {sse}; its slope for nitrogen is {b1}.
table: []
given: [sst]
parts:
  two.adj_r2:
    ask: Compute adjusted R² for model B.
  r2:
    ask: Compute plain R² for model C.
  adj_r2:
    ask: Compute adjusted R² for model C.
  verdict:
    ask: Which model do these figures favour, and why?
    skill: compare_models
    hints:
      - "Compare like with like: adjusted R² with adjusted R²."
    options:
      first:
        text: "A: it has the highest adjusted R²."
        right: one.adj_r2 >= max(two.adj_r2, adj_r2)
        say: "Look for the highest adjusted R²: it already allows for the number of terms."
      second:
        text: "B: it has the highest adjusted R²."
        right: two.adj_r2 > one.adj_r2 and two.adj_r2 >= adj_r2
        say: "Look for the highest adjusted R²: it already allows for the number of terms."
      third:
        text: "C: it has the highest adjusted R²."
        right: adj_r2 > max(one.adj_r2, two.adj_r2)
        say: "Look for the highest adjusted R²: it already allows for the number of terms."
      plain:
        text: "C: it has the highest plain R²."
        say: Plain R² never falls when a term is added, even a useless one. So its rise justifies nothing.
  gain:
    ask: Two fields have the same rain and sun, but one gets {extra} kg/ha more nitrogen. How much more yield, in units of 100 kg/ha, does C predict for it?
    value: extra * b1
    skill: read_multiple
    hints:
      - A slope is the change in ŷ for one more unit, with the other variables fixed.
      - Multiply the slope for nitrogen by {extra}.
