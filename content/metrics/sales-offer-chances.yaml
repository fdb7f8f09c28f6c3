title: Will the offer be accepted?
difficulty: 4
skills: [auc, calibration]
rows: 10 * integer(30, 40)
values:
  sharp: pick(0, 1)
  lean: pick(-1, 1)
  centre: 0.5 + lean * uniform(0.01, 0.08)
  tilt: pick(-1, 1) * uniform(0.07, 0.15)
data:
  grade: integer(-2, 2)
  accepted: bernoulli(1 / (1 + exp(where(sharp, 1.9 * lean - 1.6 * grade, 1.3 * lean - 0.1 * grade))))
  stated: round(centre + where(sharp, 0.18, 0.06) * grade, 2)
  second: round(0.5 - 0.26 * lean + tilt + 0.03 * grade, 2)
classifiers:
  offers: {outcome: accepted, score: stated}
  rival: {outcome: accepted, score: second}
require: [offers.auc > 0.85 or 0.5 < offers.auc < 0.58, abs(offers.calibration_gap) > 0.2, abs(rival.calibration_gap) > 0.02]
decimals: {rival.mean_score: 3}
labels:
  offers: First model
  rival: Second model
  accepted: Accepted
  stated: Score
text: A firm's model scored {n} sales offers. Each score is meant as the probability that the offer is accepted.
table: []
plot: [roc, calibration]
parts:
  ranking:
    ask: What does the ROC curve show?
    skill: auc
    hints:
      - Guessing gives the diagonal. A perfect order reaches the top left corner.
    options:
      good:
        text: The scores rank the offers far better than guessing.
        right: offers.auc > 0.7
        say: The further the curve bends from the diagonal towards the top left corner, the better the ranking.
      poor:
        text: The scores rank the offers hardly better than guessing.
        right: offers.auc <= 0.7
        say: The further the curve bends from the diagonal towards the top left corner, the better the ranking.
      honest:
        text: The scores are close to the offers' true probabilities.
        say: The ROC curve depends only on the order of the scores. Even an AUC of 0.99 does not make them true probabilities.
  honesty:
    ask: What does the calibration plot show?
    skill: calibration
    hints:
      - Take one point. Is its observed share above or below its mean score?
    options:
      high:
        text: On the whole, the scores promise too much.
        right: lean > 0
        say: Below the diagonal fewer offers were accepted than the scores promised; above it, more.
      low:
        text: On the whole, the scores promise too little.
        right: lean < 0
        say: Below the diagonal fewer offers were accepted than the scores promised; above it, more.
      fair:
        text: On the whole, the scores keep their promise.
        say: Then the points would lie along the diagonal. Here they lie well to one side of it.
  mending:
    ask: The firm recalibrates the scores with a strictly increasing function. What can it expect?
    skill: calibration
    hints:
      - A strictly increasing function keeps the order of every pair.
    options:
      stays_high:
        text: Truer probabilities, and an AUC that stays high.
        right: offers.auc > 0.7
        say: The order is kept, so the ROC curve stays just as it is in the plot.
      stays_low:
        text: Truer probabilities, and an AUC that stays near 0.5.
        right: offers.auc <= 0.7
        say: The order is kept, so the ROC curve stays just as it is in the plot.
      rises:
        text: Truer probabilities, and so a clearly higher AUC.
        say: Recalibration mends what the scores claim. AUC depends on their order, which does not change.
  rival.calibration_gap:
    ask: Of the {n} offers, {rival.positives} were accepted. A second model gave them a mean score of {rival.mean_score}. Compute its mean score minus the observed share.
    skill: calibration
