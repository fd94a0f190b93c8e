CREATE TABLE members (
    key text NOT NULL,
    room text NOT NULL REFERENCES rooms ON DELETE CASCADE,
    joined_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (key, room)
);

CREATE INDEX members_by_room ON members (room);

CREATE TABLE games (
    position bigint PRIMARY KEY,
    room text NOT NULL REFERENCES rooms ON DELETE CASCADE,
    body text NOT NULL
);

CREATE INDEX games_by_room ON games (room);

CREATE TABLE players (
    key text NOT NULL,
    game bigint NOT NULL REFERENCES games ON DELETE CASCADE,
    seat integer NOT NULL,
    PRIMARY KEY (key, game)
);

CREATE INDEX players_by_game ON players (game);

-- Games are filed one at a time, so that their positions rise in the order of their commits.
CREATE FUNCTION file_game(in_room text, game_body text, seats json) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    next bigint;
BEGIN
    PERFORM pg_advisory_xact_lock(hashtext('euchre.games'));
    SELECT greatest(max(position) + 1, (extract(epoch FROM clock_timestamp()) * 1e6)::bigint)
    INTO next FROM games;
    INSERT INTO games VALUES (next, in_room, game_body);
    INSERT INTO players SELECT key, next, value::int FROM json_each_text(seats);
END
$$;
