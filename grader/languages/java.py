"""Java."""

import re
import shlex
import subprocess
import tempfile
from pathlib import Path

from grader.errors import GraderError
from grader.files.cache import built_once
from grader.languages.base import (
    MOST_GLOBALS,
    NO_BREAK_SPACE,
    Executable,
    Global,
    Language,
    Site,
    find_tool,
    installation_of,
)
from grader.languages.class_file import ClassFile
from grader.languages.java_files import declared, main_files, needed_files, public_class
from grader.languages.source_text import code_only, lines_matching
from grader.results import SourceLine
from grader.terminal.limits import MEGABYTE, Limits

_HELPER = Path(__file__).with_name("Steered.java")
_CLASSES = ".classes"
# Only G1 can map the JDK's ready-made objects, which saves a third of a start.
# With one thread for each job, it behaves alike on any number of cores.
_COLLECTOR = ("-XX:+UseG1GC", "-XX:ParallelGCThreads=1", "-XX:ConcGCThreads=1")
_JVM_FLAGS = (*_COLLECTOR, "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xlog:disable")
_LATE_JIT = "-XX:CompileThresholdScaling=50"  # a play is over before compiling the JDK's own code pays off
_INLINE_CONCATENATION = "-XDstringConcat=inline"  # spares each play the start-up of invokedynamic
_TEXT_FLAGS = (
    *(f"-D{stream}.encoding=UTF-8" for stream in ("file", "stdout", "sun.stdout")),
    "-Duser.language=en",
)


def build(site: Site) -> Executable:
    javac = find_tool(site.compiler, ["javac"], "Java")
    beside = Path(javac).resolve().with_name("java")
    toolchain = (*installation_of(javac), *Path("/etc").glob("java*"), *Path("/etc").glob("crypto-policies"))
    shown = shlex.join(["javac", "-encoding", "UTF-8", *site.flags, *site.sources])
    classes = site.folder / _CLASSES
    (classes / "grader").mkdir(parents=True)
    options = [
        *(f"-J{flag}" for flag in (*_JVM_FLAGS, *_TEXT_FLAGS, "-Xmx256m")),
        "-proc:none",
        "-nowarn",
        _INLINE_CONCATENATION,
    ]
    files = [_named_for_its_class(site, name) for name in site.sources]
    command = [
        str(Path(javac).resolve()),
        *options,
        "-encoding",
        "UTF-8",
        "-d",
        _CLASSES,
        *site.flags,
        *files,
    ]
    succeeded, output = site.run(command, toolchain)
    if not succeeded:
        raise site.failure("Your program does not compile.", output, shown, [NO_BREAK_SPACE])

    compiled = {path: ClassFile(path.read_bytes()) for path in sorted(classes.rglob("*.class"))}
    own = declared(code_only(site.main, site.sources[site.main]))
    mains = [
        one.name for one in compiled.values() if one.has_main() and re.split(r"[.$]", one.name)[-1] in own
    ]
    if not mains:
        raise site.failure("Your program has no main method to start from.", "", shown)
    main = min(mains, key=lambda name: name.rpartition(".")[2] != Path(files[0]).stem)
    statics = [name for one in compiled.values() for name in one.mutable_statics()]
    variables = [Global(name, _field_line(site, name)) for name in statics[:MOST_GLOBALS]]
    for path, one in compiled.items():
        path.write_bytes(one.steered())
    class_path = f"{classes}:{site.folder / '.helper.jar'}"
    (site.folder / ".helper.jar").write_bytes(_helper(javac).read_bytes())
    jvm = [str(beside), *_JVM_FLAGS, *_TEXT_FLAGS, _LATE_JIT, "-Xmx128m", "-Djava.awt.headless=true"]
    return Executable([*jvm, "-cp", class_path, main], shown, variables, toolchain)


def _named_for_its_class(site: Site, name: str) -> str:
    """javac wants a public class in a file of its name, but uploads get renamed: Guess-1.java."""
    public = public_class(code_only(name, site.sources[name]))
    path = Path(name).with_name(f"{public or Path(name).stem}.java")
    if path.as_posix() not in site.sources:
        (site.folder / name).rename(site.folder / path)
        name = path.as_posix()
    return name if name[0].isalnum() else f"./{name}"


def _field_line(site: Site, name: str) -> SourceLine:
    word = rf"(?<![\w$]){re.escape(name)}(?![\w$])"
    declarations = lines_matching(site.sources, rf"\bstatic\b(?:[^;{{}}()]|\([^;{{}}]*\))*?{word}\s*[\[=;,]")
    return next(declarations, None) or next(lines_matching(site.sources, word), SourceLine(site.main, 1, ""))


def _helper(javac: str) -> Path:
    def compile_helper(output: Path) -> None:
        import zipfile

        with tempfile.TemporaryDirectory() as folder, zipfile.ZipFile(output, "w") as jar:
            command = [javac, _INLINE_CONCATENATION, "-d", folder, str(_HELPER)]
            done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
            if done.returncode:
                raise GraderError(
                    f"{javac} cannot build the grader's own {_HELPER.name}:\n{done.stderr[:2000]}"
                )
            for path in Path(folder).rglob("*.class"):
                jar.write(path, path.relative_to(folder))

    return built_once("helper.jar", javac, [_HELPER], compile_helper)


LANGUAGE = Language(
    name="java",
    title="Java",
    tools=("javac",),
    main_files=main_files,
    needed_files=needed_files,
    build=build,
    uncaught_exception=r"Exception in thread \"main\" (?:[a-z]\w*\.)*(\w+)",
    empty_program="class Empty { public static void main(String[] arguments) {} }\n",
    limits=Limits(memory_bytes=512 * MEGABYTE),
    search_runs=60,
)
