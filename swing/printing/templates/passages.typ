// Markdown, as passages.py prepares it.

#import "theme.typ": *
#import "photo.typ": picture
#import "scripts.typ": direction-of
#import "verbatim.typ": setter-for

#let pictures = json(bytes(sys.inputs.pictures))
#let tallest-picture = 95mm
#let widest-in-a-cell = 19mm
// As wide as a screen draws it, so that a small picture is not blown up.
#let pixel = 0.26mm

#let mustard = rgb("#e9a820")
#let rules = (quote: 1.5pt + luma(55%), read: 3pt + mustard, secret: 3pt + black)

// For judging how much room something needs. A picture counts as many lines.
#let words-of(runs) = {
  runs.map(run => if "picture" in run { "\n" * 40 + run.text } else { run.text }).join(default: "")
}
#let lines-of(passage) = if passage.tables == () { passage.lines } else {
  passage.tables.join().map(row => row.map(cell => (..cell.runs, (text: " "))).flatten())
}
#let plain(passages) = {
  passages.map(each => lines-of(each).map(words-of).join("\n")).join("\n\n", default: "")
}

#let embedded(key, widest) = {
  let found = pictures.at(key)
  let width = calc.min(widest, found.pixels * pixel, tallest-picture * found.shape)
  picture(found.encoded, width / found.shape, shape: found.shape, alt: "A picture")
}

#let picture-run(run, set-words, widest) = if run.picture in pictures {
  block(spacing: 0.9em, breakable: false, {
    if widest == auto { layout(room => embedded(run.picture, room.width)) } else {
      embedded(run.picture, widest)
    }
    if run.text != "" { block(above: 0.7em, text(0.85em, set-words(run.text))) }
  })
} else { set-words("[" + if run.text == "" { "A picture" } else { run.text } + "]") }

// It sits in a line of text without making the line any taller.
#let label-run(run) = if "is_secret" in run {
  box(pad(y: -0.22em, box(fill: black, inset: (x: 0.35em, y: 0.28em), {
    text(fill: white, top-edge: 0.7em, display(0.75em, upper(run.text)))
  })))
  h(0.35em)
} else { text(tracking: 0.05em, display(0.75em, upper(run.text))) }

#let typed-run(run, set-words, widest) = {
  if run.len() == 1 { return set-words(run.text) }
  if "picture" in run { return picture-run(run, set-words, widest) }
  if "is_label" in run { return label-run(run) }
  set text(weight: 700) if "is_bold" in run
  let words = set-words(run.text)
  let shaded = highlight.with(top-edge: 0.85em, bottom-edge: -0.25em)
  if "is_underlined" in run { words = underline(offset: 0.17em, words) }
  if "is_struck" in run { words = strike(stroke: 0.07em, words) }
  if "is_highlighted" in run { words = shaded(fill: mustard.lighten(50%), words) }
  if "is_secret" in run { shaded(fill: luma(84%), words) } else { words }
}

#let typed-runs(runs, set-words, widest: auto) = {
  set text(dir: direction-of(words-of(runs)))
  runs.map(run => typed-run(run, set-words, widest)).join()
}

#let typed-table(rows, set-words) = {
  set text(size: 0.83em)
  let cell(found) = table.cell(
    align: (center: center, right: right).at(found.alignment, default: auto),
    typed-runs(found.runs, set-words, widest: widest-in-a-cell),
  )
  let (head, ..body) = rows
  // A heading is repeated on each page, unless it could fill one.
  let is-short = head.all(found => words-of(found.runs).len() < 100)
  table(
    columns: head.len(),
    inset: (x: 0.6em, y: 0.7em),
    stroke: (_, row) => (bottom: if row == 0 { pen } else { hairline }),
    table.header(repeat: is-short, ..head.map(found => cell(
      (..found, runs: found.runs.map(run => (..run, is_bold: true))),
    ))),
    ..body.flatten().map(cell),
  )
}

// Each typed line runs its own way.
#let contents(found, set-words, line-gap) = {
  if found.kind == "table" {
    return found.tables.map(rows => typed-table(rows, set-words)).join(v(1.4em))
  }
  if found.kind == "rule" { return line(length: 100%, stroke: pen) }
  set text(weight: 700) if found.kind in ("heading", "title")
  set text(size: 1.25em) if found.kind == "heading"
  let own-block(runs) = block(above: line-gap, width: 100%, {
    set text(dir: direction-of(words-of(runs)))
    if runs == () { box(height: 0.7em) } else { typed-runs(runs, set-words) }
  })
  if found.lines.len() == 1 { typed-runs(found.lines.first(), set-words) } else {
    found.lines.map(own-block).join()
  }
}

#let task-box(is-done) = box(width: 0.75em, height: 0.75em, stroke: 0.07em, if is-done {
  let tick = (curve.move((15%, 50%)), curve.line((42%, 80%)), curve.line((105%, -10%)))
  curve(stroke: 0.13em, ..tick)
})

// A numbered task has both a number and a box.
#let marker(mark) = {
  let sign(part) = if part in ("to-do", "done") { task-box(part == "done") } else { part }
  mark.split(" ").map(sign).join(h(0.3em))
}
#let width-of(mark) = if mark in rules { 1em } else {
  let letters = mark.replace(regex("to-do|done"), "x").clusters().len()
  calc.max(letters, 2) * 0.6em + 0.8em
}

// Sets a passage beside the rules of its quotes and the markers of its lists. A rule that is
// carried on from the passage before also runs through the gap between them.
#let indented(found, gap, body) = {
  let marks = found.margin.enumerate()
  let rule(column, mark) = grid.vline(
    x: column,
    start: if column < found.carried { 0 } else { 1 },
    stroke: rules.at(mark),
  )
  let cell(column, mark) = if mark not in rules and column >= found.carried { marker(mark) }
  let bridged = if found.carried > 0 { gap } else { 0pt }
  pad(top: -bridged - 0.2em, bottom: -0.2em, grid(
    columns: (..found.margin.map(width-of), 1fr),
    rows: (bridged, auto),
    inset: (_, row) => (y: row * 0.2em),
    ..marks.filter(((_, mark)) => mark in rules).map(each => rule(..each)),
    grid.cell(colspan: marks.len() + 1, none),
    ..marks.map(each => cell(..each)),
    body,
  ))
}

// Most items need no grid, which takes several times the memory.
#let is-a-plain-item(found) = {
  let is-a-line = found.kind == "paragraph" and found.lines.len() == 1
  let is-quoted = found.margin.any(mark => mark in rules)
  is-a-line and not is-quoted and found.lines.first().all(run => "picture" not in run)
}

#let hanging(found, body) = par(hanging-indent: found.margin.map(width-of).sum(), {
  for (column, mark) in found.margin.enumerate() {
    box(width: width-of(mark), if column >= found.carried { marker(mark) })
  }
  body
})

#let follows-closely(found, before) = {
  let is-in-a-list(passage) = passage.margin.any(mark => mark not in rules)
  let opens-an-item = found.margin.slice(found.carried).any(mark => mark not in rules)
  before.kind in ("title", "heading") or (opens-an-item and is-in-a-list(before))
}

// The gaps are between wrapped lines, typed lines and paragraphs.
#let passages(all, size: 10pt, leading: 0.75em, line-gap: 0.75em, gap: 1.5em) = {
  set text(font: typewriter-font, size: size, overhang: false)
  set par(leading: leading)
  let set-words = setter-for(plain(all))
  for (at, found) in all.enumerate() {
    let is-close = at > 0 and follows-closely(found, all.at(at - 1))
    let above = if is-close { leading + 0.3em } else { gap }
    let body = contents(found, set-words, if found.kind == "code" { leading } else { line-gap })
    set text(dir: direction-of(words-of(lines-of(found).first())))
    block(above: above, sticky: found.kind in ("heading", "title"), width: 100%, {
      if found.margin == () { body } else if is-a-plain-item(found) { hanging(found, body) } else {
        indented(found, above, body)
      }
    })
  }
}

// For reading, with a gap after each typed line.
#let prose(all, size: 9pt) = pad(top: 2.6mm, {
  passages(all, size: size, leading: 0.65em, line-gap: 1.4em, gap: 2em)
})

// For a row of a form, where room is short.
#let jotted(all, size: 9pt) = if all == () { blank } else {
  block(width: 100%, passages(all, size: size, leading: 0.52em, line-gap: 0.52em, gap: 1.4em))
}
