-- A history as schema version 1 stores it. Never edit: every later release must open it.
BEGIN TRANSACTION;
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY,
    player TEXT NOT NULL,
    finished TEXT NOT NULL,  -- ISO 8601, local time with its offset
    cards TEXT NOT NULL,     -- JSON: [[rank, suit], ...]
    rules TEXT NOT NULL,     -- JSON: the fields of Rules
    mode TEXT NOT NULL,
    occasion TEXT NOT NULL,
    level INTEGER,
    kind TEXT NOT NULL,
    outcome TEXT NOT NULL,
    seconds REAL NOT NULL,
    tries INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    answer TEXT NOT NULL
);
INSERT INTO "rounds" VALUES(1,'明','2026-01-02T03:04:05+00:00','[[4, "\u2660"], [6, ""]]','{"target": 24, "whole_steps": false, "use_all_cards": true, "extra_operators": "\u221a", "face_value": null}','daily','2026-01-02',2,'product','helped',7.5,1,3,'4 × 6');
CREATE INDEX rounds_by_player ON rounds (player);
COMMIT;
PRAGMA user_version = 1;
