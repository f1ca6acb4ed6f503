"""The pages that members use from their phones. Like the window and the commands, it is thin."""
