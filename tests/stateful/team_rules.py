"""Who is on the team, and the rules that they play under."""

from swing.rules.options import OPTIONS
from tests.stateful.agent_rules import STUNTS
from tests.stateful.world import PLAYERS, World, rule

HOUSE_RULES = {
    "skill_points": [19, 20, 20, 22],
    "highest_skill": [5, 8, 8],
    "consent": ["ask", "always", "never"],
    "points_for": ["serving", "present"],
    "fate_refresh": ["mission", "session"],
    "stress_recovery": ["scene", "day"],
    "social_stress_skill": ["social-standing", "rapport"],
}


class TeamRules(World):
    @rule
    def retire_or_recall(self):
        character = self.character()
        is_retired = self.table.campaign.postings.filter(character=character, retired=True).exists()
        self.act("retire", character.id, by=self.editors(character.id), on=int(not is_retired))

    @rule
    def delete_or_restore_an_agent(self):
        gone = [id_ for id_ in self.model.ever_on_sheet if self.model.fact(id_, "gone")]
        agent = self.pick(gone) if gone else self.character().id
        route = "agents:restore" if gone else "agents:delete"
        if self.act(route, agent, by=[self.model.fact(agent, "owner")]):
            self.note(agent, {"gone": not gone})

    @rule
    def leave_or_come_back(self):
        away = [id_ for id_ in self.model.every("agent") if self.model.fact(id_, "away")]
        agent = self.pick(away) if away else self.character().id
        if away and self.act("bring_agent", by=self.editors(agent), agent=agent):
            self.note(agent, {"away": False})
        if not away and self.act("withdraw", agent, by=self.editors(agent)):
            self.note(agent, {"away": True, "unmasked": False})

    @rule
    def remove_a_player_who_then_returns(self):
        role = self.pick(PLAYERS)
        if self.act("unseat", self.person(role).seat_id, by=["control", role]):
            for agent in self.model.ever_on_sheet:
                if self.model.fact(agent, "owner") == role:
                    self.note(agent, {"away": True, "unmasked": False})
            self.table.seat(self.person(role).user)

    @rule
    def hand_over(self):
        character, role = self.character(owner=self.table.control.user), self.pick(PLAYERS)
        if self.act("hand_over", character.id, seat=self.person(role).seat_id):
            self.note(character.id, {"owner": role})

    @rule
    def unmask(self):
        agent = self.pick(n for n in self.model.every("agent") if self.model.fact(n, "section"))
        on = int(not self.model.fact(agent, "unmasked"))
        if self.act("unmask", agent, on=on):
            self.note(agent, {"unmasked": on})

    @rule
    def rest_the_team(self):
        route = self.pick(["clear_stress", "refresh_fate", "pass_days"])
        self.act(route, days=self.random.randint(1, 4))

    @rule
    def set_a_house_rule(self):
        name = self.pick(HOUSE_RULES)
        self.act("set_rules", **{name: self.pick(HOUSE_RULES[name])})

    @rule
    def ban_a_stunt(self):
        self.act("ban_stunt", stunt=f"{self.pick([*STUNTS, 'hush'])}:{self.pick([0, 1])}")

    @rule
    def switch_an_option(self):
        option = self.pick(OPTIONS)
        self.act("options:switch", self.table.campaign.id, option, on=self.mostly_on())

    @rule
    def delete_and_restore_the_campaign(self):
        if self.act("delete"):
            self.act("restore")
            # A meddler may have been the one to try.
            self.table.control.post("restore")
