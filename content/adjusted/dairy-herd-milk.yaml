title: How much milk does a cow give?
difficulty: 4
skills: [r2, adj_r2, compare_models]
rows: integer(12, 18)
values:
  per_year: pick(0, 0, 0, 0, 1.6)
data:
  feed: integer(14, 26)
  age: integer(2, 7)
  weight: 10 * integer(55, 72)
  milk: round(2 + 1.15 * feed + per_year * (age - 4) + normal(0, 3), 1)
model: milk ~ feed + age + weight
other_models:
  small: milk ~ feed
require: [0.55 < r2 < 0.92, small.r > 0.55, abs(adj_r2 - small.adj_r2) > 0.015, r2 - small.r2 > 0.003, milk > 10]
labels:
  feed: Feed [kg]
  age: Age [years]
  weight: Weight [kg]
  milk: Milk [L]
  small: Feed only
text: |
  For a dairy farm's {n} cows, the correlation between daily milk and feed is r = {small.r}. A larger model adds age and weight, and has these sums of squares.
table: []
given: [sse, sst]
parts:
  small.r2:
    ask: Compute R² for the line on feed alone.
  small.adj_r2:
    ask: Compute adjusted R² for that line.
  adj_r2:
    ask: Compute adjusted R² for the larger model.
  verdict:
    ask: Have age and weight earned their place?
    skill: compare_models
    hints:
      - "Compare like with like: adjusted R² with adjusted R²."
    options:
      large:
        text: "Yes: with them, adjusted R² is higher."
        right: adj_r2 > small.adj_r2
        say: "Look for the highest adjusted R²: it already allows for the number of terms."
      small:
        text: "No: with them, adjusted R² is lower."
        right: adj_r2 <= small.adj_r2
        say: "Look for the highest adjusted R²: it already allows for the number of terms."
      plain:
        text: "Yes: with them, the SSE is smaller."
        say: SSE never grows when terms are added, even useless ones. Ask whether it fell by enough.
      fewer:
        text: "No: fewer terms are always better."
        say: A smaller model is not always better. Adjusted R² weighs what a term explains against what it costs.
