-- A store in format 4, made by make.rs.

CREATE TABLE migrations (format BIGINT PRIMARY KEY);
INSERT INTO migrations VALUES (1);
INSERT INTO migrations VALUES (2);
INSERT INTO migrations VALUES (3);
INSERT INTO migrations VALUES (4);

CREATE TABLE meta (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO meta VALUES ('server_key', 'aartmejyrfj08mqyhhek6yq16xbrv282rb4g00ef7zj0tj5acwb7');
INSERT INTO meta VALUES ('audit_head', '120:4e97f87de2e8a420a5f1e5b4b36b720fb58a1ba59900500249b5649f9724c28e');
INSERT INTO meta VALUES ('seen by u_wnmdjrqx', '1');
INSERT INTO meta VALUES ('last_review', '{"at":"2026-03-02T10:10:02.903Z","by":{"id":"u_wnmdjrqx","name":"owner@example.com","role":"owner"},"policy":"9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35"}');
INSERT INTO meta VALUES ('rewrite_later', '9e13975ff4dc20a6');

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
, protection TEXT NOT NULL DEFAULT 'off');
CREATE INDEX apps_by_age ON apps (trashed, created_by);
INSERT INTO apps VALUES ('survey', 'kc1wgrs4rz37a133v3nfyr7k', 7, 0, '{"name":"Staff survey","description":"It''s short","theme":"#0f766e","language":"de","access":"visitor","password":null,"once":false,"opens":{"at":"2026-01-01T08:00:00Z","zone":"Europe/Berlin"},"closes":{"moment":{"at":"2026-04-01T10:10:02.257Z","zone":"UTC"},"days":30},"cap":50,"thanks":"Thanks","closedMessage":"Closed","showsResults":false,"crossSite":true,"removed":null}', 'visitor', 53, 3960097790544496974, '{"scales":[{"key":"S1","id":"total","name":"Total","description":"About","formula":"sum","direction":"positive","minAnswered":2,"prorate":true,"items":[{"item":{"field":"X12"},"reversed":false},{"item":{"field":"X14"},"reversed":true},{"item":{"field":"X16","row":"o1"},"reversed":false},{"item":{"field":"X16","row":"o2"},"reversed":false}],"bands":[{"id":"b1","min":0,"max":4,"label":"Low","text":"Take care"},{"id":"b2","min":5,"max":10,"label":"High","text":""}],"removed":null},{"key":"S2","id":"spare","name":"spare","description":"","formula":"avg","direction":null,"minAnswered":null,"prorate":false,"items":[],"bands":[],"removed":"owner"}],"rules":[{"key":"R1","id":"low","scale":"S1","when":{"test":[{"field":"X14"},{"chose":["o1",true]}]},"message":"Talk to us","removed":null},{"key":"R2","id":"old","scale":null,"when":{"test":[{"field":"X4"},{"number":["under",1]}]},"message":"Old","removed":"owner"}]}', '[{"id":556215241410026,"digest":"81ce7e632bcbe81b17158e72733e745a69d867f2efc8f2ee72f120d40bc25e11","responses":1,"removed":null},{"id":3946235247315993,"digest":"c4a2cf620a187cb231b3c542cbfed0310a104c3827c22e41de380600018c5549","responses":1,"removed":"owner"}]', 'off');
INSERT INTO apps VALUES ('quiz', '9bghk6mvyqsph6fd2b288j36', 62, 0, '{"name":"Form quiz","description":"","theme":null,"language":"en","access":"secret","password":"$argon2id$v=19$m=19456,t=2,p=1$PZzvrWjbyEEiz1/pdWFsAQ$uwUu85n7jGCv9rK8ocCcOehSiV9BPdhO8vMnsWPyLKQ","once":true,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":true,"crossSite":false,"removed":null}', 'visitor', 6, -2217540681289980439, '{"scales":[],"rules":[]}', '[]', 'off');
INSERT INTO apps VALUES ('trashed', '7yfk1r6hgt2hqch5fd33pv5m', 68, 1, '{"name":"Form trashed","description":"","theme":null,"language":"en","access":"visitor","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":"owner"}', 'visitor', 4, 5922365477358158078, '{"scales":[],"rules":[]}', '[]', 'off');
INSERT INTO apps VALUES ('purged', NULL, 72, 1, '{}', 'visitor', 4, 7336672858327982704, '{}', '[]', 'off');
INSERT INTO apps VALUES ('poll', 'qhw6ez35vzx9f7vytc1s21jw', 77, 0, '{"name":"Poll","description":"","theme":null,"language":"en","access":"visitor","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}', 'visitor', 6, 7205715582352143931, '{"scales":[],"rules":[]}', '[]', 'off');
INSERT INTO apps VALUES ('guarded', 'hvxhcrsk98c9n58h3fncd2vv', 95, 0, '{"name":"Form guarded","description":"","theme":null,"language":"en","access":"visitor","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}', 'visitor', 5, -9140487320411744952, '{"scales":[],"rules":[]}', '[]', 'on');
INSERT INTO apps VALUES ('half_purged', NULL, 113, 1, '{}', 'visitor', 4, -2232490170891582311, '{}', '[]', 'off');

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
INSERT INTO fields VALUES ('survey', 17, 1772446202328, '{"key":"X18","id":"shift","kind":"radio","rank":[17,17],"title":"shift","options":[{"id":"o1","label":"Early","seats":1},{"id":"o2","label":"Late","seats":1}],"removed":"owner"}');
INSERT INTO fields VALUES ('survey', 18, 1772446202237, '{"key":"X19","id":"fax","kind":"input","rank":[18,18],"title":"fax","removed":"token"}');
INSERT INTO fields VALUES ('survey', 19, 1772446202286, '{"key":"X20","id":"count","kind":"input","rank":[19,19],"title":"count","removed":"owner"}');
INSERT INTO fields VALUES ('survey', 20, NULL, '{"key":"X21","id":"note","kind":"textarea","rank":[20,20],"title":"Notes","name":"Note","help":"Help","placeholder":"Hint","min":1,"max":500,"show_if":{"test":[{"field":"X16","row":"o2"},{"number":["atleast",1]}]}}');
INSERT INTO fields VALUES ('survey', 21, NULL, '{"key":"X22","id":"count","kind":"number","rank":[18,21],"title":"count"}');
INSERT INTO fields VALUES ('survey', 22, NULL, '{"key":"X23","id":"shift","kind":"checkbox","rank":[17,22],"title":"shift","options":[{"id":"o1","label":"Early","seats":1},{"id":"o2","label":"Late","seats":1}],"shared_seats":{"o1":["X18","o1"],"o2":["X18","o2"]}}');
INSERT INTO fields VALUES ('quiz', 0, NULL, '{"key":"X1","id":"city","kind":"radio","rank":[0,0],"title":"Capital","required":true,"right":[["o1"]],"points":2,"explanation":"On the Seine","options":[{"id":"o1","label":"Paris"},{"id":"o2","label":"Lyon"}]}');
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
INSERT INTO revisions VALUES ('survey', 1, 7, 1772446202043, 'u_wnmdjrqx', NULL, 'Create the app "Form survey"', '[{"appCreated":{"name":"Form survey","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form survey"', 0);
INSERT INTO revisions VALUES ('survey', 2, 8, 1772446202049, 'u_wnmdjrqx', NULL, 'Add text field intro (X1), ""', '[{"fieldAdded":{"key":"X1","id":"intro","kind":"text","rank":[0,0],"title":"","help":"**Welcome**"}}]', 'Add the text "**Welcome**"', 0);
INSERT INTO revisions VALUES ('survey', 3, 9, 1772446202055, 'u_wnmdjrqx', NULL, 'Add input field name (X2), "Your name"', '[{"fieldAdded":{"key":"X2","id":"name","kind":"input","rank":[1,1],"title":"Your name","required":true}}]', 'Add the question "Your name", required', 0);
INSERT INTO revisions VALUES ('survey', 4, 10, 1772446202060, 'u_wnmdjrqx', NULL, 'Add textarea field story (X3), "story"', '[{"fieldAdded":{"key":"X3","id":"story","kind":"textarea","rank":[2,2],"title":"story"}}]', 'Add the question "story"', 0);
INSERT INTO revisions VALUES ('survey', 5, 11, 1772446202065, 'u_wnmdjrqx', NULL, 'Add number field age (X4), "age"', '[{"fieldAdded":{"key":"X4","id":"age","kind":"number","rank":[3,3],"title":"age","min":0}}]', 'Add the question "age"', 0);
INSERT INTO revisions VALUES ('survey', 6, 12, 1772446202071, 'u_wnmdjrqx', NULL, 'Add email field mail (X5), "mail"', '[{"fieldAdded":{"key":"X5","id":"mail","kind":"email","rank":[4,4],"title":"mail","unique":true}}]', 'Add the question "mail"', 0);
INSERT INTO revisions VALUES ('survey', 7, 13, 1772446202075, 'u_wnmdjrqx', NULL, 'Add phone field phone (X6), "phone"', '[{"fieldAdded":{"key":"X6","id":"phone","kind":"phone","rank":[5,5],"title":"phone"}}]', 'Add the question "phone"', 0);
INSERT INTO revisions VALUES ('survey', 8, 14, 1772446202079, 'u_wnmdjrqx', NULL, 'Add url field site (X7), "site"', '[{"fieldAdded":{"key":"X7","id":"site","kind":"url","rank":[6,6],"title":"site"}}]', 'Add the question "site"', 0);
INSERT INTO revisions VALUES ('survey', 9, 15, 1772446202083, 'u_wnmdjrqx', NULL, 'Add date field day (X8), "day"', '[{"fieldAdded":{"key":"X8","id":"day","kind":"date","rank":[7,7],"title":"day","min":"2026-01-01"}}]', 'Add the question "day"', 0);
INSERT INTO revisions VALUES ('survey', 10, 16, 1772446202088, 'u_wnmdjrqx', NULL, 'Add time field hour (X9), "hour"', '[{"fieldAdded":{"key":"X9","id":"hour","kind":"time","rank":[8,8],"title":"hour","max":"18:00:00"}}]', 'Add the question "hour"', 0);
INSERT INTO revisions VALUES ('survey', 11, 17, 1772446202094, 'u_wnmdjrqx', NULL, 'Add page field more (X10), ""', '[{"fieldAdded":{"key":"X10","id":"more","kind":"page","rank":[9,9],"title":"","show_if":{"any":[{"test":[{"field":"X4"},{"number":["over",17]}]},{"all":[{"test":[{"field":"X2"},{"contains":"o"}]},{"test":[{"field":"X8"},{"answered":true}]}]}]}}}]', 'Add a page break', 0);
INSERT INTO revisions VALUES ('survey', 12, 18, 1772446202099, 'u_wnmdjrqx', NULL, 'Add radio field team (X11), "team"', '[{"fieldAdded":{"key":"X11","id":"team","kind":"radio","rank":[10,10],"title":"team","options":[{"id":"o1","label":"Red"},{"id":"o2","label":"Green"},{"id":"o3","label":"Blue"},{"id":"o4","label":"Other","other":true}]}}]', 'Add the question "team"', 0);
INSERT INTO revisions VALUES ('survey', 13, 19, 1772446202105, 'u_wnmdjrqx', NULL, 'Add select field size (X12), "size"', '[{"fieldAdded":{"key":"X12","id":"size","kind":"select","rank":[11,11],"title":"size","options":[{"id":"o1","label":"S","score":1},{"id":"o2","label":"M","score":2},{"id":"o3","label":"L","score":3}]}}]', 'Add the question "size"', 0);
INSERT INTO revisions VALUES ('survey', 14, 20, 1772446202111, 'u_wnmdjrqx', NULL, 'Add checkbox field pets (X13), "pets"', '[{"fieldAdded":{"key":"X13","id":"pets","kind":"checkbox","rank":[12,12],"title":"pets","show_if":{"any":[{"test":[{"field":"X11"},{"chose":["o3",false]}]},{"test":[{"field":"X8"},{"text":["over","2026-01-02"]}]}]},"options":[{"id":"o1","label":"Cat"},{"id":"o2","label":"Dog"}]}}]', 'Add the question "pets"', 0);
INSERT INTO revisions VALUES ('survey', 15, 21, 1772446202117, 'u_wnmdjrqx', NULL, 'Add scale field mood (X14), "mood"', '[{"fieldAdded":{"key":"X14","id":"mood","kind":"scale","rank":[13,13],"title":"mood","min":1,"max":3,"options":[{"id":"o1","label":"1","score":1},{"id":"o2","label":"2","score":2},{"id":"o3","label":"3","score":3}]}}]', 'Add the question "mood"', 0);
INSERT INTO revisions VALUES ('survey', 16, 22, 1772446202123, 'u_wnmdjrqx', NULL, 'Add nps field likely (X15), "likely"', '[{"fieldAdded":{"key":"X15","id":"likely","kind":"nps","rank":[14,14],"title":"likely","options":[{"id":"o1","label":"0","score":0},{"id":"o2","label":"1","score":1},{"id":"o3","label":"2","score":2},{"id":"o4","label":"3","score":3},{"id":"o5","label":"4","score":4},{"id":"o6","label":"5","score":5},{"id":"o7","label":"6","score":6},{"id":"o8","label":"7","score":7},{"id":"o9","label":"8","score":8},{"id":"o10","label":"9","score":9},{"id":"o11","label":"10","score":10}]}}]', 'Add the question "likely"', 0);
INSERT INTO revisions VALUES ('survey', 17, 23, 1772446202130, 'u_wnmdjrqx', NULL, 'Add matrix field grid (X16), "grid"', '[{"fieldAdded":{"key":"X16","id":"grid","kind":"matrix","rank":[15,15],"title":"grid","options":[{"id":"o1","label":"Pay","is_row":true},{"id":"o2","label":"Hours","is_row":true},{"id":"o3","label":"Bad","score":0},{"id":"o4","label":"Good","score":2}]}}]', 'Add the question "grid"', 0);
INSERT INTO revisions VALUES ('survey', 18, 24, 1772446202137, 'u_wnmdjrqx', NULL, 'Add consent field agree (X17), "agree"', '[{"fieldAdded":{"key":"X17","id":"agree","kind":"consent","rank":[16,16],"title":"agree","options":[{"id":"o1","label":"Yes"}]}}]', 'Add the question "agree"', 0);
INSERT INTO revisions VALUES ('survey', 19, 25, 1772446202143, 'u_wnmdjrqx', NULL, 'Add radio field shift (X18), "shift"', '[{"fieldAdded":{"key":"X18","id":"shift","kind":"radio","rank":[17,17],"title":"shift","options":[{"id":"o1","label":"Early","seats":1},{"id":"o2","label":"Late","seats":1}]}}]', 'Add the question "shift"', 0);
INSERT INTO revisions VALUES ('survey', 20, 26, 1772446202154, 'u_wnmdjrqx', NULL, 'Add input field fax (X19), "fax"', '[{"fieldAdded":{"key":"X19","id":"fax","kind":"input","rank":[18,18],"title":"fax"}}]', 'Add the question "fax"', 0);
INSERT INTO revisions VALUES ('survey', 21, 27, 1772446202160, 'u_wnmdjrqx', NULL, 'Add input field count (X20), "count"', '[{"fieldAdded":{"key":"X20","id":"count","kind":"input","rank":[19,19],"title":"count"}}]', 'Add the question "count"', 0);
INSERT INTO revisions VALUES ('survey', 22, 28, 1772446202166, 'u_wnmdjrqx', NULL, 'Add input field note (X21), "note"', '[{"fieldAdded":{"key":"X21","id":"note","kind":"input","rank":[20,20],"title":"note"}}]', 'Add the question "note"', 0);
INSERT INTO revisions VALUES ('survey', 23, 29, 1772446202173, 'u_wnmdjrqx', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('survey', 24, 32, 1772446202237, 't_5yqc661x', NULL, 'Remove field fax (X19), "fax"', '[{"field":["X19",{"removed":{"before":null,"after":"token"}}]}]', 'Remove the question "fax"', 1);
INSERT INTO revisions VALUES ('survey', 25, 33, 1772446202250, 'u_wnmdjrqx', NULL, 'Change name of the app from "Form survey" to "Staff survey", and 3 more changes', '[{"app":{"name":{"before":"Form survey","after":"Staff survey"}}},{"app":{"description":{"before":"","after":"It''s short"}}},{"app":{"theme":{"before":null,"after":"#0f766e"}}},{"app":{"language":{"before":"en","after":"de"}}}]', 'Rename the form from "Form survey" to "Staff survey", and 3 more changes', 0);
INSERT INTO revisions VALUES ('survey', 26, 34, 1772446202257, 'u_wnmdjrqx', NULL, 'Change opens of the app from none to "2026-01-01 09:00 Europe/Berlin", and 4 more changes', '[{"app":{"opens":{"before":null,"after":{"at":"2026-01-01T08:00:00Z","zone":"Europe/Berlin"}}}},{"app":{"closes":{"before":null,"after":{"moment":{"at":"2026-04-01T10:10:02.257Z","zone":"UTC"},"days":30}}}},{"app":{"cap":{"before":null,"after":50}}},{"app":{"thanks":{"before":"","after":"Thanks"}}},{"app":{"closedMessage":{"before":"","after":"Closed"}}}]', 'Open the form at 2026-01-01 09:00 Europe/Berlin, and 4 more changes', 0);
INSERT INTO revisions VALUES ('survey', 27, 35, 1772446202265, 'u_wnmdjrqx', NULL, 'Let other sites post responses', '[{"app":{"crossSite":{"before":false,"after":true}}}]', 'Let other sites post responses', 0);
INSERT INTO revisions VALUES ('survey', 28, 36, 1772446202271, 'u_wnmdjrqx', NULL, 'Change id of field tale (X3) from "story" to "tale"', '[{"field":["X3",{"id":{"before":"story","after":"tale"}}]}]', 'Change what exports call the question "story" from story to tale', 0);
INSERT INTO revisions VALUES ('survey', 29, 37, 1772446202278, 'u_wnmdjrqx', NULL, 'Change type of field note (X21) from "input" to "textarea", and 7 more changes', '[{"field":["X21",{"kind":{"before":"input","after":"textarea"}}]},{"field":["X21",{"title":{"before":"note","after":"Notes"}}]},{"field":["X21",{"name":{"before":"","after":"Note"}}]},{"field":["X21",{"help":{"before":"","after":"Help"}}]},{"field":["X21",{"placeholder":{"before":"","after":"Hint"}}]},{"field":["X21",{"min":{"before":null,"after":1}}]},{"field":["X21",{"max":{"before":null,"after":500}}]},{"field":["X21",{"showIf":{"before":null,"after":{"test":[{"field":"X16","row":"o2"},{"number":["atleast",1]}]}}}]}]', 'Change the question "Notes" from "Short text" to "Long text", and 7 more changes', 0);
INSERT INTO revisions VALUES ('survey', 30, 38, 1772446202286, 'u_wnmdjrqx', NULL, 'Remove field count (X20), "count", and 1 more change', '[{"field":["X20",{"removed":{"before":null,"after":"owner"}}]},{"fieldAdded":{"key":"X22","id":"count","kind":"number","rank":[18,21],"title":"count"}}]', 'Remove the question "count", and 1 more change', 0);
INSERT INTO revisions VALUES ('survey', 31, 39, 1772446202293, 'u_wnmdjrqx', NULL, 'Change minLabel of field mood (X14) from "" to "Low", and 1 more change', '[{"field":["X14",{"minLabel":{"before":"","after":"Low"}}]},{"field":["X14",{"maxLabel":{"before":"","after":"High"}}]}]', 'Change the words for the low end of the question "mood" to "Low", and 1 more change', 0);
INSERT INTO revisions VALUES ('survey', 32, 40, 1772446202300, 'u_wnmdjrqx', NULL, 'Change title of field name (X2) from "Your name" to "Full name"', '[{"field":["X2",{"title":{"before":"Your name","after":"Full name"}}]}]', 'Reword "Your name" as "Full name"', 0);
INSERT INTO revisions VALUES ('survey', 33, 41, 1772446202310, 'u_wnmdjrqx', NULL, 'Change unique of field phone (X6) from false to true', '[{"field":["X6",{"unique":{"before":false,"after":true}}]}]', 'Let no two people give the same answer to the question "phone"', 0);
INSERT INTO revisions VALUES ('survey', 34, 42, 1772446202321, 'u_wnmdjrqx', NULL, 'Reorder the options of field team (X11), and 5 more changes', '[{"field":["X11",{"optionOrder":{"before":[],"after":["o3","o1","o5","o4"]}}]},{"option":["X11","o1",{"seats":{"before":null,"after":9}}]},{"option":["X11","o2",{"removed":{"before":null,"after":"owner"}}]},{"option":["X11","o3",{"seats":{"before":null,"after":9}}]},{"option":["X11","o4",{"seats":{"before":null,"after":9}}]},{"optionAdded":["X11",{"id":"o5","label":"Pink","seats":9}]}]', 'Reorder the options of the question "team", and 5 more changes', 0);
INSERT INTO revisions VALUES ('survey', 35, 43, 1772446202328, 'u_wnmdjrqx', NULL, 'Remove field shift (X18), "shift", and 1 more change', '[{"field":["X18",{"removed":{"before":null,"after":"owner"}}]},{"fieldAdded":{"key":"X23","id":"shift","kind":"checkbox","rank":[17,22],"title":"shift","options":[{"id":"o1","label":"Early","seats":1},{"id":"o2","label":"Late","seats":1}],"shared_seats":{"o1":["X18","o1"],"o2":["X18","o2"]}}}]', 'Remove the question "shift", and 1 more change', 0);
INSERT INTO revisions VALUES ('survey', 36, 44, 1772446202336, 'u_wnmdjrqx', NULL, 'Change score of option "S" of field size (X12) from 1 to 0', '[{"option":["X12","o1",{"score":{"before":1,"after":0}}]}]', 'Change the score for the option "S" of the question "size" from 1 to 0', 0);
INSERT INTO revisions VALUES ('survey', 37, 45, 1772446202346, 'u_wnmdjrqx', NULL, 'Change label of an option of field pets (X13) from "Cat" to "Cats"', '[{"option":["X13","o1",{"label":{"before":"Cat","after":"Cats"}}]}]', 'In the question "pets", reword "Cat" as "Cats"', 0);
INSERT INTO revisions VALUES ('survey', 38, 46, 1772446202354, 'u_wnmdjrqx', NULL, 'Move field agree (X17) up', '[{"field":["X17",{"rank":{"before":[16,16],"after":[0,1,16]}}]}]', 'Move the question "agree" up', 0);
INSERT INTO revisions VALUES ('survey', 39, 47, 1772446202360, 'u_wnmdjrqx', NULL, 'Add scale sum, "sum"', '[{"scaleAdded":{"key":"S1","id":"sum","name":"sum","description":"","formula":"sum","direction":null,"minAnswered":null,"prorate":false,"items":[],"bands":[],"removed":null}}]', 'Add the scale "sum"', 0);
INSERT INTO revisions VALUES ('survey', 40, 48, 1772446202369, 'u_wnmdjrqx', NULL, 'Change items of scale sum from "" to "size, mood (reversed), grid.1, grid.2"', '[{"scale":["S1",{"items":{"before":[],"after":[{"item":{"field":"X12"},"reversed":false},{"item":{"field":"X14"},"reversed":true},{"item":{"field":"X16","row":"o1"},"reversed":false},{"item":{"field":"X16","row":"o2"},"reversed":false}]}}]}]', 'On the scale "sum", count "size", count "mood" in reverse, count "Pay", and 1 more', 0);
INSERT INTO revisions VALUES ('survey', 41, 49, 1772446202377, 'u_wnmdjrqx', NULL, 'Change bands of scale sum from "" to "0 to 4: Low. Take care 5 to 10: High."', '[{"scale":["S1",{"bands":{"before":[],"after":[{"id":"b1","min":0,"max":4,"label":"Low","text":"Take care"},{"id":"b2","min":5,"max":10,"label":"High","text":""}]}}]}]', 'Change the bands of the scale "sum"', 0);
INSERT INTO revisions VALUES ('survey', 42, 50, 1772446202387, 'u_wnmdjrqx', NULL, 'Change name of scale sum from "sum" to "Total", and 4 more changes', '[{"scale":["S1",{"name":{"before":"sum","after":"Total"}}]},{"scale":["S1",{"description":{"before":"","after":"About"}}]},{"scale":["S1",{"direction":{"before":null,"after":"positive"}}]},{"scale":["S1",{"minAnswered":{"before":null,"after":2}}]},{"scale":["S1",{"prorate":{"before":false,"after":true}}]}]', 'Rename the scale "sum" to "Total", and 4 more changes', 0);
INSERT INTO revisions VALUES ('survey', 43, 51, 1772446202400, 'u_wnmdjrqx', NULL, 'Change id of scale total from "sum" to "total"', '[{"scale":["S1",{"id":{"before":"sum","after":"total"}}]}]', 'Change what exports call the scale "Total" from sum to total', 0);
INSERT INTO revisions VALUES ('survey', 44, 52, 1772446202408, 'u_wnmdjrqx', NULL, 'Add rule low, which flags mood = 1', '[{"ruleAdded":{"key":"R1","id":"low","scale":"S1","when":{"test":[{"field":"X14"},{"chose":["o1",true]}]},"message":"Talk to us","removed":null}}]', 'Add the rule that flags a response if "mood" is "1"', 0);
INSERT INTO revisions VALUES ('survey', 45, 53, 1772446202417, 'u_wnmdjrqx', NULL, 'Add rule old, which flags age < 1', '[{"ruleAdded":{"key":"R2","id":"old","scale":null,"when":{"test":[{"field":"X4"},{"number":["under",1]}]},"message":"Old","removed":null}}]', 'Add the rule that flags a response if "age" is under 1', 0);
INSERT INTO revisions VALUES ('survey', 46, 54, 1772446202427, 'u_wnmdjrqx', NULL, 'Remove rule old, which flags age < 1', '[{"rule":["R2",{"removed":{"before":null,"after":"owner"}}]}]', 'Remove the rule that flags a response if "age" is under 1', 0);
INSERT INTO revisions VALUES ('survey', 47, 55, 1772446202437, 'u_wnmdjrqx', NULL, 'Add scale spare, "spare"', '[{"scaleAdded":{"key":"S2","id":"spare","name":"spare","description":"","formula":"sum","direction":null,"minAnswered":null,"prorate":false,"items":[],"bands":[],"removed":null}}]', 'Add the scale "spare"', 0);
INSERT INTO revisions VALUES ('survey', 48, 56, 1772446202447, 'u_wnmdjrqx', NULL, 'Change format of scale spare from "sum" to "avg"', '[{"scale":["S2",{"formula":{"before":"sum","after":"avg"}}]}]', 'Score the scale "spare" as the average', 0);
INSERT INTO revisions VALUES ('survey', 49, 57, 1772446202456, 'u_wnmdjrqx', NULL, 'Remove scale spare', '[{"scale":["S2",{"removed":{"before":null,"after":"owner"}}]}]', 'Remove the scale "spare"', 0);
INSERT INTO revisions VALUES ('survey', 50, 58, 1772446202467, 'u_wnmdjrqx', NULL, 'Change other of option "Dog" of field pets (X13) from false to true', '[{"option":["X13","o2",{"other":{"before":false,"after":true}}]}]', 'Give the option "Dog" of the question "pets" a box to type in', 0);
INSERT INTO revisions VALUES ('survey', 51, 59, 1772446202483, 'u_wnmdjrqx', NULL, 'Import 1 response', '[{"importAdded":{"id":556215241410026,"digest":"81ce7e632bcbe81b17158e72733e745a69d867f2efc8f2ee72f120d40bc25e11","responses":1,"removed":null}}]', 'Import 1 response', 0);
INSERT INTO revisions VALUES ('survey', 52, 60, 1772446202498, 'u_wnmdjrqx', NULL, 'Import 1 response', '[{"importAdded":{"id":3946235247315993,"digest":"c4a2cf620a187cb231b3c542cbfed0310a104c3827c22e41de380600018c5549","responses":1,"removed":null}}]', 'Import 1 response', 0);
INSERT INTO revisions VALUES ('survey', 53, 61, 1772446202508, 'u_wnmdjrqx', 60, 'Remove the import of 1 response', '[{"import":[{"id":3946235247315993,"digest":"c4a2cf620a187cb231b3c542cbfed0310a104c3827c22e41de380600018c5549","responses":1,"removed":"owner"},{"removed":{"before":null,"after":"owner"}}]}]', 'Remove the import of 1 response', 0);
INSERT INTO revisions VALUES ('quiz', 1, 62, 1772446202519, 'u_wnmdjrqx', NULL, 'Create the app "Form quiz"', '[{"appCreated":{"name":"Form quiz","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form quiz"', 0);
INSERT INTO revisions VALUES ('quiz', 2, 63, 1772446202524, 'u_wnmdjrqx', NULL, 'Add radio field city (X1), "Capital"', '[{"fieldAdded":{"key":"X1","id":"city","kind":"radio","rank":[0,0],"title":"Capital","options":[{"id":"o1","label":"Paris"},{"id":"o2","label":"Lyon"}]}}]', 'Add the question "Capital"', 0);
INSERT INTO revisions VALUES ('quiz', 3, 64, 1772446202530, 'u_wnmdjrqx', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('quiz', 4, 65, 1772446202537, 'u_wnmdjrqx', NULL, 'Change required of field city (X1) from false to true, and 3 more changes', '[{"field":["X1",{"required":{"before":false,"after":true}}]},{"field":["X1",{"right":{"before":[],"after":[["o1"]]}}]},{"field":["X1",{"points":{"before":null,"after":2}}]},{"field":["X1",{"explanation":{"before":"","after":"On the Seine"}}]}]', 'Make the question "Capital" required, and 3 more changes', 0);
INSERT INTO revisions VALUES ('quiz', 5, 66, 1772446202543, 'u_wnmdjrqx', NULL, 'Take one response a browser, and 1 more change', '[{"app":{"once":{"before":false,"after":true}}},{"app":{"showsResults":{"before":false,"after":true}}}]', 'Take one response a browser, and 1 more change', 0);
INSERT INTO revisions VALUES ('quiz', 6, 67, 1772446202590, 'u_wnmdjrqx', NULL, 'Change who may answer from anyone with the link to anyone with the link and the password, and 1 more change', '[{"app":{"access":{"before":"visitor","after":"secret"}}},{"app":{"password":{"before":null,"after":"$argon2id$v=19$m=19456,t=2,p=1$PZzvrWjbyEEiz1/pdWFsAQ$uwUu85n7jGCv9rK8ocCcOehSiV9BPdhO8vMnsWPyLKQ"}}}]', 'Change who may answer from anyone with the link to anyone with the link and the password, and 1 more change', 0);
INSERT INTO revisions VALUES ('trashed', 1, 68, 1772446202597, 'u_wnmdjrqx', NULL, 'Create the app "Form trashed"', '[{"appCreated":{"name":"Form trashed","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form trashed"', 0);
INSERT INTO revisions VALUES ('trashed', 2, 69, 1772446202602, 'u_wnmdjrqx', NULL, 'Add input field q1 (X1), "q1"', '[{"fieldAdded":{"key":"X1","id":"q1","kind":"input","rank":[0,0],"title":"q1"}}]', 'Add the question "q1"', 0);
INSERT INTO revisions VALUES ('trashed', 3, 70, 1772446202608, 'u_wnmdjrqx', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('trashed', 4, 71, 1772446202623, 'u_wnmdjrqx', NULL, 'Move the app to the trash', '[{"app":{"removed":{"before":null,"after":"owner"}}}]', 'Move the form to the trash', 0);
INSERT INTO revisions VALUES ('poll', 1, 77, 1772446202683, 'u_wnmdjrqx', NULL, 'Create the app "Form poll"', '[{"appCreated":{"name":"Form poll","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form poll"', 0);
INSERT INTO revisions VALUES ('poll', 2, 78, 1772446202689, 'u_wnmdjrqx', NULL, 'Add input field a (X1), "a"', '[{"fieldAdded":{"key":"X1","id":"a","kind":"input","rank":[0,0],"title":"a"}}]', 'Add the question "a"', 0);
INSERT INTO revisions VALUES ('poll', 3, 79, 1772446202695, 'u_wnmdjrqx', NULL, 'Add input field b (X2), "b"', '[{"fieldAdded":{"key":"X2","id":"b","kind":"input","rank":[1,1],"title":"b"}}]', 'Add the question "b"', 0);
INSERT INTO revisions VALUES ('poll', 4, 80, 1772446202701, 'u_wnmdjrqx', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('poll', 5, 86, 1772446202743, 't_5yqc661x', NULL, 'Change title of field a (X1) from "a" to "Applied"', '[{"field":["X1",{"title":{"before":"a","after":"Applied"}}]}]', 'Reword "a" as "Applied"', 0);
INSERT INTO revisions VALUES ('guarded', 1, 95, 1772446202805, 'u_wnmdjrqx', NULL, 'Create the app "Form guarded"', '[{"appCreated":{"name":"Form guarded","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form guarded"', 0);
INSERT INTO revisions VALUES ('guarded', 2, 96, 1772446202810, 'u_wnmdjrqx', NULL, 'Add input field q1 (X1), "q1"', '[{"fieldAdded":{"key":"X1","id":"q1","kind":"input","rank":[0,0],"title":"q1"}}]', 'Add the question "q1"', 0);
INSERT INTO revisions VALUES ('guarded', 3, 97, 1772446202815, 'u_wnmdjrqx', NULL, 'Add input field q2 (X2), "q2"', '[{"fieldAdded":{"key":"X2","id":"q2","kind":"input","rank":[1,1],"title":"q2"}}]', 'Add the question "q2"', 0);
INSERT INTO revisions VALUES ('guarded', 4, 98, 1772446202820, 'u_wnmdjrqx', NULL, 'Add input field q3 (X3), "q3"', '[{"fieldAdded":{"key":"X3","id":"q3","kind":"input","rank":[2,2],"title":"q3"}}]', 'Add the question "q3"', 0);
INSERT INTO revisions VALUES ('guarded', 5, 99, 1772446202825, 'u_wnmdjrqx', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('poll', 6, 109, 1772446202897, 't_5yqc661x', NULL, 'Change name of the app from "Form poll" to "Poll"', '[{"app":{"name":{"before":"Form poll","after":"Poll"}}}]', 'Rename the form from "Form poll" to "Poll"', 1);
INSERT INTO revisions VALUES ('half_purged', 1, 113, 1772446203443, 'u_wnmdjrqx', NULL, 'Create the app "Form half_purged"', '[{"appCreated":{"name":"Form half_purged","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form half_purged"', 0);
INSERT INTO revisions VALUES ('half_purged', 2, 114, 1772446203448, 'u_wnmdjrqx', NULL, 'Add input field q1 (X1), "q1"', '[{"fieldAdded":{"key":"X1","id":"q1","kind":"input","rank":[0,0],"title":"q1"}}]', 'Add the question "q1"', 0);
INSERT INTO revisions VALUES ('half_purged', 3, 115, 1772446203454, 'u_wnmdjrqx', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('half_purged', 4, 116, 1772446203468, 'u_wnmdjrqx', NULL, 'Move the app to the trash', '[{"app":{"removed":{"before":null,"after":"owner"}}}]', 'Move the form to the trash', 0);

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
INSERT INTO responses VALUES ('survey', 1, 1772446202186, 23, 0, NULL, '{"X2":"Zoë \"東京\" O''Neil","X3":"Two\nlines","X4":30.5,"X5":"zoe@example.com","X6":"+44 20 7946 0000","X7":"https://example.com/","X8":"2026-02-28","X9":"14:30","X11":["o2"],"X12":["o2"],"X13":["o1","o2"],"X14":["o1"],"X15":["o10"],"X16":{"o1":"o3","o2":"o4"},"X17":["o1"],"X18":["o1"],"X19":"555 0100","X20":"three","X21":"None"}', NULL, 0);
INSERT INTO responses VALUES ('survey', 2, 1772446202197, 23, 0, NULL, '{"X2":"Al","X4":40,"X11":{"chosen":["o4"],"other":"Teal"},"X12":["o1"],"X14":["o3"]}', NULL, 0);
INSERT INTO responses VALUES ('survey', 3, 1772446202202, 23, 1, NULL, '{"X2":"remove"}', NULL, 0);
INSERT INTO responses VALUES ('survey', 5, 1772446202481, 51, 0, NULL, '{"X2":"Kept","X4":50}', 556215241410026, 0);
INSERT INTO responses VALUES ('survey', 6, 1772446202496, 52, 1, NULL, '{"X2":"Undone"}', 3946235247315993, 1);
INSERT INTO responses VALUES ('quiz', 1, 1772446202551, 5, 0, NULL, '{"X1":["o1"]}', NULL, 0);
INSERT INTO responses VALUES ('trashed', 1, 1772446202619, 3, 0, NULL, '{"X1":"an answer"}', NULL, 0);
INSERT INTO responses VALUES ('poll', 1, 1772446202713, 4, 0, NULL, '{"X1":"x","X2":"y"}', NULL, 0);
INSERT INTO responses VALUES ('poll', 2, 1772446202783, 6, 0, NULL, '{"X2":"held","X3":1}', 8010788238667991, 0);
INSERT INTO responses VALUES ('guarded', 1, 1772446202836, 5, 0, NULL, '{"X1":"an answer","X2":"an answer","X3":"an answer"}', NULL, 0);
INSERT INTO responses VALUES ('survey', 7, 1772446202949, 53, 0, NULL, '{"X2":"Delivered"}', NULL, 0);
INSERT INTO responses VALUES ('survey', 8, 1772446203431, 53, 0, NULL, '{"X2":"Undelivered"}', NULL, 0);
INSERT INTO responses VALUES ('half_purged', 1, 1772446203464, 3, 0, NULL, '{"X1":"an answer"}', NULL, 0);
INSERT INTO responses VALUES ('poll', 3, 1772446203477, 6, 0, NULL, '{"X1":"untidied"}', NULL, 0);

CREATE TABLE stagings (
    id         INTEGER PRIMARY KEY,
    app        TEXT NOT NULL REFERENCES apps,
    actor_id   TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    approval   BIGINT,
    proposal   TEXT NOT NULL
);
INSERT INTO stagings VALUES (8010788238667991, 'poll', 't_5yqc661x', 1773051002785, 92, '{"additions":[{"fieldAdded":{"key":"X3","id":"c","kind":"number","rank":[2,2],"title":"c"}},{"importAdded":{"id":8010788238667991,"digest":"1796de8c1c8acf9cd5b2d9ac76b01113113c6bdcd0ec7e659a0c6edde157496d","responses":1,"removed":null}}],"tally":{"responses":1,"fields":{"X2":{"answered":1,"typed":0,"sum":0,"options":{}},"X3":{"answered":1,"typed":0,"sum":1000000000000000,"options":{}}}},"report":{"responses":1,"headerRow":1,"columns":[{"column":1,"heading":"b","field":"b","type":"input","new":false,"holds":"the answer","cells":1},{"column":2,"heading":"c","field":"c","type":"number","new":true,"holds":"the answer","cells":1}],"notes":["No column says when they were sent, so they have the time of the import."]}}');

CREATE TABLE tallies (
    app         TEXT PRIMARY KEY REFERENCES apps,
    last_number BIGINT NOT NULL,
    responses   BIGINT NOT NULL,
    epoch       BIGINT NOT NULL,
    stamp       BIGINT NOT NULL,
    counts      TEXT NOT NULL
);
INSERT INTO tallies VALUES ('survey', 8, 5, 5, 5571445743217754083, '{"responses":5,"fields":{"X2":{"answered":5,"typed":0,"sum":0,"options":{}},"X3":{"answered":1,"typed":0,"sum":0,"options":{}},"X4":{"answered":3,"typed":0,"sum":120500000000000000,"options":{}},"X5":{"answered":1,"typed":0,"sum":0,"options":{}},"X6":{"answered":1,"typed":0,"sum":0,"options":{}},"X7":{"answered":1,"typed":0,"sum":0,"options":{}},"X8":{"answered":1,"typed":0,"sum":0,"options":{}},"X9":{"answered":1,"typed":0,"sum":0,"options":{}},"X11":{"answered":2,"typed":1,"sum":0,"options":{"o2":1,"o4":1}},"X12":{"answered":2,"typed":0,"sum":0,"options":{"o1":1,"o2":1}},"X13":{"answered":1,"typed":0,"sum":0,"options":{"o1":1,"o2":1}},"X14":{"answered":2,"typed":0,"sum":0,"options":{"o1":1,"o3":1}},"X15":{"answered":1,"typed":0,"sum":0,"options":{"o10":1}},"X16":{"answered":1,"typed":0,"sum":0,"options":{"o1":1,"o2":1,"o3":1,"o4":1},"rows":{"o1":{"answered":1,"typed":0,"sum":0,"options":{"o3":1}},"o2":{"answered":1,"typed":0,"sum":0,"options":{"o4":1}}}},"X17":{"answered":1,"typed":0,"sum":0,"options":{"o1":1}},"X18":{"answered":1,"typed":0,"sum":0,"options":{"o1":1}},"X19":{"answered":1,"typed":0,"sum":0,"options":{}},"X20":{"answered":1,"typed":0,"sum":0,"options":{}},"X21":{"answered":1,"typed":0,"sum":0,"options":{}}}}');
INSERT INTO tallies VALUES ('quiz', 1, 1, 0, -5110280753201718220, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{"o1":1}}}}');
INSERT INTO tallies VALUES ('trashed', 1, 1, 0, -3878345176355176605, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{}}}}');
INSERT INTO tallies VALUES ('poll', 3, 1, 1, 1575964562412037966, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{}},"X2":{"answered":1,"typed":0,"sum":0,"options":{}}}}');
INSERT INTO tallies VALUES ('guarded', 1, 1, 0, 1275786768911696780, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{}},"X2":{"answered":1,"typed":0,"sum":0,"options":{}},"X3":{"answered":1,"typed":0,"sum":0,"options":{}}}}');

CREATE TABLE scores (
    app     TEXT PRIMARY KEY REFERENCES apps,
    basis   TEXT NOT NULL,
    through BIGINT NOT NULL,
    counts  TEXT NOT NULL
);
INSERT INTO scores VALUES ('survey', '7c8389f592c0811ca5b1760b0b83726f1b0c7834c2c422fdd3c2a8812ccfd6c5', 8, '{"scores":{"flagged":1,"rules":{"R1":1},"scales":{"S1":{"scored":2,"sum":9.0,"bands":{"b1":1,"b2":1}}},"quiz":{"scored":0,"sum":0.0,"bands":{}},"right":{},"withheld":0},"restricted_scores":null,"rewordings":{"responses":2,"fields":{"X2":{"answers":2,"titles":["Your name"],"end_labels":[],"consent_texts":[],"labels":{},"rows":{},"among_other_points":{}},"X13":{"answers":1,"titles":[],"end_labels":[],"consent_texts":[],"labels":{"o1":[["Cat",1]]},"rows":{},"among_other_points":{}},"X14":{"answers":2,"titles":[],"end_labels":[["",""]],"consent_texts":[],"labels":{},"rows":{},"among_other_points":{}},"X21":{"answers":1,"titles":["note"],"end_labels":[],"consent_texts":[],"labels":{},"rows":{},"among_other_points":{}}}}}');

CREATE TABLE uniques (
    app    TEXT NOT NULL REFERENCES apps,
    digest TEXT NOT NULL,
    number BIGINT NOT NULL,
    PRIMARY KEY (app, digest, number)
) WITHOUT ROWID;
CREATE INDEX uniques_by_number ON uniques (app, number);
INSERT INTO uniques VALUES ('survey', 'b0584343b98c4a532f19b34a7d5fd267f3f547678d4ccd842c362e1f31733b0e', 1);
INSERT INTO uniques VALUES ('survey', 'e60dbbc78f3e4465bbbb48bdab484eb31e619920471ec4e7d8135fe5e3b072c0', 1);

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
INSERT INTO owners VALUES ('u_wnmdjrqx', 'owner@example.com', '$argon2id$v=19$m=19456,t=2,p=1$NPHHzzxq17OLdwssaPg8zQ$bg9OgXSbcrMtrY9zRZ/Xf9qGKRFcmDnLvgXxZAQEiQM');

CREATE TABLE sessions (
    digest     TEXT PRIMARY KEY,
    owner      TEXT NOT NULL REFERENCES owners,
    expires_at BIGINT NOT NULL,
    ends_at    BIGINT NOT NULL
);
INSERT INTO sessions VALUES ('317e446b5b25388433560b25ab0d7090fc0489dcbf21b85d6da19e1c233b25b0', 'u_wnmdjrqx', 1772447102037, 1772447102037);

CREATE TABLE failures (
    digest TEXT NOT NULL,
    guess  TEXT NOT NULL,
    at     BIGINT NOT NULL
);
CREATE INDEX failures_by_digest ON failures (digest, at);
INSERT INTO failures VALUES ('fe183d26f4a1a821afd9a99ad7376f5c3c5f46104757ea8fef0d20bcf5f1e948', '', 1772446202934);
INSERT INTO failures VALUES ('fe6b6aea09d6e9a5f9d652af9c2e81fd3a72a9b88d52670122bffaf14d963c62', '', 1772446202934);
INSERT INTO failures VALUES ('86d524ca04d3dfd06e77fe118355d6afffddf31d514af8ff76b7f6e42377c922', '', 1772446202934);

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
INSERT INTO tokens VALUES ('t_5yqc661x', '5838c5d968493f738b13bc9c3e5b024fa2152b2c4e75da5015e6632fc8b7403b', 'claude', 'agent', '[]', 1772442601991, NULL, NULL, 1772446202235, NULL);
INSERT INTO tokens VALUES ('t_rrs6a41s', 'fc0ede8e5947dee679a6fab460ad3c46d67efb5dc0bd345c12c08ff565ec0bca', 'old', 'agent', '["poll"]', 1772446202792, 1780222202792, 1772446202801, 1772446202797, NULL);
INSERT INTO tokens VALUES ('t_fhw39j67', 'bd6a347aae3eb8b8016d59914cacb95457f2763de06515e668b5cdb4915afd1a', 'other', 'agent', '[]', 1772446202846, NULL, NULL, 1772446202851, 1772446202866);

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
INSERT INTO audit VALUES (1, 1772442601950, 'admin', 'admin', '', 'applied', 'admin owner add', 'admin owner add --email owner@example.com', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'b00c39576ab46169fde0d8e63f0979e034765967c28cb740ff2abfac74c85a41');
INSERT INTO audit VALUES (2, 1772442601987, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', '', 'signin', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '94ceba7411563b6f0d46860a7c06df2a2cd79ff6b35c9fa458db53dcbd1eec4b');
INSERT INTO audit VALUES (3, 1772442601991, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess token create', 'assess token create --name claude --role agent', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'd8b2a374da16a018efa8a573b86c2825a6da2c8cb633c8795eadcec18f3b7e05');
INSERT INTO audit VALUES (4, 1772442601998, 't_5yqc661x', 'claude', 'agent', 'blocked', 'assess app clear', 'assess app clear', '', 'Command not allowed: assess app clear: it is not on the role''s allowlist', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '87747e6a77eaad4f632f29d19d1471cea138898a7e5e1f28a57510fa35d75f58');
INSERT INTO audit VALUES (5, 1772446202037, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', '', 'signin', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'd4bd1f614c5aeeed62e40bd45ceb1a7c38ef01ecd759823a0cf3f3b59e02042a');
INSERT INTO audit VALUES (6, 1772442602007, 't_5yqc661x', 'claude', 'agent', 'blocked', 'assess app clear', 'assess app clear', '', '1 more like this, folded into one entry', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'c319640cbce85ae25738daa2407e4d8f8ea5e4bc1c921069a57f9e57ec6898c2');
INSERT INTO audit VALUES (7, 1772446202043, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id survey --name "Form survey"', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '44db07d12378594db16c9e51d1ddf731227da88fe1d858bf37d7b0feb5ce7b99');
INSERT INTO audit VALUES (8, 1772446202049, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id intro --type text --content "**Welcome**"', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '8314fbef2e939a4fc12767f78389a815d0bc56dc7e9b9ca34ee7e7b633614166');
INSERT INTO audit VALUES (9, 1772446202055, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id name --title "Your name" --required', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '54c4781ff18a6c7a546288f2a6a8d9d6e74f135e432e369f744d8dd621a2184d');
INSERT INTO audit VALUES (10, 1772446202060, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id story --type textarea', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'ef2ddce90f751450df4275bd1d26c7c50733e3fd74ca3dc5ea1dae07258cc832');
INSERT INTO audit VALUES (11, 1772446202065, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id age --type number --min 0', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '327e1cb36e00d76885304eab81234c66d710d1f168483ab58283460a42578c3c');
INSERT INTO audit VALUES (12, 1772446202071, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id mail --type email --unique', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '06123b7359c3faa41e72a3356eb2b4d2cb25d74db923ad4ee8900067a9d8e317');
INSERT INTO audit VALUES (13, 1772446202075, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id phone --type phone', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '3e52ddf6a0c1f6e1e77aa92d8d6ac1c5bd1e4b2e1d7041ff0652878621fea005');
INSERT INTO audit VALUES (14, 1772446202079, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id site --type url', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'ee0a4a5736ac06c6e025107b225a717ecf7a4f08d8d5990a3bd1301a3fa7238c');
INSERT INTO audit VALUES (15, 1772446202083, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id day --type date --min 2026-01-01', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '946714abe4e3f82e20e35089d03ff7a837921687e6bbdb000d7b79902a8a011e');
INSERT INTO audit VALUES (16, 1772446202088, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id hour --type time --max 18:00', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '0f54fc547c1777503ffd36089235e7d15475b7f07997dc954c086079ddcf555b');
INSERT INTO audit VALUES (17, 1772446202094, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id more --type page --show-if "age > 17 or name includes o and day answered"', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '179336b95ccfc94895c840716e9198fd0ab2c5868b3eebefff5bf5739b0b677c');
INSERT INTO audit VALUES (18, 1772446202099, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id team --type radio --options Red,Green,Blue --other', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '0a517896ebc761a7a099a99de2f0d61b506c55edd6dc294c5a29536ab0fda024');
INSERT INTO audit VALUES (19, 1772446202105, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id size --type select --options S:1,M:2,L:3', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'bda5b58bd9e42933281cf8916406c957b4a3bb4b9961fbdfd69e2c32bcfcc8ce');
INSERT INTO audit VALUES (20, 1772446202111, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id pets --type checkbox --options Cat,Dog --show-if "team != Blue or day > 2026-01-02"', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'b30661b3dc3930f2f40c777e4b22d53bf3f022f218d62498c9f15c0e7dda962f');
INSERT INTO audit VALUES (21, 1772446202117, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id mood --type scale --min 1 --max 3', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '8d0751c082edef698644009624da5642d1b45f3efca4c1a9532360d44c2fe90c');
INSERT INTO audit VALUES (22, 1772446202123, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id likely --type nps', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'a429c541a0840db2e4be2c5825bb0b4f537cf997ca4b3b95c2e3330558420ad7');
INSERT INTO audit VALUES (23, 1772446202130, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id grid --type matrix --rows Pay,Hours --options Bad:0,Good:2', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'bf6af3f8492523155d155e67439059af5148c659d7b0926e78610ccacd296289');
INSERT INTO audit VALUES (24, 1772446202137, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id agree --type consent', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'dad06e058709058bd7c308db0a25965c78ffdca535a002ad398257ad3658582d');
INSERT INTO audit VALUES (25, 1772446202143, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id shift --type radio --options Early,Late --seats 1', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '2ce47d9191ccbe5ed1e58fa76d292c7193ed1c27aa943ca8059b6dfa8ce50fbf');
INSERT INTO audit VALUES (26, 1772446202154, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id fax', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'b236f2b6965fa936d17acb7b62666ba8a25377f8f05de9ad5ee2c37d09b4381a');
INSERT INTO audit VALUES (27, 1772446202160, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id count', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'd250a6c8e5b66d8a43ce533aa4d06fef51e1ffefb685b84eaf24e640227eef28');
INSERT INTO audit VALUES (28, 1772446202166, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id note', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'b3ca5541a142fcec5d1c38f27d8387f622863a32bdec2871e34992b9d55425f0');
INSERT INTO audit VALUES (29, 1772446202173, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app survey --form-type visitor', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '764e6064acd4f00c0fc36897079622d66cce0ff062df3b7f03fce28a0651710d');
INSERT INTO audit VALUES (30, 1772446202207, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess response remove', 'assess response remove --app survey --id 3', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'f2e664f9f5bb59b4c6caeeef092bf7d6b197fa176969cea446ac3c36d3bd403d');
INSERT INTO audit VALUES (31, 1772446202218, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess response erase', 'assess response erase --app survey --id 4', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '9ab7944f285c56d7c06e573fa821dd73884d55fb510635cc1421bc533eabf920');
INSERT INTO audit VALUES (32, 1772446202237, 't_5yqc661x', 'claude', 'agent', 'applied', 'assess form remove', 'assess form remove --app survey --id fax', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '3f52ee431f5d77d645f07b9c57a465b8d8fe1eb5f09a7940f7b771704af5fb6a');
INSERT INTO audit VALUES (33, 1772446202250, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess app update', 'assess app update --name "Staff survey" --description "It''s short" --theme teal --language de --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '252b6fb999b77f6a88cad5966ec91c953b44c20a8dbeb290f7b1f86206fa62b0');
INSERT INTO audit VALUES (34, 1772446202257, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --opens-at "2026-01-01 09:00 Europe/Berlin" --form-day 30 --max-responses 50 --thanks Thanks --closed-message Closed --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '41427ba3b830e366fb9df55603dd69aa4faeb0b9663902ea5cdbd455fbf45aa2');
INSERT INTO audit VALUES (35, 1772446202265, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess share api', 'assess share api --submit true --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '5090325443b604eafbf7caec80038945c04c3167e0245d3cb4388454569cd6a0');
INSERT INTO audit VALUES (36, 1772446202271, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess form set-property', 'assess form set-property --id story --property id --value tale --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'b948500c8562d1b748c2b3ca04f7a9bd9cdd46678703e435f16cc2e47af2c094');
INSERT INTO audit VALUES (37, 1772446202278, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id note --type textarea --title Notes --name Note --content Help --placeholder Hint --min 1 --max 500 --show-if "grid.2 >= 1" --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '6cc29ca7266d9fe150d5d7e815be2c6105c7be50347b161669e11cfd972f65c4');
INSERT INTO audit VALUES (38, 1772446202286, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id count --type number --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'cca329304f9cf754ac1d7fa2025779db4d5966f172b263a9e57f46fa2c2a58a3');
INSERT INTO audit VALUES (39, 1772446202293, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id mood --min-label Low --max-label High --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '73d7790177c85efd0007f32372a932e2fcf1925bd2f3513efb90be8fbb565342');
INSERT INTO audit VALUES (40, 1772446202300, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id name --title "Full name" --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'f21c1891d0c73654101f32cb7b35112394502b9b9d525e22446da88b8dd30f27');
INSERT INTO audit VALUES (41, 1772446202310, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id phone --unique --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '004554955d6555d04bb0b202d185b2c5176bb7f61b74680953801a665cba95f3');
INSERT INTO audit VALUES (42, 1772446202321, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id team --options Blue,Red,Pink --seats 9 --replace-options --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'abe362f0537ba73b42965647f2a954a000f6bab20528df62e3161efea83c2e54');
INSERT INTO audit VALUES (43, 1772446202328, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id shift --type checkbox --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '76911fed1b572e811b95339c04507885dadbee862261517928094a7a80abb248');
INSERT INTO audit VALUES (44, 1772446202336, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id size --options S:0,M:2,L:3 --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '330b35dcb4e5a93255d37f17f7ad2acf4db377b11d898b483a8b45f54439fa2c');
INSERT INTO audit VALUES (45, 1772446202346, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess form set-property', 'assess form set-property --id pets --property options.0.label --value Cats --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '4869cf35272393c06810719bbd6ce2467daa243374b5b628a725a81045e0d9a8');
INSERT INTO audit VALUES (46, 1772446202354, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess form move', 'assess form move --id agree --pos 2 --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '5332e37f6bd891a7596b552fef2c26d159ee9dc6c75ed9a911894a39daa4580a');
INSERT INTO audit VALUES (47, 1772446202360, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess scale add', 'assess scale add --id sum --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '3a4a689f5dc33ae0726dea55741cec82bd91f57fcfe190e3256499683565df1f');
INSERT INTO audit VALUES (48, 1772446202369, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess scale keys add', 'assess scale keys add --scale sum --fields size,mood,grid --polarities mood:negative --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '4eac21cc7a086c3597bc75610ad7a6af0c97fa54a06cf97a3eb14c905232f7f3');
INSERT INTO audit VALUES (49, 1772446202377, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess scale data add', 'assess scale data add --scale sum --ranges "0-4:Low:Take care,5-10:High" --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'd03deb3dbb41c2f69b4f6ed1b1024f27e5fc855103b2cb34f5a6356978ed8b8f');
INSERT INTO audit VALUES (50, 1772446202387, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess scale update', 'assess scale update --id sum --name Total --kbText About --direction positive --min-answered 2 --prorate --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '56611ece24cee05f9f831e335f266db37539758ee1c1399e2cc6afa66291d573');
INSERT INTO audit VALUES (51, 1772446202400, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess scale set', 'assess scale set --id sum --property id --value total --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'f668fed3b5bdaf899935c59314f28e5204f1196d0d027c73433636d39f867fed');
INSERT INTO audit VALUES (52, 1772446202408, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess scale rule add', 'assess scale rule add --scale total --id low --when "mood = 1" --message "Talk to us" --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '1ed09ba18458c134b23f391526b41c42d38ced8ca30714c25be39ef70ec4edfc');
INSERT INTO audit VALUES (53, 1772446202417, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess scale rule add', 'assess scale rule add --id old --when "age < 1" --message Old --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '9a25702c4a55fb81a21e7258203c62f0837a1a668fa8abe476700aa68f075c14');
INSERT INTO audit VALUES (54, 1772446202427, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess scale rule remove', 'assess scale rule remove --id old --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'dba27072a83851da0f2c16f8a090c683e56f27e6c4225585b5d817b27d9c453f');
INSERT INTO audit VALUES (55, 1772446202437, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess scale add', 'assess scale add --id spare --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '7ecee450bd685bcef01271c1a91b14b4ce770c4f963f544a68743aaa01488f60');
INSERT INTO audit VALUES (56, 1772446202447, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess scale update', 'assess scale update --id spare --format avg --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '659730978e43975751aac34eb2a9435b359aed895b0389d92e5cd2eb2847384f');
INSERT INTO audit VALUES (57, 1772446202456, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess scale remove', 'assess scale remove --id spare --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '07a02621343d1c9571f43c7d8594e23a9e7e5ae2726976f9a9bff526c2525c30');
INSERT INTO audit VALUES (58, 1772446202467, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --app survey --id pets --options "[\"Cats\",{\"label\":\"Dog\",\"other\":true}]"', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'ece2c22288b80df66318fdf129fd5747507ec9eb663f8ea8bde0a2be4ea98b5c');
INSERT INTO audit VALUES (59, 1772446202483, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess response import', 'assess response import --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '4b5804f0d1e0f24ff41e7b41cedb44661654b6369f29579606bea8f98fc645f0');
INSERT INTO audit VALUES (60, 1772446202498, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess response import', 'assess response import --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '08e080cba55bbf3d824f930f0827d48588a47e2d96dae5986dc7c9f4848a2f11');
INSERT INTO audit VALUES (61, 1772446202508, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess history undo', 'assess history undo --app survey --id 60', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'f97bbe5615b79f927b4a2718f761de014eab660fc41dd32a28118a0cb1a2aecc');
INSERT INTO audit VALUES (62, 1772446202519, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id quiz --name "Form quiz"', 'quiz', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '4309b610acfdd52572715f6ef96a7e53c03f07d80e98fe269db63612307840d9');
INSERT INTO audit VALUES (63, 1772446202524, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app quiz --id city --type radio --title Capital --options Paris,Lyon', 'quiz', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '8fb481a7c81eeee5912dd84c1378c54b097fa6c3f14990ef701782ef04e35a0a');
INSERT INTO audit VALUES (64, 1772446202530, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app quiz --form-type visitor', 'quiz', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '99af4db9236cbc2e14c0ab028abed61207d04f14e959bfcf650f7bedbbad0159');
INSERT INTO audit VALUES (65, 1772446202537, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id city --required --answer Paris --score 2 --explanation "On the Seine" --app quiz', 'quiz', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'af08b13a7d2c85d3eecbf31c866c7006999423346f3145a655dbad23f4b2fbad');
INSERT INTO audit VALUES (66, 1772446202543, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --form-perm 1 --show-results --app quiz', 'quiz', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '632488b5ac1b9949bdc7c27e4e294ba0e673fbbd5eb0dc185285efa84b29b234');
INSERT INTO audit VALUES (67, 1772446202590, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app quiz --form-type secret --password ********', 'quiz', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '78be1ad8ab2d88b5ffe252069ba2e4f3cf3ea2f2875c15f311f19501ad440295');
INSERT INTO audit VALUES (68, 1772446202597, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id trashed --name "Form trashed"', 'trashed', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'ec03a1348ac8f875bc63fdbf7dae18276222fd0e8a5ec1c955c311b1dddf3ab7');
INSERT INTO audit VALUES (69, 1772446202602, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app trashed --id q1', 'trashed', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '2fe3fa36b78b2616ce9af9427aa45eec9a9df3591fbe98eba5443a7527457f05');
INSERT INTO audit VALUES (70, 1772446202608, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app trashed --form-type visitor', 'trashed', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'a35802ab78a6567d1d1b7ba8c99a4af63578d93686cf0c1081b4e3af4bac8682');
INSERT INTO audit VALUES (71, 1772446202623, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess app remove', 'assess app remove --app trashed', 'trashed', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'c92b51d58cc8e39f6b655e0cd1d19ca6cf28628b43af917e5c2a1e7b8108e3e9');
INSERT INTO audit VALUES (72, 1772446202631, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id purged --name "Form purged"', 'purged', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'bffba22dae2532db21075f7b5c8322681560754e4985c77ada5dc95cfad8a175');
INSERT INTO audit VALUES (73, 1772446202636, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app purged --id q1', 'purged', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'd340fa65ee695a25da10a4f6dfb3d6be5b01d8f3acf70d9554d898bcbd714b32');
INSERT INTO audit VALUES (74, 1772446202642, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app purged --form-type visitor', 'purged', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '6920d3bcc3414a66cd21959fccfc170002227f40b87bec03fa3bb0ab37f0585c');
INSERT INTO audit VALUES (75, 1772446202655, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess app remove', 'assess app remove --app purged', 'purged', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '55a776b84f1019f6d550b2212476c8d25bb43ea2724905fc0f2eff985d8e52e0');
INSERT INTO audit VALUES (76, 1772446202661, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess app purge', 'assess app purge --app purged', 'purged', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '131f942c12b006f65d2777c8367fa901849a98e21881cf04a0a3aa43edcf3005');
INSERT INTO audit VALUES (77, 1772446202683, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id poll --name "Form poll"', 'poll', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '2e4077b8b753e4681652a4f9c97f1e8f99fac8e5a043d75d68313e1c8dddd646');
INSERT INTO audit VALUES (78, 1772446202689, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app poll --id a', 'poll', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'e24b3fd2834e97438fe6a6172326d577a35659c965424c97328b26f7c75a3c7f');
INSERT INTO audit VALUES (79, 1772446202695, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app poll --id b', 'poll', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '1daf78f9adfaca2b392a0e5828492d8668e33292967a069e197d70d8f7ba472f');
INSERT INTO audit VALUES (80, 1772446202701, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app poll --form-type visitor', 'poll', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'd954e0605d1ee3c6c6265c0b6f6e9564f1b283b9c6424c922e1009691d351613');
INSERT INTO audit VALUES (81, 1772446202717, 't_5yqc661x', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id a --title Applied', 'poll', 'the policy has `assess form update` under `ask`', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'd76d21ae42e5f8f9205ec18af3933c9d5397ad43fbbace78e82eed586927a13f');
INSERT INTO audit VALUES (82, 1772446202725, 't_5yqc661x', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id a --title Stale', 'poll', 'the policy has `assess form update` under `ask`', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'a711c274e7b8e762e473d84ac3232f08b33bc5006561ae12d31948979dd0d269');
INSERT INTO audit VALUES (83, 1772446202732, 't_5yqc661x', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id a --title Cancelled', 'poll', 'the policy has `assess form update` under `ask`', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '5d28ca1eb8e4cbd48032024dd4d72af9d257d086745b71609a7f6377652c43ba');
INSERT INTO audit VALUES (84, 1772446202738, 't_5yqc661x', 'claude', 'agent', 'applied', 'assess approval cancel', 'assess approval cancel --id 83', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '0bd09bcbea117066e5afb1b05c6c07163bb1908da2e2ba3e414be48711436d9a');
INSERT INTO audit VALUES (85, 1772446202743, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess approval approve', 'assess approval approve --id 81', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '6dee88a874432e124d875780828e6920c93d5dd20a61f7fa96808a9bd95ac0de');
INSERT INTO audit VALUES (86, 1772446202743, 't_5yqc661x', 'claude', 'agent', 'applied', 'assess form update', 'assess form update --app poll --id a --title Applied', 'poll', 'Approved by owner@example.com as request 81', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'cfd93eb5ff701a1b7dcc03e795d9433666b6b4ed8413b573ca52be3edb61352f');
INSERT INTO audit VALUES (87, 1772446202752, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess approval approve', 'assess approval approve --id 82', '', 'Marked request 82 stale: what it touches has changed since it was sent', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '6bdb866f9c9d2d5500b83e03adee6d6983848c62ba0fc945e7a1e274b69fce95');
INSERT INTO audit VALUES (88, 1772446202752, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'invalid', 'assess approval approve', 'assess approval approve --id 82', '', 'Request 82 is stale, and was not run: what it touches has changed since it was sent', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'd2f678380423a6864957d3511d0a9d096fd2cd7cbf13c64f54a40988734c90f4');
INSERT INTO audit VALUES (89, 1772446202761, 't_5yqc661x', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id b --title Rejected', 'poll', 'the policy has `assess form update` under `ask`', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '7115944f1783d880a01373ebe05f566765cadee8598d45e3796a0a1ed0c9b67e');
INSERT INTO audit VALUES (90, 1772446202767, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess approval reject', 'assess approval reject --id 89 --reason "Not that"', '', 'Not that', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '67f707dd311e18a0dccbec4014ae73d441f82f10536d790cfbf7388ff67df550');
INSERT INTO audit VALUES (91, 1772446202772, 't_5yqc661x', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id a --title Pending --reason Clearer', 'poll', 'the policy has `assess form update` under `ask`', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'aa45b021e35bd9321636ea72eb1a8523abdbb27e2ac82c196b2f7fcde4ddf187');
INSERT INTO audit VALUES (92, 1772446202785, 't_5yqc661x', 'claude', 'agent', 'held', 'assess response import', 'assess response import --create-fields true --app poll', 'poll', 'the policy has `assess response import` under `ask`', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'f83a7b191e9efd1193b221d28b79b246b65d7a4da8eef54dd5992f73a0c99a99');
INSERT INTO audit VALUES (93, 1772446202792, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess token create', 'assess token create --name old --role agent --app poll --expires 90d', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'b1edfee4c5132a2bc09005d175b3d255bde7aab5c9c0e09370f35e019f00f92d');
INSERT INTO audit VALUES (94, 1772446202801, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess token revoke', 'assess token revoke --id "t_rrs6a41s"', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '6bf2fca5a22e52b1ad939ea20dff886577f548878697f88b37795ef52e2df0bb');
INSERT INTO audit VALUES (95, 1772446202805, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id guarded --name "Form guarded"', 'guarded', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '78dbbe6124b91cc786650b3c4d358776ea20354fa464b90ac6f1948208a239a8');
INSERT INTO audit VALUES (96, 1772446202810, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app guarded --id q1', 'guarded', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '5b879dc85b796deb04613c3e9e30f759147615323db3bd83ba2c9e280d1e7445');
INSERT INTO audit VALUES (97, 1772446202815, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app guarded --id q2', 'guarded', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '7b4cfc0dd96027c3bd5e127c602e74100e9999ac18a469b9be61efed8d0ff0b0');
INSERT INTO audit VALUES (98, 1772446202820, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app guarded --id q3', 'guarded', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '761ec534353f7863915bb500489652587ca8e4206f343c64ee29a81e030c981e');
INSERT INTO audit VALUES (99, 1772446202825, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app guarded --form-type visitor', 'guarded', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '8069ad795e6c04bd36da7102d67dd3dca24e76353c8b002fd850a3283d3ca00a');
INSERT INTO audit VALUES (100, 1772446202841, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess app protect', 'assess app protect --app guarded', 'guarded', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'ca932f6b3bbc100a23c685763025449ecd2d340eafdbe13497673666015ff3e2');
INSERT INTO audit VALUES (101, 1772446202846, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess token create', 'assess token create --name other --role agent', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'ab2a0fdcd16147c8c433268b095ee6b148170d576d1913f556192604cc89f29c');
INSERT INTO audit VALUES (102, 1772446202852, 't_fhw39j67', 'other', 'agent', 'held', 'assess form update', 'assess form update --app guarded --title Drafted --id q2', 'guarded', 'the app is protected', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '533229ae38034c0abaf14f6ce4309b134fbcf82aebd347d78f7d43b07d2921f2');
INSERT INTO audit VALUES (103, 1772446202861, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess approval return', 'assess approval return --id 102 --reason Shorter', '', 'Shorter', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'b9771b7fe05f1877b5bdfb30fc7625654ed8efc2ba76e2d06b3cae7bbfefcbfc');
INSERT INTO audit VALUES (104, 1772446202866, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess token pause', 'assess token pause --id "t_fhw39j67"', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '5b8d3bce10d049e340c4e9293eafd234e13e9e348e5c2822fe054bdf67a96468');
INSERT INTO audit VALUES (105, 1772446202869, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'held', 'assess form update', 'assess form update --app guarded --title Drafted --id q3 --draft', 'guarded', 'it is in a draft', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '4731557a065b7f1ac20f2756050017c996c76caaf3becca50b1234f47e81d95c');
INSERT INTO audit VALUES (106, 1772446202876, 't_5yqc661x', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app guarded --title Drafted --id q1', 'guarded', 'the app is protected', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '307171e14975d42e7b8e746898c3fdc543cda908185e366fb00af1a435656607');
INSERT INTO audit VALUES (107, 1772446202884, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess history mark-seen', 'assess history mark-seen --through 1', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '5711a75af1c67c63cd18a3e01dbdb4a8f4c3c1529a7e576643f75e1086672ada');
INSERT INTO audit VALUES (108, 1772446202887, 't_5yqc661x', 'claude', 'agent', 'held', 'assess app update', 'assess app update --app guarded --name Renamed --reason Clearer', 'guarded', 'the app is protected', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'ba8b1f62ddf8d905049685f2722dd60bdc4474650f4998e841e45f2a282f0eae');
INSERT INTO audit VALUES (109, 1772446202897, 't_5yqc661x', 'claude', 'agent', 'applied', 'assess app update', 'assess app update --app poll --name Poll', 'poll', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '8b7311dfb67bc8adc3adbbe63267c04181e1eb7d4fd62f40268f09d83eda90a4');
INSERT INTO audit VALUES (110, 1772446202903, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess policy mark-reviewed', 'assess policy mark-reviewed', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '48393c9df824a400bff2b590f64bd678842ec6f8b83f1d728330b24a41cc0d6b');
INSERT INTO audit VALUES (111, 1772446202935, 'anonymous', 'owner@example.com', '', 'blocked', 'signin', 'signin', '', 'Wrong email or password', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '0d2fb8ac6d918dc9000a5fa2bef4d0af9dfac2d08f97e3ba32e0729420508049');
INSERT INTO audit VALUES (112, 1772446202939, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess webhook add', 'assess webhook add --url http://127.0.0.1:44545/hook --event response.created --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '1bf851e748fc76f14cf884e82f2177af46752af07e86f217229b54c002c4dd6e');
INSERT INTO audit VALUES (113, 1772446203443, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id half_purged --name "Form half_purged"', 'half_purged', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'db13854dc8ed8ae5b590fd8436f81f858be34982a997616868115c347b7f1cda');
INSERT INTO audit VALUES (114, 1772446203448, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app half_purged --id q1', 'half_purged', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'fe39fdfd0325b2b0df2e333719ba409b3a006a16a6e6614f0da082ae6bc20f53');
INSERT INTO audit VALUES (115, 1772446203454, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app half_purged --form-type visitor', 'half_purged', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '6356eddc959f7ac7137904a47a517acf8a622b732eca3a3ceaba8a938b7a42c1');
INSERT INTO audit VALUES (116, 1772446203468, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess app remove', 'assess app remove --app half_purged', 'half_purged', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '52a50feab9fa24ac88757e59f2129339f1a44ec6781d6b43b8351739c68afe26');
INSERT INTO audit VALUES (117, 1772446203486, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess app purge', 'assess app purge --app half_purged --rewrite-later', 'half_purged', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '6008aae8dbfac6cf506f2ba7dd6eb6532b0341d4c43416138ce123268b55ed93');
INSERT INTO audit VALUES (118, 1772446203499, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'applied', 'assess response remove', 'assess response remove --app poll --id 3', 'poll', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '04eb028d9ced159f6b63771abe4f663313b6f3fe3b2d3377cb9593b49ba7365b');
INSERT INTO audit VALUES (119, 1772446203510, 'u_wnmdjrqx', 'owner@example.com', 'owner', 'read', 'assess response summary', 'assess response summary --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '6df20a99b74087e2a6116b98586daa45fc2cf66ef57004309e0056e0d6f5e418');
INSERT INTO audit VALUES (120, 1772446203526, 't_5yqc661x', 'claude', 'agent', 'blocked', 'assess app clear', 'assess app clear', '', 'Command not allowed: assess app clear: it is not on the role''s allowlist', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '4e97f87de2e8a420a5f1e5b4b36b720fb58a1ba59900500249b5649f9724c28e');

CREATE TABLE audit_quotas (
    actor_id TEXT NOT NULL,
    verdict  TEXT NOT NULL,
    hour     BIGINT NOT NULL,
    entries  BIGINT NOT NULL,
    bytes    BIGINT NOT NULL,
    PRIMARY KEY (actor_id, verdict, hour)
);
INSERT INTO audit_quotas VALUES ('u_wnmdjrqx', 'invalid', 1772445600000, 1, 114);
INSERT INTO audit_quotas VALUES ('anonymous', 'blocked', 1772445600000, 1000000, 29);
INSERT INTO audit_quotas VALUES ('u_wnmdjrqx', 'read', 1772445600000, 1, 36);
INSERT INTO audit_quotas VALUES ('t_5yqc661x', 'blocked', 1772445600000, 1000001, 176);

CREATE TABLE audit_folds (
    actor_id TEXT NOT NULL,
    verdict  TEXT NOT NULL,
    path     TEXT NOT NULL,
    hour     BIGINT NOT NULL,
    times    BIGINT NOT NULL,
    entry    TEXT NOT NULL,
    PRIMARY KEY (actor_id, verdict, path, hour)
);
INSERT INTO audit_folds VALUES ('t_5yqc661x', 'blocked', 'assess app clear', 1772445600000, 1, '{"at":"2026-03-02T10:10:03.531Z","actor":{"id":"t_5yqc661x","name":"claude","role":"agent"},"verdict":"blocked","path":"assess app clear","command":"assess app clear","app":"","reason":"","times":1,"policy":"9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35"}');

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
INSERT INTO spending VALUES ('answered_fields', 1772446203000, 'survey', 'X19', 1);
INSERT INTO spending VALUES ('changes', 1772446203000, 'poll', '', 1);
INSERT INTO spending VALUES ('changes', 1772446203000, 'survey', '', 1);
INSERT INTO spending VALUES ('fields_removed', 1772446203000, 'survey', '', 1);
INSERT INTO spending VALUES ('live_edits', 1772446203000, 'poll', '', 1);
INSERT INTO spending VALUES ('live_edits', 1772446203000, 'survey', '', 1);

CREATE TABLE rejections (
    intent     TEXT PRIMARY KEY,
    approval   BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
INSERT INTO rejections VALUES ('86a3506d09ceebf4d65edbc5d2150412a45dbf2d6e78616a8ae361c6d8beaf9b', 89, 1772532602767);

CREATE TABLE replies (
    digest     TEXT PRIMARY KEY,
    request    TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    reply      TEXT NOT NULL
);
INSERT INTO replies VALUES ('ebd3086683bc5c10aedcd5a05261fface6f9b98b04bc0291f2b45052a972e9cd', 'ae0da50f023d64b964d837670a1f41bc54cadc29503cb0fd7721ab382c721975', 1772532602897, '{"status":"Done","message":"Updated app poll, \"Poll\".","results":[{"id":"poll","name":"Poll","description":"","theme":null,"language":"en","state":"published","fields":2,"responses":1}],"changes":[{"app":"poll","field":null,"key":null,"option":null,"property":"name","before":"Form poll","after":"Poll","answers":0,"answersInAll":0,"text":"Change name of the app from \"Form poll\" to \"Poll\"","headline":"Rename the form from \"Form poll\" to \"Poll\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":0},"warnings":[],"operation":"109"}');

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
INSERT INTO webhooks VALUES ('w_asjmjr31', 'http://127.0.0.1:44545/hook', '["response.created"]', 'survey', 1772446202939, 1, 0, 'the receiver answered 500 Internal Server Error');

CREATE TABLE outbox (
    id       TEXT PRIMARY KEY,
    webhook  TEXT NOT NULL,
    due_at   BIGINT NOT NULL,
    attempts BIGINT NOT NULL,
    body     TEXT NOT NULL
);
CREATE INDEX outbox_by_webhook ON outbox (webhook, due_at);
INSERT INTO outbox VALUES ('msg_nb6n46aa0xa0t1kn9t7v5thz', 'w_asjmjr31', 1772446208436, 1, '{"type":"response.created","timestamp":"2026-03-02T10:10:03.431Z","data":{"app":"survey","id":"8"}}');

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
INSERT INTO approvals VALUES (81, 't_5yqc661x', 1772446202717, 1773051002717, 'ee58243ae345eb30f4036e10a9ad7d6f485b74652fbb112784d30cabd6ae673d', 'applied', '{"at":"2026-03-02T10:10:02.743Z","by":{"id":"u_wnmdjrqx","name":"owner@example.com","role":"owner"},"note":null,"operation":86}', 'Change title of field a (X1) from "a" to "Applied"', 'Reword "a" as "Applied"', NULL, '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"a","title":"Applied"},"password":null}],"seed":{"now":"2026-03-02T10:10:02.717Z","app_id":"bp3hz39j","share_token":"1rqdae45d76fjwqc3t3kk184","staging":null},"reason":null,"changes":[{"app":"poll","field":"a","key":"X1","option":null,"property":"title","before":"a","after":"Applied","answers":1,"answersInAll":1,"text":"Change title of field a (X1) from \"a\" to \"Applied\"","headline":"Reword \"a\" as \"Applied\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1},"intents":["5c7fdcdd70c8685459b8e5cfcd9e26b9bc89d7d1e4beab329e07f59c911a24f5"],"hold_reasons":[{"command":"assess form update"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (82, 't_5yqc661x', 1772446202725, 1773051002725, 'bf0008378b9b4415242aab4e9a129f5259b1516af8da5db33beee958058a0b35', 'stale', '{"at":"2026-03-02T10:10:02.752Z","by":{"id":"u_wnmdjrqx","name":"owner@example.com","role":"owner"},"note":"what it touches has changed since it was sent","operation":null}', 'Change title of field a (X1) from "a" to "Stale"', 'Reword "a" as "Stale"', NULL, '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"a","title":"Stale"},"password":null}],"seed":{"now":"2026-03-02T10:10:02.724Z","app_id":"qst4db7s","share_token":"n2fcgmss03pb3fe3zcv71mb1","staging":null},"reason":null,"changes":[{"app":"poll","field":"a","key":"X1","option":null,"property":"title","before":"a","after":"Stale","answers":1,"answersInAll":1,"text":"Change title of field a (X1) from \"a\" to \"Stale\"","headline":"Reword \"a\" as \"Stale\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1},"intents":["d24da39898b78de358dbedb1ba0ea778d2e65dc5a655b975f38a8dc622e61d66"],"hold_reasons":[{"command":"assess form update"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (83, 't_5yqc661x', 1772446202732, 1773051002732, '7743a3e3abfe4a4584363daa08584c53e6109ad05c872a737d37313e5df20d8c', 'cancelled', '{"at":"2026-03-02T10:10:02.738Z","by":{"id":"t_5yqc661x","name":"claude","role":"agent"},"note":null,"operation":null}', 'Change title of field a (X1) from "a" to "Cancelled"', 'Reword "a" as "Cancelled"', NULL, '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"a","title":"Cancelled"},"password":null}],"seed":{"now":"2026-03-02T10:10:02.731Z","app_id":"3sg71n1x","share_token":"282zag037d9fe6a5ncpk16n7","staging":null},"reason":null,"changes":[{"app":"poll","field":"a","key":"X1","option":null,"property":"title","before":"a","after":"Cancelled","answers":1,"answersInAll":1,"text":"Change title of field a (X1) from \"a\" to \"Cancelled\"","headline":"Reword \"a\" as \"Cancelled\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1},"intents":["bb0e0dc8e9438ff57b0c69df4698bd1dd6f74688b9e2f33cd8d273bcf57768dd"],"hold_reasons":[{"command":"assess form update"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (89, 't_5yqc661x', 1772446202761, 1773051002761, 'fc6e433e5c8df25710b1b170b81814d394e603d81b6d2c784fdc8b928e85dfc6', 'rejected', '{"at":"2026-03-02T10:10:02.767Z","by":{"id":"u_wnmdjrqx","name":"owner@example.com","role":"owner"},"note":"Not that","operation":null}', 'Change title of field b (X2) from "b" to "Rejected"', 'Reword "b" as "Rejected"', NULL, '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"b","title":"Rejected"},"password":null}],"seed":{"now":"2026-03-02T10:10:02.761Z","app_id":"hf229z3p","share_token":"xqy1hf9x97cpvnpc7fja8xc2","staging":null},"reason":null,"changes":[{"app":"poll","field":"b","key":"X2","option":null,"property":"title","before":"b","after":"Rejected","answers":1,"answersInAll":1,"text":"Change title of field b (X2) from \"b\" to \"Rejected\"","headline":"Reword \"b\" as \"Rejected\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1},"intents":["86a3506d09ceebf4d65edbc5d2150412a45dbf2d6e78616a8ae361c6d8beaf9b"],"hold_reasons":[{"command":"assess form update"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (91, 't_5yqc661x', 1772446202772, 1773051002772, '3eff3b534ad08f22cd7cffd7f7392b37beeb4fd854ae7ef1b265f290e0e7f2a0', 'pending', NULL, 'Change title of field a (X1) from "Applied" to "Pending"', 'Reword "Applied" as "Pending"', NULL, '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"a","title":"Pending"},"password":null}],"seed":{"now":"2026-03-02T10:10:02.771Z","app_id":"4ajcxmae","share_token":"0dzbpgvx121jjx0b789twzqh","staging":null},"reason":"Clearer","changes":[{"app":"poll","field":"a","key":"X1","option":null,"property":"title","before":"Applied","after":"Pending","answers":1,"answersInAll":1,"text":"Change title of field a (X1) from \"Applied\" to \"Pending\"","headline":"Reword \"Applied\" as \"Pending\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1},"intents":["6b5f02a7a180c9e0cb2b9c58b56ed658c0dd85230c8b4f57f59dd18b1bf4e3f7"],"hold_reasons":[{"command":"assess form update"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (92, 't_5yqc661x', 1772446202785, 1773051002785, '6d95c51ac6459f01c75109bbf49d77a83c29d9eae0213c0748ad13f82aada6c4', 'pending', NULL, 'Import 1 response, and 1 more change', 'Import 1 response, and 1 more change', NULL, '{"calls":[{"command":"assess response import","args":{"createFields":true,"app":"poll"},"password":null}],"seed":{"now":"2026-03-02T10:10:02.779Z","app_id":"3xwxzb16","share_token":"p7m4n1t06tg8qr1ngb2z7h6f","staging":8010788238667991},"reason":null,"changes":[{"app":"poll","field":"c","key":"X3","option":null,"property":null,"before":null,"after":{"id":"c","type":"number","title":"c","name":"","content":"","placeholder":"","required":false,"min":null,"max":null,"minLabel":"","maxLabel":"","unique":false,"showIf":null,"answer":[],"score":null,"explanation":"","options":[],"rows":[]},"answers":0,"answersInAll":0,"endsUp":"At position 3 of 3","text":"Add number field c (X3), \"c\"","headline":"Add the question \"c\""},{"app":"poll","field":null,"key":null,"option":null,"property":null,"before":null,"after":{"responses":1},"answers":0,"answersInAll":0,"text":"Import 1 response","headline":"Import 1 response"}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":2,"changes":2,"rescored":0,"reworded":0},"intents":["c00dcfd2a843f95d1c4239ed90af3a4d8f1524938ae7432849a5ab5730281082","08d3710bde1a56dabcd274114948872611ce3170aaaf198627ad755a1ede3833"],"hold_reasons":[{"command":"assess response import"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (102, 't_fhw39j67', 1772446202852, 1775038202852, '6d5ab36e5c3bb88e6115173153437c6a072f6a1a728093a5a4f68f5c4426a3e9', 'returned', '{"at":"2026-03-02T10:10:02.861Z","by":{"id":"u_wnmdjrqx","name":"owner@example.com","role":"owner"},"note":"Shorter","operation":null}', 'Change title of field q2 (X2) from "q2" to "Drafted"', 'Reword "q2" as "Drafted"', 102, '{"calls":[{"command":"assess form update","args":{"app":"guarded","title":"Drafted","id":"q2"},"password":null,"drafted":{"revision":5,"parts":["q2"],"headline":"Reword \"q2\" as \"Drafted\"","seed":{"now":"2026-03-02T10:10:02.852Z","app_id":"sm37243h","share_token":"gh0v5g89hmjb0mkx4as2t6px","staging":null},"reason":null}}],"seed":{"now":"2026-03-02T10:10:02.852Z","app_id":"sm37243h","share_token":"gh0v5g89hmjb0mkx4as2t6px","staging":null},"reason":null,"changes":[{"app":"guarded","field":"q2","key":"X2","option":null,"property":"title","before":"q2","after":"Drafted","answers":1,"answersInAll":1,"text":"Change title of field q2 (X2) from \"q2\" to \"Drafted\"","headline":"Reword \"q2\" as \"Drafted\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1},"intents":["64bcda152c19ce652e091386167e63d3ad96602373918e8e7edcc6bfd37bb4dd"],"hold_reasons":[{"text":"the app is protected"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (105, 'u_wnmdjrqx', 1772446202869, 1775038202869, '77d9e89d604d662c1dbe13b7f5fe47638dbaf85dc145016c87d1d5a1c9cdbf88', 'pending', NULL, 'Change title of field q3 (X3) from "q3" to "Drafted"', 'Reword "q3" as "Drafted"', 105, '{"calls":[{"command":"assess form update","args":{"app":"guarded","title":"Drafted","id":"q3"},"password":null,"drafted":{"revision":5,"parts":["q3"],"headline":"Reword \"q3\" as \"Drafted\"","seed":{"now":"2026-03-02T10:10:02.869Z","app_id":"3e9sg95r","share_token":"80cc0nwp0h1m301h4m25ks57","staging":null},"reason":null}}],"seed":{"now":"2026-03-02T10:10:02.869Z","app_id":"3e9sg95r","share_token":"80cc0nwp0h1m301h4m25ks57","staging":null},"reason":null,"changes":[{"app":"guarded","field":"q3","key":"X3","option":null,"property":"title","before":"q3","after":"Drafted","answers":1,"answersInAll":1,"text":"Change title of field q3 (X3) from \"q3\" to \"Drafted\"","headline":"Reword \"q3\" as \"Drafted\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1},"intents":["605a56faa6da5e172d5434e86621fd5df81e929629cd02a7eeda1efc374e97a5"],"hold_reasons":[{"text":"it is in a draft"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (106, 't_5yqc661x', 1772446202876, 1775038202876, '', 'replaced', NULL, 'Change title of field q1 (X1) from "q1" to "Drafted"', 'Reword "q1" as "Drafted"', 106, '{"calls":[],"seed":null,"reason":null,"changes":[],"impact":{},"intents":[],"hold_reasons":[],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (108, 't_5yqc661x', 1772446202887, 1775038202887, 'a60d3c2c3ccf268c58e0c90e79e63a10959a9a3a462f5bf66529effb6ffef214', 'pending', NULL, 'Change name of the app from "Form guarded" to "Renamed", and 1 more change', 'Rename the form from "Form guarded" to "Renamed", and 1 more change', 106, '{"calls":[{"command":"assess form update","args":{"app":"guarded","title":"Drafted","id":"q1"},"password":null,"drafted":{"revision":5,"parts":["q1"],"headline":"Reword \"q1\" as \"Drafted\"","seed":{"now":"2026-03-02T10:10:02.875Z","app_id":"kp7h8yh5","share_token":"ssznta868f632pp359v8zdzf","staging":null},"reason":null}},{"command":"assess app update","args":{"app":"guarded","name":"Renamed"},"password":null,"drafted":{"revision":5,"parts":["app.name"],"headline":"Rename the form from \"Form guarded\" to \"Renamed\"","seed":{"now":"2026-03-02T10:10:02.887Z","app_id":"h789acq2","share_token":"70b5976re4gx1wwm50fhcbhp","staging":null},"reason":"Clearer"}}],"seed":{"now":"2026-03-02T10:10:02.887Z","app_id":"h789acq2","share_token":"70b5976re4gx1wwm50fhcbhp","staging":null},"reason":"Clearer","changes":[{"app":"guarded","field":null,"key":null,"option":null,"property":"name","before":"Form guarded","after":"Renamed","answers":0,"answersInAll":0,"text":"Change name of the app from \"Form guarded\" to \"Renamed\"","headline":"Rename the form from \"Form guarded\" to \"Renamed\""},{"app":"guarded","field":"q1","key":"X1","option":null,"property":"title","before":"q1","after":"Drafted","answers":1,"answersInAll":1,"text":"Change title of field q1 (X1) from \"q1\" to \"Drafted\"","headline":"Reword \"q1\" as \"Drafted\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":2,"changes":2,"rescored":0,"reworded":1},"intents":["5e377072859f36ec18d23cc3505cbb220165baab2fc6bc2ffc7b66b48eee09b3","9d7b470f101680ca0375676a66230d56f2c7e5b7180ad017864c5d89f2d42d5e"],"hold_reasons":[{"text":"the app is protected"}],"warnings":[],"earlier_note":null}');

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
