BEGIN TRANSACTION;
CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        file BLOB NOT NULL,
        size INTEGER NOT NULL,
        win INTEGER NOT NULL,
        x TEXT NOT NULL,
        o TEXT NOT NULL,
        level TEXT NOT NULL,
        seed TEXT NOT NULL,
        played TEXT NOT NULL
    );
INSERT INTO "games" VALUES(1,X'2F616273656E742F67616D652D312E786D6C',11,5,'user','user','hard','1','2026-12-25T05:23:06.942027+00:00');
CREATE TABLE moves (
        game INTEGER NOT NULL REFERENCES games,
        step INTEGER NOT NULL,
        row INTEGER NOT NULL,
        col INTEGER NOT NULL,
        seconds REAL NOT NULL,
        player TEXT NOT NULL,
        type TEXT NOT NULL,
        PRIMARY KEY (game, step)
    );
INSERT INTO "moves" VALUES(1,1,0,1,0.0,'1','user');
INSERT INTO "moves" VALUES(1,2,10,3,0.0,'2','user');
CREATE TABLE scores (
        game TEXT NOT NULL,
        mode TEXT NOT NULL,
        name TEXT NOT NULL,
        outcome TEXT NOT NULL
    );
INSERT INTO "scores" VALUES('hangman','medium','Tester','won');
CREATE TABLE seen_words (
        name TEXT NOT NULL,
        word TEXT NOT NULL,
        PRIMARY KEY (name, word)
    );
INSERT INTO "seen_words" VALUES('tester','cafeaulait');
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',1);
COMMIT;
PRAGMA user_version = 1;
