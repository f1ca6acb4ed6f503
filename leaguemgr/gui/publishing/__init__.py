"""The bulletin, the summary, the website and the outputs on closing."""
