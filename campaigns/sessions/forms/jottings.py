from campaigns.files.models import Thread
from swing.rules.basics.text import clean_prose
from swing.web.fields import IdsField, MarkdownLineField, OneOfField, PageForm, TickField


class JottingField(MarkdownLineField):
    """Its line may be as long as a thought."""

    tidy = staticmethod(lambda text: " ".join(clean_prose(text).split()))


class Jot(PageForm):
    line = JottingField("Jotting", required=True)


class MakeThread(PageForm):
    kind = OneOfField("Kind", [(value, str(name)) for value, name in Thread.Kind.choices])
    for_team = TickField("Let the team read it")


class TellJottings(PageForm):
    jottings = IdsField("Jottings")
