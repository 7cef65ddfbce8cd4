// A handout. It has no masthead, since it stands for something that the agents have found.

#import "theme.typ": *
#import "pages.typ": part, publish
#import "passages.typ": passages
#import "photo.typ": picture

#let tallest-picture = 170mm

#let exhibit(found) = layout(room => {
  let height = calc.min(tallest-picture, room.width / found.shape)
  align(center, picture(found.encoded, height, shape: found.shape, alt: "The handout's picture"))
})

#let handout-pages(handout) = part(name: handout.title, {
  block(width: 100%, stroke: (bottom: 3pt), inset: (bottom: 4mm), headline(handout.title))
  if handout.picture != none { block(above: 8mm, exhibit(handout.picture)) }
  block(above: 9mm, passages(handout.passages, size: 12pt))
})

#publish(handout-pages)
