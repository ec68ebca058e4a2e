"""Brings findings that were written for an earlier release up to today's keys."""

from typing import Any


def without_avoid(table: dict[str, Any], key: str = "finding") -> dict[str, Any]:
    """Move the advice in each finding's `avoid` to the end of its `note`.

    `table[key]` is the list of findings. What is malformed stays, for the reader to refuse.
    """
    entries = table.get(key)
    for entry in entries if isinstance(entries, list) else ():
        if isinstance(entry, dict) and isinstance(entry.get("avoid"), str):
            advice, note = entry.pop("avoid"), entry.get("note", "")
            if advice and isinstance(note, str):
                entry["note"] = f"{note} To avoid it: {advice}".lstrip()
    return table
