-- The turntable database. This file is embedded in turntable-gen and is the only place where tables
-- are defined. Comments stand inside the statements so that `.schema` shows them.
--
-- Apart from their comments, the statements are part of the file format: see docs/format.md before
-- changing one.

CREATE TABLE clocks_solutions (
  -- The one shortest answer to every state of The Clocks.
  state  TEXT PRIMARY KEY,  -- clocks A-I, each in quarter turns past 12: '330222212'
  length INTEGER NOT NULL,  -- how many moves
  moves  TEXT NOT NULL,     -- the moves, ascending: '4 5 8 9'
  counts TEXT NOT NULL      -- how often each of moves 1-9 is made: '000110011'
) WITHOUT ROWID;

CREATE TABLE clocks_moves (
  move   INTEGER PRIMARY KEY,  -- 1-9
  clocks TEXT NOT NULL         -- those that it turns a quarter clockwise: 'ABDE'
);

CREATE TABLE pattern_solutions (
  -- The rows behind rotation_patterns and rotation_pdb. Query those: this name may change.
  pattern  INTEGER PRIMARY KEY,  -- the eight cells that hold one symbol: bit i is cell i
  distance INTEGER NOT NULL,     -- the fewest moves that bring them to the centre
  moves    TEXT NOT NULL         -- the first such sequence in dictionary order
);

CREATE VIEW rotation_patterns AS SELECT
  -- Every way to place one symbol's eight tiles in The Rotation Game.
  pattern,   -- the cells that hold them, numbered from 0 in input order: bit i is cell i
  char(      -- the same as 24 characters: '#' (35) for such a cell, '.' (46) for any other
    46 - 11*(pattern>>0 & 1), 46 - 11*(pattern>>1 & 1), 46 - 11*(pattern>>2 & 1),
    46 - 11*(pattern>>3 & 1), 46 - 11*(pattern>>4 & 1), 46 - 11*(pattern>>5 & 1),
    46 - 11*(pattern>>6 & 1), 46 - 11*(pattern>>7 & 1), 46 - 11*(pattern>>8 & 1),
    46 - 11*(pattern>>9 & 1), 46 - 11*(pattern>>10 & 1), 46 - 11*(pattern>>11 & 1),
    46 - 11*(pattern>>12 & 1), 46 - 11*(pattern>>13 & 1), 46 - 11*(pattern>>14 & 1),
    46 - 11*(pattern>>15 & 1), 46 - 11*(pattern>>16 & 1), 46 - 11*(pattern>>17 & 1),
    46 - 11*(pattern>>18 & 1), 46 - 11*(pattern>>19 & 1), 46 - 11*(pattern>>20 & 1),
    46 - 11*(pattern>>21 & 1), 46 - 11*(pattern>>22 & 1), 46 - 11*(pattern>>23 & 1)
  ) AS cells,
  distance,  -- the fewest moves that bring them to the centre
  moves      -- the first such sequence in dictionary order: 'AC'
FROM pattern_solutions;

CREATE VIEW rotation_pdb AS SELECT
  -- The pattern database of each target symbol. The three are equal, so one is stored.
  pattern,            -- the cells that hold the symbol: bit i is cell i
  column1 AS symbol,  -- 1, 2 or 3
  distance            -- the fewest moves that fill the centre with the symbol
FROM pattern_solutions CROSS JOIN (VALUES (1), (2), (3));

CREATE TABLE rotation_moves (
  move  TEXT PRIMARY KEY,  -- 'A'-'H'
  cells TEXT NOT NULL      -- its line: each cell takes the next one's tile, the last the first's
) WITHOUT ROWID;

CREATE TABLE rotation_hardest (
  -- The boards with eight tiles of each symbol that need the most moves.
  state  TEXT PRIMARY KEY,  -- 24 digits in input order
  moves  TEXT NOT NULL,     -- the first shortest solution in dictionary order
  symbol INTEGER NOT NULL   -- what it leaves in the centre
) WITHOUT ROWID;

CREATE TABLE histogram (
  puzzle TEXT NOT NULL,     -- 'clocks' or 'rotation'
  kind   TEXT NOT NULL,     -- 'states' (for rotation, boards with eight of each) or 'patterns'
  length INTEGER NOT NULL,  -- of a shortest solution
  total  INTEGER NOT NULL,  -- how many have that length
  PRIMARY KEY (puzzle, kind, length)
) WITHOUT ROWID;

CREATE TABLE meta (
  key   TEXT PRIMARY KEY,  -- 'content_digest', 'format_version' or 'generator_version'
  value TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE packed_index (
  -- The same answers, packed for the solver, which reads no other table.
  chunk INTEGER PRIMARY KEY,  -- numbered from 0
  data  BLOB NOT NULL         -- 3,996 bytes of entries, then their CRC-32
);
