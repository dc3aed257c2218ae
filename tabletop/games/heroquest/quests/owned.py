"""A quest from the user's own file, in our format or in HeroScribe's."""

from tabletop.games.heroquest.content import Content
from tabletop.games.heroquest.heroscribe.importing import Import
from tabletop.games.heroquest.heroscribe.plan import COUNTS
from tabletop.games.heroquest.heroscribe.sheet import read_sheet
from tabletop.games.heroquest.quests.check import doubts, faults
from tabletop.games.heroquest.quests.quest import Quest
from tabletop.games.heroquest.quests.reader import parse_quest
from tabletop.rules.files import ContentError, Document, Report


def own_quest(document: Document, content: Content) -> Quest:
    """With the usual choices for what it does not say. Raises a ContentError unless it can be finished."""
    if document.is_xml:
        found = Import(document, content)
        return found.build(found.usual_choices())[0]
    quest = parse_quest(document.text, content, document.name)
    if problems := faults(quest, content):
        raise ContentError(*(f"{document.name}: {problem}" for problem in problems))
    return quest


def _counts(quest: Quest) -> dict[str, int]:
    secret = sum(door.secret for door in quest.doors)
    counts = (len(quest.foes), len(quest.doors) - secret, secret, len(quest.traps))
    return dict(zip(COUNTS, counts, strict=True))


def check_quest(document: Document, content: Content, *, in_full: bool = True) -> Report:
    """Unless `in_full`, it may give only the errors and the name: quick enough for a whole folder."""
    try:
        if document.is_xml and not in_full:
            return Report(facts={"name": read_sheet(document).name})
        return _check_import(document, content) if document.is_xml else _check_ours(document, content)
    except ContentError as error:
        return Report(error.problems)


def _check_ours(document: Document, content: Content) -> Report:
    quest = own_quest(document, content)
    warnings = [f"{document.name}: {doubt}" for doubt in doubts(quest, content)]
    return Report([], warnings, {"name": quest.name, "wandering": quest.wandering, **_counts(quest)})


def _check_import(document: Document, content: Content) -> Report:
    """Its counts are of the base game's pieces as they are drawn, without stand-ins or repairs."""
    found = Import(document, content)
    quest, caveats = found.build(found.usual_choices())
    warnings = [f"{document.name}: {f'line {line}: ' * bool(line)}{text}" for text, line, _ in caveats]
    counts = {name: found.plan.counts[name] for name in COUNTS}
    facts = {"name": quest.name, "wandering": found.notes.wandering, **counts}
    return Report([], warnings, facts | {"objective": quest.objective.text})
