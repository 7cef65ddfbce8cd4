"""Searching a campaign. Players' hits come from the same projections as their pages."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice

from django.http import HttpRequest
from django.template.response import TemplateResponse
from django.urls import reverse

from campaigns.core.selectors.team import members_that_may_have
from campaigns.core.viewer import Viewer
from campaigns.core.views.framing import page
from campaigns.missions.selectors.handouts import handouts_for, text_for
from campaigns.missions.selectors.searching import case_files_with, rows_with
from campaigns.organisations.selectors.searching import files_that_may_have
from campaigns.sessions.models import Session
from swing.journal.models import may_have
from swing.rules.basics.text import LONGEST_LINE, has_every_word, plain
from swing.rules.dossiers.searching import texts_of, without_house_names

MOST_HITS = 30
_AROUND = 70
_MARKDOWN_MARKS = str.maketrans("", "", "*#`|>")


@dataclass(frozen=True)
class SearchHit:
    kind: str
    title: str
    excerpt: str
    url: str


@dataclass(frozen=True)
class Search:
    viewer: Viewer
    words: list[str]

    def hits(self) -> Iterator[SearchHit]:
        missions = self._plans() if self.viewer.is_control else self._case_files()
        return chain(
            self._agents(), self._opposition(), self._handouts(), self._sessions(), missions
        )

    def _hit(self, kind: str, title: str, texts: list[str], url: str) -> SearchHit:
        word = self.words[0]
        text = next((text for text in texts if word in plain(text)), texts[0])
        at = max(plain(text).find(word), 0)
        start, end = max(at - _AROUND, 0), at + 2 * _AROUND
        return SearchHit(
            kind, title, f"{'…' * (start > 0)}{text[start:end]}{'…' * (end < len(text))}", url
        )

    def _agents(self) -> Iterator[SearchHit]:
        rules = self.viewer.rules
        for member in members_that_may_have(self.viewer, without_house_names(self.words, rules)):
            agent = member.agent
            texts = texts_of(agent, rules)
            if has_every_word(self.words, agent.name, *texts):
                kind = "Retired agent" if member.posting.retired else "Agent"
                yield self._hit(
                    kind, agent.known_as, texts, reverse("agents:sheet", args=[member.id])
                )

    def _opposition(self) -> Iterator[SearchHit]:
        for file in files_that_may_have(self.viewer, self.words):
            if has_every_word(self.words, file.name, *file.texts):
                yield self._hit(*file)

    def _handouts(self) -> Iterator[SearchHit]:
        route = "handouts" if self.viewer.is_control else "board"
        rows = handouts_for(self.viewer).filter(may_have(self.words))
        for row in rows.only("mission", "name", "text"):
            text = text_for(self.viewer, row)
            if has_every_word(self.words, row.name, text):
                url = f"{self.viewer.url(route, row.mission_id)}#handout-{row.id}"
                yield self._hit("Handout", row.name, [text.translate(_MARKDOWN_MARKS)], url)

    def _sessions(self) -> Iterator[SearchHit]:
        private = ["notes"] if self.viewer.is_control else []
        sessions = self.viewer.campaign.sessions.filter(may_have(self.words))
        rows = sessions.order_by("-starts_at").values_list(
            "id", "number", "title", "recap", *private
        )
        for id_, number, title, *texts in rows:
            if has_every_word(self.words, title, *texts):
                name = str(Session(number=number, title=title))
                yield self._hit("Session", name, texts, self.viewer.url("session", id_))

    def _plans(self) -> Iterator[SearchHit]:
        for row in rows_with(self.viewer, self.words):
            url = self.viewer.url("board", row.mission) + (f"?act={row.act}" if row.act else "")
            yield self._hit(row.kind, row.name, row.texts, url)

    def _case_files(self) -> Iterator[SearchHit]:
        for case in case_files_with(self.viewer, self.words):
            url = self.viewer.url("board", case.id)
            if has_every_word(self.words, case.name, case.briefing):
                yield self._hit("Mission", case.name, [case.briefing], url)
            for finding in (each for act in case.acts for each in act.findings):
                yield self._hit(f"Clue in {case.name}", finding.name, [finding.learned], url)


@page
def search(request: HttpRequest, viewer: Viewer) -> TemplateResponse:
    typed = request.GET.get("q", "")[:LONGEST_LINE]
    words = plain(typed).replace("\0", " ").split()
    hits = list(islice(Search(viewer, words).hits(), MOST_HITS)) if words else []
    context = {"typed": typed, "hits": hits, "is_cut_short": len(hits) == MOST_HITS}
    return TemplateResponse(request, "hq/search.html", context)
