// What Control's mission file, the players' briefing and the story have in common.

#import "theme.typ": *
#import "passages.typ": jotted, plain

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

// A group of circles for each time that a clue can be earned, as in OO/OO. Only groups wrap.
#let clue-circles(clue, found: 0) = in-line({
  set par(leading: 1mm)
  let slash = box(width: 2.6mm, height: 3.6mm, {
    place(line(start: (0.8mm, 100%), end: (1.8mm, 0%), stroke: pen))
  })
  for nth in range(clue.times) {
    let group = circles(clue.worth, marked: if nth < found { clue.worth } else { 0 })
    box(stack(dir: ltr, box(group), if nth + 1 < clue.times { slash }))
  }
})

// Room for a clue's circles: all in a row if they are few, or else two of the largest groups.
#let circles-width(clue) = calc.min(clue.times * (clue.worth * 4.6mm + 1.6mm) - 2.4mm, 31mm)

#let texts-of(finding) = (finding.name, plain(finding.learned), ..finding.finders)

#let finding-row(finding) = keep-together(texts-of(finding), ruled(
  columns: (56mm, 1fr),
  height: 7mm,
  {
    bold(text(10pt, verbatim(finding.name)))
    if finding.finders != () {
      block(above: 1.8mm, small[Found by #finding.finders.map(verbatim).join(", ", last: " and ")])
    }
  },
  jotted(finding.learned, size: 10pt),
))

#let remark(words) = ruled(small(words))
