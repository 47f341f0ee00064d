-- A store in format 2, made by make.rs.

CREATE TABLE migrations (format BIGINT PRIMARY KEY);
INSERT INTO migrations VALUES (1);
INSERT INTO migrations VALUES (2);

CREATE TABLE meta (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO meta VALUES ('server_key', 'yq1xndeewwsxx30phxdk5zw185tachk71v15p162y67zhek66sjp');
INSERT INTO meta VALUES ('audit_head', '100:fb4481974e7f199e178dd9cf1dd07fe9fbfe1202daba9028757a0c09815f1912');
INSERT INTO meta VALUES ('last_review', '{"at":"2026-03-02T10:10:36.439Z","by":{"id":"u_bb3jwqvq","name":"owner@example.com","role":"owner"},"policy":"9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35"}');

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
);
INSERT INTO apps VALUES ('survey', '3hsfkzhhjesj684nvryxystx', 7, 0, '{"name":"Staff survey","description":"It''s short","theme":"#0f766e","language":"de","access":"visitor","password":null,"once":false,"opens":{"at":"2026-01-01T08:00:00Z","zone":"Europe/Berlin"},"closes":{"moment":{"at":"2026-04-01T10:10:35.863Z","zone":"UTC"},"days":30},"cap":50,"thanks":"Thanks","closedMessage":"Closed","showsResults":false,"crossSite":true,"removed":null}', 'visitor', 53, -3683969133923645123, '{"scales":[{"key":"S1","id":"total","name":"Total","description":"About","formula":"sum","direction":"positive","minAnswered":2,"prorate":true,"items":[{"item":{"field":"X12"},"reversed":false},{"item":{"field":"X14"},"reversed":true},{"item":{"field":"X16","row":"o1"},"reversed":false},{"item":{"field":"X16","row":"o2"},"reversed":false}],"bands":[{"id":"b1","min":0,"max":4,"label":"Low","text":"Take care"},{"id":"b2","min":5,"max":10,"label":"High","text":""}],"removed":null},{"key":"S2","id":"spare","name":"spare","description":"","formula":"avg","direction":null,"minAnswered":null,"prorate":false,"items":[],"bands":[],"removed":"owner"}],"rules":[{"key":"R1","id":"low","scale":"S1","when":{"test":[{"field":"X14"},{"chose":["o1",true]}]},"message":"Talk to us","removed":null},{"key":"R2","id":"old","scale":null,"when":{"test":[{"field":"X4"},{"number":["under",1]}]},"message":"Old","removed":"owner"}]}', '[{"id":2156136485641212,"digest":"81ce7e632bcbe81b17158e72733e745a69d867f2efc8f2ee72f120d40bc25e11","responses":1,"removed":null},{"id":4170003984439121,"digest":"c4a2cf620a187cb231b3c542cbfed0310a104c3827c22e41de380600018c5549","responses":1,"removed":"owner"}]');
INSERT INTO apps VALUES ('quiz', 'wr1rkrnjxjwje8s2h5x5hn5d', 62, 0, '{"name":"Form quiz","description":"","theme":null,"language":"en","access":"secret","password":"$argon2id$v=19$m=19456,t=2,p=1$ltrmzF3A5bGHnUjLfjdawA$oHnTWS7ohLRD/h5x1Ze8mh/d+2JaMylmPGesx/oKGaw","once":true,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":true,"crossSite":false,"removed":null}', 'visitor', 6, 8260067397657481841, '{"scales":[],"rules":[]}', '[]');
INSERT INTO apps VALUES ('trashed', 'bezngfnpyjn454fc6zyjahr7', 68, 1, '{"name":"Form trashed","description":"","theme":null,"language":"en","access":"visitor","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":"owner"}', 'visitor', 4, -7121766188432181490, '{"scales":[],"rules":[]}', '[]');
INSERT INTO apps VALUES ('purged', NULL, 72, 1, '{}', 'visitor', 4, -1967793996132536331, '{}', '[]');
INSERT INTO apps VALUES ('poll', 'hx9p4bgjkkbxgpa61x8djv8x', 77, 0, '{"name":"Poll","description":"","theme":null,"language":"en","access":"visitor","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}', 'visitor', 6, -664946321862051940, '{"scales":[],"rules":[]}', '[]');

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
INSERT INTO fields VALUES ('survey', 17, 1772446235946, '{"key":"X18","id":"shift","kind":"radio","rank":[17,17],"title":"shift","options":[{"id":"o1","label":"Early","seats":1},{"id":"o2","label":"Late","seats":1}],"removed":"owner"}');
INSERT INTO fields VALUES ('survey', 18, 1772446235846, '{"key":"X19","id":"fax","kind":"input","rank":[18,18],"title":"fax","removed":"token"}');
INSERT INTO fields VALUES ('survey', 19, 1772446235901, '{"key":"X20","id":"count","kind":"input","rank":[19,19],"title":"count","removed":"owner"}');
INSERT INTO fields VALUES ('survey', 20, NULL, '{"key":"X21","id":"note","kind":"textarea","rank":[20,20],"title":"Notes","name":"Note","help":"Help","placeholder":"Hint","min":1,"max":500,"show_if":{"test":[{"field":"X16","row":"o2"},{"number":["atleast",1]}]}}');
INSERT INTO fields VALUES ('survey', 21, NULL, '{"key":"X22","id":"count","kind":"number","rank":[18,21],"title":"count"}');
INSERT INTO fields VALUES ('survey', 22, NULL, '{"key":"X23","id":"shift","kind":"checkbox","rank":[17,22],"title":"shift","options":[{"id":"o1","label":"Early","seats":1},{"id":"o2","label":"Late","seats":1}],"shared_seats":{"o1":["X18","o1"],"o2":["X18","o2"]}}');
INSERT INTO fields VALUES ('quiz', 0, NULL, '{"key":"X1","id":"city","kind":"radio","rank":[0,0],"title":"Capital","required":true,"right":[["o1"]],"points":2,"explanation":"On the Seine","options":[{"id":"o1","label":"Paris"},{"id":"o2","label":"Lyon"}]}');
INSERT INTO fields VALUES ('trashed', 0, NULL, '{"key":"X1","id":"q1","kind":"input","rank":[0,0],"title":"q1"}');
INSERT INTO fields VALUES ('poll', 0, NULL, '{"key":"X1","id":"a","kind":"input","rank":[0,0],"title":"Applied"}');
INSERT INTO fields VALUES ('poll', 1, NULL, '{"key":"X2","id":"b","kind":"input","rank":[1,1],"title":"b"}');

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
    changes   TEXT NOT NULL,
    PRIMARY KEY (app, number)
);
CREATE INDEX revisions_by_operation ON revisions (operation);
CREATE INDEX revisions_by_actor ON revisions (actor_id, at);
INSERT INTO revisions VALUES ('survey', 1, 7, 1772446235634, 'u_bb3jwqvq', NULL, 'Create the app "Form survey"', '[{"appCreated":{"name":"Form survey","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]');
INSERT INTO revisions VALUES ('survey', 2, 8, 1772446235639, 'u_bb3jwqvq', NULL, 'Add text field intro (X1), ""', '[{"fieldAdded":{"key":"X1","id":"intro","kind":"text","rank":[0,0],"title":"","help":"**Welcome**"}}]');
INSERT INTO revisions VALUES ('survey', 3, 9, 1772446235646, 'u_bb3jwqvq', NULL, 'Add input field name (X2), "Your name"', '[{"fieldAdded":{"key":"X2","id":"name","kind":"input","rank":[1,1],"title":"Your name","required":true}}]');
INSERT INTO revisions VALUES ('survey', 4, 10, 1772446235652, 'u_bb3jwqvq', NULL, 'Add textarea field story (X3), "story"', '[{"fieldAdded":{"key":"X3","id":"story","kind":"textarea","rank":[2,2],"title":"story"}}]');
INSERT INTO revisions VALUES ('survey', 5, 11, 1772446235657, 'u_bb3jwqvq', NULL, 'Add number field age (X4), "age"', '[{"fieldAdded":{"key":"X4","id":"age","kind":"number","rank":[3,3],"title":"age","min":0}}]');
INSERT INTO revisions VALUES ('survey', 6, 12, 1772446235663, 'u_bb3jwqvq', NULL, 'Add email field mail (X5), "mail"', '[{"fieldAdded":{"key":"X5","id":"mail","kind":"email","rank":[4,4],"title":"mail","unique":true}}]');
INSERT INTO revisions VALUES ('survey', 7, 13, 1772446235672, 'u_bb3jwqvq', NULL, 'Add phone field phone (X6), "phone"', '[{"fieldAdded":{"key":"X6","id":"phone","kind":"phone","rank":[5,5],"title":"phone"}}]');
INSERT INTO revisions VALUES ('survey', 8, 14, 1772446235679, 'u_bb3jwqvq', NULL, 'Add url field site (X7), "site"', '[{"fieldAdded":{"key":"X7","id":"site","kind":"url","rank":[6,6],"title":"site"}}]');
INSERT INTO revisions VALUES ('survey', 9, 15, 1772446235685, 'u_bb3jwqvq', NULL, 'Add date field day (X8), "day"', '[{"fieldAdded":{"key":"X8","id":"day","kind":"date","rank":[7,7],"title":"day","min":"2026-01-01"}}]');
INSERT INTO revisions VALUES ('survey', 10, 16, 1772446235694, 'u_bb3jwqvq', NULL, 'Add time field hour (X9), "hour"', '[{"fieldAdded":{"key":"X9","id":"hour","kind":"time","rank":[8,8],"title":"hour","max":"18:00:00"}}]');
INSERT INTO revisions VALUES ('survey', 11, 17, 1772446235699, 'u_bb3jwqvq', NULL, 'Add page field more (X10), ""', '[{"fieldAdded":{"key":"X10","id":"more","kind":"page","rank":[9,9],"title":"","show_if":{"any":[{"test":[{"field":"X4"},{"number":["over",17]}]},{"all":[{"test":[{"field":"X2"},{"contains":"o"}]},{"test":[{"field":"X8"},{"answered":true}]}]}]}}}]');
INSERT INTO revisions VALUES ('survey', 12, 18, 1772446235708, 'u_bb3jwqvq', NULL, 'Add radio field team (X11), "team"', '[{"fieldAdded":{"key":"X11","id":"team","kind":"radio","rank":[10,10],"title":"team","options":[{"id":"o1","label":"Red"},{"id":"o2","label":"Green"},{"id":"o3","label":"Blue"},{"id":"o4","label":"Other","other":true}]}}]');
INSERT INTO revisions VALUES ('survey', 13, 19, 1772446235715, 'u_bb3jwqvq', NULL, 'Add select field size (X12), "size"', '[{"fieldAdded":{"key":"X12","id":"size","kind":"select","rank":[11,11],"title":"size","options":[{"id":"o1","label":"S","score":1},{"id":"o2","label":"M","score":2},{"id":"o3","label":"L","score":3}]}}]');
INSERT INTO revisions VALUES ('survey', 14, 20, 1772446235721, 'u_bb3jwqvq', NULL, 'Add checkbox field pets (X13), "pets"', '[{"fieldAdded":{"key":"X13","id":"pets","kind":"checkbox","rank":[12,12],"title":"pets","show_if":{"any":[{"test":[{"field":"X11"},{"chose":["o3",false]}]},{"test":[{"field":"X8"},{"text":["over","2026-01-02"]}]}]},"options":[{"id":"o1","label":"Cat"},{"id":"o2","label":"Dog"}]}}]');
INSERT INTO revisions VALUES ('survey', 15, 21, 1772446235727, 'u_bb3jwqvq', NULL, 'Add scale field mood (X14), "mood"', '[{"fieldAdded":{"key":"X14","id":"mood","kind":"scale","rank":[13,13],"title":"mood","min":1,"max":3,"options":[{"id":"o1","label":"1","score":1},{"id":"o2","label":"2","score":2},{"id":"o3","label":"3","score":3}]}}]');
INSERT INTO revisions VALUES ('survey', 16, 22, 1772446235734, 'u_bb3jwqvq', NULL, 'Add nps field likely (X15), "likely"', '[{"fieldAdded":{"key":"X15","id":"likely","kind":"nps","rank":[14,14],"title":"likely","options":[{"id":"o1","label":"0","score":0},{"id":"o2","label":"1","score":1},{"id":"o3","label":"2","score":2},{"id":"o4","label":"3","score":3},{"id":"o5","label":"4","score":4},{"id":"o6","label":"5","score":5},{"id":"o7","label":"6","score":6},{"id":"o8","label":"7","score":7},{"id":"o9","label":"8","score":8},{"id":"o10","label":"9","score":9},{"id":"o11","label":"10","score":10}]}}]');
INSERT INTO revisions VALUES ('survey', 17, 23, 1772446235742, 'u_bb3jwqvq', NULL, 'Add matrix field grid (X16), "grid"', '[{"fieldAdded":{"key":"X16","id":"grid","kind":"matrix","rank":[15,15],"title":"grid","options":[{"id":"o1","label":"Pay","is_row":true},{"id":"o2","label":"Hours","is_row":true},{"id":"o3","label":"Bad","score":0},{"id":"o4","label":"Good","score":2}]}}]');
INSERT INTO revisions VALUES ('survey', 18, 24, 1772446235749, 'u_bb3jwqvq', NULL, 'Add consent field agree (X17), "agree"', '[{"fieldAdded":{"key":"X17","id":"agree","kind":"consent","rank":[16,16],"title":"agree","options":[{"id":"o1","label":"Yes"}]}}]');
INSERT INTO revisions VALUES ('survey', 19, 25, 1772446235757, 'u_bb3jwqvq', NULL, 'Add radio field shift (X18), "shift"', '[{"fieldAdded":{"key":"X18","id":"shift","kind":"radio","rank":[17,17],"title":"shift","options":[{"id":"o1","label":"Early","seats":1},{"id":"o2","label":"Late","seats":1}]}}]');
INSERT INTO revisions VALUES ('survey', 20, 26, 1772446235764, 'u_bb3jwqvq', NULL, 'Add input field fax (X19), "fax"', '[{"fieldAdded":{"key":"X19","id":"fax","kind":"input","rank":[18,18],"title":"fax"}}]');
INSERT INTO revisions VALUES ('survey', 21, 27, 1772446235769, 'u_bb3jwqvq', NULL, 'Add input field count (X20), "count"', '[{"fieldAdded":{"key":"X20","id":"count","kind":"input","rank":[19,19],"title":"count"}}]');
INSERT INTO revisions VALUES ('survey', 22, 28, 1772446235775, 'u_bb3jwqvq', NULL, 'Add input field note (X21), "note"', '[{"fieldAdded":{"key":"X21","id":"note","kind":"input","rank":[20,20],"title":"note"}}]');
INSERT INTO revisions VALUES ('survey', 23, 29, 1772446235783, 'u_bb3jwqvq', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]');
INSERT INTO revisions VALUES ('survey', 24, 32, 1772446235846, 't_j3v872gh', NULL, 'Remove field fax (X19), "fax"', '[{"field":["X19",{"removed":{"before":null,"after":"token"}}]}]');
INSERT INTO revisions VALUES ('survey', 25, 33, 1772446235855, 'u_bb3jwqvq', NULL, 'Change name of the app from "Form survey" to "Staff survey", and 3 more changes', '[{"app":{"name":{"before":"Form survey","after":"Staff survey"}}},{"app":{"description":{"before":"","after":"It''s short"}}},{"app":{"theme":{"before":null,"after":"#0f766e"}}},{"app":{"language":{"before":"en","after":"de"}}}]');
INSERT INTO revisions VALUES ('survey', 26, 34, 1772446235863, 'u_bb3jwqvq', NULL, 'Change opens of the app from none to "2026-01-01 09:00 Europe/Berlin", and 4 more changes', '[{"app":{"opens":{"before":null,"after":{"at":"2026-01-01T08:00:00Z","zone":"Europe/Berlin"}}}},{"app":{"closes":{"before":null,"after":{"moment":{"at":"2026-04-01T10:10:35.863Z","zone":"UTC"},"days":30}}}},{"app":{"cap":{"before":null,"after":50}}},{"app":{"thanks":{"before":"","after":"Thanks"}}},{"app":{"closedMessage":{"before":"","after":"Closed"}}}]');
INSERT INTO revisions VALUES ('survey', 27, 35, 1772446235874, 'u_bb3jwqvq', NULL, 'Let other sites post responses', '[{"app":{"crossSite":{"before":false,"after":true}}}]');
INSERT INTO revisions VALUES ('survey', 28, 36, 1772446235880, 'u_bb3jwqvq', NULL, 'Change id of field tale (X3) from "story" to "tale"', '[{"field":["X3",{"id":{"before":"story","after":"tale"}}]}]');
INSERT INTO revisions VALUES ('survey', 29, 37, 1772446235887, 'u_bb3jwqvq', NULL, 'Change type of field note (X21) from "input" to "textarea", and 7 more changes', '[{"field":["X21",{"kind":{"before":"input","after":"textarea"}}]},{"field":["X21",{"title":{"before":"note","after":"Notes"}}]},{"field":["X21",{"name":{"before":"","after":"Note"}}]},{"field":["X21",{"help":{"before":"","after":"Help"}}]},{"field":["X21",{"placeholder":{"before":"","after":"Hint"}}]},{"field":["X21",{"min":{"before":null,"after":1}}]},{"field":["X21",{"max":{"before":null,"after":500}}]},{"field":["X21",{"showIf":{"before":null,"after":{"test":[{"field":"X16","row":"o2"},{"number":["atleast",1]}]}}}]}]');
INSERT INTO revisions VALUES ('survey', 30, 38, 1772446235901, 'u_bb3jwqvq', NULL, 'Remove field count (X20), "count", and 1 more change', '[{"field":["X20",{"removed":{"before":null,"after":"owner"}}]},{"fieldAdded":{"key":"X22","id":"count","kind":"number","rank":[18,21],"title":"count"}}]');
INSERT INTO revisions VALUES ('survey', 31, 39, 1772446235912, 'u_bb3jwqvq', NULL, 'Change minLabel of field mood (X14) from "" to "Low", and 1 more change', '[{"field":["X14",{"minLabel":{"before":"","after":"Low"}}]},{"field":["X14",{"maxLabel":{"before":"","after":"High"}}]}]');
INSERT INTO revisions VALUES ('survey', 32, 40, 1772446235922, 'u_bb3jwqvq', NULL, 'Change title of field name (X2) from "Your name" to "Full name"', '[{"field":["X2",{"title":{"before":"Your name","after":"Full name"}}]}]');
INSERT INTO revisions VALUES ('survey', 33, 41, 1772446235929, 'u_bb3jwqvq', NULL, 'Change unique of field phone (X6) from false to true', '[{"field":["X6",{"unique":{"before":false,"after":true}}]}]');
INSERT INTO revisions VALUES ('survey', 34, 42, 1772446235938, 'u_bb3jwqvq', NULL, 'Reorder the options of field team (X11), and 5 more changes', '[{"field":["X11",{"optionOrder":{"before":[],"after":["o3","o1","o5","o4"]}}]},{"option":["X11","o1",{"seats":{"before":null,"after":9}}]},{"option":["X11","o2",{"removed":{"before":null,"after":"owner"}}]},{"option":["X11","o3",{"seats":{"before":null,"after":9}}]},{"option":["X11","o4",{"seats":{"before":null,"after":9}}]},{"optionAdded":["X11",{"id":"o5","label":"Pink","seats":9}]}]');
INSERT INTO revisions VALUES ('survey', 35, 43, 1772446235946, 'u_bb3jwqvq', NULL, 'Remove field shift (X18), "shift", and 1 more change', '[{"field":["X18",{"removed":{"before":null,"after":"owner"}}]},{"fieldAdded":{"key":"X23","id":"shift","kind":"checkbox","rank":[17,22],"title":"shift","options":[{"id":"o1","label":"Early","seats":1},{"id":"o2","label":"Late","seats":1}],"shared_seats":{"o1":["X18","o1"],"o2":["X18","o2"]}}}]');
INSERT INTO revisions VALUES ('survey', 36, 44, 1772446235954, 'u_bb3jwqvq', NULL, 'Change score of option "S" of field size (X12) from 1 to 0', '[{"option":["X12","o1",{"score":{"before":1,"after":0}}]}]');
INSERT INTO revisions VALUES ('survey', 37, 45, 1772446235961, 'u_bb3jwqvq', NULL, 'Change label of an option of field pets (X13) from "Cat" to "Cats"', '[{"option":["X13","o1",{"label":{"before":"Cat","after":"Cats"}}]}]');
INSERT INTO revisions VALUES ('survey', 38, 46, 1772446235970, 'u_bb3jwqvq', NULL, 'Move field agree (X17) up', '[{"field":["X17",{"rank":{"before":[16,16],"after":[0,1,16]}}]}]');
INSERT INTO revisions VALUES ('survey', 39, 47, 1772446235977, 'u_bb3jwqvq', NULL, 'Add scale sum, "sum"', '[{"scaleAdded":{"key":"S1","id":"sum","name":"sum","description":"","formula":"sum","direction":null,"minAnswered":null,"prorate":false,"items":[],"bands":[],"removed":null}}]');
INSERT INTO revisions VALUES ('survey', 40, 48, 1772446235990, 'u_bb3jwqvq', NULL, 'Change items of scale sum from "" to "size, mood (reversed), grid.1, grid.2"', '[{"scale":["S1",{"items":{"before":[],"after":[{"item":{"field":"X12"},"reversed":false},{"item":{"field":"X14"},"reversed":true},{"item":{"field":"X16","row":"o1"},"reversed":false},{"item":{"field":"X16","row":"o2"},"reversed":false}]}}]}]');
INSERT INTO revisions VALUES ('survey', 41, 49, 1772446236000, 'u_bb3jwqvq', NULL, 'Change bands of scale sum from "" to "0 to 4: Low. Take care 5 to 10: High."', '[{"scale":["S1",{"bands":{"before":[],"after":[{"id":"b1","min":0,"max":4,"label":"Low","text":"Take care"},{"id":"b2","min":5,"max":10,"label":"High","text":""}]}}]}]');
INSERT INTO revisions VALUES ('survey', 42, 50, 1772446236011, 'u_bb3jwqvq', NULL, 'Change name of scale sum from "sum" to "Total", and 4 more changes', '[{"scale":["S1",{"name":{"before":"sum","after":"Total"}}]},{"scale":["S1",{"description":{"before":"","after":"About"}}]},{"scale":["S1",{"direction":{"before":null,"after":"positive"}}]},{"scale":["S1",{"minAnswered":{"before":null,"after":2}}]},{"scale":["S1",{"prorate":{"before":false,"after":true}}]}]');
INSERT INTO revisions VALUES ('survey', 43, 51, 1772446236021, 'u_bb3jwqvq', NULL, 'Change id of scale total from "sum" to "total"', '[{"scale":["S1",{"id":{"before":"sum","after":"total"}}]}]');
INSERT INTO revisions VALUES ('survey', 44, 52, 1772446236028, 'u_bb3jwqvq', NULL, 'Add rule low, which flags mood = 1', '[{"ruleAdded":{"key":"R1","id":"low","scale":"S1","when":{"test":[{"field":"X14"},{"chose":["o1",true]}]},"message":"Talk to us","removed":null}}]');
INSERT INTO revisions VALUES ('survey', 45, 53, 1772446236039, 'u_bb3jwqvq', NULL, 'Add rule old, which flags age < 1', '[{"ruleAdded":{"key":"R2","id":"old","scale":null,"when":{"test":[{"field":"X4"},{"number":["under",1]}]},"message":"Old","removed":null}}]');
INSERT INTO revisions VALUES ('survey', 46, 54, 1772446236050, 'u_bb3jwqvq', NULL, 'Remove rule old, which flags age < 1', '[{"rule":["R2",{"removed":{"before":null,"after":"owner"}}]}]');
INSERT INTO revisions VALUES ('survey', 47, 55, 1772446236061, 'u_bb3jwqvq', NULL, 'Add scale spare, "spare"', '[{"scaleAdded":{"key":"S2","id":"spare","name":"spare","description":"","formula":"sum","direction":null,"minAnswered":null,"prorate":false,"items":[],"bands":[],"removed":null}}]');
INSERT INTO revisions VALUES ('survey', 48, 56, 1772446236072, 'u_bb3jwqvq', NULL, 'Change format of scale spare from "sum" to "avg"', '[{"scale":["S2",{"formula":{"before":"sum","after":"avg"}}]}]');
INSERT INTO revisions VALUES ('survey', 49, 57, 1772446236083, 'u_bb3jwqvq', NULL, 'Remove scale spare', '[{"scale":["S2",{"removed":{"before":null,"after":"owner"}}]}]');
INSERT INTO revisions VALUES ('survey', 50, 58, 1772446236094, 'u_bb3jwqvq', NULL, 'Change other of option "Dog" of field pets (X13) from false to true', '[{"option":["X13","o2",{"other":{"before":false,"after":true}}]}]');
INSERT INTO revisions VALUES ('survey', 51, 59, 1772446236111, 'u_bb3jwqvq', NULL, 'Import 1 response', '[{"importAdded":{"id":2156136485641212,"digest":"81ce7e632bcbe81b17158e72733e745a69d867f2efc8f2ee72f120d40bc25e11","responses":1,"removed":null}}]');
INSERT INTO revisions VALUES ('survey', 52, 60, 1772446236129, 'u_bb3jwqvq', NULL, 'Import 1 response', '[{"importAdded":{"id":4170003984439121,"digest":"c4a2cf620a187cb231b3c542cbfed0310a104c3827c22e41de380600018c5549","responses":1,"removed":null}}]');
INSERT INTO revisions VALUES ('survey', 53, 61, 1772446236140, 'u_bb3jwqvq', 60, 'Remove the import of 1 response', '[{"import":[{"id":4170003984439121,"digest":"c4a2cf620a187cb231b3c542cbfed0310a104c3827c22e41de380600018c5549","responses":1,"removed":"owner"},{"removed":{"before":null,"after":"owner"}}]}]');
INSERT INTO revisions VALUES ('quiz', 1, 62, 1772446236149, 'u_bb3jwqvq', NULL, 'Create the app "Form quiz"', '[{"appCreated":{"name":"Form quiz","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]');
INSERT INTO revisions VALUES ('quiz', 2, 63, 1772446236155, 'u_bb3jwqvq', NULL, 'Add radio field city (X1), "Capital"', '[{"fieldAdded":{"key":"X1","id":"city","kind":"radio","rank":[0,0],"title":"Capital","options":[{"id":"o1","label":"Paris"},{"id":"o2","label":"Lyon"}]}}]');
INSERT INTO revisions VALUES ('quiz', 3, 64, 1772446236161, 'u_bb3jwqvq', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]');
INSERT INTO revisions VALUES ('quiz', 4, 65, 1772446236169, 'u_bb3jwqvq', NULL, 'Change required of field city (X1) from false to true, and 3 more changes', '[{"field":["X1",{"required":{"before":false,"after":true}}]},{"field":["X1",{"right":{"before":[],"after":[["o1"]]}}]},{"field":["X1",{"points":{"before":null,"after":2}}]},{"field":["X1",{"explanation":{"before":"","after":"On the Seine"}}]}]');
INSERT INTO revisions VALUES ('quiz', 5, 66, 1772446236175, 'u_bb3jwqvq', NULL, 'Take one response a browser, and 1 more change', '[{"app":{"once":{"before":false,"after":true}}},{"app":{"showsResults":{"before":false,"after":true}}}]');
INSERT INTO revisions VALUES ('quiz', 6, 67, 1772446236224, 'u_bb3jwqvq', NULL, 'Change who may answer from anyone with the link to anyone with the link and the password, and 1 more change', '[{"app":{"access":{"before":"visitor","after":"secret"}}},{"app":{"password":{"before":null,"after":"$argon2id$v=19$m=19456,t=2,p=1$ltrmzF3A5bGHnUjLfjdawA$oHnTWS7ohLRD/h5x1Ze8mh/d+2JaMylmPGesx/oKGaw"}}}]');
INSERT INTO revisions VALUES ('trashed', 1, 68, 1772446236231, 'u_bb3jwqvq', NULL, 'Create the app "Form trashed"', '[{"appCreated":{"name":"Form trashed","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]');
INSERT INTO revisions VALUES ('trashed', 2, 69, 1772446236236, 'u_bb3jwqvq', NULL, 'Add input field q1 (X1), "q1"', '[{"fieldAdded":{"key":"X1","id":"q1","kind":"input","rank":[0,0],"title":"q1"}}]');
INSERT INTO revisions VALUES ('trashed', 3, 70, 1772446236242, 'u_bb3jwqvq', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]');
INSERT INTO revisions VALUES ('trashed', 4, 71, 1772446236256, 'u_bb3jwqvq', NULL, 'Move the app to the trash', '[{"app":{"removed":{"before":null,"after":"owner"}}}]');
INSERT INTO revisions VALUES ('poll', 1, 77, 1772446236313, 'u_bb3jwqvq', NULL, 'Create the app "Form poll"', '[{"appCreated":{"name":"Form poll","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]');
INSERT INTO revisions VALUES ('poll', 2, 78, 1772446236319, 'u_bb3jwqvq', NULL, 'Add input field a (X1), "a"', '[{"fieldAdded":{"key":"X1","id":"a","kind":"input","rank":[0,0],"title":"a"}}]');
INSERT INTO revisions VALUES ('poll', 3, 79, 1772446236325, 'u_bb3jwqvq', NULL, 'Add input field b (X2), "b"', '[{"fieldAdded":{"key":"X2","id":"b","kind":"input","rank":[1,1],"title":"b"}}]');
INSERT INTO revisions VALUES ('poll', 4, 80, 1772446236331, 'u_bb3jwqvq', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]');
INSERT INTO revisions VALUES ('poll', 5, 86, 1772446236369, 't_j3v872gh', NULL, 'Change title of field a (X1) from "a" to "Applied"', '[{"field":["X1",{"title":{"before":"a","after":"Applied"}}]}]');
INSERT INTO revisions VALUES ('poll', 6, 95, 1772446236432, 't_j3v872gh', NULL, 'Change name of the app from "Form poll" to "Poll"', '[{"app":{"name":{"before":"Form poll","after":"Poll"}}}]');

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
INSERT INTO responses VALUES ('survey', 1, 1772446235799, 23, 0, NULL, '{"X2":"Zoë \"東京\" O''Neil","X3":"Two\nlines","X4":30.5,"X5":"zoe@example.com","X6":"+44 20 7946 0000","X7":"https://example.com/","X8":"2026-02-28","X9":"14:30","X11":["o2"],"X12":["o2"],"X13":["o1","o2"],"X14":["o1"],"X15":["o10"],"X16":{"o1":"o3","o2":"o4"},"X17":["o1"],"X18":["o1"],"X19":"555 0100","X20":"three","X21":"None"}', NULL, 0);
INSERT INTO responses VALUES ('survey', 2, 1772446235805, 23, 0, NULL, '{"X2":"Al","X4":40,"X11":{"chosen":["o4"],"other":"Teal"},"X12":["o1"],"X14":["o3"]}', NULL, 0);
INSERT INTO responses VALUES ('survey', 3, 1772446235809, 23, 1, NULL, '{"X2":"remove"}', NULL, 0);
INSERT INTO responses VALUES ('survey', 5, 1772446236108, 51, 0, NULL, '{"X2":"Kept","X4":50}', 2156136485641212, 0);
INSERT INTO responses VALUES ('survey', 6, 1772446236127, 52, 1, NULL, '{"X2":"Undone"}', 4170003984439121, 1);
INSERT INTO responses VALUES ('quiz', 1, 1772446236183, 5, 0, NULL, '{"X1":["o1"]}', NULL, 0);
INSERT INTO responses VALUES ('trashed', 1, 1772446236252, 3, 0, NULL, '{"X1":"an answer"}', NULL, 0);
INSERT INTO responses VALUES ('poll', 1, 1772446236342, 4, 0, NULL, '{"X1":"x","X2":"y"}', NULL, 0);
INSERT INTO responses VALUES ('poll', 2, 1772446236409, 6, 0, NULL, '{"X2":"held","X3":1}', 6516234878847360, 0);
INSERT INTO responses VALUES ('survey', 7, 1772446236496, 53, 0, NULL, '{"X2":"Delivered"}', NULL, 0);
INSERT INTO responses VALUES ('survey', 8, 1772446236951, 53, 0, NULL, '{"X2":"Undelivered"}', NULL, 0);

CREATE TABLE stagings (
    id         INTEGER PRIMARY KEY,
    app        TEXT NOT NULL REFERENCES apps,
    actor_id   TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    approval   BIGINT,
    proposal   TEXT NOT NULL
);
INSERT INTO stagings VALUES (6516234878847360, 'poll', 't_j3v872gh', 1773051036411, 92, '{"additions":[{"fieldAdded":{"key":"X3","id":"c","kind":"number","rank":[2,2],"title":"c"}},{"importAdded":{"id":6516234878847360,"digest":"1796de8c1c8acf9cd5b2d9ac76b01113113c6bdcd0ec7e659a0c6edde157496d","responses":1,"removed":null}}],"tally":{"responses":1,"fields":{"X2":{"answered":1,"typed":0,"sum":0,"options":{}},"X3":{"answered":1,"typed":0,"sum":1000000000000000,"options":{}}}},"report":{"responses":1,"headerRow":1,"columns":[{"column":1,"heading":"b","field":"b","type":"input","new":false,"holds":"the answer","cells":1},{"column":2,"heading":"c","field":"c","type":"number","new":true,"holds":"the answer","cells":1}],"notes":["No column says when they were sent, so they have the time of the import."]}}');

CREATE TABLE tallies (
    app         TEXT PRIMARY KEY REFERENCES apps,
    last_number BIGINT NOT NULL,
    responses   BIGINT NOT NULL,
    epoch       BIGINT NOT NULL,
    stamp       BIGINT NOT NULL,
    counts      TEXT NOT NULL
);
INSERT INTO tallies VALUES ('survey', 8, 5, 5, -5432914221659318943, '{"responses":5,"fields":{"X2":{"answered":5,"typed":0,"sum":0,"options":{}},"X3":{"answered":1,"typed":0,"sum":0,"options":{}},"X4":{"answered":3,"typed":0,"sum":120500000000000000,"options":{}},"X5":{"answered":1,"typed":0,"sum":0,"options":{}},"X6":{"answered":1,"typed":0,"sum":0,"options":{}},"X7":{"answered":1,"typed":0,"sum":0,"options":{}},"X8":{"answered":1,"typed":0,"sum":0,"options":{}},"X9":{"answered":1,"typed":0,"sum":0,"options":{}},"X11":{"answered":2,"typed":1,"sum":0,"options":{"o2":1,"o4":1}},"X12":{"answered":2,"typed":0,"sum":0,"options":{"o1":1,"o2":1}},"X13":{"answered":1,"typed":0,"sum":0,"options":{"o1":1,"o2":1}},"X14":{"answered":2,"typed":0,"sum":0,"options":{"o1":1,"o3":1}},"X15":{"answered":1,"typed":0,"sum":0,"options":{"o10":1}},"X16":{"answered":1,"typed":0,"sum":0,"options":{"o1":1,"o2":1,"o3":1,"o4":1},"rows":{"o1":{"answered":1,"typed":0,"sum":0,"options":{"o3":1}},"o2":{"answered":1,"typed":0,"sum":0,"options":{"o4":1}}}},"X17":{"answered":1,"typed":0,"sum":0,"options":{"o1":1}},"X18":{"answered":1,"typed":0,"sum":0,"options":{"o1":1}},"X19":{"answered":1,"typed":0,"sum":0,"options":{}},"X20":{"answered":1,"typed":0,"sum":0,"options":{}},"X21":{"answered":1,"typed":0,"sum":0,"options":{}}}}');
INSERT INTO tallies VALUES ('quiz', 1, 1, 0, 9181028969579194538, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{"o1":1}}}}');
INSERT INTO tallies VALUES ('trashed', 1, 1, 0, -2061922578714864903, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{}}}}');
INSERT INTO tallies VALUES ('poll', 2, 1, 0, -1335592389259569936, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{}},"X2":{"answered":1,"typed":0,"sum":0,"options":{}}}}');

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
INSERT INTO uniques VALUES ('survey', '69b4d8b80b185b6debc50352755a3e6fc0b581d91fe9bf73addec292cd712c5f', 1);
INSERT INTO uniques VALUES ('survey', '91cbf07dc8351f9e69f3cbe8e1340d3c81cd7f643c333eff9c719d0bfbe27438', 1);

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
INSERT INTO owners VALUES ('u_bb3jwqvq', 'owner@example.com', '$argon2id$v=19$m=19456,t=2,p=1$pxHM2VqSswqR9BMgxXKNzg$iCwFBON1Gq5VC6Jg7QmmkQMcl2/5E1pRS4juvqPY/ts');

CREATE TABLE sessions (
    digest     TEXT PRIMARY KEY,
    owner      TEXT NOT NULL REFERENCES owners,
    expires_at BIGINT NOT NULL,
    ends_at    BIGINT NOT NULL
);
INSERT INTO sessions VALUES ('3ae922a55be0960bcedb5dff433e87df4a106b85122a128f12a4b6904a20cff8', 'u_bb3jwqvq', 1772447135629, 1772447135629);

CREATE TABLE failures (
    digest TEXT NOT NULL,
    guess  TEXT NOT NULL,
    at     BIGINT NOT NULL
);
CREATE INDEX failures_by_digest ON failures (digest, at);
INSERT INTO failures VALUES ('b7eda7ef0bee1934d6fda14e57476c7d27f714d62e0892e16c4b3b99a09eaee3', 's4tf92rxmhkpxdz5', 1772446236442);
INSERT INTO failures VALUES ('d6ed02af8375af9842c07b359234c5a661bb826390dc336f7d4b55bf77837705', 's4tf92rxmhkpxdz5', 1772446236442);
INSERT INTO failures VALUES ('5f2d5cfb5ad7eeb06de21e2a14cc4f01dc3c830ec53976a4c3a4c0946d672bd2', 's4tf92rxmhkpxdz5', 1772446236442);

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
);
INSERT INTO tokens VALUES ('t_j3v872gh', '7e0e3073bb0f7e2f3775c682b35cbc9ee74b445ac932089f30924c6adbfe31a1', 'claude', 'agent', '[]', 1772442635537, NULL, NULL, 1772446235844);
INSERT INTO tokens VALUES ('t_dnjv72f2', 'f7046fe18934b3eea34bc79526bf45f525065725d3e3a657f62f7944475007c9', 'old', 'agent', '["poll"]', 1772446236419, 1780222236419, 1772446236428, 1772446236425);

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
INSERT INTO audit VALUES (1, 1772442635481, 'admin', 'admin', '', 'applied', 'admin owner add', 'admin owner add --email owner@example.com', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '686a98a317e0a04cb095fee6960e8967620296e00ed0150796fcac003255869c');
INSERT INTO audit VALUES (2, 1772442635533, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', '', 'signin', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'f41063c10711bedd7748be613260d72e1a0d60ed662bbc605fac5838e8d0264a');
INSERT INTO audit VALUES (3, 1772442635537, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess token create', 'assess token create --name claude --role agent', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'e132179f36eef572d6a3001dab43c8bd35763ec73d4886711461c42c8ce47557');
INSERT INTO audit VALUES (4, 1772442635546, 't_j3v872gh', 'claude', 'agent', 'blocked', 'assess app clear', 'assess app clear', '', 'Command not allowed: assess app clear: it is not on the role''s allowlist', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '861c14cc2f4ad955a55b858abadd76dcd89e2cdf677f1ae31c2c75810e0f5ac2');
INSERT INTO audit VALUES (5, 1772446235629, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', '', 'signin', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '3f734ae4bf2cba6a949fc9e8843b9bb47d22c920c9f6636f791e23eec5b6e703');
INSERT INTO audit VALUES (6, 1772442635556, 't_j3v872gh', 'claude', 'agent', 'blocked', 'assess app clear', 'assess app clear', '', '1 more like this, folded into one entry', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '3b6f259128dd4a8b11e4b2053cd85b941dbfbd7765ebaf137e6cf3ae0a58a078');
INSERT INTO audit VALUES (7, 1772446235634, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id survey --name "Form survey"', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'e915474ff9e7208a916661ed47b0cdb50ca98a360b09c41089a31a0bd93734c9');
INSERT INTO audit VALUES (8, 1772446235639, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id intro --type text --content "**Welcome**"', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'cce4f9a2fb4ca748e0e026e7ac47f1b733f83deb15ee4b120e90eebf31f0b057');
INSERT INTO audit VALUES (9, 1772446235646, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id name --title "Your name" --required', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'ddd8eca653b93270752219916a50a1232b9374d6a60bab2bd2cc39933ab666a5');
INSERT INTO audit VALUES (10, 1772446235652, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id story --type textarea', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'f7c70e22c2f83633f8d8c4d79fdb0d090c397df04558050e49922100885117ff');
INSERT INTO audit VALUES (11, 1772446235657, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id age --type number --min 0', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '80ce6609c30cde75934058c2bd4303110cbfd64b32c4dc597264379166b57f02');
INSERT INTO audit VALUES (12, 1772446235663, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id mail --type email --unique', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'c40f10c5196eead5090623a80d2ea344d195aeee0c20e704c246a82b9be51418');
INSERT INTO audit VALUES (13, 1772446235672, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id phone --type phone', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'c77d4b45342bf9dbff82f6d55d224fd8fb55910f461daf2a086e8e9d1177b96e');
INSERT INTO audit VALUES (14, 1772446235679, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id site --type url', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '947d4b7321d0730f5e6df1c0750466ef81c6f9e811b3fcc5abf201193d1cf893');
INSERT INTO audit VALUES (15, 1772446235685, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id day --type date --min 2026-01-01', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'b88e28d12ab83e3771abc583424d4c08b073ed36e1abd515b029d573f186f26b');
INSERT INTO audit VALUES (16, 1772446235694, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id hour --type time --max 18:00', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '1e3303c5ab9ef04b4129e7e56551dfb19b234a2c65f742eb08ecef7e2ff48f85');
INSERT INTO audit VALUES (17, 1772446235699, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id more --type page --show-if "age > 17 or name includes o and day answered"', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '4b59bb279e2371bbcc2f1821e722d69a494fd767ba144faa86429a0498fb35ac');
INSERT INTO audit VALUES (18, 1772446235708, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id team --type radio --options Red,Green,Blue --other', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '459d0e5dd742de2b3fced0c1dfdea5c030bcaf5744024a17f6652975bdf7af70');
INSERT INTO audit VALUES (19, 1772446235715, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id size --type select --options S:1,M:2,L:3', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'a8e43ebdde5d5ef6490dd3a250caa0fbd4399abfd43f292bbf992e829a0491a1');
INSERT INTO audit VALUES (20, 1772446235721, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id pets --type checkbox --options Cat,Dog --show-if "team != Blue or day > 2026-01-02"', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '7da7ae6e230eb71e5ec4a64c866b826e0ed50025a4b4680304c86be513d61d2d');
INSERT INTO audit VALUES (21, 1772446235727, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id mood --type scale --min 1 --max 3', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'bae044930f19fdcd0c1c8bf4bff68831a30f3c633625965e8b948562d7c923d7');
INSERT INTO audit VALUES (22, 1772446235734, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id likely --type nps', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '356724eff3452ee6495aa4fd67570cacc930745644230acc5225ac925279ddb1');
INSERT INTO audit VALUES (23, 1772446235742, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id grid --type matrix --rows Pay,Hours --options Bad:0,Good:2', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '92c0df0fd38ca9236f2f54fd4730a44053d469dea4458f0220e83bb310cd7f4d');
INSERT INTO audit VALUES (24, 1772446235749, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id agree --type consent', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '666bd1096e44b39a48cadaaf80febadc86d74b4c0947dbaf84fc347c6b49f835');
INSERT INTO audit VALUES (25, 1772446235757, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id shift --type radio --options Early,Late --seats 1', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'e5b6bb8e4b15c9d43e7fe0ed40c200181e4ede7e56511348ec4e0c6967447162');
INSERT INTO audit VALUES (26, 1772446235764, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id fax', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '90ee473e3d219a486accecdaba59e11b2d1582ea29c5d5207e4e291ad29c7e80');
INSERT INTO audit VALUES (27, 1772446235769, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id count', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '5b8af267e77fc9f9e5fd4ec506bc22e76b840c99a0236e7e082289fbc96ff317');
INSERT INTO audit VALUES (28, 1772446235775, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id note', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '3cdbcba647eb5975aa93129ff65b4b1f6220ade6955ce6efc2d9046517062c2a');
INSERT INTO audit VALUES (29, 1772446235783, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app survey --form-type visitor', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'e6d80ed3d9e6ebba568bb5831f1def987656dfbb81d1992766aef2983d6fcd40');
INSERT INTO audit VALUES (30, 1772446235813, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess response remove', 'assess response remove --app survey --id 3', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '703a05f375df13dd64ffa1e3a3b280feda8e5919576dabf4205ca70980d5babc');
INSERT INTO audit VALUES (31, 1772446235823, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess response erase', 'assess response erase --app survey --id 4', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'b148cba4bcfdd96a63ee823f372d12f9c9f0d9e253e4f7dfd46b86f22b5286af');
INSERT INTO audit VALUES (32, 1772446235846, 't_j3v872gh', 'claude', 'agent', 'applied', 'assess form remove', 'assess form remove --app survey --id fax', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '2d97b6c3a36e295e296ef4aa217fbc9b72cf8285e451223a1ca4fc1e1e43f58b');
INSERT INTO audit VALUES (33, 1772446235855, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess app update', 'assess app update --name "Staff survey" --description "It''s short" --theme teal --language de --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'ace5bdecf1c94cdcb8d502e0d1e41aeb0d7297df7e69cb652ee2b49c99653937');
INSERT INTO audit VALUES (34, 1772446235863, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --opens-at "2026-01-01 09:00 Europe/Berlin" --form-day 30 --max-responses 50 --thanks Thanks --closed-message Closed --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '192721546c28194aa511032f8e685686fea9bbe8254b2332cd57ae336e41f16b');
INSERT INTO audit VALUES (35, 1772446235874, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess share api', 'assess share api --submit true --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'ee35a299fb3a304f89d23036ce0eb9a723412690c7f82b9b00a8366d4bd367b1');
INSERT INTO audit VALUES (36, 1772446235880, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess form set-property', 'assess form set-property --id story --property id --value tale --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '3cb9e32073213f771bf09aea88875bcbf8e7090d587c57611c319864074bdb4e');
INSERT INTO audit VALUES (37, 1772446235887, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id note --type textarea --title Notes --name Note --content Help --placeholder Hint --min 1 --max 500 --show-if "grid.2 >= 1" --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'd8847c82f50f47fbd76e73f0995ffd923fc3bea481c8040bd5c22b848d12b400');
INSERT INTO audit VALUES (38, 1772446235901, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id count --type number --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'b7f087fa9d2c0e4b6fda8e3eb75a7faa5f9cc4ac2e785cd343fb7807941df4c3');
INSERT INTO audit VALUES (39, 1772446235912, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id mood --min-label Low --max-label High --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '05e32eb767833601f2f36c52300bb8784e9a2e79cb0bcc694081c35a7b7c016c');
INSERT INTO audit VALUES (40, 1772446235922, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id name --title "Full name" --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '289fe517e09cd51f338fbf1625566ae8dd06e79b025f3e60ada5e61ffc6fa967');
INSERT INTO audit VALUES (41, 1772446235929, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id phone --unique --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'a60310924458bf50fb24e0e8a5ec37a6e561ce6e600cc4a5b955a2ab338d3bc7');
INSERT INTO audit VALUES (42, 1772446235938, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id team --options Blue,Red,Pink --seats 9 --replace-options --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '2398490926b0086089a95858f27a069692f1326e238fad1801f7ac62668fac33');
INSERT INTO audit VALUES (43, 1772446235946, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id shift --type checkbox --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'd4bdb19a5a047496ed7ed144008a49a5596ca4bb4d524bfc6ce13e3bd67ae899');
INSERT INTO audit VALUES (44, 1772446235954, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id size --options S:0,M:2,L:3 --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'cbe81c31fb19dc5733813c46025d230a85d512d772d04b927bb8d82961fddac8');
INSERT INTO audit VALUES (45, 1772446235961, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess form set-property', 'assess form set-property --id pets --property options.0.label --value Cats --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '9b031038e74c760d87354846d4ee091d3baa657a4c8fafa5a677f3a468b83193');
INSERT INTO audit VALUES (46, 1772446235970, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess form move', 'assess form move --id agree --pos 2 --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '03aa3ec643636824b635aecbb030e4cbf1276c0b420e5de82678e9f26d6b2863');
INSERT INTO audit VALUES (47, 1772446235977, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess scale add', 'assess scale add --id sum --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'e533ca1084c95ea2fd0e39a1437fe3b55d9ec903fcba5621e492389207b9e7e7');
INSERT INTO audit VALUES (48, 1772446235990, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess scale keys add', 'assess scale keys add --scale sum --fields size,mood,grid --polarities mood:negative --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '8c37f95f5042ad74464c09db8dac7bfbd17d7f5e9be5db6914b31c0fb717018b');
INSERT INTO audit VALUES (49, 1772446236000, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess scale data add', 'assess scale data add --scale sum --ranges "0-4:Low:Take care,5-10:High" --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'b0b46e1613136728f823f7d002e24dcd69daecc923424d730d3f8d0177b9081e');
INSERT INTO audit VALUES (50, 1772446236011, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess scale update', 'assess scale update --id sum --name Total --kbText About --direction positive --min-answered 2 --prorate --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '9cb53099b69b84cf1f52f6232a78b88ddfa900652eb6f853d3117eece6b02254');
INSERT INTO audit VALUES (51, 1772446236021, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess scale set', 'assess scale set --id sum --property id --value total --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'ef3a35ca18259c302bc48071b8887b0b1bcc10aa0bda0a3ca9d3ce75505363d2');
INSERT INTO audit VALUES (52, 1772446236028, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess scale rule add', 'assess scale rule add --scale total --id low --when "mood = 1" --message "Talk to us" --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '239a965a3d117f1973ddfdcb3b350d8d0891b57b1c384c7690360f58ac524133');
INSERT INTO audit VALUES (53, 1772446236039, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess scale rule add', 'assess scale rule add --id old --when "age < 1" --message Old --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'fae5dee8d06fb2c2f4d3444bc3c3f2863e342e6771ed3f5d54d12b396653a1f3');
INSERT INTO audit VALUES (54, 1772446236050, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess scale rule remove', 'assess scale rule remove --id old --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '16e2cef9dd6eea0813f005549b6b8343426f51f74814cb13e07588034bf359a1');
INSERT INTO audit VALUES (55, 1772446236061, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess scale add', 'assess scale add --id spare --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'f32987e17005c25b3734e40be69642c8092bc1a02327ccae28b1c9dc62fd3dd5');
INSERT INTO audit VALUES (56, 1772446236072, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess scale update', 'assess scale update --id spare --format avg --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'eec66a5bbdfd29e7b0054878cc2d9a18a75f5146f0d08049e63c3f7d10b8d725');
INSERT INTO audit VALUES (57, 1772446236083, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess scale remove', 'assess scale remove --id spare --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '43b2742fa4401e8dccc42751fc53c42e821500a810e246773bcdc0489ea67fdd');
INSERT INTO audit VALUES (58, 1772446236094, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --app survey --id pets --options "[\"Cats\",{\"label\":\"Dog\",\"other\":true}]"', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '09439ab5ee2a662a54d35fe3bfb5771db4ab1dfae2613d8905004f52004496a5');
INSERT INTO audit VALUES (59, 1772446236111, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess response import', 'assess response import --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '42536dfd40fc8a6fcdac66c158952a450f58aa6d1d98960189e8f99240cf63f4');
INSERT INTO audit VALUES (60, 1772446236129, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess response import', 'assess response import --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '806dd6c23e52f608e957b20c344ad448a45c11ff2ee85fa96065f12ddc2ff70c');
INSERT INTO audit VALUES (61, 1772446236140, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess history undo', 'assess history undo --app survey --id 60', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'e7d819fef59a6ec65a2e05afeb0e493cc811616410ae2bc42948ea70bd413479');
INSERT INTO audit VALUES (62, 1772446236149, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id quiz --name "Form quiz"', 'quiz', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'ee68b6509de7cce48769c05bd8321c198a839dc30244a2ed5dfc20ddc26ee642');
INSERT INTO audit VALUES (63, 1772446236155, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app quiz --id city --type radio --title Capital --options Paris,Lyon', 'quiz', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '3ee995fef5d9a5f88f9d71098d1255e4e8a2a3cb289a89e03a80a592bb596da2');
INSERT INTO audit VALUES (64, 1772446236161, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app quiz --form-type visitor', 'quiz', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'aed6ad35cf778b571f750242785db3e655157090501002217c40b36b24e6dc4b');
INSERT INTO audit VALUES (65, 1772446236169, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id city --required --answer Paris --score 2 --explanation "On the Seine" --app quiz', 'quiz', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '44e568968c24e0a1136c115917296ca749f38574393e754985287f8eb09f79b1');
INSERT INTO audit VALUES (66, 1772446236175, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --form-perm 1 --show-results --app quiz', 'quiz', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '5411e8bcc5b3c9a130ca0489582b9f7d388a793ebd021d0f05b588c3a2c4e906');
INSERT INTO audit VALUES (67, 1772446236224, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app quiz --form-type secret --password ********', 'quiz', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'e87f83855efe054964da5d5fbec00d415d0346b6175d39d0ec8cb6c1db008700');
INSERT INTO audit VALUES (68, 1772446236231, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id trashed --name "Form trashed"', 'trashed', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '76982592dffbd52d7f3764a7a04c361179f02a8a9287a5e8c9201ca4d36529ed');
INSERT INTO audit VALUES (69, 1772446236236, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app trashed --id q1', 'trashed', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '48b0c47adb4acb5e51ea2994db553e626fab2048b613a4e10401663cfcf59876');
INSERT INTO audit VALUES (70, 1772446236242, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app trashed --form-type visitor', 'trashed', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '800191959ea25a9507a67e8a275783582ca7f422bf2ad33eb3664bd10759c4ba');
INSERT INTO audit VALUES (71, 1772446236256, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess app remove', 'assess app remove --app trashed', 'trashed', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'a702bb0c8f80eaa49fb924a9bf2fb8831a696789e6e3093052095844715ffe41');
INSERT INTO audit VALUES (72, 1772446236261, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id purged --name "Form purged"', 'purged', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'a9b41b40543e1bdaeaa1232f0e68b2f80695820e17b0c8078e7f06850b7d887b');
INSERT INTO audit VALUES (73, 1772446236266, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app purged --id q1', 'purged', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '3f3ab330ac7b2a1b9fe566ed1bf1376abb6ce177319718a1320ffb211caed29f');
INSERT INTO audit VALUES (74, 1772446236272, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app purged --form-type visitor', 'purged', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '20ad2940e98b14000e782d61d818a56a5b3fd70836ad200b11f1c5526a61c30e');
INSERT INTO audit VALUES (75, 1772446236286, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess app remove', 'assess app remove --app purged', 'purged', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '170d7d77380b8a073d93463cfb4ce9f106f55d068b09a2fb3f43316e1ebdbaa9');
INSERT INTO audit VALUES (76, 1772446236291, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess app purge', 'assess app purge --app purged', 'purged', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '4d62accd1dca6335b4a18ea7cd70d0627b920ef1438c1aca33ca0455c8e13ce5');
INSERT INTO audit VALUES (77, 1772446236313, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id poll --name "Form poll"', 'poll', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '12a36d7787ce3dd3e59322a1a3eba94b9772fa60c2578c1eb1189ff56d1e1d6d');
INSERT INTO audit VALUES (78, 1772446236319, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app poll --id a', 'poll', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '818aee113a40965eae65c327053c97f1ddaa2a8ac23f2cf9e046545f018724fd');
INSERT INTO audit VALUES (79, 1772446236325, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app poll --id b', 'poll', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'a94a45202faae0dccdd68b19d7efe960bd30110b143bea74b55062b03a71845f');
INSERT INTO audit VALUES (80, 1772446236331, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app poll --form-type visitor', 'poll', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'dbc70d62ab728851a417990a248b0ebf2cbb54a4f839f29b2c1193d9eaed6635');
INSERT INTO audit VALUES (81, 1772446236345, 't_j3v872gh', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id a --title Applied', 'poll', 'the policy has `assess form update` under `ask`', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '5fe3ce5c79b082ea360cbec5dfd55ed68dd22e83e38276d0b056b58fcc805261');
INSERT INTO audit VALUES (82, 1772446236352, 't_j3v872gh', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id a --title Stale', 'poll', 'the policy has `assess form update` under `ask`', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '086496e0988de173882a1845df203c17fca965e91132eabb13739b200f1aca39');
INSERT INTO audit VALUES (83, 1772446236359, 't_j3v872gh', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id a --title Cancelled', 'poll', 'the policy has `assess form update` under `ask`', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'b99c3f501027bc1c5bff83329606b38170098106e014e2ffa45cb5f843e3e3a0');
INSERT INTO audit VALUES (84, 1772446236365, 't_j3v872gh', 'claude', 'agent', 'applied', 'assess approval cancel', 'assess approval cancel --id 83', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'f20b7dda32020bec3d3ebd51dc4f51bc1dbda8301708b93a84e13e0efe245f44');
INSERT INTO audit VALUES (85, 1772446236369, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess approval approve', 'assess approval approve --id 81', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'dd1f2611cd04eb977799294df8309767c5aa43484f23514322c4ae59bf62c57b');
INSERT INTO audit VALUES (86, 1772446236369, 't_j3v872gh', 'claude', 'agent', 'applied', 'assess form update', 'assess form update --app poll --id a --title Applied', 'poll', 'Approved by owner@example.com as request 81', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '775ed3a679e39f3295a6541dc089c6db03259adfcf4f1e9358e255c6f65eeca7');
INSERT INTO audit VALUES (87, 1772446236377, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess approval approve', 'assess approval approve --id 82', '', 'Marked request 82 stale: what it touches has changed since it was sent', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'f3c5588b779a11d72c35325a75bea36747ad0c4516db55fa9b3890c805991442');
INSERT INTO audit VALUES (88, 1772446236377, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'invalid', 'assess approval approve', 'assess approval approve --id 82', '', 'Request 82 is stale, and was not run: what it touches has changed since it was sent', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'bbe3b425a0fedec487eb10ccfe9a0b35748fb0f69b169e1e7e022cc3bd0e0bfb');
INSERT INTO audit VALUES (89, 1772446236386, 't_j3v872gh', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id b --title Rejected', 'poll', 'the policy has `assess form update` under `ask`', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'fd8ef5fc07c70f86a848bbe5f5a16d21cb069c175ee65c9883fcfe32949406db');
INSERT INTO audit VALUES (90, 1772446236392, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess approval reject', 'assess approval reject --id 89 --reason "Not that"', '', 'Not that', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '8931d24dd6ea514e8eaff8243fa46a5b10c41c2b5499e69bef95f46a4688d4e2');
INSERT INTO audit VALUES (91, 1772446236397, 't_j3v872gh', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id a --title Pending --reason Clearer', 'poll', 'the policy has `assess form update` under `ask`', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '53d3e45821cf141608a54d45473b2b63096b5db75ff8bd4562b6d5240f9ffe1a');
INSERT INTO audit VALUES (92, 1772446236411, 't_j3v872gh', 'claude', 'agent', 'held', 'assess response import', 'assess response import --create-fields true --app poll', 'poll', 'the policy has `assess response import` under `ask`', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '400f152e962013465819f4be517df42673ad66434aae3f5eb02858cf09febae4');
INSERT INTO audit VALUES (93, 1772446236419, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess token create', 'assess token create --name old --role agent --app poll --expires 90d', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '64d750ea7f6ac24f4bd2a0cb8f355455eb104b368d91d8caa2cce50c1e5a2e3a');
INSERT INTO audit VALUES (94, 1772446236428, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess token revoke', 'assess token revoke --id "t_dnjv72f2"', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '37ddfdfc9039fe8371524195e39078017f559871afbb85529c90ca7146038f2b');
INSERT INTO audit VALUES (95, 1772446236432, 't_j3v872gh', 'claude', 'agent', 'applied', 'assess app update', 'assess app update --app poll --name Poll', 'poll', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '229b9d5c9156e653603f0146d282c15c4b8feda112a6155784d496732b8c123a');
INSERT INTO audit VALUES (96, 1772446236439, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess policy mark-reviewed', 'assess policy mark-reviewed', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '333d1e1c1be131a5c0bf597e85726c0e8724e9eb30fe83338873be641d6ae1ca');
INSERT INTO audit VALUES (97, 1772446236483, 'anonymous', 'owner@example.com', '', 'blocked', 'signin', 'signin', '', 'Wrong email or password', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '4e0a3db2f68803e4d22209f3c4d03a5272ebd5a5731e5c112ed08cfb3bfbccf4');
INSERT INTO audit VALUES (98, 1772446236487, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'applied', 'assess webhook add', 'assess webhook add --url http://127.0.0.1:46323/hook --event response.created --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '11660d42c299f1753d05732d25d5619aa11e9202df47a49c8f7e1a6e572b888f');
INSERT INTO audit VALUES (99, 1772446236960, 'u_bb3jwqvq', 'owner@example.com', 'owner', 'read', 'assess response summary', 'assess response summary --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'c06d3b498053d87d6f808eaa62ac42ee91978b00e865cc012105bad6b3717233');
INSERT INTO audit VALUES (100, 1772446236978, 't_j3v872gh', 'claude', 'agent', 'blocked', 'assess app clear', 'assess app clear', '', 'Command not allowed: assess app clear: it is not on the role''s allowlist', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'fb4481974e7f199e178dd9cf1dd07fe9fbfe1202daba9028757a0c09815f1912');

CREATE TABLE audit_quotas (
    actor_id TEXT NOT NULL,
    verdict  TEXT NOT NULL,
    hour     BIGINT NOT NULL,
    entries  BIGINT NOT NULL,
    bytes    BIGINT NOT NULL,
    PRIMARY KEY (actor_id, verdict, hour)
);
INSERT INTO audit_quotas VALUES ('u_bb3jwqvq', 'invalid', 1772445600000, 1, 114);
INSERT INTO audit_quotas VALUES ('anonymous', 'blocked', 1772445600000, 1000000, 29);
INSERT INTO audit_quotas VALUES ('u_bb3jwqvq', 'read', 1772445600000, 1, 36);
INSERT INTO audit_quotas VALUES ('t_j3v872gh', 'blocked', 1772445600000, 1000001, 176);

CREATE TABLE audit_folds (
    actor_id TEXT NOT NULL,
    verdict  TEXT NOT NULL,
    path     TEXT NOT NULL,
    hour     BIGINT NOT NULL,
    times    BIGINT NOT NULL,
    entry    TEXT NOT NULL,
    PRIMARY KEY (actor_id, verdict, path, hour)
);
INSERT INTO audit_folds VALUES ('t_j3v872gh', 'blocked', 'assess app clear', 1772445600000, 1, '{"at":"2026-03-02T10:10:36.983Z","actor":{"id":"t_j3v872gh","name":"claude","role":"agent"},"verdict":"blocked","path":"assess app clear","command":"assess app clear","app":"","reason":"","times":1,"policy":"9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35"}');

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
INSERT INTO spending VALUES ('answered_fields', 1772446236000, 'survey', 'X19', 1);
INSERT INTO spending VALUES ('changes', 1772446236000, 'survey', '', 1);
INSERT INTO spending VALUES ('changes', 1772446237000, 'poll', '', 1);
INSERT INTO spending VALUES ('fields_removed', 1772446236000, 'survey', '', 1);
INSERT INTO spending VALUES ('live_edits', 1772446236000, 'survey', '', 1);
INSERT INTO spending VALUES ('live_edits', 1772446237000, 'poll', '', 1);

CREATE TABLE approvals (
    id          INTEGER PRIMARY KEY,
    token       TEXT NOT NULL REFERENCES tokens,
    at          BIGINT NOT NULL,
    expires_at  BIGINT NOT NULL,
    fingerprint TEXT NOT NULL,
    state       TEXT NOT NULL,
    decision    TEXT,
    summary     TEXT NOT NULL,
    terms       TEXT NOT NULL
);
CREATE INDEX approvals_by_token ON approvals (token, at);
CREATE INDEX approvals_by_state ON approvals (state, expires_at);
INSERT INTO approvals VALUES (81, 't_j3v872gh', 1772446236345, 1773051036345, 'ee58243ae345eb30f4036e10a9ad7d6f485b74652fbb112784d30cabd6ae673d', 'applied', '{"at":"2026-03-02T10:10:36.369Z","by":{"id":"u_bb3jwqvq","name":"owner@example.com","role":"owner"},"note":null,"operation":86}', 'Change title of field a (X1) from "a" to "Applied"', '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"a","title":"Applied"},"password":null}],"seed":{"now":"2026-03-02T10:10:36.345Z","app_id":"xhzwz40j","share_token":"4pgh3ygpbaq9zs60d5mnm8sj","staging":null},"reason":null,"changes":[{"app":"poll","field":"a","key":"X1","option":null,"property":"title","before":"a","after":"Applied","answers":1,"answersInAll":1,"text":"Change title of field a (X1) from \"a\" to \"Applied\"","headline":"Change title of field a (X1)"}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1},"intents":["5c7fdcdd70c8685459b8e5cfcd9e26b9bc89d7d1e4beab329e07f59c911a24f5"],"hold_reasons":[{"text":"the policy has `assess form update` under `ask`"}],"warnings":[]}');
INSERT INTO approvals VALUES (82, 't_j3v872gh', 1772446236352, 1773051036352, 'bf0008378b9b4415242aab4e9a129f5259b1516af8da5db33beee958058a0b35', 'stale', '{"at":"2026-03-02T10:10:36.377Z","by":{"id":"u_bb3jwqvq","name":"owner@example.com","role":"owner"},"note":"what it touches has changed since it was sent","operation":null}', 'Change title of field a (X1) from "a" to "Stale"', '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"a","title":"Stale"},"password":null}],"seed":{"now":"2026-03-02T10:10:36.352Z","app_id":"w4q184vt","share_token":"pa37vjvgbqyb67tn1cxyp7vc","staging":null},"reason":null,"changes":[{"app":"poll","field":"a","key":"X1","option":null,"property":"title","before":"a","after":"Stale","answers":1,"answersInAll":1,"text":"Change title of field a (X1) from \"a\" to \"Stale\"","headline":"Change title of field a (X1)"}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1},"intents":["d24da39898b78de358dbedb1ba0ea778d2e65dc5a655b975f38a8dc622e61d66"],"hold_reasons":[{"text":"the policy has `assess form update` under `ask`"}],"warnings":[]}');
INSERT INTO approvals VALUES (83, 't_j3v872gh', 1772446236359, 1773051036359, '7743a3e3abfe4a4584363daa08584c53e6109ad05c872a737d37313e5df20d8c', 'cancelled', '{"at":"2026-03-02T10:10:36.365Z","by":{"id":"t_j3v872gh","name":"claude","role":"agent"},"note":null,"operation":null}', 'Change title of field a (X1) from "a" to "Cancelled"', '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"a","title":"Cancelled"},"password":null}],"seed":{"now":"2026-03-02T10:10:36.358Z","app_id":"rfpdwn4g","share_token":"705vr6dbx88fasx5tx5rkxbv","staging":null},"reason":null,"changes":[{"app":"poll","field":"a","key":"X1","option":null,"property":"title","before":"a","after":"Cancelled","answers":1,"answersInAll":1,"text":"Change title of field a (X1) from \"a\" to \"Cancelled\"","headline":"Change title of field a (X1)"}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1},"intents":["bb0e0dc8e9438ff57b0c69df4698bd1dd6f74688b9e2f33cd8d273bcf57768dd"],"hold_reasons":[{"text":"the policy has `assess form update` under `ask`"}],"warnings":[]}');
INSERT INTO approvals VALUES (89, 't_j3v872gh', 1772446236386, 1773051036386, 'fc6e433e5c8df25710b1b170b81814d394e603d81b6d2c784fdc8b928e85dfc6', 'rejected', '{"at":"2026-03-02T10:10:36.392Z","by":{"id":"u_bb3jwqvq","name":"owner@example.com","role":"owner"},"note":"Not that","operation":null}', 'Change title of field b (X2) from "b" to "Rejected"', '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"b","title":"Rejected"},"password":null}],"seed":{"now":"2026-03-02T10:10:36.385Z","app_id":"7t9y3a27","share_token":"adrjyanz5yyhhzj63krwy0yp","staging":null},"reason":null,"changes":[{"app":"poll","field":"b","key":"X2","option":null,"property":"title","before":"b","after":"Rejected","answers":1,"answersInAll":1,"text":"Change title of field b (X2) from \"b\" to \"Rejected\"","headline":"Change title of field b (X2)"}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1},"intents":["86a3506d09ceebf4d65edbc5d2150412a45dbf2d6e78616a8ae361c6d8beaf9b"],"hold_reasons":[{"text":"the policy has `assess form update` under `ask`"}],"warnings":[]}');
INSERT INTO approvals VALUES (91, 't_j3v872gh', 1772446236397, 1773051036397, '3eff3b534ad08f22cd7cffd7f7392b37beeb4fd854ae7ef1b265f290e0e7f2a0', 'pending', NULL, 'Change title of field a (X1) from "Applied" to "Pending"', '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"a","title":"Pending"},"password":null}],"seed":{"now":"2026-03-02T10:10:36.396Z","app_id":"9dh6e88a","share_token":"b5p95vmqz3x8rn5w4dwx6t2t","staging":null},"reason":"Clearer","changes":[{"app":"poll","field":"a","key":"X1","option":null,"property":"title","before":"Applied","after":"Pending","answers":1,"answersInAll":1,"text":"Change title of field a (X1) from \"Applied\" to \"Pending\"","headline":"Change title of field a (X1)"}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1},"intents":["6b5f02a7a180c9e0cb2b9c58b56ed658c0dd85230c8b4f57f59dd18b1bf4e3f7"],"hold_reasons":[{"text":"the policy has `assess form update` under `ask`"}],"warnings":[]}');
INSERT INTO approvals VALUES (92, 't_j3v872gh', 1772446236411, 1773051036411, '6d95c51ac6459f01c75109bbf49d77a83c29d9eae0213c0748ad13f82aada6c4', 'pending', NULL, 'Import 1 response, and 1 more change', '{"calls":[{"command":"assess response import","args":{"createFields":true,"app":"poll"},"password":null}],"seed":{"now":"2026-03-02T10:10:36.404Z","app_id":"jysg94hh","share_token":"9mvms9qdg5mgcynkh5dz9827","staging":6516234878847360},"reason":null,"changes":[{"app":"poll","field":"c","key":"X3","option":null,"property":null,"before":null,"after":{"id":"c","type":"number","title":"c","name":"","content":"","placeholder":"","required":false,"min":null,"max":null,"minLabel":"","maxLabel":"","unique":false,"showIf":null,"answer":[],"score":null,"explanation":"","options":[],"rows":[]},"answers":0,"answersInAll":0,"endsUp":"At position 3 of 3","text":"Add number field c (X3), \"c\""},{"app":"poll","field":null,"key":null,"option":null,"property":null,"before":null,"after":{"responses":1},"answers":0,"answersInAll":0,"text":"Import 1 response"}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":2,"changes":2,"rescored":0,"reworded":0},"intents":["c00dcfd2a843f95d1c4239ed90af3a4d8f1524938ae7432849a5ab5730281082","08d3710bde1a56dabcd274114948872611ce3170aaaf198627ad755a1ede3833"],"hold_reasons":[{"text":"the policy has `assess response import` under `ask`"}],"warnings":[]}');

CREATE TABLE rejections (
    intent     TEXT PRIMARY KEY,
    approval   BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
INSERT INTO rejections VALUES ('86a3506d09ceebf4d65edbc5d2150412a45dbf2d6e78616a8ae361c6d8beaf9b', 89, 1772532636392);

CREATE TABLE replies (
    digest     TEXT PRIMARY KEY,
    request    TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    reply      TEXT NOT NULL
);
INSERT INTO replies VALUES ('0b8c0544eb2f7515a95b8a2a72907f0953f9269f7f313acbf54aacda689847d5', 'ae0da50f023d64b964d837670a1f41bc54cadc29503cb0fd7721ab382c721975', 1772532636432, '{"status":"Done","message":"Updated app poll, \"Poll\".","results":[{"id":"poll","name":"Poll","description":"","theme":null,"language":"en","state":"published","fields":2,"responses":1}],"changes":[{"app":"poll","field":null,"key":null,"option":null,"property":"name","before":"Form poll","after":"Poll","answers":0,"answersInAll":0,"text":"Change name of the app from \"Form poll\" to \"Poll\"","headline":"Change name of the app"}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":0},"warnings":[],"operation":"95"}');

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
INSERT INTO webhooks VALUES ('w_8hhkmt7p', 'http://127.0.0.1:46323/hook', '["response.created"]', 'survey', 1772446236487, 1, 0, 'the receiver answered 500 Internal Server Error');

CREATE TABLE outbox (
    id       TEXT PRIMARY KEY,
    webhook  TEXT NOT NULL,
    due_at   BIGINT NOT NULL,
    attempts BIGINT NOT NULL,
    body     TEXT NOT NULL
);
CREATE INDEX outbox_by_webhook ON outbox (webhook, due_at);
INSERT INTO outbox VALUES ('msg_fh8j1n45dyj58v6drwr6mxmg', 'w_8hhkmt7p', 1772446241957, 1, '{"type":"response.created","timestamp":"2026-03-02T10:10:36.951Z","data":{"app":"survey","id":"8"}}');
