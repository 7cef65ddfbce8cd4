// Cards laid out for the scissors: two abreast, in bands that one straight cut will part.

#import "theme.typ": *
#import "pages.typ": eyes-only, masthead, part
#import "card_face.typ": face, framed

#let card-gap = 4mm
// Any card must fit below the masthead, or the first page would hold nothing else.
#let masthead-room = 36mm
#let most-note-lines = 8
// No column holds this many letters, and measuring them is slow.
#let most-letters = 12000

#let has-long-notes(card) = {
  let lines = card.notes.split("\n").map(line => calc.ceil((line.clusters().len() + 1) / 48))
  lines.sum() > most-note-lines
}

// How a card will be set. Its `height` is none if no column can hold it.
#let fitted(card, column) = {
  let letters = card.lines.map(line => line.text.len()).sum(default: 0)
  let attempt(notes-follow) = {
    let body = face(card, notes-follow: notes-follow)
    let height = if letters < most-letters { measure(framed(body), width: column.width).height }
    if height != none and height > column.height { height = none }
    (card: card, body: body, height: height, notes-follow: notes-follow)
  }
  let first = attempt(has-long-notes(card))
  if first.height != none or first.notes-follow or card.notes == "" { return first }
  let second = attempt(true)
  if second.height == none { first } else { second }
}

#let height-of(pile) = pile.map(each => each.height + card-gap).sum(default: 0mm) - card-gap

// The band with one more card, or none if it is full. Short cards pile up beside a tall one.
#let joined(band, next) = {
  let heights = band.map(height-of)
  let shorter = if heights.first() < heights.last() { 0 } else { 1 }
  let is-alone = band.at(shorter) == ()
  band.at(shorter).push(next)
  if is-alone or height-of(band.at(shorter)) <= calc.max(..heights) { band }
}

// Each band is a pair of piles.
#let in-bands(cards) = {
  let bands = ()
  for card in cards {
    let fuller = if bands != () { joined(bands.last(), card) }
    if fuller == none { bands.push(((card,), ())) } else { bands.last() = fuller }
  }
  bands
}

// The shorter pile is stretched to end level with the other, and gains lines to write on.
#let band(piles) = {
  let height = calc.max(..piles.map(height-of))
  let pile(cards) = for each in cards {
    let spare = (height - height-of(cards)) / cards.len()
    let body = each.body + if spare > line-height + 1mm { v(1mm) + lines-to-foot() }
    framed(body, height: each.height + spare, below: card-gap)
  }
  block(breakable: false, below: card-gap, grid(
    columns: (1fr, 1fr),
    column-gutter: card-gap,
    ..piles.map(pile),
  ))
}

#let full-width(each) = {
  let texts = each.card.lines.map(line => line.name + line.text)
  block(below: card-gap, layout(room => {
    let whole = framed(each.body)
    let is-short = texts.map(str.len).sum(default: 0) < most-letters
    let fits = is-short and measure(whole, width: room.width).height < room.height - masthead-room
    block(breakable: not fits, whole)
  }))
}

#let long-notes(card) = {
  block(sticky: true, above: panel-gap, ruled(display(11pt, verbatim(card.name))))
  prose(card.notes)
}

#let laid-out(cards) = layout(room => {
  let column = (width: (room.width - card-gap) / 2, height: room.height - masthead-room)
  let all = cards.map(card => fitted(card, column))
  in-bands(all.filter(each => each.height != none)).map(band).join()
  all.filter(each => each.height == none).map(full-width).join()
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
      panel("The opposition", ruled(small[Nobody is on file yet, so there are no cards to cut out.]))
      lines-to-foot(label: "Notes")
    } else { block(above: 5mm, laid-out(deck.cards)) }
  },
)
