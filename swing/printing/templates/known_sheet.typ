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

#let entry(texts, ..cells) = keep-together(texts, ruled(height: 8mm, ..cells))
#let named(words) = bold(text(11pt, verbatim(words)))
#let phrase(words) = entry((words,), typed(words, size: 11pt))

#let holding(found) = entry(
  (found.name,),
  columns: (70mm, 1fr, auto),
  named(found.name),
  typed(found.description, size: 10pt),
  if found.destroyed { flag("Destroyed") },
)

#let person(found) = entry(
  (found.name, found.concept, ..found.aspects),
  columns: (70mm, 1fr),
  {
    named(found.name)
    if found.concept != "" { block(above: 2.2mm, typed(found.concept)) }
  },
  for words in found.aspects { block(below: 2.4mm, typed(words, size: 10pt)) },
)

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
