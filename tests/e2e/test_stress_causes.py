"""stress names the line at fault in a C or C++ source."""
import functools
import os
import shutil
import unittest
from pathlib import Path

from support import FULL, run
from test_stress import PROGRAMS, StressCase, built
from test_stress_sources import write_script

# Each fault is on line 3, where n is 4. Each program is also wrong.
FAULTS = {
    "c": [
        ("int d[4];", "return d[n];", "reads past the end of d"),
        ("", "int row[4] = {0}, *p = row; p[n - 5] = 1; return p[n - 4];",
         "writes before the start of row"),
        ("", "char *p = malloc(n); p[n] = 1; puts(p);", "writes past the end of .* allocated"),
        ("int d[9][4];", "return d[1][n];", "index 4 out of bounds"),
        ("int hash(int n) { return n * 0x7fffffff; } int d[4];", "n += hash(n) == 1; return d[n];",
         "reads past the end of d"),
        ("", r'printf("%d\n", n * 0x7fffffff);', "signed integer overflow"),
        ("", r'printf("%d\n", 1 / (n - 4));', "division by zero"),
        ("", "char *volatile p = malloc(4); free(p); return *p;", "uses memory that was freed"),
        ("", "abort();", "aborts"),
        ("", r'int best; printf("%d\n", best * best + 1);', "warning: .*'best' is .*uninitialized"),
    ],
    "cpp": [
        ("#include <vector>", "std::vector<int> v; v.reserve(9); return v[n];", "past the end"),
        ("#include <queue>", "std::queue<int> q; return q.front();", "empty container"),
        ("", "struct s { static int f() { puts(\"7\"); } }; s::f();", "without returning a value"),
    ],
}


def write_source(name, before, fault):
    Path(name).write_text(f"#include <stdlib.h>\n{before}\nint puts(const char *), "
                          "printf(const char *, ...); int main(int n, char **words) "
                          f"{{ n += 3; {fault} }}\n" if name.endswith(".c") else
                          f"#include <cstdio>\n{before}\nint main(int n, char **words) "
                          f"{{ n += 3; {fault} }}\n")


@functools.cache
def has_sanitizers(compiler):
    return shutil.which(compiler) and run(compiler, "-fsanitize=address,undefined", "-xc", "-",
                                          "-o", os.devnull, stdin="int main(){}").returncode == 0


class Causes(StressCase):
    def setUp(self):
        super().setUp()
        if not has_sanitizers(os.environ["CC"]):
            self.skipTest("needs a compiler with sanitizers")

    def test_each_kind_of_fault_leads_the_report(self):
        """CI runs this with GCC and with Clang."""
        self.env["CXX"] = "clang++" if "clang" in os.environ["CC"] else "c++"
        for suffix in FAULTS if has_sanitizers(self.env["CXX"]) else ["c"]:
            for before, fault, cause in FAULTS[suffix]:
                with self.subTest(fault):
                    write_source(f"my own.{suffix}", before, fault)
                    report = self.stress(1, "flip", "--timeout", 4, f"./my own.{suffix}")
                    self.assertRegex(report, f"^./my own.{suffix}:3: .*{cause}")

    def test_json_and_each_have_it_too(self):
        write_source("a.c", "int d[4];", "d[n] = 1;")
        result = self.result(1, "flip", "a.c")
        self.assertEqual((result["verdict"], result["cause"], result["sanitized"]),
                         ("wrong", "a.c:3: writes past the end of d", False))
        self.assertIn("a.c:3: writes past the end of d; ", self.stress(1, "flip", "--each", "a.c"))

    def test_a_leak_and_warnings_of_style_are_no_cause(self):
        write_source("a.c", "static int unused;", 'char *volatile p = malloc(n << 1 | 1); p = 0;')
        self.assertNotIn("cause", self.result(1, "flip", "a.c"))
        Path("a.c").write_text("main() {}")
        self.assertNotIn("cause", self.result(1, "flip", "a.c"))

    def test_an_overflow_does_not_hide_an_endless_loop(self):
        Path("a.c").write_text("volatile int n = 1 << 30; int main(void) { n *= 5;\nwhile (n) {} }")
        result = self.result(1, "flip", "--timeout", 1, "--input", self.solved(), "a.c")
        self.assertRegex(result["cause"], "^a.c:2: was still running here")

    def test_an_endless_loop_is_placed(self):
        Path("given").write_text("003033003")
        source = PROGRAMS / "clocks.c"
        loop = source.read_text().splitlines().index("    while (is_stuck)") + 1
        result = self.result(1, "clocks", "--input", "given", "--timeout", 2, source, "hang")
        self.assertRegex(result["cause"], f"clocks.c:({loop}|{loop + 1}): was still running here")

    @unittest.skipUnless(FULL, "one of the full tests")
    def test_a_recursion_without_end(self):
        Path("a.c").write_text("int f(volatile char *p) { volatile char a[999]; return f(a) + *p; }"
                               '\nint main(void) { return f(""); }')
        self.assertRegex(self.result(1, "flip", "--input", self.solved(), "a.c")["cause"],
                         "^a.c:1: runs out of stack")

    def solved(self):
        Path("solved").write_text("bbbb\n" * 4)
        return "solved"

    def test_sanitize_finds_a_fault_behind_right_answers(self):
        write_source("a.c", "int d[9][4]; int dprintf(int, const char *, ...);",
                     'd[1][n] = 1; dprintf(2, "%99999d", n); puts("0");')
        given = ["flip", "--input", self.solved(), "a.c"]
        self.stress(0, *given)
        result = self.result(1, *given, "--sanitize")
        self.assertEqual((result["verdict"], result["sanitized"]), ("crash", True))
        self.assertRegex(result["cause"], "^a.c:3: index 4 out of bounds")
        self.assertIn("runtime error", run("sh", "-c", result["reproduce"]).stderr)
        self.stress(0, "clocks", "--sanitize", "--runs", 3, PROGRAMS / "clocks.c", "stack")

    def test_it_goes_on_without_sanitizers(self):
        write_script("plain", f'case "$*" in *-fsanitize*) exit 1; esac; {self.env["CC"]} "$@"')
        self.env["CC"] = "./plain"
        write_source("a.c", "int d[4];", "d[n] = 1;")
        self.assertRegex(self.stress(1, "flip", "a.c"), "^Failed on run 1")
        for program in (PROGRAMS / "flip.c", built("flip")):
            self.assertIn("It ran without sanitizers",
                          self.stress(0, "flip", "--sanitize", "--runs", 1, program))


if __name__ == "__main__":
    unittest.main()
