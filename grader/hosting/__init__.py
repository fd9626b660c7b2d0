"""Running where a course runs: the files for each platform, and what they call."""
