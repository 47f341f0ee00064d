"""Trials of how fast Formgate is, each beside a baseline."""
