from django import forms, template

from swing.rules.agents.held_stunts import HeldStunt

register = template.Library()


@register.simple_tag
def stunt_field(form: forms.Form, stunt: HeldStunt, part: str) -> forms.BoundField | None:
    name = f"{part}-{stunt.taken.id}"
    return form[name] if name in form.fields else None
