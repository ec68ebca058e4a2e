"""Upgrades findings (entries for known faults) that an earlier padconform release wrote."""

from typing import Any


def without_avoid(table: dict[str, Any], key: str = "finding") -> dict[str, Any]:
    """Move the advice in each finding's `avoid` to the end of its `note`.

    `table[key]` is the list of findings. Malformed entries stay, for validation to reject.
    """
    entries = table.get(key)
    for entry in entries if isinstance(entries, list) else ():
        if isinstance(entry, dict) and isinstance(entry.get("avoid"), str):
            advice, note = entry.pop("avoid"), entry.get("note", "")
            if advice and isinstance(note, str):
                entry["note"] = f"{note} To avoid it: {advice}".lstrip()
    return table
