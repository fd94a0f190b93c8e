CREATE TABLE rooms (
    id text PRIMARY KEY,
    code text NOT NULL UNIQUE
);

CREATE TABLE entries (
    room text NOT NULL REFERENCES rooms ON DELETE CASCADE,
    seq integer NOT NULL,
    version integer NOT NULL,
    body text NOT NULL,
    checksum bigint NOT NULL,
    command text,
    written_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (room, seq)
);

CREATE UNIQUE INDEX entries_by_command ON entries (room, command) WHERE command IS NOT NULL;

-- Unlogged, since every node writes its leases again within seconds.
CREATE UNLOGGED TABLE leases (
    room text NOT NULL,
    node text NOT NULL,
    keys text NOT NULL,
    expires_at timestamptz NOT NULL,
    PRIMARY KEY (room, node)
);
