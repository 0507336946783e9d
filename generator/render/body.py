"""The blocks of a page as HTML."""

import re
from functools import cache
from html import escape

from markupsafe import Markup

from generator.markup.blocks import Block, CalloutTitle, Code, Container, Contents, Widget, leaves
from generator.markup.prose import Prose
from generator.problems import Problem
from generator.render.listing import highlight_block
from generator.render.page_context import PageContext
from generator.render.picture_tags import size_pictures
from generator.render.templates import template_problem
from generator.sources.paths import CALLOUT_TITLE, CONTENTS

_LINKS = re.compile(r"<sup><a\b.*?</a></sup>|</?a\b[^>]*>| id=\"[^\"]*\"")


def render_body(context: PageContext) -> Markup:
    blocks = context.site.project.documents[context.page.path].blocks
    if context.page.has_toc and Contents() not in leaves(blocks):
        blocks = (Contents(), *blocks)
    return Markup(size_pictures("\n".join(_render_block(context, block) for block in blocks), context.linker))


def _render_contents(context: PageContext) -> str:
    """A heading in a callout or a folded answer is left out."""
    blocks = context.site.project.documents[context.page.path].blocks
    headings = [each for each in blocks if isinstance(each, Container) and re.fullmatch("h[1-6]", each.tag)]
    levels = sorted({each.tag for each in headings})[:3]

    def text_of(heading: Container) -> Markup:
        parts = (context.text.translate(part).html for part in heading.children if isinstance(part, Prose))
        return Markup(_LINKS.sub("", "".join(parts)))

    entries = [
        {"depth": levels.index(each.tag), "anchor": dict(each.attributes)["id"], "text": text_of(each)}
        for each in headings
        if each.tag in levels
    ]
    return context.site.jinja.get_template(CONTENTS).render(context.names, entries=entries) if entries else ""


def _render_block(context: PageContext, block: Block) -> str:
    if isinstance(block, Prose):
        return context.text.translate(block).html
    if isinstance(block, Widget):
        return _render_widget(context, block)
    if isinstance(block, Contents):
        return _render_contents(context)
    if isinstance(block, CalloutTitle):
        return context.site.jinja.get_template(CALLOUT_TITLE).render(context.names, kind=block.kind)
    if isinstance(block, Code):
        language = f' class="language-{escape(block.language)}"' if block.language else ""
        text = highlight_block(block.text, block.language)
        return f'<pre dir="ltr" tabindex="0"><code{language}>{text}</code></pre>'
    if block.tag == "p" and [getattr(child, "singular", "") for child in block.children] == ["{formula}"]:
        return f'<p class="align-center">{_render_block(context, block.children[0])}</p>'
    attributes = "".join(f' {name}="{escape(value)}"' for name, value in block.attributes)
    if block.tag in ("hr", "input"):
        return f"<{block.tag}{attributes}>"
    inner = "".join(_render_block(context, child) for child in block.children)
    if block.tag == "p" and not inner:  # it only defines macros
        return ""
    html = f"<{block.tag}{attributes}>{inner}</{block.tag}>"
    return f'<div class="scroller" tabindex="0">{html}</div>' if block.tag == "table" else html


def _render_widget(context: PageContext, widget: Widget) -> str:
    """A widget's template defines the macro `widget`, whose parameters are the arguments it takes."""
    problems, widgets = context.problems, context.site.project.widgets
    if widget.name not in widgets:
        return ""  # reported when the project was read
    path = widgets[widget.name].template
    try:
        names = {**context.names, "unique_id": cache(context.ids.claim)}
        macro = vars(context.site.jinja.get_template(path).make_module(names)).get("widget")
        if macro is None:
            problems.append(Problem(path, 1, "no macro named widget", "wrap it in {% macro widget() %}"))
            return ""
        fix = f"{widget.name} takes {', '.join(macro.arguments) or 'no arguments'}"
        for name in dict(widget.arguments).keys() - macro.arguments:
            problems.append(Problem(context.page.path, widget.line, f"unknown argument {name}", fix))
            return ""
        try:
            return str(macro(**dict(widget.arguments)))
        except ValueError as error:
            problems.append(Problem(context.page.path, widget.line, f"{widget.name}: {error}", fix))
    except Exception as error:  # a template can fail in any way that Python can
        problems.append(template_problem(error, path))
    return ""
