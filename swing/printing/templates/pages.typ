// Page furniture. A document is made of parts, each with pages and page numbers of its own.

#import "theme.typ": *
#import "photo.typ": clipped-photo
#import "scripts.typ": name-of, without-a-font

#let eyes-only = "Control's\neyes only"

#let subtitle(words) = if words != "" { block(above: 4.2mm, typed(words, size: 11pt)) }

#let masthead(kind, title, stamped: none, photo: none) = {
  let kicker = block(below: 2.8mm, display(8.5pt)[AGENTS OF SWING · #upper(kind)])
  let emblem = if photo == none { roundel(22mm) } else { clipped-photo(photo) }
  let cells = (emblem, kicker + title, ..if stamped != none { (stamp(stamped),) })
  grid(
    columns: (auto, 1fr, auto).slice(0, cells.len()),
    column-gutter: 5mm,
    align: horizon,
    ..cells
  )
}

// This page's number within its part, and how many pages the part has.
#let place-in-part() = {
  let page-now = here().page()
  let pages-of(label) = query(label).map(mark => mark.location().page())
  let first = pages-of(<part>).filter(start => start <= page-now).last(default: 1)
  let last = pages-of(<part-end>).filter(end => end >= page-now).first(default: page-now)
  (number: page-now - first + 1, of: last - first + 1)
}

// Later pages repeat the name and the stamp, in case they stray from the first.
#let running-head(name, stamped) = context if place-in-part().number > 1 {
  let size = if name.clusters().len() > 40 { 6.5pt } else { 11pt }
  let warning = if stamped != none {
    box(stroke: pen, inset: 1.2mm, display(8pt, upper(stamped.replace("\n", " "))))
  }
  grid(
    columns: (auto, 1fr, auto),
    column-gutter: 2mm,
    align: horizon,
    roundel(4mm), display(size, verbatim(name)), warning,
  )
}

#let running-foot(reminder, date) = context {
  let (number, of) = place-in-part()
  small(reminder)
  h(1fr)
  if date != "" { typed(date) + h(3mm) }
  caption(if of > 1 [Page #number of #of] else [SWING HQ])
}

// Parts go to different hands, or under the scissors. So even on both sides of the paper, no two
// share a leaf.
#let part(name: "", date: "", reminder: none, stamped: none, body) = {
  pagebreak(weak: true, to: "odd")
  set page(header: running-head(name, stamped), footer: running-foot(reminder, date))
  [#heading(name) <part>]
  body
  [#metadata(none) <part-end>]
}

// It heads the first page, where it is seen on opening the PDF, before any paper is spent.
#let font-notice = context if here().page() == 1 {
  let missing = without-a-font(sys.inputs.letters).map(name-of).dedup()
  if missing != () {
    let names = missing.slice(0, calc.min(missing.len(), 4)).join(", ")
    place(top + center, dy: 4mm, box(fill: black, inset: 1.6mm, text(8pt, fill: white)[
      #bold[Before you print:] some letters (#names) are in no font here, and show as boxes.
      The hosting guide names the fonts to install.
    ]))
  }
}

#let house-style(title, body) = {
  set document(title: title)
  // Fixed edges keep a line's height the same in every font.
  set text(font: text-font, size: 9pt, lang: "en", region: "gb")
  set text(top-edge: 0.7em, bottom-edge: "baseline", ligatures: false, hyphenate: false)
  set par(leading: 0.52em, spacing: 0pt, linebreaks: "simple")
  set block(spacing: 0pt)
  // A part's heading is only its bookmark.
  show heading.where(level: 1): none
  show heading.where(level: 2): it => display(11pt, text(tracking: 0.04em, upper(it.body)))
  set page(
    paper: (a4: "a4", letter: "us-letter").at(sys.inputs.paper),
    margin: (x: 13mm, top: 14mm, bottom: 14mm),
    header-ascent: 2.5mm,
    footer-descent: 4mm,
    foreground: font-notice,
  )
  body
}

// Prints the data that the press was given.
#let publish(template) = {
  let data = json(bytes(sys.inputs.data))
  house-style(data.title, template(data))
}
