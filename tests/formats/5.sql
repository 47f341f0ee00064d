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
INSERT INTO meta VALUES ('server_key', 'pdxv25n9dev97fyaphcbrbnaac7039c8twak6zssnbm082cvfjrp');
INSERT INTO meta VALUES ('audit_head', '142:acb12e24011704b96309059904a2ad2bcbcea6a8ff9dcc48bbf810930f8a2c1b');
INSERT INTO meta VALUES ('seen by u_b9dexskq', '1');
INSERT INTO meta VALUES ('last_review', '{"at":"2026-03-02T10:10:33.625Z","by":{"id":"u_b9dexskq","name":"owner@example.com","role":"owner"},"policy":"9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35"}');
INSERT INTO meta VALUES ('rewrite_later', '5c12c9f31517be18');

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
INSERT INTO apps VALUES ('survey', 'qeta8yg06bd6y40dg6v91kvh', 7, 0, '{"name":"Staff survey","description":"It''s short","theme":"#0f766e","language":"de","access":"visitor","password":null,"once":false,"opens":{"at":"2026-01-01T08:00:00Z","zone":"Europe/Berlin"},"closes":{"moment":{"at":"2026-04-01T10:10:32.471Z","zone":"UTC"},"days":30},"cap":50,"thanks":"Thanks","closedMessage":"Closed","showsResults":false,"crossSite":true,"removed":null}', 'visitor', 53, 577783514268318583, '{"scales":[{"key":"S1","id":"total","name":"Total","description":"About","formula":"sum","direction":"positive","minAnswered":2,"prorate":true,"items":[{"item":{"field":"X12"},"reversed":false},{"item":{"field":"X14"},"reversed":true},{"item":{"field":"X16","row":"o1"},"reversed":false},{"item":{"field":"X16","row":"o2"},"reversed":false}],"bands":[{"id":"b1","min":0,"max":4,"label":"Low","text":"Take care"},{"id":"b2","min":5,"max":10,"label":"High","text":""}],"removed":null},{"key":"S2","id":"spare","name":"spare","description":"","formula":"avg","direction":null,"minAnswered":null,"prorate":false,"items":[],"bands":[],"removed":"owner"}],"rules":[{"key":"R1","id":"low","scale":"S1","when":{"test":[{"field":"X14"},{"chose":["o1",true]}]},"message":"Talk to us","removed":null},{"key":"R2","id":"old","scale":null,"when":{"test":[{"field":"X4"},{"number":["under",1]}]},"message":"Old","removed":"owner"}]}', '[{"id":8978736297741939,"digest":"81ce7e632bcbe81b17158e72733e745a69d867f2efc8f2ee72f120d40bc25e11","responses":1,"removed":null},{"id":4002560503974468,"digest":"c4a2cf620a187cb231b3c542cbfed0310a104c3827c22e41de380600018c5549","responses":1,"removed":"owner"}]', 'off', '[]');
INSERT INTO apps VALUES ('quiz', 'hj7ay7jd5zgfwr2g30wacgmx', 62, 0, '{"name":"Form quiz","description":"","theme":null,"language":"en","access":"secret","password":"$argon2id$v=19$m=19456,t=2,p=1$5zTduXfzboGfLnrEu1atCg$R0debYADAzouKD5ePI2fbvF9eg17kCMv27ElB+T1D10","once":true,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":true,"crossSite":false,"removed":null}', 'visitor', 6, -5789044815825886154, '{"scales":[],"rules":[]}', '[]', 'off', '[]');
INSERT INTO apps VALUES ('job', 'yp1b1b61vf89rw7bwkv8tn3c', 68, 0, '{"name":"Form job","description":"","theme":null,"language":"en","access":"visitor","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"logo":{"image":"/images/de8da2e3171d849ee989f7d2.png","alt":"Acme"},"maxStorage":5,"removed":null}', 'visitor', 21, -2374010691765680255, '{"scales":[{"key":"S1","id":"pay","name":"pay","description":"","formula":"sum","direction":null,"minAnswered":null,"prorate":false,"items":[{"item":{"field":"X4"},"reversed":false},{"item":{"field":"X5"},"reversed":false}],"bands":[],"removed":null}],"rules":[{"key":"R1","id":"keen","scale":null,"when":{"compare":[{"item":{"field":"X4"}},"atmost",{"item":{"field":"X5"}}]},"message":"Noted","removed":null}]}', '[]', 'off', '[{"key":"E1","id":"all","rank":[0,0],"when":null,"message":"Thanks","redirect":"","early":false,"discard":false,"removed":null},{"key":"E2","id":"costly","rank":[-1,1],"when":{"compare":[{"scale":"S1"},"over",{"number":99}]},"message":"Sorry","redirect":"https://example.com/?from={{source}}","early":true,"discard":true,"removed":null},{"key":"E3","id":"old","rank":[1,2],"when":null,"message":"Old","redirect":"","early":false,"discard":false,"removed":"owner"}]');
INSERT INTO apps VALUES ('trashed', '0msm7ed3d4nvws40mpbmepjx', 90, 1, '{"name":"Form trashed","description":"","theme":null,"language":"en","access":"visitor","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":"owner"}', 'visitor', 4, -3073266552478663239, '{"scales":[],"rules":[]}', '[]', 'off', '[]');
INSERT INTO apps VALUES ('purged', NULL, 94, 1, '{}', 'visitor', 4, -7302350828389607884, '{}', '[]', 'off', '[]');
INSERT INTO apps VALUES ('poll', '6161ttg8v9vyj62bj47pf3db', 99, 0, '{"name":"Poll","description":"","theme":null,"language":"en","access":"visitor","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}', 'visitor', 6, 4179001624488183460, '{"scales":[],"rules":[]}', '[]', 'off', '[]');
INSERT INTO apps VALUES ('guarded', 'fsb96eq4tnvqw9j668ps05yf', 117, 0, '{"name":"Form guarded","description":"","theme":null,"language":"en","access":"visitor","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}', 'visitor', 5, -4630269977567983303, '{"scales":[],"rules":[]}', '[]', 'on', '[]');
INSERT INTO apps VALUES ('half_purged', NULL, 135, 1, '{}', 'visitor', 4, 5077637302618891240, '{}', '[]', 'off', '[]');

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
INSERT INTO fields VALUES ('survey', 17, 1772446232586, '{"key":"X18","id":"shift","kind":"radio","rank":[17,17],"title":"shift","options":[{"id":"o1","label":"Early","seats":1},{"id":"o2","label":"Late","seats":1}],"removed":"owner"}');
INSERT INTO fields VALUES ('survey', 18, 1772446232453, '{"key":"X19","id":"fax","kind":"input","rank":[18,18],"title":"fax","removed":"token"}');
INSERT INTO fields VALUES ('survey', 19, 1772446232513, '{"key":"X20","id":"count","kind":"input","rank":[19,19],"title":"count","removed":"owner"}');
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
INSERT INTO revisions VALUES ('survey', 1, 7, 1772446232284, 'u_b9dexskq', NULL, 'Create the app "Form survey"', '[{"appCreated":{"name":"Form survey","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form survey"', 0);
INSERT INTO revisions VALUES ('survey', 2, 8, 1772446232287, 'u_b9dexskq', NULL, 'Add text field intro (X1), ""', '[{"fieldAdded":{"key":"X1","id":"intro","kind":"text","rank":[0,0],"title":"","help":"**Welcome**"}}]', 'Add the text "**Welcome**"', 0);
INSERT INTO revisions VALUES ('survey', 3, 9, 1772446232290, 'u_b9dexskq', NULL, 'Add input field name (X2), "Your name"', '[{"fieldAdded":{"key":"X2","id":"name","kind":"input","rank":[1,1],"title":"Your name","required":true}}]', 'Add the question "Your name", required', 0);
INSERT INTO revisions VALUES ('survey', 4, 10, 1772446232293, 'u_b9dexskq', NULL, 'Add textarea field story (X3), "story"', '[{"fieldAdded":{"key":"X3","id":"story","kind":"textarea","rank":[2,2],"title":"story"}}]', 'Add the question "story"', 0);
INSERT INTO revisions VALUES ('survey', 5, 11, 1772446232299, 'u_b9dexskq', NULL, 'Add number field age (X4), "age"', '[{"fieldAdded":{"key":"X4","id":"age","kind":"number","rank":[3,3],"title":"age","min":0}}]', 'Add the question "age"', 0);
INSERT INTO revisions VALUES ('survey', 6, 12, 1772446232302, 'u_b9dexskq', NULL, 'Add email field mail (X5), "mail"', '[{"fieldAdded":{"key":"X5","id":"mail","kind":"email","rank":[4,4],"title":"mail","unique":true}}]', 'Add the question "mail"', 0);
INSERT INTO revisions VALUES ('survey', 7, 13, 1772446232305, 'u_b9dexskq', NULL, 'Add phone field phone (X6), "phone"', '[{"fieldAdded":{"key":"X6","id":"phone","kind":"phone","rank":[5,5],"title":"phone"}}]', 'Add the question "phone"', 0);
INSERT INTO revisions VALUES ('survey', 8, 14, 1772446232307, 'u_b9dexskq', NULL, 'Add url field site (X7), "site"', '[{"fieldAdded":{"key":"X7","id":"site","kind":"url","rank":[6,6],"title":"site"}}]', 'Add the question "site"', 0);
INSERT INTO revisions VALUES ('survey', 9, 15, 1772446232310, 'u_b9dexskq', NULL, 'Add date field day (X8), "day"', '[{"fieldAdded":{"key":"X8","id":"day","kind":"date","rank":[7,7],"title":"day","min":"2026-01-01"}}]', 'Add the question "day"', 0);
INSERT INTO revisions VALUES ('survey', 10, 16, 1772446232312, 'u_b9dexskq', NULL, 'Add time field hour (X9), "hour"', '[{"fieldAdded":{"key":"X9","id":"hour","kind":"time","rank":[8,8],"title":"hour","max":"18:00:00"}}]', 'Add the question "hour"', 0);
INSERT INTO revisions VALUES ('survey', 11, 17, 1772446232315, 'u_b9dexskq', NULL, 'Add page field more (X10), ""', '[{"fieldAdded":{"key":"X10","id":"more","kind":"page","rank":[9,9],"title":"","show_if":{"any":[{"test":[{"field":"X4"},{"number":["over",17]}]},{"all":[{"test":[{"field":"X2"},{"contains":"o"}]},{"test":[{"field":"X8"},{"answered":true}]}]}]}}}]', 'Add a page break', 0);
INSERT INTO revisions VALUES ('survey', 12, 18, 1772446232318, 'u_b9dexskq', NULL, 'Add radio field team (X11), "team"', '[{"fieldAdded":{"key":"X11","id":"team","kind":"radio","rank":[10,10],"title":"team","options":[{"id":"o1","label":"Red"},{"id":"o2","label":"Green"},{"id":"o3","label":"Blue"},{"id":"o4","label":"Other","other":true}]}}]', 'Add the question "team"', 0);
INSERT INTO revisions VALUES ('survey', 13, 19, 1772446232325, 'u_b9dexskq', NULL, 'Add select field size (X12), "size"', '[{"fieldAdded":{"key":"X12","id":"size","kind":"select","rank":[11,11],"title":"size","options":[{"id":"o1","label":"S","score":1},{"id":"o2","label":"M","score":2},{"id":"o3","label":"L","score":3}]}}]', 'Add the question "size"', 0);
INSERT INTO revisions VALUES ('survey', 14, 20, 1772446232333, 'u_b9dexskq', NULL, 'Add checkbox field pets (X13), "pets"', '[{"fieldAdded":{"key":"X13","id":"pets","kind":"checkbox","rank":[12,12],"title":"pets","show_if":{"any":[{"test":[{"field":"X11"},{"chose":["o3",false]}]},{"test":[{"field":"X8"},{"text":["over","2026-01-02"]}]}]},"options":[{"id":"o1","label":"Cat"},{"id":"o2","label":"Dog"}]}}]', 'Add the question "pets"', 0);
INSERT INTO revisions VALUES ('survey', 15, 21, 1772446232338, 'u_b9dexskq', NULL, 'Add scale field mood (X14), "mood"', '[{"fieldAdded":{"key":"X14","id":"mood","kind":"scale","rank":[13,13],"title":"mood","min":1,"max":3,"options":[{"id":"o1","label":"1","score":1},{"id":"o2","label":"2","score":2},{"id":"o3","label":"3","score":3}]}}]', 'Add the question "mood"', 0);
INSERT INTO revisions VALUES ('survey', 16, 22, 1772446232346, 'u_b9dexskq', NULL, 'Add nps field likely (X15), "likely"', '[{"fieldAdded":{"key":"X15","id":"likely","kind":"nps","rank":[14,14],"title":"likely","options":[{"id":"o1","label":"0","score":0},{"id":"o2","label":"1","score":1},{"id":"o3","label":"2","score":2},{"id":"o4","label":"3","score":3},{"id":"o5","label":"4","score":4},{"id":"o6","label":"5","score":5},{"id":"o7","label":"6","score":6},{"id":"o8","label":"7","score":7},{"id":"o9","label":"8","score":8},{"id":"o10","label":"9","score":9},{"id":"o11","label":"10","score":10}]}}]', 'Add the question "likely"', 0);
INSERT INTO revisions VALUES ('survey', 17, 23, 1772446232352, 'u_b9dexskq', NULL, 'Add matrix field grid (X16), "grid"', '[{"fieldAdded":{"key":"X16","id":"grid","kind":"matrix","rank":[15,15],"title":"grid","options":[{"id":"o1","label":"Pay","is_row":true},{"id":"o2","label":"Hours","is_row":true},{"id":"o3","label":"Bad","score":0},{"id":"o4","label":"Good","score":2}]}}]', 'Add the question "grid"', 0);
INSERT INTO revisions VALUES ('survey', 18, 24, 1772446232361, 'u_b9dexskq', NULL, 'Add consent field agree (X17), "agree"', '[{"fieldAdded":{"key":"X17","id":"agree","kind":"consent","rank":[16,16],"title":"agree","options":[{"id":"o1","label":"Yes"}]}}]', 'Add the question "agree"', 0);
INSERT INTO revisions VALUES ('survey', 19, 25, 1772446232365, 'u_b9dexskq', NULL, 'Add radio field shift (X18), "shift"', '[{"fieldAdded":{"key":"X18","id":"shift","kind":"radio","rank":[17,17],"title":"shift","options":[{"id":"o1","label":"Early","seats":1},{"id":"o2","label":"Late","seats":1}]}}]', 'Add the question "shift"', 0);
INSERT INTO revisions VALUES ('survey', 20, 26, 1772446232369, 'u_b9dexskq', NULL, 'Add input field fax (X19), "fax"', '[{"fieldAdded":{"key":"X19","id":"fax","kind":"input","rank":[18,18],"title":"fax"}}]', 'Add the question "fax"', 0);
INSERT INTO revisions VALUES ('survey', 21, 27, 1772446232373, 'u_b9dexskq', NULL, 'Add input field count (X20), "count"', '[{"fieldAdded":{"key":"X20","id":"count","kind":"input","rank":[19,19],"title":"count"}}]', 'Add the question "count"', 0);
INSERT INTO revisions VALUES ('survey', 22, 28, 1772446232376, 'u_b9dexskq', NULL, 'Add input field note (X21), "note"', '[{"fieldAdded":{"key":"X21","id":"note","kind":"input","rank":[20,20],"title":"note"}}]', 'Add the question "note"', 0);
INSERT INTO revisions VALUES ('survey', 23, 29, 1772446232380, 'u_b9dexskq', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('survey', 24, 32, 1772446232453, 't_m1hrn5v2', NULL, 'Remove field fax (X19), "fax"', '[{"field":["X19",{"removed":{"before":null,"after":"token"}}]}]', 'Remove the question "fax"', 1);
INSERT INTO revisions VALUES ('survey', 25, 33, 1772446232465, 'u_b9dexskq', NULL, 'Change name of the app from "Form survey" to "Staff survey", and 3 more changes', '[{"app":{"name":{"before":"Form survey","after":"Staff survey"}}},{"app":{"description":{"before":"","after":"It''s short"}}},{"app":{"theme":{"before":null,"after":"#0f766e"}}},{"app":{"language":{"before":"en","after":"de"}}}]', 'Rename the form from "Form survey" to "Staff survey", and 3 more changes', 0);
INSERT INTO revisions VALUES ('survey', 26, 34, 1772446232472, 'u_b9dexskq', NULL, 'Change opens of the app from none to "2026-01-01 09:00 Europe/Berlin", and 4 more changes', '[{"app":{"opens":{"before":null,"after":{"at":"2026-01-01T08:00:00Z","zone":"Europe/Berlin"}}}},{"app":{"closes":{"before":null,"after":{"moment":{"at":"2026-04-01T10:10:32.471Z","zone":"UTC"},"days":30}}}},{"app":{"cap":{"before":null,"after":50}}},{"app":{"thanks":{"before":"","after":"Thanks"}}},{"app":{"closedMessage":{"before":"","after":"Closed"}}}]', 'Open the form at 2026-01-01 09:00 Europe/Berlin, and 4 more changes', 0);
INSERT INTO revisions VALUES ('survey', 27, 35, 1772446232480, 'u_b9dexskq', NULL, 'Let other sites post responses', '[{"app":{"crossSite":{"before":false,"after":true}}}]', 'Let other sites post responses', 0);
INSERT INTO revisions VALUES ('survey', 28, 36, 1772446232487, 'u_b9dexskq', NULL, 'Change id of field tale (X3) from "story" to "tale"', '[{"field":["X3",{"id":{"before":"story","after":"tale"}}]}]', 'Change what exports call the question "story" from story to tale', 0);
INSERT INTO revisions VALUES ('survey', 29, 37, 1772446232501, 'u_b9dexskq', NULL, 'Change type of field note (X21) from "input" to "textarea", and 7 more changes', '[{"field":["X21",{"kind":{"before":"input","after":"textarea"}}]},{"field":["X21",{"title":{"before":"note","after":"Notes"}}]},{"field":["X21",{"name":{"before":"","after":"Note"}}]},{"field":["X21",{"help":{"before":"","after":"Help"}}]},{"field":["X21",{"placeholder":{"before":"","after":"Hint"}}]},{"field":["X21",{"min":{"before":null,"after":1}}]},{"field":["X21",{"max":{"before":null,"after":500}}]},{"field":["X21",{"showIf":{"before":null,"after":{"test":[{"field":"X16","row":"o2"},{"number":["atleast",1]}]}}}]}]', 'Change the question "Notes" from "Short text" to "Long text", and 7 more changes', 0);
INSERT INTO revisions VALUES ('survey', 30, 38, 1772446232513, 'u_b9dexskq', NULL, 'Remove field count (X20), "count", and 1 more change', '[{"field":["X20",{"removed":{"before":null,"after":"owner"}}]},{"fieldAdded":{"key":"X22","id":"count","kind":"number","rank":[18,21],"title":"count"}}]', 'Remove the question "count", and 1 more change', 0);
INSERT INTO revisions VALUES ('survey', 31, 39, 1772446232524, 'u_b9dexskq', NULL, 'Change minLabel of field mood (X14) from "" to "Low", and 1 more change', '[{"field":["X14",{"minLabel":{"before":"","after":"Low"}}]},{"field":["X14",{"maxLabel":{"before":"","after":"High"}}]}]', 'Change the words for the low end of the question "mood" to "Low", and 1 more change', 0);
INSERT INTO revisions VALUES ('survey', 32, 40, 1772446232535, 'u_b9dexskq', NULL, 'Change title of field name (X2) from "Your name" to "Full name"', '[{"field":["X2",{"title":{"before":"Your name","after":"Full name"}}]}]', 'Reword "Your name" as "Full name"', 0);
INSERT INTO revisions VALUES ('survey', 33, 41, 1772446232544, 'u_b9dexskq', NULL, 'Change unique of field phone (X6) from false to true', '[{"field":["X6",{"unique":{"before":false,"after":true}}]}]', 'Let no two people give the same answer to the question "phone"', 0);
INSERT INTO revisions VALUES ('survey', 34, 42, 1772446232575, 'u_b9dexskq', NULL, 'Reorder the options of field team (X11), and 5 more changes', '[{"field":["X11",{"optionOrder":{"before":[],"after":["o3","o1","o5","o4"]}}]},{"option":["X11","o1",{"seats":{"before":null,"after":9}}]},{"option":["X11","o2",{"removed":{"before":null,"after":"owner"}}]},{"option":["X11","o3",{"seats":{"before":null,"after":9}}]},{"option":["X11","o4",{"seats":{"before":null,"after":9}}]},{"optionAdded":["X11",{"id":"o5","label":"Pink","seats":9}]}]', 'Reorder the options of the question "team", and 5 more changes', 0);
INSERT INTO revisions VALUES ('survey', 35, 43, 1772446232586, 'u_b9dexskq', NULL, 'Remove field shift (X18), "shift", and 1 more change', '[{"field":["X18",{"removed":{"before":null,"after":"owner"}}]},{"fieldAdded":{"key":"X23","id":"shift","kind":"checkbox","rank":[17,22],"title":"shift","options":[{"id":"o1","label":"Early","seats":1},{"id":"o2","label":"Late","seats":1}],"shared_seats":{"o1":["X18","o1"],"o2":["X18","o2"]}}}]', 'Remove the question "shift", and 1 more change', 0);
INSERT INTO revisions VALUES ('survey', 36, 44, 1772446232600, 'u_b9dexskq', NULL, 'Change score of option "S" of field size (X12) from 1 to 0', '[{"option":["X12","o1",{"score":{"before":1,"after":0}}]}]', 'Change the score for the option "S" of the question "size" from 1 to 0', 0);
INSERT INTO revisions VALUES ('survey', 37, 45, 1772446232614, 'u_b9dexskq', NULL, 'Change label of an option of field pets (X13) from "Cat" to "Cats"', '[{"option":["X13","o1",{"label":{"before":"Cat","after":"Cats"}}]}]', 'In the question "pets", reword "Cat" as "Cats"', 0);
INSERT INTO revisions VALUES ('survey', 38, 46, 1772446232631, 'u_b9dexskq', NULL, 'Move field agree (X17) up', '[{"field":["X17",{"rank":{"before":[16,16],"after":[0,1,16]}}]}]', 'Move the question "agree" up', 0);
INSERT INTO revisions VALUES ('survey', 39, 47, 1772446232644, 'u_b9dexskq', NULL, 'Add scale sum, "sum"', '[{"scaleAdded":{"key":"S1","id":"sum","name":"sum","description":"","formula":"sum","direction":null,"minAnswered":null,"prorate":false,"items":[],"bands":[],"removed":null}}]', 'Add the scale "sum"', 0);
INSERT INTO revisions VALUES ('survey', 40, 48, 1772446232657, 'u_b9dexskq', NULL, 'Change items of scale sum from "" to "size, mood (reversed), grid.1, grid.2"', '[{"scale":["S1",{"items":{"before":[],"after":[{"item":{"field":"X12"},"reversed":false},{"item":{"field":"X14"},"reversed":true},{"item":{"field":"X16","row":"o1"},"reversed":false},{"item":{"field":"X16","row":"o2"},"reversed":false}]}}]}]', 'On the scale "sum", count "size", count "mood" in reverse, count "Pay", and 1 more', 0);
INSERT INTO revisions VALUES ('survey', 41, 49, 1772446232674, 'u_b9dexskq', NULL, 'Change bands of scale sum from "" to "0 to 4: Low. Take care 5 to 10: High."', '[{"scale":["S1",{"bands":{"before":[],"after":[{"id":"b1","min":0,"max":4,"label":"Low","text":"Take care"},{"id":"b2","min":5,"max":10,"label":"High","text":""}]}}]}]', 'Change the bands of the scale "sum"', 0);
INSERT INTO revisions VALUES ('survey', 42, 50, 1772446232692, 'u_b9dexskq', NULL, 'Change name of scale sum from "sum" to "Total", and 4 more changes', '[{"scale":["S1",{"name":{"before":"sum","after":"Total"}}]},{"scale":["S1",{"description":{"before":"","after":"About"}}]},{"scale":["S1",{"direction":{"before":null,"after":"positive"}}]},{"scale":["S1",{"minAnswered":{"before":null,"after":2}}]},{"scale":["S1",{"prorate":{"before":false,"after":true}}]}]', 'Rename the scale "sum" to "Total", and 4 more changes', 0);
INSERT INTO revisions VALUES ('survey', 43, 51, 1772446232707, 'u_b9dexskq', NULL, 'Change id of scale total from "sum" to "total"', '[{"scale":["S1",{"id":{"before":"sum","after":"total"}}]}]', 'Change what exports call the scale "Total" from sum to total', 0);
INSERT INTO revisions VALUES ('survey', 44, 52, 1772446232722, 'u_b9dexskq', NULL, 'Add rule low, which flags mood = 1', '[{"ruleAdded":{"key":"R1","id":"low","scale":"S1","when":{"test":[{"field":"X14"},{"chose":["o1",true]}]},"message":"Talk to us","removed":null}}]', 'Add the rule that flags a response if "mood" is "1"', 0);
INSERT INTO revisions VALUES ('survey', 45, 53, 1772446232738, 'u_b9dexskq', NULL, 'Add rule old, which flags age < 1', '[{"ruleAdded":{"key":"R2","id":"old","scale":null,"when":{"test":[{"field":"X4"},{"number":["under",1]}]},"message":"Old","removed":null}}]', 'Add the rule that flags a response if "age" is under 1', 0);
INSERT INTO revisions VALUES ('survey', 46, 54, 1772446232760, 'u_b9dexskq', NULL, 'Remove rule old, which flags age < 1', '[{"rule":["R2",{"removed":{"before":null,"after":"owner"}}]}]', 'Remove the rule that flags a response if "age" is under 1', 0);
INSERT INTO revisions VALUES ('survey', 47, 55, 1772446232779, 'u_b9dexskq', NULL, 'Add scale spare, "spare"', '[{"scaleAdded":{"key":"S2","id":"spare","name":"spare","description":"","formula":"sum","direction":null,"minAnswered":null,"prorate":false,"items":[],"bands":[],"removed":null}}]', 'Add the scale "spare"', 0);
INSERT INTO revisions VALUES ('survey', 48, 56, 1772446232814, 'u_b9dexskq', NULL, 'Change format of scale spare from "sum" to "avg"', '[{"scale":["S2",{"formula":{"before":"sum","after":"avg"}}]}]', 'Score the scale "spare" as the average', 0);
INSERT INTO revisions VALUES ('survey', 49, 57, 1772446232828, 'u_b9dexskq', NULL, 'Remove scale spare', '[{"scale":["S2",{"removed":{"before":null,"after":"owner"}}]}]', 'Remove the scale "spare"', 0);
INSERT INTO revisions VALUES ('survey', 50, 58, 1772446232839, 'u_b9dexskq', NULL, 'Change other of option "Dog" of field pets (X13) from false to true', '[{"option":["X13","o2",{"other":{"before":false,"after":true}}]}]', 'Give the option "Dog" of the question "pets" a box to type in', 0);
INSERT INTO revisions VALUES ('survey', 51, 59, 1772446232867, 'u_b9dexskq', NULL, 'Import 1 response', '[{"importAdded":{"id":8978736297741939,"digest":"81ce7e632bcbe81b17158e72733e745a69d867f2efc8f2ee72f120d40bc25e11","responses":1,"removed":null}}]', 'Import 1 response', 0);
INSERT INTO revisions VALUES ('survey', 52, 60, 1772446232886, 'u_b9dexskq', NULL, 'Import 1 response', '[{"importAdded":{"id":4002560503974468,"digest":"c4a2cf620a187cb231b3c542cbfed0310a104c3827c22e41de380600018c5549","responses":1,"removed":null}}]', 'Import 1 response', 0);
INSERT INTO revisions VALUES ('survey', 53, 61, 1772446232903, 'u_b9dexskq', 60, 'Remove the import of 1 response', '[{"import":[{"id":4002560503974468,"digest":"c4a2cf620a187cb231b3c542cbfed0310a104c3827c22e41de380600018c5549","responses":1,"removed":"owner"},{"removed":{"before":null,"after":"owner"}}]}]', 'Remove the import of 1 response', 0);
INSERT INTO revisions VALUES ('quiz', 1, 62, 1772446232916, 'u_b9dexskq', NULL, 'Create the app "Form quiz"', '[{"appCreated":{"name":"Form quiz","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form quiz"', 0);
INSERT INTO revisions VALUES ('quiz', 2, 63, 1772446232921, 'u_b9dexskq', NULL, 'Add radio field city (X1), "Capital"', '[{"fieldAdded":{"key":"X1","id":"city","kind":"radio","rank":[0,0],"title":"Capital","options":[{"id":"o1","label":"Paris"},{"id":"o2","label":"Lyon"}]}}]', 'Add the question "Capital"', 0);
INSERT INTO revisions VALUES ('quiz', 3, 64, 1772446232928, 'u_b9dexskq', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('quiz', 4, 65, 1772446232934, 'u_b9dexskq', NULL, 'Change required of field city (X1) from false to true, and 3 more changes', '[{"field":["X1",{"required":{"before":false,"after":true}}]},{"field":["X1",{"right":{"before":[],"after":[["o1"]]}}]},{"field":["X1",{"points":{"before":null,"after":2}}]},{"field":["X1",{"explanation":{"before":"","after":"On the Seine"}}]}]', 'Make the question "Capital" required, and 3 more changes', 0);
INSERT INTO revisions VALUES ('quiz', 5, 66, 1772446232938, 'u_b9dexskq', NULL, 'Take one response a browser, and 1 more change', '[{"app":{"once":{"before":false,"after":true}}},{"app":{"showsResults":{"before":false,"after":true}}}]', 'Take one response a browser, and 1 more change', 0);
INSERT INTO revisions VALUES ('quiz', 6, 67, 1772446232967, 'u_b9dexskq', NULL, 'Change who may answer from anyone with the link to anyone with the link and the password, and 1 more change', '[{"app":{"access":{"before":"visitor","after":"secret"}}},{"app":{"password":{"before":null,"after":"$argon2id$v=19$m=19456,t=2,p=1$5zTduXfzboGfLnrEu1atCg$R0debYADAzouKD5ePI2fbvF9eg17kCMv27ElB+T1D10"}}}]', 'Change who may answer from anyone with the link to anyone with the link and the password, and 1 more change', 0);
INSERT INTO revisions VALUES ('job', 1, 68, 1772446232972, 'u_b9dexskq', NULL, 'Create the app "Form job"', '[{"appCreated":{"name":"Form job","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form job"', 0);
INSERT INTO revisions VALUES ('job', 2, 69, 1772446232976, 'u_b9dexskq', NULL, 'Add hidden field source (X1), "source"', '[{"fieldAdded":{"key":"X1","id":"source","kind":"hidden","rank":[0,0],"title":"source"}}]', 'Add the question "source"', 0);
INSERT INTO revisions VALUES ('job', 3, 70, 1772446232979, 'u_b9dexskq', NULL, 'Add file field cv (X2), "cv"', '[{"fieldAdded":{"key":"X2","id":"cv","kind":"file","rank":[1,1],"title":"cv"}}]', 'Add the question "cv"', 0);
INSERT INTO revisions VALUES ('job', 4, 71, 1772446232985, 'u_b9dexskq', NULL, 'Add ranking field shifts (X3), "shifts"', '[{"fieldAdded":{"key":"X3","id":"shifts","kind":"ranking","rank":[2,2],"title":"shifts","options":[{"id":"o1","label":"Early"},{"id":"o2","label":"Late"}]}}]', 'Add the question "shifts"', 0);
INSERT INTO revisions VALUES ('job', 5, 72, 1772446232989, 'u_b9dexskq', NULL, 'Add number field least (X4), "least"', '[{"fieldAdded":{"key":"X4","id":"least","kind":"number","rank":[3,3],"title":"least"}}]', 'Add the question "least"', 0);
INSERT INTO revisions VALUES ('job', 6, 73, 1772446232994, 'u_b9dexskq', NULL, 'Add number field most (X5), "most"', '[{"fieldAdded":{"key":"X5","id":"most","kind":"number","rank":[4,4],"title":"most"}}]', 'Add the question "most"', 0);
INSERT INTO revisions VALUES ('job', 7, 74, 1772446232999, 'u_b9dexskq', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('job', 8, 75, 1772446233005, 'u_b9dexskq', NULL, 'Change accept of field cv (X2) from [] to ["txt","pdf"], and 1 more change', '[{"field":["X2",{"accept":{"before":[],"after":["txt","pdf"]}}]},{"field":["X2",{"maxSize":{"before":null,"after":1}}]}]', 'Take only txt, pdf files for the question "cv", and 1 more change', 0);
INSERT INTO revisions VALUES ('job', 9, 76, 1772446233008, 'u_b9dexskq', NULL, 'Change shuffle of field shifts (X3) from false to true', '[{"field":["X3",{"shuffle":{"before":false,"after":true}}]}]', 'Show the options of the question "shifts" in a random order', 0);
INSERT INTO revisions VALUES ('job', 10, 77, 1772446233053, 'u_b9dexskq', NULL, 'Add rule keen, which flags least < {{most}}', '[{"ruleAdded":{"key":"R1","id":"keen","scale":null,"when":{"compare":[{"item":{"field":"X4"}},"under",{"item":{"field":"X5"}}]},"message":"","removed":null}}]', 'Add the rule that flags a response if "least" is under the answer to "most"', 0);
INSERT INTO revisions VALUES ('job', 11, 78, 1772446233097, 'u_b9dexskq', NULL, 'Change when of rule keen from "least < {{most}}" to "least <= {{most}}", and 1 more change', '[{"rule":["R1",{"when":{"before":{"compare":[{"item":{"field":"X4"}},"under",{"item":{"field":"X5"}}]},"after":{"compare":[{"item":{"field":"X4"}},"atmost",{"item":{"field":"X5"}}]}}}]},{"rule":["R1",{"message":{"before":"","after":"Noted"}}]}]', 'Flag a response if "least" is at most the answer to "most", and no longer if "least" is under the answer to "most", and 1 more change', 0);
INSERT INTO revisions VALUES ('job', 12, 79, 1772446233101, 'u_b9dexskq', NULL, 'Add scale pay, "pay"', '[{"scaleAdded":{"key":"S1","id":"pay","name":"pay","description":"","formula":"sum","direction":null,"minAnswered":null,"prorate":false,"items":[],"bands":[],"removed":null}}]', 'Add the scale "pay"', 0);
INSERT INTO revisions VALUES ('job', 13, 80, 1772446233105, 'u_b9dexskq', NULL, 'Change items of scale pay from "" to "least, most"', '[{"scale":["S1",{"items":{"before":[],"after":[{"item":{"field":"X4"},"reversed":false},{"item":{"field":"X5"},"reversed":false}]}}]}]', 'On the scale "pay", count "least", count "most"', 0);
INSERT INTO revisions VALUES ('job', 14, 81, 1772446233109, 'u_b9dexskq', NULL, 'Add ending all, for everyone else', '[{"endingAdded":{"key":"E1","id":"all","rank":[0,0],"when":null,"message":"Thanks","redirect":"","early":false,"discard":false,"removed":null}}]', 'Add the ending for everyone else', 0);
INSERT INTO revisions VALUES ('job', 15, 82, 1772446233114, 'u_b9dexskq', NULL, 'Add ending costly, for pay > 90', '[{"endingAdded":{"key":"E2","id":"costly","rank":[1,1],"when":{"compare":[{"scale":"S1"},"over",{"number":90}]},"message":"Hm","redirect":"","early":false,"discard":false,"removed":null}}]', 'Add the ending for those where the score on "pay" is over 90', 0);
INSERT INTO revisions VALUES ('job', 16, 83, 1772446233121, 'u_b9dexskq', NULL, 'Move ending costly up, and 5 more changes', '[{"ending":["E2",{"rank":{"before":[1,1],"after":[-1,1]}}]},{"ending":["E2",{"when":{"before":{"compare":[{"scale":"S1"},"over",{"number":90}]},"after":{"compare":[{"scale":"S1"},"over",{"number":99}]}}}]},{"ending":["E2",{"message":{"before":"Hm","after":"Sorry"}}]},{"ending":["E2",{"redirect":{"before":"","after":"https://example.com/?from={{source}}"}}]},{"ending":["E2",{"early":{"before":false,"after":true}}]},{"ending":["E2",{"discard":{"before":false,"after":true}}]}]', 'Move the ending for those where the score on "pay" is over 99 up, and 5 more changes', 0);
INSERT INTO revisions VALUES ('job', 17, 84, 1772446233127, 'u_b9dexskq', NULL, 'Add ending old, for everyone else', '[{"endingAdded":{"key":"E3","id":"old","rank":[1,2],"when":null,"message":"Old","redirect":"","early":false,"discard":false,"removed":null}}]', 'Add the ending for everyone else', 0);
INSERT INTO revisions VALUES ('job', 18, 85, 1772446233138, 'u_b9dexskq', NULL, 'Remove ending old', '[{"ending":["E3",{"removed":{"before":null,"after":"owner"}}]}]', 'Remove the ending for everyone else', 0);
INSERT INTO revisions VALUES ('job', 19, 86, 1772446233147, 'u_b9dexskq', NULL, 'Change sharedDevice of the app from false to true, and 2 more changes', '[{"app":{"sharedDevice":{"before":false,"after":true}}},{"app":{"oneSitting":{"before":false,"after":true}}},{"app":{"maxStorage":{"before":null,"after":5}}}]', 'Stop keeping unsent answers on people''s devices, and 2 more changes', 0);
INSERT INTO revisions VALUES ('job', 20, 87, 1772446233152, 'u_b9dexskq', NULL, 'Change sharedDevice of the app from true to false, and 1 more change', '[{"app":{"sharedDevice":{"before":true,"after":false}}},{"app":{"oneSitting":{"before":true,"after":false}}}]', 'Keep unsent answers on people''s devices, and 1 more change', 0);
INSERT INTO revisions VALUES ('job', 21, 89, 1772446233158, 'u_b9dexskq', NULL, 'Change logo of the app from none to "![Acme](/images/de8da2e3171d849ee989f7d2.png)"', '[{"app":{"logo":{"before":null,"after":{"image":"/images/de8da2e3171d849ee989f7d2.png","alt":"Acme"}}}}]', 'Add a logo', 0);
INSERT INTO revisions VALUES ('trashed', 1, 90, 1772446233175, 'u_b9dexskq', NULL, 'Create the app "Form trashed"', '[{"appCreated":{"name":"Form trashed","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form trashed"', 0);
INSERT INTO revisions VALUES ('trashed', 2, 91, 1772446233179, 'u_b9dexskq', NULL, 'Add input field q1 (X1), "q1"', '[{"fieldAdded":{"key":"X1","id":"q1","kind":"input","rank":[0,0],"title":"q1"}}]', 'Add the question "q1"', 0);
INSERT INTO revisions VALUES ('trashed', 3, 92, 1772446233187, 'u_b9dexskq', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('trashed', 4, 93, 1772446233202, 'u_b9dexskq', NULL, 'Move the app to the trash', '[{"app":{"removed":{"before":null,"after":"owner"}}}]', 'Move the form to the trash', 0);
INSERT INTO revisions VALUES ('poll', 1, 99, 1772446233280, 'u_b9dexskq', NULL, 'Create the app "Form poll"', '[{"appCreated":{"name":"Form poll","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form poll"', 0);
INSERT INTO revisions VALUES ('poll', 2, 100, 1772446233294, 'u_b9dexskq', NULL, 'Add input field a (X1), "a"', '[{"fieldAdded":{"key":"X1","id":"a","kind":"input","rank":[0,0],"title":"a"}}]', 'Add the question "a"', 0);
INSERT INTO revisions VALUES ('poll', 3, 101, 1772446233308, 'u_b9dexskq', NULL, 'Add input field b (X2), "b"', '[{"fieldAdded":{"key":"X2","id":"b","kind":"input","rank":[1,1],"title":"b"}}]', 'Add the question "b"', 0);
INSERT INTO revisions VALUES ('poll', 4, 102, 1772446233316, 'u_b9dexskq', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('poll', 5, 108, 1772446233371, 't_m1hrn5v2', NULL, 'Change title of field a (X1) from "a" to "Applied"', '[{"field":["X1",{"title":{"before":"a","after":"Applied"}}]}]', 'Reword "a" as "Applied"', 0);
INSERT INTO revisions VALUES ('guarded', 1, 117, 1772446233467, 'u_b9dexskq', NULL, 'Create the app "Form guarded"', '[{"appCreated":{"name":"Form guarded","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form guarded"', 0);
INSERT INTO revisions VALUES ('guarded', 2, 118, 1772446233474, 'u_b9dexskq', NULL, 'Add input field q1 (X1), "q1"', '[{"fieldAdded":{"key":"X1","id":"q1","kind":"input","rank":[0,0],"title":"q1"}}]', 'Add the question "q1"', 0);
INSERT INTO revisions VALUES ('guarded', 3, 119, 1772446233480, 'u_b9dexskq', NULL, 'Add input field q2 (X2), "q2"', '[{"fieldAdded":{"key":"X2","id":"q2","kind":"input","rank":[1,1],"title":"q2"}}]', 'Add the question "q2"', 0);
INSERT INTO revisions VALUES ('guarded', 4, 120, 1772446233489, 'u_b9dexskq', NULL, 'Add input field q3 (X3), "q3"', '[{"fieldAdded":{"key":"X3","id":"q3","kind":"input","rank":[2,2],"title":"q3"}}]', 'Add the question "q3"', 0);
INSERT INTO revisions VALUES ('guarded', 5, 121, 1772446233497, 'u_b9dexskq', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('poll', 6, 131, 1772446233615, 't_m1hrn5v2', NULL, 'Change name of the app from "Form poll" to "Poll"', '[{"app":{"name":{"before":"Form poll","after":"Poll"}}}]', 'Rename the form from "Form poll" to "Poll"', 1);
INSERT INTO revisions VALUES ('half_purged', 1, 135, 1772446234184, 'u_b9dexskq', NULL, 'Create the app "Form half_purged"', '[{"appCreated":{"name":"Form half_purged","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form half_purged"', 0);
INSERT INTO revisions VALUES ('half_purged', 2, 136, 1772446234194, 'u_b9dexskq', NULL, 'Add input field q1 (X1), "q1"', '[{"fieldAdded":{"key":"X1","id":"q1","kind":"input","rank":[0,0],"title":"q1"}}]', 'Add the question "q1"', 0);
INSERT INTO revisions VALUES ('half_purged', 3, 137, 1772446234200, 'u_b9dexskq', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('half_purged', 4, 138, 1772446234227, 'u_b9dexskq', NULL, 'Move the app to the trash', '[{"app":{"removed":{"before":null,"after":"owner"}}}]', 'Move the form to the trash', 0);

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
INSERT INTO responses VALUES ('survey', 1, 1772446232387, 23, 0, NULL, '{"X2":"Zoë \"東京\" O''Neil","X3":"Two\nlines","X4":30.5,"X5":"zoe@example.com","X6":"+44 20 7946 0000","X7":"https://example.com/","X8":"2026-02-28","X9":"14:30","X11":["o2"],"X12":["o2"],"X13":["o1","o2"],"X14":["o1"],"X15":["o10"],"X16":{"o1":"o3","o2":"o4"},"X17":["o1"],"X18":["o1"],"X19":"555 0100","X20":"three","X21":"None"}', NULL, 0);
INSERT INTO responses VALUES ('survey', 2, 1772446232398, 23, 0, NULL, '{"X2":"Al","X4":40,"X11":{"chosen":["o4"],"other":"Teal"},"X12":["o1"],"X14":["o3"]}', NULL, 0);
INSERT INTO responses VALUES ('survey', 3, 1772446232401, 23, 1, NULL, '{"X2":"remove"}', NULL, 0);
INSERT INTO responses VALUES ('survey', 5, 1772446232864, 51, 0, NULL, '{"X2":"Kept","X4":50}', 8978736297741939, 0);
INSERT INTO responses VALUES ('survey', 6, 1772446232883, 52, 1, NULL, '{"X2":"Undone"}', 4002560503974468, 1);
INSERT INTO responses VALUES ('quiz', 1, 1772446232944, 5, 0, NULL, '{"X1":["o1"]}', NULL, 0);
INSERT INTO responses VALUES ('job', 1, 1772446233168, 21, 0, '29449a51d4f481471bb67996e42ae1044d022987bf61786b0026ad5012d98fb7be8059f28e', '{"X1":"poster","X2":{"files":[{"id":"r5yk38jtvtgthd3nxqw28d51sbeph2tn","size":21,"name":"cv.txt"}]},"X3":{"rank":["o2","o1"]},"X4":9,"X5":12}', NULL, 0);
INSERT INTO responses VALUES ('trashed', 1, 1772446233198, 3, 0, NULL, '{"X1":"an answer"}', NULL, 0);
INSERT INTO responses VALUES ('poll', 1, 1772446233332, 4, 0, NULL, '{"X1":"x","X2":"y"}', NULL, 0);
INSERT INTO responses VALUES ('poll', 2, 1772446233440, 6, 0, NULL, '{"X2":"held","X3":1}', 1450416094100784, 0);
INSERT INTO responses VALUES ('guarded', 1, 1772446233514, 5, 0, NULL, '{"X1":"an answer","X2":"an answer","X3":"an answer"}', NULL, 0);
INSERT INTO responses VALUES ('survey', 7, 1772446233699, 53, 0, NULL, '{"X2":"Delivered"}', NULL, 0);
INSERT INTO responses VALUES ('survey', 8, 1772446234165, 53, 0, NULL, '{"X2":"Undelivered"}', NULL, 0);
INSERT INTO responses VALUES ('half_purged', 1, 1772446234220, 3, 0, NULL, '{"X1":"an answer"}', NULL, 0);
INSERT INTO responses VALUES ('poll', 3, 1772446234240, 6, 0, NULL, '{"X1":"untidied"}', NULL, 0);

CREATE TABLE stagings (
    id         INTEGER PRIMARY KEY,
    app        TEXT NOT NULL REFERENCES apps,
    actor_id   TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    approval   BIGINT,
    proposal   TEXT NOT NULL
);
INSERT INTO stagings VALUES (1450416094100784, 'poll', 't_m1hrn5v2', 1773051033442, 114, '{"additions":[{"fieldAdded":{"key":"X3","id":"c","kind":"number","rank":[2,2],"title":"c"}},{"importAdded":{"id":1450416094100784,"digest":"1796de8c1c8acf9cd5b2d9ac76b01113113c6bdcd0ec7e659a0c6edde157496d","responses":1,"removed":null}}],"tally":{"responses":1,"fields":{"X2":{"answered":1,"typed":0,"sum":0,"options":{}},"X3":{"answered":1,"typed":0,"sum":1000000000000000,"options":{}}}},"report":{"responses":1,"headerRow":1,"columns":[{"column":1,"heading":"b","field":"b","type":"input","new":false,"holds":"the answer","cells":1},{"column":2,"heading":"c","field":"c","type":"number","new":true,"holds":"the answer","cells":1}],"notes":["No column says when they were sent, so they have the time of the import."]}}');

CREATE TABLE tallies (
    app         TEXT PRIMARY KEY REFERENCES apps,
    last_number BIGINT NOT NULL,
    responses   BIGINT NOT NULL,
    epoch       BIGINT NOT NULL,
    stamp       BIGINT NOT NULL,
    counts      TEXT NOT NULL
);
INSERT INTO tallies VALUES ('survey', 8, 5, 5, -7192673457380220424, '{"responses":5,"fields":{"X2":{"answered":5,"typed":0,"sum":0,"options":{}},"X3":{"answered":1,"typed":0,"sum":0,"options":{}},"X4":{"answered":3,"typed":0,"sum":120500000000000000,"options":{}},"X5":{"answered":1,"typed":0,"sum":0,"options":{}},"X6":{"answered":1,"typed":0,"sum":0,"options":{}},"X7":{"answered":1,"typed":0,"sum":0,"options":{}},"X8":{"answered":1,"typed":0,"sum":0,"options":{}},"X9":{"answered":1,"typed":0,"sum":0,"options":{}},"X11":{"answered":2,"typed":1,"sum":0,"options":{"o2":1,"o4":1}},"X12":{"answered":2,"typed":0,"sum":0,"options":{"o1":1,"o2":1}},"X13":{"answered":1,"typed":0,"sum":0,"options":{"o1":1,"o2":1}},"X14":{"answered":2,"typed":0,"sum":0,"options":{"o1":1,"o3":1}},"X15":{"answered":1,"typed":0,"sum":0,"options":{"o10":1}},"X16":{"answered":1,"typed":0,"sum":0,"options":{"o1":1,"o2":1,"o3":1,"o4":1},"rows":{"o1":{"answered":1,"typed":0,"sum":0,"options":{"o3":1}},"o2":{"answered":1,"typed":0,"sum":0,"options":{"o4":1}}}},"X17":{"answered":1,"typed":0,"sum":0,"options":{"o1":1}},"X18":{"answered":1,"typed":0,"sum":0,"options":{"o1":1}},"X19":{"answered":1,"typed":0,"sum":0,"options":{}},"X20":{"answered":1,"typed":0,"sum":0,"options":{}},"X21":{"answered":1,"typed":0,"sum":0,"options":{}}}}');
INSERT INTO tallies VALUES ('quiz', 1, 1, 0, -330264106082445800, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{"o1":1}}}}');
INSERT INTO tallies VALUES ('job', 1, 1, 0, 1878814765767924004, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{}},"X2":{"answered":1,"typed":0,"sum":0,"options":{}},"X3":{"answered":1,"typed":0,"sum":0,"options":{"o1":1,"o2":1},"places":{"o1":2,"o2":1}},"X4":{"answered":1,"typed":0,"sum":9000000000000000,"options":{}},"X5":{"answered":1,"typed":0,"sum":12000000000000000,"options":{}}}}');
INSERT INTO tallies VALUES ('trashed', 1, 1, 0, 3056429901841626275, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{}}}}');
INSERT INTO tallies VALUES ('poll', 3, 1, 1, -4296983992521241450, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{}},"X2":{"answered":1,"typed":0,"sum":0,"options":{}}}}');
INSERT INTO tallies VALUES ('guarded', 1, 1, 0, -153552637501631200, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{}},"X2":{"answered":1,"typed":0,"sum":0,"options":{}},"X3":{"answered":1,"typed":0,"sum":0,"options":{}}}}');

CREATE TABLE scores (
    app     TEXT PRIMARY KEY REFERENCES apps,
    basis   TEXT NOT NULL,
    through BIGINT NOT NULL,
    counts  TEXT NOT NULL
);
INSERT INTO scores VALUES ('survey', 'bf70275f190df79531db651272578d4a79308c722710b52ecd6c266b26f0a298', 8, '{"scores":{"flagged":1,"rules":{"R1":1},"scales":{"S1":{"scored":2,"sum":9.0,"bands":{"b1":1,"b2":1}}},"quiz":{"scored":0,"sum":0.0,"bands":{}},"right":{},"withheld":0},"restricted_scores":null,"rewordings":{"responses":2,"fields":{"X2":{"answers":2,"titles":["Your name"],"end_labels":[],"consent_texts":[],"labels":{},"rows":{},"among_other_points":{}},"X13":{"answers":1,"titles":[],"end_labels":[],"consent_texts":[],"labels":{"o1":[["Cat",1]]},"rows":{},"among_other_points":{}},"X14":{"answers":2,"titles":[],"end_labels":[["",""]],"consent_texts":[],"labels":{},"rows":{},"among_other_points":{}},"X21":{"answers":1,"titles":["note"],"end_labels":[],"consent_texts":[],"labels":{},"rows":{},"among_other_points":{}}}},"endings":{}}');

CREATE TABLE uniques (
    app    TEXT NOT NULL REFERENCES apps,
    digest TEXT NOT NULL,
    number BIGINT NOT NULL,
    PRIMARY KEY (app, digest, number)
) WITHOUT ROWID;
CREATE INDEX uniques_by_number ON uniques (app, number);
INSERT INTO uniques VALUES ('survey', '6cea3cd01b4f5fd7b01c3b7e436553c82aed9dcecca5127f6444e4f52aef7f98', 1);
INSERT INTO uniques VALUES ('survey', '6f92701fc0bacb8f5d32b3566b92ea8cf5bb4c7466d8c632f514a6fb80bc013c', 1);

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
INSERT INTO owners VALUES ('u_b9dexskq', 'owner@example.com', '$argon2id$v=19$m=19456,t=2,p=1$KZEDiINFMdAid5z0+a0hGQ$hT0AIXGP7dXuPzlFcHhonWnC6UZYltLZP8Z+7Ue0S9o');

CREATE TABLE sessions (
    digest     TEXT PRIMARY KEY,
    owner      TEXT NOT NULL REFERENCES owners,
    expires_at BIGINT NOT NULL,
    ends_at    BIGINT NOT NULL
);
INSERT INTO sessions VALUES ('6bd497c2a61904035c3494f5cebdcc9fbbe51b8caa0d95d59755080c3f089e73', 'u_b9dexskq', 1772447132280, 1772447132280);

CREATE TABLE failures (
    digest TEXT NOT NULL,
    guess  TEXT NOT NULL,
    at     BIGINT NOT NULL
);
CREATE INDEX failures_by_digest ON failures (digest, at);
INSERT INTO failures VALUES ('9d852cd208238a13f56b4272764ab698adc8de46a5f3b7a79f3cca33cf3b11b3', '', 1772446233669);
INSERT INTO failures VALUES ('ee2d8b60b208111cfd5147567b4f7fdeb5f485642b3beda521b4f6514dbcae49', '', 1772446233669);
INSERT INTO failures VALUES ('d380afdde7fbbca274854b91812b66df66235fe1a4199e9831ba21ca78336813', '', 1772446233669);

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
INSERT INTO tokens VALUES ('t_m1hrn5v2', 'bbe955c73d6ef62b3b445bfa451e35d923e3427c1cf0e78f93713349837c17c6', 'claude', 'agent', '[]', 1772442632236, NULL, NULL, 1772446232450, NULL);
INSERT INTO tokens VALUES ('t_ethgqf71', '58214cbdd41abd2ab10eb345440c401683ddd81bbcb0e22f651373cd54deb5f2', 'old', 'agent', '["poll"]', 1772446233454, 1780222233454, 1772446233462, 1772446233459, NULL);
INSERT INTO tokens VALUES ('t_2wqwcedx', '37291e85d43cc2ee7ae85f67f651e9b9a05d1463d3b4aa327a4be75a4095d14c', 'other', 'agent', '[]', 1772446233528, NULL, NULL, 1772446233536, 1772446233562);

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
INSERT INTO audit VALUES (1, 1772442632184, 'admin', 'admin', '', 'applied', 'admin owner add', 'admin owner add --email owner@example.com', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'd43d1c6b7845102a116e0ec49f177f4a37870d09b698576422ab1210162134b5');
INSERT INTO audit VALUES (2, 1772442632231, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', '', 'signin', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '8bb29cfe57d7e0e60f2f18ba1a3057834242a65220262b7a852c1c1d96268273');
INSERT INTO audit VALUES (3, 1772442632236, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess token create', 'assess token create --name claude --role agent', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '48a7a50a93594d3c75650a3b1d68ae34eacdc006068be242b9d11aa093b99da3');
INSERT INTO audit VALUES (4, 1772442632241, 't_m1hrn5v2', 'claude', 'agent', 'blocked', 'assess app clear', 'assess app clear', '', 'Command not allowed: assess app clear: it is not on the role''s allowlist', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'bc1f2a6db86e7540995e20f79e1cba238615c9e6b52ad9c2b19d95d12c854373');
INSERT INTO audit VALUES (5, 1772446232280, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', '', 'signin', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'fe3ff83a6b4b532c4589e68e594e3eed335f98b34311d412345c4871d1754806');
INSERT INTO audit VALUES (6, 1772442632247, 't_m1hrn5v2', 'claude', 'agent', 'blocked', 'assess app clear', 'assess app clear', '', '1 more like this, folded into one entry', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '5be6efc530be6caca3a146704f0b4bbccf77f1e5da49176c77a65b8e2d50b1c8');
INSERT INTO audit VALUES (7, 1772446232284, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id survey --name "Form survey"', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '4cd157f1265a701f1e8d87435c16e7279905004896c62dfcca3ebfe0b6cc519d');
INSERT INTO audit VALUES (8, 1772446232287, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id intro --type text --content "**Welcome**"', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'c52dfacd813ce3c46b83f8d69e5fb5214ed652fc8ef388a8c614c9d9d2353e63');
INSERT INTO audit VALUES (9, 1772446232290, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id name --title "Your name" --required', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'c1312023015db673dcd0fe1dd99c760268b8e0015378e35df42815c0d5367886');
INSERT INTO audit VALUES (10, 1772446232293, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id story --type textarea', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'e56485fff5dfbef9d512b8ecef772b1a26f34ac3162d23f68a759e37b497546c');
INSERT INTO audit VALUES (11, 1772446232299, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id age --type number --min 0', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '5b27e78be1729f0e9c8847dc30c75302185f9cfc0c4f9f0446919c7b002f1247');
INSERT INTO audit VALUES (12, 1772446232302, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id mail --type email --unique', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '21ed2f4423b9c4604d15bdedac7bdb4c4c66ed5f9ef636a65e67e232d3098de1');
INSERT INTO audit VALUES (13, 1772446232305, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id phone --type phone', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '497282e892148030af5b37d00eb7b58fa49d2544b2012e14f3525706b954f932');
INSERT INTO audit VALUES (14, 1772446232307, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id site --type url', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '5b6d34aad488ed7be4d895692df718fe805a682d7b05d88e57de5ce200e11f18');
INSERT INTO audit VALUES (15, 1772446232310, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id day --type date --min 2026-01-01', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'ccfd4f9554e82e808f42ca19a3a1bf87e2ae9c9e2f8e2cd67af8ec9189f93924');
INSERT INTO audit VALUES (16, 1772446232312, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id hour --type time --max 18:00', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '69961450d25eb922b49c1572f864d344288b37507c873ffa0d16ae725b23bdeb');
INSERT INTO audit VALUES (17, 1772446232315, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id more --type page --show-if "age > 17 or name includes o and day answered"', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '237d8011518acf113817fcedc771f7193e29dc6e6e205845697422ee7805b2c3');
INSERT INTO audit VALUES (18, 1772446232318, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id team --type radio --options Red,Green,Blue --other', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'c6ed4d2d313ffebb64efab7602aa87819b7d5a8c455ec15ab26e4b49ad231acd');
INSERT INTO audit VALUES (19, 1772446232325, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id size --type select --options S:1,M:2,L:3', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'b00cefdf19c99c8b81d347d4e59c520797426b506e4dcc8dbae8df26fb8e32c5');
INSERT INTO audit VALUES (20, 1772446232333, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id pets --type checkbox --options Cat,Dog --show-if "team != Blue or day > 2026-01-02"', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '8916fb5c57a0d0acfe45b6866617b2d553fb4cc873349f34fac968bc5c356cd6');
INSERT INTO audit VALUES (21, 1772446232338, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id mood --type scale --min 1 --max 3', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '641398925db4ca36d9dd68b9e58bde00fdde708d650c9a19f0f8ad008d0495fd');
INSERT INTO audit VALUES (22, 1772446232346, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id likely --type nps', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'cb43002ce96f21aedb13fc771c5e3143a61537959fe94b2682ab15673ebdd165');
INSERT INTO audit VALUES (23, 1772446232352, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id grid --type matrix --rows Pay,Hours --options Bad:0,Good:2', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '11fa3a29f989b79db70a33092b2a08ea89e56aa05d63ca7381e0473fc781c0e0');
INSERT INTO audit VALUES (24, 1772446232361, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id agree --type consent', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '4607ff804853f1d400b8e56aec32dfb398d2058442864b4b2764aac84a234a86');
INSERT INTO audit VALUES (25, 1772446232365, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id shift --type radio --options Early,Late --seats 1', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '15aef7b7f1c7f1db91abf4e8c49436f1a3b8c91e34c0839896bd92e877efa7de');
INSERT INTO audit VALUES (26, 1772446232369, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id fax', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'd50011574cc3e2bb160815945670ffbe50eeb62315a72ff90d482986b661b4c2');
INSERT INTO audit VALUES (27, 1772446232373, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id count', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '0bcd14915c2ac90d3bd9454750686c851790f61ee1ccd4b3e2707a4bbc659327');
INSERT INTO audit VALUES (28, 1772446232376, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id note', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '173c65b016d80090ecfd50107211be3a6fd4f92863c2181a6a1fb9fc82772be9');
INSERT INTO audit VALUES (29, 1772446232380, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app survey --form-type visitor', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'bac01757e09531f1945c5a1317ce05b490325e7213e12ae58888105b52d1a0c6');
INSERT INTO audit VALUES (30, 1772446232403, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess response remove', 'assess response remove --app survey --id 3', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'e835cfd231c9f58b276abfac91350f043d39587f9f9fe60e906434c0d9c99503');
INSERT INTO audit VALUES (31, 1772446232408, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess response erase', 'assess response erase --app survey --id 4', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '1efa49787644d29ce27583c765fad5581f775f0f61d9639aae6c9725e41e01d0');
INSERT INTO audit VALUES (32, 1772446232453, 't_m1hrn5v2', 'claude', 'agent', 'applied', 'assess form remove', 'assess form remove --app survey --id fax', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'feb79f2c88c11c60a3cd21b47a329903015ef7074f30987d8ae0aedec3b4f5d3');
INSERT INTO audit VALUES (33, 1772446232465, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess app update', 'assess app update --name "Staff survey" --description "It''s short" --theme teal --language de --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '501de9ba386e99148a26ada107acce2c0a16e10f1c5ec239f7f402a9a020d31a');
INSERT INTO audit VALUES (34, 1772446232472, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --opens-at "2026-01-01 09:00 Europe/Berlin" --form-day 30 --max-responses 50 --thanks Thanks --closed-message Closed --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'df3177cb8264a5c3e28a86e98d892938388fc3131bbdc56cee2ddcbfeecb6ddc');
INSERT INTO audit VALUES (35, 1772446232480, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess share api', 'assess share api --submit true --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '36ebfdfcec9a22b1be716d7ae32b2b482cc44697511782043eff82f02fe286dd');
INSERT INTO audit VALUES (36, 1772446232487, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form set-property', 'assess form set-property --id story --property id --value tale --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'df5ec88c5770677a62458e0efe5d300a0f70a1448fd2da499f1dd105003c4c1e');
INSERT INTO audit VALUES (37, 1772446232501, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id note --type textarea --title Notes --name Note --content Help --placeholder Hint --min 1 --max 500 --show-if "grid.2 >= 1" --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'fefaa7b738a14117a1aa9d9405dcea7900087b7bece4ad0340c1b2426c2b28f3');
INSERT INTO audit VALUES (38, 1772446232513, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id count --type number --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '2560122deff58e25ba902d682f288f69eca964192dd22336aa9e3c90fba1a45f');
INSERT INTO audit VALUES (39, 1772446232524, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id mood --min-label Low --max-label High --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '6c8ba8b485eaf285dc3d824529b309ed0441c36e384b2cfd534c677c5ecaa11c');
INSERT INTO audit VALUES (40, 1772446232535, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id name --title "Full name" --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'a8cbccb4a2aa8b05206b248c5ed12ebfd77c7ef3357c39a84758151005c88fa1');
INSERT INTO audit VALUES (41, 1772446232544, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id phone --unique --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '1fdefaa8dff61b8984ac67299cd42b68c71a7ebba7299cdab4d8b6be22a5e2ac');
INSERT INTO audit VALUES (42, 1772446232575, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id team --options Blue,Red,Pink --seats 9 --replace-options --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '4ab28d7d0c9a200f0a42695d5046e2ead136ff3e985aac246138fa6eb1006676');
INSERT INTO audit VALUES (43, 1772446232586, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id shift --type checkbox --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '450195f63bd86eb323822c0b55d7ba4618bfd504f18d322c14bb6cc5d2610ba9');
INSERT INTO audit VALUES (44, 1772446232600, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id size --options S:0,M:2,L:3 --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '6389f10f5a0f5e196846cc0f251b7a3f78c247e1ac44ca152705b3af5601b772');
INSERT INTO audit VALUES (45, 1772446232614, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form set-property', 'assess form set-property --id pets --property options.0.label --value Cats --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '690b3d9c892e6ca40d2dcb1b69d9190ccf51a2103f296da9564e8ebdcdfbb479');
INSERT INTO audit VALUES (46, 1772446232631, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form move', 'assess form move --id agree --pos 2 --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '70910aa89115f48e33b8de7951bb3514e951f0448ab73ce8d13c902eb128808a');
INSERT INTO audit VALUES (47, 1772446232644, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess scale add', 'assess scale add --id sum --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '878804f78d5bcb13e930418b7fd0f47c005edd46eba836ce40a4f926c93942df');
INSERT INTO audit VALUES (48, 1772446232657, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess scale keys add', 'assess scale keys add --scale sum --fields size,mood,grid --polarities mood:negative --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'ee45a68dce59e8a194b91620462311304309060fcd0a96603e2d5791977637ca');
INSERT INTO audit VALUES (49, 1772446232674, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess scale data add', 'assess scale data add --scale sum --ranges "0-4:Low:Take care,5-10:High" --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '6fd1651f5a252652b0d317e477a614c4fadb9a18e0e5569ad732d3a5579751c7');
INSERT INTO audit VALUES (50, 1772446232692, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess scale update', 'assess scale update --id sum --name Total --kbText About --direction positive --min-answered 2 --prorate --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'd810634ffb671fba88ed9f3985158f57739a35b8adcec1894b929add493212c1');
INSERT INTO audit VALUES (51, 1772446232707, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess scale set', 'assess scale set --id sum --property id --value total --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'f178e760a15b129bb3f1aaa80724041fd8d9a16ae73433f23385325b94869804');
INSERT INTO audit VALUES (52, 1772446232722, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess scale rule add', 'assess scale rule add --scale total --id low --when "mood = 1" --message "Talk to us" --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '865cfa172435d7ca8c88ad1fbba43ec79c7c6c5734a87e79110377b2132fd5c7');
INSERT INTO audit VALUES (53, 1772446232738, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess scale rule add', 'assess scale rule add --id old --when "age < 1" --message Old --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'fde671180ccd9b9cf54139f334f944115c0bbe8c64e1847611562003ed78ad47');
INSERT INTO audit VALUES (54, 1772446232760, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess scale rule remove', 'assess scale rule remove --id old --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'efd5820fdf91ed2bdf6b59fd253cbf43b1de9c0301bb9d377e72bc6a789b4818');
INSERT INTO audit VALUES (55, 1772446232779, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess scale add', 'assess scale add --id spare --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '5fb78df1c74d4114f09cd0d1d359548499cd0f4f8dd021734e254c6dae5506d2');
INSERT INTO audit VALUES (56, 1772446232814, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess scale update', 'assess scale update --id spare --format avg --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'a5a6e95e7339a4f2915677290029b480a4892a6aad96ee9847463e3ad0c4d179');
INSERT INTO audit VALUES (57, 1772446232828, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess scale remove', 'assess scale remove --id spare --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '9da5a71d02436023a9f18d5fa6e53d4c905103d943d6a85064729db6381b3ec7');
INSERT INTO audit VALUES (58, 1772446232839, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --app survey --id pets --options "[\"Cats\",{\"label\":\"Dog\",\"other\":true}]"', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '8ed9e37e5ed518970e8ccbc30cf961c84b45c27594168ef09421407628ac7228');
INSERT INTO audit VALUES (59, 1772446232867, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess response import', 'assess response import --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '057d0823aaf553b96e560b4b85775b0fb9ce53e7029bd09a6e14fd8d2db89718');
INSERT INTO audit VALUES (60, 1772446232886, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess response import', 'assess response import --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '0d56fca4c8658c686527428495f6a1677f5e459691cd49b85410cea02e45ceaf');
INSERT INTO audit VALUES (61, 1772446232903, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess history undo', 'assess history undo --app survey --id 60', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '9f8ab7484dbb05fad9505caab40cc1abe77711932f099dc14ea593a9b35af3ff');
INSERT INTO audit VALUES (62, 1772446232916, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id quiz --name "Form quiz"', 'quiz', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '8d94a2db4085335a6e46ec0b59c27154425be6f85248d9fcc501b0d9e740b0f9');
INSERT INTO audit VALUES (63, 1772446232921, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app quiz --id city --type radio --title Capital --options Paris,Lyon', 'quiz', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '53b88dab1eba5d88f16c3fad9cd05a7aa8de270afee7544df832bb8968aeab2f');
INSERT INTO audit VALUES (64, 1772446232928, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app quiz --form-type visitor', 'quiz', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'f65f74bc8f6f110614b290ac816970b5cefbdadd87b6d1b8a2e8f71469d1aae9');
INSERT INTO audit VALUES (65, 1772446232934, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id city --required --answer Paris --score 2 --explanation "On the Seine" --app quiz', 'quiz', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '75a2c6cec8296c1d48002a10919150a040637399a828ee19f9cd7900c22ebb50');
INSERT INTO audit VALUES (66, 1772446232938, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --form-perm 1 --show-results --app quiz', 'quiz', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '49eb379d5a1bfa192fc46a2b7bcd31f02fac842e1e591b79570bfb195f286ac4');
INSERT INTO audit VALUES (67, 1772446232967, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app quiz --form-type secret --password ********', 'quiz', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '893e197d70a3d825fed59045eb6688c22b5c67f3b4ec74b5e8e54d29eed0f51e');
INSERT INTO audit VALUES (68, 1772446232972, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id job --name "Form job"', 'job', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '12884328e895753f5963a97ecc75cd77cff89389939885f74b71608617539181');
INSERT INTO audit VALUES (69, 1772446232976, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app job --id source --type hidden', 'job', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '8164bedc3d21a8e26722ee35c515973ea1e637c7574e089ce0a1aa50da16ee28');
INSERT INTO audit VALUES (70, 1772446232979, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app job --id cv --type file', 'job', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '5ff23cba5ca8f6c7a273252d52bae516f84d8f0b290fa09bbae131149e4e3e22');
INSERT INTO audit VALUES (71, 1772446232985, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app job --id shifts --type ranking --options Early,Late', 'job', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '841621a4f69b0871159fe6fd744973258a6414588f345becf34ffb08724f5188');
INSERT INTO audit VALUES (72, 1772446232989, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app job --id least --type number', 'job', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'fc1d4fb72e3e352dbf675ba6463de26afce6a7652ffe8db7def34e3558ed5dd4');
INSERT INTO audit VALUES (73, 1772446232994, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app job --id most --type number', 'job', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '238d376cc45a0757b4cd4e8308c47f4ca4a170207f05ec8cbc51f0c4f1716e18');
INSERT INTO audit VALUES (74, 1772446232999, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app job --form-type visitor', 'job', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'c83ea52b21c483d6addcf6bfbea283ebb4aa165545038879a8823b1868569af5');
INSERT INTO audit VALUES (75, 1772446233005, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id cv --accept txt,pdf --max-size 1 --app job', 'job', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'bb7eba5c3ecacdaab2dee05b65b1e66b193360ce4fec604303f8764805052bdb');
INSERT INTO audit VALUES (76, 1772446233008, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id shifts --shuffle --app job', 'job', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '4c3dab95d21c7b07de8949b47a315fcbb6c1dc685a7165fe1ca1fe808a396135');
INSERT INTO audit VALUES (77, 1772446233053, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess scale rule add', 'assess scale rule add --id keen --when "least < {{most}}" --app job', 'job', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'bdabbe252f7ba3a3663b24bace49a2f0fd42ba22358bc9c757e9d53d38addc38');
INSERT INTO audit VALUES (78, 1772446233097, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess scale rule update', 'assess scale rule update --id keen --when "least <= {{most}}" --message Noted --app job', 'job', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'ee31ca1f45955005432a00a8c88418b96aee21436d8ec9c20e96186c64fdf93b');
INSERT INTO audit VALUES (79, 1772446233101, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess scale add', 'assess scale add --id pay --app job', 'job', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'ffb0695de81fb2de556c0b2ec0f1fc2a1b455c7eb93e2333b65550a62a940eff');
INSERT INTO audit VALUES (80, 1772446233105, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess scale keys add', 'assess scale keys add --scale pay --fields least,most --app job', 'job', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'd261655af56547273eebd5ec45c37b933f03240557e33e3c2b8ad4b28917c4d5');
INSERT INTO audit VALUES (81, 1772446233109, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess ending add', 'assess ending add --id all --message Thanks --app job', 'job', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'ab7d4780d6e0a28cd13a7f64bd82949e30a257d6af684812a159b49890e3e8a3');
INSERT INTO audit VALUES (82, 1772446233114, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess ending add', 'assess ending add --id costly --when "pay > 90" --message Hm --app job', 'job', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '7eb3aa44342972bb77631af65ce40d6519f29d7ec4b04361c6c55a7eb68095b6');
INSERT INTO audit VALUES (83, 1772446233121, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess ending update', 'assess ending update --id costly --when "pay > 99" --message Sorry --early --discard --pos 1 --redirect "https://example.com/?from={{source}}" --app job', 'job', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'c92a79587c8701031048a01fcb75f47d0b15739113a1385d26c27c79265228d0');
INSERT INTO audit VALUES (84, 1772446233127, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess ending add', 'assess ending add --id old --message Old --app job', 'job', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '4a9b6d424c42a689a2818e804672a2352932ded6d9bad47daeedc46240af7640');
INSERT INTO audit VALUES (85, 1772446233138, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess ending remove', 'assess ending remove --id old --app job', 'job', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '0d10663732fdae4b5e56b50b350f8d9b7de86209e9c908a4fc34423df8a252bf');
INSERT INTO audit VALUES (86, 1772446233147, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --shared-device --one-sitting --max-storage 5 --app job', 'job', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '48a76f983f0210b7a807afe839853c9de6686c2f6ce3d8fdc4e75d968f05ab8c');
INSERT INTO audit VALUES (87, 1772446233152, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --shared-device=false --one-sitting=false --app job', 'job', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '378b6087f58f83901a390ea1c6fbaa8f345edaff03aca2d6960617cc4138af78');
INSERT INTO audit VALUES (88, 1772446233156, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess image add', 'assess image add --name logo --path /images/de8da2e3171d849ee989f7d2.png', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '31bd1db7d44716a6b755c49df17122e263c4b5f20226eaba0f28902de09e6a12');
INSERT INTO audit VALUES (89, 1772446233158, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess app update', 'assess app update --app job --logo "/images/de8da2e3171d849ee989f7d2.png" --logo-alt Acme', 'job', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '31e1afaa6a6d22fcdbed07bf3372f22a7674ae01e836b5720709bb4a02f3e13f');
INSERT INTO audit VALUES (90, 1772446233175, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id trashed --name "Form trashed"', 'trashed', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'd15ac746f324ace1215f37ea9ffed7a69a43ebe0e8ca7df25ecca4dcd523d95a');
INSERT INTO audit VALUES (91, 1772446233179, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app trashed --id q1', 'trashed', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '0485e84d56837f46d0e180ec027b72e91073d5fc3e5719414857f08697e45934');
INSERT INTO audit VALUES (92, 1772446233187, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app trashed --form-type visitor', 'trashed', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '4e7ae721e13038c63e2f8b2a74c954b7ca396be2303c6c7d5967d0bb858ddf9a');
INSERT INTO audit VALUES (93, 1772446233202, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess app remove', 'assess app remove --app trashed', 'trashed', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'a4f41fd3d7b5480ccdb55cac185cdbb2f09fb979a93f9ca7a39c304f1d8c45d5');
INSERT INTO audit VALUES (94, 1772446233206, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id purged --name "Form purged"', 'purged', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '97d078dc5337ac59516212c08228d3fcedd7809cd4ed4783610c99cfe056bfb4');
INSERT INTO audit VALUES (95, 1772446233212, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app purged --id q1', 'purged', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '96b7c9ae0ff9c1234be50e597a277c9d0a99add47a383b193b47b2840a272958');
INSERT INTO audit VALUES (96, 1772446233219, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app purged --form-type visitor', 'purged', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '5e4aa9ae8fbaec5d6369903062b94a43b7b14c9180265e0d8e59ca3668a62a8e');
INSERT INTO audit VALUES (97, 1772446233229, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess app remove', 'assess app remove --app purged', 'purged', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'f9233b5766cb56d35788f54baabf0c3581c3951225072fd3b7d1787b9ddc64a1');
INSERT INTO audit VALUES (98, 1772446233235, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess app purge', 'assess app purge --app purged', 'purged', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'b0d1ad9aeec7d8ec05251bf6fee0de3aa529419f21b90295875e9d9c7468e3e2');
INSERT INTO audit VALUES (99, 1772446233280, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id poll --name "Form poll"', 'poll', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'b91b2381f9a0ecec40cb4e1cbdbb7537a97118b5b451f94a5fd6980dd409f1e4');
INSERT INTO audit VALUES (100, 1772446233294, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app poll --id a', 'poll', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '9e5fdcfce250095f77e7b15290340e6bd949e09af034bfa4c1f0e3fd7a3bc8a4');
INSERT INTO audit VALUES (101, 1772446233308, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app poll --id b', 'poll', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '955e1a042626b13062547aeda35572005673cebde04c5f73d8944f4199891d83');
INSERT INTO audit VALUES (102, 1772446233316, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app poll --form-type visitor', 'poll', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '935cb36253140b37265ca45ba8b0e0d747b006ebbb68780e94b18ae5e6197cc9');
INSERT INTO audit VALUES (103, 1772446233338, 't_m1hrn5v2', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id a --title Applied', 'poll', 'the policy has `assess form update` under `ask`', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '3625684cc13f9b95cf3086411b7b2ca7e95d94ea1023bc626ae2f0e39ded0c65');
INSERT INTO audit VALUES (104, 1772446233344, 't_m1hrn5v2', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id a --title Stale', 'poll', 'the policy has `assess form update` under `ask`', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'fb69db49b666ff641b8ef16f45da914d3d0ea7d9c04a058512f2180bdedbfe06');
INSERT INTO audit VALUES (105, 1772446233354, 't_m1hrn5v2', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id a --title Cancelled', 'poll', 'the policy has `assess form update` under `ask`', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'c7fb3cc7a320cdb29a65c53a693c9917826cd42bc1c31a9501bc93e3ed241713');
INSERT INTO audit VALUES (106, 1772446233363, 't_m1hrn5v2', 'claude', 'agent', 'applied', 'assess approval cancel', 'assess approval cancel --id 105', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '486d77ec7b8cc457f9c858169b184ab81f78904c38693e643af89e0f6d4edc11');
INSERT INTO audit VALUES (107, 1772446233371, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess approval approve', 'assess approval approve --id 103', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '32653b41cc29cbcc8965a706620a5385c930b831b870b6ba861d58bb4f8ce30c');
INSERT INTO audit VALUES (108, 1772446233371, 't_m1hrn5v2', 'claude', 'agent', 'applied', 'assess form update', 'assess form update --app poll --id a --title Applied', 'poll', 'Approved by owner@example.com as request 103', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '4e8fb41a20961a1a388e717d40d3301cf0c5a1a0eac6e733f18a7d6db8eddd39');
INSERT INTO audit VALUES (109, 1772446233384, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess approval approve', 'assess approval approve --id 104', '', 'Marked request 104 stale: what it touches has changed since it was sent', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'ea820275bb073ca9511465843524cbf39156b5e081cc71948357e2d52861c8a7');
INSERT INTO audit VALUES (110, 1772446233384, 'u_b9dexskq', 'owner@example.com', 'owner', 'invalid', 'assess approval approve', 'assess approval approve --id 104', '', 'Request 104 is stale, and was not run: what it touches has changed since it was sent', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '59eb5139bd7863486c98afa43bf0b9dcb36ed077d64ecd8bec709f3ebfda09c8');
INSERT INTO audit VALUES (111, 1772446233405, 't_m1hrn5v2', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id b --title Rejected', 'poll', 'the policy has `assess form update` under `ask`', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '517efafe7ab2de08ee804c933cf437a8c33499576c3d5a1dada1cf81ca723945');
INSERT INTO audit VALUES (112, 1772446233413, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess approval reject', 'assess approval reject --id 111 --reason "Not that"', '', 'Not that', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'd9925638bf910552dddedb8b4691fe6bab6dc330479657355a2967f5b3992e8a');
INSERT INTO audit VALUES (113, 1772446233418, 't_m1hrn5v2', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id a --title Pending --reason Clearer', 'poll', 'the policy has `assess form update` under `ask`', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '1718e43e5569f7fd2a7309f90efe18eee8abce1ac3eaddf8c0730c661c06cffd');
INSERT INTO audit VALUES (114, 1772446233442, 't_m1hrn5v2', 'claude', 'agent', 'held', 'assess response import', 'assess response import --create-fields true --app poll', 'poll', 'the policy has `assess response import` under `ask`', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'fcf2d81f6e919505a3db0a551b87bcc95d49a1ebacfba8bf588f7a1c0a04a01a');
INSERT INTO audit VALUES (115, 1772446233454, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess token create', 'assess token create --name old --role agent --app poll --expires 90d', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '4d9eac3a23b41f5c0e73cb0abdd74719d55451978a6804c4ec95f6f5eac0ad36');
INSERT INTO audit VALUES (116, 1772446233462, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess token revoke', 'assess token revoke --id "t_ethgqf71"', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '524d084171b821d03ef0fd06cc8ec3f02a948498879cdf14ca7e15f921ee05ad');
INSERT INTO audit VALUES (117, 1772446233467, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id guarded --name "Form guarded"', 'guarded', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'a3c1f40fcee66fdd3938f7f6070285af5ec59471907d3ddb722acca8aad5108c');
INSERT INTO audit VALUES (118, 1772446233474, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app guarded --id q1', 'guarded', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '08d11012d56bab811b01389351a2912d95815aee8d00489690025f6c4e3aa917');
INSERT INTO audit VALUES (119, 1772446233480, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app guarded --id q2', 'guarded', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '559a0c7e2ca0091d68eca6ccf290bb8f2f5a159fb2a5b6e5e376550469d6fbc5');
INSERT INTO audit VALUES (120, 1772446233489, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app guarded --id q3', 'guarded', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '6e52b310e6adb1dcc6156202bd77c5558f343ee150e0de473c1c893c8fe677bd');
INSERT INTO audit VALUES (121, 1772446233497, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app guarded --form-type visitor', 'guarded', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '2fb472cc1a91c558cb337e8549734346fd55abda576638ba9c0e03c5cc37ff84');
INSERT INTO audit VALUES (122, 1772446233522, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess app protect', 'assess app protect --app guarded', 'guarded', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'e4765b9201554864d4c196d55da9fe78c2a496580f20cef380f86346a67c34c4');
INSERT INTO audit VALUES (123, 1772446233528, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess token create', 'assess token create --name other --role agent', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'ec758cf7a79349a97750406e98966c4f1c2a95b437d65c7296ce1cf3a01bf309');
INSERT INTO audit VALUES (124, 1772446233538, 't_2wqwcedx', 'other', 'agent', 'held', 'assess form update', 'assess form update --app guarded --title Drafted --id q2', 'guarded', 'the app is protected', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'd3c548fe6cd547d7cac6288c85bb997937ab12c44a347bbcf250ad6e22903ab3');
INSERT INTO audit VALUES (125, 1772446233555, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess approval return', 'assess approval return --id 124 --reason Shorter', '', 'Shorter', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'cb9370f8529ca6f30bf5e1cef8ebd53a215c4f6e5aab19a9c797aff6ef474ad8');
INSERT INTO audit VALUES (126, 1772446233562, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess token pause', 'assess token pause --id "t_2wqwcedx"', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'f76a1a6c4dff99a968ce7e59c79ecd8ae76ee5b090d29f97123fc63901b1290f');
INSERT INTO audit VALUES (127, 1772446233566, 'u_b9dexskq', 'owner@example.com', 'owner', 'held', 'assess form update', 'assess form update --app guarded --title Drafted --id q3 --draft', 'guarded', 'it is in a draft', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '4691369ec506d128d5e687a9dfe8d020d05d813aa7f9eb2bd4b24ecbf3742af6');
INSERT INTO audit VALUES (128, 1772446233576, 't_m1hrn5v2', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app guarded --title Drafted --id q1', 'guarded', 'the app is protected', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '0dc78a2813ef129274cf7d152fdc7c38406f6a79e3bce815695ab2f23749328f');
INSERT INTO audit VALUES (129, 1772446233593, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess history mark-seen', 'assess history mark-seen --through 1', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'b0871011f1b7fec59c4d852c0aa3715d5f2c2029779073be5bd446c12c0e0962');
INSERT INTO audit VALUES (130, 1772446233598, 't_m1hrn5v2', 'claude', 'agent', 'held', 'assess app update', 'assess app update --app guarded --name Renamed --reason Clearer', 'guarded', 'the app is protected', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '930a9e094c00d4cfe5e1879cf9a9542cc732a94ea1563666cbd02169b7069ecf');
INSERT INTO audit VALUES (131, 1772446233615, 't_m1hrn5v2', 'claude', 'agent', 'applied', 'assess app update', 'assess app update --app poll --name Poll', 'poll', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'b99d2198c6d10fe7d19a0c71d64f81392b060474079bf54bf91375766c18200c');
INSERT INTO audit VALUES (132, 1772446233625, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess policy mark-reviewed', 'assess policy mark-reviewed', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'f79cdb60727b47aabee6a0c5e68a7f90ebdf7a210dea6dfbb03f2ef4c9951f47');
INSERT INTO audit VALUES (133, 1772446233670, 'anonymous', 'owner@example.com', '', 'blocked', 'signin', 'signin', '', 'Wrong email or password', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '09a9cae5e2914c9aaf2dde6f0297e4346789cc5e0ae02ff60db439c4e8ed5c6a');
INSERT INTO audit VALUES (134, 1772446233681, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess webhook add', 'assess webhook add --url http://127.0.0.1:42057/hook --event response.created --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'd5da1c349286aa4cf3d2ed0b5d09da089eca198b3004d5fcf84aa003ea809240');
INSERT INTO audit VALUES (135, 1772446234184, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id half_purged --name "Form half_purged"', 'half_purged', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '0d707a73d4dd1ebed830b50dfc147d034decc302651d687b99ecfa7520b886ec');
INSERT INTO audit VALUES (136, 1772446234194, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app half_purged --id q1', 'half_purged', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'f392a43660d6baed440414559db770f0a9aa6a5fa430147ccf554d8b0a951904');
INSERT INTO audit VALUES (137, 1772446234200, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app half_purged --form-type visitor', 'half_purged', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '5b57d373ea2cba07a90ce933bf6b98f60bd1594be225b059cdae065ef28ac1a2');
INSERT INTO audit VALUES (138, 1772446234227, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess app remove', 'assess app remove --app half_purged', 'half_purged', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'a351d53b5b535b69ebe9603cf7ce53832363cd27d287dbb7840ff334e6cafca4');
INSERT INTO audit VALUES (139, 1772446234253, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess app purge', 'assess app purge --app half_purged --rewrite-later', 'half_purged', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '65dbd913ce082ab29fdf1e38416282656c9baa7dbfde66626ddc1c3f9b616f6f');
INSERT INTO audit VALUES (140, 1772446234261, 'u_b9dexskq', 'owner@example.com', 'owner', 'applied', 'assess response remove', 'assess response remove --app poll --id 3', 'poll', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'c131a3b7b52a05226b95812be5126b10042788b33b2d654e59e20596aa6f648a');
INSERT INTO audit VALUES (141, 1772446234272, 'u_b9dexskq', 'owner@example.com', 'owner', 'read', 'assess response summary', 'assess response summary --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'a4f2d1311a073219f39cef9565c274d1559e3379ed2a75860d7fa25b9de7fd7e');
INSERT INTO audit VALUES (142, 1772446234287, 't_m1hrn5v2', 'claude', 'agent', 'blocked', 'assess app clear', 'assess app clear', '', 'Command not allowed: assess app clear: it is not on the role''s allowlist', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'acb12e24011704b96309059904a2ad2bcbcea6a8ff9dcc48bbf810930f8a2c1b');

CREATE TABLE audit_quotas (
    actor_id TEXT NOT NULL,
    verdict  TEXT NOT NULL,
    hour     BIGINT NOT NULL,
    entries  BIGINT NOT NULL,
    bytes    BIGINT NOT NULL,
    PRIMARY KEY (actor_id, verdict, hour)
);
INSERT INTO audit_quotas VALUES ('u_b9dexskq', 'invalid', 1772445600000, 1, 116);
INSERT INTO audit_quotas VALUES ('anonymous', 'blocked', 1772445600000, 1000000, 29);
INSERT INTO audit_quotas VALUES ('u_b9dexskq', 'read', 1772445600000, 1, 36);
INSERT INTO audit_quotas VALUES ('t_m1hrn5v2', 'blocked', 1772445600000, 1000001, 176);

CREATE TABLE audit_folds (
    actor_id TEXT NOT NULL,
    verdict  TEXT NOT NULL,
    path     TEXT NOT NULL,
    hour     BIGINT NOT NULL,
    times    BIGINT NOT NULL,
    entry    TEXT NOT NULL,
    PRIMARY KEY (actor_id, verdict, path, hour)
);
INSERT INTO audit_folds VALUES ('t_m1hrn5v2', 'blocked', 'assess app clear', 1772445600000, 1, '{"at":"2026-03-02T10:10:34.291Z","actor":{"id":"t_m1hrn5v2","name":"claude","role":"agent"},"verdict":"blocked","path":"assess app clear","command":"assess app clear","app":"","reason":"","times":1,"policy":"9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35"}');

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
INSERT INTO spending VALUES ('answered_fields', 1772446233000, 'survey', 'X19', 1);
INSERT INTO spending VALUES ('changes', 1772446234000, 'poll', '', 1);
INSERT INTO spending VALUES ('changes', 1772446233000, 'survey', '', 1);
INSERT INTO spending VALUES ('fields_removed', 1772446233000, 'survey', '', 1);
INSERT INTO spending VALUES ('live_edits', 1772446234000, 'poll', '', 1);
INSERT INTO spending VALUES ('live_edits', 1772446233000, 'survey', '', 1);

CREATE TABLE rejections (
    intent     TEXT PRIMARY KEY,
    approval   BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
INSERT INTO rejections VALUES ('86a3506d09ceebf4d65edbc5d2150412a45dbf2d6e78616a8ae361c6d8beaf9b', 111, 1772532633413);

CREATE TABLE replies (
    digest     TEXT PRIMARY KEY,
    request    TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    reply      TEXT NOT NULL
);
INSERT INTO replies VALUES ('abcddb08d4f0aef300a0f55b8598d4fd3bdb9ce53d83151265b10c4084795c88', 'ae0da50f023d64b964d837670a1f41bc54cadc29503cb0fd7721ab382c721975', 1772532633615, '{"status":"Done","message":"Updated app poll, \"Poll\".","results":[{"id":"poll","name":"Poll","description":"","theme":null,"language":"en","state":"published","fields":2,"responses":1}],"changes":[{"app":"poll","field":null,"key":null,"option":null,"property":"name","before":"Form poll","after":"Poll","answers":0,"answersInAll":0,"text":"Change name of the app from \"Form poll\" to \"Poll\"","headline":"Rename the form from \"Form poll\" to \"Poll\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":0},"warnings":[],"operation":"131"}');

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
INSERT INTO webhooks VALUES ('w_899xc0h4', 'http://127.0.0.1:42057/hook', '["response.created"]', 'survey', 1772446233681, 1, 0, 'the receiver answered 500 Internal Server Error');

CREATE TABLE outbox (
    id       TEXT PRIMARY KEY,
    webhook  TEXT NOT NULL,
    due_at   BIGINT NOT NULL,
    attempts BIGINT NOT NULL,
    body     TEXT NOT NULL
);
CREATE INDEX outbox_by_webhook ON outbox (webhook, due_at);
INSERT INTO outbox VALUES ('msg_6k1dtejc5rrfebjfc329ym2x', 'w_899xc0h4', 1772446239176, 1, '{"type":"response.created","timestamp":"2026-03-02T10:10:34.165Z","data":{"app":"survey","id":"8"}}');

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
INSERT INTO approvals VALUES (103, 't_m1hrn5v2', 1772446233338, 1773051033338, 'ee58243ae345eb30f4036e10a9ad7d6f485b74652fbb112784d30cabd6ae673d', 'applied', '{"at":"2026-03-02T10:10:33.371Z","by":{"id":"u_b9dexskq","name":"owner@example.com","role":"owner"},"note":null,"operation":108}', 'Change title of field a (X1) from "a" to "Applied"', 'Reword "a" as "Applied"', NULL, '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"a","title":"Applied"},"password":null}],"seed":{"now":"2026-03-02T10:10:33.337Z","app_id":"gjqsd1bc","share_token":"60at15e5g0f8ts0t70zm9mg3","staging":null},"reason":null,"changes":[{"app":"poll","field":"a","key":"X1","option":null,"property":"title","before":"a","after":"Applied","answers":1,"answersInAll":1,"text":"Change title of field a (X1) from \"a\" to \"Applied\"","headline":"Reword \"a\" as \"Applied\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1},"intents":["5c7fdcdd70c8685459b8e5cfcd9e26b9bc89d7d1e4beab329e07f59c911a24f5"],"hold_reasons":[{"command":"assess form update"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (104, 't_m1hrn5v2', 1772446233344, 1773051033344, 'bf0008378b9b4415242aab4e9a129f5259b1516af8da5db33beee958058a0b35', 'stale', '{"at":"2026-03-02T10:10:33.384Z","by":{"id":"u_b9dexskq","name":"owner@example.com","role":"owner"},"note":"what it touches has changed since it was sent","operation":null}', 'Change title of field a (X1) from "a" to "Stale"', 'Reword "a" as "Stale"', NULL, '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"a","title":"Stale"},"password":null}],"seed":{"now":"2026-03-02T10:10:33.344Z","app_id":"q7k9yvsh","share_token":"yn53y7fx8aw5vfjpz6017m89","staging":null},"reason":null,"changes":[{"app":"poll","field":"a","key":"X1","option":null,"property":"title","before":"a","after":"Stale","answers":1,"answersInAll":1,"text":"Change title of field a (X1) from \"a\" to \"Stale\"","headline":"Reword \"a\" as \"Stale\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1},"intents":["d24da39898b78de358dbedb1ba0ea778d2e65dc5a655b975f38a8dc622e61d66"],"hold_reasons":[{"command":"assess form update"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (105, 't_m1hrn5v2', 1772446233354, 1773051033354, '7743a3e3abfe4a4584363daa08584c53e6109ad05c872a737d37313e5df20d8c', 'cancelled', '{"at":"2026-03-02T10:10:33.363Z","by":{"id":"t_m1hrn5v2","name":"claude","role":"agent"},"note":null,"operation":null}', 'Change title of field a (X1) from "a" to "Cancelled"', 'Reword "a" as "Cancelled"', NULL, '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"a","title":"Cancelled"},"password":null}],"seed":{"now":"2026-03-02T10:10:33.353Z","app_id":"hfxjyef7","share_token":"5h7ffmfvcntv8pa0wa62dwje","staging":null},"reason":null,"changes":[{"app":"poll","field":"a","key":"X1","option":null,"property":"title","before":"a","after":"Cancelled","answers":1,"answersInAll":1,"text":"Change title of field a (X1) from \"a\" to \"Cancelled\"","headline":"Reword \"a\" as \"Cancelled\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1},"intents":["bb0e0dc8e9438ff57b0c69df4698bd1dd6f74688b9e2f33cd8d273bcf57768dd"],"hold_reasons":[{"command":"assess form update"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (111, 't_m1hrn5v2', 1772446233405, 1773051033405, 'fc6e433e5c8df25710b1b170b81814d394e603d81b6d2c784fdc8b928e85dfc6', 'rejected', '{"at":"2026-03-02T10:10:33.413Z","by":{"id":"u_b9dexskq","name":"owner@example.com","role":"owner"},"note":"Not that","operation":null}', 'Change title of field b (X2) from "b" to "Rejected"', 'Reword "b" as "Rejected"', NULL, '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"b","title":"Rejected"},"password":null}],"seed":{"now":"2026-03-02T10:10:33.405Z","app_id":"4kwvmycm","share_token":"sxq2n41121g25vjhv6ag4qxm","staging":null},"reason":null,"changes":[{"app":"poll","field":"b","key":"X2","option":null,"property":"title","before":"b","after":"Rejected","answers":1,"answersInAll":1,"text":"Change title of field b (X2) from \"b\" to \"Rejected\"","headline":"Reword \"b\" as \"Rejected\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1},"intents":["86a3506d09ceebf4d65edbc5d2150412a45dbf2d6e78616a8ae361c6d8beaf9b"],"hold_reasons":[{"command":"assess form update"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (113, 't_m1hrn5v2', 1772446233418, 1773051033418, '3eff3b534ad08f22cd7cffd7f7392b37beeb4fd854ae7ef1b265f290e0e7f2a0', 'pending', NULL, 'Change title of field a (X1) from "Applied" to "Pending"', 'Reword "Applied" as "Pending"', NULL, '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"a","title":"Pending"},"password":null}],"seed":{"now":"2026-03-02T10:10:33.417Z","app_id":"wy3s0vr2","share_token":"2dx882k37q50v2ynz3vzhyyt","staging":null},"reason":"Clearer","changes":[{"app":"poll","field":"a","key":"X1","option":null,"property":"title","before":"Applied","after":"Pending","answers":1,"answersInAll":1,"text":"Change title of field a (X1) from \"Applied\" to \"Pending\"","headline":"Reword \"Applied\" as \"Pending\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1},"intents":["6b5f02a7a180c9e0cb2b9c58b56ed658c0dd85230c8b4f57f59dd18b1bf4e3f7"],"hold_reasons":[{"command":"assess form update"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (114, 't_m1hrn5v2', 1772446233442, 1773051033442, '6d95c51ac6459f01c75109bbf49d77a83c29d9eae0213c0748ad13f82aada6c4', 'pending', NULL, 'Import 1 response, and 1 more change', 'Import 1 response, and 1 more change', NULL, '{"calls":[{"command":"assess response import","args":{"createFields":true,"app":"poll"},"password":null}],"seed":{"now":"2026-03-02T10:10:33.431Z","app_id":"rnv1ww3m","share_token":"dqfjpf2yew0tj9a1f19mst8r","staging":1450416094100784},"reason":null,"changes":[{"app":"poll","field":"c","key":"X3","option":null,"property":null,"before":null,"after":{"id":"c","type":"number","title":"c","name":"","content":"","placeholder":"","required":false,"min":null,"max":null,"minLabel":"","maxLabel":"","unique":false,"showIf":null,"answer":[],"score":null,"explanation":"","options":[],"rows":[]},"answers":0,"answersInAll":0,"endsUp":"At position 3 of 3","text":"Add number field c (X3), \"c\"","headline":"Add the question \"c\""},{"app":"poll","field":null,"key":null,"option":null,"property":null,"before":null,"after":{"responses":1},"answers":0,"answersInAll":0,"text":"Import 1 response","headline":"Import 1 response"}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":2,"changes":2,"rescored":0,"reworded":0},"intents":["c00dcfd2a843f95d1c4239ed90af3a4d8f1524938ae7432849a5ab5730281082","08d3710bde1a56dabcd274114948872611ce3170aaaf198627ad755a1ede3833"],"hold_reasons":[{"command":"assess response import"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (124, 't_2wqwcedx', 1772446233538, 1775038233538, '6d5ab36e5c3bb88e6115173153437c6a072f6a1a728093a5a4f68f5c4426a3e9', 'returned', '{"at":"2026-03-02T10:10:33.555Z","by":{"id":"u_b9dexskq","name":"owner@example.com","role":"owner"},"note":"Shorter","operation":null}', 'Change title of field q2 (X2) from "q2" to "Drafted"', 'Reword "q2" as "Drafted"', 124, '{"calls":[{"command":"assess form update","args":{"app":"guarded","title":"Drafted","id":"q2"},"password":null,"drafted":{"revision":5,"parts":["q2"],"headline":"Reword \"q2\" as \"Drafted\"","seed":{"now":"2026-03-02T10:10:33.538Z","app_id":"7h5nw69k","share_token":"eee2wnawrvz1rf94djds4x77","staging":null},"reason":null}}],"seed":{"now":"2026-03-02T10:10:33.538Z","app_id":"7h5nw69k","share_token":"eee2wnawrvz1rf94djds4x77","staging":null},"reason":null,"changes":[{"app":"guarded","field":"q2","key":"X2","option":null,"property":"title","before":"q2","after":"Drafted","answers":1,"answersInAll":1,"text":"Change title of field q2 (X2) from \"q2\" to \"Drafted\"","headline":"Reword \"q2\" as \"Drafted\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1},"intents":["64bcda152c19ce652e091386167e63d3ad96602373918e8e7edcc6bfd37bb4dd"],"hold_reasons":[{"text":"the app is protected"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (127, 'u_b9dexskq', 1772446233566, 1775038233566, '77d9e89d604d662c1dbe13b7f5fe47638dbaf85dc145016c87d1d5a1c9cdbf88', 'pending', NULL, 'Change title of field q3 (X3) from "q3" to "Drafted"', 'Reword "q3" as "Drafted"', 127, '{"calls":[{"command":"assess form update","args":{"app":"guarded","title":"Drafted","id":"q3"},"password":null,"drafted":{"revision":5,"parts":["q3"],"headline":"Reword \"q3\" as \"Drafted\"","seed":{"now":"2026-03-02T10:10:33.565Z","app_id":"nbk841z9","share_token":"hk3p7t1gdeb5gpwd7ay1t8aj","staging":null},"reason":null}}],"seed":{"now":"2026-03-02T10:10:33.565Z","app_id":"nbk841z9","share_token":"hk3p7t1gdeb5gpwd7ay1t8aj","staging":null},"reason":null,"changes":[{"app":"guarded","field":"q3","key":"X3","option":null,"property":"title","before":"q3","after":"Drafted","answers":1,"answersInAll":1,"text":"Change title of field q3 (X3) from \"q3\" to \"Drafted\"","headline":"Reword \"q3\" as \"Drafted\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1},"intents":["605a56faa6da5e172d5434e86621fd5df81e929629cd02a7eeda1efc374e97a5"],"hold_reasons":[{"text":"it is in a draft"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (128, 't_m1hrn5v2', 1772446233576, 1775038233576, '', 'replaced', NULL, 'Change title of field q1 (X1) from "q1" to "Drafted"', 'Reword "q1" as "Drafted"', 128, '{"calls":[],"seed":null,"reason":null,"changes":[],"impact":{},"intents":[],"hold_reasons":[],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (130, 't_m1hrn5v2', 1772446233598, 1775038233598, 'a60d3c2c3ccf268c58e0c90e79e63a10959a9a3a462f5bf66529effb6ffef214', 'pending', NULL, 'Change name of the app from "Form guarded" to "Renamed", and 1 more change', 'Rename the form from "Form guarded" to "Renamed", and 1 more change', 128, '{"calls":[{"command":"assess form update","args":{"app":"guarded","title":"Drafted","id":"q1"},"password":null,"drafted":{"revision":5,"parts":["q1"],"headline":"Reword \"q1\" as \"Drafted\"","seed":{"now":"2026-03-02T10:10:33.576Z","app_id":"gemkfef8","share_token":"pgkk850vhwqay7av3qv9s4t3","staging":null},"reason":null}},{"command":"assess app update","args":{"app":"guarded","name":"Renamed"},"password":null,"drafted":{"revision":5,"parts":["app.name"],"headline":"Rename the form from \"Form guarded\" to \"Renamed\"","seed":{"now":"2026-03-02T10:10:33.598Z","app_id":"y6abfz4v","share_token":"z92czcxr8cbsgzj7cv12hmr1","staging":null},"reason":"Clearer"}}],"seed":{"now":"2026-03-02T10:10:33.598Z","app_id":"y6abfz4v","share_token":"z92czcxr8cbsgzj7cv12hmr1","staging":null},"reason":"Clearer","changes":[{"app":"guarded","field":null,"key":null,"option":null,"property":"name","before":"Form guarded","after":"Renamed","answers":0,"answersInAll":0,"text":"Change name of the app from \"Form guarded\" to \"Renamed\"","headline":"Rename the form from \"Form guarded\" to \"Renamed\""},{"app":"guarded","field":"q1","key":"X1","option":null,"property":"title","before":"q1","after":"Drafted","answers":1,"answersInAll":1,"text":"Change title of field q1 (X1) from \"q1\" to \"Drafted\"","headline":"Reword \"q1\" as \"Drafted\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":2,"changes":2,"rescored":0,"reworded":1},"intents":["5e377072859f36ec18d23cc3505cbb220165baab2fc6bc2ffc7b66b48eee09b3","9d7b470f101680ca0375676a66230d56f2c7e5b7180ad017864c5d89f2d42d5e"],"hold_reasons":[{"text":"the app is protected"}],"warnings":[],"earlier_note":null}');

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
INSERT INTO spending_totals VALUES ('changes', 1772446233000, 1);
INSERT INTO spending_totals VALUES ('changes', 1772446234000, 1);
INSERT INTO spending_totals VALUES ('fields_removed', 1772446233000, 1);
INSERT INTO spending_totals VALUES ('live_edits', 1772446233000, 1);
INSERT INTO spending_totals VALUES ('live_edits', 1772446234000, 1);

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
INSERT INTO files VALUES ('r5yk38jtvtgthd3nxqw28d51sbeph2tn', 'job', 'cv.txt', 21, 'fdad6db12d2c4e27ac116e4d5e6bfac2f57c6a54a09d31ffba82fec2cdbf4ca4', 1772446233166, NULL);

CREATE TABLE file_chunks (
    file  TEXT NOT NULL,
    start BIGINT NOT NULL,
    app   TEXT NOT NULL REFERENCES apps,
    bytes BLOB NOT NULL,
    PRIMARY KEY (file, start)
);
INSERT INTO file_chunks VALUES ('r5yk38jtvtgthd3nxqw28d51sbeph2tn', 0, 'job', X'54656E207965617273206F662062696379636C6573');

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
INSERT INTO attachments VALUES ('job', 1, 'r5yk38jtvtgthd3nxqw28d51sbeph2tn');

CREATE TABLE unfinished (
    app      TEXT NOT NULL REFERENCES apps,
    visit    TEXT NOT NULL,
    saved_at BIGINT NOT NULL,
    inputs   TEXT NOT NULL,
    PRIMARY KEY (app, visit)
);
CREATE INDEX unfinished_by_age ON unfinished (saved_at);
INSERT INTO unfinished VALUES ('job', '29449a51d5-8phzt69smx7r3578', 1772446233172, '_page=0&_ticket=21.29449a51d5-8phzt69smx7r3578.6b204c501329d3e0cadd6f3be1477f566970b291e0d4e1c360b7686ecd7378b0&least=4242');

CREATE TABLE images (
    path  TEXT PRIMARY KEY,
    name  TEXT,
    at    BIGINT NOT NULL,
    bytes BLOB NOT NULL
);
INSERT INTO images VALUES ('/images/de8da2e3171d849ee989f7d2.png', 'logo', 1772446233156, X'89504E470D0A1A0A6C6F676F');
