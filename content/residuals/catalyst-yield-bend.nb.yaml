title: Hvor bommer linjen?
labels:
  catalyst: Katalysator [g]
  product: Utbytte [kg]
text: En kjemiker tilpasser en linje til utbyttet av prøvepartier mot dosen av katalysator. Det markerte partiet fikk {dose} g og ga {obtained} kg.
parts:
  e_i:
    ask: Regn ut residualen for det markerte partiet.
  too_high:
    ask: Ved hvilke doser predikerer linjen for stort utbytte?
    hints:
      - Siden e = y − ŷ, gir en for høy prediksjon en negativ residual.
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
    ask: Hvilken endring ville forbedret modellen?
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
        say: Verken x eller y trenger å være normalfordelt. Antakelsen gjelder feilleddene, og betyr noe for tester og intervaller.
      delete:
        text: Å slette partiene med de største residualene.
        say: Buen går gjennom alle dataene. Feilen ligger i modellen, ikke i noen få punkter.
