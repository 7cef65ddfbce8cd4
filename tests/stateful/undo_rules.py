"""Undo and redo, in any order, by anyone."""

from characters.models import Character
from swing.journal.models import Entry
from tests.stateful.world import ROLES, World, rule


class UndoRules(World):
    def reverse(self, entry, *, undone):
        """From the journal or from an agent's own history. A player may reverse only their own."""
        route = "undo" if undone else "redo"
        allowed = [role for role in ROLES if self.person(role).user.id == entry.actor_id]
        is_in_campaign = entry.log_id == self.table.campaign.log_id
        sheet = Character.objects.filter(id=entry.subject, log=entry.log_id)
        if sheet.exists() and (not is_in_campaign or self.chance(0.3)):
            by = self.editors(entry.subject) if not is_in_campaign else [*allowed, "control"]
            is_done = self.act(f"agents:{route}", entry.subject, by=by, entry=entry.number)
        else:
            is_done = is_in_campaign and self.act(
                route, by=[*allowed, "control"], entry=entry.number
            )
        if is_done:
            self.model.set_undone((entry.log_id, entry.number), undone)

    def newest_first(self, **only):
        return Entry.objects.filter(**only).order_by("-id")

    @rule
    def undo_the_latest(self):
        self.reverse(self.pick(self.newest_first(undoable=True, undone=False)[:1]), undone=True)

    @rule
    def undo_something_recent(self):
        self.reverse(self.pick(self.newest_first(undoable=True, undone=False)[:8]), undone=True)

    @rule
    def undo_the_latest_of_its_kind(self):
        """This reaches far back, and is seldom refused for a later change to the same thing."""
        standing = self.newest_first(undoable=True, undone=False)
        kind = self.pick(sorted(set(standing.values_list("kind", flat=True))))
        self.reverse(standing.filter(kind=kind).first(), undone=True)

    @rule
    def redo_something_recent(self):
        self.reverse(self.pick(self.newest_first(undone=True)[:2]), undone=False)

    @rule
    def redo_anything(self):
        self.reverse(self.pick(self.newest_first(undone=True)), undone=False)

    @rule
    def reverse_any_entry_at_all(self):
        self.reverse(self.pick(self.newest_first()), undone=self.chance(0.8))
