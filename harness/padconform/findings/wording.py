"""Describes a finding (a known fault) for the report, the terminal and upstream issues.

Its witness is one small test that shows the fault. A stand-in backend runs GPU code on the CPU.
A strategy is one way to lower a pad, and a schedule is a later MLIR transformation, such as tiling.
"""

from padconform.findings.finding import DocumentedCause, Finding
from padconform.values.cell import STAND_INS
from padconform.values.verdict import Stage


def advice(finding: Finding) -> str:
    """Say how to avoid the fault, if a way is known."""
    first, *rest = [workaround.says for workaround in finding.all_workarounds] or [""]
    others = (f"Or {sentence[0].lower()}{sentence[1:]}" for sentence in rest)
    return " ".join([first, *others])


def kind(finding: Finding) -> str:
    """Say what kind of fault it is, and whether a pad is at fault, as far as that is known."""
    pad = {True: "The pad is at fault.", False: "The pad is not at fault.", None: ""}
    sentences = (finding.kind and f"{finding.kind.capitalize()}.", pad[finding.pad_at_fault])
    return " ".join(filter(None, sentences))


def source_link(reading: DocumentedCause) -> str:
    """Return the address of a cause's source file at the commit that was read, if it has one."""
    repository, _, path = reading.source.partition(": ")
    return (
        path and reading.commit and f"https://github.com/{repository}/blob/{reading.commit}/{path}"
    )


def damage(finding: Finding) -> str:
    """Say which elements the fault may get wrong.

    Each scope (a set of failures that the finding covers) may limit them, or say why it cannot.
    """
    limits = ("; ".join(limit.phrase for limit in scope.wrong) for scope in finding.scope)
    sentences = [f"It covers wrong values where {text}." for text in limits if text]
    return " ".join(
        dict.fromkeys(filter(None, [*sentences, *(scope.unpredictable for scope in finding.scope)]))
    )


def upstream_search(finding: Finding) -> str:
    """Say when upstream was searched, for a fault that has no thread of its own."""
    if finding.upstream or not finding.searched:
        return ""
    return f"A search of the upstream trackers on {finding.searched} found no report of it."


def met_by(finding: Finding) -> str:
    """Say which of the released tools' import pipelines (routes) show the fault, if known."""
    if finding.routes is None:
        return ""
    if not finding.routes:
        return "It was seen on no stock route, only under padconform's strategies or schedules."
    return f"It was seen on these routes: {'; '.join(finding.routes)}."


def evidence(finding: Finding) -> str:
    """Say what the evidence is for a fault seen by running GPU code on the CPU, or return ""."""
    if finding.witness_cell.backend not in STAND_INS.values() or finding.stages == {Stage.COMPILE}:
        return ""
    if finding.assembly:
        return "No GPU has run it. Its reproducer quotes the GPU's own code, which shows it."
    return "No GPU has run it: it was seen only on the stand-in."


def intermittency(finding: Finding) -> str:
    """Say that the fault shows only at times, and what a test does about that, or return ""."""
    if not finding.intermittent:
        return ""
    return (
        "It is intermittent: the same command does not always end this way, "
        f"so each cell is tried up to {finding.attempts} times."
    )


def needs(finding: Finding) -> str:
    """Say what hardware a maintainer needs to see the fault with the plain tools."""
    backend = finding.witness_cell.backend
    if finding.stages.isdisjoint({Stage.RUN, Stage.COMPARE}):
        return "No GPU is needed, since it shows before anything runs."
    if backend in (*STAND_INS, *STAND_INS.values()):
        return "A GPU is needed."
    return "A software Vulkan driver will do." if "vulkan" in backend else "No GPU is needed."


def releases(finding: Finding) -> str:
    """Say in which releases the fault was seen. `versions` says only where it is expected."""
    sentences = []
    for package, expected in finding.versions.items():
        name = "IREE" if package == "iree" else package
        first, _, last = finding.seen.get(package, "").partition("..")
        if not first:
            sentences.append(f"It is expected in {name} {expected}; nobody noted what was tried.")
        elif package in finding.passed:
            until = f", and was last seen in {last}" if last else ""
            before = finding.passed[package]
            sentences.append(f"It has been there since {name} {first} ({before} passes){until}.")
        else:
            sentences.append(f"It was seen in {name} {first}{f' to {last}' if last else ''}.")
    return " ".join(sentences)
