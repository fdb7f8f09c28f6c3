title: Bike hire and the weather
difficulty: 1
skills: [r2, read_r2]
rows: integer(20, 30)
values:
  share: pick(0.18, 0.41, 0.82) + uniform(-0.05, 0.05)
data:
  warmth: integer(10, 30)
  noise: normal(0, 1)
  hired: round(100 + 25 * (sqrt(share) * (warmth - 20) / sd(warmth) + sqrt(1 - share) * detrend(noise, warmth)))
model: hired ~ warmth
require: [hired > 0]
labels:
  warmth: Temperature [°C]
  hired: Bikes hired
text: |
  A bike hire shop fits a line to its rentals against the temperature on {n} days. Its rule of thumb for R²: poor below 0.3, good above 0.7.
table: []
given: [sse, sst]
plot: fit
parts:
  r2:
  verdict:
    ask: What does this R² tell you?
    skill: read_r2
    hints:
      - Place your R² against the two limits in the text.
    options:
      poor:
        text: "A poor fit: temperature explains little of the variation."
        right: r2 < 0.3
        say: Below about 0.3 counts as poor here, above about 0.7 as good. Other fields draw other limits.
      moderate:
        text: "A moderate fit: temperature explains part of the variation."
        right: 0.3 <= r2 <= 0.7
        say: Below about 0.3 counts as poor here, above about 0.7 as good. Other fields draw other limits.
      good:
        text: "A good fit: temperature explains most of the variation."
        right: r2 > 0.7
        say: Below about 0.3 counts as poor here, above about 0.7 as good. Other fields draw other limits.
      chance:
        text: The probability that the line forecasts a day correctly.
        say: R² is not a probability or a confidence level. It is a share of the variation in y.
