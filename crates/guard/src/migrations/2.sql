-- Paused tokens, and drafts.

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
