title: Auditando o combustível de uma balsa
labels:
  cargo: Carga [t]
  fuel: Combustível [L]
  receipt: Leitura do medidor [L]
text: Uma balsa registrou {n} travessias. Segundo o diário de bordo, a destacada levou {load} t e gastou {entered} L. Sua alavancagem é h = {h_i}.
parts:
  e_i:
    ask: Calcule o resíduo (e) da travessia destacada.
  z_i:
    ask: Calcule o resíduo padronizado z = e / s desse ponto.
  d_i:
    ask: Calcule a distância de Cook D = e*² · h / (2·(1 − h)), em que e* = z / √(1 − h).
  kind:
    ask: Que tipo de ponto é esse? Use os limites |z| > 2 e D > 1.
    hints:
      - z mede a distância até a reta, e D, o efeito sobre a reta.
    options:
      both:
        text: Um outlier, e também influente.
        say: São duas verificações distintas. Um outlier tem |z| > 2, e um ponto influente tem D > 1.
      outlier:
        text: Um outlier, mas não influente.
        say: São duas verificações distintas. Um outlier tem |z| > 2, e um ponto influente tem D > 1.
      hidden:
        text: Influente, mas não um outlier.
        say: São duas verificações distintas. Um outlier tem |z| > 2, e um ponto influente tem D > 1.
      neither:
        text: Nem outlier nem influente.
        say: São duas verificações distintas. Um outlier tem |z| > 2, e um ponto influente tem D > 1.
  action:
    ask: O medidor da balsa, que é confiável, marcou {receipt} L nessa travessia. O que você faz?
    hints:
      - Compare o valor do medidor com o do diário de bordo.
    options:
      correct:
        text: Corrijo o registro no diário e ajusto a reta de novo.
        say: Corrija um registro que a fonte contradiz. Mantenha o que a fonte confirma.
      keep:
        text: Mantenho o registro e relato a influência que tiver.
        say: Corrija um registro que a fonte contradiz. Mantenha o que a fonte confirma.
      delete:
        text: Excluo o registro e relato o ajuste melhor que resulta.
        say: Um ajuste melhor não é motivo para excluir dados. Aqui o valor verdadeiro pode ser consultado.
