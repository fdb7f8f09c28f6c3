language: en
title: 'Signs <b> & ]]> #set $x$'
rows: 8
data:
  x: integer(1, 30)
  y: round(5 - 0.4 * x + normal(0, 2), 1)
model: y ~ x
labels: {x: '<x> "q" ]]>', y: '=y #1 ~ @'}
text: 'A gap {{1:NUMERICAL:=7}} and {{#1}} stay text: <script> ]]> − #panic("no") \'
given: [b1]
plot: fit
decimals: {twice: 2}
values: {twice: 2 * b1}
parts:
  twice:
    ask: 'Double it }} # ~ < ]]>'
    mistakes:
      added:
        gives: b1 + 2
        say: 'Not a sum }} # ~ <i> &amp; ]]> / " \'
  one:
    ask: Choose one.
    options:
      secret_right: {text: 'a }} # < ]]> &', right: true, say: 'yes }} # ~ <'}
      secret_equals: {text: '=b ~ c \'}
      secret_percent: {text: '%100% &#126; d', say: 'no \}}'}
  several:
    ask: Choose several.
    multiple: true
    options:
      first: {text: First, right: true}
      second: {text: Second, right: true}
      third: {text: Third}
