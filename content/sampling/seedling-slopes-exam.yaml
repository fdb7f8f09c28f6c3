title: A class full of slopes
difficulty: 5
skills: [s, se_b1, normal, read_se]
rows: integer(7, 9)
values:
  beta1: pick(2, 2.5, 3)
  sigma: pick(3, 4, 5)
  limit: beta1 + pick(0.2, 0.3, 0.4)
  true_sd: sigma / sqrt(sxx)
data:
  weeks: 2 * row
  height: round(8 + beta1 * weeks + normal(0, 1.1 * sigma), 1)
model: height ~ weeks
normals:
  slope: {mean: beta1, sd: true_sd, at: limit}
require:
  - min(height) > 3
  - abs(s / sigma - 1) > 0.08
  - abs(abs(b1 - beta1) - se_b1) > 0.01
  - slope.z < 2.3
  - abs(slope.z - 1) > 0.05
labels:
  weeks: Age [weeks]
  height: Height [cm]
  sigma: σ
  true_sd: σ(b₁)
  beta1: β₁
  limit: Value of b₁
text: |
  Each student in a class measures {n} seedlings of different ages, and all use the same ages. Suppose that β₁ = {beta1} and the errors are normal with σ = {sigma}. This sample is yours.
table: []
given: [sse, sxx]
plot: fit
decimals: {s2: 2, se_b1: 3, true_sd: 3, limit: 1}
parts:
  s2:
  se_b1:
    ask: From your sample alone, compute the standard error of b₁.
  true_sd:
    skill: se_b1
    ask: Now use σ. Compute the true standard deviation of b₁ over repeated samples.
    hints: ["The standard error s / √Sxx estimates it. Put σ in the place of s."]
    mistakes:
      estimate_for_truth:
        gives: se_b1
        say: That looks like your standard error, which uses s. Here σ is known.
      sigma_over_root_n:
        gives: sigma / sqrt(n)
        say: You may have divided σ by √n, as for a mean. For the slope divide by √Sxx.
  slope.z:
    ask: b₁ is normal around β₁, with that standard deviation. Standardize the value {limit}.
  slope.above:
    ask: Find the probability that a student gets b₁ > {limit}.
  compare:
    skill: read_se
    ask: Which statement about your standard error is true?
    hints: ["A standard error measures how an estimate varies from sample to sample."]
    options:
      over:
        text: It overstates how much the students' slopes vary.
        right: se_b1 > true_sd
        say: Compare SE(b₁) with the true standard deviation of b₁.
      under:
        text: It understates how much the students' slopes vary.
        right: se_b1 < true_sd
        say: Compare SE(b₁) with the true standard deviation of b₁.
      data:
        text: It measures how much the seedlings' heights vary.
        say: The standard error is not the spread of the data. It is the estimated spread of b₁.
      exact:
        text: It equals the distance from your slope to the true one.
        say: It estimates a typical distance. Your own b₁ may be nearer or further.
