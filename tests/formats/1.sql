-- A store in format 1, made by make.rs.

CREATE TABLE migrations (format BIGINT PRIMARY KEY);
INSERT INTO migrations VALUES (1);

CREATE TABLE meta (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO meta VALUES ('server_key', 'pygrrf1as8fq96786xm4421y4sx8xe15cpj8xyw9wpxhy0zyz2aw');
INSERT INTO meta VALUES ('audit_head', '98:6a99e5ceaefe8ffea260b9efc5f1379eba772a6df685f932a871af97c8b78098');
INSERT INTO meta VALUES ('last_review', '{"at":"2026-03-02T10:11:00.171Z","by":{"id":"u_wm4bac0s","name":"owner@example.com","role":"owner"},"policy":"9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35"}');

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
INSERT INTO apps VALUES ('survey', 'y5sz5h256hzqn9cgpxamy1xv', 7, 0, '{"name":"Staff survey","description":"It''s short","theme":"#0f766e","language":"de","access":"visitor","password":null,"once":false,"opens":{"at":"2026-01-01T08:00:00Z","zone":"Europe/Berlin"},"closes":{"moment":{"at":"2026-04-01T10:10:59.586Z","zone":"UTC"},"days":30},"cap":50,"thanks":"Thanks","closedMessage":"Closed","showsResults":false,"crossSite":true,"removed":null}', 'visitor', 51, -9125077764265706386, '{"scales":[{"key":"S1","id":"total","name":"Total","description":"About","formula":"sum","direction":"positive","minAnswered":2,"prorate":true,"items":[{"item":{"field":"X12"},"reversed":false},{"item":{"field":"X14"},"reversed":true},{"item":{"field":"X16","row":"o1"},"reversed":false},{"item":{"field":"X16","row":"o2"},"reversed":false}],"bands":[{"id":"b1","min":0,"max":4,"label":"Low","text":"Take care"},{"id":"b2","min":5,"max":10,"label":"High","text":""}],"removed":null},{"key":"S2","id":"spare","name":"spare","description":"","formula":"avg","direction":null,"minAnswered":null,"prorate":false,"items":[],"bands":[],"removed":"owner"}],"rules":[{"key":"R1","id":"low","scale":"S1","when":{"test":[{"field":"X14"},{"chose":["o1",true]}]},"message":"Talk to us","removed":null},{"key":"R2","id":"old","scale":null,"when":{"test":[{"field":"X4"},{"number":["under",1]}]},"message":"Old","removed":"owner"}]}', '[{"id":234730548948067,"digest":"81ce7e632bcbe81b17158e72733e745a69d867f2efc8f2ee72f120d40bc25e11","responses":1,"removed":null},{"id":2857569414318234,"digest":"c4a2cf620a187cb231b3c542cbfed0310a104c3827c22e41de380600018c5549","responses":1,"removed":"owner"}]');
INSERT INTO apps VALUES ('quiz', 'tnxrtgzn75j6tm7mx680x8bg', 60, 0, '{"name":"Form quiz","description":"","theme":null,"language":"en","access":"secret","password":"$argon2id$v=19$m=19456,t=2,p=1$oTm7AT+HH3eDg6ULgkCKlA$6cKAl0QZoxWpiytkosxs7HVYulib9/JwSRzSwbfYWrU","once":true,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":true,"crossSite":false,"removed":null}', 'visitor', 6, 2440888032402049800, '{"scales":[],"rules":[]}', '[]');
INSERT INTO apps VALUES ('trashed', 'rjyqn6cpw0cr30q7b4j4bt80', 66, 1, '{"name":"Form trashed","description":"","theme":null,"language":"en","access":"visitor","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":"owner"}', 'visitor', 4, -6606145884393750263, '{"scales":[],"rules":[]}', '[]');
INSERT INTO apps VALUES ('purged', NULL, 70, 1, '{}', 'visitor', 4, 3720225987847924235, '{}', '[]');
INSERT INTO apps VALUES ('poll', 'jvdkkxrdxg2etcjsda5pj255', 75, 0, '{"name":"Poll","description":"","theme":null,"language":"en","access":"visitor","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}', 'visitor', 6, -3188339479089713889, '{"scales":[],"rules":[]}', '[]');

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
INSERT INTO fields VALUES ('survey', 17, 1772446259569, '{"key":"X18","id":"fax","kind":"input","rank":[17,17],"title":"fax","removed":"token"}');
INSERT INTO fields VALUES ('survey', 18, 1772446259620, '{"key":"X19","id":"count","kind":"input","rank":[18,18],"title":"count","removed":"owner"}');
INSERT INTO fields VALUES ('survey', 19, NULL, '{"key":"X20","id":"note","kind":"textarea","rank":[19,19],"title":"Notes","name":"Note","help":"Help","placeholder":"Hint","min":1,"max":500,"show_if":{"test":[{"field":"X16","row":"o2"},{"number":["atleast",1]}]}}');
INSERT INTO fields VALUES ('survey', 20, NULL, '{"key":"X21","id":"count","kind":"number","rank":[17,20],"title":"count"}');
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
INSERT INTO wordings VALUES ('poll', 'X1', '', 5, '"a"');
INSERT INTO wordings VALUES ('survey', 'X13', 'o1', 35, '"Cat"');
INSERT INTO wordings VALUES ('survey', 'X2', '', 31, '"Your name"');
INSERT INTO wordings VALUES ('survey', 'X20', '', 28, '"note"');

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
INSERT INTO revisions VALUES ('survey', 1, 7, 1772446259343, 'u_wm4bac0s', NULL, 'Create the app "Form survey"', '[{"appCreated":{"name":"Form survey","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]');
INSERT INTO revisions VALUES ('survey', 2, 8, 1772446259355, 'u_wm4bac0s', NULL, 'Add text field intro (X1), ""', '[{"fieldAdded":{"key":"X1","id":"intro","kind":"text","rank":[0,0],"title":"","help":"**Welcome**"}}]');
INSERT INTO revisions VALUES ('survey', 3, 9, 1772446259358, 'u_wm4bac0s', NULL, 'Add input field name (X2), "Your name"', '[{"fieldAdded":{"key":"X2","id":"name","kind":"input","rank":[1,1],"title":"Your name","required":true}}]');
INSERT INTO revisions VALUES ('survey', 4, 10, 1772446259364, 'u_wm4bac0s', NULL, 'Add textarea field story (X3), "story"', '[{"fieldAdded":{"key":"X3","id":"story","kind":"textarea","rank":[2,2],"title":"story"}}]');
INSERT INTO revisions VALUES ('survey', 5, 11, 1772446259372, 'u_wm4bac0s', NULL, 'Add number field age (X4), "age"', '[{"fieldAdded":{"key":"X4","id":"age","kind":"number","rank":[3,3],"title":"age","min":0}}]');
INSERT INTO revisions VALUES ('survey', 6, 12, 1772446259380, 'u_wm4bac0s', NULL, 'Add email field mail (X5), "mail"', '[{"fieldAdded":{"key":"X5","id":"mail","kind":"email","rank":[4,4],"title":"mail","unique":true}}]');
INSERT INTO revisions VALUES ('survey', 7, 13, 1772446259386, 'u_wm4bac0s', NULL, 'Add phone field phone (X6), "phone"', '[{"fieldAdded":{"key":"X6","id":"phone","kind":"phone","rank":[5,5],"title":"phone"}}]');
INSERT INTO revisions VALUES ('survey', 8, 14, 1772446259395, 'u_wm4bac0s', NULL, 'Add url field site (X7), "site"', '[{"fieldAdded":{"key":"X7","id":"site","kind":"url","rank":[6,6],"title":"site"}}]');
INSERT INTO revisions VALUES ('survey', 9, 15, 1772446259400, 'u_wm4bac0s', NULL, 'Add date field day (X8), "day"', '[{"fieldAdded":{"key":"X8","id":"day","kind":"date","rank":[7,7],"title":"day","min":"2026-01-01"}}]');
INSERT INTO revisions VALUES ('survey', 10, 16, 1772446259407, 'u_wm4bac0s', NULL, 'Add time field hour (X9), "hour"', '[{"fieldAdded":{"key":"X9","id":"hour","kind":"time","rank":[8,8],"title":"hour","max":"18:00:00"}}]');
INSERT INTO revisions VALUES ('survey', 11, 17, 1772446259417, 'u_wm4bac0s', NULL, 'Add page field more (X10), ""', '[{"fieldAdded":{"key":"X10","id":"more","kind":"page","rank":[9,9],"title":"","show_if":{"any":[{"test":[{"field":"X4"},{"number":["over",17]}]},{"all":[{"test":[{"field":"X2"},{"contains":"o"}]},{"test":[{"field":"X8"},{"answered":true}]}]}]}}}]');
INSERT INTO revisions VALUES ('survey', 12, 18, 1772446259421, 'u_wm4bac0s', NULL, 'Add radio field team (X11), "team"', '[{"fieldAdded":{"key":"X11","id":"team","kind":"radio","rank":[10,10],"title":"team","options":[{"id":"o1","label":"Red"},{"id":"o2","label":"Green"},{"id":"o3","label":"Blue"},{"id":"o4","label":"Other","other":true}]}}]');
INSERT INTO revisions VALUES ('survey', 13, 19, 1772446259428, 'u_wm4bac0s', NULL, 'Add select field size (X12), "size"', '[{"fieldAdded":{"key":"X12","id":"size","kind":"select","rank":[11,11],"title":"size","options":[{"id":"o1","label":"S","score":1},{"id":"o2","label":"M","score":2},{"id":"o3","label":"L","score":3}]}}]');
INSERT INTO revisions VALUES ('survey', 14, 20, 1772446259439, 'u_wm4bac0s', NULL, 'Add checkbox field pets (X13), "pets"', '[{"fieldAdded":{"key":"X13","id":"pets","kind":"checkbox","rank":[12,12],"title":"pets","show_if":{"any":[{"test":[{"field":"X11"},{"chose":["o3",false]}]},{"test":[{"field":"X8"},{"text":["over","2026-01-02"]}]}]},"options":[{"id":"o1","label":"Cat"},{"id":"o2","label":"Dog"}]}}]');
INSERT INTO revisions VALUES ('survey', 15, 21, 1772446259449, 'u_wm4bac0s', NULL, 'Add scale field mood (X14), "mood"', '[{"fieldAdded":{"key":"X14","id":"mood","kind":"scale","rank":[13,13],"title":"mood","min":1,"max":3,"options":[{"id":"o1","label":"1","score":1},{"id":"o2","label":"2","score":2},{"id":"o3","label":"3","score":3}]}}]');
INSERT INTO revisions VALUES ('survey', 16, 22, 1772446259456, 'u_wm4bac0s', NULL, 'Add nps field likely (X15), "likely"', '[{"fieldAdded":{"key":"X15","id":"likely","kind":"nps","rank":[14,14],"title":"likely","options":[{"id":"o1","label":"0","score":0},{"id":"o2","label":"1","score":1},{"id":"o3","label":"2","score":2},{"id":"o4","label":"3","score":3},{"id":"o5","label":"4","score":4},{"id":"o6","label":"5","score":5},{"id":"o7","label":"6","score":6},{"id":"o8","label":"7","score":7},{"id":"o9","label":"8","score":8},{"id":"o10","label":"9","score":9},{"id":"o11","label":"10","score":10}]}}]');
INSERT INTO revisions VALUES ('survey', 17, 23, 1772446259464, 'u_wm4bac0s', NULL, 'Add matrix field grid (X16), "grid"', '[{"fieldAdded":{"key":"X16","id":"grid","kind":"matrix","rank":[15,15],"title":"grid","options":[{"id":"o1","label":"Pay","is_row":true},{"id":"o2","label":"Hours","is_row":true},{"id":"o3","label":"Bad","score":0},{"id":"o4","label":"Good","score":2}]}}]');
INSERT INTO revisions VALUES ('survey', 18, 24, 1772446259472, 'u_wm4bac0s', NULL, 'Add consent field agree (X17), "agree"', '[{"fieldAdded":{"key":"X17","id":"agree","kind":"consent","rank":[16,16],"title":"agree","options":[{"id":"o1","label":"Yes"}]}}]');
INSERT INTO revisions VALUES ('survey', 19, 25, 1772446259480, 'u_wm4bac0s', NULL, 'Add input field fax (X18), "fax"', '[{"fieldAdded":{"key":"X18","id":"fax","kind":"input","rank":[17,17],"title":"fax"}}]');
INSERT INTO revisions VALUES ('survey', 20, 26, 1772446259486, 'u_wm4bac0s', NULL, 'Add input field count (X19), "count"', '[{"fieldAdded":{"key":"X19","id":"count","kind":"input","rank":[18,18],"title":"count"}}]');
INSERT INTO revisions VALUES ('survey', 21, 27, 1772446259492, 'u_wm4bac0s', NULL, 'Add input field note (X20), "note"', '[{"fieldAdded":{"key":"X20","id":"note","kind":"input","rank":[19,19],"title":"note"}}]');
INSERT INTO revisions VALUES ('survey', 22, 28, 1772446259499, 'u_wm4bac0s', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]');
INSERT INTO revisions VALUES ('survey', 23, 31, 1772446259569, 't_bvn8v2da', NULL, 'Remove field fax (X18), "fax"', '[{"field":["X18",{"removed":{"before":null,"after":"token"}}]}]');
INSERT INTO revisions VALUES ('survey', 24, 32, 1772446259583, 'u_wm4bac0s', NULL, 'Change name of the app from "Form survey" to "Staff survey", and 3 more changes', '[{"app":{"name":{"before":"Form survey","after":"Staff survey"}}},{"app":{"description":{"before":"","after":"It''s short"}}},{"app":{"theme":{"before":null,"after":"#0f766e"}}},{"app":{"language":{"before":"en","after":"de"}}}]');
INSERT INTO revisions VALUES ('survey', 25, 33, 1772446259586, 'u_wm4bac0s', NULL, 'Change opens of the app from none to "2026-01-01 09:00 Europe/Berlin", and 4 more changes', '[{"app":{"opens":{"before":null,"after":{"at":"2026-01-01T08:00:00Z","zone":"Europe/Berlin"}}}},{"app":{"closes":{"before":null,"after":{"moment":{"at":"2026-04-01T10:10:59.586Z","zone":"UTC"},"days":30}}}},{"app":{"cap":{"before":null,"after":50}}},{"app":{"thanks":{"before":"","after":"Thanks"}}},{"app":{"closedMessage":{"before":"","after":"Closed"}}}]');
INSERT INTO revisions VALUES ('survey', 26, 34, 1772446259596, 'u_wm4bac0s', NULL, 'Let other sites post responses', '[{"app":{"crossSite":{"before":false,"after":true}}}]');
INSERT INTO revisions VALUES ('survey', 27, 35, 1772446259604, 'u_wm4bac0s', NULL, 'Change id of field tale (X3) from "story" to "tale"', '[{"field":["X3",{"id":{"before":"story","after":"tale"}}]}]');
INSERT INTO revisions VALUES ('survey', 28, 36, 1772446259612, 'u_wm4bac0s', NULL, 'Change type of field note (X20) from "input" to "textarea", and 7 more changes', '[{"field":["X20",{"kind":{"before":"input","after":"textarea"}}]},{"field":["X20",{"title":{"before":"note","after":"Notes"}}]},{"field":["X20",{"name":{"before":"","after":"Note"}}]},{"field":["X20",{"help":{"before":"","after":"Help"}}]},{"field":["X20",{"placeholder":{"before":"","after":"Hint"}}]},{"field":["X20",{"min":{"before":null,"after":1}}]},{"field":["X20",{"max":{"before":null,"after":500}}]},{"field":["X20",{"showIf":{"before":null,"after":{"test":[{"field":"X16","row":"o2"},{"number":["atleast",1]}]}}}]}]');
INSERT INTO revisions VALUES ('survey', 29, 37, 1772446259620, 'u_wm4bac0s', NULL, 'Remove field count (X19), "count", and 1 more change', '[{"field":["X19",{"removed":{"before":null,"after":"owner"}}]},{"fieldAdded":{"key":"X21","id":"count","kind":"number","rank":[17,20],"title":"count"}}]');
INSERT INTO revisions VALUES ('survey', 30, 38, 1772446259628, 'u_wm4bac0s', NULL, 'Change minLabel of field mood (X14) from "" to "Low", and 1 more change', '[{"field":["X14",{"minLabel":{"before":"","after":"Low"}}]},{"field":["X14",{"maxLabel":{"before":"","after":"High"}}]}]');
INSERT INTO revisions VALUES ('survey', 31, 39, 1772446259636, 'u_wm4bac0s', NULL, 'Change title of field name (X2) from "Your name" to "Full name"', '[{"field":["X2",{"title":{"before":"Your name","after":"Full name"}}]}]');
INSERT INTO revisions VALUES ('survey', 32, 40, 1772446259643, 'u_wm4bac0s', NULL, 'Change unique of field phone (X6) from false to true', '[{"field":["X6",{"unique":{"before":false,"after":true}}]}]');
INSERT INTO revisions VALUES ('survey', 33, 41, 1772446259651, 'u_wm4bac0s', NULL, 'Reorder the options of field team (X11), and 5 more changes', '[{"field":["X11",{"optionOrder":{"before":[],"after":["o3","o1","o5","o4"]}}]},{"option":["X11","o1",{"seats":{"before":null,"after":9}}]},{"option":["X11","o2",{"removed":{"before":null,"after":"owner"}}]},{"option":["X11","o3",{"seats":{"before":null,"after":9}}]},{"option":["X11","o4",{"seats":{"before":null,"after":9}}]},{"optionAdded":["X11",{"id":"o5","label":"Pink","seats":9}]}]');
INSERT INTO revisions VALUES ('survey', 34, 42, 1772446259663, 'u_wm4bac0s', NULL, 'Change score of option "S" of field size (X12) from 1 to 0', '[{"option":["X12","o1",{"score":{"before":1,"after":0}}]}]');
INSERT INTO revisions VALUES ('survey', 35, 43, 1772446259666, 'u_wm4bac0s', NULL, 'Change label of an option of field pets (X13) from "Cat" to "Cats"', '[{"option":["X13","o1",{"label":{"before":"Cat","after":"Cats"}}]}]');
INSERT INTO revisions VALUES ('survey', 36, 44, 1772446259676, 'u_wm4bac0s', NULL, 'Move field agree (X17) up', '[{"field":["X17",{"rank":{"before":[16,16],"after":[0,1,16]}}]}]');
INSERT INTO revisions VALUES ('survey', 37, 45, 1772446259687, 'u_wm4bac0s', NULL, 'Add scale sum, "sum"', '[{"scaleAdded":{"key":"S1","id":"sum","name":"sum","description":"","formula":"sum","direction":null,"minAnswered":null,"prorate":false,"items":[],"bands":[],"removed":null}}]');
INSERT INTO revisions VALUES ('survey', 38, 46, 1772446259690, 'u_wm4bac0s', NULL, 'Change items of scale sum from "" to "size, mood (reversed), grid.1, grid.2"', '[{"scale":["S1",{"items":{"before":[],"after":[{"item":{"field":"X12"},"reversed":false},{"item":{"field":"X14"},"reversed":true},{"item":{"field":"X16","row":"o1"},"reversed":false},{"item":{"field":"X16","row":"o2"},"reversed":false}]}}]}]');
INSERT INTO revisions VALUES ('survey', 39, 47, 1772446259698, 'u_wm4bac0s', NULL, 'Change bands of scale sum from "" to "0 to 4: Low. Take care 5 to 10: High."', '[{"scale":["S1",{"bands":{"before":[],"after":[{"id":"b1","min":0,"max":4,"label":"Low","text":"Take care"},{"id":"b2","min":5,"max":10,"label":"High","text":""}]}}]}]');
INSERT INTO revisions VALUES ('survey', 40, 48, 1772446259703, 'u_wm4bac0s', NULL, 'Change name of scale sum from "sum" to "Total", and 4 more changes', '[{"scale":["S1",{"name":{"before":"sum","after":"Total"}}]},{"scale":["S1",{"description":{"before":"","after":"About"}}]},{"scale":["S1",{"direction":{"before":null,"after":"positive"}}]},{"scale":["S1",{"minAnswered":{"before":null,"after":2}}]},{"scale":["S1",{"prorate":{"before":false,"after":true}}]}]');
INSERT INTO revisions VALUES ('survey', 41, 49, 1772446259712, 'u_wm4bac0s', NULL, 'Change id of scale total from "sum" to "total"', '[{"scale":["S1",{"id":{"before":"sum","after":"total"}}]}]');
INSERT INTO revisions VALUES ('survey', 42, 50, 1772446259720, 'u_wm4bac0s', NULL, 'Add rule low, which flags mood = 1', '[{"ruleAdded":{"key":"R1","id":"low","scale":"S1","when":{"test":[{"field":"X14"},{"chose":["o1",true]}]},"message":"Talk to us","removed":null}}]');
INSERT INTO revisions VALUES ('survey', 43, 51, 1772446259723, 'u_wm4bac0s', NULL, 'Add rule old, which flags age < 1', '[{"ruleAdded":{"key":"R2","id":"old","scale":null,"when":{"test":[{"field":"X4"},{"number":["under",1]}]},"message":"Old","removed":null}}]');
INSERT INTO revisions VALUES ('survey', 44, 52, 1772446259726, 'u_wm4bac0s', NULL, 'Remove rule old, which flags age < 1', '[{"rule":["R2",{"removed":{"before":null,"after":"owner"}}]}]');
INSERT INTO revisions VALUES ('survey', 45, 53, 1772446259735, 'u_wm4bac0s', NULL, 'Add scale spare, "spare"', '[{"scaleAdded":{"key":"S2","id":"spare","name":"spare","description":"","formula":"sum","direction":null,"minAnswered":null,"prorate":false,"items":[],"bands":[],"removed":null}}]');
INSERT INTO revisions VALUES ('survey', 46, 54, 1772446259743, 'u_wm4bac0s', NULL, 'Change format of scale spare from "sum" to "avg"', '[{"scale":["S2",{"formula":{"before":"sum","after":"avg"}}]}]');
INSERT INTO revisions VALUES ('survey', 47, 55, 1772446259752, 'u_wm4bac0s', NULL, 'Remove scale spare', '[{"scale":["S2",{"removed":{"before":null,"after":"owner"}}]}]');
INSERT INTO revisions VALUES ('survey', 48, 56, 1772446259760, 'u_wm4bac0s', NULL, 'Change other of option "Dog" of field pets (X13) from false to true', '[{"option":["X13","o2",{"other":{"before":false,"after":true}}]}]');
INSERT INTO revisions VALUES ('survey', 49, 57, 1772446259790, 'u_wm4bac0s', NULL, 'Import 1 response', '[{"importAdded":{"id":234730548948067,"digest":"81ce7e632bcbe81b17158e72733e745a69d867f2efc8f2ee72f120d40bc25e11","responses":1,"removed":null}}]');
INSERT INTO revisions VALUES ('survey', 50, 58, 1772446259812, 'u_wm4bac0s', NULL, 'Import 1 response', '[{"importAdded":{"id":2857569414318234,"digest":"c4a2cf620a187cb231b3c542cbfed0310a104c3827c22e41de380600018c5549","responses":1,"removed":null}}]');
INSERT INTO revisions VALUES ('survey', 51, 59, 1772446259822, 'u_wm4bac0s', 58, 'Remove the import of 1 response', '[{"import":[{"id":2857569414318234,"digest":"c4a2cf620a187cb231b3c542cbfed0310a104c3827c22e41de380600018c5549","responses":1,"removed":"owner"},{"removed":{"before":null,"after":"owner"}}]}]');
INSERT INTO revisions VALUES ('quiz', 1, 60, 1772446259832, 'u_wm4bac0s', NULL, 'Create the app "Form quiz"', '[{"appCreated":{"name":"Form quiz","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]');
INSERT INTO revisions VALUES ('quiz', 2, 61, 1772446259840, 'u_wm4bac0s', NULL, 'Add radio field city (X1), "Capital"', '[{"fieldAdded":{"key":"X1","id":"city","kind":"radio","rank":[0,0],"title":"Capital","options":[{"id":"o1","label":"Paris"},{"id":"o2","label":"Lyon"}]}}]');
INSERT INTO revisions VALUES ('quiz', 3, 62, 1772446259843, 'u_wm4bac0s', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]');
INSERT INTO revisions VALUES ('quiz', 4, 63, 1772446259854, 'u_wm4bac0s', NULL, 'Change required of field city (X1) from false to true, and 3 more changes', '[{"field":["X1",{"required":{"before":false,"after":true}}]},{"field":["X1",{"right":{"before":[],"after":[["o1"]]}}]},{"field":["X1",{"points":{"before":null,"after":2}}]},{"field":["X1",{"explanation":{"before":"","after":"On the Seine"}}]}]');
INSERT INTO revisions VALUES ('quiz', 5, 64, 1772446259860, 'u_wm4bac0s', NULL, 'Take one response a browser, and 1 more change', '[{"app":{"once":{"before":false,"after":true}}},{"app":{"showsResults":{"before":false,"after":true}}}]');
INSERT INTO revisions VALUES ('quiz', 6, 65, 1772446259871, 'u_wm4bac0s', NULL, 'Change who may answer from anyone with the link to anyone with the link and the password, and 1 more change', '[{"app":{"access":{"before":"visitor","after":"secret"}}},{"app":{"password":{"before":null,"after":"$argon2id$v=19$m=19456,t=2,p=1$oTm7AT+HH3eDg6ULgkCKlA$6cKAl0QZoxWpiytkosxs7HVYulib9/JwSRzSwbfYWrU"}}}]');
INSERT INTO revisions VALUES ('trashed', 1, 66, 1772446259947, 'u_wm4bac0s', NULL, 'Create the app "Form trashed"', '[{"appCreated":{"name":"Form trashed","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]');
INSERT INTO revisions VALUES ('trashed', 2, 67, 1772446259955, 'u_wm4bac0s', NULL, 'Add input field q1 (X1), "q1"', '[{"fieldAdded":{"key":"X1","id":"q1","kind":"input","rank":[0,0],"title":"q1"}}]');
INSERT INTO revisions VALUES ('trashed', 3, 68, 1772446259962, 'u_wm4bac0s', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]');
INSERT INTO revisions VALUES ('trashed', 4, 69, 1772446259975, 'u_wm4bac0s', NULL, 'Move the app to the trash', '[{"app":{"removed":{"before":null,"after":"owner"}}}]');
INSERT INTO revisions VALUES ('poll', 1, 75, 1772446260023, 'u_wm4bac0s', NULL, 'Create the app "Form poll"', '[{"appCreated":{"name":"Form poll","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]');
INSERT INTO revisions VALUES ('poll', 2, 76, 1772446260028, 'u_wm4bac0s', NULL, 'Add input field a (X1), "a"', '[{"fieldAdded":{"key":"X1","id":"a","kind":"input","rank":[0,0],"title":"a"}}]');
INSERT INTO revisions VALUES ('poll', 3, 77, 1772446260035, 'u_wm4bac0s', NULL, 'Add input field b (X2), "b"', '[{"fieldAdded":{"key":"X2","id":"b","kind":"input","rank":[1,1],"title":"b"}}]');
INSERT INTO revisions VALUES ('poll', 4, 78, 1772446260038, 'u_wm4bac0s', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]');
INSERT INTO revisions VALUES ('poll', 5, 84, 1772446260086, 't_bvn8v2da', NULL, 'Change title of field a (X1) from "a" to "Applied"', '[{"field":["X1",{"title":{"before":"a","after":"Applied"}}]}]');
INSERT INTO revisions VALUES ('poll', 6, 93, 1772446260168, 't_bvn8v2da', NULL, 'Change name of the app from "Form poll" to "Poll"', '[{"app":{"name":{"before":"Form poll","after":"Poll"}}}]');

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
INSERT INTO responses VALUES ('survey', 1, 1772446259513, 22, 0, NULL, '{"X2":"Zoë \"東京\" O''Neil","X3":"Two\nlines","X4":30.5,"X5":"zoe@example.com","X6":"+44 20 7946 0000","X7":"https://example.com/","X8":"2026-02-28","X9":"14:30","X11":["o2"],"X12":["o2"],"X13":["o1","o2"],"X14":["o1"],"X15":["o10"],"X16":{"o1":"o3","o2":"o4"},"X17":["o1"],"X18":"555 0100","X19":"three","X20":"None"}', NULL, 0);
INSERT INTO responses VALUES ('survey', 2, 1772446259524, 22, 0, NULL, '{"X2":"Al","X4":40,"X11":{"chosen":["o4"],"other":"Teal"},"X12":["o1"],"X14":["o3"]}', NULL, 0);
INSERT INTO responses VALUES ('survey', 3, 1772446259526, 22, 1, NULL, '{"X2":"remove"}', NULL, 0);
INSERT INTO responses VALUES ('survey', 5, 1772446259787, 49, 0, NULL, '{"X2":"Kept","X4":50}', 234730548948067, 0);
INSERT INTO responses VALUES ('survey', 6, 1772446259810, 50, 1, NULL, '{"X2":"Undone"}', 2857569414318234, 1);
INSERT INTO responses VALUES ('quiz', 1, 1772446259869, 5, 0, NULL, '{"X1":["o1"]}', NULL, 0);
INSERT INTO responses VALUES ('trashed', 1, 1772446259969, 3, 0, NULL, '{"X1":"an answer"}', NULL, 0);
INSERT INTO responses VALUES ('poll', 1, 1772446260056, 4, 0, NULL, '{"X1":"x","X2":"y"}', NULL, 0);
INSERT INTO responses VALUES ('poll', 2, 1772446260134, 6, 0, NULL, '{"X2":"held","X3":1}', 1916730408501392, 0);
INSERT INTO responses VALUES ('survey', 7, 1772446260237, 51, 0, NULL, '{"X2":"Delivered"}', NULL, 0);
INSERT INTO responses VALUES ('survey', 8, 1772446260603, 51, 0, NULL, '{"X2":"Undelivered"}', NULL, 0);

CREATE TABLE stagings (
    id         INTEGER PRIMARY KEY,
    app        TEXT NOT NULL REFERENCES apps,
    actor_id   TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    approval   BIGINT,
    proposal   TEXT NOT NULL
);
INSERT INTO stagings VALUES (1916730408501392, 'poll', 't_bvn8v2da', 1773051060135, 90, '{"additions":[{"fieldAdded":{"key":"X3","id":"c","kind":"number","rank":[2,2],"title":"c"}},{"importAdded":{"id":1916730408501392,"digest":"1796de8c1c8acf9cd5b2d9ac76b01113113c6bdcd0ec7e659a0c6edde157496d","responses":1,"removed":null}}],"tally":{"responses":1,"fields":{"X2":{"answered":1,"typed":0,"sum":0,"options":{}},"X3":{"answered":1,"typed":0,"sum":1000000000000000,"options":{}}}},"report":{"responses":1,"headerRow":1,"columns":[{"column":1,"heading":"b","field":"b","type":"input","new":false,"holds":"the answer","cells":1},{"column":2,"heading":"c","field":"c","type":"number","new":true,"holds":"the answer","cells":1}],"notes":["No column says when they were sent, so they have the time of the import."]}}');

CREATE TABLE tallies (
    app         TEXT PRIMARY KEY REFERENCES apps,
    last_number BIGINT NOT NULL,
    responses   BIGINT NOT NULL,
    epoch       BIGINT NOT NULL,
    stamp       BIGINT NOT NULL,
    counts      TEXT NOT NULL
);
INSERT INTO tallies VALUES ('survey', 8, 5, 5, -4818670962782543696, '{"responses":5,"fields":{"X2":{"answered":5,"typed":0,"sum":0,"options":{}},"X3":{"answered":1,"typed":0,"sum":0,"options":{}},"X4":{"answered":3,"typed":0,"sum":120500000000000000,"options":{}},"X5":{"answered":1,"typed":0,"sum":0,"options":{}},"X6":{"answered":1,"typed":0,"sum":0,"options":{}},"X7":{"answered":1,"typed":0,"sum":0,"options":{}},"X8":{"answered":1,"typed":0,"sum":0,"options":{}},"X9":{"answered":1,"typed":0,"sum":0,"options":{}},"X11":{"answered":2,"typed":1,"sum":0,"options":{"o2":1,"o4":1}},"X12":{"answered":2,"typed":0,"sum":0,"options":{"o1":1,"o2":1}},"X13":{"answered":1,"typed":0,"sum":0,"options":{"o1":1,"o2":1}},"X14":{"answered":2,"typed":0,"sum":0,"options":{"o1":1,"o3":1}},"X15":{"answered":1,"typed":0,"sum":0,"options":{"o10":1}},"X16":{"answered":1,"typed":0,"sum":0,"options":{"o1":1,"o2":1,"o3":1,"o4":1},"rows":{"o1":{"answered":1,"typed":0,"sum":0,"options":{"o3":1}},"o2":{"answered":1,"typed":0,"sum":0,"options":{"o4":1}}}},"X17":{"answered":1,"typed":0,"sum":0,"options":{"o1":1}},"X18":{"answered":1,"typed":0,"sum":0,"options":{}},"X19":{"answered":1,"typed":0,"sum":0,"options":{}},"X20":{"answered":1,"typed":0,"sum":0,"options":{}}}}');
INSERT INTO tallies VALUES ('quiz', 1, 1, 0, -9206138203323482930, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{"o1":1}}}}');
INSERT INTO tallies VALUES ('trashed', 1, 1, 0, 2304164029296871977, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{}}}}');
INSERT INTO tallies VALUES ('poll', 2, 1, 0, -2639478680447704175, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{}},"X2":{"answered":1,"typed":0,"sum":0,"options":{}}}}');

CREATE TABLE scores (
    app     TEXT PRIMARY KEY REFERENCES apps,
    basis   TEXT NOT NULL,
    through BIGINT NOT NULL,
    counts  TEXT NOT NULL
);
INSERT INTO scores VALUES ('survey', '32bca6c3b60c83e2b38804d51158223ae8824b3f19e7a1908e745f923979dc91', 8, '{"flagged":1,"rules":{"R1":1},"scales":{"S1":{"scored":2,"sum":9.0,"bands":{"b1":1,"b2":1}}},"quiz":{"scored":0,"sum":0.0,"bands":{}},"right":{}}');

CREATE TABLE uniques (
    app    TEXT NOT NULL REFERENCES apps,
    digest TEXT NOT NULL,
    number BIGINT NOT NULL,
    PRIMARY KEY (app, digest, number)
) WITHOUT ROWID;
INSERT INTO uniques VALUES ('survey', '0a4c1ac23008e2ab85756e69009068f7b490cd861ae839a990b1cbabf5cbfa14', 1);
INSERT INTO uniques VALUES ('survey', 'b4345aefadeba6b0633d28b585e950f98e13a30376514b03981ceb6c2aeba833', 1);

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
INSERT INTO owners VALUES ('u_wm4bac0s', 'owner@example.com', '$argon2id$v=19$m=19456,t=2,p=1$FX4YK4ugNdyF6GWCJnHQBA$f2TDjNz6XJzuNrPh/GGLl0JzaNcWmYgGqPms8O4hZDQ');

CREATE TABLE sessions (
    digest     TEXT PRIMARY KEY,
    owner      TEXT NOT NULL REFERENCES owners,
    expires_at BIGINT NOT NULL,
    ends_at    BIGINT NOT NULL
);
INSERT INTO sessions VALUES ('562ac09a1ea6ddccd449c7cfc21be16938880ae88db98040f585683380377926', 'u_wm4bac0s', 1772447159334, 1772447159334);

CREATE TABLE failures (
    digest TEXT NOT NULL,
    guess  TEXT NOT NULL,
    at     BIGINT NOT NULL
);
CREATE INDEX failures_by_digest ON failures (digest, at);
INSERT INTO failures VALUES ('d861e92fd9516e13d2600c2493da2d138f74053890c5c6a109eba6c9ab567388', 'sxr1fg7s2bt215ks', 1772446260179);
INSERT INTO failures VALUES ('b8a63392ccf1f4fa8c8e05d5c8cae93ce277202436d59dee2a9dc6d0de530d7e', 'sxr1fg7s2bt215ks', 1772446260179);
INSERT INTO failures VALUES ('aa400d2eb1b7436e3737efb26705bb72e2a6c25892012bebbcbe8d1af38c9165', 'sxr1fg7s2bt215ks', 1772446260179);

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
INSERT INTO tokens VALUES ('t_bvn8v2da', '7d7a7f6fac395e938df54c4ec6252323c7ee3f9c780bcaf65503be9bdf028249', 'claude', 'agent', '[]', 1772442659236, NULL, NULL, 1772446259568);
INSERT INTO tokens VALUES ('t_kkdygqvq', 'b03b924aca32d78e58ee90c1fd5fc870396d949d0c861b4d53ad68b0eff0557e', 'old', 'agent', '["poll"]', 1772446260145, 1780222260145, 1772446260164, 1772446260159);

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
INSERT INTO audit VALUES (1, 1772442659144, 'admin', 'admin', '', 'applied', 'admin owner add', 'admin owner add --email owner@example.com', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'bf8514ed2401fd15d2fa231f08ad99dd5b9da20fb0c44256e70752735c7f61b7');
INSERT INTO audit VALUES (2, 1772442659230, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', '', 'signin', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '223f17b3f49916bf9043d2101d0596c39d9aa5a85d9f599ca988de66d2c799e8');
INSERT INTO audit VALUES (3, 1772442659236, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess token create', 'assess token create --name claude --role agent', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '3c112408fc2f0197f36d46be4e41ea7b23b231c45cea0809c9755b293ebce4c4');
INSERT INTO audit VALUES (4, 1772442659245, 't_bvn8v2da', 'claude', 'agent', 'blocked', 'assess app clear', 'assess app clear', '', 'Command not allowed: assess app clear: it is not on the role''s allowlist', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '1ebefba03bc51fb3cbcbc8bfe829390218291b9fd02a205d50a53e41cd3c269f');
INSERT INTO audit VALUES (5, 1772446259334, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', '', 'signin', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '202adf54c5971bb4d2866adbdddb34fec600bad37f1b2d70d8d774961309c29b');
INSERT INTO audit VALUES (6, 1772442659251, 't_bvn8v2da', 'claude', 'agent', 'blocked', 'assess app clear', 'assess app clear', '', '1 more like this, folded into one entry', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'ae2d44a0ed50b924ad4cc71b476039c4dfa74f92fa87d3ff54a0b8358d2fb466');
INSERT INTO audit VALUES (7, 1772446259343, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id survey --name "Form survey"', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'f8d3d4a595146d8e504c6d0131196dc193cac0639525632133e77030f7f8a3ae');
INSERT INTO audit VALUES (8, 1772446259355, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id intro --type text --content "**Welcome**"', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '5b013118cbd52ca9c92cd2e8ba7153a6eeb9a04689122e8ebcd452fdb54b4831');
INSERT INTO audit VALUES (9, 1772446259358, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id name --title "Your name" --required', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '36d9c0505889b6c065c79b9b9812282943706d900a6b459ebb7bd4f8a9e5d4ca');
INSERT INTO audit VALUES (10, 1772446259364, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id story --type textarea', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '311304779a61e01afed3d072678e8d410c1904aecade0424ec0d02380c8924e6');
INSERT INTO audit VALUES (11, 1772446259372, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id age --type number --min 0', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '4dc137d9ba5f541a35fbc407301ae77b1b3cba75bd743bbaa85b167197529cca');
INSERT INTO audit VALUES (12, 1772446259380, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id mail --type email --unique', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '1b607aefdd5881a54f3d74a5eb67b6c419e45adadda0aea9e92c36350def5ea2');
INSERT INTO audit VALUES (13, 1772446259386, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id phone --type phone', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '5e3c7eba85c13bc5a0702d59f2dbcd2d706124f74a5c2614e22c2edbedf1d2f9');
INSERT INTO audit VALUES (14, 1772446259395, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id site --type url', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '7f399d5350a5611a154c25b2b3d49878d16efd214152d0b7c934a26736120ec6');
INSERT INTO audit VALUES (15, 1772446259400, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id day --type date --min 2026-01-01', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'e90bc3e35094638be06f2f69256a7547c33b15d65fd78944f5d5961d7f23ae0a');
INSERT INTO audit VALUES (16, 1772446259407, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id hour --type time --max 18:00', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '83dbab13e8472c0bf67e3e0ef4acfc38b139a8d52d2057a34569b88c3a9ab1b3');
INSERT INTO audit VALUES (17, 1772446259417, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id more --type page --show-if "age > 17 or name includes o and day answered"', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '6c9ad4c24d59ad3a55945abc3cc5368ae6e71106dd02fd3b6a5a4603553ccb83');
INSERT INTO audit VALUES (18, 1772446259421, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id team --type radio --options Red,Green,Blue --other', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'ce82f0c2696fd1babbee2ed5b09bd7bf585639beb8a17a632b16ee156a4e6d10');
INSERT INTO audit VALUES (19, 1772446259428, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id size --type select --options S:1,M:2,L:3', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '7f9590c4d846fa6ebfac290024bc5e9ef2b805e8d7eee7671fa1468edee1ae1c');
INSERT INTO audit VALUES (20, 1772446259439, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id pets --type checkbox --options Cat,Dog --show-if "team != Blue or day > 2026-01-02"', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '9d4e2cbc2ceae7309f83d67f35aeaec02b70e03b98c91abc86fd6c9673481f15');
INSERT INTO audit VALUES (21, 1772446259449, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id mood --type scale --min 1 --max 3', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'ff695f1e1d2265515dfca3a73ab9040ff1f55365540f6fcb5d5a48f7d3468dbb');
INSERT INTO audit VALUES (22, 1772446259456, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id likely --type nps', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'db7645618f4d8c57b36b66419ce60ed4b172781a54730bd74035c617a8be1d50');
INSERT INTO audit VALUES (23, 1772446259464, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id grid --type matrix --rows Pay,Hours --options Bad:0,Good:2', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '168883798345bb6da33227c310c4cd487adc27b70d50a1ccc240ddadf1e57dae');
INSERT INTO audit VALUES (24, 1772446259472, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id agree --type consent', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '2e901869305b42bfdc2851ebeb8f318f60c7a45e20d63b8b1f5b41549a41c502');
INSERT INTO audit VALUES (25, 1772446259480, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id fax', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '956675dab48556a906e56a5d9d9b9285646cfc24fe1d62958c9c9c6a12f65230');
INSERT INTO audit VALUES (26, 1772446259486, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id count', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'ec03d112e6981cff315d187033a83d5fc327f046f6488076ebf7ed78a74ff63f');
INSERT INTO audit VALUES (27, 1772446259492, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id note', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'efef188289c6f78508863f7431e1bc6f4189362aee5b7e80bb29bf2297df6f2e');
INSERT INTO audit VALUES (28, 1772446259499, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app survey --form-type visitor', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'bd07211cf8f3a3fe6950f4cc479c6b5f014f3e35a479c8a6f636d836989b6c39');
INSERT INTO audit VALUES (29, 1772446259529, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess response remove', 'assess response remove --app survey --id 3', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '2fed8f0682bec39e801d2088dddfab361244282fff624fc970d0b88671e7fe52');
INSERT INTO audit VALUES (30, 1772446259549, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess response erase', 'assess response erase --app survey --id 4', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '7c94920dd4fff382c5a191d23b255049a49d71fbea190308245d0a01bfaf9867');
INSERT INTO audit VALUES (31, 1772446259569, 't_bvn8v2da', 'claude', 'agent', 'applied', 'assess form remove', 'assess form remove --app survey --id fax', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'a4103e1daee6284b48997b0555a6a3425984fa8f2eb12b5246884bff27cffbb4');
INSERT INTO audit VALUES (32, 1772446259583, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess app update', 'assess app update --name "Staff survey" --description "It''s short" --theme teal --language de --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'fcbdd8abd936cd5fe5591170ed9c357ac24790fd2736b25f09b37bce5d7871cf');
INSERT INTO audit VALUES (33, 1772446259586, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --opens-at "2026-01-01 09:00 Europe/Berlin" --form-day 30 --max-responses 50 --thanks Thanks --closed-message Closed --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '51c09cf76aefa9d45a1cc3bbc693af8570abdf8f233b08eb180b3d3df63383f9');
INSERT INTO audit VALUES (34, 1772446259596, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess share api', 'assess share api --submit true --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '63316d6f21d638d3c40ed9fb715e014ba25be00a9d2b9318c79687fc91e2ffc4');
INSERT INTO audit VALUES (35, 1772446259604, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess form set-property', 'assess form set-property --id story --property id --value tale --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '5d5ba8908700e43c6a1ac3bff27f1bc1332fc0850ee71209181287938ec33c12');
INSERT INTO audit VALUES (36, 1772446259612, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id note --type textarea --title Notes --name Note --content Help --placeholder Hint --min 1 --max 500 --show-if "grid.2 >= 1" --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '917cd3c7b0598e93c9dce4a2647126e1b0d2981c7d3039be84927af7f1106753');
INSERT INTO audit VALUES (37, 1772446259620, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id count --type number --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '6f3c4c152c625a8e66c9dd549fdb8f0bc35630f525277fd2f3ce5a13fe1b65b4');
INSERT INTO audit VALUES (38, 1772446259628, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id mood --min-label Low --max-label High --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '080013740c8675e224f859700018522195a00b41971bb414984dcc1e62da7ec9');
INSERT INTO audit VALUES (39, 1772446259636, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id name --title "Full name" --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '5f700f5e2156e951ff20378fa53251e33a3bf7b94939bb48f6f0c61b63e1a864');
INSERT INTO audit VALUES (40, 1772446259643, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id phone --unique --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '2798a69286129a4820ab13d374986dd5bafc6089191e6c79d3ef4103b9d7bc0c');
INSERT INTO audit VALUES (41, 1772446259651, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id team --options Blue,Red,Pink --seats 9 --replace-options --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'b348befcfa0eef135b4431c6f18bec1bc73221efb14c9da6f374d467ed6b57dd');
INSERT INTO audit VALUES (42, 1772446259663, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id size --options S:0,M:2,L:3 --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '55d18e10e94b30d1c6ef9a7158e80ba519cc66f376693b282748dfcfa5e5de40');
INSERT INTO audit VALUES (43, 1772446259666, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess form set-property', 'assess form set-property --id pets --property options.0.label --value Cats --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'e7b072f073cca17a39da0402fc16575bc4997c9d14060770160251e189dc866a');
INSERT INTO audit VALUES (44, 1772446259676, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess form move', 'assess form move --id agree --pos 2 --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'dabf60e1c640773434f6fd680cb0c91d7ae33facee8a32638e309b2e29fba031');
INSERT INTO audit VALUES (45, 1772446259687, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess scale add', 'assess scale add --id sum --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'e18353c6b875c8ad860a3a0d6527ba5c67716c63ff59a9cdd132032a11ae5e24');
INSERT INTO audit VALUES (46, 1772446259690, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess scale keys add', 'assess scale keys add --scale sum --fields size,mood,grid --polarities mood:negative --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '302aa831a110df978135f6f51819d3217eb57208df9a851d53d2828710f30e5a');
INSERT INTO audit VALUES (47, 1772446259698, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess scale data add', 'assess scale data add --scale sum --ranges "0-4:Low:Take care,5-10:High" --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '35d9905eb9c54d8dc1b2d6a34b9a406a6f08b0c45e47b6606866cc097aa69803');
INSERT INTO audit VALUES (48, 1772446259703, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess scale update', 'assess scale update --id sum --name Total --kbText About --direction positive --min-answered 2 --prorate --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '2e52eba460be61cc23663e5748102eaab4ee4a6d78c6cb435f14e2c9064390d2');
INSERT INTO audit VALUES (49, 1772446259712, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess scale set', 'assess scale set --id sum --property id --value total --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'cc14defc6717c7727ff1c07cdc9f64f049fcab691caf823000614a80226ba940');
INSERT INTO audit VALUES (50, 1772446259720, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess scale rule add', 'assess scale rule add --scale total --id low --when "mood = 1" --message "Talk to us" --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '16bd11ea13012f988b8ad087640b7b63d8e562249ebd8a7b86d87d4e1d5ba465');
INSERT INTO audit VALUES (51, 1772446259723, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess scale rule add', 'assess scale rule add --id old --when "age < 1" --message Old --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '18a295e9dfcd43c36af360eb88870298de5335683d63882362458d2aa78aa6c3');
INSERT INTO audit VALUES (52, 1772446259726, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess scale rule remove', 'assess scale rule remove --id old --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '3fde026a5c78200dee54068aaa894296e8692fc85df4fd224fd94731cab19fd8');
INSERT INTO audit VALUES (53, 1772446259735, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess scale add', 'assess scale add --id spare --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '8dcc2148609624dbf09bacb3b50b6aef24ed3acf975acf47e0125839f9dc3d46');
INSERT INTO audit VALUES (54, 1772446259743, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess scale update', 'assess scale update --id spare --format avg --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'c998e26b994a44d34d385092b470485542c0224a54a3fcb7c9760546f1b82bc7');
INSERT INTO audit VALUES (55, 1772446259752, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess scale remove', 'assess scale remove --id spare --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'e2b8bde524dad433397ec4e670a99cd63eec15e389e536a38192ccbc38e25a49');
INSERT INTO audit VALUES (56, 1772446259760, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --app survey --id pets --options "[\"Cats\",{\"label\":\"Dog\",\"other\":true}]"', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '6ea107fe144450a2e6629c541d319a8763b76530fb1a05969e8fe6f3bf0628d8');
INSERT INTO audit VALUES (57, 1772446259790, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess response import', 'assess response import --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'e30e6c30f189c563196d1c86d4e6eb76cfa4b746e924708dad24e56530b840b4');
INSERT INTO audit VALUES (58, 1772446259812, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess response import', 'assess response import --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'ea9040c7fd709d29b49ac87e53aef006afdcb46bb8b60474ea03ac2affa151f9');
INSERT INTO audit VALUES (59, 1772446259822, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess history undo', 'assess history undo --app survey --id 58', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'c29b34ba77ac1cb9f84785757aa51f14bcf0e2b3173d7940085737a7104e4d70');
INSERT INTO audit VALUES (60, 1772446259832, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id quiz --name "Form quiz"', 'quiz', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '255f67f2cb2205ca1dfd73c10ee415af5977043f1de03b7d1ee70570d4a0104e');
INSERT INTO audit VALUES (61, 1772446259840, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app quiz --id city --type radio --title Capital --options Paris,Lyon', 'quiz', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '3902333e00e3efdb9635437b8c769e0ad2051f06c6c94cf5a9874d60df6e6e68');
INSERT INTO audit VALUES (62, 1772446259843, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app quiz --form-type visitor', 'quiz', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'c36e7752344eb665a0c69908f64a76e57a62a0279544a6e90887b1e689a2a928');
INSERT INTO audit VALUES (63, 1772446259854, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id city --required --answer Paris --score 2 --explanation "On the Seine" --app quiz', 'quiz', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'aa69535d11845b42485b2837c775ee6eea3c6a583b99857c1d5edfc80c81e44d');
INSERT INTO audit VALUES (64, 1772446259860, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --form-perm 1 --show-results --app quiz', 'quiz', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '86a4c734fc864935105dd109a52b23226847396ea00e0944c6b6d2bd754f8274');
INSERT INTO audit VALUES (65, 1772446259871, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app quiz --form-type secret --password ********', 'quiz', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'def596f0891e6d7dc5ec41e5ee2f8837cc1c57bf0cbabd1e347b98752184dc3c');
INSERT INTO audit VALUES (66, 1772446259947, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id trashed --name "Form trashed"', 'trashed', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'c5a55746be22f9a260b3db82577e87ddfe9b9b0f9c12fae75c48f822259bb780');
INSERT INTO audit VALUES (67, 1772446259955, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app trashed --id q1', 'trashed', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '5598363f2454ec2eb000e30e735c7973e4c2e79d685ef93a2cdbe879a89af61f');
INSERT INTO audit VALUES (68, 1772446259962, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app trashed --form-type visitor', 'trashed', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '72772ba0d36aff0151d89d72cfaf92f1ffe8177134baa43c59d9394840212d9b');
INSERT INTO audit VALUES (69, 1772446259975, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess app remove', 'assess app remove --app trashed', 'trashed', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '8441d50eb6c9ee7cbc4ad9af8160b9f7cb375fededc396c03fdcc9e0d5222ebf');
INSERT INTO audit VALUES (70, 1772446259978, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id purged --name "Form purged"', 'purged', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'f981c094586acf712d1b8ba015e0fbbece8b67435f43b495bea97d5d918881df');
INSERT INTO audit VALUES (71, 1772446259983, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app purged --id q1', 'purged', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '3146e55f9508943b7a95e8e601356a18927a5690a0687aefe24247d0a8920b6c');
INSERT INTO audit VALUES (72, 1772446259991, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app purged --form-type visitor', 'purged', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'a6940e1f55b290d2ba6fd391210b16872856c34b64156d9f3ec1c53f48e0d997');
INSERT INTO audit VALUES (73, 1772446260003, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess app remove', 'assess app remove --app purged', 'purged', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'f1a12c4448ee17de989058b8ea3ddddfdd82305d5b2e6c9fdadb536cd4a3ad03');
INSERT INTO audit VALUES (74, 1772446260011, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess app purge', 'assess app purge --app purged', 'purged', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '799019eea12f29c299b30c3e7fabb7c5c137cf3e2b66228765c0724e5647fe03');
INSERT INTO audit VALUES (75, 1772446260023, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id poll --name "Form poll"', 'poll', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'c32654ee24216fdca2a38dce8e205fa4a783c85a7d1a092e4d3489522944217b');
INSERT INTO audit VALUES (76, 1772446260028, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app poll --id a', 'poll', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '1b642425b858722d7302118a3177612b67e22ee85e5c40581f748846795e3b24');
INSERT INTO audit VALUES (77, 1772446260035, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app poll --id b', 'poll', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '8fca1ae368ca9a4eef64152ba2d5da62e5a5ac4ea0171d1569f19b346a63b509');
INSERT INTO audit VALUES (78, 1772446260038, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app poll --form-type visitor', 'poll', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '42d0ae58aeaac12c610eb226faae1b0bc18e70beef9be20b362703921a033626');
INSERT INTO audit VALUES (79, 1772446260058, 't_bvn8v2da', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id a --title Applied', 'poll', 'the policy has `assess form update` under `ask`', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '443b2fafc8ac210dbeb8d46125661d2c560b713377eaeb486ed8ca98a266d88e');
INSERT INTO audit VALUES (80, 1772446260064, 't_bvn8v2da', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id a --title Stale', 'poll', 'the policy has `assess form update` under `ask`', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'ae35e5be4944c1ca02ace5bf01c29a88d610c3ba800f78bcb66af7fe9b6fd674');
INSERT INTO audit VALUES (81, 1772446260075, 't_bvn8v2da', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id a --title Cancelled', 'poll', 'the policy has `assess form update` under `ask`', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '48ed619c4c8f64756dfca70e48c58f25467fa1d541ac8213288df9f027901512');
INSERT INTO audit VALUES (82, 1772446260083, 't_bvn8v2da', 'claude', 'agent', 'applied', 'assess approval cancel', 'assess approval cancel --id 81', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '84566f5b160c4692b20e868d87f35936d1e3096fccb2d38659ffee52a32f74e1');
INSERT INTO audit VALUES (83, 1772446260086, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess approval approve', 'assess approval approve --id 79', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'd47f24d41c82eca62cace034e500d4cffb2db5fe3fb0f7cf0a9b31828d8435cd');
INSERT INTO audit VALUES (84, 1772446260086, 't_bvn8v2da', 'claude', 'agent', 'applied', 'assess form update', 'assess form update --app poll --id a --title Applied', 'poll', 'Approved by owner@example.com as request 79', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'e8546dc3d4e3e44624aec5a6307570b22e4c7d7d8c87fe7fda0091778952f911');
INSERT INTO audit VALUES (85, 1772446260096, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess approval approve', 'assess approval approve --id 80', '', 'Marked stale: what it touches has changed since it was sent', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '0b73c81fdb6d9f6cb45665e274d98f9a18de34ebd81c49b70f4bcafd0ee1fbec');
INSERT INTO audit VALUES (86, 1772446260096, 'u_wm4bac0s', 'owner@example.com', 'owner', 'invalid', 'assess approval approve', 'assess approval approve --id 80', '', 'Request 80 is stale, and was not run: what it touches has changed since it was sent', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '88c6035096ad2defe6f02071968af08f9a5939af177ac7ed5c92378a3c7ee688');
INSERT INTO audit VALUES (87, 1772446260100, 't_bvn8v2da', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id b --title Rejected', 'poll', 'the policy has `assess form update` under `ask`', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'e1a0ee28ba5567b69d7b8bec4ade263866cc42c80024f78ef9274f5a5bf360f5');
INSERT INTO audit VALUES (88, 1772446260107, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess approval reject', 'assess approval reject --id 87 --reason "Not that"', '', 'Not that', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '785546eef9fb3246802144c5ec9cdc3b6cf037fbf40a5b8505957d78c8f54061');
INSERT INTO audit VALUES (89, 1772446260112, 't_bvn8v2da', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id a --title Pending --reason Clearer', 'poll', 'the policy has `assess form update` under `ask`', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '8b99d2c2b9da24ffdcab85921e361846f878086dd75168af2ac0c4a7a05493ed');
INSERT INTO audit VALUES (90, 1772446260135, 't_bvn8v2da', 'claude', 'agent', 'held', 'assess response import', 'assess response import --create-fields true --app poll', 'poll', 'the policy has `assess response import` under `ask`', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'f09ea52da65d4f77ccf211d93b42c74bb1950f75cfe9085f0a086ddb3bde14a3');
INSERT INTO audit VALUES (91, 1772446260145, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess token create', 'assess token create --name old --role agent --app poll --expires 90d', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '150bc49a93df4282ebbb16a2b9d75055a9c67ca164f467cd83d3d619c4f9da49');
INSERT INTO audit VALUES (92, 1772446260164, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess token revoke', 'assess token revoke --id "t_kkdygqvq"', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '85f966de0c3f8f92ca2ee42f5fa2e5f923a0343bb74fdd2ac2ec442baddc237c');
INSERT INTO audit VALUES (93, 1772446260168, 't_bvn8v2da', 'claude', 'agent', 'applied', 'assess app update', 'assess app update --app poll --name Poll', 'poll', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '01f1e50430cf957658ad8d824d8ced65dc7dd07492f9050e5418e7b597a5dffb');
INSERT INTO audit VALUES (94, 1772446260171, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess policy mark-reviewed', 'assess policy mark-reviewed', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '07edbbb724130457de1b2a91a37a8dfdf64862bd7f4e4a8781b7a7df8ed239c5');
INSERT INTO audit VALUES (95, 1772446260214, 'anonymous', 'owner@example.com', '', 'blocked', '', 'signin', '', 'Wrong email or password', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '8135686ee5f7ffe779fced5eb7e6e70f3c9e4515348aed4cb581b0fcf7a1e86b');
INSERT INTO audit VALUES (96, 1772446260217, 'u_wm4bac0s', 'owner@example.com', 'owner', 'applied', 'assess webhook add', 'assess webhook add --url http://127.0.0.1:41659/hook --event response.created --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'c8836413d6abd3fbb89546e561db18da11c215156be734f511d1c231dffdac75');
INSERT INTO audit VALUES (97, 1772446260617, 'u_wm4bac0s', 'owner@example.com', 'owner', 'read', 'assess response summary', 'assess response summary --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'a85d20bbf39b4f295d38a9b0f22549e570e4d0ccfa499e6eb6db0040a5293813');
INSERT INTO audit VALUES (98, 1772446260643, 't_bvn8v2da', 'claude', 'agent', 'blocked', 'assess app clear', 'assess app clear', '', 'Command not allowed: assess app clear: it is not on the role''s allowlist', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '6a99e5ceaefe8ffea260b9efc5f1379eba772a6df685f932a871af97c8b78098');

CREATE TABLE audit_quotas (
    actor_id TEXT NOT NULL,
    verdict  TEXT NOT NULL,
    hour     BIGINT NOT NULL,
    entries  BIGINT NOT NULL,
    bytes    BIGINT NOT NULL,
    PRIMARY KEY (actor_id, verdict, hour)
);
INSERT INTO audit_quotas VALUES ('u_wm4bac0s', 'invalid', 1772445600000, 1, 114);
INSERT INTO audit_quotas VALUES ('anonymous', 'blocked', 1772445600000, 1000000, 29);
INSERT INTO audit_quotas VALUES ('u_wm4bac0s', 'read', 1772445600000, 1, 36);
INSERT INTO audit_quotas VALUES ('t_bvn8v2da', 'blocked', 1772445600000, 1000001, 176);

CREATE TABLE audit_folds (
    actor_id TEXT NOT NULL,
    verdict  TEXT NOT NULL,
    path     TEXT NOT NULL,
    hour     BIGINT NOT NULL,
    times    BIGINT NOT NULL,
    entry    TEXT NOT NULL,
    PRIMARY KEY (actor_id, verdict, path, hour)
);
INSERT INTO audit_folds VALUES ('t_bvn8v2da', 'blocked', 'assess app clear', 1772445600000, 1, '{"at":"2026-03-02T10:11:00.65Z","actor":{"id":"t_bvn8v2da","name":"claude","role":"agent"},"verdict":"blocked","path":"assess app clear","command":"assess app clear","app":"","reason":"","times":1,"policy":"9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35"}');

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
INSERT INTO spending VALUES ('answered_fields', 1772446260000, 'survey', 'X18', 1);
INSERT INTO spending VALUES ('changes', 1772446260000, 'survey', '', 1);
INSERT INTO spending VALUES ('changes', 1772446261000, 'poll', '', 1);
INSERT INTO spending VALUES ('fields_removed', 1772446260000, 'survey', '', 1);
INSERT INTO spending VALUES ('live_edits', 1772446260000, 'survey', '', 1);
INSERT INTO spending VALUES ('live_edits', 1772446261000, 'poll', '', 1);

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
INSERT INTO approvals VALUES (79, 't_bvn8v2da', 1772446260058, 1773051060058, 'ce7415918b6b58cdfa903a8ad552ef354cb9040a15dcb8eacb92475c446af81a', 'applied', '{"at":"2026-03-02T10:11:00.086Z","by":{"id":"u_wm4bac0s","name":"owner@example.com","role":"owner"},"note":null,"operation":84}', 'Change title of field a (X1) from "a" to "Applied"', '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"a","title":"Applied"},"password":null}],"seed":{"now":"2026-03-02T10:11:00.058Z","app_id":"yye0jt5n","share_token":"xpd9z4hvd4prsd7nw1wj50sk","staging":null},"reason":null,"changes":[{"app":"poll","field":"a","key":"X1","option":null,"property":"title","before":"a","after":"Applied","answers":1,"text":"Change title of field a (X1) from \"a\" to \"Applied\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1},"intents":["5c7fdcdd70c8685459b8e5cfcd9e26b9bc89d7d1e4beab329e07f59c911a24f5"]}');
INSERT INTO approvals VALUES (80, 't_bvn8v2da', 1772446260064, 1773051060064, 'ae5ac440aac22d1811efd1ad3eb61d5c4a2e4665481507571cab4be7d4f9d8f0', 'stale', '{"at":"2026-03-02T10:11:00.096Z","by":{"id":"u_wm4bac0s","name":"owner@example.com","role":"owner"},"note":"what it touches has changed since it was sent","operation":null}', 'Change title of field a (X1) from "a" to "Stale"', '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"a","title":"Stale"},"password":null}],"seed":{"now":"2026-03-02T10:11:00.064Z","app_id":"m9ff41jg","share_token":"x6rxw6haww23gmsqnvavag5e","staging":null},"reason":null,"changes":[{"app":"poll","field":"a","key":"X1","option":null,"property":"title","before":"a","after":"Stale","answers":1,"text":"Change title of field a (X1) from \"a\" to \"Stale\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1},"intents":["d24da39898b78de358dbedb1ba0ea778d2e65dc5a655b975f38a8dc622e61d66"]}');
INSERT INTO approvals VALUES (81, 't_bvn8v2da', 1772446260075, 1773051060075, 'e064f2722a9a226f18207f9c6ec4e182afc30382f7da3f109b0fe0952c5a7c78', 'cancelled', '{"at":"2026-03-02T10:11:00.083Z","by":{"id":"t_bvn8v2da","name":"claude","role":"agent"},"note":null,"operation":null}', 'Change title of field a (X1) from "a" to "Cancelled"', '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"a","title":"Cancelled"},"password":null}],"seed":{"now":"2026-03-02T10:11:00.075Z","app_id":"941qmx8b","share_token":"bvvcymqv9kv8dd8rv424a8ya","staging":null},"reason":null,"changes":[{"app":"poll","field":"a","key":"X1","option":null,"property":"title","before":"a","after":"Cancelled","answers":1,"text":"Change title of field a (X1) from \"a\" to \"Cancelled\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1},"intents":["bb0e0dc8e9438ff57b0c69df4698bd1dd6f74688b9e2f33cd8d273bcf57768dd"]}');
INSERT INTO approvals VALUES (87, 't_bvn8v2da', 1772446260100, 1773051060100, 'a529e80206d4aafb90434a0882df4608c8d5f9595041670caf9a6efa615fb215', 'rejected', '{"at":"2026-03-02T10:11:00.107Z","by":{"id":"u_wm4bac0s","name":"owner@example.com","role":"owner"},"note":"Not that","operation":null}', 'Change title of field b (X2) from "b" to "Rejected"', '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"b","title":"Rejected"},"password":null}],"seed":{"now":"2026-03-02T10:11:00.1Z","app_id":"1sd8y08z","share_token":"dv3qw95p9mp5y82z3106bfw0","staging":null},"reason":null,"changes":[{"app":"poll","field":"b","key":"X2","option":null,"property":"title","before":"b","after":"Rejected","answers":1,"text":"Change title of field b (X2) from \"b\" to \"Rejected\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1},"intents":["86a3506d09ceebf4d65edbc5d2150412a45dbf2d6e78616a8ae361c6d8beaf9b"]}');
INSERT INTO approvals VALUES (89, 't_bvn8v2da', 1772446260112, 1773051060112, 'f959a8a35c02dd5519a416134abc8e6f93d691588d52d2ae65fc5e0f03c6c499', 'pending', NULL, 'Change title of field a (X1) from "Applied" to "Pending"', '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"a","title":"Pending"},"password":null}],"seed":{"now":"2026-03-02T10:11:00.112Z","app_id":"n4zqckfc","share_token":"xcqhqxzzq6tz765qcxhz3jff","staging":null},"reason":"Clearer","changes":[{"app":"poll","field":"a","key":"X1","option":null,"property":"title","before":"Applied","after":"Pending","answers":1,"text":"Change title of field a (X1) from \"Applied\" to \"Pending\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1},"intents":["6b5f02a7a180c9e0cb2b9c58b56ed658c0dd85230c8b4f57f59dd18b1bf4e3f7"]}');
INSERT INTO approvals VALUES (90, 't_bvn8v2da', 1772446260135, 1773051060135, '0ba79d323590895f1a5ecea89149d2619f2c8fdef02e8a763678d9e7417b52df', 'pending', NULL, 'Import 1 response, and 1 more change', '{"calls":[{"command":"assess response import","args":{"createFields":true,"app":"poll"},"password":null}],"seed":{"now":"2026-03-02T10:11:00.129Z","app_id":"bmc4vkmy","share_token":"dfdvhyvfccjd70p5zb9pv91f","staging":1916730408501392},"reason":null,"changes":[{"app":"poll","field":"c","key":"X3","option":null,"property":null,"before":null,"after":{"id":"c","type":"number","title":"c","name":"","content":"","placeholder":"","required":false,"min":null,"max":null,"minLabel":"","maxLabel":"","unique":false,"showIf":null,"answer":[],"score":null,"explanation":"","options":[],"rows":[]},"answers":0,"text":"Add number field c (X3), \"c\""},{"app":"poll","field":null,"key":null,"option":null,"property":null,"before":null,"after":{"responses":1},"answers":0,"text":"Import 1 response"}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":2,"changes":2},"intents":["c00dcfd2a843f95d1c4239ed90af3a4d8f1524938ae7432849a5ab5730281082","08d3710bde1a56dabcd274114948872611ce3170aaaf198627ad755a1ede3833"]}');

CREATE TABLE rejections (
    intent     TEXT PRIMARY KEY,
    approval   BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
INSERT INTO rejections VALUES ('86a3506d09ceebf4d65edbc5d2150412a45dbf2d6e78616a8ae361c6d8beaf9b', 87, 1772532660107);

CREATE TABLE replies (
    digest     TEXT PRIMARY KEY,
    request    TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    reply      TEXT NOT NULL
);
INSERT INTO replies VALUES ('e54f79bbbbfa66c9567000352281fd04d2a8ee2a3ba1fe178d6864ecf5bf6c33', 'ae0da50f023d64b964d837670a1f41bc54cadc29503cb0fd7721ab382c721975', 1772532660168, '{"status":"Done","message":"Updated app poll, \"Poll\".","results":[{"id":"poll","name":"Poll","description":"","theme":null,"language":"en","state":"published","fields":2,"responses":1}],"changes":[{"app":"poll","field":null,"key":null,"option":null,"property":"name","before":"Form poll","after":"Poll","answers":0,"text":"Change name of the app from \"Form poll\" to \"Poll\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1},"operation":"93"}');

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
INSERT INTO webhooks VALUES ('w_bw1tdsyq', 'http://127.0.0.1:41659/hook', '["response.created"]', 'survey', 1772446260217, 1, 0, 'the receiver answered 500 Internal Server Error');

CREATE TABLE outbox (
    id       TEXT PRIMARY KEY,
    webhook  TEXT NOT NULL,
    due_at   BIGINT NOT NULL,
    attempts BIGINT NOT NULL,
    body     TEXT NOT NULL
);
CREATE INDEX outbox_by_webhook ON outbox (webhook, due_at);
INSERT INTO outbox VALUES ('msg_nd5xtgejpe6wvkc2x2c0n2cw', 'w_bw1tdsyq', 1772446265609, 1, '{"type":"response.created","timestamp":"2026-03-02T10:11:00.603Z","data":{"app":"survey","id":"8"}}');
