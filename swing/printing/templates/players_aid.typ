// All that a player needs at the table, on one page.

#import "theme.typ": *
#import "entry_panels.typ": entry-panel, whole-panel
#import "pages.typ": masthead, part, publish

#let house-rules(settings) = if settings != () {
  let setting((name, value)) = box[#bold(name + ":") #value]
  whole-panel("House rules", settings.map(setting).join(h(4mm, weak: true)))
}

#publish(aid => part(
  name: "Players’ aid",
  reminder: [An unofficial aid. The book has the full rules.],
  {
    let campaign = if aid.campaign != "" { block(above: 3mm, typed(aid.campaign, size: 8pt)) }
    masthead("Players’ aid", headline("How to swing") + campaign)
    side-by-side((1fr,) * 3, ..aid.columns.map(entries => entries.map(entry-panel).join()))
    house-rules(aid.settings)
    v(2mm)
    lines-to-foot(label: [Notes])
  },
))
