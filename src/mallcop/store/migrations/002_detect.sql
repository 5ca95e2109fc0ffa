CREATE TABLE profiles (
    actor TEXT NOT NULL COLLATE NOCASE,
    source TEXT NOT NULL,
    last_hour INTEGER NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (actor, source)
);

-- The detector's working copy of each recent finding. `due` is when findings.jsonl should next
-- be brought up to date with it, and null when it is.
CREATE TABLE folds (
    id TEXT PRIMARY KEY,
    key TEXT NOT NULL,
    first_time REAL NOT NULL,
    last_time REAL NOT NULL,
    due REAL,
    record TEXT NOT NULL
);
CREATE INDEX folds_by_key ON folds (key, last_time);
CREATE INDEX folds_due ON folds (due) WHERE due IS NOT NULL;

-- `child` came from `parent`: a role session that it started, a user or key that it created.
CREATE TABLE lineage (
    child TEXT NOT NULL,
    time REAL NOT NULL,
    parent TEXT NOT NULL,
    PRIMARY KEY (child, time, parent)
) WITHOUT ROWID;

-- The identities through which a finding can join an incident, and over what time.
CREATE TABLE involvements (
    identity TEXT NOT NULL,
    finding TEXT NOT NULL,
    first_time REAL NOT NULL,
    last_time REAL NOT NULL,
    PRIMARY KEY (finding, identity)
) WITHOUT ROWID;
CREATE INDEX involvements_by_identity ON involvements (identity, last_time);
