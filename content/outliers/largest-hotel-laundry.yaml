title: The largest hotel
difficulty: 3
skills: [refit, influence]
rows: 9
values:
  i: 9
  shift: pick(-170, 210, 0, 0, 0, 0, 0, 0, 0)
  z_big: z[i]
data:
  rooms: where(row == i, integer(165, 180), round(14 + 7 * row + uniform(-3, 3)))
  laundry: round(30 + 3 * rooms + where(row == i, shift, normal(0, 14)))
model: laundry ~ rooms
other_models:
  rest: laundry ~ rooms | row != i
require:
  - abs(change) > 25 or 1.5 < abs(change) < 11
  - abs(z_big) < 1.5
  - abs(change) > 25 or cook[i] < 1
decimals:
  z_big: 2
  change: 1
labels:
  rooms: Rooms
  laundry: Laundry [kg/day]
  model: All hotels
  rest: Largest left out
  change: Change [%]
text: A chain relates laundry to size in {n} hotels. The largest has z = {z_big}. Does the slope depend on that one hotel?
table: []
given: [b1]
plot:
  kind: fit
  curves: [model, rest]
  mark: i
parts:
  rest.b1:
    ask: Without the largest hotel, Sxx = {rest.sxx} and Sxy = {rest.sxy}. Compute the new slope.
    skill: refit
  change:
    value: 100 * (rest.b1 - b1) / b1
    ask: By what percentage of b₁ does the slope change when it is left out? A fall is negative.
    skill: refit
    mistakes:
      change_reversed:
        gives: 100 * (b1 - rest.b1) / b1
        say: The sign looks reversed. Subtract the slope for all hotels from the new slope.
  influential:
    ask: Is the hotel influential? The chain cares about changes of over 20%.
    skill: influence
    hints:
      - Influence is about what happens to the fit when the point is left out.
    options:
      moves:
        text: "Yes: the slope changes a lot without it."
        right: abs(change) > 20
        say: Compare the size of the change with 20%, whatever its sign.
      stays:
        text: "No: the slope changes little without it."
        right: abs(change) <= 20
        say: Compare the size of the change with 20%, whatever its sign.
      far:
        text: "Yes: an extreme x is always influential."
        say: An extreme x gives leverage. Whether the point moves the line also depends on its y.
      small:
        text: "No: a small residual rules out influence."
        say: An influential point pulls the line towards itself, so its own residual can be small.
