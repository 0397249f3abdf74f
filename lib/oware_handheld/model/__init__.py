"""The players, their ratings and a match. Nothing here draws or stores."""
