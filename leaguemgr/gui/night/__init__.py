"""The Club night page and the projector."""
