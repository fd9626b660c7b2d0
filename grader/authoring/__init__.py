"""Writing an assignment: a starter repository, recorded scenarios, and validation."""
