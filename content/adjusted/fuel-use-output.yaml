title: Fuel use, as software prints it
difficulty: 3
skills: [adj_r2, read_multiple, compare_models]
rows: integer(14, 20)
values:
  effect: pick(-1.1, 1.1)
  per_kw: pick(0, 0, 0.022)
data:
  weight: round(uniform(1, 2.1), 2)
  length: round(3 + 0.9 * weight + normal(0, 0.25), 2)
  engine: integer(60, 140)
  fuel: round(1 + 4 * weight + effect * (length - 4.4) + per_kw * (engine - 100) + normal(0, 0.7), 1)
model: fuel ~ weight + length
other_models:
  alone: fuel ~ length
  powered: fuel ~ weight + length + engine
require: [0.6 < r2 < 0.9, abs(b2) > 0.4, alone.b1 > 0.5, fuel > 3, abs(powered.adj_r2 - adj_r2) > 0.008]
decimals: {powered.adj_r2: 3, alone.b1: 2}
labels:
  weight: Weight [t]
  length: Length [m]
  fuel: Litres/100 km
text: |
  A magazine models the fuel use of cars. On its own, length has the slope {alone.b1}. Adding engine power to the model below gives adjusted R² = {powered.adj_r2}.
table: []
output: true
parts:
  adj_r2:
    ask: Compute adjusted R² for the model in the table.
  power:
    ask: Do these figures favour adding engine power?
    skill: compare_models
    hints:
      - "Compare like with like: adjusted R² with adjusted R²."
    options:
      add:
        text: "Yes: it raises adjusted R²."
        right: powered.adj_r2 > adj_r2
        say: "Look for the highest adjusted R²: it already allows for the number of terms."
      leave:
        text: "No: it lowers adjusted R²."
        right: powered.adj_r2 <= adj_r2
        say: "Look for the highest adjusted R²: it already allows for the number of terms."
      plain:
        text: "Yes: it raises plain R²."
        say: Plain R² never falls when a term is added, even a useless one. So its rise justifies nothing.
  length_sign:
    ask: Two cars weigh the same. What does the model predict for the longer one?
    skill: read_multiple
    hints:
      - Which of the two slopes for length holds weight fixed?
    options:
      more:
        text: More fuel, by the sign of length in the table.
        right: b2 > 0
        say: Read the sign of length in the model that also has weight. It compares cars of equal weight.
      less:
        text: Less fuel, by the sign of length in the table.
        right: b2 <= 0
        say: Read the sign of length in the model that also has weight. It compares cars of equal weight.
      keeps:
        text: More fuel, since a slope always keeps its sign.
        say: A slope can change sign when a variable is added. On its own, length also stands in for weight.
