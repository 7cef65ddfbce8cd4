// What Control's mission file and the players' briefing have in common.

#import "theme.typ": *

// It stays with whatever follows. The name is Control's own, so it is not put in capitals.
#let act-head(number, name, aside: none) = block(
  sticky: true,
  above: 6.5mm,
  width: 100%,
  stroke: (bottom: 1.2pt),
  inset: (bottom: 1.6mm),
  grid(
    columns: (auto, 1fr, auto),
    column-gutter: 2.5mm,
    align: horizon,
    box(fill: black, inset: (x: 1.8mm, y: 1.4mm), text(fill: white, display(9pt)[ACT #number])),
    display(13pt, verbatim(name)),
    aside,
  ),
)

#let plot-track(act, remark: none) = block(sticky: true, ruled(
  columns: (auto, 1fr, auto),
  height: 8.6mm,
  caption[Plot stress],
  pad(y: -1.4mm, tally(act.circles, act.filled, 0, 5mm, 50%)),
  caption[#act.filled of #act.circles] + small(remark),
))

#let remark(words) = ruled(small(words))
