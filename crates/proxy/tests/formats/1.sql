-- A proxy's store in format 1, as `sqlite3 .dump` wrote it. Never edit it: a new format gets a new file.
--
-- Under the gate.toml beside it, one agent called delete_notes five times. The call with n1 and n2
-- succeeded, n3 got no reply, and n4 failed. Request 11, for n5 and n6, was approved, and its reply has not
-- been collected. Request 14, for n7 and n8, is pending.

PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE migrations (format BIGINT PRIMARY KEY);
INSERT INTO migrations VALUES(1);
CREATE TABLE meta (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO meta VALUES('server_key','jny0899mpbmmn5q33rbwswxxb8q6xcmessc6rs082b47rgaytsy4');
INSERT INTO meta VALUES('audit_head','14:8f7d74ddd816f8b7139f11116a8e4fc72c3eeb5e6fe5c9cb23d571883623e087');
CREATE TABLE owners (
    id       TEXT PRIMARY KEY,
    email    TEXT NOT NULL UNIQUE,
    password TEXT NOT NULL
, hears_of_requests BIGINT NOT NULL DEFAULT 1, digest_through BIGINT, digest_at BIGINT);
INSERT INTO owners VALUES('u_shdwrx84','owner@example.com','$argon2id$v=19$m=19456,t=2,p=1$7Mt50S02chydOBEU/mbzwA$Z4wCYr+A+n5usTVhdc3meXwrxhMqOMbW6Bt0V8VdWjw',1,NULL,NULL);
CREATE TABLE sessions (
    digest     TEXT PRIMARY KEY,
    owner      TEXT NOT NULL REFERENCES owners,
    expires_at BIGINT NOT NULL,
    ends_at    BIGINT NOT NULL
);
INSERT INTO sessions VALUES('e0121be0a6d942eef3f09952a83273f1864a3272a77d2d68209d834bf9c1329c','u_shdwrx84',1799039640455,1799039640455);
CREATE TABLE failures (
    digest TEXT NOT NULL,
    guess  TEXT NOT NULL,
    at     BIGINT NOT NULL
);
CREATE TABLE tokens (
    id           TEXT PRIMARY KEY,
    digest       TEXT NOT NULL UNIQUE,
    name         TEXT NOT NULL,
    role         TEXT NOT NULL,
    apps         TEXT NOT NULL,
    created_at   BIGINT NOT NULL,
    expires_at   BIGINT,
    revoked_at   BIGINT,
    last_used_at BIGINT
, paused_at BIGINT, client TEXT, audience TEXT, secret_expires_at BIGINT);
INSERT INTO tokens VALUES('t_yw2fm617','5fac889d0af48b98c0d495cc0cb8d5388957998d880b71ab379d114431e0aa03','agent','agent','[]',1799038739788,NULL,NULL,1799038747803,NULL,NULL,NULL,NULL);
INSERT INTO tokens VALUES('t_j9t84chw','1be358b71e7b0c41d6a5e469dae4f5607b2fd5fe5887cc6f9f104cbb7985552f','agent','agent','[]',1799038739896,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO tokens VALUES('t_th58dcf0','f0786b89da040e2da7c1c5b3b5aafbcd20398cc4d8d3d3da621225adc83a3d77','asker','asker','[]',1799038739961,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE audit (
    seq        INTEGER PRIMARY KEY,
    at         BIGINT NOT NULL,
    actor_id   TEXT NOT NULL,
    actor_name TEXT NOT NULL,
    actor_role TEXT NOT NULL,
    verdict    TEXT NOT NULL,
    path       TEXT NOT NULL,
    command    TEXT NOT NULL,
    app        TEXT NOT NULL,
    reason     TEXT NOT NULL,
    times      BIGINT NOT NULL,
    policy     TEXT NOT NULL,
    hash       TEXT NOT NULL
);
INSERT INTO audit VALUES(1,1799038739788,'admin','admin','','applied','admin token create','admin token create --name agent --role agent','','',1,'e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855','56f100a9dd8dcd2b6665dcc959094dc524c164b19ded1d1cd51559cbd72861fd');
INSERT INTO audit VALUES(2,1799038739896,'admin','admin','','applied','admin token create','admin token create --name agent --role agent','','',1,'e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855','21ff9a5d7069ebb925f451b4308cf523b6ec650d369cac5a9bf52269aa3d0d52');
INSERT INTO audit VALUES(3,1799038739961,'admin','admin','','applied','admin token create','admin token create --name asker --role asker','','',1,'e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855','bd0ac13fe0bd2e53e7ee301abc02a2679d00b49deb2fdd4397088e8132a31c7d');
INSERT INTO audit VALUES(4,1799038740125,'admin','admin','','applied','admin owner add','admin owner add --email owner@example.com','','',1,'e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855','d0b67dd197f53043263b7263ef3cc48a0c950c1e3fdd59c838d9a0bd6a442fdd');
INSERT INTO audit VALUES(5,1799038740455,'u_shdwrx84','owner@example.com','owner','applied','','signin','','',1,'c2f2669ba5757d82525dd9dc16e63fe4876d900c7c45f52434a8f4a7a583343c','2e84c68a799e4a369fbc4a56f291743b39cf80acd04e687aea5faab270427da8');
INSERT INTO audit VALUES(6,1799038747989,'t_yw2fm617','agent','agent','applied','notes delete_notes','notes delete_notes --ids "[\"n1\",\"n2\"]"','notes','',1,'51443d568d1a3023c9f884010dc5c91a1780e92d4d39692c4ca15939e73ffff5','06cf259a113a3c83cfabd5c2d753906bc09ffc143fe05f4f82917158fbb497e1');
INSERT INTO audit VALUES(7,1799038748222,'t_yw2fm617','agent','agent','applied','notes delete_notes','notes delete_notes --ids "[\"n3\"]"','notes','',1,'51443d568d1a3023c9f884010dc5c91a1780e92d4d39692c4ca15939e73ffff5','ec50baf273ca51142648c40eea91e722e48addab3a30c4ef7f1396d4b38f9fee');
INSERT INTO audit VALUES(8,1799038748291,'t_yw2fm617','agent','agent','unknown','notes delete_notes','notes delete_notes --ids "[\"n3\"]"','notes','The outcome of entry 7: the connection failed (Peer disconnected)',1,'51443d568d1a3023c9f884010dc5c91a1780e92d4d39692c4ca15939e73ffff5','49c1f96e2f603b886f867b4b57a61b6417e06cb763a33fdce803550d4d99027a');
INSERT INTO audit VALUES(9,1799038748549,'t_yw2fm617','agent','agent','applied','notes delete_notes','notes delete_notes --ids "[\"n4\"]"','notes','',1,'51443d568d1a3023c9f884010dc5c91a1780e92d4d39692c4ca15939e73ffff5','993c4795547f40d5d12b1cc04ed61188e3b01f69245817f55a72766d53a206e7');
INSERT INTO audit VALUES(10,1799038748581,'t_yw2fm617','agent','agent','failed','notes delete_notes','notes delete_notes --ids "[\"n4\"]"','notes','The outcome of entry 9: the upstream replied with an error',1,'51443d568d1a3023c9f884010dc5c91a1780e92d4d39692c4ca15939e73ffff5','c917f345e49da1d544c504b5c9a3f65327463a1010ab59d72c2bea2b3aecae73');
INSERT INTO audit VALUES(11,1799038748682,'t_yw2fm617','agent','agent','held','notes delete_notes','notes delete_notes --ids "[\"n5\",\"n6\"]"','notes','notes_lost would be 6, over the limit of 5 overall in 24h',1,'51443d568d1a3023c9f884010dc5c91a1780e92d4d39692c4ca15939e73ffff5','d8b8ad49ad938314642557d0e2102af0e4cf876942c893580e78af810c6c0f65');
INSERT INTO audit VALUES(12,1799038748756,'u_shdwrx84','owner@example.com','owner','applied','assess approval approve','assess approval approve --id 11','','',1,'51443d568d1a3023c9f884010dc5c91a1780e92d4d39692c4ca15939e73ffff5','959b1169d2acd2e3db10e9f84d7af742afc605e976a9dc7d6b74f489695e444b');
INSERT INTO audit VALUES(13,1799038748756,'t_yw2fm617','agent','agent','applied','notes delete_notes','notes delete_notes --ids "[\"n5\",\"n6\"]"','notes','Approved by owner@example.com as request 11',1,'51443d568d1a3023c9f884010dc5c91a1780e92d4d39692c4ca15939e73ffff5','2c7edb3b03270a6f489121c2d176d8a100694818342beb4241efb00721de4c10');
INSERT INTO audit VALUES(14,1799038749023,'t_yw2fm617','agent','agent','held','notes delete_notes','notes delete_notes --ids "[\"n7\",\"n8\"]"','notes','notes_lost would be 6, over the limit of 5 overall in 24h',1,'51443d568d1a3023c9f884010dc5c91a1780e92d4d39692c4ca15939e73ffff5','8f7d74ddd816f8b7139f11116a8e4fc72c3eeb5e6fe5c9cb23d571883623e087');
CREATE TABLE audit_quotas (
    actor_id TEXT NOT NULL,
    verdict  TEXT NOT NULL,
    hour     BIGINT NOT NULL,
    entries  BIGINT NOT NULL,
    bytes    BIGINT NOT NULL,
    PRIMARY KEY (actor_id, verdict, hour)
);
CREATE TABLE audit_folds (
    actor_id TEXT NOT NULL,
    verdict  TEXT NOT NULL,
    path     TEXT NOT NULL,
    hour     BIGINT NOT NULL,
    times    BIGINT NOT NULL,
    entry    TEXT NOT NULL,
    PRIMARY KEY (actor_id, verdict, path, hour)
);
CREATE TABLE grants_used (
    role    TEXT NOT NULL,
    command TEXT NOT NULL,
    PRIMARY KEY (role, command)
);
INSERT INTO grants_used VALUES('agent','notes delete_notes');
CREATE TABLE spending (
    measure TEXT NOT NULL,
    at      BIGINT NOT NULL,
    app     TEXT NOT NULL,
    subject TEXT NOT NULL,
    amount  BIGINT NOT NULL,
    PRIMARY KEY (measure, at, app, subject)
) WITHOUT ROWID;
INSERT INTO spending VALUES('notes_lost',1799038748000,'notes','',2);
INSERT INTO spending VALUES('notes_lost',1799038749000,'notes','',2);
CREATE TABLE rejections (
    intent     TEXT PRIMARY KEY,
    approval   BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE TABLE replies (
    digest     TEXT PRIMARY KEY,
    request    TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    reply      TEXT NOT NULL
);
CREATE TABLE webhooks (
    id         TEXT PRIMARY KEY,
    url        TEXT NOT NULL,
    events     TEXT NOT NULL,
    app        TEXT,
    created_at BIGINT NOT NULL,
    delivered  BIGINT NOT NULL,
    abandoned  BIGINT NOT NULL,
    last_error TEXT
, gone_at BIGINT, paused_until BIGINT);
CREATE TABLE outbox (
    id       TEXT PRIMARY KEY,
    webhook  TEXT NOT NULL,
    due_at   BIGINT NOT NULL,
    attempts BIGINT NOT NULL,
    body     TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS "approvals" (
    id          INTEGER PRIMARY KEY,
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
INSERT INTO approvals VALUES(11,'t_yw2fm617',1799038748682,1799643548682,'b263990203eb22f744f2c90f7393f8f1644e50e8a97324fbcb630a01b9d204b1 ["ce70df737f637f722af948cbcef044cb2d0215a7ab9eb0c48a1eedf914ec948b",{"notes_lost":2}]','applied','{"at":"2027-01-04T04:59:08.756Z","by":{"id":"u_shdwrx84","name":"owner@example.com","role":"owner"},"note":null,"operation":null}','Send delete_notes to notes (notes lost: 2)','Send delete_notes to notes (notes lost: 2)',NULL,'{"calls":[{"command":"notes delete_notes","args":{"ids":["n5","n6"]},"password":null}],"seed":{"counts":{"notes_lost":2},"doubts":[],"read_digest":"ce70df737f637f722af948cbcef044cb2d0215a7ab9eb0c48a1eedf914ec948b"},"reason":null,"changes":[{"upstream":"notes","command":"delete_notes","args":{"ids":["n5","n6"]},"counts":{"notes_lost":2}}],"impact":{"notes_lost":2},"intents":["b263990203eb22f744f2c90f7393f8f1644e50e8a97324fbcb630a01b9d204b1"],"hold_reasons":[{"measure":"notes_lost","total":6,"limit":5,"per":"overall in 24h"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES(14,'t_yw2fm617',1799038749023,1799643549023,'c570fdaa7d916d6dd865b0eb13c546af5dd7f1d11f43a643fc8fe231c46c3d50 ["2054ce48ac8f92665d7dd310bccb72b7b97ad3f5dea17bc493cd30f846f6f52d",{"notes_lost":2}]','pending',NULL,'Send delete_notes to notes (notes lost: 2)','Send delete_notes to notes (notes lost: 2)',NULL,'{"calls":[{"command":"notes delete_notes","args":{"ids":["n7","n8"]},"password":null}],"seed":{"counts":{"notes_lost":2},"doubts":[],"read_digest":"2054ce48ac8f92665d7dd310bccb72b7b97ad3f5dea17bc493cd30f846f6f52d"},"reason":null,"changes":[{"upstream":"notes","command":"delete_notes","args":{"ids":["n7","n8"]},"counts":{"notes_lost":2}}],"impact":{"notes_lost":2},"intents":["c570fdaa7d916d6dd865b0eb13c546af5dd7f1d11f43a643fc8fe231c46c3d50"],"hold_reasons":[{"measure":"notes_lost","total":6,"limit":5,"per":"overall in 24h"}],"warnings":[],"earlier_note":null}');
CREATE TABLE spending_totals (
    measure TEXT NOT NULL,
    at      BIGINT NOT NULL,
    amount  BIGINT NOT NULL,
    PRIMARY KEY (measure, at)
) WITHOUT ROWID;
INSERT INTO spending_totals VALUES('notes_lost',1799038748000,2);
INSERT INTO spending_totals VALUES('notes_lost',1799038749000,2);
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
CREATE TABLE unsubscribed (
    digest TEXT PRIMARY KEY
);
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
CREATE TABLE calls (
    id           INTEGER PRIMARY KEY,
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
INSERT INTO calls VALUES(6,1801630747989,'succeeded',NULL,0,NULL,NULL,NULL);
INSERT INTO calls VALUES(7,1801630748222,'unknown','the connection failed (Peer disconnected)',0,NULL,NULL,NULL);
INSERT INTO calls VALUES(9,1801630748549,'failed','The disk is full',0,NULL,NULL,NULL);
INSERT INTO calls VALUES(13,1801630748756,'succeeded',NULL,0,11,'{"content":[{"type":"text","text":"See the structured content"}],"isError":false,"structuredContent":{"deleted":["n5","n6"]}}','t_yw2fm617 b263990203eb22f744f2c90f7393f8f1644e50e8a97324fbcb630a01b9d204b1');
CREATE TABLE reads (
    id         INTEGER PRIMARY KEY,
    expires_at BIGINT NOT NULL,
    -- How many bytes it had, of which `content` may be only the first.
    size       BIGINT NOT NULL,
    content    TEXT NOT NULL
);
INSERT INTO reads VALUES(6,1801630747989,94,'{"notes":[{"id":"n1","text":"The text of n1"},{"id":"n2","text":"The text of n2"}],"links":[]}');
INSERT INTO reads VALUES(7,1801630748222,58,'{"notes":[{"id":"n3","text":"The text of n3"}],"links":[]}');
INSERT INTO reads VALUES(9,1801630748549,58,'{"notes":[{"id":"n4","text":"The text of n4"}],"links":[]}');
INSERT INTO reads VALUES(11,1801630748682,94,'{"notes":[{"id":"n5","text":"The text of n5"},{"id":"n6","text":"The text of n6"}],"links":[]}');
INSERT INTO reads VALUES(13,1801630748756,94,'{"notes":[{"id":"n5","text":"The text of n5"},{"id":"n6","text":"The text of n6"}],"links":[]}');
INSERT INTO reads VALUES(14,1801630749023,94,'{"notes":[{"id":"n7","text":"The text of n7"},{"id":"n8","text":"The text of n8"}],"links":[]}');
CREATE INDEX failures_by_digest ON failures (digest, at);
CREATE INDEX audit_blocked ON audit (seq) WHERE verdict = 'blocked';
CREATE INDEX outbox_by_webhook ON outbox (webhook, due_at);
CREATE INDEX approvals_by_sender ON approvals (sender, at);
CREATE INDEX approvals_by_state ON approvals (state, expires_at);
CREATE INDEX approvals_by_draft ON approvals (draft, id);
CREATE INDEX spending_by_app ON spending (measure, app, at, subject, amount);
CREATE INDEX spending_on_subjects ON spending (measure, at, app, subject) WHERE subject <> '';
CREATE INDEX mails_by_state ON mails (state, is_bulk, at);
CREATE INDEX mails_by_time ON mails (at);
CREATE INDEX mails_by_inbox ON mails (inbox, kind, state, at);
CREATE INDEX mails_by_kind ON mails (app, kind, state, at);
CREATE INDEX mails_by_number ON mails (app, number) WHERE number IS NOT NULL;
CREATE INDEX mails_by_person ON mails (app, person) WHERE person IS NOT NULL;
CREATE INDEX calls_in_doubt ON calls (state) WHERE state = 'started' OR state = 'unknown';
CREATE INDEX calls_by_request ON calls (request) WHERE request IS NOT NULL;
CREATE INDEX calls_uncollected ON calls (uncollected) WHERE uncollected IS NOT NULL;
COMMIT;
