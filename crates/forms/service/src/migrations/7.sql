-- Format 7 adds tags and notes on responses, and links to results.

-- The secret in the link to its results. It is null while they are not shared.
ALTER TABLE apps ADD COLUMN results_code TEXT;
CREATE UNIQUE INDEX apps_by_results_code ON apps (results_code);

-- `folded` is equal for tags that differ only in case and spacing.
CREATE TABLE tags (
    app    TEXT NOT NULL REFERENCES apps,
    number BIGINT NOT NULL,
    folded TEXT NOT NULL,
    tag    TEXT NOT NULL,
    PRIMARY KEY (app, number, folded)
);
CREATE INDEX tags_by_name ON tags (app, folded);

-- `id` is the operation that added it.
CREATE TABLE notes (
    app    TEXT NOT NULL REFERENCES apps,
    number BIGINT NOT NULL,
    id     BIGINT NOT NULL,
    at     BIGINT NOT NULL,
    author TEXT NOT NULL,
    body   TEXT NOT NULL,
    PRIMARY KEY (app, number, id)
);
