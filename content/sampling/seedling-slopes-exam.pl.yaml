title: Jedna klasa, wiele prostych
labels:
  weeks: Wiek [tygodnie]
  height: Wysokość [cm]
  sigma: σ
  true_sd: σ(b₁)
  beta1: β₁
  limit: Wartość b₁
text: |
  Każda osoba w klasie mierzy {n} {n|sadzonkę|sadzonki|sadzonek} w różnym wieku; wartości x są u wszystkich te same. Załóż, że β₁ = {beta1}, a składnik losowy ma rozkład normalny z σ = {sigma}. Oto twoja próba.
parts:
  se_b1:
    ask: Na podstawie samej próby oblicz błąd standardowy b₁.
  true_sd:
    ask: Teraz użyj σ. Oblicz prawdziwe odchylenie standardowe b₁ przy wielokrotnym losowaniu próby.
    hints:
      - Jego oszacowaniem jest błąd standardowy s / √Sxx. Wstaw σ w miejsce s.
    mistakes:
      estimate_for_truth:
        say: To wygląda na twój błąd standardowy, oparty na s. Tutaj σ jest znane.
      sigma_over_root_n:
        say: To wygląda na σ podzielone przez √n, jak dla średniej. Dla współczynnika kierunkowego dziel przez √Sxx.
  slope.z:
    ask: b₁ ma rozkład normalny o średniej β₁ i tym odchyleniu standardowym. Wykonaj standaryzację wartości {limit}.
  slope.above:
    ask: Oblicz prawdopodobieństwo, że dana osoba otrzyma b₁ > {limit}.
  compare:
    ask: Które zdanie o twoim błędzie standardowym jest prawdziwe?
    hints:
      - Błąd standardowy mierzy, jak oszacowanie zmienia się z próby na próbę.
    options:
      over:
        text: Zawyża zmienność b₁ między osobami w klasie.
        say: Porównaj SE(b₁) z prawdziwym odchyleniem standardowym b₁.
      under:
        text: Zaniża zmienność b₁ między osobami w klasie.
        say: Porównaj SE(b₁) z prawdziwym odchyleniem standardowym b₁.
      data:
        text: Mierzy zmienność wysokości między sadzonkami.
        say: Błąd standardowy to nie rozrzut danych, lecz oszacowany rozrzut b₁.
      exact:
        text: Równa się odległości twojego b₁ od β₁.
        say: Szacuje typową odległość. Twoje b₁ może leżeć bliżej lub dalej.
