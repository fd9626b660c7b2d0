"""A desk check, made by running the program. Start at desk_check.py."""
