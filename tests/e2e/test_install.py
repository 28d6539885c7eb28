"""cmake --install gives a tree that stands alone, wherever it is put."""
import re
import unittest
from pathlib import Path

from installed import CMAKE, Installed
from support import BUILD, ROOT, environment, output


def symbols(*arguments):
    return set(re.findall(r" [A-Z] (\w+)", output("nm", "--defined-only", *arguments)))


class Install(Installed):
    def test_a_staged_install_does_the_main_job(self):
        # Naming the one component spares the manifest of a real install from this build.
        output(CMAKE, "--install", BUILD, "--prefix", "/opt/turntable",
               "--component", "Unspecified", env=environment(DESTDIR=self.folder / "stage"))
        prefix = Path("stage/opt/turntable").rename("moved").resolve()
        for path in prefix.rglob("*"):
            if path.is_file() and path.suffix in (".cmake", ".pc"):
                self.assertNotIn(str(ROOT), path.read_text())
            elif path.parent.name == "bin" or path.suffix == ".so":
                self.assertNotRegex(output("readelf", "--dynamic", path), "RPATH|RUNPATH")
        self.assert_usable(prefix)

    def test_the_libraries_export_only_their_own_names(self):
        header = (ROOT / "query/lib/turntable.h").read_text()
        declared = set(re.findall(r"^(?!typedef)\w[\w ]+ \*?(tt_\w+)\(", header, re.M))
        self.assertEqual(symbols("--dynamic", BUILD / "libturntable.so"), declared)
        self.assertEqual({name[:3] for name in symbols(BUILD / "libturntable.a")}, {"tt_"})
        self.assertEqual(symbols("--dynamic", BUILD / "turntable.so"), {"sqlite3_turntable_init"})
        for name in declared:
            self.assertIn(f"`{name}(", (ROOT / "docs/library.md").read_text())

    def test_the_library_neither_prints_nor_exits_nor_keeps_state(self):
        self.assertNotRegex(output("nm", "--undefined-only", BUILD / "libturntable.a"),
                            r" U (stdout|stderr|printf|puts|_?exit|abort)\n")
        self.assertNotRegex(output("objdump", "--syms", BUILD / "libturntable.a"),
                            r" O \.(bss|data(\.rel(\.local)?)?)\s")


if __name__ == "__main__":
    unittest.main()
