title: Another sample, another line
skills:
  read_model: Errors, parameters and assumptions
  read_se: What repeated sampling does
data:
  staff: [10, 18, 20, 8, 30, 12, 14]
  turnover: [1.9, 3.1, 3.2, 1.5, 6.2, 2.8, 2.3]
model: turnover ~ staff
labels:
  staff: Staff
  turnover: Turnover [million]
steps:
  question:
    title: Would other shops give the same line?
    text: |
      In this simulated chain of {n} shops the slope is {b1}. Two analysts each draw a few shops at random. One gets {first.b1}, the other {second.b1}, and neither has made a mistake. How far can a sample's line be trusted?
    seed: 7
    rows: 60
    data:
      staff: integer(6, 32)
      turnover: round(0.8 + 0.2 * staff + normal(0, 0.7), 1)
    model: turnover ~ staff
    other_models:
      first: turnover ~ staff | row <= 5
      second: turnover ~ staff | row > 55
    require:
      - min(turnover) > 0.5
      - 0.19 < b1 < 0.21
      - first.b1 > 0.27
      - second.b1 < 0.13
    labels: {model: Whole chain, first: Sample A, second: Sample B}
    decimals: {b1: 2, first.b1: 2, second.b1: 2}
    plot: {kind: fit, curves: [model, first, second]}
  model:
    title: The model behind the data
    text: |
      We picture a true line in the population, and a random error ε that moves each case off it:

          Y = β₀ + β₁x + ε

      The model makes four assumptions:
      • The mean of Y is a straight line in x: at every x, the errors have mean 0.
      • The errors have the same standard deviation σ at every x.
      • The errors are independent of each other.
      • The errors are normally distributed. x itself need not be.
  assumptions:
    title: Which assumption fails?
    text: In another chain, mean turnover follows a straight line. Most shops are small and lie close to it. The few large ones lie far above or below it.
    parts:
      broken:
        skill: read_model
        ask: Which assumption does that break?
        hints:
          - Recall the funnel in a residual plot.
        options:
          spread:
            text: The errors have the same σ at every x.
            right: true
          normal_x:
            text: The values of x are normally distributed.
            say: The model assumes nothing about the distribution of x. Many small shops and few large ones are fine.
          mean:
            text: The errors have mean 0 at every x.
            say: The mean follows the line, so the errors average 0. It is their spread that changes.
  estimates:
    title: What we see, and what we do not
    text: |
      β₀, β₁ and σ are parameters: fixed numbers that describe the population. We do not know them.

      b₀, b₁ and s are their estimates. We compute them from a sample, so they change from one sample to the next.

      The error ε = y − (β₀ + β₁x) is measured from the true line, and cannot be observed. The residual e = y − (b₀ + b₁x) is measured from the fitted line, and stands in for it.

      The residuals of a least squares line add up to 0. The errors need not.
  what_varies:
    title: Parameter or estimate?
    text: Our own sample of {n} shops gives b₁ = {b1}. Now we draw as many new shops from the same chain.
    parts:
      changes:
        skill: read_model
        ask: What do you expect to change?
        hints: ["Which number is computed from the sample?"]
        options:
          estimate:
            text: b₁, but not β₁.
            right: true
          parameter:
            text: β₁, but not b₁.
            say: β₁ describes the population, which is the same whichever shops we draw.
          both:
            text: Both b₁ and β₁.
            say: β₁ describes the population, which is the same whichever shops we draw.
          neither:
            text: Neither b₁ nor β₁.
            say: The parameter is fixed, but each sample has new errors, and so a new estimate.
  normal:
    title: The normal curve
    text: |
      Suppose that shops of one size have mean turnover μ = {shop.mu} and σ = {shop.sigma}. Areas under the curve are probabilities: 95% lies within 1.96σ of the mean, and 99% within 2.58σ. What share of these shops exceeds {shop.at}?
    normals:
      shop: {mean: 4, sd: 0.5, at: 4.8}
    plot: normal
  standardize:
    title: From a value to a probability
    labels:
      shop.mu: μ
      shop.sigma: σ
      shop.at: x
    text: |
      Standardize: z counts the standard deviations from the mean, μ = {shop.mu}, to the value. Here σ = {shop.sigma}. The normal table gives Φ(z), the area to the left of z.
    normals:
      shop: {mean: 4, sd: 0.5, at: 4.8}
    worked:
      shop.above:
  normal_check:
    title: Try one
    labels:
      shop.mu: μ
      shop.sigma: σ
      shop.at: x
    text: Again μ = {shop.mu} and σ = {shop.sigma}. Another shop has a turnover of {shop.at}.
    normals:
      shop: {mean: 4, sd: 0.5, at: 2.9}
    parts:
      shop.z:
      shop.below:
  variance:
    title: Estimating σ²
    text: |
      In practice σ is unknown, so we use the residuals. The fitted line hugs its own sample, which makes them a little too small. Dividing SSE by n − 2 makes up for that: two degrees of freedom went on b₀ and b₁.
    given: [n, sse]
    worked:
      s2:
    solution: Its root, s = {s}, is the typical distance of a shop from the line.
  repeat:
    title: Sample again and again
    text: |
      Draw many samples at the same values of x, and their slopes pile up in a bell shape: the sampling distribution of b₁.

      Its centre is β₁, so b₁ is called unbiased. Its standard deviation is σ / √Sxx, where Sxx = Σ(x − x̄)². Less noise, more cases or more widely spread x all make the slope steadier.

      Watch the pile grow in the lab. Then change n and σ.
    lab: repeated-sampling
  standard_error:
    title: The standard error of the slope
    text: |
      We have only one sample, but it is enough to estimate that spread: put s in the place of σ. The result is the standard error of b₁.
    given: [b1, s, sxx]
    worked:
      se_b1:
  two_spreads:
    title: Two different spreads
    text: Our shops give s = {s} and SE(b₁) = {se_b1}.
    parts:
      more_data:
        skill: read_se
        ask: What would you expect with four times as many shops, of similar sizes?
        hints: ["s estimates σ. What happens to Sxx when there are more shops?"]
        options:
          error_halves:
            text: s stays about the same, and SE(b₁) is about halved.
            right: true
          both_halve:
            text: s is about halved, and so is SE(b₁).
            say: s estimates how much single shops scatter. Observing more of them does not change that.
          neither_changes:
            text: s stays about the same, and so does SE(b₁).
            say: The standard error is not the spread of the data. It is the estimated spread of b₁.
  practice:
    title: Your turn
    text: Find a standard error, and see how the plan of an experiment changes it.
    exercise: kettle-experiment-design
  summary:
    title: In short
    text: |
      • Y = β₀ + β₁x + ε, with independent normal errors of mean 0 and constant σ.
      • Parameters are fixed. Estimates vary from sample to sample.
      • Errors are measured from the true line, residuals from the fitted one.
      • z = (value − μ) / σ. 95% lies within ±1.96, and 99% within ±2.58.
      • s² = SSE / (n − 2) estimates σ², the variance around the line.
      • SE(b₁) = s / √Sxx estimates how much b₁ varies between samples.
