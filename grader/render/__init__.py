"""A Result as text or PDF. Nothing here decides a verdict."""
