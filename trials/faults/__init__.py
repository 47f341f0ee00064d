"""Trials of what Formgate keeps when things go wrong."""
