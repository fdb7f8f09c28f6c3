title: Scatter around the true line
difficulty: 3
skills: [normal, read_model]
values:
  beta0: pick(10, 12, 14)
  beta1: pick(1.5, 2.5)
  sigma: pick(3, 4, 6)
  trip: integer(8, 16)
  other_trip: trip + pick(-4, -3, 3, 4)
  level: pick(0.95, 0.99)
  centre: beta0 + beta1 * trip
  limit: round(centre + sigma * uniform(0.4, 2.2))
normals:
  time: {mean: centre, sd: sigma, at: limit}
require:
  - abs(time.z - 1) > 0.05
text: |
  A bus trip of d km takes Y = {beta0} + {beta1}d + ε minutes. The errors are normal, with mean 0 and σ = {sigma} at every distance. Consider trips of {trip} km.
labels:
  beta0: β₀
  beta1: β₁
  trip: d
  centre: μ
  limit: Time [min]
  other_trip: Other distance [km]
  sigma: σ
decimals: {limit: 0, centre: 1, other_trip: 0, time.middle: 1}
parts:
  centre:
    skill: read_model
    ask: What is the mean time of such trips, in minutes?
    hints: ["The errors average 0, so the mean lies on the true line, β₀ + β₁d."]
  time.z:
    ask: Standardize a time of {limit} minutes for such a trip.
  time.above:
    ask: Find the probability that such a trip takes more than {limit} minutes.
  time.middle:
    ask: Between which limits do the middle {level%} of these times lie?
  elsewhere:
    skill: read_model
    ask: By the model, how does that range change for trips of {other_trip} km?
    hints: ["The mean follows the line. What does the model assume about σ?"]
    options:
      up:
        text: It moves up, and keeps its width.
        right: other_trip > trip
        say: The line rises, so the range moves the same way as the distance.
      down:
        text: It moves down, and keeps its width.
        right: other_trip < trip
        say: The line rises, so the range moves the same way as the distance.
      wider:
        text: It moves up, and becomes wider.
        say: The model assumes the same σ at every distance, so the width stays the same.
      narrower:
        text: It moves down, and becomes narrower.
        say: The model assumes the same σ at every distance, so the width stays the same.
