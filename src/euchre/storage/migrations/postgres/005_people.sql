-- One row. Its revision counts the writes to the documents.
CREATE TABLE server (
    id text PRIMARY KEY,
    is_upgraded boolean NOT NULL,
    revision bigint NOT NULL
);
INSERT INTO server
SELECT left(md5(random()::text || clock_timestamp()::text), 16), EXISTS (SELECT FROM rooms), 0;

CREATE TABLE documents (
    name text PRIMARY KEY,
    body text NOT NULL,
    expires_at double precision,
    revision bigint NOT NULL
);

CREATE INDEX documents_by_revision ON documents (revision);
CREATE INDEX documents_by_expiry ON documents (expires_at) WHERE expires_at IS NOT NULL;

CREATE TABLE copies (
    owner text PRIMARY KEY,
    id text NOT NULL,
    last bigint NOT NULL,
    size bigint NOT NULL,
    is_on boolean,
    used_at double precision NOT NULL
);

CREATE INDEX copies_by_use ON copies (used_at);

CREATE TABLE copy_parts (
    owner text NOT NULL REFERENCES copies ON DELETE CASCADE,
    seq bigint NOT NULL,
    digest text NOT NULL,
    length integer NOT NULL,
    body bytea NOT NULL,
    PRIMARY KEY (owner, seq),
    UNIQUE (owner, digest)
);
