"""grader merge"""

from argparse import Namespace
from pathlib import Path

from grader.classroom.folder import GradedFolder
from grader.classroom.merging import merge
from grader.cli.class_common import as_json, locked, publish_and_tell, tell_changes
from grader.cli.common import give_json
from grader.errors import GraderError


def run(arguments: Namespace) -> int:
    folder = GradedFolder(Path(arguments.output))
    shards = [GradedFolder(Path(path)) for path in arguments.paths]
    if any(shard.path.resolve() == folder.path.resolve() for shard in shards):
        raise GraderError(f"{folder.path} is one of the shards. Give the merged class a folder of its own.")
    with locked(folder):
        earlier, course = folder.course(), merge(shards, folder)
        tell_changes(arguments, earlier, course)
        published = publish_and_tell(arguments, folder, course)
    give_json(arguments, as_json(published))
    return 0
