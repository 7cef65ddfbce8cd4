"""Sessions, live and on paper, and the points that they give."""

from campaigns.missions.models import Act, Clue
from campaigns.sessions.models import Session
from tests.stateful.mission_rules import MissionRules
from tests.stateful.model import SKIP
from tests.stateful.world import rule

WHEN = "2031-01-01T20:00"


class SessionRules(MissionRules):
    def session(self, status):
        is_choosy = not self.chance(self.meddling)
        return self.row(Session.objects.filter(status=status) if is_choosy else Session.objects)

    def serving(self):
        team = self.characters(posting__retired=False, deleted_at=None)
        return [each.id for each in team if each.agent.commissioned]

    def register(self):
        points_for = self.pick(["serving", "serving", "present", "present", "nobody"])
        return {"present": self.some(self.serving()), "points_for": points_for}

    def note_register(self, session, *, opens=False, closes=False, **register):
        """A point at each end, for those who came, or for all who were serving at that end."""
        if opens:
            register["start"] = self.serving()
        if closes and self.model.fact(session, "end") is None:
            register["end"] = self.serving()
        # One who has left is on no form, and so stays on the register.
        team = [each for each in self.model.every("agent") if not self.model.fact(each, "away")]
        if "present" in register:
            came = self.model.fact(session, "present") or []
            register["present"] = register["present"] + [each for each in came if each not in team]
        self.note(session, register)

        present, points_for = (self.model.fact(session, n) for n in ("present", "points_for"))
        for moment in ("start", "end"):
            serving = self.model.fact(session, moment)
            if serving is not None:
                earners = {"serving": [*serving, *present], "present": present, "nobody": []}
                for agent in team:
                    self.note(agent, {("points", (session, moment)): agent in earners[points_for]})

    @rule
    def plan_or_cancel_a_session(self):
        if self.chance(0.6):
            self.act("plan_session", starts_at=WHEN)
        else:
            self.act("cancel_session", self.session("planned").id)

    def usually_end_the_last(self):
        """Nothing else can start while it is in play."""
        if Session.objects.filter(status="playing", deleted_at=None) and self.chance(0.7):
            self.end_a_session()

    @rule
    def start_a_session(self):
        self.usually_end_the_last()
        planned = Session.objects.filter(status="planned", deleted_at=None).order_by("id").first()
        register = self.register()
        if self.act("start_session", planned=planned.id if planned else "", **register):
            self.note_register(self.entry.subject, opens=True, **register)

    @rule
    def add_a_latecomer(self):
        session, agent = self.session("playing").id, self.character().id
        if self.act("latecomer", session, agent=agent):
            self.note_register(session, present=[*self.model.fact(session, "present"), agent])

    @rule
    def end_a_session(self):
        session = self.session("playing").id
        if self.act("end_session", session):
            self.note_register(session, closes=True)

    @rule
    def reopen_a_session(self):
        self.usually_end_the_last()
        self.act("reopen_session", self.session("played").id)

    @rule
    def write_up_a_session(self):
        self.act("write_up", self.row(Session.objects).id, notes=self.model.marker())

    @rule
    def log_a_paper_night(self):
        self.usually_end_the_last()
        self.fill_in_a_night("night", "log_night")

    @rule
    def correct_a_night(self):
        self.fill_in_a_night("correct_night", "save_correction", self.session("played"))

    def fill_in_a_night(self, page, route, session=None):
        """Changes a few of the boxes that the form offers."""
        ids = [session.id] if session else []
        shown = self.table.control.get(page, *ids)
        if shown.status_code != 200:
            return
        boxes = sorted(shown.context["form"].boxes.all, key=lambda box: box.name)
        answers = {box.name: self.answer_to(box) for box in boxes if self.chance(0.1)}
        answers = {name: answer for name, answer in answers.items() if answer is not None}
        register, notes = self.register(), self.model.marker()
        days = self.pick([0, 0, 1, 4])
        if self.act(
            route, *ids, starts_at=WHEN, days_passed=days, notes=notes, **register, **answers
        ):
            opens = not session or session.status == "planned"
            self.note_register(self.entry.subject, opens=opens, closes=True, **register)
            self.note_tally(answers)

    def answer_to(self, box):
        match box.name.partition(":")[0]:
            case "finder":
                return "" if box.stored else "team"
            case "fate" | "stress":
                return self.random.randint(0, 5)
            case "consequence":
                return "" if box.stored else "A black eye"
        return None

    def note_tally(self, answers):
        for box, answer in answers.items():
            if box.startswith("finder:"):
                clue = Clue.objects.get(id=box.removeprefix("finder:"))
                self.note_mark(clue.act, clue.id, clue.stress if answer else None)
        # A clue in a later act skips those before it. Which ones is a rule with its own tests.
        for act in Act.objects.all():
            noted = [key for key in self.model.family(act.id, "mark") if "implied" in str(key)]
            made = [mark["id"] for mark in act.marks if "implied" in mark["id"]]
            self.note(
                act.id, {("mark", key): SKIP if key in made else None for key in noted + made}
            )
