"""The slow ways in: the packages, FetchContent, and ./run in a fresh clone."""
import os
import re
import shutil
import tarfile
import unittest
from pathlib import Path

from installed import CMAKE, EXAMPLE_OUTPUT, Installed
from manual import example
from support import BUILD, ROOT, output, run


class Packages(Installed):
    def pack(self, generator, pattern):
        output(Path(CMAKE).with_name("cpack"), "--config", BUILD / "CPackConfig.cmake",
               "-G", generator)
        return next(self.folder.glob(pattern))

    def clone(self):
        """The working tree as it is, committed to a new repository."""
        clone = self.folder / "a clone"
        for name in output("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
            if (ROOT / name).exists():
                (clone / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(ROOT / name, clone / name)
        output("sh", "-ec", "git init -b main; git add .; "
               "git -c user.name=test -c user.email=test@example.org commit -m test", cwd=clone)
        return clone

    def test_the_deb_has_its_dependencies_and_does_the_main_job(self):
        package = self.pack("DEB", "*.deb")
        depends = output("dpkg-deb", "--field", package, "Depends")
        for name in ("libc6", "libsqlite3-0 (>= 3.34)", "zlib1g"):
            self.assertIn(name, depends)
        output("lintian", "--fail-on", "error,warning", package)
        output("dpkg-deb", "--extract", package, "root")
        self.assert_usable(self.folder / "root/usr")

    def test_the_tarball_holds_the_tools(self):
        with tarfile.open(self.pack("TGZ", "*.tar.gz")) as archive:
            names = {Path(name).name for name in archive.getnames()}
        self.assertLessEqual({"turntable-gen", "turntable-query", "turntable.so", "turntable.h"},
                             names)

    def test_fetch_content_forces_nothing_on_its_parent(self):
        project = re.sub(r"GIT_REPOSITORY \S+", f'GIT_REPOSITORY "file://{self.clone()}"',
                         example("library.md", "cmake", "FetchContent"))
        self.build_example(project + "enable_testing()\n", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON")
        build = self.folder / "example/build"
        tools = build / "_deps/turntable-build"
        self.assert_main_job(tools, tools / "turntable.so")
        self.assertEqual(self.do(build / "example"), EXAMPLE_OUTPUT)

        commands = (build / "compile_commands.json").read_text()
        command = re.search(r'"command".*example\.c.*', commands)
        self.assertNotRegex(command[0], " -(W|D|O|std|f)")
        self.assertIn("Total Tests: 0", self.do(Path(CMAKE).with_name("ctest"), "-N", cwd=build))
        self.do(CMAKE, "--install", build, "--prefix", "prefix")
        self.assertFalse(os.path.exists("prefix"))

    def test_run_in_a_fresh_clone_prints_only_the_answer(self):
        clone = self.clone()
        pipeline = '"$0" sample clocks --length max | "$0" clocks > answer && "$0" clocks hours'
        Path("hours").write_text("9 9 12\n6 6 6\n6 3 6\n")
        self.assertEqual(self.do("sh", "-c", pipeline, clone / "run"), "4 5 8 9\n")
        self.assertEqual(Path("answer").read_text().split(), sorted("123456789" * 3))
        self.assertTrue((clone / "turntable.db").exists())
        self.assertEqual(self.do(clone / "run", "eight", *"23415x768"), "ullddrurdllurdruldr\n")
        self.assertTrue((clone / "turntable-eight.db").exists())
        for goal, answer in ((0, "a1\n"), (1, "b1\n")):
            Path("my.puzzle").write_text(f"puzzle my\ngrid 1 2\nvalues 0 1\ngoal all {goal}\n"
                                         "press\n  x\n")
            self.assertEqual(self.do(clone / "run", "my.puzzle", stdin="1 0"), answer)
        self.assertEqual(output("git", "status", "--porcelain", cwd=clone), "")
        again = run(clone / "run", "clocks", stdin="330222212", env=self.env)
        self.assertEqual((again.stdout, again.stderr), ("4 5 8 9\n", ""))
        self.assertIn("See: ./run show", run("./run", "show", cwd=clone, env=self.env).stderr)

        moved = clone.rename(self.folder / "moved")
        (moved / "schema.sql").touch()
        self.assertEqual(self.do(moved / "run", "clocks", "330222212"), "4 5 8 9\n")

        steps = example("../README.md", "sh", "--install").replace("sudo ldconfig", "true")
        self.env.update(DESTDIR="stage", PATH=f"{moved}/stage/usr/local/bin:{os.environ['PATH']}")
        self.do("sh", "-ec", steps.replace("sudo ", ""), cwd=moved)
        self.assertTrue((self.folder / "data/turntable/turntable.db").exists())

    def test_without_the_test_packages_it_still_configures(self):
        result = run(CMAKE, "-S", ROOT, "-B", "build", "-DCMAKE_DISABLE_FIND_PACKAGE_Python3=ON")
        self.assert_fails(result, 0, "python3")


if __name__ == "__main__":
    unittest.main()
