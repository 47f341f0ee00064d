-- A store in format 8, made by make.rs.

CREATE TABLE migrations (format BIGINT PRIMARY KEY);
INSERT INTO migrations VALUES (1);
INSERT INTO migrations VALUES (2);
INSERT INTO migrations VALUES (3);
INSERT INTO migrations VALUES (4);
INSERT INTO migrations VALUES (5);
INSERT INTO migrations VALUES (6);
INSERT INTO migrations VALUES (7);
INSERT INTO migrations VALUES (8);

CREATE TABLE meta (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO meta VALUES ('server_key', 'ph2099bkw29dbn3gg17ray67wt8gymbqt5grx9nr68zj8mbqx685');
INSERT INTO meta VALUES ('audit_head', '176:118ae23c23d2e26c8a456b4f39337f818bc7dc0a4555a9821816d4bdf9d29e08');
INSERT INTO meta VALUES ('seen by u_snhtcsjt', '1');
INSERT INTO meta VALUES ('last_review', '{"at":"2026-03-02T10:10:48.733Z","by":{"id":"u_snhtcsjt","name":"owner@example.com","role":"owner"},"policy":"ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e"}');
INSERT INTO meta VALUES ('mail_turn', '2026-03-02T10:10:50.26Z 9dsbp451kqxxwxssc6zvg3k6');
INSERT INTO meta VALUES ('rewrite_later', 'f417c10667b3660e');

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
, protection TEXT NOT NULL DEFAULT 'off', endings TEXT NOT NULL DEFAULT '[]', mail TEXT, last_invitee BIGINT NOT NULL DEFAULT 0, results_code TEXT);
CREATE INDEX apps_by_age ON apps (trashed, created_by);
CREATE UNIQUE INDEX apps_by_results_code ON apps (results_code);
INSERT INTO apps VALUES ('survey', 'x9dvfg2yjs3qhwqh1yt7hk0k', 7, 0, '{"name":"Staff survey","description":"It''s short","theme":"#0f766e","language":"de","access":"visitor","password":null,"once":false,"opens":{"at":"2026-01-01T08:00:00Z","zone":"Europe/Berlin"},"closes":{"moment":{"at":"2026-04-01T10:10:47.538Z","zone":"UTC"},"days":30},"cap":50,"thanks":"Thanks","closedMessage":"Closed","showsResults":false,"crossSite":true,"removed":null}', 'visitor', 53, 4853795952527523229, '{"scales":[{"key":"S1","id":"total","name":"Total","description":"About","formula":"sum","direction":"positive","minAnswered":2,"prorate":true,"items":[{"item":{"field":"X12"},"reversed":false},{"item":{"field":"X14"},"reversed":true},{"item":{"field":"X16","row":"o1"},"reversed":false},{"item":{"field":"X16","row":"o2"},"reversed":false}],"bands":[{"id":"b1","min":0,"max":4,"label":"Low","text":"Take care"},{"id":"b2","min":5,"max":10,"label":"High","text":""}],"removed":null},{"key":"S2","id":"spare","name":"spare","description":"","formula":"avg","direction":null,"minAnswered":null,"prorate":false,"items":[],"bands":[],"removed":"owner"}],"rules":[{"key":"R1","id":"low","scale":"S1","when":{"test":[{"field":"X14"},{"chose":["o1",true]}]},"message":"Talk to us","removed":null},{"key":"R2","id":"old","scale":null,"when":{"test":[{"field":"X4"},{"number":["under",1]}]},"message":"Old","removed":"owner"}]}', '[{"id":6152282126255040,"digest":"81ce7e632bcbe81b17158e72733e745a69d867f2efc8f2ee72f120d40bc25e11","responses":1,"removed":null},{"id":2218882128015149,"digest":"c4a2cf620a187cb231b3c542cbfed0310a104c3827c22e41de380600018c5549","responses":1,"removed":"owner"}]', 'off', '[]', NULL, 0, NULL);
INSERT INTO apps VALUES ('quiz', 'g7cerj76rcf26s5fr90gg7w5', 62, 0, '{"name":"Form quiz","description":"","theme":null,"language":"en","access":"secret","password":"$argon2id$v=19$m=19456,t=2,p=1$c1wuP3m7PSHJY4Dgm9prOA$mBFmZxzMnAQtrGiWCkeo4uQOIYL5Jvs6C2+naPd4Fdg","once":true,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":true,"crossSite":false,"removed":null}', 'visitor', 6, 3141295562623742953, '{"scales":[],"rules":[]}', '[]', 'off', '[]', NULL, 0, NULL);
INSERT INTO apps VALUES ('job', 'es5j2w6vv252vfpf29dnc6qy', 68, 0, '{"name":"Form job","description":"","theme":null,"language":"en","access":"visitor","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"logo":{"image":"/images/de8da2e3171d849ee989f7d2.png","alt":"Acme"},"maxStorage":5,"removed":null}', 'visitor', 22, -7059446046565737714, '{"scales":[{"key":"S1","id":"pay","name":"pay","description":"","formula":"sum","direction":null,"minAnswered":null,"prorate":false,"items":[{"item":{"field":"X4"},"reversed":false},{"item":{"field":"X5"},"reversed":false}],"bands":[{"id":"high","min":10,"max":20,"label":"High","text":"","open":true}],"removed":null}],"rules":[{"key":"R1","id":"keen","scale":null,"when":{"compare":[{"item":{"field":"X4"}},"atmost",{"item":{"field":"X5"}}]},"message":"Noted","removed":null}]}', '[]', 'off', '[{"key":"E1","id":"all","rank":[0,0],"when":null,"message":"Thanks","redirect":"","early":false,"discard":false,"removed":null},{"key":"E2","id":"costly","rank":[-1,1],"when":{"compare":[{"scale":"S1"},"over",{"number":99}]},"message":"Sorry","redirect":"https://example.com/?from={{source}}","early":true,"discard":true,"removed":null},{"key":"E3","id":"old","rank":[1,2],"when":null,"message":"Old","redirect":"","early":false,"discard":false,"removed":"owner"}]', NULL, 0, 'cwxjbqczhjv5p84gjwqdkj52');
INSERT INTO apps VALUES ('trashed', 'p7dj3rwaes6fptf8ma8akfxn', 94, 1, '{"name":"Form trashed","description":"","theme":null,"language":"en","access":"visitor","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":"owner"}', 'visitor', 4, 411645259758474333, '{"scales":[],"rules":[]}', '[]', 'off', '[]', NULL, 0, NULL);
INSERT INTO apps VALUES ('purged', NULL, 98, 1, '{}', 'visitor', 4, 2811663982500096284, '{}', '[]', 'off', '[]', NULL, 0, NULL);
INSERT INTO apps VALUES ('poll', 'ca90fshd5789sfddtm460894', 103, 0, '{"name":"Poll","description":"","theme":null,"language":"en","access":"visitor","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}', 'visitor', 6, -1452023064505030807, '{"scales":[],"rules":[]}', '[]', 'off', '[]', NULL, 0, NULL);
INSERT INTO apps VALUES ('guarded', 'wq7b6tv2sdhy0pnapdcrnedm', 121, 0, '{"name":"Form guarded","description":"","theme":null,"language":"en","access":"visitor","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}', 'visitor', 5, 7333164802023435582, '{"scales":[],"rules":[]}', '[]', 'on', '[]', NULL, 0, NULL);
INSERT INTO apps VALUES ('club', 'f92gs5znvjx2kh45k10nna78', 145, 0, '{"name":"Form club","description":"","theme":null,"language":"en","access":"visitor","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}', 'visitor', 4, -6502899823435491732, '{"scales":[],"rules":[]}', '[]', 'off', '[]', '{"notify":["boss@example.com"],"notices_have_answers":false,"receipts":{"field":"X2","title":"Form club","have_answers":false,"limit":200}}', 4, NULL);
INSERT INTO apps VALUES ('secret', '07ykbjea9am30gz4xhrw4e2b', 160, 0, '{"name":"Form secret","description":"","theme":null,"language":"en","access":"invited","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"anonymous":true,"removed":null}', 'visitor', 5, -8908539420705994712, '{"scales":[],"rules":[]}', '[]', 'off', '[]', NULL, 10, NULL);
INSERT INTO apps VALUES ('half_purged', NULL, 168, 1, '{}', 'visitor', 4, -8186340390363438701, '{}', '[]', 'off', '[]', NULL, 0, NULL);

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
INSERT INTO fields VALUES ('survey', 17, 1772446247606, '{"key":"X18","id":"shift","kind":"radio","rank":[17,17],"title":"shift","options":[{"id":"o1","label":"Early","seats":1},{"id":"o2","label":"Late","seats":1}],"removed":"owner"}');
INSERT INTO fields VALUES ('survey', 18, 1772446247520, '{"key":"X19","id":"fax","kind":"input","rank":[18,18],"title":"fax","removed":"token"}');
INSERT INTO fields VALUES ('survey', 19, 1772446247569, '{"key":"X20","id":"count","kind":"input","rank":[19,19],"title":"count","removed":"owner"}');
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
INSERT INTO fields VALUES ('club', 0, NULL, '{"key":"X1","id":"team","kind":"hidden","rank":[0,0],"title":"team"}');
INSERT INTO fields VALUES ('club', 1, NULL, '{"key":"X2","id":"mail","kind":"email","rank":[1,1],"title":"mail"}');
INSERT INTO fields VALUES ('secret', 0, NULL, '{"key":"X1","id":"mood","kind":"scale","rank":[0,0],"title":"mood","min":1,"max":5,"options":[{"id":"o1","label":"1","score":1},{"id":"o2","label":"2","score":2},{"id":"o3","label":"3","score":3},{"id":"o4","label":"4","score":4},{"id":"o5","label":"5","score":5}]}');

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
INSERT INTO revisions VALUES ('survey', 1, 7, 1772446247344, 'u_snhtcsjt', NULL, 'Create the app "Form survey"', '[{"appCreated":{"name":"Form survey","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form survey"', 0);
INSERT INTO revisions VALUES ('survey', 2, 8, 1772446247349, 'u_snhtcsjt', NULL, 'Add text field intro (X1), ""', '[{"fieldAdded":{"key":"X1","id":"intro","kind":"text","rank":[0,0],"title":"","help":"**Welcome**"}}]', 'Add the text "**Welcome**"', 0);
INSERT INTO revisions VALUES ('survey', 3, 9, 1772446247357, 'u_snhtcsjt', NULL, 'Add input field name (X2), "Your name"', '[{"fieldAdded":{"key":"X2","id":"name","kind":"input","rank":[1,1],"title":"Your name","required":true}}]', 'Add the question "Your name", required', 0);
INSERT INTO revisions VALUES ('survey', 4, 10, 1772446247363, 'u_snhtcsjt', NULL, 'Add textarea field story (X3), "story"', '[{"fieldAdded":{"key":"X3","id":"story","kind":"textarea","rank":[2,2],"title":"story"}}]', 'Add the question "story"', 0);
INSERT INTO revisions VALUES ('survey', 5, 11, 1772446247367, 'u_snhtcsjt', NULL, 'Add number field age (X4), "age"', '[{"fieldAdded":{"key":"X4","id":"age","kind":"number","rank":[3,3],"title":"age","min":0}}]', 'Add the question "age"', 0);
INSERT INTO revisions VALUES ('survey', 6, 12, 1772446247372, 'u_snhtcsjt', NULL, 'Add email field mail (X5), "mail"', '[{"fieldAdded":{"key":"X5","id":"mail","kind":"email","rank":[4,4],"title":"mail","unique":true}}]', 'Add the question "mail"', 0);
INSERT INTO revisions VALUES ('survey', 7, 13, 1772446247377, 'u_snhtcsjt', NULL, 'Add phone field phone (X6), "phone"', '[{"fieldAdded":{"key":"X6","id":"phone","kind":"phone","rank":[5,5],"title":"phone"}}]', 'Add the question "phone"', 0);
INSERT INTO revisions VALUES ('survey', 8, 14, 1772446247381, 'u_snhtcsjt', NULL, 'Add url field site (X7), "site"', '[{"fieldAdded":{"key":"X7","id":"site","kind":"url","rank":[6,6],"title":"site"}}]', 'Add the question "site"', 0);
INSERT INTO revisions VALUES ('survey', 9, 15, 1772446247386, 'u_snhtcsjt', NULL, 'Add date field day (X8), "day"', '[{"fieldAdded":{"key":"X8","id":"day","kind":"date","rank":[7,7],"title":"day","min":"2026-01-01"}}]', 'Add the question "day"', 0);
INSERT INTO revisions VALUES ('survey', 10, 16, 1772446247390, 'u_snhtcsjt', NULL, 'Add time field hour (X9), "hour"', '[{"fieldAdded":{"key":"X9","id":"hour","kind":"time","rank":[8,8],"title":"hour","max":"18:00:00"}}]', 'Add the question "hour"', 0);
INSERT INTO revisions VALUES ('survey', 11, 17, 1772446247395, 'u_snhtcsjt', NULL, 'Add page field more (X10), ""', '[{"fieldAdded":{"key":"X10","id":"more","kind":"page","rank":[9,9],"title":"","show_if":{"any":[{"test":[{"field":"X4"},{"number":["over",17]}]},{"all":[{"test":[{"field":"X2"},{"contains":"o"}]},{"test":[{"field":"X8"},{"answered":true}]}]}]}}}]', 'Add a page break', 0);
INSERT INTO revisions VALUES ('survey', 12, 18, 1772446247401, 'u_snhtcsjt', NULL, 'Add radio field team (X11), "team"', '[{"fieldAdded":{"key":"X11","id":"team","kind":"radio","rank":[10,10],"title":"team","options":[{"id":"o1","label":"Red"},{"id":"o2","label":"Green"},{"id":"o3","label":"Blue"},{"id":"o4","label":"Other","other":true}]}}]', 'Add the question "team"', 0);
INSERT INTO revisions VALUES ('survey', 13, 19, 1772446247406, 'u_snhtcsjt', NULL, 'Add select field size (X12), "size"', '[{"fieldAdded":{"key":"X12","id":"size","kind":"select","rank":[11,11],"title":"size","options":[{"id":"o1","label":"S","score":1},{"id":"o2","label":"M","score":2},{"id":"o3","label":"L","score":3}]}}]', 'Add the question "size"', 0);
INSERT INTO revisions VALUES ('survey', 14, 20, 1772446247411, 'u_snhtcsjt', NULL, 'Add checkbox field pets (X13), "pets"', '[{"fieldAdded":{"key":"X13","id":"pets","kind":"checkbox","rank":[12,12],"title":"pets","show_if":{"any":[{"test":[{"field":"X11"},{"chose":["o3",false]}]},{"test":[{"field":"X8"},{"text":["over","2026-01-02"]}]}]},"options":[{"id":"o1","label":"Cat"},{"id":"o2","label":"Dog"}]}}]', 'Add the question "pets"', 0);
INSERT INTO revisions VALUES ('survey', 15, 21, 1772446247417, 'u_snhtcsjt', NULL, 'Add scale field mood (X14), "mood"', '[{"fieldAdded":{"key":"X14","id":"mood","kind":"scale","rank":[13,13],"title":"mood","min":1,"max":3,"options":[{"id":"o1","label":"1","score":1},{"id":"o2","label":"2","score":2},{"id":"o3","label":"3","score":3}]}}]', 'Add the question "mood"', 0);
INSERT INTO revisions VALUES ('survey', 16, 22, 1772446247421, 'u_snhtcsjt', NULL, 'Add nps field likely (X15), "likely"', '[{"fieldAdded":{"key":"X15","id":"likely","kind":"nps","rank":[14,14],"title":"likely","options":[{"id":"o1","label":"0","score":0},{"id":"o2","label":"1","score":1},{"id":"o3","label":"2","score":2},{"id":"o4","label":"3","score":3},{"id":"o5","label":"4","score":4},{"id":"o6","label":"5","score":5},{"id":"o7","label":"6","score":6},{"id":"o8","label":"7","score":7},{"id":"o9","label":"8","score":8},{"id":"o10","label":"9","score":9},{"id":"o11","label":"10","score":10}]}}]', 'Add the question "likely"', 0);
INSERT INTO revisions VALUES ('survey', 17, 23, 1772446247428, 'u_snhtcsjt', NULL, 'Add matrix field grid (X16), "grid"', '[{"fieldAdded":{"key":"X16","id":"grid","kind":"matrix","rank":[15,15],"title":"grid","options":[{"id":"o1","label":"Pay","is_row":true},{"id":"o2","label":"Hours","is_row":true},{"id":"o3","label":"Bad","score":0},{"id":"o4","label":"Good","score":2}]}}]', 'Add the question "grid"', 0);
INSERT INTO revisions VALUES ('survey', 18, 24, 1772446247434, 'u_snhtcsjt', NULL, 'Add consent field agree (X17), "agree"', '[{"fieldAdded":{"key":"X17","id":"agree","kind":"consent","rank":[16,16],"title":"agree","options":[{"id":"o1","label":"Yes"}]}}]', 'Add the question "agree"', 0);
INSERT INTO revisions VALUES ('survey', 19, 25, 1772446247440, 'u_snhtcsjt', NULL, 'Add radio field shift (X18), "shift"', '[{"fieldAdded":{"key":"X18","id":"shift","kind":"radio","rank":[17,17],"title":"shift","options":[{"id":"o1","label":"Early","seats":1},{"id":"o2","label":"Late","seats":1}]}}]', 'Add the question "shift"', 0);
INSERT INTO revisions VALUES ('survey', 20, 26, 1772446247446, 'u_snhtcsjt', NULL, 'Add input field fax (X19), "fax"', '[{"fieldAdded":{"key":"X19","id":"fax","kind":"input","rank":[18,18],"title":"fax"}}]', 'Add the question "fax"', 0);
INSERT INTO revisions VALUES ('survey', 21, 27, 1772446247451, 'u_snhtcsjt', NULL, 'Add input field count (X20), "count"', '[{"fieldAdded":{"key":"X20","id":"count","kind":"input","rank":[19,19],"title":"count"}}]', 'Add the question "count"', 0);
INSERT INTO revisions VALUES ('survey', 22, 28, 1772446247457, 'u_snhtcsjt', NULL, 'Add input field note (X21), "note"', '[{"fieldAdded":{"key":"X21","id":"note","kind":"input","rank":[20,20],"title":"note"}}]', 'Add the question "note"', 0);
INSERT INTO revisions VALUES ('survey', 23, 29, 1772446247462, 'u_snhtcsjt', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('survey', 24, 32, 1772446247520, 't_0wnsf5xn', NULL, 'Remove field fax (X19), "fax"', '[{"field":["X19",{"removed":{"before":null,"after":"token"}}]}]', 'Remove the question "fax"', 1);
INSERT INTO revisions VALUES ('survey', 25, 33, 1772446247531, 'u_snhtcsjt', NULL, 'Change name of the app from "Form survey" to "Staff survey", and 3 more changes', '[{"app":{"name":{"before":"Form survey","after":"Staff survey"}}},{"app":{"description":{"before":"","after":"It''s short"}}},{"app":{"theme":{"before":null,"after":"#0f766e"}}},{"app":{"language":{"before":"en","after":"de"}}}]', 'Rename the form from "Form survey" to "Staff survey", and 3 more changes', 0);
INSERT INTO revisions VALUES ('survey', 26, 34, 1772446247538, 'u_snhtcsjt', NULL, 'Change opens of the app from none to "2026-01-01 09:00 Europe/Berlin", and 4 more changes', '[{"app":{"opens":{"before":null,"after":{"at":"2026-01-01T08:00:00Z","zone":"Europe/Berlin"}}}},{"app":{"closes":{"before":null,"after":{"moment":{"at":"2026-04-01T10:10:47.538Z","zone":"UTC"},"days":30}}}},{"app":{"cap":{"before":null,"after":50}}},{"app":{"thanks":{"before":"","after":"Thanks"}}},{"app":{"closedMessage":{"before":"","after":"Closed"}}}]', 'Open the form at 2026-01-01 09:00 Europe/Berlin, and 4 more changes', 0);
INSERT INTO revisions VALUES ('survey', 27, 35, 1772446247547, 'u_snhtcsjt', NULL, 'Let other sites post responses', '[{"app":{"crossSite":{"before":false,"after":true}}}]', 'Let other sites post responses', 0);
INSERT INTO revisions VALUES ('survey', 28, 36, 1772446247553, 'u_snhtcsjt', NULL, 'Change id of field tale (X3) from "story" to "tale"', '[{"field":["X3",{"id":{"before":"story","after":"tale"}}]}]', 'Change what exports call the question "story" from story to tale', 0);
INSERT INTO revisions VALUES ('survey', 29, 37, 1772446247560, 'u_snhtcsjt', NULL, 'Change type of field note (X21) from "input" to "textarea", and 7 more changes', '[{"field":["X21",{"kind":{"before":"input","after":"textarea"}}]},{"field":["X21",{"title":{"before":"note","after":"Notes"}}]},{"field":["X21",{"name":{"before":"","after":"Note"}}]},{"field":["X21",{"help":{"before":"","after":"Help"}}]},{"field":["X21",{"placeholder":{"before":"","after":"Hint"}}]},{"field":["X21",{"min":{"before":null,"after":1}}]},{"field":["X21",{"max":{"before":null,"after":500}}]},{"field":["X21",{"showIf":{"before":null,"after":{"test":[{"field":"X16","row":"o2"},{"number":["atleast",1]}]}}}]}]', 'Change the question "Notes" from "Short text" to "Long text", and 7 more changes', 0);
INSERT INTO revisions VALUES ('survey', 30, 38, 1772446247569, 'u_snhtcsjt', NULL, 'Remove field count (X20), "count", and 1 more change', '[{"field":["X20",{"removed":{"before":null,"after":"owner"}}]},{"fieldAdded":{"key":"X22","id":"count","kind":"number","rank":[18,21],"title":"count"}}]', 'Remove the question "count", and 1 more change', 0);
INSERT INTO revisions VALUES ('survey', 31, 39, 1772446247576, 'u_snhtcsjt', NULL, 'Change minLabel of field mood (X14) from "" to "Low", and 1 more change', '[{"field":["X14",{"minLabel":{"before":"","after":"Low"}}]},{"field":["X14",{"maxLabel":{"before":"","after":"High"}}]}]', 'Change the words for the low end of the question "mood" to "Low", and 1 more change', 0);
INSERT INTO revisions VALUES ('survey', 32, 40, 1772446247583, 'u_snhtcsjt', NULL, 'Change title of field name (X2) from "Your name" to "Full name"', '[{"field":["X2",{"title":{"before":"Your name","after":"Full name"}}]}]', 'Reword "Your name" as "Full name"', 0);
INSERT INTO revisions VALUES ('survey', 33, 41, 1772446247589, 'u_snhtcsjt', NULL, 'Change unique of field phone (X6) from false to true', '[{"field":["X6",{"unique":{"before":false,"after":true}}]}]', 'Let no two people give the same answer to the question "phone"', 0);
INSERT INTO revisions VALUES ('survey', 34, 42, 1772446247599, 'u_snhtcsjt', NULL, 'Reorder the options of field team (X11), and 5 more changes', '[{"field":["X11",{"optionOrder":{"before":[],"after":["o3","o1","o5","o4"]}}]},{"option":["X11","o1",{"seats":{"before":null,"after":9}}]},{"option":["X11","o2",{"removed":{"before":null,"after":"owner"}}]},{"option":["X11","o3",{"seats":{"before":null,"after":9}}]},{"option":["X11","o4",{"seats":{"before":null,"after":9}}]},{"optionAdded":["X11",{"id":"o5","label":"Pink","seats":9}]}]', 'Reorder the options of the question "team", and 5 more changes', 0);
INSERT INTO revisions VALUES ('survey', 35, 43, 1772446247606, 'u_snhtcsjt', NULL, 'Remove field shift (X18), "shift", and 1 more change', '[{"field":["X18",{"removed":{"before":null,"after":"owner"}}]},{"fieldAdded":{"key":"X23","id":"shift","kind":"checkbox","rank":[17,22],"title":"shift","options":[{"id":"o1","label":"Early","seats":1},{"id":"o2","label":"Late","seats":1}],"shared_seats":{"o1":["X18","o1"],"o2":["X18","o2"]}}}]', 'Remove the question "shift", and 1 more change', 0);
INSERT INTO revisions VALUES ('survey', 36, 44, 1772446247614, 'u_snhtcsjt', NULL, 'Change score of option "S" of field size (X12) from 1 to 0', '[{"option":["X12","o1",{"score":{"before":1,"after":0}}]}]', 'Change the score for the option "S" of the question "size" from 1 to 0', 0);
INSERT INTO revisions VALUES ('survey', 37, 45, 1772446247620, 'u_snhtcsjt', NULL, 'Change label of an option of field pets (X13) from "Cat" to "Cats"', '[{"option":["X13","o1",{"label":{"before":"Cat","after":"Cats"}}]}]', 'In the question "pets", reword "Cat" as "Cats"', 0);
INSERT INTO revisions VALUES ('survey', 38, 46, 1772446247627, 'u_snhtcsjt', NULL, 'Move field agree (X17) up', '[{"field":["X17",{"rank":{"before":[16,16],"after":[0,1,16]}}]}]', 'Move the question "agree" up', 0);
INSERT INTO revisions VALUES ('survey', 39, 47, 1772446247632, 'u_snhtcsjt', NULL, 'Add scale sum, "sum"', '[{"scaleAdded":{"key":"S1","id":"sum","name":"sum","description":"","formula":"sum","direction":null,"minAnswered":null,"prorate":false,"items":[],"bands":[],"removed":null}}]', 'Add the scale "sum"', 0);
INSERT INTO revisions VALUES ('survey', 40, 48, 1772446247641, 'u_snhtcsjt', NULL, 'Change items of scale sum from "" to "size, mood (reversed), grid.1, grid.2"', '[{"scale":["S1",{"items":{"before":[],"after":[{"item":{"field":"X12"},"reversed":false},{"item":{"field":"X14"},"reversed":true},{"item":{"field":"X16","row":"o1"},"reversed":false},{"item":{"field":"X16","row":"o2"},"reversed":false}]}}]}]', 'On the scale "sum", count "size", count "mood" in reverse, count "Pay", and 1 more', 0);
INSERT INTO revisions VALUES ('survey', 41, 49, 1772446247649, 'u_snhtcsjt', NULL, 'Change bands of scale sum from "" to "0 to 4: Low. Take care 5 to 10: High."', '[{"scale":["S1",{"bands":{"before":[],"after":[{"id":"b1","min":0,"max":4,"label":"Low","text":"Take care"},{"id":"b2","min":5,"max":10,"label":"High","text":""}]}}]}]', 'Change the bands of the scale "sum"', 0);
INSERT INTO revisions VALUES ('survey', 42, 50, 1772446247660, 'u_snhtcsjt', NULL, 'Change name of scale sum from "sum" to "Total", and 4 more changes', '[{"scale":["S1",{"name":{"before":"sum","after":"Total"}}]},{"scale":["S1",{"description":{"before":"","after":"About"}}]},{"scale":["S1",{"direction":{"before":null,"after":"positive"}}]},{"scale":["S1",{"minAnswered":{"before":null,"after":2}}]},{"scale":["S1",{"prorate":{"before":false,"after":true}}]}]', 'Rename the scale "sum" to "Total", and 4 more changes', 0);
INSERT INTO revisions VALUES ('survey', 43, 51, 1772446247669, 'u_snhtcsjt', NULL, 'Change id of scale total from "sum" to "total"', '[{"scale":["S1",{"id":{"before":"sum","after":"total"}}]}]', 'Change what exports call the scale "Total" from sum to total', 0);
INSERT INTO revisions VALUES ('survey', 44, 52, 1772446247676, 'u_snhtcsjt', NULL, 'Add rule low, which flags mood = 1', '[{"ruleAdded":{"key":"R1","id":"low","scale":"S1","when":{"test":[{"field":"X14"},{"chose":["o1",true]}]},"message":"Talk to us","removed":null}}]', 'Add the rule that flags a response if "mood" is "1"', 0);
INSERT INTO revisions VALUES ('survey', 45, 53, 1772446247686, 'u_snhtcsjt', NULL, 'Add rule old, which flags age < 1', '[{"ruleAdded":{"key":"R2","id":"old","scale":null,"when":{"test":[{"field":"X4"},{"number":["under",1]}]},"message":"Old","removed":null}}]', 'Add the rule that flags a response if "age" is under 1', 0);
INSERT INTO revisions VALUES ('survey', 46, 54, 1772446247695, 'u_snhtcsjt', NULL, 'Remove rule old, which flags age < 1', '[{"rule":["R2",{"removed":{"before":null,"after":"owner"}}]}]', 'Remove the rule that flags a response if "age" is under 1', 0);
INSERT INTO revisions VALUES ('survey', 47, 55, 1772446247706, 'u_snhtcsjt', NULL, 'Add scale spare, "spare"', '[{"scaleAdded":{"key":"S2","id":"spare","name":"spare","description":"","formula":"sum","direction":null,"minAnswered":null,"prorate":false,"items":[],"bands":[],"removed":null}}]', 'Add the scale "spare"', 0);
INSERT INTO revisions VALUES ('survey', 48, 56, 1772446247715, 'u_snhtcsjt', NULL, 'Change format of scale spare from "sum" to "avg"', '[{"scale":["S2",{"formula":{"before":"sum","after":"avg"}}]}]', 'Score the scale "spare" as the average', 0);
INSERT INTO revisions VALUES ('survey', 49, 57, 1772446247725, 'u_snhtcsjt', NULL, 'Remove scale spare', '[{"scale":["S2",{"removed":{"before":null,"after":"owner"}}]}]', 'Remove the scale "spare"', 0);
INSERT INTO revisions VALUES ('survey', 50, 58, 1772446247733, 'u_snhtcsjt', NULL, 'Change other of option "Dog" of field pets (X13) from false to true', '[{"option":["X13","o2",{"other":{"before":false,"after":true}}]}]', 'Give the option "Dog" of the question "pets" a box to type in', 0);
INSERT INTO revisions VALUES ('survey', 51, 59, 1772446247744, 'u_snhtcsjt', NULL, 'Import 1 response', '[{"importAdded":{"id":6152282126255040,"digest":"81ce7e632bcbe81b17158e72733e745a69d867f2efc8f2ee72f120d40bc25e11","responses":1,"removed":null}}]', 'Import 1 response', 0);
INSERT INTO revisions VALUES ('survey', 52, 60, 1772446247757, 'u_snhtcsjt', NULL, 'Import 1 response', '[{"importAdded":{"id":2218882128015149,"digest":"c4a2cf620a187cb231b3c542cbfed0310a104c3827c22e41de380600018c5549","responses":1,"removed":null}}]', 'Import 1 response', 0);
INSERT INTO revisions VALUES ('survey', 53, 61, 1772446247766, 'u_snhtcsjt', 60, 'Remove the import of 1 response', '[{"import":[{"id":2218882128015149,"digest":"c4a2cf620a187cb231b3c542cbfed0310a104c3827c22e41de380600018c5549","responses":1,"removed":"owner"},{"removed":{"before":null,"after":"owner"}}]}]', 'Remove the import of 1 response', 0);
INSERT INTO revisions VALUES ('quiz', 1, 62, 1772446247774, 'u_snhtcsjt', NULL, 'Create the app "Form quiz"', '[{"appCreated":{"name":"Form quiz","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form quiz"', 0);
INSERT INTO revisions VALUES ('quiz', 2, 63, 1772446247778, 'u_snhtcsjt', NULL, 'Add radio field city (X1), "Capital"', '[{"fieldAdded":{"key":"X1","id":"city","kind":"radio","rank":[0,0],"title":"Capital","options":[{"id":"o1","label":"Paris"},{"id":"o2","label":"Lyon"}]}}]', 'Add the question "Capital"', 0);
INSERT INTO revisions VALUES ('quiz', 3, 64, 1772446247782, 'u_snhtcsjt', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('quiz', 4, 65, 1772446247786, 'u_snhtcsjt', NULL, 'Change required of field city (X1) from false to true, and 3 more changes', '[{"field":["X1",{"required":{"before":false,"after":true}}]},{"field":["X1",{"right":{"before":[],"after":[["o1"]]}}]},{"field":["X1",{"points":{"before":null,"after":2}}]},{"field":["X1",{"explanation":{"before":"","after":"On the Seine"}}]}]', 'Make the question "Capital" required, and 3 more changes', 0);
INSERT INTO revisions VALUES ('quiz', 5, 66, 1772446247790, 'u_snhtcsjt', NULL, 'Take one response a browser, and 1 more change', '[{"app":{"once":{"before":false,"after":true}}},{"app":{"showsResults":{"before":false,"after":true}}}]', 'Take one response a browser, and 1 more change', 0);
INSERT INTO revisions VALUES ('quiz', 6, 67, 1772446247820, 'u_snhtcsjt', NULL, 'Change who may answer from anyone with the link to anyone with the link and the password, and 1 more change', '[{"app":{"access":{"before":"visitor","after":"secret"}}},{"app":{"password":{"before":null,"after":"$argon2id$v=19$m=19456,t=2,p=1$c1wuP3m7PSHJY4Dgm9prOA$mBFmZxzMnAQtrGiWCkeo4uQOIYL5Jvs6C2+naPd4Fdg"}}}]', 'Change who may answer from anyone with the link to anyone with the link and the password, and 1 more change', 0);
INSERT INTO revisions VALUES ('job', 1, 68, 1772446247825, 'u_snhtcsjt', NULL, 'Create the app "Form job"', '[{"appCreated":{"name":"Form job","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form job"', 0);
INSERT INTO revisions VALUES ('job', 2, 69, 1772446247829, 'u_snhtcsjt', NULL, 'Add hidden field source (X1), "source"', '[{"fieldAdded":{"key":"X1","id":"source","kind":"hidden","rank":[0,0],"title":"source"}}]', 'Add the question "source"', 0);
INSERT INTO revisions VALUES ('job', 3, 70, 1772446247832, 'u_snhtcsjt', NULL, 'Add file field cv (X2), "cv"', '[{"fieldAdded":{"key":"X2","id":"cv","kind":"file","rank":[1,1],"title":"cv"}}]', 'Add the question "cv"', 0);
INSERT INTO revisions VALUES ('job', 4, 71, 1772446247836, 'u_snhtcsjt', NULL, 'Add ranking field shifts (X3), "shifts"', '[{"fieldAdded":{"key":"X3","id":"shifts","kind":"ranking","rank":[2,2],"title":"shifts","options":[{"id":"o1","label":"Early"},{"id":"o2","label":"Late"}]}}]', 'Add the question "shifts"', 0);
INSERT INTO revisions VALUES ('job', 5, 72, 1772446247839, 'u_snhtcsjt', NULL, 'Add number field least (X4), "least"', '[{"fieldAdded":{"key":"X4","id":"least","kind":"number","rank":[3,3],"title":"least"}}]', 'Add the question "least"', 0);
INSERT INTO revisions VALUES ('job', 6, 73, 1772446247843, 'u_snhtcsjt', NULL, 'Add number field most (X5), "most"', '[{"fieldAdded":{"key":"X5","id":"most","kind":"number","rank":[4,4],"title":"most"}}]', 'Add the question "most"', 0);
INSERT INTO revisions VALUES ('job', 7, 74, 1772446247846, 'u_snhtcsjt', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('job', 8, 75, 1772446247850, 'u_snhtcsjt', NULL, 'Change accept of field cv (X2) from [] to ["txt","pdf"], and 1 more change', '[{"field":["X2",{"accept":{"before":[],"after":["txt","pdf"]}}]},{"field":["X2",{"maxSize":{"before":null,"after":1}}]}]', 'Take only txt, pdf files for the question "cv", and 1 more change', 0);
INSERT INTO revisions VALUES ('job', 9, 76, 1772446247853, 'u_snhtcsjt', NULL, 'Change shuffle of field shifts (X3) from false to true', '[{"field":["X3",{"shuffle":{"before":false,"after":true}}]}]', 'Show the choices of the question "shifts" in a random order', 0);
INSERT INTO revisions VALUES ('job', 10, 77, 1772446247857, 'u_snhtcsjt', NULL, 'Add rule keen, which flags least < {{most}}', '[{"ruleAdded":{"key":"R1","id":"keen","scale":null,"when":{"compare":[{"item":{"field":"X4"}},"under",{"item":{"field":"X5"}}]},"message":"","removed":null}}]', 'Add the rule that flags a response if "least" is under the answer to "most"', 0);
INSERT INTO revisions VALUES ('job', 11, 78, 1772446247860, 'u_snhtcsjt', NULL, 'Change when of rule keen from "least < {{most}}" to "least <= {{most}}", and 1 more change', '[{"rule":["R1",{"when":{"before":{"compare":[{"item":{"field":"X4"}},"under",{"item":{"field":"X5"}}]},"after":{"compare":[{"item":{"field":"X4"}},"atmost",{"item":{"field":"X5"}}]}}}]},{"rule":["R1",{"message":{"before":"","after":"Noted"}}]}]', 'Flag a response if "least" is at most the answer to "most", and no longer if "least" is under the answer to "most", and 1 more change', 0);
INSERT INTO revisions VALUES ('job', 12, 79, 1772446247863, 'u_snhtcsjt', NULL, 'Add scale pay, "pay"', '[{"scaleAdded":{"key":"S1","id":"pay","name":"pay","description":"","formula":"sum","direction":null,"minAnswered":null,"prorate":false,"items":[],"bands":[],"removed":null}}]', 'Add the scale "pay"', 0);
INSERT INTO revisions VALUES ('job', 13, 80, 1772446247866, 'u_snhtcsjt', NULL, 'Change items of scale pay from "" to "least, most"', '[{"scale":["S1",{"items":{"before":[],"after":[{"item":{"field":"X4"},"reversed":false},{"item":{"field":"X5"},"reversed":false}]}}]}]', 'On the scale "pay", count "least", count "most"', 0);
INSERT INTO revisions VALUES ('job', 14, 81, 1772446247870, 'u_snhtcsjt', NULL, 'Change bands of scale pay from "" to "10 to 20 or more: High."', '[{"scale":["S1",{"bands":{"before":[],"after":[{"id":"high","min":10,"max":20,"label":"High","text":"","open":true}]}}]}]', 'Change the bands of the scale "pay"', 0);
INSERT INTO revisions VALUES ('job', 15, 82, 1772446247873, 'u_snhtcsjt', NULL, 'Add ending all, for everyone else', '[{"endingAdded":{"key":"E1","id":"all","rank":[0,0],"when":null,"message":"Thanks","redirect":"","early":false,"discard":false,"removed":null}}]', 'Add the ending for everyone else', 0);
INSERT INTO revisions VALUES ('job', 16, 83, 1772446247876, 'u_snhtcsjt', NULL, 'Add ending costly, for pay > 90', '[{"endingAdded":{"key":"E2","id":"costly","rank":[1,1],"when":{"compare":[{"scale":"S1"},"over",{"number":90}]},"message":"Hm","redirect":"","early":false,"discard":false,"removed":null}}]', 'Add the ending for those where the score on "pay" is over 90', 0);
INSERT INTO revisions VALUES ('job', 17, 84, 1772446247880, 'u_snhtcsjt', NULL, 'Move ending costly up, and 5 more changes', '[{"ending":["E2",{"rank":{"before":[1,1],"after":[-1,1]}}]},{"ending":["E2",{"when":{"before":{"compare":[{"scale":"S1"},"over",{"number":90}]},"after":{"compare":[{"scale":"S1"},"over",{"number":99}]}}}]},{"ending":["E2",{"message":{"before":"Hm","after":"Sorry"}}]},{"ending":["E2",{"redirect":{"before":"","after":"https://example.com/?from={{source}}"}}]},{"ending":["E2",{"early":{"before":false,"after":true}}]},{"ending":["E2",{"discard":{"before":false,"after":true}}]}]', 'Move the ending for those where the score on "pay" is over 99 up, and 5 more changes', 0);
INSERT INTO revisions VALUES ('job', 18, 85, 1772446247884, 'u_snhtcsjt', NULL, 'Add ending old, for everyone else', '[{"endingAdded":{"key":"E3","id":"old","rank":[1,2],"when":null,"message":"Old","redirect":"","early":false,"discard":false,"removed":null}}]', 'Add the ending for everyone else', 0);
INSERT INTO revisions VALUES ('job', 19, 86, 1772446247888, 'u_snhtcsjt', NULL, 'Remove ending old', '[{"ending":["E3",{"removed":{"before":null,"after":"owner"}}]}]', 'Remove the ending for everyone else', 0);
INSERT INTO revisions VALUES ('job', 20, 87, 1772446247892, 'u_snhtcsjt', NULL, 'Change sharedDevice of the app from false to true, and 2 more changes', '[{"app":{"sharedDevice":{"before":false,"after":true}}},{"app":{"oneSitting":{"before":false,"after":true}}},{"app":{"maxStorage":{"before":null,"after":5}}}]', 'Stop keeping unsent answers on people''s devices, and 2 more changes', 0);
INSERT INTO revisions VALUES ('job', 21, 88, 1772446247897, 'u_snhtcsjt', NULL, 'Change sharedDevice of the app from true to false, and 1 more change', '[{"app":{"sharedDevice":{"before":true,"after":false}}},{"app":{"oneSitting":{"before":true,"after":false}}}]', 'Keep unsent answers on people''s devices, and 1 more change', 0);
INSERT INTO revisions VALUES ('job', 22, 90, 1772446247904, 'u_snhtcsjt', NULL, 'Change logo of the app from none to "![Acme](/images/de8da2e3171d849ee989f7d2.png)"', '[{"app":{"logo":{"before":null,"after":{"image":"/images/de8da2e3171d849ee989f7d2.png","alt":"Acme"}}}}]', 'Add a logo', 0);
INSERT INTO revisions VALUES ('trashed', 1, 94, 1772446247933, 'u_snhtcsjt', NULL, 'Create the app "Form trashed"', '[{"appCreated":{"name":"Form trashed","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form trashed"', 0);
INSERT INTO revisions VALUES ('trashed', 2, 95, 1772446247936, 'u_snhtcsjt', NULL, 'Add input field q1 (X1), "q1"', '[{"fieldAdded":{"key":"X1","id":"q1","kind":"input","rank":[0,0],"title":"q1"}}]', 'Add the question "q1"', 0);
INSERT INTO revisions VALUES ('trashed', 3, 96, 1772446247940, 'u_snhtcsjt', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('trashed', 4, 97, 1772446247949, 'u_snhtcsjt', NULL, 'Move the app to the trash', '[{"app":{"removed":{"before":null,"after":"owner"}}}]', 'Move the form to the trash', 0);
INSERT INTO revisions VALUES ('poll', 1, 103, 1772446247997, 'u_snhtcsjt', NULL, 'Create the app "Form poll"', '[{"appCreated":{"name":"Form poll","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form poll"', 0);
INSERT INTO revisions VALUES ('poll', 2, 104, 1772446248003, 'u_snhtcsjt', NULL, 'Add input field a (X1), "a"', '[{"fieldAdded":{"key":"X1","id":"a","kind":"input","rank":[0,0],"title":"a"}}]', 'Add the question "a"', 0);
INSERT INTO revisions VALUES ('poll', 3, 105, 1772446248008, 'u_snhtcsjt', NULL, 'Add input field b (X2), "b"', '[{"fieldAdded":{"key":"X2","id":"b","kind":"input","rank":[1,1],"title":"b"}}]', 'Add the question "b"', 0);
INSERT INTO revisions VALUES ('poll', 4, 106, 1772446248012, 'u_snhtcsjt', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('poll', 5, 112, 1772446248044, 't_0wnsf5xn', NULL, 'Change title of field a (X1) from "a" to "Applied"', '[{"field":["X1",{"title":{"before":"a","after":"Applied"}}]}]', 'Reword "a" as "Applied"', 0);
INSERT INTO revisions VALUES ('guarded', 1, 121, 1772446248100, 'u_snhtcsjt', NULL, 'Create the app "Form guarded"', '[{"appCreated":{"name":"Form guarded","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form guarded"', 0);
INSERT INTO revisions VALUES ('guarded', 2, 122, 1772446248104, 'u_snhtcsjt', NULL, 'Add input field q1 (X1), "q1"', '[{"fieldAdded":{"key":"X1","id":"q1","kind":"input","rank":[0,0],"title":"q1"}}]', 'Add the question "q1"', 0);
INSERT INTO revisions VALUES ('guarded', 3, 123, 1772446248108, 'u_snhtcsjt', NULL, 'Add input field q2 (X2), "q2"', '[{"fieldAdded":{"key":"X2","id":"q2","kind":"input","rank":[1,1],"title":"q2"}}]', 'Add the question "q2"', 0);
INSERT INTO revisions VALUES ('guarded', 4, 124, 1772446248113, 'u_snhtcsjt', NULL, 'Add input field q3 (X3), "q3"', '[{"fieldAdded":{"key":"X3","id":"q3","kind":"input","rank":[2,2],"title":"q3"}}]', 'Add the question "q3"', 0);
INSERT INTO revisions VALUES ('guarded', 5, 125, 1772446248119, 'u_snhtcsjt', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('poll', 6, 140, 1772446248727, 't_0wnsf5xn', NULL, 'Change name of the app from "Form poll" to "Poll"', '[{"app":{"name":{"before":"Form poll","after":"Poll"}}}]', 'Rename the form from "Form poll" to "Poll"', 1);
INSERT INTO revisions VALUES ('club', 1, 145, 1772446249733, 'u_snhtcsjt', NULL, 'Create the app "Form club"', '[{"appCreated":{"name":"Form club","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form club"', 0);
INSERT INTO revisions VALUES ('club', 2, 146, 1772446249738, 'u_snhtcsjt', NULL, 'Add hidden field team (X1), "team"', '[{"fieldAdded":{"key":"X1","id":"team","kind":"hidden","rank":[0,0],"title":"team"}}]', 'Add the question "team"', 0);
INSERT INTO revisions VALUES ('club', 3, 147, 1772446249743, 'u_snhtcsjt', NULL, 'Add email field mail (X2), "mail"', '[{"fieldAdded":{"key":"X2","id":"mail","kind":"email","rank":[1,1],"title":"mail"}}]', 'Add the question "mail"', 0);
INSERT INTO revisions VALUES ('club', 4, 148, 1772446249747, 'u_snhtcsjt', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('secret', 1, 160, 1772446250269, 'u_snhtcsjt', NULL, 'Create the app "Form secret"', '[{"appCreated":{"name":"Form secret","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form secret"', 0);
INSERT INTO revisions VALUES ('secret', 2, 161, 1772446250274, 'u_snhtcsjt', NULL, 'Add scale field mood (X1), "mood"', '[{"fieldAdded":{"key":"X1","id":"mood","kind":"scale","rank":[0,0],"title":"mood","min":1,"max":5,"options":[{"id":"o1","label":"1","score":1},{"id":"o2","label":"2","score":2},{"id":"o3","label":"3","score":3},{"id":"o4","label":"4","score":4},{"id":"o5","label":"5","score":5}]}}]', 'Add the question "mood"', 0);
INSERT INTO revisions VALUES ('secret', 3, 162, 1772446250279, 'u_snhtcsjt', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('secret', 4, 163, 1772446250286, 'u_snhtcsjt', NULL, 'Make the form anonymous', '[{"app":{"anonymous":{"before":false,"after":true}}}]', 'Make the form anonymous', 0);
INSERT INTO revisions VALUES ('secret', 5, 164, 1772446250290, 'u_snhtcsjt', NULL, 'Change who may answer from anyone with the link to invited people', '[{"app":{"access":{"before":"visitor","after":"invited"}}}]', 'Change who may answer from anyone with the link to invited people', 0);
INSERT INTO revisions VALUES ('half_purged', 1, 168, 1772446250358, 'u_snhtcsjt', NULL, 'Create the app "Form half_purged"', '[{"appCreated":{"name":"Form half_purged","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form half_purged"', 0);
INSERT INTO revisions VALUES ('half_purged', 2, 169, 1772446250361, 'u_snhtcsjt', NULL, 'Add input field q1 (X1), "q1"', '[{"fieldAdded":{"key":"X1","id":"q1","kind":"input","rank":[0,0],"title":"q1"}}]', 'Add the question "q1"', 0);
INSERT INTO revisions VALUES ('half_purged', 3, 170, 1772446250364, 'u_snhtcsjt', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('half_purged', 4, 171, 1772446250371, 'u_snhtcsjt', NULL, 'Move the app to the trash', '[{"app":{"removed":{"before":null,"after":"owner"}}}]', 'Move the form to the trash', 0);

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
INSERT INTO responses VALUES ('survey', 1, 1772446247473, 23, 0, NULL, '{"X2":"Zoë \"東京\" O''Neil","X3":"Two\nlines","X4":30.5,"X5":"zoe@example.com","X6":"+44 20 7946 0000","X7":"https://example.com/","X8":"2026-02-28","X9":"14:30","X11":["o2"],"X12":["o2"],"X13":["o1","o2"],"X14":["o1"],"X15":["o10"],"X16":{"o1":"o3","o2":"o4"},"X17":["o1"],"X18":["o1"],"X19":"555 0100","X20":"three","X21":"None"}', NULL, 0);
INSERT INTO responses VALUES ('survey', 2, 1772446247477, 23, 0, NULL, '{"X2":"Al","X4":40,"X11":{"chosen":["o4"],"other":"Teal"},"X12":["o1"],"X14":["o3"]}', NULL, 0);
INSERT INTO responses VALUES ('survey', 3, 1772446247480, 23, 1, NULL, '{"X2":"remove"}', NULL, 0);
INSERT INTO responses VALUES ('survey', 5, 1772446247743, 51, 0, NULL, '{"X2":"Kept","X4":50}', 6152282126255040, 0);
INSERT INTO responses VALUES ('survey', 6, 1772446247756, 52, 1, NULL, '{"X2":"Undone"}', 2218882128015149, 1);
INSERT INTO responses VALUES ('quiz', 1, 1772446247796, 5, 0, NULL, '{"X1":["o1"]}', NULL, 0);
INSERT INTO responses VALUES ('job', 1, 1772446247915, 22, 0, '29449a57974a01832e0ca88de475737156d2cd0b846744fe8a6543fbe0518ff182c0d057ef', '{"X1":"poster","X2":{"files":[{"id":"3wj18yrexy4ykjycadhnc8g8z71gnbvg","size":21,"name":"cv.txt"}]},"X3":{"rank":["o2","o1"]},"X4":9,"X5":12}', NULL, 0);
INSERT INTO responses VALUES ('trashed', 1, 1772446247946, 3, 0, NULL, '{"X1":"an answer"}', NULL, 0);
INSERT INTO responses VALUES ('poll', 1, 1772446248021, 4, 0, NULL, '{"X1":"x","X2":"y"}', NULL, 0);
INSERT INTO responses VALUES ('poll', 2, 1772446248081, 6, 0, NULL, '{"X2":"held","X3":1}', 1406359830040724, 0);
INSERT INTO responses VALUES ('guarded', 1, 1772446248127, 5, 0, NULL, '{"X1":"an answer","X2":"an answer","X3":"an answer"}', NULL, 0);
INSERT INTO responses VALUES ('survey', 7, 1772446248777, 53, 0, NULL, '{"X2":"Delivered"}', NULL, 0);
INSERT INTO responses VALUES ('survey', 8, 1772446249227, 53, 0, NULL, '{"X2":"Undelivered"}', NULL, 0);
INSERT INTO responses VALUES ('club', 1, 1772446249816, 4, 0, NULL, '{"X1":"Red","X2":"ada@example.com"}', NULL, 0);
INSERT INTO responses VALUES ('secret', 1, 1772409600000, 5, 0, NULL, '{"X1":["o2"]}', NULL, 0);
INSERT INTO responses VALUES ('secret', 2, 1772409600000, 5, 0, NULL, '{"X1":["o2"]}', NULL, 0);
INSERT INTO responses VALUES ('secret', 3, 1772409600000, 5, 0, NULL, '{"X1":["o2"]}', NULL, 0);
INSERT INTO responses VALUES ('secret', 4, 1772409600000, 5, 0, NULL, '{"X1":["o2"]}', NULL, 0);
INSERT INTO responses VALUES ('secret', 5, 1772409600000, 5, 0, NULL, '{"X1":["o2"]}', NULL, 0);
INSERT INTO responses VALUES ('half_purged', 1, 1772446250369, 3, 0, NULL, '{"X1":"an answer"}', NULL, 0);
INSERT INTO responses VALUES ('poll', 3, 1772446250378, 6, 0, NULL, '{"X1":"untidied"}', NULL, 0);

CREATE TABLE stagings (
    id         INTEGER PRIMARY KEY,
    app        TEXT NOT NULL REFERENCES apps,
    actor_id   TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    approval   BIGINT,
    proposal   TEXT NOT NULL
);
INSERT INTO stagings VALUES (1406359830040724, 'poll', 't_0wnsf5xn', 1773051048082, 118, '{"additions":[{"fieldAdded":{"key":"X3","id":"c","kind":"number","rank":[2,2],"title":"c"}},{"importAdded":{"id":1406359830040724,"digest":"1796de8c1c8acf9cd5b2d9ac76b01113113c6bdcd0ec7e659a0c6edde157496d","responses":1,"removed":null}}],"tally":{"responses":1,"fields":{"X2":{"answered":1,"typed":0,"sum":0,"options":{}},"X3":{"answered":1,"typed":0,"sum":1000000000000000,"options":{}}}},"report":{"responses":1,"headerRow":1,"columns":[{"column":1,"heading":"b","field":"b","type":"input","new":false,"holds":"the answer","cells":1},{"column":2,"heading":"c","field":"c","type":"number","new":true,"holds":"the answer","cells":1}],"notes":["No column says when they were sent, so they have the time of the import."]}}');

CREATE TABLE tallies (
    app         TEXT PRIMARY KEY REFERENCES apps,
    last_number BIGINT NOT NULL,
    responses   BIGINT NOT NULL,
    epoch       BIGINT NOT NULL,
    stamp       BIGINT NOT NULL,
    counts      TEXT NOT NULL
);
INSERT INTO tallies VALUES ('survey', 8, 5, 5, -2081107590579396723, '{"responses":5,"fields":{"X2":{"answered":5,"typed":0,"sum":0,"options":{}},"X3":{"answered":1,"typed":0,"sum":0,"options":{}},"X4":{"answered":3,"typed":0,"sum":120500000000000000,"options":{}},"X5":{"answered":1,"typed":0,"sum":0,"options":{}},"X6":{"answered":1,"typed":0,"sum":0,"options":{}},"X7":{"answered":1,"typed":0,"sum":0,"options":{}},"X8":{"answered":1,"typed":0,"sum":0,"options":{}},"X9":{"answered":1,"typed":0,"sum":0,"options":{}},"X11":{"answered":2,"typed":1,"sum":0,"options":{"o2":1,"o4":1}},"X12":{"answered":2,"typed":0,"sum":0,"options":{"o1":1,"o2":1}},"X13":{"answered":1,"typed":0,"sum":0,"options":{"o1":1,"o2":1}},"X14":{"answered":2,"typed":0,"sum":0,"options":{"o1":1,"o3":1}},"X15":{"answered":1,"typed":0,"sum":0,"options":{"o10":1}},"X16":{"answered":1,"typed":0,"sum":0,"options":{"o1":1,"o2":1,"o3":1,"o4":1},"rows":{"o1":{"answered":1,"typed":0,"sum":0,"options":{"o3":1}},"o2":{"answered":1,"typed":0,"sum":0,"options":{"o4":1}}}},"X17":{"answered":1,"typed":0,"sum":0,"options":{"o1":1}},"X18":{"answered":1,"typed":0,"sum":0,"options":{"o1":1}},"X19":{"answered":1,"typed":0,"sum":0,"options":{}},"X20":{"answered":1,"typed":0,"sum":0,"options":{}},"X21":{"answered":1,"typed":0,"sum":0,"options":{}}}}');
INSERT INTO tallies VALUES ('quiz', 1, 1, 0, -9035597016252522854, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{"o1":1}}}}');
INSERT INTO tallies VALUES ('job', 1, 1, 0, -1435086860944125873, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{}},"X2":{"answered":1,"typed":0,"sum":0,"options":{}},"X3":{"answered":1,"typed":0,"sum":0,"options":{"o1":1,"o2":1},"places":{"o1":2,"o2":1}},"X4":{"answered":1,"typed":0,"sum":9000000000000000,"options":{}},"X5":{"answered":1,"typed":0,"sum":12000000000000000,"options":{}}}}');
INSERT INTO tallies VALUES ('trashed', 1, 1, 0, -6748058691850852735, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{}}}}');
INSERT INTO tallies VALUES ('poll', 3, 1, 1, 2771509341520229419, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{}},"X2":{"answered":1,"typed":0,"sum":0,"options":{}}}}');
INSERT INTO tallies VALUES ('guarded', 1, 1, 0, -2105940056565872880, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{}},"X2":{"answered":1,"typed":0,"sum":0,"options":{}},"X3":{"answered":1,"typed":0,"sum":0,"options":{}}}}');
INSERT INTO tallies VALUES ('club', 1, 1, 0, 5469359919950305899, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{}},"X2":{"answered":1,"typed":0,"sum":0,"options":{}}}}');
INSERT INTO tallies VALUES ('secret', 5, 5, 0, -7069513944614926059, '{"responses":5,"fields":{"X1":{"answered":5,"typed":0,"sum":0,"options":{"o2":5}}}}');

CREATE TABLE scores (
    app     TEXT PRIMARY KEY REFERENCES apps,
    basis   TEXT NOT NULL,
    through BIGINT NOT NULL,
    counts  TEXT NOT NULL
);
INSERT INTO scores VALUES ('survey', 'ec2b4630b1885d0f8795f41ccea1f296513647b4f8af90596e1ff31484a4048a', 8, '{"scores":{"flagged":1,"rules":{"R1":1},"scales":{"S1":{"scored":2,"sum":9.0,"spread":{"count":2,"mean":4.5,"squares":12.5},"reliability":{"total":{"count":1,"mean":7.0,"squares":0.0},"items":[[{"count":1,"mean":2.0,"squares":0.0},0.0],[{"count":1,"mean":3.0,"squares":0.0},0.0],[{"count":1,"mean":0.0,"squares":0.0},0.0],[{"count":1,"mean":2.0,"squares":0.0},0.0]]},"bands":{"b1":1,"b2":1}}},"quiz":{"scored":0,"sum":0.0,"spread":{"count":0,"mean":0.0,"squares":0.0},"reliability":{"total":{"count":0,"mean":0.0,"squares":0.0},"items":[]},"bands":{}},"right":{},"withheld":0},"restricted_scores":null,"rewordings":{"responses":2,"fields":{"X2":{"answers":2,"titles":["Your name"],"end_labels":[],"consent_texts":[],"labels":{},"rows":{},"among_other_points":{}},"X13":{"answers":1,"titles":[],"end_labels":[],"consent_texts":[],"labels":{"o1":[["Cat",1]]},"rows":{},"among_other_points":{}},"X14":{"answers":2,"titles":[],"end_labels":[["",""]],"consent_texts":[],"labels":{},"rows":{},"among_other_points":{}},"X21":{"answers":1,"titles":["note"],"end_labels":[],"consent_texts":[],"labels":{},"rows":{},"among_other_points":{}}}},"endings":{}}');

CREATE TABLE uniques (
    app    TEXT NOT NULL REFERENCES apps,
    digest TEXT NOT NULL,
    number BIGINT NOT NULL,
    PRIMARY KEY (app, digest, number)
) WITHOUT ROWID;
CREATE INDEX uniques_by_number ON uniques (app, number);
INSERT INTO uniques VALUES ('survey', '772884d8034d27c308377f87da620de4a5f867c1fe088bc6e84ca3727949efb6', 1);
INSERT INTO uniques VALUES ('survey', 'e8714e3aaf4f5d0b4d18482abb60eb57092be9197eaad3a116fbdf170cd23b05', 1);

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
, hears_of_requests BIGINT NOT NULL DEFAULT 1, digest_through BIGINT, digest_at BIGINT);
INSERT INTO owners VALUES ('u_snhtcsjt', 'owner@example.com', '$argon2id$v=19$m=19456,t=2,p=1$Eh0QSnTjKkVCNZfQUZbAjg$JephTr9xumhRKqE26wqXaeQKjoXx+hFGgX+ojTPPx+c', 0, 144, 1772532649730);

CREATE TABLE sessions (
    digest     TEXT PRIMARY KEY,
    owner      TEXT NOT NULL REFERENCES owners,
    expires_at BIGINT NOT NULL,
    ends_at    BIGINT NOT NULL
);
INSERT INTO sessions VALUES ('b4ca6817933c18ed547fc1c0493756d1044da1c4d8859e57087aaf69d4033bee', 'u_snhtcsjt', 1772447147339, 1772447147339);
INSERT INTO sessions VALUES ('20cf0844b6efe23a934f7f61b6aa5419da59adccfec324d1c5e1a13e8e17cb9e', 'u_snhtcsjt', 1772449848215, 1772475048215);

CREATE TABLE failures (
    digest TEXT NOT NULL,
    guess  TEXT NOT NULL,
    at     BIGINT NOT NULL
);
CREATE INDEX failures_by_digest ON failures (digest, at);
INSERT INTO failures VALUES ('baaa9ca6af979703da8a8fbea8cc131b38a7dbfb27c4a65d74b55a02002bf7cb', '', 0);
INSERT INTO failures VALUES ('497348ee43f7f5b5fa7c2520e84ee73bb85105ee82f2df912f2e9783d8a55c18', '', 0);
INSERT INTO failures VALUES ('a476d76d7f8a73ef53f45f3e3e967edb2817f87f2e703328a8287e4018aa278c', '', 0);
INSERT INTO failures VALUES ('baaa9ca6af979703da8a8fbea8cc131b38a7dbfb27c4a65d74b55a02002bf7cb', '', 1772446248763);
INSERT INTO failures VALUES ('497348ee43f7f5b5fa7c2520e84ee73bb85105ee82f2df912f2e9783d8a55c18', '', 1772446248763);
INSERT INTO failures VALUES ('a476d76d7f8a73ef53f45f3e3e967edb2817f87f2e703328a8287e4018aa278c', '', 1772446248763);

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
INSERT INTO tokens VALUES ('t_0wnsf5xn', 'c493cd681365e792f63a2ad008b9d66e9a6a69eb6ccfb7ae25c7dc86aa593954', 'claude', 'agent', '[]', 1772442647279, NULL, NULL, 1772446247518, NULL, NULL, NULL, NULL);
INSERT INTO tokens VALUES ('t_jwf9eg20', '25f10f1929dc6e13b95b30c47ba56646090ad40522259f474c5ff52e7471921a', 'old', 'agent', '["poll"]', 1772446248090, 1780222248090, 1772446248097, 1772446248094, NULL, NULL, NULL, NULL);
INSERT INTO tokens VALUES ('t_nk6gne2z', '137e3c0a83fa944aa3534766ebba5026b652b904c3fa5850600ab531013121d8', 'other', 'agent', '[]', 1772446248133, NULL, NULL, 1772446248136, 1772446248151, NULL, NULL, NULL);
INSERT INTO tokens VALUES ('t_h4d80fw4', '779234b68537e8ab3f2d8ba5ee4765202cdeb12f5d17f2278465ccfcf5a0eb66', 'Chat', 'agent', '[]', 1772446248227, NULL, NULL, NULL, NULL, 'Chat at 127.0.0.1:9', 'http://127.0.0.1:34817/mcp', 1772449848232);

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
INSERT INTO audit VALUES (1, 1772442647235, 'admin', 'admin', '', 'applied', 'admin owner add', 'admin owner add --email owner@example.com', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '1b7221b9bb376f167ba5afc8fdf8692f9bee7905dbcd2f345f6de4481fb7af3d');
INSERT INTO audit VALUES (2, 1772442647273, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', '', 'signin', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '29457ad20fd328c626a9d5a81d13e037d801215fea2c799ca6d5c5a1767f1ab7');
INSERT INTO audit VALUES (3, 1772442647279, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess token create', 'assess token create --name claude --role agent', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '978bff2119945f9bb81be6e7730edb05089086b1473682468e911972e7f1068d');
INSERT INTO audit VALUES (4, 1772442647286, 't_0wnsf5xn', 'claude', 'agent', 'blocked', 'assess app clear', 'assess app clear', '', 'Command not allowed: assess app clear: it is not on the role''s allowlist', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'ac02e9bd49045856641c6691540c17d863ab8ef7aa084abbe83a59374723eacb');
INSERT INTO audit VALUES (5, 1772446247339, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', '', 'signin', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'a5e1d9a2fa4c1a28be0339995d466deb9be0e0f1b90024886bd50d6b3c5b0224');
INSERT INTO audit VALUES (6, 1772442647294, 't_0wnsf5xn', 'claude', 'agent', 'blocked', 'assess app clear', 'assess app clear', '', '1 more like this, folded into one entry', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '3b75c79caf35d25bd707f18b793e59e71a4d77a42aec5af74560ac9efe4a96b7');
INSERT INTO audit VALUES (7, 1772446247344, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id survey --name "Form survey"', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '75e8468e00b3b9b519024cb38386b44d8fdc4ff3aa88fac5ae79784a9fe0dd4d');
INSERT INTO audit VALUES (8, 1772446247349, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id intro --type text --content "**Welcome**"', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'd9f2a8fd21cfa971b83115695957ab2d708ef9f6a1759954420c0a8ddb4cf16e');
INSERT INTO audit VALUES (9, 1772446247357, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id name --title "Your name" --required', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'fbc74d987b02169e0d1caa5890f00b85caae9d64918a109cb881531e8ce36145');
INSERT INTO audit VALUES (10, 1772446247363, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id story --type textarea', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '12dd7ba2cc084c05df9d0a28f2201eb6bfc6614c127295dbc53fab33a77532bc');
INSERT INTO audit VALUES (11, 1772446247367, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id age --type number --min 0', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '525a1b7484d2e83c53b9ed43eacd8c9202bfd69fdbba29da9ebcc6c93711b3c6');
INSERT INTO audit VALUES (12, 1772446247372, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id mail --type email --unique', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'f6825446d5d169631ba82b7922f5ef995ebc080afb801219440121ba4f54b3ae');
INSERT INTO audit VALUES (13, 1772446247377, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id phone --type phone', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'ac34c9da2b75167a17941211c9e56d652c171f116f8a4b211fff290c69e89503');
INSERT INTO audit VALUES (14, 1772446247381, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id site --type url', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'b952ce3a5a151e6f5d0501c10571954c9bc9d1357dcdb9e2db14c3bbf1c74314');
INSERT INTO audit VALUES (15, 1772446247386, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id day --type date --min 2026-01-01', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'c230d3c653f4ef4acb59365571e28ebe41dc753aadb50fb085408c282edd7658');
INSERT INTO audit VALUES (16, 1772446247390, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id hour --type time --max 18:00', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '4f6df4e52199d9a1437be68a4b9fbff024cf25591780f5f23596ff8b1fc8fcb4');
INSERT INTO audit VALUES (17, 1772446247395, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id more --type page --show-if "age > 17 or name includes o and day answered"', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '83ccc11d1740384b4cf8d013d66b5defd1687db461eee837dc58c4dd8f4ad913');
INSERT INTO audit VALUES (18, 1772446247401, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id team --type radio --options Red,Green,Blue --other', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '3289ea3f6d6d97209fb0b53814a3b387329672f95fb4f5286a5a61d16c421220');
INSERT INTO audit VALUES (19, 1772446247406, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id size --type select --options S:1,M:2,L:3', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '695981b4e81778fc101d2dae41ec376e073cbb419d8d3aca74b51d73b756e226');
INSERT INTO audit VALUES (20, 1772446247411, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id pets --type checkbox --options Cat,Dog --show-if "team != Blue or day > 2026-01-02"', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '458286568ec67f308017a54297a523c6e32952eceb702dc8e95e884db063a99e');
INSERT INTO audit VALUES (21, 1772446247417, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id mood --type scale --min 1 --max 3', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '7d87940719465ae11f56fa5794f6bd28751286f117e3d020bf4f0b923913ecdc');
INSERT INTO audit VALUES (22, 1772446247421, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id likely --type nps', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'f142c2b067f35e8d5956a57f570f1b4f5d1c0d5414ce6e7f16508dbacc9e55c9');
INSERT INTO audit VALUES (23, 1772446247428, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id grid --type matrix --rows Pay,Hours --options Bad:0,Good:2', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '73436431c20adf079fab22bca800c1f00d9870e3e4c72a6bc02c82fa08be67e3');
INSERT INTO audit VALUES (24, 1772446247434, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id agree --type consent', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '3da46467c7504012cb25fae45c14a31b5d351ae019f3b03f02a5e8c588074f36');
INSERT INTO audit VALUES (25, 1772446247440, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id shift --type radio --options Early,Late --seats 1', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '60f221eec7b08f41a247ab87399ce4fa548db891c71f443964db711d23bc8698');
INSERT INTO audit VALUES (26, 1772446247446, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id fax', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '26a3fab5b26ce73f0b5288bd6d75e23963a2131603457d642a0c63550a61339e');
INSERT INTO audit VALUES (27, 1772446247451, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id count', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'b9a6c4efcee3e830d4df9c02a70d0a8fdbc0bd20c03a0cc377853e87edd8425c');
INSERT INTO audit VALUES (28, 1772446247457, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id note', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'ad88ad4455df8385afbdab97c045ec94629de3b61d0a2d6cf3676b6e1867236c');
INSERT INTO audit VALUES (29, 1772446247462, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app survey --form-type visitor', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '8a8664715e62b26cbfbbd1541461129a0b889a596ba259435a4acec032756a7a');
INSERT INTO audit VALUES (30, 1772446247483, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess response remove', 'assess response remove --app survey --id 3', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'b11886de780e22a5e90242c4f87842c4af649fe48b6ccfa677da727f7048ea4d');
INSERT INTO audit VALUES (31, 1772446247491, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess response erase', 'assess response erase --app survey --id 4', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'a61cba1512503ac215c5e1425f1d884a19e5b9512d1ac15351284c96ef6e96f8');
INSERT INTO audit VALUES (32, 1772446247520, 't_0wnsf5xn', 'claude', 'agent', 'applied', 'assess form remove', 'assess form remove --app survey --id fax', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '6fc9992da5c420faa9ed11b515f96f4eb4d913273ae8eeaa7927fe9e9330db83');
INSERT INTO audit VALUES (33, 1772446247531, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess app update', 'assess app update --name "Staff survey" --description "It''s short" --theme teal --language de --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '9971288686e11d8154620a983f1308b952feb4078e48ec66689900dbe14b97e1');
INSERT INTO audit VALUES (34, 1772446247538, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --opens-at "2026-01-01 09:00 Europe/Berlin" --form-day 30 --max-responses 50 --thanks Thanks --closed-message Closed --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '655264542613ab8ecf8e3aa48e60755757c1188d8aaac4139727acbef3e0908a');
INSERT INTO audit VALUES (35, 1772446247547, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess share api', 'assess share api --submit true --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '19e0c81fdd1bd544b157855640e2b29f65468c9ecbb4df1d44ab5fc69872686e');
INSERT INTO audit VALUES (36, 1772446247553, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form set-property', 'assess form set-property --id story --property id --value tale --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '91eb127126adc969b53189d13ebd0b52c3279bf1ef6ec7bb3e9c9e00dfd1ddaa');
INSERT INTO audit VALUES (37, 1772446247560, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id note --type textarea --title Notes --name Note --content Help --placeholder Hint --min 1 --max 500 --show-if "grid.2 >= 1" --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '5ef7d0bff1f83f4205feb0ad44d129076b00c4e12c69170d7b3d1cbf80969a9c');
INSERT INTO audit VALUES (38, 1772446247569, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id count --type number --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '1018e646d4be8892db3b2fd84efa1f7e9ba943442dfb3aebc965781bfd4376ec');
INSERT INTO audit VALUES (39, 1772446247576, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id mood --min-label Low --max-label High --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '0bf8959f7a2e676f21aa5ee1de3c446763e4042340703ac694c882e19a393b30');
INSERT INTO audit VALUES (40, 1772446247583, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id name --title "Full name" --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'd36574bd94733669443858283ea390c6a542af9d81bf3488f85adb02fd8b6170');
INSERT INTO audit VALUES (41, 1772446247589, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id phone --unique --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '534a59f89310645faf690ac11820d1aa89c2c4578b409e81da287b71460091c2');
INSERT INTO audit VALUES (42, 1772446247599, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id team --options Blue,Red,Pink --seats 9 --replace-options --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '8c2a3eabd79a2c070cd020ad7156558dd519296c542372dee4e0eb47f4d35e37');
INSERT INTO audit VALUES (43, 1772446247606, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id shift --type checkbox --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '095861eb7c38b870d4a39444189782832d90763046a277ba5d746c9103c0a725');
INSERT INTO audit VALUES (44, 1772446247614, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id size --options S:0,M:2,L:3 --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '4ec791a297a195db8e9e1df3ebc90f559cdfeb8052e6dec249a8621acf1b6146');
INSERT INTO audit VALUES (45, 1772446247620, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form set-property', 'assess form set-property --id pets --property options.0.label --value Cats --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '4466f30e7064630fa36e4af3e2d42e35cf5cd9f16e0605982fd099bfa8807da6');
INSERT INTO audit VALUES (46, 1772446247627, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form move', 'assess form move --id agree --pos 2 --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '298a579c6f9bccb8dc2a26d7a7ab66c9d285711d1023804095a5364871c29825');
INSERT INTO audit VALUES (47, 1772446247632, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess scale add', 'assess scale add --id sum --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '657ef2294c290efdd47d5d8fe518e5af06343d3777fd2147f1ee24e7723b655c');
INSERT INTO audit VALUES (48, 1772446247641, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess scale keys add', 'assess scale keys add --scale sum --fields size,mood,grid --polarities mood:negative --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'fefd212466cc46305805da0c01998ddfb885e128dd181c08a76f2cd6413261cc');
INSERT INTO audit VALUES (49, 1772446247649, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess scale data add', 'assess scale data add --scale sum --ranges "0-4:Low:Take care,5-10:High" --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '5db20c0fde4928806bbbcca6708d9bff08313b4fcc351c68bc90f0e1c506960a');
INSERT INTO audit VALUES (50, 1772446247660, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess scale update', 'assess scale update --id sum --name Total --kbText About --direction positive --min-answered 2 --prorate --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '899b97e238515bf711eb4d1d82fad7ad40b1cb595f760d7a7075c0b292a619af');
INSERT INTO audit VALUES (51, 1772446247669, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess scale set', 'assess scale set --id sum --property id --value total --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '527a035a265b188209a948d9743fb9394bf200de90b9d1015accb62d22a7c41e');
INSERT INTO audit VALUES (52, 1772446247676, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess scale rule add', 'assess scale rule add --scale total --id low --when "mood = 1" --message "Talk to us" --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'f192132c4b5ef8d959a5b5be37435cb19449a7445637e59040b6ff26efe6998e');
INSERT INTO audit VALUES (53, 1772446247686, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess scale rule add', 'assess scale rule add --id old --when "age < 1" --message Old --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'd3f9b086370b958ad84295af390f8a5990a9fd83746a8f8240abb4c7a0d9e6e9');
INSERT INTO audit VALUES (54, 1772446247695, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess scale rule remove', 'assess scale rule remove --id old --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '1a050e7c6c2dd5e095c4c90d59997fb859addd8fb0ad1d46b26c9319e554cd01');
INSERT INTO audit VALUES (55, 1772446247706, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess scale add', 'assess scale add --id spare --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '1a5ec34c22cfe980cf21823b9d28ddc87a4b1fc954cbf7be10980848bb8ef031');
INSERT INTO audit VALUES (56, 1772446247715, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess scale update', 'assess scale update --id spare --format avg --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'd0415e3c8c56f23f1727a267bf52de42ca1ad6a044c232909053561f98cc7205');
INSERT INTO audit VALUES (57, 1772446247725, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess scale remove', 'assess scale remove --id spare --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'bf0e5be607b44012864ce9d17ea168d24917c9e7f3a76b66fcc1aaedd71ebcff');
INSERT INTO audit VALUES (58, 1772446247733, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --app survey --id pets --options "[\"Cats\",{\"label\":\"Dog\",\"other\":true}]"', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '31a466a4a156bba11329b1099d0425482726665a7cf61e2cf3de27c6b6de0ea2');
INSERT INTO audit VALUES (59, 1772446247744, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess response import', 'assess response import --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '4883df523cc5a76f2ed8d231bfec71471816817e71359e4dd66c808fde9f5d52');
INSERT INTO audit VALUES (60, 1772446247757, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess response import', 'assess response import --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'c521538d71216275488f6352bcbc682e9e9e5d3b0c75232eb85ed320c74cb1ed');
INSERT INTO audit VALUES (61, 1772446247766, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess history undo', 'assess history undo --app survey --id 60', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '6cf0c223b0d601eac1b9604a330e33ef1cd1772da864031f55905a3155c17e5e');
INSERT INTO audit VALUES (62, 1772446247774, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id quiz --name "Form quiz"', 'quiz', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '7f03d04ccf680d3a6ec1e52f016bcbafd7ba26e38d9ba4bbacfb69f556163505');
INSERT INTO audit VALUES (63, 1772446247778, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app quiz --id city --type radio --title Capital --options Paris,Lyon', 'quiz', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '6cd2a56da1f1ddd879c0fd9dbf1eb0a5521c61da0987113ed67e7870c1ac655d');
INSERT INTO audit VALUES (64, 1772446247782, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app quiz --form-type visitor', 'quiz', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'ae0389519a102ce2e4e24f579963aed6bcb8917085edb8c411fb541338d68c38');
INSERT INTO audit VALUES (65, 1772446247786, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id city --required --answer Paris --score 2 --explanation "On the Seine" --app quiz', 'quiz', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'afcf40ec5636739fe2fdbb778f13da17e67bcb8753e36ac36c01ec9dbbe338e8');
INSERT INTO audit VALUES (66, 1772446247790, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --form-perm 1 --show-results --app quiz', 'quiz', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '2199b28b6ff71498b9e6ba550bc022cbf5744e4a3659e2b730c95e160e8beb6a');
INSERT INTO audit VALUES (67, 1772446247820, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app quiz --form-type secret --password ********', 'quiz', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'fd9300e11daa3e0c4948afc2b004b25e48d25c174a27d398714bc1561b517581');
INSERT INTO audit VALUES (68, 1772446247825, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id job --name "Form job"', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'bbe2a2b5c18d0a47e84e30f0d328e9ded58094705c4815f06fd773c915a4102b');
INSERT INTO audit VALUES (69, 1772446247829, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app job --id source --type hidden', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'ef6feffe8dcc749053239631ab291fc34f72ad35d25c60c561f737e9279ba451');
INSERT INTO audit VALUES (70, 1772446247832, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app job --id cv --type file', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '0df49dde4ad02c0a72978b044827f429264f4b58db9202367ee4739d95fcd22b');
INSERT INTO audit VALUES (71, 1772446247836, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app job --id shifts --type ranking --options Early,Late', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'f87cce4d466a9b9c1800607ebbaa1d1a78b2efc661cf3ecaecf038dba46c98d2');
INSERT INTO audit VALUES (72, 1772446247839, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app job --id least --type number', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'b8bece22a51abac1a38d55ce83a7b6dec642241ea7bc0a3d7977d53db8d60cd8');
INSERT INTO audit VALUES (73, 1772446247843, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app job --id most --type number', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '6c16c504582aa8cda89363df1173877800f5e5a53696f0832adf277fb192865f');
INSERT INTO audit VALUES (74, 1772446247846, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app job --form-type visitor', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '869e0f3f489a7eac73883c999c27a3fd5d826e11f1b924eb2295dc5aa14a663b');
INSERT INTO audit VALUES (75, 1772446247850, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id cv --accept txt,pdf --max-size 1 --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '4ecaa5fc551f61bfeffa5410688c59417aea7df29db4c37609859cbf5bd29c28');
INSERT INTO audit VALUES (76, 1772446247853, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id shifts --shuffle --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '2a7b37800f0435ad90437497d10ad449920423d81df5b6d07ff45feb7037c72f');
INSERT INTO audit VALUES (77, 1772446247857, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess scale rule add', 'assess scale rule add --id keen --when "least < {{most}}" --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '59cdda6c3d1d9b9e0093cd7bd6a09a509f7b8a2e793d4b39cbd15f5008ec0dda');
INSERT INTO audit VALUES (78, 1772446247860, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess scale rule update', 'assess scale rule update --id keen --when "least <= {{most}}" --message Noted --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '9878cd267e6da5a8f98c0703c730067983e22f7747e1ab647f8fbc10e1cd0236');
INSERT INTO audit VALUES (79, 1772446247863, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess scale add', 'assess scale add --id pay --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'cc2f3250c8e4cd1cdfcb36797fd54b6036e373f7305a49b2143c276117614479');
INSERT INTO audit VALUES (80, 1772446247866, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess scale keys add', 'assess scale keys add --scale pay --fields least,most --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '6fc027441160e88e1ba9d18f314f200923f6115d0383cf8c9a7ae33179fdef32');
INSERT INTO audit VALUES (81, 1772446247870, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess scale data add', 'assess scale data add --scale pay --id high --min 10 --max 20 --value High --open --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '006491357188c2f733905274c0b5ea2ba4bb7a25c6856c372d8f9e2b7cb508f5');
INSERT INTO audit VALUES (82, 1772446247873, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess ending add', 'assess ending add --id all --message Thanks --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '3a7ebe63b921dd37ec13655929d7c930feae1e859373ea39aa9d929cce1d8317');
INSERT INTO audit VALUES (83, 1772446247876, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess ending add', 'assess ending add --id costly --when "pay > 90" --message Hm --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '492c23fbc7d50129f664ea14f2eb86c02f3cd1a6285c43f604406230aaaf1506');
INSERT INTO audit VALUES (84, 1772446247880, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess ending update', 'assess ending update --id costly --when "pay > 99" --message Sorry --early --discard --pos 1 --redirect "https://example.com/?from={{source}}" --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '9595e29fef9498dc688a6044d985a7fd0575f900aeb9b50879c0431c987f430a');
INSERT INTO audit VALUES (85, 1772446247884, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess ending add', 'assess ending add --id old --message Old --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '0b6177b64e81ce44d8b5b428ede09bd102f206366be206c4cab24c4cb58b2934');
INSERT INTO audit VALUES (86, 1772446247888, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess ending remove', 'assess ending remove --id old --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'deba7d8f0eadb344edd7b39a014845533bc1876a7384df8d9a1693f74fa99b49');
INSERT INTO audit VALUES (87, 1772446247892, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --shared-device --one-sitting --max-storage 5 --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'f99b93f3f66c028d67f5ce6a3b76083d6ec56a2c9a055be8bdf9acd83587ae62');
INSERT INTO audit VALUES (88, 1772446247897, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --shared-device=false --one-sitting=false --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'bc745d74214c109700ea355203b5bd66b42f1faeba7b217466f049a47ac8fe8b');
INSERT INTO audit VALUES (89, 1772446247901, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess image add', 'assess image add --name logo --path /images/de8da2e3171d849ee989f7d2.png', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '0cc8ec055ecc6941c19d0e061584fdcc24cd6a9410d0d40416953d13719dbdba');
INSERT INTO audit VALUES (90, 1772446247904, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess app update', 'assess app update --app job --logo "/images/de8da2e3171d849ee989f7d2.png" --logo-alt Acme', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '34558a29fe8e9103ffd531a1490166da014b8360e2707b46793ce1bb82124ae3');
INSERT INTO audit VALUES (91, 1772446247918, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess response tag', 'assess response tag --app job --id 1 --add Shortlisted', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'bf1772c09f8d0b3e56d8f86dab1bc4b7084a6af4d5c16128de74a00e1282cb6e');
INSERT INTO audit VALUES (92, 1772446247921, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess response note', 'assess response note --app job --id 1 --text ********', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'ae913ebc9f57a236c43edc7828450e5fa78d72acfdc94818506916ba3e5e4cad');
INSERT INTO audit VALUES (93, 1772446247924, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess share results', 'assess share results --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'a5035374c58709dd9ca0c14c8613efc9242226ebe93270a0dea00777d5eb5f8c');
INSERT INTO audit VALUES (94, 1772446247933, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id trashed --name "Form trashed"', 'trashed', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '6e47637e860378b53645505af43a029955a6992f66ad0efdbc45ae076ae51348');
INSERT INTO audit VALUES (95, 1772446247936, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app trashed --id q1', 'trashed', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'bf64a58293e48377e1208f67717128de129dafa2ecafca6d81a2d4bbfb6b5ceb');
INSERT INTO audit VALUES (96, 1772446247940, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app trashed --form-type visitor', 'trashed', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '435798d5ca54e47e235703f70b463440e9a0b4d1bab93045b8e08dab8a46ac29');
INSERT INTO audit VALUES (97, 1772446247949, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess app remove', 'assess app remove --app trashed', 'trashed', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '37370862d9a8d70365f435dafc913b380c4c8a8fc6a2d66aa9121d2e7ef2322b');
INSERT INTO audit VALUES (98, 1772446247952, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id purged --name "Form purged"', 'purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'fc030bda38c189dca7967bcf9889ab739bcca0d7c4fb7998a187cd59ca178ec3');
INSERT INTO audit VALUES (99, 1772446247956, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app purged --id q1', 'purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '67d373143f1fa9ac278a6692783788992d8faf5538c00b47fb800121cbad2187');
INSERT INTO audit VALUES (100, 1772446247959, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app purged --form-type visitor', 'purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '980cd53f1b71ee5055f25dde4397cfc166df103ff77636ec04b78c2314b8fa21');
INSERT INTO audit VALUES (101, 1772446247968, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess app remove', 'assess app remove --app purged', 'purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '8102fb07cd2ab53b8f3ebad9e9c22f591a6316510e44f6790b0ad25a14dd4d23');
INSERT INTO audit VALUES (102, 1772446247971, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess app purge', 'assess app purge --app purged', 'purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '29842ee25b94b26baa400ea2c95d067c7007af7bd0d0d6c7596af85fe4955af8');
INSERT INTO audit VALUES (103, 1772446247997, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id poll --name "Form poll"', 'poll', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '4619e1a5f5df6112d2fb9cfe0532c345f703e70b58543da9ee0cb1e098090639');
INSERT INTO audit VALUES (104, 1772446248003, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app poll --id a', 'poll', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '14780742ece597a7733e56503010baa4af20c698021b4ff60384a0dee37b6146');
INSERT INTO audit VALUES (105, 1772446248008, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app poll --id b', 'poll', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '658d3cf2a9014b90f695468848f3ac4c40a70352e50ec4a21424ce363f4be2d1');
INSERT INTO audit VALUES (106, 1772446248012, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app poll --form-type visitor', 'poll', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'decf6a2623b65f7f028bb4303b7a28633ab967c3c0c8be8f029a79dacac891ce');
INSERT INTO audit VALUES (107, 1772446248024, 't_0wnsf5xn', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id a --title Applied', 'poll', 'the policy has `assess form update` under `ask`', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '9dfdbd100757266bb34023d8463351abdae4f329a244604dca92fb5767ff30e3');
INSERT INTO audit VALUES (108, 1772446248030, 't_0wnsf5xn', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id a --title Stale', 'poll', 'the policy has `assess form update` under `ask`', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '5ae342f6506a75d5aa151504fd259e1e16eea7706482f136a01d61f80cdcf892');
INSERT INTO audit VALUES (109, 1772446248035, 't_0wnsf5xn', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id a --title Cancelled', 'poll', 'the policy has `assess form update` under `ask`', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '2ca0955e061fac7de92a3c8d74738c7a9808218f0e2977d89503c92673e43c1b');
INSERT INTO audit VALUES (110, 1772446248041, 't_0wnsf5xn', 'claude', 'agent', 'applied', 'assess approval cancel', 'assess approval cancel --id 109', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '180ddf0e1138021e6d4bee3a45d0dbd13937aab5020cf631926b5df0faac1f8f');
INSERT INTO audit VALUES (111, 1772446248044, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess approval approve', 'assess approval approve --id 107', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'd43c661a5bdbe1b4319173eb7b01dbd89dd323c79012a33b116f35e9ac7351d9');
INSERT INTO audit VALUES (112, 1772446248044, 't_0wnsf5xn', 'claude', 'agent', 'applied', 'assess form update', 'assess form update --app poll --id a --title Applied', 'poll', 'Approved by owner@example.com as request 107', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'c96078e1466f238a29072e58f503d73217bb4f7eba2f0b5ff237f49f6d7f58a6');
INSERT INTO audit VALUES (113, 1772446248051, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess approval approve', 'assess approval approve --id 108', '', 'Marked request 108 stale: what it touches has changed since it was sent', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '3a4ea2e25cfd79b4dc4e8adc4468b1a9897208dbf279fec77a5296c2ca44791d');
INSERT INTO audit VALUES (114, 1772446248051, 'u_snhtcsjt', 'owner@example.com', 'owner', 'invalid', 'assess approval approve', 'assess approval approve --id 108', '', 'Request 108 is stale, and was not run: what it touches has changed since it was sent', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '57a7a4ead2dbb95c88e6288782c27418d6a9db63eba538c4530ae6a62544181e');
INSERT INTO audit VALUES (115, 1772446248059, 't_0wnsf5xn', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id b --title Rejected', 'poll', 'the policy has `assess form update` under `ask`', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '5485b089040ed3eb9082e8ff9ff0c8a57a68b05f31963a41732e45f54d3f2710');
INSERT INTO audit VALUES (116, 1772446248065, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess approval reject', 'assess approval reject --id 115 --reason "Not that"', '', 'Not that', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '674424d8b7a19c3250abd685029d4b5a872826416c67de642bf567ff86a4dbbe');
INSERT INTO audit VALUES (117, 1772446248069, 't_0wnsf5xn', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id a --title Pending --reason Clearer', 'poll', 'the policy has `assess form update` under `ask`', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'af994f9cb5a73f8d82b72c6fed0312ff4e7d1d53ee50a5a6c90a9ece8ee9d555');
INSERT INTO audit VALUES (118, 1772446248082, 't_0wnsf5xn', 'claude', 'agent', 'held', 'assess response import', 'assess response import --create-fields true --app poll', 'poll', 'the policy has `assess response import` under `ask`', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '576969bafcc1b8ab8bed09767d83a2a445f540adc3249f061099269b6dd41440');
INSERT INTO audit VALUES (119, 1772446248090, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess token create', 'assess token create --name old --role agent --app poll --expires 90d', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '5f83396e1677f3e6915fde4dfc82c3aab350cdba28af98fa8665ca7bd70022f0');
INSERT INTO audit VALUES (120, 1772446248097, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess token revoke', 'assess token revoke --id "t_jwf9eg20"', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'c069a5cb17ef11ab7ab1fc092c80346b2ea297f187ce09bab669b94c018c6524');
INSERT INTO audit VALUES (121, 1772446248100, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id guarded --name "Form guarded"', 'guarded', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '4f4be30bfc753f571576eed9d7f9079b27715edf3b6c3c4e957e2e60eb7bb008');
INSERT INTO audit VALUES (122, 1772446248104, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app guarded --id q1', 'guarded', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'eb541d7b6a05fc15901378a7276cf816d6acb4c33d4874f40eec46ffd94ca1c3');
INSERT INTO audit VALUES (123, 1772446248108, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app guarded --id q2', 'guarded', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '39aa5b079e00d92ebdd13f5bcf5b692bf87238d68a096241b09f600ec0768d8f');
INSERT INTO audit VALUES (124, 1772446248113, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app guarded --id q3', 'guarded', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '2bca19f2c2481952532ba2280f5c4a951947f09df004213a5328494f3f390db7');
INSERT INTO audit VALUES (125, 1772446248119, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app guarded --form-type visitor', 'guarded', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'aee11b1e43ce07c8c1289e361de6c1e0755b19d0907976c3bdbb3810b0226492');
INSERT INTO audit VALUES (126, 1772446248130, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess app protect', 'assess app protect --app guarded', 'guarded', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'c18db428dadb4aadedbe5ce85f2989f30471d76096a0302b2d6474af07bcca16');
INSERT INTO audit VALUES (127, 1772446248133, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess token create', 'assess token create --name other --role agent', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'cf7bd6b0085240c76c0ae541a94618de0aa35c11603db98a360653c21d2958ca');
INSERT INTO audit VALUES (128, 1772446248138, 't_nk6gne2z', 'other', 'agent', 'held', 'assess form update', 'assess form update --app guarded --title Drafted --id q2', 'guarded', 'the app is protected', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '29b200f94ad9436ae9c513c067cda3c59d0777c6239dc70ad92b73184fc0e44f');
INSERT INTO audit VALUES (129, 1772446248146, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess approval return', 'assess approval return --id 128 --reason Shorter', '', 'Shorter', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '791ac0e7fde2f9ac7b243ec8d78074ae02ec3e59a438b321de04bc9c984532f9');
INSERT INTO audit VALUES (130, 1772446248151, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess token pause', 'assess token pause --id "t_nk6gne2z"', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '863ed33a6e8393cd7119755b98e4e85607a25ea2a0e550bd5d69812f481e6b8e');
INSERT INTO audit VALUES (131, 1772446248154, 'u_snhtcsjt', 'owner@example.com', 'owner', 'held', 'assess form update', 'assess form update --app guarded --title Drafted --id q3 --draft', 'guarded', 'it is in a draft', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '7109a1034e993ffdd040ecef52e4cc1be035f70c2182fa2190980c81b3b667ef');
INSERT INTO audit VALUES (132, 1772446248160, 't_0wnsf5xn', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app guarded --title Drafted --id q1', 'guarded', 'the app is protected', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '7a49abdba1aa06cafcff4623b9c30c1dc17432cc5ff2e032fe85c460dceb0b54');
INSERT INTO audit VALUES (133, 1772446248169, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess history mark-seen', 'assess history mark-seen --through 1', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '1f6274c6db81dcebdf12eff8df685925fd644aa2a03d29557369e042bc13a5fb');
INSERT INTO audit VALUES (134, 1772446248171, 't_0wnsf5xn', 'claude', 'agent', 'held', 'assess app update', 'assess app update --app guarded --name Renamed --reason Clearer', 'guarded', 'the app is protected', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '17d55f19aea52624744cd8d4ad6478397fceb9993d453dd4408bc1c75d203a30');
INSERT INTO audit VALUES (135, 1772446248215, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', '', 'signin --console', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'b5d54fba25c320b854985086170401b229d1c7cab8d964f9c537909fd0559b9a');
INSERT INTO audit VALUES (136, 1772446248227, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess token create', 'assess token create --name Chat --role agent', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '3edd792d66a176403fb2420e06bb49384e2e36e50681d1678874350c8c7e3a6f');
INSERT INTO audit VALUES (137, 1772446248229, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', '', 'oauth grant --id t_h4d80fw4', '', 'To Chat at 127.0.0.1:9', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'fc7d4290dcc36c0461cd8f8286e2743334ea1c2533654f8bb717fd82aae30e8d');
INSERT INTO audit VALUES (138, 1772446248235, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess webhook add', 'assess webhook add --url http://127.0.0.1:43217/hook --event response.created --app quiz', 'quiz', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'f37b5f91cec4003f38e0cb9bb916488c1077078ad5b276e21960b9a580225a38');
INSERT INTO audit VALUES (139, 1772446248237, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess webhook test', 'assess webhook test --id w_s765y3h2', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '00265b8b8b02ab5384db30d3ddff3bd30165aeb0dfc69b48840b31c90bc34516');
INSERT INTO audit VALUES (140, 1772446248727, 't_0wnsf5xn', 'claude', 'agent', 'applied', 'assess app update', 'assess app update --app poll --name Poll', 'poll', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'a221c5683e5926972c2ef0a05cd8a4f9774a80968439cfd048fe6fb1affa4a68');
INSERT INTO audit VALUES (141, 1772446248733, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess policy mark-reviewed', 'assess policy mark-reviewed', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '62cf0ee2fce3b709e96f56348d8741003a3d8404357d011e7d3aa93a3d6c47e1');
INSERT INTO audit VALUES (142, 1772446248764, 'anonymous', 'owner@example.com', '', 'blocked', 'signin', 'signin', '', 'Wrong email or password', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'aa86dc7385c8de81596ce8346b13e78f294835aaa661fd846efce91e8b1fa256');
INSERT INTO audit VALUES (143, 1772446248768, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess webhook add', 'assess webhook add --url http://127.0.0.1:40333/hook --event response.created --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'd08f5ae94043e3f386ec40bab400a491a5d92ff7050e27524a554cd6837e71c8');
INSERT INTO audit VALUES (144, 1772446249730, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess mail alerts', 'assess mail alerts --requests false --digest', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '11937351b4a3024a396a4fe6bd8e7ff0128c9d0e10a19b619378ae64e6a90f28');
INSERT INTO audit VALUES (145, 1772446249733, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id club --name "Form club"', 'club', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'ba2860658a0e7519bd17ee52c8d9213b0dad43f56f9741011cb41dfe8edf19dd');
INSERT INTO audit VALUES (146, 1772446249738, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app club --id team --type hidden', 'club', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '1ac3b515f0cc7c7339ff0bc19c49745ecd7ce2a5c3cb2891616b398929d89872');
INSERT INTO audit VALUES (147, 1772446249743, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app club --id mail --type email', 'club', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '398ad4408b3d110352272f5a73360ac8af09ac299a16a8a5686b6caff3dc8cb0');
INSERT INTO audit VALUES (148, 1772446249747, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app club --form-type visitor', 'club', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '27b2f35a1f4d82313ddc7c1061c55310f152715172e716e884b0f9bdf33164fd');
INSERT INTO audit VALUES (149, 1772446249753, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess mail set', 'assess mail set --app club --notify ******** --receipt mail', 'club', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '7fea52cdb6e65f506458d1b69603d6197e0e012ad61355d80174469de0787be2');
INSERT INTO audit VALUES (150, 1772446249757, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess invite add', 'assess invite add --app club --emails ********', 'club', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '012dc2d5024c12fdbfa4c1235fb7d61fe40f04ba2cc649804fa2932eeefa76d1');
INSERT INTO audit VALUES (151, 1772446249768, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess invite send', 'assess invite send --app club --subject Join --message "Dear {{name}}"', 'club', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '6a6ece88620d3a9eb03e3980d9a2444745b3db10107ee36c3aeeb073dde8442d');
INSERT INTO audit VALUES (152, 1772446249773, 'u_snhtcsjt', 'owner@example.com', 'owner', 'read', 'assess mail list', 'assess mail list --size 500 --page 1 --state shown', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '839885286c37eb4ad679c0f4f2e6993f54efcdb05493c4d77edf18078c7c90ad');
INSERT INTO audit VALUES (153, 1772446249779, 'u_snhtcsjt', 'owner@example.com', 'owner', 'read', 'assess mail list', 'assess mail list --size 500 --page 1 --state shown', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'b0c6157e6e9c4993f5fda3516960311689c4233169848e1357df19c71dacd3d8');
INSERT INTO audit VALUES (154, 1772446249782, 'u_snhtcsjt', 'owner@example.com', 'owner', 'read', 'assess mail list', 'assess mail list --size 500 --page 2 --state shown', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '3477d30c1e76742a7d5db66db85f6de8b4342db5d4c285be6fcfb5c217081bd1');
INSERT INTO audit VALUES (155, 1772446249785, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess invite add', 'assess invite add --app club --emails ********', 'club', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'ac85bea3522cdf48446ea53b85138ce3f5b1d53d72e57d77fd7af991aebc835f');
INSERT INTO audit VALUES (156, 1772446249868, 'u_snhtcsjt', 'owner@example.com', 'owner', 'read', 'assess mail list', 'assess mail list --size 500 --page 1 --state shown', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '5c01a94fe0396eafcc1618e6b8e5698bac2ab7f6009a3c10bfb736202e7df91b');
INSERT INTO audit VALUES (157, 1772446249878, 'u_snhtcsjt', 'owner@example.com', 'owner', 'read', 'assess mail list', 'assess mail list --size 500 --page 2 --state shown', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '1911e43f69a00b56bae7acd1e6b603f1ff07cb1041ae24a9a6e19a43037fb8b8');
INSERT INTO audit VALUES (158, 1772446250262, 'u_snhtcsjt', 'owner@example.com', 'owner', 'read', 'assess mail list', 'assess mail list --size 500 --page 1 --state shown', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '7b9d478e399229bb4bd9d0dc5b438cb78531e6ab82ae805ce504ef7a2115de44');
INSERT INTO audit VALUES (159, 1772446250266, 'u_snhtcsjt', 'owner@example.com', 'owner', 'read', 'assess mail list', 'assess mail list --size 500 --page 2 --state shown', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '108693794e648476c7952bccc4d4d1a5ab5e2bcee30eabb578fee1cd6389db75');
INSERT INTO audit VALUES (160, 1772446250269, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id secret --name "Form secret"', 'secret', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'e1db8b2df50fc4ca2a11cc311fa46b215dd9632d7aeb7cf5f1ca52aa9fc14ca3');
INSERT INTO audit VALUES (161, 1772446250274, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app secret --id mood --type scale', 'secret', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '75ab2dad04b202db3875869971c7b8269261ac8beae51c8d08969663c975fe5c');
INSERT INTO audit VALUES (162, 1772446250279, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app secret --form-type visitor', 'secret', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '4712286b8700db861eb2289de797e418892c78b9574a3df63febc113886aea55');
INSERT INTO audit VALUES (163, 1772446250286, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app secret --anonymous', 'secret', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '2da4a0b0894ae4d93a10b03b185ba286e99a9f5c6246852ec915d411426ffb3c');
INSERT INTO audit VALUES (164, 1772446250290, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app secret --form-type invited', 'secret', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '234e45db0ca579dbeeeb929119f2b3ab204f9bb98ab925b3274cffe9820b8376');
INSERT INTO audit VALUES (165, 1772446250298, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess invite add', 'assess invite add --app secret --emails ********', 'secret', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '73263abcaddc7aa40d877a5e4a622a7bea615c7832860c6bd19f18d840a32439');
INSERT INTO audit VALUES (166, 1772446250306, 'u_snhtcsjt', 'owner@example.com', 'owner', 'read', 'assess invite export', 'assess invite export --app secret', 'secret', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '89468d9826d9cfc62ea8a7de17a6481284dc0f45904d592f94fb5b582921ebb6');
INSERT INTO audit VALUES (167, 1772446250354, 't_0wnsf5xn', 'claude', 'agent', 'held', 'assess invite remind', 'assess invite remind --app club --subject Again --message Please', 'club', 'the policy has `assess invite remind` under `ask`; mails would be 1, over the limit of 0 a request', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '70cb01f4ea6805a76f6a91700762355543a1ea156e458ffdea5b78f01e6671f7');
INSERT INTO audit VALUES (168, 1772446250358, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id half_purged --name "Form half_purged"', 'half_purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '61b3069d2ca20c848876276ae899fe96f412358b6e59d47b8f0d97b6d05ecc55');
INSERT INTO audit VALUES (169, 1772446250361, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app half_purged --id q1', 'half_purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '8059c30bc01e6ddcedc1784012140e967e0678b342e47bed257650f080d91a5a');
INSERT INTO audit VALUES (170, 1772446250364, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app half_purged --form-type visitor', 'half_purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '761356a63386812f1b7b665fc7d6a303e4e7670c557f7a058012de4d59fd6110');
INSERT INTO audit VALUES (171, 1772446250371, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess app remove', 'assess app remove --app half_purged', 'half_purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '0607d6c7a19873ad5bd3e1559987bacb8035e060d50cf945850cd13941525194');
INSERT INTO audit VALUES (172, 1772446250384, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess app purge', 'assess app purge --app half_purged --rewrite-later', 'half_purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '66353077be77ad5832556554db32541751319eea5df983c779a079a9697f0e1e');
INSERT INTO audit VALUES (173, 1772446250391, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess invite remove', 'assess invite remove --app club --emails ******** --rewrite-later', 'club', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '78e65418a660a679bc2fa9ecea66acb8d0c510ba95e3de418f560d2b18e5aae6');
INSERT INTO audit VALUES (174, 1772446250396, 'u_snhtcsjt', 'owner@example.com', 'owner', 'applied', 'assess response remove', 'assess response remove --app poll --id 3', 'poll', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '682a6380c7ff8eae8efd95607fb66ba351cce0aff6df532e12cfa187693c474e');
INSERT INTO audit VALUES (175, 1772446250404, 'u_snhtcsjt', 'owner@example.com', 'owner', 'read', 'assess response summary', 'assess response summary --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '4e996b95ea17548ab3c78004d6d89513957c118e38fcc54aa0fc9a2c2d4aaf13');
INSERT INTO audit VALUES (176, 1772446250417, 't_0wnsf5xn', 'claude', 'agent', 'blocked', 'assess app clear', 'assess app clear', '', 'Command not allowed: assess app clear: it is not on the role''s allowlist', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '118ae23c23d2e26c8a456b4f39337f818bc7dc0a4555a9821816d4bdf9d29e08');

CREATE TABLE audit_quotas (
    actor_id TEXT NOT NULL,
    verdict  TEXT NOT NULL,
    hour     BIGINT NOT NULL,
    entries  BIGINT NOT NULL,
    bytes    BIGINT NOT NULL,
    PRIMARY KEY (actor_id, verdict, hour)
);
INSERT INTO audit_quotas VALUES ('u_snhtcsjt', 'invalid', 1772445600000, 1, 116);
INSERT INTO audit_quotas VALUES ('anonymous', 'blocked', 1772445600000, 1000000, 29);
INSERT INTO audit_quotas VALUES ('u_snhtcsjt', 'read', 1772445600000, 9, 419);
INSERT INTO audit_quotas VALUES ('t_0wnsf5xn', 'blocked', 1772445600000, 1000001, 176);

CREATE TABLE audit_folds (
    actor_id TEXT NOT NULL,
    verdict  TEXT NOT NULL,
    path     TEXT NOT NULL,
    hour     BIGINT NOT NULL,
    times    BIGINT NOT NULL,
    entry    TEXT NOT NULL,
    PRIMARY KEY (actor_id, verdict, path, hour)
);
INSERT INTO audit_folds VALUES ('t_0wnsf5xn', 'blocked', 'assess app clear', 1772445600000, 1, '{"at":"2026-03-02T10:10:50.42Z","actor":{"id":"t_0wnsf5xn","name":"claude","role":"agent"},"verdict":"blocked","path":"assess app clear","command":"assess app clear","app":"","reason":"","times":1,"policy":"ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e"}');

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
INSERT INTO grants_used VALUES ('agent', 'assess invite remind');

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
INSERT INTO spending VALUES ('answered_fields', 1772446248000, 'survey', 'X19', 1);
INSERT INTO spending VALUES ('changes', 1772446249000, 'poll', '', 1);
INSERT INTO spending VALUES ('changes', 1772446248000, 'survey', '', 1);
INSERT INTO spending VALUES ('fields_removed', 1772446248000, 'survey', '', 1);
INSERT INTO spending VALUES ('live_edits', 1772446249000, 'poll', '', 1);
INSERT INTO spending VALUES ('live_edits', 1772446248000, 'survey', '', 1);

CREATE TABLE rejections (
    intent     TEXT PRIMARY KEY,
    approval   BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
INSERT INTO rejections VALUES ('86a3506d09ceebf4d65edbc5d2150412a45dbf2d6e78616a8ae361c6d8beaf9b', 115, 1772532648065);

CREATE TABLE replies (
    digest     TEXT PRIMARY KEY,
    request    TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    reply      TEXT NOT NULL
);
INSERT INTO replies VALUES ('3a3c37238a83f2aad6373a6ec8ae6ef30ea6daaec86a3fd845497b6efbc7cbf2', '12491edf60a594168d6fcc47cf485b849e0a60df4619815534704a3afb65457e', 1772532648227, '{"status":"Done","message":"Save the token now: it is shown only once.","results":[{"id":"t_h4d80fw4","name":"Chat","role":"agent","state":"active","apps":[],"createdAt":"2026-03-02T10:10:48.227Z","lastUsedAt":null,"expiresAt":null,"token":"********"}],"changes":[],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":0,"changes":0,"rescored":0,"reworded":0,"mails":0},"warnings":[],"operation":null}');
INSERT INTO replies VALUES ('f6359b425dbad26a437dcb24eb914654d1dc53cbdc339a45912da4a2493b8eef', 'ae0da50f023d64b964d837670a1f41bc54cadc29503cb0fd7721ab382c721975', 1772532648727, '{"status":"Done","message":"Updated app poll, \"Poll\".","results":[{"id":"poll","name":"Poll","description":"","theme":null,"language":"en","state":"published","fields":2,"responses":1}],"changes":[{"app":"poll","field":null,"key":null,"option":null,"property":"name","before":"Form poll","after":"Poll","answers":0,"answersInAll":0,"text":"Change name of the app from \"Form poll\" to \"Poll\"","headline":"Rename the form from \"Form poll\" to \"Poll\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":0,"mails":0},"warnings":[],"operation":"140"}');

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
INSERT INTO webhooks VALUES ('w_s765y3h2', 'http://127.0.0.1:43217/hook', '["response.created"]', 'quiz', 1772446248235, 0, 0, 'the receiver answered 410 Gone', 1772446248723, NULL);
INSERT INTO webhooks VALUES ('w_qh37yxgr', 'http://127.0.0.1:40333/hook', '["response.created"]', 'survey', 1772446248768, 1, 0, 'the receiver answered 500 Internal Server Error', NULL, NULL);

CREATE TABLE outbox (
    id       TEXT PRIMARY KEY,
    webhook  TEXT NOT NULL,
    due_at   BIGINT NOT NULL,
    attempts BIGINT NOT NULL,
    body     TEXT NOT NULL
);
CREATE INDEX outbox_by_webhook ON outbox (webhook, due_at);
INSERT INTO outbox VALUES ('msg_dt2r65nwjf89bmsetka6dcr6', 'w_s765y3h2', 1772446253683, 1, '{"type":"webhook.test","timestamp":"2026-03-02T10:10:48.237Z","data":{"id":"w_s765y3h2"}}');
INSERT INTO outbox VALUES ('msg_nvk5ansa5avcyswcdqv0edcy', 'w_qh37yxgr', 1772446253752, 1, '{"type":"response.created","timestamp":"2026-03-02T10:10:49.227Z","data":{"app":"survey","id":"8"}}');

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
INSERT INTO approvals VALUES (107, 't_0wnsf5xn', 1772446248024, 1773051048024, 'ee58243ae345eb30f4036e10a9ad7d6f485b74652fbb112784d30cabd6ae673d', 'applied', '{"at":"2026-03-02T10:10:48.044Z","by":{"id":"u_snhtcsjt","name":"owner@example.com","role":"owner"},"note":null,"operation":112}', 'Change title of field a (X1) from "a" to "Applied"', 'Reword "a" as "Applied"', NULL, '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"a","title":"Applied"},"password":null}],"seed":{"now":"2026-03-02T10:10:48.024Z","app_id":"e98g1zxz","share_token":"39v4js8dxa03kqjtseqd8pde","staging":null},"reason":null,"changes":[{"app":"poll","field":"a","key":"X1","option":null,"property":"title","before":"a","after":"Applied","answers":1,"answersInAll":1,"text":"Change title of field a (X1) from \"a\" to \"Applied\"","headline":"Reword \"a\" as \"Applied\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1,"mails":0},"intents":["5c7fdcdd70c8685459b8e5cfcd9e26b9bc89d7d1e4beab329e07f59c911a24f5"],"hold_reasons":[{"command":"assess form update"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (108, 't_0wnsf5xn', 1772446248030, 1773051048030, 'bf0008378b9b4415242aab4e9a129f5259b1516af8da5db33beee958058a0b35', 'stale', '{"at":"2026-03-02T10:10:48.051Z","by":{"id":"u_snhtcsjt","name":"owner@example.com","role":"owner"},"note":"what it touches has changed since it was sent","operation":null}', 'Change title of field a (X1) from "a" to "Stale"', 'Reword "a" as "Stale"', NULL, '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"a","title":"Stale"},"password":null}],"seed":{"now":"2026-03-02T10:10:48.03Z","app_id":"yv0wv116","share_token":"y4njmz8ky4djgqyxg18bhnqj","staging":null},"reason":null,"changes":[{"app":"poll","field":"a","key":"X1","option":null,"property":"title","before":"a","after":"Stale","answers":1,"answersInAll":1,"text":"Change title of field a (X1) from \"a\" to \"Stale\"","headline":"Reword \"a\" as \"Stale\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1,"mails":0},"intents":["d24da39898b78de358dbedb1ba0ea778d2e65dc5a655b975f38a8dc622e61d66"],"hold_reasons":[{"command":"assess form update"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (109, 't_0wnsf5xn', 1772446248035, 1773051048035, '7743a3e3abfe4a4584363daa08584c53e6109ad05c872a737d37313e5df20d8c', 'cancelled', '{"at":"2026-03-02T10:10:48.041Z","by":{"id":"t_0wnsf5xn","name":"claude","role":"agent"},"note":null,"operation":null}', 'Change title of field a (X1) from "a" to "Cancelled"', 'Reword "a" as "Cancelled"', NULL, '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"a","title":"Cancelled"},"password":null}],"seed":{"now":"2026-03-02T10:10:48.035Z","app_id":"jkdhhmb6","share_token":"3xv2y7p2dp8ag14q4hx4b9ez","staging":null},"reason":null,"changes":[{"app":"poll","field":"a","key":"X1","option":null,"property":"title","before":"a","after":"Cancelled","answers":1,"answersInAll":1,"text":"Change title of field a (X1) from \"a\" to \"Cancelled\"","headline":"Reword \"a\" as \"Cancelled\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1,"mails":0},"intents":["bb0e0dc8e9438ff57b0c69df4698bd1dd6f74688b9e2f33cd8d273bcf57768dd"],"hold_reasons":[{"command":"assess form update"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (115, 't_0wnsf5xn', 1772446248059, 1773051048059, 'fc6e433e5c8df25710b1b170b81814d394e603d81b6d2c784fdc8b928e85dfc6', 'rejected', '{"at":"2026-03-02T10:10:48.065Z","by":{"id":"u_snhtcsjt","name":"owner@example.com","role":"owner"},"note":"Not that","operation":null}', 'Change title of field b (X2) from "b" to "Rejected"', 'Reword "b" as "Rejected"', NULL, '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"b","title":"Rejected"},"password":null}],"seed":{"now":"2026-03-02T10:10:48.059Z","app_id":"a75jbyrr","share_token":"9h9he68qyp3g20t7x3swzvg3","staging":null},"reason":null,"changes":[{"app":"poll","field":"b","key":"X2","option":null,"property":"title","before":"b","after":"Rejected","answers":1,"answersInAll":1,"text":"Change title of field b (X2) from \"b\" to \"Rejected\"","headline":"Reword \"b\" as \"Rejected\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1,"mails":0},"intents":["86a3506d09ceebf4d65edbc5d2150412a45dbf2d6e78616a8ae361c6d8beaf9b"],"hold_reasons":[{"command":"assess form update"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (117, 't_0wnsf5xn', 1772446248069, 1773051048069, '3eff3b534ad08f22cd7cffd7f7392b37beeb4fd854ae7ef1b265f290e0e7f2a0', 'pending', NULL, 'Change title of field a (X1) from "Applied" to "Pending"', 'Reword "Applied" as "Pending"', NULL, '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"a","title":"Pending"},"password":null}],"seed":{"now":"2026-03-02T10:10:48.068Z","app_id":"n5gwpg48","share_token":"dm82f5psn9p32b5cfa2mjjer","staging":null},"reason":"Clearer","changes":[{"app":"poll","field":"a","key":"X1","option":null,"property":"title","before":"Applied","after":"Pending","answers":1,"answersInAll":1,"text":"Change title of field a (X1) from \"Applied\" to \"Pending\"","headline":"Reword \"Applied\" as \"Pending\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1,"mails":0},"intents":["6b5f02a7a180c9e0cb2b9c58b56ed658c0dd85230c8b4f57f59dd18b1bf4e3f7"],"hold_reasons":[{"command":"assess form update"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (118, 't_0wnsf5xn', 1772446248082, 1773051048082, '6d95c51ac6459f01c75109bbf49d77a83c29d9eae0213c0748ad13f82aada6c4', 'pending', NULL, 'Import 1 response, and 1 more change', 'Import 1 response, and 1 more change', NULL, '{"calls":[{"command":"assess response import","args":{"createFields":true,"app":"poll"},"password":null}],"seed":{"now":"2026-03-02T10:10:48.076Z","app_id":"kakf28kq","share_token":"vkd2f22v4d0daw0ktjcb9j1j","staging":1406359830040724},"reason":null,"changes":[{"app":"poll","field":"c","key":"X3","option":null,"property":null,"before":null,"after":{"id":"c","type":"number","title":"c","name":"","content":"","placeholder":"","required":false,"min":null,"max":null,"minLabel":"","maxLabel":"","unique":false,"showIf":null,"answer":[],"score":null,"explanation":"","options":[],"rows":[]},"answers":0,"answersInAll":0,"endsUp":"At position 3 of 3","text":"Add number field c (X3), \"c\"","headline":"Add the question \"c\""},{"app":"poll","field":null,"key":null,"option":null,"property":null,"before":null,"after":{"responses":1},"answers":0,"answersInAll":0,"text":"Import 1 response","headline":"Import 1 response"}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":2,"changes":2,"rescored":0,"reworded":0,"mails":0},"intents":["c00dcfd2a843f95d1c4239ed90af3a4d8f1524938ae7432849a5ab5730281082","08d3710bde1a56dabcd274114948872611ce3170aaaf198627ad755a1ede3833"],"hold_reasons":[{"command":"assess response import"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (128, 't_nk6gne2z', 1772446248138, 1775038248138, '6d5ab36e5c3bb88e6115173153437c6a072f6a1a728093a5a4f68f5c4426a3e9', 'returned', '{"at":"2026-03-02T10:10:48.146Z","by":{"id":"u_snhtcsjt","name":"owner@example.com","role":"owner"},"note":"Shorter","operation":null}', 'Change title of field q2 (X2) from "q2" to "Drafted"', 'Reword "q2" as "Drafted"', 128, '{"calls":[{"command":"assess form update","args":{"app":"guarded","title":"Drafted","id":"q2"},"password":null,"drafted":{"revision":5,"parts":["q2"],"headline":"Reword \"q2\" as \"Drafted\"","seed":{"now":"2026-03-02T10:10:48.137Z","app_id":"jhtsm21t","share_token":"f89f29y0x1037evwj6vsx1bq","staging":null},"reason":null}}],"seed":{"now":"2026-03-02T10:10:48.137Z","app_id":"jhtsm21t","share_token":"f89f29y0x1037evwj6vsx1bq","staging":null},"reason":null,"changes":[{"app":"guarded","field":"q2","key":"X2","option":null,"property":"title","before":"q2","after":"Drafted","answers":1,"answersInAll":1,"text":"Change title of field q2 (X2) from \"q2\" to \"Drafted\"","headline":"Reword \"q2\" as \"Drafted\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1,"mails":0},"intents":["64bcda152c19ce652e091386167e63d3ad96602373918e8e7edcc6bfd37bb4dd"],"hold_reasons":[{"text":"the app is protected"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (131, 'u_snhtcsjt', 1772446248154, 1775038248154, '77d9e89d604d662c1dbe13b7f5fe47638dbaf85dc145016c87d1d5a1c9cdbf88', 'pending', NULL, 'Change title of field q3 (X3) from "q3" to "Drafted"', 'Reword "q3" as "Drafted"', 131, '{"calls":[{"command":"assess form update","args":{"app":"guarded","title":"Drafted","id":"q3"},"password":null,"drafted":{"revision":5,"parts":["q3"],"headline":"Reword \"q3\" as \"Drafted\"","seed":{"now":"2026-03-02T10:10:48.153Z","app_id":"61v5v7ys","share_token":"v576g8etz0dqgaexkewrd7a3","staging":null},"reason":null}}],"seed":{"now":"2026-03-02T10:10:48.153Z","app_id":"61v5v7ys","share_token":"v576g8etz0dqgaexkewrd7a3","staging":null},"reason":null,"changes":[{"app":"guarded","field":"q3","key":"X3","option":null,"property":"title","before":"q3","after":"Drafted","answers":1,"answersInAll":1,"text":"Change title of field q3 (X3) from \"q3\" to \"Drafted\"","headline":"Reword \"q3\" as \"Drafted\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1,"mails":0},"intents":["605a56faa6da5e172d5434e86621fd5df81e929629cd02a7eeda1efc374e97a5"],"hold_reasons":[{"text":"it is in a draft"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (132, 't_0wnsf5xn', 1772446248160, 1775038248160, '', 'replaced', NULL, 'Change title of field q1 (X1) from "q1" to "Drafted"', 'Reword "q1" as "Drafted"', 132, '{"calls":[],"seed":null,"reason":null,"changes":[],"impact":{},"intents":[],"hold_reasons":[],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (134, 't_0wnsf5xn', 1772446248171, 1775038248171, 'a60d3c2c3ccf268c58e0c90e79e63a10959a9a3a462f5bf66529effb6ffef214', 'pending', NULL, 'Change name of the app from "Form guarded" to "Renamed", and 1 more change', 'Rename the form from "Form guarded" to "Renamed", and 1 more change', 132, '{"calls":[{"command":"assess form update","args":{"app":"guarded","title":"Drafted","id":"q1"},"password":null,"drafted":{"revision":5,"parts":["q1"],"headline":"Reword \"q1\" as \"Drafted\"","seed":{"now":"2026-03-02T10:10:48.16Z","app_id":"jm06dpda","share_token":"z9zmg9p80wrjhjz2bkcvng3e","staging":null},"reason":null}},{"command":"assess app update","args":{"app":"guarded","name":"Renamed"},"password":null,"drafted":{"revision":5,"parts":["app.name"],"headline":"Rename the form from \"Form guarded\" to \"Renamed\"","seed":{"now":"2026-03-02T10:10:48.171Z","app_id":"cgp6y54c","share_token":"aeh0seyasgm4rtyf1ej3w35z","staging":null},"reason":"Clearer"}}],"seed":{"now":"2026-03-02T10:10:48.171Z","app_id":"cgp6y54c","share_token":"aeh0seyasgm4rtyf1ej3w35z","staging":null},"reason":"Clearer","changes":[{"app":"guarded","field":null,"key":null,"option":null,"property":"name","before":"Form guarded","after":"Renamed","answers":0,"answersInAll":0,"text":"Change name of the app from \"Form guarded\" to \"Renamed\"","headline":"Rename the form from \"Form guarded\" to \"Renamed\""},{"app":"guarded","field":"q1","key":"X1","option":null,"property":"title","before":"q1","after":"Drafted","answers":1,"answersInAll":1,"text":"Change title of field q1 (X1) from \"q1\" to \"Drafted\"","headline":"Reword \"q1\" as \"Drafted\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":2,"changes":2,"rescored":0,"reworded":1,"mails":0},"intents":["5e377072859f36ec18d23cc3505cbb220165baab2fc6bc2ffc7b66b48eee09b3","9d7b470f101680ca0375676a66230d56f2c7e5b7180ad017864c5d89f2d42d5e"],"hold_reasons":[{"text":"the app is protected"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (167, 't_0wnsf5xn', 1772446250354, 1773051050354, '114ee437c96156786f3bf22b2dde4d8980cf1c5b0e1ef1be1db8065276df35f0fb8a74cb19de6fb464fc06a563670e0c4abc2829f8657f35a57f9edfc95d89d0', 'pending', NULL, 'Send a reminder to 1 person', 'Send a reminder to 1 person', NULL, '{"calls":[{"command":"assess invite remind","args":{"app":"club","subject":"Again","message":"Please"},"password":null}],"seed":{"now":"2026-03-02T10:10:50.353Z","app_id":"0hdesmfd","share_token":"ah3hfbmxarwe4c40zbs98rjj","staging":null},"reason":null,"changes":[],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":0,"changes":0,"rescored":0,"reworded":0,"mails":1},"intents":["114ee437c96156786f3bf22b2dde4d8980cf1c5b0e1ef1be1db8065276df35f0"],"hold_reasons":[{"command":"assess invite remind"},{"measure":"mails","total":1,"limit":0,"per":"a request"}],"warnings":["The form is open to anyone with its plain link, so people can also answer without being counted as invitees.","This is a demo, so its mail is shown in the console and sent to nobody."],"earlier_note":null,"details":{"headline":"Send a reminder to 1 person","notes":["Mail cannot be taken back. Whoever answers or leaves before it goes is left out, and nobody is added."],"mail":{"from":"Acme <forms@example.com>","subject":"Again","body":"Please\n\n[their own link]\n\nThe link is yours alone, and takes one response. Please do not pass it on.\nTo get no more mail like this:\n[their link to unsubscribe]\n"}},"scope":"{\"last\":4,\"people\":\"04\"}"}');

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
INSERT INTO spending_totals VALUES ('changes', 1772446248000, 1);
INSERT INTO spending_totals VALUES ('changes', 1772446249000, 1);
INSERT INTO spending_totals VALUES ('fields_removed', 1772446248000, 1);
INSERT INTO spending_totals VALUES ('live_edits', 1772446248000, 1);
INSERT INTO spending_totals VALUES ('live_edits', 1772446249000, 1);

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
INSERT INTO files VALUES ('3wj18yrexy4ykjycadhnc8g8z71gnbvg', 'job', 'cv.txt', 21, '6b42af72d497f5890142c0f1ba883f94d04024c227470971f16363b1cc27f832', 1772446247912, NULL);

CREATE TABLE file_chunks (
    file  TEXT NOT NULL,
    start BIGINT NOT NULL,
    app   TEXT NOT NULL REFERENCES apps,
    bytes BLOB NOT NULL,
    PRIMARY KEY (file, start)
);
INSERT INTO file_chunks VALUES ('3wj18yrexy4ykjycadhnc8g8z71gnbvg', 0, 'job', X'54656E207965617273206F662062696379636C6573');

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
INSERT INTO attachments VALUES ('job', 1, '3wj18yrexy4ykjycadhnc8g8z71gnbvg');

CREATE TABLE unfinished (
    app      TEXT NOT NULL REFERENCES apps,
    visit    TEXT NOT NULL,
    saved_at BIGINT NOT NULL,
    inputs   TEXT NOT NULL,
    PRIMARY KEY (app, visit)
);
CREATE INDEX unfinished_by_age ON unfinished (saved_at);
INSERT INTO unfinished VALUES ('job', '29449a5798-8mb9sqbgtjbaetap', 1772446247928, '_page=0&_ticket=22.29449a5798-8mb9sqbgtjbaetap.70df01ddeb6b5122a44a933ef59b461960f0476ab6640bdfc7d2de4b0d9f4ef1&least=4242');

CREATE TABLE images (
    path  TEXT PRIMARY KEY,
    name  TEXT,
    at    BIGINT NOT NULL,
    bytes BLOB NOT NULL
);
INSERT INTO images VALUES ('/images/de8da2e3171d849ee989f7d2.png', 'logo', 1772446247901, X'89504E470D0A1A0A6C6F676F');

CREATE TABLE invitees (
    app       TEXT NOT NULL REFERENCES apps,
    number    BIGINT NOT NULL,
    code      TEXT NOT NULL UNIQUE,
    address   TEXT NOT NULL,
    name      TEXT NOT NULL,
    prefilled TEXT NOT NULL,
    response  BIGINT,
    PRIMARY KEY (app, number)
);
INSERT INTO invitees VALUES ('club', 1, '479yzw66cn93c7erxjaf', 'ada@example.com', 'Ada', '{"X1":"Red"}', 1);
INSERT INTO invitees VALUES ('club', 2, 'en97gf0ggy6ezx9fqsgw', 'bo@example.com', '李波', '{"X1":"Blue"}', NULL);
INSERT INTO invitees VALUES ('club', 3, 'wv69mqm0hbc78e135yf2', 'cy@example.com', 'Cy', '{"X1":""}', NULL);
INSERT INTO invitees VALUES ('club', 4, 'vfgqcn571bvxb6hbm8j3', 'gone@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 1, 'y0pqp6xv81w4p35jwqsx', 'p1@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 2, '50ybk4nqcvpdyv321c00', 'p2@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 3, 'aqw92nj3xbqc1hr35cx9', 'p3@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 4, 't4bsdh2ner93afaz01x6', 'p4@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 5, 'r6hp3bcpdbkw8g0kvvk2', 'p5@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 6, 'q5hrdkfd37rdtq2sy9kr', 'p6@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 7, 'j7dsqmz7ddmdjnxe8qja', 'p7@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 8, 'c5cy7za9x3pd9fg1qdk2', 'p8@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 9, 'xd448dv4t6ybbwk5ng8c', 'p9@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 10, 'zpczsdk4tqx76gy55th5', 'p10@example.com', '', '{}', NULL);

CREATE TABLE unlisted (
    app        TEXT NOT NULL REFERENCES apps,
    first      BIGINT NOT NULL,
    last       BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
INSERT INTO unlisted VALUES ('club', 4, 4, 0);

CREATE TABLE mailings (
    app        TEXT NOT NULL REFERENCES apps,
    id         BIGINT NOT NULL,
    kind       TEXT NOT NULL,
    at         BIGINT NOT NULL,
    subject    TEXT NOT NULL,
    body       TEXT NOT NULL,
    unqueued   TEXT NOT NULL,
    is_stopped BIGINT NOT NULL,
    PRIMARY KEY (app, id)
);
INSERT INTO mailings VALUES ('club', 151, 'invitation', 1772446249768, 'Join', 'Dear {{name}}

{{link}}

The link is yours alone, and takes one response. Please do not pass it on.
To get no more mail like this:
{{unsubscribe}}
', '', 0);

CREATE TABLE ballot_boxes (
    app     TEXT PRIMARY KEY REFERENCES apps,
    content TEXT NOT NULL
);
INSERT INTO ballot_boxes VALUES ('secret', '{"ballots":[{"X1":["o2"]},{"X1":["o2"]},{"X1":["o2"]},{"X1":["o2"]}],"digests":[null,null,null,null],"answered":"fe03","counted":"3e"}');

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
CREATE INDEX mails_by_state ON mails (state, is_bulk, at);
CREATE INDEX mails_by_time ON mails (at);
CREATE INDEX mails_by_inbox ON mails (inbox, kind, state, at);
CREATE INDEX mails_by_kind ON mails (app, kind, state, at);
CREATE INDEX mails_by_number ON mails (app, number) WHERE number IS NOT NULL;
CREATE INDEX mails_by_person ON mails (app, person) WHERE person IS NOT NULL;
INSERT INTO mails VALUES ('6wph7kxaps9rnch3yqxka26v', 'invitation', 'club', 'ada@example.com', 'ada@example.com', 'shown', 1, 1772446249775, 0, 'Join', 'Dear Ada

http://127.0.0.1:34817/s/f92gs5znvjx2kh45k10nna78-479yzw66cn93c7erxjaf

The link is yours alone, and takes one response. Please do not pass it on.
To get no more mail like this:
http://127.0.0.1:34817/unsubscribe/5ccf9530a5599988da7354a1.e90a6fe9525ee6f8790199791f6a3f26c1b082842afeb2b6f365e509e67fd15f
', NULL, NULL, NULL, 151, 1);
INSERT INTO mails VALUES ('bharbfym8sgqh8ce1y766g99', 'invitation', 'club', 'bo@example.com', 'bo@example.com', 'shown', 1, 1772446249776, 0, 'Join', 'Dear 李波

http://127.0.0.1:34817/s/f92gs5znvjx2kh45k10nna78-en97gf0ggy6ezx9fqsgw

The link is yours alone, and takes one response. Please do not pass it on.
To get no more mail like this:
http://127.0.0.1:34817/unsubscribe/bd39622c35e4aaa958da4c30.5fafcc46b7ee6469b173988a93b96f61c73345b2fc9c732af0ad0fff37a74483
', NULL, NULL, NULL, 151, 2);
INSERT INTO mails VALUES ('rbpyxxpfxgzh9r7td2ft5xcz', 'invitation', 'club', 'cy@example.com', 'cy@example.com', 'shown', 1, 1772446249778, 0, 'Join', 'Dear Cy

http://127.0.0.1:34817/s/f92gs5znvjx2kh45k10nna78-wv69mqm0hbc78e135yf2

The link is yours alone, and takes one response. Please do not pass it on.
To get no more mail like this:
http://127.0.0.1:34817/unsubscribe/c5c7ba5d2ab80259528485d3.d2f74e4b330136a1b06eb727a356bf9e03bfa0915fc708b3f535bed5cb1758e7
', NULL, NULL, NULL, 151, 3);
INSERT INTO mails VALUES ('w8ahd77j5a3npw7t0g5xt5py', 'receipt', 'club', 'ada@example.com', 'ada@example.com', 'shown', 0, 1772446249958, 0, 'Your response to Form club', 'Your response to “Form club” has been saved.

Your confirmation, which anyone who has this link can read:
http://127.0.0.1:34817/s/f92gs5znvjx2kh45k10nna78/done/1-1772446249816.a178ce07630197ed3a28f815e67c1be0f4e073206cf351013fabb7787fca54d2

If this was not you, someone else entered your address. You need do nothing.
To get no more mail like this:
http://127.0.0.1:34817/unsubscribe/5ccf9530a5599988da7354a1.e90a6fe9525ee6f8790199791f6a3f26c1b082842afeb2b6f365e509e67fd15f
', NULL, 1, NULL, NULL, NULL);
INSERT INTO mails VALUES ('9dsbp451kqxxwxssc6zvg3k6', 'notice', 'club', 'boss@example.com', 'boss@example.com', 'shown', 0, 1772446250260, 0, 'Response 1 to "Form club"', '"Form club" has a new response:
http://127.0.0.1:34817/console/apps/club/responses/1

An owner of this form chose to tell you of its responses: http://127.0.0.1:34817/console/apps/club/mail
', NULL, 1, NULL, NULL, NULL);

CREATE TABLE unsubscribed (
    digest TEXT PRIMARY KEY
);
INSERT INTO unsubscribed VALUES ('c5c7ba5d2ab80259528485d3');

CREATE TABLE tags (
    app    TEXT NOT NULL REFERENCES apps,
    number BIGINT NOT NULL,
    folded TEXT NOT NULL,
    tag    TEXT NOT NULL,
    PRIMARY KEY (app, number, folded)
);
CREATE INDEX tags_by_name ON tags (app, folded);
INSERT INTO tags VALUES ('job', 1, 'shortlisted', 'Shortlisted');

CREATE TABLE notes (
    app    TEXT NOT NULL REFERENCES apps,
    number BIGINT NOT NULL,
    id     BIGINT NOT NULL,
    at     BIGINT NOT NULL,
    author TEXT NOT NULL,
    body   TEXT NOT NULL,
    PRIMARY KEY (app, number, id)
);
INSERT INTO notes VALUES ('job', 1, 92, 1772446247921, 'owner@example.com', 'Call back');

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
INSERT INTO oauth_grants VALUES ('t_h4d80fw4', 'eyJjbGllbnRfbmFtZSI6IkNoYXQiLCJyZWRpcmVjdF91cmlzIjpbImh0dHA6Ly8xMjcuMC4wLjE6OS9jYWxsYmFjayJdfQ.f77fa16d46b2788a9d4302f694c67531f5b4324888cd23587b8ca1d3633bebc2', 'http://127.0.0.1:9/callback', 'E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM', '09706caa786621697e11b9bd08ce68e90b8b253b6b4e203d09e68e91d3f4a7fa', 1772446548229, '0539d4eeb5f92824cba18d62e9a7aaa90c71a3171e29c4d391b4d5b590ff1211', 'f5af86bc394ad558907272e3faddb49f18ed2d03adf27b4fe64c8764fc76a95c');
