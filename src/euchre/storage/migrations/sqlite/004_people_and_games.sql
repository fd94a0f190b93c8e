CREATE TABLE members (
    key TEXT NOT NULL,
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    joined_at REAL NOT NULL,
    PRIMARY KEY (key, room)
) WITHOUT ROWID;

CREATE INDEX members_by_room ON members (room);

CREATE TABLE games (
    position INTEGER PRIMARY KEY,
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    body TEXT NOT NULL
);

CREATE INDEX games_by_room ON games (room);

CREATE TABLE players (
    key TEXT NOT NULL,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    PRIMARY KEY (key, game)
) WITHOUT ROWID;

CREATE INDEX players_by_game ON players (game);
