title: What sets the price of a hotel room?
difficulty: 1
skills: [adj_r2, compare_models]
rows: integer(12, 18)
values:
  pull: pick(0, 0, 0, 8)
data:
  stars: integer(2, 5)
  distance: round(uniform(0.2, 6), 1)
  age: integer(2, 60)
  price: round(70 + 22 * stars - pull * distance + normal(0, 18))
model: price ~ stars + distance + age
other_models:
  small: price ~ stars
require: [0.52 < r2 < 0.9, abs(adj_r2 - small.adj_r2) > 0.015, r2 - small.r2 > 0.003]
decimals: {small.adj_r2: 3}
labels:
  stars: Stars
  distance: Distance [km]
  age: Age [years]
  price: Price
text: |
  A travel site models room prices. With stars alone, adjusted R² is {small.adj_r2}. It now adds the distance to the centre and the hotel's age.
table: []
given: [n, k, r2]
parts:
  adj_r2:
    ask: Compute adjusted R² for the larger model.
  verdict:
    ask: Which model do these figures favour, and why?
    skill: compare_models
    hints:
      - "Compare like with like: adjusted R² with adjusted R²."
    options:
      large:
        text: "The larger one: its adjusted R² is higher."
        right: adj_r2 > small.adj_r2
        say: "Look for the highest adjusted R²: it already allows for the number of terms."
      small:
        text: "The smaller one: its adjusted R² is higher."
        right: adj_r2 <= small.adj_r2
        say: "Look for the highest adjusted R²: it already allows for the number of terms."
      plain:
        text: "The larger one: its plain R² is higher."
        say: Plain R² never falls when a term is added, even a useless one. So its rise justifies nothing.
      fewer:
        text: "The smaller one: fewer terms are always better."
        say: A smaller model is not always better. Adjusted R² weighs what a term explains against what it costs.
