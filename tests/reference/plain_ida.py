"""IDA* and its two textbook bounds, in the plainest way, for a plain_solver.Puzzle.

    ida = Ida(puzzle, every_state);  list(ida.visits(state, ida.misplaced))
"""
from math import ceil, inf

from plain_solver import meets


class Ida:
    def __init__(self, puzzle, states):
        self.puzzle, self.states = puzzle, states
        self.slides = {move: actions[0][1] for move, actions in puzzle.moves.items()
                       if actions[0][0] == "slide"}
        self.blanks = {tile for tile, _, _ in self.slides.values()}
        self.most_changed = max([1] + [
            len({cell for state in states for cell, value in enumerate(puzzle.after(state, move))
                 if value != state[cell]}) for move in puzzle.moves if move not in self.slides])
        self.is_manhattan = (len(self.slides) == len(puzzle.moves)
                             and len(set(states[0])) == len(states[0]))
        self.undoing = {(first, second) for first in puzzle.moves for second in puzzle.moves
                        if self.undoes(first, second)}

    def undoes(self, first, second):
        if first in self.slides and second in self.slides:
            tile, down, right = self.slides[first]
            return self.slides[second] == (tile, -down, -right)
        return first not in self.slides and second not in self.slides and all(
            self.puzzle.after(self.puzzle.after(state, first), second) == state
            for state in self.states)

    def misplaced(self, state):
        wrong = min(sum(wanted not in ("?", value) and value not in self.blanks
                        for value, wanted in zip(state, goal)) for goal in self.puzzle.goals)
        return ceil(wrong / self.most_changed)

    def journey(self, cell, home):
        """A tile goes the opposite way to the blank."""
        places = self.puzzle.places
        reached = {places[cell]}
        for moves in range(len(places)):
            if places[home] in reached:
                return moves
            reached = {(row - down, column - right) for row, column in reached
                       for _, down, right in self.slides.values()} & set(places)
        return inf

    def textbook(self, state):
        if not self.is_manhattan:
            return self.misplaced(state)
        return min(sum(self.journey(state.index(tile), home) for home, tile in enumerate(goal)
                       if tile != "?" and tile not in self.blanks) for goal in self.puzzle.goals)

    def visits(self, root, bound_of, skips_undo=False):
        """Each node of the search from a solvable state, in order: (limit, moves, bound)."""
        limit = bound_of(root)
        while True:
            waiting, least_cut = [(root, [])], inf
            while waiting:
                state, moves = waiting.pop()
                bound = bound_of(state)
                yield limit, moves, bound
                if len(moves) + bound > limit:
                    least_cut = min(least_cut, len(moves) + bound)
                elif any(meets(state, goal) for goal in self.puzzle.goals):
                    return
                else:
                    waiting += [(child, moves + [move]) for move in reversed(self.puzzle.moves)
                                if not (skips_undo and moves and (moves[-1], move) in self.undoing)
                                and (child := self.puzzle.after(state, move))]
            limit = least_cut
