title: Prognoza stanu rzeki z wysoką korelacją
labels:
  height: Stan wody [cm]
  predicted: Prognoza [cm]
text: Model zbudowany dla innej rzeki prognozował stan tej rzeki przez {n} dni.
parts:
  diagnosis:
    ask: Co pokazują wykres i obie miary?
    hints:
      - Pod prostą y = ŷ prognoza była zawyżona. Spójrz na oba końce wykresu.
    options:
      high:
        text: Prognozy są zawyżone w całym zakresie.
        say: Punkty pod prostą y = ŷ to prognozy zawyżone, a punkty nad nią to prognozy zaniżone.
      low:
        text: Prognozy są zaniżone w całym zakresie.
        say: Punkty pod prostą y = ŷ to prognozy zawyżone, a punkty nad nią to prognozy zaniżone.
      wide:
        text: Prognozy wahają się mocniej niż rzeka.
        say: Prognozy o zbyt dużych wahaniach są zaniżone po lewej i zawyżone po prawej, więc pas punktów przecina prostą.
      accurate:
        text: Prognozy są trafne, bo cor² jest bliski 1.
        say: cor² nie zauważa przesunięcia ani przeskalowania. Znacznie niższe 1 − SSE/SST pokazuje, że błędy są duże.
