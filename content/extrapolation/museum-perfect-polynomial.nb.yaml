title: Konsulentens perfekte kurve
labels:
  year: År
  visitors: Besøk [tusen]
  line: Linje
  exact: Grad 4
  line.fitted: Linje
  exact.fitted: Grad 4
  degree: Ny grad
  points: År med andre data
  n_a: År hos A
  n_b: År hos B
  share: R² hos A og B
text: Polynomet til en konsulent treffer de fem første årene til et museum nøyaktig, med R² = 1. År 6 og 7 er testsett.
parts:
  line.test_rmse:
    ask: Regn ut linjens RMSE på testsettet.
  exact.test_rmse:
    ask: Regn ut polynomets RMSE på testsettet.
  another:
    ask: Konsulenten får nye data for {points} år og tilpasser et polynom av grad {degree}. Hva kan du si om R² uten å se dataene?
    hints:
      - Tell koeffisientene, medregnet konstantleddet, og sammenlign med antall punkter.
    options:
      one:
        text: Den blir 1, selv om dataene er ren støy.
        say: Et polynom av grad n − 1 kan treffe n vilkårlige punkter med ulik x. Lavere grad klarer det sjelden.
      depends:
        text: Den kan bli under 1, avhengig av dataene.
        say: Et polynom av grad n − 1 kan treffe n vilkårlige punkter med ulik x. Lavere grad klarer det sjelden.
      chance:
        text: Den blir sjansen for at prognosen stemmer.
        say: R² er en andel av variasjonen i dataene. Den er verken en sannsynlighet eller et konfidensnivå.
  evidence:
    ask: To andre museer tilpasser linjer, og begge får R² = {share}. A brukte {n_a} år, og B brukte {n_b}. Hvem har sterkest belegg for en trend?
    hints:
      - Hvor vanskelig er det for en linje å gå nær tre punkter?
    options:
      a:
        text: Museum A har sterkest belegg.
        say: Tre punkter kan lett ligge nær en linje ved en tilfeldighet. Rundt tretti gjør det nesten aldri.
      b:
        text: Museum B har sterkest belegg.
        say: Tre punkter kan lett ligge nær en linje ved en tilfeldighet. Rundt tretti gjør det nesten aldri.
      same:
        text: Ingen, siden R² er den samme.
        say: Tre punkter kan lett ligge nær en linje ved en tilfeldighet. Rundt tretti gjør det nesten aldri.
