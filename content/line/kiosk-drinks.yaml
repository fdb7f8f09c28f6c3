title: A kiosk and the thermometer
difficulty: 1
skills: [b1, read_line]
rows: integer(12, 20)
values:
  trend: pick(-1, 1) * uniform(2.5, 6)
data:
  warmth: integer(8, 28)
  drinks: round(130 + trend * (warmth - 18) + normal(0, 14))
model: drinks ~ warmth
require: [drinks > 0, abs(b1) > 1.6]
labels:
  warmth: Temperature [°C]
  drinks: Drinks sold
text: |
  A station kiosk sells hot and cold drinks. For {n} days it notes the temperature (x) and the number of drinks sold (y).
table: []
given: [sxx, sxy]
plot: scatter
parts:
  b1:
  reading:
    ask: What does the slope say about a day that is 1 °C warmer?
    skill: read_line
    hints:
      - "Look at the sign of b₁, and at its unit: y for each unit of x."
    options:
      more:
        text: On average, |b₁| more drinks are sold.
        right: b1 > 0
        say: The slope is the change in ŷ when x rises by 1. Its sign gives the direction.
      fewer:
        text: On average, |b₁| fewer drinks are sold.
        right: b1 <= 0
        say: The slope is the change in ŷ when x rises by 1. Its sign gives the direction.
      exactly:
        text: Sales always change by exactly b₁ drinks.
        say: The line gives the average y for each x. Single cases scatter above and below it.
      percent:
        text: On average, sales change by b₁ percent.
        say: "The slope is in the units of y: drinks for each degree, not percent."
