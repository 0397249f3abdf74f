"""The large layout: the handheld's screens, drawn as a scene that a host can paint at any size."""
