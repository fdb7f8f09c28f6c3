title: "Regresja: od prostej do prognozy"
units:
  line:
    title: Prosta regresji
    summary: Dopasuj prostą do danych i odczytaj współczynnik kierunkowy, wyraz wolny i reszty.
  r-squared:
    title: R² – część wyjaśniona
    summary: Jaką część zmienności wyjaśnia prosta i czego to nam nie mówi?
  adjusted:
    title: Skorygowany R²
    summary: Każda nowa zmienna podnosi R². Sprawdź, czy zasługuje na miejsce w modelu.
  residuals:
    title: Analiza reszt
    summary: Odróżnij szum od łuku, lejka i skupisk oraz poznaj sposób na każdy z tych wzorców.
  outliers:
    title: Obserwacje odstające
    summary: Znajdź nietypowe punkty i zobacz, które z nich naprawdę przesuwają prostą.
  extrapolation:
    title: Ekstrapolacja
    summary: Krzywe zgodne w zakresie danych mogą się rozejść poza nim. Której zaufać?
  sampling:
    title: Od próby do populacji
    summary: Inna próba dałaby inną prostą. Zmierz, jak bardzo mogłaby się różnić.
  inference:
    title: Przedziały i testy
    summary: Co dane mówią o prawdziwym współczynniku kierunkowym? Przedziały, t i wartość p.
  prediction:
    title: Predykcja
    summary: "Jeden przedział dla średniej, szerszy dla nowej obserwacji: wybierz właściwy."
  metrics:
    title: Ocena prognoz
    summary: "MAE, RMSE, AUC i kalibracja: co wychwytuje każda z tych miar, a co jej umyka."
