// Control's screen: the tables, with the team down the side of each page.

#import "theme.typ": *
#import "entry_panels.typ": entry-panel, points, whole-panel
#import "pages.typ": eyes-only, part, publish

#let agents-on-first-leaf = 4

#let agent-panel(agent) = {
  let rung(step) = bold(step.signed) + [ ] + step.names.map(verbatim).join(", ")
  let aspect(line) = {
    let warning = if line.label == "Secret" { box(fine-print[Secret]) + [ ] }
    par(hanging-indent: 3mm, warning + typed(line.text, size: 7.5pt))
  }
  let texts = (agent.name, agent.skills.map(rung => rung.names), agent.aspects.map(line => line.text))
  keep-together(texts.flatten(), block(width: 100%, stroke: (bottom: pen), inset: (y: 2mm), {
    display(10pt, verbatim(agent.name))
    block(above: 1.6mm, below: 1.8mm, agent.skills.map(rung).join(h(2mm, weak: true)))
    set par(spacing: 1.1mm, leading: 0.9mm)
    agent.aspects.map(aspect).join()
  }))
}

#let banner(campaign, stamped) = block(below: 3.5mm, grid(
  columns: (auto, auto, 1fr, auto),
  column-gutter: 3mm,
  align: horizon,
  roundel(9mm),
  display(20pt)[CONTROL’S SCREEN],
  typed(campaign, size: 8pt),
  if stamped { tag(upper(eyes-only.replace("\n", " "))) } else { display(8.5pt)[AGENTS OF SWING] },
))

#let team-panel(agents) = panel(
  "The team",
  aside: [Best skills, and aspects],
  agents.map(agent-panel).join(),
)

// With nobody beside them, the tables take the whole width, in larger type.
#let leaf(agents, tables) = if agents == () { columns(4, gutter: gutter, tables) } else {
  set text(size: 7.5pt)
  grid(
    columns: (74mm, 1fr),
    column-gutter: gutter,
    team-panel(agents), columns(3, gutter: 5mm, tables),
  )
}

#publish(screen => {
  let has-team = screen.agents != ()
  let split = calc.min(agents-on-first-leaf, screen.agents.len())
  let (first, second) = screen.leaves.map(entries => entries.map(entry-panel).join())
  let house-rules = if screen.settings != () { whole-panel("House rules", points(screen.settings)) }
  set page(flipped: true, margin: (x: 11mm, top: 13mm, bottom: 12mm))
  part(
    name: "Control’s screen",
    date: if has-team { screen.date } else { "" },
    stamped: if has-team { eyes-only },
    reminder: [An unofficial aid. The book has the full rules.],
    {
      banner(screen.campaign, has-team)
      leaf(screen.agents.slice(0, split), first)
      pagebreak()
      leaf(screen.agents.slice(split), second + house-rules)
    },
  )
})
