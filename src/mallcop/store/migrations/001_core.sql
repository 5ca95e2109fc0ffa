CREATE TABLE facts (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

-- Where each source has read up to. Only the source knows what its values mean.
CREATE TABLE cursors (
    source TEXT NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (source, key)
) WITHOUT ROWID;

-- The lake's manifest: a Parquet file holds events only once it is listed here.
CREATE TABLE lake_files (
    path TEXT PRIMARY KEY,
    events INTEGER NOT NULL,
    first_time REAL NOT NULL,
    last_time REAL NOT NULL,
    ingested REAL NOT NULL,
    retired REAL
);

-- A digest of every stored event's id. The event's hour leads the key so that a batch, whose
-- events are close in time, touches few pages however large the table is.
CREATE TABLE seen (
    hour INTEGER NOT NULL,
    digest INTEGER NOT NULL,
    day_read INTEGER NOT NULL,
    PRIMARY KEY (hour, digest)
) WITHOUT ROWID;

-- Events per log source and hour, so that totals need no scan of the lake.
CREATE TABLE activity (
    source TEXT NOT NULL,
    hour INTEGER NOT NULL,
    events INTEGER NOT NULL,
    first_time REAL NOT NULL,
    last_time REAL NOT NULL,
    PRIMARY KEY (source, hour)
) WITHOUT ROWID;

CREATE TABLE source_health (name TEXT PRIMARY KEY, record TEXT NOT NULL);

-- An index that follows findings.jsonl and can be rebuilt from it.
CREATE TABLE findings (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    status TEXT NOT NULL,
    rank INTEGER NOT NULL,
    first_time REAL NOT NULL,
    last_time REAL NOT NULL,
    detector TEXT NOT NULL,
    source TEXT,
    actor TEXT COLLATE NOCASE,
    incident TEXT NOT NULL,
    legacy INTEGER NOT NULL
);
CREATE INDEX findings_worst_first ON findings (status, rank DESC, last_time DESC, id);
CREATE INDEX findings_by_incident ON findings (incident);
CREATE INDEX findings_by_actor ON findings (actor, detector);
CREATE TABLE finding_records (number INTEGER PRIMARY KEY, record TEXT NOT NULL);
CREATE VIRTUAL TABLE finding_text USING fts5 (text, tokenize = 'porter unicode61');
