format: 1
id: kiosk
title: A kiosk's statistics
language: en
authors: [The Residuo project]
licence: MIT
symbols:
  sse: RSS
skills:
  doubling: Doubling a number
units:
  tests: Warming up
  fit:
    title: Fitting a line
    summary: Find the line, and say how well it fits.
