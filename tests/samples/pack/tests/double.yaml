title: Twice [b]five
skills: [doubling]
values:
  a: 5
  twice: 2 * a
text: A box holds {a} cones.
parts:
  twice:
    ask: How many do two boxes hold?
