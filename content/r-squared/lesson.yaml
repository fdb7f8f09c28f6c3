title: R², the explained share
seed: 1
skills:
  sst:
  sse:
  r2:
  r:
  read_r2: Saying what R² means
data:
  staff: [10, 18, 20, 8, 30, 12, 14]
  turnover: [1.9, 3.1, 3.2, 1.5, 6.2, 2.8, 2.3]
model: turnover ~ staff
labels:
  staff: Staff
  turnover: Turnover [million]
steps:
  question:
    title: How much does the line explain?
    text: |
      These {n} shops differ a lot in yearly turnover, and those with more staff tend to sell more. How much of that variation does the line capture? One number answers that: R².
    plot: fit
  total:
    title: Guessing without the line
    text: |
      Knowing nothing about a shop, you would guess the mean, ȳ = {y_mean}. Square each miss and add them up: that is the total variation, SST.
    table: [turnover]
    worked:
      sst:
  left:
    title: Guessing with the line
    text: |
      Now guess the line's value ŷ for each shop. The misses are the residuals, e = y − ŷ. Their squares add up to what is left unexplained, SSE.
    table: [resid]
    worked:
      sse:
  share:
    title: From two sums to one share
    text: |
      The line cut the squared misses from {sst} to {sse}. The part that vanished, SSreg = SST − SSE, is “explained”. R² is its share of the total, and the rest, SSE / SST, is the unexplained share.
    given: [sse, sst]
    worked:
      r2:
  turn:
    title: Your turn
    text: Another chain has fitted a line to its {n} shops.
    rows: 12
    data:
      staff: integer(8, 30)
      turnover: round(1.5 + 0.15 * staff + normal(0, 0.7), 1)
    model: turnover ~ staff
    require: [0.62 < r2 < 0.8, turnover > 0]
    given: [sse, sst]
    parts:
      r2:
      unexplained:
  meaning:
    title: What the number says
    text: Back to the first {n} shops, where R² = {r2}.
    decimals: {r2: 2}
    parts:
      reading:
        ask: Which statement is true?
        skill: read_r2
        hints:
          - R² was built from SSE and SST. What do they measure?
        options:
          share:
            text: The line accounts for {r2%} of the variation in turnover.
            right: true
          points:
            text: The line passes through {r2%} of the points.
            say: R² compares squared distances and counts no points. It can be high with no point on the line.
          chance:
            text: A forecast from the line is right with probability {r2%}.
            say: R² is not a probability or a confidence level. It is a share of the variation in y.
          cause:
            text: Staff are the cause of {r2%} of the turnover.
            say: “Explains” does not mean causes. A busy street may bring both customers and staff.
  scale:
    title: One, zero and below
    text: |
      R² = 1 − SSE / SST sets a line against simply guessing the mean.

      • R² = 1: SSE is 0. Every point lies on the line.
      • R² = 0: SSE equals SST. The line does no better than the mean.
      • R² < 0: SSE exceeds SST. The line does worse than the mean.

      On its own data, a least squares line with an intercept never gets a negative R²: at worst it lies flat at ȳ. But a line drawn by eye, or borrowed from other data, can.
  lab:
    title: Move the line yourself
    text: Lift and tilt a line, and watch SSE against SST. Can you make R² zero? Can you make it negative?
    lab: beat-least-squares
  correlation:
    title: r is not R²
    text: |
      For a least squares line, R² is the square of the correlation r. Squaring loses the direction and shrinks the number: these used cars have r = {r}, but R² = {r2}. To get r back, take the root and give it the slope's sign.
    rows: 30
    data:
      age: round(uniform(1, 12), 1)
      price: round(30 - 1.4 * age + normal(0, 4.5), 1)
    model: price ~ age
    require: [-0.73 < r < -0.67, price > 3]
    decimals: {r: 2, r2: 2}
    labels:
      age: Age [years]
      price: Price [thousands]
    plot: fit
  back:
    title: From R² back to r
    text: Here is a line for the price of used motorbikes against their age.
    rows: 20
    data:
      age: integer(1, 12)
      price: round(14 - 0.7 * age + normal(0, 1.8), 1)
    model: price ~ age
    require: [0.58 < r2 < 0.7, price > 1]
    labels:
      age: Age [years]
      price: Price [thousands]
    given: [b1, r2]
    parts:
      r:
  field:
    title: How high is good?
    text: |
      A rule of thumb calls R² poor below 0.3, good above 0.7 and moderate between. But it depends on the field. This R² of {r2} would mean a broken instrument in a physics lab; in a study of sleep it is a finding.
    rows: 70
    data:
      screen: round(uniform(0.5, 7), 1)
      sleep: round(8.4 - 0.2 * screen + normal(0, 0.75), 1)
    model: sleep ~ screen
    require: [0.18 < r2 < 0.23, "curvature(resid, screen) < 0.01", "0.8 < funnel(resid, screen) < 1.25"]
    decimals: {r2: 2}
    labels:
      screen: Screen [hours]
      sleep: Sleep [hours]
    plot: fit
  low:
    title: Is a low R² a wrong model?
    text: In that study, average sleep fell steadily as screen time rose, with no bend in the plot. Yet R² was only {r2}.
    same_data_as: field
    parts:
      reading:
        ask: What do you conclude?
        skill: read_r2
        hints:
          - R² measures the scatter around the line, not its shape.
        options:
          scatter:
            text: People with the same screen time differ a lot in sleep.
            right: true
          wrong:
            text: A straight line is the wrong model for these data.
            say: A low R² means much scatter around the line. The line may still describe the average well.
          chance:
            text: The link with screen time is unlikely to be real.
            say: R² is not a probability or a confidence level. It is a share of the variation in y.
  practice:
    title: Practise
    text: "Build R² from the ground up, on five tomato beds: first SST, then SSE, then the share."
    exercise: tomato-beds
  summary:
    title: In short
    text: |
      • SST adds up the squared distances to the mean, SSE those to the line.
      • R² = 1 − SSE / SST is the share of the variation in y that is explained.
      • For a least squares line R² = r². Only r tells the direction.
      • SSreg = SST − SSE is the explained part. For that line it is also b₁ · Sxy.
      • R² is not a probability, a share of points or proof of a cause.
      • What counts as high depends on the field.

      A high R² opens the case and does not close it. The next units show what else to check.
