// The look that every document shares: a 1967 title sequence over a typed dossier, in black.

#import "scripts.typ": display-font, text-font, typewriter-font
#import "verbatim.typ": verbatim

// Type

#let grey = luma(30%)
#let hairline = 0.4pt + luma(55%)
#let pen = 0.8pt + black
#let gutter = 6mm

#let display(size, body) = text(font: display-font, weight: 800, size: size, body)
#let bold(body) = text(weight: 600, body)
#let fine-print(body) = text(size: 7pt, fill: grey, body)
#let small(body) = text(size: 7.5pt, fill: grey, body)
#let caption(body) = text(size: 7.5pt, weight: 600, body)
#let typed(words, size: 9pt) = text(font: typewriter-font, size: size, verbatim(words))

// Opponents by name, for a page that their cards follow.
#let mentioned(cards) = {
  let mention(card) = bold(verbatim(card.name)) + [ ] + box(small("(" + lower(card.kind) + ")"))
  cards.map(mention).join(", ")
}

// As large as will go on one line. What will not go at any size wraps in small type.
#let headline(words) = layout(room => {
  let fits(size) = measure(display(size, verbatim(words))).width < room.width
  let size = (36pt, 30pt, 25pt, 21pt, 18pt).find(fits)
  display(if size == none { 14pt } else { size }, verbatim(words))
})

// Marks

#let roundel(size) = box(width: size, height: size, {
  let ring(share, ..style) = place(center + horizon, circle(radius: size * share / 2, ..style))
  ring(0.9, stroke: size * 0.1)
  ring(0.54, stroke: size * 0.07)
  ring(0.24, fill: black)
})

#let stamp(word) = rotate(-8deg, reflow: true, box(
  stroke: 1.8pt,
  radius: 2pt,
  inset: 2pt,
  box(stroke: 0.5pt, inset: (x: 6pt, y: 5pt), display(15pt, upper(word))),
))

#let tag(words, size: 9pt) = box(
  fill: black,
  inset: (x: size * 0.57, y: size * 0.44),
  text(fill: white, top-edge: 0.7em, display(size, words)),
)

#let bulleted(words, size: 9pt) = grid(
  columns: (3mm, 1fr),
  pad(top: size * 0.35 - 0.5mm, circle(radius: 0.6mm, fill: black)), typed(words, size: size),
)

// A row of things to mark in pencil. The spare ones are dotted, to be inked in when earned.
#let tally(count, marked, spare, size, radius) = {
  set par(leading: 1mm)
  let mark(..style) = box(width: size, height: size, radius: radius, ..style)
  let marks = (
    (mark(stroke: pen, fill: black),) * marked
      + (mark(stroke: pen),) * (count - marked)
      + (mark(stroke: (thickness: 0.6pt, dash: "dotted")),) * spare
  )
  marks.join(h(1mm, weak: true))
}

#let circles(count, marked: 0, spare: 0) = tally(count, marked, spare, 3.6mm, 50%)
#let dice(count, marked: 0) = tally(count, marked, 0, 4.6mm, 1mm)
#let tick-box = tally(1, 0, 0, 3.6mm, 0mm)

// Centres marks on a line of text without making the line any taller.
#let in-line(marks) = pad(y: -0.7mm, marks)

// Lines to write on

#let line-height = 6mm
#let letter-height = 2.2mm

// A grid with a line under each row. A row grows with its text, and is never less than `height`.
#let ruled(columns: (1fr,), height: line-height, ..cells) = {
  // One top edge for every size of type puts a row's cells on one baseline.
  set text(top-edge: letter-height)
  let gap-after(column) = if column + 1 < columns.len() { 2.5mm } else { 0mm }
  grid(
    columns: columns,
    inset: (column, _) => (y: (height - letter-height) / 2, right: gap-after(column)),
    stroke: (bottom: hairline),
    ..cells
  )
}

// What an empty row holds, so that it is as tall as a row of text.
#let blank = box(height: letter-height)
#let write-in(words) = if words == "" { blank } else { typed(words) }
#let written-consequence(line, size: 9pt) = if line.text == "" { blank } else {
  typed(line.text, size: size)
  if line.healing != "" [ #box(fine-print(line.healing))]
}
#let field(label, words) = ruled(stack(spacing: 1.6mm, caption(label), write-in(words)))

// Lines down to the foot of the page, if there is room for any. They never start another page.
#let lines-to-foot(label: none) = block(height: 1fr, layout(room => {
  let count = calc.floor(room.height / line-height)
  if count > 0 { ruled(blank + caption(label), ..(blank,) * (count - 1)) }
}))

// Panels

#let panel-gap = 4.8mm

#let panel(title, aside: none, body) = block(above: panel-gap, width: 100%, {
  block(sticky: true, width: 100%, stroke: (bottom: 1.2pt), inset: (bottom: 1.4mm), {
    box(heading(level: 2, title))
    h(1fr)
    small(aside)
  })
  body
})

#let side-by-side(columns, ..panels) = block(
  above: panel-gap,
  grid(columns: columns, column-gutter: gutter, ..panels),
)

// Moves to the next page rather than split, unless it would be too tall for that one too.
// Measuring is slow, so it is skipped if the `texts` in it would fit even twelve letters to a line.
#let keep-together(texts, body) = {
  let whole = block(breakable: false, width: 100%, body)
  let most-lines(words) = calc.ceil(words.len() / 12) + words.matches("\n").len()
  if texts.map(most-lines).sum(default: 0) <= 40 { return whole }
  layout(room => {
    if measure(body, width: room.width).height > room.height * 0.85 { body } else { whole }
  })
}
