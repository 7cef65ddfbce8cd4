// An alliance: what holds it together, who is still in it, and what they can do as one.

#import "theme.typ": *
#import "pages.typ": eyes-only, masthead, part, publish
#import "organisations.typ": closing-notes, flag, notice, rung, title-of

#let cohesion-row(who, cohesion, standing: none, size: 3.6mm) = ruled(
  columns: (70mm, 1fr, 27mm),
  height: 8mm,
  who,
  {
    pad(top: (letter-height - size) / 2, tally(cohesion.circles, cohesion.marked, 0, size, 50%))
    block(above: 1.4mm, fine-print(cohesion.reasons))
  },
  align(right, if standing == none { caption[#cohesion.left of #cohesion.circles left] } else {
    flag(standing)
  }),
)

#let ally-row(ally) = {
  let who = {
    bold(text(10pt, verbatim(ally.name)))
    if ally.concept != "" { block(above: 2mm, typed(ally.concept, size: 8pt)) }
  }
  let standing = if ally.walked_out { "Walked out" } else if ally.has_left { "No Cohesion" }
  keep-together((ally.name, ally.concept), cohesion-row(who, ally.cohesion, standing: standing))
}

#let allies(title, listed) = if listed != () { panel(title, listed.map(ally-row).join()) }

#let skill-row(skill) = {
  let holder(each) = verbatim(each.name) + [~] + bold(each.signed)
  let texts = (skill.name, skill.reasons, ..skill.holders.map(each => each.name))
  keep-together(texts, ruled(
    columns: (19mm, 9mm, 42mm, 1fr),
    ..rung(skill),
    bold(verbatim(skill.name)),
    {
      text(8pt, skill.holders.map(holder).join(", "))
      if skill.reasons != "" { block(above: 1.6mm, fine-print(verbatim(skill.reasons))) }
    },
  ))
}

#let alliance-pages(sheet) = part(
  name: sheet.name,
  date: sheet.date,
  stamped: eyes-only,
  reminder: [A foiled plot costs the alliance 1 Cohesion, and 1 from each member involved.],
  {
    masthead("Alliance dossier", title-of(sheet), stamped: eyes-only)
    if sheet.has_collapsed {
      notice("Collapsed")[#sheet.why_it_collapsed The alliance is over, and pools no skills.]
    }
    panel("Cohesion", aside: "black circles are lost for good", {
      cohesion-row(display(13pt)[The whole alliance], sheet.cohesion, size: 5mm)
    })
    let stayed = sheet.allies.filter(ally => not ally.has_left)
    allies(if sheet.has_collapsed { "Members at the end" } else { "Members" }, stayed)
    allies("Those who have left", sheet.allies.filter(ally => ally.has_left))
    if sheet.skills != () {
      panel("Pooled skills", aside: "group bonus included", sheet.skills.map(skill-row).join())
    }
    closing-notes(sheet.notes)
  },
)

#publish(alliance-pages)
