#import "pages.typ": publish
#import "mission_pages.typ": mission-pages

#publish(mission-pages)
