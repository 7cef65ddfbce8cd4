// An agent's dossier, or a villain's file.
// With a `budget` it is the blank sheet, and lists the skills to choose from.

#import "theme.typ": side-by-side
#import "pages.typ": part
#import "agent_panels.typ" as panels: left-column, right-column
#import "kit_page.typ": kit-page

#let how-to-roll = [
  *To roll:* white die − red die + skill is your effort.
  Match the difficulty to succeed; each point over it is a shift.
]

#let agent-pages(agent) = part(name: agent.name, date: agent.date, reminder: how-to-roll, {
  panels.masthead(agent)
  if not agent.villain { panels.particulars(agent) }
  side-by-side(
    (1fr, right-column),
    panels.aspects(agent) + panels.temporary-aspects(agent),
    panels.skills(agent),
  )
  if agent.budget != none { panels.skill-list(agent.budget) }
  panels.stunts(agent)
  side-by-side(
    (left-column, 1fr, right-column),
    panels.fate(agent),
    panels.stress(agent),
    panels.consequences(agent),
  )
  let has-kit = agent.kit.items != () or agent.kit.sundries != ()
  panels.personal-file(agent, is-last: not has-kit)
  if has-kit { kit-page(agent.kit) }
})
