title: Skaner pękniętych spoin
labels:
  cracked: Pęknięta (1 = tak)
  reading: Ocena
  cut: Próg
  times: Mnożnik
  plus: Dodana stała
text: |
  Skaner daje każdej spoinie ocenę, która dla pękniętych powinna być wyższa. Potem rozcięto {n} {n|spoinę|spoiny|spoin}, aby sprawdzić, które naprawdę pękły.
parts:
  scan.tpr:
    ask: Skaner wskazuje spoiny z oceną co najmniej {cut}. Wyznacz odsetek prawdziwie pozytywnych (TPR), czyli wysokość tego punktu krzywej ROC.
  scan.fpr:
    ask: Wyznacz odsetek fałszywie pozytywnych (FPR) przy tym samym progu, {cut}.
  rescaled:
    ask: Aktualizacja mnoży każdą ocenę przez {times}, a potem dodaje {plus}. Ile wynosi AUC nowych ocen?
    hints:
      - Oblicz nowe oceny jednej pękniętej i jednej dobrej spoiny. Czy kolejność zostaje zachowana?
    options:
      same:
        text: Tyle samo co poprzednie AUC.
        say: Dodatni mnożnik zachowuje kolejność w każdej parze, a więc i AUC. Ujemny zamienia wygrane w przegrane.
      reversed:
        text: Jeden minus poprzednie AUC.
        say: Dodatni mnożnik zachowuje kolejność w każdej parze, a więc i AUC. Ujemny zamienia wygrane w przegrane.
      scaled:
        text: Poprzednie AUC razy {times}, plus {plus}.
        say: AUC to odsetek par, liczba od 0 do 1. Zależy tylko od kolejności ocen.
      undefined:
        text: "Nie istnieje: oceny przekraczają 1."
        say: AUC nie wymaga prawdopodobieństw, tylko kolejności. Nawet AUC równe 0,99 nie dowodzi więc, że oceny są prawdopodobieństwami.
