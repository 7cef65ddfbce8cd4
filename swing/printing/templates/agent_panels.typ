// The parts of an agent's sheet. Each takes the data that agent_sheet.py prepares.

#import "theme.typ": *
#import "pages.typ"
#import "passages.typ": jotted

#let left-column = 38mm
#let right-column = 72mm

#let masthead(agent) = {
  let prompt(label) = block(above: 1.5mm, ruled(caption(label)))
  let name = if agent.name == "" { prompt("Name") } else { headline(agent.name) }
  let concept = if agent.concept == "" { prompt("Concept") } else { pages.subtitle(agent.concept) }
  let head = pages.masthead.with(photo: agent.photo)
  if agent.villain {
    head("Villain’s file", name + concept, stamped: pages.eyes-only)
  } else {
    head("Agent dossier", name + concept, stamped: if agent.draft { "Draft" })
  }
}

#let particulars(agent) = {
  let has-cover = agent.cover_section != "" or agent.budget != none
  let fields = (
    field("Section", agent.section),
    ..if has-cover { (field("Cover section", agent.cover_section),) },
    field("Player", agent.player),
  )
  let columns = if has-cover { (1fr, 1fr, 1fr) } else { (1fr, right-column) }
  block(above: 3mm, grid(columns: columns, column-gutter: gutter, ..fields))
}

#let aspects(agent) = panel("Aspects", ruled(
  columns: (auto, 1fr),
  ..agent.aspects.map(aspect => (caption(aspect.label), write-in(aspect.text))).flatten(),
))

#let temporary-aspects(agent) = panel("Temporary aspects", {
  let spare-lines = if agent.temporary_aspects == () { 2 } else { 1 }
  ruled(..agent.temporary_aspects.map(typed), ..(blank,) * spare-lines)
})

#let skills(agent) = {
  let rung(step) = {
    let style = if step.skills == () { text.with(fill: grey) } else { text }
    let names = step.skills.map(name => bold(verbatim(name)))
    if step.level == 0 { names.push(small[every other skill]) }
    (style(step.word), align(right, style(step.signed)), names.join(", "))
  }
  panel("Skills", aside: "on the Ladder", ruled(
    columns: (auto, auto, 1fr),
    // Twelve rungs end level with the usual aspects beside them.
    height: 5.74mm,
    ..agent.ladder.map(rung).flatten(),
  ))
}

#let skill-list(budget) = {
  let names = budget.skills.map(skill => skill.name + if skill.needs_stunt { "*" })
  let aside = [#budget.points to spend, none above #budget.highest · \* needs a stunt]
  let columns = names.chunks(4).map(column => column.join(linebreak()))
  panel("Skills to choose from", aside: aside, pad(top: 2mm, {
    set text(8.5pt)
    grid(columns: (1fr,) * columns.len(), ..columns)
  }))
}

#let stunts(agent) = {
  let choice-to-make = box(width: 50%, height: 3mm, stroke: (bottom: hairline))
  let row(stunt) = (
    {
      bold(verbatim(stunt.name))
      if stunt.tags != () { block(above: 1.2mm, small(stunt.tags.map(box).join(" · "))) }
    },
    {
      if stunt.awaits_choice { block(below: 1.6mm, choice-to-make) }
      if stunt.choice != "" { block(below: 1.6mm, typed(stunt.choice)) }
      if stunt.is_own { typed(stunt.rule) } else { verbatim(stunt.rule) }
    },
  )
  let spare = (box(height: 4.6mm), grid.cell(stroke: (left: hairline), none))
  panel("Stunts", ruled(
    columns: (left-column + gutter, 1fr),
    ..agent.stunts.map(row).flatten(),
    ..spare * agent.spare_stunts,
  ))
}

#let fate(agent) = {
  // The figure sits to one side, leaving the rest of its box for a pencil.
  let score(label, value) = box(width: 100%, height: 14.6mm, stroke: pen, inset: 1.6mm, {
    caption(label)
    if value != none { block(above: 2.8mm, display(22pt, str(value))) }
  })
  let banked = if agent.banked_points != none {
    text(fill: black, caption[Banked points: #agent.banked_points])
  }
  panel("FATE", aside: banked, pad(top: 2mm, stack(
    spacing: 2mm,
    grid(
      columns: (1.4fr, 1fr),
      score("Points", agent.fate), score("Refresh", agent.refresh.value),
    ),
    align(right, fine-print(agent.refresh.reasons)),
    grid(
      columns: (18mm, 1fr),
      align: horizon,
      caption("SWING dice"), dice(agent.swing_dice.limit, marked: agent.swing_dice.held),
    ),
  )))
}

#let stress(agent) = {
  let track(line) = block(breakable: false, width: 100%, stroke: (bottom: hairline), {
    let padding = if line.reasons == "" { 2.7mm } else { 1.35mm }
    pad(y: padding, {
      grid(
        columns: (16.5mm, 1fr),
        pad(top: 0.9mm, caption(line.track)),
        circles(line.circles, marked: line.marked, spare: line.spare),
      )
      if line.reasons != "" { block(above: 1mm, fine-print(line.reasons)) }
    })
  })
  panel("Stress", agent.stress.map(track).join())
}

#let consequences(agent) = {
  let slot(line) = (
    caption(line.severity),
    display(10pt, str(line.absorbs)),
    {
      written-consequence(line)
      if line.source != "" { block(above: 0.9mm, fine-print(line.source)) }
    },
  )
  panel("Consequences", aside: "and the stress each absorbs", ruled(
    columns: (auto, auto, 1fr),
    height: if agent.consequences.any(line => line.source != "") { 5.6mm } else { 6.75mm },
    ..agent.consequences.map(slot).flatten(),
  ))
}

#let personal-file(agent, is-last: true) = {
  let count = if agent.language_count != none [ (#agent.language_count)]
  let entry(label, words) = (caption(label), write-in(words))
  panel("Personal file", {
    ruled(
      columns: (21mm, 1fr),
      ..agent.particulars.map(line => entry(line.label, line.text)).flatten(),
      ..entry([Languages#count], agent.languages),
      caption[Appearance], jotted(agent.appearance),
      caption[Background], jotted(agent.background),
      ..if agent.notes != () { (caption[Notes], jotted(agent.notes)) },
    )
    // The lines finish the first page. A file that has run over leaves the rest to the kit.
    context if is-last or pages.place-in-part().number == 1 {
      lines-to-foot(label: if agent.notes == () { "Notes" })
    }
  })
}
