// Files and threads, as files.py prepares them.

#import "theme.typ": *
#import "passages.typ": jotted, label-run, plain
#import "photo.typ": picture

#let face(file, size) = box(stroke: 0.5pt, if file.photo == none {
  image(bytes(file.silhouette), format: "svg", width: size, height: size, alt: "Silhouette")
} else { picture(file.photo, size, shape: 1) })

#let fact(label, words) = block(above: 1.7mm, small(label) + [ ] + text(8pt, verbatim(words)))

#let particulars(file, size: 9pt) = {
  if file.summary != () { block(above: 2.1mm, jotted(file.summary, size: size)) }
  if file.aliases != () { fact("Also", file.aliases.join(", ")) }
  if file.secret_aliases != () {
    let label = text(8pt, label-run((text: "Secret", is_secret: true)))
    fact(label + [Also], file.secret_aliases.join(", "))
  }
  if file.place != "" { fact("Place", file.place) }
}

// All of a file, beside its face.
#let file-entry(file, aside: none) = {
  let texts = (file.summary, file.aspects, file.text).map(plain)
  let names = (file.name, file.place, ..file.aliases, ..file.secret_aliases)
  let entry = grid(
    columns: (19mm, 1fr),
    inset: (y: 2.6mm),
    stroke: (bottom: hairline),
    face(file, 15mm),
    {
      let name = display(12pt, verbatim(file.name))
      block(sticky: true, grid(columns: (1fr, auto), column-gutter: gutter, name, aside))
      particulars(file)
      if file.aspects != () {
        block(above: 2.6mm, grid(columns: (12mm, 1fr), small[Aspects], jotted(file.aspects)))
      }
      if file.text != () { block(above: 3.6mm, jotted(file.text)) }
    },
  )
  keep-together(texts + names, entry)
}

#let thread-row(thread) = keep-together((plain(thread.line), plain(thread.outcome), thread.by), {
  let outcome = grid(columns: (11mm, 1fr), small[Settled], jotted(thread.outcome))
  ruled(
    columns: (7mm, 15mm, 1fr, 28mm),
    height: 7mm,
    in-line(tally(1, int(thread.is_settled), 0, 3.6mm, 0mm)),
    caption(thread.kind),
    jotted(thread.line) + if thread.outcome != () { block(above: 2.2mm, outcome) },
    align(right, small(verbatim(thread.by))),
  )
})
