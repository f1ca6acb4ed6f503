"""Picking fair teams."""
