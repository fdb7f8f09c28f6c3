title: Sykkelutleie og været
labels:
  warmth: Temperatur [°C]
  hired: Utleide sykler
text: |
  En sykkelutleier tilpasser en linje til utleien mot temperaturen på {n} dager. Tommelfingerregelen for R²: svak under 0,3, god over 0,7.
parts:
  verdict:
    ask: Hva forteller denne R²-verdien?
    hints:
      - Sammenlign din R² med de to grensene i teksten.
    options:
      poor:
        text: "Svak tilpasning: Temperaturen forklarer lite av variasjonen."
        say: Her er under ca. 0,3 svakt og over ca. 0,7 godt. Andre fagfelt har andre grenser.
      moderate:
        text: "Moderat tilpasning: Temperaturen forklarer en del av variasjonen."
        say: Her er under ca. 0,3 svakt og over ca. 0,7 godt. Andre fagfelt har andre grenser.
      good:
        text: "God tilpasning: Temperaturen forklarer det meste av variasjonen."
        say: Her er under ca. 0,3 svakt og over ca. 0,7 godt. Andre fagfelt har andre grenser.
      chance:
        text: Sannsynligheten for at linjen gir riktig prognose for en dag.
        say: R² er verken en sannsynlighet eller et konfidensnivå, men en andel av variasjonen i y.
