-- What correlations remember between batches. `first` and `last` are in microseconds.

-- One row for each correlation. `clock` is the newest event time that it has seen, in seconds.
-- Its rows below expire by that clock; all of them go if it is unused until `keep_until`.
CREATE TABLE windows (
    number INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    clock REAL NOT NULL,
    pruned REAL NOT NULL,
    keep_until REAL NOT NULL
);

-- A bounded summary of one group's events in one stretch of time as long as the window.
CREATE TABLE window_marks (
    window INTEGER NOT NULL,
    group_id TEXT NOT NULL,
    bucket INTEGER NOT NULL,
    expires REAL NOT NULL,
    marks BLOB NOT NULL,
    PRIMARY KEY (window, group_id, bucket)
) WITHOUT ROWID;

-- Events that are not reported yet, but will be if others arrive close to them.
CREATE TABLE window_chunks (
    number INTEGER PRIMARY KEY,
    window INTEGER NOT NULL,
    group_id TEXT NOT NULL,
    first INTEGER NOT NULL,
    last INTEGER NOT NULL,
    expires REAL NOT NULL,
    events BLOB NOT NULL
);
CREATE INDEX window_chunks_by_group ON window_chunks (window, group_id, last, first);
