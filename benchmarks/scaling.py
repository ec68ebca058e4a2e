"""Time and memory of a run, and of one with ten times the cells. No compile hides the harness."""

import tempfile
from pathlib import Path

from metering import Usage, metered_run

from padconform.runs import store

CASES = 60


def measure(folder: Path, cases: int) -> tuple[int, Usage]:
    suite, out = folder / f"{cases}.toml", folder / str(cases)
    suite.write_text(
        f'backends = ["mlir-cpu"]\n[[draw]]\nkind = "random"\ncount = {cases}\nlargest = 20\n'
    )
    usage = metered_run(out, folder / "cache", f"--suite={suite}")
    cell_count = len(store.load(out).results)
    print(f"{cell_count} cells: {usage.wall:.0f} s, {usage.peak_bytes / 2**20:.0f} MiB", flush=True)
    return cell_count, usage


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        (few, small), (many, large) = (measure(Path(scratch), n) for n in (CASES, 10 * CASES))
    print(
        f"{many / few:.1f} times the cells: {large.wall / small.wall:.1f} times the time, "
        f"{large.peak_bytes / small.peak_bytes:.2f} times the memory"
    )
