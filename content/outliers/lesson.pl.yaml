title: Które punkty przesuwają prostą?
skills:
  influence: Odróżnianie obserwacji odstającej, dźwigni i wpływu
  refit: Ponowne dopasowanie bez jednego punktu
labels:
  km: Odległość [km]
  minutes: Czas [min]
steps:
  question:
    title: Jedna dostawa się wyróżnia
    text: Kurier zmierzył czas {n} dostaw. Zaznaczona trwała o {gap} min dłużej, niż przewiduje prosta. Czy to dużo? To zależy od tego, jak daleko od prostej leżą zwykle pozostałe dostawy.
  yardstick:
    title: Wielkość typowej reszty
    text: Naszą miarą jest błąd standardowy reszt s, w jednostkach y. Podziel sumę kwadratów reszt, SSE, przez n − 2, bo prosta ma dwa oszacowane współczynniki. Potem wyciągnij pierwiastek.
  standardize:
    title: Zmierz każdą resztę w jednostkach s
    text: Standaryzowana reszta z = e / s nie ma jednostki. Gdy składnik losowy ma rozkład normalny, około 95% punktów ma z między −2 a 2. Punkt z |z| > 2 uznajemy za obserwację odstającą. Powolna dostawa ma z = {z_late}.
  check:
    title: Spróbuj z inną dostawą
    text: Dostawa leżąca najdalej pod prostą ma e = {gap} min.
    parts:
      z_j:
        ask: Ile wynosi jej standaryzowana reszta z?
      action:
        ask: A co zrobić z powolną dostawą, którą uznaliśmy za odstającą?
        hints:
          - Nawet w poprawnym modelu mniej więcej jeden punkt na dwadzieścia ma |z| > 2.
        options:
          check:
            text: Ustalić, co się stało, i dopiero wtedy decydować.
          delete:
            text: Usunąć ją, aby prosta lepiej pasowała do pozostałych.
            say: Duża reszta to powód, by sprawdzić punkt. Usuń go tylko wtedy, gdy jest błędny lub nie należy do badanej grupy.
          replace:
            text: Zastąpić jej czas czasem, który przewiduje prosta.
            say: To zmyślanie pomiaru, po którym model wygląda na dokładniejszy, niż jest.
  leverage:
    title: Skrajne x to inna sprawa
    labels:
      staff: Pracownicy
      turnover: Obrót [mln]
    text: Jeden z tych siedmiu sklepów ma znacznie więcej pracowników niż inne. Jak dziecko na końcu huśtawki, łatwo może przechylić prostą. To dźwignia, h, która zależy tylko od x. Zaznaczony sklep ma h = {h_big}.
  compute_h:
    title: Jak duża dźwignia?
    text: Dźwignia rośnie z odległością od x̄; tu liczymy ją dla sklepu z x = {staff_big}. Sxx to suma kwadratów wszystkich tych odległości. Średnio h wynosi 2/n, a za wysoką uznajemy wartość ponad dwa razy większą, czyli powyżej 4/n.
    worked:
      h_shop:
        ask: Ile wynosi dźwignia h największego sklepu?
  refit:
    title: Pomiń punkt i dopasuj ponownie
    labels:
      model: Wszystkie sklepy
      rest: Bez największego
    text: Obserwacja jest wpływowa, jeśli bez niej prosta mocno się zmienia. Bez największego sklepu współczynnik kierunkowy spada z {b1} do {rest.b1}. Dźwignia to możliwość przesunięcia prostej, a wpływ to faktyczne przesunięcie.
  hidden:
    title: Czy ostrzegłaby nas wartość z?
    text: Największy sklep mocno zmienia współczynnik kierunkowy, a ma tylko z = {z_big}.
    parts:
      why:
        ask: Jak to możliwe?
        hints:
          - Pomyśl, którędy biegłaby prosta bez tego sklepu.
        options:
          pull:
            text: Przyciągnął prostą do siebie.
          none:
            text: Przy tak małej reszcie nie może być wpływowy.
            say: Obserwacja wpływowa przyciąga prostą do siebie, więc jej własna reszta może być mała.
          always:
            text: Każdy punkt o wysokiej dźwigni jest wpływowy.
            say: Daleki punkt zgodny z trendem pozostałych prawie nie przesuwa prostej. Wpływ zależy także od y.
  cook:
    title: Poprawka na przyciąganie
    text: |
      Wysoka dźwignia zmniejsza resztę punktu. Reszta studentyzowana to wyrównuje:

          e* = e / (s·√(1 − h))

      Wiele programów nazywa e* resztą „standaryzowaną”, więc sprawdź, o którą chodzi. Największy sklep ma z = {z_big}, ale e* = {e_star}.

      Odległość Cooka łączy resztę z dźwignią. Dla prostej:

          D = e*² · h / (2·(1 − h))

      Umownie D > 1 oznacza obserwację wpływową. Ten sklep ma D = {d_big}.
  play:
    title: Przesuń punkt samodzielnie
    text: Przesuwaj punkt w górę i w dół blisko środka danych, a potem zrób to samo daleko po prawej. Gdzie nachylenie za nim podąża? Czy umiesz nadać mu wysoką dźwignię i prawie zerowy wpływ?
  practise:
    title: Twoja kolej
    text: Oceń, czy zaznaczona obserwacja jest odstająca, dźwigniowa, jedna i druga, czy żadna z nich.
  summary:
    title: W skrócie
    text: |
      • Obserwacja odstająca leży daleko od prostej: |z| > 2, gdzie z = e / s.
      • Obserwacja dźwigniowa leży daleko od innych na osi x: h > 4/n.
      • Obserwacja wpływowa przesuwa prostą: dopasuj bez niej lub sprawdź D > 1.

      Te progi są umowne. Mała reszta nie wyklucza wpływu, a gdy punktów jest najwyżej sześć, |z| w ogóle nie może przekroczyć 2.

      Nietypowy punkt trzeba sprawdzić. Jeśli to pomyłka, popraw go. Jeśli jest prawdziwy, zostaw go i podaj wyniki z nim i bez niego.
