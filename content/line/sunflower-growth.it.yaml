title: Un girasole, settimana per settimana
labels:
  week: Settimana
  height: Altezza (cm)
text: |
  Una classe trapianta un girasole e ne misura l'altezza (y) in cinque settimane diverse (x). La bustina dei semi promette {promise} cm di crescita a settimana.
parts:
  verdict:
    ask: Che cosa dice la retta sulla crescita della pianta?
    hints:
      - Quale coefficiente si misura in cm a settimana?
    options:
      faster:
        text: In media è cresciuta più di quanto promesso.
        say: La crescita settimanale è il coefficiente angolare. Confronta b₁ con {promise}.
      slower:
        text: In media è cresciuta meno di quanto promesso.
        say: La crescita settimanale è il coefficiente angolare. Confronta b₁ con {promise}.
      intercept:
        text: In media è cresciuta di b₀ cm a settimana.
        say: b₀ è l'altezza della retta alla settimana 0. La crescita settimanale è la pendenza, b₁.
      exactly:
        text: È cresciuta di b₁ cm esatti ogni settimana.
        say: La retta dà la y media per ogni x. I singoli casi si disperdono sopra e sotto.
