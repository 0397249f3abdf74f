"""Oware's rules and its computer player. Nothing here touches hardware."""
