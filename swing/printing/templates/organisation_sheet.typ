// An organisation as Control knows it, and then the cards of its people and its hazards.

#import "theme.typ": *
#import "pages.typ": eyes-only, masthead, part, publish
#import "agent_panels.typ"
#import "card_pages.typ": card-pages
#import "organisations.typ": closing-notes, flag, notice, rung, title-of

#let points(budget) = ruled(stack(spacing: 1.6mm, caption[Points spent], {
  typed(str(budget.spent) + " of " + str(budget.allowed))
  if budget.spent > budget.allowed [ #h(1mm) #flag("Over budget")]
}))

#let particulars(sheet) = block(above: 3mm, {
  let row(columns, ..fields) = grid(columns: columns, column-gutter: gutter, ..fields)
  let arenas = field("Arenas", sheet.arenas.join(", ", default: ""))
  let thirds = (1fr,) * 3
  row(thirds, field("Scale", sheet.scale), field("Scope", sheet.scope), points(sheet.points))
  if sheet.alliance == "" { arenas } else {
    row(thirds, grid.cell(colspan: 2, arenas), field("Alliance", sheet.alliance))
  }
})

#let aspects(sheet) = panel("Aspects", {
  let pairs = calc.max(calc.ceil(sheet.aspects.len() / 2), 1)
  let lines = sheet.aspects.map(typed) + (blank,) * (pairs * 2 - sheet.aspects.len())
  ruled(columns: (1fr, 1fr), ..lines)
})

#let skills(sheet) = {
  let row(skill) = (
    ..rung(skill),
    bold(verbatim(skill.name)) + if skill.was != "" [ #box(small[was #skill.was])],
    text(8pt, skill.summary),
  )
  if sheet.skills == () { return panel("Skills", ruled(small[No skills yet.])) }
  set grid.cell(breakable: false)
  panel("Skills", aside: "on the Ladder", ruled(
    columns: (auto, auto, 42mm, 1fr),
    height: 5.6mm,
    ..sheet.skills.map(row).flatten(),
  ))
}

#let holding-name(holding) = {
  bold(text(10pt, verbatim(holding.name)))
  if holding.destroyed [ #h(1mm) #flag("Destroyed")]
  block(above: 1.8mm, small(verbatim(holding.description)))
}

#let holding-row(holding) = {
  let entries = holding.qualities.map(quality => (quality.name, text(8pt, quality.summary)))
  if holding.aspect != "" { entries.push(("Aspect", typed(holding.aspect))) }
  if holding.hazards != () { entries.push(("Hazards", mentioned(holding.hazards))) }
  let cells = entries.map(((label, body)) => (caption(label), body)).flatten()
  let texts = (holding.name, holding.aspect, ..holding.hazards.map(each => each.name))
  keep-together(texts, ruled(
    columns: (62mm, 1fr),
    holding-name(holding),
    grid(columns: (15mm, 1fr), row-gutter: 1.8mm, ..cells),
  ))
}

// Unlike an agent's, these reasons can hold a label that Control typed.
#let stress(sheet) = {
  let wrapped(line) = if line.reasons == "" { line } else {
    (..line, reasons: verbatim(line.reasons))
  }
  agent_panels.stress((stress: sheet.stress.map(wrapped)))
}

#let dossier-pages(sheet) = part(
  name: sheet.name,
  date: sheet.date,
  stamped: eyes-only,
  reminder: [*To roll:* white die − red die + skill is its effort. Black circles are stress taken.],
  {
    masthead("Organisation dossier", title-of(sheet), stamped: eyes-only)
    if sheet.taken_out != () { notice("Taken out", sheet.taken_out.join(linebreak())) }
    particulars(sheet)
    aspects(sheet)
    skills(sheet)
    if sheet.holdings != () { panel("Holdings", sheet.holdings.map(holding-row).join()) }
    if sheet.members != () {
      panel("Members", aside: "whose cards follow", ruled(mentioned(sheet.members)))
    }
    block(above: panel-gap, breakable: false, {
      side-by-side((1fr, 1fr), stress(sheet), agent_panels.consequences(sheet))
    })
    closing-notes(sheet.notes)
  },
)

#publish(sheet => {
  dossier-pages(sheet)
  if sheet.deck.cards != () { card-pages(sheet.deck) }
})
