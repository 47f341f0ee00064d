"""Trials of the promise that no request can hold respondents up."""
