"""Makes up small puzzles whose tiles all differ, with patterns, and counts a pattern's distances
in the plainest way."""
from collections import Counter, deque

from plain_solver import Puzzle

STEPS = [(0, 1), (1, 0)]
SLIDES = [STEPS, STEPS, STEPS + [(1, 1)], STEPS + [(0, 2)], [(1, 2), (2, 1), (0, 1)], [(0, 1)]]


def make_slides(rng):
    rows, columns = rng.choice([(2, 3), (2, 4), (3, 3), (3, 3), (1, 5)])
    places = [(row, column) for row in range(rows) for column in range(columns)]
    while len(places) > 8 or rng.random() < 0.2 and len(places) > 4:
        places.remove(rng.choice(places))
    values = [str(value) for value in range(len(places))]
    offsets = [(sign * down, sign * right) for down, right in rng.choice(SLIDES)
               for sign in (1, -1)]
    rng.shuffle(offsets)
    moves = {f"m{number}": [("slide", ("0", *offset))] for number, offset in enumerate(offsets)}
    return places, values, moves


def make_cycles(rng):
    """Some have one-way moves, and some are the same all round a ring."""
    count = rng.randint(4, 7)
    shapes = [rng.sample(range(count), rng.randint(2, 4)) for _ in range(rng.choice([2, 3, 4, 20]))]
    if len(shapes) < 20 and rng.random() < 0.4:
        shapes = [[(cell + turn) % count for cell in shapes[0]] for turn in range(count)]
    if rng.random() < 0.4:
        shapes += [shape[::-1] for shape in shapes]
    moves = {f"m{number}": [("cycle", shape)] for number, shape in enumerate(shapes)}
    if rng.random() < 0.3:
        moves["both"] = [("do", ["m0", "m1"])]
    return [(0, column) for column in range(count)], [str(value) for value in range(count)], moves


def make_up(sort, rng):
    """A puzzle and its patterns. They may overlap, and may leave tiles out."""
    places, values, moves = {"slides": make_slides, "cycles": make_cycles}[sort](rng)
    puzzle = Puzzle(places, values, [tuple(rng.sample(values, len(values)))], moves,
                    rng.choice([None, None, None, rng.randint(1, 12)]))
    tiles = rng.sample(values[1:], len(values) - 1) if sort == "slides" else values
    cut = rng.randint(2, len(tiles))
    patterns = rng.choice([
        [tiles[:cut], tiles[cut:]],
        [tiles[:cut], tiles[cut + 1 + (sort == "cycles"):]],
        [rng.sample(tiles, rng.randint(2, len(tiles))) for _ in range(3)],
    ])
    return puzzle, [pattern for pattern in patterns if pattern]


def rules_text(name, puzzle, patterns):
    def action(kind, operands):
        return " ".join([kind, *(f"c{it}" if kind == "cycle" else str(it) for it in operands)])

    rows, columns = (range(max(place[i] for place in puzzle.places) + 1) for i in (0, 1))
    lines = [f"puzzle {name}", "board"]
    lines += [" " + " ".join(f"c{puzzle.places.index((row, column))}"
                             if (row, column) in puzzle.places else "." for column in columns)
              for row in rows]
    lines += ["values " + " ".join(puzzle.values), "goal " + " ".join(puzzle.goals[0])]
    lines += [f"move {move} " + " ".join(action(*it) for it in actions)
              for move, actions in puzzle.moves.items()]
    lines += [f"limit {puzzle.limit}"] * bool(puzzle.limit)
    lines += ["pattern " + " ".join(pattern) for pattern in patterns]
    return "\n".join(lines) + "\n"


class PatternDistances:
    """Where tiles slide and no patterns share a tile, only moves of the pattern's tiles count."""

    def __init__(self, puzzle, pattern, is_shared):
        self.puzzle, self.pattern, self.is_shared = puzzle, pattern, is_shared
        self.slides = any(actions[0][0] == "slide" for actions in puzzle.moves.values())
        goal = self.hidden(puzzle.goals[0])
        before = {goal: []}
        waiting = [goal]
        while waiting:
            state = waiting.pop()
            for after in self.neighbours(state):
                if after not in before:
                    waiting.append(after)
                before.setdefault(after, []).append(state)
        self.distances = {goal: 0}
        queue = deque([goal])
        while queue:
            state = queue.popleft()
            for earlier in before[state]:
                is_free = self.placing(earlier) == self.placing(state)
                distance = self.distances[state] + (not is_free)
                if distance < self.distances.get(earlier, distance + 1):
                    self.distances[earlier] = distance
                    (queue.appendleft if is_free else queue.append)(earlier)

    def hidden(self, state):
        return tuple(value if value in self.pattern or self.slides and value == "0" else "?"
                     for value in state)

    def placing(self, state):
        return state if self.is_shared else tuple(map(state.index, self.pattern))

    def neighbours(self, state):
        return filter(None, (self.puzzle.after(state, move) for move in self.puzzle.moves))

    def histogram(self):
        """States that the blank gets between for free count once."""
        seen, totals = set(), Counter()
        for state, distance in self.distances.items():
            if state not in seen and distance <= (self.puzzle.limit or distance):
                totals[distance] += 1
                waiting = [state]
                while waiting:
                    seen.add(waiting[-1])
                    waiting += [after for after in self.neighbours(waiting.pop())
                                if after not in seen and self.placing(after) == self.placing(state)]
        return [totals[distance] for distance in range(len(totals))]
