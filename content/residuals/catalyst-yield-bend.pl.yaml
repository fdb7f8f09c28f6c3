title: Gdzie prosta się myli?
labels:
  catalyst: Katalizator [g]
  product: Uzysk [kg]
text: Chemik dopasowuje prostą do uzysku z próbnych partii w zależności od dawki katalizatora. Zaznaczona partia dostała {dose} g i dała {obtained} kg.
parts:
  e_i:
    ask: Oblicz resztę dla zaznaczonej partii.
  too_high:
    ask: Przy jakich dawkach prosta przewiduje zbyt wysoki uzysk?
    hints:
      - Skoro e = y − ŷ, zbyt wysoka prognoza daje resztę ujemną.
    options:
      ends:
        text: Przy dawkach najniższych i najwyższych.
        say: Prosta przewiduje za dużo tam, gdzie reszty leżą poniżej zera.
      middle:
        text: Przy dawkach ze środka badanego zakresu.
        say: Prosta przewiduje za dużo tam, gdzie reszty leżą poniżej zera.
      nowhere:
        text: Przy żadnych, bo reszty sumują się do zera.
        say: W metodzie najmniejszych kwadratów reszty sumują się do zera nawet przy złej postaci modelu.
  remedy:
    ask: Która zmiana poprawiłaby model?
    hints:
      - x² z dodatnim współczynnikiem ma kształt ∪, a z ujemnym ∩.
    options:
      up:
        text: Dodanie x², którego współczynnik będzie dodatni.
        say: |
          Nowy składnik podąża za resztami: jest dodatni dla ∪ i ujemny dla ∩.
      down:
        text: Dodanie x², którego współczynnik będzie ujemny.
        say: |
          Nowy składnik podąża za resztami: jest dodatni dla ∪ i ujemny dla ∩.
      normal:
        text: Dobranie dawek tak, by miały rozkład normalny.
        say: Ani x, ani y nie musi mieć rozkładu normalnego. To założenie dotyczy składnika losowego i służy testom oraz przedziałom.
      delete:
        text: Usunięcie partii o największych resztach.
        say: Wygięcie obejmuje wszystkie dane. Wada tkwi w modelu, a nie w kilku punktach.
