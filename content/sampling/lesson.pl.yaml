title: Inna próba, inna prosta
skills:
  read_model: Składnik losowy, parametry i założenia
  read_se: Skutki wielokrotnego losowania próby
labels:
  staff: Pracownicy
  turnover: Obrót [mln]
steps:
  question:
    title: Czy inne sklepy dałyby tę samą prostą?
    text: |
      W tej symulowanej sieci {n} sklepów współczynnik kierunkowy wynosi {b1}. Dwaj analitycy losują po kilka sklepów. Jeden dostaje {first.b1}, drugi {second.b1} i żaden się nie myli. Na ile można ufać prostej z próby?
    labels:
      model: Cała sieć
      first: Próba A
      second: Próba B
  model:
    title: Model, który stoi za danymi
    text: |
      Wyobrażamy sobie prawdziwą prostą w populacji oraz składnik losowy ε, który odsuwa od niej każdą obserwację:

          Y = β₀ + β₁x + ε

      Model ma cztery założenia:
      • Średnia Y zależy liniowo od x: składniki losowe mają średnią 0 dla każdego x.
      • Składniki losowe mają to samo odchylenie standardowe σ dla każdego x.
      • Składniki losowe są wzajemnie niezależne.
      • Składniki losowe mają rozkład normalny. Samo x nie musi go mieć.
  assumptions:
    title: Które założenie zawodzi?
    text: W innej sieci średni obrót układa się wzdłuż prostej. Większość sklepów jest mała i leży blisko niej. Nieliczne duże leżą daleko nad nią lub pod nią.
    parts:
      broken:
        ask: Które założenie jest naruszone?
        hints:
          - Przypomnij sobie lejek na wykresie reszt.
        options:
          spread:
            text: Składniki losowe mają to samo σ dla każdego x.
          normal_x:
            text: Wartości zmiennej x mają rozkład normalny.
            say: Model niczego nie zakłada o rozkładzie x. Wiele małych sklepów i kilka dużych to nie problem.
          mean:
            text: Składniki losowe mają średnią 0 dla każdego x.
            say: Średnia leży na prostej, więc składniki losowe mają średnią 0. Zmienia się ich rozrzut.
  estimates:
    title: Co widzimy, a czego nie
    text: |
      β₀, β₁ i σ to parametry: stałe liczby opisujące populację. Nie znamy ich.

      b₀, b₁ i s to ich oszacowania. Obliczamy je z próby, więc zmieniają się z próby na próbę.

      Składnik losowy ε = y − (β₀ + β₁x) mierzy się od prawdziwej prostej i nie da się go zaobserwować. Zastępuje go reszta e = y − (b₀ + b₁x), mierzona od prostej dopasowanej.

      Reszty z metody najmniejszych kwadratów sumują się do 0. Składniki losowe nie muszą.
  what_varies:
    title: Parametr czy oszacowanie?
    text: Nasza próba {n} sklepów daje b₁ = {b1}. Teraz losujemy tyle samo nowych sklepów z tej samej sieci.
    parts:
      changes:
        ask: Co twoim zdaniem się zmieni?
        hints:
          - Którą liczbę oblicza się z próby?
        options:
          estimate:
            text: b₁, ale nie β₁.
          parameter:
            text: β₁, ale nie b₁.
            say: β₁ opisuje populację, a ta jest taka sama niezależnie od wylosowanych sklepów.
          both:
            text: I b₁, i β₁.
            say: β₁ opisuje populację, a ta jest taka sama niezależnie od wylosowanych sklepów.
          neither:
            text: Ani b₁, ani β₁.
            say: Parametr jest stały, ale każda próba ma nowe składniki losowe, a więc i nowe oszacowanie.
  normal:
    title: Krzywa normalna
    text: |
      Załóż, że sklepy danej wielkości mają średni obrót μ = {shop.mu} i σ = {shop.sigma}. Pola pod krzywą to prawdopodobieństwa: 95% leży nie dalej niż 1,96σ od średniej, a 99% nie dalej niż 2,58σ. Jaka część tych sklepów przekracza {shop.at}?
  standardize:
    title: Od wartości do prawdopodobieństwa
    labels:
      shop.mu: μ
      shop.sigma: σ
      shop.at: x
    text: |
      Standaryzacja: z mówi, ile odchyleń standardowych dzieli wartość od średniej μ = {shop.mu}. Tutaj σ = {shop.sigma}. Tablica rozkładu normalnego podaje Φ(z), czyli pole na lewo od z.
  normal_check:
    title: Spróbuj
    labels:
      shop.mu: μ
      shop.sigma: σ
      shop.at: x
    text: Znowu μ = {shop.mu} i σ = {shop.sigma}. Inny sklep ma obrót {shop.at}.
  variance:
    title: Szacowanie σ²
    text: |
      W praktyce σ jest nieznane, więc korzystamy z reszt. Prosta dopasowuje się do własnej próby, przez co są one nieco za małe. Wyrównuje to dzielenie SSE przez n − 2: dwa stopnie swobody zużyliśmy na b₀ i b₁.
    solution: Pierwiastek, s = {s}, to typowa odległość sklepu od prostej.
  repeat:
    title: Próba za próbą
    text: |
      Wylosuj wiele prób przy tych samych wartościach x, a ich współczynniki kierunkowe ułożą się w kształt dzwonu: to rozkład b₁ z próby.

      Jego środkiem jest β₁, dlatego b₁ nazywamy estymatorem nieobciążonym. Jego odchylenie standardowe to σ / √Sxx, gdzie Sxx = Σ(x − x̄)². Mniej szumu, więcej obserwacji lub większy rozrzut x dają stabilniejsze oszacowanie.

      Zobacz w laboratorium, jak rośnie ten stos. Potem zmień n i σ.
  standard_error:
    title: Błąd standardowy współczynnika kierunkowego
    text: |
      Mamy tylko jedną próbę, ale to wystarczy, by oszacować ten rozrzut: wstaw s w miejsce σ. Wynik to błąd standardowy b₁.
  two_spreads:
    title: Dwa różne rozrzuty
    text: Nasze sklepy dają s = {s} i SE(b₁) = {se_b1}.
    parts:
      more_data:
        ask: Czego oczekujesz, gdy podobnych sklepów będzie cztery razy więcej?
        hints:
          - s szacuje σ. Co dzieje się z Sxx, gdy sklepów przybywa?
        options:
          error_halves:
            text: s prawie się nie zmieni, a SE(b₁) spadnie o około połowę.
          both_halve:
            text: s spadnie mniej więcej o połowę, podobnie jak SE(b₁).
            say: s szacuje rozrzut pojedynczych sklepów. Zbadanie większej ich liczby go nie zmienia.
          neither_changes:
            text: s prawie się nie zmieni, podobnie jak SE(b₁).
            say: Błąd standardowy to nie rozrzut danych, lecz oszacowany rozrzut b₁.
  practice:
    title: Twoja kolej
    text: Oblicz błąd standardowy i zobacz, jak zależy on od planu doświadczenia.
  summary:
    title: W skrócie
    text: |
      • Y = β₀ + β₁x + ε, gdzie składniki losowe są niezależne i mają rozkład normalny o średniej 0 i stałym σ.
      • Parametry są stałe. Oszacowania zmieniają się z próby na próbę.
      • Składnik losowy mierzy się od prawdziwej prostej, resztę – od dopasowanej.
      • z = (wartość − μ) / σ. 95% mieści się w ±1,96, a 99% w ±2,58.
      • s² = SSE / (n − 2) szacuje σ², wariancję wokół prostej.
      • SE(b₁) = s / √Sxx szacuje, jak bardzo b₁ zmienia się między próbami.
