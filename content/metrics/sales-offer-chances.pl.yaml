title: Czy oferta zostanie przyjęta?
labels:
  offers: Pierwszy model
  rival: Drugi model
  accepted: Przyjęta
  stated: Ocena
text: Firmowy model ocenił {n} {n|ofertę|oferty|ofert} sprzedaży. Każda ocena ma być prawdopodobieństwem przyjęcia oferty.
parts:
  ranking:
    ask: Co pokazuje krzywa ROC?
    hints:
      - Zgadywanie daje przekątną. Idealna kolejność sięga lewego górnego rogu.
    options:
      good:
        text: Oceny porządkują oferty dużo lepiej niż zgadywanie.
        say: Im dalej krzywa odchyla się od przekątnej ku lewemu górnemu rogowi, tym lepsze uporządkowanie.
      poor:
        text: Oceny porządkują oferty niewiele lepiej niż zgadywanie.
        say: Im dalej krzywa odchyla się od przekątnej ku lewemu górnemu rogowi, tym lepsze uporządkowanie.
      honest:
        text: Oceny są bliskie prawdziwych szans przyjęcia ofert.
        say: Krzywa ROC zależy tylko od kolejności ocen. Nawet AUC równe 0,99 nie czyni z nich prawdziwych prawdopodobieństw.
  honesty:
    ask: Co pokazuje wykres kalibracji?
    hints:
      - Wybierz jeden punkt. Czy zaobserwowany odsetek jest wyższy, czy niższy od średniej oceny?
    options:
      high:
        text: Na ogół oceny obiecują za dużo.
        say: Pod przekątną przyjęto mniej ofert, niż obiecywały oceny, a nad nią więcej.
      low:
        text: Na ogół oceny obiecują za mało.
        say: Pod przekątną przyjęto mniej ofert, niż obiecywały oceny, a nad nią więcej.
      fair:
        text: Na ogół oceny dotrzymują słowa.
        say: Wtedy punkty leżałyby wzdłuż przekątnej. Tutaj leżą wyraźnie po jednej stronie.
  mending:
    ask: Firma rekalibruje oceny funkcją ściśle rosnącą. Czego może się spodziewać?
    hints:
      - Funkcja ściśle rosnąca zachowuje kolejność w każdej parze.
    options:
      stays_high:
        text: Trafniejszych prawdopodobieństw i nadal wysokiego AUC.
        say: Kolejność się nie zmienia, więc krzywa ROC zostaje taka jak na wykresie.
      stays_low:
        text: Trafniejszych prawdopodobieństw i AUC nadal bliskiego 0,5.
        say: Kolejność się nie zmienia, więc krzywa ROC zostaje taka jak na wykresie.
      rises:
        text: Trafniejszych prawdopodobieństw, a więc dużo wyższego AUC.
        say: Rekalibracja poprawia to, co oceny obiecują. AUC zależy od ich kolejności, a ta się nie zmienia.
  rival.calibration_gap:
    ask: |
      Przyjęto {rival.positives} spośród {n} ofert. Drugi model dał im średnią ocenę {rival.mean_score}. Od tej średniej oceny odejmij zaobserwowany odsetek.
