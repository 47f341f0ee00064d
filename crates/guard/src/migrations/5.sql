-- OAuth grants, and webhooks whose receiver has gone.

-- These are null unless the token was granted by OAuth. `client` is who asked for it, as an owner is
-- shown that. `audience` is the only address at which it works. Its secret is an access token, which
-- must be refreshed by `secret_expires_at`.
ALTER TABLE tokens ADD COLUMN client TEXT;
ALTER TABLE tokens ADD COLUMN audience TEXT;
ALTER TABLE tokens ADD COLUMN secret_expires_at BIGINT;

-- What a client must show to get a token's secret: first the code, and then each refresh token in turn.
-- All of a grant's refresh tokens begin alike, which is how a used one is known. The last two are null
-- until the code is used.
CREATE TABLE oauth_grants (
    token           TEXT PRIMARY KEY,
    client_id       TEXT NOT NULL,
    redirect_uri    TEXT NOT NULL,
    challenge       TEXT NOT NULL,
    code_digest     TEXT NOT NULL UNIQUE,
    code_expires_at BIGINT NOT NULL,
    family_digest   TEXT UNIQUE,
    refresh_digest  TEXT
);

-- When its receiver answered 410. Nothing is sent to it while this is set.
ALTER TABLE webhooks ADD COLUMN gone_at BIGINT;
-- Until when its receiver has asked to be sent nothing.
ALTER TABLE webhooks ADD COLUMN paused_until BIGINT;
