"""Drawing. A screen says all that it wants shown, and only what differs reaches the glass."""
