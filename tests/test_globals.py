"""no-globals in each language, and the compilers' leniency."""

import pytest
from games import finding, grade_game, need, not_passed, write_files

C_FINE = """
#define SIZE 3
enum level { EASY };
typedef const int fixed;
const int top = 100;
static const double ratios[] = {1, 2};
fixed by_typedef = 1;
const volatile int port = 0;
const char *name = "x";
const char *words[] = {"a", "b"};
const char *const table[] = {"a"};
extern int elsewhere;
struct point { int x; };
int helper(int plain);
int counter(void) { static int calls; return ++calls; }
#if 0
int disabled;
#endif
"""
C_GLOBAL = """
#define DECLARE(name) int name
int plain;
static int hidden = 1, second;
char *text = "x";
char buffer[9];
const char *moving = "a";
int (*callback)(void);
struct { int x; } record;
_Thread_local int per_thread;
DECLARE(by_macro);
void move(void) { moving = "b"; }
"""
CPP_FINE = """
const std::string title = "x";
constexpr int top = 100;
namespace lab { const std::string names[] = {"a"}; }
struct Game { static const int limit = 10; int turns = 0; virtual ~Game() {} };
int counter() { static std::string last; static int calls; return ++calls; }
"""
CPP_GLOBAL = """
std::string player;
namespace { int unnamed; }
namespace lab { int score = 0; }
std::basic_string<char> *pointer;
std::pair<const int, int> entry;
"""
JAVA_FINE = "static final int TOP = 100; static final Random R = new Random(); int turns; enum Level { EASY }"
PYTHON_FINE = (
    "tries = 0\ndef show():\n    global tries\n    print([tries for _ in 'a'])\ndef own():\n    tries = 1\n"
)
PYTHON_GLOBAL = "def step():\n    global tries, read\n    tries += read\n"
PLACE = {"c": "int main(", "cpp": "int main(", "py": "def main(", "java": "public static void main("}


def globals_finding(folder, language, code, **options):
    changes = {PLACE[language]: f"{code}\n{PLACE[language]}"}
    return finding(grade_game(folder, language, changes, only=["no-globals"], **options), "no-globals")


@pytest.mark.parametrize(
    ("language", "code"), [("c", C_FINE), ("cpp", CPP_FINE), ("java", JAVA_FINE), ("py", PYTHON_FINE)]
)
def test_constants_and_locals_are_fine(tmp_path, language, code):
    assert globals_finding(tmp_path, language, code).verdict == "pass"


@pytest.mark.parametrize(
    ("language", "code", "names"),
    [
        ("c", C_GLOBAL, "plain hidden second text buffer moving callback record per_thread by_macro"),
        ("cpp", CPP_GLOBAL, "player unnamed score pointer entry"),
        ("java", "static int tries;\nprivate static Scanner in = new Scanner(System.in);", "tries in"),
        ("py", PYTHON_GLOBAL, "tries"),
    ],
)
def test_every_global_is_named_with_its_line(tmp_path, language, code, names):
    found = globals_finding(tmp_path, language, code)
    named = [name.rpartition("::")[2] for name in found.message.rstrip(".").partition(": ")[2].split(", ")]
    assert (found.verdict, sorted(named)) == ("fail", sorted(names.split()))
    assert all(any(name in line.text for line in found.lines) for name in named)
    assert all(line.text in code for line in found.lines)


@pytest.mark.parametrize(
    ("language", "line"),
    [("c", "int v{};\n"), ("py", "def f{}():\n global a\n a = 1\n"), ("java", "static int v{};\n")],
)
def test_of_thousands_of_globals_only_some_are_named(tmp_path, language, line):
    found = globals_finding(tmp_path, language, "".join(map(line.format, range(3000))))
    assert (found.verdict, found.message.count(",") < 50) == ("fail", True)


def test_thousands_of_constants_do_not_hide_a_global(tmp_path):
    code = "".join(f'const char *a{n} = "";\n' for n in range(3000)) + "int z;"
    assert globals_finding(tmp_path, "c", code).message.endswith("variable: z.")


def test_a_static_member_in_cpp_is_for_review(tmp_path):
    code = "struct Game { static int played; };\nint Game::played = 0;"
    assert globals_finding(tmp_path, "cpp", code).verdict == "review"


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
def test_old_fashioned_c_builds_on_any_compiler(tmp_path, compiler):
    need(compiler)
    assignment = write_files(tmp_path, {"lab.yaml": f"extends: guess-100\ncompiler: {compiler}"}) / "lab.yaml"
    changes = {
        "#include <time.h>": "#include <math.h>",
        "int main(void)": "int random_sum; helper() { int *p = 0, n = p; return sqrt(n); }\nvoid main(void)",
        "    return EXIT_SUCCESS;": "",
    }
    assert not_passed(grade_game(tmp_path, "c", changes, assignment=assignment)) == {"no-globals": "fail"}


def test_a_students_own_function_may_share_a_name_with_the_library(tmp_path):
    changes = {
        "int main(void)": "int sleep(int n) { return n + 1; }\nint main(void)",
        "turns++;": "turns = sleep(turns);",
    }
    assert not_passed(grade_game(tmp_path, "c", changes)) == {}


def test_void_main_fails_in_cpp(tmp_path):
    result = grade_game(tmp_path, "cpp", {"int main": "void main", "return 0;": "return;"})
    assert "must return" in finding(result, "builds").output
