"""Repairs TeX only where its own reading is one that nobody means. What has two meanings is refused."""

import re

from generator.markup.tex import (
    FormulaError,
    Item,
    Stream,
    as_text,
    escape_text,
    is_among,
    is_command,
    write_tex,
)

_TEXT_COMMAND = re.compile(r"\\(text(rm|bf|it|tt|sf)?|emph|fbox)")
_NAME_COMMANDS = (r"\begin", r"\end", r"\label", r"\eqref", r"\ref", r"\tag", r"\operatorname")
# Their operand follows a script directly, as in \log_28 and \int_0^12x.
_OPERATORS = re.compile(r"\\(i*int|oint|sum|prod|lim|big\w+|l[no]?g?|(arc)?(sin|cos|tan))")
_ARGUMENTS = {r"\sqrt": 1, r"\frac": 2}
_BEFORE_A_SET = ("=", r"\in", r"\notin", r"\cup", r"\cap", r"\subset", r"\subseteq", r"\setminus")
_DIGITS = [*"0123456789"]


def repair_tex(items: list[Item]) -> list[Item]:
    stream, done = Stream(items), list[Item]()
    base: Item = ""
    while stream:
        item = stream.take()
        if item == "*" and _is_power(base, done, stream):
            item = "^"
        if is_among(item, _ARGUMENTS):
            stream.skip_spaces()
        if item == r"\_" and _is_escaped_subscript(done, stream):
            item = "_"
        if isinstance(item, list):
            done += _repair_group(item, done)
        elif item in ("^", "_"):
            done += [item, _read_script(item, base, stream)]
            if stream.peek() == "=" and base in (r"\sum", r"\prod") and item == "_":
                raise FormulaError("only the first letter would stand under the sign", "write _{i=1}")
        elif (item in _ARGUMENTS and stream.peek() == "(") or (item == r"\sqrt" and stream.peek() in _DIGITS):
            done += [item, *(_read_argument(item, stream) for _ in range(_ARGUMENTS[item]))]
        elif item == "-" and stream.skip(">"):
            done.append(r"\to")
        elif item == "!" and done[-1:] == [" "] and stream.skip("="):
            done.append(r"\ne")
        elif _TEXT_COMMAND.fullmatch(item):
            done.append(_split_text(item, stream.argument()))
        elif item in _NAME_COMMANDS:
            done += [item, *stream.take_star(), stream.argument()]
        elif item in (r"\color", r"\textcolor"):
            done += [item, *_read_colour(stream)]
        elif item == "%":
            raise FormulaError(
                "TeX drops all that follows %", r"write \% for per cent, or \bmod for a remainder"
            )
        elif (
            item == "*" and _is_number(base) and _is_number(_peek_past_spaces(stream))
        ):  # (f*g) is a convolution
            done.append(r"\times")
        else:
            done.append(as_text(item) if item == "√" else item)
        base = base if is_among(item, (" ", "^", "_", r"\limits")) else item
    return done


def _last(items: list[Item]) -> Item:
    return next((item for item in reversed(items) if item != " "), "")


def _peek_past_spaces(stream: Stream) -> Item:
    stream.skip_spaces()
    return stream.peek()


def _is_number(item: Item) -> bool:
    """A digit, or a group that holds a number."""
    return bool(
        re.fullmatch(r"(\\text *)?\{?\d[\d,.]*\}?", write_tex(item) if isinstance(item, list) else item)
    )


def _is_power(base: Item, done: list[Item], stream: Stream) -> bool:
    """2**n or x**2. It takes the second star."""
    if not (_is_operand(_last(done)) and stream.skip("*")):
        return False
    is_power = _is_number(base) or _is_number(_peek_past_spaces(stream))
    if not is_power:
        stream.put_back(["*"])
    return is_power


def _is_operand(item: Item) -> bool:
    return isinstance(item, list) or item.isalnum() or is_command(item) or item in (")", "]", "|", "!")


def _is_escaped_subscript(done: list[Item], stream: Stream) -> bool:
    r"""GitHub reads x\_1 as a subscript. In a name such as max\_value or n\_disks, it is an underscore."""
    if not (done and stream and _is_operand(done[-1])):
        return False
    following = [stream.take(), stream.peek()]
    stream.put_back(following[:1])
    ends_word = re.search(r"(?<![\\a-zA-Z])[a-zA-Z]{2,}$", write_tex(done[-3:]))
    return not ends_word and not all(isinstance(each, str) and each.isalpha() for each in following)


def _repair_group(items: list[Item], done: list[Item]) -> list[Item]:
    if found := re.search(r"(?<![\\a-zA-Z])(frac|sqrt)$", write_tex(done[-5:])):
        raise FormulaError(f"{found[0]} has lost its backslash", f"write \\{found[0]}")
    is_set = is_among(_last(done), _BEFORE_A_SET) and "," in items[1:] and not ("(" in items or "[" in items)
    if is_set and not re.fullmatch(r"\d+(,\d{3})+", write_tex(items)):
        return [r"\{", *repair_tex(items), r"\}"]
    return [repair_tex(items)]


def _read_argument(command: str, stream: Stream) -> Item:
    """TeX would take the opening bracket or the first digit alone."""
    if (inside := stream.enclosed("(", ")")) is not None:
        return repair_tex(inside)
    argument = stream.argument()
    if len(argument) == 1 and argument[0] in _DIGITS and (rest := _read_rest_of_number(stream)):
        number = f"{argument[0]}{rest}"
        raise FormulaError(f"{command}{number} can be read in two ways", f"write {command}{{{number}}}")
    return repair_tex(argument)


def _read_script(mark: str, base: Item, stream: Stream) -> Item:
    """TeX raises or lowers one character, where people mean a number, its sign or a whole bracket."""
    stream.skip_spaces()
    if (bracket := stream.enclosed("(", ")")) is not None:
        return repair_tex(bracket)
    first = stream.take()
    following = stream.peek()
    # The minus of e^-e^+ is the whole script.
    is_signed = (
        isinstance(following, list)
        or following in ("(", *_DIGITS)
        or (following.isalpha() and _is_number(base))
    )
    if first == "-" and is_signed:
        script = _read_script(mark, base, stream)
        return ["-", "(", script, ")"] if following == "(" else ["-", script]
    if isinstance(first, list):
        return repair_tex(first)
    if _TEXT_COMMAND.fullmatch(first):
        return _split_text(first, stream.argument())
    if first not in _DIGITS:
        return repair_tex([first])[0]
    number = first + _read_rest_of_number(stream)
    after = stream.peek()
    could_go_on = is_among(after, ("^", "_", "(")) or (isinstance(after, str) and after.isalpha())
    if len(number) > 1 and number[1] not in "0." and (could_go_on or _OPERATORS.fullmatch(str(base))):
        fix = f"write {mark}{{{number}}} or {mark}{{{number[0]}}}{number[1:]}"
        raise FormulaError(f"{mark}{number} can be read in two ways", fix)
    return [*number]


def _read_rest_of_number(stream: Stream) -> str:
    rest = ""
    while stream.peek() in _DIGITS or (stream.peek() == "." and "." not in rest):
        rest += str(stream.take())
    if rest.endswith("."):
        stream.put_back(["."])
    return rest.removesuffix(".")


def _split_text(command: str, items: list[Item]) -> Item:
    """math-core cannot return to mathematics within text, so the text is cut at each dollar sign."""
    pieces: list[list[Item]] = [[]]
    for item in items:
        if is_among(item, ("$", r"\(", r"\)")):
            pieces.append([])
        else:
            pieces[-1].append(item)
    if not len(pieces) % 2:
        pieces = [items]
    done: list[Item] = []
    for index, piece in enumerate(pieces):
        done += [repair_tex(piece)] if index % 2 else [command, escape_text(piece)] if piece else []
    return done


def _read_colour(stream: Stream) -> list[Item]:
    stream.skip_spaces()
    model, colour = stream.enclosed("[", "]"), stream.argument()
    if found := re.fullmatch(r"#([0-9a-fA-F]{3}){1,2}", write_tex(colour)):
        model = [*"HTML"]
        colour = [each for digit in found[0][1:] for each in digit * (6 // len(found[0][1:]))]
    return [*(["[", *model, "]"] if model else []), colour]
