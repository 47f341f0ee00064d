-- Each write that has been sent to an upstream, under the number of its audit entry. The row is
-- committed before the write is sent.
CREATE TABLE calls (
    id           BIGINT PRIMARY KEY,
    expires_at   BIGINT NOT NULL,
    state        TEXT NOT NULL,
    -- Why it failed, or why its outcome is unknown.
    cause        TEXT,
    -- An owner has found out what came of an unknown one.
    is_checked   BIGINT NOT NULL DEFAULT 0,
    -- The rest is only for one that an owner approved. `uncollected` stands for its sender, command and
    -- arguments, until its sender has had the reply.
    request      BIGINT,
    reply        TEXT,
    uncollected  TEXT
);
CREATE INDEX calls_in_doubt ON calls (state) WHERE state = 'started' OR state = 'unknown';
CREATE INDEX calls_by_request ON calls (request) WHERE request IS NOT NULL;
CREATE INDEX calls_uncollected ON calls (uncollected) WHERE uncollected IS NOT NULL;

-- What the read before a write returned, under the number of the write's call or of its held request.
CREATE TABLE reads (
    id         BIGINT PRIMARY KEY,
    expires_at BIGINT NOT NULL,
    -- How many bytes it had, of which `content` may be only the first.
    size       BIGINT NOT NULL,
    content    TEXT NOT NULL
);
