title: Lang reisevei, korte netter
labels:
  commute: Reisetid [min]
  sleep: Søvn [timer]
  usual: R² i lignende studier
text: |
  En studie av {n} arbeidstakere tilpasser en linje til timer søvn mot minutter reisetid. Lignende studier får vanligvis R² = {usual}.
parts:
  verdict:
    ask: Hva forteller denne R²-verdien?
    hints:
      - Søvn avhenger av mye. Hva får lignende studier?
    options:
      above:
        text: Linjen forklarer mer enn vanlig i dette fagfeltet.
        say: "Vurder R² ut fra hva som er vanlig i fagfeltet: her {usual}."
      below:
        text: Linjen forklarer mindre enn vanlig i dette fagfeltet.
        say: "Vurder R² ut fra hva som er vanlig i fagfeltet: her {usual}."
      wrong:
        text: Med så lav R² er en linje feil modell her.
        say: Lav R² betyr stor spredning rundt linjen. Linjen kan likevel beskrive gjennomsnittet godt.
      confidence:
        text: Den viser hvor sikkert det er at sammenhengen finnes.
        say: R² er verken en sannsynlighet eller et konfidensnivå, men en andel av variasjonen i y.
