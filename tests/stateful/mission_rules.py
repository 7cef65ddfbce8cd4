"""Planning, running and ending missions. A mission's "status" is blank while it is planned."""

from uuid import UUID

from campaigns.missions.models import Act, Clue, Handout, Mission
from campaigns.organisations.models import Opponent, Organisation
from swing.rules.plots import plot
from tests.stateful.agent_rules import TRACKS
from tests.stateful.model import SKIP
from tests.stateful.world import World, rule


class MissionRules(World):
    def mission(self, *statuses):
        """Usually one in a state that the rule suits."""
        is_choosy = statuses and not self.chance(self.meddling)
        return self.row(Mission.objects.filter(**{"status__in": statuses} if is_choosy else {}))

    def any_act(self):
        return self.row(self.mission().acts)

    def act_in_hand(self):
        mission = self.mission("running")
        is_choosy = not self.chance(self.meddling)
        reached = self.model.acts_reached(mission.id)[-2:]
        return self.row(mission.acts.filter(id__in=reached) if is_choosy else mission.acts)

    # Planning

    @rule
    def write_a_mission(self):
        """Whole, as from a file, since a bare one would take too many steps to be worth playing."""
        if len(self.model.every("mission")) >= 4:
            return None
        secret = self.model.marker

        def clue():
            words = {"name": secret(), "learned": secret(), "notes": secret()}
            return plot.Clue(id="", stress=self.pick([1, 2]), skill="art", **words)

        acts = [
            plot.Act(id="", name=secret(), stress=stress, notes=secret(), clues=(clue(), clue()))
            for stress in (2, self.pick([0, 1]), 3)
        ]
        words = {"name": secret(), "briefing": secret()}
        written = plot.Mission(id="", notes=secret(), acts=acts, **words)
        mission = self.table.add_mission(written, start=False)

        self.model.note(None, mission, {"kind": "mission", **words})
        for act in Act.objects.filter(mission=mission):
            self.model.note(None, act.id, self.facts_of_act(act, act.position))
        for row in Clue.objects.filter(act__mission=mission):
            self.model.note(None, row.id, {"name": row.name, "learned": row.learned})
        return mission

    def facts_of_act(self, act, position):
        own = {"name": act.name, "circles": act.stress, "position": position}
        return {"kind": "act", "mission": act.mission_id, **own}

    def rewrite(self, route, ids, fields):
        field, text = self.pick(fields), self.model.marker()
        if self.act(route, *ids, **{field: text}):
            self.note(ids[-1], {field: text})

    @rule
    def rewrite_the_plan(self):
        act = self.any_act()
        mission = act.mission_id
        match self.pick(["mission", "act", "clue"]):
            case "mission":
                self.rewrite("edit_mission", [mission], ["name", "briefing", "notes"])
            case "act":
                self.rewrite("edit_act", [mission, act.id], ["name", "notes"])
            case "clue":
                ids = [mission, self.row(act.clues).id]
                self.rewrite("edit_clue", ids, ["name", "learned", "notes"])

    @rule
    def add_an_act(self):
        mission, name = self.mission(), self.model.marker()
        last = max(self.model.fact(act, "position") for act in self.model.acts_of(mission.id))
        if self.act("add_act", mission.id, name=name, stress=self.pick([0, 2])):
            act = Act.objects.get(name=name)
            self.note(act.id, self.facts_of_act(act, last + 1))

    @rule
    def change_an_act(self):
        act, number = self.any_act(), self.random.randint(0, 3)
        mission = act.mission_id
        match self.pick(["resize", "show", "move", "delete"]):
            case "resize" if self.act("edit_act", mission, act.id, stress=number):
                self.note(act.id, {"circles": number})
            case "show":
                self.act("show_track", mission, act.id, on=int(not act.shown))
            case "move" if self.act("move_act", mission, move=f"{act.id}:{number}"):
                order = [each for each in self.model.acts_of(mission) if each != act.id]
                order.insert(number, act.id)
                for position, each in enumerate(order):
                    self.note(each, {"position": position})
            case "delete" if self.act("delete_act", mission, act.id):
                self.note(act.id, {"gone": True})

    @rule
    def add_or_delete_a_clue(self):
        act, name = self.any_act(), self.model.marker()
        if self.chance(0.4):
            self.act("delete_clue", act.mission_id, self.row(act.clues).id)
        elif self.act("add_clues", act.mission_id, act.id, lines=f"{name}: O"):
            self.note(Clue.objects.get(name=name).id, {"name": name})

    @rule
    def add_a_handout(self):
        mission, words = self.mission(), {"name": self.model.marker(), "text": self.model.marker()}
        if self.act("add_handout", mission.id, **words):
            handout = Handout.objects.get(name=words["name"])
            self.note(handout.id, {"kind": "handout", "mission": mission.id, **words})

    @rule
    def change_a_handout(self):
        handout = self.row(Handout.objects)
        ids, on = [handout.mission_id, handout.id], int(not handout.revealed)
        match self.pick(["reveal", "reveal", "reveal", "rewrite", "delete"]):
            case "reveal" if self.act("reveal_handout", *ids, on=on):
                self.note(handout.id, {"shown": on})
            case "rewrite":
                self.rewrite("edit_handout", ids, ["name", "text"])
            case "delete" if self.act("delete_handout", *ids):
                self.note(handout.id, {"gone": True})

    @rule
    def lead_to_another(self):
        source, target, on = self.mission(), self.mission(), self.mostly_on()
        if self.act("set_lead", source.id, mission=target.id, on=on):
            self.note(source.id, {("lead", target.id): on})

    @rule
    def cast_an_opponent(self):
        act, opponent = self.any_act(), self.row(Opponent.objects)
        self.act("set_cast", act.mission_id, act=act.id, opponent=opponent.id, on=self.mostly_on())

    @rule
    def say_who_is_behind_it(self):
        mission, on = self.mission(), self.mostly_on()
        if not mission.organisation_id or self.chance(0.3):
            self.act("set_against", mission.id, organisation=self.row(Organisation.objects).id)
        elif self.act("attribute", mission.id, on=on) and on:
            self.note(mission.organisation_id, {("told", "name"): True})

    @rule
    def issue_a_gadget(self):
        self.act("issue_gadget", self.mission().id, agent=self.character().id, article="jet-pack")

    # Running

    def note_mark(self, act, key, stress):
        """To mark a mission's board is also to start it."""
        self.note(act.id, {("mark", key): stress})
        if not self.model.fact(act.mission_id, "status"):
            self.note(act.mission_id, {"status": "running"})

    @rule
    def start_or_reopen_a_mission(self):
        mission = self.mission("planned", "won", "lost", "shelved")
        if self.act("start_mission", mission.id):
            self.note(mission.id, {"status": "running"})

    @rule
    def find_a_clue(self):
        act = self.act_in_hand()
        clue, finder = self.row(act.clues), self.pick([self.character().id, ""])
        if self.act("find_clue", act.mission_id, clue.id, finder=finder, nth=1):
            self.note_mark(act, clue.id, clue.stress)

    @rule
    def fill_a_track(self):
        act, route = self.act_in_hand(), self.pick(["improvise", "fill_with_fate", "skip_ahead"])
        if self.act(route, act.mission_id, act.id, payer=self.character().id):
            act.refresh_from_db()
            self.note_mark(act, act.marks[-1]["id"], SKIP if route == "skip_ahead" else 1)

    @rule
    def take_a_mark_back(self):
        acts = Act.objects.order_by("id")
        act, mark = self.pick((act, mark) for act in acts for mark in act.marks)
        if self.act("take_back", act.mission_id, act.id, mark=mark["id"]):
            self.note(act.id, {("mark", UUID(mark["clue"]) if mark["clue"] else mark["id"]): None})
            self.note_if_unstarted(act.mission_id)

    def note_if_unstarted(self, mission):
        """Which missions had no other reason to run is a rule with its own tests."""
        if Mission.objects.get(id=mission).status == "planned":
            self.note(mission, {"status": None})

    @rule
    def end_a_mission(self):
        mission, outcome = self.mission("running"), self.pick(["won", "lost", "shelved"])
        if self.act("end_mission", mission.id, outcome=outcome):
            self.note_outcome(mission.id, outcome)

    def note_outcome(self, mission, outcome):
        """Winning or losing starts the missions that it leads to."""
        finished = ("won", "lost")
        if outcome in finished and self.model.fact(mission, "status") not in finished:
            for sequel in self.model.family(mission, "lead"):
                if sequel in self.model.every("mission") and not self.model.fact(sequel, "status"):
                    self.note(sequel, {"status": "running"})
        self.note(mission, {"status": outcome})

    @rule
    def debrief(self):
        if not Mission.objects.filter(status__in=["won", "lost"], debriefed=False):
            self.end_a_mission()
        mission = self.mission("won", "lost")
        if not mission.organisation_id:
            self.act("set_against", mission.id, organisation=self.row(Organisation.objects).id)
            mission.refresh_from_db()
        harm = {
            "track": self.pick(TRACKS),
            "stress": self.pick([1, 9]),
            "levels": self.pick([1, 5]),
        }
        target = mission.organisation_id or ""
        self.act("debrief", mission.id, target=target, damaged="resources", **harm)

    @rule
    def delete_or_restore_a_mission(self):
        self.delete_or_restore("mission", Mission.objects)
