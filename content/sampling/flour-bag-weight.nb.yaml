title: En uvanlig melpose?
labels:
  target: μ
  spread: σ
  weighed: Vekt [g]
text: |
  Vekten av melposene fra en mølle er normalfordelt med forventning {target} g og standardavvik {spread} g. Én pose veier {weighed} g.
parts:
  place:
    ask: Hvor ligger denne posen blant alle posene?
    hints:
      - De midterste 95 % har |z| under 1,96, og de midterste 99 % har |z| under 2,58.
    options:
      ordinary:
        text: Innenfor de midterste 95 % og innenfor de midterste 99 %.
        say: Sammenlign |z| med 1,96 og med 2,58.
      between:
        text: Utenfor de midterste 95 %, men innenfor de midterste 99 %.
        say: Sammenlign |z| med 1,96 og med 2,58.
      extreme:
        text: Utenfor de midterste 95 % og utenfor de midterste 99 %.
        say: Sammenlign |z| med 1,96 og med 2,58.
      impossible:
        text: Innenfor de midterste 95 %, men utenfor de midterste 99 %.
        say: De midterste 99 % inneholder de midterste 95 %, så dette er umulig.
