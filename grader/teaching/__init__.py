"""Desk checks and worksheets."""
