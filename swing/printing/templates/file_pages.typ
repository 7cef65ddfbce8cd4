// The pack's pages of files: a who's who for the players, and those named tonight for Control.

#import "theme.typ": *
#import "files.typ": face, file-entry, particulars, thread-row
#import "pages.typ": eyes-only, masthead, part, subtitle

#let abreast = 3

#let person(file) = {
  let name = display(if file.name.clusters().len() > 45 { 7pt } else { 10pt }, verbatim(file.name))
  grid(
    columns: (17mm, 1fr),
    column-gutter: 2.4mm,
    face(file, 17mm), name + particulars(file, size: 8pt),
  )
}

#let row-of(people) = {
  let texts = people.map(each => (each.name, each.place, ..each.aliases)).flatten()
  let row = grid(columns: (1fr,) * abreast, column-gutter: 4mm, ..people.map(person))
  block(above: 4mm, keep-together(texts, row))
}

#let whos-who-pages(pack) = part(
  name: pack.campaign,
  date: pack.date,
  reminder: [The whole team knows all of this. Files has the rest of each story.],
  {
    let (people, people_known, threads, threads_open) = pack.whos_who
    masthead("Who’s who", headline(pack.campaign) + subtitle(pack.session))
    if people != () {
      let aside = if people.len() < people_known [
        #people.len() of the #people_known whom you know: those named in the last recaps, your
        missions and your threads, then the latest met
      ] else [everyone whom you know]
      panel("People", aside: aside, people.chunks(abreast).map(row-of).join())
    }
    if threads != () {
      let aside = if threads.len() < threads_open [the newest #threads.len() of #threads_open]
      block(above: 7mm, panel("Open threads", aside: aside, threads.map(thread-row).join()))
    }
    v(2mm)
    lines-to-foot(label: "New tonight")
  },
)

#let named-file(file) = file-entry(file, aside: {
  small(upper(file.kind.first()) + file.kind.slice(1) + " · ")
  if file.is_known { small[known to the team] } else { caption[Not known to the team] }
})

#let named-file-pages(pack) = part(
  name: pack.campaign,
  date: pack.date,
  stamped: eyes-only,
  reminder: [Whatever is marked as a secret is hidden even from those who know the file.],
  {
    masthead("Tonight’s files", headline(pack.campaign), stamped: eyes-only)
    let aside = if pack.files.len() < pack.files_named [
      the first #pack.files.len() of #pack.files_named
    ]
    panel("Named in the missions", aside: aside, pack.files.map(named-file).join())
    v(2mm)
    lines-to-foot(label: "Notes")
  },
)
