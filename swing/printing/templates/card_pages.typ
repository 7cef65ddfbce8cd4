// Pages of cards: those that fit a column, then those that need the full width, then long notes.

#import "theme.typ": *
#import "pages.typ": eyes-only, masthead, part
#import "card_bands.typ": card-gap, in-bands, set-band
#import "card_face.typ": face, framed

// A band must fit below the masthead, or the first page would hold nothing else.
#let masthead-room = 40mm
#let most-note-lines = 8
#let letters-a-line = 44
// No page holds this many letters, and measuring them is slow.
#let most-letters = 12000
#import "passages.typ": plain, prose

#let has-long-notes(card) = {
  let lines-for(typed-line) = calc.ceil((typed-line.clusters().len() + 1) / letters-a-line)
  plain(card.notes).split("\n").map(lines-for).sum() > most-note-lines
}

// None if it is too tall for that room.
#let height-within(room, card, body) = {
  let letters = card.lines.map(line => line.text.clusters().len()).sum(default: 0)
  if letters > most-letters { return none }
  let height = measure(framed(body), width: room.width).height
  if height <= room.height { height }
}

// How a card will be set. Even short notes give way, if that lets it keep to a column.
#let fitted(card, column) = {
  let attempt(notes-follow) = {
    let body = face(card, notes-follow: notes-follow)
    (card: card, body: body, height: height-within(column, card, body), notes-follow: notes-follow)
  }
  let first = attempt(has-long-notes(card))
  if first.height != none or first.notes-follow or card.notes == () { return first }
  let second = attempt(true)
  if second.height == none { first } else { second }
}

// It flows only if it is taller than a whole page.
#let full-width(each, room) = {
  let height = height-within(room, each.card, each.body)
  framed(each.body, breakable: height == none, below: card-gap)
}

#let long-notes(card) = {
  block(sticky: true, above: panel-gap, ruled(display(11pt, verbatim(card.name))))
  prose(card.notes)
}

#let laid-out(cards) = layout(room => {
  let column = (width: (room.width - card-gap) / 2, height: room.height - masthead-room)
  let all = cards.map(card => fitted(card, column))
  in-bands(all.filter(each => each.height != none)).map(set-band).join()
  all.filter(each => each.height == none).map(each => full-width(each, room)).join()
  let noted = all.filter(each => each.notes-follow).map(each => long-notes(each.card))
  if noted != () { panel("Notes", aside: "too long for their cards", noted.join()) }
})

#let card-pages(deck) = part(
  name: deck.name,
  date: deck.date,
  stamped: eyes-only,
  reminder: [Cut between the cards, and keep them behind the screen.],
  {
    masthead("Opposition cards", headline(deck.name), stamped: eyes-only)
    if deck.cards == () {
      panel("The opposition", ruled[Nobody is on file yet, so there are no cards to cut out.])
      lines-to-foot(label: "Notes")
    } else { block(above: 5mm, laid-out(deck.cards)) }
  },
)
