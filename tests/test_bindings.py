"""Drives libducat through its typelib, as a script would. Prints TAP."""

import gi

from tap import run_tests

gi.require_version("Ducat", "1")
from gi.repository import Ducat, Gio, GLib  # noqa: E402


def analyse(text):
    moves, _where = Ducat.MoveSet.parse(text)
    return Ducat.PileAnalysis.new(Ducat.PileRules.new(moves))


def run_until(done):
    while not done:
        GLib.MainContext.default().iteration(True)


def test_blocking_calls():
    analysis = analyse("1, 3, 4")
    start = Ducat.PilePosition.new(Ducat.Number.parse("10^100+2"))
    assert analysis.explain(start, None).headline == "Go first and take 4"
    period = analysis.find_period(Ducat.PileLayer.OUTCOME, None)
    assert (period.get_length(), period.get_losing()) == (7, [0, 2])


def test_lists_are_freed_once():
    analysis = analyse("1, 3, 4")
    span = Ducat.PileRange.new(Ducat.Number.new(1), Ducat.Number.new(9), None)
    match = Ducat.PileMatch.new(analysis.get_rules(), Ducat.PilePosition.new(Ducat.Number.new(4)))
    match = match.play(Ducat.PileMove.new(0, Ducat.Number.new(1)))
    for _ in range(100):
        assert [pile.to_digits() for pile in analysis.list_range(span, 9, None)] == ["2", "7", "9"]
        assert [mistake.index for mistake in analysis.review(match, None)] == [0]


def test_properties():
    moves, _where = Ducat.MoveSet.parse("1-4")
    rules = Ducat.PileRules(moves=moves, last_move=Ducat.LastMove.LOSES)
    assert rules.props.last_move == Ducat.LastMove.LOSES
    assert rules.props.moves.get_max() == 4


def test_errors():
    try:
        Ducat.MoveSet.parse("1, banana")
    except GLib.Error as error:
        assert error.matches(Ducat.error_quark(), Ducat.Error.INVALID)
        assert "banana" in error.message
    else:
        raise AssertionError("the text was accepted")


def test_asynchronous_bag():
    analysis = Ducat.BagAnalysis.new(Ducat.BagRules.parse("5x5x5", None))
    done = []
    analysis.solve_async(None, lambda source, result: done.append(source.solve_finish(result)))
    assert analysis.props.busy
    run_until(done)
    assert done[0].get_tests() == 7
    assert not analysis.props.busy


def test_progress_and_cancelling():
    analysis = analyse("1414213 3299831 4714044")
    cancellable = Gio.Cancellable()
    done = []

    def progress(source):
        if source.props.steps > 0:
            cancellable.cancel()

    def finished(source, result):
        try:
            done.append(source.find_period_finish(result))
        except GLib.Error as error:
            done.append(error)

    analysis.connect("progress", progress)
    analysis.find_period_async(Ducat.PileLayer.OUTCOME, cancellable, finished)
    run_until(done)
    assert done[0].matches(Gio.io_error_quark(), Gio.IOErrorEnum.CANCELLED)
    assert analysis.peek_period(Ducat.PileLayer.OUTCOME).get_proof() == Ducat.PileProof.NONE


run_tests([value for name, value in list(globals().items()) if name.startswith("test_")])
