"""The page against its budgets, at a phone's size. docs/budgets.md says how each figure is taken."""

from statistics import fmean, median
from typing import Any

from oware_core.captures import capture
from oware_core.engine.levels import EXPERT, LEVELS, MASTER, Level
from oware_core.ogn import record
from oware_core.rules import LETTERS
from oware_host.saves.archive import MOST_GAMES, MOST_PLAYERS, pack
from oware_tools.bench.figure import Figure
from oware_tools.bench.saves import club, long_game
from oware_tools.bench.tab import PHONE, Tab, chromium, served
from oware_tools.bench.tour import careful
from oware_tools.hosts.web import site

_LOADS = 5
_MOVES = 24
_BETWEEN_TAPS_MS = 100  # which is as fast as anyone taps
BEFORE_THE_TITLE = """performance.getEntries().filter(
    (entry) => entry.encodedBodySize && entry.startTime < performance.getEntriesByName('title')[0].startTime
).reduce((sum, entry) => sum + entry.encodedBodySize, 0)"""
# Each tap's wait from the finger's lifting until its frame is drawn, and the time of all that is said.
_STOPWATCH = """
window.taps = [], window.said = [];
addEventListener('click', ({ timeStamp }) => requestAnimationFrame(
    () => setTimeout(() => taps.push(performance.now() - timeStamp))
));
new MutationObserver(() => said.push([performance.now(), speech.lastChild.textContent]))
    .observe(speech, { childList: true });
"""


def _fresh(browser: Any, address: str) -> Tab:
    return Tab(browser.new_context(**PHONE), address + "?seed=1", True, _BETWEEN_TAPS_MS)


def _with_a_save(browser: Any, address: str, players: int, games: int) -> tuple[float, float]:
    """Return the median times of a later visit's title, and of a tap that sows, and so saves."""
    tab, titles, sowings = _fresh(browser, address), [], list[float]()
    tab.mark("tables")
    tab.page.set_input_files("#picker", {"name": "a.save", "mimeType": "", "buffer": pack(*club(players, games))})
    tab.tap("Yes", "OK")
    for _ in range(_LOADS):
        tab.page.wait_for_timeout(1000)
        tab.page.reload()
        titles.append(tab.mark("title"))
    tab.mark("tables")
    tab.page.evaluate(f"() => {{ {_STOPWATCH} }}")
    tab.tap("Continue")
    while (game := tab.turn()) and len(sowings) < _MOVES:
        tab.sow(careful(game))
        sowings.append(tab.page.evaluate("taps.at(-1)"))
        _skip(tab)
    tab.page.context.close()
    return median(titles), median(sowings)


def _against(tab: Tab, level: Level) -> None:
    tab.mark("tables")
    tab.page.wait_for_timeout(1000)  # for the copy that is kept offline
    tab.page.evaluate(f"() => {{ {_STOPWATCH} }}")
    tab.tap("New game", "Level")
    if LEVELS.index(level) > len(LEVELS) // 2:
        tab.tap("Scroll")
    tab.tap(level.name, "Start")


def _skip(tab: Tab) -> None:
    tab.page.touchscreen.tap(5, 100)  # where there is nothing else to tap
    tab.page.wait_for_timeout(_BETWEEN_TAPS_MS)


def _thinking(tab: Tab) -> list[float]:
    """Return the time of each of Expert's moves, but for those where it lets a capture be seen first."""
    _against(tab, EXPERT)
    times = []
    while (game := tab.turn()) and len(game.moves) < 4 * _MOVES:
        tab.page.evaluate("said = []")
        tab.sow(house := careful(game))
        if not (game.outcome_after(house) or capture(game.board, house)[0]):
            landed, answered = (
                tab.until(f"said.find(([, words]) => words.includes('Expert {deed}'))?.[0]")
                for deed in ("is thinking", "sows")
            )
            times.append(answered - landed)
        _skip(tab)
    return times


def _taps_while_thinking(tab: Tab) -> list[float]:
    """Master searches on the player's time and on its own, so once out of the book every tap interrupts it."""
    _against(tab, MASTER)
    while (game := tab.turn()) and len(game.moves) < _MOVES:
        tab.sow(careful(game))
        _skip(tab)
        tab.tap(*[letter + "," for letter in LETTERS[:4]])
    return tab.page.evaluate("taps")


def _taps_while_studying(tab: Tab) -> list[float]:
    """The engine reviews a game of 120 plies meanwhile, and looks for each position's best lines."""
    game = long_game(120)
    tab.mark("tables")
    tab.page.set_input_files("#picker", {"name": "a.ogn", "mimeType": "", "buffer": "\n".join(record(game)).encode()})
    tab.hear("Study board")
    tab.page.wait_for_timeout(1000)  # for the copy that is kept offline
    tab.page.evaluate(f"() => {{ {_STOPWATCH} }}")
    for _ in range(_MOVES):
        tab.tap("Previous", "Previous")
        game.rewind(len(game.moves) - 2)
        tab.sow(careful(game))
        tab.tap("Previous")
    return tab.page.evaluate("taps")


def measure(timings: bool) -> list[Figure]:
    with chromium() as browser, served(site.build()) as address:
        loads, sizes = [], []
        for _ in range(_LOADS if timings else 1):
            tab = _fresh(browser, address)
            loads.append(tab.mark("title"))
            sizes.append(tab.page.evaluate(BEFORE_THE_TITLE))
            tab.page.context.close()
        figures = [Figure("fetched before the title", max(sizes), "bytes", 1_500_000)]
        if timings:
            thinking = _thinking(tab := _fresh(browser, address))
            taps = tab.page.evaluate("taps")
            tab.page.context.close()
            busy = _taps_while_thinking(tab := _fresh(browser, address))
            tab.page.context.close()
            studying = _taps_while_studying(tab := _fresh(browser, address))
            tab.page.context.close()
            figures += [
                Figure("title from a cold load, slowest", round(max(loads)), "ms", 1500),
                Figure("answer to a tap, median", round(median(taps + busy)), "ms"),
                Figure("answer to a tap, slowest", round(max(taps)), "ms", 50),
                Figure("answer to a tap while Master thinks, slowest", round(max(busy)), "ms", 50),
                Figure("answer to a tap on the study board, median", round(median(studying)), "ms"),
                Figure("answer to a tap on the study board, slowest", round(max(studying)), "ms", 50),
                Figure("Expert thinks, mean", round(fmean(thinking)), "ms"),
                Figure("Expert thinks, longest", round(max(thinking)), "ms", 500),
            ]
            for players, games in ((2, 0), (MOST_PLAYERS, MOST_GAMES)):
                title, sowing = _with_a_save(browser, address, players, games)
                figures += [
                    Figure(f"title on a later visit, {players} players and {games:,} games", round(title), "ms", 1500),
                    Figure("answer to a tap that sows and saves, with those", round(sowing), "ms", 50),
                ]
    return figures
