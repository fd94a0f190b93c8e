ALTER TABLE rooms ADD COLUMN parent text REFERENCES rooms ON DELETE CASCADE;
ALTER TABLE rooms ADD COLUMN former_codes text NOT NULL DEFAULT '';

-- A tournament's table was known only by its id: the tournament's, then its round and its number.
UPDATE rooms SET parent = (
    SELECT whole.id FROM rooms AS whole WHERE whole.id = 'tournament:' || substr(rooms.id, 1, 16)
) WHERE id LIKE '%-%-%';

CREATE INDEX rooms_by_parent ON rooms (parent) WHERE parent IS NOT NULL;
CREATE INDEX rooms_by_code_length ON rooms (length(code), id) WHERE code <> id;
