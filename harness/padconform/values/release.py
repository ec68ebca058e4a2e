"""Parses IREE release names. Exported tests use it too, so it needs only the standard library."""

import re
from typing import Final

from padconform.values.errors import InputError

#: The major version of the first IREE release that works.
OLDEST_MAJOR: Final = 3
RELEASE: Final = re.compile(r"([0-9]{1,9})\.([0-9]{1,9})(?:\.([0-9]{1,9})(rc[0-9]+)?)?")


def parse_release(text: str) -> str:
    """Read an IREE release: `3.8`, `3.8.0`, `v3.8.0` or a tag such as `iree-3.15.0rc20261220`."""
    match = RELEASE.fullmatch(text.strip().removeprefix("iree-").removeprefix("v"))
    if not match:
        raise InputError(f"{text!r} is not an IREE release such as 3.8.0")
    major, minor, patch = (int(number or 0) for number in match.groups()[:3])
    release = f"{major}.{minor}.{patch}{match[4] or ''}"
    if major < OLDEST_MAJOR:
        raise InputError(
            f"IREE {release} is older than {OLDEST_MAJOR}.0.0, the first release that works"
        )
    return release
