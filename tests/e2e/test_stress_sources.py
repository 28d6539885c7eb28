"""stress builds a source as a judge would, and takes several programs at once."""
import json
import os
import shutil
import unittest
from pathlib import Path

from support import FULL, QUERY, output, run
from test_stress import PROGRAMS, StressCase, built


def needs(*tools, is_slow=False):
    if is_slow and not FULL:
        return unittest.skip("one of the full tests")
    return unittest.skipUnless(all(map(shutil.which, tools)), f"needs {' and '.join(tools)}")


def write_script(name, text):
    Path(name).write_text(f"#!/bin/sh\n{text}\n")
    Path(name).chmod(0o755)


class Sources(StressCase):
    def assert_passes(self, puzzle, source, name, *options):
        """By a bare name, and leaving nothing beside it."""
        shutil.copyfile(PROGRAMS / source, name)
        before = sorted(os.listdir())
        self.assertIn("Passed 2 runs", self.stress(0, puzzle, name, "--runs", 2, *options))
        self.assertEqual(sorted(os.listdir()), before)

    def assert_does_not_compile(self, name, text, phrase):
        Path(name).write_text(text)
        report = self.stress(1, "clocks", name)
        self.assertRegex(report, "^Compile error:\n")
        self.assertIn(phrase, report)

    def test_c(self):
        self.assert_passes("flip", "flip.c", "my flip.c")
        self.assert_does_not_compile("bad.c", "\nint main( {", "bad.c:2:")

    @needs("c++")
    def test_cpp_is_optimised_and_has_online_judge_defined(self):
        self.assert_passes("clocks", "clocks.cpp", "mine.cpp")

    @needs("c++")
    def test_old_cpp_is_built_by_the_newest_standard_that_takes_it(self):
        answer = 'puts("7");'
        for text, built_with in [
            (f"#include <vector>\nusing namespace std; int data; "
             f"int main() {{ data = 1; {answer} }}", "-std=gnu++14"),
            (f"int main() {{ char row[9]; gets(row); {answer} }}", "-std=gnu++11"),
            (f"void main ( void ) {{ {answer} return; }}", "a wrapper around void main"),
            (f"int constexpr; void main(int n, char *words[]) {{ if (n == 1) {answer} }}",
             "-std=gnu++98 and a wrapper around void main"),
        ]:
            with self.subTest(built_with):
                Path("old.cpp").write_text(f"#include <stdio.h>\n{text}\n")
                report = self.stress(1, "flip", "old.cpp")
                self.assertIn(f"was built with {built_with}.\n", report)
                self.assertRegex(report, "Diagnosis: .*wrong length[^(]*\n")
                self.assertEqual(self.follow(report, "Reproduce"), "7\n")

    def test_old_c(self):
        Path("old.c").write_text("int restrict = 0; int main(void) { return 0; }")
        self.assertEqual(self.result(1, "flip", "old.c")["built_with"], "-std=gnu89")
        self.assertIn("(built with -std=gnu89)", self.stress(1, "flip", "--each", "old.c"))

    @needs("c++")
    def test_if_no_standard_takes_it_the_first_error_is_shown(self):
        Path("bad.cpp").write_text("auto one = [] { return 1; };\nint main() { return two; }")
        result = self.result(1, "flip", "bad.cpp")
        self.assertRegex(result["diagnosis"], "^bad.cpp:2:.*two")
        self.assertNotIn("built_with", result)

    def test_another_language_gets_advice(self):
        for name, advice in (("my own.js", "-- node 'my own.js'"), ("a.rs", "build it yourself")):
            Path(name).touch()
            for options in ([], ["--usaco"]):
                self.assert_fails(run(QUERY, "stress", "clocks", name, *options, env=self.env), 2,
                                  advice)

    @needs("python3")
    def test_python_through_dev_stdin_and_dev_stdout(self):
        self.assert_passes("pilots", "pilots.py", "mine.py")
        self.assert_does_not_compile("bad.py", "def (", "SyntaxError")

    @needs("fpc", is_slow=True)
    def test_pascal(self):
        self.assert_passes("pilots", "pilots.pas", "mine.pas")
        self.assert_does_not_compile("bad.pas", "begin x end.", "bad.pas(1,")

    @needs("fpc", is_slow=True)
    def test_dpr_is_delphi(self):
        Path("mine.dpr").write_text("function f: integer; begin result := sizeof(integer) end;\n"
                                    "begin writeln(f) end.")
        self.assertEqual(self.result(1, "flip", "mine.dpr")["output"], "4\n")

    @needs("javac", "java", is_slow=True)
    def test_javas_public_type_may_be_an_enum(self):
        Path("mine.java").write_text("class Helper {}\npublic enum Flip { ; public static void "
                                     'main(String[] words) { System.out.println("7"); } }')
        self.assertEqual(self.result(1, "flip", "mine.java")["output"], "7\n")

    @needs("javac", "java", is_slow=True)
    def test_java_with_a_judges_files_and_under_any_name(self):
        self.assert_passes("clocks", "clocks.java", "clocks.java", "--usaco")
        self.assert_passes("clocks", "clocks.java", "second try.java", "--usaco")
        self.assert_does_not_compile("bad.java", "public class Main { x }", "  bad.java:1: error")

    @needs("javac", "java", is_slow=True)
    def test_a_java_class_is_found_from_the_scratch_folder(self):
        output("javac", "-d", ".", PROGRAMS / "clocks.java")
        for command in (["java", "clocks"], ["java", "-cp", ".", "clocks"]):
            self.stress(0, "clocks", "--usaco", "--runs", 1, "--", *command)

    def test_a_source_that_is_marked_executable_is_still_built(self):
        shutil.copyfile(PROGRAMS / "flip.c", "mine.c")
        Path("mine.c").chmod(0o755)
        self.stress(0, "flip", "--runs", 1, "./mine.c")

    def test_cc_and_cxx_name_the_compilers(self):
        write_script("compiler", 'echo "given $*"; exit 1')
        for variable, name in (("CC", "mine.c"), ("CXX", "mine.cpp")):
            self.env[variable] = f"./compiler -{variable}"
            self.assert_does_not_compile(name, "", f"given -{variable} -O2 -DONLINE_JUDGE")

    def test_a_missing_compiler_is_named(self):
        Path("cp").symlink_to(shutil.which("cp"))
        self.env.update(PATH=str(self.folder), CC="", CXX="")
        for name, compiler in (("a.c", "cc"), ("a.cpp", "c++"), ("Main.java", "javac"),
                               ("other.java", "javac"), ("a.py", "python3"), ("a.pas", "fpc")):
            Path(name).touch()
            self.assert_fails(run(QUERY, "stress", "clocks", name, env=self.env), 2,
                              f"the compiler {compiler},")

    def test_a_compiler_that_is_killed_is_not_the_programs_fault(self):
        write_script("compiler", "kill -KILL $$")
        self.env["CC"] = "./compiler"
        self.assert_fails(run(QUERY, "stress", "flip", PROGRAMS / "flip.c", env=self.env), 3,
                          "died of signal 9")

    def test_nor_is_a_scratch_folder_in_which_nothing_can_run(self):
        write_script("compiler", 'touch "$4"')
        self.env["CC"] = "./compiler"
        self.assert_fails(run(QUERY, "stress", "flip", PROGRAMS / "flip.c", env=self.env), 3,
                          "set TMPDIR")

    def test_the_reproduce_line_builds_it_again(self):
        report = self.stress(1, "clocks", "--usaco", PROGRAMS / "clocks.c", "files", "hours",
                             "twice")
        self.assertEqual(self.follow(report, "Reproduce"), "1 1\n")


class SeveralPrograms(StressCase):
    VERDICTS = {"right.c": "ok", "right": "ok", "wrong": "wrong", "./crashes": "crash",
                "bad.c": "compile", "absent": "crash"}

    def setUp(self):
        super().setUp()
        shutil.copyfile(PROGRAMS / "flip.c", "right.c")
        shutil.copy(built("flip"), "right")
        write_script("wrong", "exec ./right goal")
        write_script("crashes", "kill -TERM $$")
        Path("bad.c").write_text("int main( {")

    def test_each_gets_a_line(self):
        heading, *lines = self.stress(1, "flip", "--each", *self.VERDICTS).splitlines()
        self.assertEqual(heading.split(), ["program", "verdict", "slowest", "diagnosis"])
        self.assertEqual([tuple(line.split()[:2]) for line in lines], list(self.VERDICTS.items()))
        for line, pattern in zip(lines, [r"\d s +passed", r"\d s +passed", "wrong length",
                                         "signal 15", "error", "cannot start absent"]):
            self.assertRegex(line, pattern)
        self.stress(0, "flip", "--each", "--runs", 2, "right", "./right")

    def test_json_gives_an_object_each(self):
        write_script("hangs", 'test "$(head -n 1)" = bbbb && exec echo 0; exec sleep 60')
        verdicts = {**self.VERDICTS, "hangs": "slow"}
        lines = self.stress(1, "flip", "--each", "--json", "--runs", 2, "--timeout", 1.5,
                            *verdicts)
        results = {result["program"]: result for result in map(json.loads, lines.splitlines())}
        self.assertEqual({name: result["verdict"] for name, result in results.items()}, verdicts)
        self.assertEqual([results["wrong"][key] for key in ("input", "expected", "output")],
                         ["wwww\n" * 4, "0\n", "4\n"])
        self.assertEqual(results["right"]["slowest"]["length"], 0)
        self.assertGreater(results["right"]["peak_bytes"], 0)

    def test_a_note_says_when_arguments_look_like_more_programs(self):
        for words in (["./right", "./wrong"], ["right.c", "bad.c"]):
            result = run(QUERY, "stress", "flip", "--runs", 1, *words, env=self.env)
            self.assert_fails(result, 0, "--each")
        self.stress(0, "flip", "--runs", 1, "sh", "./wrong")


if __name__ == "__main__":
    unittest.main()
