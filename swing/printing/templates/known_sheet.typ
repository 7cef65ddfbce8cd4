// An organisation as the players know it. A panel with nothing in it is left out, lest it hint.

#import "theme.typ": *
#import "pages.typ": masthead, part, publish
#import "organisations.typ": flag, title-of

#let top-secret = "Top secret"

#let memorandum(known) = block(above: 6mm, stroke: (top: 3pt), inset: (top: 1mm), grid(
  columns: (1fr,) * 3,
  column-gutter: gutter,
  field("From", "Control"), field("To", "Agents in the field"), field("Date", known.date),
))

#let findings(title, found, row) = if found != () {
  block(above: 8mm, panel(title, found.map(row).join()))
}

#let entry(texts, body) = keep-together(texts, ruled(height: 8mm, body))
#let named(words) = bold(text(11pt, verbatim(words)))
#let phrase(words) = entry((words,), typed(words, size: 11pt))

// One column, so that a bare name has no gap beside it.
#let holding(found) = entry((found.name, found.description), {
  named(found.name)
  if found.destroyed [ #h(1mm) #flag("Destroyed")]
  block(above: 2.4mm, typed(found.description, size: 10pt))
})

#let person(found) = entry((found.name, found.concept, ..found.aspects), {
  named(found.name)
  if found.concept != "" [ #h(2mm) #typed(found.concept, size: 10pt)]
  for words in found.aspects { block(above: 2.4mm, bulleted(words, size: 10pt)) }
})

#let known-pages(known) = part(
  name: known.name,
  date: known.date,
  stamped: top-secret,
  reminder: [Read, remember and destroy. Not to be left in taxis.],
  {
    masthead("Intelligence report", title-of(known), stamped: top-secret)
    memorandum(known)
    findings("Aspects", known.aspects, phrase)
    findings("Holdings", known.holdings, holding)
    findings("People", known.members, person)
    findings("Member organisations", known.allies, phrase)
    findings("Alliances", known.alliances, phrase)
    block(above: 8mm, width: 100%, align(right, typed("Report ends. — Control", size: 11pt)))
  },
)

#publish(known-pages)
