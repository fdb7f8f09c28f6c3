title: Prosta najmniejszych kwadratów
skills:
  read_line: Interpretacja prostej regresji
labels:
  staff: Pracownicy
  turnover: Obrót [mln]
steps:
  question:
    title: Więcej pracowników, większa sprzedaż?
    text: |
      Każdy punkt to jeden z {n} sklepów. Oś pozioma to liczba pracowników, zmienna objaśniająca x. Oś pionowa to roczny obrót w milionach, zmienna objaśniana y. Jakiego obrotu oczekujesz przy 25 pracownikach?
  idea:
    title: Prosta, która myli się najmniej
    text: |
      Prosta ŷ = b₀ + b₁x daje dla każdego x wartość ŷ („y z daszkiem”). Żadna nie trafia we wszystkie sklepy. Dodaj kwadraty pionowych odchyleń: prosta najmniejszych kwadratów ma tę sumę najmniejszą.
  lab:
    title: Spróbuj ją pokonać
    text: |
      Przesuwaj prostą tak, aby suma kwadratów odchyleń, SSE, była jak najmniejsza. Laboratorium pokazuje też SST i R², które objaśnia następny dział.
  products:
    title: Czy x i y zmieniają się razem?
    text: |
      Odejmij średnie, x̄ = {x_mean} i ȳ = {y_mean}, i pomnóż odchylenia. Sklep powyżej obu średnich lub poniżej obu daje iloczyn dodatni.
  slope:
    title: Współczynnik kierunkowy
    text: |
      Sxy mówi, jak x i y zmieniają się razem. Sxx = Σ(x − x̄)² mówi, jak zmienia się samo x. Ich iloraz to współczynnik kierunkowy b₁, czyli nachylenie: zmiana ŷ, gdy x rośnie o 1.
  intercept:
    title: Wyraz wolny
    text: |
      Prosta zawsze przechodzi przez (x̄, ȳ), co wyznacza wyraz wolny b₀: wartość ŷ dla x = 0. W żadnym z tych sklepów x nie jest bliskie 0, więc b₀ ustala tylko wysokość prostej. Nie jest to prawdziwy obrót.
  answer:
    title: Odpowiedź na nasze pytanie
    text: |
      Dla b₀ = {b0} i b₁ = {b1} prosta daje przy 25 pracownikach b₀ + b₁ · 25 = {at_25} mln. Programy zapisują ten model jako „y ~ x”. Czytaj: „y objaśniane przez x”.
  meaning:
    title: Powiedz to w jednostkach zadania
    text: Współczynnik kierunkowy to b₁ = {b1}. Obrót podano w milionach.
    parts:
      reading:
        ask: Które zdanie jest prawdziwe?
        hints:
          - Punkty nie leżą na prostej. Co więc ona opisuje?
        options:
          mean:
            text: Sklepy z załogą większą o 1 mają obrót średnio o {b1} mln wyższy.
          each:
            text: Każdy sklep, który zatrudni 1 osobę, zyska dokładnie {b1} mln.
            say: Prosta podaje średnie, a nie wynik każdego sklepu. Nie dowodzi też, że zatrudnienie jest przyczyną wzrostu.
          swapped:
            text: Sklepy z obrotem wyższym o 1 mln mają średnio o {b1} osoby więcej.
            say: To zamienia x z y. Współczynnik kierunkowy to jednostki y na jednostkę x.
  residual:
    title: Wartość teoretyczna i reszta
    labels:
      i: Numer wiersza
    text: |
      Wstaw x sklepu do równania, a otrzymasz wartość teoretyczną ŷ. Pomyłka prostej to reszta, e = y − ŷ: dodatnia nad prostą, ujemna pod nią. Sklep {i} ma {its_staff} pracowników i obrót {its_turnover}.
    worked:
      miss:
        ask: Oblicz resztę dla sklepu {i}.
  turn:
    title: Twoja kolej
    labels:
      i: Numer wiersza
    text: "Teraz sklep {i}: ma {its_staff} pracowników i obrót {its_turnover}."
    parts:
      guess:
        ask: Oblicz wartość teoretyczną dla sklepu {i}.
      miss:
        ask: Oblicz resztę dla sklepu {i}.
  correlation:
    title: Stroma nie znaczy silna
    text: |
      Korelacja r mówi, jak ściśle punkty trzymają się prostej. Ma znak nachylenia, nie ma jednostki i sięga od −1 do 1: przy ±1 wszystkie punkty leżą na prostej. Dla naszych sklepów b₁ = {b1} i r = {r}.
    parts:
      units:
        ask: Licz obrót w tysiącach zamiast w milionach. Co się stanie?
        hints:
          - Zmieniają się tylko liczby na osi pionowej. Obraz zostaje ten sam.
        options:
          slope:
            text: Nachylenie wzrośnie, a r się nie zmieni.
          both:
            text: Nachylenie wzrośnie, a wraz z nim r.
            say: Nachylenie mówi, jak szybko zmienia się y, i zależy od jednostek. To, jak ściśle punkty trzymają się prostej, podaje r.
          neither:
            text: Ani nachylenie, ani r się nie zmienią.
            say: Nachylenie wyraża się w jednostkach y, więc wzrośnie 1000 razy.
  arch:
    title: Gdy r wynosi zero
    text: |
      Park jest pełen w łagodne dni, a pusty w chłód i upał. Związek jest silny, a jednak prosta jest pozioma i r = {r}: wzrost i spadek się znoszą. r widzi tylko linie proste, więc zawsze patrz na wykres.
    labels:
      warmth: Temperatura [°C]
      visitors: Odwiedzający
  practice:
    title: Poćwicz
    text: "Wyznacz ręcznie całą prostą dla liczby członków klubu z pięciu tygodni: dwie sumy, współczynnik kierunkowy i wyraz wolny."
  summary:
    title: W skrócie
    text: |
      • Prosta najmniejszych kwadratów ŷ = b₀ + b₁x minimalizuje Σe².
      • Nachylenie b₁ = Sxy / Sxx to średnia zmiana y na jednostkę x.
      • Wyraz wolny b₀ = ȳ − b₁x̄ to ŷ dla x = 0, które może leżeć poza danymi.
      • Reszta to e = y − ŷ. Prosta podaje średnie, a nie pojedyncze przypadki.
      • r = Sxy / √(Sxx · Σ(y − ȳ)²) mierzy, jak ściśle punkty trzymają się prostej, a nie jej nachylenie.
      • r = 0 oznacza poziomą prostą. Punkty mogą mimo to tworzyć krzywą.
