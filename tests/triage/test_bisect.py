import json
import zipfile

import pytest
from helpers import REFUSED, cli, result

from padconform.execute.releases import COMPILER_TOOLS, NotInstallable
from padconform.triage import bisect
from padconform.triage.bisect_text import conclusion

RELEASES = [f"3.{minor}.0" for minor in range(9)]


def bisected(outcomes):
    """`outcomes` has a letter per release: pass, error, mismatch, or - for not installable."""

    def attempt(release):
        letter = outcomes[RELEASES.index(release)]
        if letter == "-":
            raise NotInstallable(f"cannot install IREE {release}")
        return result(REFUSED, {"p": "pass", "e": "error", "m": "mismatch"}[letter])

    return bisect.bisect(RELEASES, attempt, lambda _: None)


@pytest.mark.parametrize("change", range(1, 9))
def test_bisect_finds_the_neighbours_in_few_steps(change):
    found = bisected("p" * change + "e" * (9 - change))
    assert [found.last_before, found.first_after] == RELEASES[change - 1 : change + 1]
    assert len(found.outcomes) <= 5


@pytest.mark.parametrize(
    ("outcomes", "first_after", "said"),
    [
        ("pppeeeppp", None, "3.0.0 and 3.8.0 agree"),
        ("pppp-eeee", "3.5.0", "3.4.0 could not be tried"),
        ("mmmpppeee", "3.3.0", "It changes again in 3.3.0..3.8.0"),
    ],
)
def test_bisect_says_what_it_cannot_tell(outcomes, first_after, said):
    found = bisected(outcomes)
    assert (found.first_after, said in conclusion(found, RELEASES[: len(outcomes)])) == (
        first_after,
        True,
    )


@pytest.mark.parametrize("releases", [2, 3])
def test_bisect_speaks_of_untried_releases_only_if_there_are_any(releases):
    found = bisect.bisect(RELEASES[:releases], lambda _: result(REFUSED), lambda _: None)
    assert ("were not tried" in conclusion(found, RELEASES[:releases])) == (releases > 2)


def stand_in_wheel(folder, package, version, files):
    info = f"{package}-{version}.dist-info"
    files = files | {
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {package}\nVersion: {version}\n",
        f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        f"{info}/RECORD": "",
    }
    with zipfile.ZipFile(folder / f"{package}-{version}-py3-none-any.whl", "w") as wheel:
        for name, text in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100755 << 16
            wheel.writestr(entry, text)


def test_the_command_installs_releases_and_finds_the_one_that_broke(toolchain, faulty, tmp_path):
    compilers = {
        "3.1.0": toolchain.compiler.path,
        "3.2.0": toolchain.compiler.path,
        "3.3.0": faulty,
    }
    for version, compiler in compilers.items():
        tool = {f"{COMPILER_TOOLS}/iree-compile": f'#!/bin/sh\nexec "{compiler}" "$@"\n'}
        stand_in_wheel(tmp_path, "iree_base_compiler", version, tool)
        stand_in_wheel(tmp_path, "iree_base_runtime", version, {})
    env = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(tmp_path), "PADCONFORM_CACHE": str(tmp_path)}
    done = cli("bisect", REFUSED, "--releases", "3.1..3.3", "--json", env=env)
    assert done.returncode == 0, done.output
    assert (
        json.loads(done.stdout).items() >= {"last_before": "3.2.0", "first_after": "3.3.0"}.items()
    )
    assert "This installs up to 3 IREE releases, about " in done.stderr


def test_a_release_candidate_comes_from_irees_own_page(toolchain, tmp_path):
    version = "3.99.0rc20270101"
    tool = {f"{COMPILER_TOOLS}/iree-compile": f'#!/bin/sh\nexec "{toolchain.compiler.path}" "$@"\n'}
    stand_in_wheel(tmp_path, "iree_base_compiler", version, tool)
    stand_in_wheel(tmp_path, "iree_base_runtime", version, {})
    page = tmp_path / "links.html"
    page.write_text("".join(f'<a href="{w.name}">{w.name}</a>' for w in tmp_path.glob("*.whl")))
    env = {
        "PIP_NO_INDEX": "1",
        "PADCONFORM_IREE_LINKS": str(page),
        "PADCONFORM_CACHE": str(tmp_path),
    }
    done = cli("check", REFUSED, "--iree", f"iree-{version}", env=env)
    assert done.returncode == 0, done.output
    assert f"Installing IREE {version}, about " in done.stderr
    assert f"iree {version} (build " in done.stderr
