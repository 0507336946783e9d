"""messages.pot: every English message, with what a translator needs to know about it."""

from collections import defaultdict

from generator.catalogs.tiers import TIER_NAMES, message_tiers, tier_of
from generator.i18n.locales import Locale
from generator.i18n.messages import Message, all_messages, message_of, page_messages
from generator.i18n.po import Entry, Key
from generator.problems import Problem
from generator.project import Project
from generator.render.page_context import PageContext
from generator.render.site import Site
from generator.sources.folder import GLOSSARY
from generator.sources.settings import read_toml
from generator.sources.tags import ENGLISH

TEMPLATE = "locales/messages.pot"
_MOST_SHOWN = 3


def header_entry(fields: dict[str, str], comments: list[str]) -> Entry:
    fields = {
        "Project-Id-Version": "hanoi-site",
        **fields,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
    }
    text = "".join(f"{name}: {value}\n" for name, value in fields.items())
    return Entry(forms=(text,), comments=tuple(comments))


def first_few(items: list[str], separator: str, most: int = _MOST_SHOWN) -> str:
    distinct = list(dict.fromkeys(items))
    return separator.join([*distinct[:most], "…"] if len(distinct) > most else distinct)


def _computed_values(project: Project, problems: list[Problem]) -> dict[tuple[Key, str], list[str]]:
    """What the placeholders of each page's prose come to, so a translator can make words agree."""
    site, values = Site(project, (Locale(ENGLISH),)), defaultdict(list)
    for page in site.sources.pages + site.sources.spare_pages:
        context = PageContext(site, page, site.locales[0])
        for prose in project.documents[page.path].prose():
            for name, value in context.placeholders.values(prose).items():
                values[message_of(page, prose).key, name].append(str(context.translator.show(value)))
        problems += context.problems
    return values


def template_entries(project: Project, problems: list[Problem]) -> list[Entry]:
    """By tier and then in reading order, without the header."""
    sources = project.sources
    glossary = read_toml(GLOSSARY, sources.files.text.get(GLOSSARY, ""), problems)
    values = _computed_values(project, problems)
    addresses = defaultdict(list)
    for page in sources.pages + sources.spare_pages:
        for message in page_messages(project, page):
            addresses[message.key].append(page.address)

    def meaning(message: Message, name: str) -> str:
        if computed := values.get((message.key, name)):
            return f"{{{name}}} = {first_few(computed, ' or ')}"
        return f"{{{name}}}: {glossary.get(name, 'a value that the site fills in')}"

    entries, tiers = [], message_tiers(project)
    for key, uses in sorted(
        all_messages(project, problems).items(), key=lambda item: tier_of(tiers, item[0])
    ):
        message, tier = uses[0], tier_of(tiers, key)
        notes = [f"Tier {tier}: {TIER_NAMES[tier]}", f"Page: {first_few(addresses[key], ', ') or 'any'}"]
        notes += sorted({use.note for use in uses if use.note})
        notes += [meaning(message, name) for name in message.placeholders]
        # Templates and scripts are not named, so moving one changes no catalog.
        pages = [use.path.replace(" ", "-") for use in uses if use.path.startswith("content/")]
        entries.append(
            Entry(
                message.english,
                message.context,
                message.plural,
                forms=("",) * (2 if message.plural else 1),
                flags=("python-brace-format",) if message.placeholders and not message.plural else (),
                notes=tuple(notes),
                places=tuple(dict.fromkeys(pages))[:_MOST_SHOWN],
            )
        )
    return entries
