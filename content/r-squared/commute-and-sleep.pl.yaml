title: Długie dojazdy, krótkie noce
labels:
  commute: Dojazd [min]
  sleep: Sen [godz.]
  usual: R² podobnych badań
text: |
  W badaniu {n} pracowników dopasowano prostą do długości snu w zależności od czasu dojazdu. Podobne badania dają zwykle R² = {usual}.
parts:
  verdict:
    ask: Co mówi ta wartość R²?
    hints:
      - Sen zależy od wielu rzeczy. Ile uzyskują podobne badania?
    options:
      above:
        text: Prosta wyjaśnia więcej niż zwykle w tej dziedzinie.
        say: "Oceniaj R² na tle wartości typowych w danej dziedzinie: tutaj {usual}."
      below:
        text: Prosta wyjaśnia mniej niż zwykle w tej dziedzinie.
        say: "Oceniaj R² na tle wartości typowych w danej dziedzinie: tutaj {usual}."
      wrong:
        text: Przy tak niskim R² prosta jest złym modelem.
        say: Niski R² oznacza duży rozrzut wokół prostej. Prosta może mimo to dobrze opisywać średnią.
      confidence:
        text: Podaje stopień pewności, że ten związek istnieje.
        say: R² nie jest ani prawdopodobieństwem, ani poziomem ufności. To część zmienności y.
