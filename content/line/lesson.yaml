title: The least squares line
seed: 1
skills:
  b1:
  b0:
  fitted:
  resid:
  read_line: Saying what a line means
data:
  staff: [10, 18, 20, 8, 30, 12, 14]
  turnover: [1.9, 3.1, 3.2, 1.5, 6.2, 2.8, 2.3]
model: turnover ~ staff
labels:
  staff: Staff
  turnover: Turnover [million]
steps:
  question:
    title: Do more staff go with more sales?
    text: |
      Each point is one of {n} shops. The horizontal axis shows its staff, the explanatory variable x. The vertical axis shows its yearly turnover in millions, the response y. What turnover would you expect of a shop with 25 staff?
    plot: scatter
  idea:
    title: The line that misses least
    text: |
      A line ŷ = b₀ + b₁x gives a guess ŷ (“y hat”) for every x. No line hits all the shops. Square each vertical miss and add the squares: the least squares line is the one with the smallest sum.
    plot: fit
  lab:
    title: Try to beat it
    text: |
      Move a line yourself, and make the sum of squared misses, SSE, as small as you can. The lab also shows SST and R², which the next unit explains.
    lab: beat-least-squares
  products:
    title: Do x and y move together?
    text: |
      Measure each shop from the means, x̄ = {x_mean} and ȳ = {y_mean}, and multiply. A shop above both means, or below both, adds a positive product.
    table: [staff, turnover]
    worked:
      sxy:
  slope:
    title: The slope
    text: |
      Sxy says how x and y move together. Sxx = Σ(x − x̄)² says how much x moves by itself. Their ratio is the slope b₁: the change in ŷ when x rises by 1.
    given: [sxy, sxx]
    worked:
      b1:
  intercept:
    title: The intercept
    text: |
      The line always passes through (x̄, ȳ), which fixes the intercept b₀: the value of ŷ at x = 0. No shop here has anywhere near 0 staff, so b₀ only sets the line's height. It is not a real turnover.
    given: [x_mean, y_mean, b1]
    worked:
      b0:
  answer:
    title: The answer to our question
    text: |
      With b₀ = {b0} and b₁ = {b1}, the line gives b₀ + b₁ · 25 = {at_25} million for 25 staff. Software writes this model as “y ~ x”. Read it as “y explained by x”.
    values:
      at_25: b0 + b1 * 25
    decimals: {at_25: 1, b0: 3, b1: 3}
    plot: fit
  meaning:
    title: Say it in the story's units
    text: The slope is b₁ = {b1}. Turnover is in millions.
    decimals: {b1: 2}
    parts:
      reading:
        ask: Which statement is true?
        skill: read_line
        hints:
          - The points do not lie on the line. What, then, does it describe?
        options:
          mean:
            text: Shops with one more employee average {b1} million more.
            right: true
          each:
            text: Any shop that hires one person gains exactly {b1} million.
            say: The line gives averages, not each shop's result. Nor does it show that hiring causes the rise.
          swapped:
            text: Shops with one more million average {b1} more employees.
            say: That swaps x and y. The slope is in units of y for one unit of x.
  residual:
    title: Fitted value and residual
    labels:
      i: Row number
    text: |
      Put a shop's x into the line to get its fitted value ŷ. What the line misses is the residual, e = y − ŷ: positive above the line, negative below. Shop {i} has {its_staff} staff and a turnover of {its_turnover}.
    values:
      i: 6
      its_staff: staff[i]
      its_turnover: turnover[i]
    decimals: {its_staff: 0, its_turnover: 1}
    given: [b0, b1]
    worked:
      miss:
        ask: Compute the residual of shop {i}.
        value: resid[i]
  turn:
    title: Your turn
    labels:
      i: Row number
    text: Now shop {i}, with {its_staff} staff and a turnover of {its_turnover}.
    values:
      i: 3
      its_staff: staff[i]
      its_turnover: turnover[i]
    decimals: {its_staff: 0, its_turnover: 1}
    given: [b0, b1]
    parts:
      guess:
        ask: Compute the fitted value of shop {i}.
        value: fitted[i]
      miss:
        ask: Compute the residual of shop {i}.
        value: resid[i]
  correlation:
    title: Steep is not strong
    text: |
      The correlation r says how tightly the points follow a line. It has the slope's sign and no unit, and runs from −1 to 1: at ±1, every point is on the line. Our shops have b₁ = {b1} and r = {r}.
    decimals: {b1: 3, r: 2}
    parts:
      units:
        ask: Count turnover in thousands instead of millions. What happens?
        skill: read_line
        hints:
          - Only the numbers on the vertical axis change. The picture stays the same.
        options:
          slope:
            text: The slope grows, and r stays the same.
            right: true
          both:
            text: The slope grows, and so r grows too.
            say: The slope says how fast y changes, and depends on the units. How tightly the points follow the line is told by r.
          neither:
            text: Both the slope and r stay the same.
            say: The slope is in units of y, so it becomes 1000 times as large.
  arch:
    title: When r is zero
    text: |
      A park is busiest on mild days, and quiet in cold or heat. The link is strong, yet the line is flat and r = {r}: the rise and the fall cancel. r sees only straight lines, so always look at the plot.
    rows: 33
    data:
      warmth: 3 + row
      visitors: round(700 - 2 * (warmth - 20)^2 + normal(0, 35))
    model: visitors ~ warmth
    require: [0 < r < 0.004, visitors > 0]
    decimals: {r: 2}
    labels:
      warmth: Temperature [°C]
      visitors: Visitors
    plot: fit
  practice:
    title: Practise
    text: "Fit a whole line by hand, from five counts of a club's members: the two sums, the slope and the intercept."
    exercise: climbing-club-members
  summary:
    title: In short
    text: |
      • The least squares line ŷ = b₀ + b₁x makes Σe² as small as possible.
      • The slope b₁ = Sxy / Sxx is the average change in y per unit of x.
      • The intercept b₀ = ȳ − b₁x̄ is ŷ at x = 0, which may lie outside the data.
      • A residual is e = y − ŷ. The line gives averages, not single cases.
      • r = Sxy / √(Sxx · Σ(y − ȳ)²) measures how tightly the points follow a line, not how steep it is.
      • r = 0 means a flat line. The points may still follow a curve.
