title: La curva perfetta del consulente
labels:
  year: Anno
  visitors: Visite [migliaia]
  line: Retta
  exact: Grado 4
  line.fitted: Retta
  exact.fitted: Grado 4
  degree: Nuovo grado
  points: Anni degli altri dati
  n_a: Anni di A
  n_b: Anni di B
  share: R² di A e B
text: Il polinomio di un consulente passa esattamente per i primi cinque anni di un museo, con R² = 1. Gli anni 6 e 7 sono i dati di test.
parts:
  line.test_rmse:
    ask: Calcola l'RMSE della retta sui dati di test.
  exact.test_rmse:
    ask: Calcola l'RMSE del polinomio sui dati di test.
  another:
    ask: Poi il consulente adatta un polinomio di grado {degree} a {points} anni di altri dati. Che cosa puoi dire di R² senza vederli?
    hints:
      - Conta i coefficienti, intercetta compresa, e confrontali con il numero di punti.
    options:
      one:
        text: Sarà 1, anche se i dati sono puro rumore.
        say: Un polinomio di grado n − 1 può passare per n punti qualsiasi con x diverse. Con un grado minore di solito no.
      depends:
        text: Può essere minore di 1, a seconda dei dati.
        say: Un polinomio di grado n − 1 può passare per n punti qualsiasi con x diverse. Con un grado minore di solito no.
      chance:
        text: Sarà la probabilità che la previsione sia giusta.
        say: R² è una quota della variabilità dei dati. Non è una probabilità, né un livello di confidenza.
  evidence:
    ask: Altri due musei stimano una retta, entrambi con R² = {share}. A ha usato {n_a} anni, B ne ha usati {n_b}. Chi ha la prova più solida di una tendenza?
    hints:
      - Quanto è difficile che una retta passi vicino a tre punti?
    options:
      a:
        text: Il museo A ha la prova più solida.
        say: Tre punti possono facilmente stare vicino a una retta per caso. Una trentina quasi mai.
      b:
        text: Il museo B ha la prova più solida.
        say: Tre punti possono facilmente stare vicino a una retta per caso. Una trentina quasi mai.
      same:
        text: Nessuno, perché R² è lo stesso.
        say: Tre punti possono facilmente stare vicino a una retta per caso. Una trentina quasi mai.
