"""Text from users and compilers, kept as text in Markdown."""

import re
from collections.abc import Callable
from typing import Final
from urllib.parse import quote

from padconform.support.text import printable

_ENTITIES: Final = {"<": "&lt;", ">": "&gt;", "&": "&amp;", "\n": " ", "@": "&#64;"}


def _ticks(text: str, at_least: int) -> str:
    longest = max(map(len, re.findall("`+", text)), default=0)
    return "`" * max(at_least, longest + 1)


def md(text: object) -> str:
    """For running text and table cells."""
    escaped = re.sub(
        r"[\\`*\[\]|~$]|(?<!\w)_|_(?!\w)|^[#+-]|:(?=//)", r"\\\g<0>", printable(str(text))
    )
    return escaped.translate(str.maketrans(_ENTITIES))


def link(address: str) -> str:
    """Anything but a secure address stays text."""
    return f"<{quote(address, safe='/:#?=&%')}>" if address.startswith("https://") else md(address)


def code(text: object) -> str:
    """For running text only: a bar would still end a table's cell."""
    line = printable(str(text)).replace("\n", " ")
    ticks = _ticks(line, 1)
    return f"{ticks} {line} {ticks}" if "`" in line else f"{ticks}{line}{ticks}"


def fence(text: str, language: str = "text") -> str:
    ticks = _ticks(text, 3)
    return f"{ticks}{language}\n{printable(text).strip()}\n{ticks}"


FILTERS: Final[dict[str, Callable[..., str]]] = {
    "md": md,
    "link": link,
    "code": code,
    "fence": fence,
}
