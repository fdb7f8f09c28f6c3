title: Due previsioni per un parco eolico
labels:
  output: Produzione [MWh]
  first: Previsione A
  a: Servizio A
  b: Servizio B
text: |
  Un parco eolico prova due servizi di previsione per {n} giorni. La tabella mostra il servizio A. Il servizio B ha MAE = {b.mae} e RMSE = {b.rmse}.
parts:
  a.bias:
    ask: "Calcola la distorsione del servizio A: la media di previsione meno valore effettivo."
  a.mae:
    ask: Calcola il MAE del servizio A.
  a.rmse:
    ask: Calcola l'RMSE del servizio A.
  choice:
    ask: Il parco paga una penale proporzionale al quadrato di ogni errore. Quale servizio è costato meno in questi giorni?
    hints:
      - Quale misura è costruita con gli errori al quadrato?
    options:
      a_rmse:
        text: Il servizio A, perché ha l'RMSE più basso.
        say: All'RMSE più basso corrisponde la somma dei quadrati degli errori più bassa.
      b_rmse:
        text: Il servizio B, perché ha l'RMSE più basso.
        say: All'RMSE più basso corrisponde la somma dei quadrati degli errori più bassa.
      a_mae:
        text: Il servizio A, perché ha il MAE più basso.
        say: Il MAE è adatto a una penale proporzionale all'errore. Con i quadrati, un errore grande può pesare più di tanti piccoli.
      b_mae:
        text: Il servizio B, perché ha il MAE più basso.
        say: Il MAE è adatto a una penale proporzionale all'errore. Con i quadrati, un errore grande può pesare più di tanti piccoli.
