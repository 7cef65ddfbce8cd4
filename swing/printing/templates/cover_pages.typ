// The front of the pack. It lies on the table, so it holds nothing that is only Control's.

#import "theme.typ": *
#import "pages.typ": part
#import "passages.typ": prose

#let title-card(pack) = block(width: 100%, stroke: (y: 3pt), inset: (y: 9mm), grid(
  columns: (auto, 1fr),
  column-gutter: 9mm,
  align: horizon,
  roundel(52mm),
  {
    block(below: 5mm, display(11pt)[AGENTS OF SWING · TONIGHT’S PACK])
    headline(pack.campaign)
    if pack.session != "" { block(above: 6.5mm, typed(pack.session, size: 16pt)) }
  },
))

#let previously(recap) = block(above: 11mm, below: 11mm, inset: (x: 14mm), {
  block(sticky: true, below: 3mm, display(25pt)[Previously…])
  if recap != () { prose(recap, size: 11pt) } else {
    pad(top: 2.6mm, typed("Nothing on file. Control will fill you in.", size: 11pt))
  }
})

#let contents(pack) = {
  let count = pack.missions.len()
  let for-control = (
    "The team",
    ..if count > 0 {
      (if count == 1 [The mission file] else [#count mission files], [Any files that are named])
    },
    "The tally, to fill in as you play",
  )
  let dossiers = if pack.sheets == () { (small[No dossiers tonight.],) } else {
    pack.sheets.map(sheet => verbatim(sheet.name))
  }
  let (people, threads) = pack.whos_who
  let for-all = if people != () or threads != () { ([Who’s who, for the middle of the table],) }
  keep-together(pack.sheets.map(sheet => sheet.name), side-by-side(
    (1fr, 1fr),
    panel("To hand out", aside: "a dossier each", ruled(..dossiers, ..for-all)),
    panel("For Control to keep", ruled(..for-control)),
  ))
}

#let cover-pages(pack) = part(
  name: pack.campaign,
  date: pack.date,
  reminder: [Print on one side or both: each dossier starts on a leaf of its own.],
  {
    title-card(pack)
    previously(pack.recap)
    v(1fr)
    contents(pack)
  },
)
