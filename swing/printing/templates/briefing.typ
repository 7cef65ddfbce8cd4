// The memorandum that lands on the agents' desks, and what they have found since.

#import "theme.typ": *
#import "pages.typ": masthead, part, publish
#import "acts.typ": act-head, plot-track, remark

#let top-secret = "Top secret"

#let memorandum(case) = block(above: 6mm, stroke: (top: 3pt), inset: (top: 1mm), grid(
  columns: (1fr,) * 4,
  column-gutter: gutter,
  field("From", "Control"),
  field("To", "Agents in the field"),
  field("Date", case.date),
  field("Case", if case.outcome == "" { "Open" } else { "Closed: " + case.outcome }),
))

#let orders(case) = block(above: 6mm, below: 9mm, inset: (x: 14mm), width: 100%, {
  let words = if case.briefing == "" { "Stand by. Control will brief you in person." } else {
    case.briefing
  }
  block(sticky: true, prose(words, size: 11pt))
  block(above: 5mm, width: 100%, align(right, typed("— Control", size: 11pt)))
})

#let texts-of(finding) = (finding.name, finding.learned, ..finding.finders)

#let finding-row(finding) = keep-together(texts-of(finding), ruled(
  columns: (56mm, 1fr),
  height: 7mm,
  {
    bold(text(10pt, verbatim(finding.name)))
    if finding.finders != () {
      block(above: 1.8mm, small[Found by #finding.finders.map(verbatim).join(", ", last: " and ")])
    }
  },
  typed(finding.learned, size: 10pt),
))

#let act-panel(number, act) = {
  act-head(number, act.name)
  if act.circles > 0 { plot-track(act) }
  act.findings.map(finding-row).join()
  if act.findings == () { remark[Nothing on file.] }
}

#let briefing-pages(case) = part(
  name: case.name,
  date: case.date,
  stamped: top-secret,
  reminder: [Read, remember and destroy. Not to be left in taxis.],
  {
    masthead("Mission briefing", headline(case.name), stamped: top-secret)
    memorandum(case)
    orders(case)
    if case.acts != () { block(sticky: true, heading(level: 2)[Intelligence so far]) + v(-3mm) }
    for (number, act) in case.acts.enumerate(start: 1) { act-panel(number, act) }
    v(2mm)
    notes-panel("Field notes", 3)
  },
)

#publish(briefing-pages)
