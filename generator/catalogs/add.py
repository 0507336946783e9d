"""`locale add`."""

from dataclasses import replace
from pathlib import Path

from generator.catalogs.merge import merge
from generator.catalogs.template import first_few, header_entry
from generator.catalogs.update import load_catalogs, to_translate
from generator.disk import replace_file
from generator.i18n.loading import read_locale
from generator.i18n.locales import Locale, default_plural_rule
from generator.i18n.plurals import read_plural_rule
from generator.i18n.po import headers_of
from generator.i18n.po_writer import format_po
from generator.problems import Problem, Stopped
from generator.sources.tags import ENGLISH, PSEUDO, canonical_tag, cldr_locale, is_in_cldr, preferred_tag


def _plural_notes(header: str) -> list[str]:
    """Editors number the forms without saying which counts each is for."""
    rule = read_plural_rule(header)
    return [
        f"Plural form {form} is for whole millions. Left empty, it takes the ordinary plural."
        if form == rule.millions_form
        else f"Plural form {form} is for {first_few([*map(str, rule.counts_of(form))], ', ', 5)}"
        for form in range(rule.forms)
        if rule.counts_of(form)
    ]


def add_catalog(source: Path, typed: str, name: str = "") -> tuple[Locale, int]:
    """Writes one new file. Returns the language and the number of messages to translate."""
    try:
        tag = canonical_tag(typed)
    except ValueError as error:
        raise Stopped(Problem("locales", 0, f"{typed} is not a known language", str(error))) from None
    if (right := preferred_tag(tag)) != tag:
        raise Stopped(
            Problem("locales", 0, f"the tag for {typed} is {right}", f"run `hanoi-site locale add {right}`")
        )
    if not is_in_cldr(tag) and not name:
        fix = "use a tag such as it, pt-BR or zh-Hant, or give the language's own name with --name"
        raise Stopped(Problem("locales", 0, f"{typed} is not a known language", fix))
    path = f"locales/{tag}.po"
    if tag in (ENGLISH, PSEUDO):
        raise Stopped(Problem(path, 0, f"{tag} needs no catalog", "edit the English in content/"))
    project, template, locales = load_catalogs(source)
    taken = [locale.path for locale in locales if preferred_tag(locale.tag) == tag]
    if (source / path).exists():
        taken.append(path)
    if taken:
        fix = "open that file to translate; `hanoi-site locale update` brings it up to date"
        raise Stopped(Problem(taken[0], 0, "this catalog exists already, and is left as it is", fix))
    rule, language = default_plural_rule(tag), cldr_locale(tag).english_name if is_in_cldr(tag) else name
    fields = {"Language-Team": str(language), "Language": tag.replace("-", "_"), "Plural-Forms": rule}
    fields |= {"X-Language-Name": " ".join(name.split())} if name else {}
    fields |= {} if is_in_cldr(tag) else {"X-Text-Direction": Locale(tag).direction, "X-Formats": ENGLISH}
    header = header_entry(fields, [f"{language}.", *_plural_notes(rule)])
    files = replace(project.sources.files, catalogs={path: format_po([header])})
    template = to_translate(project.sources, template, read_locale(files, tag, path, []))
    replace_file(source / path, format_po([header, *merge([], template, read_plural_rule(rule).forms)]))
    return Locale(tag, path, headers=headers_of((header,))), len(template)
