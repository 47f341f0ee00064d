-- A store in format 5, made by make.rs.

CREATE TABLE migrations (format BIGINT PRIMARY KEY);
INSERT INTO migrations VALUES (1);
INSERT INTO migrations VALUES (2);
INSERT INTO migrations VALUES (3);
INSERT INTO migrations VALUES (4);
INSERT INTO migrations VALUES (5);

CREATE TABLE meta (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO meta VALUES ('server_key', 'peksreb3p832zhxyfpey95mcypmkk1cj21x2e21ppvk92ndx1x2d');
INSERT INTO meta VALUES ('audit_head', '142:b9edd8cf421ada8bfbe0afe3f8c3e2fa8527cc822382657fe8dc0525f8af3c2a');
INSERT INTO meta VALUES ('seen by u_6htmth1d', '1');
INSERT INTO meta VALUES ('last_review', '{"at":"2026-03-02T10:10:24.544Z","by":{"id":"u_6htmth1d","name":"owner@example.com","role":"owner"},"policy":"9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35"}');
INSERT INTO meta VALUES ('rewrite_later', 'b9d7bdb716b74b24');

CREATE TABLE apps (
    id          TEXT PRIMARY KEY,
    share_token TEXT UNIQUE,
    created_by  BIGINT NOT NULL,
    trashed     BIGINT NOT NULL,
    settings    TEXT NOT NULL,
    widest      TEXT NOT NULL,
    revision    BIGINT NOT NULL,
    stamp       BIGINT NOT NULL,
    scoring     TEXT NOT NULL,
    imports     TEXT NOT NULL
, protection TEXT NOT NULL DEFAULT 'off', endings TEXT NOT NULL DEFAULT '[]');
CREATE INDEX apps_by_age ON apps (trashed, created_by);
INSERT INTO apps VALUES ('survey', 'bgnjwsd8mkvbyqk6ybe2eswz', 7, 0, '{"name":"Staff survey","description":"It''s short","theme":"#0f766e","language":"de","access":"visitor","password":null,"once":false,"opens":{"at":"2026-01-01T08:00:00Z","zone":"Europe/Berlin"},"closes":{"moment":{"at":"2026-04-01T10:10:24.076Z","zone":"UTC"},"days":30},"cap":50,"thanks":"Thanks","closedMessage":"Closed","showsResults":false,"crossSite":true,"removed":null}', 'visitor', 53, -3055402238050842643, '{"scales":[{"key":"S1","id":"total","name":"Total","description":"About","formula":"sum","direction":"positive","minAnswered":2,"prorate":true,"items":[{"item":{"field":"X12"},"reversed":false},{"item":{"field":"X14"},"reversed":true},{"item":{"field":"X16","row":"o1"},"reversed":false},{"item":{"field":"X16","row":"o2"},"reversed":false}],"bands":[{"id":"b1","min":0,"max":4,"label":"Low","text":"Take care"},{"id":"b2","min":5,"max":10,"label":"High","text":""}],"removed":null},{"key":"S2","id":"spare","name":"spare","description":"","formula":"avg","direction":null,"minAnswered":null,"prorate":false,"items":[],"bands":[],"removed":"owner"}],"rules":[{"key":"R1","id":"low","scale":"S1","when":{"test":[{"field":"X14"},{"chose":["o1",true]}]},"message":"Talk to us","removed":null},{"key":"R2","id":"old","scale":null,"when":{"test":[{"field":"X4"},{"number":["under",1]}]},"message":"Old","removed":"owner"}]}', '[{"id":6898757894151290,"digest":"81ce7e632bcbe81b17158e72733e745a69d867f2efc8f2ee72f120d40bc25e11","responses":1,"removed":null},{"id":421053874021381,"digest":"c4a2cf620a187cb231b3c542cbfed0310a104c3827c22e41de380600018c5549","responses":1,"removed":"owner"}]', 'off', '[]');
INSERT INTO apps VALUES ('quiz', '5t8djcq5z8ze7jk731xjr26p', 62, 0, '{"name":"Form quiz","description":"","theme":null,"language":"en","access":"secret","password":"$argon2id$v=19$m=19456,t=2,p=1$WKTPCfbxvVbJq/7fT51ZhA$NOK0eBxKF3zZmmov9Xa1z0Ktx/qU+ArLAyyX37w13Po","once":true,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":true,"crossSite":false,"removed":null}', 'visitor', 6, 1352258571198579952, '{"scales":[],"rules":[]}', '[]', 'off', '[]');
INSERT INTO apps VALUES ('job', 'hjjbjvjp78aevsdxdqj4fmr7', 68, 0, '{"name":"Form job","description":"","theme":null,"language":"en","access":"visitor","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"logo":{"image":"/images/de8da2e3171d849ee989f7d2.png","alt":"Acme"},"maxStorage":5,"removed":null}', 'visitor', 21, 2084631824372702593, '{"scales":[{"key":"S1","id":"pay","name":"pay","description":"","formula":"sum","direction":null,"minAnswered":null,"prorate":false,"items":[{"item":{"field":"X4"},"reversed":false},{"item":{"field":"X5"},"reversed":false}],"bands":[],"removed":null}],"rules":[{"key":"R1","id":"keen","scale":null,"when":{"compare":[{"item":{"field":"X4"}},"atmost",{"item":{"field":"X5"}}]},"message":"Noted","removed":null}]}', '[]', 'off', '[{"key":"E1","id":"all","rank":[0,0],"when":null,"message":"Thanks","redirect":"","early":false,"discard":false,"removed":null},{"key":"E2","id":"costly","rank":[-1,1],"when":{"compare":[{"scale":"S1"},"over",{"number":99}]},"message":"Sorry","redirect":"https://example.com/?from={{source}}","early":true,"discard":true,"removed":null},{"key":"E3","id":"old","rank":[1,2],"when":null,"message":"Old","redirect":"","early":false,"discard":false,"removed":"owner"}]');
INSERT INTO apps VALUES ('trashed', 'qtv7mc319p3x3tyea4tfbenn', 90, 1, '{"name":"Form trashed","description":"","theme":null,"language":"en","access":"visitor","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":"owner"}', 'visitor', 4, 1415768619310128374, '{"scales":[],"rules":[]}', '[]', 'off', '[]');
INSERT INTO apps VALUES ('purged', NULL, 94, 1, '{}', 'visitor', 4, 6535100059470479091, '{}', '[]', 'off', '[]');
INSERT INTO apps VALUES ('poll', 'nxbjkh32s0ray3pykg0ttps0', 99, 0, '{"name":"Poll","description":"","theme":null,"language":"en","access":"visitor","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}', 'visitor', 6, -3165510585942602026, '{"scales":[],"rules":[]}', '[]', 'off', '[]');
INSERT INTO apps VALUES ('guarded', 'xvayqa92tzhdgx4fz028cawy', 117, 0, '{"name":"Form guarded","description":"","theme":null,"language":"en","access":"visitor","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}', 'visitor', 5, -6015318828977158194, '{"scales":[],"rules":[]}', '[]', 'on', '[]');
INSERT INTO apps VALUES ('half_purged', NULL, 135, 1, '{}', 'visitor', 4, 6940268146139828118, '{}', '[]', 'off', '[]');

CREATE TABLE fields (
    app        TEXT NOT NULL REFERENCES apps,
    number     BIGINT NOT NULL,
    removed_at BIGINT,
    body       TEXT NOT NULL,
    PRIMARY KEY (app, number)
);
INSERT INTO fields VALUES ('survey', 0, NULL, '{"key":"X1","id":"intro","kind":"text","rank":[0,0],"title":"","help":"**Welcome**"}');
INSERT INTO fields VALUES ('survey', 1, NULL, '{"key":"X2","id":"name","kind":"input","rank":[1,1],"title":"Full name","required":true}');
INSERT INTO fields VALUES ('survey', 2, NULL, '{"key":"X3","id":"tale","kind":"textarea","rank":[2,2],"title":"story"}');
INSERT INTO fields VALUES ('survey', 3, NULL, '{"key":"X4","id":"age","kind":"number","rank":[3,3],"title":"age","min":0}');
INSERT INTO fields VALUES ('survey', 4, NULL, '{"key":"X5","id":"mail","kind":"email","rank":[4,4],"title":"mail","unique":true}');
INSERT INTO fields VALUES ('survey', 5, NULL, '{"key":"X6","id":"phone","kind":"phone","rank":[5,5],"title":"phone","unique":true}');
INSERT INTO fields VALUES ('survey', 6, NULL, '{"key":"X7","id":"site","kind":"url","rank":[6,6],"title":"site"}');
INSERT INTO fields VALUES ('survey', 7, NULL, '{"key":"X8","id":"day","kind":"date","rank":[7,7],"title":"day","min":"2026-01-01"}');
INSERT INTO fields VALUES ('survey', 8, NULL, '{"key":"X9","id":"hour","kind":"time","rank":[8,8],"title":"hour","max":"18:00:00"}');
INSERT INTO fields VALUES ('survey', 9, NULL, '{"key":"X10","id":"more","kind":"page","rank":[9,9],"title":"","show_if":{"any":[{"test":[{"field":"X4"},{"number":["over",17]}]},{"all":[{"test":[{"field":"X2"},{"contains":"o"}]},{"test":[{"field":"X8"},{"answered":true}]}]}]}}');
INSERT INTO fields VALUES ('survey', 10, NULL, '{"key":"X11","id":"team","kind":"radio","rank":[10,10],"title":"team","options":[{"id":"o1","label":"Red","seats":9},{"id":"o2","label":"Green","removed":"owner"},{"id":"o3","label":"Blue","seats":9},{"id":"o4","label":"Other","seats":9,"other":true},{"id":"o5","label":"Pink","seats":9}],"option_order":["o3","o1","o5","o4"]}');
INSERT INTO fields VALUES ('survey', 11, NULL, '{"key":"X12","id":"size","kind":"select","rank":[11,11],"title":"size","options":[{"id":"o1","label":"S","score":0},{"id":"o2","label":"M","score":2},{"id":"o3","label":"L","score":3}]}');
INSERT INTO fields VALUES ('survey', 12, NULL, '{"key":"X13","id":"pets","kind":"checkbox","rank":[12,12],"title":"pets","show_if":{"any":[{"test":[{"field":"X11"},{"chose":["o3",false]}]},{"test":[{"field":"X8"},{"text":["over","2026-01-02"]}]}]},"options":[{"id":"o1","label":"Cats"},{"id":"o2","label":"Dog","other":true}]}');
INSERT INTO fields VALUES ('survey', 13, NULL, '{"key":"X14","id":"mood","kind":"scale","rank":[13,13],"title":"mood","min":1,"max":3,"min_label":"Low","max_label":"High","options":[{"id":"o1","label":"1","score":1},{"id":"o2","label":"2","score":2},{"id":"o3","label":"3","score":3}]}');
INSERT INTO fields VALUES ('survey', 14, NULL, '{"key":"X15","id":"likely","kind":"nps","rank":[14,14],"title":"likely","options":[{"id":"o1","label":"0","score":0},{"id":"o2","label":"1","score":1},{"id":"o3","label":"2","score":2},{"id":"o4","label":"3","score":3},{"id":"o5","label":"4","score":4},{"id":"o6","label":"5","score":5},{"id":"o7","label":"6","score":6},{"id":"o8","label":"7","score":7},{"id":"o9","label":"8","score":8},{"id":"o10","label":"9","score":9},{"id":"o11","label":"10","score":10}]}');
INSERT INTO fields VALUES ('survey', 15, NULL, '{"key":"X16","id":"grid","kind":"matrix","rank":[15,15],"title":"grid","options":[{"id":"o1","label":"Pay","is_row":true},{"id":"o2","label":"Hours","is_row":true},{"id":"o3","label":"Bad","score":0},{"id":"o4","label":"Good","score":2}]}');
INSERT INTO fields VALUES ('survey', 16, NULL, '{"key":"X17","id":"agree","kind":"consent","rank":[0,1,16],"title":"agree","options":[{"id":"o1","label":"Yes"}]}');
INSERT INTO fields VALUES ('survey', 17, 1772446224119, '{"key":"X18","id":"shift","kind":"radio","rank":[17,17],"title":"shift","options":[{"id":"o1","label":"Early","seats":1},{"id":"o2","label":"Late","seats":1}],"removed":"owner"}');
INSERT INTO fields VALUES ('survey', 18, 1772446224064, '{"key":"X19","id":"fax","kind":"input","rank":[18,18],"title":"fax","removed":"token"}');
INSERT INTO fields VALUES ('survey', 19, 1772446224095, '{"key":"X20","id":"count","kind":"input","rank":[19,19],"title":"count","removed":"owner"}');
INSERT INTO fields VALUES ('survey', 20, NULL, '{"key":"X21","id":"note","kind":"textarea","rank":[20,20],"title":"Notes","name":"Note","help":"Help","placeholder":"Hint","min":1,"max":500,"show_if":{"test":[{"field":"X16","row":"o2"},{"number":["atleast",1]}]}}');
INSERT INTO fields VALUES ('survey', 21, NULL, '{"key":"X22","id":"count","kind":"number","rank":[18,21],"title":"count"}');
INSERT INTO fields VALUES ('survey', 22, NULL, '{"key":"X23","id":"shift","kind":"checkbox","rank":[17,22],"title":"shift","options":[{"id":"o1","label":"Early","seats":1},{"id":"o2","label":"Late","seats":1}],"shared_seats":{"o1":["X18","o1"],"o2":["X18","o2"]}}');
INSERT INTO fields VALUES ('quiz', 0, NULL, '{"key":"X1","id":"city","kind":"radio","rank":[0,0],"title":"Capital","required":true,"right":[["o1"]],"points":2,"explanation":"On the Seine","options":[{"id":"o1","label":"Paris"},{"id":"o2","label":"Lyon"}]}');
INSERT INTO fields VALUES ('job', 0, NULL, '{"key":"X1","id":"source","kind":"hidden","rank":[0,0],"title":"source"}');
INSERT INTO fields VALUES ('job', 1, NULL, '{"key":"X2","id":"cv","kind":"file","rank":[1,1],"title":"cv","accept":["txt","pdf"],"max_size":1}');
INSERT INTO fields VALUES ('job', 2, NULL, '{"key":"X3","id":"shifts","kind":"ranking","rank":[2,2],"title":"shifts","shuffle":true,"options":[{"id":"o1","label":"Early"},{"id":"o2","label":"Late"}]}');
INSERT INTO fields VALUES ('job', 3, NULL, '{"key":"X4","id":"least","kind":"number","rank":[3,3],"title":"least"}');
INSERT INTO fields VALUES ('job', 4, NULL, '{"key":"X5","id":"most","kind":"number","rank":[4,4],"title":"most"}');
INSERT INTO fields VALUES ('trashed', 0, NULL, '{"key":"X1","id":"q1","kind":"input","rank":[0,0],"title":"q1"}');
INSERT INTO fields VALUES ('poll', 0, NULL, '{"key":"X1","id":"a","kind":"input","rank":[0,0],"title":"Applied"}');
INSERT INTO fields VALUES ('poll', 1, NULL, '{"key":"X2","id":"b","kind":"input","rank":[1,1],"title":"b"}');
INSERT INTO fields VALUES ('guarded', 0, NULL, '{"key":"X1","id":"q1","kind":"input","rank":[0,0],"title":"q1"}');
INSERT INTO fields VALUES ('guarded', 1, NULL, '{"key":"X2","id":"q2","kind":"input","rank":[1,1],"title":"q2"}');
INSERT INTO fields VALUES ('guarded', 2, NULL, '{"key":"X3","id":"q3","kind":"input","rank":[2,2],"title":"q3"}');

CREATE TABLE wordings (
    app      TEXT NOT NULL REFERENCES apps,
    field    TEXT NOT NULL,
    choice   TEXT NOT NULL,
    revision BIGINT NOT NULL,
    wording  TEXT NOT NULL,
    PRIMARY KEY (app, field, choice, revision)
) WITHOUT ROWID;
INSERT INTO wordings VALUES ('survey', 'X13', 'o1', 37, '"Cat"');

CREATE TABLE revisions (
    app       TEXT NOT NULL REFERENCES apps,
    number    BIGINT NOT NULL,
    operation BIGINT NOT NULL,
    at        BIGINT NOT NULL,
    actor_id  TEXT NOT NULL,
    undoes    BIGINT,
    summary   TEXT NOT NULL,
    changes   TEXT NOT NULL, headline TEXT, unreviewed BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (app, number)
);
CREATE INDEX revisions_by_operation ON revisions (operation);
CREATE INDEX revisions_by_actor ON revisions (actor_id, at);
CREATE INDEX revisions_unreviewed ON revisions (operation) WHERE unreviewed = 1;
INSERT INTO revisions VALUES ('survey', 1, 7, 1772446223962, 'u_6htmth1d', NULL, 'Create the app "Form survey"', '[{"appCreated":{"name":"Form survey","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form survey"', 0);
INSERT INTO revisions VALUES ('survey', 2, 8, 1772446223966, 'u_6htmth1d', NULL, 'Add text field intro (X1), ""', '[{"fieldAdded":{"key":"X1","id":"intro","kind":"text","rank":[0,0],"title":"","help":"**Welcome**"}}]', 'Add the text "**Welcome**"', 0);
INSERT INTO revisions VALUES ('survey', 3, 9, 1772446223969, 'u_6htmth1d', NULL, 'Add input field name (X2), "Your name"', '[{"fieldAdded":{"key":"X2","id":"name","kind":"input","rank":[1,1],"title":"Your name","required":true}}]', 'Add the question "Your name", required', 0);
INSERT INTO revisions VALUES ('survey', 4, 10, 1772446223972, 'u_6htmth1d', NULL, 'Add textarea field story (X3), "story"', '[{"fieldAdded":{"key":"X3","id":"story","kind":"textarea","rank":[2,2],"title":"story"}}]', 'Add the question "story"', 0);
INSERT INTO revisions VALUES ('survey', 5, 11, 1772446223974, 'u_6htmth1d', NULL, 'Add number field age (X4), "age"', '[{"fieldAdded":{"key":"X4","id":"age","kind":"number","rank":[3,3],"title":"age","min":0}}]', 'Add the question "age"', 0);
INSERT INTO revisions VALUES ('survey', 6, 12, 1772446223977, 'u_6htmth1d', NULL, 'Add email field mail (X5), "mail"', '[{"fieldAdded":{"key":"X5","id":"mail","kind":"email","rank":[4,4],"title":"mail","unique":true}}]', 'Add the question "mail"', 0);
INSERT INTO revisions VALUES ('survey', 7, 13, 1772446223980, 'u_6htmth1d', NULL, 'Add phone field phone (X6), "phone"', '[{"fieldAdded":{"key":"X6","id":"phone","kind":"phone","rank":[5,5],"title":"phone"}}]', 'Add the question "phone"', 0);
INSERT INTO revisions VALUES ('survey', 8, 14, 1772446223983, 'u_6htmth1d', NULL, 'Add url field site (X7), "site"', '[{"fieldAdded":{"key":"X7","id":"site","kind":"url","rank":[6,6],"title":"site"}}]', 'Add the question "site"', 0);
INSERT INTO revisions VALUES ('survey', 9, 15, 1772446223986, 'u_6htmth1d', NULL, 'Add date field day (X8), "day"', '[{"fieldAdded":{"key":"X8","id":"day","kind":"date","rank":[7,7],"title":"day","min":"2026-01-01"}}]', 'Add the question "day"', 0);
INSERT INTO revisions VALUES ('survey', 10, 16, 1772446223989, 'u_6htmth1d', NULL, 'Add time field hour (X9), "hour"', '[{"fieldAdded":{"key":"X9","id":"hour","kind":"time","rank":[8,8],"title":"hour","max":"18:00:00"}}]', 'Add the question "hour"', 0);
INSERT INTO revisions VALUES ('survey', 11, 17, 1772446223991, 'u_6htmth1d', NULL, 'Add page field more (X10), ""', '[{"fieldAdded":{"key":"X10","id":"more","kind":"page","rank":[9,9],"title":"","show_if":{"any":[{"test":[{"field":"X4"},{"number":["over",17]}]},{"all":[{"test":[{"field":"X2"},{"contains":"o"}]},{"test":[{"field":"X8"},{"answered":true}]}]}]}}}]', 'Add a page break', 0);
INSERT INTO revisions VALUES ('survey', 12, 18, 1772446223994, 'u_6htmth1d', NULL, 'Add radio field team (X11), "team"', '[{"fieldAdded":{"key":"X11","id":"team","kind":"radio","rank":[10,10],"title":"team","options":[{"id":"o1","label":"Red"},{"id":"o2","label":"Green"},{"id":"o3","label":"Blue"},{"id":"o4","label":"Other","other":true}]}}]', 'Add the question "team"', 0);
INSERT INTO revisions VALUES ('survey', 13, 19, 1772446223997, 'u_6htmth1d', NULL, 'Add select field size (X12), "size"', '[{"fieldAdded":{"key":"X12","id":"size","kind":"select","rank":[11,11],"title":"size","options":[{"id":"o1","label":"S","score":1},{"id":"o2","label":"M","score":2},{"id":"o3","label":"L","score":3}]}}]', 'Add the question "size"', 0);
INSERT INTO revisions VALUES ('survey', 14, 20, 1772446224000, 'u_6htmth1d', NULL, 'Add checkbox field pets (X13), "pets"', '[{"fieldAdded":{"key":"X13","id":"pets","kind":"checkbox","rank":[12,12],"title":"pets","show_if":{"any":[{"test":[{"field":"X11"},{"chose":["o3",false]}]},{"test":[{"field":"X8"},{"text":["over","2026-01-02"]}]}]},"options":[{"id":"o1","label":"Cat"},{"id":"o2","label":"Dog"}]}}]', 'Add the question "pets"', 0);
INSERT INTO revisions VALUES ('survey', 15, 21, 1772446224004, 'u_6htmth1d', NULL, 'Add scale field mood (X14), "mood"', '[{"fieldAdded":{"key":"X14","id":"mood","kind":"scale","rank":[13,13],"title":"mood","min":1,"max":3,"options":[{"id":"o1","label":"1","score":1},{"id":"o2","label":"2","score":2},{"id":"o3","label":"3","score":3}]}}]', 'Add the question "mood"', 0);
INSERT INTO revisions VALUES ('survey', 16, 22, 1772446224007, 'u_6htmth1d', NULL, 'Add nps field likely (X15), "likely"', '[{"fieldAdded":{"key":"X15","id":"likely","kind":"nps","rank":[14,14],"title":"likely","options":[{"id":"o1","label":"0","score":0},{"id":"o2","label":"1","score":1},{"id":"o3","label":"2","score":2},{"id":"o4","label":"3","score":3},{"id":"o5","label":"4","score":4},{"id":"o6","label":"5","score":5},{"id":"o7","label":"6","score":6},{"id":"o8","label":"7","score":7},{"id":"o9","label":"8","score":8},{"id":"o10","label":"9","score":9},{"id":"o11","label":"10","score":10}]}}]', 'Add the question "likely"', 0);
INSERT INTO revisions VALUES ('survey', 17, 23, 1772446224011, 'u_6htmth1d', NULL, 'Add matrix field grid (X16), "grid"', '[{"fieldAdded":{"key":"X16","id":"grid","kind":"matrix","rank":[15,15],"title":"grid","options":[{"id":"o1","label":"Pay","is_row":true},{"id":"o2","label":"Hours","is_row":true},{"id":"o3","label":"Bad","score":0},{"id":"o4","label":"Good","score":2}]}}]', 'Add the question "grid"', 0);
INSERT INTO revisions VALUES ('survey', 18, 24, 1772446224014, 'u_6htmth1d', NULL, 'Add consent field agree (X17), "agree"', '[{"fieldAdded":{"key":"X17","id":"agree","kind":"consent","rank":[16,16],"title":"agree","options":[{"id":"o1","label":"Yes"}]}}]', 'Add the question "agree"', 0);
INSERT INTO revisions VALUES ('survey', 19, 25, 1772446224017, 'u_6htmth1d', NULL, 'Add radio field shift (X18), "shift"', '[{"fieldAdded":{"key":"X18","id":"shift","kind":"radio","rank":[17,17],"title":"shift","options":[{"id":"o1","label":"Early","seats":1},{"id":"o2","label":"Late","seats":1}]}}]', 'Add the question "shift"', 0);
INSERT INTO revisions VALUES ('survey', 20, 26, 1772446224021, 'u_6htmth1d', NULL, 'Add input field fax (X19), "fax"', '[{"fieldAdded":{"key":"X19","id":"fax","kind":"input","rank":[18,18],"title":"fax"}}]', 'Add the question "fax"', 0);
INSERT INTO revisions VALUES ('survey', 21, 27, 1772446224024, 'u_6htmth1d', NULL, 'Add input field count (X20), "count"', '[{"fieldAdded":{"key":"X20","id":"count","kind":"input","rank":[19,19],"title":"count"}}]', 'Add the question "count"', 0);
INSERT INTO revisions VALUES ('survey', 22, 28, 1772446224027, 'u_6htmth1d', NULL, 'Add input field note (X21), "note"', '[{"fieldAdded":{"key":"X21","id":"note","kind":"input","rank":[20,20],"title":"note"}}]', 'Add the question "note"', 0);
INSERT INTO revisions VALUES ('survey', 23, 29, 1772446224031, 'u_6htmth1d', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('survey', 24, 32, 1772446224064, 't_h9w3pchj', NULL, 'Remove field fax (X19), "fax"', '[{"field":["X19",{"removed":{"before":null,"after":"token"}}]}]', 'Remove the question "fax"', 1);
INSERT INTO revisions VALUES ('survey', 25, 33, 1772446224072, 'u_6htmth1d', NULL, 'Change name of the app from "Form survey" to "Staff survey", and 3 more changes', '[{"app":{"name":{"before":"Form survey","after":"Staff survey"}}},{"app":{"description":{"before":"","after":"It''s short"}}},{"app":{"theme":{"before":null,"after":"#0f766e"}}},{"app":{"language":{"before":"en","after":"de"}}}]', 'Rename the form from "Form survey" to "Staff survey", and 3 more changes', 0);
INSERT INTO revisions VALUES ('survey', 26, 34, 1772446224076, 'u_6htmth1d', NULL, 'Change opens of the app from none to "2026-01-01 09:00 Europe/Berlin", and 4 more changes', '[{"app":{"opens":{"before":null,"after":{"at":"2026-01-01T08:00:00Z","zone":"Europe/Berlin"}}}},{"app":{"closes":{"before":null,"after":{"moment":{"at":"2026-04-01T10:10:24.076Z","zone":"UTC"},"days":30}}}},{"app":{"cap":{"before":null,"after":50}}},{"app":{"thanks":{"before":"","after":"Thanks"}}},{"app":{"closedMessage":{"before":"","after":"Closed"}}}]', 'Open the form at 2026-01-01 09:00 Europe/Berlin, and 4 more changes', 0);
INSERT INTO revisions VALUES ('survey', 27, 35, 1772446224081, 'u_6htmth1d', NULL, 'Let other sites post responses', '[{"app":{"crossSite":{"before":false,"after":true}}}]', 'Let other sites post responses', 0);
INSERT INTO revisions VALUES ('survey', 28, 36, 1772446224085, 'u_6htmth1d', NULL, 'Change id of field tale (X3) from "story" to "tale"', '[{"field":["X3",{"id":{"before":"story","after":"tale"}}]}]', 'Change what exports call the question "story" from story to tale', 0);
INSERT INTO revisions VALUES ('survey', 29, 37, 1772446224089, 'u_6htmth1d', NULL, 'Change type of field note (X21) from "input" to "textarea", and 7 more changes', '[{"field":["X21",{"kind":{"before":"input","after":"textarea"}}]},{"field":["X21",{"title":{"before":"note","after":"Notes"}}]},{"field":["X21",{"name":{"before":"","after":"Note"}}]},{"field":["X21",{"help":{"before":"","after":"Help"}}]},{"field":["X21",{"placeholder":{"before":"","after":"Hint"}}]},{"field":["X21",{"min":{"before":null,"after":1}}]},{"field":["X21",{"max":{"before":null,"after":500}}]},{"field":["X21",{"showIf":{"before":null,"after":{"test":[{"field":"X16","row":"o2"},{"number":["atleast",1]}]}}}]}]', 'Change the question "Notes" from "Short text" to "Long text", and 7 more changes', 0);
INSERT INTO revisions VALUES ('survey', 30, 38, 1772446224095, 'u_6htmth1d', NULL, 'Remove field count (X20), "count", and 1 more change', '[{"field":["X20",{"removed":{"before":null,"after":"owner"}}]},{"fieldAdded":{"key":"X22","id":"count","kind":"number","rank":[18,21],"title":"count"}}]', 'Remove the question "count", and 1 more change', 0);
INSERT INTO revisions VALUES ('survey', 31, 39, 1772446224099, 'u_6htmth1d', NULL, 'Change minLabel of field mood (X14) from "" to "Low", and 1 more change', '[{"field":["X14",{"minLabel":{"before":"","after":"Low"}}]},{"field":["X14",{"maxLabel":{"before":"","after":"High"}}]}]', 'Change the words for the low end of the question "mood" to "Low", and 1 more change', 0);
INSERT INTO revisions VALUES ('survey', 32, 40, 1772446224103, 'u_6htmth1d', NULL, 'Change title of field name (X2) from "Your name" to "Full name"', '[{"field":["X2",{"title":{"before":"Your name","after":"Full name"}}]}]', 'Reword "Your name" as "Full name"', 0);
INSERT INTO revisions VALUES ('survey', 33, 41, 1772446224107, 'u_6htmth1d', NULL, 'Change unique of field phone (X6) from false to true', '[{"field":["X6",{"unique":{"before":false,"after":true}}]}]', 'Let no two people give the same answer to the question "phone"', 0);
INSERT INTO revisions VALUES ('survey', 34, 42, 1772446224114, 'u_6htmth1d', NULL, 'Reorder the options of field team (X11), and 5 more changes', '[{"field":["X11",{"optionOrder":{"before":[],"after":["o3","o1","o5","o4"]}}]},{"option":["X11","o1",{"seats":{"before":null,"after":9}}]},{"option":["X11","o2",{"removed":{"before":null,"after":"owner"}}]},{"option":["X11","o3",{"seats":{"before":null,"after":9}}]},{"option":["X11","o4",{"seats":{"before":null,"after":9}}]},{"optionAdded":["X11",{"id":"o5","label":"Pink","seats":9}]}]', 'Reorder the options of the question "team", and 5 more changes', 0);
INSERT INTO revisions VALUES ('survey', 35, 43, 1772446224119, 'u_6htmth1d', NULL, 'Remove field shift (X18), "shift", and 1 more change', '[{"field":["X18",{"removed":{"before":null,"after":"owner"}}]},{"fieldAdded":{"key":"X23","id":"shift","kind":"checkbox","rank":[17,22],"title":"shift","options":[{"id":"o1","label":"Early","seats":1},{"id":"o2","label":"Late","seats":1}],"shared_seats":{"o1":["X18","o1"],"o2":["X18","o2"]}}}]', 'Remove the question "shift", and 1 more change', 0);
INSERT INTO revisions VALUES ('survey', 36, 44, 1772446224124, 'u_6htmth1d', NULL, 'Change score of option "S" of field size (X12) from 1 to 0', '[{"option":["X12","o1",{"score":{"before":1,"after":0}}]}]', 'Change the score for the option "S" of the question "size" from 1 to 0', 0);
INSERT INTO revisions VALUES ('survey', 37, 45, 1772446224128, 'u_6htmth1d', NULL, 'Change label of an option of field pets (X13) from "Cat" to "Cats"', '[{"option":["X13","o1",{"label":{"before":"Cat","after":"Cats"}}]}]', 'In the question "pets", reword "Cat" as "Cats"', 0);
INSERT INTO revisions VALUES ('survey', 38, 46, 1772446224133, 'u_6htmth1d', NULL, 'Move field agree (X17) up', '[{"field":["X17",{"rank":{"before":[16,16],"after":[0,1,16]}}]}]', 'Move the question "agree" up', 0);
INSERT INTO revisions VALUES ('survey', 39, 47, 1772446224137, 'u_6htmth1d', NULL, 'Add scale sum, "sum"', '[{"scaleAdded":{"key":"S1","id":"sum","name":"sum","description":"","formula":"sum","direction":null,"minAnswered":null,"prorate":false,"items":[],"bands":[],"removed":null}}]', 'Add the scale "sum"', 0);
INSERT INTO revisions VALUES ('survey', 40, 48, 1772446224144, 'u_6htmth1d', NULL, 'Change items of scale sum from "" to "size, mood (reversed), grid.1, grid.2"', '[{"scale":["S1",{"items":{"before":[],"after":[{"item":{"field":"X12"},"reversed":false},{"item":{"field":"X14"},"reversed":true},{"item":{"field":"X16","row":"o1"},"reversed":false},{"item":{"field":"X16","row":"o2"},"reversed":false}]}}]}]', 'On the scale "sum", count "size", count "mood" in reverse, count "Pay", and 1 more', 0);
INSERT INTO revisions VALUES ('survey', 41, 49, 1772446224151, 'u_6htmth1d', NULL, 'Change bands of scale sum from "" to "0 to 4: Low. Take care 5 to 10: High."', '[{"scale":["S1",{"bands":{"before":[],"after":[{"id":"b1","min":0,"max":4,"label":"Low","text":"Take care"},{"id":"b2","min":5,"max":10,"label":"High","text":""}]}}]}]', 'Change the bands of the scale "sum"', 0);
INSERT INTO revisions VALUES ('survey', 42, 50, 1772446224157, 'u_6htmth1d', NULL, 'Change name of scale sum from "sum" to "Total", and 4 more changes', '[{"scale":["S1",{"name":{"before":"sum","after":"Total"}}]},{"scale":["S1",{"description":{"before":"","after":"About"}}]},{"scale":["S1",{"direction":{"before":null,"after":"positive"}}]},{"scale":["S1",{"minAnswered":{"before":null,"after":2}}]},{"scale":["S1",{"prorate":{"before":false,"after":true}}]}]', 'Rename the scale "sum" to "Total", and 4 more changes', 0);
INSERT INTO revisions VALUES ('survey', 43, 51, 1772446224164, 'u_6htmth1d', NULL, 'Change id of scale total from "sum" to "total"', '[{"scale":["S1",{"id":{"before":"sum","after":"total"}}]}]', 'Change what exports call the scale "Total" from sum to total', 0);
INSERT INTO revisions VALUES ('survey', 44, 52, 1772446224169, 'u_6htmth1d', NULL, 'Add rule low, which flags mood = 1', '[{"ruleAdded":{"key":"R1","id":"low","scale":"S1","when":{"test":[{"field":"X14"},{"chose":["o1",true]}]},"message":"Talk to us","removed":null}}]', 'Add the rule that flags a response if "mood" is "1"', 0);
INSERT INTO revisions VALUES ('survey', 45, 53, 1772446224176, 'u_6htmth1d', NULL, 'Add rule old, which flags age < 1', '[{"ruleAdded":{"key":"R2","id":"old","scale":null,"when":{"test":[{"field":"X4"},{"number":["under",1]}]},"message":"Old","removed":null}}]', 'Add the rule that flags a response if "age" is under 1', 0);
INSERT INTO revisions VALUES ('survey', 46, 54, 1772446224183, 'u_6htmth1d', NULL, 'Remove rule old, which flags age < 1', '[{"rule":["R2",{"removed":{"before":null,"after":"owner"}}]}]', 'Remove the rule that flags a response if "age" is under 1', 0);
INSERT INTO revisions VALUES ('survey', 47, 55, 1772446224191, 'u_6htmth1d', NULL, 'Add scale spare, "spare"', '[{"scaleAdded":{"key":"S2","id":"spare","name":"spare","description":"","formula":"sum","direction":null,"minAnswered":null,"prorate":false,"items":[],"bands":[],"removed":null}}]', 'Add the scale "spare"', 0);
INSERT INTO revisions VALUES ('survey', 48, 56, 1772446224198, 'u_6htmth1d', NULL, 'Change format of scale spare from "sum" to "avg"', '[{"scale":["S2",{"formula":{"before":"sum","after":"avg"}}]}]', 'Score the scale "spare" as the average', 0);
INSERT INTO revisions VALUES ('survey', 49, 57, 1772446224205, 'u_6htmth1d', NULL, 'Remove scale spare', '[{"scale":["S2",{"removed":{"before":null,"after":"owner"}}]}]', 'Remove the scale "spare"', 0);
INSERT INTO revisions VALUES ('survey', 50, 58, 1772446224212, 'u_6htmth1d', NULL, 'Change other of option "Dog" of field pets (X13) from false to true', '[{"option":["X13","o2",{"other":{"before":false,"after":true}}]}]', 'Give the option "Dog" of the question "pets" a box to type in', 0);
INSERT INTO revisions VALUES ('survey', 51, 59, 1772446224224, 'u_6htmth1d', NULL, 'Import 1 response', '[{"importAdded":{"id":6898757894151290,"digest":"81ce7e632bcbe81b17158e72733e745a69d867f2efc8f2ee72f120d40bc25e11","responses":1,"removed":null}}]', 'Import 1 response', 0);
INSERT INTO revisions VALUES ('survey', 52, 60, 1772446224237, 'u_6htmth1d', NULL, 'Import 1 response', '[{"importAdded":{"id":421053874021381,"digest":"c4a2cf620a187cb231b3c542cbfed0310a104c3827c22e41de380600018c5549","responses":1,"removed":null}}]', 'Import 1 response', 0);
INSERT INTO revisions VALUES ('survey', 53, 61, 1772446224244, 'u_6htmth1d', 60, 'Remove the import of 1 response', '[{"import":[{"id":421053874021381,"digest":"c4a2cf620a187cb231b3c542cbfed0310a104c3827c22e41de380600018c5549","responses":1,"removed":"owner"},{"removed":{"before":null,"after":"owner"}}]}]', 'Remove the import of 1 response', 0);
INSERT INTO revisions VALUES ('quiz', 1, 62, 1772446224252, 'u_6htmth1d', NULL, 'Create the app "Form quiz"', '[{"appCreated":{"name":"Form quiz","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form quiz"', 0);
INSERT INTO revisions VALUES ('quiz', 2, 63, 1772446224256, 'u_6htmth1d', NULL, 'Add radio field city (X1), "Capital"', '[{"fieldAdded":{"key":"X1","id":"city","kind":"radio","rank":[0,0],"title":"Capital","options":[{"id":"o1","label":"Paris"},{"id":"o2","label":"Lyon"}]}}]', 'Add the question "Capital"', 0);
INSERT INTO revisions VALUES ('quiz', 3, 64, 1772446224259, 'u_6htmth1d', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('quiz', 4, 65, 1772446224263, 'u_6htmth1d', NULL, 'Change required of field city (X1) from false to true, and 3 more changes', '[{"field":["X1",{"required":{"before":false,"after":true}}]},{"field":["X1",{"right":{"before":[],"after":[["o1"]]}}]},{"field":["X1",{"points":{"before":null,"after":2}}]},{"field":["X1",{"explanation":{"before":"","after":"On the Seine"}}]}]', 'Make the question "Capital" required, and 3 more changes', 0);
INSERT INTO revisions VALUES ('quiz', 5, 66, 1772446224267, 'u_6htmth1d', NULL, 'Take one response a browser, and 1 more change', '[{"app":{"once":{"before":false,"after":true}}},{"app":{"showsResults":{"before":false,"after":true}}}]', 'Take one response a browser, and 1 more change', 0);
INSERT INTO revisions VALUES ('quiz', 6, 67, 1772446224294, 'u_6htmth1d', NULL, 'Change who may answer from anyone with the link to anyone with the link and the password, and 1 more change', '[{"app":{"access":{"before":"visitor","after":"secret"}}},{"app":{"password":{"before":null,"after":"$argon2id$v=19$m=19456,t=2,p=1$WKTPCfbxvVbJq/7fT51ZhA$NOK0eBxKF3zZmmov9Xa1z0Ktx/qU+ArLAyyX37w13Po"}}}]', 'Change who may answer from anyone with the link to anyone with the link and the password, and 1 more change', 0);
INSERT INTO revisions VALUES ('job', 1, 68, 1772446224298, 'u_6htmth1d', NULL, 'Create the app "Form job"', '[{"appCreated":{"name":"Form job","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form job"', 0);
INSERT INTO revisions VALUES ('job', 2, 69, 1772446224301, 'u_6htmth1d', NULL, 'Add hidden field source (X1), "source"', '[{"fieldAdded":{"key":"X1","id":"source","kind":"hidden","rank":[0,0],"title":"source"}}]', 'Add the question "source"', 0);
INSERT INTO revisions VALUES ('job', 3, 70, 1772446224304, 'u_6htmth1d', NULL, 'Add file field cv (X2), "cv"', '[{"fieldAdded":{"key":"X2","id":"cv","kind":"file","rank":[1,1],"title":"cv"}}]', 'Add the question "cv"', 0);
INSERT INTO revisions VALUES ('job', 4, 71, 1772446224307, 'u_6htmth1d', NULL, 'Add ranking field shifts (X3), "shifts"', '[{"fieldAdded":{"key":"X3","id":"shifts","kind":"ranking","rank":[2,2],"title":"shifts","options":[{"id":"o1","label":"Early"},{"id":"o2","label":"Late"}]}}]', 'Add the question "shifts"', 0);
INSERT INTO revisions VALUES ('job', 5, 72, 1772446224311, 'u_6htmth1d', NULL, 'Add number field least (X4), "least"', '[{"fieldAdded":{"key":"X4","id":"least","kind":"number","rank":[3,3],"title":"least"}}]', 'Add the question "least"', 0);
INSERT INTO revisions VALUES ('job', 6, 73, 1772446224314, 'u_6htmth1d', NULL, 'Add number field most (X5), "most"', '[{"fieldAdded":{"key":"X5","id":"most","kind":"number","rank":[4,4],"title":"most"}}]', 'Add the question "most"', 0);
INSERT INTO revisions VALUES ('job', 7, 74, 1772446224317, 'u_6htmth1d', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('job', 8, 75, 1772446224321, 'u_6htmth1d', NULL, 'Change accept of field cv (X2) from [] to ["txt","pdf"], and 1 more change', '[{"field":["X2",{"accept":{"before":[],"after":["txt","pdf"]}}]},{"field":["X2",{"maxSize":{"before":null,"after":1}}]}]', 'Take only txt, pdf files for the question "cv", and 1 more change', 0);
INSERT INTO revisions VALUES ('job', 9, 76, 1772446224324, 'u_6htmth1d', NULL, 'Change shuffle of field shifts (X3) from false to true', '[{"field":["X3",{"shuffle":{"before":false,"after":true}}]}]', 'Show the options of the question "shifts" in a random order', 0);
INSERT INTO revisions VALUES ('job', 10, 77, 1772446224327, 'u_6htmth1d', NULL, 'Add rule keen, which flags least < {{most}}', '[{"ruleAdded":{"key":"R1","id":"keen","scale":null,"when":{"compare":[{"item":{"field":"X4"}},"under",{"item":{"field":"X5"}}]},"message":"","removed":null}}]', 'Add the rule that flags a response if "least" is under the answer to "most"', 0);
INSERT INTO revisions VALUES ('job', 11, 78, 1772446224330, 'u_6htmth1d', NULL, 'Change when of rule keen from "least < {{most}}" to "least <= {{most}}", and 1 more change', '[{"rule":["R1",{"when":{"before":{"compare":[{"item":{"field":"X4"}},"under",{"item":{"field":"X5"}}]},"after":{"compare":[{"item":{"field":"X4"}},"atmost",{"item":{"field":"X5"}}]}}}]},{"rule":["R1",{"message":{"before":"","after":"Noted"}}]}]', 'Flag a response if "least" is at most the answer to "most", and no longer if "least" is under the answer to "most", and 1 more change', 0);
INSERT INTO revisions VALUES ('job', 12, 79, 1772446224332, 'u_6htmth1d', NULL, 'Add scale pay, "pay"', '[{"scaleAdded":{"key":"S1","id":"pay","name":"pay","description":"","formula":"sum","direction":null,"minAnswered":null,"prorate":false,"items":[],"bands":[],"removed":null}}]', 'Add the scale "pay"', 0);
INSERT INTO revisions VALUES ('job', 13, 80, 1772446224335, 'u_6htmth1d', NULL, 'Change items of scale pay from "" to "least, most"', '[{"scale":["S1",{"items":{"before":[],"after":[{"item":{"field":"X4"},"reversed":false},{"item":{"field":"X5"},"reversed":false}]}}]}]', 'On the scale "pay", count "least", count "most"', 0);
INSERT INTO revisions VALUES ('job', 14, 81, 1772446224338, 'u_6htmth1d', NULL, 'Add ending all, for everyone else', '[{"endingAdded":{"key":"E1","id":"all","rank":[0,0],"when":null,"message":"Thanks","redirect":"","early":false,"discard":false,"removed":null}}]', 'Add the ending for everyone else', 0);
INSERT INTO revisions VALUES ('job', 15, 82, 1772446224341, 'u_6htmth1d', NULL, 'Add ending costly, for pay > 90', '[{"endingAdded":{"key":"E2","id":"costly","rank":[1,1],"when":{"compare":[{"scale":"S1"},"over",{"number":90}]},"message":"Hm","redirect":"","early":false,"discard":false,"removed":null}}]', 'Add the ending for those where the score on "pay" is over 90', 0);
INSERT INTO revisions VALUES ('job', 16, 83, 1772446224344, 'u_6htmth1d', NULL, 'Move ending costly up, and 5 more changes', '[{"ending":["E2",{"rank":{"before":[1,1],"after":[-1,1]}}]},{"ending":["E2",{"when":{"before":{"compare":[{"scale":"S1"},"over",{"number":90}]},"after":{"compare":[{"scale":"S1"},"over",{"number":99}]}}}]},{"ending":["E2",{"message":{"before":"Hm","after":"Sorry"}}]},{"ending":["E2",{"redirect":{"before":"","after":"https://example.com/?from={{source}}"}}]},{"ending":["E2",{"early":{"before":false,"after":true}}]},{"ending":["E2",{"discard":{"before":false,"after":true}}]}]', 'Move the ending for those where the score on "pay" is over 99 up, and 5 more changes', 0);
INSERT INTO revisions VALUES ('job', 17, 84, 1772446224348, 'u_6htmth1d', NULL, 'Add ending old, for everyone else', '[{"endingAdded":{"key":"E3","id":"old","rank":[1,2],"when":null,"message":"Old","redirect":"","early":false,"discard":false,"removed":null}}]', 'Add the ending for everyone else', 0);
INSERT INTO revisions VALUES ('job', 18, 85, 1772446224351, 'u_6htmth1d', NULL, 'Remove ending old', '[{"ending":["E3",{"removed":{"before":null,"after":"owner"}}]}]', 'Remove the ending for everyone else', 0);
INSERT INTO revisions VALUES ('job', 19, 86, 1772446224354, 'u_6htmth1d', NULL, 'Change sharedDevice of the app from false to true, and 2 more changes', '[{"app":{"sharedDevice":{"before":false,"after":true}}},{"app":{"oneSitting":{"before":false,"after":true}}},{"app":{"maxStorage":{"before":null,"after":5}}}]', 'Stop keeping unsent answers on people''s devices, and 2 more changes', 0);
INSERT INTO revisions VALUES ('job', 20, 87, 1772446224358, 'u_6htmth1d', NULL, 'Change sharedDevice of the app from true to false, and 1 more change', '[{"app":{"sharedDevice":{"before":true,"after":false}}},{"app":{"oneSitting":{"before":true,"after":false}}}]', 'Keep unsent answers on people''s devices, and 1 more change', 0);
INSERT INTO revisions VALUES ('job', 21, 89, 1772446224363, 'u_6htmth1d', NULL, 'Change logo of the app from none to {"image":"/images/de8da2e3171d849ee989f7d2.png","alt":"Acme"}', '[{"app":{"logo":{"before":null,"after":{"image":"/images/de8da2e3171d849ee989f7d2.png","alt":"Acme"}}}}]', 'Add a logo', 0);
INSERT INTO revisions VALUES ('trashed', 1, 90, 1772446224379, 'u_6htmth1d', NULL, 'Create the app "Form trashed"', '[{"appCreated":{"name":"Form trashed","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form trashed"', 0);
INSERT INTO revisions VALUES ('trashed', 2, 91, 1772446224381, 'u_6htmth1d', NULL, 'Add input field q1 (X1), "q1"', '[{"fieldAdded":{"key":"X1","id":"q1","kind":"input","rank":[0,0],"title":"q1"}}]', 'Add the question "q1"', 0);
INSERT INTO revisions VALUES ('trashed', 3, 92, 1772446224384, 'u_6htmth1d', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('trashed', 4, 93, 1772446224390, 'u_6htmth1d', NULL, 'Move the app to the trash', '[{"app":{"removed":{"before":null,"after":"owner"}}}]', 'Move the form to the trash', 0);
INSERT INTO revisions VALUES ('poll', 1, 99, 1772446224422, 'u_6htmth1d', NULL, 'Create the app "Form poll"', '[{"appCreated":{"name":"Form poll","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form poll"', 0);
INSERT INTO revisions VALUES ('poll', 2, 100, 1772446224425, 'u_6htmth1d', NULL, 'Add input field a (X1), "a"', '[{"fieldAdded":{"key":"X1","id":"a","kind":"input","rank":[0,0],"title":"a"}}]', 'Add the question "a"', 0);
INSERT INTO revisions VALUES ('poll', 3, 101, 1772446224429, 'u_6htmth1d', NULL, 'Add input field b (X2), "b"', '[{"fieldAdded":{"key":"X2","id":"b","kind":"input","rank":[1,1],"title":"b"}}]', 'Add the question "b"', 0);
INSERT INTO revisions VALUES ('poll', 4, 102, 1772446224431, 'u_6htmth1d', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('poll', 5, 108, 1772446224453, 't_h9w3pchj', NULL, 'Change title of field a (X1) from "a" to "Applied"', '[{"field":["X1",{"title":{"before":"a","after":"Applied"}}]}]', 'Reword "a" as "Applied"', 0);
INSERT INTO revisions VALUES ('guarded', 1, 117, 1772446224490, 'u_6htmth1d', NULL, 'Create the app "Form guarded"', '[{"appCreated":{"name":"Form guarded","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form guarded"', 0);
INSERT INTO revisions VALUES ('guarded', 2, 118, 1772446224493, 'u_6htmth1d', NULL, 'Add input field q1 (X1), "q1"', '[{"fieldAdded":{"key":"X1","id":"q1","kind":"input","rank":[0,0],"title":"q1"}}]', 'Add the question "q1"', 0);
INSERT INTO revisions VALUES ('guarded', 3, 119, 1772446224496, 'u_6htmth1d', NULL, 'Add input field q2 (X2), "q2"', '[{"fieldAdded":{"key":"X2","id":"q2","kind":"input","rank":[1,1],"title":"q2"}}]', 'Add the question "q2"', 0);
INSERT INTO revisions VALUES ('guarded', 4, 120, 1772446224499, 'u_6htmth1d', NULL, 'Add input field q3 (X3), "q3"', '[{"fieldAdded":{"key":"X3","id":"q3","kind":"input","rank":[2,2],"title":"q3"}}]', 'Add the question "q3"', 0);
INSERT INTO revisions VALUES ('guarded', 5, 121, 1772446224502, 'u_6htmth1d', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('poll', 6, 131, 1772446224540, 't_h9w3pchj', NULL, 'Change name of the app from "Form poll" to "Poll"', '[{"app":{"name":{"before":"Form poll","after":"Poll"}}}]', 'Rename the form from "Form poll" to "Poll"', 1);
INSERT INTO revisions VALUES ('half_purged', 1, 135, 1772446224887, 'u_6htmth1d', NULL, 'Create the app "Form half_purged"', '[{"appCreated":{"name":"Form half_purged","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form half_purged"', 0);
INSERT INTO revisions VALUES ('half_purged', 2, 136, 1772446224889, 'u_6htmth1d', NULL, 'Add input field q1 (X1), "q1"', '[{"fieldAdded":{"key":"X1","id":"q1","kind":"input","rank":[0,0],"title":"q1"}}]', 'Add the question "q1"', 0);
INSERT INTO revisions VALUES ('half_purged', 3, 137, 1772446224892, 'u_6htmth1d', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('half_purged', 4, 138, 1772446224897, 'u_6htmth1d', NULL, 'Move the app to the trash', '[{"app":{"removed":{"before":null,"after":"owner"}}}]', 'Move the form to the trash', 0);

CREATE TABLE responses (
    app      TEXT NOT NULL REFERENCES apps,
    number   BIGINT NOT NULL,
    at       BIGINT NOT NULL,
    revision BIGINT NOT NULL,
    removed  BIGINT NOT NULL,
    once     TEXT,
    answers  TEXT NOT NULL,
    import   BIGINT,
    undone   BIGINT NOT NULL,
    PRIMARY KEY (app, number)
);
CREATE UNIQUE INDEX responses_once ON responses (app, once) WHERE once IS NOT NULL;
CREATE INDEX responses_by_import ON responses (import, number) WHERE import IS NOT NULL;
INSERT INTO responses VALUES ('survey', 1, 1772446224037, 23, 0, NULL, '{"X2":"Zoë \"東京\" O''Neil","X3":"Two\nlines","X4":30.5,"X5":"zoe@example.com","X6":"+44 20 7946 0000","X7":"https://example.com/","X8":"2026-02-28","X9":"14:30","X11":["o2"],"X12":["o2"],"X13":["o1","o2"],"X14":["o1"],"X15":["o10"],"X16":{"o1":"o3","o2":"o4"},"X17":["o1"],"X18":["o1"],"X19":"555 0100","X20":"three","X21":"None"}', NULL, 0);
INSERT INTO responses VALUES ('survey', 2, 1772446224040, 23, 0, NULL, '{"X2":"Al","X4":40,"X11":{"chosen":["o4"],"other":"Teal"},"X12":["o1"],"X14":["o3"]}', NULL, 0);
INSERT INTO responses VALUES ('survey', 3, 1772446224041, 23, 1, NULL, '{"X2":"remove"}', NULL, 0);
INSERT INTO responses VALUES ('survey', 5, 1772446224223, 51, 0, NULL, '{"X2":"Kept","X4":50}', 6898757894151290, 0);
INSERT INTO responses VALUES ('survey', 6, 1772446224235, 52, 1, NULL, '{"X2":"Undone"}', 421053874021381, 1);
INSERT INTO responses VALUES ('quiz', 1, 1772446224271, 5, 0, NULL, '{"X1":["o1"]}', NULL, 0);
INSERT INTO responses VALUES ('job', 1, 1772446224373, 21, 0, '29449a4e647518ad7cc19570dbf6bda17173d91d02f6715298d02e1f83f2c800350a6f79d0', '{"X1":"poster","X2":{"files":[{"id":"mzppv5kgec8zygebpv1xe5mbjyw3208n","size":21,"name":"cv.txt"}]},"X3":{"rank":["o2","o1"]},"X4":9,"X5":12}', NULL, 0);
INSERT INTO responses VALUES ('trashed', 1, 1772446224388, 3, 0, NULL, '{"X1":"an answer"}', NULL, 0);
INSERT INTO responses VALUES ('poll', 1, 1772446224436, 4, 0, NULL, '{"X1":"x","X2":"y"}', NULL, 0);
INSERT INTO responses VALUES ('poll', 2, 1772446224478, 6, 0, NULL, '{"X2":"held","X3":1}', 4469596053654778, 0);
INSERT INTO responses VALUES ('guarded', 1, 1772446224507, 5, 0, NULL, '{"X1":"an answer","X2":"an answer","X3":"an answer"}', NULL, 0);
INSERT INTO responses VALUES ('survey', 7, 1772446224573, 53, 0, NULL, '{"X2":"Delivered"}', NULL, 0);
INSERT INTO responses VALUES ('survey', 8, 1772446224882, 53, 0, NULL, '{"X2":"Undelivered"}', NULL, 0);
INSERT INTO responses VALUES ('half_purged', 1, 1772446224896, 3, 0, NULL, '{"X1":"an answer"}', NULL, 0);
INSERT INTO responses VALUES ('poll', 3, 1772446224902, 6, 0, NULL, '{"X1":"untidied"}', NULL, 0);

CREATE TABLE stagings (
    id         INTEGER PRIMARY KEY,
    app        TEXT NOT NULL REFERENCES apps,
    actor_id   TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    approval   BIGINT,
    proposal   TEXT NOT NULL
);
INSERT INTO stagings VALUES (4469596053654778, 'poll', 't_h9w3pchj', 1773051024479, 114, '{"additions":[{"fieldAdded":{"key":"X3","id":"c","kind":"number","rank":[2,2],"title":"c"}},{"importAdded":{"id":4469596053654778,"digest":"1796de8c1c8acf9cd5b2d9ac76b01113113c6bdcd0ec7e659a0c6edde157496d","responses":1,"removed":null}}],"tally":{"responses":1,"fields":{"X2":{"answered":1,"typed":0,"sum":0,"options":{}},"X3":{"answered":1,"typed":0,"sum":1000000000000000,"options":{}}}},"report":{"responses":1,"headerRow":1,"columns":[{"column":1,"heading":"b","field":"b","type":"input","new":false,"holds":"the answer","cells":1},{"column":2,"heading":"c","field":"c","type":"number","new":true,"holds":"the answer","cells":1}],"notes":["No column says when they were sent, so they have the time of the import."]}}');

CREATE TABLE tallies (
    app         TEXT PRIMARY KEY REFERENCES apps,
    last_number BIGINT NOT NULL,
    responses   BIGINT NOT NULL,
    epoch       BIGINT NOT NULL,
    stamp       BIGINT NOT NULL,
    counts      TEXT NOT NULL
);
INSERT INTO tallies VALUES ('survey', 8, 5, 5, -3151889101876740939, '{"responses":5,"fields":{"X2":{"answered":5,"typed":0,"sum":0,"options":{}},"X3":{"answered":1,"typed":0,"sum":0,"options":{}},"X4":{"answered":3,"typed":0,"sum":120500000000000000,"options":{}},"X5":{"answered":1,"typed":0,"sum":0,"options":{}},"X6":{"answered":1,"typed":0,"sum":0,"options":{}},"X7":{"answered":1,"typed":0,"sum":0,"options":{}},"X8":{"answered":1,"typed":0,"sum":0,"options":{}},"X9":{"answered":1,"typed":0,"sum":0,"options":{}},"X11":{"answered":2,"typed":1,"sum":0,"options":{"o2":1,"o4":1}},"X12":{"answered":2,"typed":0,"sum":0,"options":{"o1":1,"o2":1}},"X13":{"answered":1,"typed":0,"sum":0,"options":{"o1":1,"o2":1}},"X14":{"answered":2,"typed":0,"sum":0,"options":{"o1":1,"o3":1}},"X15":{"answered":1,"typed":0,"sum":0,"options":{"o10":1}},"X16":{"answered":1,"typed":0,"sum":0,"options":{"o1":1,"o2":1,"o3":1,"o4":1},"rows":{"o1":{"answered":1,"typed":0,"sum":0,"options":{"o3":1}},"o2":{"answered":1,"typed":0,"sum":0,"options":{"o4":1}}}},"X17":{"answered":1,"typed":0,"sum":0,"options":{"o1":1}},"X18":{"answered":1,"typed":0,"sum":0,"options":{"o1":1}},"X19":{"answered":1,"typed":0,"sum":0,"options":{}},"X20":{"answered":1,"typed":0,"sum":0,"options":{}},"X21":{"answered":1,"typed":0,"sum":0,"options":{}}}}');
INSERT INTO tallies VALUES ('quiz', 1, 1, 0, 8696141909127899077, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{"o1":1}}}}');
INSERT INTO tallies VALUES ('job', 1, 1, 0, -6290176148477994734, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{}},"X2":{"answered":1,"typed":0,"sum":0,"options":{}},"X3":{"answered":1,"typed":0,"sum":0,"options":{"o1":1,"o2":1},"places":{"o1":2,"o2":1}},"X4":{"answered":1,"typed":0,"sum":9000000000000000,"options":{}},"X5":{"answered":1,"typed":0,"sum":12000000000000000,"options":{}}}}');
INSERT INTO tallies VALUES ('trashed', 1, 1, 0, 6135997619834944673, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{}}}}');
INSERT INTO tallies VALUES ('poll', 3, 1, 1, 7054171384814042703, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{}},"X2":{"answered":1,"typed":0,"sum":0,"options":{}}}}');
INSERT INTO tallies VALUES ('guarded', 1, 1, 0, -4620179091536748597, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{}},"X2":{"answered":1,"typed":0,"sum":0,"options":{}},"X3":{"answered":1,"typed":0,"sum":0,"options":{}}}}');

CREATE TABLE scores (
    app     TEXT PRIMARY KEY REFERENCES apps,
    basis   TEXT NOT NULL,
    through BIGINT NOT NULL,
    counts  TEXT NOT NULL
);
INSERT INTO scores VALUES ('survey', 'bf70275f190df79531db651272578d4a79308c722710b52ecd6c266b26f0a298', 8, '{"scores":{"flagged":1,"rules":{"R1":1},"scales":{"S1":{"scored":2,"sum":9.0,"bands":{"b1":1,"b2":1}}},"quiz":{"scored":0,"sum":0.0,"bands":{}},"right":{},"withheld":0},"restricted_scores":null,"rewordings":{"responses":2,"fields":{"X2":{"answers":2,"titles":["Your name"],"end_labels":[],"consent_texts":[],"labels":{},"rows":{},"among_other_points":{}},"X13":{"answers":1,"titles":[],"end_labels":[],"consent_texts":[],"labels":{"o1":[["Cat",1]]},"rows":{},"among_other_points":{}},"X14":{"answers":2,"titles":[],"end_labels":[["",""]],"consent_texts":[],"labels":{},"rows":{},"among_other_points":{}},"X21":{"answers":1,"titles":["note"],"end_labels":[],"consent_texts":[],"labels":{},"rows":{},"among_other_points":{}}}}}');

CREATE TABLE uniques (
    app    TEXT NOT NULL REFERENCES apps,
    digest TEXT NOT NULL,
    number BIGINT NOT NULL,
    PRIMARY KEY (app, digest, number)
) WITHOUT ROWID;
CREATE INDEX uniques_by_number ON uniques (app, number);
INSERT INTO uniques VALUES ('survey', '127e1d2dac1ffe114b23db263a38e8c41952eecf3dfc86a860ca2dad38855fbb', 1);
INSERT INTO uniques VALUES ('survey', 'fe1e98dba1ae7d7c568268832109effa46d2306c59124ce0a6f958d5ddfaf1b3', 1);

CREATE TABLE unique_marks (
    app     TEXT NOT NULL REFERENCES apps,
    field   TEXT NOT NULL,
    through BIGINT NOT NULL,
    PRIMARY KEY (app, field)
);
INSERT INTO unique_marks VALUES ('survey', 'X5 email', 8);
INSERT INTO unique_marks VALUES ('survey', 'X6 phone', 8);

CREATE TABLE owners (
    id       TEXT PRIMARY KEY,
    email    TEXT NOT NULL UNIQUE,
    password TEXT NOT NULL
);
INSERT INTO owners VALUES ('u_6htmth1d', 'owner@example.com', '$argon2id$v=19$m=19456,t=2,p=1$Xr9gusHYvDlZMlgnC6sJKQ$OJeLm24j86Bsc0uOW8+WbrioBZWhIE3mDH+FQ1n0hJI');

CREATE TABLE sessions (
    digest     TEXT PRIMARY KEY,
    owner      TEXT NOT NULL REFERENCES owners,
    expires_at BIGINT NOT NULL,
    ends_at    BIGINT NOT NULL
);
INSERT INTO sessions VALUES ('cf8fb38e5bbd4c539bd3dccf7d9fd71e62f480c0c11d4a1fa9269396ee563b22', 'u_6htmth1d', 1772447123959, 1772447123959);

CREATE TABLE failures (
    digest TEXT NOT NULL,
    guess  TEXT NOT NULL,
    at     BIGINT NOT NULL
);
CREATE INDEX failures_by_digest ON failures (digest, at);
INSERT INTO failures VALUES ('4ba6f6b0eff8d633b9478126209a3f56a71fc58df0265bad48dfe56ea1e70206', '', 1772446224564);
INSERT INTO failures VALUES ('6ab06852888a70cc04691b63c0ddf2ec028adb0f39bd3ccb4923d53f904552ca', '', 1772446224564);
INSERT INTO failures VALUES ('d78892831c3fc8a2422816268aab3f2389afb8e2991a8e5109714391459f1a47', '', 1772446224564);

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
, paused_at BIGINT);
INSERT INTO tokens VALUES ('t_h9w3pchj', 'bb92da91cdd6ac26fc38e1e07d73b6c073bedcf45c13beb30d64d713e0a707ec', 'claude', 'agent', '[]', 1772442623918, NULL, NULL, 1772446224064, NULL);
INSERT INTO tokens VALUES ('t_y2jrsrm0', '8eee6bfcbc89a6cb11832b2a232cdc3ac61dd440e9f2f67b1ad2caca0ab06cdf', 'old', 'agent', '["poll"]', 1772446224484, 1780222224484, 1772446224488, 1772446224487, NULL);
INSERT INTO tokens VALUES ('t_xn2bjzs2', '3bac943b4dcf3a9757975bf312c6d2e3ca2a69c97c41e2e925a718e80a592647', 'other', 'agent', '[]', 1772446224511, NULL, NULL, 1772446224514, 1772446224521);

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
CREATE INDEX audit_blocked ON audit (seq) WHERE verdict = 'blocked';
INSERT INTO audit VALUES (1, 1772442623890, 'admin', 'admin', '', 'applied', 'admin owner add', 'admin owner add --email owner@example.com', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '0b1d48db9e55b0a0789fd33f177e3ae73e698b504c8229439e7e240788b04ce1');
INSERT INTO audit VALUES (2, 1772442623916, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', '', 'signin', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '487f1311d71e08fa722a125654bf8f3f976620a95eb1f55c5bc0be28b9ab3255');
INSERT INTO audit VALUES (3, 1772442623918, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess token create', 'assess token create --name claude --role agent', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '070d2d1393898322cbd3d7de504c52b98e59395c7e56db3d07856ccaec3403e1');
INSERT INTO audit VALUES (4, 1772442623922, 't_h9w3pchj', 'claude', 'agent', 'blocked', 'assess app clear', 'assess app clear', '', 'Command not allowed: assess app clear: it is not on the role''s allowlist', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'd04bb384ac1b1a017df42bbc3a734d2559cd99db31676bd5893cc412299f7a4c');
INSERT INTO audit VALUES (5, 1772446223959, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', '', 'signin', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '576599970cd70a75909ef6042e78f82347f91518607588e55af40763be0ec6aa');
INSERT INTO audit VALUES (6, 1772442623924, 't_h9w3pchj', 'claude', 'agent', 'blocked', 'assess app clear', 'assess app clear', '', '1 more like this, folded into one entry', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '97ca310b33dd0d1f45e0101fd931c81baba29404b7d7d27f2390fdbb3e3cc8e0');
INSERT INTO audit VALUES (7, 1772446223962, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id survey --name "Form survey"', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '1270860a9c6f1eeec9c1473151e34ebf22636b5755ecf7b21b297442a7c04568');
INSERT INTO audit VALUES (8, 1772446223966, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id intro --type text --content "**Welcome**"', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '72260c715a5249d3b541a882e5a736612005d8989d2af6289a068faa9ab30230');
INSERT INTO audit VALUES (9, 1772446223969, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id name --title "Your name" --required', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '8c7640ce5adcd1dadb03075be70587f9fee90f7a84ff263afa1d78571250808d');
INSERT INTO audit VALUES (10, 1772446223972, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id story --type textarea', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '73c9746f74e414619f613f70f9e3e82352a19bfb90c461c96e44d14a219b6357');
INSERT INTO audit VALUES (11, 1772446223974, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id age --type number --min 0', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '2367a2c5235b38c3bee0ea45c0a9b759cadd98fd2921cfcc7eead5a4762681f0');
INSERT INTO audit VALUES (12, 1772446223977, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id mail --type email --unique', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '2ac2cafed5e0af8bf192b8d5eb612d3e2adc41af3d638c917be31644699bd931');
INSERT INTO audit VALUES (13, 1772446223980, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id phone --type phone', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '55f9f32c9343b917e7a08b7186b2ddb51a7d678ba9cbd28104190e6d90ae0a74');
INSERT INTO audit VALUES (14, 1772446223983, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id site --type url', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '09e4bb03f0fa7f84112776962b665bdae109cfe8f8095feea2003e8bdb13e049');
INSERT INTO audit VALUES (15, 1772446223986, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id day --type date --min 2026-01-01', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '0ab7378be7a54b8a72192b8eb2b04bbcdfb21fe4bfa1e562d8b3cc3b297d5ce4');
INSERT INTO audit VALUES (16, 1772446223989, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id hour --type time --max 18:00', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '3f152073163afd309964b955cbb949548f3cb8f3c1e835fa7a16dadc7dadc8d6');
INSERT INTO audit VALUES (17, 1772446223991, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id more --type page --show-if "age > 17 or name includes o and day answered"', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'eb6e1928f3fe594fd326cdebc61c8f6df9b1098e33a08d014c8901f736153442');
INSERT INTO audit VALUES (18, 1772446223994, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id team --type radio --options Red,Green,Blue --other', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '05ec448bff8cf1466bc04ed74601cc4d203dd945968ec959526f93241f137d6f');
INSERT INTO audit VALUES (19, 1772446223997, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id size --type select --options S:1,M:2,L:3', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '9304307badfef42d9cdc1501070e446df3979fe5b97d78dbbf49dd2db547bf61');
INSERT INTO audit VALUES (20, 1772446224000, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id pets --type checkbox --options Cat,Dog --show-if "team != Blue or day > 2026-01-02"', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '9166494a74a11f6a41fe25eae7f654124cdf9094472696ede77116f11f3eac51');
INSERT INTO audit VALUES (21, 1772446224004, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id mood --type scale --min 1 --max 3', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'f408c7dbff291aeb604d528a838c9d4768b9743abe58aff7ac5d49e7bd4e03da');
INSERT INTO audit VALUES (22, 1772446224007, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id likely --type nps', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '1c70971cf06ef2bc4311768f75ad1f2b8aca35217c9d43e0fd0ff600cd9e0a11');
INSERT INTO audit VALUES (23, 1772446224011, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id grid --type matrix --rows Pay,Hours --options Bad:0,Good:2', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '151b8a1572316878ef2da040e368f0abef1f40511c585b612326545a11440fce');
INSERT INTO audit VALUES (24, 1772446224014, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id agree --type consent', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'adaa7e8f600114fa84d95d619a1ee83753cd4502f7164239b40e4d8dbaab3c40');
INSERT INTO audit VALUES (25, 1772446224017, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id shift --type radio --options Early,Late --seats 1', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '19aa28aaf19cf842e221484ef790b6d56e161e6b1f9d83467c684676d48dde96');
INSERT INTO audit VALUES (26, 1772446224021, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id fax', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '288dca6b3a1917b8db4dded52574a21fc0366964dd05d92dfa4d263ba03a67af');
INSERT INTO audit VALUES (27, 1772446224024, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id count', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'cbe68b5a18b5881ed176f11b3bb1fd1257bcf28e8106bba021337da1ccaf8a27');
INSERT INTO audit VALUES (28, 1772446224027, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id note', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'f34f711dda37352791fc1592b84b9dd9d18061ebec1fd0e6b43cf46b9f02f182');
INSERT INTO audit VALUES (29, 1772446224031, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app survey --form-type visitor', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '8c37b5ff367757ab967668d6c075c93b3ce77bc681e23eb8d529300110c05d2c');
INSERT INTO audit VALUES (30, 1772446224043, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess response remove', 'assess response remove --app survey --id 3', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '879e2368ce0d702478e8d6be4a4721939996629def50c7aa7616a31bed4d2306');
INSERT INTO audit VALUES (31, 1772446224048, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess response erase', 'assess response erase --app survey --id 4', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '9de560e70d82283e548744b23c067d73188c5d611bb779cf5f2313a8b28eb1fe');
INSERT INTO audit VALUES (32, 1772446224064, 't_h9w3pchj', 'claude', 'agent', 'applied', 'assess form remove', 'assess form remove --app survey --id fax', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '2ca9faca874acb3f7620408f8861d20968881fb193948b6154b70a427bb9045f');
INSERT INTO audit VALUES (33, 1772446224072, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess app update', 'assess app update --name "Staff survey" --description "It''s short" --theme teal --language de --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'a9b44e8e1df69b654c43419ac365410eb6c897a9a7da5c1c80f7448132da7306');
INSERT INTO audit VALUES (34, 1772446224076, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --opens-at "2026-01-01 09:00 Europe/Berlin" --form-day 30 --max-responses 50 --thanks Thanks --closed-message Closed --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '1ded5eace23ac94d0f60e085b6d9017c907254292d007de0481f8b3a7bb59ca8');
INSERT INTO audit VALUES (35, 1772446224081, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess share api', 'assess share api --submit true --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '0ca54704b9cabda044f1bfc8a021c912c20a02abdffd0043e3ce953af79b2c22');
INSERT INTO audit VALUES (36, 1772446224085, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form set-property', 'assess form set-property --id story --property id --value tale --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '6156d9725ada0b6bc9f3bca464217e1a87049c7bc32962f1347732efaae7c353');
INSERT INTO audit VALUES (37, 1772446224089, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id note --type textarea --title Notes --name Note --content Help --placeholder Hint --min 1 --max 500 --show-if "grid.2 >= 1" --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '25eab5c00ea15b4a6038cf4d361ab161f97c8e938f7e45ee87caeb98c3935264');
INSERT INTO audit VALUES (38, 1772446224095, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id count --type number --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '118dc73468ac5179ea311ce0b85ce3c91892e77a1416ab83ccdfdb00d4df1a03');
INSERT INTO audit VALUES (39, 1772446224099, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id mood --min-label Low --max-label High --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '7876c1afb138c0c23c15b18cc0171c599e66e9c6fe86b7f4661c1faf3af3e21d');
INSERT INTO audit VALUES (40, 1772446224103, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id name --title "Full name" --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'a31c79be2234f83d720ac4893e05869147d736776297ab97d4afac92b451404d');
INSERT INTO audit VALUES (41, 1772446224107, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id phone --unique --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'b2e5a8c6c180d360cbe233e3fe8068d4ac9940e2aa7f473815ba39f69cb7f2cd');
INSERT INTO audit VALUES (42, 1772446224114, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id team --options Blue,Red,Pink --seats 9 --replace-options --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'cc895b378827b7adc6d0875c9755b7a9c8019b8ce8b56f5d9b04be6f381551c4');
INSERT INTO audit VALUES (43, 1772446224119, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id shift --type checkbox --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'd4645e62fc39252b9c15f35985929d70c5f3ae0501deade578fc6f15f0b8ad79');
INSERT INTO audit VALUES (44, 1772446224124, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id size --options S:0,M:2,L:3 --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'a038ff0d4fc8cf6d7f0784a4f29e9a68f5756143ea314fe642a14cad699fba07');
INSERT INTO audit VALUES (45, 1772446224128, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form set-property', 'assess form set-property --id pets --property options.0.label --value Cats --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '7ab2bf67f14355a5b538d584265ba6ed7a9208f87989b50e510e49a3e2f2c5e6');
INSERT INTO audit VALUES (46, 1772446224133, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form move', 'assess form move --id agree --pos 2 --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'd5f1e67d96a7e90aa7e489b0161e2a1325eef8cc2d5131d55ce30670631d3ab8');
INSERT INTO audit VALUES (47, 1772446224137, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess scale add', 'assess scale add --id sum --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'e0f6d103e78b415ed3eb8fa4348c7007a25324014cee5264f62e5dcfcafc6b14');
INSERT INTO audit VALUES (48, 1772446224144, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess scale keys add', 'assess scale keys add --scale sum --fields size,mood,grid --polarities mood:negative --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '0378068cc36daf8544fd2c0f264ad9de5888a404a0d0e4bd40755debe9a2b345');
INSERT INTO audit VALUES (49, 1772446224151, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess scale data add', 'assess scale data add --scale sum --ranges "0-4:Low:Take care,5-10:High" --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '0a1c0485bb93df7801526bc208b10704a194713f4d485ee4eceece8e7d39f7de');
INSERT INTO audit VALUES (50, 1772446224157, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess scale update', 'assess scale update --id sum --name Total --kbText About --direction positive --min-answered 2 --prorate --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'c5d04e521fc7a4876e6569b8f2346f659b537972ed99e78520d8ee2107c0a334');
INSERT INTO audit VALUES (51, 1772446224164, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess scale set', 'assess scale set --id sum --property id --value total --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '60c7d482018961b18127276d50ee00da35d1cbfaf8558d17c7054b26afc69b4d');
INSERT INTO audit VALUES (52, 1772446224169, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess scale rule add', 'assess scale rule add --scale total --id low --when "mood = 1" --message "Talk to us" --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '172ea90e76a34d6e3e8725d8ae9955db0f35ccfa5cb793d6e415a85d19888d13');
INSERT INTO audit VALUES (53, 1772446224176, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess scale rule add', 'assess scale rule add --id old --when "age < 1" --message Old --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'af284cc69ca91b104763ef0a574f7792e161b7c36ce71bf4c54aa51f6579dbda');
INSERT INTO audit VALUES (54, 1772446224183, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess scale rule remove', 'assess scale rule remove --id old --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'cf677a512df9a665402739e27feb4a25e3b84e046f31d1ff062366238d7b45c8');
INSERT INTO audit VALUES (55, 1772446224191, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess scale add', 'assess scale add --id spare --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '3096982902783c06ed3af6d658e263e42bd6b282bb9f33f27da1706f2e5e94dd');
INSERT INTO audit VALUES (56, 1772446224198, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess scale update', 'assess scale update --id spare --format avg --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '82cbd4a8b9fe11d274173c3f8cfa163b7e20280cbbd1ac3e1221a7c3a8cfc147');
INSERT INTO audit VALUES (57, 1772446224205, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess scale remove', 'assess scale remove --id spare --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '054ea716a7670e659960479ec480c87bfb579d8e1a10928bc37126ad2a2e9077');
INSERT INTO audit VALUES (58, 1772446224212, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --app survey --id pets --options "[\"Cats\",{\"label\":\"Dog\",\"other\":true}]"', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '3f149e3bf064a4cf9666a02a7902daa90e5ee9782ee39fe44d43ac886ece988a');
INSERT INTO audit VALUES (59, 1772446224224, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess response import', 'assess response import --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '08a9fcf28bbea9b8bd906e9f39b608901a1ac6b808d3fae0b8cc4076b8839aa9');
INSERT INTO audit VALUES (60, 1772446224237, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess response import', 'assess response import --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '426a173f0f28ece9698895f06d3a99ea42f0a4ccf8f9f1000fd3dcec8cf4b55f');
INSERT INTO audit VALUES (61, 1772446224244, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess history undo', 'assess history undo --app survey --id 60', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '6e6ef742810eda1518e84b9ecaa0fca23a3336fcbc7b7931f64a3cb3cbead5ca');
INSERT INTO audit VALUES (62, 1772446224252, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id quiz --name "Form quiz"', 'quiz', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'e89ba264c6f1668cd16effe788e854e01e6a8d7415289e07522c53b2f3d3dba6');
INSERT INTO audit VALUES (63, 1772446224256, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app quiz --id city --type radio --title Capital --options Paris,Lyon', 'quiz', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'c67e47b23e558d082d02cb5b23a21d2e4fc4d6abce6bbdd25c99deb914e65d29');
INSERT INTO audit VALUES (64, 1772446224259, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app quiz --form-type visitor', 'quiz', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'b8664db7045512a74046a671cf09b7b4c7196346e9ca80d9cc403b2e28321ba8');
INSERT INTO audit VALUES (65, 1772446224263, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id city --required --answer Paris --score 2 --explanation "On the Seine" --app quiz', 'quiz', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'fa9ddc5ce148c04f0f849d46a85916a82d759c5c84f488a83ac677b24ac49749');
INSERT INTO audit VALUES (66, 1772446224267, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --form-perm 1 --show-results --app quiz', 'quiz', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '9811274021d7ace808feec20f5b71a10003e289e30239a31fc3bf7c38930e898');
INSERT INTO audit VALUES (67, 1772446224294, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app quiz --form-type secret --password ********', 'quiz', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'e3e42036fe87b88d4f064aa58d800bf6a662d2c25de6fbdaf73e66ffec479afb');
INSERT INTO audit VALUES (68, 1772446224298, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id job --name "Form job"', 'job', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '1f590f59c92f405948e92f8fbf624b7990a3d52a947db6b9721b3ff364385089');
INSERT INTO audit VALUES (69, 1772446224301, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app job --id source --type hidden', 'job', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '77a8d6ad0316018f8779b2a81536e6567d429887969592e3148af2c762d83654');
INSERT INTO audit VALUES (70, 1772446224304, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app job --id cv --type file', 'job', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'd9fcd1976b8330022c4a71dbee7783a07ac7b028bbebe2a3a38ff942bfef4336');
INSERT INTO audit VALUES (71, 1772446224307, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app job --id shifts --type ranking --options Early,Late', 'job', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '1707d5c70b7e28d738589f201aa66e20a9f2560a6de768a6f2ed85ec21f3d227');
INSERT INTO audit VALUES (72, 1772446224311, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app job --id least --type number', 'job', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'ee1653c7a80215fd710b840349afc449544e5e97150da344cf9711e0e21c1798');
INSERT INTO audit VALUES (73, 1772446224314, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app job --id most --type number', 'job', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'f7a6b3d88dd1879371d09aebcf2871c8a32382427574b2fce28e235fd943f0dc');
INSERT INTO audit VALUES (74, 1772446224317, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app job --form-type visitor', 'job', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'a3ed4f97be287a47a8b06713c7050e8753c988c868366efcf94e0316c0cb4b47');
INSERT INTO audit VALUES (75, 1772446224321, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id cv --accept txt,pdf --max-size 1 --app job', 'job', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '0ccfa12d2f7d53e8764284b2fc45fcba97016d09f1b77f1566b2a6b15ee61396');
INSERT INTO audit VALUES (76, 1772446224324, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id shifts --shuffle --app job', 'job', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'a97e1adbb4a16f5543c90399b882b2cf510ab5836798e1b8ffd2afe371032e2a');
INSERT INTO audit VALUES (77, 1772446224327, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess scale rule add', 'assess scale rule add --id keen --when "least < {{most}}" --app job', 'job', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'd12dc80320546b305118361f7877955d4f0328f9e5b1717bfe86c7d90367e841');
INSERT INTO audit VALUES (78, 1772446224330, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess scale rule update', 'assess scale rule update --id keen --when "least <= {{most}}" --message Noted --app job', 'job', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '4233bcf5154dfcbc47b584d39ae5be194c01e69388cb36d30d6163e0801becb0');
INSERT INTO audit VALUES (79, 1772446224332, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess scale add', 'assess scale add --id pay --app job', 'job', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'cd8fcfbba54aa6c34fe18242755ec69cd6da1ee3b2c709dc2f3e3b6ea8b7e4a4');
INSERT INTO audit VALUES (80, 1772446224335, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess scale keys add', 'assess scale keys add --scale pay --fields least,most --app job', 'job', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'b751f489e78d1977350a6503987875f526f128536e7994c219fd7c0591a5c8e5');
INSERT INTO audit VALUES (81, 1772446224338, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess ending add', 'assess ending add --id all --message Thanks --app job', 'job', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '302abebc31a1a6497251b09fbe3a18c254571c34c735e052b6eda54e56f9b3b5');
INSERT INTO audit VALUES (82, 1772446224341, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess ending add', 'assess ending add --id costly --when "pay > 90" --message Hm --app job', 'job', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '7af05a4f70c0312929432b0fe52acf7a4687c8a6a19d5efab661820940d1f98b');
INSERT INTO audit VALUES (83, 1772446224344, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess ending update', 'assess ending update --id costly --when "pay > 99" --message Sorry --early --discard --pos 1 --redirect "https://example.com/?from={{source}}" --app job', 'job', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'b3271b9a7bc3d22cc5021733a4e96b145796640300cb70f4d2ae250ad218f069');
INSERT INTO audit VALUES (84, 1772446224348, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess ending add', 'assess ending add --id old --message Old --app job', 'job', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'efa237570c20b29a260b2ee3852c46d9de325b563da7bf94219a0b6ee76dcee1');
INSERT INTO audit VALUES (85, 1772446224351, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess ending remove', 'assess ending remove --id old --app job', 'job', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '4f1eb4a785d3026cef9c3304abdf0119cb3d6e3d06175cf28b2d99718252f226');
INSERT INTO audit VALUES (86, 1772446224354, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --shared-device --one-sitting --max-storage 5 --app job', 'job', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '7b7763ca1e42dde70d2bd1a73df714b55b13ea291b228ec2867f0c113c4894d4');
INSERT INTO audit VALUES (87, 1772446224358, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --shared-device=false --one-sitting=false --app job', 'job', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '51983358657568680a6cd7aae2f7941f825796b84f15f770545676fa1656311a');
INSERT INTO audit VALUES (88, 1772446224361, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess image add', 'assess image add --name logo --path /images/de8da2e3171d849ee989f7d2.png', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '464dcf9a68a6a4e302dbc65be1ef8808d8f4453ea1f829ac4d6d4b4d9d2c1a85');
INSERT INTO audit VALUES (89, 1772446224363, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess app update', 'assess app update --app job --logo "/images/de8da2e3171d849ee989f7d2.png" --logo-alt Acme', 'job', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '3c8c858511980a93fb552c61cd400d2a11aef8eb509bdaec77d4412efa8a61ad');
INSERT INTO audit VALUES (90, 1772446224379, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id trashed --name "Form trashed"', 'trashed', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '8917dde48b3d2e622f9a38efe57ccbe398eb9f32bd3261b804be59ae0378d393');
INSERT INTO audit VALUES (91, 1772446224381, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app trashed --id q1', 'trashed', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '56bd60ea634cecc22df5590b53af0fdf7c56ff48f3fb35910e865c36ec22d23d');
INSERT INTO audit VALUES (92, 1772446224384, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app trashed --form-type visitor', 'trashed', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'ca7cefb6ceb09e6e3fd13b788435abe76efd8068744532b0975d42bcd55dae90');
INSERT INTO audit VALUES (93, 1772446224390, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess app remove', 'assess app remove --app trashed', 'trashed', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'bbf384d5a8ae8a4284aa2f61d0f514efc4e42fb89b9bc7c783aaa9fb85c1b80f');
INSERT INTO audit VALUES (94, 1772446224392, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id purged --name "Form purged"', 'purged', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '56e975b01762ba92ee809844021169bf531e8474ca763a5bdb51234afdf30757');
INSERT INTO audit VALUES (95, 1772446224394, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app purged --id q1', 'purged', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '6f0bfb350bcd442e96fb02b54691f45efe944ae8fcfaec604a693e7560532739');
INSERT INTO audit VALUES (96, 1772446224397, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app purged --form-type visitor', 'purged', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '79e93876c69632908b54fec412066ee835a587d78a636a0e148f5575660a21ea');
INSERT INTO audit VALUES (97, 1772446224402, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess app remove', 'assess app remove --app purged', 'purged', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'b51d55760d19af709e5365814d7578bbf66ce1d47a57f0d760b30b7028817e2e');
INSERT INTO audit VALUES (98, 1772446224405, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess app purge', 'assess app purge --app purged', 'purged', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '1d38e22f01e4a388481dd138fffbc5c2c1c4b0dc85791ab3aaa8c31925158d37');
INSERT INTO audit VALUES (99, 1772446224422, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id poll --name "Form poll"', 'poll', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '2cbfdeb6a1fd2c490f9c8e8508e442c6cb2340a3548eb63a37e5f7c60b1f0008');
INSERT INTO audit VALUES (100, 1772446224425, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app poll --id a', 'poll', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'db19ae4b3825e29620df0fd2fd662911cb68e58145e5c8f536acd6b342485c8f');
INSERT INTO audit VALUES (101, 1772446224429, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app poll --id b', 'poll', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '518ca7b2ef0dfb95c2f04188fd3eea4f783d5effdc49aad12a420b34531f1dbd');
INSERT INTO audit VALUES (102, 1772446224431, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app poll --form-type visitor', 'poll', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '61779b5fb1ed2a213710c527f167b3813250f543ca36d6c1bcf939dd0f78f873');
INSERT INTO audit VALUES (103, 1772446224438, 't_h9w3pchj', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id a --title Applied', 'poll', 'the policy has `assess form update` under `ask`', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '013f133bfa7dc3a9bdb53819fc894140e873167f4b845675d06bd7444b0a61be');
INSERT INTO audit VALUES (104, 1772446224443, 't_h9w3pchj', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id a --title Stale', 'poll', 'the policy has `assess form update` under `ask`', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '8dead5e42edd40f3fcec4919ae0e01b140595a7aa869c089d2459111c44c6af6');
INSERT INTO audit VALUES (105, 1772446224447, 't_h9w3pchj', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id a --title Cancelled', 'poll', 'the policy has `assess form update` under `ask`', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'f6cff0284434124132fcf410f36a85701e6cd4dc85bbe3a5479b077446599a07');
INSERT INTO audit VALUES (106, 1772446224451, 't_h9w3pchj', 'claude', 'agent', 'applied', 'assess approval cancel', 'assess approval cancel --id 105', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'dd5f5f58ce94621050a1eaf8c8632f4af851e550bb99c69f6de0bddd35eaac79');
INSERT INTO audit VALUES (107, 1772446224453, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess approval approve', 'assess approval approve --id 103', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '3ae7a269757b620c1c303774e38520e9977b04e477dad4135dd19535c3a22acf');
INSERT INTO audit VALUES (108, 1772446224453, 't_h9w3pchj', 'claude', 'agent', 'applied', 'assess form update', 'assess form update --app poll --id a --title Applied', 'poll', 'Approved by owner@example.com as request 103', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '996d3225524f878a8af6becc03f85446449ea014f14bccda47abcc123472639f');
INSERT INTO audit VALUES (109, 1772446224458, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess approval approve', 'assess approval approve --id 104', '', 'Marked request 104 stale: what it touches has changed since it was sent', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '96766ebc2b06c2273cb6de00684d81fcf2914445199edaebe04eb1354df2dc81');
INSERT INTO audit VALUES (110, 1772446224458, 'u_6htmth1d', 'owner@example.com', 'owner', 'invalid', 'assess approval approve', 'assess approval approve --id 104', '', 'Request 104 is stale, and was not run: what it touches has changed since it was sent', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'abf2c7f2ca246267ec559d4b9dce41a15adb6882523df3d2cb17e8d426abb186');
INSERT INTO audit VALUES (111, 1772446224463, 't_h9w3pchj', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id b --title Rejected', 'poll', 'the policy has `assess form update` under `ask`', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '01ef30183ae52b2f5330fb94775b8aa609b9e06c0f5128f0fed0aed86d9d88be');
INSERT INTO audit VALUES (112, 1772446224467, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess approval reject', 'assess approval reject --id 111 --reason "Not that"', '', 'Not that', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '1b5ec91c748b10c53fca264982a207adefe0443c12e02f36c7e86ab9500dda17');
INSERT INTO audit VALUES (113, 1772446224470, 't_h9w3pchj', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id a --title Pending --reason Clearer', 'poll', 'the policy has `assess form update` under `ask`', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '5cd5492ffc3586aacaf3b6368404fb3799321e3bdc48b92341774755544106bb');
INSERT INTO audit VALUES (114, 1772446224479, 't_h9w3pchj', 'claude', 'agent', 'held', 'assess response import', 'assess response import --create-fields true --app poll', 'poll', 'the policy has `assess response import` under `ask`', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'c49af5c4ef293ecea7a867a077cb4e1c2a88af584dfd8a00a8d785c9c60e7adf');
INSERT INTO audit VALUES (115, 1772446224484, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess token create', 'assess token create --name old --role agent --app poll --expires 90d', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'b2d343e1309790310301d1b3e769df655de3c71590c74cb64c98994f1ddc34ee');
INSERT INTO audit VALUES (116, 1772446224488, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess token revoke', 'assess token revoke --id "t_y2jrsrm0"', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '6204de94e43123ab00d696fcbdfa1ff89e9ede158dae85bed4722e3a89481be0');
INSERT INTO audit VALUES (117, 1772446224490, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id guarded --name "Form guarded"', 'guarded', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '9a395f02d3924079ca290166e98d7a78422183319653c6192ed703f2995c6ce0');
INSERT INTO audit VALUES (118, 1772446224493, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app guarded --id q1', 'guarded', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '0c0a4294e48a922400b15cbb0ec379356240708c88cb11ec5aad6a7939281ea0');
INSERT INTO audit VALUES (119, 1772446224496, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app guarded --id q2', 'guarded', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'b088ba52def2a6599f18bc03636f30e4ad2d0f9ff0d6dad416d3cdaa5cb5f33a');
INSERT INTO audit VALUES (120, 1772446224499, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app guarded --id q3', 'guarded', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '27eef4fb2f72dfa632d3c090e710c5d7cecab815aab61eeb28ea9d60c7eee6fa');
INSERT INTO audit VALUES (121, 1772446224502, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app guarded --form-type visitor', 'guarded', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'f014709470f51f13b6b809f2e8e8679a05b0d157fc28c8ab76b7a41f77a471d4');
INSERT INTO audit VALUES (122, 1772446224509, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess app protect', 'assess app protect --app guarded', 'guarded', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'b996cbf332fd8b994e5ec95875e21d3014c7de9ba3f213c1f788a3691f899871');
INSERT INTO audit VALUES (123, 1772446224511, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess token create', 'assess token create --name other --role agent', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '9af69cc2f1802e9c14d15bfd23338c647b70c725ea6165e5cff280ab71fbdc6d');
INSERT INTO audit VALUES (124, 1772446224514, 't_xn2bjzs2', 'other', 'agent', 'held', 'assess form update', 'assess form update --app guarded --title Drafted --id q2', 'guarded', 'the app is protected', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '2ae1b622d03a2db3f6ad80016e86cecf36e2bed8f3aac83a1ed587b38b5c0639');
INSERT INTO audit VALUES (125, 1772446224519, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess approval return', 'assess approval return --id 124 --reason Shorter', '', 'Shorter', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'ecbee3c3792971e77b9326f5642caac70bdcb655464c413ee97240a590ffc428');
INSERT INTO audit VALUES (126, 1772446224521, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess token pause', 'assess token pause --id "t_xn2bjzs2"', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'f931cb1373b3c84a3005a20b5d8a100b5141b9841d86a7070d038f2d2d50dc11');
INSERT INTO audit VALUES (127, 1772446224523, 'u_6htmth1d', 'owner@example.com', 'owner', 'held', 'assess form update', 'assess form update --app guarded --title Drafted --id q3 --draft', 'guarded', 'it is in a draft', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '7bfe959430490660e97f4ae40b723d0a953c2f54e52b4e5465386510f1b9d9a1');
INSERT INTO audit VALUES (128, 1772446224527, 't_h9w3pchj', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app guarded --title Drafted --id q1', 'guarded', 'the app is protected', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '64aae7ce9dc96e8c49e58552887a2263f0a1ea91152ae24f5e4dd015544b59c3');
INSERT INTO audit VALUES (129, 1772446224532, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess history mark-seen', 'assess history mark-seen --through 1', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'a84ca0d55a10f701737efd253d1fdf69f8b0969774f3ea527f8ed4b1d675e3b5');
INSERT INTO audit VALUES (130, 1772446224534, 't_h9w3pchj', 'claude', 'agent', 'held', 'assess app update', 'assess app update --app guarded --name Renamed --reason Clearer', 'guarded', 'the app is protected', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '8bf211b7b6f500031393dc4bae621f71787f4b2945172f11b4a79e6ae3fd2ba6');
INSERT INTO audit VALUES (131, 1772446224540, 't_h9w3pchj', 'claude', 'agent', 'applied', 'assess app update', 'assess app update --app poll --name Poll', 'poll', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'b4b18883368b97c3ed04023323d5e9a130ace904c5e10282691b570f89b9bc53');
INSERT INTO audit VALUES (132, 1772446224544, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess policy mark-reviewed', 'assess policy mark-reviewed', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '0f49c90bb6856f29fa747b7ed55e95f8fb3479a8b1d1f965a215a62b5f844637');
INSERT INTO audit VALUES (133, 1772446224566, 'anonymous', 'owner@example.com', '', 'blocked', 'signin', 'signin', '', 'Wrong email or password', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '38712217ba49c434f7c9f13ccc54f041286c9ae334aab98a06406506d89923b1');
INSERT INTO audit VALUES (134, 1772446224568, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess webhook add', 'assess webhook add --url http://127.0.0.1:41353/hook --event response.created --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'accb54efef88ba6e5672bb2a5573c066d4ca435dc2a5f12031f415aaf75c536a');
INSERT INTO audit VALUES (135, 1772446224887, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id half_purged --name "Form half_purged"', 'half_purged', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'f7cf00cfddfeebd651e1f68c240983a1fc5353d72de291dd6fda26753607be3e');
INSERT INTO audit VALUES (136, 1772446224889, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app half_purged --id q1', 'half_purged', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '8466f1061ed938d6210795a5d2224cc045d199b33998bf10e1c0ff8f2616ca7a');
INSERT INTO audit VALUES (137, 1772446224892, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app half_purged --form-type visitor', 'half_purged', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'c9f48d6a2f251f140ec639e88e0e048943825694403c8e51fa16409622dd5bfa');
INSERT INTO audit VALUES (138, 1772446224897, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess app remove', 'assess app remove --app half_purged', 'half_purged', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'f195f06b1daae61c0ea3e2dc793d230938a0aee58c84b474e0d94b54453626d7');
INSERT INTO audit VALUES (139, 1772446224906, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess app purge', 'assess app purge --app half_purged --rewrite-later', 'half_purged', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '751e2471ee7704af58b03838c3173efe44c7780f35bf926e0485e3c9f840503d');
INSERT INTO audit VALUES (140, 1772446224911, 'u_6htmth1d', 'owner@example.com', 'owner', 'applied', 'assess response remove', 'assess response remove --app poll --id 3', 'poll', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '1c41187338d06fd34c07eaf2e14ea1521e16b18db2fbe931cbd7a65ae0e985c8');
INSERT INTO audit VALUES (141, 1772446224917, 'u_6htmth1d', 'owner@example.com', 'owner', 'read', 'assess response summary', 'assess response summary --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '390eaa82d4521228bc1625bb7212b8e881bbbb050fec45824ebdeda29fe87137');
INSERT INTO audit VALUES (142, 1772446224928, 't_h9w3pchj', 'claude', 'agent', 'blocked', 'assess app clear', 'assess app clear', '', 'Command not allowed: assess app clear: it is not on the role''s allowlist', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'b9edd8cf421ada8bfbe0afe3f8c3e2fa8527cc822382657fe8dc0525f8af3c2a');

CREATE TABLE audit_quotas (
    actor_id TEXT NOT NULL,
    verdict  TEXT NOT NULL,
    hour     BIGINT NOT NULL,
    entries  BIGINT NOT NULL,
    bytes    BIGINT NOT NULL,
    PRIMARY KEY (actor_id, verdict, hour)
);
INSERT INTO audit_quotas VALUES ('u_6htmth1d', 'invalid', 1772445600000, 1, 116);
INSERT INTO audit_quotas VALUES ('anonymous', 'blocked', 1772445600000, 1000000, 29);
INSERT INTO audit_quotas VALUES ('u_6htmth1d', 'read', 1772445600000, 1, 36);
INSERT INTO audit_quotas VALUES ('t_h9w3pchj', 'blocked', 1772445600000, 1000001, 176);

CREATE TABLE audit_folds (
    actor_id TEXT NOT NULL,
    verdict  TEXT NOT NULL,
    path     TEXT NOT NULL,
    hour     BIGINT NOT NULL,
    times    BIGINT NOT NULL,
    entry    TEXT NOT NULL,
    PRIMARY KEY (actor_id, verdict, path, hour)
);
INSERT INTO audit_folds VALUES ('t_h9w3pchj', 'blocked', 'assess app clear', 1772445600000, 1, '{"at":"2026-03-02T10:10:24.931Z","actor":{"id":"t_h9w3pchj","name":"claude","role":"agent"},"verdict":"blocked","path":"assess app clear","command":"assess app clear","app":"","reason":"","times":1,"policy":"9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35"}');

CREATE TABLE grants_used (
    role    TEXT NOT NULL,
    command TEXT NOT NULL,
    PRIMARY KEY (role, command)
);
INSERT INTO grants_used VALUES ('agent', 'assess form remove');
INSERT INTO grants_used VALUES ('agent', 'assess form update');
INSERT INTO grants_used VALUES ('agent', 'assess approval cancel');
INSERT INTO grants_used VALUES ('agent', 'assess response import');
INSERT INTO grants_used VALUES ('agent', 'assess app update');

CREATE TABLE spending (
    measure TEXT NOT NULL,
    at      BIGINT NOT NULL,
    app     TEXT NOT NULL,
    subject TEXT NOT NULL,
    amount  BIGINT NOT NULL,
    PRIMARY KEY (measure, at, app, subject)
) WITHOUT ROWID;
CREATE INDEX spending_by_app ON spending (measure, app, at, subject, amount);
CREATE INDEX spending_on_subjects ON spending (measure, at, app, subject) WHERE subject <> '';
INSERT INTO spending VALUES ('answered_fields', 1772446225000, 'survey', 'X19', 1);
INSERT INTO spending VALUES ('changes', 1772446225000, 'poll', '', 1);
INSERT INTO spending VALUES ('changes', 1772446225000, 'survey', '', 1);
INSERT INTO spending VALUES ('fields_removed', 1772446225000, 'survey', '', 1);
INSERT INTO spending VALUES ('live_edits', 1772446225000, 'poll', '', 1);
INSERT INTO spending VALUES ('live_edits', 1772446225000, 'survey', '', 1);

CREATE TABLE rejections (
    intent     TEXT PRIMARY KEY,
    approval   BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
INSERT INTO rejections VALUES ('86a3506d09ceebf4d65edbc5d2150412a45dbf2d6e78616a8ae361c6d8beaf9b', 111, 1772532624467);

CREATE TABLE replies (
    digest     TEXT PRIMARY KEY,
    request    TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    reply      TEXT NOT NULL
);
INSERT INTO replies VALUES ('516a7c90255573a6886948f0c558d79bd0731c42538866e93189130c10df2f6a', 'ae0da50f023d64b964d837670a1f41bc54cadc29503cb0fd7721ab382c721975', 1772532624540, '{"status":"Done","message":"Updated app poll, \"Poll\".","results":[{"id":"poll","name":"Poll","description":"","theme":null,"language":"en","state":"published","fields":2,"responses":1}],"changes":[{"app":"poll","field":null,"key":null,"option":null,"property":"name","before":"Form poll","after":"Poll","answers":0,"answersInAll":0,"text":"Change name of the app from \"Form poll\" to \"Poll\"","headline":"Rename the form from \"Form poll\" to \"Poll\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":0},"warnings":[],"operation":"131"}');

CREATE TABLE webhooks (
    id         TEXT PRIMARY KEY,
    url        TEXT NOT NULL,
    events     TEXT NOT NULL,
    app        TEXT,
    created_at BIGINT NOT NULL,
    delivered  BIGINT NOT NULL,
    abandoned  BIGINT NOT NULL,
    last_error TEXT
);
INSERT INTO webhooks VALUES ('w_ap9j8njf', 'http://127.0.0.1:41353/hook', '["response.created"]', 'survey', 1772446224568, 1, 0, 'the receiver answered 500 Internal Server Error');

CREATE TABLE outbox (
    id       TEXT PRIMARY KEY,
    webhook  TEXT NOT NULL,
    due_at   BIGINT NOT NULL,
    attempts BIGINT NOT NULL,
    body     TEXT NOT NULL
);
CREATE INDEX outbox_by_webhook ON outbox (webhook, due_at);
INSERT INTO outbox VALUES ('msg_37n2reb77sgs2fnw7wdep5bw', 'w_ap9j8njf', 1772446229885, 1, '{"type":"response.created","timestamp":"2026-03-02T10:10:24.882Z","data":{"app":"survey","id":"8"}}');

CREATE TABLE "approvals" (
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
CREATE INDEX approvals_by_sender ON approvals (sender, at);
CREATE INDEX approvals_by_state ON approvals (state, expires_at);
CREATE INDEX approvals_by_draft ON approvals (draft, id);
INSERT INTO approvals VALUES (103, 't_h9w3pchj', 1772446224438, 1773051024438, 'ee58243ae345eb30f4036e10a9ad7d6f485b74652fbb112784d30cabd6ae673d', 'applied', '{"at":"2026-03-02T10:10:24.453Z","by":{"id":"u_6htmth1d","name":"owner@example.com","role":"owner"},"note":null,"operation":108}', 'Change title of field a (X1) from "a" to "Applied"', 'Reword "a" as "Applied"', NULL, '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"a","title":"Applied"},"password":null}],"seed":{"now":"2026-03-02T10:10:24.438Z","app_id":"pft9h8hb","share_token":"jaqkkywjc626px2y085gw3dm","staging":null},"reason":null,"changes":[{"app":"poll","field":"a","key":"X1","option":null,"property":"title","before":"a","after":"Applied","answers":1,"answersInAll":1,"text":"Change title of field a (X1) from \"a\" to \"Applied\"","headline":"Reword \"a\" as \"Applied\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1},"intents":["5c7fdcdd70c8685459b8e5cfcd9e26b9bc89d7d1e4beab329e07f59c911a24f5"],"hold_reasons":[{"command":"assess form update"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (104, 't_h9w3pchj', 1772446224443, 1773051024443, 'bf0008378b9b4415242aab4e9a129f5259b1516af8da5db33beee958058a0b35', 'stale', '{"at":"2026-03-02T10:10:24.458Z","by":{"id":"u_6htmth1d","name":"owner@example.com","role":"owner"},"note":"what it touches has changed since it was sent","operation":null}', 'Change title of field a (X1) from "a" to "Stale"', 'Reword "a" as "Stale"', NULL, '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"a","title":"Stale"},"password":null}],"seed":{"now":"2026-03-02T10:10:24.443Z","app_id":"tpsry15e","share_token":"2r23864cs25prge235v96b0r","staging":null},"reason":null,"changes":[{"app":"poll","field":"a","key":"X1","option":null,"property":"title","before":"a","after":"Stale","answers":1,"answersInAll":1,"text":"Change title of field a (X1) from \"a\" to \"Stale\"","headline":"Reword \"a\" as \"Stale\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1},"intents":["d24da39898b78de358dbedb1ba0ea778d2e65dc5a655b975f38a8dc622e61d66"],"hold_reasons":[{"command":"assess form update"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (105, 't_h9w3pchj', 1772446224447, 1773051024447, '7743a3e3abfe4a4584363daa08584c53e6109ad05c872a737d37313e5df20d8c', 'cancelled', '{"at":"2026-03-02T10:10:24.451Z","by":{"id":"t_h9w3pchj","name":"claude","role":"agent"},"note":null,"operation":null}', 'Change title of field a (X1) from "a" to "Cancelled"', 'Reword "a" as "Cancelled"', NULL, '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"a","title":"Cancelled"},"password":null}],"seed":{"now":"2026-03-02T10:10:24.447Z","app_id":"h1n2x6ka","share_token":"56kbtbhgq2qa4wvdv41ty083","staging":null},"reason":null,"changes":[{"app":"poll","field":"a","key":"X1","option":null,"property":"title","before":"a","after":"Cancelled","answers":1,"answersInAll":1,"text":"Change title of field a (X1) from \"a\" to \"Cancelled\"","headline":"Reword \"a\" as \"Cancelled\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1},"intents":["bb0e0dc8e9438ff57b0c69df4698bd1dd6f74688b9e2f33cd8d273bcf57768dd"],"hold_reasons":[{"command":"assess form update"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (111, 't_h9w3pchj', 1772446224463, 1773051024463, 'fc6e433e5c8df25710b1b170b81814d394e603d81b6d2c784fdc8b928e85dfc6', 'rejected', '{"at":"2026-03-02T10:10:24.467Z","by":{"id":"u_6htmth1d","name":"owner@example.com","role":"owner"},"note":"Not that","operation":null}', 'Change title of field b (X2) from "b" to "Rejected"', 'Reword "b" as "Rejected"', NULL, '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"b","title":"Rejected"},"password":null}],"seed":{"now":"2026-03-02T10:10:24.463Z","app_id":"wjj9bk8q","share_token":"3ty66xsgfz2eb4pmyzj673fh","staging":null},"reason":null,"changes":[{"app":"poll","field":"b","key":"X2","option":null,"property":"title","before":"b","after":"Rejected","answers":1,"answersInAll":1,"text":"Change title of field b (X2) from \"b\" to \"Rejected\"","headline":"Reword \"b\" as \"Rejected\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1},"intents":["86a3506d09ceebf4d65edbc5d2150412a45dbf2d6e78616a8ae361c6d8beaf9b"],"hold_reasons":[{"command":"assess form update"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (113, 't_h9w3pchj', 1772446224470, 1773051024470, '3eff3b534ad08f22cd7cffd7f7392b37beeb4fd854ae7ef1b265f290e0e7f2a0', 'pending', NULL, 'Change title of field a (X1) from "Applied" to "Pending"', 'Reword "Applied" as "Pending"', NULL, '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"a","title":"Pending"},"password":null}],"seed":{"now":"2026-03-02T10:10:24.469Z","app_id":"hzyfcfa6","share_token":"dk8gxt3rhrzt16x271s5mnj5","staging":null},"reason":"Clearer","changes":[{"app":"poll","field":"a","key":"X1","option":null,"property":"title","before":"Applied","after":"Pending","answers":1,"answersInAll":1,"text":"Change title of field a (X1) from \"Applied\" to \"Pending\"","headline":"Reword \"Applied\" as \"Pending\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1},"intents":["6b5f02a7a180c9e0cb2b9c58b56ed658c0dd85230c8b4f57f59dd18b1bf4e3f7"],"hold_reasons":[{"command":"assess form update"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (114, 't_h9w3pchj', 1772446224479, 1773051024479, '6d95c51ac6459f01c75109bbf49d77a83c29d9eae0213c0748ad13f82aada6c4', 'pending', NULL, 'Import 1 response, and 1 more change', 'Import 1 response, and 1 more change', NULL, '{"calls":[{"command":"assess response import","args":{"createFields":true,"app":"poll"},"password":null}],"seed":{"now":"2026-03-02T10:10:24.474Z","app_id":"95sf26s6","share_token":"8ar5ecf2sner0cygkbajgekk","staging":4469596053654778},"reason":null,"changes":[{"app":"poll","field":"c","key":"X3","option":null,"property":null,"before":null,"after":{"id":"c","type":"number","title":"c","name":"","content":"","placeholder":"","required":false,"min":null,"max":null,"minLabel":"","maxLabel":"","unique":false,"showIf":null,"answer":[],"score":null,"explanation":"","options":[],"rows":[]},"answers":0,"answersInAll":0,"endsUp":"At position 3 of 3","text":"Add number field c (X3), \"c\"","headline":"Add the question \"c\""},{"app":"poll","field":null,"key":null,"option":null,"property":null,"before":null,"after":{"responses":1},"answers":0,"answersInAll":0,"text":"Import 1 response","headline":"Import 1 response"}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":2,"changes":2,"rescored":0,"reworded":0},"intents":["c00dcfd2a843f95d1c4239ed90af3a4d8f1524938ae7432849a5ab5730281082","08d3710bde1a56dabcd274114948872611ce3170aaaf198627ad755a1ede3833"],"hold_reasons":[{"command":"assess response import"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (124, 't_xn2bjzs2', 1772446224514, 1775038224514, '6d5ab36e5c3bb88e6115173153437c6a072f6a1a728093a5a4f68f5c4426a3e9', 'returned', '{"at":"2026-03-02T10:10:24.519Z","by":{"id":"u_6htmth1d","name":"owner@example.com","role":"owner"},"note":"Shorter","operation":null}', 'Change title of field q2 (X2) from "q2" to "Drafted"', 'Reword "q2" as "Drafted"', 124, '{"calls":[{"command":"assess form update","args":{"app":"guarded","title":"Drafted","id":"q2"},"password":null,"drafted":{"revision":5,"parts":["q2"],"headline":"Reword \"q2\" as \"Drafted\"","seed":{"now":"2026-03-02T10:10:24.514Z","app_id":"ajxnaa69","share_token":"5nn31wkfrth6th8j9jvjdk80","staging":null},"reason":null}}],"seed":{"now":"2026-03-02T10:10:24.514Z","app_id":"ajxnaa69","share_token":"5nn31wkfrth6th8j9jvjdk80","staging":null},"reason":null,"changes":[{"app":"guarded","field":"q2","key":"X2","option":null,"property":"title","before":"q2","after":"Drafted","answers":1,"answersInAll":1,"text":"Change title of field q2 (X2) from \"q2\" to \"Drafted\"","headline":"Reword \"q2\" as \"Drafted\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1},"intents":["64bcda152c19ce652e091386167e63d3ad96602373918e8e7edcc6bfd37bb4dd"],"hold_reasons":[{"text":"the app is protected"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (127, 'u_6htmth1d', 1772446224523, 1775038224523, '77d9e89d604d662c1dbe13b7f5fe47638dbaf85dc145016c87d1d5a1c9cdbf88', 'pending', NULL, 'Change title of field q3 (X3) from "q3" to "Drafted"', 'Reword "q3" as "Drafted"', 127, '{"calls":[{"command":"assess form update","args":{"app":"guarded","title":"Drafted","id":"q3"},"password":null,"drafted":{"revision":5,"parts":["q3"],"headline":"Reword \"q3\" as \"Drafted\"","seed":{"now":"2026-03-02T10:10:24.523Z","app_id":"pdf7wfxp","share_token":"m3sxbp55y0w5cksh14drz76r","staging":null},"reason":null}}],"seed":{"now":"2026-03-02T10:10:24.523Z","app_id":"pdf7wfxp","share_token":"m3sxbp55y0w5cksh14drz76r","staging":null},"reason":null,"changes":[{"app":"guarded","field":"q3","key":"X3","option":null,"property":"title","before":"q3","after":"Drafted","answers":1,"answersInAll":1,"text":"Change title of field q3 (X3) from \"q3\" to \"Drafted\"","headline":"Reword \"q3\" as \"Drafted\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1},"intents":["605a56faa6da5e172d5434e86621fd5df81e929629cd02a7eeda1efc374e97a5"],"hold_reasons":[{"text":"it is in a draft"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (128, 't_h9w3pchj', 1772446224527, 1775038224527, '', 'replaced', NULL, 'Change title of field q1 (X1) from "q1" to "Drafted"', 'Reword "q1" as "Drafted"', 128, '{"calls":[],"seed":null,"reason":null,"changes":[],"impact":{},"intents":[],"hold_reasons":[],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (130, 't_h9w3pchj', 1772446224534, 1775038224534, 'a60d3c2c3ccf268c58e0c90e79e63a10959a9a3a462f5bf66529effb6ffef214', 'pending', NULL, 'Change name of the app from "Form guarded" to "Renamed", and 1 more change', 'Rename the form from "Form guarded" to "Renamed", and 1 more change', 128, '{"calls":[{"command":"assess form update","args":{"app":"guarded","title":"Drafted","id":"q1"},"password":null,"drafted":{"revision":5,"parts":["q1"],"headline":"Reword \"q1\" as \"Drafted\"","seed":{"now":"2026-03-02T10:10:24.527Z","app_id":"cgwpdzvz","share_token":"tskatbjdwhvfv9d93n8c2qa5","staging":null},"reason":null}},{"command":"assess app update","args":{"app":"guarded","name":"Renamed"},"password":null,"drafted":{"revision":5,"parts":["app.name"],"headline":"Rename the form from \"Form guarded\" to \"Renamed\"","seed":{"now":"2026-03-02T10:10:24.534Z","app_id":"y4sazj3q","share_token":"vs847kpb75d7pje2k0fkrd6h","staging":null},"reason":"Clearer"}}],"seed":{"now":"2026-03-02T10:10:24.534Z","app_id":"y4sazj3q","share_token":"vs847kpb75d7pje2k0fkrd6h","staging":null},"reason":"Clearer","changes":[{"app":"guarded","field":null,"key":null,"option":null,"property":"name","before":"Form guarded","after":"Renamed","answers":0,"answersInAll":0,"text":"Change name of the app from \"Form guarded\" to \"Renamed\"","headline":"Rename the form from \"Form guarded\" to \"Renamed\""},{"app":"guarded","field":"q1","key":"X1","option":null,"property":"title","before":"q1","after":"Drafted","answers":1,"answersInAll":1,"text":"Change title of field q1 (X1) from \"q1\" to \"Drafted\"","headline":"Reword \"q1\" as \"Drafted\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":2,"changes":2,"rescored":0,"reworded":1},"intents":["5e377072859f36ec18d23cc3505cbb220165baab2fc6bc2ffc7b66b48eee09b3","9d7b470f101680ca0375676a66230d56f2c7e5b7180ad017864c5d89f2d42d5e"],"hold_reasons":[{"text":"the app is protected"}],"warnings":[],"earlier_note":null}');

CREATE TABLE moves (
    app   TEXT NOT NULL REFERENCES apps,
    block BIGINT NOT NULL,
    marks TEXT NOT NULL,
    PRIMARY KEY (app, block)
);
INSERT INTO moves VALUES ('poll', 0, '---r------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------');

CREATE TABLE purges (
    app TEXT PRIMARY KEY REFERENCES apps
);
INSERT INTO purges VALUES ('half_purged');

CREATE TABLE spending_totals (
    measure TEXT NOT NULL,
    at      BIGINT NOT NULL,
    amount  BIGINT NOT NULL,
    PRIMARY KEY (measure, at)
) WITHOUT ROWID;
INSERT INTO spending_totals VALUES ('changes', 1772446225000, 2);
INSERT INTO spending_totals VALUES ('fields_removed', 1772446225000, 1);
INSERT INTO spending_totals VALUES ('live_edits', 1772446225000, 2);

CREATE TABLE files (
    id         TEXT PRIMARY KEY,
    app        TEXT NOT NULL REFERENCES apps,
    name       TEXT NOT NULL,
    size       BIGINT NOT NULL,
    digest     TEXT,
    begun_at   BIGINT NOT NULL,
    expires_at BIGINT
);
CREATE INDEX files_by_digest ON files (app, digest);
CREATE INDEX files_by_expiry ON files (expires_at) WHERE expires_at IS NOT NULL;
CREATE INDEX files_unattached ON files (app, expires_at) WHERE expires_at IS NOT NULL;
INSERT INTO files VALUES ('mzppv5kgec8zygebpv1xe5mbjyw3208n', 'job', 'cv.txt', 21, 'c4d35c10addd066924e46617096b9db5fd9dc5471c17142a7ae4c4f9b244c60f', 1772446224369, NULL);

CREATE TABLE file_chunks (
    file  TEXT NOT NULL,
    start BIGINT NOT NULL,
    app   TEXT NOT NULL REFERENCES apps,
    bytes BLOB NOT NULL,
    PRIMARY KEY (file, start)
);
INSERT INTO file_chunks VALUES ('mzppv5kgec8zygebpv1xe5mbjyw3208n', 0, 'job', X'54656E207965617273206F662062696379636C6573');

CREATE TABLE file_totals (
    app   TEXT PRIMARY KEY REFERENCES apps,
    bytes BIGINT NOT NULL
);
INSERT INTO file_totals VALUES ('job', 4117);

CREATE TABLE attachments (
    app    TEXT NOT NULL REFERENCES apps,
    number BIGINT NOT NULL,
    file   TEXT NOT NULL,
    PRIMARY KEY (app, number, file)
) WITHOUT ROWID;
CREATE INDEX attachments_by_file ON attachments (file);
INSERT INTO attachments VALUES ('job', 1, 'mzppv5kgec8zygebpv1xe5mbjyw3208n');

CREATE TABLE unfinished (
    app      TEXT NOT NULL REFERENCES apps,
    visit    TEXT NOT NULL,
    saved_at BIGINT NOT NULL,
    inputs   TEXT NOT NULL,
    PRIMARY KEY (app, visit)
);
CREATE INDEX unfinished_by_age ON unfinished (saved_at);
INSERT INTO unfinished VALUES ('job', '29449a4e65-hbebmpaeash5ebsq', 1772446224376, '_page=0&_ticket=21.29449a4e65-hbebmpaeash5ebsq.6e1bcde11946523d33d003228625b21e7ad6da3a7e2e0219daac552d4ac35b66&least=4242');

CREATE TABLE images (
    path  TEXT PRIMARY KEY,
    name  TEXT,
    at    BIGINT NOT NULL,
    bytes BLOB NOT NULL
);
INSERT INTO images VALUES ('/images/de8da2e3171d849ee989f7d2.png', 'logo', 1772446224361, X'89504E470D0A1A0A6C6F676F');
