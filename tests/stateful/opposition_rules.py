"""Organisations, their people and their wars, and what the players are told of them."""

from campaigns.organisations.models import Opponent, Organisation, War
from swing.rules.agents.agent import Agent
from swing.rules.opposition.hazards import Hazard
from swing.rules.opposition.minions import Goons, Henchman
from swing.rules.organisations.intelligence import aspect_piece, link_piece
from swing.rules.organisations.sheet import Holding
from tests.forces import MOB, YARD, add, enlist
from tests.stateful.agent_rules import TRACKS
from tests.stateful.world import World, rule

KINDS = [Agent, Henchman, Goons, Hazard]
WAR_SKILLS = ["arms", "security", "loyalty"]


class OppositionRules(World):
    def organisation(self):
        return self.row(Organisation.objects.filter(is_alliance=False))

    def secret_sheet(self):
        secret = self.model.marker
        return {"name": secret(), "concept": secret(), "notes": secret()}

    def note_sheet(self, thing, kind, sheet):
        texts = {"name": sheet.name, "concept": sheet.concept, **sheet.aspects}
        texts |= {f"holding-{each.id}": each.name for each in getattr(sheet, "holdings", ())}
        facts = {("text", piece): text for piece, text in texts.items()}
        self.model.note(None, thing, {"kind": kind, **facts})

    @rule
    def add_an_organisation(self):
        if len(self.model.every("organisation")) < 5:
            secret = self.model.marker
            lair = Holding(id="lair", name=secret(), qualities=("ancient",), aspect=secret())
            parts = {"aspects": {"aspect-1": secret()}, "arenas": (secret(),), "holdings": (lair,)}
            sheet = self.pick([MOB, YARD]).but(**self.secret_sheet(), **parts)
            self.note_sheet(add(self.table, sheet), "organisation", sheet)

    @rule
    def add_an_opponent(self, kind=None):
        kind, words, aspect = kind or self.pick(KINDS), self.secret_sheet(), self.model.marker()
        place = self.pick(self.model.every("organisation"))
        if kind is Hazard:
            hazard = Hazard(kind=self.pick(["trap", "poison"]), name=words["name"], detail=aspect)
            enlist(self.table, hazard, place)
        elif kind is Agent:
            villain = Agent(villain=True, aspects={"free-1": aspect}, skills={"guns": 3}, **words)
            self.note_sheet(enlist(self.table, villain, place), "opponent", villain)
        else:
            minion = kind(aspects={"aspect-1": aspect}, equipment=self.model.marker(), **words)
            self.note_sheet(enlist(self.table, minion, place), "opponent", minion)

    def dossier(self):
        """An organisation or a person, and the word for it in its routes."""
        if self.chance(0.5):
            return "organisation", self.row(Organisation.objects)
        return "opponent", self.row(Opponent.objects.exclude(kind__in=["trap", "poison"]))

    @rule
    def rewrite_a_dossier(self):
        (noun, row), text = self.dossier(), self.model.marker()
        piece = self.pick(n for n in self.model.family(row.id, "text") if "holding" not in n)
        if sheet := getattr(row, "character_id", None):
            route = "agents:aspects" if piece == "free-1" else "agents:identity"
            is_written = self.act(route, sheet, **{piece: text})
        else:
            is_written = self.act(f"edit_{noun}", row.id, **{piece: text})
        if is_written:
            self.note(row.id, {("text", piece): text})

    @rule
    def reveal_a_piece(self):
        (noun, row), on = self.dossier(), self.mostly_on()
        piece, text = self.pick(self.model.family(row.id, "text").items())
        is_aspect = piece in ("aspect-1", "free-1")
        key = aspect_piece(text) if is_aspect else piece
        if self.act(f"reveal_{noun}", row.id, toggle=f"{key}:{on}"):
            self.note(row.id, {("told", text if is_aspect else piece): on})

    @rule
    def reveal_a_member(self):
        """That names them too, and an alliance along with its member."""
        row, on = self.row(Organisation.objects), self.mostly_on()
        if row.is_alliance:
            member = self.row(Organisation.objects.filter(id__in=row.alliance.members))
        else:
            member = self.row(Opponent.objects.filter(organisation=row))
        if self.act("reveal_organisation", row.id, toggle=f"{link_piece(member.id)}:{on}") and on:
            for named in (member, row) if row.is_alliance else (member,):
                self.note(named.id, {("told", "name"): on})

    @rule
    def change_an_organisation(self):
        row, number = self.organisation(), self.random.randint(-1, 4)
        match self.pick(["skill", "skill", "stress", "destroy", "cash in"]):
            case "skill":
                self.act("set_organisation_skill", row.id, skill=f"resources:{number}")
            case "stress":
                self.act("organisation_stress", row.id, stress=f"{self.pick(TRACKS)}:{number}")
            case "destroy":
                self.act("destroy_holding", row.id, "lair", on=self.mostly_on())
            case "cash in" if self.act("cash_in", row.id, "lair"):
                self.note(row.id, {("text", "holding-lair"): None})

    @rule
    def form_an_alliance(self):
        name, members = self.model.marker(), [self.organisation().id, self.organisation().id]
        if self.act("form_alliance", name=name, members=members):
            self.note(self.entry.subject, {"kind": "organisation", ("text", "name"): name})

    @rule
    def strain_an_alliance(self):
        row = self.row(Organisation.objects.filter(is_alliance=True))
        member = self.pick(row.alliance.members)
        match self.pick(["foil", "foil", "walk out", "admit"]):
            case "foil":
                foiled = row.alliance.cohesion.lost + 1
                self.act("foil_plot", row.id, foiled=foiled, involved=member)
            case "walk out":
                self.act("walk_out", row.id, member=member)
            case "admit":
                self.act("admit", row.id, member=self.organisation().id)

    @rule
    def delete_or_restore_an_enemy(self):
        noun, model = self.pick(
            [("organisation", Organisation), ("opponent", Opponent), ("war", War)]
        )
        self.delete_or_restore(noun, model.objects)

    # War

    @rule
    def declare_war(self):
        first = self.row(Organisation.objects)
        second = self.row(Organisation.objects.exclude(id=first.id))
        self.act("declare_war", first=first.id, second=second.id)

    def week_of(self, war):
        return war.weeks.filter(deleted_at=None).count()

    def member_of(self, side):
        if not side.is_alliance:
            return side
        return self.row(Organisation.objects.filter(id__in=side.alliance.members))

    def war_roll(self, name):
        """The dice are typed, since a war's own cannot be seeded."""
        dice = {f"{name}_{die}": self.random.randint(1, 6) for die in ("white", "red")}
        sacrificed = self.pick([0, 0, 0, 0, 1, 4])
        return {f"{name}_skill": self.pick(WAR_SKILLS), f"{name}_sacrificed": sacrificed, **dice}

    @rule
    def fight_a_war(self):
        """One side attacks, and then the other sees to its wounds."""
        if not War.objects.filter(deleted_at=None):
            self.declare_war()
        war, side, track = self.row(War.objects), self.pick([0, 1]), self.pick(TRACKS)
        victim = self.member_of(war.second if side == 0 else war.first).id
        ours, theirs = ({"week": self.week_of(war), "side": each} for each in (side, 1 - side))
        aim = {"target": victim, "track": track, "damaged": self.pick(["resources", "loyalty"])}
        rolls = self.war_roll("effort") | self.war_roll("defence")
        self.act("war_attack", war.id, **ours, **aim, **rolls)
        match self.pick(["consequence", "heal", "repair"]):
            case "consequence":
                wound = {"severity": self.pick(["minor", "major"]), "text": self.model.marker()}
                self.act("war_consequence", war.id, **ours, **wound)
            case "heal":
                self.act("war_heal", war.id, **theirs, heals=f"{victim}/{track}")
            case "repair":
                mends = f"{victim}/{self.pick([track, 'resources'])}"
                self.act("war_repair", war.id, **theirs, mends=mends, **self.war_roll("effort"))
        if self.chance(0.5):
            self.end_a_week_or_a_war()

    @rule
    def end_a_week_or_a_war(self):
        war = self.row(War.objects)
        if self.chance(0.2):
            week = self.week_of(war) - self.chance(0.5)
            self.act(self.pick(["undo_week", "redo_week"]), war.id, week=week)
        elif self.chance(0.8):
            self.act("end_week", war.id, week=self.week_of(war))
        else:
            self.act("set_war_on", war.id, on=self.mostly_on())
