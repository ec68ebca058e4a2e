"""Escapes text from users and compilers, so that it stays text in Markdown."""

import re
from collections.abc import Callable
from typing import Final
from urllib.parse import quote

from padconform.support.text import printable

_ENTITIES: Final = {"<": "&lt;", ">": "&gt;", "&": "&amp;", "\n": " ", "@": "&#64;"}


def _backticks(text: str, at_least: int) -> str:
    longest = max(map(len, re.findall("`+", text)), default=0)
    return "`" * max(at_least, longest + 1)


def md(text: object) -> str:
    """Escape text for running text and table cells."""
    escaped = re.sub(
        r"[\\`*\[\]|~$]|(?<!\w)_|_(?!\w)|^[#+-]|:(?=//)", r"\\\g<0>", printable(str(text))
    )
    return escaped.translate(str.maketrans(_ENTITIES))


def link(address: str) -> str:
    """Format an https address as a link. Anything else stays text."""
    return f"<{quote(address, safe='/:#?=&%')}>" if address.startswith("https://") else md(address)


def code(text: object) -> str:
    """Format text as inline code. It is not for tables: a bar would still end the cell."""
    line = printable(str(text)).replace("\n", " ")
    ticks = _backticks(line, 1)
    return f"{ticks} {line} {ticks}" if "`" in line else f"{ticks}{line}{ticks}"


def fence(text: str, language: str = "text") -> str:
    ticks = _backticks(text, 3)
    return f"{ticks}{language}\n{printable(text).strip()}\n{ticks}"


FILTERS: Final[dict[str, Callable[..., str]]] = {
    "md": md,
    "link": link,
    "code": code,
    "fence": fence,
}
