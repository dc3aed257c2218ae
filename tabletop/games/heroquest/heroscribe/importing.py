"""A HeroScribe file as it was understood, from which a quest is built once the choices are made."""

from tabletop.games.heroquest.content import Content
from tabletop.games.heroquest.heroscribe import choices
from tabletop.games.heroquest.heroscribe.building import build_quest
from tabletop.games.heroquest.heroscribe.choices import Aim, Choices, Start
from tabletop.games.heroquest.heroscribe.notes import read_notes
from tabletop.games.heroquest.heroscribe.plan import draw_plan, tidy
from tabletop.games.heroquest.heroscribe.sheet import Caveat, read_sheet
from tabletop.games.heroquest.quests.quest import Quest
from tabletop.rules.files import Document


class Import:
    def __init__(self, document: Document, content: Content) -> None:
        """Raises a ContentError with every problem."""
        self._content, self.sheet = content, read_sheet(document)
        self.plan = draw_plan(self.sheet, content)
        self.notes = read_notes(self.sheet, self.plan, content)
        self.starts = choices.starts(self.plan, self.notes, content)
        self.wanderers = choices.wanderers(self.plan, self.notes, content)

    def aims(self, start: Start) -> list[Aim]:
        story = "\n".join([self.sheet.speech, *self.notes.remarks])
        return choices.aims(self.plan, self.notes, story, start, self._content)

    def usual_choices(self) -> Choices:
        return Choices(self.starts[0], self.aims(self.starts[0])[0], self.wanderers[0])

    def build(self, chosen: Choices) -> tuple[Quest, list[Caveat]]:
        quest, caveats = build_quest(self.sheet, self.plan, self.notes, chosen, self._content)
        if not self.notes.wandering:
            caveats.append(Caveat(f"No wandering monster is given, so it is the {chosen.wandering}."))
        if not (self.plan.flights or self.plan.heroes or chosen.start.is_exit):
            caveats.append(Caveat(f"No start is drawn, so the heroes start {chosen.start.words.lower()}."))
        return quest, tidy(caveats)
