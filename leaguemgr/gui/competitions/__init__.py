"""The Competitions page and its dialogs."""
