#import "pages.typ": publish
#import "agent_pages.typ": agent-pages

#publish(agent-pages)
