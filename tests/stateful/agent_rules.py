"""Building, equipping, playing and advancing an agent."""

from swing.rules.creation.consents import requests_in
from tests.stateful.model import SECTION_11
from tests.stateful.world import PLAYERS, World, rule
from tests.table import recruit

SKILLS = ["art", "burglary", "drive", "guns", "resolve"]
SLOTS = ["past", "free-1", "free-2"]
STUNTS = ["luck", "swinger", "cool-customer", "feel-the-burn", "custom-vehicle", "super-speed"]
ARTICLES = ["knife", "hand-gun", "light-armour", "sports-car", "companion"]
TRACKS = ["physical", "composure", "social"]


class AgentRules(World):
    def edit(self, character, route, *ids, **data):
        return self.act(
            f"agents:{route}", character.id, *ids, by=self.editors(character.id), **data
        )

    def secret_on(self, character):
        """Its owner may see it for good, wherever it ends up on the sheet."""
        marker = self.model.marker()
        self.model.ever_on_sheet.setdefault(character.id, set()).add(marker)
        return marker

    def add_agent(self, role, **changes):
        """A legal draft, since a blank one would take too many steps to reach the field."""
        agent = recruit(f"Agent {len(self.model.ever_on_sheet)}", **changes)
        agent_id = self.person(role).build(agent.but(commissioned=False))
        section = SECTION_11 if agent.section == 11 else None
        self.model.note(None, agent_id, {"kind": "agent", "owner": role, "section": section})
        self.model.ever_on_sheet[agent_id] = {section}
        return agent_id

    # Building

    def a_draft_if_any(self):
        everyone = self.characters()
        return self.pick([each for each in everyone if each.agent.is_draft] or everyone)

    @rule
    def recruit_an_agent(self):
        if len(self.model.every("agent")) < 5:
            character = self.character(id=self.add_agent(self.pick([*PLAYERS, "control"])))
            self.edit(character, "commission")

    @rule
    def commission(self):
        self.edit(self.a_draft_if_any(), "commission")

    @rule
    def go_back_to_draft(self):
        character = self.character()
        if character.agent.asks_for_draft:
            self.act("redraft", character.id, on=self.mostly_on())
        else:
            self.edit(character, "return_to_draft")

    @rule
    def rebuild(self):
        """Swaps a level or a stunt, which only a draft may."""
        character = self.a_draft_if_any()
        agent = character.agent
        if self.chance(0.5):
            giver, taker = self.random.sample(SKILLS, 2)
            if self.edit(character, "skills", skill=f"{giver}:{agent.level(giver) - 1}"):
                self.edit(character, "skills", skill=f"{taker}:{agent.level(taker) + 1}")
        else:
            self.edit(character, "drop_stunt", stunt=self.pick(agent.stunts).id)
            self.edit(character, "stunts", stunt=f"{self.pick(STUNTS)}:1")

    @rule
    def write_an_aspect(self, character=None, slot=None):
        character, slot = character or self.a_draft_if_any(), slot or self.pick(SLOTS)
        text = self.secret_on(character)
        if self.edit(character, "aspects", **{slot: text}):
            self.note(character.id, {("aspect", slot): text})

    @rule
    def keep_an_aspect_secret(self):
        character, slot, on = self.character(), self.pick(SLOTS), self.mostly_on()
        if self.edit(character, "keep_secret", secret=f"{slot}:{on}"):
            self.note(character.id, {("secret", slot): on})

    @rule
    def write_notes(self):
        character = self.character()
        text = self.secret_on(character)
        if self.edit(character, "notes", notes=text):
            self.note(character.id, {"notes": text})

    @rule
    def answer_a_request(self):
        rules = self.table.control.viewer.rules
        asked = [(n, request) for n in self.characters() for request in requests_in(n.agent, rules)]
        character, request = self.pick(asked)
        self.act("consent", character.id, answer=f"{request.key}:{self.mostly_on()}")

    # Kit

    @rule
    def draw_kit(self):
        self.edit(self.character(), "kit", item=f"{self.pick(ARTICLES)}:1", stunt="")

    @rule
    def work_on_an_item(self):
        character, item = self.pick((n, item) for n in self.characters() for item in n.agent.kit)
        if self.chance(0.7):
            advance = self.pick(["armoured", "hidden", "signature", "tough", "well-made"])
            self.edit(character, "fit_advance", item.id, advance=f"{advance}:1")
        else:
            self.edit(character, "remove_item", item=item.id)

    @rule
    def dent_a_car(self):
        character = self.character()
        self.edit(character, "kit", item="sports-car:1", stunt="")
        character.refresh_from_db()
        car = self.pick(item for item in character.agent.kit if item.key == "sports-car")
        self.edit(character, "item_stress", car.id, stress=f"physical:{self.random.randint(-1, 4)}")
        if self.chance(0.5):
            self.edit(character, "repair_item", car.id)

    # The sheet in play

    @rule
    def mark_the_sheet(self):
        number = self.random.randint(0, 5)
        route, data = self.pick(
            [
                ("fate", {"fate": number}),
                ("swing_dice", {"dice": number // 2}),
                ("stress", {"stress": f"{self.pick(TRACKS)}:{number}"}),
                ("consequences", {self.pick(["minor", "major", "severe"]): "A limp"}),
                ("add_temporary_aspect", {"text": "Soaked through"}),
            ]
        )
        self.edit(self.character(), route, **data)

    @rule
    def ask_for_less_than_nothing(self):
        character = self.character()
        self.edit(character, "fate", fate=-1)
        self.edit(character, "swing_dice", dice=-1)
        self.edit(character, "stress", stress=f"{self.pick(TRACKS)}:-1")

    @rule
    def nurse_an_agent(self):
        hurt = [(n, slot) for n in self.characters() for slot in n.agent.condition.consequences]
        character, slot = self.pick(hurt)
        route = self.pick(["treat", "lessen", "remove_consequence"])
        self.act(route, character.id, slot=f"{slot}:1" if route == "treat" else slot)

    # Points

    def note_points(self, character, points):
        self.note(character.id, {("points", self.entry.id): points})

    @rule
    def award_points(self, character=None, points=None):
        character, points = character or self.character(), points or self.pick([-9, -2, 1, 5, 12])
        if self.act("agents:award", character.id, points=points, reason=self.secret_on(character)):
            self.note_points(character, points)

    @rule
    def buy(self):
        """The prices are the book's."""
        character, skill = self.character(), self.pick(SKILLS)
        level = character.agent.level(skill) + 1
        route, price, data = self.pick(
            [
                ("buy_skill", level, {"skill": f"{skill}:{level}"}),
                ("buy_refresh", 5, {}),
                ("buy_aspect", 5, {"text": f"Older and wiser, {self.random.randint(0, 999)}"}),
                ("buy_stunt", 10, {"stunt": self.pick(STUNTS)}),
            ]
        )
        if self.edit(character, route, reason=self.secret_on(character), **data):
            self.note_points(character, -price)

    @rule
    def buy_a_new_wording(self):
        character, slot = self.character(), self.pick(SLOTS)
        text = self.secret_on(character)
        if self.edit(character, "buy_aspect_change", slot=slot, text=text):
            self.note(character.id, {("aspect", slot): text})
            self.note_points(character, -1)

    @rule
    def amend(self):
        character = self.character()
        change = {"part": "skill", "target": self.pick(SKILLS), "value": self.random.randint(-1, 5)}
        self.act("agents:amend", character.id, reason=self.secret_on(character), **change)

    @rule
    def record_a_session_elsewhere(self):
        away = [each for each in self.characters() if self.model.fact(each.id, "away")]
        character = self.pick(away or self.characters())
        if self.edit(character, "record_session"):
            self.note_points(character, 2)
