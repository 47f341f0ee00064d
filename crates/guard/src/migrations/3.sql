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
