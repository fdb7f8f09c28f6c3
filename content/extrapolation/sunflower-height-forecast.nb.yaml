title: Hvor høy er solsikken?
labels:
  day: Dag
  height: Høyde [cm]
  first: Første dag
  last: Siste dag
text: En klasse målte en solsikke fra dag {first} til dag {last} etter såing. Linjen har R² = {r2}.
parts:
  y0:
    ask: Hvilken høyde predikerer linjen for dag {x0}?
  kind:
    ask: Hva slags prediksjon er dette for dag {x0}?
    hints:
      - Sammenlign dagen med den første og den siste dagen som ble målt.
    options:
      inside:
        text: "En interpolasjon: Den har data på begge sider."
        say: Innenfor de observerte x-verdiene interpolerer vi. Utenfor, uansett side, ekstrapolerer vi.
      before:
        text: "En ekstrapolasjon: Den ligger før alle dataene."
        say: Innenfor de observerte x-verdiene interpolerer vi. Utenfor, uansett side, ekstrapolerer vi.
      after:
        text: "En ekstrapolasjon: Den ligger etter alle dataene."
        say: Innenfor de observerte x-verdiene interpolerer vi. Utenfor, uansett side, ekstrapolerer vi.
      safe:
        text: Trygg for enhver dag, siden R² er så høy.
        say: R² beskriver tilpasningen der det finnes data. Den sier ingenting om hva som skjer utenfor.
