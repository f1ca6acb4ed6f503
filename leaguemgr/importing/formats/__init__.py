"""From the bytes of each kind of file to sheets of text cells."""
