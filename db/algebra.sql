-- The file of a puzzle that is solved by algebra. This is embedded in turntable-gen, and is the only
-- place where its tables are defined. Comments stand inside the statements so that `.schema` shows
-- them.
--
-- Apart from their comments, the statements are part of the file format: see docs/format.md before
-- changing one.

CREATE TABLE cell_moves (
  -- To solve a state, take the cells in order, and make each one's moves until it is right.
  cell   INTEGER PRIMARY KEY,  -- from 1, in reading order; absent if it has no such moves
  moves  TEXT NOT NULL,        -- they turn that cell as little as can be, and no earlier cell
  counts TEXT NOT NULL,        -- the same as a JSON array: how often each move is made
  turns  TEXT NOT NULL         -- a JSON array: how far they turn each cell
);

CREATE TABLE idle_moves (
  -- Adding these to a solution, in any number, gives all the others for the same goal.
  number INTEGER PRIMARY KEY,  -- from 1
  moves  TEXT NOT NULL,        -- together they turn no cell
  counts TEXT NOT NULL         -- the same as a JSON array: how often each move is made
);

CREATE TABLE moves (
  move   TEXT NOT NULL,  -- its name; the rows are in the order of the rules
  action TEXT NOT NULL   -- what it does, as the rules say it
);

CREATE TABLE meta (
  key   TEXT PRIMARY KEY,  -- 'puzzle', 'rules', 'content_digest', 'format_version'...
  value TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE packed_index (
  -- The rules and the equations, packed for the solver, which reads no other table.
  chunk INTEGER PRIMARY KEY,  -- numbered from 0
  data  BLOB NOT NULL         -- 3,996 bytes, then their CRC-32
);
