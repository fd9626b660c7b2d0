"""Scripts that are copied out and run confined, in or beside the student's program.

They import nothing from the grader. events.py describes what they print.
"""
