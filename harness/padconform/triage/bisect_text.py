"""What `padconform bisect` says before and after its search."""

from collections.abc import Sequence

from padconform.execute import releases
from padconform.support.text import count, size_text
from padconform.triage.bisect import Bisection


def install_notice(names: Sequence[str]) -> str:
    """Say how much a bisection of these releases may have to install."""
    absent = [name for name in names if not releases.folder_of(name).exists()]
    ends = [name for name in (names[0], names[-1]) if name in absent]
    most = len(ends) + min(len(absent) - len(ends), (len(names) - 2).bit_length())
    if not most:
        return "Every release that may be needed is installed already."
    return (
        f"This installs up to {count(most, 'IREE release')}, about "
        f"{size_text(most * releases.typical_bytes())} in all. `padconform cache` can remove them."
    )


def conclusion(bisection: Bisection, names: Sequence[str]) -> str:
    """Say between which releases the outcome changes, and which could not be tried."""
    before, after, outcomes = bisection.last_before, bisection.first_after, bisection.outcomes
    if not (before and after):
        untried = " The releases between them were not tried." if names[2:] else ""
        return f"{names[0]} and {names[-1]} agree: {outcomes[names[0]]}.{untried}"
    sentences = [
        f"The outcome changes between {before} ({outcomes[before]}) "
        f"and {after} ({outcomes[after]})."
    ]
    if untested := names[names.index(before) + 1 : names.index(after)]:
        sentences.append(f"Between them, {', '.join(untested)} could not be tried.")
    if bisection.changes_again:
        sentences.append(f"It changes again in {after}..{names[-1]}.")
    return " ".join(sentences)
