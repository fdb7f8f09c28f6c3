title: Primes
parts:
  primes:
    ask: Which of these are prime?
    multiple: true
    options:
      two: {text: Two, right: true}
      three: {text: Three, right: true}
      nine: {text: Nine}
  total:
    ask: What is twice {half}?
    value: 2 * half
values:
  half: 5
