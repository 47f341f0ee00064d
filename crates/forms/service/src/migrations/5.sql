-- Format 5 adds endings, files, unfinished answers and images. The JSON of fields, settings, conditions
-- and answers gains new members and shapes, and loses none.

ALTER TABLE apps ADD COLUMN endings TEXT NOT NULL DEFAULT '[]';

-- Keys and rules now take more spellings of a text, so scores are counted again.
DELETE FROM scores;

-- A file that a respondent has uploaded. `digest` is set once it is whole, and is equal for repeats of
-- one upload. `expires_at` is null while a response has it.
CREATE TABLE files (
    id         TEXT PRIMARY KEY,
    app        TEXT NOT NULL REFERENCES apps,
    name       TEXT NOT NULL,
    size       BIGINT NOT NULL,
    digest     TEXT,
    begun_at   BIGINT NOT NULL,
    expires_at BIGINT
);
CREATE INDEX files_by_digest ON files (app, digest);
CREATE INDEX files_by_expiry ON files (expires_at) WHERE expires_at IS NOT NULL;
CREATE INDEX files_unattached ON files (app, expires_at) WHERE expires_at IS NOT NULL;

-- `start` is the place in the file of the chunk's first byte.
CREATE TABLE file_chunks (
    file  TEXT NOT NULL,
    start BIGINT NOT NULL,
    app   TEXT NOT NULL REFERENCES apps,
    bytes BYTEA NOT NULL,
    PRIMARY KEY (file, start)
);

-- What each app's files count towards its limit.
CREATE TABLE file_totals (
    app   TEXT PRIMARY KEY REFERENCES apps,
    bytes BIGINT NOT NULL
);

-- Which responses have each file. A response and its correction can share one.
CREATE TABLE attachments (
    app    TEXT NOT NULL REFERENCES apps,
    number BIGINT NOT NULL,
    file   TEXT NOT NULL,
    PRIMARY KEY (app, number, file)
) /* WITHOUT ROWID */;
CREATE INDEX attachments_by_file ON attachments (file);

-- What someone has saved to finish later, as their page posted it. `visit` is the secret in its link.
CREATE TABLE unfinished (
    app      TEXT NOT NULL REFERENCES apps,
    visit    TEXT NOT NULL,
    saved_at BIGINT NOT NULL,
    inputs   TEXT NOT NULL,
    PRIMARY KEY (app, visit)
);
CREATE INDEX unfinished_by_age ON unfinished (saved_at);

-- An image that an owner has uploaded. It has no name until the command that adds it has run.
CREATE TABLE images (
    path  TEXT PRIMARY KEY,
    name  TEXT,
    at    BIGINT NOT NULL,
    bytes BYTEA NOT NULL
);
