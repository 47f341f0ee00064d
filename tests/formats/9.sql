-- A store in format 9, made by make.rs.

CREATE TABLE migrations (format BIGINT PRIMARY KEY);
INSERT INTO migrations VALUES (1);
INSERT INTO migrations VALUES (2);
INSERT INTO migrations VALUES (3);
INSERT INTO migrations VALUES (4);
INSERT INTO migrations VALUES (5);
INSERT INTO migrations VALUES (6);
INSERT INTO migrations VALUES (7);
INSERT INTO migrations VALUES (8);
INSERT INTO migrations VALUES (9);

CREATE TABLE meta (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO meta VALUES ('server_key', 'pvm0nvzm521keznb731mz6chapxpsppce226ctj4w69v5y12fzt1');
INSERT INTO meta VALUES ('audit_head', '176:f712397974d93a9c8a9284cff4ef89f1d4091c6f705e59f53334d323967a4350');
INSERT INTO meta VALUES ('seen by u_q6mh8mmq', '1');
INSERT INTO meta VALUES ('last_review', '{"at":"2026-03-02T10:10:26.634Z","by":{"id":"u_q6mh8mmq","name":"owner@example.com","role":"owner"},"policy":"ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e"}');
INSERT INTO meta VALUES ('mail_turn', '2026-03-02T10:10:27.672Z kmm8fhp4spsmxbfgknzqcs86');
INSERT INTO meta VALUES ('rewrite_later', 'aaffd46e21be2525');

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
INSERT INTO apps VALUES ('survey', 'vh5jhm9b9f2tmw68zb0xp30s', 7, 0, '{"name":"Staff survey","description":"It''s short","theme":"#0f766e","language":"de","access":"visitor","password":null,"once":false,"opens":{"at":"2026-01-01T08:00:00Z","zone":"Europe/Berlin"},"closes":{"moment":{"at":"2026-04-01T10:10:26.272Z","zone":"UTC"},"days":30},"cap":50,"thanks":"Thanks","closedMessage":"Closed","showsResults":false,"crossSite":true,"removed":null}', 'visitor', 53, -7895876801330046833, '{"scales":[{"key":"S1","id":"total","name":"Total","description":"About","formula":"sum","direction":"positive","minAnswered":2,"prorate":true,"items":[{"item":{"field":"X12"},"reversed":false},{"item":{"field":"X14"},"reversed":true},{"item":{"field":"X16","row":"o1"},"reversed":false},{"item":{"field":"X16","row":"o2"},"reversed":false}],"bands":[{"id":"b1","min":0,"max":4,"label":"Low","text":"Take care"},{"id":"b2","min":5,"max":10,"label":"High","text":""}],"removed":null},{"key":"S2","id":"spare","name":"spare","description":"","formula":"avg","direction":null,"minAnswered":null,"prorate":false,"items":[],"bands":[],"removed":"owner"}],"rules":[{"key":"R1","id":"low","scale":"S1","when":{"test":[{"field":"X14"},{"chose":["o1",true]}]},"message":"Talk to us","removed":null},{"key":"R2","id":"old","scale":null,"when":{"test":[{"field":"X4"},{"number":["under",1]}]},"message":"Old","removed":"owner"}]}', '[{"id":8642998896936708,"digest":"81ce7e632bcbe81b17158e72733e745a69d867f2efc8f2ee72f120d40bc25e11","responses":1,"removed":null},{"id":5807330618499994,"digest":"c4a2cf620a187cb231b3c542cbfed0310a104c3827c22e41de380600018c5549","responses":1,"removed":"owner"}]', 'off', '[]', NULL, 0, NULL);
INSERT INTO apps VALUES ('quiz', 'pq2mmw1tkepqksvvpx9ka55f', 62, 0, '{"name":"Form quiz","description":"","theme":null,"language":"en","access":"secret","password":"$argon2id$v=19$m=19456,t=2,p=1$cSbceQ5wQF/Vyh6uLH9Dpw$ugoE7UqYuUBUoPfoWdruWtYGRSYluBXkVLuS6GFaaRo","once":true,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":true,"crossSite":false,"removed":null}', 'visitor', 6, -8888645539357967573, '{"scales":[],"rules":[]}', '[]', 'off', '[]', NULL, 0, NULL);
INSERT INTO apps VALUES ('job', 'g07qxpxp3x90fncypa8z9fnx', 68, 0, '{"name":"Form job","description":"","theme":null,"language":"en","access":"visitor","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"logo":{"image":"/images/de8da2e3171d849ee989f7d2.png","alt":"Acme"},"maxStorage":5,"removed":null}', 'visitor', 22, -192505138969604006, '{"scales":[{"key":"S1","id":"pay","name":"pay","description":"","formula":"sum","direction":null,"minAnswered":null,"prorate":false,"items":[{"item":{"field":"X4"},"reversed":false},{"item":{"field":"X5"},"reversed":false}],"bands":[{"id":"high","min":10,"max":20,"label":"High","text":"","open":true}],"removed":null}],"rules":[{"key":"R1","id":"keen","scale":null,"when":{"compare":[{"item":{"field":"X4"}},"atmost",{"item":{"field":"X5"}}]},"message":"Noted","removed":null}]}', '[]', 'off', '[{"key":"E1","id":"all","rank":[0,0],"when":null,"message":"Thanks","redirect":"","early":false,"discard":false,"removed":null},{"key":"E2","id":"costly","rank":[-1,1],"when":{"compare":[{"scale":"S1"},"over",{"number":99}]},"message":"Sorry","redirect":"https://example.com/?from={{source}}","early":true,"discard":true,"removed":null},{"key":"E3","id":"old","rank":[1,2],"when":null,"message":"Old","redirect":"","early":false,"discard":false,"removed":"owner"}]', NULL, 0, 'vxvweh8vd429fa4jn0pd12wd');
INSERT INTO apps VALUES ('trashed', 't6qh6as5j00tj9974hhy5wyv', 94, 1, '{"name":"Form trashed","description":"","theme":null,"language":"en","access":"visitor","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":"owner"}', 'visitor', 4, 1121642608375900230, '{"scales":[],"rules":[]}', '[]', 'off', '[]', NULL, 0, NULL);
INSERT INTO apps VALUES ('purged', NULL, 98, 1, '{}', 'visitor', 4, -6816762620218999907, '{}', '[]', 'off', '[]', NULL, 0, NULL);
INSERT INTO apps VALUES ('poll', 'kt2qnqtwv3f112hbqffc8wey', 103, 0, '{"name":"Poll","description":"","theme":null,"language":"en","access":"visitor","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}', 'visitor', 6, 7902955432938561455, '{"scales":[],"rules":[]}', '[]', 'off', '[]', NULL, 0, NULL);
INSERT INTO apps VALUES ('guarded', '3z9b1agn5bsbyxgnqxqgvn7m', 121, 0, '{"name":"Form guarded","description":"","theme":null,"language":"en","access":"visitor","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}', 'visitor', 5, 5937736544217578138, '{"scales":[],"rules":[]}', '[]', 'on', '[]', NULL, 0, NULL);
INSERT INTO apps VALUES ('club', 'ajkb8nw4gmkhqmxew7e38p0w', 145, 0, '{"name":"Form club","description":"","theme":null,"language":"en","access":"visitor","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}', 'visitor', 4, 4109231671484336034, '{"scales":[],"rules":[]}', '[]', 'off', '[]', '{"notify":["boss@example.com"],"notices_have_answers":false,"receipts":{"field":"X2","title":"Form club","have_answers":false,"limit":200}}', 4, NULL);
INSERT INTO apps VALUES ('secret', 'cr6qqhe8b0k7ssmsw5exwk1g', 160, 0, '{"name":"Form secret","description":"","theme":null,"language":"en","access":"invited","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"anonymous":true,"removed":null}', 'visitor', 5, -7906635464078352264, '{"scales":[],"rules":[]}', '[]', 'off', '[]', NULL, 10, NULL);
INSERT INTO apps VALUES ('half_purged', NULL, 168, 1, '{}', 'visitor', 4, 1884118214528479550, '{}', '[]', 'off', '[]', NULL, 0, NULL);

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
INSERT INTO fields VALUES ('survey', 17, 1772446226297, '{"key":"X18","id":"shift","kind":"radio","rank":[17,17],"title":"shift","options":[{"id":"o1","label":"Early","seats":1},{"id":"o2","label":"Late","seats":1}],"removed":"owner"}');
INSERT INTO fields VALUES ('survey', 18, 1772446226265, '{"key":"X19","id":"fax","kind":"input","rank":[18,18],"title":"fax","removed":"token"}');
INSERT INTO fields VALUES ('survey', 19, 1772446226283, '{"key":"X20","id":"count","kind":"input","rank":[19,19],"title":"count","removed":"owner"}');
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
INSERT INTO revisions VALUES ('survey', 1, 7, 1772446226199, 'u_q6mh8mmq', NULL, 'Create the app "Form survey"', '[{"appCreated":{"name":"Form survey","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form survey"', 0);
INSERT INTO revisions VALUES ('survey', 2, 8, 1772446226201, 'u_q6mh8mmq', NULL, 'Add text field intro (X1), ""', '[{"fieldAdded":{"key":"X1","id":"intro","kind":"text","rank":[0,0],"title":"","help":"**Welcome**"}}]', 'Add the text "**Welcome**"', 0);
INSERT INTO revisions VALUES ('survey', 3, 9, 1772446226204, 'u_q6mh8mmq', NULL, 'Add input field name (X2), "Your name"', '[{"fieldAdded":{"key":"X2","id":"name","kind":"input","rank":[1,1],"title":"Your name","required":true}}]', 'Add the question "Your name", required', 0);
INSERT INTO revisions VALUES ('survey', 4, 10, 1772446226205, 'u_q6mh8mmq', NULL, 'Add textarea field story (X3), "story"', '[{"fieldAdded":{"key":"X3","id":"story","kind":"textarea","rank":[2,2],"title":"story"}}]', 'Add the question "story"', 0);
INSERT INTO revisions VALUES ('survey', 5, 11, 1772446226207, 'u_q6mh8mmq', NULL, 'Add number field age (X4), "age"', '[{"fieldAdded":{"key":"X4","id":"age","kind":"number","rank":[3,3],"title":"age","min":0}}]', 'Add the question "age"', 0);
INSERT INTO revisions VALUES ('survey', 6, 12, 1772446226209, 'u_q6mh8mmq', NULL, 'Add email field mail (X5), "mail"', '[{"fieldAdded":{"key":"X5","id":"mail","kind":"email","rank":[4,4],"title":"mail","unique":true}}]', 'Add the question "mail"', 0);
INSERT INTO revisions VALUES ('survey', 7, 13, 1772446226211, 'u_q6mh8mmq', NULL, 'Add phone field phone (X6), "phone"', '[{"fieldAdded":{"key":"X6","id":"phone","kind":"phone","rank":[5,5],"title":"phone"}}]', 'Add the question "phone"', 0);
INSERT INTO revisions VALUES ('survey', 8, 14, 1772446226212, 'u_q6mh8mmq', NULL, 'Add url field site (X7), "site"', '[{"fieldAdded":{"key":"X7","id":"site","kind":"url","rank":[6,6],"title":"site"}}]', 'Add the question "site"', 0);
INSERT INTO revisions VALUES ('survey', 9, 15, 1772446226214, 'u_q6mh8mmq', NULL, 'Add date field day (X8), "day"', '[{"fieldAdded":{"key":"X8","id":"day","kind":"date","rank":[7,7],"title":"day","min":"2026-01-01"}}]', 'Add the question "day"', 0);
INSERT INTO revisions VALUES ('survey', 10, 16, 1772446226216, 'u_q6mh8mmq', NULL, 'Add time field hour (X9), "hour"', '[{"fieldAdded":{"key":"X9","id":"hour","kind":"time","rank":[8,8],"title":"hour","max":"18:00:00"}}]', 'Add the question "hour"', 0);
INSERT INTO revisions VALUES ('survey', 11, 17, 1772446226217, 'u_q6mh8mmq', NULL, 'Add page field more (X10), ""', '[{"fieldAdded":{"key":"X10","id":"more","kind":"page","rank":[9,9],"title":"","show_if":{"any":[{"test":[{"field":"X4"},{"number":["over",17]}]},{"all":[{"test":[{"field":"X2"},{"contains":"o"}]},{"test":[{"field":"X8"},{"answered":true}]}]}]}}}]', 'Add a page break', 0);
INSERT INTO revisions VALUES ('survey', 12, 18, 1772446226220, 'u_q6mh8mmq', NULL, 'Add radio field team (X11), "team"', '[{"fieldAdded":{"key":"X11","id":"team","kind":"radio","rank":[10,10],"title":"team","options":[{"id":"o1","label":"Red"},{"id":"o2","label":"Green"},{"id":"o3","label":"Blue"},{"id":"o4","label":"Other","other":true}]}}]', 'Add the question "team"', 0);
INSERT INTO revisions VALUES ('survey', 13, 19, 1772446226222, 'u_q6mh8mmq', NULL, 'Add select field size (X12), "size"', '[{"fieldAdded":{"key":"X12","id":"size","kind":"select","rank":[11,11],"title":"size","options":[{"id":"o1","label":"S","score":1},{"id":"o2","label":"M","score":2},{"id":"o3","label":"L","score":3}]}}]', 'Add the question "size"', 0);
INSERT INTO revisions VALUES ('survey', 14, 20, 1772446226224, 'u_q6mh8mmq', NULL, 'Add checkbox field pets (X13), "pets"', '[{"fieldAdded":{"key":"X13","id":"pets","kind":"checkbox","rank":[12,12],"title":"pets","show_if":{"any":[{"test":[{"field":"X11"},{"chose":["o3",false]}]},{"test":[{"field":"X8"},{"text":["over","2026-01-02"]}]}]},"options":[{"id":"o1","label":"Cat"},{"id":"o2","label":"Dog"}]}}]', 'Add the question "pets"', 0);
INSERT INTO revisions VALUES ('survey', 15, 21, 1772446226226, 'u_q6mh8mmq', NULL, 'Add scale field mood (X14), "mood"', '[{"fieldAdded":{"key":"X14","id":"mood","kind":"scale","rank":[13,13],"title":"mood","min":1,"max":3,"options":[{"id":"o1","label":"1","score":1},{"id":"o2","label":"2","score":2},{"id":"o3","label":"3","score":3}]}}]', 'Add the question "mood"', 0);
INSERT INTO revisions VALUES ('survey', 16, 22, 1772446226228, 'u_q6mh8mmq', NULL, 'Add nps field likely (X15), "likely"', '[{"fieldAdded":{"key":"X15","id":"likely","kind":"nps","rank":[14,14],"title":"likely","options":[{"id":"o1","label":"0","score":0},{"id":"o2","label":"1","score":1},{"id":"o3","label":"2","score":2},{"id":"o4","label":"3","score":3},{"id":"o5","label":"4","score":4},{"id":"o6","label":"5","score":5},{"id":"o7","label":"6","score":6},{"id":"o8","label":"7","score":7},{"id":"o9","label":"8","score":8},{"id":"o10","label":"9","score":9},{"id":"o11","label":"10","score":10}]}}]', 'Add the question "likely"', 0);
INSERT INTO revisions VALUES ('survey', 17, 23, 1772446226230, 'u_q6mh8mmq', NULL, 'Add matrix field grid (X16), "grid"', '[{"fieldAdded":{"key":"X16","id":"grid","kind":"matrix","rank":[15,15],"title":"grid","options":[{"id":"o1","label":"Pay","is_row":true},{"id":"o2","label":"Hours","is_row":true},{"id":"o3","label":"Bad","score":0},{"id":"o4","label":"Good","score":2}]}}]', 'Add the question "grid"', 0);
INSERT INTO revisions VALUES ('survey', 18, 24, 1772446226232, 'u_q6mh8mmq', NULL, 'Add consent field agree (X17), "agree"', '[{"fieldAdded":{"key":"X17","id":"agree","kind":"consent","rank":[16,16],"title":"agree","options":[{"id":"o1","label":"Yes"}]}}]', 'Add the question "agree"', 0);
INSERT INTO revisions VALUES ('survey', 19, 25, 1772446226234, 'u_q6mh8mmq', NULL, 'Add radio field shift (X18), "shift"', '[{"fieldAdded":{"key":"X18","id":"shift","kind":"radio","rank":[17,17],"title":"shift","options":[{"id":"o1","label":"Early","seats":1},{"id":"o2","label":"Late","seats":1}]}}]', 'Add the question "shift"', 0);
INSERT INTO revisions VALUES ('survey', 20, 26, 1772446226236, 'u_q6mh8mmq', NULL, 'Add input field fax (X19), "fax"', '[{"fieldAdded":{"key":"X19","id":"fax","kind":"input","rank":[18,18],"title":"fax"}}]', 'Add the question "fax"', 0);
INSERT INTO revisions VALUES ('survey', 21, 27, 1772446226238, 'u_q6mh8mmq', NULL, 'Add input field count (X20), "count"', '[{"fieldAdded":{"key":"X20","id":"count","kind":"input","rank":[19,19],"title":"count"}}]', 'Add the question "count"', 0);
INSERT INTO revisions VALUES ('survey', 22, 28, 1772446226241, 'u_q6mh8mmq', NULL, 'Add input field note (X21), "note"', '[{"fieldAdded":{"key":"X21","id":"note","kind":"input","rank":[20,20],"title":"note"}}]', 'Add the question "note"', 0);
INSERT INTO revisions VALUES ('survey', 23, 29, 1772446226243, 'u_q6mh8mmq', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('survey', 24, 32, 1772446226265, 't_jf6bjw1z', NULL, 'Remove field fax (X19), "fax"', '[{"field":["X19",{"removed":{"before":null,"after":"token"}}]}]', 'Remove the question "fax"', 1);
INSERT INTO revisions VALUES ('survey', 25, 33, 1772446226269, 'u_q6mh8mmq', NULL, 'Change name of the app from "Form survey" to "Staff survey", and 3 more changes', '[{"app":{"name":{"before":"Form survey","after":"Staff survey"}}},{"app":{"description":{"before":"","after":"It''s short"}}},{"app":{"theme":{"before":null,"after":"#0f766e"}}},{"app":{"language":{"before":"en","after":"de"}}}]', 'Rename the form from "Form survey" to "Staff survey", and 3 more changes', 0);
INSERT INTO revisions VALUES ('survey', 26, 34, 1772446226272, 'u_q6mh8mmq', NULL, 'Change opens of the app from none to "2026-01-01 09:00 Europe/Berlin", and 4 more changes', '[{"app":{"opens":{"before":null,"after":{"at":"2026-01-01T08:00:00Z","zone":"Europe/Berlin"}}}},{"app":{"closes":{"before":null,"after":{"moment":{"at":"2026-04-01T10:10:26.272Z","zone":"UTC"},"days":30}}}},{"app":{"cap":{"before":null,"after":50}}},{"app":{"thanks":{"before":"","after":"Thanks"}}},{"app":{"closedMessage":{"before":"","after":"Closed"}}}]', 'Open the form at 2026-01-01 09:00 Europe/Berlin, and 4 more changes', 0);
INSERT INTO revisions VALUES ('survey', 27, 35, 1772446226275, 'u_q6mh8mmq', NULL, 'Let other sites post responses', '[{"app":{"crossSite":{"before":false,"after":true}}}]', 'Let other sites post responses', 0);
INSERT INTO revisions VALUES ('survey', 28, 36, 1772446226277, 'u_q6mh8mmq', NULL, 'Change id of field tale (X3) from "story" to "tale"', '[{"field":["X3",{"id":{"before":"story","after":"tale"}}]}]', 'Change what exports call the question "story" from story to tale', 0);
INSERT INTO revisions VALUES ('survey', 29, 37, 1772446226280, 'u_q6mh8mmq', NULL, 'Change type of field note (X21) from "input" to "textarea", and 7 more changes', '[{"field":["X21",{"kind":{"before":"input","after":"textarea"}}]},{"field":["X21",{"title":{"before":"note","after":"Notes"}}]},{"field":["X21",{"name":{"before":"","after":"Note"}}]},{"field":["X21",{"help":{"before":"","after":"Help"}}]},{"field":["X21",{"placeholder":{"before":"","after":"Hint"}}]},{"field":["X21",{"min":{"before":null,"after":1}}]},{"field":["X21",{"max":{"before":null,"after":500}}]},{"field":["X21",{"showIf":{"before":null,"after":{"test":[{"field":"X16","row":"o2"},{"number":["atleast",1]}]}}}]}]', 'Change the question "Notes" from "Short text" to "Long text", and 7 more changes', 0);
INSERT INTO revisions VALUES ('survey', 30, 38, 1772446226283, 'u_q6mh8mmq', NULL, 'Remove field count (X20), "count", and 1 more change', '[{"field":["X20",{"removed":{"before":null,"after":"owner"}}]},{"fieldAdded":{"key":"X22","id":"count","kind":"number","rank":[18,21],"title":"count"}}]', 'Remove the question "count", and 1 more change', 0);
INSERT INTO revisions VALUES ('survey', 31, 39, 1772446226285, 'u_q6mh8mmq', NULL, 'Change minLabel of field mood (X14) from "" to "Low", and 1 more change', '[{"field":["X14",{"minLabel":{"before":"","after":"Low"}}]},{"field":["X14",{"maxLabel":{"before":"","after":"High"}}]}]', 'Change the words for the low end of the question "mood" to "Low", and 1 more change', 0);
INSERT INTO revisions VALUES ('survey', 32, 40, 1772446226288, 'u_q6mh8mmq', NULL, 'Change title of field name (X2) from "Your name" to "Full name"', '[{"field":["X2",{"title":{"before":"Your name","after":"Full name"}}]}]', 'Reword "Your name" as "Full name"', 0);
INSERT INTO revisions VALUES ('survey', 33, 41, 1772446226290, 'u_q6mh8mmq', NULL, 'Change unique of field phone (X6) from false to true', '[{"field":["X6",{"unique":{"before":false,"after":true}}]}]', 'Let no two people give the same answer to the question "phone"', 0);
INSERT INTO revisions VALUES ('survey', 34, 42, 1772446226294, 'u_q6mh8mmq', NULL, 'Reorder the options of field team (X11), and 5 more changes', '[{"field":["X11",{"optionOrder":{"before":[],"after":["o3","o1","o5","o4"]}}]},{"option":["X11","o1",{"seats":{"before":null,"after":9}}]},{"option":["X11","o2",{"removed":{"before":null,"after":"owner"}}]},{"option":["X11","o3",{"seats":{"before":null,"after":9}}]},{"option":["X11","o4",{"seats":{"before":null,"after":9}}]},{"optionAdded":["X11",{"id":"o5","label":"Pink","seats":9}]}]', 'Reorder the options of the question "team", and 5 more changes', 0);
INSERT INTO revisions VALUES ('survey', 35, 43, 1772446226297, 'u_q6mh8mmq', NULL, 'Remove field shift (X18), "shift", and 1 more change', '[{"field":["X18",{"removed":{"before":null,"after":"owner"}}]},{"fieldAdded":{"key":"X23","id":"shift","kind":"checkbox","rank":[17,22],"title":"shift","options":[{"id":"o1","label":"Early","seats":1},{"id":"o2","label":"Late","seats":1}],"shared_seats":{"o1":["X18","o1"],"o2":["X18","o2"]}}}]', 'Remove the question "shift", and 1 more change', 0);
INSERT INTO revisions VALUES ('survey', 36, 44, 1772446226300, 'u_q6mh8mmq', NULL, 'Change score of option "S" of field size (X12) from 1 to 0', '[{"option":["X12","o1",{"score":{"before":1,"after":0}}]}]', 'Change the score for the option "S" of the question "size" from 1 to 0', 0);
INSERT INTO revisions VALUES ('survey', 37, 45, 1772446226302, 'u_q6mh8mmq', NULL, 'Change label of an option of field pets (X13) from "Cat" to "Cats"', '[{"option":["X13","o1",{"label":{"before":"Cat","after":"Cats"}}]}]', 'In the question "pets", reword "Cat" as "Cats"', 0);
INSERT INTO revisions VALUES ('survey', 38, 46, 1772446226305, 'u_q6mh8mmq', NULL, 'Move field agree (X17) up', '[{"field":["X17",{"rank":{"before":[16,16],"after":[0,1,16]}}]}]', 'Move the question "agree" up', 0);
INSERT INTO revisions VALUES ('survey', 39, 47, 1772446226307, 'u_q6mh8mmq', NULL, 'Add scale sum, "sum"', '[{"scaleAdded":{"key":"S1","id":"sum","name":"sum","description":"","formula":"sum","direction":null,"minAnswered":null,"prorate":false,"items":[],"bands":[],"removed":null}}]', 'Add the scale "sum"', 0);
INSERT INTO revisions VALUES ('survey', 40, 48, 1772446226310, 'u_q6mh8mmq', NULL, 'Change items of scale sum from "" to "size, mood (reversed), grid.1, grid.2"', '[{"scale":["S1",{"items":{"before":[],"after":[{"item":{"field":"X12"},"reversed":false},{"item":{"field":"X14"},"reversed":true},{"item":{"field":"X16","row":"o1"},"reversed":false},{"item":{"field":"X16","row":"o2"},"reversed":false}]}}]}]', 'On the scale "sum", count "size", count "mood" in reverse, count "Pay", and 1 more', 0);
INSERT INTO revisions VALUES ('survey', 41, 49, 1772446226314, 'u_q6mh8mmq', NULL, 'Change bands of scale sum from "" to "0 to 4: Low. Take care 5 to 10: High."', '[{"scale":["S1",{"bands":{"before":[],"after":[{"id":"b1","min":0,"max":4,"label":"Low","text":"Take care"},{"id":"b2","min":5,"max":10,"label":"High","text":""}]}}]}]', 'Change the bands of the scale "sum"', 0);
INSERT INTO revisions VALUES ('survey', 42, 50, 1772446226317, 'u_q6mh8mmq', NULL, 'Change name of scale sum from "sum" to "Total", and 4 more changes', '[{"scale":["S1",{"name":{"before":"sum","after":"Total"}}]},{"scale":["S1",{"description":{"before":"","after":"About"}}]},{"scale":["S1",{"direction":{"before":null,"after":"positive"}}]},{"scale":["S1",{"minAnswered":{"before":null,"after":2}}]},{"scale":["S1",{"prorate":{"before":false,"after":true}}]}]', 'Rename the scale "sum" to "Total", and 4 more changes', 0);
INSERT INTO revisions VALUES ('survey', 43, 51, 1772446226321, 'u_q6mh8mmq', NULL, 'Change id of scale total from "sum" to "total"', '[{"scale":["S1",{"id":{"before":"sum","after":"total"}}]}]', 'Change what exports call the scale "Total" from sum to total', 0);
INSERT INTO revisions VALUES ('survey', 44, 52, 1772446226324, 'u_q6mh8mmq', NULL, 'Add rule low, which flags mood = 1', '[{"ruleAdded":{"key":"R1","id":"low","scale":"S1","when":{"test":[{"field":"X14"},{"chose":["o1",true]}]},"message":"Talk to us","removed":null}}]', 'Add the rule that flags a response if "mood" is "1"', 0);
INSERT INTO revisions VALUES ('survey', 45, 53, 1772446226327, 'u_q6mh8mmq', NULL, 'Add rule old, which flags age < 1', '[{"ruleAdded":{"key":"R2","id":"old","scale":null,"when":{"test":[{"field":"X4"},{"number":["under",1]}]},"message":"Old","removed":null}}]', 'Add the rule that flags a response if "age" is under 1', 0);
INSERT INTO revisions VALUES ('survey', 46, 54, 1772446226331, 'u_q6mh8mmq', NULL, 'Remove rule old, which flags age < 1', '[{"rule":["R2",{"removed":{"before":null,"after":"owner"}}]}]', 'Remove the rule that flags a response if "age" is under 1', 0);
INSERT INTO revisions VALUES ('survey', 47, 55, 1772446226335, 'u_q6mh8mmq', NULL, 'Add scale spare, "spare"', '[{"scaleAdded":{"key":"S2","id":"spare","name":"spare","description":"","formula":"sum","direction":null,"minAnswered":null,"prorate":false,"items":[],"bands":[],"removed":null}}]', 'Add the scale "spare"', 0);
INSERT INTO revisions VALUES ('survey', 48, 56, 1772446226338, 'u_q6mh8mmq', NULL, 'Change format of scale spare from "sum" to "avg"', '[{"scale":["S2",{"formula":{"before":"sum","after":"avg"}}]}]', 'Score the scale "spare" as the average', 0);
INSERT INTO revisions VALUES ('survey', 49, 57, 1772446226342, 'u_q6mh8mmq', NULL, 'Remove scale spare', '[{"scale":["S2",{"removed":{"before":null,"after":"owner"}}]}]', 'Remove the scale "spare"', 0);
INSERT INTO revisions VALUES ('survey', 50, 58, 1772446226346, 'u_q6mh8mmq', NULL, 'Change other of option "Dog" of field pets (X13) from false to true', '[{"option":["X13","o2",{"other":{"before":false,"after":true}}]}]', 'Give the option "Dog" of the question "pets" a box to type in', 0);
INSERT INTO revisions VALUES ('survey', 51, 59, 1772446226352, 'u_q6mh8mmq', NULL, 'Import 1 response', '[{"importAdded":{"id":8642998896936708,"digest":"81ce7e632bcbe81b17158e72733e745a69d867f2efc8f2ee72f120d40bc25e11","responses":1,"removed":null}}]', 'Import 1 response', 0);
INSERT INTO revisions VALUES ('survey', 52, 60, 1772446226359, 'u_q6mh8mmq', NULL, 'Import 1 response', '[{"importAdded":{"id":5807330618499994,"digest":"c4a2cf620a187cb231b3c542cbfed0310a104c3827c22e41de380600018c5549","responses":1,"removed":null}}]', 'Import 1 response', 0);
INSERT INTO revisions VALUES ('survey', 53, 61, 1772446226363, 'u_q6mh8mmq', 60, 'Remove the import of 1 response', '[{"import":[{"id":5807330618499994,"digest":"c4a2cf620a187cb231b3c542cbfed0310a104c3827c22e41de380600018c5549","responses":1,"removed":"owner"},{"removed":{"before":null,"after":"owner"}}]}]', 'Remove the import of 1 response', 0);
INSERT INTO revisions VALUES ('quiz', 1, 62, 1772446226367, 'u_q6mh8mmq', NULL, 'Create the app "Form quiz"', '[{"appCreated":{"name":"Form quiz","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form quiz"', 0);
INSERT INTO revisions VALUES ('quiz', 2, 63, 1772446226368, 'u_q6mh8mmq', NULL, 'Add radio field city (X1), "Capital"', '[{"fieldAdded":{"key":"X1","id":"city","kind":"radio","rank":[0,0],"title":"Capital","options":[{"id":"o1","label":"Paris"},{"id":"o2","label":"Lyon"}]}}]', 'Add the question "Capital"', 0);
INSERT INTO revisions VALUES ('quiz', 3, 64, 1772446226370, 'u_q6mh8mmq', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('quiz', 4, 65, 1772446226373, 'u_q6mh8mmq', NULL, 'Change required of field city (X1) from false to true, and 3 more changes', '[{"field":["X1",{"required":{"before":false,"after":true}}]},{"field":["X1",{"right":{"before":[],"after":[["o1"]]}}]},{"field":["X1",{"points":{"before":null,"after":2}}]},{"field":["X1",{"explanation":{"before":"","after":"On the Seine"}}]}]', 'Make the question "Capital" required, and 3 more changes', 0);
INSERT INTO revisions VALUES ('quiz', 5, 66, 1772446226375, 'u_q6mh8mmq', NULL, 'Take one response a browser, and 1 more change', '[{"app":{"once":{"before":false,"after":true}}},{"app":{"showsResults":{"before":false,"after":true}}}]', 'Take one response a browser, and 1 more change', 0);
INSERT INTO revisions VALUES ('quiz', 6, 67, 1772446226399, 'u_q6mh8mmq', NULL, 'Change who may answer from anyone with the link to anyone with the link and the password, and 1 more change', '[{"app":{"access":{"before":"visitor","after":"secret"}}},{"app":{"password":{"before":null,"after":"$argon2id$v=19$m=19456,t=2,p=1$cSbceQ5wQF/Vyh6uLH9Dpw$ugoE7UqYuUBUoPfoWdruWtYGRSYluBXkVLuS6GFaaRo"}}}]', 'Change who may answer from anyone with the link to anyone with the link and the password, and 1 more change', 0);
INSERT INTO revisions VALUES ('job', 1, 68, 1772446226403, 'u_q6mh8mmq', NULL, 'Create the app "Form job"', '[{"appCreated":{"name":"Form job","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form job"', 0);
INSERT INTO revisions VALUES ('job', 2, 69, 1772446226404, 'u_q6mh8mmq', NULL, 'Add hidden field source (X1), "source"', '[{"fieldAdded":{"key":"X1","id":"source","kind":"hidden","rank":[0,0],"title":"source"}}]', 'Add the question "source"', 0);
INSERT INTO revisions VALUES ('job', 3, 70, 1772446226406, 'u_q6mh8mmq', NULL, 'Add file field cv (X2), "cv"', '[{"fieldAdded":{"key":"X2","id":"cv","kind":"file","rank":[1,1],"title":"cv"}}]', 'Add the question "cv"', 0);
INSERT INTO revisions VALUES ('job', 4, 71, 1772446226408, 'u_q6mh8mmq', NULL, 'Add ranking field shifts (X3), "shifts"', '[{"fieldAdded":{"key":"X3","id":"shifts","kind":"ranking","rank":[2,2],"title":"shifts","options":[{"id":"o1","label":"Early"},{"id":"o2","label":"Late"}]}}]', 'Add the question "shifts"', 0);
INSERT INTO revisions VALUES ('job', 5, 72, 1772446226410, 'u_q6mh8mmq', NULL, 'Add number field least (X4), "least"', '[{"fieldAdded":{"key":"X4","id":"least","kind":"number","rank":[3,3],"title":"least"}}]', 'Add the question "least"', 0);
INSERT INTO revisions VALUES ('job', 6, 73, 1772446226412, 'u_q6mh8mmq', NULL, 'Add number field most (X5), "most"', '[{"fieldAdded":{"key":"X5","id":"most","kind":"number","rank":[4,4],"title":"most"}}]', 'Add the question "most"', 0);
INSERT INTO revisions VALUES ('job', 7, 74, 1772446226414, 'u_q6mh8mmq', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('job', 8, 75, 1772446226416, 'u_q6mh8mmq', NULL, 'Change accept of field cv (X2) from [] to ["txt","pdf"], and 1 more change', '[{"field":["X2",{"accept":{"before":[],"after":["txt","pdf"]}}]},{"field":["X2",{"maxSize":{"before":null,"after":1}}]}]', 'Take only txt, pdf files for the question "cv", and 1 more change', 0);
INSERT INTO revisions VALUES ('job', 9, 76, 1772446226418, 'u_q6mh8mmq', NULL, 'Change shuffle of field shifts (X3) from false to true', '[{"field":["X3",{"shuffle":{"before":false,"after":true}}]}]', 'Show the choices of the question "shifts" in a random order', 0);
INSERT INTO revisions VALUES ('job', 10, 77, 1772446226420, 'u_q6mh8mmq', NULL, 'Add rule keen, which flags least < {{most}}', '[{"ruleAdded":{"key":"R1","id":"keen","scale":null,"when":{"compare":[{"item":{"field":"X4"}},"under",{"item":{"field":"X5"}}]},"message":"","removed":null}}]', 'Add the rule that flags a response if "least" is under the answer to "most"', 0);
INSERT INTO revisions VALUES ('job', 11, 78, 1772446226421, 'u_q6mh8mmq', NULL, 'Change when of rule keen from "least < {{most}}" to "least <= {{most}}", and 1 more change', '[{"rule":["R1",{"when":{"before":{"compare":[{"item":{"field":"X4"}},"under",{"item":{"field":"X5"}}]},"after":{"compare":[{"item":{"field":"X4"}},"atmost",{"item":{"field":"X5"}}]}}}]},{"rule":["R1",{"message":{"before":"","after":"Noted"}}]}]', 'Flag a response if "least" is at most the answer to "most", and no longer if "least" is under the answer to "most", and 1 more change', 0);
INSERT INTO revisions VALUES ('job', 12, 79, 1772446226423, 'u_q6mh8mmq', NULL, 'Add scale pay, "pay"', '[{"scaleAdded":{"key":"S1","id":"pay","name":"pay","description":"","formula":"sum","direction":null,"minAnswered":null,"prorate":false,"items":[],"bands":[],"removed":null}}]', 'Add the scale "pay"', 0);
INSERT INTO revisions VALUES ('job', 13, 80, 1772446226425, 'u_q6mh8mmq', NULL, 'Change items of scale pay from "" to "least, most"', '[{"scale":["S1",{"items":{"before":[],"after":[{"item":{"field":"X4"},"reversed":false},{"item":{"field":"X5"},"reversed":false}]}}]}]', 'On the scale "pay", count "least", count "most"', 0);
INSERT INTO revisions VALUES ('job', 14, 81, 1772446226426, 'u_q6mh8mmq', NULL, 'Change bands of scale pay from "" to "10 to 20 or more: High."', '[{"scale":["S1",{"bands":{"before":[],"after":[{"id":"high","min":10,"max":20,"label":"High","text":"","open":true}]}}]}]', 'Change the bands of the scale "pay"', 0);
INSERT INTO revisions VALUES ('job', 15, 82, 1772446226428, 'u_q6mh8mmq', NULL, 'Add ending all, for everyone else', '[{"endingAdded":{"key":"E1","id":"all","rank":[0,0],"when":null,"message":"Thanks","redirect":"","early":false,"discard":false,"removed":null}}]', 'Add the ending for everyone else', 0);
INSERT INTO revisions VALUES ('job', 16, 83, 1772446226430, 'u_q6mh8mmq', NULL, 'Add ending costly, for pay > 90', '[{"endingAdded":{"key":"E2","id":"costly","rank":[1,1],"when":{"compare":[{"scale":"S1"},"over",{"number":90}]},"message":"Hm","redirect":"","early":false,"discard":false,"removed":null}}]', 'Add the ending for those where the score on "pay" is over 90', 0);
INSERT INTO revisions VALUES ('job', 17, 84, 1772446226432, 'u_q6mh8mmq', NULL, 'Move ending costly up, and 5 more changes', '[{"ending":["E2",{"rank":{"before":[1,1],"after":[-1,1]}}]},{"ending":["E2",{"when":{"before":{"compare":[{"scale":"S1"},"over",{"number":90}]},"after":{"compare":[{"scale":"S1"},"over",{"number":99}]}}}]},{"ending":["E2",{"message":{"before":"Hm","after":"Sorry"}}]},{"ending":["E2",{"redirect":{"before":"","after":"https://example.com/?from={{source}}"}}]},{"ending":["E2",{"early":{"before":false,"after":true}}]},{"ending":["E2",{"discard":{"before":false,"after":true}}]}]', 'Move the ending for those where the score on "pay" is over 99 up, and 5 more changes', 0);
INSERT INTO revisions VALUES ('job', 18, 85, 1772446226434, 'u_q6mh8mmq', NULL, 'Add ending old, for everyone else', '[{"endingAdded":{"key":"E3","id":"old","rank":[1,2],"when":null,"message":"Old","redirect":"","early":false,"discard":false,"removed":null}}]', 'Add the ending for everyone else', 0);
INSERT INTO revisions VALUES ('job', 19, 86, 1772446226436, 'u_q6mh8mmq', NULL, 'Remove ending old', '[{"ending":["E3",{"removed":{"before":null,"after":"owner"}}]}]', 'Remove the ending for everyone else', 0);
INSERT INTO revisions VALUES ('job', 20, 87, 1772446226438, 'u_q6mh8mmq', NULL, 'Change sharedDevice of the app from false to true, and 2 more changes', '[{"app":{"sharedDevice":{"before":false,"after":true}}},{"app":{"oneSitting":{"before":false,"after":true}}},{"app":{"maxStorage":{"before":null,"after":5}}}]', 'Stop keeping unsent answers on people''s devices, and 2 more changes', 0);
INSERT INTO revisions VALUES ('job', 21, 88, 1772446226440, 'u_q6mh8mmq', NULL, 'Change sharedDevice of the app from true to false, and 1 more change', '[{"app":{"sharedDevice":{"before":true,"after":false}}},{"app":{"oneSitting":{"before":true,"after":false}}}]', 'Keep unsent answers on people''s devices, and 1 more change', 0);
INSERT INTO revisions VALUES ('job', 22, 90, 1772446226444, 'u_q6mh8mmq', NULL, 'Change logo of the app from none to "![Acme](/images/de8da2e3171d849ee989f7d2.png)"', '[{"app":{"logo":{"before":null,"after":{"image":"/images/de8da2e3171d849ee989f7d2.png","alt":"Acme"}}}}]', 'Add a logo', 0);
INSERT INTO revisions VALUES ('trashed', 1, 94, 1772446226458, 'u_q6mh8mmq', NULL, 'Create the app "Form trashed"', '[{"appCreated":{"name":"Form trashed","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form trashed"', 0);
INSERT INTO revisions VALUES ('trashed', 2, 95, 1772446226460, 'u_q6mh8mmq', NULL, 'Add input field q1 (X1), "q1"', '[{"fieldAdded":{"key":"X1","id":"q1","kind":"input","rank":[0,0],"title":"q1"}}]', 'Add the question "q1"', 0);
INSERT INTO revisions VALUES ('trashed', 3, 96, 1772446226461, 'u_q6mh8mmq', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('trashed', 4, 97, 1772446226465, 'u_q6mh8mmq', NULL, 'Move the app to the trash', '[{"app":{"removed":{"before":null,"after":"owner"}}}]', 'Move the form to the trash', 0);
INSERT INTO revisions VALUES ('poll', 1, 103, 1772446226486, 'u_q6mh8mmq', NULL, 'Create the app "Form poll"', '[{"appCreated":{"name":"Form poll","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form poll"', 0);
INSERT INTO revisions VALUES ('poll', 2, 104, 1772446226488, 'u_q6mh8mmq', NULL, 'Add input field a (X1), "a"', '[{"fieldAdded":{"key":"X1","id":"a","kind":"input","rank":[0,0],"title":"a"}}]', 'Add the question "a"', 0);
INSERT INTO revisions VALUES ('poll', 3, 105, 1772446226490, 'u_q6mh8mmq', NULL, 'Add input field b (X2), "b"', '[{"fieldAdded":{"key":"X2","id":"b","kind":"input","rank":[1,1],"title":"b"}}]', 'Add the question "b"', 0);
INSERT INTO revisions VALUES ('poll', 4, 106, 1772446226492, 'u_q6mh8mmq', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('poll', 5, 112, 1772446226504, 't_jf6bjw1z', NULL, 'Change title of field a (X1) from "a" to "Applied"', '[{"field":["X1",{"title":{"before":"a","after":"Applied"}}]}]', 'Reword "a" as "Applied"', 0);
INSERT INTO revisions VALUES ('guarded', 1, 121, 1772446226525, 'u_q6mh8mmq', NULL, 'Create the app "Form guarded"', '[{"appCreated":{"name":"Form guarded","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form guarded"', 0);
INSERT INTO revisions VALUES ('guarded', 2, 122, 1772446226526, 'u_q6mh8mmq', NULL, 'Add input field q1 (X1), "q1"', '[{"fieldAdded":{"key":"X1","id":"q1","kind":"input","rank":[0,0],"title":"q1"}}]', 'Add the question "q1"', 0);
INSERT INTO revisions VALUES ('guarded', 3, 123, 1772446226528, 'u_q6mh8mmq', NULL, 'Add input field q2 (X2), "q2"', '[{"fieldAdded":{"key":"X2","id":"q2","kind":"input","rank":[1,1],"title":"q2"}}]', 'Add the question "q2"', 0);
INSERT INTO revisions VALUES ('guarded', 4, 124, 1772446226529, 'u_q6mh8mmq', NULL, 'Add input field q3 (X3), "q3"', '[{"fieldAdded":{"key":"X3","id":"q3","kind":"input","rank":[2,2],"title":"q3"}}]', 'Add the question "q3"', 0);
INSERT INTO revisions VALUES ('guarded', 5, 125, 1772446226531, 'u_q6mh8mmq', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('poll', 6, 140, 1772446226631, 't_jf6bjw1z', NULL, 'Change name of the app from "Form poll" to "Poll"', '[{"app":{"name":{"before":"Form poll","after":"Poll"}}}]', 'Rename the form from "Form poll" to "Poll"', 1);
INSERT INTO revisions VALUES ('club', 1, 145, 1772446227637, 'u_q6mh8mmq', NULL, 'Create the app "Form club"', '[{"appCreated":{"name":"Form club","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form club"', 0);
INSERT INTO revisions VALUES ('club', 2, 146, 1772446227639, 'u_q6mh8mmq', NULL, 'Add hidden field team (X1), "team"', '[{"fieldAdded":{"key":"X1","id":"team","kind":"hidden","rank":[0,0],"title":"team"}}]', 'Add the question "team"', 0);
INSERT INTO revisions VALUES ('club', 3, 147, 1772446227641, 'u_q6mh8mmq', NULL, 'Add email field mail (X2), "mail"', '[{"fieldAdded":{"key":"X2","id":"mail","kind":"email","rank":[1,1],"title":"mail"}}]', 'Add the question "mail"', 0);
INSERT INTO revisions VALUES ('club', 4, 148, 1772446227642, 'u_q6mh8mmq', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('secret', 1, 160, 1772446227676, 'u_q6mh8mmq', NULL, 'Create the app "Form secret"', '[{"appCreated":{"name":"Form secret","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form secret"', 0);
INSERT INTO revisions VALUES ('secret', 2, 161, 1772446227677, 'u_q6mh8mmq', NULL, 'Add scale field mood (X1), "mood"', '[{"fieldAdded":{"key":"X1","id":"mood","kind":"scale","rank":[0,0],"title":"mood","min":1,"max":5,"options":[{"id":"o1","label":"1","score":1},{"id":"o2","label":"2","score":2},{"id":"o3","label":"3","score":3},{"id":"o4","label":"4","score":4},{"id":"o5","label":"5","score":5}]}}]', 'Add the question "mood"', 0);
INSERT INTO revisions VALUES ('secret', 3, 162, 1772446227679, 'u_q6mh8mmq', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('secret', 4, 163, 1772446227682, 'u_q6mh8mmq', NULL, 'Make the form anonymous', '[{"app":{"anonymous":{"before":false,"after":true}}}]', 'Make the form anonymous', 0);
INSERT INTO revisions VALUES ('secret', 5, 164, 1772446227683, 'u_q6mh8mmq', NULL, 'Change who may answer from anyone with the link to invited people', '[{"app":{"access":{"before":"visitor","after":"invited"}}}]', 'Change who may answer from anyone with the link to invited people', 0);
INSERT INTO revisions VALUES ('half_purged', 1, 168, 1772446227708, 'u_q6mh8mmq', NULL, 'Create the app "Form half_purged"', '[{"appCreated":{"name":"Form half_purged","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form half_purged"', 0);
INSERT INTO revisions VALUES ('half_purged', 2, 169, 1772446227710, 'u_q6mh8mmq', NULL, 'Add input field q1 (X1), "q1"', '[{"fieldAdded":{"key":"X1","id":"q1","kind":"input","rank":[0,0],"title":"q1"}}]', 'Add the question "q1"', 0);
INSERT INTO revisions VALUES ('half_purged', 3, 170, 1772446227712, 'u_q6mh8mmq', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('half_purged', 4, 171, 1772446227715, 'u_q6mh8mmq', NULL, 'Move the app to the trash', '[{"app":{"removed":{"before":null,"after":"owner"}}}]', 'Move the form to the trash', 0);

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
INSERT INTO responses VALUES ('survey', 1, 1772446226247, 23, 0, NULL, '{"X2":"Zoë \"東京\" O''Neil","X3":"Two\nlines","X4":30.5,"X5":"zoe@example.com","X6":"+44 20 7946 0000","X7":"https://example.com/","X8":"2026-02-28","X9":"14:30","X11":["o2"],"X12":["o2"],"X13":["o1","o2"],"X14":["o1"],"X15":["o10"],"X16":{"o1":"o3","o2":"o4"},"X17":["o1"],"X18":["o1"],"X19":"555 0100","X20":"three","X21":"None"}', NULL, 0);
INSERT INTO responses VALUES ('survey', 2, 1772446226249, 23, 0, NULL, '{"X2":"Al","X4":40,"X11":{"chosen":["o4"],"other":"Teal"},"X12":["o1"],"X14":["o3"]}', NULL, 0);
INSERT INTO responses VALUES ('survey', 3, 1772446226250, 23, 1, NULL, '{"X2":"remove"}', NULL, 0);
INSERT INTO responses VALUES ('survey', 5, 1772446226351, 51, 0, NULL, '{"X2":"Kept","X4":50}', 8642998896936708, 0);
INSERT INTO responses VALUES ('survey', 6, 1772446226358, 52, 1, NULL, '{"X2":"Undone"}', 5807330618499994, 1);
INSERT INTO responses VALUES ('quiz', 1, 1772446226377, 5, 0, NULL, '{"X1":["o1"]}', NULL, 0);
INSERT INTO responses VALUES ('job', 1, 1772446226449, 22, 0, '29449a4f343b96e097a39606f02677a6637e29cfe0eaceac7caebd91685aa50cafba58ac5e', '{"X1":"poster","X2":{"files":[{"id":"nn36rbdbh9ekk7gqyvqw74p1x386014c","size":21,"name":"cv.txt"}]},"X3":{"rank":["o2","o1"]},"X4":9,"X5":12}', NULL, 0);
INSERT INTO responses VALUES ('trashed', 1, 1772446226464, 3, 0, NULL, '{"X1":"an answer"}', NULL, 0);
INSERT INTO responses VALUES ('poll', 1, 1772446226495, 4, 0, NULL, '{"X1":"x","X2":"y"}', NULL, 0);
INSERT INTO responses VALUES ('poll', 2, 1772446226518, 6, 0, NULL, '{"X2":"held","X3":1}', 2137664563880547, 0);
INSERT INTO responses VALUES ('guarded', 1, 1772446226534, 5, 0, NULL, '{"X1":"an answer","X2":"an answer","X3":"an answer"}', NULL, 0);
INSERT INTO responses VALUES ('survey', 7, 1772446226654, 53, 0, NULL, '{"X2":"Delivered"}', NULL, 0);
INSERT INTO responses VALUES ('survey', 8, 1772446227133, 53, 0, NULL, '{"X2":"Undelivered"}', NULL, 0);
INSERT INTO responses VALUES ('club', 1, 1772446227663, 4, 0, NULL, '{"X1":"Red","X2":"ada@example.com"}', NULL, 0);
INSERT INTO responses VALUES ('secret', 1, 1772409600000, 5, 0, NULL, '{"X1":["o2"]}', NULL, 0);
INSERT INTO responses VALUES ('secret', 2, 1772409600000, 5, 0, NULL, '{"X1":["o2"]}', NULL, 0);
INSERT INTO responses VALUES ('secret', 3, 1772409600000, 5, 0, NULL, '{"X1":["o2"]}', NULL, 0);
INSERT INTO responses VALUES ('secret', 4, 1772409600000, 5, 0, NULL, '{"X1":["o2"]}', NULL, 0);
INSERT INTO responses VALUES ('secret', 5, 1772409600000, 5, 0, NULL, '{"X1":["o2"]}', NULL, 0);
INSERT INTO responses VALUES ('half_purged', 1, 1772446227714, 3, 0, NULL, '{"X1":"an answer"}', NULL, 0);
INSERT INTO responses VALUES ('poll', 3, 1772446227718, 6, 0, NULL, '{"X1":"untidied"}', NULL, 0);

CREATE TABLE stagings (
    id         INTEGER PRIMARY KEY,
    app        TEXT NOT NULL REFERENCES apps,
    actor_id   TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    approval   BIGINT,
    proposal   TEXT NOT NULL
);
INSERT INTO stagings VALUES (2137664563880547, 'poll', 't_jf6bjw1z', 1773051026518, 118, '{"additions":[{"fieldAdded":{"key":"X3","id":"c","kind":"number","rank":[2,2],"title":"c"}},{"importAdded":{"id":2137664563880547,"digest":"1796de8c1c8acf9cd5b2d9ac76b01113113c6bdcd0ec7e659a0c6edde157496d","responses":1,"removed":null}}],"tally":{"responses":1,"fields":{"X2":{"answered":1,"typed":0,"sum":0,"options":{}},"X3":{"answered":1,"typed":0,"sum":1000000000000000,"options":{}}}},"report":{"responses":1,"headerRow":1,"columns":[{"column":1,"heading":"b","field":"b","type":"input","new":false,"holds":"the answer","cells":1},{"column":2,"heading":"c","field":"c","type":"number","new":true,"holds":"the answer","cells":1}],"notes":["No column says when they were sent, so they have the time of the import: --time-column names one."]}}');

CREATE TABLE tallies (
    app         TEXT PRIMARY KEY REFERENCES apps,
    last_number BIGINT NOT NULL,
    responses   BIGINT NOT NULL,
    epoch       BIGINT NOT NULL,
    stamp       BIGINT NOT NULL,
    counts      TEXT NOT NULL
);
INSERT INTO tallies VALUES ('survey', 8, 5, 5, 6670438636025079993, '{"responses":5,"fields":{"X2":{"answered":5,"typed":0,"sum":0,"options":{}},"X3":{"answered":1,"typed":0,"sum":0,"options":{}},"X4":{"answered":3,"typed":0,"sum":120500000000000000,"options":{}},"X5":{"answered":1,"typed":0,"sum":0,"options":{}},"X6":{"answered":1,"typed":0,"sum":0,"options":{}},"X7":{"answered":1,"typed":0,"sum":0,"options":{}},"X8":{"answered":1,"typed":0,"sum":0,"options":{}},"X9":{"answered":1,"typed":0,"sum":0,"options":{}},"X11":{"answered":2,"typed":1,"sum":0,"options":{"o2":1,"o4":1}},"X12":{"answered":2,"typed":0,"sum":0,"options":{"o1":1,"o2":1}},"X13":{"answered":1,"typed":0,"sum":0,"options":{"o1":1,"o2":1}},"X14":{"answered":2,"typed":0,"sum":0,"options":{"o1":1,"o3":1}},"X15":{"answered":1,"typed":0,"sum":0,"options":{"o10":1}},"X16":{"answered":1,"typed":0,"sum":0,"options":{"o1":1,"o2":1,"o3":1,"o4":1},"rows":{"o1":{"answered":1,"typed":0,"sum":0,"options":{"o3":1}},"o2":{"answered":1,"typed":0,"sum":0,"options":{"o4":1}}}},"X17":{"answered":1,"typed":0,"sum":0,"options":{"o1":1}},"X18":{"answered":1,"typed":0,"sum":0,"options":{"o1":1}},"X19":{"answered":1,"typed":0,"sum":0,"options":{}},"X20":{"answered":1,"typed":0,"sum":0,"options":{}},"X21":{"answered":1,"typed":0,"sum":0,"options":{}}}}');
INSERT INTO tallies VALUES ('quiz', 1, 1, 0, 5558702377669236528, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{"o1":1}}}}');
INSERT INTO tallies VALUES ('job', 1, 1, 0, -6317907112818106943, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{}},"X2":{"answered":1,"typed":0,"sum":0,"options":{}},"X3":{"answered":1,"typed":0,"sum":0,"options":{"o1":1,"o2":1},"places":{"o1":2,"o2":1}},"X4":{"answered":1,"typed":0,"sum":9000000000000000,"options":{}},"X5":{"answered":1,"typed":0,"sum":12000000000000000,"options":{}}}}');
INSERT INTO tallies VALUES ('trashed', 1, 1, 0, -6136023456625616155, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{}}}}');
INSERT INTO tallies VALUES ('poll', 3, 1, 1, 1301695012030911990, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{}},"X2":{"answered":1,"typed":0,"sum":0,"options":{}}}}');
INSERT INTO tallies VALUES ('guarded', 1, 1, 0, 692236277403317892, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{}},"X2":{"answered":1,"typed":0,"sum":0,"options":{}},"X3":{"answered":1,"typed":0,"sum":0,"options":{}}}}');
INSERT INTO tallies VALUES ('club', 1, 1, 0, 4657523778415651277, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{}},"X2":{"answered":1,"typed":0,"sum":0,"options":{}}}}');
INSERT INTO tallies VALUES ('secret', 5, 5, 0, -7182240952054602532, '{"responses":5,"fields":{"X1":{"answered":5,"typed":0,"sum":0,"options":{"o2":5}}}}');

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
INSERT INTO uniques VALUES ('survey', '0f391fdde457ac4fadd920d4d3e4a9c920815ac467aff8456266acfccde537c8', 1);
INSERT INTO uniques VALUES ('survey', 'a3b17755f9a27bbd384e96a6453775d69854f363b129c0b5acdcaef9e5543472', 1);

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
INSERT INTO owners VALUES ('u_q6mh8mmq', 'owner@example.com', '$argon2id$v=19$m=19456,t=2,p=1$7mebxNIsuO8Tg1KMB96opg$0N0xGxW8TUS9yaZO934Bc5o6BLDAtD4cNxvre1pggd8', 0, 144, 1772532627635);

CREATE TABLE sessions (
    digest     TEXT PRIMARY KEY,
    owner      TEXT NOT NULL REFERENCES owners,
    expires_at BIGINT NOT NULL,
    ends_at    BIGINT NOT NULL
);
INSERT INTO sessions VALUES ('fb04c6705ce4a667dc466310e6c3faced08d7152b8300ea176cfce8462c3df72', 'u_q6mh8mmq', 1772447126195, 1772447126195);
INSERT INTO sessions VALUES ('1625bb9ee451013af9a947b596930cd6642b7fc52e5354bf23617ea6ff46cdf0', 'u_q6mh8mmq', 1772449826570, 1772475026570);

CREATE TABLE failures (
    digest TEXT NOT NULL,
    guess  TEXT NOT NULL,
    at     BIGINT NOT NULL
);
CREATE INDEX failures_by_digest ON failures (digest, at);
INSERT INTO failures VALUES ('dabbe35b8523e7afc8a0c4555b22e2760757d32b1a57493ccb2cffe0b2334f4d', '', 0);
INSERT INTO failures VALUES ('a390ff24299f2c200c3e07abfed55dd931e631ed893b6ba7b070f68f7ace49cb', '', 0);
INSERT INTO failures VALUES ('f2c16c9feaece3ffdacac2ba35b74c5cac6960f29b22186d97762b54c0f561cf', '', 0);
INSERT INTO failures VALUES ('dabbe35b8523e7afc8a0c4555b22e2760757d32b1a57493ccb2cffe0b2334f4d', '', 1772446226647);
INSERT INTO failures VALUES ('a390ff24299f2c200c3e07abfed55dd931e631ed893b6ba7b070f68f7ace49cb', '', 1772446226647);
INSERT INTO failures VALUES ('f2c16c9feaece3ffdacac2ba35b74c5cac6960f29b22186d97762b54c0f561cf', '', 1772446226647);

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
INSERT INTO tokens VALUES ('t_jf6bjw1z', '454534266d3339c3568c6f9ece373efd1ec360d50bea940fb1581cd7f1e332b4', 'claude', 'agent', '[]', 1772442626168, NULL, NULL, 1772446226264, NULL, NULL, NULL, NULL);
INSERT INTO tokens VALUES ('t_xbr2rzvj', 'bcd8175eeecbde7c42d871ded1875b85ed5beaf68fa5650c008a0cc31bde2cc6', 'old', 'agent', '["poll"]', 1772446226521, 1780222226521, 1772446226523, 1772446226522, NULL, NULL, NULL, NULL);
INSERT INTO tokens VALUES ('t_jjmwv859', 'd91e161cf1696da2484a46673f3d86ad0431b3f78d74e5733da8334e6765c755', 'other', 'agent', '[]', 1772446226537, NULL, NULL, 1772446226538, 1772446226543, NULL, NULL, NULL);
INSERT INTO tokens VALUES ('t_3dw0hx29', '0d8a2e48da4dddef06bc1d61da79d0d7ba1802558bdf5f78720fbf75eec862fe', 'Chat', 'agent', '[]', 1772446226577, NULL, NULL, NULL, NULL, 'Chat at 127.0.0.1:9', 'http://127.0.0.1:34673/mcp', 1772449826580);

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
INSERT INTO audit VALUES (1, 1772442626143, 'admin', 'admin', '', 'applied', 'admin owner add', 'admin owner add --email owner@example.com', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '726f9717e7365a438e8db850c5f9ca81749b8dde6db28329ed1c35395c6ee147');
INSERT INTO audit VALUES (2, 1772442626165, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', '', 'signin', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'c6018b26b38ceda13b270694dae66fead694225c2e16a0fea906c9e618846ec1');
INSERT INTO audit VALUES (3, 1772442626168, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess token create', 'assess token create --name claude --role agent', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '6d7d03a3c80404f6fcedc3bc49ac7b5577a2ac4c5be88543728f44e78f0e2e50');
INSERT INTO audit VALUES (4, 1772442626171, 't_jf6bjw1z', 'claude', 'agent', 'blocked', 'assess app clear', 'assess app clear', '', 'Command not allowed: assess app clear: it is not on the role''s allowlist', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '7fc49af1b4731a57b3c5ae8599740eafd9daf1c7a23a138d79a9937f4786acab');
INSERT INTO audit VALUES (5, 1772446226195, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', '', 'signin', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'f7d73385cfe9964d27dbdd5c9ad37ee250083fae71c48bdb66f7ff2cc79424a6');
INSERT INTO audit VALUES (6, 1772442626173, 't_jf6bjw1z', 'claude', 'agent', 'blocked', 'assess app clear', 'assess app clear', '', '1 more like this, folded into one entry', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '2514648055eb533201944f5d98678d510336a071e51ec72889453f205897f005');
INSERT INTO audit VALUES (7, 1772446226199, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id survey --name "Form survey"', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '7c458e0836630744b0cb5e063a0c597ac381c05046af20eb46ee4fb05918f1e0');
INSERT INTO audit VALUES (8, 1772446226201, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id intro --type text --content "**Welcome**"', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '7d7890de13152e5222514168bb81df298ddc779e0fcf6eae26ab4f485e1c63bf');
INSERT INTO audit VALUES (9, 1772446226204, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id name --title "Your name" --required', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '03158da41c4c74f9c93140f5e090660afcc305aa7d14a9b0cd80e207b13bc369');
INSERT INTO audit VALUES (10, 1772446226205, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id story --type textarea', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'b9b5adb9c3e6f768ffd0c6dd1c3a2a4b40366fc63e3c6c62770720cd26dc3b4a');
INSERT INTO audit VALUES (11, 1772446226207, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id age --type number --min 0', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'a54fec375cdade5f59a016839a1130ac248f408ef19f2fb9282d850581adf0ce');
INSERT INTO audit VALUES (12, 1772446226209, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id mail --type email --unique', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '08347e4ed36045780715fd76dd85d5b32d1a6b483d540c302429cfc0c158d9fc');
INSERT INTO audit VALUES (13, 1772446226211, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id phone --type phone', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '93c24e90afa3a1a9de2b6c605b4a20a5272c72e120bb34a0c25c0869af8afd03');
INSERT INTO audit VALUES (14, 1772446226212, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id site --type url', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '46928ae901d8d27638dc8db1c819fcc01e4a62596277cce8355d38cd58ffb915');
INSERT INTO audit VALUES (15, 1772446226214, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id day --type date --min 2026-01-01', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '3203dc745b6d8305bd399ba3657cff5424aa8a3e35e929bea56bb8f092b3d645');
INSERT INTO audit VALUES (16, 1772446226216, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id hour --type time --max 18:00', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '6777de3ce43c163f3f15450a2b600c4f1cfb4aea26bfe23d1a7b7006864dd460');
INSERT INTO audit VALUES (17, 1772446226217, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id more --type page --show-if "age > 17 or name includes o and day answered"', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '9b49ad7d7586387af913167bd89f54c451b8830312c2903820852e27af026725');
INSERT INTO audit VALUES (18, 1772446226220, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id team --type radio --options Red,Green,Blue --other', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '50c029d32ad923403cfe657ffd5f02fb72bac2caa6cb40f08df8894e9b117432');
INSERT INTO audit VALUES (19, 1772446226222, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id size --type select --options S:1,M:2,L:3', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '92062f9f2eb5c743c47e5b372058dc0315468eb5ea6a00c83ef58152c03a89df');
INSERT INTO audit VALUES (20, 1772446226224, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id pets --type checkbox --options Cat,Dog --show-if "team != Blue or day > 2026-01-02"', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '10f2c6edcf7375f19803ce9f26cfe23e3d96f63c45ced7ef50c7dbf2327edb9b');
INSERT INTO audit VALUES (21, 1772446226226, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id mood --type scale --min 1 --max 3', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'b5a34b4b73b21f1002a19675cab8df569026b8f7d6f5b66c1bbe0f4119244983');
INSERT INTO audit VALUES (22, 1772446226228, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id likely --type nps', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '94b6e8d0f31fb51b97f8555e564c92f53592ad4f7c0b942ec55f6755802bf717');
INSERT INTO audit VALUES (23, 1772446226230, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id grid --type matrix --rows Pay,Hours --options Bad:0,Good:2', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '00b5f21f9189dee05a7b5f63710c9155587e70fdbb663029994a7baa9b93a79f');
INSERT INTO audit VALUES (24, 1772446226232, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id agree --type consent', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '0624723fef18d9f70d2275f8c66871db7b54a0b866bd70151665ebbcb2ffdf2f');
INSERT INTO audit VALUES (25, 1772446226234, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id shift --type radio --options Early,Late --seats 1', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '0d35dd6d806bdd46a9c95a7e65b460042ef8be35fc1d6184ad52cacfb116f95b');
INSERT INTO audit VALUES (26, 1772446226236, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id fax', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '4b63aad3c57a1f2313bbea9b7b975f1e04a147c62a1a73919e1abd0d712b59cc');
INSERT INTO audit VALUES (27, 1772446226238, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id count', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '9080ac550cd5e1dd3a7ca09347d161f4ec8d78eacaa94b6dad8983c84337628d');
INSERT INTO audit VALUES (28, 1772446226241, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id note', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '0482548d4f466d1dfb6c6cf39ca7fb7559131547a2b353cda3e6b203d097b9dd');
INSERT INTO audit VALUES (29, 1772446226243, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app survey --form-type visitor', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '4edec8172dabe66ef78e1234e4add00e1fe6f23a8ec505ac1d1b26edc80072ff');
INSERT INTO audit VALUES (30, 1772446226251, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess response remove', 'assess response remove --app survey --id 3', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '51189a8e71265f461804ed4d9168ec0693924581d2d9b79ce10f5e7500eb653d');
INSERT INTO audit VALUES (31, 1772446226255, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess response erase', 'assess response erase --app survey --id 4', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '21eeb00562d9fdcefe9290048b9e187fae29bf605e06eb714c059166f6bcb492');
INSERT INTO audit VALUES (32, 1772446226265, 't_jf6bjw1z', 'claude', 'agent', 'applied', 'assess form remove', 'assess form remove --app survey --id fax', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '1c0fe0eb5a1d615517c3b4a4dff39c1b7202a97000700936d771dcd5026d31bf');
INSERT INTO audit VALUES (33, 1772446226269, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess app update', 'assess app update --name "Staff survey" --description "It''s short" --theme teal --language de --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'a82d9e3b79bca9e44a0828f412563667ae5fab86882067ff07edb65e100f0655');
INSERT INTO audit VALUES (34, 1772446226272, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --opens-at "2026-01-01 09:00 Europe/Berlin" --form-day 30 --max-responses 50 --thanks Thanks --closed-message Closed --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'a842d9cb897611e6970b755d65840476655c43bd93056b20cedbe93befc73161');
INSERT INTO audit VALUES (35, 1772446226275, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess share api', 'assess share api --submit true --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '9740486c5e735d54d74b73cbdabc399635a9b6253fd75105bebaf34a63f0452f');
INSERT INTO audit VALUES (36, 1772446226277, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form set-property', 'assess form set-property --id story --property id --value tale --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'ea1268fc03de8e79ea93a5c2f8a4e05dd77fffe6dca36d13aa8f800682b0b6bd');
INSERT INTO audit VALUES (37, 1772446226280, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id note --type textarea --title Notes --name Note --content Help --placeholder Hint --min 1 --max 500 --show-if "grid.2 >= 1" --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'f69b4593e283b5846480669bf0e84920c393a5c8306bd9f0cfe3cdb7aac1e2f4');
INSERT INTO audit VALUES (38, 1772446226283, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id count --type number --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'c9a3d861e0cdaab9fcbcab2827bee6369254396dbf94d0971d6d9b6958766ad8');
INSERT INTO audit VALUES (39, 1772446226285, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id mood --min-label Low --max-label High --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'bfadf3a5780247ccba5d026ee8aa1fa5399dc81baf6042b4fd49fd446dfe93a9');
INSERT INTO audit VALUES (40, 1772446226288, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id name --title "Full name" --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '130cad1c6b986c3202ab739aa619339f36a78a4d9609a7d700d1c0d324f57119');
INSERT INTO audit VALUES (41, 1772446226290, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id phone --unique --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '27c21fc2c59429eb9d7e5679bbc8044789fefd91e37f434088784dc439f6658e');
INSERT INTO audit VALUES (42, 1772446226294, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id team --options Blue,Red,Pink --seats 9 --replace-options --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '9a662303f84fba976291aad82af990e438788053e330ebe8368fed51dd510f72');
INSERT INTO audit VALUES (43, 1772446226297, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id shift --type checkbox --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '71a0cddd6d0f3c17244a57bbf2d7859246f72a1a72752cd47e85c27b3b14481b');
INSERT INTO audit VALUES (44, 1772446226300, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id size --options S:0,M:2,L:3 --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'ada11e5274041c8357db4e96dd87e1767d213c402f952277d9b5b26a871de932');
INSERT INTO audit VALUES (45, 1772446226302, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form set-property', 'assess form set-property --id pets --property options.0.label --value Cats --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'bfa82c8053e17831e2788c751014866764b17e1c37a9f2e2471eeda2bdc114b4');
INSERT INTO audit VALUES (46, 1772446226305, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form move', 'assess form move --id agree --pos 2 --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'a218c1589b30e29dffc2394d6921ff7f7677d973e27457ff7e2c7790dabc499f');
INSERT INTO audit VALUES (47, 1772446226307, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess scale add', 'assess scale add --id sum --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'a104cbc87714c0ba7122b77e61a973c3b930e775198708beb9f05e373979ba2c');
INSERT INTO audit VALUES (48, 1772446226310, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess scale keys add', 'assess scale keys add --scale sum --fields size,mood,grid --polarities mood:negative --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '983e18e5d9e8fbbdc0a0567ba8ccfd47854845b68dc4086c2cb390851b4009bc');
INSERT INTO audit VALUES (49, 1772446226314, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess scale data add', 'assess scale data add --scale sum --ranges "0-4:Low:Take care,5-10:High" --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '5ac328a6c32d569dc8905c9df6170f75b369d994da34d831ff18942b4403dc56');
INSERT INTO audit VALUES (50, 1772446226317, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess scale update', 'assess scale update --id sum --name Total --kbText About --direction positive --min-answered 2 --prorate --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '4fc3d5c554a030f02979a8704f13763ae598bbdb8089f54cdb89d9ac209fcc3d');
INSERT INTO audit VALUES (51, 1772446226321, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess scale set', 'assess scale set --id sum --property id --value total --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '85daa68cecc0e6a86d549fd965994411f8bbd4be40bdc62114bda7b48f8de45c');
INSERT INTO audit VALUES (52, 1772446226324, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess scale rule add', 'assess scale rule add --scale total --id low --when "mood = 1" --message "Talk to us" --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'e59e7301b924ecbdbf16ddba6ff82de73b5ff29d57fd80d30734659769517ef6');
INSERT INTO audit VALUES (53, 1772446226327, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess scale rule add', 'assess scale rule add --id old --when "age < 1" --message Old --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'd57c7eccb1d27d838d93ba962b575bba801b02995b8b3c3c4ac07d1cd7038431');
INSERT INTO audit VALUES (54, 1772446226331, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess scale rule remove', 'assess scale rule remove --id old --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '1064dd4838d22a78f53951972f51cdcaf209d1608992532f89ea50d18286eea9');
INSERT INTO audit VALUES (55, 1772446226335, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess scale add', 'assess scale add --id spare --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '5d5414cf754791ccd3bdd707ef5fc5b5de4820dc1a8efd5ca84e4f1671f18808');
INSERT INTO audit VALUES (56, 1772446226338, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess scale update', 'assess scale update --id spare --format avg --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'c1373f2ff416952617cb018fb03155406bce083da8d579f52512a1746ba2b193');
INSERT INTO audit VALUES (57, 1772446226342, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess scale remove', 'assess scale remove --id spare --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '0622be7c2209a60b5d2653fe32ca0ac60ce7c42ac6141277d7df0bc5a0c62eac');
INSERT INTO audit VALUES (58, 1772446226346, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --app survey --id pets --options "[\"Cats\",{\"label\":\"Dog\",\"other\":true}]"', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '612d3fd7db27d251a3929c859de2e8d616dbe377048f15114b8f2907ee1d5524');
INSERT INTO audit VALUES (59, 1772446226352, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess response import', 'assess response import --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '9c75fc8c05c2928af7bafd7a67ca5cc9e9473ae2d4b6b0ebd87446c2ddecd95a');
INSERT INTO audit VALUES (60, 1772446226359, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess response import', 'assess response import --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '093d50e2131cab76739f404d2c9373e87c0e4dba925eb82236fea03bb42d9383');
INSERT INTO audit VALUES (61, 1772446226363, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess history undo', 'assess history undo --app survey --id 60', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '1ab0ce16f357c4c945c27a3eb48a477a1d9522ac279519b137caae9ffdf28cec');
INSERT INTO audit VALUES (62, 1772446226367, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id quiz --name "Form quiz"', 'quiz', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'f5b1ddb709cca492d5115832b5daaafe6c640fe1cd4ef49400cd4000b3f560cd');
INSERT INTO audit VALUES (63, 1772446226368, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app quiz --id city --type radio --title Capital --options Paris,Lyon', 'quiz', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '29a405ae1e5d37ad9d1b7356edddbd01abc34c96196cde93d35893da9c7221e0');
INSERT INTO audit VALUES (64, 1772446226370, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app quiz --form-type visitor', 'quiz', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '1e0c272bd6ea837a1cf941bd99b950d8449ea503587431622a7d566340349e5c');
INSERT INTO audit VALUES (65, 1772446226373, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id city --required --answer Paris --score 2 --explanation "On the Seine" --app quiz', 'quiz', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '56afff89d2c6728423f6ab68994ab88728491193ec435de369c82b042423969c');
INSERT INTO audit VALUES (66, 1772446226375, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --form-perm 1 --show-results --app quiz', 'quiz', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '6ffa915add81ccaf9abbaf517bbb7719ab84e883503eff261df84fd4570aa723');
INSERT INTO audit VALUES (67, 1772446226399, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app quiz --form-type secret --password ********', 'quiz', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '8513fa74e89d2fb8c5045b01262b9f12f858e2d132a871fc6e16db0a81faf118');
INSERT INTO audit VALUES (68, 1772446226403, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id job --name "Form job"', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '7ed892dfcee7a36e1b21801d12156377777f51cb74d0ec9b4fdf0a77b90c5465');
INSERT INTO audit VALUES (69, 1772446226404, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app job --id source --type hidden', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '670847e3b3319e22cab61321b6f5d72e557080c2abc4781e754854853a502360');
INSERT INTO audit VALUES (70, 1772446226406, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app job --id cv --type file', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'cb39a01d495b0df96807facb39c9854df67720d9dae87c58436b5f70e8655215');
INSERT INTO audit VALUES (71, 1772446226408, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app job --id shifts --type ranking --options Early,Late', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'e03314c4754e8a90f98dd5e1b40ae733af6629c824ee292998d9220c618ef651');
INSERT INTO audit VALUES (72, 1772446226410, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app job --id least --type number', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'e7c9737da7c0e9aa646d3fdc7e642cea492f0228d6a671e01f172ec9e7f13fd0');
INSERT INTO audit VALUES (73, 1772446226412, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app job --id most --type number', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '8d3aedcd067f6718ba7f84c1ae1c3eb8681316fd08370e49d8fbcfe2ac90d7cf');
INSERT INTO audit VALUES (74, 1772446226414, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app job --form-type visitor', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '6e9eb018ff204b3560cf5a0f7c161d7a88923815f9299b2a8a205538b6b3b62f');
INSERT INTO audit VALUES (75, 1772446226416, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id cv --accept txt,pdf --max-size 1 --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '710ce6f5e41592ba42da046d7f64c7636ada97806bd491f6e626e690870cf8cc');
INSERT INTO audit VALUES (76, 1772446226418, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id shifts --shuffle --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'f81eef437db4f96bb4fbc638f1c7aa225ca62c60df87600df6c0fdfb3d7ac389');
INSERT INTO audit VALUES (77, 1772446226420, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess scale rule add', 'assess scale rule add --id keen --when "least < {{most}}" --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'ad2687d5b0cbd0f71dbc834b779c57bfa03032c00ea0d52e22f4b782c587f57c');
INSERT INTO audit VALUES (78, 1772446226421, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess scale rule update', 'assess scale rule update --id keen --when "least <= {{most}}" --message Noted --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'bcb31733a043bc0020987db5d99d8a8992a5b2f1380deb4d745cdc9bdbf357a0');
INSERT INTO audit VALUES (79, 1772446226423, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess scale add', 'assess scale add --id pay --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '2bf88da802eb7300ea6305420cc2308e7d1255ff6df31ed75f0f0cd96157194a');
INSERT INTO audit VALUES (80, 1772446226425, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess scale keys add', 'assess scale keys add --scale pay --fields least,most --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '7b515f3c428782805424bbe09f200de0f85a72261c7e180d99361bcddb7f0b5f');
INSERT INTO audit VALUES (81, 1772446226426, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess scale data add', 'assess scale data add --scale pay --id high --min 10 --max 20 --value High --open --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '807625e117cc7d34375227bc354aa7c6a56994808ef6715651212512ed0dfcd9');
INSERT INTO audit VALUES (82, 1772446226428, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess ending add', 'assess ending add --id all --message Thanks --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'f03ef232c1e5f6baa555efff1385b089d7452697961eb6aadfa43e5819365102');
INSERT INTO audit VALUES (83, 1772446226430, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess ending add', 'assess ending add --id costly --when "pay > 90" --message Hm --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '391a285223ef6efa21f8e947d36638508f9b688ca0dd169d34ed3424f77b7862');
INSERT INTO audit VALUES (84, 1772446226432, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess ending update', 'assess ending update --id costly --when "pay > 99" --message Sorry --early --discard --pos 1 --redirect "https://example.com/?from={{source}}" --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '2eb6413045a8be769cfad5cd6756681753c1a5076894b97bd66f86e456703c87');
INSERT INTO audit VALUES (85, 1772446226434, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess ending add', 'assess ending add --id old --message Old --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '810059fdc2ffeb3afb18085ac428ef2f0738641bd00bb81c539e844817c22fbb');
INSERT INTO audit VALUES (86, 1772446226436, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess ending remove', 'assess ending remove --id old --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '6065101906943fc9f36369fb927b1ab06da827fa862e46647c47073ce046d40b');
INSERT INTO audit VALUES (87, 1772446226438, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --shared-device --one-sitting --max-storage 5 --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'ac12c578198ba00085c8a503eaba5e2aab1511d87e614b9da8e8bb02673c839b');
INSERT INTO audit VALUES (88, 1772446226440, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --shared-device=false --one-sitting=false --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'a75f220e981883548c9df5d84694eb72bdc6cf9e46ca39cbf65b7ac3ce01b237');
INSERT INTO audit VALUES (89, 1772446226443, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess image add', 'assess image add --name logo --path /images/de8da2e3171d849ee989f7d2.png', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'bcaf0a7002aa03519e9f81989b8fa4897de9e05764818887fa1abac30b2e3af7');
INSERT INTO audit VALUES (90, 1772446226444, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess app update', 'assess app update --app job --logo "/images/de8da2e3171d849ee989f7d2.png" --logo-alt Acme', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '77e40a8ac69246e19ac70a42803cf2d799f2e3116947268962c8f74ad38c67d2');
INSERT INTO audit VALUES (91, 1772446226451, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess response tag', 'assess response tag --app job --id 1 --add Shortlisted', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'bc3941f25cd2e698753a2bf404f9c8e2c6270d0ada496155902e7e468789aadf');
INSERT INTO audit VALUES (92, 1772446226453, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess response note', 'assess response note --app job --id 1 --text ********', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '1e77f3e3d40849237efbff4496617ae69f0f0e421550842f25b73059e15a501d');
INSERT INTO audit VALUES (93, 1772446226454, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess share results', 'assess share results --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '6098dd6c9b6110b1e7b828301b89e18a7c654f22b23b89a140fd4f0387f2ef51');
INSERT INTO audit VALUES (94, 1772446226458, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id trashed --name "Form trashed"', 'trashed', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'a314b696ab0b1e10a502eec1e77ed5672e9dfd4b0c489a2109298f54d41f3083');
INSERT INTO audit VALUES (95, 1772446226460, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app trashed --id q1', 'trashed', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '9872cae817958d7c228b2112a9f0d5725183a153cb33ed6f7d65a055a5d5f598');
INSERT INTO audit VALUES (96, 1772446226461, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app trashed --form-type visitor', 'trashed', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'c1594bc344900011575fbc164f176a0e4562842f69a22cfae15d9dbe6a0291ee');
INSERT INTO audit VALUES (97, 1772446226465, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess app remove', 'assess app remove --app trashed', 'trashed', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'e922491364860aff3af4e3ba8937ce07fc86377df6ab8c90166f58940cab3c57');
INSERT INTO audit VALUES (98, 1772446226467, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id purged --name "Form purged"', 'purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '2340a1deccee909768c15487c12b782c8457f00c5e99fcba41f37c5eda1d69f6');
INSERT INTO audit VALUES (99, 1772446226468, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app purged --id q1', 'purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'ec6e51a0e0fa960879e4e5085f769a8cc1d45c666bc5d4ee279addb3338c0306');
INSERT INTO audit VALUES (100, 1772446226470, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app purged --form-type visitor', 'purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '5be6f86d7b806a02201ed2f485394bec31558e1185f324686f7389b76d17bbb8');
INSERT INTO audit VALUES (101, 1772446226474, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess app remove', 'assess app remove --app purged', 'purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '956d5f821868a6f74ad49b854e4946a6f473e6d50f0df22942118f135b41e35b');
INSERT INTO audit VALUES (102, 1772446226475, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess app purge', 'assess app purge --app purged', 'purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '2488e5ee38c395a2d82b7a209799553c4a6f7f28bc2c131bd70d64a3e4950080');
INSERT INTO audit VALUES (103, 1772446226486, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id poll --name "Form poll"', 'poll', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '3d9158457249e2969a9ce748dc6b1d77ed13be005ba3d225c44784e4b3ced4f7');
INSERT INTO audit VALUES (104, 1772446226488, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app poll --id a', 'poll', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'e2d59619ed8cbc6dd8ac3e0f415d8ec876277aa583f7ae147644d7081e486e61');
INSERT INTO audit VALUES (105, 1772446226490, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app poll --id b', 'poll', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '77caf26b2a4f736b7af4c16fcca8cd07299b1edc6e3bd9e599ae4fd0a045f7cb');
INSERT INTO audit VALUES (106, 1772446226492, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app poll --form-type visitor', 'poll', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '3af544bf23d01bb066fecdc44b7d3146f8ad1f7d848cd440f09fa68594a87852');
INSERT INTO audit VALUES (107, 1772446226497, 't_jf6bjw1z', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id a --title Applied', 'poll', 'the policy has `assess form update` under `ask`', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '1437117251f38f718ec40357be4d467680bc47fe18d4bcb85f016b8b17c4c25b');
INSERT INTO audit VALUES (108, 1772446226499, 't_jf6bjw1z', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id a --title Stale', 'poll', 'the policy has `assess form update` under `ask`', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '540f6a9ff896c4393aad2999988fb264a992204173eba8995b8d49c213893614');
INSERT INTO audit VALUES (109, 1772446226501, 't_jf6bjw1z', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id a --title Cancelled', 'poll', 'the policy has `assess form update` under `ask`', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'c412b544a5f30903d71f50b06bf3cd4843775c539fc190bf88898fd6d2aedaa0');
INSERT INTO audit VALUES (110, 1772446226503, 't_jf6bjw1z', 'claude', 'agent', 'applied', 'assess approval cancel', 'assess approval cancel --id 109', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '6620a6fa319ef6389ba73e89a710ca4f6a8b43d3821f876ed78e3176abde59e7');
INSERT INTO audit VALUES (111, 1772446226504, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess approval approve', 'assess approval approve --id 107', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'bc17932d28d469d4f33d663466516bfc6febf67711c959aa461e534c60b7d1e0');
INSERT INTO audit VALUES (112, 1772446226504, 't_jf6bjw1z', 'claude', 'agent', 'applied', 'assess form update', 'assess form update --app poll --id a --title Applied', 'poll', 'Approved by owner@example.com as request 107', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '4849701cc7e9b4d5e01b9047ff89551d0b8e0c0ac4c5d5994486b48a083e02f2');
INSERT INTO audit VALUES (113, 1772446226507, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess approval approve', 'assess approval approve --id 108', '', 'Marked request 108 stale: what it touches has changed since it was sent', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'eea2cb94696e9db203ec3b563d2d88700639ae22afcda158f9402949b50b548b');
INSERT INTO audit VALUES (114, 1772446226507, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'invalid', 'assess approval approve', 'assess approval approve --id 108', '', 'Request 108 is stale, and was not run: what it touches has changed since it was sent', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '6668bee043675dcf58fa6419eda103304ddb8868bd36454f4aefa1af937afbda');
INSERT INTO audit VALUES (115, 1772446226510, 't_jf6bjw1z', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id b --title Rejected', 'poll', 'the policy has `assess form update` under `ask`', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'b01dfce85c8cfe88440f87a654ceed500659698f6a9d897b0c6d0e14aefdf058');
INSERT INTO audit VALUES (116, 1772446226512, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess approval reject', 'assess approval reject --id 115 --reason "Not that"', '', 'Not that', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'fbecd2247c217eaf87722a44fb470cd83717389b3776046747d647ff198d8f4d');
INSERT INTO audit VALUES (117, 1772446226513, 't_jf6bjw1z', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id a --title Pending --reason Clearer', 'poll', 'the policy has `assess form update` under `ask`', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '88b5abd690dc671c096c65065dfb19c97f2e33b6a70ac562f630c3161f5af743');
INSERT INTO audit VALUES (118, 1772446226518, 't_jf6bjw1z', 'claude', 'agent', 'held', 'assess response import', 'assess response import --create-fields true --app poll', 'poll', 'the policy has `assess response import` under `ask`', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '2e159e326f50269884c377876faa53469a586c2a1bad3336c482f3d3d65b3316');
INSERT INTO audit VALUES (119, 1772446226521, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess token create', 'assess token create --name old --role agent --app poll --expires 90d', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'fbca7397c4401333fae5912d9eea00084cbc0251b2129979913c70e17e267cb4');
INSERT INTO audit VALUES (120, 1772446226523, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess token revoke', 'assess token revoke --id "t_xbr2rzvj"', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '93670908752cdb6159f31c1d82188fb41c2bafd76a1bb54402709feb2e09b66c');
INSERT INTO audit VALUES (121, 1772446226525, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id guarded --name "Form guarded"', 'guarded', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '5ca28bbf868c93dfede9a92c13d3b7fcc1c67e85fd5301a91135cb5993a60c1c');
INSERT INTO audit VALUES (122, 1772446226526, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app guarded --id q1', 'guarded', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '93097adb8dc2d876391a73ffe8e74e08587e8c2df79d67347284b7bec1badb69');
INSERT INTO audit VALUES (123, 1772446226528, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app guarded --id q2', 'guarded', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '3862e0d29754d222d0bab166c77e13d9c983ae28357cbbb5f2343009aba90508');
INSERT INTO audit VALUES (124, 1772446226529, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app guarded --id q3', 'guarded', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'd2c970e23b074637bcddb163e274226225994a4275d452e76e05761ef6536503');
INSERT INTO audit VALUES (125, 1772446226531, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app guarded --form-type visitor', 'guarded', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '9449d961abce7f6c87088428feb2adfd5797acbf3f8c298ff892dceafe51e8b5');
INSERT INTO audit VALUES (126, 1772446226535, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess app protect', 'assess app protect --app guarded', 'guarded', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '26c1a80e93238a9bcf47506ee1ee79d446d7c062fb0128f3db4c3b6d19cba3ec');
INSERT INTO audit VALUES (127, 1772446226537, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess token create', 'assess token create --name other --role agent', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'b6bd2c79c9aa54d424fd37cd8ea74f56cd04228b9c3ffef6e2da8cdf51e39d82');
INSERT INTO audit VALUES (128, 1772446226539, 't_jjmwv859', 'other', 'agent', 'held', 'assess form update', 'assess form update --app guarded --title Drafted --id q2', 'guarded', 'the app is protected', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '815674b6144f38718efb361660d4a26afb77d97fdb1cc2e145b4ff7e4561d0ee');
INSERT INTO audit VALUES (129, 1772446226542, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess approval return', 'assess approval return --id 128 --reason Shorter', '', 'Shorter', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '344a94c63060bc920b47d5cf19352deabb8d45c4eea08ce71ae82faeededd239');
INSERT INTO audit VALUES (130, 1772446226543, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess token pause', 'assess token pause --id "t_jjmwv859"', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'a9a38b20727495429f9d65feef844196b921576358bec843ce90b3b6cf525f77');
INSERT INTO audit VALUES (131, 1772446226544, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'held', 'assess form update', 'assess form update --app guarded --title Drafted --id q3 --draft', 'guarded', 'a draft waits for an owner to publish it', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'a2c207e0e174fc9beb9905ef2d67c93ee44bfccb036d9c62c07b604af2ea19a0');
INSERT INTO audit VALUES (132, 1772446226547, 't_jf6bjw1z', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app guarded --title Drafted --id q1', 'guarded', 'the app is protected', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '9dd94337ebef2b69c547d7bb932942e78d6192687d2cfaa39b88890d071c4180');
INSERT INTO audit VALUES (133, 1772446226550, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess history mark-seen', 'assess history mark-seen --through 1', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'bca90ecc0f65160739b071a66506951e65e911b984c7ae04c77ca9d604395b0a');
INSERT INTO audit VALUES (134, 1772446226551, 't_jf6bjw1z', 'claude', 'agent', 'held', 'assess app update', 'assess app update --app guarded --name Renamed --reason Clearer', 'guarded', 'the app is protected', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '2944a3fa7a1e6776fef3f7cd0e8e6d8eac863dfd8fa9dbb590a103dffb49a8e0');
INSERT INTO audit VALUES (135, 1772446226570, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', '', 'signin --console', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'd9ec4f7d1804d4eadeb82a967f054a56c38ff06600e550eb5e26c997644f31ae');
INSERT INTO audit VALUES (136, 1772446226577, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess token create', 'assess token create --name Chat --role agent', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'f2552874983294c1a4c353c9692c60b6aaa83a8973ca172a6e2d2fa03ec06aa4');
INSERT INTO audit VALUES (137, 1772446226578, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', '', 'oauth grant --id t_3dw0hx29', '', 'To Chat at 127.0.0.1:9', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '34fbd681002c3aeeb212fd49d4b68ff6aa241cc3b0a56ec9f81472c323c43dd3');
INSERT INTO audit VALUES (138, 1772446226581, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess webhook add', 'assess webhook add --url http://127.0.0.1:42777/hook --event response.created --app quiz', 'quiz', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'a8a4c0e654387e138693cc9abb4e11bfdd128f62c17fdd979c767996c3096fe7');
INSERT INTO audit VALUES (139, 1772446226583, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess webhook test', 'assess webhook test --id w_f7pa9zy9', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '271bc6bdd4ff5441a46d9e67dbf91ae3334e096fe86d6cce60c3c3a7a88e0fef');
INSERT INTO audit VALUES (140, 1772446226631, 't_jf6bjw1z', 'claude', 'agent', 'applied', 'assess app update', 'assess app update --app poll --name Poll', 'poll', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '36d900857eca7568a1eacc1438afdd2903538db27d285fd6709b675b7fdf327a');
INSERT INTO audit VALUES (141, 1772446226634, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess policy mark-reviewed', 'assess policy mark-reviewed', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'b369082ad04869f09620855082f8ff297dfbee2d8b0b8ec5fed4a259b29a7120');
INSERT INTO audit VALUES (142, 1772446226648, 'anonymous', 'owner@example.com', '', 'blocked', 'signin', 'signin', '', 'Wrong email or password', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'd5e0f0625755c1da1a83326a425265cd412383a3465b9dd32d36fa5ca211f1b9');
INSERT INTO audit VALUES (143, 1772446226650, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess webhook add', 'assess webhook add --url http://127.0.0.1:40067/hook --event response.created --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '3161433642509976a426d2c2796c5bfd270f4291715419d77dd6c6400229aad3');
INSERT INTO audit VALUES (144, 1772446227635, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess mail alerts', 'assess mail alerts --requests false --digest', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '8e8d1a3344faab21f12659d1c76ea82b4ae03252ebfd37cea86e306c201859ca');
INSERT INTO audit VALUES (145, 1772446227637, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id club --name "Form club"', 'club', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'fe464ab2a788c78a6fc659f2ed47c00e0f70ec01882899fd2cf47fbcae70d6d3');
INSERT INTO audit VALUES (146, 1772446227639, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app club --id team --type hidden', 'club', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '0a3f9055b2de13927de837a2c18e9c88c80caee62b4813f215b32738712deb29');
INSERT INTO audit VALUES (147, 1772446227641, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app club --id mail --type email', 'club', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '0929bbc47881e83e88046b885c22ea4d0db2d19776ef66fe98c8dbb56a02ccc6');
INSERT INTO audit VALUES (148, 1772446227642, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app club --form-type visitor', 'club', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'b95b58d2d59acd7c669ba0370a4997991136257162e3b714117e1f596d479725');
INSERT INTO audit VALUES (149, 1772446227645, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess mail set', 'assess mail set --app club --notify ******** --receipt mail', 'club', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '612cdd07d4eb488f8b2f7535ca461fdaa546631dddb34aaf07673bceacbca76a');
INSERT INTO audit VALUES (150, 1772446227646, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess invite add', 'assess invite add --app club --emails ********', 'club', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'a1dfb863abf3aaafee2c7fa099a37ba43c808d2ab6df89fbbad04a182065a95a');
INSERT INTO audit VALUES (151, 1772446227653, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess invite send', 'assess invite send --app club --subject Join --message "Dear {{name}}"', 'club', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'b8024846d3298ba6fbc92a951aa036f1043825749fcd308eb1ba9fe429fdaa32');
INSERT INTO audit VALUES (152, 1772446227655, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'read', 'assess mail list', 'assess mail list --size 500 --page 1 --state shown', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '00ccf468419e57c1f3d8c99b44012142bd722c6f1d928a562ceef0bf41072b2e');
INSERT INTO audit VALUES (153, 1772446227658, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'read', 'assess mail list', 'assess mail list --size 500 --page 1 --state shown', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'd3ae08b10c1327a47fb5181e547b142459a166e840cd956d6c00ebfaf91c01d3');
INSERT INTO audit VALUES (154, 1772446227659, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'read', 'assess mail list', 'assess mail list --size 500 --page 2 --state shown', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'a3fc62cb6014d1206b7733ad7def2cf0dc1a15e3003c6d275b1498c2069888fa');
INSERT INTO audit VALUES (155, 1772446227660, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess invite add', 'assess invite add --app club --emails ********', 'club', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '0f4e101af7705197162a3ab946d1f8a2d8fbf0f5eef89bf87d093cdecf30bf8d');
INSERT INTO audit VALUES (156, 1772446227669, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'read', 'assess mail list', 'assess mail list --size 500 --page 1 --state shown', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '0d69937dac1bbd463050fd10ec0ef087479e9d0050971e9e2dfae45168b4777e');
INSERT INTO audit VALUES (157, 1772446227671, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'read', 'assess mail list', 'assess mail list --size 500 --page 2 --state shown', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '06adddbc2cc7f3e907e6311ca5c9065634c38e4de8d6712b580452da0708dbcb');
INSERT INTO audit VALUES (158, 1772446227673, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'read', 'assess mail list', 'assess mail list --size 500 --page 1 --state shown', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'd4afc3eaae914d8969249582a6235eba9df0980db154ee601e9395de3e9fed00');
INSERT INTO audit VALUES (159, 1772446227675, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'read', 'assess mail list', 'assess mail list --size 500 --page 2 --state shown', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '5f6174e0fd31d979bc5e6c5fbdfec321a08fecee1db003aa9c946cbd67ded760');
INSERT INTO audit VALUES (160, 1772446227676, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id secret --name "Form secret"', 'secret', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '337ec9ee9e0c64e6f41ed286221b4e272a9f2746c62add4b9eb4654bc1b01de0');
INSERT INTO audit VALUES (161, 1772446227677, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app secret --id mood --type scale', 'secret', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '16cb2fe10159b997ce9b86560d468e6e72e6f7311ce45e4b46902a9d15425c9e');
INSERT INTO audit VALUES (162, 1772446227679, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app secret --form-type visitor', 'secret', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '08d4797ac5826eddcdd3f6ed33c46b8020f11927ddb35075b66fb1db2a88bad0');
INSERT INTO audit VALUES (163, 1772446227682, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app secret --anonymous', 'secret', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '5537f91d6d14a8614615cedfb1159ae1d3598ba8586b2b6a52d0cae8dc31debb');
INSERT INTO audit VALUES (164, 1772446227683, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app secret --form-type invited', 'secret', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '467538488fd9d7a3e2886a58ce6315a23e5e51a5101b1fe5f048cd7b345fdcd3');
INSERT INTO audit VALUES (165, 1772446227686, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess invite add', 'assess invite add --app secret --emails ********', 'secret', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '8833b3893654c75fc8daf0b84748da4b50c983a8846660187f79cf8232b92789');
INSERT INTO audit VALUES (166, 1772446227689, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'read', 'assess invite export', 'assess invite export --app secret', 'secret', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '742eae273ea7448c86d0dfefe0c9c3155251ec801f41987f4611a5cb4002459f');
INSERT INTO audit VALUES (167, 1772446227706, 't_jf6bjw1z', 'claude', 'agent', 'held', 'assess invite remind', 'assess invite remind --app club --subject Again --message Please', 'club', 'the policy has `assess invite remind` under `ask`; mails would be 1, over the limit of 0 a request', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '5171ca9f6b693c23a32a59ade206b4663e7b6687f1ab0553d095387230817bb5');
INSERT INTO audit VALUES (168, 1772446227708, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id half_purged --name "Form half_purged"', 'half_purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '912661be176bbadb054789591bc962bcd470f2d7982471ebae45dcbb1964cc75');
INSERT INTO audit VALUES (169, 1772446227710, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app half_purged --id q1', 'half_purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '9db52726251e0e77387c846aff096778e5038680845e08f89bc01cf70886bb13');
INSERT INTO audit VALUES (170, 1772446227712, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app half_purged --form-type visitor', 'half_purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '2e813b7a7a0147bff4914fdcad8ddac964c489808ffe21a91f88a77676517b14');
INSERT INTO audit VALUES (171, 1772446227715, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess app remove', 'assess app remove --app half_purged', 'half_purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'ffd28748e4dc946be1ad41a65ff75b35d64ea3c99b36c15d8ade5ea1067a4a49');
INSERT INTO audit VALUES (172, 1772446227722, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess app purge', 'assess app purge --app half_purged --rewrite-later', 'half_purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '51cf9add14f1c26af217d7c41bebe638bb65d83e293ef191a2f9cbd0f7bb337f');
INSERT INTO audit VALUES (173, 1772446227725, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess invite remove', 'assess invite remove --app club --emails ******** --rewrite-later', 'club', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '1d20ba333ad2539460aa16ac662ecbf19661ceec76a4e68b200ae58860fda16d');
INSERT INTO audit VALUES (174, 1772446227727, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'applied', 'assess response remove', 'assess response remove --app poll --id 3', 'poll', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'd9fe4010da790c8a6d822ece5ba8b605c6470fb507e451724d0be7b799f93831');
INSERT INTO audit VALUES (175, 1772446227731, 'u_q6mh8mmq', 'owner@example.com', 'owner', 'read', 'assess response summary', 'assess response summary --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '8b65e8b9e04547de4a6ef02dcfe67907aed8c4842b07f277200efb85adcbe0ed');
INSERT INTO audit VALUES (176, 1772446227737, 't_jf6bjw1z', 'claude', 'agent', 'blocked', 'assess app clear', 'assess app clear', '', 'Command not allowed: assess app clear: it is not on the role''s allowlist', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'f712397974d93a9c8a9284cff4ef89f1d4091c6f705e59f53334d323967a4350');

CREATE TABLE audit_quotas (
    actor_id TEXT NOT NULL,
    verdict  TEXT NOT NULL,
    hour     BIGINT NOT NULL,
    entries  BIGINT NOT NULL,
    bytes    BIGINT NOT NULL,
    PRIMARY KEY (actor_id, verdict, hour)
);
INSERT INTO audit_quotas VALUES ('u_q6mh8mmq', 'invalid', 1772445600000, 1, 116);
INSERT INTO audit_quotas VALUES ('anonymous', 'blocked', 1772445600000, 1000000, 29);
INSERT INTO audit_quotas VALUES ('u_q6mh8mmq', 'read', 1772445600000, 9, 419);
INSERT INTO audit_quotas VALUES ('t_jf6bjw1z', 'blocked', 1772445600000, 1000001, 176);

CREATE TABLE audit_folds (
    actor_id TEXT NOT NULL,
    verdict  TEXT NOT NULL,
    path     TEXT NOT NULL,
    hour     BIGINT NOT NULL,
    times    BIGINT NOT NULL,
    entry    TEXT NOT NULL,
    PRIMARY KEY (actor_id, verdict, path, hour)
);
INSERT INTO audit_folds VALUES ('t_jf6bjw1z', 'blocked', 'assess app clear', 1772445600000, 1, '{"at":"2026-03-02T10:10:27.739Z","actor":{"id":"t_jf6bjw1z","name":"claude","role":"agent"},"verdict":"blocked","path":"assess app clear","command":"assess app clear","app":"","reason":"","times":1,"policy":"ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e"}');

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
INSERT INTO spending VALUES ('answered_fields', 1772446227000, 'survey', 'X19', 1);
INSERT INTO spending VALUES ('changes', 1772446227000, 'poll', '', 1);
INSERT INTO spending VALUES ('changes', 1772446227000, 'survey', '', 1);
INSERT INTO spending VALUES ('fields_removed', 1772446227000, 'survey', '', 1);
INSERT INTO spending VALUES ('live_edits', 1772446227000, 'poll', '', 1);
INSERT INTO spending VALUES ('live_edits', 1772446227000, 'survey', '', 1);

CREATE TABLE rejections (
    intent     TEXT PRIMARY KEY,
    approval   BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
INSERT INTO rejections VALUES ('86a3506d09ceebf4d65edbc5d2150412a45dbf2d6e78616a8ae361c6d8beaf9b', 115, 1772532626512);

CREATE TABLE replies (
    digest     TEXT PRIMARY KEY,
    request    TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    reply      TEXT NOT NULL
);
INSERT INTO replies VALUES ('37ecce909849d936ea6239823668baf0e9ee8fcb4ee679c21fc2cdcf1553d653', '12491edf60a594168d6fcc47cf485b849e0a60df4619815534704a3afb65457e', 1772532626577, '{"status":"Done","message":"Save the token now: it is shown only once.","results":[{"id":"t_3dw0hx29","name":"Chat","role":"agent","state":"active","apps":[],"createdAt":"2026-03-02T10:10:26.577Z","lastUsedAt":null,"expiresAt":null,"token":"********"}],"changes":[],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":0,"changes":0,"rescored":0,"reworded":0,"mails":0},"warnings":[],"operation":null}');
INSERT INTO replies VALUES ('9ec1194b333d0945665bf6156079371095a14828950673f715e5eea205dfd62c', 'ae0da50f023d64b964d837670a1f41bc54cadc29503cb0fd7721ab382c721975', 1772532626631, '{"status":"Done","message":"Updated app poll, \"Poll\".","results":[{"id":"poll","name":"Poll","description":"","theme":null,"language":"en","state":"published","fields":2,"responses":1}],"changes":[{"app":"poll","field":null,"key":null,"option":null,"property":"name","before":"Form poll","after":"Poll","answers":0,"answersInAll":0,"text":"Change name of the app from \"Form poll\" to \"Poll\"","headline":"Rename the form from \"Form poll\" to \"Poll\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":0,"mails":0},"warnings":[],"operation":"140"}');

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
INSERT INTO webhooks VALUES ('w_f7pa9zy9', 'http://127.0.0.1:42777/hook', '["response.created"]', 'quiz', 1772446226581, 0, 0, 'the receiver answered 410 Gone', 1772446226630, NULL);
INSERT INTO webhooks VALUES ('w_19rdvbtc', 'http://127.0.0.1:40067/hook', '["response.created"]', 'survey', 1772446226650, 1, 0, 'the receiver answered 500 Internal Server Error', NULL, NULL);

CREATE TABLE outbox (
    id       TEXT PRIMARY KEY,
    webhook  TEXT NOT NULL,
    due_at   BIGINT NOT NULL,
    attempts BIGINT NOT NULL,
    body     TEXT NOT NULL
);
CREATE INDEX outbox_by_webhook ON outbox (webhook, due_at);
INSERT INTO outbox VALUES ('msg_3v4nxfkq9k1f4m5xt4ga9nwt', 'w_f7pa9zy9', 1772446230724, 1, '{"type":"webhook.test","timestamp":"2026-03-02T10:10:26.583Z","data":{"id":"w_f7pa9zy9"}}');
INSERT INTO outbox VALUES ('msg_me0baxrjn7zdhq65jx6je4n4', 'w_19rdvbtc', 1772446232395, 1, '{"type":"response.created","timestamp":"2026-03-02T10:10:27.133Z","data":{"app":"survey","id":"8"}}');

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
INSERT INTO approvals VALUES (107, 't_jf6bjw1z', 1772446226497, 1773051026497, 'ee58243ae345eb30f4036e10a9ad7d6f485b74652fbb112784d30cabd6ae673d', 'applied', '{"at":"2026-03-02T10:10:26.504Z","by":{"id":"u_q6mh8mmq","name":"owner@example.com","role":"owner"},"note":null,"operation":112}', 'Change title of field a (X1) from "a" to "Applied"', 'Reword "a" as "Applied"', NULL, '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"a","title":"Applied"},"password":null}],"seed":{"now":"2026-03-02T10:10:26.496Z","app_id":"k7xewgw0","share_token":"dshy6fhmg63pxjf8bx29rks6","staging":null},"reason":null,"changes":[{"app":"poll","field":"a","key":"X1","option":null,"property":"title","before":"a","after":"Applied","answers":1,"answersInAll":1,"text":"Change title of field a (X1) from \"a\" to \"Applied\"","headline":"Reword \"a\" as \"Applied\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1,"mails":0},"intents":["5c7fdcdd70c8685459b8e5cfcd9e26b9bc89d7d1e4beab329e07f59c911a24f5"],"hold_reasons":[{"command":"assess form update"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (108, 't_jf6bjw1z', 1772446226499, 1773051026499, 'bf0008378b9b4415242aab4e9a129f5259b1516af8da5db33beee958058a0b35', 'stale', '{"at":"2026-03-02T10:10:26.507Z","by":{"id":"u_q6mh8mmq","name":"owner@example.com","role":"owner"},"note":"what it touches has changed since it was sent","operation":null}', 'Change title of field a (X1) from "a" to "Stale"', 'Reword "a" as "Stale"', NULL, '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"a","title":"Stale"},"password":null}],"seed":{"now":"2026-03-02T10:10:26.499Z","app_id":"a1b31g3f","share_token":"z2wynzsv0vbeqvt1x35as3n0","staging":null},"reason":null,"changes":[{"app":"poll","field":"a","key":"X1","option":null,"property":"title","before":"a","after":"Stale","answers":1,"answersInAll":1,"text":"Change title of field a (X1) from \"a\" to \"Stale\"","headline":"Reword \"a\" as \"Stale\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1,"mails":0},"intents":["d24da39898b78de358dbedb1ba0ea778d2e65dc5a655b975f38a8dc622e61d66"],"hold_reasons":[{"command":"assess form update"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (109, 't_jf6bjw1z', 1772446226501, 1773051026501, '7743a3e3abfe4a4584363daa08584c53e6109ad05c872a737d37313e5df20d8c', 'cancelled', '{"at":"2026-03-02T10:10:26.503Z","by":{"id":"t_jf6bjw1z","name":"claude","role":"agent"},"note":null,"operation":null}', 'Change title of field a (X1) from "a" to "Cancelled"', 'Reword "a" as "Cancelled"', NULL, '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"a","title":"Cancelled"},"password":null}],"seed":{"now":"2026-03-02T10:10:26.501Z","app_id":"yfdbkjnd","share_token":"eq4xq2829adymqyn0cjef677","staging":null},"reason":null,"changes":[{"app":"poll","field":"a","key":"X1","option":null,"property":"title","before":"a","after":"Cancelled","answers":1,"answersInAll":1,"text":"Change title of field a (X1) from \"a\" to \"Cancelled\"","headline":"Reword \"a\" as \"Cancelled\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1,"mails":0},"intents":["bb0e0dc8e9438ff57b0c69df4698bd1dd6f74688b9e2f33cd8d273bcf57768dd"],"hold_reasons":[{"command":"assess form update"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (115, 't_jf6bjw1z', 1772446226510, 1773051026510, 'fc6e433e5c8df25710b1b170b81814d394e603d81b6d2c784fdc8b928e85dfc6', 'rejected', '{"at":"2026-03-02T10:10:26.512Z","by":{"id":"u_q6mh8mmq","name":"owner@example.com","role":"owner"},"note":"Not that","operation":null}', 'Change title of field b (X2) from "b" to "Rejected"', 'Reword "b" as "Rejected"', NULL, '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"b","title":"Rejected"},"password":null}],"seed":{"now":"2026-03-02T10:10:26.51Z","app_id":"jhv0gr8q","share_token":"8dffvr0b40a0efq360r88x35","staging":null},"reason":null,"changes":[{"app":"poll","field":"b","key":"X2","option":null,"property":"title","before":"b","after":"Rejected","answers":1,"answersInAll":1,"text":"Change title of field b (X2) from \"b\" to \"Rejected\"","headline":"Reword \"b\" as \"Rejected\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1,"mails":0},"intents":["86a3506d09ceebf4d65edbc5d2150412a45dbf2d6e78616a8ae361c6d8beaf9b"],"hold_reasons":[{"command":"assess form update"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (117, 't_jf6bjw1z', 1772446226513, 1773051026513, '3eff3b534ad08f22cd7cffd7f7392b37beeb4fd854ae7ef1b265f290e0e7f2a0', 'pending', NULL, 'Change title of field a (X1) from "Applied" to "Pending"', 'Reword "Applied" as "Pending"', NULL, '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"a","title":"Pending"},"password":null}],"seed":{"now":"2026-03-02T10:10:26.513Z","app_id":"953fps7v","share_token":"9ta5vz7m2c4bk08bsrdf33vy","staging":null},"reason":"Clearer","changes":[{"app":"poll","field":"a","key":"X1","option":null,"property":"title","before":"Applied","after":"Pending","answers":1,"answersInAll":1,"text":"Change title of field a (X1) from \"Applied\" to \"Pending\"","headline":"Reword \"Applied\" as \"Pending\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1,"mails":0},"intents":["6b5f02a7a180c9e0cb2b9c58b56ed658c0dd85230c8b4f57f59dd18b1bf4e3f7"],"hold_reasons":[{"command":"assess form update"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (118, 't_jf6bjw1z', 1772446226518, 1773051026518, '6d95c51ac6459f01c75109bbf49d77a83c29d9eae0213c0748ad13f82aada6c4', 'pending', NULL, 'Import 1 response, and 1 more change', 'Import 1 response, and 1 more change', NULL, '{"calls":[{"command":"assess response import","args":{"createFields":true,"app":"poll"},"password":null}],"seed":{"now":"2026-03-02T10:10:26.516Z","app_id":"he7azkfh","share_token":"s7r4kfc04xqss9sx1gnnk6tc","staging":2137664563880547},"reason":null,"changes":[{"app":"poll","field":"c","key":"X3","option":null,"property":null,"before":null,"after":{"id":"c","type":"number","title":"c","name":"","content":"","placeholder":"","required":false,"min":null,"max":null,"minLabel":"","maxLabel":"","unique":false,"showIf":null,"answer":[],"score":null,"explanation":"","options":[],"rows":[]},"answers":0,"answersInAll":0,"endsUp":"At position 3 of 3","text":"Add number field c (X3), \"c\"","headline":"Add the question \"c\""},{"app":"poll","field":null,"key":null,"option":null,"property":null,"before":null,"after":{"responses":1},"answers":0,"answersInAll":0,"text":"Import 1 response","headline":"Import 1 response"}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":2,"changes":2,"rescored":0,"reworded":0,"mails":0},"intents":["c00dcfd2a843f95d1c4239ed90af3a4d8f1524938ae7432849a5ab5730281082","08d3710bde1a56dabcd274114948872611ce3170aaaf198627ad755a1ede3833"],"hold_reasons":[{"command":"assess response import"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (128, 't_jjmwv859', 1772446226539, 1775038226539, '6d5ab36e5c3bb88e6115173153437c6a072f6a1a728093a5a4f68f5c4426a3e9', 'returned', '{"at":"2026-03-02T10:10:26.542Z","by":{"id":"u_q6mh8mmq","name":"owner@example.com","role":"owner"},"note":"Shorter","operation":null}', 'Change title of field q2 (X2) from "q2" to "Drafted"', 'Reword "q2" as "Drafted"', 128, '{"calls":[{"command":"assess form update","args":{"app":"guarded","title":"Drafted","id":"q2"},"password":null,"drafted":{"revision":5,"parts":["q2"],"headline":"Reword \"q2\" as \"Drafted\"","seed":{"now":"2026-03-02T10:10:26.538Z","app_id":"8834bzbg","share_token":"9kkfpv099jrf768hdqpr4fq1","staging":null},"reason":null}}],"seed":{"now":"2026-03-02T10:10:26.538Z","app_id":"8834bzbg","share_token":"9kkfpv099jrf768hdqpr4fq1","staging":null},"reason":null,"changes":[{"app":"guarded","field":"q2","key":"X2","option":null,"property":"title","before":"q2","after":"Drafted","answers":1,"answersInAll":1,"text":"Change title of field q2 (X2) from \"q2\" to \"Drafted\"","headline":"Reword \"q2\" as \"Drafted\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1,"mails":0},"intents":["64bcda152c19ce652e091386167e63d3ad96602373918e8e7edcc6bfd37bb4dd"],"hold_reasons":[{"text":"the app is protected"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (131, 'u_q6mh8mmq', 1772446226544, 1775038226544, '77d9e89d604d662c1dbe13b7f5fe47638dbaf85dc145016c87d1d5a1c9cdbf88', 'pending', NULL, 'Change title of field q3 (X3) from "q3" to "Drafted"', 'Reword "q3" as "Drafted"', 131, '{"calls":[{"command":"assess form update","args":{"app":"guarded","title":"Drafted","id":"q3"},"password":null,"drafted":{"revision":5,"parts":["q3"],"headline":"Reword \"q3\" as \"Drafted\"","seed":{"now":"2026-03-02T10:10:26.544Z","app_id":"tntyeaaz","share_token":"15pp2nk5nzwr7mstsaq092ex","staging":null},"reason":null}}],"seed":{"now":"2026-03-02T10:10:26.544Z","app_id":"tntyeaaz","share_token":"15pp2nk5nzwr7mstsaq092ex","staging":null},"reason":null,"changes":[{"app":"guarded","field":"q3","key":"X3","option":null,"property":"title","before":"q3","after":"Drafted","answers":1,"answersInAll":1,"text":"Change title of field q3 (X3) from \"q3\" to \"Drafted\"","headline":"Reword \"q3\" as \"Drafted\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1,"mails":0},"intents":["605a56faa6da5e172d5434e86621fd5df81e929629cd02a7eeda1efc374e97a5"],"hold_reasons":[{"text":"a draft waits for an owner to publish it"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (132, 't_jf6bjw1z', 1772446226547, 1775038226547, '', 'replaced', NULL, 'Change title of field q1 (X1) from "q1" to "Drafted"', 'Reword "q1" as "Drafted"', 132, '{"calls":[],"seed":null,"reason":null,"changes":[],"impact":{},"intents":[],"hold_reasons":[],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (134, 't_jf6bjw1z', 1772446226551, 1775038226551, 'a60d3c2c3ccf268c58e0c90e79e63a10959a9a3a462f5bf66529effb6ffef214', 'pending', NULL, 'Change name of the app from "Form guarded" to "Renamed", and 1 more change', 'Rename the form from "Form guarded" to "Renamed", and 1 more change', 132, '{"calls":[{"command":"assess form update","args":{"app":"guarded","title":"Drafted","id":"q1"},"password":null,"drafted":{"revision":5,"parts":["q1"],"headline":"Reword \"q1\" as \"Drafted\"","seed":{"now":"2026-03-02T10:10:26.547Z","app_id":"4phan8cs","share_token":"20d5fbwk7drcb7vyrfyg7zct","staging":null},"reason":null}},{"command":"assess app update","args":{"app":"guarded","name":"Renamed"},"password":null,"drafted":{"revision":5,"parts":["app.name"],"headline":"Rename the form from \"Form guarded\" to \"Renamed\"","seed":{"now":"2026-03-02T10:10:26.551Z","app_id":"2ssecx59","share_token":"gmbskqv12ah6eg01dv760wzt","staging":null},"reason":"Clearer"}}],"seed":{"now":"2026-03-02T10:10:26.551Z","app_id":"2ssecx59","share_token":"gmbskqv12ah6eg01dv760wzt","staging":null},"reason":"Clearer","changes":[{"app":"guarded","field":null,"key":null,"option":null,"property":"name","before":"Form guarded","after":"Renamed","answers":0,"answersInAll":0,"text":"Change name of the app from \"Form guarded\" to \"Renamed\"","headline":"Rename the form from \"Form guarded\" to \"Renamed\""},{"app":"guarded","field":"q1","key":"X1","option":null,"property":"title","before":"q1","after":"Drafted","answers":1,"answersInAll":1,"text":"Change title of field q1 (X1) from \"q1\" to \"Drafted\"","headline":"Reword \"q1\" as \"Drafted\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":2,"changes":2,"rescored":0,"reworded":1,"mails":0},"intents":["5e377072859f36ec18d23cc3505cbb220165baab2fc6bc2ffc7b66b48eee09b3","9d7b470f101680ca0375676a66230d56f2c7e5b7180ad017864c5d89f2d42d5e"],"hold_reasons":[{"text":"the app is protected"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (167, 't_jf6bjw1z', 1772446227706, 1773051027706, '114ee437c96156786f3bf22b2dde4d8980cf1c5b0e1ef1be1db8065276df35f0fb8a74cb19de6fb464fc06a563670e0c4abc2829f8657f35a57f9edfc95d89d0', 'pending', NULL, 'Send a reminder to 1 person', 'Send a reminder to 1 person', NULL, '{"calls":[{"command":"assess invite remind","args":{"app":"club","subject":"Again","message":"Please"},"password":null}],"seed":{"now":"2026-03-02T10:10:27.706Z","app_id":"p5mwrb72","share_token":"qeym5dsrn8x9j26k0hb2yvg1","staging":null},"reason":null,"changes":[],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":0,"changes":0,"rescored":0,"reworded":0,"mails":1},"intents":["114ee437c96156786f3bf22b2dde4d8980cf1c5b0e1ef1be1db8065276df35f0"],"hold_reasons":[{"command":"assess invite remind"},{"measure":"mails","total":1,"limit":0,"per":"a request"}],"warnings":["The form is open to anyone with its plain link, so people can also answer without being counted as invitees.","This is a demo, so its mail is shown in the console and sent to nobody."],"earlier_note":null,"details":{"headline":"Send a reminder to 1 person","notes":["Mail cannot be taken back. Whoever answers or leaves before it goes is left out, and nobody is added."],"mail":{"from":"Acme <forms@example.com>","subject":"Again","body":"Please\n\n[their own link]\n\nThe link is yours alone, and takes one response. Please do not pass it on.\nTo get no more mail like this:\n[their link to unsubscribe]\n"}},"scope":"{\"last\":4,\"people\":\"04\"}"}');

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
INSERT INTO spending_totals VALUES ('changes', 1772446227000, 2);
INSERT INTO spending_totals VALUES ('fields_removed', 1772446227000, 1);
INSERT INTO spending_totals VALUES ('live_edits', 1772446227000, 2);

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
INSERT INTO files VALUES ('nn36rbdbh9ekk7gqyvqw74p1x386014c', 'job', 'cv.txt', 21, '4ff3992954a8e9dc6d2922ffeb7fc6cdcdf92e8e580fc6f012b3acd9ad0acd0f', 1772446226448, NULL);

CREATE TABLE file_chunks (
    file  TEXT NOT NULL,
    start BIGINT NOT NULL,
    app   TEXT NOT NULL REFERENCES apps,
    bytes BLOB NOT NULL,
    PRIMARY KEY (file, start)
);
INSERT INTO file_chunks VALUES ('nn36rbdbh9ekk7gqyvqw74p1x386014c', 0, 'job', X'54656E207965617273206F662062696379636C6573');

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
INSERT INTO attachments VALUES ('job', 1, 'nn36rbdbh9ekk7gqyvqw74p1x386014c');

CREATE TABLE unfinished (
    app      TEXT NOT NULL REFERENCES apps,
    visit    TEXT NOT NULL,
    saved_at BIGINT NOT NULL,
    inputs   TEXT NOT NULL, invitee BIGINT, files TEXT NOT NULL DEFAULT '[]',
    PRIMARY KEY (app, visit)
);
CREATE INDEX unfinished_by_age ON unfinished (saved_at);
CREATE INDEX unfinished_by_invitee ON unfinished (app, invitee) WHERE invitee IS NOT NULL;
INSERT INTO unfinished VALUES ('job', '29449a4f35-hn6k2bzf0p530zn6', 1772446226456, '_page=0&_ticket=22.29449a4f35-hn6k2bzf0p530zn6.000169ea350f0d5cb66934c42ecbf52566711fd7d79219e05c3fa529abec3a8d&least=4242', NULL, '[]');
INSERT INTO unfinished VALUES ('club', '29449a4fae-6hszed47g85xdtyf', 1772446227666, '_page=0&_ticket=4.29449a4fae-6hszed47g85xdtyf.85ce743469ea34918701aefa7130543ce33feab3907ecf450f518f49766752ff&mail=bo%40&team=Blue', 2, '[]');

CREATE TABLE images (
    path  TEXT PRIMARY KEY,
    name  TEXT,
    at    BIGINT NOT NULL,
    bytes BLOB NOT NULL
);
INSERT INTO images VALUES ('/images/de8da2e3171d849ee989f7d2.png', 'logo', 1772446226442, X'89504E470D0A1A0A6C6F676F');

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
INSERT INTO invitees VALUES ('club', 1, '19n9jx2cq4bd79af93nr', 'ada@example.com', 'Ada', '{"X1":"Red"}', 1);
INSERT INTO invitees VALUES ('club', 2, '5abhrc8asxvxk599y92f', 'bo@example.com', '李波', '{"X1":"Blue"}', NULL);
INSERT INTO invitees VALUES ('club', 3, 't6nq6c5dbx6c79ngxst9', 'cy@example.com', 'Cy', '{"X1":""}', NULL);
INSERT INTO invitees VALUES ('club', 4, 'vhf4j1n3z3hg8ayjdmsm', 'gone@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 1, 'n1fasxxv8qxcrjt041ps', 'p1@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 2, '1h3ejkc0n4y3tweetwb4', 'p2@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 3, 'j3y1f6s93jjfrc23efw4', 'p3@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 4, '3xyjb1ryyc90j1gxschp', 'p4@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 5, 'gpc0b2tfc30ets29gev6', 'p5@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 6, '8f3tgxwhwk4zt9f6g7xv', 'p6@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 7, '74hqnpedchqgsaycjz6g', 'p7@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 8, 'yxhqpjtb50b1s9bxnvre', 'p8@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 9, 'bp5texj8tmszr1gkng9m', 'p9@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 10, '30c3egxtmaz2q7qdtj96', 'p10@example.com', '', '{}', NULL);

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
INSERT INTO mailings VALUES ('club', 151, 'invitation', 1772446227653, 'Join', 'Dear {{name}}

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
INSERT INTO mails VALUES ('ar5q79hnm1mmvpn2y0gns9ay', 'invitation', 'club', 'ada@example.com', 'ada@example.com', 'shown', 1, 1772446227656, 0, 'Join', 'Dear Ada

http://127.0.0.1:34673/s/ajkb8nw4gmkhqmxew7e38p0w-19n9jx2cq4bd79af93nr

The link is yours alone, and takes one response. Please do not pass it on.
To get no more mail like this:
http://127.0.0.1:34673/unsubscribe/3b19fc449e34676bfb8c06e1.dee1f068e960ef276358c59d0a9ea0a934b18d69c26bd75d209384284ee35ad0
', NULL, NULL, NULL, 151, 1);
INSERT INTO mails VALUES ('dxttpvhcgdnhczjaz3gn7wh7', 'invitation', 'club', 'bo@example.com', 'bo@example.com', 'shown', 1, 1772446227656, 0, 'Join', 'Dear 李波

http://127.0.0.1:34673/s/ajkb8nw4gmkhqmxew7e38p0w-5abhrc8asxvxk599y92f

The link is yours alone, and takes one response. Please do not pass it on.
To get no more mail like this:
http://127.0.0.1:34673/unsubscribe/6c3a51ba20d981213418fef5.d4377ee92f4fdfd577d77626d52ad196878802350f60f323bfc3fea69ee4729d
', NULL, NULL, NULL, 151, 2);
INSERT INTO mails VALUES ('sw61c5dd64pyraaytgtgrd5t', 'invitation', 'club', 'cy@example.com', 'cy@example.com', 'shown', 1, 1772446227657, 0, 'Join', 'Dear Cy

http://127.0.0.1:34673/s/ajkb8nw4gmkhqmxew7e38p0w-t6nq6c5dbx6c79ngxst9

The link is yours alone, and takes one response. Please do not pass it on.
To get no more mail like this:
http://127.0.0.1:34673/unsubscribe/5b62dd8201d7f28f363c313d.900dcad167c508246fcd17a475ff0146af10beeb9ac97cce4475c86950398e28
', NULL, NULL, NULL, 151, 3);
INSERT INTO mails VALUES ('hzr9xfrzqdsvkd5tz9nndgv7', 'receipt', 'club', 'ada@example.com', 'ada@example.com', 'shown', 0, 1772446227672, 0, 'Your response to Form club', 'Your response to “Form club” has been saved.

Your confirmation, which anyone who has this link can read:
http://127.0.0.1:34673/s/ajkb8nw4gmkhqmxew7e38p0w/done/1-1772446227663.d118ba4434231f808650e535748ae6e02d928da4366cd8830fda9cf1d517ef57

If this was not you, someone else entered your address. You need do nothing.
To get no more mail like this:
http://127.0.0.1:34673/unsubscribe/3b19fc449e34676bfb8c06e1.dee1f068e960ef276358c59d0a9ea0a934b18d69c26bd75d209384284ee35ad0
', NULL, 1, NULL, NULL, NULL);
INSERT INTO mails VALUES ('kmm8fhp4spsmxbfgknzqcs86', 'notice', 'club', 'boss@example.com', 'boss@example.com', 'shown', 0, 1772446227672, 0, 'Response 1 to "Form club"', '"Form club" has a new response:
http://127.0.0.1:34673/console/apps/club/responses/1

An owner of this form chose to tell you of its responses: http://127.0.0.1:34673/console/apps/club/mail
', NULL, 1, NULL, NULL, NULL);

CREATE TABLE unsubscribed (
    digest TEXT PRIMARY KEY
);
INSERT INTO unsubscribed VALUES ('5b62dd8201d7f28f363c313d');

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
INSERT INTO notes VALUES ('job', 1, 92, 1772446226453, 'owner@example.com', 'Call back');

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
INSERT INTO oauth_grants VALUES ('t_3dw0hx29', 'eyJjbGllbnRfbmFtZSI6IkNoYXQiLCJyZWRpcmVjdF91cmlzIjpbImh0dHA6Ly8xMjcuMC4wLjE6OS9jYWxsYmFjayJdfQ.3684d052938d4277ae3c6722e470c30c71d33d9e5267e679891c9a94411ed91d', 'http://127.0.0.1:9/callback', 'E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM', '035fa51dc59450134b76e9e40d732030fbda50940ee3bf92687f0d7631acd8e1', 1772446526578, '52eb91b74e7b0454b7620e2fa6d463146f6d222b2cdadaae6aacab73bd47729f', 'e986d231803dc9114de5438476a28a859eb5ac7bb2c010bd99ab267466ea78db');
