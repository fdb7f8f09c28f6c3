title: Un nuovo club, settimana per settimana
labels:
  week: Settimana
  members: Iscritti
  promise: Aumento previsto a settimana
text: |
  Un nuovo club di arrampicata conta gli iscritti (y) in cinque settimane diverse (x). Il piano prevedeva {promise} iscritti in più a settimana.
parts:
  verdict:
    ask: Che cosa dice la retta sulla crescita del club?
    hints:
      - Quale coefficiente si misura in iscritti a settimana?
    options:
      faster:
        text: In media è cresciuto più di quanto pianificato.
        say: La crescita settimanale è il coefficiente angolare. Confronta b₁ con {promise}.
      slower:
        text: In media è cresciuto meno di quanto pianificato.
        say: La crescita settimanale è il coefficiente angolare. Confronta b₁ con {promise}.
      intercept:
        text: In media è cresciuto di b₀ iscritti a settimana.
        say: b₀ è l'altezza della retta alla settimana 0. La crescita settimanale è la pendenza, b₁.
      exactly:
        text: Ogni settimana ha avuto esattamente b₁ iscritti in più.
        say: La retta dà la y media per ogni x. I singoli casi si disperdono sopra e sotto.
