"""What commands.py loads once for all of its commands. Nothing here may depend on the environment."""

import gc
import pkgutil
from importlib import import_module

import grader.cli
import grader.dialogue.referee
import grader.handin.paperwork
import grader.languages.c
import grader.languages.python
import grader.render.drawing
from grader.guessing.referee import load_vocabulary
from grader.render.pdf import fonts

for module in pkgutil.iter_modules(grader.cli.__path__, "grader.cli."):
    import_module(module.name)
load_vocabulary()
fonts.load_all()
gc.freeze()
