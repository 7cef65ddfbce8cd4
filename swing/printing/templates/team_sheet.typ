#import "pages.typ": publish
#import "team_pages.typ": team-pages

#publish(team-pages)
