-- One row. Its revision counts the writes to the documents.
CREATE TABLE server (
    id TEXT NOT NULL,
    is_upgraded INTEGER NOT NULL,
    revision INTEGER NOT NULL
);
INSERT INTO server SELECT lower(hex(randomblob(8))), EXISTS (SELECT 1 FROM rooms), 0;

CREATE TABLE documents (
    name TEXT PRIMARY KEY,
    body TEXT NOT NULL,
    expires_at REAL,
    revision INTEGER NOT NULL
) WITHOUT ROWID;

CREATE INDEX documents_by_revision ON documents (revision);
CREATE INDEX documents_by_expiry ON documents (expires_at) WHERE expires_at IS NOT NULL;

CREATE TABLE copies (
    owner TEXT PRIMARY KEY,
    id TEXT NOT NULL,
    last INTEGER NOT NULL,
    size INTEGER NOT NULL,
    is_on INTEGER,
    used_at REAL NOT NULL
) WITHOUT ROWID;

CREATE INDEX copies_by_use ON copies (used_at);

CREATE TABLE copy_parts (
    owner TEXT NOT NULL REFERENCES copies ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    digest TEXT NOT NULL,
    length INTEGER NOT NULL,
    body BLOB NOT NULL,
    PRIMARY KEY (owner, seq),
    UNIQUE (owner, digest)
);
