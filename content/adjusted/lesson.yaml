title: Adjusted R²
seed: 1
skills:
  adj_r2:
  df:
  r2:
  read_multiple: Reading a multiple regression
  compare_models: Comparing models by adjusted R²
rows: 14
data:
  area: integer(40, 120)
  rooms: round(area / 25 + normal(0, 0.7))
  die: integer(1, 6)
  price: round(70 + 3 * area - 22 * rooms + normal(0, 22))
model: price ~ area + rooms
other_models:
  by_area: price ~ area
  by_rooms: price ~ rooms
  with_die: price ~ area + rooms + die
require:
  - rooms >= 1
  - -32 < b2 < -15
  - by_rooms.b1 > 10
  - 0.75 < r2 < 0.9
  - adj_r2 > by_area.adj_r2 + 0.025
  - 0.002 < with_die.r2 - r2 < 0.009
  - with_die.adj_r2 < adj_r2 - 0.005
labels:
  area: Area [m²]
  rooms: Rooms
  die: Die roll
  price: Price [thousands]
steps:
  question:
    title: Is more always better?
    text: |
      For these {n} flats, a line on area has R² = {r2}. The estate agent knows much more about each flat: rooms, floor, age. Would each of those improve the model? And how could you tell?
    model: price ~ area
    decimals: {r2: 3}
    plot: fit
  multiple:
    title: Two variables at once
    text: |
      A multiple regression gives each variable its own slope. Software finds them, again by making SSE as small as it can:

      ŷ = b₀ + b₁ · area + b₂ · rooms

      Each slope holds the other variable fixed. Among flats with the same number of rooms, one more m² goes with a price that is b₁ = {b1} thousand higher on average.
    given: [b0, b1, b2]
  sign:
    title: A slope that changes sign
    text: On their own, rooms have the slope {by_rooms.b1}. With area in the model too, their slope is {b2}.
    parts:
      reading:
        ask: How can that be?
        skill: read_multiple
        hints:
          - Which flats does each slope compare?
        options:
          fixed:
            text: At the same area, flats with more rooms tend to cost less.
            right: true
            say: On their own, rooms stand in for size. At a fixed area, more rooms means smaller rooms.
          error:
            text: "One fit is faulty: a slope must keep its sign in any model."
            say: The two slopes answer different questions, so even their signs can differ.
          overall:
            text: Over all the flats, those with more rooms tend to cost less.
            say: Over all the flats the slope is positive, because those with more rooms are larger.
  die:
    title: Even a die raises R²
    text: |
      Adding rooms raised R² from {by_area.r2} to {r2}. Now roll a die for each flat, and add the result as a third variable. R² rises again, to {with_die.r2}.

      The die knows nothing about prices. But least squares can always give a new term the slope 0 and keep the old fit, so SSE cannot grow. And by chance some other slope nearly always does a little better.

      So R² never falls when a term is added, and its rise is no reason to keep the term.
    decimals: {r2: 3, by_area.r2: 3, with_die.r2: 3}
  price:
    title: Make each term pay
    text: |
      Let k be the number of terms, without the intercept. Each coefficient uses up one of the n observations, which leaves n − k − 1 degrees of freedom. Adjusted R² divides each sum of squares by its own degrees of freedom:

      adjusted R² = 1 − (SSE / (n − k − 1)) / (SST / (n − 1))

      A new term lowers SSE, but it also lowers n − k − 1. Adjusted R² rises only if SSE falls by enough to make up for that.
  example:
    title: A worked example
    text: Since SSE / SST = 1 − R², you can also start from R². Here is the model with area and rooms.
    given: [n, k, r2]
    worked:
      adj_r2:
  turn:
    title: Your turn
    text: Now the model with the die. Without it, adjusted R² was {without.adj_r2}.
    model: price ~ area + rooms + die
    other_models:
      without: price ~ area + rooms
    decimals: {without.adj_r2: 3}
    given: [n, r2]
    parts:
      adj_r2:
      verdict:
        ask: Has the die earned its place?
        skill: compare_models
        hints:
          - "Compare like with like: adjusted R² with adjusted R²."
        options:
          drop:
            text: "No: adjusted R² fell."
            right: adj_r2 <= without.adj_r2
            say: "Look for the highest adjusted R²: it already allows for the number of terms."
          keep:
            text: "Yes: adjusted R² rose."
            right: adj_r2 > without.adj_r2
            say: "Look for the highest adjusted R²: it already allows for the number of terms."
          plain:
            text: "Yes: plain R² rose."
            say: Plain R² never falls when a term is added, even a useless one. So its rise justifies nothing.
  powers:
    title: Powers are terms too
    text: |
      A curve pays as well. This parabola through a firm's revenue is ŷ = b₀ + b₁x + b₂x². It has one variable but two terms, x and x², so k = {k}. With {n} quarters, {df} degrees of freedom are left.
    data:
      quarter: [1, 2, 3, 4, 5, 6]
      revenue: [120, 135, 160, 200, 250, 310]
    model: revenue ~ poly(quarter, 2)
    labels:
      quarter: Quarter
      revenue: Revenue
    plot: fit
  undefined:
    title: Nothing left to pay with
    text: A polynomial of degree 5 passes through all {n} quarters exactly, so its R² is 1.
    data:
      quarter: [1, 2, 3, 4, 5, 6]
      revenue: [120, 135, 160, 200, 250, 310]
    parts:
      reading:
        ask: What is its adjusted R²?
        skill: df
        hints:
          - Count the terms, then work out n − k − 1.
        options:
          none:
            text: "It is undefined: n − k − 1 is 0."
            right: true
            say: Such a curve would hit any {n} revenues, so its perfect fit shows nothing.
          one:
            text: "It is 1: the curve leaves no error."
            say: SSE is 0, but so is n − k − 1, and 0 / 0 has no value.
          zero:
            text: "It is 0: the terms cost it all."
            say: With k = 5 the formula divides by n − k − 1 = 0, so it gives no value at all.
  negative:
    title: Below zero
    text: |
      Here prices are “explained” by three dice alone. By luck, k useless terms give R² = k / (n − 1) on average. Adjusted R² puts that level at 0, so a model that does worse gets a negative value.
    rows: 11
    data:
      first: integer(1, 6)
      second: integer(1, 6)
      third: integer(1, 6)
      price: integer(150, 350)
    model: price ~ first + second + third
    require: [0.15 < r2 < 0.22]
    labels:
      first: Die 1
      second: Die 2
      third: Die 3
    given: [n, sse, sst]
    parts:
      adj_r2:
  lab:
    title: Raise the degree yourself
    text: Add one power after another. R² keeps climbing; watch where adjusted R² turns back.
    lab: polynomial-trap
  practice:
    title: Practise
    text: |
      Software prints a multiple regression as a table, with a row for each coefficient. For now you need only the estimates, n and R²; the other columns come in a later unit.
    exercise: fuel-use-output
  summary:
    title: In short
    text: |
      • Each slope holds the other variables fixed, and may change sign.
      • R² never falls when a term is added.
      • Adjusted R² = 1 − (1 − R²) · (n − 1) / (n − k − 1).
      • k counts every variable and every power, but not the intercept.
      • Adjusted R² can fall, be negative, or be undefined.

      Use it to compare models of the same y on the same rows. It is a mild judge: a useless term still raises it about one time in three.
