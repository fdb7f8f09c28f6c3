title: Duas bandas em torno dos carvalhos
labels:
  diameter: Diâmetro [cm]
  height: Altura [m]
  x_other: Outro valor de x
text: |
  Um engenheiro florestal mede {n} carvalhos para estimar a altura pelo diâmetro do tronco. O gráfico mostra as duas bandas de {level%}.
parts:
  se_mean:
    ask: Calcule o erro padrão da altura média para um diâmetro de {x0} cm.
  se_pred:
    ask: Calcule o erro padrão para um novo carvalho com esse diâmetro.
  elsewhere:
    ask: O que acontece com os dois intervalos ao passar de {x0} cm para {x_other} cm?
    hints:
      - Calcule a distância de cada um dos dois valores até x̄.
    options:
      wider:
        text: Os dois ficam mais largos.
        say: Quanto mais longe de x̄, de qualquer lado, mais largo o intervalo.
      narrower:
        text: Os dois ficam mais estreitos.
        say: Quanto mais longe de x̄, de qualquer lado, mais largo o intervalo.
      opposite:
        text: Um se alarga e o outro se estreita.
        say: Os dois erros padrão contêm o mesmo termo, (x₀ − x̄)² / Sxx, por isso variam juntos.
      same:
        text: Os dois mantêm a largura.
        say: Longe de x̄, um erro no coeficiente angular pesa mais, por isso a largura muda.
solution: Com cada vez mais carvalhos, a banda para a média se reduziria a uma reta. A de predição não, porque as árvores continuam diferindo entre si.
