title: Czy beton wytrzyma?
labels:
  cement: Cement [kg/m³]
  strength: Wytrzymałość [MPa]
  required: Wymagana wytrzymałość [MPa]
text: |
  Wytwórnia bada {n} {n|partię|partie|partii} betonu. Wykonawca zamawia mieszankę z {x0} kg/m³ cementu i wymaga wytrzymałości powyżej {required} MPa.
parts:
  y0:
    ask: Oblicz prognozę wytrzymałości tej mieszanki.
  ci_mean:
    ask: Wyznacz przedział ufności na poziomie {level%} dla średniej wytrzymałości tej mieszanki.
  pi_y0:
    ask: Wyznacz przedział predykcji na poziomie {level%} dla jednej zamówionej partii.
  verdict:
    ask: O czym na podstawie tych przedziałów można powiedzieć, że przekracza {required} MPa?
    hints:
      - Porównaj dolną granicę każdego przedziału z wymaganą wytrzymałością.
    options:
      both:
        text: I o średniej mieszanki, i o zamówionej partii.
        say: Przedział dla średniej dotyczy tylko średniej. Dla jednej partii potrzebny jest przedział predykcji.
      mean_only:
        text: O średniej mieszanki, ale nie o zamówionej partii.
        say: Stwierdzenie jest uzasadnione, gdy właściwy przedział leży w całości powyżej progu.
      neither:
        text: Ani o średniej mieszanki, ani o zamówionej partii.
        say: Stwierdzenie jest uzasadnione, gdy właściwy przedział leży w całości powyżej progu.
      batch_only:
        text: O zamówionej partii, ale nie o średniej mieszanki.
        say: Przedział predykcji zawiera przedział dla średniej, więc trudniej mu znaleźć się ponad progiem.
