-- A store in format 1, made by make.rs.

CREATE TABLE migrations (format BIGINT PRIMARY KEY);
INSERT INTO migrations VALUES (1);

CREATE TABLE meta (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO meta VALUES ('server_key', 'ywetpbgk7br5a6zbzq7pfhm39zt5k4wxafwxcxrp0r8zfchb5ws2');
INSERT INTO meta VALUES ('audit_head', '98:848a7c1bb8194ab351d58b87b2d13fa2bd2491f8b254f24a31678fb402673a9a');
INSERT INTO meta VALUES ('last_review', '{"at":"2026-03-02T10:10:47.861Z","by":{"id":"u_9nk8dt49","name":"owner@example.com","role":"owner"},"policy":"9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35"}');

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
INSERT INTO apps VALUES ('survey', '0h0hpdb87jszgsz64cb6rhkg', 7, 0, '{"name":"Staff survey","description":"It''s short","theme":"#0f766e","language":"de","access":"visitor","password":null,"once":false,"opens":{"at":"2026-01-01T08:00:00Z","zone":"Europe/Berlin"},"closes":{"moment":{"at":"2026-04-01T10:10:46.84Z","zone":"UTC"},"days":30},"cap":50,"thanks":"Thanks","closedMessage":"Closed","showsResults":false,"crossSite":true,"removed":null}', 'visitor', 51, 714893039435619988, '{"scales":[{"key":"S1","id":"total","name":"Total","description":"About","formula":"sum","direction":"positive","minAnswered":2,"prorate":true,"items":[{"item":{"field":"X12"},"reversed":false},{"item":{"field":"X14"},"reversed":true},{"item":{"field":"X16","row":"o1"},"reversed":false},{"item":{"field":"X16","row":"o2"},"reversed":false}],"bands":[{"id":"b1","min":0,"max":4,"label":"Low","text":"Take care"},{"id":"b2","min":5,"max":10,"label":"High","text":""}],"removed":null},{"key":"S2","id":"spare","name":"spare","description":"","formula":"avg","direction":null,"minAnswered":null,"prorate":false,"items":[],"bands":[],"removed":"owner"}],"rules":[{"key":"R1","id":"low","scale":"S1","when":{"test":[{"field":"X14"},{"chose":["o1",true]}]},"message":"Talk to us","removed":null},{"key":"R2","id":"old","scale":null,"when":{"test":[{"field":"X4"},{"number":["under",1]}]},"message":"Old","removed":"owner"}]}', '[{"id":1725822417033151,"digest":"81ce7e632bcbe81b17158e72733e745a69d867f2efc8f2ee72f120d40bc25e11","responses":1,"removed":null},{"id":2389994781531176,"digest":"c4a2cf620a187cb231b3c542cbfed0310a104c3827c22e41de380600018c5549","responses":1,"removed":"owner"}]');
INSERT INTO apps VALUES ('quiz', 'smy16zwe92dvzjxwrb39hydy', 60, 0, '{"name":"Form quiz","description":"","theme":null,"language":"en","access":"secret","password":"$argon2id$v=19$m=19456,t=2,p=1$F14cfGQYla4eSAlLAbqPZg$3v359dq5xdNeuVXHWa4hsGkXKssZClEgK+UGX6lcBIg","once":true,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":true,"crossSite":false,"removed":null}', 'visitor', 6, 5355743454297458139, '{"scales":[],"rules":[]}', '[]');
INSERT INTO apps VALUES ('trashed', '3fr82vskc4ksep3apfqzg88t', 66, 1, '{"name":"Form trashed","description":"","theme":null,"language":"en","access":"visitor","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":"owner"}', 'visitor', 4, -1766762759996539731, '{"scales":[],"rules":[]}', '[]');
INSERT INTO apps VALUES ('purged', NULL, 70, 1, '{}', 'visitor', 4, 514597689298168181, '{}', '[]');
INSERT INTO apps VALUES ('poll', 'dqn2bpjnk002yb2bysc1hg0g', 75, 0, '{"name":"Poll","description":"","theme":null,"language":"en","access":"visitor","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}', 'visitor', 6, -1298526404058701578, '{"scales":[],"rules":[]}', '[]');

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
INSERT INTO fields VALUES ('survey', 17, 1772446246539, '{"key":"X18","id":"fax","kind":"input","rank":[17,17],"title":"fax","removed":"token"}');
INSERT INTO fields VALUES ('survey', 18, 1772446247080, '{"key":"X19","id":"count","kind":"input","rank":[18,18],"title":"count","removed":"owner"}');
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
INSERT INTO revisions VALUES ('survey', 1, 7, 1772446246248, 'u_9nk8dt49', NULL, 'Create the app "Form survey"', '[{"appCreated":{"name":"Form survey","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]');
INSERT INTO revisions VALUES ('survey', 2, 8, 1772446246256, 'u_9nk8dt49', NULL, 'Add text field intro (X1), ""', '[{"fieldAdded":{"key":"X1","id":"intro","kind":"text","rank":[0,0],"title":"","help":"**Welcome**"}}]');
INSERT INTO revisions VALUES ('survey', 3, 9, 1772446246264, 'u_9nk8dt49', NULL, 'Add input field name (X2), "Your name"', '[{"fieldAdded":{"key":"X2","id":"name","kind":"input","rank":[1,1],"title":"Your name","required":true}}]');
INSERT INTO revisions VALUES ('survey', 4, 10, 1772446246275, 'u_9nk8dt49', NULL, 'Add textarea field story (X3), "story"', '[{"fieldAdded":{"key":"X3","id":"story","kind":"textarea","rank":[2,2],"title":"story"}}]');
INSERT INTO revisions VALUES ('survey', 5, 11, 1772446246283, 'u_9nk8dt49', NULL, 'Add number field age (X4), "age"', '[{"fieldAdded":{"key":"X4","id":"age","kind":"number","rank":[3,3],"title":"age","min":0}}]');
INSERT INTO revisions VALUES ('survey', 6, 12, 1772446246295, 'u_9nk8dt49', NULL, 'Add email field mail (X5), "mail"', '[{"fieldAdded":{"key":"X5","id":"mail","kind":"email","rank":[4,4],"title":"mail","unique":true}}]');
INSERT INTO revisions VALUES ('survey', 7, 13, 1772446246300, 'u_9nk8dt49', NULL, 'Add phone field phone (X6), "phone"', '[{"fieldAdded":{"key":"X6","id":"phone","kind":"phone","rank":[5,5],"title":"phone"}}]');
INSERT INTO revisions VALUES ('survey', 8, 14, 1772446246311, 'u_9nk8dt49', NULL, 'Add url field site (X7), "site"', '[{"fieldAdded":{"key":"X7","id":"site","kind":"url","rank":[6,6],"title":"site"}}]');
INSERT INTO revisions VALUES ('survey', 9, 15, 1772446246327, 'u_9nk8dt49', NULL, 'Add date field day (X8), "day"', '[{"fieldAdded":{"key":"X8","id":"day","kind":"date","rank":[7,7],"title":"day","min":"2026-01-01"}}]');
INSERT INTO revisions VALUES ('survey', 10, 16, 1772446246332, 'u_9nk8dt49', NULL, 'Add time field hour (X9), "hour"', '[{"fieldAdded":{"key":"X9","id":"hour","kind":"time","rank":[8,8],"title":"hour","max":"18:00:00"}}]');
INSERT INTO revisions VALUES ('survey', 11, 17, 1772446246341, 'u_9nk8dt49', NULL, 'Add page field more (X10), ""', '[{"fieldAdded":{"key":"X10","id":"more","kind":"page","rank":[9,9],"title":"","show_if":{"any":[{"test":[{"field":"X4"},{"number":["over",17]}]},{"all":[{"test":[{"field":"X2"},{"contains":"o"}]},{"test":[{"field":"X8"},{"answered":true}]}]}]}}}]');
INSERT INTO revisions VALUES ('survey', 12, 18, 1772446246349, 'u_9nk8dt49', NULL, 'Add radio field team (X11), "team"', '[{"fieldAdded":{"key":"X11","id":"team","kind":"radio","rank":[10,10],"title":"team","options":[{"id":"o1","label":"Red"},{"id":"o2","label":"Green"},{"id":"o3","label":"Blue"},{"id":"o4","label":"Other","other":true}]}}]');
INSERT INTO revisions VALUES ('survey', 13, 19, 1772446246354, 'u_9nk8dt49', NULL, 'Add select field size (X12), "size"', '[{"fieldAdded":{"key":"X12","id":"size","kind":"select","rank":[11,11],"title":"size","options":[{"id":"o1","label":"S","score":1},{"id":"o2","label":"M","score":2},{"id":"o3","label":"L","score":3}]}}]');
INSERT INTO revisions VALUES ('survey', 14, 20, 1772446246365, 'u_9nk8dt49', NULL, 'Add checkbox field pets (X13), "pets"', '[{"fieldAdded":{"key":"X13","id":"pets","kind":"checkbox","rank":[12,12],"title":"pets","show_if":{"any":[{"test":[{"field":"X11"},{"chose":["o3",false]}]},{"test":[{"field":"X8"},{"text":["over","2026-01-02"]}]}]},"options":[{"id":"o1","label":"Cat"},{"id":"o2","label":"Dog"}]}}]');
INSERT INTO revisions VALUES ('survey', 15, 21, 1772446246379, 'u_9nk8dt49', NULL, 'Add scale field mood (X14), "mood"', '[{"fieldAdded":{"key":"X14","id":"mood","kind":"scale","rank":[13,13],"title":"mood","min":1,"max":3,"options":[{"id":"o1","label":"1","score":1},{"id":"o2","label":"2","score":2},{"id":"o3","label":"3","score":3}]}}]');
INSERT INTO revisions VALUES ('survey', 16, 22, 1772446246387, 'u_9nk8dt49', NULL, 'Add nps field likely (X15), "likely"', '[{"fieldAdded":{"key":"X15","id":"likely","kind":"nps","rank":[14,14],"title":"likely","options":[{"id":"o1","label":"0","score":0},{"id":"o2","label":"1","score":1},{"id":"o3","label":"2","score":2},{"id":"o4","label":"3","score":3},{"id":"o5","label":"4","score":4},{"id":"o6","label":"5","score":5},{"id":"o7","label":"6","score":6},{"id":"o8","label":"7","score":7},{"id":"o9","label":"8","score":8},{"id":"o10","label":"9","score":9},{"id":"o11","label":"10","score":10}]}}]');
INSERT INTO revisions VALUES ('survey', 17, 23, 1772446246397, 'u_9nk8dt49', NULL, 'Add matrix field grid (X16), "grid"', '[{"fieldAdded":{"key":"X16","id":"grid","kind":"matrix","rank":[15,15],"title":"grid","options":[{"id":"o1","label":"Pay","is_row":true},{"id":"o2","label":"Hours","is_row":true},{"id":"o3","label":"Bad","score":0},{"id":"o4","label":"Good","score":2}]}}]');
INSERT INTO revisions VALUES ('survey', 18, 24, 1772446246407, 'u_9nk8dt49', NULL, 'Add consent field agree (X17), "agree"', '[{"fieldAdded":{"key":"X17","id":"agree","kind":"consent","rank":[16,16],"title":"agree","options":[{"id":"o1","label":"Yes"}]}}]');
INSERT INTO revisions VALUES ('survey', 19, 25, 1772446246412, 'u_9nk8dt49', NULL, 'Add input field fax (X18), "fax"', '[{"fieldAdded":{"key":"X18","id":"fax","kind":"input","rank":[17,17],"title":"fax"}}]');
INSERT INTO revisions VALUES ('survey', 20, 26, 1772446246421, 'u_9nk8dt49', NULL, 'Add input field count (X19), "count"', '[{"fieldAdded":{"key":"X19","id":"count","kind":"input","rank":[18,18],"title":"count"}}]');
INSERT INTO revisions VALUES ('survey', 21, 27, 1772446246430, 'u_9nk8dt49', NULL, 'Add input field note (X20), "note"', '[{"fieldAdded":{"key":"X20","id":"note","kind":"input","rank":[19,19],"title":"note"}}]');
INSERT INTO revisions VALUES ('survey', 22, 28, 1772446246439, 'u_9nk8dt49', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]');
INSERT INTO revisions VALUES ('survey', 23, 31, 1772446246539, 't_hw77p879', NULL, 'Remove field fax (X18), "fax"', '[{"field":["X18",{"removed":{"before":null,"after":"token"}}]}]');
INSERT INTO revisions VALUES ('survey', 24, 32, 1772446246561, 'u_9nk8dt49', NULL, 'Change name of the app from "Form survey" to "Staff survey", and 3 more changes', '[{"app":{"name":{"before":"Form survey","after":"Staff survey"}}},{"app":{"description":{"before":"","after":"It''s short"}}},{"app":{"theme":{"before":null,"after":"#0f766e"}}},{"app":{"language":{"before":"en","after":"de"}}}]');
INSERT INTO revisions VALUES ('survey', 25, 33, 1772446246840, 'u_9nk8dt49', NULL, 'Change opens of the app from none to "2026-01-01 09:00 Europe/Berlin", and 4 more changes', '[{"app":{"opens":{"before":null,"after":{"at":"2026-01-01T08:00:00Z","zone":"Europe/Berlin"}}}},{"app":{"closes":{"before":null,"after":{"moment":{"at":"2026-04-01T10:10:46.84Z","zone":"UTC"},"days":30}}}},{"app":{"cap":{"before":null,"after":50}}},{"app":{"thanks":{"before":"","after":"Thanks"}}},{"app":{"closedMessage":{"before":"","after":"Closed"}}}]');
INSERT INTO revisions VALUES ('survey', 26, 34, 1772446247051, 'u_9nk8dt49', NULL, 'Let other sites post responses', '[{"app":{"crossSite":{"before":false,"after":true}}}]');
INSERT INTO revisions VALUES ('survey', 27, 35, 1772446247061, 'u_9nk8dt49', NULL, 'Change id of field tale (X3) from "story" to "tale"', '[{"field":["X3",{"id":{"before":"story","after":"tale"}}]}]');
INSERT INTO revisions VALUES ('survey', 28, 36, 1772446247069, 'u_9nk8dt49', NULL, 'Change type of field note (X20) from "input" to "textarea", and 7 more changes', '[{"field":["X20",{"kind":{"before":"input","after":"textarea"}}]},{"field":["X20",{"title":{"before":"note","after":"Notes"}}]},{"field":["X20",{"name":{"before":"","after":"Note"}}]},{"field":["X20",{"help":{"before":"","after":"Help"}}]},{"field":["X20",{"placeholder":{"before":"","after":"Hint"}}]},{"field":["X20",{"min":{"before":null,"after":1}}]},{"field":["X20",{"max":{"before":null,"after":500}}]},{"field":["X20",{"showIf":{"before":null,"after":{"test":[{"field":"X16","row":"o2"},{"number":["atleast",1]}]}}}]}]');
INSERT INTO revisions VALUES ('survey', 29, 37, 1772446247080, 'u_9nk8dt49', NULL, 'Remove field count (X19), "count", and 1 more change', '[{"field":["X19",{"removed":{"before":null,"after":"owner"}}]},{"fieldAdded":{"key":"X21","id":"count","kind":"number","rank":[17,20],"title":"count"}}]');
INSERT INTO revisions VALUES ('survey', 30, 38, 1772446247090, 'u_9nk8dt49', NULL, 'Change minLabel of field mood (X14) from "" to "Low", and 1 more change', '[{"field":["X14",{"minLabel":{"before":"","after":"Low"}}]},{"field":["X14",{"maxLabel":{"before":"","after":"High"}}]}]');
INSERT INTO revisions VALUES ('survey', 31, 39, 1772446247101, 'u_9nk8dt49', NULL, 'Change title of field name (X2) from "Your name" to "Full name"', '[{"field":["X2",{"title":{"before":"Your name","after":"Full name"}}]}]');
INSERT INTO revisions VALUES ('survey', 32, 40, 1772446247118, 'u_9nk8dt49', NULL, 'Change unique of field phone (X6) from false to true', '[{"field":["X6",{"unique":{"before":false,"after":true}}]}]');
INSERT INTO revisions VALUES ('survey', 33, 41, 1772446247132, 'u_9nk8dt49', NULL, 'Reorder the options of field team (X11), and 5 more changes', '[{"field":["X11",{"optionOrder":{"before":[],"after":["o3","o1","o5","o4"]}}]},{"option":["X11","o1",{"seats":{"before":null,"after":9}}]},{"option":["X11","o2",{"removed":{"before":null,"after":"owner"}}]},{"option":["X11","o3",{"seats":{"before":null,"after":9}}]},{"option":["X11","o4",{"seats":{"before":null,"after":9}}]},{"optionAdded":["X11",{"id":"o5","label":"Pink","seats":9}]}]');
INSERT INTO revisions VALUES ('survey', 34, 42, 1772446247141, 'u_9nk8dt49', NULL, 'Change score of option "S" of field size (X12) from 1 to 0', '[{"option":["X12","o1",{"score":{"before":1,"after":0}}]}]');
INSERT INTO revisions VALUES ('survey', 35, 43, 1772446247151, 'u_9nk8dt49', NULL, 'Change label of an option of field pets (X13) from "Cat" to "Cats"', '[{"option":["X13","o1",{"label":{"before":"Cat","after":"Cats"}}]}]');
INSERT INTO revisions VALUES ('survey', 36, 44, 1772446247164, 'u_9nk8dt49', NULL, 'Move field agree (X17) up', '[{"field":["X17",{"rank":{"before":[16,16],"after":[0,1,16]}}]}]');
INSERT INTO revisions VALUES ('survey', 37, 45, 1772446247173, 'u_9nk8dt49', NULL, 'Add scale sum, "sum"', '[{"scaleAdded":{"key":"S1","id":"sum","name":"sum","description":"","formula":"sum","direction":null,"minAnswered":null,"prorate":false,"items":[],"bands":[],"removed":null}}]');
INSERT INTO revisions VALUES ('survey', 38, 46, 1772446247183, 'u_9nk8dt49', NULL, 'Change items of scale sum from "" to "size, mood (reversed), grid.1, grid.2"', '[{"scale":["S1",{"items":{"before":[],"after":[{"item":{"field":"X12"},"reversed":false},{"item":{"field":"X14"},"reversed":true},{"item":{"field":"X16","row":"o1"},"reversed":false},{"item":{"field":"X16","row":"o2"},"reversed":false}]}}]}]');
INSERT INTO revisions VALUES ('survey', 39, 47, 1772446247193, 'u_9nk8dt49', NULL, 'Change bands of scale sum from "" to "0 to 4: Low. Take care 5 to 10: High."', '[{"scale":["S1",{"bands":{"before":[],"after":[{"id":"b1","min":0,"max":4,"label":"Low","text":"Take care"},{"id":"b2","min":5,"max":10,"label":"High","text":""}]}}]}]');
INSERT INTO revisions VALUES ('survey', 40, 48, 1772446247203, 'u_9nk8dt49', NULL, 'Change name of scale sum from "sum" to "Total", and 4 more changes', '[{"scale":["S1",{"name":{"before":"sum","after":"Total"}}]},{"scale":["S1",{"description":{"before":"","after":"About"}}]},{"scale":["S1",{"direction":{"before":null,"after":"positive"}}]},{"scale":["S1",{"minAnswered":{"before":null,"after":2}}]},{"scale":["S1",{"prorate":{"before":false,"after":true}}]}]');
INSERT INTO revisions VALUES ('survey', 41, 49, 1772446247213, 'u_9nk8dt49', NULL, 'Change id of scale total from "sum" to "total"', '[{"scale":["S1",{"id":{"before":"sum","after":"total"}}]}]');
INSERT INTO revisions VALUES ('survey', 42, 50, 1772446247220, 'u_9nk8dt49', NULL, 'Add rule low, which flags mood = 1', '[{"ruleAdded":{"key":"R1","id":"low","scale":"S1","when":{"test":[{"field":"X14"},{"chose":["o1",true]}]},"message":"Talk to us","removed":null}}]');
INSERT INTO revisions VALUES ('survey', 43, 51, 1772446247228, 'u_9nk8dt49', NULL, 'Add rule old, which flags age < 1', '[{"ruleAdded":{"key":"R2","id":"old","scale":null,"when":{"test":[{"field":"X4"},{"number":["under",1]}]},"message":"Old","removed":null}}]');
INSERT INTO revisions VALUES ('survey', 44, 52, 1772446247238, 'u_9nk8dt49', NULL, 'Remove rule old, which flags age < 1', '[{"rule":["R2",{"removed":{"before":null,"after":"owner"}}]}]');
INSERT INTO revisions VALUES ('survey', 45, 53, 1772446247249, 'u_9nk8dt49', NULL, 'Add scale spare, "spare"', '[{"scaleAdded":{"key":"S2","id":"spare","name":"spare","description":"","formula":"sum","direction":null,"minAnswered":null,"prorate":false,"items":[],"bands":[],"removed":null}}]');
INSERT INTO revisions VALUES ('survey', 46, 54, 1772446247263, 'u_9nk8dt49', NULL, 'Change format of scale spare from "sum" to "avg"', '[{"scale":["S2",{"formula":{"before":"sum","after":"avg"}}]}]');
INSERT INTO revisions VALUES ('survey', 47, 55, 1772446247273, 'u_9nk8dt49', NULL, 'Remove scale spare', '[{"scale":["S2",{"removed":{"before":null,"after":"owner"}}]}]');
INSERT INTO revisions VALUES ('survey', 48, 56, 1772446247283, 'u_9nk8dt49', NULL, 'Change other of option "Dog" of field pets (X13) from false to true', '[{"option":["X13","o2",{"other":{"before":false,"after":true}}]}]');
INSERT INTO revisions VALUES ('survey', 49, 57, 1772446247314, 'u_9nk8dt49', NULL, 'Import 1 response', '[{"importAdded":{"id":1725822417033151,"digest":"81ce7e632bcbe81b17158e72733e745a69d867f2efc8f2ee72f120d40bc25e11","responses":1,"removed":null}}]');
INSERT INTO revisions VALUES ('survey', 50, 58, 1772446247338, 'u_9nk8dt49', NULL, 'Import 1 response', '[{"importAdded":{"id":2389994781531176,"digest":"c4a2cf620a187cb231b3c542cbfed0310a104c3827c22e41de380600018c5549","responses":1,"removed":null}}]');
INSERT INTO revisions VALUES ('survey', 51, 59, 1772446247353, 'u_9nk8dt49', 58, 'Remove the import of 1 response', '[{"import":[{"id":2389994781531176,"digest":"c4a2cf620a187cb231b3c542cbfed0310a104c3827c22e41de380600018c5549","responses":1,"removed":"owner"},{"removed":{"before":null,"after":"owner"}}]}]');
INSERT INTO revisions VALUES ('quiz', 1, 60, 1772446247369, 'u_9nk8dt49', NULL, 'Create the app "Form quiz"', '[{"appCreated":{"name":"Form quiz","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]');
INSERT INTO revisions VALUES ('quiz', 2, 61, 1772446247378, 'u_9nk8dt49', NULL, 'Add radio field city (X1), "Capital"', '[{"fieldAdded":{"key":"X1","id":"city","kind":"radio","rank":[0,0],"title":"Capital","options":[{"id":"o1","label":"Paris"},{"id":"o2","label":"Lyon"}]}}]');
INSERT INTO revisions VALUES ('quiz', 3, 62, 1772446247385, 'u_9nk8dt49', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]');
INSERT INTO revisions VALUES ('quiz', 4, 63, 1772446247400, 'u_9nk8dt49', NULL, 'Change required of field city (X1) from false to true, and 3 more changes', '[{"field":["X1",{"required":{"before":false,"after":true}}]},{"field":["X1",{"right":{"before":[],"after":[["o1"]]}}]},{"field":["X1",{"points":{"before":null,"after":2}}]},{"field":["X1",{"explanation":{"before":"","after":"On the Seine"}}]}]');
INSERT INTO revisions VALUES ('quiz', 5, 64, 1772446247415, 'u_9nk8dt49', NULL, 'Take one response a browser, and 1 more change', '[{"app":{"once":{"before":false,"after":true}}},{"app":{"showsResults":{"before":false,"after":true}}}]');
INSERT INTO revisions VALUES ('quiz', 6, 65, 1772446247437, 'u_9nk8dt49', NULL, 'Change who may answer from anyone with the link to anyone with the link and the password, and 1 more change', '[{"app":{"access":{"before":"visitor","after":"secret"}}},{"app":{"password":{"before":null,"after":"$argon2id$v=19$m=19456,t=2,p=1$F14cfGQYla4eSAlLAbqPZg$3v359dq5xdNeuVXHWa4hsGkXKssZClEgK+UGX6lcBIg"}}}]');
INSERT INTO revisions VALUES ('trashed', 1, 66, 1772446247527, 'u_9nk8dt49', NULL, 'Create the app "Form trashed"', '[{"appCreated":{"name":"Form trashed","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]');
INSERT INTO revisions VALUES ('trashed', 2, 67, 1772446247532, 'u_9nk8dt49', NULL, 'Add input field q1 (X1), "q1"', '[{"fieldAdded":{"key":"X1","id":"q1","kind":"input","rank":[0,0],"title":"q1"}}]');
INSERT INTO revisions VALUES ('trashed', 3, 68, 1772446247536, 'u_9nk8dt49', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]');
INSERT INTO revisions VALUES ('trashed', 4, 69, 1772446247549, 'u_9nk8dt49', NULL, 'Move the app to the trash', '[{"app":{"removed":{"before":null,"after":"owner"}}}]');
INSERT INTO revisions VALUES ('poll', 1, 75, 1772446247644, 'u_9nk8dt49', NULL, 'Create the app "Form poll"', '[{"appCreated":{"name":"Form poll","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]');
INSERT INTO revisions VALUES ('poll', 2, 76, 1772446247653, 'u_9nk8dt49', NULL, 'Add input field a (X1), "a"', '[{"fieldAdded":{"key":"X1","id":"a","kind":"input","rank":[0,0],"title":"a"}}]');
INSERT INTO revisions VALUES ('poll', 3, 77, 1772446247663, 'u_9nk8dt49', NULL, 'Add input field b (X2), "b"', '[{"fieldAdded":{"key":"X2","id":"b","kind":"input","rank":[1,1],"title":"b"}}]');
INSERT INTO revisions VALUES ('poll', 4, 78, 1772446247674, 'u_9nk8dt49', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]');
INSERT INTO revisions VALUES ('poll', 5, 84, 1772446247742, 't_hw77p879', NULL, 'Change title of field a (X1) from "a" to "Applied"', '[{"field":["X1",{"title":{"before":"a","after":"Applied"}}]}]');
INSERT INTO revisions VALUES ('poll', 6, 93, 1772446247851, 't_hw77p879', NULL, 'Change name of the app from "Form poll" to "Poll"', '[{"app":{"name":{"before":"Form poll","after":"Poll"}}}]');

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
INSERT INTO responses VALUES ('survey', 1, 1772446246462, 22, 0, NULL, '{"X2":"Zoë \"東京\" O''Neil","X3":"Two\nlines","X4":30.5,"X5":"zoe@example.com","X6":"+44 20 7946 0000","X7":"https://example.com/","X8":"2026-02-28","X9":"14:30","X11":["o2"],"X12":["o2"],"X13":["o1","o2"],"X14":["o1"],"X15":["o10"],"X16":{"o1":"o3","o2":"o4"},"X17":["o1"],"X18":"555 0100","X19":"three","X20":"None"}', NULL, 0);
INSERT INTO responses VALUES ('survey', 2, 1772446246470, 22, 0, NULL, '{"X2":"Al","X4":40,"X11":{"chosen":["o4"],"other":"Teal"},"X12":["o1"],"X14":["o3"]}', NULL, 0);
INSERT INTO responses VALUES ('survey', 3, 1772446246478, 22, 1, NULL, '{"X2":"remove"}', NULL, 0);
INSERT INTO responses VALUES ('survey', 5, 1772446247308, 49, 0, NULL, '{"X2":"Kept","X4":50}', 1725822417033151, 0);
INSERT INTO responses VALUES ('survey', 6, 1772446247334, 50, 1, NULL, '{"X2":"Undone"}', 2389994781531176, 1);
INSERT INTO responses VALUES ('quiz', 1, 1772446247427, 5, 0, NULL, '{"X1":["o1"]}', NULL, 0);
INSERT INTO responses VALUES ('trashed', 1, 1772446247546, 3, 0, NULL, '{"X1":"an answer"}', NULL, 0);
INSERT INTO responses VALUES ('poll', 1, 1772446247694, 4, 0, NULL, '{"X1":"x","X2":"y"}', NULL, 0);
INSERT INTO responses VALUES ('poll', 2, 1772446247809, 6, 0, NULL, '{"X2":"held","X3":1}', 7919930765575026, 0);
INSERT INTO responses VALUES ('survey', 7, 1772446247971, 51, 0, NULL, '{"X2":"Delivered"}', NULL, 0);
INSERT INTO responses VALUES ('survey', 8, 1772446248398, 51, 0, NULL, '{"X2":"Undelivered"}', NULL, 0);

CREATE TABLE stagings (
    id         INTEGER PRIMARY KEY,
    app        TEXT NOT NULL REFERENCES apps,
    actor_id   TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    approval   BIGINT,
    proposal   TEXT NOT NULL
);
INSERT INTO stagings VALUES (7919930765575026, 'poll', 't_hw77p879', 1773051047815, 90, '{"additions":[{"fieldAdded":{"key":"X3","id":"c","kind":"number","rank":[2,2],"title":"c"}},{"importAdded":{"id":7919930765575026,"digest":"1796de8c1c8acf9cd5b2d9ac76b01113113c6bdcd0ec7e659a0c6edde157496d","responses":1,"removed":null}}],"tally":{"responses":1,"fields":{"X2":{"answered":1,"typed":0,"sum":0,"options":{}},"X3":{"answered":1,"typed":0,"sum":1000000000000000,"options":{}}}},"report":{"responses":1,"headerRow":1,"columns":[{"column":1,"heading":"b","field":"b","type":"input","new":false,"holds":"the answer","cells":1},{"column":2,"heading":"c","field":"c","type":"number","new":true,"holds":"the answer","cells":1}],"notes":["No column says when they were sent, so they have the time of the import."]}}');

CREATE TABLE tallies (
    app         TEXT PRIMARY KEY REFERENCES apps,
    last_number BIGINT NOT NULL,
    responses   BIGINT NOT NULL,
    counts      TEXT NOT NULL,
    epoch       BIGINT NOT NULL,
    stamp       BIGINT NOT NULL
);
INSERT INTO tallies VALUES ('survey', 8, 5, '{"responses":5,"fields":{"X2":{"answered":5,"typed":0,"sum":0,"options":{}},"X3":{"answered":1,"typed":0,"sum":0,"options":{}},"X4":{"answered":3,"typed":0,"sum":120500000000000000,"options":{}},"X5":{"answered":1,"typed":0,"sum":0,"options":{}},"X6":{"answered":1,"typed":0,"sum":0,"options":{}},"X7":{"answered":1,"typed":0,"sum":0,"options":{}},"X8":{"answered":1,"typed":0,"sum":0,"options":{}},"X9":{"answered":1,"typed":0,"sum":0,"options":{}},"X11":{"answered":2,"typed":1,"sum":0,"options":{"o2":1,"o4":1}},"X12":{"answered":2,"typed":0,"sum":0,"options":{"o1":1,"o2":1}},"X13":{"answered":1,"typed":0,"sum":0,"options":{"o1":1,"o2":1}},"X14":{"answered":2,"typed":0,"sum":0,"options":{"o1":1,"o3":1}},"X15":{"answered":1,"typed":0,"sum":0,"options":{"o10":1}},"X16":{"answered":1,"typed":0,"sum":0,"options":{"o1":1,"o2":1,"o3":1,"o4":1},"rows":{"o1":{"answered":1,"typed":0,"sum":0,"options":{"o3":1}},"o2":{"answered":1,"typed":0,"sum":0,"options":{"o4":1}}}},"X17":{"answered":1,"typed":0,"sum":0,"options":{"o1":1}},"X18":{"answered":1,"typed":0,"sum":0,"options":{}},"X19":{"answered":1,"typed":0,"sum":0,"options":{}},"X20":{"answered":1,"typed":0,"sum":0,"options":{}}}}', 5, -1354376300383226140);
INSERT INTO tallies VALUES ('quiz', 1, 1, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{"o1":1}}}}', 0, -9032766563391565);
INSERT INTO tallies VALUES ('trashed', 1, 1, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{}}}}', 0, -4812656046263970122);
INSERT INTO tallies VALUES ('poll', 2, 1, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{}},"X2":{"answered":1,"typed":0,"sum":0,"options":{}}}}', 0, -5297241823091220635);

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
INSERT INTO uniques VALUES ('survey', '158aa8f95f6d37b51d38068c363c64ff499a2d658892f5a6e24dbb60a796e7d1', 1);
INSERT INTO uniques VALUES ('survey', 'b5ff4fcb1c71ae9bde97c5d1b2ea029e548c09f6ac7d290c7de6a9e5f536451c', 1);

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
INSERT INTO owners VALUES ('u_9nk8dt49', 'owner@example.com', '$argon2id$v=19$m=19456,t=2,p=1$Zf+ZvU0F7djQPSNhneQPOA$xyfkRucFc6/vvoBoBAvIgubqGhrTiKtMvxjd4goAG3I');

CREATE TABLE sessions (
    digest     TEXT PRIMARY KEY,
    owner      TEXT NOT NULL REFERENCES owners,
    expires_at BIGINT NOT NULL,
    ends_at    BIGINT NOT NULL
);
INSERT INTO sessions VALUES ('a26afe86e6cd3aa5a98e9607a2c3104bdc6f200dc39a0f5ed866dec1a631a1da', 'u_9nk8dt49', 1772447146240, 1772447146240);

CREATE TABLE failures (
    digest TEXT NOT NULL,
    guess  TEXT NOT NULL,
    at     BIGINT NOT NULL
);
CREATE INDEX failures_by_digest ON failures (digest, at);
INSERT INTO failures VALUES ('21f51e341238685faf2142cab7a49636bce9330e251d1b7c393d0f539071f3b0', '7fwazypqfk5njqj9', 1772446247867);
INSERT INTO failures VALUES ('2f5d3bcabb9a9d6b4fb1ed6d8b1c98caa36c0067eb2732874e685fdb8f056c4c', '7fwazypqfk5njqj9', 1772446247867);
INSERT INTO failures VALUES ('5643329102f6d7b5853b2408ccc1b13537b3e9a032ac6befa297913ed93a8230', '7fwazypqfk5njqj9', 1772446247867);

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
INSERT INTO tokens VALUES ('t_hw77p879', 'a3dd6330770853a979dc29b6054a3f35d50b5b6670d65db7d398c0ff92145b8e', 'claude', 'agent', '[]', 1772442646091, NULL, NULL, 1772446246538);
INSERT INTO tokens VALUES ('t_5wxmvaqy', 'dea02ab7a58168d151037ec82b51bb56c6f5eaaf5d82eed17e91e9283ca83368', 'old', 'agent', '["poll"]', 1772446247826, 1780222247826, 1772446247847, 1772446247834);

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
CREATE INDEX audit_blocked ON audit (at) WHERE verdict = 'blocked';
INSERT INTO audit VALUES (1, 1772442645964, 'admin', 'admin', '', 'applied', 'admin owner add', 'admin owner add --email owner@example.com', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'dcf7f80dad7d49006d58937c44ea6a5cde6f44b8b6c7ac2f4e75005ba721c563');
INSERT INTO audit VALUES (2, 1772442646084, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', '', 'signin', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'f7f70db037df700a37ad71ffc8c4d48799d93db174659d237d65d6f4c86f3ed5');
INSERT INTO audit VALUES (3, 1772442646091, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess token create', 'assess token create --name claude --role agent', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '6fd736cadccaeae801120336a035abd05bd9e61d546898fb35df79eca7c34ecc');
INSERT INTO audit VALUES (4, 1772442646111, 't_hw77p879', 'claude', 'agent', 'blocked', 'assess app clear', 'assess app clear', '', 'Command not allowed: assess app clear: it is not on the role''s allowlist', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '21213b4f163e7f1690be9d89a5168c08c545320808c292ddcd89ecbe32823694');
INSERT INTO audit VALUES (5, 1772446246240, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', '', 'signin', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '169583aefd257654ab5396994ae5061250756bf192d7ca2a7ab35d7d755326ff');
INSERT INTO audit VALUES (6, 1772442646129, 't_hw77p879', 'claude', 'agent', 'blocked', 'assess app clear', 'assess app clear', '', '1 more like this, folded into one entry', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '970c849447287f9a5031b74a343d782ab9546b204b054f537b480998e0f92371');
INSERT INTO audit VALUES (7, 1772446246248, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id survey --name "Form survey"', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '8d2fd259ea3c5612c5fdb68abae628e6a67186b177ad193983823757268da35f');
INSERT INTO audit VALUES (8, 1772446246256, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id intro --type text --content "**Welcome**"', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '2743c1d32d696432ce340629414dd8f342a91e86979f168ed927108ba9b85450');
INSERT INTO audit VALUES (9, 1772446246264, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id name --title "Your name" --required', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'c15b1c260d92077dab90d171d4d084c32cd89670ee935081ded0f8bebb94b429');
INSERT INTO audit VALUES (10, 1772446246275, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id story --type textarea', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '193b05a283a0f59c6bcb295248678d4cb3dc9b560018bb3b3c96586cb20e20d7');
INSERT INTO audit VALUES (11, 1772446246283, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id age --type number --min 0', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '658494d19ff75ae609fb7f24b303bae4040839976e6e5961a904cbaf97de6347');
INSERT INTO audit VALUES (12, 1772446246295, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id mail --type email --unique', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'c55cdf22d4b6d16e542e4cb55505d50b49ad6d692361a47f86e1a96991b0ae55');
INSERT INTO audit VALUES (13, 1772446246300, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id phone --type phone', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'ddb6ba5b73876f0c5858bdd8798ea585e145f8a16d62226c3a80c21a7be45942');
INSERT INTO audit VALUES (14, 1772446246311, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id site --type url', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'a2a11944836657089ae8ff716af380953e382a497cd2d19cc7a0b0288c3e0622');
INSERT INTO audit VALUES (15, 1772446246327, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id day --type date --min 2026-01-01', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'd6280147197dfc544f356ac55f7b728e346b5f19a496dcead2751e002c10f37f');
INSERT INTO audit VALUES (16, 1772446246332, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id hour --type time --max 18:00', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'd22def06284d6e4c515d8595bb0cab188e570d88431b225fa8a90d3e6d41730f');
INSERT INTO audit VALUES (17, 1772446246341, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id more --type page --show-if "age > 17 or name includes o and day answered"', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '0b4b7e8509208403315b4a56333be6ce0ef0e1fced18ce3403dc1e344e243808');
INSERT INTO audit VALUES (18, 1772446246349, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id team --type radio --options Red,Green,Blue --other', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '38d7afbecd51cd55548d1af6ff018df38b77aed73a539484615474a3c7166e0e');
INSERT INTO audit VALUES (19, 1772446246354, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id size --type select --options S:1,M:2,L:3', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '036c078d8ae3b20862e1bfdab9bd30f3893beb5ea811959607e02c36c30d1a40');
INSERT INTO audit VALUES (20, 1772446246365, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id pets --type checkbox --options Cat,Dog --show-if "team != Blue or day > 2026-01-02"', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '38a8c32a05b11d1ad3c706c12fe48c2ea7c44cd02c55a853695cb74ae7813ef5');
INSERT INTO audit VALUES (21, 1772446246379, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id mood --type scale --min 1 --max 3', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'b0273bd76345273ba153f7264834020e5d0e489482a5bf339c252c64decfd315');
INSERT INTO audit VALUES (22, 1772446246387, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id likely --type nps', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'a0869f4ccba2547c13484248d45102ce15ed4bd1bd13de0b5a2f596d5d3f5163');
INSERT INTO audit VALUES (23, 1772446246397, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id grid --type matrix --rows Pay,Hours --options Bad:0,Good:2', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'b49216f72a9eadf9a54802168ced4e33689a39d262db6ddbfc27e11c965b3407');
INSERT INTO audit VALUES (24, 1772446246407, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id agree --type consent', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '2b8052794a422f14310faf564e83d0bde831efde99170e43fbcf145db8fef1b3');
INSERT INTO audit VALUES (25, 1772446246412, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id fax', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '787535aeb84be4070252463b3c86c4ff19ab4322126eeeb156720ddf4fc644d2');
INSERT INTO audit VALUES (26, 1772446246421, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id count', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'cf8e1d1d8db45f433bca8936cbc8df936b998cccb2a50c788606ea1f15e7038a');
INSERT INTO audit VALUES (27, 1772446246430, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id note', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '7fa6f3d6d42bf51519f54ea00cd7e5c0657fa288646543af23d82feadb131cf7');
INSERT INTO audit VALUES (28, 1772446246439, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app survey --form-type visitor', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '65921decd8a16ea12e3ba95b7c1014babd32c217204986b888d4d88533001ed2');
INSERT INTO audit VALUES (29, 1772446246484, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess response remove', 'assess response remove --app survey --id 3', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'e113e5ae2c583675ef9b4db43008cf79309a423e481fe8473c26cc0031026351');
INSERT INTO audit VALUES (30, 1772446246507, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess response erase', 'assess response erase --app survey --id 4', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '9b0cb663a1faf3e98d3225736b3b5b6a4760895a15fe6203fb1701e0252d790a');
INSERT INTO audit VALUES (31, 1772446246539, 't_hw77p879', 'claude', 'agent', 'applied', 'assess form remove', 'assess form remove --app survey --id fax', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'b97f5cb3fb7e35004ae9c290a1e892a0230d62ae2f8421878bfb95acd492e4b0');
INSERT INTO audit VALUES (32, 1772446246561, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess app update', 'assess app update --name "Staff survey" --description "It''s short" --theme teal --language de --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '8ebf4e2f23ce99cae42518515d404fe3e81ac9ccab8ef37d8466e234a7f443e0');
INSERT INTO audit VALUES (33, 1772446246840, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --opens-at "2026-01-01 09:00 Europe/Berlin" --form-day 30 --max-responses 50 --thanks Thanks --closed-message Closed --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '342e56ecfd49418f100a1ddaa5de838d469f687fd87a6b074574d69839b0502b');
INSERT INTO audit VALUES (34, 1772446247051, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess share api', 'assess share api --submit true --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'd5942456d3f68ccc3d31924f028c532c83e3bcfe507bac9692c863ade0cb16e2');
INSERT INTO audit VALUES (35, 1772446247061, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess form set-property', 'assess form set-property --id story --property id --value tale --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '8c496373d93e51866b2554ddc24d022a93e80046188ec93e11817c9986e34440');
INSERT INTO audit VALUES (36, 1772446247069, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id note --type textarea --title Notes --name Note --content Help --placeholder Hint --min 1 --max 500 --show-if "grid.2 >= 1" --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'f194e94e523497a01065a6b3c5ac7c41b2e99c48bab21d1bff50f40f2ae5cc75');
INSERT INTO audit VALUES (37, 1772446247080, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id count --type number --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '8b6b77f6daa7caf26ec1f631cabc6f315fec5d8e4ec5beb95a5226d5d0a72380');
INSERT INTO audit VALUES (38, 1772446247090, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id mood --min-label Low --max-label High --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '2d2c471e395891638edb2d6188eda45bd177a0be1e2215a4d5464102abc8ebd5');
INSERT INTO audit VALUES (39, 1772446247101, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id name --title "Full name" --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '9848aead837e4f7692ecdbb4f8d46bc7aefc8c13ac8e00bc66be27210734f878');
INSERT INTO audit VALUES (40, 1772446247118, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id phone --unique --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'ea396b86f626e8f29885c3dad637ccb4b1e480b3e1c479c63b905c5a5b38c3fc');
INSERT INTO audit VALUES (41, 1772446247132, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id team --options Blue,Red,Pink --seats 9 --replace-options --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '0713a931ce6ba79d4a6489a0b1b687ec9121a139a51bd668162467f62b098778');
INSERT INTO audit VALUES (42, 1772446247141, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id size --options S:0,M:2,L:3 --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '36e699f601e06e84edf4e703721d5ea7ac24e2e28fa9c3ac7fae4a414b55c9e7');
INSERT INTO audit VALUES (43, 1772446247151, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess form set-property', 'assess form set-property --id pets --property options.0.label --value Cats --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '22623a22faca779bdc2d43ac4c398be7cceadc5f12f80c442e1d8dcf10e7499c');
INSERT INTO audit VALUES (44, 1772446247164, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess form move', 'assess form move --id agree --pos 2 --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '17fd3e3bee75c5a7744a9f7d9dda1756a5caa0496c35ecf2051931cf77ed30b5');
INSERT INTO audit VALUES (45, 1772446247173, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess scale add', 'assess scale add --id sum --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'f3aec69e670d65a8ecfea557dd620357c792408967067756fbc91eb05c226e29');
INSERT INTO audit VALUES (46, 1772446247183, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess scale keys add', 'assess scale keys add --scale sum --fields size,mood,grid --polarities mood:negative --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'ad45da6603fd94c31e34f94bfe64d07ee167a35d7650631d822d9db072267de1');
INSERT INTO audit VALUES (47, 1772446247193, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess scale data add', 'assess scale data add --scale sum --ranges "0-4:Low:Take care,5-10:High" --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'cace3cfe6e8a2eeff6d45ae14a0bbb52995d234f374a744e450c67b581a296f7');
INSERT INTO audit VALUES (48, 1772446247203, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess scale update', 'assess scale update --id sum --name Total --kbText About --direction positive --min-answered 2 --prorate --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'f14e4a3d37cc2c11db4916e88da47005ad41d82611343fff2163b1389cf981ca');
INSERT INTO audit VALUES (49, 1772446247213, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess scale set', 'assess scale set --id sum --property id --value total --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'e2040fde819e469ac0857c77f2ac7338183384494b5d63e679f0787ae93195f6');
INSERT INTO audit VALUES (50, 1772446247220, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess scale rule add', 'assess scale rule add --scale total --id low --when "mood = 1" --message "Talk to us" --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '97780d470b92d70539d624fed41303578a1687760f9504f5ad41b4b8d97acdc0');
INSERT INTO audit VALUES (51, 1772446247228, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess scale rule add', 'assess scale rule add --id old --when "age < 1" --message Old --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'daed6c205d771970a2a5f04cd29a14eb7808161826154bad953fdbfb1306c186');
INSERT INTO audit VALUES (52, 1772446247238, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess scale rule remove', 'assess scale rule remove --id old --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '77a39d65c7f8cfb24a6287dad16cbd1038d02945b00b289f257346857c0af51d');
INSERT INTO audit VALUES (53, 1772446247249, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess scale add', 'assess scale add --id spare --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '4fc625205f46ee657286ce2c5e2184249ce2f807bc706b4bc0a6b0bff8aa6433');
INSERT INTO audit VALUES (54, 1772446247263, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess scale update', 'assess scale update --id spare --format avg --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '2d599bc4f40621dd5775f5d596f0781a09735b507e3ae66a68edf629a247e77f');
INSERT INTO audit VALUES (55, 1772446247273, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess scale remove', 'assess scale remove --id spare --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '927b76862b7729099b9db61468c5ca3a4e5f9d8a812608549f6e2caeb0b12ed5');
INSERT INTO audit VALUES (56, 1772446247283, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --app survey --id pets --options "[\"Cats\",{\"label\":\"Dog\",\"other\":true}]"', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '9cf9b7d7dc5defcbd8309c25caff601109237be1e64da370f83cb634bbf543be');
INSERT INTO audit VALUES (57, 1772446247314, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess response import', 'assess response import --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '85ef7d575a5ebc1800e1aed6617086a04c63cef0063e253fabfc1c83c53fe766');
INSERT INTO audit VALUES (58, 1772446247338, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess response import', 'assess response import --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '199d698de6ee4b5404a581784e3339924faeaff7f5d7757149347f7b653d9c01');
INSERT INTO audit VALUES (59, 1772446247353, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess history undo', 'assess history undo --app survey --id 58', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '95c7807585bc227789b7ea6a5854ab7c2112be51a765d94ebeb624aadde55b66');
INSERT INTO audit VALUES (60, 1772446247369, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id quiz --name "Form quiz"', 'quiz', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '3d341a17ea7ba46043fe7b4f0c52e1fb92c58c197c5ccee8fb5937f2d00593db');
INSERT INTO audit VALUES (61, 1772446247378, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app quiz --id city --type radio --title Capital --options Paris,Lyon', 'quiz', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '4bd97982a0a880bf5a64569367be89e4bf98a890ff8aad2518f11d8d23e472e2');
INSERT INTO audit VALUES (62, 1772446247385, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app quiz --form-type visitor', 'quiz', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '2e643ddb33b3c345ce81372ea2cf88064771ea76a2ba969b4ca2d2f914996677');
INSERT INTO audit VALUES (63, 1772446247400, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id city --required --answer Paris --score 2 --explanation "On the Seine" --app quiz', 'quiz', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'a2b2faa0711a00933b99573b0777f67bec4a580c27a4f2ad4bc0fa78e13cf6c3');
INSERT INTO audit VALUES (64, 1772446247415, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --form-perm 1 --show-results --app quiz', 'quiz', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'c7e9d57cfa10144f6307bd7b60b62a1f6fcfcf96d17699a359d3d42c9d13130a');
INSERT INTO audit VALUES (65, 1772446247437, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app quiz --form-type secret --password ********', 'quiz', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'd1120fe315adace67ac19dd51e45f5c5616e8373c1745c01e5e5a627fbd35557');
INSERT INTO audit VALUES (66, 1772446247527, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id trashed --name "Form trashed"', 'trashed', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '1a238b72e285e6da426fdcecaa92ce477e15326a8e6b3c3d73ed61a39786872f');
INSERT INTO audit VALUES (67, 1772446247532, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app trashed --id q1', 'trashed', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'a6101bdedc2b27297423aee3d4ed265b0a8e3f62e7acaa1c39a47494ce373dce');
INSERT INTO audit VALUES (68, 1772446247536, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app trashed --form-type visitor', 'trashed', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '0f5b290250c67fd7114b4688891cd70d4bbbb15ccb94b93295c793498c4c2061');
INSERT INTO audit VALUES (69, 1772446247549, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess app remove', 'assess app remove --app trashed', 'trashed', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '021745e61acc6ac562da1e7c306c552612fc08fb4110f51d19bdce53cbdbf6bd');
INSERT INTO audit VALUES (70, 1772446247556, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id purged --name "Form purged"', 'purged', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'cb9376ded48076f7e2cc4e0d9b605afe03566ddbd6aa5f7a8ea2051b580bbd16');
INSERT INTO audit VALUES (71, 1772446247571, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app purged --id q1', 'purged', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '5a7c50d79c923c518c3325a96369963ef81c91ff0438bc3f4fbc5bb878c95471');
INSERT INTO audit VALUES (72, 1772446247579, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app purged --form-type visitor', 'purged', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'c1d755cd39025255891415f98521ef9f613971cb8b90221a12a4e92771e855cc');
INSERT INTO audit VALUES (73, 1772446247608, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess app remove', 'assess app remove --app purged', 'purged', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'abeebcbc42f236ca1a4e608e68d9eac88fa85b618f1a1acbf1e6f9852db57e0c');
INSERT INTO audit VALUES (74, 1772446247617, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess app purge', 'assess app purge --app purged', 'purged', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '0bad65f4e133dc7ba0bf0531f33670393be9ca413275fa42ae68c91e2e38f45e');
INSERT INTO audit VALUES (75, 1772446247644, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id poll --name "Form poll"', 'poll', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '7983a0042742607a4068b6d512d5d9f53aff430e7c7abeb4ba163b5d01d50746');
INSERT INTO audit VALUES (76, 1772446247653, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app poll --id a', 'poll', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '05aa7c72eb8cb84ed02e466cf3aa31834dfddbb189a41fdb39b5c4b61a343922');
INSERT INTO audit VALUES (77, 1772446247663, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app poll --id b', 'poll', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '0f4840058bec4e37bce898d7c8f386a6147b94c432517f6f5aa721b27b4dc2b2');
INSERT INTO audit VALUES (78, 1772446247674, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app poll --form-type visitor', 'poll', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'e4dab95f8f08eb8806897cc4b7acbcc9ea337c919493c9b651533007091d3a00');
INSERT INTO audit VALUES (79, 1772446247701, 't_hw77p879', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id a --title Applied', 'poll', 'the policy has `assess form update` under `ask`', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '12948b6ae05eae1a0a1db5790d3a1a99b5bca82f061b5bcdcb1fd4ce5c9d31cc');
INSERT INTO audit VALUES (80, 1772446247715, 't_hw77p879', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id a --title Stale', 'poll', 'the policy has `assess form update` under `ask`', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '12f5453ac6d65a5559b5a44ec9d8c1d0530727cef18aa64fb013baa3612e3675');
INSERT INTO audit VALUES (81, 1772446247724, 't_hw77p879', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id a --title Cancelled', 'poll', 'the policy has `assess form update` under `ask`', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '7b0e4edb3e8f16952d51909a43abe342ec4bb107204b0f6fbc5854bc40a26571');
INSERT INTO audit VALUES (82, 1772446247733, 't_hw77p879', 'claude', 'agent', 'applied', 'assess approval cancel', 'assess approval cancel --id 81', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'aa50ee0868c4cff002eafc61c0f2313d5ce581b4412237c94176ce90c4d9e9c8');
INSERT INTO audit VALUES (83, 1772446247742, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess approval approve', 'assess approval approve --id 79', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'b2c0774a2a13bc9daef2b13777bd90667c00f6b49d21309f8b62c5e66473c44f');
INSERT INTO audit VALUES (84, 1772446247742, 't_hw77p879', 'claude', 'agent', 'applied', 'assess form update', 'assess form update --app poll --id a --title Applied', 'poll', 'Approved by owner@example.com as request 79', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'd1b5eadaf54589fffa91e16de3d5289f1fe6aa80934bdfb47890e1f2fcf35ae6');
INSERT INTO audit VALUES (85, 1772446247755, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess approval approve', 'assess approval approve --id 80', '', 'Marked stale: what it touches has changed since it was sent', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '2e8e02e1e1ab64ccee24e1e53e023e2759c36d2ce20d4aedabbbe61a360b4623');
INSERT INTO audit VALUES (86, 1772446247755, 'u_9nk8dt49', 'owner@example.com', 'owner', 'invalid', 'assess approval approve', 'assess approval approve --id 80', '', 'Request 80 is stale, and was not run: what it touches has changed since it was sent', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'd02961a282c5b346c2233c0b80c1847b6a76e49d7d266c98a1303f18a933b780');
INSERT INTO audit VALUES (87, 1772446247766, 't_hw77p879', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id b --title Rejected', 'poll', 'the policy has `assess form update` under `ask`', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '6ce96364a53082cf732b1c0b0bb648ccc96ddf239922fd34a3d44355bdaefbf3');
INSERT INTO audit VALUES (88, 1772446247780, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess approval reject', 'assess approval reject --id 87 --reason "Not that"', '', 'Not that', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'ce65ab1d128e4151df113fca291efb3b9e8b8d1218a4caa11115eb7754c34c1b');
INSERT INTO audit VALUES (89, 1772446247784, 't_hw77p879', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id a --title Pending --reason Clearer', 'poll', 'the policy has `assess form update` under `ask`', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'fc4c94ef3a88e5a883cdaf38be52050c2ae9c751fb73e455a0cb514b9c83b3cd');
INSERT INTO audit VALUES (90, 1772446247815, 't_hw77p879', 'claude', 'agent', 'held', 'assess response import', 'assess response import --create-fields true --app poll', 'poll', 'the policy has `assess response import` under `ask`', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '589eeb40cb9d55a199f1bb1ad264a87f22d421da824126b9b82fd61025eb800d');
INSERT INTO audit VALUES (91, 1772446247826, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess token create', 'assess token create --name old --role agent --app poll --expires 90d', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '88ef635c9c4982d790ff69ba7080888d8b23b3add969002e7cf170dd12b62c5e');
INSERT INTO audit VALUES (92, 1772446247847, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess token revoke', 'assess token revoke --id "t_5wxmvaqy"', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '269943362e2702657b1a62478f77c7cb935e935c656338b39b8fe2d983519d1b');
INSERT INTO audit VALUES (93, 1772446247851, 't_hw77p879', 'claude', 'agent', 'applied', 'assess app update', 'assess app update --app poll --name Poll', 'poll', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '65c89e496b1578cbd6dfff12b87f2dcb7004ebdfa98f2089ff798b61dde67c92');
INSERT INTO audit VALUES (94, 1772446247861, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess policy mark-reviewed', 'assess policy mark-reviewed', '', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '1deeab91f008527ad6024849c23a248fb0aea1d5bd0d71265ecdd5248a826961');
INSERT INTO audit VALUES (95, 1772446247950, 'anonymous', 'owner@example.com', '', 'blocked', '', 'signin', '', 'Wrong email or password', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '5e447990b6bef874fcab0563465acc7f8a27c2b6250afcd40d249d4cc1f61e18');
INSERT INTO audit VALUES (96, 1772446247954, 'u_9nk8dt49', 'owner@example.com', 'owner', 'applied', 'assess webhook add', 'assess webhook add --url http://127.0.0.1:37463/hook --event response.created --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '424216e89ceb98db6f5d9656c0c453f1dce3f5ade5d737229f574333ac21846d');
INSERT INTO audit VALUES (97, 1772446248420, 'u_9nk8dt49', 'owner@example.com', 'owner', 'read', 'assess response summary', 'assess response summary --app survey', 'survey', '', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', 'bb05787b4688e6f60bdd7304c3417ba996163bfd6bc0ae3cc0b50d50843e6015');
INSERT INTO audit VALUES (98, 1772446248448, 't_hw77p879', 'claude', 'agent', 'blocked', 'assess app clear', 'assess app clear', '', 'Command not allowed: assess app clear: it is not on the role''s allowlist', 1, '9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35', '848a7c1bb8194ab351d58b87b2d13fa2bd2491f8b254f24a31678fb402673a9a');

CREATE TABLE audit_quotas (
    actor_id TEXT NOT NULL,
    verdict  TEXT NOT NULL,
    hour     BIGINT NOT NULL,
    entries  BIGINT NOT NULL,
    bytes    BIGINT NOT NULL,
    PRIMARY KEY (actor_id, verdict, hour)
);
INSERT INTO audit_quotas VALUES ('u_9nk8dt49', 'invalid', 1772445600000, 1, 114);
INSERT INTO audit_quotas VALUES ('anonymous', 'blocked', 1772445600000, 1000000, 29);
INSERT INTO audit_quotas VALUES ('u_9nk8dt49', 'read', 1772445600000, 1, 36);
INSERT INTO audit_quotas VALUES ('t_hw77p879', 'blocked', 1772445600000, 1000001, 176);

CREATE TABLE audit_folds (
    actor_id TEXT NOT NULL,
    verdict  TEXT NOT NULL,
    path     TEXT NOT NULL,
    hour     BIGINT NOT NULL,
    times    BIGINT NOT NULL,
    entry    TEXT NOT NULL,
    PRIMARY KEY (actor_id, verdict, path, hour)
);
INSERT INTO audit_folds VALUES ('t_hw77p879', 'blocked', 'assess app clear', 1772445600000, 1, '{"at":"2026-03-02T10:10:48.456Z","actor":{"id":"t_hw77p879","name":"claude","role":"agent"},"verdict":"blocked","path":"assess app clear","command":"assess app clear","app":"","reason":"","times":1,"policy":"9eaf96473405acdcc2bbba272c5551e439b6d19fbc6f29e52adc5780783b3d35"}');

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
INSERT INTO spending VALUES ('answered_fields', 1772446247000, 'survey', 'X18', 1);
INSERT INTO spending VALUES ('changes', 1772446247000, 'survey', '', 1);
INSERT INTO spending VALUES ('changes', 1772446248000, 'poll', '', 1);
INSERT INTO spending VALUES ('fields_removed', 1772446247000, 'survey', '', 1);
INSERT INTO spending VALUES ('live_edits', 1772446247000, 'survey', '', 1);
INSERT INTO spending VALUES ('live_edits', 1772446248000, 'poll', '', 1);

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
INSERT INTO approvals VALUES (79, 't_hw77p879', 1772446247701, 1773051047701, 'ce7415918b6b58cdfa903a8ad552ef354cb9040a15dcb8eacb92475c446af81a', 'applied', '{"at":"2026-03-02T10:10:47.742Z","by":{"id":"u_9nk8dt49","name":"owner@example.com","role":"owner"},"note":null,"operation":84}', 'Change title of field a (X1) from "a" to "Applied"', '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"a","title":"Applied"},"password":null}],"seed":{"now":"2026-03-02T10:10:47.701Z","app_id":"xq1df8fn","share_token":"x3bhb4gy8t4mk7k0ddfmnzjp","staging":null},"reason":null,"changes":[{"app":"poll","field":"a","key":"X1","option":null,"property":"title","before":"a","after":"Applied","answers":1,"text":"Change title of field a (X1) from \"a\" to \"Applied\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1},"intents":["5c7fdcdd70c8685459b8e5cfcd9e26b9bc89d7d1e4beab329e07f59c911a24f5"]}');
INSERT INTO approvals VALUES (80, 't_hw77p879', 1772446247715, 1773051047715, 'ae5ac440aac22d1811efd1ad3eb61d5c4a2e4665481507571cab4be7d4f9d8f0', 'stale', '{"at":"2026-03-02T10:10:47.755Z","by":{"id":"u_9nk8dt49","name":"owner@example.com","role":"owner"},"note":"what it touches has changed since it was sent","operation":null}', 'Change title of field a (X1) from "a" to "Stale"', '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"a","title":"Stale"},"password":null}],"seed":{"now":"2026-03-02T10:10:47.715Z","app_id":"sf86qj03","share_token":"xrdyb92d28p3xg4the282e7y","staging":null},"reason":null,"changes":[{"app":"poll","field":"a","key":"X1","option":null,"property":"title","before":"a","after":"Stale","answers":1,"text":"Change title of field a (X1) from \"a\" to \"Stale\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1},"intents":["d24da39898b78de358dbedb1ba0ea778d2e65dc5a655b975f38a8dc622e61d66"]}');
INSERT INTO approvals VALUES (81, 't_hw77p879', 1772446247724, 1773051047724, 'e064f2722a9a226f18207f9c6ec4e182afc30382f7da3f109b0fe0952c5a7c78', 'cancelled', '{"at":"2026-03-02T10:10:47.733Z","by":{"id":"t_hw77p879","name":"claude","role":"agent"},"note":null,"operation":null}', 'Change title of field a (X1) from "a" to "Cancelled"', '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"a","title":"Cancelled"},"password":null}],"seed":{"now":"2026-03-02T10:10:47.724Z","app_id":"h2qwtnkq","share_token":"bwtzqxtfe9755g0pnnrdcfag","staging":null},"reason":null,"changes":[{"app":"poll","field":"a","key":"X1","option":null,"property":"title","before":"a","after":"Cancelled","answers":1,"text":"Change title of field a (X1) from \"a\" to \"Cancelled\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1},"intents":["bb0e0dc8e9438ff57b0c69df4698bd1dd6f74688b9e2f33cd8d273bcf57768dd"]}');
INSERT INTO approvals VALUES (87, 't_hw77p879', 1772446247766, 1773051047766, 'a529e80206d4aafb90434a0882df4608c8d5f9595041670caf9a6efa615fb215', 'rejected', '{"at":"2026-03-02T10:10:47.78Z","by":{"id":"u_9nk8dt49","name":"owner@example.com","role":"owner"},"note":"Not that","operation":null}', 'Change title of field b (X2) from "b" to "Rejected"', '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"b","title":"Rejected"},"password":null}],"seed":{"now":"2026-03-02T10:10:47.766Z","app_id":"8n240zf9","share_token":"4rfv30br38g9k4kjgmpv9t12","staging":null},"reason":null,"changes":[{"app":"poll","field":"b","key":"X2","option":null,"property":"title","before":"b","after":"Rejected","answers":1,"text":"Change title of field b (X2) from \"b\" to \"Rejected\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1},"intents":["86a3506d09ceebf4d65edbc5d2150412a45dbf2d6e78616a8ae361c6d8beaf9b"]}');
INSERT INTO approvals VALUES (89, 't_hw77p879', 1772446247784, 1773051047784, 'f959a8a35c02dd5519a416134abc8e6f93d691588d52d2ae65fc5e0f03c6c499', 'pending', NULL, 'Change title of field a (X1) from "Applied" to "Pending"', '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"a","title":"Pending"},"password":null}],"seed":{"now":"2026-03-02T10:10:47.784Z","app_id":"gf3f477m","share_token":"mhp76wtgtez2jf94jmhrsprp","staging":null},"reason":"Clearer","changes":[{"app":"poll","field":"a","key":"X1","option":null,"property":"title","before":"Applied","after":"Pending","answers":1,"text":"Change title of field a (X1) from \"Applied\" to \"Pending\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1},"intents":["6b5f02a7a180c9e0cb2b9c58b56ed658c0dd85230c8b4f57f59dd18b1bf4e3f7"]}');
INSERT INTO approvals VALUES (90, 't_hw77p879', 1772446247815, 1773051047815, '0ba79d323590895f1a5ecea89149d2619f2c8fdef02e8a763678d9e7417b52df', 'pending', NULL, 'Import 1 response, and 1 more change', '{"calls":[{"command":"assess response import","args":{"createFields":true,"app":"poll"},"password":null}],"seed":{"now":"2026-03-02T10:10:47.807Z","app_id":"tn5e0xr6","share_token":"8av38933yajw6tp6hxyn5kp7","staging":7919930765575026},"reason":null,"changes":[{"app":"poll","field":"c","key":"X3","option":null,"property":null,"before":null,"after":{"id":"c","type":"number","title":"c","name":"","content":"","placeholder":"","required":false,"min":null,"max":null,"minLabel":"","maxLabel":"","unique":false,"showIf":null,"answer":[],"score":null,"explanation":"","options":[],"rows":[]},"answers":0,"text":"Add number field c (X3), \"c\""},{"app":"poll","field":null,"key":null,"option":null,"property":null,"before":null,"after":{"responses":1},"answers":0,"text":"Import 1 response"}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":2,"changes":2},"intents":["c00dcfd2a843f95d1c4239ed90af3a4d8f1524938ae7432849a5ab5730281082","08d3710bde1a56dabcd274114948872611ce3170aaaf198627ad755a1ede3833"]}');

CREATE TABLE rejections (
    intent     TEXT PRIMARY KEY,
    approval   BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
INSERT INTO rejections VALUES ('86a3506d09ceebf4d65edbc5d2150412a45dbf2d6e78616a8ae361c6d8beaf9b', 87, 1772532647780);

CREATE TABLE replies (
    digest     TEXT PRIMARY KEY,
    request    TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    reply      TEXT NOT NULL
);
INSERT INTO replies VALUES ('a4144a88ad4ac04df8d632de5004466bb43e367bce7fc98e35c0d8573afb75f0', 'ae0da50f023d64b964d837670a1f41bc54cadc29503cb0fd7721ab382c721975', 1772532647851, '{"status":"Done","message":"Updated app poll, \"Poll\".","results":[{"id":"poll","name":"Poll","description":"","theme":null,"language":"en","state":"published","fields":2,"responses":1}],"changes":[{"app":"poll","field":null,"key":null,"option":null,"property":"name","before":"Form poll","after":"Poll","answers":0,"text":"Change name of the app from \"Form poll\" to \"Poll\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1},"operation":"93"}');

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
INSERT INTO webhooks VALUES ('w_khq496kv', 'http://127.0.0.1:37463/hook', '["response.created"]', 'survey', 1772446247954, 1, 0, 'the receiver answered 500 Internal Server Error');

CREATE TABLE outbox (
    id       TEXT PRIMARY KEY,
    webhook  TEXT NOT NULL,
    due_at   BIGINT NOT NULL,
    attempts BIGINT NOT NULL,
    body     TEXT NOT NULL
);
CREATE INDEX outbox_by_webhook ON outbox (webhook, due_at);
INSERT INTO outbox VALUES ('msg_9tbbxr98f6cxcrambs9rntfp', 'w_khq496kv', 1772446253411, 1, '{"type":"response.created","timestamp":"2026-03-02T10:10:48.399Z","data":{"app":"survey","id":"8"}}');
