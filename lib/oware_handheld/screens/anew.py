"""Asking before a new game takes the place of one that is not over."""

from oware_handheld.screens.menu import Ask

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App
    from oware_handheld.screens.screen import Action


def has_game_to_lose(app: "App") -> bool:
    """Whether to ask before starting another."""
    match = app.match
    if match and match.best_of > 1 and any(match.series) and match.champion() is None:
        return True
    return bool(app.profile.unknown_match or (match and not match.game.outcome and match.game.moves))


def start_anew(app: "App", start: "Action") -> None:
    if has_game_to_lose(app):
        app.show(Ask(app, "anew.heading", "anew.warning", "anew.new_game", start))
    else:
        start()
