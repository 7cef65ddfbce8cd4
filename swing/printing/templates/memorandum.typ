// A memorandum from Control to the players, as a briefing and an intelligence report both are.
#import "theme.typ": *
#import "pages.typ": masthead, part

#let top-secret = "Top secret"

// `more` has any further fields for its head, by their labels.
#let memorandum(kind, title, subject, more: (:), body) = part(
  name: subject.name,
  date: subject.date,
  stamped: top-secret,
  reminder: [Read, remember and destroy. Not to be left in taxis.],
  {
    masthead(kind, title, stamped: top-secret)
    let fields = (From: "Control", To: "Agents in the field", Date: subject.date) + more
    block(above: 6mm, stroke: (top: 3pt), inset: (top: 1mm), grid(
      columns: (1fr,) * fields.len(),
      column-gutter: gutter,
      ..fields.pairs().map(each => field(..each)),
    ))
    body
  },
)
