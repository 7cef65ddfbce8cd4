// The memorandum that lands on the agents' desks, and what they have found since.

#import "theme.typ": *
#import "pages.typ": masthead, part, publish
#import "acts.typ": act-head, finding-row, plot-track, remark
#import "passages.typ": prose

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
  if case.briefing != () { prose(case.briefing, size: 11pt) } else {
    pad(top: 2.6mm, typed("Stand by. Control will brief you in person.", size: 11pt))
  }
  block(above: 5mm, width: 100%, align(right, typed("— Control", size: 11pt)))
})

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
