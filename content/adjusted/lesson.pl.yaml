title: Skorygowany R²
skills:
  read_multiple: Interpretacja regresji wielorakiej
  compare_models: "Porównanie modeli: skorygowany R²"
labels:
  area: Metraż [m²]
  rooms: Pokoje
  die: Rzut kostką
  price: Cena [tys.]
steps:
  question:
    title: Czy więcej znaczy lepiej?
    text: |
      Dla tych {n} mieszkań prosta oparta na metrażu ma R² = {r2}. Pośrednik wie o nich znacznie więcej: zna liczbę pokoi, piętro, wiek. Czy każda z tych informacji poprawi model? I po czym to poznać?
  multiple:
    title: Dwie zmienne naraz
    text: |
      W regresji wielorakiej każda zmienna ma własny współczynnik. Wyznacza je program, znów minimalizując SSE:

      ŷ = b₀ + b₁ · metraż + b₂ · pokoje

      Każdy współczynnik zakłada, że druga zmienna jest ustalona. Wśród mieszkań o tej samej liczbie pokoi dodatkowy m² oznacza cenę wyższą średnio o b₁ = {b1} tys.
  sign:
    title: Współczynnik zmienia znak
    text: Sama liczba pokoi ma współczynnik {by_rooms.b1}. Gdy w modelu jest też metraż, wynosi on {b2}.
    parts:
      reading:
        ask: Jak to możliwe?
        hints:
          - Które mieszkania porównuje każdy ze współczynników?
        options:
          fixed:
            text: Przy tym samym metrażu więcej pokoi to zwykle niższa cena.
            say: Sama liczba pokoi zastępuje wielkość mieszkania. Przy stałym metrażu więcej pokoi to mniejsze pokoje.
          error:
            text: "Jeden wynik jest błędny: znak musi być taki sam w każdym modelu."
            say: Te współczynniki odpowiadają na różne pytania, więc mogą się różnić nawet znakiem.
          overall:
            text: Wśród wszystkich mieszkań więcej pokoi to zwykle niższa cena.
            say: Dla wszystkich mieszkań współczynnik jest dodatni, bo te z większą liczbą pokoi są większe.
  die:
    title: Nawet kostka podnosi R²
    text: |
      Dodanie pokoi podniosło R² z {by_area.r2} do {r2}. Rzuć teraz kostką dla każdego mieszkania i dodaj wynik jako trzecią zmienną. R² znów rośnie, do {with_die.r2}.

      Kostka nic nie wie o cenach. Ale metoda najmniejszych kwadratów zawsze może dać nowemu składnikowi współczynnik 0 i zachować stare dopasowanie, więc SSE nie wzrośnie. A przypadkiem jakaś inna wartość prawie zawsze wypada nieco lepiej.

      R² nigdy więc nie spada po dodaniu składnika, a jego wzrost nie jest powodem, by ten składnik zostawić.
  price:
    title: Każdy składnik kosztuje
    text: |
      Niech k oznacza liczbę składników bez wyrazu wolnego. Każdy współczynnik zużywa jedną z n obserwacji, zostaje więc n − k − 1 stopni swobody. Skorygowany R² dzieli każdą sumę kwadratów przez jej stopnie swobody:

      skorygowany R² = 1 − (SSE / (n − k − 1)) / (SST / (n − 1))

      Nowy składnik zmniejsza SSE, ale zmniejsza też n − k − 1. Skorygowany R² rośnie tylko wtedy, gdy spadek SSE to zrównoważy z nawiązką.
  example:
    title: Przykład z rozwiązaniem
    text: Ponieważ SSE / SST = 1 − R², można też wyjść od R². Oto model z metrażem i liczbą pokoi.
  turn:
    title: Twoja kolej
    text: Teraz model z kostką. Bez niej skorygowany R² wynosił {without.adj_r2}.
    parts:
      verdict:
        ask: Czy kostka zasłużyła na miejsce w modelu?
        hints:
          - "Porównuj to samo z tym samym: skorygowany R² ze skorygowanym R²."
        options:
          drop:
            text: "Nie: skorygowany R² spadł."
            say: "Szukaj najwyższego skorygowanego R²: uwzględnia on już liczbę składników."
          keep:
            text: "Tak: skorygowany R² wzrósł."
            say: "Szukaj najwyższego skorygowanego R²: uwzględnia on już liczbę składników."
          plain:
            text: "Tak: zwykły R² wzrósł."
            say: Zwykły R² nigdy nie spada po dodaniu składnika, nawet zbędnego. Jego wzrost niczego więc nie uzasadnia.
  powers:
    title: Potęgi to też składniki
    text: |
      Krzywa też kosztuje. Ta parabola dla przychodów firmy to ŷ = b₀ + b₁x + b₂x². Ma jedną zmienną, ale dwa składniki, x i x², więc k = {k}. Przy {n} kwartałach {df|zostaje|zostają|zostaje} {df} {df|stopień|stopnie|stopni} swobody.
    labels:
      quarter: Kwartał
      revenue: Przychód
  undefined:
    title: Gdy nie ma już czym płacić
    text: Wielomian stopnia 5 przechodzi dokładnie przez wszystkie {n} punktów, więc jego R² wynosi 1.
    parts:
      reading:
        ask: Ile wynosi jego skorygowany R²?
        hints:
          - Policz składniki, a potem oblicz n − k − 1.
        options:
          none:
            text: "Jest nieokreślony: n − k − 1 = 0."
            say: Taka krzywa trafiłaby w dowolne {n} wartości, więc idealne dopasowanie o niczym nie świadczy.
          one:
            text: "Wynosi 1: krzywa nie zostawia błędów."
            say: SSE wynosi 0, ale n − k − 1 także, a 0 / 0 nie ma wartości.
          zero:
            text: "Wynosi 0: składniki zjadły wszystko."
            say: Dla k = 5 we wzorze dzieli się przez n − k − 1 = 0, więc nie daje on żadnej wartości.
  negative:
    title: Poniżej zera
    text: |
      Tutaj ceny są „wyjaśniane” samymi rzutami trzech kostek. Przez sam przypadek k zbędnych składników daje średnio R² = k / (n − 1). Skorygowany R² przesuwa ten poziom do 0, więc gorszy model dostaje wartość ujemną.
    labels:
      first: Kostka 1
      second: Kostka 2
      third: Kostka 3
  lab:
    title: Podnieś stopień samodzielnie
    text: Dodawaj kolejne potęgi. R² wciąż rośnie; zobacz, gdzie skorygowany R² zaczyna spadać.
  practice:
    title: Poćwicz
    text: |
      Program wypisuje regresję wieloraką w tabeli, po jednym wierszu na współczynnik. Na razie wystarczą oszacowania, n i R²; pozostałe kolumny omówimy w dalszym dziale.
  summary:
    title: W skrócie
    text: |
      • Współczynnik zakłada stałość innych zmiennych i może zmienić znak.
      • R² nigdy nie spada po dodaniu składnika.
      • Skorygowany R² = 1 − (1 − R²) · (n − 1) / (n − k − 1).
      • k liczy każdą zmienną i każdą potęgę, ale nie wyraz wolny.
      • Skorygowany R² może spaść, być ujemny albo nieokreślony.

      Porównuj nim modele tego samego y na tych samych obserwacjach. To łagodny sędzia: zbędny składnik i tak podnosi go mniej więcej raz na trzy.
