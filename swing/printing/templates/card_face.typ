// One opponent's card, at whatever width it is given.

#import "theme.typ": *
#import "passages.typ": jotted
#import "photo.typ": photo

#let naming(card) = {
  grid(columns: (1fr, auto), align: horizon, tag(upper(card.kind), size: 7.5pt), roundel(4.6mm))
  let size = if card.name.clusters().len() > 60 { 10pt } else { 14pt }
  block(above: 2.6mm, display(size, verbatim(card.name)))
  if card.concept != "" { block(above: 2.6mm, typed(card.concept, size: 8.5pt)) }
}

#let head(card) = block(sticky: true, if card.photo == none { naming(card) } else {
  grid(columns: (auto, 1fr), column-gutter: 3mm, photo(card.photo, 20mm), naming(card))
})

#let figures(all) = {
  let cell(figure) = stack(spacing: 1.8mm, caption(figure.name), display(12pt, figure.value))
  let explained = all.filter(figure => figure.why != "")
  grid(columns: (1fr,) * all.len(), stroke: pen, inset: 1.6mm, ..all.map(cell))
  for figure in explained { block(above: 1.4mm, fine-print[#figure.name: #figure.why]) }
}

#let tracks(all) = {
  let row(each) = (
    pad(top: 0.9mm, caption(each.track)),
    circles(each.circles, marked: each.marked),
  )
  grid(columns: (auto, 1fr), column-gutter: 2.5mm, row-gutter: 1.2mm, ..all.map(row).flatten())
}

// A lone figure, such as a villain's FATE, stands beside the tracks.
#let vitals(card) = if card.figures.len() == 1 and card.tracks != () {
  block(above: 3mm, breakable: false, grid(
    columns: (1fr, 15mm),
    column-gutter: 2mm,
    tracks(card.tracks), figures(card.figures),
  ))
} else {
  if card.figures != () { block(above: 3mm, breakable: false, figures(card.figures)) }
  if card.tracks != () { block(above: 2.4mm, breakable: false, tracks(card.tracks)) }
}

#let section(entries) = if entries != () {
  block(sticky: true, spacing: 2.4mm, line(length: 100%, stroke: hairline))
  for entry in entries { block(below: 2.1mm, entry) }
}

#let run-in(name, body) = text(8.5pt, bold(verbatim(name)) + [ #h(0.8mm)] + body)

// With `notes-follow`, the card only says where its notes are.
#let face(card, notes-follow: false) = {
  let notes = if notes-follow { run-in("Notes", small[follow the cards.]) } else {
    let words = jotted(card.notes, size: 8pt)
    grid(columns: (auto, 1fr), column-gutter: 1.6mm, text(8.5pt, bold[Notes]), words)
  }
  head(card)
  vitals(card)
  section(card.aspects.map(bulleted.with(size: 8.5pt)))
  section(card.lines.map(line => run-in(line.name, verbatim(line.text))))
  if card.notes != () { section((notes,)) }
}

#let framed = block.with(width: 100%, stroke: pen, radius: 2mm, inset: 3mm)
