title: Exercise and resting pulse
difficulty: 5
skills: [sse, r2, r, read_r2]
rows: integer(25, 40)
values:
  share: pick(0.3, 0.42, 0.57) + uniform(-0.025, 0.025)
  claim: round(2 * (share + pick(-0.1, 0.1)), 1) / 2
data:
  hours: round(uniform(0, 9), 1)
  noise: normal(0, 1)
  pulse: round(68 + 8 * (sqrt(share) * (4.5 - hours) / sd(hours) + sqrt(1 - share) * detrend(noise, hours)))
model: pulse ~ hours
require: [abs(r2 - claim) > 0.04]
decimals: {claim: 2}
labels:
  hours: Exercise [hours]
  pulse: Resting pulse
  claim: Claimed share
text: |
  A gym surveys {n} members on weekly hours of exercise (x) and resting pulse (y). Its leaflet claims that a line on exercise explains at least {claim%} of the variation in their pulse.
table: []
given: [b1, sxy, sst]
parts:
  ssreg:
  sse:
  r2:
  r:
  verdict:
    ask: Do these data bear out the leaflet?
    skill: read_r2
    hints:
      - The claim is about a share of the variation. Is that r or R²?
    options:
      holds:
        text: "Yes: the explained share is above the claimed one."
        right: r2 >= claim
        say: The explained share is R², not |r|. Compare R² with {claim%}.
      fails:
        text: "No: the explained share is below the claimed one."
        right: r2 < claim
        say: The explained share is R², not |r|. Compare R² with {claim%}.
      cause:
        text: "Yes: R² shows that exercise causes a lower pulse."
        say: “Explains” means only that y varies together with x. R² cannot tell what causes what.
      negative:
        text: "No: r is negative, so the line explains nothing."
        say: The sign of r gives only the direction. A falling line can explain as much as a rising one.
