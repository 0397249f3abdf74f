"""The game as a static site: `site` builds it, around the JavaScript in `page`, and `server` serves it."""
