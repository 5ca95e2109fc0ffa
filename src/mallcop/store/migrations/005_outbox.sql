-- What became of each finding's alert on each channel. A finding with no row is due.
CREATE TABLE outbox (
    finding_id TEXT NOT NULL,
    channel TEXT NOT NULL,
    state TEXT NOT NULL,
    reason TEXT NOT NULL,
    time REAL NOT NULL,
    -- The severity that the channel knows of, or -1, and when it was last told.
    told_rank INTEGER NOT NULL,
    told_time REAL,
    PRIMARY KEY (finding_id, channel)
) WITHOUT ROWID;

-- Messages about mallcop itself that have yet to reach a channel.
CREATE TABLE outbox_notices (
    topic TEXT NOT NULL,
    channel TEXT NOT NULL,
    title TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (channel, topic)
) WITHOUT ROWID;

-- Summaries already paid for, so that a retry pays for none again.
CREATE TABLE outbox_summaries (key TEXT PRIMARY KEY, text TEXT NOT NULL, time REAL NOT NULL);
