"""The charts of search and stats show the numbers that their JSON has."""
import math
import unittest
from pathlib import Path
from xml.etree import ElementTree

from support import BOARDS_BY_LENGTH, GEN, QUERY, ROOT, Case, json_lines, output, query, run

SVG = "{http://www.w3.org/2000/svg}"
ALL_BOUNDS = ("--bound", "misplaced", "--bound", "textbook", "--bound", "pdb")
FIFTEEN = "2 6 0 8 7 5 4 11 1 10 15 14 9 13 3 12"


class Chart:
    """Reads a chart back as a person does, from the labels on its axes."""

    def __init__(self, text, scale=float):
        self.root = ElementTree.fromstring(text)
        self.texts = [element.text for element in self.root.iter(f"{SVG}text")]
        self.x_ticks = [(int(it.get("x")), int(it.text)) for it in self.of_class("x")]
        # A label's baseline is 8 pixels below its line.
        self.y_ticks = [(int(it.get("y")) - 8, scale(int(it.text.replace(",", "").rstrip("%"))))
                        for it in self.of_class("y")]

    def of_class(self, name):
        return [element for element in self.root.iter() if element.get("class") == name]

    def read(self, x, y):
        def along(ticks, pixel):
            (first, low), (last, high) = ticks[0], ticks[-1]
            return low + (high - low) * (pixel - first) / (last - first)

        return round(along(self.x_ticks, x)), along(self.y_ticks, y)

    def lines(self):
        return [dict(self.read(*map(int, point.split(","))) for point in line.get("points").split())
                for line in self.root.iter(f"{SVG}polyline")]

    def bars(self):
        return dict(self.read(float(bar.get("x")) + float(bar.get("width")) / 2, int(bar.get("y")))
                    for bar in self.of_class("bar"))


class Charts(Case):
    def assert_near(self, drawn, expected, chart):
        self.assertEqual(drawn.keys(), expected.keys())
        for moves, value in expected.items():
            self.assertAlmostEqual(drawn[moves], value, delta=chart.y_ticks[-1][1] / 200)

    def test_search_draws_each_iteration_on_a_log_scale(self):
        call = ("search", "eight", "23415x768", "--no-undo", *ALL_BOUNDS)
        chart = Chart(query(*call, "--svg"), math.log10)
        self.assertEqual(len(chart.lines()), 3)
        for line, found in zip(chart.lines(), json_lines(*call)):
            exponents = {it["limit"]: math.log10(it["nodes"]) for it in found["iterations"]}
            self.assert_near(line, exponents, chart)
            self.assertRegex("\n".join(chart.texts),
                             f"{found['bound']}.*: {found['nodes']:,} nodes")
        self.assertIn("nodes (log scale)", chart.texts)

    def test_an_iteration_that_was_given_up_is_hollow_and_off_the_line(self):
        call = ("search", "eight", "23415x768", "--no-undo", "--bound", "textbook", "--svg")
        chart = Chart(run(QUERY, *call, "--max-nodes", 200).stdout)
        self.assertEqual(list(chart.lines()[0]), [9, 11, 13])
        self.assertEqual([marker.get("fill") == "white" for marker in chart.of_class("marker")],
                         [False] * 4 + [True])

    def test_stats_draws_the_histogram(self):
        chart = Chart(query("stats", "rotation", "--svg"))
        self.assert_near(chart.bars(), dict(enumerate(BOARDS_BY_LENGTH)), chart)
        self.assertEqual(chart.texts[0], "The Rotation Game: boards by moves needed")

    def test_stats_draws_a_sample_for_algebra_and_a_line_for_each_pattern(self):
        chart = Chart(query("stats", "lights5x6", "--svg"))
        totals = json_lines("stats", "lights5x6")[0]["sample"]["histogram"]
        self.assert_near(chart.bars(), {n: total for n, total in enumerate(totals) if total}, chart)
        self.assertIn("random sample", chart.texts[1])
        chart = Chart(query("stats", "fifteen", "--svg"))
        self.assertEqual(len(chart.lines()), 3)
        for line, pdb in zip(chart.lines(), json_lines("stats", "fifteen")[0]["pattern_databases"]):
            shares = {n: 100 * total / pdb["total"] for n, total in enumerate(pdb["histogram"])}
            self.assert_near(line, shares, chart)

    def test_a_chart_is_a_slide_with_large_text_and_a_users_text_stays_text(self):
        Path("odd.puzzle").write_text(f'puzzle odd\ntitle "<b>& {"long " * 40}"\ngrid 1 1\n'
                                      "values a b\ngoal a\nmove m turn a1\n")
        output(GEN, "odd.puzzle", "--db", "odd.db")
        for call in (["stats", "odd"], ["search", "odd", "a"]):
            chart = Chart(query(*call, "--db", "odd.db", "--svg"))
            self.assertEqual(chart.root.get("viewBox"), "0 0 1280 720")
            self.assertRegex(chart.texts[0], r"^<b>& (long ?){5,11}\.\.\.$")
            sizes = [int(it.get("font-size", 99)) for it in chart.root.iter()]
            self.assertGreaterEqual(min(sizes), 22)

    def test_one_picture_comes_out_or_a_message_says_why_not(self):
        for arguments, status, phrase, is_drawn in [
            (["search", "eight", "1234x5786", "12345x786"], 0, "first of 2 states", True),
            (["search", "eight", "23415x768", "--max-nodes", 99], 1, "textbook gave up", True),
            (["search", "eight", "21345678x"], 1, "to draw: 21345678x is unsolvable", False),
            (["search", "rotation", "0"], 1, "no board", False),
            (["search", "eight", "1234x5786", "--trace"], 2, "--svg takes no", False),
            (["stats"], 2, "stats clocks --svg", False),
            (["stats", "eight", "--json"], 2, "either --svg or --json", False),
        ]:
            result = run(QUERY, *arguments, "--svg")
            self.assert_fails(result, status, phrase)
            markers = result.stdout and Chart(result.stdout).of_class("marker")
            self.assertEqual(bool(markers), is_drawn)

    def test_the_manuals_chart_is_current(self):
        self.assertEqual((ROOT / "docs/bounds.svg").read_text(),
                         query("search", "fifteen", FIFTEEN, "--no-undo", *ALL_BOUNDS, "--svg"))


if __name__ == "__main__":
    unittest.main()
