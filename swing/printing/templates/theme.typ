// The look that every document shares: a 1967 title sequence over a typed dossier, in black.

#import "verbatim.typ": verbatim

// Type

// Typst carries the last two itself, so Greek and Cyrillic print on a machine with no fonts.
#let fallbacks = ("DejaVu Sans Mono", "Libertinus Serif")
#let display-font = ("League Spartan", "Jost", ..fallbacks)
#let text-font = ("Jost", ..fallbacks)
#let typewriter-font = ("Courier Prime", ..fallbacks)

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
#let field(label, words) = ruled(stack(spacing: 1.6mm, caption(label), write-in(words)))

// Lines down to the foot of the page, if there is room for any. They never start another page.
#let lines-to-foot(label: none) = block(height: 1fr, layout(room => {
  let count = calc.floor(room.height / line-height)
  if count > 0 { ruled(blank + caption(label), ..(blank,) * (count - 1)) }
}))

// Page furniture

#let panel-gap = 4.8mm

#let panel(title, aside: none, body) = block(above: panel-gap, width: 100%, {
  block(sticky: true, width: 100%, stroke: (bottom: 1.2pt), inset: (bottom: 1.4mm), {
    box(heading(title))
    h(1fr)
    small(aside)
  })
  body
})

#let side-by-side(columns, ..panels) = block(
  above: panel-gap,
  grid(columns: columns, column-gutter: gutter, ..panels),
)

// Later pages are headed with `name`, in case they stray from the first.
#let running-head(name) = context if here().page() > 1 {
  let size = if name.clusters().len() > 40 { 6.5pt } else { 11pt }
  grid(
    columns: (auto, 1fr),
    column-gutter: 2mm,
    align: horizon,
    roundel(4mm), display(size, verbatim(name)),
  )
}

#let running-foot(reminder, date) = context {
  let pages = counter(page).final().first()
  small(reminder)
  h(1fr)
  if date != "" { typed(date) + h(3mm) }
  caption(if pages > 1 [Page #here().page() of #pages] else [SWING HQ])
}

#let dossier(title: "", name: "", date: "", reminder: none, body) = {
  set document(title: title)
  // Fixed edges keep a line's height the same in every font.
  set text(font: text-font, size: 9pt, lang: "en", region: "gb")
  set text(top-edge: 0.7em, bottom-edge: "baseline", ligatures: false, hyphenate: false)
  set par(leading: 0.52em, spacing: 0pt, linebreaks: "simple")
  set block(spacing: 0pt)
  show heading: it => display(11pt, text(tracking: 0.04em, upper(it.body)))
  set page(
    paper: (a4: "a4", letter: "us-letter").at(sys.inputs.paper),
    margin: (x: 13mm, top: 14mm, bottom: 14mm),
    header: running-head(name),
    header-ascent: 2.5mm,
    footer: running-foot(reminder, date),
    footer-descent: 4mm,
  )
  body
}
