title: Kontrola dziennika paliwa na promie
labels:
  cargo: Ładunek [t]
  fuel: Paliwo [L]
  receipt: Odczyt licznika [L]
text: Dziennik promu obejmuje {n} rejsów. Według niego w zaznaczonym rejsie przewieziono {load} t i zużyto {entered} L. Dźwignia tego rejsu to h = {h_i}.
parts:
  e_i:
    ask: Oblicz resztę e zaznaczonego rejsu.
  z_i:
    ask: Oblicz standaryzowaną resztę z = e / s dla tego punktu.
  d_i:
    ask: Oblicz odległość Cooka D = e*² · h / (2·(1 − h)), gdzie e* = z / √(1 − h).
  kind:
    ask: Jaka to obserwacja? Przyjmij progi |z| > 2 i D > 1.
    hints:
      - Wartość z mierzy odległość od prostej, a D wpływ na prostą.
    options:
      both:
        text: Zarówno odstająca, jak i wpływowa.
        say: To dwa osobne kryteria. Obserwacja odstająca ma |z| > 2, a wpływowa D > 1.
      outlier:
        text: Odstająca, ale nie wpływowa.
        say: To dwa osobne kryteria. Obserwacja odstająca ma |z| > 2, a wpływowa D > 1.
      hidden:
        text: Wpływowa, ale nie odstająca.
        say: To dwa osobne kryteria. Obserwacja odstająca ma |z| > 2, a wpływowa D > 1.
      neither:
        text: Ani odstająca, ani wpływowa.
        say: To dwa osobne kryteria. Obserwacja odstająca ma |z| > 2, a wpływowa D > 1.
  action:
    ask: Wiarygodny licznik paliwa na promie wskazał w tym rejsie {receipt} L. Co robisz?
    hints:
      - Porównaj wskazanie licznika z wpisem w dzienniku.
    options:
      correct:
        text: Poprawiam wpis w dzienniku i ponownie dopasowuję prostą.
        say: Wpis sprzeczny ze źródłem należy poprawić, a potwierdzony przez źródło zostawić.
      keep:
        text: Zostawiam wpis i opisuję jego ewentualny wpływ.
        say: Wpis sprzeczny ze źródłem należy poprawić, a potwierdzony przez źródło zostawić.
      delete:
        text: Usuwam wpis i podaję uzyskane tak lepsze dopasowanie.
        say: Lepsze dopasowanie to nie powód do usuwania danych. Tu prawdziwą wartość można sprawdzić.
