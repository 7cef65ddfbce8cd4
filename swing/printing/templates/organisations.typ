// What the sheets of organisations and alliances have in common.

#import "theme.typ": *
#import "pages.typ": subtitle
#import "passages.typ": prose

#let title-of(sheet) = headline(sheet.name) + subtitle(sheet.concept)

// Grave news, which should be seen before anything else on the page.
#let notice(word, body) = block(above: 4mm, width: 100%, stroke: 1.2pt, inset: 2mm, grid(
  columns: (auto, 1fr),
  column-gutter: 3mm,
  align: horizon,
  tag(upper(word)), body,
))

// It sits in a line of text without making the line any taller.
#let flag(word) = box(pad(y: -1mm, tag(upper(word), size: 6.5pt)))

// Two cells of a row: the Ladder's word, and its figure.
#let rung(skill) = (skill.word, align(right, display(10pt, skill.signed)))

// Lines to write on never start a page, so a full dossier with no notes ends without them.
#let closing-notes(words) = if words == () { v(2mm) + lines-to-foot(label: "Notes") } else {
  panel("Notes", prose(words))
  v(1mm)
  lines-to-foot()
}
