title: Idealna krzywa konsultanta
labels:
  year: Rok
  visitors: Wizyty [tys.]
  line: Prosta
  exact: Stopień 4
  line.fitted: Prosta
  exact.fitted: Stopień 4
  degree: Nowy stopień
  points: Lata innych danych
  n_a: Lata w A
  n_b: Lata w B
  share: R² w A i B
text: Wielomian konsultanta idealnie trafia w pierwsze pięć lat muzeum, z R² = 1. Lata 6 i 7 to zbiór testowy.
parts:
  line.test_rmse:
    ask: Oblicz RMSE prostej na zbiorze testowym.
  exact.test_rmse:
    ask: Oblicz RMSE wielomianu na zbiorze testowym.
  another:
    ask: Potem konsultant dopasowuje wielomian stopnia {degree} do innych danych z {points} lat. Co można powiedzieć o R² bez ich oglądania?
    hints:
      - Policz współczynniki, razem z wyrazem wolnym, i porównaj z liczbą punktów.
    options:
      one:
        text: Wyniesie 1, nawet jeśli dane to sam szum.
        say: Wielomian stopnia n − 1 przejdzie przez dowolne n punktów o różnych x. Niższy stopień zwykle nie wystarcza.
      depends:
        text: Może być mniejszy od 1, zależnie od danych.
        say: Wielomian stopnia n − 1 przejdzie przez dowolne n punktów o różnych x. Niższy stopień zwykle nie wystarcza.
      chance:
        text: Będzie szansą, że prognoza się sprawdzi.
        say: R² to część zmienności w danych. Nie jest ani prawdopodobieństwem, ani poziomem ufności.
  evidence:
    ask: Dwa inne muzea dopasowują proste i oba mają R² = {share}. Muzeum A ma dane z {n_a} lat, a B z {n_b}. Które ma mocniejszy dowód na trend?
    hints:
      - Czy trudno poprowadzić prostą blisko trzech punktów?
    options:
      a:
        text: Mocniejszy dowód ma muzeum A.
        say: Trzy punkty łatwo mogą przypadkiem leżeć blisko prostej. Około trzydziestu – prawie nigdy.
      b:
        text: Mocniejszy dowód ma muzeum B.
        say: Trzy punkty łatwo mogą przypadkiem leżeć blisko prostej. Około trzydziestu – prawie nigdy.
      same:
        text: Żadne, bo ich R² jest taki sam.
        say: Trzy punkty łatwo mogą przypadkiem leżeć blisko prostej. Około trzydziestu – prawie nigdy.
