title: Nietypowa torebka mąki?
labels:
  target: μ
  spread: σ
  weighed: Masa [g]
text: |
  Masa torebek mąki z pewnego młyna ma rozkład normalny o średniej {target} g i odchyleniu standardowym {spread} g. Jedna z torebek waży {weighed} g.
parts:
  place:
    ask: Gdzie na tle wszystkich torebek znajduje się ta jedna?
    hints:
      - Środkowe 95% ma |z| poniżej 1,96, a środkowe 99% ma |z| poniżej 2,58.
    options:
      ordinary:
        text: W środkowych 95% i w środkowych 99%.
        say: Porównaj |z| z 1,96 i z 2,58.
      between:
        text: Poza środkowymi 95%, ale w środkowych 99%.
        say: Porównaj |z| z 1,96 i z 2,58.
      extreme:
        text: Poza środkowymi 95% i poza środkowymi 99%.
        say: Porównaj |z| z 1,96 i z 2,58.
      impossible:
        text: W środkowych 95%, ale poza środkowymi 99%.
        say: Środkowe 99% zawiera w sobie środkowe 95%, więc to niemożliwe.
