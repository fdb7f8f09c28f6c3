title: Decidono gli ultimi mesi
labels:
  month: Mese
  subscribers: Abbonati
  model: Retta
  curve: Parabola
text: Un servizio di verdura a domicilio adatta una retta (R² = {r2}) e una parabola (R² = {curve.r2}) agli abbonati di cinque mesi. I tre seguenti fanno da test.
parts:
  test_rmse:
    ask: La tabella mostra gli errori (e) della retta. Calcola il suo RMSE sui dati di test.
  choice:
    ask: L'RMSE di test della parabola è {curve.test_rmse}. Quale usare per il mese prossimo?
    hints:
      - Una previsione riguarda dati che il modello non ha visto.
    options:
      line:
        text: "La retta: ha fatto meglio nei mesi di test."
        say: Scegli il modello con l'errore minore sui dati che non ha visto.
      curve:
        text: "La parabola: ha fatto meglio nei mesi di test."
        say: Scegli il modello con l'errore minore sui dati che non ha visto.
      r2:
        text: "La parabola: ha R² più alto nei primi mesi."
        say: Un termine in più non abbassa mai R², anche se segue solo il rumore. Perciò R² più alto non significa previsioni migliori.
      simple:
        text: |
          La retta: un modello semplice prevede sempre meglio.
        say: Un modello può anche essere troppo semplice. Se l'andamento è davvero curvo, una retta non lo coglie.
