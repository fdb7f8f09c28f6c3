title: An unusual delivery?
difficulty: 1
skills: [z]
rows: 18
values:
  i: integer(5, 14)
  shift: pick(-17, -14, -4, 4, 14, 17)
  gap: resid[i]
data:
  km: round(3 + 1.2 * row + uniform(-0.5, 0.5))
  minutes: round(14 + 2 * km + where(row == i, shift, normal(0, 3)))
model: minutes ~ km
require:
  - abs(z[i]) > 2.2 or 0.5 < abs(rstandard[i]) < 1.8
decimals:
  gap: 1
labels:
  km: Distance [km]
  minutes: Time [min]
text: A courier predicts delivery time from distance. The marked delivery has the residual e = {gap} minutes.
table: []
given: [s]
plot:
  kind: fit
  mark: i
parts:
  z_i:
    value: z[i]
    ask: Compute its standardized residual z = e / s.
  verdict:
    ask: What does z say about this delivery?
    skill: z
    hints:
      - Compare |z| with 2. The sign of z tells on which side of the line the point lies.
    options:
      slow:
        text: It was unusually slow for its distance.
        right: z_i > 2
        say: A point is flagged when |z| > 2. A positive z lies above the line, and a negative z below it.
      fast:
        text: It was unusually fast for its distance.
        right: z_i < -2
        say: A point is flagged when |z| > 2. A positive z lies above the line, and a negative z below it.
      usual:
        text: Its time was ordinary for its distance.
        right: abs(z_i) <= 2
        say: A point is flagged when |z| > 2. A positive z lies above the line, and a negative z below it.
      delete:
        text: It must be deleted from the records.
        say: A large residual is a reason to check a point. Delete it only if it is wrong or does not belong.
