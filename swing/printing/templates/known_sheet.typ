// An organisation as the players know it. A panel with nothing in it is left out, lest it hint.

#import "theme.typ": *
#import "pages.typ": publish
#import "memorandum.typ": memorandum
#import "organisations.typ": flag, title-of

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

#let known-pages(known) = memorandum("Intelligence report", title-of(known), known, {
  findings("Aspects", known.aspects, phrase)
  findings("Holdings", known.holdings, holding)
  findings("People", known.members, person)
  findings("Member organisations", known.allies, phrase)
  findings("Alliances", known.alliances, phrase)
  block(above: 8mm, width: 100%, align(right, typed("Report ends. — Control", size: 11pt)))
})

#publish(known-pages)
