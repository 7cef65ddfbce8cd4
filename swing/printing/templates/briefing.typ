// The memorandum that lands on the agents' desks, and what they have found since.

#import "theme.typ": *
#import "pages.typ": publish
#import "memorandum.typ": memorandum
#import "acts.typ": act-head, finding-row, plot-track, remark
#import "passages.typ": prose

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

#let briefing-pages(case) = memorandum(
  "Mission briefing",
  headline(case.name),
  case,
  more: (Case: if case.outcome == "" { "Open" } else { "Closed: " + case.outcome }),
  {
    orders(case)
    if case.acts != () { block(sticky: true, heading(level: 2)[Intelligence so far]) + v(-3mm) }
    for (number, act) in case.acts.enumerate(start: 1) { act-panel(number, act) }
    v(2mm)
    panel("Field notes", block(breakable: false, ruled(..(blank,) * 3)))
    lines-to-foot()
  },
)

#publish(briefing-pages)
