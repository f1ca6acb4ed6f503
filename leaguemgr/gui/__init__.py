"""The window. It gathers input, hands work to the Session, and shows Tables."""
