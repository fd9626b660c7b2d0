import os
import sys

# "python -m" looks for modules in the current folder, where a student's random.py may lie.
sys.path[:] = [folder for folder in sys.path if folder not in ("", os.getcwd())]  # noqa: PTH109

if __name__ == "__main__":
    from grader.cli import main

    sys.exit(main())
