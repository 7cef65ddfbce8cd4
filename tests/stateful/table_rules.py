"""Moves at the live table. The stage is read only to find the buttons that there are to press."""

from uuid import UUID

from campaigns.missions.models import Clue
from campaigns.organisations.models import Opponent
from swing.rules.table.conflicts.means import means_of
from swing.rules.table.state.aspects import aspects_for
from tests.stateful.agent_rules import SKILLS, TRACKS
from tests.stateful.mission_rules import MissionRules
from tests.stateful.model import MARKER
from tests.stateful.world import ONLOOKER, PLAYERS, rule

HAZARDS = ["trap", "poison"]


class TableRules(MissionRules):
    def move(self, name, by=("control",), **data):
        return self.send(f"table:{name}", by, lambda person: person.move(name, **data), data)

    def hands_on(self, actor_id):
        """Control plays the opposition, and can act for anyone."""
        agents = {str(agent): agent for agent in self.model.every("agent")}
        return self.editors(agents[actor_id]) if actor_id in agents else ["control"]

    def move_for(self, actor_id, name, **data):
        return self.move(name, self.hands_on(actor_id), actor=actor_id, **data)

    def open_event(self, *kinds, made_by):
        """One of the latest. If there is none, that rule is played first."""

        def found():
            events = self.table.stage.top.events
            return [each for each in events if each.kind in kinds and each.is_open][-3:]

        if not found():
            made_by()
        return self.pick(found())

    def say_aloud(self, texts):
        """The table remembers whatever was in a player's view as it was used."""
        for role in (*PLAYERS, ONLOOKER):
            heard = set(MARKER.findall(" ".join(texts))) & self.model.allowed_at_table(role)
            self.model.said_at_table.setdefault(role, set()).update(heard)

    def use_an_aspect(self, actor_id, name, **data):
        stage = self.table.stage
        aspects = aspects_for(stage, stage.actors[actor_id]) if actor_id in stage.actors else []
        aspect = self.pick(each for each in aspects if MARKER.search(each.text))
        if self.move_for(actor_id, name, aspect=aspect.id, **data):
            self.say_aloud([aspect.text])

    # The scene

    @rule
    def bring_on_an_opponent(self):
        opponent = self.row(Opponent.objects.exclude(kind__in=HAZARDS))
        if self.act("bring_on", opponent=opponent.id):
            self.say_aloud(self.model.told_of(opponent.id))

    @rule
    def hide_an_aspect_in_the_scene(self):
        text = self.model.marker()
        if self.move("add_aspect", text=text, hidden=1):
            self.note(text, {"kind": "scene aspect"})

    @rule
    def reveal_an_aspect_of_the_scene(self):
        aspect = self.pick(self.table.stage.scene.aspects)
        if self.move("reveal_aspect", aspect=aspect.id, on=int(aspect.is_hidden)):
            self.note(aspect.text, {"shown": aspect.is_hidden})

    @rule
    def run_a_conflict(self):
        if not self.table.stage.scene.conflict:
            self.move("start_conflict", arena=self.pick(["physical", "social"]))
        elif self.chance(0.7):
            self.move("next_turn")
        elif self.move("end_scene"):
            for aspect in self.model.every("scene aspect"):
                self.note(aspect, {"gone": True})

    # Rolls

    @rule
    def roll(self):
        actors = self.table.stage.actors
        actor, against = (
            self.pick(actors),
            self.pick([self.random.randint(0, 4), self.pick(actors)]),
        )
        is_secret = not actors[actor].is_team and self.chance(0.3)
        self.move_for(
            actor, "roll", skill=self.pick(SKILLS), against=against, secret=int(is_secret)
        )

    @rule
    def attack(self):
        actors = self.table.stage.actors
        actor = self.pick(actors)
        target = self.pick(each for each in actors if each != actor)
        means = self.pick(means_of(self.table.stage, actors[actor]))
        self.move_for(actor, "attack", target=target, means=means.id)

    @rule
    def spend_on_a_roll(self):
        roll = self.open_event("roll", made_by=self.roll)
        attempt = self.pick(roll.attempts)
        if not attempt.is_thrown:
            self.move_for(attempt.id, "throw", event=roll.id)
        name = self.pick(["spend_fate", "spend_swing_die", "boost", "reroll", "hinder"])
        if name == "spend_swing_die" and attempt.is_team and self.chance(0.7):
            self.act("agents:swing_dice", attempt.id, dice=1)
        if name.startswith("spend"):
            self.move_for(attempt.id, name, event=roll.id)
        else:
            self.use_an_aspect(attempt.id, name, event=roll.id)

    @rule
    def spend_the_last_fate_and_one_more(self):
        roll = self.open_event("roll", made_by=self.roll)
        actor = self.pick(roll.attempts).id
        self.move("set_fate", actor=actor, number=1)
        self.move("set_pool", number=1)
        for _ in range(2):
            self.move_for(actor, "spend_fate", event=roll.id)

    @rule
    def settle_a_roll(self):
        roll = self.open_event("roll", made_by=self.attack)
        if self.chance(0.3):
            self.move("settle_now", event=roll.id)
            return
        for attempt in roll.attempts:
            if not attempt.is_thrown:
                self.move_for(attempt.id, "throw", event=roll.id)
        for attempt in roll.attempts:
            self.move_for(attempt.id, "accept", event=roll.id)

    @rule
    def call_for_a_clue(self):
        clue = self.row(Clue.objects.filter(act__mission__status="running").exclude(skill=""))
        self.act("call_for_clue", clue.act.mission_id, clue.id, actors=self.character().id)

    @rule
    def mark_a_clue_rolled_for(self):
        events = self.table.stage.top.events
        roll = self.pick(each for each in events if each.kind == "roll" and each.clue)
        clue = Clue.objects.get(id=UUID(roll.clue.clue))
        if self.act("mark_found", event=roll.id) and self.entry.kind.startswith("clue."):
            self.note_mark(clue.act, clue.id, clue.stress)

    # Harm

    @rule
    def do_harm(self):
        target, number = self.pick(self.table.stage.actors), self.random.randint(-1, 6)
        name = self.pick(["deal_stress", "deal_stress", "burn", "fall", "spring"])
        if name == "spring":
            hazard = self.row(Opponent.objects.filter(kind__in=HAZARDS))
            self.act("spring", opponent=hazard.id, target=target)
        else:
            self.move(name, target=target, track=self.pick(TRACKS), number=number)

    @rule
    def take_a_hit(self):
        hit, room = self.open_event("hit", made_by=self.do_harm), self.pick(["minor", "major"])
        hands = self.hands_on(hit.victim)
        if self.chance(0.4):
            self.move("choose_consequence", hands, event=hit.id, room=room, on=1)
        words = {f"words-{each}": "Winded" for each in ("minor", "major", "severe", "extreme")}
        self.move("take_hit", hands, event=hit.id, **words)

    @rule
    def give_chase(self):
        stage = self.table.stage
        if not (chase := stage.scene.chase):
            quarry, pursuer = self.pick(stage.actors), self.pick(stage.actors)
            self.move("start_chase", quarry=quarry, pursuer=pursuer, number=2)
        elif chase.verdict:
            self.move("end_chase")
        else:
            hands = self.hands_on(chase.runners[chase.whose_go].actor)
            if self.move("roll_step" if self.chance(0.7) else "pass_step", hands, text="A U-turn"):
                self.settle_a_roll()

    # FATE

    @rule
    def compel_or_declare(self):
        actor = str(self.pick(self.model.every("agent")))
        self.use_an_aspect(actor, self.pick(["offer_compel", "declare"]), text="The phone rings")

    @rule
    def answer_an_offer(self):
        offer = self.open_event("compel", "declaration", made_by=self.compel_or_declare)
        if offer.kind == "compel":
            self.move(
                "answer_compel", self.hands_on(offer.actor), event=offer.id, on=self.mostly_on()
            )
        else:
            answer = self.pick(["allow", "counter", "veto"])
            self.move("answer_declaration", event=offer.id, answer=answer)

    @rule
    def overrule_fate(self):
        actor, number = self.pick(self.table.stage.actors), self.random.randint(-1, 2)
        self.move(self.pick(["set_fate", "set_pool"]), actor=actor, number=number)
