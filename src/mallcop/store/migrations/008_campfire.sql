-- What has been said here and is not yet on the campfire, in the order that it must be sent.
CREATE TABLE campfire_queue (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    session_id TEXT NOT NULL,
    message_id TEXT NOT NULL,
    part INTEGER NOT NULL,
    post TEXT NOT NULL,
    UNIQUE (session_id, message_id, part)
);
