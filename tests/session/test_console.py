from types import SimpleNamespace

from padconform.session import console


def test_progress_gives_the_time_left_at_the_pace_since_the_first_result(monkeypatch, capsys):
    clock = iter([0, 100, 110, 120])
    monkeypatch.setattr(console, "time", SimpleNamespace(monotonic=lambda: next(clock)))
    shown = console.Console()
    shown.expect(63)
    for _ in range(3):
        shown.pytest_runtest_logreport(SimpleNamespace(when="call", outcome="passed", failed=False))
    assert capsys.readouterr().out.splitlines()[1:] == [
        "1 of 63 cells",
        "3 of 63 cells, about 10 min left",
    ]
