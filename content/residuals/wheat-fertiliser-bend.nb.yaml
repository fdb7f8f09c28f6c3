title: Hvor bommer linjen?
labels:
  nitrogen: Gjødsel [kg/ha]
  wheat: Avling [t/ha]
text: En linje knytter hveteavlingen på forsøksfelt til gjødselmengden. Det markerte feltet fikk {dose} kg/ha og ga {harvested} t/ha.
parts:
  e_i:
    ask: Regn ut residualet for det markerte feltet.
  too_high:
    ask: Ved hvilke doser predikerer linjen for stor avling?
    hints:
      - Siden e = y − ŷ, gir en for høy prediksjon et negativt residual.
    options:
      ends:
        text: Ved både de laveste og de høyeste dosene.
        say: Linjen predikerer for mye der residualene ligger under null.
      middle:
        text: Ved dosene midt i det målte området.
        say: Linjen predikerer for mye der residualene ligger under null.
      nowhere:
        text: Ved ingen, siden residualsummen er null.
        say: Med minste kvadraters metode er summen av residualene null selv om modellen har feil form.
  remedy:
    ask: Hvilken endring ville forbedre modellen?
    hints:
      - x² med positiv koeffisient har form som ∪, og med negativ som ∩.
    options:
      up:
        text: Å legge til x², som får positiv koeffisient.
        say: |
          Det nye leddet følger residualene: positivt for ∪ og negativt for ∩.
      down:
        text: Å legge til x², som får negativ koeffisient.
        say: |
          Det nye leddet følger residualene: positivt for ∪ og negativt for ∩.
      normal:
        text: Å velge doser som er normalfordelte.
        say: Verken x eller y må være normalfordelt. Antakelsen gjelder feilleddene, og betyr noe for tester og intervaller.
      delete:
        text: Å slette feltene med de største residualene.
        say: Buen går gjennom alle dataene. Feilen ligger i modellen, ikke i noen få punkter.
