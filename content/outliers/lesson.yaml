title: Which points move the line?
seed: 1
skills:
  influence: Telling an outlier, leverage and influence apart
  refit: Refitting without a point
rows: 16
values:
  i: 9
data:
  km: round(1 + 1.2 * row + uniform(-0.5, 0.5))
  minutes: round(10 + 2 * km + normal(0, 2.5) + where(row == i, 18, 0))
model: minutes ~ km
require:
  - z[i] > 2.8
  - count(abs(z) > 1.5) == 1
  - cook[i] < 0.5
labels:
  km: Distance [km]
  minutes: Time [min]
steps:
  question:
    title: One delivery stands out
    values:
      gap: resid[i]
    decimals:
      gap: 1
    text: A courier timed {n} deliveries. The marked one took {gap} minutes longer than the line predicts. Is that a lot? It depends on how far the other deliveries usually fall from the line.
    plot:
      kind: fit
      mark: i
  yardstick:
    title: The size of a typical residual
    text: Our yardstick is the residual standard error s, in the units of y. Divide the residual sum of squares, SSE, by n − 2, because the line has two estimated coefficients. Then take the square root.
    given: [n, sse]
    worked:
      s:
  standardize:
    title: Measure each residual in s
    values:
      z_late: z[i]
    decimals:
      z_late: 2
    text: The standardized residual z = e / s has no units. With normal errors, about 95% of points have z between −2 and 2. We flag a point with |z| > 2 as an outlier. The slow delivery has z = {z_late}.
    plot:
      kind: z
      mark: i
  check:
    title: Try it on another delivery
    values:
      j: argmin(resid)
      gap: resid[j]
    decimals:
      gap: 1
    text: The delivery furthest below the line has e = {gap} minutes.
    given: [s]
    parts:
      z_j:
        value: z[j]
        ask: What is its standardized residual z?
      action:
        ask: And what should be done with the slow delivery that we flagged?
        hints:
          - Even with a correct model, about one point in twenty has |z| > 2.
        options:
          check:
            text: Find out what happened before deciding anything.
            right: true
          delete:
            text: Delete it, so that the line fits the rest better.
            say: A large residual is a reason to check a point. Delete it only if it is wrong or does not belong.
          replace:
            text: Replace its time with the time that the line predicts.
            say: That invents a measurement, and makes the model look more precise than it is.
  leverage:
    title: Far out in x is another matter
    rows: 7
    values:
      big: 5
      h_big: leverage[big]
    data:
      staff: [10, 18, 20, 8, 30, 12, 14]
      turnover: [1.9, 3.1, 3.2, 1.5, 6.2, 2.8, 2.3]
    model: turnover ~ staff
    labels:
      staff: Staff
      turnover: Turnover [millions]
    decimals:
      h_big: 2
    text: Of these seven shops, one has far more staff than the rest. Like a child at the end of a seesaw, it can tip the line easily. This is leverage, h, and it depends on x alone. The marked shop has h = {h_big}.
    plot:
      kind: fit
      mark: big
  compute_h:
    title: How much leverage?
    same_data_as: leverage
    values:
      staff_big: staff[big]
    text: Leverage grows with the distance from x̄. The largest shop has x = {staff_big}. Sxx is the sum of all the squared distances. On average h is 2/n, and we call it high above twice that, 4/n.
    given: [n, x_mean, sxx]
    worked:
      h_shop:
        value: leverage[big]
        ask: What is the leverage h of the largest shop?
  refit:
    title: Take it out and fit again
    same_data_as: leverage
    other_models:
      rest: turnover ~ staff | row != big
    labels:
      model: All shops
      rest: Without the largest
    decimals:
      b1: 3
      rest.b1: 3
    text: A point is influential if the fit changes a lot without it. Leave out the largest shop, and the slope falls from {b1} to {rest.b1}. Leverage is the power to move the line; influence is really moving it.
    plot:
      kind: fit
      curves: [model, rest]
      mark: big
  hidden:
    title: Would z have warned us?
    same_data_as: leverage
    values:
      z_big: z[big]
    decimals:
      z_big: 2
    text: The largest shop changes the slope a great deal, yet it has only z = {z_big}.
    parts:
      why:
        ask: How can that be?
        hints:
          - Think of where the line would pass without this shop.
        options:
          pull:
            text: It has pulled the line towards itself.
            right: true
          none:
            text: With so small a residual, it cannot be influential.
            say: An influential point pulls the line towards itself, so its own residual can be small.
          always:
            text: Every point with high leverage is influential.
            say: A far point that follows the trend of the others hardly moves the line. Influence also depends on y.
  cook:
    title: Allowing for the pull
    same_data_as: leverage
    values:
      z_big: z[big]
      e_star: rstandard[big]
      d_big: cook[big]
    decimals:
      z_big: 2
      e_star: 2
      d_big: 2
    text: |
      High leverage shrinks a point's residual. The studentized residual makes up for that:

          e* = e / (s·√(1 − h))

      Many programs call e* “standardized”, so check which one is meant. For the largest shop, z = {z_big} but e* = {e_star}.

      Cook's distance combines the residual with the leverage. For a line:

          D = e*² · h / (2·(1 − h))

      As a rule of thumb, D > 1 marks an influential point. This shop has D = {d_big}.
  play:
    title: Move one point yourself
    text: Move the point up and down near the middle of the data, then do the same far to the right. Where does the slope follow it? Can you give it high leverage and almost no influence?
    lab: one-point
  practise:
    title: Your turn
    text: Decide whether a marked point is an outlier, a high-leverage point, both or neither.
    exercise: orchard-odd-tree
  summary:
    title: In short
    text: |
      • An outlier is far from the line: |z| > 2, where z = e / s.
      • A high-leverage point is far from the others in x: h > 4/n.
      • An influential point moves the fit: refit without it, or see if D > 1.

      These limits are rules of thumb. A small residual does not rule out influence, and with six points or fewer |z| cannot even pass 2.

      Check an unusual point. Correct it if it is a mistake. If it is real, keep it, and report the fit with and without it.
