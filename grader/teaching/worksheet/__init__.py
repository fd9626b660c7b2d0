"""Worksheets on the guessing game, with every answer that can be run proved by running it."""
