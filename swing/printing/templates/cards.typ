#import "pages.typ": publish
#import "card_pages.typ": card-pages

#publish(card-pages)
