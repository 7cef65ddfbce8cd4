// A handout. It has no masthead, since it stands for something that the agents have found.

#import "theme.typ": *
#import "pages.typ": part, publish
#import "photo.typ": picture

#let tallest-picture = 170mm
#let indent = 9mm
// Passages and runs cost memory. A text with more than real writing has is set plainly.
#let most-runs = 1000

// A typewriter has no italics, so it underlines.
#let run(found) = {
  set text(weight: 700) if found.is_bold
  let words = verbatim(found.text)
  if found.is_stressed { underline(offset: 2pt, words) } else { words }
}

#let passage(found) = block(above: 6mm, sticky: found.is_heading, width: 100%, {
  set text(size: 15pt, weight: 700) if found.is_heading
  grid(
    columns: (indent * calc.min(found.depth, 6), 1fr),
    align(right, pad(right: 2mm, found.marker)), found.runs.map(run).join(),
  )
})

#let plainly(passages) = {
  let line(found) = (found.marker + " " + found.runs.map(each => each.text).join()).trim()
  prose(passages.map(line).join("\n"), size: 12pt)
}

#let exhibit(found) = layout(room => {
  let height = calc.min(tallest-picture, room.width / found.shape)
  align(center, picture(found.encoded, height, shape: found.shape, alt: "The handout's picture"))
})

#let handout-pages(handout) = part(name: handout.title, {
  block(width: 100%, stroke: (bottom: 3pt), inset: (bottom: 4mm), headline(handout.title))
  if handout.picture != none { block(above: 8mm, exhibit(handout.picture)) }
  set text(font: typewriter-font, size: 12pt, overhang: false)
  set par(leading: 0.75em)
  let runs = handout.passages.map(each => 1 + each.runs.len()).sum(default: 0)
  v(4mm)
  if runs > most-runs { plainly(handout.passages) } else { handout.passages.map(passage).join() }
})

#publish(handout-pages)
