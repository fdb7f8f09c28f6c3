title: Beyond the last point
seed: 1
skills:
  extrapolate: Judging a forecast beyond the data
  choose_curve: Choosing between curves
  overfit: Recognising overfitting
rows: 6
values:
  x0: 8
data:
  quarter: [1, 2, 3, 4, 5, 6]
  revenue: [120, 135, 160, 200, 250, 310]
labels:
  quarter: Quarter
  revenue: Revenue
steps:
  question:
    title: What comes next?
    text: A young firm has {n} quarters of revenue, in thousands, and the bank wants a forecast for quarter {x0}. Make your own guess from the picture. What did you have to assume?
    table: [quarter, revenue]
    plot:
      kind: scatter
      x: quarter
      y: revenue
  inside:
    title: Inside and outside the data
    model: revenue ~ quarter
    text: A prediction within the range of the observed x is an interpolation, with data on both sides. Outside that range it is an extrapolation. It assumes that the pattern goes on, and these data cannot tell us whether it does.
    plot:
      kind: fit
      reach: [x0]
  line:
    title: The line's forecast
    model: revenue ~ quarter
    text: The arithmetic is the same inside and outside the data. Put the new x into the fitted equation.
    given: [b0, b1]
    decimals:
      y0: 1
    worked:
      y0:
        ask: What revenue does the line forecast for quarter {x0}?
  curves:
    title: Other curves, other futures
    other_models:
      line: revenue ~ quarter
      growth: log(revenue) ~ quarter
      slowing: revenue ~ log(quarter)
    labels:
      line: Line
      growth: Exponential
      slowing: Logarithmic
    decimals:
      line.y0: 0
      growth.exp_y0: 0
      slowing.y0: 0
    text: A line adds the same amount each quarter, an exponential curve the same percentage, and a logarithmic curve less and less. For quarter {x0} they forecast {line.y0}, {growth.exp_y0} and {slowing.y0}. The further out, the more they disagree.
    plot:
      kind: fit
      curves: [line, growth, slowing]
      reach: [x0]
  exponential:
    title: Fitting an exponential curve
    model: log(revenue) ~ quarter
    text: Growth by a fixed percentage is a straight line in ln(y). So fit ln(y) on x, predict ln(y), and undo the logarithm with exp.
    given: [b0, b1]
    decimals:
      exp_y0: 0
    worked:
      exp_y0:
        ask: What revenue does this model forecast for quarter {x0}?
  scales:
    title: Two values of R²
    other_models:
      line: revenue ~ quarter
      growth: log(revenue) ~ quarter
    decimals:
      line.r2: 3
      growth.r2: 3
    text: The line for y has R² = {line.r2}. The line for ln(y) has R² = {growth.r2}.
    parts:
      compare:
        ask: What follows from these two numbers?
        hints:
          - Ask what each R² is a share of.
        options:
          nothing:
            text: "No ranking: compare the errors in the units of y."
            right: true
            say: One R² is about y and the other about ln(y). They measure different variation and cannot be compared.
          better:
            text: The exponential curve wins, as its R² is higher.
            say: One R² is about y and the other about ln(y). They measure different variation and cannot be compared.
          sure:
            text: Both forecasts are very likely to come true.
            say: R² is a share of the variation in the data. It is not a probability, nor a level of confidence.
  perfect:
    title: A perfect fit
    other_models:
      exact: revenue ~ poly(quarter, 5)
      bend: revenue ~ poly(quarter, 2)
    labels:
      exact: Degree 5
      bend: Parabola
    decimals:
      exact.y0: 0
      bend.y0: 0
    text: A line can pass exactly through 2 points, a parabola through 3, and a polynomial of degree n − 1 through all n. Degree 5 gives R² = 1 here, as it would for any revenues. It forecasts {exact.y0}, where the parabola says {bend.y0}.
    plot:
      kind: fit
      curves: [bend, exact]
      reach: [x0]
  fragile:
    title: Change one number
    rows: 6
    values:
      x0: 8
    data:
      quarter: [1, 2, 3, 4, 5, 6]
      revenue: [120, 135, 160, 195, 250, 310]
    other_models:
      bend: revenue ~ poly(quarter, 2)
      exact: revenue ~ poly(quarter, 5)
    labels:
      exact: Degree 5
      bend: Parabola
    decimals:
      exact.y0: 0
      bend.y0: 0
    text: Lower the fourth quarter by just 5. The parabola hardly notices, and forecasts {bend.y0}. Degree 5 still has R² = 1, but now forecasts {exact.y0}! It has fitted the noise. This is overfitting, and few points make it easy.
    plot:
      kind: fit
      curves: [bend, exact]
      reach: [x0]
  hold_out:
    title: Test it on data it has not seen
    other_models:
      line: revenue ~ quarter | row <= 4
      bend: revenue ~ poly(quarter, 2) | row <= 4
    labels:
      line: Line
      bend: Parabola
    text: For a fair test, hold out the last two quarters, fit on the first four, and forecast the two. The held-out points had no say in either curve. Which one comes closer to them?
    plot:
      kind: fit
      curves: [line, bend]
  test_error:
    title: The held-out error
    model: revenue ~ quarter | row <= 4
    other_models:
      bend: revenue ~ poly(quarter, 2) | row <= 4
    decimals:
      bend.test_rmse: 1
      test_rmse: 1
      fitted: 1
    table: [quarter, revenue, fitted, resid]
    text: Square the line's errors in quarters 5 and 6, average them and take the root. That is its root mean squared error, RMSE, on held-out data. The parabola's is only {bend.test_rmse}.
    worked:
      test_rmse:
        ask: What is the line's held-out RMSE?
  far:
    title: How far can we go?
    text: The parabola fits the six quarters well, and it passed the held-out test.
    parts:
      trust:
        ask: Can the bank rely on its forecast for ten years ahead?
        hints:
          - Think of what could happen to a young firm in ten years.
        options:
          no:
            text: "No: the growth may change long before then."
            right: true
          fit:
            text: "Yes: a good fit makes a far forecast safe."
            say: R² describes the fit where there are data. It says nothing about what happens beyond them.
          interval:
            text: Yes, if a margin of error comes with it.
            say: The margin assumes that the curve still holds out there. It does not cover the risk of a wrong curve.
  play:
    title: Spring the trap yourself
    text: Raise the degree step by step. R² never falls, but watch what the curve does between the points and beyond them.
    lab: polynomial-trap
  practise:
    title: Your turn
    text: Let held-out data choose between a line and a parabola.
    exercise: vegetable-box-held-out
  summary:
    title: In short
    text: |
      Curves that agree on the data can differ widely beyond them. To choose:

      • Ask what the subject allows: steady growth, percentages, a ceiling?
      • Plot the curves and their residuals.
      • Compare held-out errors, or adjusted R² for models of the same y.

      Plain R² favours extra terms, comes easily with few points, and cannot be compared between y and ln(y). It is never a confidence in a forecast.

      With a forecast, give a margin of error (see the unit on prediction), and say how far beyond the data it lies.
