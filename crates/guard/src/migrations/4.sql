-- Mail: the outbox, who wants no more, and what each owner is told.

-- One message to one address. It is written when it is sent, from what the last four numbers name: the
-- records from `number` to `through`, or a `mailing` and a `person`. `at` is when it is due while it is
-- queued, and afterwards when it was last tried. `inbox` is equal for addresses that reach one person.
-- Only a demo keeps a `body`.
CREATE TABLE mails (
    id        TEXT PRIMARY KEY,
    kind      TEXT NOT NULL,
    app       TEXT,
    recipient TEXT NOT NULL,
    inbox     TEXT NOT NULL,
    state     TEXT NOT NULL,
    is_bulk   BIGINT NOT NULL,
    at        BIGINT NOT NULL,
    attempts  BIGINT NOT NULL,
    subject   TEXT,
    body      TEXT,
    problem   TEXT,
    number    BIGINT,
    through   BIGINT,
    mailing   BIGINT,
    person    BIGINT
);
CREATE INDEX mails_by_state ON mails (state, is_bulk, at);
CREATE INDEX mails_by_time ON mails (at);
CREATE INDEX mails_by_inbox ON mails (inbox, kind, state, at);
CREATE INDEX mails_by_kind ON mails (app, kind, state, at);
CREATE INDEX mails_by_number ON mails (app, number) WHERE number IS NOT NULL;
CREATE INDEX mails_by_person ON mails (app, person) WHERE person IS NOT NULL;

-- Keyed digests of addresses, so that a wish to get no more mail outlives an erasure.
CREATE TABLE unsubscribed (
    digest TEXT PRIMARY KEY
);

ALTER TABLE owners ADD COLUMN hears_of_requests BIGINT NOT NULL DEFAULT 1;
-- The last audit entry that a digest has covered, and when the next is due. Null if they want none.
ALTER TABLE owners ADD COLUMN digest_through BIGINT;
ALTER TABLE owners ADD COLUMN digest_at BIGINT;
