title: Plan następnego doświadczenia
labels:
  water: Woda [L]
  seconds: Czas [s]
  planned: Sxx₂
  planned_se: SE₂(b₁)
text: |
  Tester {n} razy mierzy czas gotowania wody w czajniku. W drugim doświadczeniu n i σ będą takie same, ale ilości wody dadzą Sxx = {planned}.
parts:
  planned_se:
    ask: Jakiego błędu standardowego b₁ oczekujesz w drugim doświadczeniu przy tym samym s?
    hints:
      - Wzór to nadal s / √Sxx. Zmienia się tylko Sxx.
    mistakes:
      planned_without_root:
        say: To wygląda na s podzielone przez Sxx. Podziel przez pierwiastek z Sxx.
  effect:
    ask: Wyobraź sobie wiele powtórzeń obu doświadczeń. Czym różni się drugie?
    hints:
      - Błąd standardowy mierzy, jak oszacowanie zmienia się z próby na próbę.
    options:
      steadier:
        text: Oszacowania b₁ mają mniejszy rozrzut wokół β₁.
        say: Większe Sxx daje mniejszy błąd standardowy, a więc stabilniejsze oszacowania.
      shakier:
        text: Oszacowania b₁ mają większy rozrzut wokół β₁.
        say: Większe Sxx daje mniejszy błąd standardowy, a więc stabilniejsze oszacowania.
      tighter:
        text: Punkty mają mniejszy rozrzut wokół prostej.
        say: Błąd standardowy to nie rozrzut danych. Rozrzut danych to σ, które się nie zmienia.
      looser:
        text: Punkty mają większy rozrzut wokół prostej.
        say: Błąd standardowy to nie rozrzut danych. Rozrzut danych to σ, które się nie zmienia.
