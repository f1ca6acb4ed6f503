"""Running an open league for a window, a command or a server. It has no Qt."""
