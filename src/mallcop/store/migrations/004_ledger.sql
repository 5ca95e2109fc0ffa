-- One row for each model call that reached a model.
CREATE TABLE ledger (
    time REAL NOT NULL,
    provider TEXT NOT NULL,
    model TEXT NOT NULL,
    purpose TEXT NOT NULL,
    session_id TEXT,
    input_tokens INTEGER NOT NULL,
    output_tokens INTEGER NOT NULL
);
CREATE INDEX ledger_by_time ON ledger (time);
CREATE INDEX ledger_by_session ON ledger (session_id);
