"""The Insights page and its tabs."""
