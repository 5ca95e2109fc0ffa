-- Questions from the bridge. A row is written before the question is answered, and its reply
-- before that is sent. Finished rows stay for a while, so that a redelivery is recognised.
CREATE TABLE inbox (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    message_id TEXT NOT NULL UNIQUE,
    asker TEXT NOT NULL,
    question TEXT NOT NULL,
    reply TEXT,
    finished REAL
);
CREATE INDEX inbox_by_state ON inbox (finished, asker);
