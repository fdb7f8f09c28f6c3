title: Kantinens prognoser rettes opp
labels:
  planned: Prognose
  meals: Serverte måltider
  plan: Opprinnelige prognoser
  mended: Ny SSE
text: |
  En kantine sammenligner prognosene for {n} dager med antall serverte måltider. Prognosene har SSE = {plan.sse}, SST = {plan.sst} og cor² = {plan.cor2}. Regresjon av måltider på prognose gir b₀ = {b0} og b₁ = {b1}.
parts:
  plan.rmse:
    ask: Regn ut RMSE for prognosene.
  plan.r2:
    ask: Regn ut 1 − SSE/SST for prognosene.
  y0:
    ask: Prognosen for i morgen er {x0} måltider. Rekalibrer den med regresjonslinjen.
    mistakes:
      line_inverted:
        say: Du har kanskje løst ligningen for x. Prognosen er x, så sett den inn i b₀ + b₁·x.
  mended:
    ask: Alle de {n} prognosene rekalibreres med denne linjen. Hva blir SSE nå, for de samme dagene?
    hints:
      - De rekalibrerte prognosene er de predikerte verdiene fra en minste kvadraters linje.
      - For en slik linje er 1 − SSE/SST lik cor². Løs for SSE.
    mistakes:
      explained_for_left:
        say: Det ser ut som den forklarte delen av SST. SSE er delen som er igjen.
  scale:
    ask: Hva sier stigningstallet b₁ om de opprinnelige prognosene?
    hints:
      - Når prognosen øker med 10 måltider, hvor mye øker antall serverte måltider i snitt?
    options:
      overstate:
        text: De overvurderer forskjellene mellom dagene.
        say: Med b₁ under 1 endrer utfallet seg i snitt mindre enn prognosen, og med b₁ over 1 mer.
      understate:
        text: De undervurderer forskjellene mellom dagene.
        say: Med b₁ under 1 endrer utfallet seg i snitt mindre enn prognosen, og med b₁ over 1 mer.
      accurate:
        text: Ikke stort, for cor² viser at de er treffsikre.
        say: cor² overser forskyvning og skalering. Godt kalibrerte prognoser har b₀ nær 0 og b₁ nær 1.
