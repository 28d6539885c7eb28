"""show. The docs hold whole pictures, and test_docs compares those."""
import os
import pty
import re
import unittest
from pathlib import Path
from xml.etree import ElementTree

from support import (BOARD, CLOCKS, FULL, GEN, HARDEST, QUERY, ROOT, SIX_WAYS, SOLVED, Case,
                     environment, output, query, run)

SVG = "{http://www.w3.org/2000/svg}"
SMALL = ["clocks", "rotation", "eight", "flip", "pilots", "swap", "bowls", "coins"]
PUZZLES = SMALL + (["clocksync", "lights", "knights"] if FULL else [])


def svg(*arguments):
    return ElementTree.fromstring(query("show", *arguments, "--svg"))


def texts(element):
    return [text.text for text in element.iter(f"{SVG}text")]


def arrows(element):
    """The way that each straight arrow points, as (right, down)."""
    matrices = [path.get("transform") for path in element.iter(f"{SVG}path")
                if path.get("class") == "arrow"]
    return sorted(tuple(round(float(number)) for number in matrix[len("matrix("):].split()[:2])
                  for matrix in matrices)


def drawing(*arguments):
    """The last step's lines in the terminal, between its title and its caption."""
    step = query("show", *arguments, env=environment(COLUMNS=30)).split("\n\n")[-2]
    return re.split(r"\n(?:solved|unsolvable|\d+ moves? left)", step)[0].splitlines()[1:]


class Show(Case):
    def test_steps_stand_side_by_side_within_the_width(self):
        for columns, across in ((30, 1), (80, 3), (133, 5)):
            for puzzle, state in (("rotation", HARDEST), ("clocks", "303010303")):
                lines = query("show", puzzle, state, env=environment(COLUMNS=columns)).splitlines()
                self.assertLessEqual(max(map(len, lines)), columns)
                self.assertEqual(lines[0].count("step"), across - 1)

    def test_each_step_gives_the_moves_left_and_the_best_next(self):
        text = query("show", "rotation", SIX_WAYS, env=environment(COLUMNS=25))
        self.assertEqual(re.findall(r"(\d) moves? left\nbest: (.*)", text),
                         [("4", "D H"), ("3", "D H"), ("2", "H"), ("1", "H")])
        self.assertEqual(re.findall(r"symbol 2 needs (\d) move", text), list("43210"))
        self.assertEqual(text.count("["), 4 * 7 + 1)
        self.assertIn("symbol 1 needs 0 moves\nsymbol 2 is out of reach\n",
                      query("show", "rotation", "1" * 24))

    def test_only_the_first_wasted_move_is_marked(self):
        for puzzle, state, moves, marks, summary in [
            ("rotation", BOARD, "a,b b", ["step 2: move B"], "not solved; step 2 (B) is the first"),
            ("rotation", SIX_WAYS, "HHDD", [], "4 moves, solved; none wasted"),
            ("rotation", SOLVED, "No moves needed", [], "0 moves, solved"),
            ("clocks", CLOCKS, "５ 8 8", ["step 3: move 8"], "step 3 (8)"),
            ("eight", "1234x5786", "rud", ["step 2: move u"], "step 2 (u)"),
            ("eight", "21345678x", "u", [], "1 in 2 can. Yours: 1 move, not solved."),
        ]:
            text = query("show", puzzle, state, "--moves", moves, env=environment(COLUMNS=200))
            self.assertEqual(re.findall(r"(step \d: move .) WASTED", text), marks)
            self.assertIn(summary, text)

    def test_each_hand_points_at_its_hour(self):
        lines = query("show", "clocks", "012300000", "--moves", "").splitlines()
        self.assertEqual([line.rstrip() for line in lines[1:6]], [
            " .-|-.   .---.   .---.",
            "(  o  ) (  o->) (  o  )",
            " '---'   '---'   '-|-'",
            " .---.   .-|-.   .-|-.",
            "(<-o  ) (  o  ) (  o  )"])
        text = query("show", "clocks", "012300000", "--moves", "", "--svg")
        self.assertEqual(re.findall(r'd="M0 0V-\d+[^"]*" transform="rotate\((.*?)\)"', text)[:4],
                         ["0", "90", "180", "270"])

    def test_case_picks_from_a_file(self):
        Path("in").write_text(f"{BOARD}\n{SIX_WAYS}\n0\n")
        self.assertIn("Shortest: DDHH", query("show", "rotation", "in", "--case", 2))
        self.assertIn("--case", run(QUERY, "show", "rotation", "in").stderr)
        self.assert_fails(run(QUERY, "show", "rotation", "in", "--case", 3), 1, "has 2 boards")

    def test_a_bad_move_is_named(self):
        self.assert_fails(run(QUERY, "show", "rotation", BOARD, "--moves", "AI"), 1, '"I"', "A-H")
        self.assert_fails(run(QUERY, "show", "clocks", CLOCKS, "--moves", "40"), 1, '"0"', "1-9")

    def test_a_move_that_is_not_possible_is_drawn_marked_and_an_error(self):
        call = [QUERY, "show", "eight", "12345678x", "--moves", "uddl"]
        text, picture = run(*call, env=environment(COLUMNS=200)), run(*call, "--svg")
        for result in (text, picture):
            self.assert_fails(result, 1, 'move 3, "d", is not possible')
            self.assertEqual(re.findall(r"step (\d):", result.stdout), list("123"))
        self.assertIn("step 3: move d IMPOSSIBLE", text.stdout)
        self.assertIn("Yours: step 3 (d) is not possible; step 1 (u) is the first wasted.",
                      text.stdout)
        last = ElementTree.fromstring(picture.stdout).findall(f"{SVG}g")[-1]
        self.assertEqual((arrows(last), last[0].get("stroke-dasharray")), ([], "4 3"))

    def test_step_draws_one_step_alone_and_all_at_one_size(self):
        whole = svg("rotation", SIX_WAYS).findall(f"{SVG}g")
        steps = [svg("rotation", SIX_WAYS, "--step", step) for step in range(5)]
        self.assertEqual([texts(step) for step in steps], [texts(frame) for frame in whole])
        self.assertEqual(len({step.get("viewBox") for step in steps}), 1)
        self.assertEqual(query("show", "eight", "1234x5786", "--moves", "ld", "--step", 1),
                         "step 1: move l WASTED\n 1   2   3\n    >4>  5\n 7   8   6\n"
                         "3 moves left\nbest: r\nblank left, tile 4 right\n")
        self.assert_fails(run(QUERY, "show", "rotation", SIX_WAYS, "--step", 5), 1, "the last is 4")
        self.assert_fails(run(QUERY, "show", "rotation", SIX_WAYS, "--step", 0, "--problem"), 2)

    def test_colour_is_for_terminals_and_adds_nothing_else(self):
        def on_terminal(**settings):
            ours, theirs = pty.openpty()
            run(QUERY, "show", "clocks", "333000000", stdout=theirs, check=True,
                env=environment(TERM="xterm", COLUMNS=80, **settings))
            text = ""
            while "move)." not in text:
                text += os.read(ours, 9999).decode()
            os.close(theirs)
            os.close(ours)
            return text.replace("\r", "").rstrip()

        plain = query("show", "clocks", "333000000", env=environment(COLUMNS=80)).rstrip()
        coloured = on_terminal(NO_COLOR=None)
        self.assertNotEqual(coloured, plain)
        self.assertEqual(re.sub("\033\\[[0-9;]*m", "", coloured), plain)
        self.assertEqual(on_terminal(NO_COLOR=1), plain)

    def test_every_puzzle_has_a_drawing_per_step(self):
        for puzzle in PUZZLES:
            with self.subTest(puzzle):
                Path("in").write_text(query("sample", puzzle, "--length", 4, "--seed", 1))
                self.assertEqual(len(svg(puzzle, "in").findall(f"{SVG}g")), 5)
                text = query("show", puzzle, "in", env=environment(COLUMNS=80))
                self.assertEqual(re.findall(r"step (\d):", text), list("1234"))
                self.assertLessEqual(max(map(len, text.splitlines())), 80)
        self.assertEqual(len(svg("rotation", HARDEST).findall(f"{SVG}g")), 14)

    def test_a_problem_gives_nothing_of_its_answer_away(self):
        for puzzle in PUZZLES:
            with self.subTest(puzzle):
                Path("in").write_text(query("sample", puzzle, "--length", 1, "--seed", 1))
                picture = svg(puzzle, "in", "--problem")
                self.assertEqual((len(picture.findall(f"{SVG}g")), arrows(picture)), (1, []))
                self.assertLessEqual(max(map(len, texts(picture))), 2)
                self.assertNotRegex(query("show", puzzle, "in", "--problem"), r"[a-z]{2}|\[")
        self.assertEqual(query("show", "eight", "21345678x", "--problem"),
                         " 2   1   3\n 4   5   6\n 7   8\n")
        self.assert_fails(run(QUERY, "show", "clocks", CLOCKS, "--problem", "--moves", 4), 2)

    def test_an_arrow_shows_which_way_a_move_went(self):
        up, down, left, right = (0, -1), (0, 1), (-1, 0), (1, 0)
        marks = {up: "^", down: "v", left: "<", right: ">"}
        for move, way in zip("ABCDEFGH", (up, up, right, right, down, down, left, left)):
            self.assertEqual(arrows(svg("rotation", BOARD, "--moves", move)), [way])
            lines = drawing("rotation", BOARD, "--moves", move)
            self.assertEqual(re.findall("[v^<>]", "".join(lines)), [marks[way]] * 2)
        # A move is named for the way that the blank goes, and the tile goes the other way.
        for move, tile, way in zip("udlr", "2845", (down, up, right, left)):
            self.assertEqual(arrows(svg("eight", "1234x5786", "--moves", move)), [way])
            self.assertIn(f"{marks[way]}{tile}{marks[way]}",
                          "".join(drawing("eight", "1234x5786", "--moves", move)))
        self.assertEqual(arrows(svg("swap", "213456789")), [left, right])

    def test_a_wasted_move_differs_in_more_than_colour(self):
        for puzzle, state, good, wasted in [
            ("clocks", CLOCKS, "4", "1"), ("rotation", BOARD, "A", "B"),
            ("eight", "1234x5786", "r", "l"), ("coins", "TTTHHHHHH", "row1", "rising"),
        ]:
            for move in (good, wasted):
                for sign, options in (("WASTED", []), ("WASTED", ["--svg"]),
                                      ("stroke-dasharray", ["--svg"])):
                    text = query("show", puzzle, state, "--moves", move, *options)
                    self.assertEqual(sign in text, move == wasted, (puzzle, move, sign))

    def test_a_grid_has_axes_if_moves_are_named_for_cells(self):
        self.assertEqual(drawing("flip", "bbbb" * 4, "--moves", "b1"), [
            "    a   b   c   d",
            "1: [w] (w) [w]  b",
            "2:  b  [w]  b   b",
            "3:  b   b   b   b",
            "4:  b   b   b   b"])
        self.assertEqual(texts(svg("swap", "987654321", "--problem")), list("abc123987654321"))
        self.assertEqual(texts(svg("eight", "87654321x", "--problem")), list("87654321"))

    def own(self, rules):
        Path("own.puzzle").write_text(f"puzzle own\n{rules}")
        output(GEN, "own.puzzle", "--db", "own.db")
        return ["own.puzzle", "--db", "own.db"]

    def test_a_pressed_cell_has_a_ring(self):
        start, step = svg("flip", "b" * 16, "--moves", "c2").findall(f"{SVG}g")
        self.assertEqual(list(start.iter(f"{SVG}circle")), [])
        ring, = (circle for circle in step.iter(f"{SVG}circle") if circle.get("class"))
        self.assertEqual((int(ring.get("cx")) // 54, int(ring.get("cy")) // 54), (2, 1))

    def test_colors_fill_the_tiles_and_make_no_table_stale(self):
        rules = "grid 1 4\nvalues a b c d\ngoal a b c d\nmove m cycle a1 b1\n"
        own = self.own(rules)
        Path("own.puzzle").write_text(f'puzzle own\n{rules}colors Navy gold "#102030" "#FFE0E0"\n')
        picture = svg(*own, "abcd", "--problem")
        self.assertEqual([rect.get("fill") for rect in picture.iter(f"{SVG}rect")][1:],
                         ["Navy", "gold", "#102030", "#FFE0E0"])
        self.assertEqual([text.get("fill") == "white" for text in picture.iter(f"{SVG}text")],
                         [True, False, True, False])
        flip = svg("flip", "bw" * 8, "--problem")
        self.assertEqual({rect.get("fill") for rect in flip.iter(f"{SVG}rect")}, {"black", "white"})

    def test_in_a_row_long_arrows_arc_clear_of_the_tiles(self):
        own = self.own("grid 1 5\nvalues 1 2 3 4 5\ngoal 1 2 3 4 5\n"
                       "move f10 cycle a1 e1 cycle b1 d1\n")
        step = svg(*own, "54321").findall(f"{SVG}g")[1]
        self.assertEqual(arrows(step), [])
        tile = next(step.iter(f"{SVG}rect"))
        top, bottom = int(tile.get("y")), int(tile.get("y")) + int(tile.get("height"))
        heights = [[int(y) for y in re.findall(r"-?\d+", arc[0].get("d"))[1:6:2]]
                   for arc in step.iter(f"{SVG}g") if arc.get("class") == "arc"]
        self.assertEqual(sorted((max(ys) < top, min(ys) > bottom) for ys in heights),
                         [(False, True)] * 2 + [(True, False)] * 2)

    def test_a_blank_stays_visible_among_gaps_and_other_sliding_tiles(self):
        own = self.own("board\n p q\n . r\nvalues a b x\ngoal a b x\nmove m slide x 0 1\n")
        self.assertEqual(query("show", *own, "axb", "--problem"), " a   _\n     b\n")
        Path("own.db").unlink()
        own = self.own("grid 1 3\nvalues a y x\ngoal a y x\n"
                       "move m slide x 0 1\nmove n slide y 0 1\n")
        self.assertEqual(texts(svg(*own, "axy", "--problem")), list("axy"))

    def test_a_users_board_is_drawn_as_it_lies_and_its_text_stays_text(self):
        Path("odd.puzzle").write_text(
            'puzzle odd\ntitle "<b>&"\nboard\n  p . .\n  . q r\n'
            "values & < 十\ngoal & < 十\nmove <m> cycle p q r\n", encoding="utf-8")
        output(GEN, "odd.puzzle", "--db", "odd.db")
        state = ["odd", "--db", "odd.db", "<十&"]
        self.assertEqual(drawing(*state), ["< &^", "     v <> >十>"])
        picture = svg(*state)
        self.assertEqual(picture.find(f"{SVG}title").text, "<b>&")
        self.assertIn("step 1: move <m>", texts(picture))
        self.assertEqual(len(arrows(picture)), 3)

    def test_the_manuals_pictures_are_current(self):
        for name, arguments in (("rotation", [BOARD]), ("search", ["211331231113132323321222"])):
            self.assertEqual((ROOT / f"docs/{name}.svg").read_text(),
                             query("show", "rotation", *arguments, "--svg"))


if __name__ == "__main__":
    unittest.main()
