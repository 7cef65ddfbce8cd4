"""What ought to be true, going by what people did and the docs. It imports no product code."""

import re

MARKER = re.compile(r"ZZ\d{4}Q|Internal Affairs")
SECTION_11 = "Internal Affairs"
# More stress than any track holds.
SKIP = 99


class Model:
    """Facts, each a value filed under a thing's id and a name.

    A secret is a text made by `marker`. One that is the value of no fact is for Control alone.
    """

    def __init__(self):
        self._facts = {}
        self._changes = {}
        self._undone = set()
        self._markers_made = 0
        # Neither can be undone. The first is by agent, and the second by person.
        self.ever_on_sheet = {}
        self.said_at_table = {}

    def marker(self):
        self._markers_made += 1
        return f"ZZ{self._markers_made:04}Q"

    def facts(self, thing):
        return {name: value for name, value in self._facts.get(thing, {}).items() if value}

    def fact(self, thing, name):
        return self._facts.get(thing, {}).get(name)

    def family(self, thing, family):
        """The facts with names such as ("mark", key), by their keys."""
        return {name[1]: value for name, value in self.facts(thing).items() if name[0] == family}

    def every(self, kind):
        """Those that have not been deleted."""
        found = self._facts.items()
        return [id_ for id_, facts in found if facts.get("kind") == kind and not facts.get("gone")]

    def note(self, entry, thing, facts):
        for name, value in facts.items():
            if (before := self.fact(thing, name)) != value:
                self._changes.setdefault(entry, []).append((thing, name, before, value))
                self._facts.setdefault(thing, {})[name] = value

    def set_undone(self, entry, undone):
        if undone == (entry in self._undone):
            return
        self._undone ^= {entry}
        for thing, name, before, after in self._changes.get(entry, []):
            self._facts[thing][name] = before if undone else after

    # Points

    def banked(self, agent):
        return sum(self.family(agent, "points").values())

    # Secrets

    def known_to(self, person):
        """The markers that a player should find in their casebook."""
        texts = [*self._of_agents(person), *self._of_missions(), *self._of_the_opposition()]
        return {text for text in texts if text}

    def allowed_to(self, person):
        """With all that was ever on their own agents, some of which only a history shows."""
        own = (
            each for id_, each in self.ever_on_sheet.items() if self.fact(id_, "owner") == person
        )
        return self.known_to(person).union(*own)

    def allowed_at_table(self, person):
        shown = (id_ for id_ in self.every("scene aspect") if self.fact(id_, "shown"))
        return self.allowed_to(person) | {*shown, *self.said_at_table.get(person, ())}

    def _of_agents(self, person):
        for agent in self.every("agent"):
            facts = self.facts(agent)
            is_own = facts["owner"] == person
            if facts.get("away"):
                continue
            if is_own:
                yield facts.get("notes")
            if is_own or facts.get("unmasked"):
                yield facts.get("section")
            for slot, text in self.family(agent, "aspect").items():
                if is_own or not facts.get(("secret", slot)):
                    yield text

    def acts_of(self, mission):
        acts = (act for act in self.every("act") if self.fact(act, "mission") == mission)
        return sorted(acts, key=lambda act: (self.fact(act, "position"), act))

    def acts_reached(self, mission):
        """Any with a mark, and the one that the team has got to."""
        acts = self.acts_of(mission)
        marked = [act for act in acts if self.family(act, "mark")]
        onwards = acts[acts.index(marked[-1]) :] if marked else acts
        unfinished = [act for act in onwards if not self._is_finished(act)]
        return marked + unfinished[:1]

    def _is_finished(self, act):
        earned = sum(self.family(act, "mark").values())
        return earned >= (self.fact(act, "circles") or SKIP)

    def _of_missions(self):
        started = [each for each in self.every("mission") if self.fact(each, "status")]
        for mission in started:
            yield from self._texts(mission, "name", "briefing")
            for act in self.acts_reached(mission):
                yield self.fact(act, "name")
                for clue in self.family(act, "mark"):
                    yield from self._texts(clue, "name", "learned")
        for handout in self.every("handout"):
            if self.fact(handout, "shown") and self.fact(handout, "mission") in started:
                yield from self._texts(handout, "name", "text")

    def _of_the_opposition(self):
        for thing in [*self.every("organisation"), *self.every("opponent")]:
            yield from self.told_of(thing)

    def told_of(self, thing):
        """A name stays revealed when it is rewritten, but an aspect with all new words does not."""
        texts = self.family(thing, "text").items()
        pieces = self.family(thing, "told")
        return [text for piece, text in texts if piece in pieces or text in pieces]

    def _texts(self, thing, *names):
        return [self.fact(thing, name) for name in names]
