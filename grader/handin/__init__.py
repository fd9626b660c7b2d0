"""The checks on files and source rules, which need no play."""
