title: Planlegging av neste forsøk
labels:
  water: Vann [L]
  seconds: Koketid [s]
  planned: Sxx₂
  planned_se: SE₂(b₁)
text: |
  En tester tar tiden på en vannkoker {n} ganger. Forsøk nummer to får like mange målinger og samme σ, men vannmengder med Sxx = {planned}.
parts:
  planned_se:
    ask: Hvilken standardfeil for b₁ venter du i forsøk nummer to, med samme s?
    hints:
      - Formelen er fortsatt s / √Sxx. Bare Sxx endres.
    mistakes:
      planned_without_root:
        say: Du har kanskje delt s på Sxx. Del på kvadratroten av Sxx.
  effect:
    ask: Tenk deg at hvert forsøk gjentas mange ganger. Hva er annerledes i nummer to?
    hints:
      - En standardfeil måler hvor mye et estimat varierer fra utvalg til utvalg.
    options:
      steadier:
        text: Estimatene b₁ sprer seg mindre rundt den sanne β₁.
        say: Større Sxx gir mindre standardfeil, og dermed mer stabile estimater.
      shakier:
        text: Estimatene b₁ sprer seg mer rundt den sanne β₁.
        say: Større Sxx gir mindre standardfeil, og dermed mer stabile estimater.
      tighter:
        text: Punktene sprer seg mindre rundt den sanne linjen.
        say: Standardfeilen er ikke spredningen i dataene. Den måles av σ, som er uendret.
      looser:
        text: Punktene sprer seg mer rundt den sanne linjen.
        say: Standardfeilen er ikke spredningen i dataene. Den måles av σ, som er uendret.
