-- A store in format 7, made by make.rs.

CREATE TABLE migrations (format BIGINT PRIMARY KEY);
INSERT INTO migrations VALUES (1);
INSERT INTO migrations VALUES (2);
INSERT INTO migrations VALUES (3);
INSERT INTO migrations VALUES (4);
INSERT INTO migrations VALUES (5);
INSERT INTO migrations VALUES (6);
INSERT INTO migrations VALUES (7);

CREATE TABLE meta (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO meta VALUES ('server_key', 'pw85pr5cc5d9fhg0y7kb9xm5kgrjq3bbvqhmt1vr2n6jfpm581yt');
INSERT INTO meta VALUES ('audit_head', '170:db5d3cfb88925413b496d6ebfe2ca64d341ff8e7e55683476f042c0331897596');
INSERT INTO meta VALUES ('seen by u_nhhznwde', '1');
INSERT INTO meta VALUES ('last_review', '{"at":"2026-03-02T10:10:40.160Z","by":{"id":"u_nhhznwde","name":"owner@example.com","role":"owner"},"policy":"ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e"}');
INSERT INTO meta VALUES ('mail_turn', '2026-03-02T10:10:40.824Z 8wsxk89wjn8sm0ndev9dfswd');
INSERT INTO meta VALUES ('rewrite_later', 'b65f22e1508eb506');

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
INSERT INTO apps VALUES ('survey', '4wt6z6x6a9jh3nj4exvvs275', 7, 0, '{"name":"Staff survey","description":"It''s short","theme":"#0f766e","language":"de","access":"visitor","password":null,"once":false,"opens":{"at":"2026-01-01T08:00:00Z","zone":"Europe/Berlin"},"closes":{"moment":{"at":"2026-04-01T10:10:39.538Z","zone":"UTC"},"days":30},"cap":50,"thanks":"Thanks","closedMessage":"Closed","showsResults":false,"crossSite":true,"removed":null}', 'visitor', 53, -8851840364033397073, '{"scales":[{"key":"S1","id":"total","name":"Total","description":"About","formula":"sum","direction":"positive","minAnswered":2,"prorate":true,"items":[{"item":{"field":"X12"},"reversed":false},{"item":{"field":"X14"},"reversed":true},{"item":{"field":"X16","row":"o1"},"reversed":false},{"item":{"field":"X16","row":"o2"},"reversed":false}],"bands":[{"id":"b1","min":0,"max":4,"label":"Low","text":"Take care"},{"id":"b2","min":5,"max":10,"label":"High","text":""}],"removed":null},{"key":"S2","id":"spare","name":"spare","description":"","formula":"avg","direction":null,"minAnswered":null,"prorate":false,"items":[],"bands":[],"removed":"owner"}],"rules":[{"key":"R1","id":"low","scale":"S1","when":{"test":[{"field":"X14"},{"chose":["o1",true]}]},"message":"Talk to us","removed":null},{"key":"R2","id":"old","scale":null,"when":{"test":[{"field":"X4"},{"number":["under",1]}]},"message":"Old","removed":"owner"}]}', '[{"id":1714815654871300,"digest":"81ce7e632bcbe81b17158e72733e745a69d867f2efc8f2ee72f120d40bc25e11","responses":1,"removed":null},{"id":2001452451798355,"digest":"c4a2cf620a187cb231b3c542cbfed0310a104c3827c22e41de380600018c5549","responses":1,"removed":"owner"}]', 'off', '[]', NULL, 0, NULL);
INSERT INTO apps VALUES ('quiz', '7f7smhq2yse9d9er8cm2e5yn', 62, 0, '{"name":"Form quiz","description":"","theme":null,"language":"en","access":"secret","password":"$argon2id$v=19$m=19456,t=2,p=1$NvzOhcfUvXgGGvzGS9Ofdw$L7ACqc9FbJ4G7H+7+mLxg4zkT7mOG/Lsksp9We1WpPc","once":true,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":true,"crossSite":false,"removed":null}', 'visitor', 6, -692237320520973719, '{"scales":[],"rules":[]}', '[]', 'off', '[]', NULL, 0, NULL);
INSERT INTO apps VALUES ('job', 'wt7jd2vbpcvgza10y7w7v9fn', 68, 0, '{"name":"Form job","description":"","theme":null,"language":"en","access":"visitor","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"logo":{"image":"/images/de8da2e3171d849ee989f7d2.png","alt":"Acme"},"maxStorage":5,"removed":null}', 'visitor', 21, -2230086196779404357, '{"scales":[{"key":"S1","id":"pay","name":"pay","description":"","formula":"sum","direction":null,"minAnswered":null,"prorate":false,"items":[{"item":{"field":"X4"},"reversed":false},{"item":{"field":"X5"},"reversed":false}],"bands":[],"removed":null}],"rules":[{"key":"R1","id":"keen","scale":null,"when":{"compare":[{"item":{"field":"X4"}},"atmost",{"item":{"field":"X5"}}]},"message":"Noted","removed":null}]}', '[]', 'off', '[{"key":"E1","id":"all","rank":[0,0],"when":null,"message":"Thanks","redirect":"","early":false,"discard":false,"removed":null},{"key":"E2","id":"costly","rank":[-1,1],"when":{"compare":[{"scale":"S1"},"over",{"number":99}]},"message":"Sorry","redirect":"https://example.com/?from={{source}}","early":true,"discard":true,"removed":null},{"key":"E3","id":"old","rank":[1,2],"when":null,"message":"Old","redirect":"","early":false,"discard":false,"removed":"owner"}]', NULL, 0, 'h5ht465z9e358zz35x70tkmq');
INSERT INTO apps VALUES ('trashed', 'dqcdghr176gm22aqpk5vjms7', 93, 1, '{"name":"Form trashed","description":"","theme":null,"language":"en","access":"visitor","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":"owner"}', 'visitor', 4, 4806400481907858633, '{"scales":[],"rules":[]}', '[]', 'off', '[]', NULL, 0, NULL);
INSERT INTO apps VALUES ('purged', NULL, 97, 1, '{}', 'visitor', 4, 6237238302193586209, '{}', '[]', 'off', '[]', NULL, 0, NULL);
INSERT INTO apps VALUES ('poll', 'xw3vy64zwgvf254bs8h44qbd', 102, 0, '{"name":"Poll","description":"","theme":null,"language":"en","access":"visitor","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}', 'visitor', 6, 6196416129728688754, '{"scales":[],"rules":[]}', '[]', 'off', '[]', NULL, 0, NULL);
INSERT INTO apps VALUES ('guarded', '08w7m7ndaz49mf9bmt6xazst', 120, 0, '{"name":"Form guarded","description":"","theme":null,"language":"en","access":"visitor","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}', 'visitor', 5, 2480630340643414861, '{"scales":[],"rules":[]}', '[]', 'on', '[]', NULL, 0, NULL);
INSERT INTO apps VALUES ('club', 'fbcb1wnx78h4xw51w9c18bjs', 139, 0, '{"name":"Form club","description":"","theme":null,"language":"en","access":"visitor","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}', 'visitor', 4, -8878198425426965470, '{"scales":[],"rules":[]}', '[]', 'off', '[]', '{"notify":["boss@example.com"],"notices_have_answers":false,"receipts":{"field":"X2","title":"Form club","have_answers":false,"limit":200}}', 4, NULL);
INSERT INTO apps VALUES ('secret', 'vawx2xchzbysaq4dh2w85d0z', 154, 0, '{"name":"Form secret","description":"","theme":null,"language":"en","access":"invited","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"anonymous":true,"removed":null}', 'visitor', 5, 1402692143834647896, '{"scales":[],"rules":[]}', '[]', 'off', '[]', NULL, 10, NULL);
INSERT INTO apps VALUES ('half_purged', NULL, 162, 1, '{}', 'visitor', 4, -5636428796062303402, '{}', '[]', 'off', '[]', NULL, 0, NULL);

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
INSERT INTO fields VALUES ('survey', 17, 1772446239599, '{"key":"X18","id":"shift","kind":"radio","rank":[17,17],"title":"shift","options":[{"id":"o1","label":"Early","seats":1},{"id":"o2","label":"Late","seats":1}],"removed":"owner"}');
INSERT INTO fields VALUES ('survey', 18, 1772446239525, '{"key":"X19","id":"fax","kind":"input","rank":[18,18],"title":"fax","removed":"token"}');
INSERT INTO fields VALUES ('survey', 19, 1772446239564, '{"key":"X20","id":"count","kind":"input","rank":[19,19],"title":"count","removed":"owner"}');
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
INSERT INTO revisions VALUES ('survey', 1, 7, 1772446239387, 'u_nhhznwde', NULL, 'Create the app "Form survey"', '[{"appCreated":{"name":"Form survey","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form survey"', 0);
INSERT INTO revisions VALUES ('survey', 2, 8, 1772446239394, 'u_nhhznwde', NULL, 'Add text field intro (X1), ""', '[{"fieldAdded":{"key":"X1","id":"intro","kind":"text","rank":[0,0],"title":"","help":"**Welcome**"}}]', 'Add the text "**Welcome**"', 0);
INSERT INTO revisions VALUES ('survey', 3, 9, 1772446239399, 'u_nhhznwde', NULL, 'Add input field name (X2), "Your name"', '[{"fieldAdded":{"key":"X2","id":"name","kind":"input","rank":[1,1],"title":"Your name","required":true}}]', 'Add the question "Your name", required', 0);
INSERT INTO revisions VALUES ('survey', 4, 10, 1772446239403, 'u_nhhznwde', NULL, 'Add textarea field story (X3), "story"', '[{"fieldAdded":{"key":"X3","id":"story","kind":"textarea","rank":[2,2],"title":"story"}}]', 'Add the question "story"', 0);
INSERT INTO revisions VALUES ('survey', 5, 11, 1772446239407, 'u_nhhznwde', NULL, 'Add number field age (X4), "age"', '[{"fieldAdded":{"key":"X4","id":"age","kind":"number","rank":[3,3],"title":"age","min":0}}]', 'Add the question "age"', 0);
INSERT INTO revisions VALUES ('survey', 6, 12, 1772446239412, 'u_nhhznwde', NULL, 'Add email field mail (X5), "mail"', '[{"fieldAdded":{"key":"X5","id":"mail","kind":"email","rank":[4,4],"title":"mail","unique":true}}]', 'Add the question "mail"', 0);
INSERT INTO revisions VALUES ('survey', 7, 13, 1772446239415, 'u_nhhznwde', NULL, 'Add phone field phone (X6), "phone"', '[{"fieldAdded":{"key":"X6","id":"phone","kind":"phone","rank":[5,5],"title":"phone"}}]', 'Add the question "phone"', 0);
INSERT INTO revisions VALUES ('survey', 8, 14, 1772446239418, 'u_nhhznwde', NULL, 'Add url field site (X7), "site"', '[{"fieldAdded":{"key":"X7","id":"site","kind":"url","rank":[6,6],"title":"site"}}]', 'Add the question "site"', 0);
INSERT INTO revisions VALUES ('survey', 9, 15, 1772446239421, 'u_nhhznwde', NULL, 'Add date field day (X8), "day"', '[{"fieldAdded":{"key":"X8","id":"day","kind":"date","rank":[7,7],"title":"day","min":"2026-01-01"}}]', 'Add the question "day"', 0);
INSERT INTO revisions VALUES ('survey', 10, 16, 1772446239424, 'u_nhhznwde', NULL, 'Add time field hour (X9), "hour"', '[{"fieldAdded":{"key":"X9","id":"hour","kind":"time","rank":[8,8],"title":"hour","max":"18:00:00"}}]', 'Add the question "hour"', 0);
INSERT INTO revisions VALUES ('survey', 11, 17, 1772446239427, 'u_nhhznwde', NULL, 'Add page field more (X10), ""', '[{"fieldAdded":{"key":"X10","id":"more","kind":"page","rank":[9,9],"title":"","show_if":{"any":[{"test":[{"field":"X4"},{"number":["over",17]}]},{"all":[{"test":[{"field":"X2"},{"contains":"o"}]},{"test":[{"field":"X8"},{"answered":true}]}]}]}}}]', 'Add a page break', 0);
INSERT INTO revisions VALUES ('survey', 12, 18, 1772446239431, 'u_nhhznwde', NULL, 'Add radio field team (X11), "team"', '[{"fieldAdded":{"key":"X11","id":"team","kind":"radio","rank":[10,10],"title":"team","options":[{"id":"o1","label":"Red"},{"id":"o2","label":"Green"},{"id":"o3","label":"Blue"},{"id":"o4","label":"Other","other":true}]}}]', 'Add the question "team"', 0);
INSERT INTO revisions VALUES ('survey', 13, 19, 1772446239434, 'u_nhhznwde', NULL, 'Add select field size (X12), "size"', '[{"fieldAdded":{"key":"X12","id":"size","kind":"select","rank":[11,11],"title":"size","options":[{"id":"o1","label":"S","score":1},{"id":"o2","label":"M","score":2},{"id":"o3","label":"L","score":3}]}}]', 'Add the question "size"', 0);
INSERT INTO revisions VALUES ('survey', 14, 20, 1772446239438, 'u_nhhznwde', NULL, 'Add checkbox field pets (X13), "pets"', '[{"fieldAdded":{"key":"X13","id":"pets","kind":"checkbox","rank":[12,12],"title":"pets","show_if":{"any":[{"test":[{"field":"X11"},{"chose":["o3",false]}]},{"test":[{"field":"X8"},{"text":["over","2026-01-02"]}]}]},"options":[{"id":"o1","label":"Cat"},{"id":"o2","label":"Dog"}]}}]', 'Add the question "pets"', 0);
INSERT INTO revisions VALUES ('survey', 15, 21, 1772446239442, 'u_nhhznwde', NULL, 'Add scale field mood (X14), "mood"', '[{"fieldAdded":{"key":"X14","id":"mood","kind":"scale","rank":[13,13],"title":"mood","min":1,"max":3,"options":[{"id":"o1","label":"1","score":1},{"id":"o2","label":"2","score":2},{"id":"o3","label":"3","score":3}]}}]', 'Add the question "mood"', 0);
INSERT INTO revisions VALUES ('survey', 16, 22, 1772446239445, 'u_nhhznwde', NULL, 'Add nps field likely (X15), "likely"', '[{"fieldAdded":{"key":"X15","id":"likely","kind":"nps","rank":[14,14],"title":"likely","options":[{"id":"o1","label":"0","score":0},{"id":"o2","label":"1","score":1},{"id":"o3","label":"2","score":2},{"id":"o4","label":"3","score":3},{"id":"o5","label":"4","score":4},{"id":"o6","label":"5","score":5},{"id":"o7","label":"6","score":6},{"id":"o8","label":"7","score":7},{"id":"o9","label":"8","score":8},{"id":"o10","label":"9","score":9},{"id":"o11","label":"10","score":10}]}}]', 'Add the question "likely"', 0);
INSERT INTO revisions VALUES ('survey', 17, 23, 1772446239449, 'u_nhhznwde', NULL, 'Add matrix field grid (X16), "grid"', '[{"fieldAdded":{"key":"X16","id":"grid","kind":"matrix","rank":[15,15],"title":"grid","options":[{"id":"o1","label":"Pay","is_row":true},{"id":"o2","label":"Hours","is_row":true},{"id":"o3","label":"Bad","score":0},{"id":"o4","label":"Good","score":2}]}}]', 'Add the question "grid"', 0);
INSERT INTO revisions VALUES ('survey', 18, 24, 1772446239456, 'u_nhhznwde', NULL, 'Add consent field agree (X17), "agree"', '[{"fieldAdded":{"key":"X17","id":"agree","kind":"consent","rank":[16,16],"title":"agree","options":[{"id":"o1","label":"Yes"}]}}]', 'Add the question "agree"', 0);
INSERT INTO revisions VALUES ('survey', 19, 25, 1772446239464, 'u_nhhznwde', NULL, 'Add radio field shift (X18), "shift"', '[{"fieldAdded":{"key":"X18","id":"shift","kind":"radio","rank":[17,17],"title":"shift","options":[{"id":"o1","label":"Early","seats":1},{"id":"o2","label":"Late","seats":1}]}}]', 'Add the question "shift"', 0);
INSERT INTO revisions VALUES ('survey', 20, 26, 1772446239470, 'u_nhhznwde', NULL, 'Add input field fax (X19), "fax"', '[{"fieldAdded":{"key":"X19","id":"fax","kind":"input","rank":[18,18],"title":"fax"}}]', 'Add the question "fax"', 0);
INSERT INTO revisions VALUES ('survey', 21, 27, 1772446239474, 'u_nhhznwde', NULL, 'Add input field count (X20), "count"', '[{"fieldAdded":{"key":"X20","id":"count","kind":"input","rank":[19,19],"title":"count"}}]', 'Add the question "count"', 0);
INSERT INTO revisions VALUES ('survey', 22, 28, 1772446239480, 'u_nhhznwde', NULL, 'Add input field note (X21), "note"', '[{"fieldAdded":{"key":"X21","id":"note","kind":"input","rank":[20,20],"title":"note"}}]', 'Add the question "note"', 0);
INSERT INTO revisions VALUES ('survey', 23, 29, 1772446239484, 'u_nhhznwde', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('survey', 24, 32, 1772446239525, 't_390kmp7g', NULL, 'Remove field fax (X19), "fax"', '[{"field":["X19",{"removed":{"before":null,"after":"token"}}]}]', 'Remove the question "fax"', 1);
INSERT INTO revisions VALUES ('survey', 25, 33, 1772446239534, 'u_nhhznwde', NULL, 'Change name of the app from "Form survey" to "Staff survey", and 3 more changes', '[{"app":{"name":{"before":"Form survey","after":"Staff survey"}}},{"app":{"description":{"before":"","after":"It''s short"}}},{"app":{"theme":{"before":null,"after":"#0f766e"}}},{"app":{"language":{"before":"en","after":"de"}}}]', 'Rename the form from "Form survey" to "Staff survey", and 3 more changes', 0);
INSERT INTO revisions VALUES ('survey', 26, 34, 1772446239538, 'u_nhhznwde', NULL, 'Change opens of the app from none to "2026-01-01 09:00 Europe/Berlin", and 4 more changes', '[{"app":{"opens":{"before":null,"after":{"at":"2026-01-01T08:00:00Z","zone":"Europe/Berlin"}}}},{"app":{"closes":{"before":null,"after":{"moment":{"at":"2026-04-01T10:10:39.538Z","zone":"UTC"},"days":30}}}},{"app":{"cap":{"before":null,"after":50}}},{"app":{"thanks":{"before":"","after":"Thanks"}}},{"app":{"closedMessage":{"before":"","after":"Closed"}}}]', 'Open the form at 2026-01-01 09:00 Europe/Berlin, and 4 more changes', 0);
INSERT INTO revisions VALUES ('survey', 27, 35, 1772446239543, 'u_nhhznwde', NULL, 'Let other sites post responses', '[{"app":{"crossSite":{"before":false,"after":true}}}]', 'Let other sites post responses', 0);
INSERT INTO revisions VALUES ('survey', 28, 36, 1772446239548, 'u_nhhznwde', NULL, 'Change id of field tale (X3) from "story" to "tale"', '[{"field":["X3",{"id":{"before":"story","after":"tale"}}]}]', 'Change what exports call the question "story" from story to tale', 0);
INSERT INTO revisions VALUES ('survey', 29, 37, 1772446239556, 'u_nhhznwde', NULL, 'Change type of field note (X21) from "input" to "textarea", and 7 more changes', '[{"field":["X21",{"kind":{"before":"input","after":"textarea"}}]},{"field":["X21",{"title":{"before":"note","after":"Notes"}}]},{"field":["X21",{"name":{"before":"","after":"Note"}}]},{"field":["X21",{"help":{"before":"","after":"Help"}}]},{"field":["X21",{"placeholder":{"before":"","after":"Hint"}}]},{"field":["X21",{"min":{"before":null,"after":1}}]},{"field":["X21",{"max":{"before":null,"after":500}}]},{"field":["X21",{"showIf":{"before":null,"after":{"test":[{"field":"X16","row":"o2"},{"number":["atleast",1]}]}}}]}]', 'Change the question "Notes" from "Short text" to "Long text", and 7 more changes', 0);
INSERT INTO revisions VALUES ('survey', 30, 38, 1772446239564, 'u_nhhznwde', NULL, 'Remove field count (X20), "count", and 1 more change', '[{"field":["X20",{"removed":{"before":null,"after":"owner"}}]},{"fieldAdded":{"key":"X22","id":"count","kind":"number","rank":[18,21],"title":"count"}}]', 'Remove the question "count", and 1 more change', 0);
INSERT INTO revisions VALUES ('survey', 31, 39, 1772446239569, 'u_nhhznwde', NULL, 'Change minLabel of field mood (X14) from "" to "Low", and 1 more change', '[{"field":["X14",{"minLabel":{"before":"","after":"Low"}}]},{"field":["X14",{"maxLabel":{"before":"","after":"High"}}]}]', 'Change the words for the low end of the question "mood" to "Low", and 1 more change', 0);
INSERT INTO revisions VALUES ('survey', 32, 40, 1772446239573, 'u_nhhznwde', NULL, 'Change title of field name (X2) from "Your name" to "Full name"', '[{"field":["X2",{"title":{"before":"Your name","after":"Full name"}}]}]', 'Reword "Your name" as "Full name"', 0);
INSERT INTO revisions VALUES ('survey', 33, 41, 1772446239577, 'u_nhhznwde', NULL, 'Change unique of field phone (X6) from false to true', '[{"field":["X6",{"unique":{"before":false,"after":true}}]}]', 'Let no two people give the same answer to the question "phone"', 0);
INSERT INTO revisions VALUES ('survey', 34, 42, 1772446239587, 'u_nhhznwde', NULL, 'Reorder the options of field team (X11), and 5 more changes', '[{"field":["X11",{"optionOrder":{"before":[],"after":["o3","o1","o5","o4"]}}]},{"option":["X11","o1",{"seats":{"before":null,"after":9}}]},{"option":["X11","o2",{"removed":{"before":null,"after":"owner"}}]},{"option":["X11","o3",{"seats":{"before":null,"after":9}}]},{"option":["X11","o4",{"seats":{"before":null,"after":9}}]},{"optionAdded":["X11",{"id":"o5","label":"Pink","seats":9}]}]', 'Reorder the options of the question "team", and 5 more changes', 0);
INSERT INTO revisions VALUES ('survey', 35, 43, 1772446239599, 'u_nhhznwde', NULL, 'Remove field shift (X18), "shift", and 1 more change', '[{"field":["X18",{"removed":{"before":null,"after":"owner"}}]},{"fieldAdded":{"key":"X23","id":"shift","kind":"checkbox","rank":[17,22],"title":"shift","options":[{"id":"o1","label":"Early","seats":1},{"id":"o2","label":"Late","seats":1}],"shared_seats":{"o1":["X18","o1"],"o2":["X18","o2"]}}}]', 'Remove the question "shift", and 1 more change', 0);
INSERT INTO revisions VALUES ('survey', 36, 44, 1772446239606, 'u_nhhznwde', NULL, 'Change score of option "S" of field size (X12) from 1 to 0', '[{"option":["X12","o1",{"score":{"before":1,"after":0}}]}]', 'Change the score for the option "S" of the question "size" from 1 to 0', 0);
INSERT INTO revisions VALUES ('survey', 37, 45, 1772446239612, 'u_nhhznwde', NULL, 'Change label of an option of field pets (X13) from "Cat" to "Cats"', '[{"option":["X13","o1",{"label":{"before":"Cat","after":"Cats"}}]}]', 'In the question "pets", reword "Cat" as "Cats"', 0);
INSERT INTO revisions VALUES ('survey', 38, 46, 1772446239621, 'u_nhhznwde', NULL, 'Move field agree (X17) up', '[{"field":["X17",{"rank":{"before":[16,16],"after":[0,1,16]}}]}]', 'Move the question "agree" up', 0);
INSERT INTO revisions VALUES ('survey', 39, 47, 1772446239626, 'u_nhhznwde', NULL, 'Add scale sum, "sum"', '[{"scaleAdded":{"key":"S1","id":"sum","name":"sum","description":"","formula":"sum","direction":null,"minAnswered":null,"prorate":false,"items":[],"bands":[],"removed":null}}]', 'Add the scale "sum"', 0);
INSERT INTO revisions VALUES ('survey', 40, 48, 1772446239633, 'u_nhhznwde', NULL, 'Change items of scale sum from "" to "size, mood (reversed), grid.1, grid.2"', '[{"scale":["S1",{"items":{"before":[],"after":[{"item":{"field":"X12"},"reversed":false},{"item":{"field":"X14"},"reversed":true},{"item":{"field":"X16","row":"o1"},"reversed":false},{"item":{"field":"X16","row":"o2"},"reversed":false}]}}]}]', 'On the scale "sum", count "size", count "mood" in reverse, count "Pay", and 1 more', 0);
INSERT INTO revisions VALUES ('survey', 41, 49, 1772446239640, 'u_nhhznwde', NULL, 'Change bands of scale sum from "" to "0 to 4: Low. Take care 5 to 10: High."', '[{"scale":["S1",{"bands":{"before":[],"after":[{"id":"b1","min":0,"max":4,"label":"Low","text":"Take care"},{"id":"b2","min":5,"max":10,"label":"High","text":""}]}}]}]', 'Change the bands of the scale "sum"', 0);
INSERT INTO revisions VALUES ('survey', 42, 50, 1772446239659, 'u_nhhznwde', NULL, 'Change name of scale sum from "sum" to "Total", and 4 more changes', '[{"scale":["S1",{"name":{"before":"sum","after":"Total"}}]},{"scale":["S1",{"description":{"before":"","after":"About"}}]},{"scale":["S1",{"direction":{"before":null,"after":"positive"}}]},{"scale":["S1",{"minAnswered":{"before":null,"after":2}}]},{"scale":["S1",{"prorate":{"before":false,"after":true}}]}]', 'Rename the scale "sum" to "Total", and 4 more changes', 0);
INSERT INTO revisions VALUES ('survey', 43, 51, 1772446239666, 'u_nhhznwde', NULL, 'Change id of scale total from "sum" to "total"', '[{"scale":["S1",{"id":{"before":"sum","after":"total"}}]}]', 'Change what exports call the scale "Total" from sum to total', 0);
INSERT INTO revisions VALUES ('survey', 44, 52, 1772446239678, 'u_nhhznwde', NULL, 'Add rule low, which flags mood = 1', '[{"ruleAdded":{"key":"R1","id":"low","scale":"S1","when":{"test":[{"field":"X14"},{"chose":["o1",true]}]},"message":"Talk to us","removed":null}}]', 'Add the rule that flags a response if "mood" is "1"', 0);
INSERT INTO revisions VALUES ('survey', 45, 53, 1772446239688, 'u_nhhznwde', NULL, 'Add rule old, which flags age < 1', '[{"ruleAdded":{"key":"R2","id":"old","scale":null,"when":{"test":[{"field":"X4"},{"number":["under",1]}]},"message":"Old","removed":null}}]', 'Add the rule that flags a response if "age" is under 1', 0);
INSERT INTO revisions VALUES ('survey', 46, 54, 1772446239695, 'u_nhhznwde', NULL, 'Remove rule old, which flags age < 1', '[{"rule":["R2",{"removed":{"before":null,"after":"owner"}}]}]', 'Remove the rule that flags a response if "age" is under 1', 0);
INSERT INTO revisions VALUES ('survey', 47, 55, 1772446239708, 'u_nhhznwde', NULL, 'Add scale spare, "spare"', '[{"scaleAdded":{"key":"S2","id":"spare","name":"spare","description":"","formula":"sum","direction":null,"minAnswered":null,"prorate":false,"items":[],"bands":[],"removed":null}}]', 'Add the scale "spare"', 0);
INSERT INTO revisions VALUES ('survey', 48, 56, 1772446239715, 'u_nhhznwde', NULL, 'Change format of scale spare from "sum" to "avg"', '[{"scale":["S2",{"formula":{"before":"sum","after":"avg"}}]}]', 'Score the scale "spare" as the average', 0);
INSERT INTO revisions VALUES ('survey', 49, 57, 1772446239722, 'u_nhhznwde', NULL, 'Remove scale spare', '[{"scale":["S2",{"removed":{"before":null,"after":"owner"}}]}]', 'Remove the scale "spare"', 0);
INSERT INTO revisions VALUES ('survey', 50, 58, 1772446239740, 'u_nhhznwde', NULL, 'Change other of option "Dog" of field pets (X13) from false to true', '[{"option":["X13","o2",{"other":{"before":false,"after":true}}]}]', 'Give the option "Dog" of the question "pets" a box to type in', 0);
INSERT INTO revisions VALUES ('survey', 51, 59, 1772446239760, 'u_nhhznwde', NULL, 'Import 1 response', '[{"importAdded":{"id":1714815654871300,"digest":"81ce7e632bcbe81b17158e72733e745a69d867f2efc8f2ee72f120d40bc25e11","responses":1,"removed":null}}]', 'Import 1 response', 0);
INSERT INTO revisions VALUES ('survey', 52, 60, 1772446239780, 'u_nhhznwde', NULL, 'Import 1 response', '[{"importAdded":{"id":2001452451798355,"digest":"c4a2cf620a187cb231b3c542cbfed0310a104c3827c22e41de380600018c5549","responses":1,"removed":null}}]', 'Import 1 response', 0);
INSERT INTO revisions VALUES ('survey', 53, 61, 1772446239788, 'u_nhhznwde', 60, 'Remove the import of 1 response', '[{"import":[{"id":2001452451798355,"digest":"c4a2cf620a187cb231b3c542cbfed0310a104c3827c22e41de380600018c5549","responses":1,"removed":"owner"},{"removed":{"before":null,"after":"owner"}}]}]', 'Remove the import of 1 response', 0);
INSERT INTO revisions VALUES ('quiz', 1, 62, 1772446239796, 'u_nhhznwde', NULL, 'Create the app "Form quiz"', '[{"appCreated":{"name":"Form quiz","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form quiz"', 0);
INSERT INTO revisions VALUES ('quiz', 2, 63, 1772446239799, 'u_nhhznwde', NULL, 'Add radio field city (X1), "Capital"', '[{"fieldAdded":{"key":"X1","id":"city","kind":"radio","rank":[0,0],"title":"Capital","options":[{"id":"o1","label":"Paris"},{"id":"o2","label":"Lyon"}]}}]', 'Add the question "Capital"', 0);
INSERT INTO revisions VALUES ('quiz', 3, 64, 1772446239808, 'u_nhhznwde', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('quiz', 4, 65, 1772446239817, 'u_nhhznwde', NULL, 'Change required of field city (X1) from false to true, and 3 more changes', '[{"field":["X1",{"required":{"before":false,"after":true}}]},{"field":["X1",{"right":{"before":[],"after":[["o1"]]}}]},{"field":["X1",{"points":{"before":null,"after":2}}]},{"field":["X1",{"explanation":{"before":"","after":"On the Seine"}}]}]', 'Make the question "Capital" required, and 3 more changes', 0);
INSERT INTO revisions VALUES ('quiz', 5, 66, 1772446239823, 'u_nhhznwde', NULL, 'Take one response a browser, and 1 more change', '[{"app":{"once":{"before":false,"after":true}}},{"app":{"showsResults":{"before":false,"after":true}}}]', 'Take one response a browser, and 1 more change', 0);
INSERT INTO revisions VALUES ('quiz', 6, 67, 1772446239868, 'u_nhhznwde', NULL, 'Change who may answer from anyone with the link to anyone with the link and the password, and 1 more change', '[{"app":{"access":{"before":"visitor","after":"secret"}}},{"app":{"password":{"before":null,"after":"$argon2id$v=19$m=19456,t=2,p=1$NvzOhcfUvXgGGvzGS9Ofdw$L7ACqc9FbJ4G7H+7+mLxg4zkT7mOG/Lsksp9We1WpPc"}}}]', 'Change who may answer from anyone with the link to anyone with the link and the password, and 1 more change', 0);
INSERT INTO revisions VALUES ('job', 1, 68, 1772446239872, 'u_nhhznwde', NULL, 'Create the app "Form job"', '[{"appCreated":{"name":"Form job","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form job"', 0);
INSERT INTO revisions VALUES ('job', 2, 69, 1772446239875, 'u_nhhznwde', NULL, 'Add hidden field source (X1), "source"', '[{"fieldAdded":{"key":"X1","id":"source","kind":"hidden","rank":[0,0],"title":"source"}}]', 'Add the question "source"', 0);
INSERT INTO revisions VALUES ('job', 3, 70, 1772446239878, 'u_nhhznwde', NULL, 'Add file field cv (X2), "cv"', '[{"fieldAdded":{"key":"X2","id":"cv","kind":"file","rank":[1,1],"title":"cv"}}]', 'Add the question "cv"', 0);
INSERT INTO revisions VALUES ('job', 4, 71, 1772446239884, 'u_nhhznwde', NULL, 'Add ranking field shifts (X3), "shifts"', '[{"fieldAdded":{"key":"X3","id":"shifts","kind":"ranking","rank":[2,2],"title":"shifts","options":[{"id":"o1","label":"Early"},{"id":"o2","label":"Late"}]}}]', 'Add the question "shifts"', 0);
INSERT INTO revisions VALUES ('job', 5, 72, 1772446239889, 'u_nhhznwde', NULL, 'Add number field least (X4), "least"', '[{"fieldAdded":{"key":"X4","id":"least","kind":"number","rank":[3,3],"title":"least"}}]', 'Add the question "least"', 0);
INSERT INTO revisions VALUES ('job', 6, 73, 1772446239894, 'u_nhhznwde', NULL, 'Add number field most (X5), "most"', '[{"fieldAdded":{"key":"X5","id":"most","kind":"number","rank":[4,4],"title":"most"}}]', 'Add the question "most"', 0);
INSERT INTO revisions VALUES ('job', 7, 74, 1772446239897, 'u_nhhznwde', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('job', 8, 75, 1772446239904, 'u_nhhznwde', NULL, 'Change accept of field cv (X2) from [] to ["txt","pdf"], and 1 more change', '[{"field":["X2",{"accept":{"before":[],"after":["txt","pdf"]}}]},{"field":["X2",{"maxSize":{"before":null,"after":1}}]}]', 'Take only txt, pdf files for the question "cv", and 1 more change', 0);
INSERT INTO revisions VALUES ('job', 9, 76, 1772446239907, 'u_nhhznwde', NULL, 'Change shuffle of field shifts (X3) from false to true', '[{"field":["X3",{"shuffle":{"before":false,"after":true}}]}]', 'Show the choices of the question "shifts" in a random order', 0);
INSERT INTO revisions VALUES ('job', 10, 77, 1772446239915, 'u_nhhznwde', NULL, 'Add rule keen, which flags least < {{most}}', '[{"ruleAdded":{"key":"R1","id":"keen","scale":null,"when":{"compare":[{"item":{"field":"X4"}},"under",{"item":{"field":"X5"}}]},"message":"","removed":null}}]', 'Add the rule that flags a response if "least" is under the answer to "most"', 0);
INSERT INTO revisions VALUES ('job', 11, 78, 1772446239919, 'u_nhhznwde', NULL, 'Change when of rule keen from "least < {{most}}" to "least <= {{most}}", and 1 more change', '[{"rule":["R1",{"when":{"before":{"compare":[{"item":{"field":"X4"}},"under",{"item":{"field":"X5"}}]},"after":{"compare":[{"item":{"field":"X4"}},"atmost",{"item":{"field":"X5"}}]}}}]},{"rule":["R1",{"message":{"before":"","after":"Noted"}}]}]', 'Flag a response if "least" is at most the answer to "most", and no longer if "least" is under the answer to "most", and 1 more change', 0);
INSERT INTO revisions VALUES ('job', 12, 79, 1772446239923, 'u_nhhznwde', NULL, 'Add scale pay, "pay"', '[{"scaleAdded":{"key":"S1","id":"pay","name":"pay","description":"","formula":"sum","direction":null,"minAnswered":null,"prorate":false,"items":[],"bands":[],"removed":null}}]', 'Add the scale "pay"', 0);
INSERT INTO revisions VALUES ('job', 13, 80, 1772446239927, 'u_nhhznwde', NULL, 'Change items of scale pay from "" to "least, most"', '[{"scale":["S1",{"items":{"before":[],"after":[{"item":{"field":"X4"},"reversed":false},{"item":{"field":"X5"},"reversed":false}]}}]}]', 'On the scale "pay", count "least", count "most"', 0);
INSERT INTO revisions VALUES ('job', 14, 81, 1772446239931, 'u_nhhznwde', NULL, 'Add ending all, for everyone else', '[{"endingAdded":{"key":"E1","id":"all","rank":[0,0],"when":null,"message":"Thanks","redirect":"","early":false,"discard":false,"removed":null}}]', 'Add the ending for everyone else', 0);
INSERT INTO revisions VALUES ('job', 15, 82, 1772446239934, 'u_nhhznwde', NULL, 'Add ending costly, for pay > 90', '[{"endingAdded":{"key":"E2","id":"costly","rank":[1,1],"when":{"compare":[{"scale":"S1"},"over",{"number":90}]},"message":"Hm","redirect":"","early":false,"discard":false,"removed":null}}]', 'Add the ending for those where the score on "pay" is over 90', 0);
INSERT INTO revisions VALUES ('job', 16, 83, 1772446239937, 'u_nhhznwde', NULL, 'Move ending costly up, and 5 more changes', '[{"ending":["E2",{"rank":{"before":[1,1],"after":[-1,1]}}]},{"ending":["E2",{"when":{"before":{"compare":[{"scale":"S1"},"over",{"number":90}]},"after":{"compare":[{"scale":"S1"},"over",{"number":99}]}}}]},{"ending":["E2",{"message":{"before":"Hm","after":"Sorry"}}]},{"ending":["E2",{"redirect":{"before":"","after":"https://example.com/?from={{source}}"}}]},{"ending":["E2",{"early":{"before":false,"after":true}}]},{"ending":["E2",{"discard":{"before":false,"after":true}}]}]', 'Move the ending for those where the score on "pay" is over 99 up, and 5 more changes', 0);
INSERT INTO revisions VALUES ('job', 17, 84, 1772446239940, 'u_nhhznwde', NULL, 'Add ending old, for everyone else', '[{"endingAdded":{"key":"E3","id":"old","rank":[1,2],"when":null,"message":"Old","redirect":"","early":false,"discard":false,"removed":null}}]', 'Add the ending for everyone else', 0);
INSERT INTO revisions VALUES ('job', 18, 85, 1772446239944, 'u_nhhznwde', NULL, 'Remove ending old', '[{"ending":["E3",{"removed":{"before":null,"after":"owner"}}]}]', 'Remove the ending for everyone else', 0);
INSERT INTO revisions VALUES ('job', 19, 86, 1772446239947, 'u_nhhznwde', NULL, 'Change sharedDevice of the app from false to true, and 2 more changes', '[{"app":{"sharedDevice":{"before":false,"after":true}}},{"app":{"oneSitting":{"before":false,"after":true}}},{"app":{"maxStorage":{"before":null,"after":5}}}]', 'Stop keeping unsent answers on people''s devices, and 2 more changes', 0);
INSERT INTO revisions VALUES ('job', 20, 87, 1772446239950, 'u_nhhznwde', NULL, 'Change sharedDevice of the app from true to false, and 1 more change', '[{"app":{"sharedDevice":{"before":true,"after":false}}},{"app":{"oneSitting":{"before":true,"after":false}}}]', 'Keep unsent answers on people''s devices, and 1 more change', 0);
INSERT INTO revisions VALUES ('job', 21, 89, 1772446239956, 'u_nhhznwde', NULL, 'Change logo of the app from none to "![Acme](/images/de8da2e3171d849ee989f7d2.png)"', '[{"app":{"logo":{"before":null,"after":{"image":"/images/de8da2e3171d849ee989f7d2.png","alt":"Acme"}}}}]', 'Add a logo', 0);
INSERT INTO revisions VALUES ('trashed', 1, 93, 1772446239980, 'u_nhhznwde', NULL, 'Create the app "Form trashed"', '[{"appCreated":{"name":"Form trashed","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form trashed"', 0);
INSERT INTO revisions VALUES ('trashed', 2, 94, 1772446239983, 'u_nhhznwde', NULL, 'Add input field q1 (X1), "q1"', '[{"fieldAdded":{"key":"X1","id":"q1","kind":"input","rank":[0,0],"title":"q1"}}]', 'Add the question "q1"', 0);
INSERT INTO revisions VALUES ('trashed', 3, 95, 1772446239986, 'u_nhhznwde', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('trashed', 4, 96, 1772446239993, 'u_nhhznwde', NULL, 'Move the app to the trash', '[{"app":{"removed":{"before":null,"after":"owner"}}}]', 'Move the form to the trash', 0);
INSERT INTO revisions VALUES ('poll', 1, 102, 1772446240032, 'u_nhhznwde', NULL, 'Create the app "Form poll"', '[{"appCreated":{"name":"Form poll","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form poll"', 0);
INSERT INTO revisions VALUES ('poll', 2, 103, 1772446240036, 'u_nhhznwde', NULL, 'Add input field a (X1), "a"', '[{"fieldAdded":{"key":"X1","id":"a","kind":"input","rank":[0,0],"title":"a"}}]', 'Add the question "a"', 0);
INSERT INTO revisions VALUES ('poll', 3, 104, 1772446240040, 'u_nhhznwde', NULL, 'Add input field b (X2), "b"', '[{"fieldAdded":{"key":"X2","id":"b","kind":"input","rank":[1,1],"title":"b"}}]', 'Add the question "b"', 0);
INSERT INTO revisions VALUES ('poll', 4, 105, 1772446240043, 'u_nhhznwde', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('poll', 5, 111, 1772446240066, 't_390kmp7g', NULL, 'Change title of field a (X1) from "a" to "Applied"', '[{"field":["X1",{"title":{"before":"a","after":"Applied"}}]}]', 'Reword "a" as "Applied"', 0);
INSERT INTO revisions VALUES ('guarded', 1, 120, 1772446240103, 'u_nhhznwde', NULL, 'Create the app "Form guarded"', '[{"appCreated":{"name":"Form guarded","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form guarded"', 0);
INSERT INTO revisions VALUES ('guarded', 2, 121, 1772446240106, 'u_nhhznwde', NULL, 'Add input field q1 (X1), "q1"', '[{"fieldAdded":{"key":"X1","id":"q1","kind":"input","rank":[0,0],"title":"q1"}}]', 'Add the question "q1"', 0);
INSERT INTO revisions VALUES ('guarded', 3, 122, 1772446240109, 'u_nhhznwde', NULL, 'Add input field q2 (X2), "q2"', '[{"fieldAdded":{"key":"X2","id":"q2","kind":"input","rank":[1,1],"title":"q2"}}]', 'Add the question "q2"', 0);
INSERT INTO revisions VALUES ('guarded', 4, 123, 1772446240112, 'u_nhhznwde', NULL, 'Add input field q3 (X3), "q3"', '[{"fieldAdded":{"key":"X3","id":"q3","kind":"input","rank":[2,2],"title":"q3"}}]', 'Add the question "q3"', 0);
INSERT INTO revisions VALUES ('guarded', 5, 124, 1772446240115, 'u_nhhznwde', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('poll', 6, 134, 1772446240156, 't_390kmp7g', NULL, 'Change name of the app from "Form poll" to "Poll"', '[{"app":{"name":{"before":"Form poll","after":"Poll"}}}]', 'Rename the form from "Form poll" to "Poll"', 1);
INSERT INTO revisions VALUES ('club', 1, 139, 1772446240767, 'u_nhhznwde', NULL, 'Create the app "Form club"', '[{"appCreated":{"name":"Form club","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form club"', 0);
INSERT INTO revisions VALUES ('club', 2, 140, 1772446240770, 'u_nhhznwde', NULL, 'Add hidden field team (X1), "team"', '[{"fieldAdded":{"key":"X1","id":"team","kind":"hidden","rank":[0,0],"title":"team"}}]', 'Add the question "team"', 0);
INSERT INTO revisions VALUES ('club', 3, 141, 1772446240774, 'u_nhhznwde', NULL, 'Add email field mail (X2), "mail"', '[{"fieldAdded":{"key":"X2","id":"mail","kind":"email","rank":[1,1],"title":"mail"}}]', 'Add the question "mail"', 0);
INSERT INTO revisions VALUES ('club', 4, 142, 1772446240777, 'u_nhhznwde', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('secret', 1, 154, 1772446240830, 'u_nhhznwde', NULL, 'Create the app "Form secret"', '[{"appCreated":{"name":"Form secret","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form secret"', 0);
INSERT INTO revisions VALUES ('secret', 2, 155, 1772446240833, 'u_nhhznwde', NULL, 'Add scale field mood (X1), "mood"', '[{"fieldAdded":{"key":"X1","id":"mood","kind":"scale","rank":[0,0],"title":"mood","min":1,"max":5,"options":[{"id":"o1","label":"1","score":1},{"id":"o2","label":"2","score":2},{"id":"o3","label":"3","score":3},{"id":"o4","label":"4","score":4},{"id":"o5","label":"5","score":5}]}}]', 'Add the question "mood"', 0);
INSERT INTO revisions VALUES ('secret', 3, 156, 1772446240837, 'u_nhhznwde', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('secret', 4, 157, 1772446240842, 'u_nhhznwde', NULL, 'Make the form anonymous', '[{"app":{"anonymous":{"before":false,"after":true}}}]', 'Make the form anonymous', 0);
INSERT INTO revisions VALUES ('secret', 5, 158, 1772446240845, 'u_nhhznwde', NULL, 'Change who may answer from anyone with the link to invited people', '[{"app":{"access":{"before":"visitor","after":"invited"}}}]', 'Change who may answer from anyone with the link to invited people', 0);
INSERT INTO revisions VALUES ('half_purged', 1, 162, 1772446240891, 'u_nhhznwde', NULL, 'Create the app "Form half_purged"', '[{"appCreated":{"name":"Form half_purged","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form half_purged"', 0);
INSERT INTO revisions VALUES ('half_purged', 2, 163, 1772446240894, 'u_nhhznwde', NULL, 'Add input field q1 (X1), "q1"', '[{"fieldAdded":{"key":"X1","id":"q1","kind":"input","rank":[0,0],"title":"q1"}}]', 'Add the question "q1"', 0);
INSERT INTO revisions VALUES ('half_purged', 3, 164, 1772446240897, 'u_nhhznwde', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('half_purged', 4, 165, 1772446240905, 'u_nhhznwde', NULL, 'Move the app to the trash', '[{"app":{"removed":{"before":null,"after":"owner"}}}]', 'Move the form to the trash', 0);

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
INSERT INTO responses VALUES ('survey', 1, 1772446239492, 23, 0, NULL, '{"X2":"Zoë \"東京\" O''Neil","X3":"Two\nlines","X4":30.5,"X5":"zoe@example.com","X6":"+44 20 7946 0000","X7":"https://example.com/","X8":"2026-02-28","X9":"14:30","X11":["o2"],"X12":["o2"],"X13":["o1","o2"],"X14":["o1"],"X15":["o10"],"X16":{"o1":"o3","o2":"o4"},"X17":["o1"],"X18":["o1"],"X19":"555 0100","X20":"three","X21":"None"}', NULL, 0);
INSERT INTO responses VALUES ('survey', 2, 1772446239495, 23, 0, NULL, '{"X2":"Al","X4":40,"X11":{"chosen":["o4"],"other":"Teal"},"X12":["o1"],"X14":["o3"]}', NULL, 0);
INSERT INTO responses VALUES ('survey', 3, 1772446239497, 23, 1, NULL, '{"X2":"remove"}', NULL, 0);
INSERT INTO responses VALUES ('survey', 5, 1772446239759, 51, 0, NULL, '{"X2":"Kept","X4":50}', 1714815654871300, 0);
INSERT INTO responses VALUES ('survey', 6, 1772446239779, 52, 1, NULL, '{"X2":"Undone"}', 2001452451798355, 1);
INSERT INTO responses VALUES ('quiz', 1, 1772446239831, 5, 0, NULL, '{"X1":["o1"]}', NULL, 0);
INSERT INTO responses VALUES ('job', 1, 1772446239965, 21, 0, '29449a547c4251e52f626857bbab984964d432fe992399705567dd85c5c729a1b8d2f289df', '{"X1":"poster","X2":{"files":[{"id":"z1gxc97fnea4bjv20beamf3s6xxwmt0r","size":21,"name":"cv.txt"}]},"X3":{"rank":["o2","o1"]},"X4":9,"X5":12}', NULL, 0);
INSERT INTO responses VALUES ('trashed', 1, 1772446239991, 3, 0, NULL, '{"X1":"an answer"}', NULL, 0);
INSERT INTO responses VALUES ('poll', 1, 1772446240049, 4, 0, NULL, '{"X1":"x","X2":"y"}', NULL, 0);
INSERT INTO responses VALUES ('poll', 2, 1772446240090, 6, 0, NULL, '{"X2":"held","X3":1}', 6859611433539064, 0);
INSERT INTO responses VALUES ('guarded', 1, 1772446240121, 5, 0, NULL, '{"X1":"an answer","X2":"an answer","X3":"an answer"}', NULL, 0);
INSERT INTO responses VALUES ('survey', 7, 1772446240194, 53, 0, NULL, '{"X2":"Delivered"}', NULL, 0);
INSERT INTO responses VALUES ('survey', 8, 1772446240260, 53, 0, NULL, '{"X2":"Undelivered"}', NULL, 0);
INSERT INTO responses VALUES ('club', 1, 1772446240813, 4, 0, NULL, '{"X1":"Red","X2":"ada@example.com"}', NULL, 0);
INSERT INTO responses VALUES ('secret', 1, 1772409600000, 5, 0, NULL, '{"X1":["o2"]}', NULL, 0);
INSERT INTO responses VALUES ('secret', 2, 1772409600000, 5, 0, NULL, '{"X1":["o2"]}', NULL, 0);
INSERT INTO responses VALUES ('secret', 3, 1772409600000, 5, 0, NULL, '{"X1":["o2"]}', NULL, 0);
INSERT INTO responses VALUES ('secret', 4, 1772409600000, 5, 0, NULL, '{"X1":["o2"]}', NULL, 0);
INSERT INTO responses VALUES ('secret', 5, 1772409600000, 5, 0, NULL, '{"X1":["o2"]}', NULL, 0);
INSERT INTO responses VALUES ('half_purged', 1, 1772446240903, 3, 0, NULL, '{"X1":"an answer"}', NULL, 0);
INSERT INTO responses VALUES ('poll', 3, 1772446240911, 6, 0, NULL, '{"X1":"untidied"}', NULL, 0);

CREATE TABLE stagings (
    id         INTEGER PRIMARY KEY,
    app        TEXT NOT NULL REFERENCES apps,
    actor_id   TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    approval   BIGINT,
    proposal   TEXT NOT NULL
);
INSERT INTO stagings VALUES (6859611433539064, 'poll', 't_390kmp7g', 1773051040091, 117, '{"additions":[{"fieldAdded":{"key":"X3","id":"c","kind":"number","rank":[2,2],"title":"c"}},{"importAdded":{"id":6859611433539064,"digest":"1796de8c1c8acf9cd5b2d9ac76b01113113c6bdcd0ec7e659a0c6edde157496d","responses":1,"removed":null}}],"tally":{"responses":1,"fields":{"X2":{"answered":1,"typed":0,"sum":0,"options":{}},"X3":{"answered":1,"typed":0,"sum":1000000000000000,"options":{}}}},"report":{"responses":1,"headerRow":1,"columns":[{"column":1,"heading":"b","field":"b","type":"input","new":false,"holds":"the answer","cells":1},{"column":2,"heading":"c","field":"c","type":"number","new":true,"holds":"the answer","cells":1}],"notes":["No column says when they were sent, so they have the time of the import."]}}');

CREATE TABLE tallies (
    app         TEXT PRIMARY KEY REFERENCES apps,
    last_number BIGINT NOT NULL,
    responses   BIGINT NOT NULL,
    epoch       BIGINT NOT NULL,
    stamp       BIGINT NOT NULL,
    counts      TEXT NOT NULL
);
INSERT INTO tallies VALUES ('survey', 8, 5, 5, 2686209173631902438, '{"responses":5,"fields":{"X2":{"answered":5,"typed":0,"sum":0,"options":{}},"X3":{"answered":1,"typed":0,"sum":0,"options":{}},"X4":{"answered":3,"typed":0,"sum":120500000000000000,"options":{}},"X5":{"answered":1,"typed":0,"sum":0,"options":{}},"X6":{"answered":1,"typed":0,"sum":0,"options":{}},"X7":{"answered":1,"typed":0,"sum":0,"options":{}},"X8":{"answered":1,"typed":0,"sum":0,"options":{}},"X9":{"answered":1,"typed":0,"sum":0,"options":{}},"X11":{"answered":2,"typed":1,"sum":0,"options":{"o2":1,"o4":1}},"X12":{"answered":2,"typed":0,"sum":0,"options":{"o1":1,"o2":1}},"X13":{"answered":1,"typed":0,"sum":0,"options":{"o1":1,"o2":1}},"X14":{"answered":2,"typed":0,"sum":0,"options":{"o1":1,"o3":1}},"X15":{"answered":1,"typed":0,"sum":0,"options":{"o10":1}},"X16":{"answered":1,"typed":0,"sum":0,"options":{"o1":1,"o2":1,"o3":1,"o4":1},"rows":{"o1":{"answered":1,"typed":0,"sum":0,"options":{"o3":1}},"o2":{"answered":1,"typed":0,"sum":0,"options":{"o4":1}}}},"X17":{"answered":1,"typed":0,"sum":0,"options":{"o1":1}},"X18":{"answered":1,"typed":0,"sum":0,"options":{"o1":1}},"X19":{"answered":1,"typed":0,"sum":0,"options":{}},"X20":{"answered":1,"typed":0,"sum":0,"options":{}},"X21":{"answered":1,"typed":0,"sum":0,"options":{}}}}');
INSERT INTO tallies VALUES ('quiz', 1, 1, 0, -2058719757039855267, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{"o1":1}}}}');
INSERT INTO tallies VALUES ('job', 1, 1, 0, 7368310161430111145, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{}},"X2":{"answered":1,"typed":0,"sum":0,"options":{}},"X3":{"answered":1,"typed":0,"sum":0,"options":{"o1":1,"o2":1},"places":{"o1":2,"o2":1}},"X4":{"answered":1,"typed":0,"sum":9000000000000000,"options":{}},"X5":{"answered":1,"typed":0,"sum":12000000000000000,"options":{}}}}');
INSERT INTO tallies VALUES ('trashed', 1, 1, 0, 1475093790123994278, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{}}}}');
INSERT INTO tallies VALUES ('poll', 3, 1, 1, 7958746770228748063, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{}},"X2":{"answered":1,"typed":0,"sum":0,"options":{}}}}');
INSERT INTO tallies VALUES ('guarded', 1, 1, 0, 91561079275897182, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{}},"X2":{"answered":1,"typed":0,"sum":0,"options":{}},"X3":{"answered":1,"typed":0,"sum":0,"options":{}}}}');
INSERT INTO tallies VALUES ('club', 1, 1, 0, -4389296647635300396, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{}},"X2":{"answered":1,"typed":0,"sum":0,"options":{}}}}');
INSERT INTO tallies VALUES ('secret', 5, 5, 0, 3595156140739789269, '{"responses":5,"fields":{"X1":{"answered":5,"typed":0,"sum":0,"options":{"o2":5}}}}');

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
INSERT INTO uniques VALUES ('survey', '5716167cda559b369fff5b7f16d712d63dac15315d8ca67f515cd7d830bf2d6a', 1);
INSERT INTO uniques VALUES ('survey', '84a376a692dcbbfa3eaef44554fb198db59b1ba5482be7d76b97f7314dfcbe11', 1);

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
INSERT INTO owners VALUES ('u_nhhznwde', 'owner@example.com', '$argon2id$v=19$m=19456,t=2,p=1$B3vglVH0ZCs24eadUsvx5g$4Qf9xsIw2QNtI7N3++bvxcIC0HqBBZcALXDix9XLU3w', 0, 138, 1772532640765);

CREATE TABLE sessions (
    digest     TEXT PRIMARY KEY,
    owner      TEXT NOT NULL REFERENCES owners,
    expires_at BIGINT NOT NULL,
    ends_at    BIGINT NOT NULL
);
INSERT INTO sessions VALUES ('75656783f898fab91f2acf4291d3c466e7429d4db0ef81e5e7a653a015153178', 'u_nhhznwde', 1772447139377, 1772447139377);

CREATE TABLE failures (
    digest TEXT NOT NULL,
    guess  TEXT NOT NULL,
    at     BIGINT NOT NULL
);
CREATE INDEX failures_by_digest ON failures (digest, at);
INSERT INTO failures VALUES ('cf649e7e43d4bed9bf8f1dbb842b5337a6cac74566d0c2d1f1a974f4ee1a679f', '', 1772446240185);
INSERT INTO failures VALUES ('9f03e8d1d8c046162e0c5b0194a67525fc1f03b66587c2cf02c854f85f186145', '', 1772446240185);
INSERT INTO failures VALUES ('d303d8e1bfcf08e85869eb5049d6eefe84c1ddd38281ed81876a1fd5234b6bf6', '', 1772446240185);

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
INSERT INTO tokens VALUES ('t_390kmp7g', '73430650ceeb1f60057c144595ddcf690064675c02f9cefa63b8ce42cd037e5e', 'claude', 'agent', '[]', 1772442639332, NULL, NULL, 1772446239524, NULL);
INSERT INTO tokens VALUES ('t_zdqwc5f8', '83207d7981d4d6362f30154f1bd57d918c28663d48b93215339cf32e07d83358', 'old', 'agent', '["poll"]', 1772446240096, 1780222240096, 1772446240101, 1772446240099, NULL);
INSERT INTO tokens VALUES ('t_7fkpxr45', 'cbd8608e35340960d266a21e8a0123e0cfb606a969b5a1b2e04749f40ba81919', 'other', 'agent', '[]', 1772446240125, NULL, NULL, 1772446240128, 1772446240136);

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
INSERT INTO audit VALUES (1, 1772442639282, 'admin', 'admin', '', 'applied', 'admin owner add', 'admin owner add --email owner@example.com', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '3efbbdc68c251e0d8abbcd599c8299d45f343e462fba78bbc740efdbf2343dba');
INSERT INTO audit VALUES (2, 1772442639329, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', '', 'signin', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'efebe18427544c0eed2aae8f9fbf0f3299892b5978fd7c413c6de8d79842a9cd');
INSERT INTO audit VALUES (3, 1772442639332, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess token create', 'assess token create --name claude --role agent', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '8436137e827f1428b7a1e39e4f310d5f8f2a7e74d7d633f6e666aa79c35b71cd');
INSERT INTO audit VALUES (4, 1772442639338, 't_390kmp7g', 'claude', 'agent', 'blocked', 'assess app clear', 'assess app clear', '', 'Command not allowed: assess app clear: it is not on the role''s allowlist', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '343fdfe53e5c819dd6d5aee27fd1200265dd862cb1ba8f3f85debb5cecf88bd7');
INSERT INTO audit VALUES (5, 1772446239377, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', '', 'signin', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '4f6c7143764ec52e6b1ffd6df9047558f81358e1f930b7f3c0748c1292816618');
INSERT INTO audit VALUES (6, 1772442639342, 't_390kmp7g', 'claude', 'agent', 'blocked', 'assess app clear', 'assess app clear', '', '1 more like this, folded into one entry', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'a7cc49355cd9abf5c304d2ef5dd8d503fe78ba5f3a6ef12478deb0ba79869319');
INSERT INTO audit VALUES (7, 1772446239387, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id survey --name "Form survey"', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '117ba2c0d304edcbbdf9e3d74643711e2839db2839426920b0cbc86da0535a67');
INSERT INTO audit VALUES (8, 1772446239394, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id intro --type text --content "**Welcome**"', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '5efd70825cf8e7b6a77a0c375d0cd99ff82ebde2d786936c5b2021f8c53ba671');
INSERT INTO audit VALUES (9, 1772446239399, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id name --title "Your name" --required', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'ec05b95c39723c398d46bc47854081bc59495fcc773244186cc7e97252d2e9d7');
INSERT INTO audit VALUES (10, 1772446239403, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id story --type textarea', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '09418b71d2b3585caaf6966f7a4ebd52e2eefca64f4918a4bffde423dcb7231e');
INSERT INTO audit VALUES (11, 1772446239407, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id age --type number --min 0', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '23be5536963ac91704ba92dbcdad7423dbc71ea7a2816dd8ddc877402375d458');
INSERT INTO audit VALUES (12, 1772446239412, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id mail --type email --unique', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '41739ca8531fc2ee8c428d8b5415bd8450a3a1da458111054916f8c7a3eaa421');
INSERT INTO audit VALUES (13, 1772446239415, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id phone --type phone', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'e68593f46128ba05b31354f5c0b238806c789b0f5b05516601cb8b089cf701c3');
INSERT INTO audit VALUES (14, 1772446239418, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id site --type url', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '93a9d85f30944b08a844be216bb543f9de0d8eae6e4cc97b9549bd9fab962c10');
INSERT INTO audit VALUES (15, 1772446239421, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id day --type date --min 2026-01-01', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'ac2d89e05bf0f79c12a32f6ec90d053ddb6b24b2e9e8273e265c111c24da6560');
INSERT INTO audit VALUES (16, 1772446239424, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id hour --type time --max 18:00', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '012ef11742d09e91da3054e8885e33c59787d561bd46222d6419c28af0408257');
INSERT INTO audit VALUES (17, 1772446239427, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id more --type page --show-if "age > 17 or name includes o and day answered"', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'd797e140c5c9609b6b28ea6fd01aa88dc81f77fa04d376ea8f28fc9eceac2880');
INSERT INTO audit VALUES (18, 1772446239431, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id team --type radio --options Red,Green,Blue --other', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '32f703526157cd0a6afff5c672afb7a2fe07cc1459b15ec450be30beb963bbbd');
INSERT INTO audit VALUES (19, 1772446239434, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id size --type select --options S:1,M:2,L:3', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '0b93ebce0957cac9938acfd38cfaf56b810c6902142f3483d272de3eded3876c');
INSERT INTO audit VALUES (20, 1772446239438, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id pets --type checkbox --options Cat,Dog --show-if "team != Blue or day > 2026-01-02"', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '53d0fadbd06866e24a1fb4961bba34cab96ceeb4696ac2d46b8ad9afd157afe5');
INSERT INTO audit VALUES (21, 1772446239442, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id mood --type scale --min 1 --max 3', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '089022ec4dbe5d1dfc8992821714f708c0bd39b79d66a6ac6fe8362eb8b4ccbb');
INSERT INTO audit VALUES (22, 1772446239445, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id likely --type nps', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'cfc91710fe552263e83a0dbbe672b8d6645d74749e2be276700d9e04e94709e6');
INSERT INTO audit VALUES (23, 1772446239449, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id grid --type matrix --rows Pay,Hours --options Bad:0,Good:2', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '03ccd3300d63feda15628c8678c053f83640825e923ac8058a967c3191d607de');
INSERT INTO audit VALUES (24, 1772446239456, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id agree --type consent', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '23285fdbdd5c268ee29b71d6beeee03c00e3ef11d735317c9997b4c91d843eee');
INSERT INTO audit VALUES (25, 1772446239464, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id shift --type radio --options Early,Late --seats 1', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'f25d6239abb79513463dc2ee584796d7fddea06a53c707b3ee840ba730219758');
INSERT INTO audit VALUES (26, 1772446239470, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id fax', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'ac02aa67d113676332fbc477025ca1d96561a756917f33c5c84deee082cda430');
INSERT INTO audit VALUES (27, 1772446239474, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id count', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '4f5386848a5dc931c023f7a5ad5d23130784a531e977844e1df37ccbbb163ffc');
INSERT INTO audit VALUES (28, 1772446239480, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id note', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '6c470c5dbc53d61910ccfbe5db228483dd8f98c87f489b2e27eea0ba1e47aa08');
INSERT INTO audit VALUES (29, 1772446239484, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app survey --form-type visitor', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '4c812d83e0cfab7aaf66029fe8175aa031d4e6e7b74bcb00444af2406465850a');
INSERT INTO audit VALUES (30, 1772446239499, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess response remove', 'assess response remove --app survey --id 3', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '37aa1aa5d3f09c5460133391cc4fcc12aef7ec1f22dd8a4ea1a15333a31c466e');
INSERT INTO audit VALUES (31, 1772446239505, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess response erase', 'assess response erase --app survey --id 4', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'a1c1c79e9f7c91bbca1ee36b99fa31f4cf68c49ff5bfc076b01e97277077c2b5');
INSERT INTO audit VALUES (32, 1772446239525, 't_390kmp7g', 'claude', 'agent', 'applied', 'assess form remove', 'assess form remove --app survey --id fax', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'eb2144c9acfd3993b2fb21ebffcb39290f0386becf762323b05d6886b10297a4');
INSERT INTO audit VALUES (33, 1772446239534, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess app update', 'assess app update --name "Staff survey" --description "It''s short" --theme teal --language de --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '67d72b62505ffb674c62e0ce4695c0fb2a1f8e6e4d8bc9297a207afc0fd87169');
INSERT INTO audit VALUES (34, 1772446239538, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --opens-at "2026-01-01 09:00 Europe/Berlin" --form-day 30 --max-responses 50 --thanks Thanks --closed-message Closed --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '61186ef3b37a623c267fea8b95f6607cc56fb494fcd7c1d725bc7290fcc5b7b1');
INSERT INTO audit VALUES (35, 1772446239543, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess share api', 'assess share api --submit true --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '5c6f212c112bb233f843e137d7637aeadbe82cd379f33bda2f2a419b0e7d7d5f');
INSERT INTO audit VALUES (36, 1772446239548, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form set-property', 'assess form set-property --id story --property id --value tale --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'c556de303413804b3d0f814df0362df2e2dd5cb9b2048f9bbfb06b5c42719703');
INSERT INTO audit VALUES (37, 1772446239556, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id note --type textarea --title Notes --name Note --content Help --placeholder Hint --min 1 --max 500 --show-if "grid.2 >= 1" --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '2a92f51ac32f6c4fc13b77c3ec7ae49ea752e022b5d96656d06171c991e0504d');
INSERT INTO audit VALUES (38, 1772446239564, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id count --type number --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '7c5586fc11bd111c1b887e9878061674829b3db3bc3503fcd204e9b57bfb01ca');
INSERT INTO audit VALUES (39, 1772446239569, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id mood --min-label Low --max-label High --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '3b2b40ee19ce13d3237a29722eb6971b85febc9f92743e8712730b19a997212b');
INSERT INTO audit VALUES (40, 1772446239573, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id name --title "Full name" --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '0de505674166ba7093c0a7029c0606ed72eb051393e3c469ff58028a55f2535b');
INSERT INTO audit VALUES (41, 1772446239577, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id phone --unique --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '1a46a333e6130c3133012b3f6be23e24d4bd7fb7ff06e7dd0f90a8549b98dfb5');
INSERT INTO audit VALUES (42, 1772446239587, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id team --options Blue,Red,Pink --seats 9 --replace-options --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '084af0badef298cd1955a5e8f244ccb0cee220c9ac67472b29699ad904727df1');
INSERT INTO audit VALUES (43, 1772446239599, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id shift --type checkbox --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '8f81f36ff54c194a6fd1aa9475502c2ba239a4dbbcbb00c46ddbe788d3647eb3');
INSERT INTO audit VALUES (44, 1772446239606, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id size --options S:0,M:2,L:3 --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '9577eff67b66830df90ee5fe78e22136dc75288c1e81836a63d569c07ef6765a');
INSERT INTO audit VALUES (45, 1772446239612, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form set-property', 'assess form set-property --id pets --property options.0.label --value Cats --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '0b28be95d4b8450aedbd832e4b7cafc7357529b65a982f98cedd6684b1e7fef0');
INSERT INTO audit VALUES (46, 1772446239621, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form move', 'assess form move --id agree --pos 2 --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '641e09604bf99e4218d5239b930ccc7c4431464e591e11e1f7001634444a162c');
INSERT INTO audit VALUES (47, 1772446239626, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess scale add', 'assess scale add --id sum --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'dea0a39d780064dd0cfd83847175621badc0e9a927fa409c62cc7c555f39c7cb');
INSERT INTO audit VALUES (48, 1772446239633, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess scale keys add', 'assess scale keys add --scale sum --fields size,mood,grid --polarities mood:negative --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'a9399b0a8053456f7ab28c777345aec0213b320345acdaab1521382ccd193433');
INSERT INTO audit VALUES (49, 1772446239640, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess scale data add', 'assess scale data add --scale sum --ranges "0-4:Low:Take care,5-10:High" --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'f6ac07185501bb7fc3674f368d80d59f9f2841d1382a30e7a12d61a664163e3c');
INSERT INTO audit VALUES (50, 1772446239659, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess scale update', 'assess scale update --id sum --name Total --kbText About --direction positive --min-answered 2 --prorate --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'aa9ec4608e265dfe93403484d2414228080869cd8a5ebd3072a040f028447463');
INSERT INTO audit VALUES (51, 1772446239666, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess scale set', 'assess scale set --id sum --property id --value total --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '22eeeca68d621deb817b5648adb94a39b66c13577b0a3cc960157067a81958a3');
INSERT INTO audit VALUES (52, 1772446239678, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess scale rule add', 'assess scale rule add --scale total --id low --when "mood = 1" --message "Talk to us" --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '123db32bc81a39f6d93c1dd9dd1fcc1b5f0bdf4b3909d36a52980621b23d411d');
INSERT INTO audit VALUES (53, 1772446239688, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess scale rule add', 'assess scale rule add --id old --when "age < 1" --message Old --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'bac100ea1a7d054646e2f68fbcca1884f3291b32edc6e1fb254f6866a9c601cd');
INSERT INTO audit VALUES (54, 1772446239695, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess scale rule remove', 'assess scale rule remove --id old --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '476c7ee192c0bf7a4aac92993dc8c654ce672bb344ae0ed6320bc6283ee4869a');
INSERT INTO audit VALUES (55, 1772446239708, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess scale add', 'assess scale add --id spare --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '919860617b1873adb499ab2855ac5a13ec98ebb2fe6d1bb945029701403e0321');
INSERT INTO audit VALUES (56, 1772446239715, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess scale update', 'assess scale update --id spare --format avg --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'a1a5304c35cae293ad36e5f8a30753e5518be7e7a2d1100b0b75c2187e0e3799');
INSERT INTO audit VALUES (57, 1772446239722, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess scale remove', 'assess scale remove --id spare --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'bef728715999109bd8d69b1183d2eb0cbc4d81386be58c00c9f95c9061d4dcc5');
INSERT INTO audit VALUES (58, 1772446239740, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --app survey --id pets --options "[\"Cats\",{\"label\":\"Dog\",\"other\":true}]"', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '188566b72a11f90c8fce0455b1a97c8904257874221ef589a959f29944f9d76d');
INSERT INTO audit VALUES (59, 1772446239760, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess response import', 'assess response import --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '563d6fa1c26dc5e2a731c544a9c6b777a4e71aea718d49fb517409df83702345');
INSERT INTO audit VALUES (60, 1772446239780, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess response import', 'assess response import --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'f96c94fc528cb2c869218285b1d556a82cc732dd6045c1cc0b26a8e13f72f336');
INSERT INTO audit VALUES (61, 1772446239788, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess history undo', 'assess history undo --app survey --id 60', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'd859ec602c7e623954abfb91945016f9105dcbaf71971c2f983b70c195c3c58e');
INSERT INTO audit VALUES (62, 1772446239796, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id quiz --name "Form quiz"', 'quiz', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'fe4adaa9b7789580c3759f8d6008f2b1694a57aaf8fbb2624c45989ad4764ac6');
INSERT INTO audit VALUES (63, 1772446239799, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app quiz --id city --type radio --title Capital --options Paris,Lyon', 'quiz', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '08a4903387ea92dc7a9df7a12c49ab0e50c825d2f51006e05c9b7459a4ac31b4');
INSERT INTO audit VALUES (64, 1772446239808, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app quiz --form-type visitor', 'quiz', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '53cd14a0334cf650f0d991a738f6c16cf384679d7c1957e674a034fb1457979e');
INSERT INTO audit VALUES (65, 1772446239817, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id city --required --answer Paris --score 2 --explanation "On the Seine" --app quiz', 'quiz', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '5049acb021dacf4df6537ea90dc989aabaf3a64023e9ac64cebf3cee02146a9e');
INSERT INTO audit VALUES (66, 1772446239823, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --form-perm 1 --show-results --app quiz', 'quiz', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '4f5c9e043cf366a3b1ef09e6a6c834fc149e7f4a201e6b0fc69f03c3653fafff');
INSERT INTO audit VALUES (67, 1772446239868, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app quiz --form-type secret --password ********', 'quiz', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '1758796748eefb75f082afc076e88f58e13ec1f6ca1cdbbcc4ff81bec733c899');
INSERT INTO audit VALUES (68, 1772446239872, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id job --name "Form job"', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '2a78509d945b0c3e6188655df9ca11f37d32eeb85b011cd282771bab8b12e447');
INSERT INTO audit VALUES (69, 1772446239875, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app job --id source --type hidden', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '16bec683c3812b4c055e7daf9a57060ca4003cdf2423d27f68f2111078b4abe7');
INSERT INTO audit VALUES (70, 1772446239878, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app job --id cv --type file', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '4032c302d0bfd656254b4a05a38f0a4f5addb7fdffe2a69ebec27e0cd48bf797');
INSERT INTO audit VALUES (71, 1772446239884, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app job --id shifts --type ranking --options Early,Late', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'cb643d7ab06220e101c7dd626446f8695df1c6de89118ecfcf239efdf6c10387');
INSERT INTO audit VALUES (72, 1772446239889, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app job --id least --type number', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '5c3118a8c77ac926aaf8b3b5ea4939b8e1cd87caebb00a400d252c26027f6c64');
INSERT INTO audit VALUES (73, 1772446239894, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app job --id most --type number', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '04e1208b97e78a56d45573f4580e3c5f45b2a04840c2d07c46f2d3fba4e0e30a');
INSERT INTO audit VALUES (74, 1772446239897, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app job --form-type visitor', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'dd12abdd0d35429af87d7dd25b9de13d51556c4965bb5172762e1debb1161c26');
INSERT INTO audit VALUES (75, 1772446239904, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id cv --accept txt,pdf --max-size 1 --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '9310e78f288dd1ae998aca6d0be0f9ea163a24ed535db028f102427880f19438');
INSERT INTO audit VALUES (76, 1772446239907, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id shifts --shuffle --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '7bc496c1ca78890a5bd1dd7f53222544bd1b64df4c8886225637731e10bc49c0');
INSERT INTO audit VALUES (77, 1772446239915, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess scale rule add', 'assess scale rule add --id keen --when "least < {{most}}" --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'c036909cb561a273e3e1c0715f68a6066e5a114c54edc18005e7e4eed3eacb5f');
INSERT INTO audit VALUES (78, 1772446239919, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess scale rule update', 'assess scale rule update --id keen --when "least <= {{most}}" --message Noted --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '6a77e1fc241035447ac584baf7595e009adc98a5a07eb0746f86d5bb1ada1006');
INSERT INTO audit VALUES (79, 1772446239923, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess scale add', 'assess scale add --id pay --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '7f58a177a7a49e9215a944d22f5b6055f7c1f5997bce53afb217ea8865848266');
INSERT INTO audit VALUES (80, 1772446239927, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess scale keys add', 'assess scale keys add --scale pay --fields least,most --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '8e84a69df4374d6c7cae27ed146ac72665ec5c0be89c1b851fd05ec29e9f2982');
INSERT INTO audit VALUES (81, 1772446239931, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess ending add', 'assess ending add --id all --message Thanks --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '436b60686e92a26f70a5d26184109124e04ba339630a81e7b60a91be84871069');
INSERT INTO audit VALUES (82, 1772446239934, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess ending add', 'assess ending add --id costly --when "pay > 90" --message Hm --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'ae8a03730604e806ba6e355d3a242887948d0e3fa1b126970875ac0776d3c0ca');
INSERT INTO audit VALUES (83, 1772446239937, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess ending update', 'assess ending update --id costly --when "pay > 99" --message Sorry --early --discard --pos 1 --redirect "https://example.com/?from={{source}}" --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'fe1f21ee8f85fdd05e0920bf9ec41eb7e9aa6d8fe651d70f34cd17ffc59bab30');
INSERT INTO audit VALUES (84, 1772446239940, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess ending add', 'assess ending add --id old --message Old --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '2bfb5fc619a4ce763d1ce01f60900bb005197a42d601c2ce9eb067fc9d02617b');
INSERT INTO audit VALUES (85, 1772446239944, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess ending remove', 'assess ending remove --id old --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '184748b461b0fb24e723c86d339cdfbe56ac5f97cb05ad9f0b0640109b3dacce');
INSERT INTO audit VALUES (86, 1772446239947, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --shared-device --one-sitting --max-storage 5 --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '4de81b24cfe19b3a62b4561776f45674e190f14b55cf35f1672ca09140101cd9');
INSERT INTO audit VALUES (87, 1772446239950, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --shared-device=false --one-sitting=false --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'fe42ae7d19efda381d3d41fb0bf35b50df518570d3a4f254d6edd98048ca5b78');
INSERT INTO audit VALUES (88, 1772446239954, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess image add', 'assess image add --name logo --path /images/de8da2e3171d849ee989f7d2.png', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '3b2a87743a7589acc784e9f53fb53fa7cba8c4bcfc58e748c74b8367874f62a9');
INSERT INTO audit VALUES (89, 1772446239956, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess app update', 'assess app update --app job --logo "/images/de8da2e3171d849ee989f7d2.png" --logo-alt Acme', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '31253ea63ff750955ad1fbd996703661bbd7e4d28fa44bb1327e600a4ccbdd48');
INSERT INTO audit VALUES (90, 1772446239968, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess response tag', 'assess response tag --app job --id 1 --add Shortlisted', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '28e831f7c215fa4681f7ec7de62ee0c0323ead6a8213768f67bbb60e1b532719');
INSERT INTO audit VALUES (91, 1772446239971, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess response note', 'assess response note --app job --id 1 --text ********', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'e45da0ec97de4259c51cb8af45aa7c91b55ac49114ac5133ccdf119fcafa3232');
INSERT INTO audit VALUES (92, 1772446239973, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess share results', 'assess share results --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'ec24c3ba26d97ad3212681110831e9130926f5f3a9cfbbcfef58713995e8861c');
INSERT INTO audit VALUES (93, 1772446239980, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id trashed --name "Form trashed"', 'trashed', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '48cbeb98679d0d935c77a0d94761c4504902882c244e4acbfcac71e0004dbe04');
INSERT INTO audit VALUES (94, 1772446239983, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app trashed --id q1', 'trashed', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '98713fe1844c97f5b462c94136590d026ba7646b2fd8eb2d469d1e7030dc480d');
INSERT INTO audit VALUES (95, 1772446239986, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app trashed --form-type visitor', 'trashed', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'c255f9e05334577759950db7f3befc30aab9144501e0c0ee967f7b9fc2752894');
INSERT INTO audit VALUES (96, 1772446239993, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess app remove', 'assess app remove --app trashed', 'trashed', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'dbce8d8e448df392ba48f3528cdf73c161415a2adec144ca71983d8518110b29');
INSERT INTO audit VALUES (97, 1772446239996, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id purged --name "Form purged"', 'purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '1259ad38586d5886b2d97b3882eae89c510397f178525eeefea107af98aadf73');
INSERT INTO audit VALUES (98, 1772446239998, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app purged --id q1', 'purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'd8866edbe60401d34baacc1ae358c1f6f74d87bf40a8d1db079d5476dd68b940');
INSERT INTO audit VALUES (99, 1772446240001, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app purged --form-type visitor', 'purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '27bcccfa2936ea7e00456342a731fd3b51c049a2c6bb970d3ee0fbbd05f20677');
INSERT INTO audit VALUES (100, 1772446240008, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess app remove', 'assess app remove --app purged', 'purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '3842ffc1ab573fea89600595477c637c92c279875fc025f1d6b05bebb54c4f10');
INSERT INTO audit VALUES (101, 1772446240011, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess app purge', 'assess app purge --app purged', 'purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '340e3abce98356400b82ba42099ce510149adda7a006740e2601f9f51ee7325f');
INSERT INTO audit VALUES (102, 1772446240032, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id poll --name "Form poll"', 'poll', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '5983397ad626b4fc03880ac21e60ee32271b792a0521e44b639f6ee65e28e564');
INSERT INTO audit VALUES (103, 1772446240036, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app poll --id a', 'poll', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '2b2b6b07317dc72e5a75183511ce1618b4f7da932bb1a7a9efd376eccc220e18');
INSERT INTO audit VALUES (104, 1772446240040, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app poll --id b', 'poll', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '70200b1392ddfff412ca41f2b2ebe89954959dd9a3dbdd22bbdd80bc248dbcea');
INSERT INTO audit VALUES (105, 1772446240043, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app poll --form-type visitor', 'poll', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '10453a9fd689b5e64f9bb728a2fb878339e2e6bdb3f5094a8244df9e092f2e04');
INSERT INTO audit VALUES (106, 1772446240052, 't_390kmp7g', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id a --title Applied', 'poll', 'the policy has `assess form update` under `ask`', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '9fdee62c00829ca87544b8f5b0b030922f5534c6dcf2f3fc95dd414e2f3c608a');
INSERT INTO audit VALUES (107, 1772446240056, 't_390kmp7g', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id a --title Stale', 'poll', 'the policy has `assess form update` under `ask`', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '1af996e601a82220756849a06c1dd6ddb6aebd1f7b2265a759fe4c78fb7a2a5a');
INSERT INTO audit VALUES (108, 1772446240060, 't_390kmp7g', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id a --title Cancelled', 'poll', 'the policy has `assess form update` under `ask`', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '60313e6e40c77d254c2e25ba9e42370684c069c004311a1f13f4b40498df8b16');
INSERT INTO audit VALUES (109, 1772446240064, 't_390kmp7g', 'claude', 'agent', 'applied', 'assess approval cancel', 'assess approval cancel --id 108', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '066949f8053056bb281d54ff917c292c1b3fb204fab38eea3abe95f3df55d527');
INSERT INTO audit VALUES (110, 1772446240066, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess approval approve', 'assess approval approve --id 106', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'a6120d4c80b2f68461bcd230ea9458ac93862900f91242c8692ce9ec67c9e96a');
INSERT INTO audit VALUES (111, 1772446240066, 't_390kmp7g', 'claude', 'agent', 'applied', 'assess form update', 'assess form update --app poll --id a --title Applied', 'poll', 'Approved by owner@example.com as request 106', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '7f0547872bd907f2fd23166efee680f9d3129caff27635eb97d597e97eb4e2ef');
INSERT INTO audit VALUES (112, 1772446240071, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess approval approve', 'assess approval approve --id 107', '', 'Marked request 107 stale: what it touches has changed since it was sent', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '7a9b61ab4c16832b2fcad0242f72de7aacef8787945d1f681fd680c51d6b7911');
INSERT INTO audit VALUES (113, 1772446240071, 'u_nhhznwde', 'owner@example.com', 'owner', 'invalid', 'assess approval approve', 'assess approval approve --id 107', '', 'Request 107 is stale, and was not run: what it touches has changed since it was sent', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '6e2bf1516ac0a3f3bddd682ae70d3a9f5398646ee69fcce2fa0420a5226f5134');
INSERT INTO audit VALUES (114, 1772446240076, 't_390kmp7g', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id b --title Rejected', 'poll', 'the policy has `assess form update` under `ask`', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'c63fdb4d58399de45c10fcdeec15778a29ee5ebe3f6caac463ab88db2d6243f4');
INSERT INTO audit VALUES (115, 1772446240080, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess approval reject', 'assess approval reject --id 114 --reason "Not that"', '', 'Not that', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '6e66f188840ebe2de0f501793586a4f74fc135312977f8b5e9145ac0077f3fa4');
INSERT INTO audit VALUES (116, 1772446240082, 't_390kmp7g', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id a --title Pending --reason Clearer', 'poll', 'the policy has `assess form update` under `ask`', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '755cf6e51a6a3f0b19e67cc3826a768df23958f2bc26ebd7c47bae0a9faa8e9f');
INSERT INTO audit VALUES (117, 1772446240091, 't_390kmp7g', 'claude', 'agent', 'held', 'assess response import', 'assess response import --create-fields true --app poll', 'poll', 'the policy has `assess response import` under `ask`', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'fcffef5958273e228458fa5f57daee0b5a2c58836514262f147dce5fc24332e0');
INSERT INTO audit VALUES (118, 1772446240096, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess token create', 'assess token create --name old --role agent --app poll --expires 90d', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'c1478b59d640b222565b1017974f50468062a8b59dcbf277d20ca94fc1bd4d87');
INSERT INTO audit VALUES (119, 1772446240101, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess token revoke', 'assess token revoke --id "t_zdqwc5f8"', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '863ea64c82f9ae56ef63f59299ada6eb6aff26c938a531730e419984af43678e');
INSERT INTO audit VALUES (120, 1772446240103, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id guarded --name "Form guarded"', 'guarded', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '3b75a30758301d09810f129b2e448ec4022d16e8936c8af26557c8bc091b49fd');
INSERT INTO audit VALUES (121, 1772446240106, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app guarded --id q1', 'guarded', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '1de5c3dcaa31c43b95ed6576c00f97d8c73f879f07af8d92d050a83bc33ccbf8');
INSERT INTO audit VALUES (122, 1772446240109, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app guarded --id q2', 'guarded', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '9014dca6051ec7f968a7e7a44fbc9bc7aba201f5fcb7edd8741b670d317f8e0a');
INSERT INTO audit VALUES (123, 1772446240112, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app guarded --id q3', 'guarded', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'b3f0d56567274fa3018d3e56daa76e9e2f095e923d55f58d37b62e29399bade7');
INSERT INTO audit VALUES (124, 1772446240115, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app guarded --form-type visitor', 'guarded', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '23767b18176c854c0d7e033d74ec911d7ef1d6287cc0a77badbee178900a41f1');
INSERT INTO audit VALUES (125, 1772446240123, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess app protect', 'assess app protect --app guarded', 'guarded', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'b4640e92de5badbbb937c6e2acc568664092c684ba215720002dfcb9c6c2f39b');
INSERT INTO audit VALUES (126, 1772446240125, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess token create', 'assess token create --name other --role agent', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '37f81f173767270fe39a070bf96cead1660df04bad785579775fdd07b2f3f44b');
INSERT INTO audit VALUES (127, 1772446240128, 't_7fkpxr45', 'other', 'agent', 'held', 'assess form update', 'assess form update --app guarded --title Drafted --id q2', 'guarded', 'the app is protected', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'ec0c701ae7327cf6db0edb53d294c96928477f6cff865cf9afb552d3d23fc9bb');
INSERT INTO audit VALUES (128, 1772446240134, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess approval return', 'assess approval return --id 127 --reason Shorter', '', 'Shorter', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '4a451db6630149f876c39f58814390ce0741be310c3bfae891bec7a83b45b06b');
INSERT INTO audit VALUES (129, 1772446240136, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess token pause', 'assess token pause --id "t_7fkpxr45"', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '7587c7de40cbe874cdd4142d6383436090bbfb004669eeb3602ec873bd71fd97');
INSERT INTO audit VALUES (130, 1772446240138, 'u_nhhznwde', 'owner@example.com', 'owner', 'held', 'assess form update', 'assess form update --app guarded --title Drafted --id q3 --draft', 'guarded', 'it is in a draft', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '431eca5406aa17125ab9963ee7af60c434b708d8ee036c581b816ec70903aab4');
INSERT INTO audit VALUES (131, 1772446240143, 't_390kmp7g', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app guarded --title Drafted --id q1', 'guarded', 'the app is protected', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '4cea0d57c2c7a0b9259215b1bb6ac353f778c851ccc49b58c631b80ed67628fa');
INSERT INTO audit VALUES (132, 1772446240148, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess history mark-seen', 'assess history mark-seen --through 1', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'dda92147a58e45fdea14730f790de36f5f62ea3ba47f63aa004b208a71f05008');
INSERT INTO audit VALUES (133, 1772446240150, 't_390kmp7g', 'claude', 'agent', 'held', 'assess app update', 'assess app update --app guarded --name Renamed --reason Clearer', 'guarded', 'the app is protected', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '9877c6da2bbd8f027a17e7f1eb36811f99533a74aca219eea6503a0d165cf225');
INSERT INTO audit VALUES (134, 1772446240156, 't_390kmp7g', 'claude', 'agent', 'applied', 'assess app update', 'assess app update --app poll --name Poll', 'poll', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'd33eacd208779e49b09c75cf4bd7631500bd9b770ba22273c01e436fde58d732');
INSERT INTO audit VALUES (135, 1772446240160, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess policy mark-reviewed', 'assess policy mark-reviewed', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '8dbe87c04c440d575f9805e1d372306282ad9aa6c8af13b150c363df3de47583');
INSERT INTO audit VALUES (136, 1772446240186, 'anonymous', 'owner@example.com', '', 'blocked', 'signin', 'signin', '', 'Wrong email or password', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '65c742915ce6722e077c330057e5d27242d9c2827e4925016c626470f6a88438');
INSERT INTO audit VALUES (137, 1772446240188, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess webhook add', 'assess webhook add --url http://127.0.0.1:39361/hook --event response.created --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'f44c20f7bb29e66829cb203eea4795024ac990bc058e2748e588430918e681d3');
INSERT INTO audit VALUES (138, 1772446240765, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess mail alerts', 'assess mail alerts --requests false --digest', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'c6a3b9061f96fe4d6f01c79b483121054b83303b81fdf810777c31bf1ca61b8c');
INSERT INTO audit VALUES (139, 1772446240767, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id club --name "Form club"', 'club', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'a0bc83bdf5f1d0748068dd3a823a35334c08baa182a0724aef6aea39fdf1ed3a');
INSERT INTO audit VALUES (140, 1772446240770, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app club --id team --type hidden', 'club', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '77524c6a27d9c7f279923885dd58949cc27eadcae0d22e937963e6df544ba72a');
INSERT INTO audit VALUES (141, 1772446240774, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app club --id mail --type email', 'club', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'eecedc21d2e6a0f8e92d079af7223d0f4c4f3e543501129dbe0030aa874b34a4');
INSERT INTO audit VALUES (142, 1772446240777, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app club --form-type visitor', 'club', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '33f16c40c39ffeda97130e43afd26f3a8e82ddc58e347244fdb4937c06624818');
INSERT INTO audit VALUES (143, 1772446240781, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess mail set', 'assess mail set --app club --notify ******** --receipt mail', 'club', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '5304b66309a4b88004233454fd89cf1f07b470bc580bf660a10fb3d1ef6234c0');
INSERT INTO audit VALUES (144, 1772446240783, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess invite add', 'assess invite add --app club --emails ********', 'club', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'cf1f8ae224a2f1dc095add2c2e6449e7a6629091e0df15c3234d82072b782599');
INSERT INTO audit VALUES (145, 1772446240792, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess invite send', 'assess invite send --app club --subject Join --message "Dear {{name}}"', 'club', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'b2778b5f75b7b7586f02c5b259ad6c58a11f26fc0aed6e03de5b37060dc87ffa');
INSERT INTO audit VALUES (146, 1772446240796, 'u_nhhznwde', 'owner@example.com', 'owner', 'read', 'assess mail list', 'assess mail list --size 500 --page 1 --state shown', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '3047bb84238a373890525ede516c21b5eb0f1f2ce885ee95d6876a7de8e02648');
INSERT INTO audit VALUES (147, 1772446240802, 'u_nhhznwde', 'owner@example.com', 'owner', 'read', 'assess mail list', 'assess mail list --size 500 --page 1 --state shown', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '03fb9e70b706bc01d430cdb98f2b95e3a7b995b4b18c28558a31ca01724a9180');
INSERT INTO audit VALUES (148, 1772446240804, 'u_nhhznwde', 'owner@example.com', 'owner', 'read', 'assess mail list', 'assess mail list --size 500 --page 2 --state shown', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '27bd4e825680ff65a4d15a7883ad1bdba86ea74bdf6b2d2bc9ac83dad18e43b3');
INSERT INTO audit VALUES (149, 1772446240806, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess invite add', 'assess invite add --app club --emails ********', 'club', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'b52697583ba7631dc6ec0e9191e0a847345d3fbe4ae95d7811753e51c8cf4ebe');
INSERT INTO audit VALUES (150, 1772446240818, 'u_nhhznwde', 'owner@example.com', 'owner', 'read', 'assess mail list', 'assess mail list --size 500 --page 1 --state shown', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '4f2a18d917d70cf12aa17d0d38df9a0b12a2c81356bd045b26ce23ccce2067dd');
INSERT INTO audit VALUES (151, 1772446240821, 'u_nhhznwde', 'owner@example.com', 'owner', 'read', 'assess mail list', 'assess mail list --size 500 --page 2 --state shown', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '1810cb366cfad6da9a9aa19f7ef84c1de3ea0d41c6581785f342924371729109');
INSERT INTO audit VALUES (152, 1772446240825, 'u_nhhznwde', 'owner@example.com', 'owner', 'read', 'assess mail list', 'assess mail list --size 500 --page 1 --state shown', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'a1abdc7612dc97f8f18199fb1f877636280ee924cf69cf7afd3bffcea26139e0');
INSERT INTO audit VALUES (153, 1772446240828, 'u_nhhznwde', 'owner@example.com', 'owner', 'read', 'assess mail list', 'assess mail list --size 500 --page 2 --state shown', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'a0402e7b2fac9c787ea7afb6dfb946bd5b251712c2c1971e9d55956fe8a5f87f');
INSERT INTO audit VALUES (154, 1772446240830, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id secret --name "Form secret"', 'secret', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'bb7327210c406c1f29616ea8c6ce9a744e70ee4201c10573e8302f0ebb83f60f');
INSERT INTO audit VALUES (155, 1772446240833, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app secret --id mood --type scale', 'secret', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '77a9a1ad2b44635c61f6e90e17dfa6d37a79f9fccf522ed5bc900f2d57f49048');
INSERT INTO audit VALUES (156, 1772446240837, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app secret --form-type visitor', 'secret', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '12ef2f2b085cfe1b6f27e2aac94948a07b6276a1bb6f603fb65a01d48e74a938');
INSERT INTO audit VALUES (157, 1772446240842, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app secret --anonymous', 'secret', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '3b7ce7cd9cec76197671470d85a7db26637410123cbf2ba8d2e9c4b581737113');
INSERT INTO audit VALUES (158, 1772446240845, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app secret --form-type invited', 'secret', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '3ab296516378689f8235d9f078d19088b94616ebabd1b0ecdee95e251f16142b');
INSERT INTO audit VALUES (159, 1772446240849, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess invite add', 'assess invite add --app secret --emails ********', 'secret', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'e77e24bfb97bbfcf4b9f18865e0a50300e6bcb1a394b13215aa00bf7e4973149');
INSERT INTO audit VALUES (160, 1772446240854, 'u_nhhznwde', 'owner@example.com', 'owner', 'read', 'assess invite export', 'assess invite export --app secret', 'secret', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '0d74a03c6ec4c2e051f3718bc14d2008cb7513c1f5cc9192c3f6cd1820671d88');
INSERT INTO audit VALUES (161, 1772446240887, 't_390kmp7g', 'claude', 'agent', 'held', 'assess invite remind', 'assess invite remind --app club --subject Again --message Please', 'club', 'the policy has `assess invite remind` under `ask`; mails would be 1, over the limit of 0 a request', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '534bcbc3b9813308233754a2281635b574ca7dec23d26c7b4a8e127756157b1d');
INSERT INTO audit VALUES (162, 1772446240891, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id half_purged --name "Form half_purged"', 'half_purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'f14b998b6d5a61c29428da0f970a599e98e635af4cefd5d60b4c769b6eb63d67');
INSERT INTO audit VALUES (163, 1772446240894, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app half_purged --id q1', 'half_purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '0593053604640fc4a40fcb308d3e907248d0624318ec3e214b8837ec6452f6f7');
INSERT INTO audit VALUES (164, 1772446240897, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app half_purged --form-type visitor', 'half_purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'e6ed7987762774b3bf82aa6e84cd2931670199c7ce06c50f28dfeb8c1710139a');
INSERT INTO audit VALUES (165, 1772446240905, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess app remove', 'assess app remove --app half_purged', 'half_purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'e2d4f1ff8c8d86ec95636099798f511aeebf525beb14b2517656fc3ddec6d46c');
INSERT INTO audit VALUES (166, 1772446240917, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess app purge', 'assess app purge --app half_purged --rewrite-later', 'half_purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'cde843fe7d3670f8a5cb5872714b897706b2b92fb1fbb55e6efba83851287df5');
INSERT INTO audit VALUES (167, 1772446240923, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess invite remove', 'assess invite remove --app club --emails ******** --rewrite-later', 'club', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'bdc391e753f00c04ad1180d30b105fb92104a5cd3d7bf5313e5654eff445ef03');
INSERT INTO audit VALUES (168, 1772446240927, 'u_nhhznwde', 'owner@example.com', 'owner', 'applied', 'assess response remove', 'assess response remove --app poll --id 3', 'poll', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'a70022c0e970208e9d7bae9e3b7af9f9da5f33e184b65bab13040ff953b8ca80');
INSERT INTO audit VALUES (169, 1772446240935, 'u_nhhznwde', 'owner@example.com', 'owner', 'read', 'assess response summary', 'assess response summary --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'ebc3544f2d1488b695c5c1b5648ad16acf3a17b0cabd6dd1ca0b5e3754dbe953');
INSERT INTO audit VALUES (170, 1772446240947, 't_390kmp7g', 'claude', 'agent', 'blocked', 'assess app clear', 'assess app clear', '', 'Command not allowed: assess app clear: it is not on the role''s allowlist', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'db5d3cfb88925413b496d6ebfe2ca64d341ff8e7e55683476f042c0331897596');

CREATE TABLE audit_quotas (
    actor_id TEXT NOT NULL,
    verdict  TEXT NOT NULL,
    hour     BIGINT NOT NULL,
    entries  BIGINT NOT NULL,
    bytes    BIGINT NOT NULL,
    PRIMARY KEY (actor_id, verdict, hour)
);
INSERT INTO audit_quotas VALUES ('u_nhhznwde', 'invalid', 1772445600000, 1, 116);
INSERT INTO audit_quotas VALUES ('anonymous', 'blocked', 1772445600000, 1000000, 29);
INSERT INTO audit_quotas VALUES ('u_nhhznwde', 'read', 1772445600000, 9, 419);
INSERT INTO audit_quotas VALUES ('t_390kmp7g', 'blocked', 1772445600000, 1000001, 176);

CREATE TABLE audit_folds (
    actor_id TEXT NOT NULL,
    verdict  TEXT NOT NULL,
    path     TEXT NOT NULL,
    hour     BIGINT NOT NULL,
    times    BIGINT NOT NULL,
    entry    TEXT NOT NULL,
    PRIMARY KEY (actor_id, verdict, path, hour)
);
INSERT INTO audit_folds VALUES ('t_390kmp7g', 'blocked', 'assess app clear', 1772445600000, 1, '{"at":"2026-03-02T10:10:40.95Z","actor":{"id":"t_390kmp7g","name":"claude","role":"agent"},"verdict":"blocked","path":"assess app clear","command":"assess app clear","app":"","reason":"","times":1,"policy":"ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e"}');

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
INSERT INTO spending VALUES ('answered_fields', 1772446240000, 'survey', 'X19', 1);
INSERT INTO spending VALUES ('changes', 1772446241000, 'poll', '', 1);
INSERT INTO spending VALUES ('changes', 1772446240000, 'survey', '', 1);
INSERT INTO spending VALUES ('fields_removed', 1772446240000, 'survey', '', 1);
INSERT INTO spending VALUES ('live_edits', 1772446241000, 'poll', '', 1);
INSERT INTO spending VALUES ('live_edits', 1772446240000, 'survey', '', 1);

CREATE TABLE rejections (
    intent     TEXT PRIMARY KEY,
    approval   BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
INSERT INTO rejections VALUES ('86a3506d09ceebf4d65edbc5d2150412a45dbf2d6e78616a8ae361c6d8beaf9b', 114, 1772532640080);

CREATE TABLE replies (
    digest     TEXT PRIMARY KEY,
    request    TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    reply      TEXT NOT NULL
);
INSERT INTO replies VALUES ('174e1adfb91f6ced8e0eac849f5802e46c237d5fb286a02f45f89530409ee688', 'ae0da50f023d64b964d837670a1f41bc54cadc29503cb0fd7721ab382c721975', 1772532640156, '{"status":"Done","message":"Updated app poll, \"Poll\".","results":[{"id":"poll","name":"Poll","description":"","theme":null,"language":"en","state":"published","fields":2,"responses":1}],"changes":[{"app":"poll","field":null,"key":null,"option":null,"property":"name","before":"Form poll","after":"Poll","answers":0,"answersInAll":0,"text":"Change name of the app from \"Form poll\" to \"Poll\"","headline":"Rename the form from \"Form poll\" to \"Poll\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":0,"mails":0},"warnings":[],"operation":"134"}');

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
INSERT INTO webhooks VALUES ('w_ms3mh0ys', 'http://127.0.0.1:39361/hook', '["response.created"]', 'survey', 1772446240188, 1, 0, 'the receiver answered 500 Internal Server Error');

CREATE TABLE outbox (
    id       TEXT PRIMARY KEY,
    webhook  TEXT NOT NULL,
    due_at   BIGINT NOT NULL,
    attempts BIGINT NOT NULL,
    body     TEXT NOT NULL
);
CREATE INDEX outbox_by_webhook ON outbox (webhook, due_at);
INSERT INTO outbox VALUES ('msg_qbgn3nvtjew5g47kbc6wrmc7', 'w_ms3mh0ys', 1772446245761, 1, '{"type":"response.created","timestamp":"2026-03-02T10:10:40.261Z","data":{"app":"survey","id":"8"}}');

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
INSERT INTO approvals VALUES (106, 't_390kmp7g', 1772446240052, 1773051040052, 'ee58243ae345eb30f4036e10a9ad7d6f485b74652fbb112784d30cabd6ae673d', 'applied', '{"at":"2026-03-02T10:10:40.066Z","by":{"id":"u_nhhznwde","name":"owner@example.com","role":"owner"},"note":null,"operation":111}', 'Change title of field a (X1) from "a" to "Applied"', 'Reword "a" as "Applied"', NULL, '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"a","title":"Applied"},"password":null}],"seed":{"now":"2026-03-02T10:10:40.051Z","app_id":"egbp3frr","share_token":"69hktswnq4n9ac0ksr8dkh95","staging":null},"reason":null,"changes":[{"app":"poll","field":"a","key":"X1","option":null,"property":"title","before":"a","after":"Applied","answers":1,"answersInAll":1,"text":"Change title of field a (X1) from \"a\" to \"Applied\"","headline":"Reword \"a\" as \"Applied\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1,"mails":0},"intents":["5c7fdcdd70c8685459b8e5cfcd9e26b9bc89d7d1e4beab329e07f59c911a24f5"],"hold_reasons":[{"command":"assess form update"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (107, 't_390kmp7g', 1772446240056, 1773051040056, 'bf0008378b9b4415242aab4e9a129f5259b1516af8da5db33beee958058a0b35', 'stale', '{"at":"2026-03-02T10:10:40.071Z","by":{"id":"u_nhhznwde","name":"owner@example.com","role":"owner"},"note":"what it touches has changed since it was sent","operation":null}', 'Change title of field a (X1) from "a" to "Stale"', 'Reword "a" as "Stale"', NULL, '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"a","title":"Stale"},"password":null}],"seed":{"now":"2026-03-02T10:10:40.056Z","app_id":"5gynrw0b","share_token":"mymb1rz3zdqtqhjaeamcxhkb","staging":null},"reason":null,"changes":[{"app":"poll","field":"a","key":"X1","option":null,"property":"title","before":"a","after":"Stale","answers":1,"answersInAll":1,"text":"Change title of field a (X1) from \"a\" to \"Stale\"","headline":"Reword \"a\" as \"Stale\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1,"mails":0},"intents":["d24da39898b78de358dbedb1ba0ea778d2e65dc5a655b975f38a8dc622e61d66"],"hold_reasons":[{"command":"assess form update"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (108, 't_390kmp7g', 1772446240060, 1773051040060, '7743a3e3abfe4a4584363daa08584c53e6109ad05c872a737d37313e5df20d8c', 'cancelled', '{"at":"2026-03-02T10:10:40.064Z","by":{"id":"t_390kmp7g","name":"claude","role":"agent"},"note":null,"operation":null}', 'Change title of field a (X1) from "a" to "Cancelled"', 'Reword "a" as "Cancelled"', NULL, '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"a","title":"Cancelled"},"password":null}],"seed":{"now":"2026-03-02T10:10:40.06Z","app_id":"8ses4mxb","share_token":"3tz5st203p1k1aegk4s7c5g4","staging":null},"reason":null,"changes":[{"app":"poll","field":"a","key":"X1","option":null,"property":"title","before":"a","after":"Cancelled","answers":1,"answersInAll":1,"text":"Change title of field a (X1) from \"a\" to \"Cancelled\"","headline":"Reword \"a\" as \"Cancelled\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1,"mails":0},"intents":["bb0e0dc8e9438ff57b0c69df4698bd1dd6f74688b9e2f33cd8d273bcf57768dd"],"hold_reasons":[{"command":"assess form update"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (114, 't_390kmp7g', 1772446240076, 1773051040076, 'fc6e433e5c8df25710b1b170b81814d394e603d81b6d2c784fdc8b928e85dfc6', 'rejected', '{"at":"2026-03-02T10:10:40.08Z","by":{"id":"u_nhhznwde","name":"owner@example.com","role":"owner"},"note":"Not that","operation":null}', 'Change title of field b (X2) from "b" to "Rejected"', 'Reword "b" as "Rejected"', NULL, '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"b","title":"Rejected"},"password":null}],"seed":{"now":"2026-03-02T10:10:40.076Z","app_id":"xn4gm4qb","share_token":"sg51p9q75r16defp8mj29b0b","staging":null},"reason":null,"changes":[{"app":"poll","field":"b","key":"X2","option":null,"property":"title","before":"b","after":"Rejected","answers":1,"answersInAll":1,"text":"Change title of field b (X2) from \"b\" to \"Rejected\"","headline":"Reword \"b\" as \"Rejected\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1,"mails":0},"intents":["86a3506d09ceebf4d65edbc5d2150412a45dbf2d6e78616a8ae361c6d8beaf9b"],"hold_reasons":[{"command":"assess form update"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (116, 't_390kmp7g', 1772446240082, 1773051040082, '3eff3b534ad08f22cd7cffd7f7392b37beeb4fd854ae7ef1b265f290e0e7f2a0', 'pending', NULL, 'Change title of field a (X1) from "Applied" to "Pending"', 'Reword "Applied" as "Pending"', NULL, '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"a","title":"Pending"},"password":null}],"seed":{"now":"2026-03-02T10:10:40.082Z","app_id":"ebfkvwyh","share_token":"8at5w1vtv9nyyj7907sf9rkc","staging":null},"reason":"Clearer","changes":[{"app":"poll","field":"a","key":"X1","option":null,"property":"title","before":"Applied","after":"Pending","answers":1,"answersInAll":1,"text":"Change title of field a (X1) from \"Applied\" to \"Pending\"","headline":"Reword \"Applied\" as \"Pending\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1,"mails":0},"intents":["6b5f02a7a180c9e0cb2b9c58b56ed658c0dd85230c8b4f57f59dd18b1bf4e3f7"],"hold_reasons":[{"command":"assess form update"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (117, 't_390kmp7g', 1772446240091, 1773051040091, '6d95c51ac6459f01c75109bbf49d77a83c29d9eae0213c0748ad13f82aada6c4', 'pending', NULL, 'Import 1 response, and 1 more change', 'Import 1 response, and 1 more change', NULL, '{"calls":[{"command":"assess response import","args":{"createFields":true,"app":"poll"},"password":null}],"seed":{"now":"2026-03-02T10:10:40.087Z","app_id":"xt32hk1k","share_token":"12154xdad08svk0g5zmr1da1","staging":6859611433539064},"reason":null,"changes":[{"app":"poll","field":"c","key":"X3","option":null,"property":null,"before":null,"after":{"id":"c","type":"number","title":"c","name":"","content":"","placeholder":"","required":false,"min":null,"max":null,"minLabel":"","maxLabel":"","unique":false,"showIf":null,"answer":[],"score":null,"explanation":"","options":[],"rows":[]},"answers":0,"answersInAll":0,"endsUp":"At position 3 of 3","text":"Add number field c (X3), \"c\"","headline":"Add the question \"c\""},{"app":"poll","field":null,"key":null,"option":null,"property":null,"before":null,"after":{"responses":1},"answers":0,"answersInAll":0,"text":"Import 1 response","headline":"Import 1 response"}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":2,"changes":2,"rescored":0,"reworded":0,"mails":0},"intents":["c00dcfd2a843f95d1c4239ed90af3a4d8f1524938ae7432849a5ab5730281082","08d3710bde1a56dabcd274114948872611ce3170aaaf198627ad755a1ede3833"],"hold_reasons":[{"command":"assess response import"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (127, 't_7fkpxr45', 1772446240128, 1775038240128, '6d5ab36e5c3bb88e6115173153437c6a072f6a1a728093a5a4f68f5c4426a3e9', 'returned', '{"at":"2026-03-02T10:10:40.134Z","by":{"id":"u_nhhznwde","name":"owner@example.com","role":"owner"},"note":"Shorter","operation":null}', 'Change title of field q2 (X2) from "q2" to "Drafted"', 'Reword "q2" as "Drafted"', 127, '{"calls":[{"command":"assess form update","args":{"app":"guarded","title":"Drafted","id":"q2"},"password":null,"drafted":{"revision":5,"parts":["q2"],"headline":"Reword \"q2\" as \"Drafted\"","seed":{"now":"2026-03-02T10:10:40.128Z","app_id":"ty64pkh6","share_token":"cp4pzrppns7bhsz9rzyw23e5","staging":null},"reason":null}}],"seed":{"now":"2026-03-02T10:10:40.128Z","app_id":"ty64pkh6","share_token":"cp4pzrppns7bhsz9rzyw23e5","staging":null},"reason":null,"changes":[{"app":"guarded","field":"q2","key":"X2","option":null,"property":"title","before":"q2","after":"Drafted","answers":1,"answersInAll":1,"text":"Change title of field q2 (X2) from \"q2\" to \"Drafted\"","headline":"Reword \"q2\" as \"Drafted\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1,"mails":0},"intents":["64bcda152c19ce652e091386167e63d3ad96602373918e8e7edcc6bfd37bb4dd"],"hold_reasons":[{"text":"the app is protected"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (130, 'u_nhhznwde', 1772446240138, 1775038240138, '77d9e89d604d662c1dbe13b7f5fe47638dbaf85dc145016c87d1d5a1c9cdbf88', 'pending', NULL, 'Change title of field q3 (X3) from "q3" to "Drafted"', 'Reword "q3" as "Drafted"', 130, '{"calls":[{"command":"assess form update","args":{"app":"guarded","title":"Drafted","id":"q3"},"password":null,"drafted":{"revision":5,"parts":["q3"],"headline":"Reword \"q3\" as \"Drafted\"","seed":{"now":"2026-03-02T10:10:40.138Z","app_id":"txxpzq19","share_token":"5hq2v0v0sbcssrtfbs4zw7fy","staging":null},"reason":null}}],"seed":{"now":"2026-03-02T10:10:40.138Z","app_id":"txxpzq19","share_token":"5hq2v0v0sbcssrtfbs4zw7fy","staging":null},"reason":null,"changes":[{"app":"guarded","field":"q3","key":"X3","option":null,"property":"title","before":"q3","after":"Drafted","answers":1,"answersInAll":1,"text":"Change title of field q3 (X3) from \"q3\" to \"Drafted\"","headline":"Reword \"q3\" as \"Drafted\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1,"mails":0},"intents":["605a56faa6da5e172d5434e86621fd5df81e929629cd02a7eeda1efc374e97a5"],"hold_reasons":[{"text":"it is in a draft"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (131, 't_390kmp7g', 1772446240143, 1775038240143, '', 'replaced', NULL, 'Change title of field q1 (X1) from "q1" to "Drafted"', 'Reword "q1" as "Drafted"', 131, '{"calls":[],"seed":null,"reason":null,"changes":[],"impact":{},"intents":[],"hold_reasons":[],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (133, 't_390kmp7g', 1772446240150, 1775038240150, 'a60d3c2c3ccf268c58e0c90e79e63a10959a9a3a462f5bf66529effb6ffef214', 'pending', NULL, 'Change name of the app from "Form guarded" to "Renamed", and 1 more change', 'Rename the form from "Form guarded" to "Renamed", and 1 more change', 131, '{"calls":[{"command":"assess form update","args":{"app":"guarded","title":"Drafted","id":"q1"},"password":null,"drafted":{"revision":5,"parts":["q1"],"headline":"Reword \"q1\" as \"Drafted\"","seed":{"now":"2026-03-02T10:10:40.142Z","app_id":"84fxz9ef","share_token":"jvadh0b64jcjp08e4c2aepr4","staging":null},"reason":null}},{"command":"assess app update","args":{"app":"guarded","name":"Renamed"},"password":null,"drafted":{"revision":5,"parts":["app.name"],"headline":"Rename the form from \"Form guarded\" to \"Renamed\"","seed":{"now":"2026-03-02T10:10:40.149Z","app_id":"teq0cqje","share_token":"qy62jxdq42we4p07ysk513p9","staging":null},"reason":"Clearer"}}],"seed":{"now":"2026-03-02T10:10:40.149Z","app_id":"teq0cqje","share_token":"qy62jxdq42we4p07ysk513p9","staging":null},"reason":"Clearer","changes":[{"app":"guarded","field":null,"key":null,"option":null,"property":"name","before":"Form guarded","after":"Renamed","answers":0,"answersInAll":0,"text":"Change name of the app from \"Form guarded\" to \"Renamed\"","headline":"Rename the form from \"Form guarded\" to \"Renamed\""},{"app":"guarded","field":"q1","key":"X1","option":null,"property":"title","before":"q1","after":"Drafted","answers":1,"answersInAll":1,"text":"Change title of field q1 (X1) from \"q1\" to \"Drafted\"","headline":"Reword \"q1\" as \"Drafted\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":2,"changes":2,"rescored":0,"reworded":1,"mails":0},"intents":["5e377072859f36ec18d23cc3505cbb220165baab2fc6bc2ffc7b66b48eee09b3","9d7b470f101680ca0375676a66230d56f2c7e5b7180ad017864c5d89f2d42d5e"],"hold_reasons":[{"text":"the app is protected"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (161, 't_390kmp7g', 1772446240887, 1773051040887, '114ee437c96156786f3bf22b2dde4d8980cf1c5b0e1ef1be1db8065276df35f0fb8a74cb19de6fb464fc06a563670e0c4abc2829f8657f35a57f9edfc95d89d0', 'pending', NULL, 'Send a reminder to 1 person', 'Send a reminder to 1 person', NULL, '{"calls":[{"command":"assess invite remind","args":{"app":"club","subject":"Again","message":"Please"},"password":null}],"seed":{"now":"2026-03-02T10:10:40.887Z","app_id":"fy30vqs9","share_token":"dgyp1stvte5n02ar7v5m6k6y","staging":null},"reason":null,"changes":[],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":0,"changes":0,"rescored":0,"reworded":0,"mails":1},"intents":["114ee437c96156786f3bf22b2dde4d8980cf1c5b0e1ef1be1db8065276df35f0"],"hold_reasons":[{"command":"assess invite remind"},{"measure":"mails","total":1,"limit":0,"per":"a request"}],"warnings":["The form is open to anyone with its plain link, so people can also answer without being counted as invitees.","This is a demo, so its mail is shown in the console and sent to nobody."],"earlier_note":null,"details":{"headline":"Send a reminder to 1 person","notes":["Mail cannot be taken back. Whoever answers or leaves before it goes is left out, and nobody is added."],"mail":{"from":"Acme <forms@example.com>","subject":"Again","body":"Please\n\n[their own link]\n\nThe link is yours alone, and takes one response. Please do not pass it on.\nTo get no more mail like this:\n[their link to unsubscribe]\n"}},"scope":"{\"last\":4,\"people\":\"04\"}"}');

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
INSERT INTO spending_totals VALUES ('changes', 1772446240000, 1);
INSERT INTO spending_totals VALUES ('changes', 1772446241000, 1);
INSERT INTO spending_totals VALUES ('fields_removed', 1772446240000, 1);
INSERT INTO spending_totals VALUES ('live_edits', 1772446240000, 1);
INSERT INTO spending_totals VALUES ('live_edits', 1772446241000, 1);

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
INSERT INTO files VALUES ('z1gxc97fnea4bjv20beamf3s6xxwmt0r', 'job', 'cv.txt', 21, 'dba048e300c4d134e7294a52b77426fb5769c530647f1d4cdfd3af0f30ce5953', 1772446239963, NULL);

CREATE TABLE file_chunks (
    file  TEXT NOT NULL,
    start BIGINT NOT NULL,
    app   TEXT NOT NULL REFERENCES apps,
    bytes BLOB NOT NULL,
    PRIMARY KEY (file, start)
);
INSERT INTO file_chunks VALUES ('z1gxc97fnea4bjv20beamf3s6xxwmt0r', 0, 'job', X'54656E207965617273206F662062696379636C6573');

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
INSERT INTO attachments VALUES ('job', 1, 'z1gxc97fnea4bjv20beamf3s6xxwmt0r');

CREATE TABLE unfinished (
    app      TEXT NOT NULL REFERENCES apps,
    visit    TEXT NOT NULL,
    saved_at BIGINT NOT NULL,
    inputs   TEXT NOT NULL,
    PRIMARY KEY (app, visit)
);
CREATE INDEX unfinished_by_age ON unfinished (saved_at);
INSERT INTO unfinished VALUES ('job', '29449a547d-8w4kkrsa7cxhjbym', 1772446239976, '_page=0&_ticket=21.29449a547d-8w4kkrsa7cxhjbym.21c359b75fec71c571ee89b303d4f1c3fb6a8d3a107b6843a70b0f1a196c0a60&least=4242');

CREATE TABLE images (
    path  TEXT PRIMARY KEY,
    name  TEXT,
    at    BIGINT NOT NULL,
    bytes BLOB NOT NULL
);
INSERT INTO images VALUES ('/images/de8da2e3171d849ee989f7d2.png', 'logo', 1772446239953, X'89504E470D0A1A0A6C6F676F');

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
INSERT INTO invitees VALUES ('club', 1, '1c42vy7k1mbdqcas3e4h', 'ada@example.com', 'Ada', '{"X1":"Red"}', 1);
INSERT INTO invitees VALUES ('club', 2, 'yh1hywz7bga6dv5a44x1', 'bo@example.com', '李波', '{"X1":"Blue"}', NULL);
INSERT INTO invitees VALUES ('club', 3, 'gg6ama4rg2v55zv636ht', 'cy@example.com', 'Cy', '{"X1":""}', NULL);
INSERT INTO invitees VALUES ('club', 4, 'gsc3b5f62nyamp08n87f', 'gone@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 1, 'hvpe46yh10dbfk9mrmz4', 'p1@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 2, 'jwnntpr46mk9jmjx3qex', 'p2@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 3, 'e9jzkm5emewjsp5keccr', 'p3@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 4, 'mkzy6443tsj7j3n1xsga', 'p4@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 5, 't3vc25md1w8dw15d61xs', 'p5@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 6, 'hb5kz4wen8x9kn0f7bj3', 'p6@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 7, 'q3t6k80acgwvjnjbpg4n', 'p7@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 8, 'asd72kd41aqqjpbanyz7', 'p8@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 9, 'bmg70h7aex24kta46jvn', 'p9@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 10, 'ssbr7wbgzexx0e0jd2p1', 'p10@example.com', '', '{}', NULL);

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
INSERT INTO mailings VALUES ('club', 145, 'invitation', 1772446240792, 'Join', 'Dear {{name}}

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
INSERT INTO mails VALUES ('e1ayfmn0jwncdddrwejyxb8s', 'invitation', 'club', 'ada@example.com', 'ada@example.com', 'shown', 1, 1772446240798, 0, 'Join', 'Dear Ada

http://127.0.0.1:45289/s/fbcb1wnx78h4xw51w9c18bjs-1c42vy7k1mbdqcas3e4h

The link is yours alone, and takes one response. Please do not pass it on.
To get no more mail like this:
http://127.0.0.1:45289/unsubscribe/28ed32f778135a543c79bc4b.330df8b4de6748822b93d03225f7c66da04d12587ba3090800a8b5265c4552c4
', NULL, NULL, NULL, 145, 1);
INSERT INTO mails VALUES ('vqvv8454argvk07pzf0w5k2g', 'invitation', 'club', 'bo@example.com', 'bo@example.com', 'shown', 1, 1772446240799, 0, 'Join', 'Dear 李波

http://127.0.0.1:45289/s/fbcb1wnx78h4xw51w9c18bjs-yh1hywz7bga6dv5a44x1

The link is yours alone, and takes one response. Please do not pass it on.
To get no more mail like this:
http://127.0.0.1:45289/unsubscribe/8e912218fec6d73476752d8e.c721b79118f316cb5f9b22f1cb12e6edbef1d6230ed8c0be98175ccd62266f43
', NULL, NULL, NULL, 145, 2);
INSERT INTO mails VALUES ('6efme28ghn40qfb47vsxrjaq', 'invitation', 'club', 'cy@example.com', 'cy@example.com', 'shown', 1, 1772446240800, 0, 'Join', 'Dear Cy

http://127.0.0.1:45289/s/fbcb1wnx78h4xw51w9c18bjs-gg6ama4rg2v55zv636ht

The link is yours alone, and takes one response. Please do not pass it on.
To get no more mail like this:
http://127.0.0.1:45289/unsubscribe/b4110f671cb7f110fe69ee50.694c8cc6f3c562a01036cc60b4c0b137e49fb8c4f7be6ee1c38bfd681ac2224b
', NULL, NULL, NULL, 145, 3);
INSERT INTO mails VALUES ('z653gp3ntd43d9c61jk48m3j', 'receipt', 'club', 'ada@example.com', 'ada@example.com', 'shown', 0, 1772446240823, 0, 'Your response to Form club', 'Your response to “Form club” has been saved.

Your confirmation, which anyone who has this link can read:
http://127.0.0.1:45289/s/fbcb1wnx78h4xw51w9c18bjs/done/1-1772446240813.a57c0cc203c79fe6c30b33466ec88af126e8b54e8b65357a8aaec7018d282274

If this was not you, someone else entered your address. You need do nothing.
To get no more mail like this:
http://127.0.0.1:45289/unsubscribe/28ed32f778135a543c79bc4b.330df8b4de6748822b93d03225f7c66da04d12587ba3090800a8b5265c4552c4
', NULL, 1, NULL, NULL, NULL);
INSERT INTO mails VALUES ('8wsxk89wjn8sm0ndev9dfswd', 'notice', 'club', 'boss@example.com', 'boss@example.com', 'shown', 0, 1772446240824, 0, 'Response 1 to "Form club"', '"Form club" has a new response:
http://127.0.0.1:45289/console/apps/club/responses/1

An owner of this form chose to tell you of its responses: http://127.0.0.1:45289/console/apps/club/mail
', NULL, 1, NULL, NULL, NULL);

CREATE TABLE unsubscribed (
    digest TEXT PRIMARY KEY
);
INSERT INTO unsubscribed VALUES ('b4110f671cb7f110fe69ee50');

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
INSERT INTO notes VALUES ('job', 1, 91, 1772446239971, 'owner@example.com', 'Call back');
