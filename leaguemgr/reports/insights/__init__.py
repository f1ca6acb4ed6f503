"""Forecasts, the calculator and tuning."""
