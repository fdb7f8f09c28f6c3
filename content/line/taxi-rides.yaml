title: A slow ride or a quick one?
difficulty: 2
skills: [fitted, resid, read_line]
rows: 7
values:
  i: integer(1, 7)
data:
  distance: integer(2, 18)
  minutes: round(6 + 1.9 * distance + normal(0, 4))
model: minutes ~ distance
require: ["abs(resid[i]) > 2.5", "abs(distance[i] - x_mean) > 1", b0 > 1, r2 > 0.6, minutes > distance + 2]
decimals: {expected: 1, miss: 1}
labels:
  distance: Distance [km]
  minutes: Time [min]
  i: Ride number
text: A taxi driver logs {n} rides and fits a line to time against distance.
given: [b0, b1]
plot: {kind: fit, mark: i}
parts:
  expected:
    ask: How many minutes does the line predict for ride {i}?
    value: fitted[i]
  miss:
    ask: Compute the residual of ride {i}.
    value: resid[i]
  reading:
    ask: What does this residual say about the ride?
    skill: read_line
    hints:
      - Look at the sign of the residual.
    options:
      slow:
        text: It took longer than is usual for its distance.
        right: miss > 0
        say: "A residual is y − ŷ: positive above the line, negative below it."
      quick:
        text: It took less time than is usual for its distance.
        right: miss <= 0
        say: "A residual is y − ŷ: positive above the line, negative below it."
      error:
        text: "It was logged wrongly: the line gives its true time."
        say: The line gives the average y for each x. Single cases scatter above and below it.
