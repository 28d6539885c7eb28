-- A file of pattern databases. This is embedded in turntable-gen, and is the only place where its
-- tables are defined. Comments stand inside the statements so that `.schema` shows them.
--
-- Apart from their comments, the statements are part of the file format: see docs/format.md before
-- changing one.

CREATE TABLE patterns (
  pattern INTEGER PRIMARY KEY,  -- numbered from 1, in the order of the rules
  tiles   TEXT NOT NULL,        -- their values, such as '1 2 3'
  entries INTEGER NOT NULL,     -- how many placings of those tiles can reach the goal
  mean    REAL NOT NULL,        -- the moves that they need, on average
  longest INTEGER NOT NULL      -- and at most
);

CREATE TABLE pattern_histogram (
  pattern INTEGER NOT NULL,
  length  INTEGER NOT NULL,  -- the moves that the pattern's tiles need
  total   INTEGER NOT NULL,  -- how many entries have that length
  PRIMARY KEY (pattern, length)
) WITHOUT ROWID;

CREATE TABLE moves (
  move   TEXT NOT NULL,  -- its name; the rows are in the order of the rules
  action TEXT NOT NULL   -- what it does, as the rules say it
);

CREATE TABLE meta (
  key   TEXT PRIMARY KEY,  -- 'puzzle', 'rules', 'content_digest', 'format_version'...
  value TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE packed_index (
  -- The rules and the entries, packed for the solver, which reads no other table.
  chunk INTEGER PRIMARY KEY,  -- numbered from 0
  data  BLOB NOT NULL         -- 3,996 bytes, then their CRC-32
);
