title: A leak at the school?
difficulty: 2
skills: [s, z]
rows: integer(14, 20)
values:
  i: integer(4, n - 3)
  shift: pick(-75, -60, -18, 18, 60, 75)
  used: water[i]
  expected: fitted[i]
data:
  pupils: round(180 + 25 * row + uniform(-10, 10))
  water: round(30 + 0.4 * pupils + where(row == i, shift, normal(0, 12)))
model: water ~ pupils
require:
  - abs(z[i]) > 2.2 or 0.6 < abs(rstandard[i]) < 1.8
decimals:
  expected: 1
labels:
  pupils: Pupils
  water: Water [m³]
text: A town compares a month's water use in {n} schools. The marked school used {used} m³, where the line predicts {expected} m³.
table: []
given: [sse]
plot:
  kind: fit
  mark: i
parts:
  s:
  z_i:
    value: z[i]
    ask: Compute the marked school's standardized residual z = e / s.
  action:
    ask: What should the town do about this school?
    skill: z
    hints:
      - Compare |z| with 2. The sign of z tells on which side of the line the point lies.
    options:
      leak:
        text: "Look for a leak: its use is unusually high."
        right: z_i > 2
        say: A point is flagged when |z| > 2. A positive z lies above the line, and a negative z below it.
      meter:
        text: "Check the meter: its use is unusually low."
        right: z_i < -2
        say: A point is flagged when |z| > 2. A positive z lies above the line, and a negative z below it.
      nothing:
        text: "Nothing special: its use is in the usual range."
        right: abs(z_i) <= 2
        say: A point is flagged when |z| > 2. A positive z lies above the line, and a negative z below it.
      delete:
        text: "Drop it from the data: it makes the fit worse."
        say: A large residual is a reason to check a point. Delete it only if it is wrong or does not belong.
