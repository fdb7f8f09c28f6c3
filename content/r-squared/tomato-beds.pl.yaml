title: Pięć grządek pomidorów
labels:
  compost: Kompost [worki]
  crop: Plon [kg]
  rival: R² dla godzin słońca
text: |
  Ogrodnik dopasowuje prostą do plonu w zależności od kompostu. Prosta dla tych samych plonów i godzin słońca ma R² = {rival}.
parts:
  better:
    ask: Co wynika z porównania obu wartości R²?
    hints:
      - Obie proste mają tę samą SST. Która zostawia mniej bez wyjaśnienia?
    options:
      compost:
        text: Prosta dla kompostu leży bliżej tych pięciu plonów.
        say: Dla tego samego y prosta o większym R² ma mniejszą SSE.
      sun:
        text: Prosta dla słońca leży bliżej tych pięciu plonów.
        say: Dla tego samego y prosta o większym R² ma mniejszą SSE.
      cause:
        text: Zmienna o większym R² jest przyczyną różnic w plonach.
        say: „Wyjaśnia” znaczy tylko, że y zmienia się razem z x. R² nie mówi, co jest przyczyną.
