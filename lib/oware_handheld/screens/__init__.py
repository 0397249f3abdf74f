"""The screens. Each decides what a press does and what to show; `display` draws it."""
