// Cards laid out for the scissors: two abreast, in bands that one straight cut will part.
// Each comes measured, as a `body` and a `height`.

#import "theme.typ": *
#import "card_face.typ": framed

#let card-gap = 4mm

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
#let set-band(piles) = {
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
