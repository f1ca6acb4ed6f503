"""The Players page and its dialogs."""
