// Tonight's pack: the players' pages first, and then Control's.

#import "pages.typ": eyes-only, publish
#import "agent_pages.typ": agent-pages
#import "cover_pages.typ": cover-pages
#import "mission_pages.typ": mission-pages
#import "tally_pages.typ": tally-pages
#import "team_pages.typ": team-pages

#publish(pack => {
  cover-pages(pack)
  pack.sheets.map(agent-pages).join()
  if pack.team.agents != () { team-pages(pack.team, stamped: eyes-only) }
  pack.missions.map(mission-pages).join()
  tally-pages(pack)
})
