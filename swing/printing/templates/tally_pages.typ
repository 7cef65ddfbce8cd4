// The night's record, in pencil. Its parts and their order are those of the form that logs it.

#import "theme.typ": *
#import "pages.typ": eyes-only, masthead, part, subtitle
#import "acts.typ": circles-width, clue-circles, remark

#let row-height = 5.6mm
#let number-box = box(width: 9mm, height: 5.4mm, stroke: pen)

// Cells side by side, in rows that stay whole. `texts` is any text that could make one very tall.
#let across(count, cells, gap: 2mm, texts: ()) = for row in cells.chunks(count) {
  let columns = grid(columns: (1fr,) * count, column-gutter: gutter, ..row)
  keep-together(texts, pad(top: gap, columns))
}

#let beside(mark, words) = grid(
  columns: 2,
  column-gutter: 2mm,
  align: horizon,
  mark, words,
)

// Boxes to tick, in a row that wraps.
#let choices(label, options) = pad(top: 1.6mm, grid(
  columns: (19mm, 1fr),
  pad(top: 0.9mm, caption(label)),
  {
    set par(leading: 1mm)
    let choice(option) = box(beside(tick-box, verbatim(option)))
    options.map(choice).join(h(4mm, weak: true))
  },
))

#let who-came(agents) = panel("Who came", {
  across(3, agents.map(agent => beside(tick-box, verbatim(agent.name))), gap: 1.6mm)
  if agents == () { remark[No agent is commissioned yet.] }
  across(2, ([When], [Title]).map(label => ruled(caption(label))), gap: 0.6mm)
  choices("Points go to", ("Every serving agent", "Only those present", "Nobody, this time"))
})

#let clue-to-find(clue) = ruled(
  columns: (circles-width(clue) + 2.5mm, 1fr, 28mm),
  height: row-height,
  clue-circles(clue),
  verbatim(clue.name),
  fine-print[Found by],
)

#let mission-name(mission) = block(sticky: true, above: 2.2mm, inset: (top: 0.1mm), {
  display(9pt, verbatim(mission.name))
})

#let clues-found(missions) = panel("Clues found", aside: "a group of circles for each time left", {
  for mission in missions {
    mission-name(mission)
    for act in mission.acts {
      block(sticky: true, above: 2.2mm, inset: (bottom: 0.4mm), {
        caption[Act #act.number · #verbatim(act.name)]
      })
      across(2, act.clues.map(clue-to-find), gap: 0mm)
    }
    if mission.acts == () { remark[No clues left to find.] }
  }
  if missions == () { remark[No mission is running or planned.] }
})

#let other-stress(missions) = panel("Other plot stress", for mission in missions {
  mission-name(mission)
  across(3, mission.tracked.map(name => beside(number-box, verbatim(name))), gap: 1.4mm)
  if mission.tracked == () { remark[No act has a track.] }
})

#let progress(pack) = panel("Where they got to", {
  for mission in pack.to_tally {
    mission-name(mission)
    choices("Got as far as", ("As far as the clues take them", ..mission.ahead))
    choices("Outcome", ("Still running", "Won", "Lost", "Shelved"))
  }
  if pack.asks_about_fate {
    let question = [If one ends while another runs, refresh the team’s FATE anyway]
    pad(top: 2.6mm, beside(tick-box, question))
  }
})

// Circles start empty, since pencil cannot clear ink. The figure from before is given instead.
#let harm-rows(agent) = {
  let labelled(label, before, marks) = beside(
    stack(spacing: 0.8mm, caption(label), ..if before != none { (fine-print[was #before],) }),
    marks,
  )
  let track(line) = {
    labelled(line.track, if line.marked > 0 { line.marked }, tally(line.circles, 0, 0, 2.8mm, 50%))
  }
  let slot(line) = (caption(line.severity), {
    if line.text == "" { blank } else { typed(line.text, size: 8pt) }
    if line.source != "" { block(above: 0.9mm, fine-print(line.source)) }
  })
  grid(
    columns: (40mm, 19mm, 1fr, 1.15fr, 0.95fr),
    column-gutter: 2mm,
    align: horizon,
    display(9pt, verbatim(agent.name)),
    labelled("FATE", agent.fate, number-box),
    ..agent.stress.map(track),
  )
  for row in agent.consequences.chunks(4) {
    ruled(columns: (auto, 1fr) * 4, height: 4.8mm, ..row.map(slot).flatten())
  }
}

#let fate-and-harm(agents) = panel("FATE and harm", aside: "as they stand at the end", {
  for agent in agents {
    let texts = (agent.name, ..agent.consequences.map(line => line.text))
    keep-together(texts, pad(top: 0.8mm, harm-rows(agent)))
  }
  if agents == () { remark[No agents have joined yet.] }
})

#let days-and-notes = {
  block(above: panel-gap, breakable: false, side-by-side(
    (34mm, 1fr),
    panel("Days passed", pad(top: 0.6mm, beside(number-box, small[in the story]))),
    panel("What happened", ruled(blank)),
  ))
  lines-to-foot()
}

#let tally-pages(pack) = part(
  name: "Tally",
  date: pack.date,
  stamped: eyes-only,
  reminder: [*Afterwards:* log the session in SWING HQ. The form asks for these, in this order.],
  {
    let occasion = (pack.campaign, pack.session).filter(words => words != "")
    let title = headline("Tally") + subtitle(occasion.join(" · ", default: ""))
    masthead("Session report", title, stamped: eyes-only)
    who-came(pack.team.agents)
    clues-found(pack.to_tally)
    if pack.to_tally != () {
      other-stress(pack.to_tally)
      progress(pack)
    }
    fate-and-harm(pack.team.agents)
    days-and-notes
  },
)
