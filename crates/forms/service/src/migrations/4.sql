-- Large changes to responses, which are recorded at once and carried out in short writes.

-- What is still to be done to the responses numbered from `block` * 1000. `marks` has a letter for
-- each of the thousand, or one letter for them all: see `responses/moves.rs`.
CREATE TABLE moves (
    app   TEXT NOT NULL REFERENCES apps,
    block BIGINT NOT NULL,
    marks TEXT NOT NULL,
    PRIMARY KEY (app, block)
);

-- The purged apps of which something is still to be deleted.
CREATE TABLE purges (
    app TEXT PRIMARY KEY REFERENCES apps
);

CREATE INDEX uniques_by_number ON uniques (app, number);
CREATE INDEX apps_by_age ON apps (trashed, created_by);

-- Checking a limit reads only the rows that count towards it, however many apps there are.

-- The amounts in `spending` that have no subject, added up over all apps.
CREATE TABLE spending_totals (
    measure TEXT NOT NULL,
    at      BIGINT NOT NULL,
    amount  BIGINT NOT NULL,
    PRIMARY KEY (measure, at)
) /* WITHOUT ROWID */;
INSERT INTO spending_totals (measure, at, amount)
    SELECT measure, at, SUM(amount) FROM spending WHERE subject = '' GROUP BY measure, at;

CREATE INDEX spending_by_app ON spending (measure, app, at, subject, amount);
CREATE INDEX spending_on_subjects ON spending (measure, at, app, subject) WHERE subject <> '';
