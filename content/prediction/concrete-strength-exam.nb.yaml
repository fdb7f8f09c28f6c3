title: Holder betongen?
labels:
  cement: Sement [kg/m³]
  strength: Fasthet [MPa]
  required: Krav til fasthet [MPa]
text: |
  En fabrikk tester {n} partier betong. En entreprenør bestiller en blanding med {x0} kg/m³ sement og trenger en fasthet over {required} MPa.
parts:
  y0:
    ask: Prediker fastheten til denne blandingen.
  ci_mean:
    ask: Regn ut et {level%} konfidensintervall for forventet fasthet i denne blandingen.
  pi_y0:
    ask: Regn ut et {level%} prediksjonsintervall for entreprenørens ene parti.
  verdict:
    ask: Hva kan fabrikken si ligger over {required} MPa, ut fra disse intervallene?
    hints:
      - Sammenlign nedre grense i hvert intervall med fastheten som kreves.
    options:
      both:
        text: Både blandingens snitt og det bestilte partiet.
        say: Konfidensintervallet gjelder bare forventningen. Ett parti krever prediksjonsintervallet.
      mean_only:
        text: Blandingens snitt, men ikke det bestilte partiet.
        say: En påstand har støtte når hele det tilhørende intervallet ligger over terskelen.
      neither:
        text: Verken blandingens snitt eller det bestilte partiet.
        say: En påstand har støtte når hele det tilhørende intervallet ligger over terskelen.
      batch_only:
        text: Det bestilte partiet, men ikke blandingens snitt.
        say: Prediksjonsintervallet inneholder konfidensintervallet, så det er vanskeligere å få det over terskelen.
