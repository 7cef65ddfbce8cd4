"""Correcting a paste in its preview, as a browser with no scripts does it."""

from html.parser import HTMLParser

import pytest
from django.urls import resolve

from campaigns.organisations.models import Opponent, Organisation
from characters.models import Character
from tests.formats.stat_blocks.chapter import chapter, goons, henchman, organisation
from tests.formats.stat_blocks.pastes import INES, run_together

URL = "/import/"
FREE = INES.splitlines()[6:11]
LEADER = "Lady Neap\nConcept: Harbour mistress\n+4: Neat: Deceit\nHush\nRefresh: 9"
SOCIETY = "\n".join(
    [
        *organisation("The Tide Table").lines,
        LEADER,
        *henchman("Mr Sprat").lines,
        *goons("Ushers").lines,
    ]
)


class Page(HTMLParser):
    """`sent` is what its form holds, and `controls` has the others, in order, with their labels."""

    def __init__(self, client, data):
        super().__init__()
        self.client, self.response = client, client.post(URL, data)
        self.sent, self.controls = {}, []
        if self.response.context:
            self.sent["text"] = [self.response.context["text"]]
            self.feed(self.response.text)

    def handle_starttag(self, tag, attributes):
        said = dict(attributes)
        if "name" in said:
            self.controls.append(said)
        if said.get("type") == "hidden" or "checked" in said or "selected" in said:
            self.sent.setdefault(self.controls[-1]["name"], []).append(said.get("value", "on"))

    def named(self, name):
        return [each for each in self.controls if each["name"] == name and each.get("value")]

    def labelled(self, words):
        return next(each for each in self.controls if each.get("aria-label", "").startswith(words))

    def tick(self, control):
        self.sent.setdefault(control["name"], []).append(control["value"])
        return self

    def give_role(self, words, role):
        self.sent[self.labelled(f"Role of “{words}")["name"]] = [role]
        return self

    def send(self, **more):
        return Page(self.client, self.sent | more)

    def agree(self):
        done = self.send(**{"import": 1}).response
        assert done.status_code == 302, done.context["refusal"]
        return resolve(done.url).kwargs


@pytest.fixture
def paste(table):
    return lambda text: Page(table.control.client, {"text": text, "campaign": table.campaign.id})


def agent_at(ids):
    return Character.objects.get(id=ids["agent_id"]).agent


def people():
    return {str(row): row.organisation and row.organisation.name for row in Opponent.objects.all()}


def test_aspects_are_split_by_ticking_the_gaps_between_words(paste):
    page = paste(run_together(INES))
    for aspect in FREE[1:]:
        page.tick(page.labelled(f"Split before {aspect.split()[0]}"))
    page = page.send()
    assert "In order" in page.response.text

    agent = agent_at(page.agree())

    assert [agent.aspects[f"free-{n}"] for n in range(1, 6)] == [n.strip("“”") for n in FREE]
    assert (agent.commissioned, agent.notes) == (True, "")


def test_a_role_holds_from_one_preview_to_the_next_and_can_be_taken_back(paste):
    page = paste(f"{INES}Bicycle clips.").give_role("Bicycle", "Kit").send().send()
    assert page.response.context["things"][0].not_understood == ()
    undone = Page(page.client, page.sent).give_role("Bicycle", "").send()
    assert undone.response.context["things"][0].not_understood == ("Bicycle clips.",)

    assert agent_at(page.agree()).kit[-1].design.name == "Bicycle clips"


def test_a_changed_text_is_read_afresh_and_the_page_says_so(paste):
    page = paste(INES).give_role("Gloves", "Kit").send()
    assert "was read afresh" not in page.response.text
    page = page.send(text=f"Magpie\n{INES}")
    assert "was read afresh" in page.response.text
    assert "In order" in page.response.text


def test_an_organisation_arrives_with_its_people(paste):
    page = paste(f"{SOCIETY}\n{INES}{LEADER.replace('Neap', 'Ebb')}")
    assert page.response.text.count("Joins the people of The Tide Table") == 3
    page.agree()
    own = dict.fromkeys(["Lady Neap", "Mr Sprat", "Ushers"], "The Tide Table")
    assert people() == own | {"Lady Ebb": None}
    assert [row.revealed for row in (*Organisation.objects.all(), *Opponent.objects.all())] == [
        {}
    ] * 5


def test_one_may_be_left_out_and_another_stand_alone(paste):
    page = paste(SOCIETY)
    page.tick(page.named("independent")[0]).tick(page.named("left-out")[2]).send().agree()
    assert people() == {"Lady Neap": None, "Ushers": "The Tide Table"}


def test_with_everything_left_out_nothing_is_imported(paste):
    page = paste(SOCIETY)
    for control in page.named("left-out"):
        page.tick(control)
    assert "nothing to import" in page.send(**{"import": 1}).response.text
    assert not Organisation.objects.exists()


def test_a_block_that_cannot_be_read_does_not_stop_the_others(paste):
    page = paste(SOCIETY.replace("Quality: +2", "Quality: +12"))
    assert "Ushers cannot be read. Quality runs from 1 to 8" in page.response.text
    page.agree()
    assert set(people()) == {"Lady Neap", "Mr Sprat"}


@pytest.mark.slow
def test_a_chapters_corrections_hold_while_another_block_is_unfolded(paste):
    text, printed = chapter(seed=1)
    page = paste(text)
    first, second, *_ = (control["value"] for control in page.named("correcting"))
    page = page.send(correcting=first).give_role("Concept", "Notes").send(correcting=second).send()
    assert len(page.response.context["things"]) == 40
    assert page.response.context["things"][0].item.read.sheet.notes.startswith("Unlikely guest")
    for control, each in zip(page.named("left-out"), printed, strict=True):
        if each.kind == "agent":
            page.tick(control)
    page.agree()
    assert (Organisation.objects.count(), len(list(filter(None, people().values())))) == (5, 15)


def test_a_pastes_words_stay_text_and_odd_corrections_do_nothing(paste):
    page = paste(run_together(INES.replace("Gloves", '"><i>Gloves</i>')))
    odd = {"cut": ["-1", "²", "9" * 5000], "role-0": "King", "role-": "Kit", "correcting": "<i>"}
    shown = page.send(**odd).response
    assert shown.context["things"][0].preview.name == "Ines Calloway"
    assert "<i>" not in shown.text
