// A mission as Control knows it, with circles to tick as the clues are found.

#import "theme.typ": *
#import "pages.typ": eyes-only, masthead, part, subtitle
#import "acts.typ": act-head, circles-width, clue-circles, plot-track, remark
#import "card_pages.typ": card-pages
#import "passages.typ": jotted, plain, prose

#let label-column = 15.5mm

#let clue-row(clue, tick-column) = {
  let entry(label, words) = if words != () {
    block(above: 2mm, grid(columns: (15mm, 1fr), small(label), jotted(words)))
  }
  let roll = if clue.skill == "" { small[No roll] } else {
    bold(verbatim(clue.skill)) + [ at #box(clue.difficulty)]
    if clue.best != "" { block(above: 2mm, small(verbatim(clue.best))) }
  }
  let texts = (clue.name, plain(clue.learned), plain(clue.notes), clue.skill, clue.best)
  keep-together(texts, ruled(
    columns: (tick-column, 1fr, 14mm, 42mm),
    height: 6.8mm,
    clue-circles(clue, found: clue.found),
    {
      bold(text(10pt, verbatim(clue.name)))
      entry("They learn", clue.learned)
      entry("Control", clue.notes)
      if clue.handout != "" {
        block(above: 2mm, grid(columns: (15mm, 1fr), small[Hand out], verbatim(clue.handout)))
      }
    },
    small[Worth ] + display(10pt, str(clue.worth)),
    roll,
  ))
}

#let scene-rows(scene, tick-column) = {
  block(above: 4mm, below: 1.6mm, sticky: true, {
    caption(if scene.played [Played] else [Scene])
    h(3mm)
    display(11pt, upper(verbatim(scene.name)))
  })
  if scene.text != () { ruled(columns: (tick-column, 1fr), [], jotted(scene.text)) }
  for (label, words) in scene.lines {
    ruled(columns: (tick-column, 1fr), small(label), jotted(words))
  }
  scene.clues.map(clue => clue-row(clue, tick-column)).join()
}

#let act-panel(number, act) = {
  let has-track = act.circles > 0
  let aside = (if not has-track { small[No track] }, if act.state != "" { caption(act.state) })
  act-head(number, act.name, aside: aside.filter(each => each != none).join(small[ · ]))
  if has-track {
    plot-track(act, remark: {
      if act.chance != "" [ · #act.chance chance to fill]
      if act.shown [ · shown to the players] else [ · hidden from the players]
    })
  }
  let every-clue = act.clues + act.scenes.map(scene => scene.clues).flatten()
  let tick-column = calc.max(label-column, ..every-clue.map(clue => circles-width(clue) + 2.5mm))
  if act.notes != () { ruled(columns: (tick-column, 1fr), caption[Notes], jotted(act.notes)) }
  if act.cast != () {
    let mention(each) = bold(verbatim(each.name)) + small[ (#lower(each.kind))]
    ruled(columns: (tick-column, 1fr), caption[Cast], act.cast.map(mention).join[ · ])
  }
  act.clues.map(clue => clue-row(clue, tick-column)).join()
  act.scenes.map(scene => scene-rows(scene, tick-column)).join()
  let is-bare = act.notes == () and act.scenes == ()
  if every-clue == () and (has-track or is-bare) { remark[No clues in this act.] }
}

#let plot-pages(mission) = part(
  name: mission.name,
  date: mission.date,
  stamped: eyes-only,
  reminder: [A clue has a group of circles for each time that it can be earned. Black means found.],
  {
    let enemy = if mission.against != "" { " · Against " + mission.against }
    let title = headline(mission.name) + subtitle("Status: " + mission.status + enemy)
    masthead("Mission file", title, stamped: eyes-only)
    if mission.briefing != () {
      panel("Briefing", aside: "for the players", prose(mission.briefing))
    }
    if mission.notes != () { panel("Control’s notes", prose(mission.notes)) }
    for (number, act) in mission.acts.enumerate(start: 1) { act-panel(number, act) }
    if mission.acts == () { panel("Acts", remark[This mission has no acts yet.]) }
    if mission.assumptions != "" and mission.acts != () {
      block(above: 2.6mm, below: 2mm, fine-print[*The chances:* #mission.assumptions])
    }
    lines-to-foot(label: "Notes")
  },
)

#let mission-pages(mission) = {
  plot-pages(mission)
  if mission.deck.cards != () { card-pages(mission.deck) }
}
