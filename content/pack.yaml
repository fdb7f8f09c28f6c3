format: 1
id: residuo
title: Regression, from the line to the forecast
language: en
authors: [The Residuo project]
licence: MIT
units:
  line:
    title: The least squares line
    summary: Fit a line to data, and read its slope, its intercept and its residuals.
  r-squared:
    title: R², the explained share
    summary: How much of the variation does the line explain, and what does that not tell you?
  adjusted:
    title: Adjusted R²
    summary: Every new variable raises R². Find out whether it has earned its place.
  residuals:
    title: Reading residuals
    summary: Tell noise from a curve, a funnel or clusters, and know the remedy for each.
  outliers:
    title: Outliers and influence
    summary: Find the unusual points, and see which of them really move the line.
  extrapolation:
    title: Extrapolation
    summary: Curves that agree on the data can part ways beyond them. Which can you trust?
  sampling:
    title: From sample to population
    summary: Another sample would give another line. Measure how different it could be.
  inference:
    title: Intervals and tests
    summary: What do the data say about the true slope? Intervals, t and the p-value.
  prediction:
    title: Prediction
    summary: "One interval for the mean, a wider one for a new case: choose the right one."
  metrics:
    title: Judging forecasts
    summary: "MAE, RMSE, AUC and calibration: what each one notices, and what it misses."
