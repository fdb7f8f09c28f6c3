title: "Used cars: from r to R²"
difficulty: 2
skills: [r2, read_r2]
rows: integer(24, 36)
values:
  share: pick(0.33, 0.74) + uniform(-0.05, 0.05)
data:
  age: round(uniform(1, 12), 1)
  noise: normal(0, 1)
  price: round(19 + 5 * (sqrt(share) * (6.5 - age) / sd(age) + sqrt(1 - share) * detrend(noise, age)), 1)
model: price ~ age
require: [price > 2]
labels:
  age: Age [years]
  price: Price [thousands]
text: A dealer fits a line to the price of {n} used cars against their age. The report gives only the correlation.
table: []
given: [r]
plot: fit
parts:
  r2:
  unexplained:
    ask: What share of the variation in price does age leave unexplained?
  reading:
    ask: Which statement is true?
    skill: read_r2
    hints:
      - Which of r and R² is a share of the variation?
    options:
      most:
        text: Age explains more than half of the variation in price.
        right: r2 > 0.5
        say: The explained share is R² = r², not |r|. Compare it with 0.5.
      least:
        text: Age explains less than half of the variation in price.
        right: r2 <= 0.5
        say: The explained share is R² = r², not |r|. Compare it with 0.5.
      points:
        text: R² is the share of the cars that lie exactly on the line.
        say: R² compares squared distances and counts no points. It can be high with no point on the line.
      negative:
        text: As r is negative, the line does worse than the mean price.
        say: The sign of r says only that the line falls. Its square, R², is positive.
