title: Week 1
language: en
languages: [en, it]
minutes: 20
exercises:
  - exercise: double
    points: 4
  - pick: 1
    from: [fit/cones.yaml, adverts]
