title: Auditing a ferry's fuel log
difficulty: 5
skills: [s, z, leverage, influence, refit]
rows: 16
values:
  i: 16
  story: pick(1, 1, 2, 2, 3, 3, 3, 3, 3, 4)
  shift: side * where(story < 3, integer(112, 135), where(story == 3, 38, 15))
  side: pick(-1, 1)
  load: cargo[i]
  entered: fuel[i]
  h_i: leverage[i]
  typo: pick(0, 1)
  receipt: entered - typo * shift
data:
  cargo: where(row == i, where(story == 1, integer(215, 230), where(story == 3, integer(270, 290), pick(87, 95, 119, 127))), round(35 + 8 * row + uniform(-3, 3)))
  fuel: round(300 + 1.5 * cargo + where(row == i, shift, normal(0, 14)))
model: fuel ~ cargo
require:
  - abs(z[i]) > 2.15 or 0.5 < abs(rstandard[i]) < 1.8
  - cook[i] > 1.5 or cook[i] < 0.7
decimals:
  h_i: 3
  receipt: 0
  b1: 4
  b0: 2
labels:
  cargo: Cargo [t]
  fuel: Fuel [L]
  receipt: Meter reading [L]
text: A ferry logged {n} crossings. The marked one carried {load} t and used {entered} L, according to the log. Its leverage is h = {h_i}.
table: []
given: [b0, b1, sse]
plot:
  kind: fit
  mark: i
parts:
  e_i:
    value: resid[i]
    ask: Compute the residual e of the marked crossing.
    skill: z
  s:
  z_i:
    value: z[i]
    ask: Compute its standardized residual z = e / s.
  d_i:
    value: cook[i]
    ask: Compute Cook's distance D = e*² · h / (2·(1 − h)), where e* = z / √(1 − h).
  kind:
    ask: What kind of point is it? Use the limits |z| > 2 and D > 1.
    skill: influence
    hints:
      - z measures the distance from the line, and D the effect on the line.
    options:
      both:
        text: An outlier, and influential.
        right: abs(z_i) > 2 and d_i > 1
        say: Two separate checks. An outlier has |z| > 2, and an influential point has D > 1.
      outlier:
        text: An outlier, but not influential.
        right: abs(z_i) > 2 and d_i <= 1
        say: Two separate checks. An outlier has |z| > 2, and an influential point has D > 1.
      hidden:
        text: Influential, but not an outlier.
        right: abs(z_i) <= 2 and d_i > 1
        say: Two separate checks. An outlier has |z| > 2, and an influential point has D > 1.
      neither:
        text: Neither an outlier nor influential.
        right: abs(z_i) <= 2 and d_i <= 1
        say: Two separate checks. An outlier has |z| > 2, and an influential point has D > 1.
  action:
    ask: The ferry's fuel meter, which is reliable, recorded {receipt} L for this crossing. What do you do?
    skill: refit
    hints:
      - Compare the meter's record with the figure in the log.
    options:
      correct:
        text: Correct the entry in the log, and fit the line again.
        right: receipt != entered
        say: Correct an entry that its source contradicts. Keep one that its source confirms.
      keep:
        text: Keep the entry, and report any influence that it has.
        right: receipt == entered
        say: Correct an entry that its source contradicts. Keep one that its source confirms.
      delete:
        text: Delete the entry, and report the better fit that results.
        say: A better fit is no reason to delete data. Here the true value can be looked up.
