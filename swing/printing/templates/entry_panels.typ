// An entry of the reference as a panel, for the players' aid and Control's screen.

#import "theme.typ": *

#let gap = 0.66em
#let row-inset = 0.35em

#let figures-table(head, rows) = grid(
  columns: (auto,) * (head.len() - 1) + (1fr,),
  inset: (column, _) => (y: row-inset, right: if column + 1 < head.len() { 2.2mm } else { 0mm }),
  stroke: (bottom: hairline),
  ..head.map(fine-print),
  ..rows.map(row => (bold(row.first()), ..row.slice(1))).flatten(),
)

// A long, narrow list reads down one half of the panel and then the other.
#let in-halves(lines) = {
  let half(lines) = grid(columns: 1fr, inset: (y: row-inset), stroke: (bottom: hairline), ..lines)
  let halves = lines.chunks(calc.ceil(lines.len() / 2))
  grid(columns: (1fr, 1fr), column-gutter: 3mm, ..halves.map(half))
}

#let table-of(entry) = {
  let (head, rows) = entry.table
  if entry.key == "ladder" {
    in-halves(rows.map(((level, word)) => box(width: 2em, bold(level)) + word))
  } else if head == () { in-halves(rows.flatten()) } else { figures-table(head, rows) }
}

#let listed(marks, lines) = grid(
  columns: (3mm, 1fr),
  row-gutter: gap,
  ..marks.zip(lines).flatten(),
)

#let points(lines) = {
  let dot = pad(top: 0.35em - 0.5mm, circle(radius: 0.5mm, fill: black))
  let point((lead, words)) = if lead == "" [#words] else [#bold(lead + ":") #words]
  listed((dot,) * lines.len(), lines.map(point))
}

#let steps(lines) = listed(range(lines.len()).map(n => bold(str(n + 1))), lines)

#let whole-panel(title, ..parts) = block(above: 4.2mm, breakable: false, panel(
  title,
  for part in parts.pos().filter(part => part != none) { block(above: gap, width: 100%, part) },
))

#let entry-panel(entry) = whole-panel(
  entry.name,
  entry.summary,
  if entry.table != none { table-of(entry) },
  if entry.steps != () { steps(entry.steps) },
  if entry.points != () { points(entry.points) },
)
