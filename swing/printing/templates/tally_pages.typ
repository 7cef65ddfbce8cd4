// The night's record, in pencil. Its parts and their order are those of the form that logs it.

#import "theme.typ": *
#import "pages.typ": eyes-only, masthead, part, subtitle
#import "acts.typ": remark

#let row-height = 5.6mm
#let number-box = box(width: 13mm, height: 6.5mm, stroke: pen)

// Cells side by side, in rows that stay whole. `texts` is any text that could make one very tall.
#let across(count, cells, gap: 2mm, texts: ()) = for row in cells.chunks(count) {
  let columns = grid(columns: (1fr,) * count, column-gutter: gutter, ..row)
  keep-together(texts, pad(top: gap, columns))
}

#let beside(mark, words) = grid(
  columns: (auto, 1fr),
  column-gutter: 2mm,
  align: horizon,
  mark, words,
)

#let who-came(agents) = panel("Who came", {
  across(3, agents.map(agent => beside(tick-box, verbatim(agent.name))))
  if agents == () { ruled(blank) }
})

#let clue-to-find(clue) = ruled(
  columns: (auto, 1fr, 35mm),
  height: row-height,
  in-line(box(width: calc.min(clue.times, 3) * 4.6mm - 0.9mm, circles(clue.times))),
  verbatim(clue.name),
  fine-print[by whom],
)

#let clues-found(missions) = panel("Clues found", aside: "a circle for each time left", {
  for mission in missions {
    block(sticky: true, above: 3mm, inset: (top: 0.1mm), display(10pt, verbatim(mission.name)))
    for act in mission.acts {
      block(sticky: true, above: 2.2mm, inset: (bottom: 0.4mm), {
        caption[Act #act.number · #verbatim(act.name)]
      })
      across(2, act.clues.map(clue-to-find), gap: 0mm)
    }
    if mission.acts == () { remark[No clues left to find.] }
  }
  if missions == () { remark[No mission is running.] }
})

#let other-stress(missions) = panel("Other plot stress", {
  across(3, missions.map(mission => beside(number-box, verbatim(mission.name))))
  if missions == () { remark[No mission is running.] }
})

// Circles start empty, since pencil cannot clear ink. The figure from before is given instead.
#let harm-card(agent) = {
  let was(figure) = fine-print[was #figure]
  let track(line) = (
    caption(line.track),
    grid(
      columns: (1fr, auto),
      pad(y: -0.4mm, tally(line.circles, 0, 0, 3mm, 50%)), if line.marked > 0 { was(line.marked) },
    ),
  )
  let slot(line) = (caption(line.severity), {
    if line.text == "" { blank } else { typed(line.text, size: 8pt) }
    if line.source != "" { block(above: 0.9mm, fine-print(line.source)) }
  })
  grid(
    columns: (1fr, auto, auto),
    column-gutter: 1.5mm,
    align: horizon,
    display(10pt, verbatim(agent.name)),
    align(right, stack(spacing: 1mm, caption[FATE], was(agent.fate))),
    box(width: 9mm, height: 6.5mm, stroke: pen),
  )
  ruled(
    columns: (16mm, 1fr),
    height: 5.2mm,
    ..agent.stress.map(track).flatten(),
    ..agent.consequences.map(slot).flatten(),
  )
}

#let fate-and-harm(agents) = panel("FATE and harm", aside: "as they stand at the end", {
  let texts = agents.map(agent => (agent.name, agent.consequences.map(line => line.text)))
  across(3, agents.map(harm-card), gap: 2.6mm, texts: texts.flatten())
  if agents == () { remark[No agents have joined yet.] }
})

#let days-passed = panel("Days passed", across(1, (beside(number-box, small[in the story]),)))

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
    clues-found(pack.to_find)
    other-stress(pack.to_find)
    fate-and-harm(pack.team.agents)
    days-passed
    notes-panel("What happened", 3)
  },
)
