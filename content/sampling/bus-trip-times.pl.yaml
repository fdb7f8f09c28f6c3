title: Rozrzut wokół prawdziwej prostej
text: |
  Przejazd autobusem na trasie d km trwa Y = {beta0} + {beta1}d + ε minut. Składnik losowy ma rozkład normalny o średniej 0 i σ = {sigma} przy każdej odległości. Rozważ trasy o długości {trip} km.
labels:
  beta0: β₀
  beta1: β₁
  trip: d
  centre: μ
  limit: Czas [min]
  other_trip: Inna odległość [km]
  sigma: σ
parts:
  centre:
    ask: Ile minut trwa średnio taki przejazd?
    hints:
      - Składnik losowy ma średnią 0, więc średni czas leży na prawdziwej prostej, β₀ + β₁d.
  time.z:
    ask: Wykonaj standaryzację czasu {limit} min dla takiego przejazdu.
  time.above:
    ask: Oblicz prawdopodobieństwo, że taki przejazd potrwa ponad {limit} min.
  time.middle:
    ask: W jakich granicach mieści się środkowe {level%} tych czasów?
  elsewhere:
    ask: Jak według modelu zmienia się ten zakres dla tras o długości {other_trip} km?
    hints:
      - Średnia podąża za prostą. Co model zakłada o σ?
    options:
      up:
        text: Przesuwa się w górę i ma tę samą szerokość.
        say: Prosta rośnie, więc zakres przesuwa się w tę samą stronę co odległość.
      down:
        text: Przesuwa się w dół i ma tę samą szerokość.
        say: Prosta rośnie, więc zakres przesuwa się w tę samą stronę co odległość.
      wider:
        text: Przesuwa się w górę i ma większą szerokość.
        say: Model zakłada to samo σ przy każdej odległości, więc szerokość się nie zmienia.
      narrower:
        text: Przesuwa się w dół i ma mniejszą szerokość.
        say: Model zakłada to samo σ przy każdej odległości, więc szerokość się nie zmienia.
