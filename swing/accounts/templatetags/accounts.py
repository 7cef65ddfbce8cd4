from django import template

from swing.accounts.guests import needs_invitation

register = template.Library()
register.filter(needs_invitation)
