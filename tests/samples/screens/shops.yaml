language: pl
title: Siedem sklepów
data:
  staff: [10, 18, 20, 8, 30, 12, 14]
  turnover: [1.9, 3.1, 3.2, 1.5, 6.2, 2.8, 2.3]
model: turnover ~ staff
labels: {staff: Pracownicy, turnover: "Obroty [mln zł]"}
text: Sieć handlowa zebrała dane o zatrudnieniu i obrotach w siedmiu swoich sklepach.
given: [sse, sst]
plot: fit
decimals: {r2: 3, ci_b1: 3}
parts:
  r2:
  ci_b1:
  verdict:
    ask: Co ten przedział ufności mówi o sklepach, które zatrudniają więcej pracowników niż pozostałe?
    hints:
      - Sprawdź, czy przedział zawiera zero, i zastanów się, w jaki sposób zebrano te dane.
    options:
      rises:
        text: Ich średnie obroty są wyższe, ponieważ cały przedział ufności leży powyżej zera, choć jest dość szeroki.
        right: true
      unclear:
        text: Te dane nie pozwalają stwierdzić, czy ich średnie obroty różnią się od obrotów pozostałych sklepów.
      same:
        text: Mają dokładnie takie same średnie obroty jak wszystkie pozostałe sklepy należące do tej sieci.
      cause:
        text: Zatrudnienie jeszcze jednej osoby na pewno podniesie obroty każdego sklepu należącego do tej sieci.
        say: Sklepy tylko obserwowano, a nie przydzielano im pracowników losowo, więc samo nachylenie prostej nie świadczy o przyczynie.
