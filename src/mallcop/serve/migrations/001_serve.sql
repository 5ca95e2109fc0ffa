CREATE TABLE facts (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

-- Signed-in browsers. The cookie itself is never stored.
CREATE TABLE sign_ins (digest TEXT PRIMARY KEY, expires REAL NOT NULL) WITHOUT ROWID;

-- The queue and the page's history in one: a question is queued for as long as it has no answer.
CREATE TABLE questions (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    session_id TEXT NOT NULL,
    content TEXT NOT NULL,
    asked REAL NOT NULL,
    leased_until REAL NOT NULL DEFAULT 0,
    answer TEXT
);
CREATE INDEX questions_by_session ON questions (session_id, number);
CREATE INDEX questions_queued ON questions (number) WHERE answer IS NULL;

-- Tokens used through /v1/messages in each month of UTC, such as 2026-03.
CREATE TABLE usage (month TEXT PRIMARY KEY, tokens INTEGER NOT NULL) WITHOUT ROWID;

-- What /v1/notify has delivered, and at which severity.
CREATE TABLE deliveries (
    finding_id TEXT NOT NULL,
    channel TEXT NOT NULL,
    rank INTEGER NOT NULL,
    PRIMARY KEY (finding_id, channel)
) WITHOUT ROWID;
