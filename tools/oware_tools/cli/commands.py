"""What each command does. One that returns something true has failed.

Each imports what it needs itself, since the display stack and numba are slow to load.
"""

import sys
from argparse import Namespace
from contextlib import suppress
from pathlib import Path
from threading import Thread

from oware_core.coaching.verdicts import FIRST_LOOK
from oware_core.engine.tables import data_folder
from oware_core.game import Game
from oware_core.library.engines import level_named
from oware_core.records.positions import read_position
from oware_core.rules import LETTERS
from oware_tools.errors import UsageError, need_extra
from oware_tools.files import write_atomically
from oware_tools.records.analysis import EFFORTS, analyse, annotate_record
from oware_tools.records.files import read_record
from oware_tools.strength.players import data_on, fastest_engine, strong_engine


def play(options: Namespace) -> None:
    """open the game in a window"""
    from oware_tools.cli.play import play

    play(options)


def web(options: Namespace) -> None:
    """open the game in a browser, or write it as a static site"""
    import webbrowser

    from oware_tools.hosts.web import site
    from oware_tools.hosts.web.server import PORT, server

    if options.out and (options.port is not None or options.no_open):
        raise UsageError("--out only writes the site, so it takes no --port or --no-open")
    files = site.build(options.language)
    if options.out:
        site.write(files, options.out)
        print(f"Wrote the site to {options.out}. Copy that folder to any web host.")
        return
    with server(files, PORT if options.port is None else options.port) as serving:
        address = f"http://localhost:{serving.server_port}/"
        print(f"Oware is at {address} until you press Ctrl+C.", flush=True)
        if not options.no_open:  # in a thread, since a browser that runs in the terminal would hold up the server
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        with suppress(KeyboardInterrupt):
            serving.serve_forever()


def save(options: Namespace) -> None:
    """show what a save holds, and export its games"""
    from oware_tools.saves.summary import show

    show(options)


def backup(options: Namespace) -> None:
    """copy a board's save to a file, over USB"""
    from oware_tools.saves.carrying import backup

    backup(options)


def restore(options: Namespace) -> None:
    """put a save on a board, over USB"""
    from oware_tools.saves.carrying import restore

    restore(options)


def install(options: Namespace) -> None:
    """copy the game to a board"""
    from oware_tools.installing.command import install

    install(options)


def uninstall(options: Namespace) -> None:
    """take the game off a board, and put your own files back"""
    from oware_tools.installing.drive import find_folder
    from oware_tools.installing.second_copy import FOLDER
    from oware_tools.installing.uninstall import uninstall

    root = find_folder(options.drive)
    print(*uninstall(root), f"Oware is off {root}. Eject it, then reset it.", sep="\n")
    print(
        f"The save stays in the board{f' and in its {FOLDER} folder' * (root / FOLDER).is_dir()}, for a later install."
    )


def replay(options: Namespace) -> None:
    """check a game record, and print how it ends"""
    from oware_tools.records.replay import as_json, as_ogn, as_text

    if options.json and options.ogn:
        raise UsageError("give --json or --ogn, not both")
    if options.effort and (options.nodes or options.strong):
        raise UsageError("--effort sets the search itself, so it takes no --nodes or --strong")
    if options.board and options.effort != "board":
        raise UsageError("--board goes with --effort board")
    record = read_record(options.file, options, counts_the_rest=not options.ogn)
    engine, nodes = None, 0
    if options.effort:
        data = data_on(options.board or "pybadge") if options.effort == "board" else ""
        engine, nodes = fastest_engine(data), EFFORTS[options.effort] * FIRST_LOOK
    elif options.analyse or options.strong:
        engine = strong_engine() if options.strong else fastest_engine()
        nodes = options.nodes or (1_000_000 if options.strong else 50_000)
    if options.ogn:
        if engine:
            annotate_record(record, engine, nodes)
        sys.stdout.buffer.write(as_ogn(record).encode())  # in UTF-8, whatever the terminal's encoding
    else:
        print((as_json if options.json else as_text)(record, analyse(record.game, engine, nodes) if engine else {}))


def perft(options: Namespace) -> None:
    """count the lines of play to a depth"""
    from oware_tools.cli.perft import perft_by_move

    counts = perft_by_move(Game(read_position(options.fen), options.rules), options.depth)
    for house, count in counts.items():
        print(f"{LETTERS[house]}: {count}")
    print(sum(counts.values()) if options.depth else 1)


def uci(options: Namespace) -> None:
    """be an engine for other Oware programs"""
    from oware_tools.uci.session import Session

    # Its own unbuffered reader: a thread still inside sys.stdin's lock would abort the exit.
    lines = (line.decode("utf-8", "replace") for line in open(0, "rb", 0, closefd=False))
    level, strong = options.level and level_named(options.level), strong_engine() if options.strong else None
    Session(lines, lambda text: print(text, flush=True), level, options.seed, strong).run()


def arena(options: Namespace) -> None:
    """play a match between two players"""
    from oware_tools.strength.arena import Match, play_match, styles, summary

    match = Match(
        options.first, options.second, options.seed, options.opening, options.rules, options.go, options.seconds
    )
    pairs = play_match(match, options.games, options.jobs)
    print(summary(match, pairs))
    if options.styles:
        print(styles(match, pairs))


def ladder(options: Namespace) -> None:
    """rate a player, or measure each opponent against the one below"""
    from oware_tools.strength import blunders, endings, hint_accuracy, ladder, rating, review_accuracy
    from oware_tools.strength.arena import Match

    asked = {
        endings: options.endings,
        review_accuracy: options.review,
        hint_accuracy: options.hints,
        blunders: options.blunders,
    }
    subjects = [subject for subject in asked if asked[subject]]
    if len(subjects) + bool(options.player) > 1:
        raise UsageError("give only one of a player, --endings, --review, --hints and --blunders")
    if options.player:
        match = Match(options.player, "", options.seed, seconds=options.seconds)
        lines = rating.report(match, options.games or rating.USUAL_GAMES, options.jobs)
    else:
        lines = (subjects or [ladder])[0].report(options.games or 600, options.seed, options.jobs)
    for line in lines:
        print(line, flush=True)


def bench(options: Namespace) -> bool:
    """measure heap, stack and speed against a board's budgets"""
    from oware_tools.bench import report

    if sum(map(bool, (options.browser, options.firmware, options.keys))) > 1:
        raise UsageError("give only one of --browser, --firmware and --keys")
    if bool(options.keys) != bool(options.out):
        raise UsageError("--keys and --out go together: the keys only follow the tour on the drive that is written")
    if options.club and not options.keys:
        raise UsageError("--club goes with --keys")
    if options.keys and (options.json or options.no_timings):
        raise UsageError("--keys measures nothing, so it takes no --json or --no-timings")
    if options.firmware and options.no_timings:
        raise UsageError("--firmware takes no --no-timings: emulated time does not depend on the machine's load")
    if options.keys:
        from oware_tools.bench.keys import prepare

        print(*prepare(options.keys, options.out, options.club))
        return False
    if options.firmware:
        from oware_tools.bench import response
        from oware_tools.emulator.firmware import read_firmware

        firmware = read_firmware(options.firmware)
        figures, footnote = response.measure(firmware), response.footnote(firmware)
    elif options.browser:
        from oware_tools.bench import browser

        figures, footnote = browser.measure(timings=not options.no_timings), "In headless Chromium."
    else:
        figures = report.measure(timings=not options.no_timings)
        footnote = "" if options.json else report.footnote()
    print(report.as_json(figures) if options.json else f"{report.as_text(figures)}\n{footnote}")
    return not all(figure.ok for figure in figures)


def mash(options: Namespace) -> None:
    """press buttons at random, with power cuts, to find faults"""
    from oware_tools.bench.mash import mash_all

    for interpreter in (options.only,) if options.only else ("cpython", "micropython"):
        print(mash_all(interpreter, options.presses, options.seed))


def train(options: Namespace) -> None:
    """make the engine's data: endgame tables, evaluation and book"""
    try:
        from oware_tools.lab.train import train
    except ImportError as error:
        raise need_extra("train", error)
    folder = options.out or Path(data_folder())
    train(folder, options.only, options.games, options.book_nodes, options.book_positions, options.seed)


def puzzles(options: Namespace) -> None:
    """find the puzzles in self-play"""
    from oware_tools.assets.course import PUZZLES
    from oware_tools.puzzles.finding import find_puzzles

    path = options.out / PUZZLES.name if options.out else PUZZLES
    write_atomically(path, find_puzzles(options.seed, path).encode())
    print(f"Wrote the puzzles to {path}")
