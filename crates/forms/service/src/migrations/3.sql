-- Format 3 adds protected apps, drafts, paused tokens, and what an owner is told of agents' edits.

-- See `Protection`.
ALTER TABLE apps ADD COLUMN protection TEXT NOT NULL DEFAULT 'off';

-- The summary in an owner's words. Earlier revisions have none.
ALTER TABLE revisions ADD COLUMN headline TEXT;
-- 1 if a token changed an app that had responses, and no owner approved that.
ALTER TABLE revisions ADD COLUMN unreviewed BIGINT NOT NULL DEFAULT 0;
CREATE INDEX revisions_unreviewed ON revisions (operation) WHERE unreviewed = 1;

ALTER TABLE tokens ADD COLUMN paused_at BIGINT;

-- `id` is the audit entry that held the request. `sender` is a token or, for a draft, perhaps an
-- owner. `draft` is the id of the first request of the draft that this one is a version of.
CREATE TABLE approvals_next (
    id          BIGINT PRIMARY KEY,
    sender      TEXT NOT NULL,
    at          BIGINT NOT NULL,
    expires_at  BIGINT NOT NULL,
    fingerprint TEXT NOT NULL,
    state       TEXT NOT NULL,
    decision    TEXT,
    summary     TEXT NOT NULL,
    headline    TEXT NOT NULL,
    draft       BIGINT,
    terms       TEXT NOT NULL
);
INSERT INTO approvals_next
    (id, sender, at, expires_at, fingerprint, state, decision, summary, headline, terms)
SELECT id, token, at, expires_at, fingerprint, state, decision, summary, summary, terms
FROM approvals;
DROP TABLE approvals;
ALTER TABLE approvals_next RENAME TO approvals;
CREATE INDEX approvals_by_sender ON approvals (sender, at);
CREATE INDEX approvals_by_state ON approvals (state, expires_at);
CREATE INDEX approvals_by_draft ON approvals (draft, id);
