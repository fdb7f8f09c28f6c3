title: Signifikant, men verdt det?
labels:
  pressure: Trykk [bar]
  range_km: Rekkevidde [km]
  needed: Nødvendig gevinst [km/bar]
text: |
  Rekkevidden til en varebil måles {n} ganger, med tilfeldig valgt dekktrykk. Hardere dekk slites fortere, og lønner seg bare hvis gevinsten er over {needed} km per bar.
parts:
  verdict:
    ask: Stigningstallet er signifikant på 5 %-nivå. Lønner hardere dekk seg?
    hints:
      - Se på begge endene av intervallet. Ligger de på samme side av terskelen?
    options:
      pays:
        text: "Ja: Alle verdiene som passer med dataene, er store nok."
        say: Det krever at hele intervallet ligger over terskelen.
      too_small:
        text: "Nei: Alle verdiene som passer med dataene, er for små."
        say: Det krever at hele intervallet ligger under terskelen.
      open:
        text: "Uavklart: Verdier på begge sider av terskelen passer."
        say: Spørsmålet står åpent når terskelen ligger i intervallet.
      significant:
        text: "Ja: Et stigningstall som er signifikant, er stort nok."
        say: Signifikant betyr ikke stor. Et ørlite stigningstall gir stor t hvis det er målt presist.
