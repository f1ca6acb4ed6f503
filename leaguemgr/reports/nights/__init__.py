"""A club night on paper, on the projector and in the chat."""
