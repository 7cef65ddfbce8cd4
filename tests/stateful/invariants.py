"""What must hold after every step. `World.send` checks that a refusal changes nothing."""

import re

from django.db import transaction
from hypothesis.stateful import invariant

from campaigns.missions.models import Mission
from campaigns.organisations.models import Organisation, War
from campaigns.sessions.models import Session
from characters.models import Character
from swing.journal.models import Entry, Log
from tests.exchange.registry import preview
from tests.routes.test_routes import words_in
from tests.stateful import storage
from tests.stateful.model import MARKER, SECTION_11
from tests.stateful.world import ONLOOKER, PLAYERS, ROLES, World, rule

# What may be below nought: modifiers, a purchase, and a chase in which the pursuer overshoots.
SIGNED = {"amount", "bonus", "difficulty", "distance", "points", "ratings"}
OVERVIEWS = ["front", "team", "missions", "sessions", "journal", "opposition", "map"]
CAMPAIGN_FILES = ["exchange:story_markdown", "exchange:campaign_json"]
FOR_CONTROL = ["opponents", "wars", "night", "house_rules"]
AT_THE_TABLE = ("table", "display", "api:list_rolls")
# All of them are read as a game ends.
PAGES_A_STEP = 2


class Invariants(World):
    @invariant()
    def all_is_well(self):
        """As one invariant, since the report of a failure lists each at every step."""
        deeds, self.deeds = self.deeds, []
        for deed in deeds:
            self.no_count_is_negative(deed)
            self.the_journal_has_no_gaps(deed.after)
            self.no_secret_is_in_the_reply(deed)
        self.banked_points_equal_the_ledger()
        if deeds:
            self.undo_at_once_puts_everything_back(deeds[-1])
            self.no_secret_is_on_a_page()

    def no_count_is_negative(self, deed):
        for row in storage.in_play(deed.after, storage.changed(deed.before, deed.after)).values():
            for path, number in storage.numbers_in(row):
                assert number >= 0 or SIGNED & {*path}, f"{path} is {number}"

    def banked_points_equal_the_ledger(self):
        for character in self.characters():
            banked, expected = character.agent.banked_points, self.model.banked(character.id)
            assert banked == expected >= 0, f"{character} has {banked} points, and not {expected}"

    def the_journal_has_no_gaps(self, stored):
        rows = stored.items()
        entries = [(row["log_id"], row["number"]) for (model, _), row in rows if model is Entry]
        logs = [(id_, row["last_number"]) for (model, id_), row in rows if model is Log]
        assert sorted(entries) == sorted((id_, n + 1) for id_, last in logs for n in range(last))

    def undo_at_once_puts_everything_back(self, deed):
        """So does a redo after it. Both are then rolled back, to leave the game as it was."""
        entry = deed.entry
        if not (entry and entry.undoable and entry.log_id == self.table.campaign.log_id):
            return
        changed_by_it = storage.changed(deed.before, deed.after)
        with transaction.atomic():
            for route, expected in (("undo", deed.before), ("redo", deed.after)):
                response = self.table.control.post(route, entry=entry.number)
                is_refused = response.status_code != 200
                self.tally[f"{route} at once", "refused" if is_refused else "accepted"] += 1
                if is_refused:
                    # A sheet that had fallen out of line with the rules cannot be put back there.
                    assert response.status_code == 422
                    assert Character in {model for model, _ in changed_by_it}, route
                    break
                found = storage.stored()
                keys = storage.changed(expected, found)
                assert storage.in_play(found, keys) == storage.in_play(expected, keys), route
            transaction.set_rollback(True)

    def no_secret_is_in_the_reply(self, deed):
        typed = MARKER.findall(str(deed.data))
        self.check_words(deed.role, deed.name, words_in(deed.response), besides=typed)

    def no_secret_is_on_a_page(self):
        for page in self.random.sample(self.pages(), PAGES_A_STEP):
            self.read(self.pick([*PLAYERS, *ROLES]), *page)

    def check_everything(self):
        for role in ("control", *PLAYERS):
            for page in self.pages():
                self.read(role, *page)
        exported = self.table.control.get("exchange:campaign_json", self.table.campaign.id)
        opened = preview(self.table.control.client, exported.getvalue())
        assert opened.status_code == 200, opened.context["refusal"]

    @rule
    def download_something(self):
        """These are too slow to be among the pages."""
        campaign, agent = self.table.campaign.id, self.character().id
        downloads = [
            ("team_pdf",),
            ("briefing_pdf", self.row(Mission.objects).id),
            ("organisation_pdf", self.row(Organisation.objects).id),
            ("exchange:story_pdf", campaign),
            ("exchange:my_data",),
            *((f"agents:{name}", agent) for name in ("pdf", "fari", "text")),
        ]
        self.read(self.pick(PLAYERS), *self.pick(downloads))

    @rule
    def view_as_a_player(self):
        self.table.control.do("view_as_player", on=1)
        for page in self.random.sample(self.pages(), 8):
            self.read(ONLOOKER, *page)
        self.table.control.do("view_as_player", on=0)

    def pages(self):
        campaign = self.table.campaign.id
        of_each = [
            (Character, "agents:sheet", "agents:history", "agents:json", "api:get_agent"),
            (Mission, "board", "plan"),
            (Organisation, "organisation"),
            (Session, "session"),
            (War, "war"),
        ]
        pages = [(route,) for route in (*OVERVIEWS, *FOR_CONTROL, "search", "table", "display")]
        pages += [(route, campaign) for route in CAMPAIGN_FILES]
        pages += [(f"api:{n}", campaign) for n in ("get_team", "get_journal", "list_rolls")]
        for kind, *routes in of_each:
            ids = list(kind.objects.order_by("id").values_list("id", flat=True))
            pages += [(route, id_) for id_ in ids for route in routes]
            if kind is Mission:
                pages += [("api:get_mission", campaign, id_) for id_ in ids]
        return pages

    def read(self, role, route, *ids):
        person = self.person(role)
        if route.startswith("api:"):
            response = person.program.get(route.removeprefix("api:"), *ids)
        else:
            response = person.get(route, *ids, **{"q": "zz"} if route == "search" else {})
        assert response.status_code in (200, 302, 403, 404), (role, route)
        words = words_in(response)
        self.check_words(role, route, words)

        # Otherwise a model that allowed everything would pass.
        if route == "exchange:campaign_json" and role in PLAYERS:
            # A file gives a section by its number.
            missing = self.model.known_to(role) - {SECTION_11, *MARKER.findall(words)}
            assert not missing, f"{role} should know {missing}"

    def check_words(self, role, route, words, besides=()):
        if role == "control":
            return
        is_table = route.startswith(AT_THE_TABLE)
        allowed = self.model.allowed_at_table(role) if is_table else self.model.allowed_to(role)
        found = set(MARKER.findall(words)) - {*besides}
        if 'name="section"' in words:
            # In the builder it is simply one of the choices.
            found.discard(SECTION_11)
        leaked = found if role == "outsider" else found - allowed
        passages = [re.findall(f".{{0,80}}{marker}", " ".join(words.split())) for marker in leaked]
        assert not leaked, f"{route} showed {role} {passages}"
