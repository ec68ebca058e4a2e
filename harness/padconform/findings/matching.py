"""Decides which toolchains have a known fault (a `Finding`), and which failures it explains.

A finding's scopes select tests (cells) by their properties, and failures by their signature: the
outcome, stage and message, without numbers and types. An `Observation` or `Result` is one test run.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache

import msgspec

from padconform.findings.finding import NOT_MATCHED_BY_WILDCARD, Finding, Scope
from padconform.generate.spelling import parse_dtype
from padconform.lower.routes import routes, stock_routes
from padconform.support.versions import at_least, within
from padconform.values.result import Blame, Observation, Result
from padconform.values.signature import Signature
from padconform.values.traits import traits_of
from padconform.values.verdict import Diagnosis, MismatchLimit, Outcome, Stage


def for_toolchain(
    finding: Finding, versions: Mapping[str, str], releases: Iterable[str] = ()
) -> Finding | None:
    """Keep the scopes that hold for these versions, or with one of these IREE releases.

    Return None if there are none.
    """
    toolchains = [versions, *({**versions, "iree": release} for release in releases)]
    affected = [toolchain for toolchain in toolchains if _affects(finding, toolchain)]
    scopes = tuple(
        scope
        for scope in finding.scope
        if any(_in_ranges(toolchain, scope.versions) for toolchain in affected)
    )
    return msgspec.structs.replace(finding, scope=scopes) if scopes else None


def _affects(finding: Finding, versions: Mapping[str, str]) -> bool:
    fixes = finding.fixed_in.items()
    is_fixed = fixes and all(at_least(versions[package], fixed) for package, fixed in fixes)
    return _in_ranges(versions, finding.versions) and not is_fixed


def _in_ranges(versions: Mapping[str, str], ranges: Mapping[str, str]) -> bool:
    return all(within(versions[package], text) for package, text in ranges.items())


def in_release(finding: Finding, release: str, scope: Scope | None = None) -> bool:
    """Tell whether an IREE release has the fault. Return True for "", a test without IREE."""
    if not release:
        return True
    if "iree" in finding.fixed_in and at_least(release, finding.fixed_in["iree"]):
        return False
    return within(release, finding.versions.get("iree", "")) and any(
        within(release, candidate.versions.get("iree", ""))
        for candidate in ([scope] if scope else finding.scope)
    )


def can_show_in(finding: Finding, observation: Observation, scope: Scope | None = None) -> bool:
    """Tell whether a test had the release, the device and the processor that the fault needs."""
    arch = (scope and scope.arch) or finding.arch
    on_arch = not (arch and observation.arch) or observation.arch in arch
    return (
        on_arch
        and finding.device in observation.device
        and in_release(finding, observation.release, scope)
    )


def first_covering(findings: Iterable[Finding], result: Result) -> Finding | None:
    return next((finding for finding in findings if covers(finding, result)), None)


def covers(finding: Finding, result: Result) -> bool:
    """Tell whether the finding explains this failure, including which elements are wrong."""
    scopes = scopes_for(finding, result)
    if not scopes and result.undefined and result.may_be_out_of_bounds:
        # Out-of-bounds IR can end in any way, so match its signature under MLIR's JIT, which is
        # in `undefined`. The finding's limits on this test's wrong elements still apply.
        limited = [scope for scope in finding.scope if scope.wrong and selects_cell(scope, result)]
        by_jit_signature = scopes_for(finding, replace(result, signature=result.undefined))
        scopes = (limited or by_jit_signature) if by_jit_signature else []
    return any(not _exceeds_limits(result, scope) for scope in scopes)


def _exceeds_limits(observation: Observation, scope: Scope) -> bool:
    """Tell whether the wrong elements break a limit that the scope sets."""
    # `wrong` limits which elements may be wrong. Any such limit also forbids a changed input.
    limits = {*scope.wrong, MismatchLimit.INPUT_KEPT} if scope.wrong else set()
    return not limits.isdisjoint(observation.exceeds.get(observation.signature, ()))


def scopes_for(finding: Finding, result: Result) -> list[Scope]:
    """Return the scopes that hold for a failure, whatever its wrong elements are."""
    if result.culprit:  # The fault is not in a tool under test.
        return []
    custom_lowering = result.strategy not in stock_routes()  # Stock routes use only released tools.
    # An error message identifies its cause. Otherwise the step at fault (blame) must match too.
    message_identifies_cause = result.outcome is Outcome.ERROR and not (
        custom_lowering and result.blame is Blame.LOWERING
    )
    if not message_identifies_cause and result.blame is not finding.blame:
        return []
    return [
        scope
        for scope in finding.scope
        if holds(scope, result) and can_show_in(finding, result, scope)
    ]


def holds(scope: Scope, observation: Observation) -> bool:
    """Tell whether the scope selects this test, and lists the signature of its failure."""
    if not observation.signature:
        return False
    signature = Signature.parse(observation.signature)
    return any(fits(signature, pattern) for pattern in scope.parsed) and selects_cell(
        scope, observation
    )


@cache
def fits(signature: Signature, pattern: Signature) -> bool:
    """Tell whether a signature matches a scope's pattern, in which `*` stands for any text."""
    if (signature.outcome, signature.stage) != (pattern.outcome, pattern.stage):
        return False
    if signature.diagnosis in NOT_MATCHED_BY_WILDCARD:
        return signature == pattern
    # A scope for wrong values with no known pattern also covers a border filled with one element.
    if (signature.detail, pattern.detail) == (Diagnosis.FILLED, Diagnosis.NO_PATTERN):
        return True
    expression = ".*".join(map(re.escape, pattern.detail.split("*")))
    return re.fullmatch(expression, signature.detail) is not None


def selects_cell(scope: Scope, observation: Observation) -> bool:
    """Tell whether the scope selects this test, whatever its outcome."""
    # A strategy is the pad's lowering, or an import pipeline (route) that may share another's bugs.
    route = routes().get(observation.strategy)
    strategies = {observation.strategy, route and route.has_faults_of}
    if scope.strategies and strategies.isdisjoint(scope.strategies):
        return False
    if scope.backends and set(scope.backends).isdisjoint(observation.backends):
        return False
    filters = (
        (observation.schedule, scope.schedules),
        (observation.case.dtype, [parse_dtype(name) for name in scope.dtypes]),
        (observation.op, scope.ops),
    )
    if any(allowed and value not in allowed for value, allowed in filters):
        return False
    # Traits are named properties, such as "dynamic". In a term, `a|b` is either and `!a` is not.
    traits = traits_of(observation.case, observation.failing_shape) if scope.traits else ()
    return all(
        any((name.lstrip("!") in traits) != name.startswith("!") for name in term.split("|"))
        for term in scope.traits
    )


def is_fixed_by(finding: Finding, witness: Observation) -> bool:
    """Tell whether the finding's example test got past the fault."""
    if finding.intermittent:
        return False
    if witness.outcome is Outcome.COMPILED:
        return finding.stages <= {Stage.LOWER, Stage.COMPILE}
    return witness.outcome is Outcome.PASS
