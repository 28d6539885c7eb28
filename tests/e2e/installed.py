"""The main job, done with an installed tree and nothing else."""
import os
from pathlib import Path

from manual import example
from support import BOARD, CLOCKS, SHELL, Case, environment, output

CMAKE = os.environ["CMAKE"]
EXAMPLE_OUTPUT = example("library.md", "text")


class Installed(Case):
    def setUp(self):
        super().setUp()
        self.env = environment(TURNTABLE_DB=None, XDG_DATA_HOME=self.folder / "data")
        Path("example").mkdir()
        Path("example/example.c").write_text(example("library.md", "c"))

    def do(self, *command, **options):
        return output(*command, env=self.env, **options)

    def assert_main_job(self, tools, extension):
        self.do(tools / "turntable-gen")
        self.assertEqual(self.do(tools / "turntable-query", "clocks", CLOCKS), "4 5 8 9\n")
        self.assertEqual(self.do(tools / "turntable-query", "rotation", BOARD), "AC\n2\n")
        self.assertEqual(self.do(SHELL, ":memory:", f".load '{extension}'",
                                 f"SELECT rotation_solve('{BOARD}')"), "AC\n")
        self.do(tools / "turntable-gen", "coins")
        self.assertEqual(self.do(tools / "turntable-query", "coins", "TTTHHHHHH"), "1\n")
        self.assertEqual(self.do(SHELL, ":memory:", f".load '{extension}'",
                                 "SELECT puzzle_solve('coins', 'TTTHHHHHH')"), "row1\n")

    def build_example(self, project, *options):
        Path("example/CMakeLists.txt").write_text(project)
        self.do(CMAKE, "-S", "example", "-B", "example/build", *options)
        self.do(CMAKE, "--build", "example/build", "--parallel", os.cpu_count())

    def assert_usable(self, prefix):
        library = next(prefix.glob("lib*/**/libturntable.so"))
        self.assert_main_job(prefix / "bin", library.parent / "turntable/turntable.so")
        for tool in ("turntable-gen", "turntable-query"):
            page = output("gzip", "-cdf", next(prefix.glob(f"share/man/man1/{tool}.1*")))
            self.assertRegex(page, r"^\.TH \S+ 1 \d{4}-\d\d-\d\d ")

        self.build_example(example("library.md", "cmake", "find_package")
                           + "add_executable(static example.c)\n"
                           + "target_link_libraries(static turntable::turntable_static)\n",
                           f"-DCMAKE_PREFIX_PATH={prefix}")
        for program in ("example/build/example", "example/build/static"):
            self.assertEqual(self.do(program), EXAMPLE_OUTPUT)

        self.env.update(PKG_CONFIG_PATH=str(next(prefix.glob("lib*/**/pkgconfig"))),
                        LD_LIBRARY_PATH=str(library.parent))
        command = example("library.md", "sh", "pkg-config")
        for line in (command, command.replace("cc ", "c++ -Wall -Wpedantic -Werror -x c++ "),
                     command.replace("cc ", "cc -static ").replace("--libs", "--libs --static")):
            self.assertEqual(self.do("sh", "-ec", line, cwd="example"), EXAMPLE_OUTPUT)
