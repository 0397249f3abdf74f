"""Games played by button presses in the simulator, and read back from its screen."""

import pytest

from helpers import LAYOUTS, level_number, random_game, rings, screen_counts, screen_text, shows, visit
from oware_core.game import ABAPA, NO_SLAM, Game
from oware_core.notation import START, parse_move
from oware_handheld.display.style import CHOSEN, CONFETTI, DIM, GAIN, LOSS, PLAIN
from oware_handheld.kernel import tunes
from oware_handheld.model.settings import PREVIEW, SOUND, SPEED, THREATS, TURNING
from oware_handheld.save.storage import TURN


def game_ending(reason, rule_set):
    games = (random_game(seed, rule_set) for seed in range(300))
    return min((game for game in games if game.outcome.reason == reason), key=lambda game: len(game.moves))


@pytest.mark.parametrize(
    ("board", "reason", "rule_set", "words"),
    [
        ("pybadge", "majority", ABAPA, "A bowl has 25 seeds or more"),
        ("tinycircuits_thumby_color", "no legal move", ABAPA, "No move can be played"),
        ("adafruit_macropad_rp2040", "repetition", ABAPA, "A position repeated"),
        ("pygamer", "too few seeds", NO_SLAM, "Too few seeds are left to take"),
        ("pimoroni_picosystem", "majority", NO_SLAM, "A bowl has 25 seeds or more"),
    ],
)
def test_a_whole_game_to_each_ending(board, reason, rule_set, words):
    expected, visitor = game_ending(reason, rule_set), visit(board)
    visitor.new_game(Against="A friend", Rules="No slam" if rule_set == NO_SLAM else "Abapa")
    for house in expected.moves:
        game, mover = visitor.app.match.game, ("South", "North")[house // 6]
        if board != "adafruit_macropad_rp2040" or not game.before_capture():  # which has crosses for those counts
            assert screen_counts(visitor.simulator) == list(game.board)
        assert [text.text for text in visitor.simulator.reader.texts if text.text == mover and text.face == PLAIN]
        visitor.sow(house)
    result = {0: "South wins", 1: "North wins", None: "It is a draw"}[expected.outcome.winner]
    shows(visitor, result, f"{expected.board[13]} North South {expected.board[12]}", words)
    visitor.press("a")
    shows(visitor, result, f"North {expected.board[13]}, South {expected.board[12]}", words, "Rematch")


def test_a_whole_game_against_the_computer_then_a_rematch_in_which_it_sows_first():
    visitor = visit()
    visitor.press("a", "down", "a", "a")
    assert visitor.screen == "Play"
    visitor.play()
    shows(visitor, "You ", " Easy")
    visitor.press("a")
    shows(visitor, "A guest's games are unranked")
    visitor.choose("Rematch")
    assert [house // 6 for house in visitor.app.match.game.moves] == [1]


@pytest.mark.parametrize(
    ("item", "words"), [("Resign", ("North wins", "South resigned")), ("Agree", ("It is a draw", "24 North South 24"))]
)
def test_ending_by_choice_asks_first(item, words):
    visitor = visit(position=START)
    visitor.press("start")
    visitor.choose(item)
    visitor.press("a")
    assert visitor.screen == "Pause" and not visitor.app.match.game.outcome
    visitor.choose(item, "Yes")
    shows(visitor, *words)


def test_a_new_game_asks_before_throwing_one_away():
    visitor = visit(position=START)
    visitor.press("a", "start")
    visitor.choose("Quit", "New game", "Start")
    shows(visitor, "will be lost")
    visitor.press("a", "b")
    visitor.choose("Continue")
    assert len(visitor.board_screen.game.moves) == 1


@pytest.mark.parametrize("turning", [0, 1])
@pytest.mark.parametrize("side", "SN")
def test_the_cursor_moves_the_way_that_the_button_points(side, turning):
    visitor = visit()
    visitor.app.profile.settings[TURNING] = turning
    visitor.simulator.open(Game("1-2-3-4-5-6-6-5-4-3-2-0-3-4-" + side), None)
    visitor.press()
    for key, sign in (("right", 1), ("left", -1)):
        before, _ = cursor(visitor)
        visitor.press(key)
        assert cursor(visitor)[0] - before == sign * visitor.app.view.layout.tile_width
    turned = turning and side == "N"
    assert screen_counts(visitor.simulator)[::12] == ([6, 4] if turned else [1, 3])
    assert (cursor(visitor)[1] > 64) == (side == "S" or bool(turned))


def cursor(visitor):
    (middle,) = [middle for middle, (number, _) in visitor.simulator.reader.tiles.items() if number == CHOSEN]
    return middle


def test_each_score_has_its_name_its_bowl_and_its_share_of_the_race():
    visitor = visit(position="1-0-0-0-0-4-1-4-1-2-5-0-20-10-S", level="Normal")
    shows(visitor, "10 Normal You 20")
    tiles = visitor.simulator.reader.tiles
    assert sum(len(seeds) for (x, _), (_, seeds) in tiles.items() if x > 140) >= 20
    assert 10 <= sum(len(seeds) for (x, _), (_, seeds) in tiles.items() if x < 20) < 15
    race = [visitor.simulator.panel.image.getpixel((x, visitor.app.view.layout.band_y)) for x in range(160)]
    assert (race.count(race[5]), race.count(race[154])) == (76 * 10 // 25, 76 * 20 // 25)


@pytest.mark.parametrize(
    ("position", "rule_set", "letter", "whole", "short"),
    [
        ("3-0-4-1-0-1-0-0-0-0-0-0-19-20-S", ABAPA, "B", "That house is empty", "That house is empty"),
        ("3-0-4-1-0-1-0-0-0-0-0-0-19-20-S", ABAPA, "A", "You must feed their row", "You must feed them"),
        ("1-0-0-0-0-2-1-2-0-0-0-0-21-21-S", NO_SLAM, "F", "A grand slam is not allowed", "No grand slams"),
        ("1-0-0-0-0-2-1-2-0-0-0-2-20-20-S", ABAPA, "B", "That house is empty", "That house is empty"),
        ("1-0-0-0-3-2-1-2-0-0-0-0-20-19-S", ABAPA, "F", "A grand slam takes nothing", "Slam takes nothing"),
    ],
)
@pytest.mark.parametrize("board", ["pybadge", "adafruit_macropad_rp2040"])
def test_a_refusal_or_an_empty_slam_says_why(board, position, rule_set, letter, whole, short):
    visitor = visit(board, position, rule_set=rule_set)
    if "empty" in whole and board == "pybadge":  # the cursor steps over such a house, but a mouse can point at it
        visitor.board_screen.point_at(parse_move(letter))
    visitor.sow(parse_move(letter))
    shows(visitor, whole if board == "pybadge" else short)


@pytest.mark.parametrize(
    ("position", "words", "ringed"),
    [
        ("1-0-0-0-0-4-1-4-1-2-5-0-15-15-S", "This takes 5 seeds", {8: GAIN, 9: GAIN}),
        ("1-0-0-0-0-2-1-2-0-0-0-0-21-21-S", "This slam takes nothing", {7: DIM}),
        ("1-0-0-0-0-2-1-2-0-0-0-1-21-20-S", "You would take 5 and win", {6: GAIN, 7: GAIN}),
        ("0-0-0-0-0-1-1-0-0-0-0-0-23-23-S", "You would lose with this slam", {6: DIM}),
    ],
)
def test_the_preview(position, words, ringed):
    visitor = visit(position=position)
    visitor.move_to(5)
    shows(visitor, words)
    assert rings(visitor.simulator) == {5: CHOSEN} | ringed
    visitor.app.profile.settings[PREVIEW] = 0
    visitor.press("left", "right")
    assert words not in screen_text(visitor.simulator) and rings(visitor.simulator) == {5: CHOSEN}


def test_threat_marks_flag_just_the_houses_in_danger():
    visitor = visit(position="3-2-3-0-3-3-6-6-4-4-6-3-3-2-S")
    visitor.app.profile.settings[THREATS] = 1
    visitor.press("right")
    shows(visitor, "3 2! 3 0 3 3", "3 6 4 4 6 6")


@pytest.mark.parametrize("board", ["pybadge", "adafruit_macropad_rp2040"])
def test_a_capture_stays_up_until_the_next_move_and_theirs_looks_different(board):
    visitor = visit(board, "1-1-2-0-0-4-1-4-1-2-5-3-12-12-S", level="Easy")
    simulator, seen = visitor.simulator, {}
    visitor.move_to(5)
    simulator.tap("a")
    while len(visitor.board_screen.game.moves) < 2:
        if not visitor.board_screen.moving and "You took 5" in screen_text(simulator):
            assert rings(simulator) == {5: CHOSEN, 8: GAIN, 9: GAIN}
            seen[simulator.clock_ms] = True
        simulator.step()
    assert max(seen) - min(seen) > 1000

    visitor = visit(board, "1-2-0-0-0-4-0-0-0-0-5-2-17-17-N")
    visitor.sow(11)
    for _ in range(3):
        visitor.press("right")
        shows(visitor, "North took 5")
        assert [place for place, ring in rings(visitor.simulator).items() if ring == LOSS] == [0, 1]
    visitor.sow(5)
    assert "took" not in screen_text(visitor.simulator) and LOSS not in rings(visitor.simulator).values()


@pytest.mark.parametrize(("winner", "confetti"), [("You win!", True), ("Easy wins", False)])
def test_the_result_shows_the_final_board_and_celebrates_a_person_s_win(winner, confetti, monkeypatch):
    position = "1-2-0-0-3-1-3-2-0-4-1-0-22-9-S" if confetti else "2-1-0-0-0-5-0-0-0-0-0-1-15-24-N"
    visitor, pictures = visit(), []
    monkeypatch.setattr(visitor.simulator.reader, "picture", lambda number, x, y: pictures.append(number))
    visitor.simulator.open(Game(position), level_number("Easy"))
    visitor.press()
    visitor.play(1, lambda game: 4)
    shows(visitor, winner)
    assert [len(seeds) for _, seeds in visitor.simulator.reader.by_place()] == list(visitor.app.match.game.board[:12])
    assert (CONFETTI in pictures) == confetti


@pytest.mark.parametrize("speed", range(3))
def test_seeds_fly_from_house_to_house_and_captured_ones_to_the_bowl(speed):
    visitor, path = visit(position="1-0-0-0-0-4-1-4-1-2-5-0-15-15-S"), []
    visitor.app.profile.settings[SPEED] = speed
    visitor.move_to(5)
    visitor.simulator.tap("a")
    while visitor.app.busy:
        for (x, y), (_, seeds) in visitor.simulator.reader.tiles.items():
            path += {
                (x + dx - 10, y + dy - 11) for kind, dx, dy in seeds if kind == 3 and 0 <= dx < 20 and 0 <= dy < 22
            }
        visitor.simulator.step()
    columns = [x // 20 for x, _ in path]
    assert columns[0] == 6 and min(columns) == 3 and max(columns[columns.index(3) :]) >= 6
    assert len(set(path)) > 20


def test_each_seed_has_a_tone_and_a_press_skips_ahead():
    tones, scores = [], set()
    visitor = visit(position="1-0-0-0-0-4-1-4-1-2-5-0-15-15-S", tone=tones.append)
    visitor.move_to(5)
    visitor.simulator.tap("a")
    while visitor.app.busy:
        scores.add(screen_counts(visitor.simulator)[12])
        visitor.simulator.step()
    assert scores == {15, 18, 20}
    assert tones.count(tunes.SOW[0]) == 4 and tones.count(tunes.CAPTURE[0]) == 2 and tones[-1] == 0

    tones.clear()
    visitor.app.profile.settings[SOUND] = 0
    visitor.move_to(7)
    for _ in range(3):  # sow, skip, and one too many
        visitor.simulator.tap("a")
    assert screen_counts(visitor.simulator) == list(visitor.board_screen.game.board)
    assert len(visitor.board_screen.game.moves) == 2 and not tones


def test_buttons_answer_while_it_thinks_but_never_sow():
    visitor = visit(position="1-0-8-2-11-1-0-3-2-7-1-2-5-5-S", level="Expert")
    simulator = visitor.simulator
    for key in ("a", "a", "left"):
        simulator.tap(key)
    shows(visitor, "You took 2", "Expert is thinking")
    assert visitor.board_screen.cursors[0] == 0  # over B, which is empty
    while visitor.app.busy:
        simulator.tap("a") if visitor.board_screen.thinking or visitor.board_screen.moving else simulator.step()
    assert len(visitor.board_screen.game.moves) == 2


def test_a_pause_is_answered_in_the_step_of_its_press_and_the_search_resumes_after_it():
    visitor = visit(position="1-0-8-2-11-1-0-3-2-7-1-2-5-5-S", level="Expert")
    for key in ("a", "a"):
        visitor.simulator.tap(key)
    visitor.simulator.do(*visitor.simulator.actions("start")[0])
    visitor.simulator.step()
    assert not screen_text(visitor.simulator)
    visitor.press()
    visitor.choose("Resume")
    assert len(visitor.board_screen.game.moves) == 2


def test_a_house_key_pressed_before_the_turn_and_let_go_after_it_does_not_sow():
    visitor = visit("adafruit_macropad_rp2040", START, level="Easy", draws=False)
    simulator = visitor.simulator
    simulator.tap("bottom1")
    while visitor.board_screen.moving or len(visitor.board_screen.game.moves) < 2:
        simulator.step()
    down, up = simulator.actions("bottom4")
    for action in (down, up):
        simulator.do(*action)
        simulator.settle()
    assert len(visitor.board_screen.game.moves) == 2


def test_a_slow_board_stops_thinking_at_the_clock_cap():
    visitor = visit(position="1-0-8-2-11-1-0-3-2-7-1-2-5-5-S", level="Expert", draws=False)
    visitor.app.handheld.ticks_ms = lambda: visitor.simulator.clock_ms + 16 * visitor.app.engine.nodes
    visitor.press("a")
    assert len(visitor.board_screen.game.moves) == 2 and visitor.app.engine.nodes < 500


def test_the_computer_thinks_while_the_seeds_fall_and_chooses_as_it_would_have_afterwards():
    def reply(hurried):
        visitor = visit(position="1-0-8-2-11-1-0-3-2-7-1-2-5-5-S", level="Expert", draws=False)
        simulator, screen = visitor.simulator, visitor.board_screen
        screen.cursors[0] = 4
        simulator.tap("a")
        while screen.moving:
            simulator.tap("a") if hurried else simulator.step()
            simulator.do("wait", 2)
        landed = visitor.app.engine.nodes
        simulator.settle()
        return landed, bytes(screen.game.moves), visitor.app.engine.nodes

    watched, hurried = reply(False), reply(True)
    assert watched[0] > 1000 > hurried[0] and watched[1:] == hurried[1:]


@pytest.mark.parametrize("way_out", [("start", "b"), ("a", "b")], ids=["pause", "undo"])
def test_a_search_that_began_during_the_fall_is_dropped_by_a_pause_or_an_undo(way_out):
    def moves(*presses):
        visitor = visit(position="1-0-8-2-11-1-0-3-2-7-1-2-5-5-S", level="Expert", draws=False)
        simulator = visitor.simulator
        if presses:
            visitor.board_screen.cursors[0] = 2 if presses[0] == "a" else 4
            simulator.tap("a")
            while not visitor.app.engine.nodes:
                simulator.step()
            for press in presses:
                simulator.tap(press)
                for _ in range(20):
                    simulator.step()
            simulator.settle()
        if not visitor.app.match.game.moves:
            visitor.sow(4)
        return bytes(visitor.app.match.game.moves)

    assert moves(*way_out) == moves() and len(moves()) == 2


@pytest.mark.parametrize(
    ("moment", "level"), [("before the move", "Master"), ("during the fall", "Expert"), ("during the search", "Expert")]
)
def test_a_save_that_runs_out_of_heap_gets_the_engine_s_share_and_the_reply_is_the_same(moment, level):
    def moves(saves):
        visitor = visit(position="1-0-8-2-11-1-0-3-2-7-1-2-5-5-S", level=level, draws=False)
        app, simulator, screen, tries = visitor.app, visitor.simulator, visitor.board_screen, []

        def save():
            tries.append(bool(app.engine._buffers[0][-1]))  # whether the engine has its share
            if tries[-1]:
                raise MemoryError

        screen.cursors[0] = 4
        if moment == "before the move":
            screen.turns.begin()
        else:
            simulator.tap("a")
        if moment == "during the search":
            simulator.tap("a")
        while not app.engine._buffers[0][-1] or bool(screen.thinking) != (moment == "during the search"):
            assert simulator.steps < 5000
            simulator.step()
        if saves:
            app.soon(save)
            simulator.step()
            assert tries == [True, False]
        simulator.settle()
        if not screen.game.moves:
            visitor.sow(4)
        return visitor.screen, bytes(screen.game.moves)

    assert moves(True) == moves(False) and len(moves(False)[1]) == 2


@pytest.mark.parametrize(
    ("position", "level"), [("1-0-8-2-11-1-0-3-2-7-1-2-5-5-S", "Master"), ("1-0-3-2-5-1-0-3-2-4-1-2-12-12-S", "Expert")]
)
def test_the_engine_rests_for_a_turn_s_snapshot_and_then_ponders_to_the_end(position, level):
    visitor = visit(position=position, level=level, draws=False)
    app, simulator, screen, awake = visitor.app, visitor.simulator, visitor.board_screen, []
    save, pondering_step = app.storage.save, screen.do_idle_work

    def watched_save(profile, match, occasion):
        if occasion == TURN:
            awake.append(bool(app.engine._buffers[0][-1]))
        return save(profile, match, occasion)

    def slow_step():  # as on a board, where it has not finished when the save comes
        simulator.clock_ms += 10
        pondering_step()

    app.storage.save, screen.do_idle_work = watched_save, slow_step
    visitor.sow(4)
    assert awake == [False] and screen.turns.pondering.done
    assert sorted(screen.turns.pondering.replies) == (screen.game.legal_moves() if level == "Master" else [])


@pytest.mark.parametrize("board", ["pajenicko_picopad", "adafruit_macropad_rp2040"])
@pytest.mark.parametrize("key", ["right", "a", "start"])
def test_a_frame_that_runs_out_of_heap_is_drawn_again_with_no_apology_and_no_trace(board, key):
    def outcome(fails):
        visitor = visit(board, position="1-0-8-2-11-1-0-3-2-7-1-2-5-5-S", level="Easy")
        panel, text, failed = visitor.app.view.panel, visitor.app.view.panel.text, []

        def half_written(words, face, x, y):
            panel.text = text
            failed.append(text(b"1234567", face, 0, y))
            raise MemoryError

        if fails:
            panel.text = half_written
        visitor.press(key)
        assert len(failed) == fails
        return visitor.screen, bytes(visitor.app.match.game.moves), visitor.simulator.panel.image.tobytes()

    assert outcome(True) == outcome(False)


def test_spinning_the_knob_holds_up_the_search_and_does_not_shorten_it():
    searches = []
    for spins in (0, 200):
        visitor = visit("adafruit_macropad_rp2040", "1-0-8-2-11-1-0-3-2-7-1-2-5-5-S", level="Expert", draws=False)
        simulator = visitor.simulator
        simulator.tap("bottom3")
        while not visitor.app.engine.nodes:
            simulator.step()
        for _ in range(spins):
            simulator.do("wait", 50)
            simulator.tap("right")
        simulator.settle()
        searches.append((visitor.app.engine.nodes, visitor.board_screen.game.moves))
    assert searches[0] == searches[1] and searches[0][0] > 2500


def test_undo_goes_back_to_your_own_turn_and_a_hint_gives_a_reason():
    visitor = visit(position="1-2-0-0-3-1-3-2-0-4-1-0-22-9-S", level="Easy")
    visitor.sow(0)
    visitor.press("b", "select")
    assert (visitor.app.match.game.moves, visitor.app.match.cursors[0]) == (b"", 4)
    shows(visitor, "E wins the game")


def test_the_one_bit_screen_has_two_colours_and_room_for_a_message_and_the_prompts():
    visitor = visit("adafruit_macropad_rp2040", "1-0-0-0-0-4-1-4-1-2-5-0-15-15-S")
    visitor.move_to(5)
    assert {colour for _, colour in visitor.simulator.panel.image.getcolors()} == {(0, 0, 0), (255, 255, 255)}
    shows(visitor, "This takes 5 seeds", "KEYS Sow", "HOLD Pause")


@pytest.mark.parametrize("board", LAYOUTS)
def test_nothing_is_redrawn_while_nothing_happens(board):
    simulator = visit(board, START).simulator
    before = simulator.panel.pixels_sent
    for _ in range(50):
        simulator.step()
    assert simulator.panel.pixels_sent == before


def test_it_dims_when_left_alone_and_the_waking_press_does_nothing_else():
    visitor = visit(position=START)
    visitor.simulator.do("wait", 2**29 - 1000)  # across the clock's wrap too
    visitor.press()
    assert visitor.simulator.panel.display.brightness < 0.1
    visitor.press("a")
    assert (visitor.simulator.panel.display.brightness, visitor.board_screen.game.moves) == (1, b"")
    visitor.simulator.do("wait", 2000)
    visitor.press("a")
    assert len(visitor.board_screen.game.moves) == 1


def test_an_exception_saves_the_game_and_offers_a_way_on(monkeypatch, capsys):
    visitor = visit(position=START)
    visitor.press("a")
    monkeypatch.setattr(visitor.board_screen, "draw", lambda: 1 / 0)
    visitor.press("right")
    shows(visitor, "went wrong", "saved")
    assert "ZeroDivisionError" in capsys.readouterr().err
    visitor.press("a")
    shows(visitor, "Continue")
    assert len(visit(flash=visitor.simulator.flash).app.match.game.moves) == 1


@pytest.mark.parametrize("has_volume", [True, False])
def test_only_a_speaker_that_has_volumes_is_given_one(has_volume):
    tones = []
    visitor = visit(draws=False, tone=lambda *note: tones.append(note))
    visitor.choose("Settings")
    visitor.set("Sound", "Loud")
    assert tones[0] == (tunes.CAPTURE[0], 2)
    visitor.app.handheld.has_volume = has_volume
    visitor.press("b")
    tones.clear()
    visitor.new_game()
    visitor.patient = True
    visitor.sow(0)
    assert {note[1:] for note in tones if note[0]} == {(2,) if has_volume else ()}
