// The story so far: the team, session after session, the cases, the enemy, the files and the threads.

#import "theme.typ": *
#import "pages.typ": eyes-only, masthead, part, publish
#import "acts.typ": finding-row
#import "files.typ": file-entry, thread-row
#import "passages.typ": passages, prose
#import "photo.typ": photo

#let chapter(title, found, draw) = if found != () {
  block(above: 10mm, panel(title, found.map(draw).join()))
}

#let title-line(name, aside) = block(sticky: true, above: 6mm, width: 100%, grid(
  columns: (1fr, auto),
  column-gutter: gutter,
  align: bottom,
  display(14pt, verbatim(name)), typed(aside),
))
#let label-line(words) = block(sticky: true, above: 5mm, caption(words))
#let passage(words) = if words != () { prose(words, size: 10pt) }
#let named(words) = bold(text(10pt, verbatim(words)))
#let row(texts, ..cells) = keep-together(texts, ruled(columns: (56mm, 1fr), height: 7mm, ..cells))

#let agent(found) = block(breakable: false, above: 3.5mm, grid(
  columns: (12mm, 1fr),
  column-gutter: 2.5mm,
  align: horizon,
  if found.photo == none { roundel(10mm) } else { photo(found.photo, 14mm) },
  {
    named(found.name)
    if found.retired { small[ (retired)] }
    block(above: 2mm, typed(found.concept))
  },
))
#let pair-of(agents) = block(above: 3.5mm, grid(
  columns: (1fr, 1fr),
  column-gutter: gutter,
  ..agents.map(agent)
))

#let episode(found) = {
  title-line(found.name, found.on)
  if found.present != () {
    let names = found.present.map(verbatim).join(", ", last: " and ")
    block(sticky: true, above: 2.6mm, small[With #names])
  }
  passage(found.recap)
  if found.notes != () { label-line[Control's notes] + passage(found.notes) }
  for account in found.accounts {
    label-line[#verbatim(account.by)’s account] + passage(account.text)
  }
}

#let case(found) = {
  title-line(found.name, found.outcome)
  passage(found.briefing)
  for act in found.acts { label-line(verbatim(act.name)) + act.findings.map(finding-row).join() }
  for exhibit in found.exhibits {
    label-line[Handout: #verbatim(exhibit.name)] + block(above: 2.6mm, passages(exhibit.passages))
  }
}

#let known(name, ..details) = {
  let said = details.pos().filter(words => words != "")
  row((name, ..said), named(name), typed(said.join("; ", default: ""), size: 10pt))
}
#let person(found) = known(found.name, found.concept, ..found.aspects)

#let organisation(found) = {
  title-line(found.name, "")
  if found.concept != "" { pad(top: 2.6mm, typed(found.concept, size: 10pt)) }
  for words in found.aspects { block(above: 2.6mm, bulleted(words, size: 10pt)) }
  v(2mm)
  for each in found.holdings {
    known(each.name, each.description, if each.destroyed { "destroyed" } else { "" })
  }
  found.members.map(person).join()
  for name in found.allies { known(name, "A member") }
}

#let story-pages(story) = {
  let stamped = if story.has_notes { eyes-only }
  let kind = "The story so far" + if "volume" in story { " · Volume " + str(story.volume) }
  part(name: story.campaign, date: story.date, stamped: stamped, reminder: kind, {
    masthead(kind, headline(story.campaign), stamped: stamped)
    chapter("The team", story.team.chunks(2), pair-of)
    chapter("Sessions", story.episodes, episode)
    chapter("Missions", story.cases, case)
    chapter("Intelligence", story.organisations, organisation)
    chapter("Other persons of interest", story.people, person)
    for (kind, title) in (person: "People", place: "Places", thing: "Things", note: "Notes") {
      chapter(title, story.files.filter(file => file.kind == kind), file-entry)
    }
    chapter("Open threads", story.threads.filter(each => not each.is_settled), thread-row)
    chapter("Settled threads", story.threads.filter(each => each.is_settled), thread-row)
    block(above: 10mm, width: 100%, align(right, typed("To be continued.", size: 11pt)))
  })
}

#publish(story-pages)
