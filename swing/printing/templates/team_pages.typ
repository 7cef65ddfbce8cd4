// The team, a strip for each agent: who they are, what can be compelled, and how they are faring.

#import "theme.typ": *
#import "pages.typ": masthead, part, subtitle
#import "photo.typ": photo

#let row-gap = 1.75mm

#let labelled(width, rows) = {
  set text(top-edge: letter-height)
  grid(columns: (width, 1fr), column-gutter: 1.5mm, row-gutter: row-gap, ..rows.flatten())
}

#let identity(agent) = {
  let lines = (
    agent.section,
    if agent.cover_section != "" { "Cover: " + agent.cover_section } else { "" },
    if agent.player != "" { "Played by " + agent.player } else { "" },
  )
  let billing = {
    if agent.concept != "" { block(above: 2mm, typed(agent.concept, size: 8pt)) }
    for line in lines.filter(line => line != "") { block(above: 1.6mm, small(verbatim(line))) }
  }
  display(11pt, verbatim(agent.name))
  if agent.photo == none { billing } else {
    let cells = (photo(agent.photo, 12.5mm), billing)
    block(above: 2mm, grid(columns: (auto, 1fr), column-gutter: 1.8mm, ..cells))
  }
  let rung(step) = (caption(step.signed), caption(step.names.map(verbatim).join(", ")))
  block(above: 2.4mm, labelled(auto, agent.skills.map(rung)))
}

#let aspects(agent) = if agent.aspects == () { small[No aspects written yet.] } else {
  let row(aspect) = (fine-print(verbatim(aspect.label)), typed(aspect.text, size: 8pt))
  labelled(11mm, agent.aspects.map(row))
}

#let condition(agent) = {
  let points = display(11pt, str(agent.fate)) + small[ #h(1mm) refresh #agent.refresh]
  let track(line) = (
    caption(line.track),
    pad(y: -0.3mm, tally(line.circles, line.marked, 0, 2.6mm, 50%)),
  )
  let consequence(line) = (caption(line.severity), written-consequence(line, size: 8pt))
  let written = agent.consequences.filter(line => line.text != "")
  labelled(14.5mm, (caption[FATE], points, ..agent.stress.map(track), ..written.map(consequence)))
}

#let strip(agent) = {
  let texts = (
    (agent.name, agent.concept, agent.player),
    agent.skills.map(rung => rung.names.join()),
    agent.aspects.map(aspect => aspect.text),
    agent.consequences.map(line => line.text),
  ).flatten()
  // A photograph costs a line or two, and six agents should still fit a page.
  let padding = if agent.photo == none { 2.6mm } else { 1.9mm }
  keep-together(texts, block(stroke: (bottom: pen), inset: (y: padding), grid(
    columns: (43mm, 1fr, 46mm),
    column-gutter: 3mm,
    identity(agent), aspects(agent), condition(agent),
  )))
}

#let team-pages(team, stamped: none) = part(
  name: "The team",
  date: team.date,
  stamped: stamped,
  reminder: [Aspects to compel, best skills, and how everyone is faring.],
  {
    masthead("Duty roster", headline("The team") + subtitle(team.campaign), stamped: stamped)
    block(above: 4mm, line(length: 100%, stroke: 1.2pt))
    team.agents.map(strip).join()
    if team.agents == () { ruled(small[No agents have joined yet.]) }
  },
)
