title: Steeper, or stronger?
difficulty: 4
skills: [b1, read_line]
rows: integer(12, 16)
values:
  steep: pick(-1, 1)
  loose: steep * pick(1, 1, 1, -1)
  north_slope: 4 + steep * uniform(0.6, 1.4)
  south_slope: 4 - steep * uniform(0.6, 1.4)
data:
  adverts: integer(2, 20)
  north_noise: normal(0, 1)
  south_noise: normal(0, 1)
  north_orders: round(120 + north_slope * (adverts + (0.7 + 0.35 * loose) * uniform(0.7, 1.3) * sd(adverts) * detrend(north_noise, adverts)))
  south_orders: round(120 + south_slope * (adverts + (0.7 - 0.35 * loose) * uniform(0.7, 1.3) * sd(adverts) * detrend(south_noise, adverts)))
other_models:
  north: north_orders ~ adverts
  south: south_orders ~ adverts
require: [abs(north.r - south.r) > 0.1, abs(north.b1 - south.b1) > 0.6, north_orders > 0, south_orders > 0]
decimals: {north.r: 2, south.r: 2}
labels:
  adverts: Adverts
  north_orders: Orders, North
  south_orders: Orders, South
  north: North
  south: South
text: |
  A pizza chain relates its weekly adverts (x) to the orders (y) at two branches. For both, Sxx = {north.sxx}.

  North: Sxy = {north.sxy} and r = {north.r}. South: Sxy = {south.sxy} and r = {south.r}.
table: []
parts:
  north.b1:
    ask: Compute the slope for North.
  south.b1:
    ask: Compute the slope for South.
  gain:
    ask: Where does one more advert go with more extra orders?
    skill: read_line
    hints:
      - Which number is measured in orders per advert?
    options:
      north:
        text: "At North: its slope is larger."
        right: north.b1 > south.b1
        say: "The larger slope belongs to the steeper line: more y for each unit of x."
      south:
        text: "At South: its slope is larger."
        right: north.b1 <= south.b1
        say: "The larger slope belongs to the steeper line: more y for each unit of x."
      same:
        text: "At neither: Sxx is the same."
        say: Sxx describes only the adverts. The slopes differ because Sxy does.
  strength:
    ask: Where do the orders follow their line more tightly, and why?
    skill: read_line
    hints:
      - One number measures steepness, the other tightness.
    options:
      north:
        text: At North, because its r is nearer to 1.
        right: north.r > south.r
        say: The correlation is stronger where r is nearer to 1 or −1, whatever the slope.
      south:
        text: At South, because its r is nearer to 1.
        right: north.r <= south.r
        say: The correlation is stronger where r is nearer to 1 or −1, whatever the slope.
      north_steep:
        text: At North, because its line is steeper.
        say: The slope says how fast y changes, and depends on the units. How tightly the points follow the line is told by r.
      south_steep:
        text: At South, because its line is steeper.
        say: The slope says how fast y changes, and depends on the units. How tightly the points follow the line is told by r.
