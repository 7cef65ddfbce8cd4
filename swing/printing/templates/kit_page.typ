// The dossier's second page: the kit, with circles and lines for the harm that it takes.

#import "theme.typ": *
#import "agent_panels.typ": left-column, right-column

#let name-and-tags(item) = {
  display(10.5pt, verbatim(item.name))
  if item.tags != () { block(above: 1.6mm, small(item.tags.map(verbatim).join(" · "))) }
}

#let particulars(item) = {
  let fact(each) = box(small(verbatim(each.label)) + [ ] + bold(verbatim(each.value)))
  let figures = item.facts.map(fact) + item.traits.map(trait => box(bold(trait)))
  let advance(each) = {
    bold(each.name)
    if each.chosen != "" [ (#typed(each.chosen))]
    [: #verbatim(each.rule)]
  }
  let rows = (
    if figures != () { figures.join(h(3.5mm, weak: true)) },
    if item.summary != "" { text(8.5pt, verbatim(item.summary)) },
    if item.description != "" { typed(item.description) },
    if item.aspects != () { caption("Aspects ") + typed(item.aspects.join(" · ")) },
    ..item.advances.map(each => text(8.5pt, advance(each))),
  )
  rows.filter(row => row != none).map(row => block(below: 2.2mm, row)).join()
}

#let harm(item) = {
  let track(each) = (caption(each.track), in-line(circles(each.circles, marked: each.marked)))
  let slot(each) = (caption(each.name), write-in(each.text))
  pad(top: -1.9mm, ruled(
    columns: (18mm, 1fr),
    ..item.tracks.map(track).flatten(),
    ..item.slots.map(slot).flatten(),
  ))
}

#let entry(item) = {
  let can-be-harmed = item.tracks != () or item.slots != ()
  let cells = (name-and-tags(item), particulars(item), ..if can-be-harmed { (harm(item),) })
  let texts = (item.name, item.summary + item.description, ..item.advances.map(each => each.rule + each.chosen))
  keep-together(texts, block(width: 100%, inset: (y: 2.8mm), stroke: (bottom: hairline), grid(
    columns: (left-column, 1fr, right-column - 8mm).slice(0, cells.len()),
    column-gutter: gutter,
    ..cells
  )))
}

#let kit-page(kit) = {
  if kit.items != () { panel("Kit", aside: "from the Quartermaster", kit.items.map(entry).join()) }
  if kit.sundries != () {
    panel("Also carried", ruled(kit.sundries.map(verbatim).join(" · ")))
  }
  lines-to-foot(label: "Picked up along the way")
}
