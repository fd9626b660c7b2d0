"""An assignment: its rules, its rubric and its scenarios."""

from grader.assignment.loading import load_assignment
from grader.assignment.model import CHECK_TITLES, HAND_IN_CHECKS, LATE_CHECK, Assignment

__all__ = ["CHECK_TITLES", "HAND_IN_CHECKS", "LATE_CHECK", "Assignment", "load_assignment"]
