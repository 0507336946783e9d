"""`locale status`: how much is translated, by language, tier and page."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TypedDict

from generator.catalogs.tiers import TIER_NAMES, message_tiers, tier_of
from generator.catalogs.update import load_catalogs
from generator.i18n.loading import load_locales
from generator.i18n.locales import Locale
from generator.i18n.messages import Message, all_messages, needed_messages, page_messages
from generator.i18n.progress import count_words, frame_shortfall, hidden_pages, is_draft
from generator.problems import Problem, Stopped
from generator.project import Project
from generator.sources.tags import ENGLISH, cldr_locale, is_in_cldr

_BAR = 20


class Tally(TypedDict):
    total: int
    translated: int
    fuzzy: int
    missing: int
    words: int
    translated_words: int
    percent: int  # of the words; rounded down, so that 100 means complete


class Status(Tally):
    name: str
    draft: bool
    hidden: dict[str, str]  # what each page needs for search engines; "frame" for what a draft does
    tiers: dict[str, Tally]
    pages: dict[str, Tally]


def tally(locale: Locale, messages: Iterable[Message]) -> Tally:
    distinct = {message.key: message for message in messages}.values()
    done = [message for message in distinct if locale.translates(message)]
    fuzzy = sum(locale.is_fuzzy(message.key) and not locale.translates(message) for message in distinct)
    words, translated_words = count_words(distinct), count_words(done)
    return Tally(
        total=len(distinct),
        translated=len(done),
        fuzzy=fuzzy,
        missing=len(distinct) - len(done) - fuzzy,
        words=words,
        translated_words=translated_words,
        percent=100 * translated_words // words if words else 100,
    )


def _find_hidden(project: Project, locale: Locale) -> dict[str, str]:
    needs = {"frame": frame_shortfall(project, locale), **hidden_pages(project, locale)}
    return {name: str(each) for name, each in needs.items() if each.words}


def catalog_status(source: Path, wanted: Sequence[str] = ()) -> dict[str, Status]:
    """Counts against today's English, whether or not `locale update` has been run."""
    project, _, own = load_catalogs(source, wanted)
    if {*wanted} == {ENGLISH}:
        raise Stopped(
            Problem("locales", 0, "en is the original, and has no catalog", "name another language")
        )
    published, problems = load_locales(project.sources, wanted)
    found = {locale.tag: locale for locale in (*own, *published)}
    if unknown := [
        each for each in problems if each.path in (f"locales/{tag}.po" for tag in wanted) and not each.warning
    ]:
        raise Stopped(*unknown)
    locales = [each for tag, each in found.items() if not each.is_english and tag in (wanted or found)]
    everything = needed_messages(all_messages(project, []))
    pages = {page.address: page_messages(project, page) for page in project.sources.pages}
    tiers = message_tiers(project)
    by_tier = {
        str(tier): [each for each in everything if tier_of(tiers, each.key) == tier] for tier in TIER_NAMES
    }
    return {
        locale.tag: Status(
            name=locale.name,
            draft=is_draft(project, locale),
            hidden=_find_hidden(project, locale),
            **tally(locale, everything),
            tiers={tier: tally(locale, messages) for tier, messages in by_tier.items()},
            pages={address: tally(locale, messages) for address, messages in pages.items()},
        )
        for locale in locales
    }


def format_status(statuses: dict[str, Status]) -> str:
    """The bars are ASCII and the names English, so that any console keeps the columns."""

    def row(name: str, counted: Tally) -> str:
        bar = ("#" * (_BAR * counted["percent"] // 100)).ljust(_BAR, ".")
        counts = (
            f"{counted['translated']:4} translated {counted['fuzzy']:4} fuzzy {counted['missing']:4} missing"
        )
        return f"{name:36} [{bar}] {counted['percent']:3}% of {counted['words']:6,} words {counts}"

    rows = []
    for tag, status in statuses.items():
        name = cldr_locale(tag).english_name if is_in_cldr(tag) else status["name"]
        rows.append(row(f"{tag} {name} (draft)" if status["draft"] else f"{tag} {name}", status))
        rows += [
            row(f"  Tier {tier}: {TIER_NAMES[int(tier)]}", each) for tier, each in status["tiers"].items()
        ]
        if status["percent"] < 100:
            rows += [row(f"  {address}", each) for address, each in status["pages"].items()]
        for place, need in status["hidden"].items():
            what = "A draft: the frame" if place == "frame" else f"Hidden from search engines: {place}"
            rows.append(f"  {what} needs {need}")
    return "\n".join(rows) or "There are no translations yet. Start one with `hanoi-site locale add TAG`."
