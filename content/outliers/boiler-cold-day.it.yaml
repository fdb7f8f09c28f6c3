title: Il giorno più freddo
labels:
  outside: Temperatura [°C]
  energy: Consumo [kWh]
text: Una biblioteca ha registrato i consumi di riscaldamento per {n} giorni. Il più freddo, con {cold} °C, ha residuo e = {gap} kWh.
parts:
  z_i:
    ask: Calcola il suo residuo standardizzato z = e / s.
  h_i:
    ask: Calcola la sua leva h.
  e_star:
    ask: Calcola il suo residuo studentizzato e* = e / (s·√(1 − h)).
  verdict:
    ask: Che cosa dicono z ed e* del giorno più freddo?
    hints:
      - Confrontali entrambi con −2 e 2.
    options:
      high:
        text: Il consumo è stato insolitamente alto per quella temperatura.
        say: |
          Leggi e* come z: sopra 2 è insolitamente alto, sotto −2 insolitamente basso.
      low:
        text: Il consumo è stato insolitamente basso per quella temperatura.
        say: |
          Leggi e* come z: sopra 2 è insolitamente alto, sotto −2 insolitamente basso.
      usual:
        text: Il consumo è stato del tutto nella norma per quella temperatura.
        say: |
          Leggi e* come z: sopra 2 è insolitamente alto, sotto −2 insolitamente basso.
      differ:
        text: Sono diversi, quindi uno dei due deve essere calcolato male.
        say: In valore assoluto e* supera sempre z, tanto più quanto più alta è la leva.
