-- An index that follows conversations.jsonl and can be rebuilt from it.
CREATE TABLE messages (
    number INTEGER PRIMARY KEY,
    session_id TEXT NOT NULL,
    id TEXT NOT NULL,
    digest BLOB NOT NULL,
    time REAL NOT NULL,
    surface TEXT NOT NULL,
    role TEXT NOT NULL,
    tokens_used INTEGER NOT NULL,
    UNIQUE (session_id, id, digest)
);
CREATE INDEX messages_in_order ON messages (session_id, time, number, role, surface, digest);
CREATE INDEX messages_by_role ON messages (session_id, role, time, number, surface, tokens_used);
CREATE INDEX messages_by_time ON messages (time);
CREATE TABLE message_records (number INTEGER PRIMARY KEY, record TEXT NOT NULL);

-- `speaker` is one token for a role in a session, so that a search reads no other session.
CREATE VIRTUAL TABLE message_text USING fts5 (
    speaker, text, content = '', columnsize = 0, tokenize = 'porter unicode61'
);

-- The nodes of summary trees, by a digest of the model and the messages that each stands for.
CREATE TABLE summary_lines (key BLOB PRIMARY KEY, line TEXT NOT NULL);
