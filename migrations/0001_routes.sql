-- SQLite keeps the comments inside CREATE, so `.schema` in the sqlite3 shell shows them.
CREATE TABLE routes (
    -- One row for each class of equivalent knight queries. The knight starts at (0, 0), and the
    -- query is reflected, turned or reversed until it ends at (dx, dy) with dx >= dy >= 0.
    dx       INTEGER NOT NULL,
    dy       INTEGER NOT NULL,
    -- The board around the start, as 'x -3..4, y 0..7'. Empty for the plane without edges.
    edges    TEXT    NOT NULL,
    -- BLAKE3 of the blocked squares, in hex. Empty when there are none.
    blocked  TEXT    NOT NULL,
    -- A shortest route, as '+2+1 +1-2'. Both are NULL when there is no route.
    moves    INTEGER,
    hops     TEXT,
    -- Roughly the squares examined to find it.
    effort   INTEGER NOT NULL,
    -- Rows of least worth are evicted first: effort for each byte, raised by recent use.
    worth    INTEGER NOT NULL,
    -- Over every column above except worth. A row that fails it is searched for again.
    checksum INTEGER NOT NULL,
    PRIMARY KEY (dx, dy, edges, blocked)
) STRICT;

CREATE INDEX routes_by_worth ON routes (worth);
