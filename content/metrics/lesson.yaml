title: Judging forecasts
seed: 1
skills:
  error_size: Bias, MAE and RMSE
  forecast_r2:
  auc:
  calibration: Calibration and recalibration
rows: 30
data:
  demand: integer(60, 140)
  parcels: round(demand + normal(0, 2.3))
  planned: round(demand + 30)
forecasts:
  plan: {actual: parcels, forecast: planned}
require: [0.988 < plan.cor2 < 0.993, -0.8 < plan.r2 < -0.3]
decimals: {plan.cor2: 2, plan.mae: 1}
labels:
  parcels: Parcels
  planned: Forecast
steps:
  question:
    title: Almost perfect?
    text: |
      A depot buys forecasts of its daily parcels. The seller boasts that their squared correlation with the outcomes, cor², is {plan.cor2}. But exact forecasts would lie on the line y = ŷ. How good are these?
    plot: forecast
  errors:
    title: Look at the errors
    text: |
      A café's forecasts have a bias, the mean of ŷ − y, of {cafe.bias}: they run a little high. But opposite misses cancel in a bias. The mean absolute error, MAE, averages the sizes of the errors e = y − ŷ, whatever their sign.
    data:
      lunches: [42, 55, 38, 61, 49]
      expected: [44, 52, 39, 59, 56]
    forecasts:
      cafe: {actual: lunches, forecast: expected}
    decimals: {cafe.bias: 1, cafe.mae: 1}
    labels:
      lunches: Lunches
      expected: Forecast
    table: [lunches, expected, cafe.resid]
    worked:
      cafe.mae:
  squares:
    title: When big misses hurt most
    text: |
      RMSE squares the errors, averages them and takes the root. Squaring gives the big misses extra weight. RMSE is never below MAE, which here is {cafe.mae}. Both are in the units of y.
    same_data_as: errors
    table: [cafe.resid]
    worked:
      cafe.rmse:
  turn:
    title: Your turn
    text: Here are the café's next {n} days.
    data:
      lunches: [50, 47, 58, 45]
      expected: [44, 49, 53, 44]
    forecasts:
      cafe: {actual: lunches, forecast: expected}
    decimals: {cafe.bias: 1, cafe.mae: 1}
    labels:
      lunches: Lunches
      expected: Forecast
    table: [lunches, expected]
    parts:
      cafe.bias: {skill: error_size}
      cafe.mae: {skill: error_size}
  two_measures:
    title: Two numbers called R²
    text: |
      Back at the depot. cor² asks if the points follow some line, so shifting or scaling the forecasts leaves it alone. 1 − SSE/SST uses the errors themselves, and is negative if always guessing the mean ȳ does better.
    given: [plan.sse, plan.sst]
    worked:
      plan.r2:
  boast:
    title: The seller's boast
    text: The depot's forecasts have cor² = {plan.cor2}, and their MAE is {plan.mae} parcels.
    parts:
      reading:
        ask: What does this cor² show?
        skill: forecast_r2
        hints:
          - Would cor² change if you added 1000 to every forecast?
        options:
          together:
            text: Forecasts and outcomes rise and fall together.
            right: true
          accurate:
            text: The forecasts lie very close to the outcomes.
            say: Add 1000 to every forecast and cor² stays the same. MAE shows how close they are.
          share:
            text: Nearly all of the forecasts were exactly right.
            say: cor² counts no hits. It can be 1 when every forecast is wrong.
  recalibrate:
    title: Mending the forecasts
    text: |
      To recalibrate, regress actual on forecast (here b₀ = {b0}, b₁ = {b1}) and use b₀ + b₁ · forecast instead. MAE falls from {plan.mae} to {mae}, and 1 − SSE/SST rises to cor². Test the gain on new days too.
    model: parcels ~ planned
    decimals: {b0: 1, b1: 2, mae: 1}
    plot: fit
  pairs:
    title: Forecasting yes or no
    text: |
      A filter scores emails: spam (1, positive) should score above the rest (0, negative). Pair each positive with each negative. AUC is the share of the P pairs that the positive wins (W); a tie (T) counts as half.
    data:
      spam: [1, 1, 0, 0, 0]
      rating: [0.9, 0.6, 0.6, 0.4, 0.1]
    classifiers:
      filter: {outcome: spam, score: rating}
    labels:
      spam: Spam
      rating: Score
    table: [spam, rating]
    worked:
      filter.auc:
    solution: Email 1 wins all three of its pairs. Email 2 wins two and ties one.
  pairs_turn:
    title: Count the pairs
    text: The filter scores {n} more emails.
    data:
      spam: [1, 0, 1, 0, 0]
      rating: [0.8, 0.7, 0.3, 0.3, 0.2]
    classifiers:
      filter: {outcome: spam, score: rating}
    labels:
      spam: Spam
      rating: Score
    table: [spam, rating]
    parts:
      filter.auc:
  roc:
    title: The ROC curve
    text: |
      Flag the scores that reach a threshold. Each threshold gives a point: the share of spam flagged (true positive rate) against the share of good mail flagged (false positive rate). The area under the curve is AUC, here {filter.auc}. Guessing gives the diagonal, with area 0.5.
    rows: 600
    data:
      chance: pick(0.02, 0.15, 0.4, 0.7, 0.95)
      spam: bernoulli(chance)
      rating: round(chance^0.3, 2)
    classifiers:
      filter: {outcome: spam, score: rating}
    require: [0.88 < filter.auc < 0.92]
    decimals: {filter.auc: 2, filter.mean_score: 2, filter.event_rate: 2}
    labels:
      spam: Spam
      rating: Score
    plot: roc
  calibration:
    title: Are the scores probabilities?
    text: |
      A calibration plot groups similar scores and shows each group's share of spam. True probabilities lie near the diagonal. These lie well below it, so they are too high: they average {filter.mean_score%}, but only {filter.event_rate%} of the mail is spam.
    same_data_as: roc
    plot: calibration
  order:
    title: What AUC cannot see
    text: The filter's AUC is {filter.auc}. To bring its scores down, you square each one, so that 0.9 becomes 0.81 and 0.5 becomes 0.25.
    same_data_as: roc
    parts:
      change:
        ask: What happens to AUC?
        skill: auc
        hints:
          - Does any pair of emails change its order?
        options:
          same:
            text: It stays, as the order of the scores is kept.
            right: true
            say: No strictly increasing transformation changes AUC. So even 0.99 does not show that scores are true probabilities.
          rises:
            text: It rises, as the scores get nearer the truth.
            say: AUC sees only the order. Even 0.99 does not show that scores are true probabilities.
          falls:
            text: It falls, as the spam now gets lower scores.
            say: The good mail gets lower scores too, and every pair keeps its order.
  lab:
    title: Meet the gremlin
    text: A gremlin shifts and scales good forecasts and scores. See which measures notice, then undo the damage by recalibrating.
    lab: gremlin
  practice:
    title: Practise
    text: Forecasts of a river's level have a very high correlation with the real level. Find out whether they can be trusted.
    exercise: river-level-forecast
  summary:
    title: In short
    text: |
      • The bias gives the direction of the errors, MAE and RMSE their size.
      • RMSE weighs big misses more than MAE does.
      • cor² ignores a shift or a scaling. 1 − SSE/SST and MAE expose them.
      • AUC is the share of pairs in the right order, with ties as half.
      • AUC ignores a strictly increasing transformation. Calibration does not.
      • Recalibration mends the level and the scale, but not the order.

      A cor² or an AUC of 0.99 opens the case and does not close it.
