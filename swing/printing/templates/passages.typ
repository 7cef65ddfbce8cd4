// Markdown, as passages.py prepares it.

#import "theme.typ": *
#import "scripts.typ": direction-of
#import "verbatim.typ": setter-for

#let words-of(runs) = runs.map(run => run.text).join(default: "")

#let typed-run(run, set-words) = {
  set text(weight: 700) if run.is_bold
  let words = set-words(run.text)
  if run.is_underlined { words = underline(offset: 0.17em, words) }
  if run.is_struck { strike(stroke: 0.07em, words) } else { words }
}

#let typed-runs(runs) = {
  let words = words-of(runs)
  set text(dir: direction-of(words))
  let set-words = setter-for(words)
  runs.map(run => typed-run(run, set-words)).join()
}

#let typed-table(rows) = {
  set text(size: 0.83em)
  let cell(found) = table.cell(
    align: (center: center, right: right).at(found.alignment, default: auto),
    typed-runs(found.runs),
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

#let contents(found) = {
  if found.kind == "table" {
    found.tables.map(typed-table).join(v(1.4em))
  } else if found.kind == "rule" {
    line(length: 100%, stroke: pen)
  } else if found.kind == "heading" {
    text(size: 1.25em, weight: 700, typed-runs(found.runs))
  } else {
    typed-runs(found.runs)
  }
}

// Sets a passage beside the rules of its quotes and the markers of its lists.
#let indented(margin, body) = {
  let width(mark) = if mark == ">" { 1em } else { calc.max(mark.len(), 3) * 0.6em + 0.6em }
  let cell(mark) = {
    if mark == ">" { (grid.vline(stroke: 1.5pt + luma(55%)), none) } else {
      grid.cell(align: end, inset: (x: 0.3em), mark)
    }
  }
  // A rule overhangs, to meet that of the quote's next passage.
  pad(y: -0.75em, grid(
    columns: (..margin.map(width), 1fr),
    inset: (y: 0.75em),
    ..margin.map(cell).flatten(),
    body,
  ))
}

#let passage(found) = block(above: 1.5em, sticky: found.kind == "heading", width: 100%, {
  let first-runs = if found.tables == () { found.runs } else { found.tables.flatten().first().runs }
  set text(dir: direction-of(words-of(first-runs)))
  if found.margin == () { contents(found) } else { indented(found.margin, contents(found)) }
})

#let passages(found, size: 10pt) = {
  set text(font: typewriter-font, size: size, overhang: false)
  set par(leading: 0.75em)
  found.map(passage).join()
}
