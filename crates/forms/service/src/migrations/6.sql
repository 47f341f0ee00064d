-- Format 6 adds mail, invitations and anonymous forms.

-- See `MailSettings`. It is null for an app that sends nothing.
ALTER TABLE apps ADD COLUMN mail TEXT;
-- The last number that it gave an invitee. None is given twice.
ALTER TABLE apps ADD COLUMN last_invitee BIGINT NOT NULL DEFAULT 0;

-- `code` is the secret in their link, and `prefilled` has their values for hidden fields. `response` is
-- the number of theirs. On an anonymous form it stays null, and answering writes nothing here.
CREATE TABLE invitees (
    app       TEXT NOT NULL REFERENCES apps,
    number    BIGINT NOT NULL,
    code      TEXT NOT NULL UNIQUE,
    address   TEXT NOT NULL,
    name      TEXT NOT NULL,
    prefilled TEXT NOT NULL,
    response  BIGINT,
    PRIMARY KEY (app, number)
);

-- A run of invitees who are on no list: they are being added, or have been erased. From `expires_at`
-- on, their rows are deleted.
CREATE TABLE unlisted (
    app        TEXT NOT NULL REFERENCES apps,
    first      BIGINT NOT NULL,
    last       BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);

-- One message to many invitees. `id` is its operation. `unqueued` is the set of those who have no row
-- in `mails` yet, and is empty soon after the commit.
CREATE TABLE mailings (
    app        TEXT NOT NULL REFERENCES apps,
    id         BIGINT NOT NULL,
    kind       TEXT NOT NULL,
    at         BIGINT NOT NULL,
    subject    TEXT NOT NULL,
    body       TEXT NOT NULL,
    unqueued   TEXT NOT NULL,
    is_stopped BIGINT NOT NULL,
    PRIMARY KEY (app, id)
);

-- All that an anonymous form writes as a response arrives. See `BallotBox`.
CREATE TABLE ballot_boxes (
    app     TEXT PRIMARY KEY REFERENCES apps,
    content TEXT NOT NULL
);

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
