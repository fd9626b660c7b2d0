"""Finding an assignment file, and merging it with the files that it extends."""

from pathlib import Path

from grader.errors import GraderError, suggest
from grader.files import yaml_nodes
from grader.files.encoding import decode
from grader.files.yaml_nodes import Node

FORMAT = 1
MAX_BYTES = 1_000_000
MAX_LAYERS = 10
KEYS = (
    *("format", "extends", "title", "rules", "rubric", "scenarios", "demands", "languages", "compiler"),
    *("flags", "source", "ignore", "own-testing", "paper", "answers", "phrases", "late"),
    *("solution", "samples"),
)
COURSE_MATERIAL = ("scenarios", "reference_solution")  # folders that a wheel carries beside the code
DEFAULT_FILE = "default.txt"  # in a course's own wheel, it names the course's assignment
DIALOGUE_KEYS = ("name", "purpose", "points", "hidden", "arguments", "files", "seed", "draws", "steps")
GAME_SCENARIO_KEYS = ("name", "purpose", "target", "guesses")


def bundled_folder() -> Path:
    package = Path(__file__).parent.parent
    # A wheel carries the folder inside the package; a checkout has it at the top level.
    return package / "scenarios" if (package / "scenarios").is_dir() else package.parent / "scenarios"


def bundled() -> dict[str, Path]:
    return {path.stem: path for path in sorted(bundled_folder().glob("*.yaml"))}


def default_name() -> str:
    named = bundled_folder() / DEFAULT_FILE
    return named.read_text("utf-8").strip() if named.exists() else "guess-100"


def find(name: str, beside: Path) -> Path:
    if name in bundled():
        return bundled()[name]
    try:
        for suffix in ("", ".yaml", ".yml"):  # a class's feedback gives the bare name
            if (path := beside / f"{name}{suffix}").is_file():
                return path
    except OSError as error:
        raise GraderError(f"Cannot read the assignment {name}: {error.strerror}.") from None
    raise GraderError(
        f"'{name}' is neither an assignment file nor a bundled name. {suggest(name, bundled())}"
    )


def read_merged(path: Path, extended_by: tuple[Path, ...] = ()) -> dict[str, Node]:
    """The file's entries, laid over those of the file that it extends."""
    root = yaml_nodes.parse(_read(path), str(path))
    root.require_format(FORMAT)
    entries = root.mapping(KEYS)
    if "extends" not in entries:
        if "scenarios" not in entries or not entries["scenarios"].value:
            raise root.error("there is nothing to grade with. Add 'extends: guess-100', or 'scenarios'.")
        return _merge({}, entries)
    extends = entries["extends"]
    name = extends.text()
    try:
        parent = find(name, path.parent)
    except GraderError as error:
        raise extends.error(str(error)) from None
    chain = (*extended_by, path.resolve())
    if parent.resolve() in chain or len(chain) >= MAX_LAYERS:
        raise extends.error(f"'extends' goes round in a circle, or through more than {MAX_LAYERS} files.")
    return _merge(read_merged(parent, chain), entries)


def _read(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise GraderError(f"Cannot read the assignment {path}: {error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise GraderError(f"{path} is over {MAX_BYTES // 1_000_000} MB, too large for an assignment file.")
    return decode(data)


def _merge(base: dict[str, Node], changes: dict[str, Node]) -> dict[str, Node]:
    # Programs that were written for other rules, or another solution, are no longer samples.
    outdates = {"rules": ("solution", "samples"), "solution": ("samples",)}
    outdated = {key for change in changes for key in outdates.get(change, ())}
    merged = {key: node for key, node in base.items() if key not in outdated}
    for key, node in changes.items():
        old = base.get(key, Node("", node.file, node.line))
        if key == "scenarios":
            node = Node(list((_by_name(old) | _by_name(node)).values()), node.file, node.line)
        elif isinstance(old.value, dict) and (isinstance(node.value, dict) or node.value == ""):
            node = Node(old.value | node.mapping(), node.file, node.line)
        merged[key] = node
    return merged


def _by_name(scenarios: Node) -> dict[str, Node]:
    named: dict[str, Node] = {}
    for scenario in scenarios.items():
        entries = scenario.mapping(
            dict.fromkeys([*DIALOGUE_KEYS, *GAME_SCENARIO_KEYS]), required=["name"], what="scenario"
        )
        if entries.keys().isdisjoint(("steps", "target", "guesses")):
            raise scenario.error(
                "this scenario needs 'steps'; or, in a guessing game, 'target' and 'guesses'."
            )
        name = entries["name"].text()
        if name in named:
            raise scenario.error(f"two scenarios are named '{name}'. Rename one.")
        named[name] = scenario
    return named
