// Tonight's pack: the players' pages first, and then Control's.

#import "pages.typ": eyes-only, publish
#import "agent_pages.typ": agent-pages
#import "cover_pages.typ": cover-pages
#import "file_pages.typ": named-file-pages, whos-who-pages
#import "mission_pages.typ": mission-pages
#import "tally_pages.typ": tally-pages
#import "team_pages.typ": team-pages

#publish(pack => {
  cover-pages(pack)
  if pack.whos_who.people != () or pack.whos_who.threads != () { whos-who-pages(pack) }
  pack.sheets.map(agent-pages).join()
  if pack.team.agents != () { team-pages(pack.team, stamped: eyes-only) }
  pack.missions.map(mission-pages).join()
  if pack.files != () { named-file-pages(pack) }
  tally-pages(pack)
})
