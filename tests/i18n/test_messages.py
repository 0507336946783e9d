import pytest

from generator.i18n.inline import convert_inline, parse_inline
from generator.i18n.messages import scan
from generator.i18n.po import read_po
from tests.conftest import ROOT


@pytest.mark.parametrize(
    "code",
    [
        'if(a<b){_("x")}',
        'const html = `<p title="${_("x")}">`;',
        'return /"/.test(s) || /[/"]/.test(_("x"));',
        "{{ _('x', n=1)|plain }}",
        '_(\n  "x",\n  { n },\n)',
    ],
)
def test_a_message_is_found_wherever_it_stands(code):
    messages, problems = scan("client/x.js", code)
    assert [message.english for message in messages] == ["x"]
    assert not problems


@pytest.mark.parametrize("call", ['_(c ? "yes" : "no")', '_("a" + x + "b")', "_(`a`)", 'ngettext("a", b, 2)'])
def test_a_message_that_is_not_one_literal_is_a_problem(call):
    messages, problems = scan("client/x.js", f"\n{call}")
    assert not messages
    assert [problem.line for problem in problems] == [2]


def test_context_plural_and_note():
    code = '// Translators: a verb\npgettext("button", "Move");\nngettext("{count} peg", "{count} pegs", n);'
    move, pegs = scan("client/x.js", code)[0]
    assert (move.key, move.note) == (("button", "Move"), "a verb")
    assert (pegs.plural, pegs.note) == ("{count} pegs", "")


def test_links_are_read_without_markdown_as_markdown_reads_them():
    catalogs = [read_po(path.name, path.read_bytes())[0] for path in ROOT.glob("locales/*.po")]
    texts = {form for entries in catalogs for entry in entries[1:] for form in entry.forms if "](" in form}
    texts |= {"[a > b](/x/) and [c](#d)", "![a](/x.png)", "[[a](/x/)](/y/)", "[www.a.org](/x/)", "[*a*](/x/)"}
    assert len(texts) > 300
    assert [text for text in texts if parse_inline(text) != convert_inline(text)] == []
