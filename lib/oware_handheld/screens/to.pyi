# The links to the screens, for mypy. `make lint` writes this file.

from collections.abc import Callable
from typing import Concatenate, ParamSpec

import oware_handheld.screens.base.board_editor
import oware_handheld.screens.base.board_screen
import oware_handheld.screens.base.coach_screen
import oware_handheld.screens.base.described_menu
import oware_handheld.screens.base.line_playback
import oware_handheld.screens.base.menu
import oware_handheld.screens.base.page
import oware_handheld.screens.base.screen
import oware_handheld.screens.base.text_entry
import oware_handheld.screens.base.thinking
import oware_handheld.screens.home.newer_save
import oware_handheld.screens.home.settings
import oware_handheld.screens.home.title
import oware_handheld.screens.learn.about
import oware_handheld.screens.learn.learn
import oware_handheld.screens.learn.lesson
import oware_handheld.screens.learn.lesson_list
import oware_handheld.screens.learn.puzzle
import oware_handheld.screens.learn.puzzle_lists
import oware_handheld.screens.learn.puzzle_menu
import oware_handheld.screens.learn.puzzle_solved
import oware_handheld.screens.learn.setup
import oware_handheld.screens.play.export
import oware_handheld.screens.play.game_over
import oware_handheld.screens.play.hint
import oware_handheld.screens.play.new_game
import oware_handheld.screens.play.offer
import oware_handheld.screens.play.opponents
import oware_handheld.screens.play.own_clock
import oware_handheld.screens.play.pause
import oware_handheld.screens.play.play
import oware_handheld.screens.play.result
import oware_handheld.screens.play.rules
import oware_handheld.screens.play.shortened
import oware_handheld.screens.play.stop_request
import oware_handheld.screens.play.unrank
import oware_handheld.screens.play.welcome
import oware_handheld.screens.players.leaderboard
import oware_handheld.screens.players.player_card
import oware_handheld.screens.players.player_record
import oware_handheld.screens.players.signing_in
import oware_handheld.screens.review.analysis
import oware_handheld.screens.review.comparison
import oware_handheld.screens.review.find_better_move
import oware_handheld.screens.review.move_menu
import oware_handheld.screens.review.overview
import oware_handheld.screens.review.past_games
import oware_handheld.screens.review.progress
import oware_handheld.screens.review.stepper
import oware_handheld.screens.tournament.entrants
import oware_handheld.screens.tournament.exporting
import oware_handheld.screens.tournament.fixture
import oware_handheld.screens.tournament.fixtures
import oware_handheld.screens.tournament.table
import oware_handheld.screens.tournament.tournament_menu
import oware_handheld.screens.tournament.withdrawing
from oware_handheld.kernel.app import App
from oware_handheld.kernel.loader import Link

_Arguments = ParamSpec("_Arguments")

def _link(screen: Callable[Concatenate[App, _Arguments], object]) -> Callable[_Arguments, Link]: ...

About = _link(oware_handheld.screens.learn.about.About)
Analysis = _link(oware_handheld.screens.review.analysis.Analysis)
Ask = _link(oware_handheld.screens.base.menu.Ask)
BoardEditor = _link(oware_handheld.screens.base.board_editor.BoardEditor)
BoardScreen = _link(oware_handheld.screens.base.board_screen.BoardScreen)
Choice = _link(oware_handheld.screens.base.menu.Choice)
CoachScreen = _link(oware_handheld.screens.base.coach_screen.CoachScreen)
Comparison = _link(oware_handheld.screens.review.comparison.Comparison)
DescribedMenu = _link(oware_handheld.screens.base.described_menu.DescribedMenu)
Entrants = _link(oware_handheld.screens.tournament.entrants.Entrants)
Export = _link(oware_handheld.screens.play.export.Export)
FindBetterMove = _link(oware_handheld.screens.review.find_better_move.FindBetterMove)
Fixture = _link(oware_handheld.screens.tournament.fixture.Fixture)
Fixtures = _link(oware_handheld.screens.tournament.fixtures.Fixtures)
GameOver = _link(oware_handheld.screens.play.game_over.GameOver)
Hint = _link(oware_handheld.screens.play.hint.Hint)
Leaderboard = _link(oware_handheld.screens.players.leaderboard.Leaderboard)
Learn = _link(oware_handheld.screens.learn.learn.Learn)
Lesson = _link(oware_handheld.screens.learn.lesson.Lesson)
LessonList = _link(oware_handheld.screens.learn.lesson_list.LessonList)
LinePlayback = _link(oware_handheld.screens.base.line_playback.LinePlayback)
Menu = _link(oware_handheld.screens.base.menu.Menu)
MoveMenu = _link(oware_handheld.screens.review.move_menu.MoveMenu)
NameEntry = _link(oware_handheld.screens.players.signing_in.NameEntry)
NewGame = _link(oware_handheld.screens.play.new_game.NewGame)
NewerSave = _link(oware_handheld.screens.home.newer_save.NewerSave)
Offer = _link(oware_handheld.screens.play.offer.Offer)
Opponents = _link(oware_handheld.screens.play.opponents.Opponents)
Overview = _link(oware_handheld.screens.review.overview.Overview)
OwnClock = _link(oware_handheld.screens.play.own_clock.OwnClock)
Page = _link(oware_handheld.screens.base.page.Page)
PastGames = _link(oware_handheld.screens.review.past_games.PastGames)
Pause = _link(oware_handheld.screens.play.pause.Pause)
Play = _link(oware_handheld.screens.play.play.Play)
PlayerCard = _link(oware_handheld.screens.players.player_card.PlayerCard)
PlayerRecord = _link(oware_handheld.screens.players.player_record.PlayerRecord)
Puzzle = _link(oware_handheld.screens.learn.puzzle.Puzzle)
PuzzleGrade = _link(oware_handheld.screens.learn.puzzle_lists.PuzzleGrade)
PuzzleGrades = _link(oware_handheld.screens.learn.puzzle_lists.PuzzleGrades)
PuzzleMenu = _link(oware_handheld.screens.learn.puzzle_menu.PuzzleMenu)
PuzzleSolved = _link(oware_handheld.screens.learn.puzzle_solved.PuzzleSolved)
Result = _link(oware_handheld.screens.play.result.Result)
ReviewProgress = _link(oware_handheld.screens.review.progress.ReviewProgress)
Rules = _link(oware_handheld.screens.play.rules.Rules)
Screen = _link(oware_handheld.screens.base.screen.Screen)
Settings = _link(oware_handheld.screens.home.settings.Settings)
Setup = _link(oware_handheld.screens.learn.setup.Setup)
Shortened = _link(oware_handheld.screens.play.shortened.Shortened)
Standings = _link(oware_handheld.screens.tournament.table.Standings)
Stepper = _link(oware_handheld.screens.review.stepper.Stepper)
StopRequest = _link(oware_handheld.screens.play.stop_request.StopRequest)
TextEntry = _link(oware_handheld.screens.base.text_entry.TextEntry)
Thinking = _link(oware_handheld.screens.base.thinking.Thinking)
Title = _link(oware_handheld.screens.home.title.Title)
TournamentExport = _link(oware_handheld.screens.tournament.exporting.TournamentExport)
TournamentMenu = _link(oware_handheld.screens.tournament.tournament_menu.TournamentMenu)
Unrank = _link(oware_handheld.screens.play.unrank.Unrank)
Welcome = _link(oware_handheld.screens.play.welcome.Welcome)
Withdrawing = _link(oware_handheld.screens.tournament.withdrawing.Withdrawing)
