-- A store in format 6, made by make.rs.

CREATE TABLE migrations (format BIGINT PRIMARY KEY);
INSERT INTO migrations VALUES (1);
INSERT INTO migrations VALUES (2);
INSERT INTO migrations VALUES (3);
INSERT INTO migrations VALUES (4);
INSERT INTO migrations VALUES (5);
INSERT INTO migrations VALUES (6);

CREATE TABLE meta (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO meta VALUES ('server_key', 'msmw30tz2dk10xxvtwwat2188z70ddrsrcn2yzzhrrwzwh2pqkh6');
INSERT INTO meta VALUES ('audit_head', '167:dcee7bed271c50b77960e7da072055d001868a950c2a1cb61aaf124587c0b924');
INSERT INTO meta VALUES ('seen by u_bax52bst', '1');
INSERT INTO meta VALUES ('last_review', '{"at":"2026-03-02T10:10:01.884Z","by":{"id":"u_bax52bst","name":"owner@example.com","role":"owner"},"policy":"ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e"}');
INSERT INTO meta VALUES ('mail_turn', '2026-03-02T10:10:02.224Z 1v6dtrrhvd5nh8ansnsn07vx');
INSERT INTO meta VALUES ('rewrite_later', '386e1f156038f301');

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
, protection TEXT NOT NULL DEFAULT 'off', endings TEXT NOT NULL DEFAULT '[]', mail TEXT, last_invitee BIGINT NOT NULL DEFAULT 0);
CREATE INDEX apps_by_age ON apps (trashed, created_by);
INSERT INTO apps VALUES ('survey', 'j8az0xsr081586zpzf7ppea7', 7, 0, '{"name":"Staff survey","description":"It''s short","theme":"#0f766e","language":"de","access":"visitor","password":null,"once":false,"opens":{"at":"2026-01-01T08:00:00Z","zone":"Europe/Berlin"},"closes":{"moment":{"at":"2026-04-01T10:10:01.073Z","zone":"UTC"},"days":30},"cap":50,"thanks":"Thanks","closedMessage":"Closed","showsResults":false,"crossSite":true,"removed":null}', 'visitor', 53, -5718886767000522334, '{"scales":[{"key":"S1","id":"total","name":"Total","description":"About","formula":"sum","direction":"positive","minAnswered":2,"prorate":true,"items":[{"item":{"field":"X12"},"reversed":false},{"item":{"field":"X14"},"reversed":true},{"item":{"field":"X16","row":"o1"},"reversed":false},{"item":{"field":"X16","row":"o2"},"reversed":false}],"bands":[{"id":"b1","min":0,"max":4,"label":"Low","text":"Take care"},{"id":"b2","min":5,"max":10,"label":"High","text":""}],"removed":null},{"key":"S2","id":"spare","name":"spare","description":"","formula":"avg","direction":null,"minAnswered":null,"prorate":false,"items":[],"bands":[],"removed":"owner"}],"rules":[{"key":"R1","id":"low","scale":"S1","when":{"test":[{"field":"X14"},{"chose":["o1",true]}]},"message":"Talk to us","removed":null},{"key":"R2","id":"old","scale":null,"when":{"test":[{"field":"X4"},{"number":["under",1]}]},"message":"Old","removed":"owner"}]}', '[{"id":6602309514755898,"digest":"81ce7e632bcbe81b17158e72733e745a69d867f2efc8f2ee72f120d40bc25e11","responses":1,"removed":null},{"id":2356975015579601,"digest":"c4a2cf620a187cb231b3c542cbfed0310a104c3827c22e41de380600018c5549","responses":1,"removed":"owner"}]', 'off', '[]', NULL, 0);
INSERT INTO apps VALUES ('quiz', 'kn6h3sv1t356ac9gzcdzry84', 62, 0, '{"name":"Form quiz","description":"","theme":null,"language":"en","access":"secret","password":"$argon2id$v=19$m=19456,t=2,p=1$K1Df1q/6I5r1jt/SGD2vRg$Pluox9BHvZP1KqHnggjQIYVZw4lnUe87rUGJykHYKnQ","once":true,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":true,"crossSite":false,"removed":null}', 'visitor', 6, -4546503555252021192, '{"scales":[],"rules":[]}', '[]', 'off', '[]', NULL, 0);
INSERT INTO apps VALUES ('job', 'jrz8kj4sz5kgahykvmb9s8xw', 68, 0, '{"name":"Form job","description":"","theme":null,"language":"en","access":"visitor","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"logo":{"image":"/images/de8da2e3171d849ee989f7d2.png","alt":"Acme"},"maxStorage":5,"removed":null}', 'visitor', 21, 1865427621881862421, '{"scales":[{"key":"S1","id":"pay","name":"pay","description":"","formula":"sum","direction":null,"minAnswered":null,"prorate":false,"items":[{"item":{"field":"X4"},"reversed":false},{"item":{"field":"X5"},"reversed":false}],"bands":[],"removed":null}],"rules":[{"key":"R1","id":"keen","scale":null,"when":{"compare":[{"item":{"field":"X4"}},"atmost",{"item":{"field":"X5"}}]},"message":"Noted","removed":null}]}', '[]', 'off', '[{"key":"E1","id":"all","rank":[0,0],"when":null,"message":"Thanks","redirect":"","early":false,"discard":false,"removed":null},{"key":"E2","id":"costly","rank":[-1,1],"when":{"compare":[{"scale":"S1"},"over",{"number":99}]},"message":"Sorry","redirect":"https://example.com/?from={{source}}","early":true,"discard":true,"removed":null},{"key":"E3","id":"old","rank":[1,2],"when":null,"message":"Old","redirect":"","early":false,"discard":false,"removed":"owner"}]', NULL, 0);
INSERT INTO apps VALUES ('trashed', 'pd8h0xz8dq6vv4by6pex57x9', 90, 1, '{"name":"Form trashed","description":"","theme":null,"language":"en","access":"visitor","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":"owner"}', 'visitor', 4, -8743636185944728809, '{"scales":[],"rules":[]}', '[]', 'off', '[]', NULL, 0);
INSERT INTO apps VALUES ('purged', NULL, 94, 1, '{}', 'visitor', 4, 2107827485902018974, '{}', '[]', 'off', '[]', NULL, 0);
INSERT INTO apps VALUES ('poll', 'ayfrh4ab6jhqseasg0fp29rd', 99, 0, '{"name":"Poll","description":"","theme":null,"language":"en","access":"visitor","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}', 'visitor', 6, 5661052621412153524, '{"scales":[],"rules":[]}', '[]', 'off', '[]', NULL, 0);
INSERT INTO apps VALUES ('guarded', '7prdc73zdcqar9v0svzb8079', 117, 0, '{"name":"Form guarded","description":"","theme":null,"language":"en","access":"visitor","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}', 'visitor', 5, 2104285223946403947, '{"scales":[],"rules":[]}', '[]', 'on', '[]', NULL, 0);
INSERT INTO apps VALUES ('club', 'c30xmynwytcj2dnwm6rtx5yv', 136, 0, '{"name":"Form club","description":"","theme":null,"language":"en","access":"visitor","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}', 'visitor', 4, -5680978629061563809, '{"scales":[],"rules":[]}', '[]', 'off', '[]', '{"notify":["boss@example.com"],"notices_have_answers":false,"receipts":{"field":"X2","title":"Form club","have_answers":false,"limit":200}}', 4);
INSERT INTO apps VALUES ('secret', 'ax2z5qbyx2xs7mj9ayyyn49y', 151, 0, '{"name":"Form secret","description":"","theme":null,"language":"en","access":"invited","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"anonymous":true,"removed":null}', 'visitor', 5, 802433871400163703, '{"scales":[],"rules":[]}', '[]', 'off', '[]', NULL, 10);
INSERT INTO apps VALUES ('half_purged', NULL, 159, 1, '{}', 'visitor', 4, 2385648845974304144, '{}', '[]', 'off', '[]', NULL, 0);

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
INSERT INTO fields VALUES ('survey', 17, 1772446201165, '{"key":"X18","id":"shift","kind":"radio","rank":[17,17],"title":"shift","options":[{"id":"o1","label":"Early","seats":1},{"id":"o2","label":"Late","seats":1}],"removed":"owner"}');
INSERT INTO fields VALUES ('survey', 18, 1772446201045, '{"key":"X19","id":"fax","kind":"input","rank":[18,18],"title":"fax","removed":"token"}');
INSERT INTO fields VALUES ('survey', 19, 1772446201116, '{"key":"X20","id":"count","kind":"input","rank":[19,19],"title":"count","removed":"owner"}');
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
INSERT INTO revisions VALUES ('survey', 1, 7, 1772446200796, 'u_bax52bst', NULL, 'Create the app "Form survey"', '[{"appCreated":{"name":"Form survey","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form survey"', 0);
INSERT INTO revisions VALUES ('survey', 2, 8, 1772446200801, 'u_bax52bst', NULL, 'Add text field intro (X1), ""', '[{"fieldAdded":{"key":"X1","id":"intro","kind":"text","rank":[0,0],"title":"","help":"**Welcome**"}}]', 'Add the text "**Welcome**"', 0);
INSERT INTO revisions VALUES ('survey', 3, 9, 1772446200808, 'u_bax52bst', NULL, 'Add input field name (X2), "Your name"', '[{"fieldAdded":{"key":"X2","id":"name","kind":"input","rank":[1,1],"title":"Your name","required":true}}]', 'Add the question "Your name", required', 0);
INSERT INTO revisions VALUES ('survey', 4, 10, 1772446200813, 'u_bax52bst', NULL, 'Add textarea field story (X3), "story"', '[{"fieldAdded":{"key":"X3","id":"story","kind":"textarea","rank":[2,2],"title":"story"}}]', 'Add the question "story"', 0);
INSERT INTO revisions VALUES ('survey', 5, 11, 1772446200820, 'u_bax52bst', NULL, 'Add number field age (X4), "age"', '[{"fieldAdded":{"key":"X4","id":"age","kind":"number","rank":[3,3],"title":"age","min":0}}]', 'Add the question "age"', 0);
INSERT INTO revisions VALUES ('survey', 6, 12, 1772446200825, 'u_bax52bst', NULL, 'Add email field mail (X5), "mail"', '[{"fieldAdded":{"key":"X5","id":"mail","kind":"email","rank":[4,4],"title":"mail","unique":true}}]', 'Add the question "mail"', 0);
INSERT INTO revisions VALUES ('survey', 7, 13, 1772446200830, 'u_bax52bst', NULL, 'Add phone field phone (X6), "phone"', '[{"fieldAdded":{"key":"X6","id":"phone","kind":"phone","rank":[5,5],"title":"phone"}}]', 'Add the question "phone"', 0);
INSERT INTO revisions VALUES ('survey', 8, 14, 1772446200837, 'u_bax52bst', NULL, 'Add url field site (X7), "site"', '[{"fieldAdded":{"key":"X7","id":"site","kind":"url","rank":[6,6],"title":"site"}}]', 'Add the question "site"', 0);
INSERT INTO revisions VALUES ('survey', 9, 15, 1772446200846, 'u_bax52bst', NULL, 'Add date field day (X8), "day"', '[{"fieldAdded":{"key":"X8","id":"day","kind":"date","rank":[7,7],"title":"day","min":"2026-01-01"}}]', 'Add the question "day"', 0);
INSERT INTO revisions VALUES ('survey', 10, 16, 1772446200852, 'u_bax52bst', NULL, 'Add time field hour (X9), "hour"', '[{"fieldAdded":{"key":"X9","id":"hour","kind":"time","rank":[8,8],"title":"hour","max":"18:00:00"}}]', 'Add the question "hour"', 0);
INSERT INTO revisions VALUES ('survey', 11, 17, 1772446200865, 'u_bax52bst', NULL, 'Add page field more (X10), ""', '[{"fieldAdded":{"key":"X10","id":"more","kind":"page","rank":[9,9],"title":"","show_if":{"any":[{"test":[{"field":"X4"},{"number":["over",17]}]},{"all":[{"test":[{"field":"X2"},{"contains":"o"}]},{"test":[{"field":"X8"},{"answered":true}]}]}]}}}]', 'Add a page break', 0);
INSERT INTO revisions VALUES ('survey', 12, 18, 1772446200881, 'u_bax52bst', NULL, 'Add radio field team (X11), "team"', '[{"fieldAdded":{"key":"X11","id":"team","kind":"radio","rank":[10,10],"title":"team","options":[{"id":"o1","label":"Red"},{"id":"o2","label":"Green"},{"id":"o3","label":"Blue"},{"id":"o4","label":"Other","other":true}]}}]', 'Add the question "team"', 0);
INSERT INTO revisions VALUES ('survey', 13, 19, 1772446200890, 'u_bax52bst', NULL, 'Add select field size (X12), "size"', '[{"fieldAdded":{"key":"X12","id":"size","kind":"select","rank":[11,11],"title":"size","options":[{"id":"o1","label":"S","score":1},{"id":"o2","label":"M","score":2},{"id":"o3","label":"L","score":3}]}}]', 'Add the question "size"', 0);
INSERT INTO revisions VALUES ('survey', 14, 20, 1772446200897, 'u_bax52bst', NULL, 'Add checkbox field pets (X13), "pets"', '[{"fieldAdded":{"key":"X13","id":"pets","kind":"checkbox","rank":[12,12],"title":"pets","show_if":{"any":[{"test":[{"field":"X11"},{"chose":["o3",false]}]},{"test":[{"field":"X8"},{"text":["over","2026-01-02"]}]}]},"options":[{"id":"o1","label":"Cat"},{"id":"o2","label":"Dog"}]}}]', 'Add the question "pets"', 0);
INSERT INTO revisions VALUES ('survey', 15, 21, 1772446200908, 'u_bax52bst', NULL, 'Add scale field mood (X14), "mood"', '[{"fieldAdded":{"key":"X14","id":"mood","kind":"scale","rank":[13,13],"title":"mood","min":1,"max":3,"options":[{"id":"o1","label":"1","score":1},{"id":"o2","label":"2","score":2},{"id":"o3","label":"3","score":3}]}}]', 'Add the question "mood"', 0);
INSERT INTO revisions VALUES ('survey', 16, 22, 1772446200915, 'u_bax52bst', NULL, 'Add nps field likely (X15), "likely"', '[{"fieldAdded":{"key":"X15","id":"likely","kind":"nps","rank":[14,14],"title":"likely","options":[{"id":"o1","label":"0","score":0},{"id":"o2","label":"1","score":1},{"id":"o3","label":"2","score":2},{"id":"o4","label":"3","score":3},{"id":"o5","label":"4","score":4},{"id":"o6","label":"5","score":5},{"id":"o7","label":"6","score":6},{"id":"o8","label":"7","score":7},{"id":"o9","label":"8","score":8},{"id":"o10","label":"9","score":9},{"id":"o11","label":"10","score":10}]}}]', 'Add the question "likely"', 0);
INSERT INTO revisions VALUES ('survey', 17, 23, 1772446200924, 'u_bax52bst', NULL, 'Add matrix field grid (X16), "grid"', '[{"fieldAdded":{"key":"X16","id":"grid","kind":"matrix","rank":[15,15],"title":"grid","options":[{"id":"o1","label":"Pay","is_row":true},{"id":"o2","label":"Hours","is_row":true},{"id":"o3","label":"Bad","score":0},{"id":"o4","label":"Good","score":2}]}}]', 'Add the question "grid"', 0);
INSERT INTO revisions VALUES ('survey', 18, 24, 1772446200933, 'u_bax52bst', NULL, 'Add consent field agree (X17), "agree"', '[{"fieldAdded":{"key":"X17","id":"agree","kind":"consent","rank":[16,16],"title":"agree","options":[{"id":"o1","label":"Yes"}]}}]', 'Add the question "agree"', 0);
INSERT INTO revisions VALUES ('survey', 19, 25, 1772446200941, 'u_bax52bst', NULL, 'Add radio field shift (X18), "shift"', '[{"fieldAdded":{"key":"X18","id":"shift","kind":"radio","rank":[17,17],"title":"shift","options":[{"id":"o1","label":"Early","seats":1},{"id":"o2","label":"Late","seats":1}]}}]', 'Add the question "shift"', 0);
INSERT INTO revisions VALUES ('survey', 20, 26, 1772446200953, 'u_bax52bst', NULL, 'Add input field fax (X19), "fax"', '[{"fieldAdded":{"key":"X19","id":"fax","kind":"input","rank":[18,18],"title":"fax"}}]', 'Add the question "fax"', 0);
INSERT INTO revisions VALUES ('survey', 21, 27, 1772446200959, 'u_bax52bst', NULL, 'Add input field count (X20), "count"', '[{"fieldAdded":{"key":"X20","id":"count","kind":"input","rank":[19,19],"title":"count"}}]', 'Add the question "count"', 0);
INSERT INTO revisions VALUES ('survey', 22, 28, 1772446200965, 'u_bax52bst', NULL, 'Add input field note (X21), "note"', '[{"fieldAdded":{"key":"X21","id":"note","kind":"input","rank":[20,20],"title":"note"}}]', 'Add the question "note"', 0);
INSERT INTO revisions VALUES ('survey', 23, 29, 1772446200980, 'u_bax52bst', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('survey', 24, 32, 1772446201045, 't_86fj8rrc', NULL, 'Remove field fax (X19), "fax"', '[{"field":["X19",{"removed":{"before":null,"after":"token"}}]}]', 'Remove the question "fax"', 1);
INSERT INTO revisions VALUES ('survey', 25, 33, 1772446201063, 'u_bax52bst', NULL, 'Change name of the app from "Form survey" to "Staff survey", and 3 more changes', '[{"app":{"name":{"before":"Form survey","after":"Staff survey"}}},{"app":{"description":{"before":"","after":"It''s short"}}},{"app":{"theme":{"before":null,"after":"#0f766e"}}},{"app":{"language":{"before":"en","after":"de"}}}]', 'Rename the form from "Form survey" to "Staff survey", and 3 more changes', 0);
INSERT INTO revisions VALUES ('survey', 26, 34, 1772446201074, 'u_bax52bst', NULL, 'Change opens of the app from none to "2026-01-01 09:00 Europe/Berlin", and 4 more changes', '[{"app":{"opens":{"before":null,"after":{"at":"2026-01-01T08:00:00Z","zone":"Europe/Berlin"}}}},{"app":{"closes":{"before":null,"after":{"moment":{"at":"2026-04-01T10:10:01.073Z","zone":"UTC"},"days":30}}}},{"app":{"cap":{"before":null,"after":50}}},{"app":{"thanks":{"before":"","after":"Thanks"}}},{"app":{"closedMessage":{"before":"","after":"Closed"}}}]', 'Open the form at 2026-01-01 09:00 Europe/Berlin, and 4 more changes', 0);
INSERT INTO revisions VALUES ('survey', 27, 35, 1772446201085, 'u_bax52bst', NULL, 'Let other sites post responses', '[{"app":{"crossSite":{"before":false,"after":true}}}]', 'Let other sites post responses', 0);
INSERT INTO revisions VALUES ('survey', 28, 36, 1772446201096, 'u_bax52bst', NULL, 'Change id of field tale (X3) from "story" to "tale"', '[{"field":["X3",{"id":{"before":"story","after":"tale"}}]}]', 'Change what exports call the question "story" from story to tale', 0);
INSERT INTO revisions VALUES ('survey', 29, 37, 1772446201105, 'u_bax52bst', NULL, 'Change type of field note (X21) from "input" to "textarea", and 7 more changes', '[{"field":["X21",{"kind":{"before":"input","after":"textarea"}}]},{"field":["X21",{"title":{"before":"note","after":"Notes"}}]},{"field":["X21",{"name":{"before":"","after":"Note"}}]},{"field":["X21",{"help":{"before":"","after":"Help"}}]},{"field":["X21",{"placeholder":{"before":"","after":"Hint"}}]},{"field":["X21",{"min":{"before":null,"after":1}}]},{"field":["X21",{"max":{"before":null,"after":500}}]},{"field":["X21",{"showIf":{"before":null,"after":{"test":[{"field":"X16","row":"o2"},{"number":["atleast",1]}]}}}]}]', 'Change the question "Notes" from "Short text" to "Long text", and 7 more changes', 0);
INSERT INTO revisions VALUES ('survey', 30, 38, 1772446201116, 'u_bax52bst', NULL, 'Remove field count (X20), "count", and 1 more change', '[{"field":["X20",{"removed":{"before":null,"after":"owner"}}]},{"fieldAdded":{"key":"X22","id":"count","kind":"number","rank":[18,21],"title":"count"}}]', 'Remove the question "count", and 1 more change', 0);
INSERT INTO revisions VALUES ('survey', 31, 39, 1772446201126, 'u_bax52bst', NULL, 'Change minLabel of field mood (X14) from "" to "Low", and 1 more change', '[{"field":["X14",{"minLabel":{"before":"","after":"Low"}}]},{"field":["X14",{"maxLabel":{"before":"","after":"High"}}]}]', 'Change the words for the low end of the question "mood" to "Low", and 1 more change', 0);
INSERT INTO revisions VALUES ('survey', 32, 40, 1772446201134, 'u_bax52bst', NULL, 'Change title of field name (X2) from "Your name" to "Full name"', '[{"field":["X2",{"title":{"before":"Your name","after":"Full name"}}]}]', 'Reword "Your name" as "Full name"', 0);
INSERT INTO revisions VALUES ('survey', 33, 41, 1772446201142, 'u_bax52bst', NULL, 'Change unique of field phone (X6) from false to true', '[{"field":["X6",{"unique":{"before":false,"after":true}}]}]', 'Let no two people give the same answer to the question "phone"', 0);
INSERT INTO revisions VALUES ('survey', 34, 42, 1772446201155, 'u_bax52bst', NULL, 'Reorder the options of field team (X11), and 5 more changes', '[{"field":["X11",{"optionOrder":{"before":[],"after":["o3","o1","o5","o4"]}}]},{"option":["X11","o1",{"seats":{"before":null,"after":9}}]},{"option":["X11","o2",{"removed":{"before":null,"after":"owner"}}]},{"option":["X11","o3",{"seats":{"before":null,"after":9}}]},{"option":["X11","o4",{"seats":{"before":null,"after":9}}]},{"optionAdded":["X11",{"id":"o5","label":"Pink","seats":9}]}]', 'Reorder the options of the question "team", and 5 more changes', 0);
INSERT INTO revisions VALUES ('survey', 35, 43, 1772446201165, 'u_bax52bst', NULL, 'Remove field shift (X18), "shift", and 1 more change', '[{"field":["X18",{"removed":{"before":null,"after":"owner"}}]},{"fieldAdded":{"key":"X23","id":"shift","kind":"checkbox","rank":[17,22],"title":"shift","options":[{"id":"o1","label":"Early","seats":1},{"id":"o2","label":"Late","seats":1}],"shared_seats":{"o1":["X18","o1"],"o2":["X18","o2"]}}}]', 'Remove the question "shift", and 1 more change', 0);
INSERT INTO revisions VALUES ('survey', 36, 44, 1772446201174, 'u_bax52bst', NULL, 'Change score of option "S" of field size (X12) from 1 to 0', '[{"option":["X12","o1",{"score":{"before":1,"after":0}}]}]', 'Change the score for the option "S" of the question "size" from 1 to 0', 0);
INSERT INTO revisions VALUES ('survey', 37, 45, 1772446201182, 'u_bax52bst', NULL, 'Change label of an option of field pets (X13) from "Cat" to "Cats"', '[{"option":["X13","o1",{"label":{"before":"Cat","after":"Cats"}}]}]', 'In the question "pets", reword "Cat" as "Cats"', 0);
INSERT INTO revisions VALUES ('survey', 38, 46, 1772446201189, 'u_bax52bst', NULL, 'Move field agree (X17) up', '[{"field":["X17",{"rank":{"before":[16,16],"after":[0,1,16]}}]}]', 'Move the question "agree" up', 0);
INSERT INTO revisions VALUES ('survey', 39, 47, 1772446201196, 'u_bax52bst', NULL, 'Add scale sum, "sum"', '[{"scaleAdded":{"key":"S1","id":"sum","name":"sum","description":"","formula":"sum","direction":null,"minAnswered":null,"prorate":false,"items":[],"bands":[],"removed":null}}]', 'Add the scale "sum"', 0);
INSERT INTO revisions VALUES ('survey', 40, 48, 1772446201204, 'u_bax52bst', NULL, 'Change items of scale sum from "" to "size, mood (reversed), grid.1, grid.2"', '[{"scale":["S1",{"items":{"before":[],"after":[{"item":{"field":"X12"},"reversed":false},{"item":{"field":"X14"},"reversed":true},{"item":{"field":"X16","row":"o1"},"reversed":false},{"item":{"field":"X16","row":"o2"},"reversed":false}]}}]}]', 'On the scale "sum", count "size", count "mood" in reverse, count "Pay", and 1 more', 0);
INSERT INTO revisions VALUES ('survey', 41, 49, 1772446201212, 'u_bax52bst', NULL, 'Change bands of scale sum from "" to "0 to 4: Low. Take care 5 to 10: High."', '[{"scale":["S1",{"bands":{"before":[],"after":[{"id":"b1","min":0,"max":4,"label":"Low","text":"Take care"},{"id":"b2","min":5,"max":10,"label":"High","text":""}]}}]}]', 'Change the bands of the scale "sum"', 0);
INSERT INTO revisions VALUES ('survey', 42, 50, 1772446201220, 'u_bax52bst', NULL, 'Change name of scale sum from "sum" to "Total", and 4 more changes', '[{"scale":["S1",{"name":{"before":"sum","after":"Total"}}]},{"scale":["S1",{"description":{"before":"","after":"About"}}]},{"scale":["S1",{"direction":{"before":null,"after":"positive"}}]},{"scale":["S1",{"minAnswered":{"before":null,"after":2}}]},{"scale":["S1",{"prorate":{"before":false,"after":true}}]}]', 'Rename the scale "sum" to "Total", and 4 more changes', 0);
INSERT INTO revisions VALUES ('survey', 43, 51, 1772446201228, 'u_bax52bst', NULL, 'Change id of scale total from "sum" to "total"', '[{"scale":["S1",{"id":{"before":"sum","after":"total"}}]}]', 'Change what exports call the scale "Total" from sum to total', 0);
INSERT INTO revisions VALUES ('survey', 44, 52, 1772446201236, 'u_bax52bst', NULL, 'Add rule low, which flags mood = 1', '[{"ruleAdded":{"key":"R1","id":"low","scale":"S1","when":{"test":[{"field":"X14"},{"chose":["o1",true]}]},"message":"Talk to us","removed":null}}]', 'Add the rule that flags a response if "mood" is "1"', 0);
INSERT INTO revisions VALUES ('survey', 45, 53, 1772446201244, 'u_bax52bst', NULL, 'Add rule old, which flags age < 1', '[{"ruleAdded":{"key":"R2","id":"old","scale":null,"when":{"test":[{"field":"X4"},{"number":["under",1]}]},"message":"Old","removed":null}}]', 'Add the rule that flags a response if "age" is under 1', 0);
INSERT INTO revisions VALUES ('survey', 46, 54, 1772446201252, 'u_bax52bst', NULL, 'Remove rule old, which flags age < 1', '[{"rule":["R2",{"removed":{"before":null,"after":"owner"}}]}]', 'Remove the rule that flags a response if "age" is under 1', 0);
INSERT INTO revisions VALUES ('survey', 47, 55, 1772446201265, 'u_bax52bst', NULL, 'Add scale spare, "spare"', '[{"scaleAdded":{"key":"S2","id":"spare","name":"spare","description":"","formula":"sum","direction":null,"minAnswered":null,"prorate":false,"items":[],"bands":[],"removed":null}}]', 'Add the scale "spare"', 0);
INSERT INTO revisions VALUES ('survey', 48, 56, 1772446201277, 'u_bax52bst', NULL, 'Change format of scale spare from "sum" to "avg"', '[{"scale":["S2",{"formula":{"before":"sum","after":"avg"}}]}]', 'Score the scale "spare" as the average', 0);
INSERT INTO revisions VALUES ('survey', 49, 57, 1772446201289, 'u_bax52bst', NULL, 'Remove scale spare', '[{"scale":["S2",{"removed":{"before":null,"after":"owner"}}]}]', 'Remove the scale "spare"', 0);
INSERT INTO revisions VALUES ('survey', 50, 58, 1772446201301, 'u_bax52bst', NULL, 'Change other of option "Dog" of field pets (X13) from false to true', '[{"option":["X13","o2",{"other":{"before":false,"after":true}}]}]', 'Give the option "Dog" of the question "pets" a box to type in', 0);
INSERT INTO revisions VALUES ('survey', 51, 59, 1772446201320, 'u_bax52bst', NULL, 'Import 1 response', '[{"importAdded":{"id":6602309514755898,"digest":"81ce7e632bcbe81b17158e72733e745a69d867f2efc8f2ee72f120d40bc25e11","responses":1,"removed":null}}]', 'Import 1 response', 0);
INSERT INTO revisions VALUES ('survey', 52, 60, 1772446201338, 'u_bax52bst', NULL, 'Import 1 response', '[{"importAdded":{"id":2356975015579601,"digest":"c4a2cf620a187cb231b3c542cbfed0310a104c3827c22e41de380600018c5549","responses":1,"removed":null}}]', 'Import 1 response', 0);
INSERT INTO revisions VALUES ('survey', 53, 61, 1772446201350, 'u_bax52bst', 60, 'Remove the import of 1 response', '[{"import":[{"id":2356975015579601,"digest":"c4a2cf620a187cb231b3c542cbfed0310a104c3827c22e41de380600018c5549","responses":1,"removed":"owner"},{"removed":{"before":null,"after":"owner"}}]}]', 'Remove the import of 1 response', 0);
INSERT INTO revisions VALUES ('quiz', 1, 62, 1772446201362, 'u_bax52bst', NULL, 'Create the app "Form quiz"', '[{"appCreated":{"name":"Form quiz","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form quiz"', 0);
INSERT INTO revisions VALUES ('quiz', 2, 63, 1772446201367, 'u_bax52bst', NULL, 'Add radio field city (X1), "Capital"', '[{"fieldAdded":{"key":"X1","id":"city","kind":"radio","rank":[0,0],"title":"Capital","options":[{"id":"o1","label":"Paris"},{"id":"o2","label":"Lyon"}]}}]', 'Add the question "Capital"', 0);
INSERT INTO revisions VALUES ('quiz', 3, 64, 1772446201372, 'u_bax52bst', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('quiz', 4, 65, 1772446201379, 'u_bax52bst', NULL, 'Change required of field city (X1) from false to true, and 3 more changes', '[{"field":["X1",{"required":{"before":false,"after":true}}]},{"field":["X1",{"right":{"before":[],"after":[["o1"]]}}]},{"field":["X1",{"points":{"before":null,"after":2}}]},{"field":["X1",{"explanation":{"before":"","after":"On the Seine"}}]}]', 'Make the question "Capital" required, and 3 more changes', 0);
INSERT INTO revisions VALUES ('quiz', 5, 66, 1772446201385, 'u_bax52bst', NULL, 'Take one response a browser, and 1 more change', '[{"app":{"once":{"before":false,"after":true}}},{"app":{"showsResults":{"before":false,"after":true}}}]', 'Take one response a browser, and 1 more change', 0);
INSERT INTO revisions VALUES ('quiz', 6, 67, 1772446201430, 'u_bax52bst', NULL, 'Change who may answer from anyone with the link to anyone with the link and the password, and 1 more change', '[{"app":{"access":{"before":"visitor","after":"secret"}}},{"app":{"password":{"before":null,"after":"$argon2id$v=19$m=19456,t=2,p=1$K1Df1q/6I5r1jt/SGD2vRg$Pluox9BHvZP1KqHnggjQIYVZw4lnUe87rUGJykHYKnQ"}}}]', 'Change who may answer from anyone with the link to anyone with the link and the password, and 1 more change', 0);
INSERT INTO revisions VALUES ('job', 1, 68, 1772446201437, 'u_bax52bst', NULL, 'Create the app "Form job"', '[{"appCreated":{"name":"Form job","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form job"', 0);
INSERT INTO revisions VALUES ('job', 2, 69, 1772446201442, 'u_bax52bst', NULL, 'Add hidden field source (X1), "source"', '[{"fieldAdded":{"key":"X1","id":"source","kind":"hidden","rank":[0,0],"title":"source"}}]', 'Add the question "source"', 0);
INSERT INTO revisions VALUES ('job', 3, 70, 1772446201447, 'u_bax52bst', NULL, 'Add file field cv (X2), "cv"', '[{"fieldAdded":{"key":"X2","id":"cv","kind":"file","rank":[1,1],"title":"cv"}}]', 'Add the question "cv"', 0);
INSERT INTO revisions VALUES ('job', 4, 71, 1772446201453, 'u_bax52bst', NULL, 'Add ranking field shifts (X3), "shifts"', '[{"fieldAdded":{"key":"X3","id":"shifts","kind":"ranking","rank":[2,2],"title":"shifts","options":[{"id":"o1","label":"Early"},{"id":"o2","label":"Late"}]}}]', 'Add the question "shifts"', 0);
INSERT INTO revisions VALUES ('job', 5, 72, 1772446201458, 'u_bax52bst', NULL, 'Add number field least (X4), "least"', '[{"fieldAdded":{"key":"X4","id":"least","kind":"number","rank":[3,3],"title":"least"}}]', 'Add the question "least"', 0);
INSERT INTO revisions VALUES ('job', 6, 73, 1772446201464, 'u_bax52bst', NULL, 'Add number field most (X5), "most"', '[{"fieldAdded":{"key":"X5","id":"most","kind":"number","rank":[4,4],"title":"most"}}]', 'Add the question "most"', 0);
INSERT INTO revisions VALUES ('job', 7, 74, 1772446201470, 'u_bax52bst', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('job', 8, 75, 1772446201477, 'u_bax52bst', NULL, 'Change accept of field cv (X2) from [] to ["txt","pdf"], and 1 more change', '[{"field":["X2",{"accept":{"before":[],"after":["txt","pdf"]}}]},{"field":["X2",{"maxSize":{"before":null,"after":1}}]}]', 'Take only txt, pdf files for the question "cv", and 1 more change', 0);
INSERT INTO revisions VALUES ('job', 9, 76, 1772446201483, 'u_bax52bst', NULL, 'Change shuffle of field shifts (X3) from false to true', '[{"field":["X3",{"shuffle":{"before":false,"after":true}}]}]', 'Show the choices of the question "shifts" in a random order', 0);
INSERT INTO revisions VALUES ('job', 10, 77, 1772446201488, 'u_bax52bst', NULL, 'Add rule keen, which flags least < {{most}}', '[{"ruleAdded":{"key":"R1","id":"keen","scale":null,"when":{"compare":[{"item":{"field":"X4"}},"under",{"item":{"field":"X5"}}]},"message":"","removed":null}}]', 'Add the rule that flags a response if "least" is under the answer to "most"', 0);
INSERT INTO revisions VALUES ('job', 11, 78, 1772446201493, 'u_bax52bst', NULL, 'Change when of rule keen from "least < {{most}}" to "least <= {{most}}", and 1 more change', '[{"rule":["R1",{"when":{"before":{"compare":[{"item":{"field":"X4"}},"under",{"item":{"field":"X5"}}]},"after":{"compare":[{"item":{"field":"X4"}},"atmost",{"item":{"field":"X5"}}]}}}]},{"rule":["R1",{"message":{"before":"","after":"Noted"}}]}]', 'Flag a response if "least" is at most the answer to "most", and no longer if "least" is under the answer to "most", and 1 more change', 0);
INSERT INTO revisions VALUES ('job', 12, 79, 1772446201499, 'u_bax52bst', NULL, 'Add scale pay, "pay"', '[{"scaleAdded":{"key":"S1","id":"pay","name":"pay","description":"","formula":"sum","direction":null,"minAnswered":null,"prorate":false,"items":[],"bands":[],"removed":null}}]', 'Add the scale "pay"', 0);
INSERT INTO revisions VALUES ('job', 13, 80, 1772446201505, 'u_bax52bst', NULL, 'Change items of scale pay from "" to "least, most"', '[{"scale":["S1",{"items":{"before":[],"after":[{"item":{"field":"X4"},"reversed":false},{"item":{"field":"X5"},"reversed":false}]}}]}]', 'On the scale "pay", count "least", count "most"', 0);
INSERT INTO revisions VALUES ('job', 14, 81, 1772446201511, 'u_bax52bst', NULL, 'Add ending all, for everyone else', '[{"endingAdded":{"key":"E1","id":"all","rank":[0,0],"when":null,"message":"Thanks","redirect":"","early":false,"discard":false,"removed":null}}]', 'Add the ending for everyone else', 0);
INSERT INTO revisions VALUES ('job', 15, 82, 1772446201516, 'u_bax52bst', NULL, 'Add ending costly, for pay > 90', '[{"endingAdded":{"key":"E2","id":"costly","rank":[1,1],"when":{"compare":[{"scale":"S1"},"over",{"number":90}]},"message":"Hm","redirect":"","early":false,"discard":false,"removed":null}}]', 'Add the ending for those where the score on "pay" is over 90', 0);
INSERT INTO revisions VALUES ('job', 16, 83, 1772446201522, 'u_bax52bst', NULL, 'Move ending costly up, and 5 more changes', '[{"ending":["E2",{"rank":{"before":[1,1],"after":[-1,1]}}]},{"ending":["E2",{"when":{"before":{"compare":[{"scale":"S1"},"over",{"number":90}]},"after":{"compare":[{"scale":"S1"},"over",{"number":99}]}}}]},{"ending":["E2",{"message":{"before":"Hm","after":"Sorry"}}]},{"ending":["E2",{"redirect":{"before":"","after":"https://example.com/?from={{source}}"}}]},{"ending":["E2",{"early":{"before":false,"after":true}}]},{"ending":["E2",{"discard":{"before":false,"after":true}}]}]', 'Move the ending for those where the score on "pay" is over 99 up, and 5 more changes', 0);
INSERT INTO revisions VALUES ('job', 17, 84, 1772446201529, 'u_bax52bst', NULL, 'Add ending old, for everyone else', '[{"endingAdded":{"key":"E3","id":"old","rank":[1,2],"when":null,"message":"Old","redirect":"","early":false,"discard":false,"removed":null}}]', 'Add the ending for everyone else', 0);
INSERT INTO revisions VALUES ('job', 18, 85, 1772446201534, 'u_bax52bst', NULL, 'Remove ending old', '[{"ending":["E3",{"removed":{"before":null,"after":"owner"}}]}]', 'Remove the ending for everyone else', 0);
INSERT INTO revisions VALUES ('job', 19, 86, 1772446201541, 'u_bax52bst', NULL, 'Change sharedDevice of the app from false to true, and 2 more changes', '[{"app":{"sharedDevice":{"before":false,"after":true}}},{"app":{"oneSitting":{"before":false,"after":true}}},{"app":{"maxStorage":{"before":null,"after":5}}}]', 'Stop keeping unsent answers on people''s devices, and 2 more changes', 0);
INSERT INTO revisions VALUES ('job', 20, 87, 1772446201547, 'u_bax52bst', NULL, 'Change sharedDevice of the app from true to false, and 1 more change', '[{"app":{"sharedDevice":{"before":true,"after":false}}},{"app":{"oneSitting":{"before":true,"after":false}}}]', 'Keep unsent answers on people''s devices, and 1 more change', 0);
INSERT INTO revisions VALUES ('job', 21, 89, 1772446201557, 'u_bax52bst', NULL, 'Change logo of the app from none to "![Acme](/images/de8da2e3171d849ee989f7d2.png)"', '[{"app":{"logo":{"before":null,"after":{"image":"/images/de8da2e3171d849ee989f7d2.png","alt":"Acme"}}}}]', 'Add a logo', 0);
INSERT INTO revisions VALUES ('trashed', 1, 90, 1772446201584, 'u_bax52bst', NULL, 'Create the app "Form trashed"', '[{"appCreated":{"name":"Form trashed","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form trashed"', 0);
INSERT INTO revisions VALUES ('trashed', 2, 91, 1772446201590, 'u_bax52bst', NULL, 'Add input field q1 (X1), "q1"', '[{"fieldAdded":{"key":"X1","id":"q1","kind":"input","rank":[0,0],"title":"q1"}}]', 'Add the question "q1"', 0);
INSERT INTO revisions VALUES ('trashed', 3, 92, 1772446201595, 'u_bax52bst', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('trashed', 4, 93, 1772446201606, 'u_bax52bst', NULL, 'Move the app to the trash', '[{"app":{"removed":{"before":null,"after":"owner"}}}]', 'Move the form to the trash', 0);
INSERT INTO revisions VALUES ('poll', 1, 99, 1772446201670, 'u_bax52bst', NULL, 'Create the app "Form poll"', '[{"appCreated":{"name":"Form poll","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form poll"', 0);
INSERT INTO revisions VALUES ('poll', 2, 100, 1772446201676, 'u_bax52bst', NULL, 'Add input field a (X1), "a"', '[{"fieldAdded":{"key":"X1","id":"a","kind":"input","rank":[0,0],"title":"a"}}]', 'Add the question "a"', 0);
INSERT INTO revisions VALUES ('poll', 3, 101, 1772446201682, 'u_bax52bst', NULL, 'Add input field b (X2), "b"', '[{"fieldAdded":{"key":"X2","id":"b","kind":"input","rank":[1,1],"title":"b"}}]', 'Add the question "b"', 0);
INSERT INTO revisions VALUES ('poll', 4, 102, 1772446201687, 'u_bax52bst', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('poll', 5, 108, 1772446201726, 't_86fj8rrc', NULL, 'Change title of field a (X1) from "a" to "Applied"', '[{"field":["X1",{"title":{"before":"a","after":"Applied"}}]}]', 'Reword "a" as "Applied"', 0);
INSERT INTO revisions VALUES ('guarded', 1, 117, 1772446201789, 'u_bax52bst', NULL, 'Create the app "Form guarded"', '[{"appCreated":{"name":"Form guarded","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form guarded"', 0);
INSERT INTO revisions VALUES ('guarded', 2, 118, 1772446201793, 'u_bax52bst', NULL, 'Add input field q1 (X1), "q1"', '[{"fieldAdded":{"key":"X1","id":"q1","kind":"input","rank":[0,0],"title":"q1"}}]', 'Add the question "q1"', 0);
INSERT INTO revisions VALUES ('guarded', 3, 119, 1772446201799, 'u_bax52bst', NULL, 'Add input field q2 (X2), "q2"', '[{"fieldAdded":{"key":"X2","id":"q2","kind":"input","rank":[1,1],"title":"q2"}}]', 'Add the question "q2"', 0);
INSERT INTO revisions VALUES ('guarded', 4, 120, 1772446201805, 'u_bax52bst', NULL, 'Add input field q3 (X3), "q3"', '[{"fieldAdded":{"key":"X3","id":"q3","kind":"input","rank":[2,2],"title":"q3"}}]', 'Add the question "q3"', 0);
INSERT INTO revisions VALUES ('guarded', 5, 121, 1772446201810, 'u_bax52bst', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('poll', 6, 131, 1772446201877, 't_86fj8rrc', NULL, 'Change name of the app from "Form poll" to "Poll"', '[{"app":{"name":{"before":"Form poll","after":"Poll"}}}]', 'Rename the form from "Form poll" to "Poll"', 1);
INSERT INTO revisions VALUES ('club', 1, 136, 1772446202141, 'u_bax52bst', NULL, 'Create the app "Form club"', '[{"appCreated":{"name":"Form club","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form club"', 0);
INSERT INTO revisions VALUES ('club', 2, 137, 1772446202146, 'u_bax52bst', NULL, 'Add hidden field team (X1), "team"', '[{"fieldAdded":{"key":"X1","id":"team","kind":"hidden","rank":[0,0],"title":"team"}}]', 'Add the question "team"', 0);
INSERT INTO revisions VALUES ('club', 3, 138, 1772446202151, 'u_bax52bst', NULL, 'Add email field mail (X2), "mail"', '[{"fieldAdded":{"key":"X2","id":"mail","kind":"email","rank":[1,1],"title":"mail"}}]', 'Add the question "mail"', 0);
INSERT INTO revisions VALUES ('club', 4, 139, 1772446202157, 'u_bax52bst', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('secret', 1, 151, 1772446202232, 'u_bax52bst', NULL, 'Create the app "Form secret"', '[{"appCreated":{"name":"Form secret","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form secret"', 0);
INSERT INTO revisions VALUES ('secret', 2, 152, 1772446202236, 'u_bax52bst', NULL, 'Add scale field mood (X1), "mood"', '[{"fieldAdded":{"key":"X1","id":"mood","kind":"scale","rank":[0,0],"title":"mood","min":1,"max":5,"options":[{"id":"o1","label":"1","score":1},{"id":"o2","label":"2","score":2},{"id":"o3","label":"3","score":3},{"id":"o4","label":"4","score":4},{"id":"o5","label":"5","score":5}]}}]', 'Add the question "mood"', 0);
INSERT INTO revisions VALUES ('secret', 3, 153, 1772446202242, 'u_bax52bst', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('secret', 4, 154, 1772446202248, 'u_bax52bst', NULL, 'Make the form anonymous', '[{"app":{"anonymous":{"before":false,"after":true}}}]', 'Make the form anonymous', 0);
INSERT INTO revisions VALUES ('secret', 5, 155, 1772446202253, 'u_bax52bst', NULL, 'Change who may answer from anyone with the link to invited people', '[{"app":{"access":{"before":"visitor","after":"invited"}}}]', 'Change who may answer from anyone with the link to invited people', 0);
INSERT INTO revisions VALUES ('half_purged', 1, 159, 1772446202329, 'u_bax52bst', NULL, 'Create the app "Form half_purged"', '[{"appCreated":{"name":"Form half_purged","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form half_purged"', 0);
INSERT INTO revisions VALUES ('half_purged', 2, 160, 1772446202334, 'u_bax52bst', NULL, 'Add input field q1 (X1), "q1"', '[{"fieldAdded":{"key":"X1","id":"q1","kind":"input","rank":[0,0],"title":"q1"}}]', 'Add the question "q1"', 0);
INSERT INTO revisions VALUES ('half_purged', 3, 161, 1772446202339, 'u_bax52bst', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('half_purged', 4, 162, 1772446202351, 'u_bax52bst', NULL, 'Move the app to the trash', '[{"app":{"removed":{"before":null,"after":"owner"}}}]', 'Move the form to the trash', 0);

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
INSERT INTO responses VALUES ('survey', 1, 1772446200993, 23, 0, NULL, '{"X2":"Zoë \"東京\" O''Neil","X3":"Two\nlines","X4":30.5,"X5":"zoe@example.com","X6":"+44 20 7946 0000","X7":"https://example.com/","X8":"2026-02-28","X9":"14:30","X11":["o2"],"X12":["o2"],"X13":["o1","o2"],"X14":["o1"],"X15":["o10"],"X16":{"o1":"o3","o2":"o4"},"X17":["o1"],"X18":["o1"],"X19":"555 0100","X20":"three","X21":"None"}', NULL, 0);
INSERT INTO responses VALUES ('survey', 2, 1772446200997, 23, 0, NULL, '{"X2":"Al","X4":40,"X11":{"chosen":["o4"],"other":"Teal"},"X12":["o1"],"X14":["o3"]}', NULL, 0);
INSERT INTO responses VALUES ('survey', 3, 1772446201001, 23, 1, NULL, '{"X2":"remove"}', NULL, 0);
INSERT INTO responses VALUES ('survey', 5, 1772446201317, 51, 0, NULL, '{"X2":"Kept","X4":50}', 6602309514755898, 0);
INSERT INTO responses VALUES ('survey', 6, 1772446201336, 52, 1, NULL, '{"X2":"Undone"}', 2356975015579601, 1);
INSERT INTO responses VALUES ('quiz', 1, 1772446201394, 5, 0, NULL, '{"X1":["o1"]}', NULL, 0);
INSERT INTO responses VALUES ('job', 1, 1772446201572, 21, 0, '29449a457c0e02159ce9a3569b3ae6e6358ca6ed8acfca91de3c931848ffbe1e492ad67ae0', '{"X1":"poster","X2":{"files":[{"id":"7f621x30fjedgpw8dhp07zwqpcst3nkn","size":21,"name":"cv.txt"}]},"X3":{"rank":["o2","o1"]},"X4":9,"X5":12}', NULL, 0);
INSERT INTO responses VALUES ('trashed', 1, 1772446201603, 3, 0, NULL, '{"X1":"an answer"}', NULL, 0);
INSERT INTO responses VALUES ('poll', 1, 1772446201698, 4, 0, NULL, '{"X1":"x","X2":"y"}', NULL, 0);
INSERT INTO responses VALUES ('poll', 2, 1772446201767, 6, 0, NULL, '{"X2":"held","X3":1}', 48347494215344, 0);
INSERT INTO responses VALUES ('guarded', 1, 1772446201819, 5, 0, NULL, '{"X1":"an answer","X2":"an answer","X3":"an answer"}', NULL, 0);
INSERT INTO responses VALUES ('survey', 7, 1772446201930, 53, 0, NULL, '{"X2":"Delivered"}', NULL, 0);
INSERT INTO responses VALUES ('survey', 8, 1772446202128, 53, 0, NULL, '{"X2":"Undelivered"}', NULL, 0);
INSERT INTO responses VALUES ('club', 1, 1772446202209, 4, 0, NULL, '{"X1":"Red","X2":"ada@example.com"}', NULL, 0);
INSERT INTO responses VALUES ('secret', 1, 1772409600000, 5, 0, NULL, '{"X1":["o2"]}', NULL, 0);
INSERT INTO responses VALUES ('secret', 2, 1772409600000, 5, 0, NULL, '{"X1":["o2"]}', NULL, 0);
INSERT INTO responses VALUES ('secret', 3, 1772409600000, 5, 0, NULL, '{"X1":["o2"]}', NULL, 0);
INSERT INTO responses VALUES ('secret', 4, 1772409600000, 5, 0, NULL, '{"X1":["o2"]}', NULL, 0);
INSERT INTO responses VALUES ('secret', 5, 1772409600000, 5, 0, NULL, '{"X1":["o2"]}', NULL, 0);
INSERT INTO responses VALUES ('half_purged', 1, 1772446202348, 3, 0, NULL, '{"X1":"an answer"}', NULL, 0);
INSERT INTO responses VALUES ('poll', 3, 1772446202361, 6, 0, NULL, '{"X1":"untidied"}', NULL, 0);

CREATE TABLE stagings (
    id         INTEGER PRIMARY KEY,
    app        TEXT NOT NULL REFERENCES apps,
    actor_id   TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    approval   BIGINT,
    proposal   TEXT NOT NULL
);
INSERT INTO stagings VALUES (48347494215344, 'poll', 't_86fj8rrc', 1773051001769, 114, '{"additions":[{"fieldAdded":{"key":"X3","id":"c","kind":"number","rank":[2,2],"title":"c"}},{"importAdded":{"id":48347494215344,"digest":"1796de8c1c8acf9cd5b2d9ac76b01113113c6bdcd0ec7e659a0c6edde157496d","responses":1,"removed":null}}],"tally":{"responses":1,"fields":{"X2":{"answered":1,"typed":0,"sum":0,"options":{}},"X3":{"answered":1,"typed":0,"sum":1000000000000000,"options":{}}}},"report":{"responses":1,"headerRow":1,"columns":[{"column":1,"heading":"b","field":"b","type":"input","new":false,"holds":"the answer","cells":1},{"column":2,"heading":"c","field":"c","type":"number","new":true,"holds":"the answer","cells":1}],"notes":["No column says when they were sent, so they have the time of the import."]}}');

CREATE TABLE tallies (
    app         TEXT PRIMARY KEY REFERENCES apps,
    last_number BIGINT NOT NULL,
    responses   BIGINT NOT NULL,
    epoch       BIGINT NOT NULL,
    stamp       BIGINT NOT NULL,
    counts      TEXT NOT NULL
);
INSERT INTO tallies VALUES ('survey', 8, 5, 5, 635650951245951729, '{"responses":5,"fields":{"X2":{"answered":5,"typed":0,"sum":0,"options":{}},"X3":{"answered":1,"typed":0,"sum":0,"options":{}},"X4":{"answered":3,"typed":0,"sum":120500000000000000,"options":{}},"X5":{"answered":1,"typed":0,"sum":0,"options":{}},"X6":{"answered":1,"typed":0,"sum":0,"options":{}},"X7":{"answered":1,"typed":0,"sum":0,"options":{}},"X8":{"answered":1,"typed":0,"sum":0,"options":{}},"X9":{"answered":1,"typed":0,"sum":0,"options":{}},"X11":{"answered":2,"typed":1,"sum":0,"options":{"o2":1,"o4":1}},"X12":{"answered":2,"typed":0,"sum":0,"options":{"o1":1,"o2":1}},"X13":{"answered":1,"typed":0,"sum":0,"options":{"o1":1,"o2":1}},"X14":{"answered":2,"typed":0,"sum":0,"options":{"o1":1,"o3":1}},"X15":{"answered":1,"typed":0,"sum":0,"options":{"o10":1}},"X16":{"answered":1,"typed":0,"sum":0,"options":{"o1":1,"o2":1,"o3":1,"o4":1},"rows":{"o1":{"answered":1,"typed":0,"sum":0,"options":{"o3":1}},"o2":{"answered":1,"typed":0,"sum":0,"options":{"o4":1}}}},"X17":{"answered":1,"typed":0,"sum":0,"options":{"o1":1}},"X18":{"answered":1,"typed":0,"sum":0,"options":{"o1":1}},"X19":{"answered":1,"typed":0,"sum":0,"options":{}},"X20":{"answered":1,"typed":0,"sum":0,"options":{}},"X21":{"answered":1,"typed":0,"sum":0,"options":{}}}}');
INSERT INTO tallies VALUES ('quiz', 1, 1, 0, -3686650868163340496, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{"o1":1}}}}');
INSERT INTO tallies VALUES ('job', 1, 1, 0, 1776327456326146206, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{}},"X2":{"answered":1,"typed":0,"sum":0,"options":{}},"X3":{"answered":1,"typed":0,"sum":0,"options":{"o1":1,"o2":1},"places":{"o1":2,"o2":1}},"X4":{"answered":1,"typed":0,"sum":9000000000000000,"options":{}},"X5":{"answered":1,"typed":0,"sum":12000000000000000,"options":{}}}}');
INSERT INTO tallies VALUES ('trashed', 1, 1, 0, -2492271062763413734, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{}}}}');
INSERT INTO tallies VALUES ('poll', 3, 1, 1, -2224567895383534832, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{}},"X2":{"answered":1,"typed":0,"sum":0,"options":{}}}}');
INSERT INTO tallies VALUES ('guarded', 1, 1, 0, 2410973328295525531, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{}},"X2":{"answered":1,"typed":0,"sum":0,"options":{}},"X3":{"answered":1,"typed":0,"sum":0,"options":{}}}}');
INSERT INTO tallies VALUES ('club', 1, 1, 0, 3667922124863378666, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{}},"X2":{"answered":1,"typed":0,"sum":0,"options":{}}}}');
INSERT INTO tallies VALUES ('secret', 5, 5, 0, 6428134184120834604, '{"responses":5,"fields":{"X1":{"answered":5,"typed":0,"sum":0,"options":{"o2":5}}}}');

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
INSERT INTO uniques VALUES ('survey', '353969346c07467a4966e52709244c59fb077e706a88dbcb89af2c2355813e0c', 1);
INSERT INTO uniques VALUES ('survey', '717086957c99493b1e8056889d12562f0ea6c50358595aa732dbd4f03c79a990', 1);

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
INSERT INTO owners VALUES ('u_bax52bst', 'owner@example.com', '$argon2id$v=19$m=19456,t=2,p=1$rR97S7+hwhye/GWV4CkIng$KNH1FZIdIrES4RNDLjq3JjFU5YDWUmKFmsE2w3X6SfM', 0, 135, 1772532602138);

CREATE TABLE sessions (
    digest     TEXT PRIMARY KEY,
    owner      TEXT NOT NULL REFERENCES owners,
    expires_at BIGINT NOT NULL,
    ends_at    BIGINT NOT NULL
);
INSERT INTO sessions VALUES ('9730fc3b512ea5d870f397529cc5724b3b3113eecb55d8673d31d29e13310c7e', 'u_bax52bst', 1772447100789, 1772447100789);

CREATE TABLE failures (
    digest TEXT NOT NULL,
    guess  TEXT NOT NULL,
    at     BIGINT NOT NULL
);
CREATE INDEX failures_by_digest ON failures (digest, at);
INSERT INTO failures VALUES ('873e1796a48b294d57a24cab7c6a061dc1d14539391af73430b6f883a420d54b', '', 1772446201917);
INSERT INTO failures VALUES ('6860e1dd3f4569ce6d7af65ae2cc50d645ba25c66fb202b47dbab658d45764cf', '', 1772446201917);
INSERT INTO failures VALUES ('205fb21e39741bbbc11777e7b2ce0ea0d28c93f9bc118964d7d268140ae72fcf', '', 1772446201917);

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
INSERT INTO tokens VALUES ('t_86fj8rrc', '025845441d976865ee1923683e2dc7dad6e8be905e3136ae500acd6f131bdbf4', 'claude', 'agent', '[]', 1772442600708, NULL, NULL, 1772446201043, NULL);
INSERT INTO tokens VALUES ('t_w2h97gnh', 'eb83f25cdff1fbdf7c11ecdc13c33c60015360487c1f7163836784c468822b8b', 'old', 'agent', '["poll"]', 1772446201777, 1780222201777, 1772446201785, 1772446201782, NULL);
INSERT INTO tokens VALUES ('t_52s3c8n9', 'ce01115932acb35884fc1d64d04aaad51a66b79becb0a6cd86eefd9e682dab81', 'other', 'agent', '[]', 1772446201825, NULL, NULL, 1772446201829, 1772446201844);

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
INSERT INTO audit VALUES (1, 1772442600657, 'admin', 'admin', '', 'applied', 'admin owner add', 'admin owner add --email owner@example.com', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'fc022f1d2afd767ed6c2950a190d43c5e02069edbdf1294cdcc7a2f1f699db98');
INSERT INTO audit VALUES (2, 1772442600705, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', '', 'signin', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '58c4f8e865965579d8690d60aa6b31734df1450b62e311cbf4a6a5ace666dca0');
INSERT INTO audit VALUES (3, 1772442600708, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess token create', 'assess token create --name claude --role agent', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'c172b9c853fecc296e4d50b760baae12e2fd49064ebe7b65917d7fe7169d458b');
INSERT INTO audit VALUES (4, 1772442600717, 't_86fj8rrc', 'claude', 'agent', 'blocked', 'assess app clear', 'assess app clear', '', 'Command not allowed: assess app clear: it is not on the role''s allowlist', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '32d0095a1c4f4823054bc03fe0e60f8bdee6cf862f8b8d631967b52ebbf3d30a');
INSERT INTO audit VALUES (5, 1772446200789, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', '', 'signin', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '1d64565f9f0cc6ef0d434da42d572266fc731a7bb8d888bd5da95e1fd78d7411');
INSERT INTO audit VALUES (6, 1772442600723, 't_86fj8rrc', 'claude', 'agent', 'blocked', 'assess app clear', 'assess app clear', '', '1 more like this, folded into one entry', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '716fd5eb7cd0404e2d2aa21ff91eb9c251646d509f107cb292ba0423df8d1166');
INSERT INTO audit VALUES (7, 1772446200796, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id survey --name "Form survey"', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'bd72d5aa7caa2e5a96eb1a2e321ab52b9f4e2d5e7f3ee3bea4d8a509e0e47012');
INSERT INTO audit VALUES (8, 1772446200801, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id intro --type text --content "**Welcome**"', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'a678ac7ad5cf921988ea1b893882fcaed5036d14984a943af180e2be29aaa7a4');
INSERT INTO audit VALUES (9, 1772446200808, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id name --title "Your name" --required', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '3e8890ee040292cda14d95a7d94705e8f8dad1bbf6c03374fd26ca83f7f807db');
INSERT INTO audit VALUES (10, 1772446200813, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id story --type textarea', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '0622469f30e60cced956c1f2578e1d0f5a6ca9a4b9850a50996c44d246ab41ef');
INSERT INTO audit VALUES (11, 1772446200820, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id age --type number --min 0', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '9130ce15e227236c981db9e3882f0e7cbef3c5d5bc8cc9d9bbeba483ce1f9322');
INSERT INTO audit VALUES (12, 1772446200825, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id mail --type email --unique', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '9b4ef1c4d852ddd49ee78ec723508c1ba66409c52c66d9acf6f50e0cfd723c01');
INSERT INTO audit VALUES (13, 1772446200830, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id phone --type phone', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '18f4016db1c828473c58390c014385e4adf714443447104a8384884e266c13e9');
INSERT INTO audit VALUES (14, 1772446200837, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id site --type url', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '39cd2ddedbe475816c016adac783b1b01208701722196efd26a17b55ec020ec8');
INSERT INTO audit VALUES (15, 1772446200846, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id day --type date --min 2026-01-01', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '15d143ae12b36522f29ca5ee32e33854b173d0167ef48bb9e84c695af5323f22');
INSERT INTO audit VALUES (16, 1772446200852, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id hour --type time --max 18:00', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '3e855d10b9a538fe5dcc0b8395552a313696cd3463e2dea6b17cb83c5669f3a0');
INSERT INTO audit VALUES (17, 1772446200865, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id more --type page --show-if "age > 17 or name includes o and day answered"', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '66fcd25536cca703c959d85fe4f1094f7ec93835eeea74085aba95157663fc7b');
INSERT INTO audit VALUES (18, 1772446200881, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id team --type radio --options Red,Green,Blue --other', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '63350d2eb90492583185b26f419736566e1a73e36216c178eff5e71e88d7440d');
INSERT INTO audit VALUES (19, 1772446200890, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id size --type select --options S:1,M:2,L:3', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '3d4fdb21f9f6e7d1137271ac3c526b5f59ef766bd76b68845adadcc30132d8b0');
INSERT INTO audit VALUES (20, 1772446200897, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id pets --type checkbox --options Cat,Dog --show-if "team != Blue or day > 2026-01-02"', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '540f94e45c542992668ba644d17f69152ece89874c1cee132f09ff92c785f96b');
INSERT INTO audit VALUES (21, 1772446200908, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id mood --type scale --min 1 --max 3', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'f12279a24b455e31b857f509413a57adf024adb52ee31f7efb7bfbc8ca39ffc4');
INSERT INTO audit VALUES (22, 1772446200915, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id likely --type nps', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '92f04a193ef7d8ca003559628eaa989b6eb12587e1cf2f180abc38073c469da8');
INSERT INTO audit VALUES (23, 1772446200924, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id grid --type matrix --rows Pay,Hours --options Bad:0,Good:2', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '344a4532b0fad62b4e882bdcbfb057b8c00c60af894a5c74a561c8dca6589fd9');
INSERT INTO audit VALUES (24, 1772446200933, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id agree --type consent', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'cb8dea63497267dd79763c95304a6843817202fd2c435673023b8946bf1bf6f2');
INSERT INTO audit VALUES (25, 1772446200941, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id shift --type radio --options Early,Late --seats 1', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '5f6a92b81fafd171d5f3fd731e5dedb5070257e30c82d4084ee8373c368a3e80');
INSERT INTO audit VALUES (26, 1772446200953, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id fax', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '76d43de36c32954fd1dab7949f6a1234cbce16ca7ed9af047fef1fa72dbbefa8');
INSERT INTO audit VALUES (27, 1772446200959, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id count', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '5b188036c22fd31c8ae1c6d052a33ad8adf0701f18cd60729be9613b608b8be3');
INSERT INTO audit VALUES (28, 1772446200965, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id note', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'f3f54569b1a1636f68d7fc4983ac9c3ba0867e407bddf451d17cbed8cee96ae5');
INSERT INTO audit VALUES (29, 1772446200980, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app survey --form-type visitor', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '6b2e4599de8b95a10123a908ad071938cb2982a9a50b5a1e91d7e963b6e5e321');
INSERT INTO audit VALUES (30, 1772446201005, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess response remove', 'assess response remove --app survey --id 3', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '60c785d4c8ab529ccc8af9e70fc3b185f56ff5bcd61532de69632b487510634b');
INSERT INTO audit VALUES (31, 1772446201020, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess response erase', 'assess response erase --app survey --id 4', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'a18fdf0aed9a42d679f88b76f5170bc8d8e711f69d380ed621305c27674066c0');
INSERT INTO audit VALUES (32, 1772446201045, 't_86fj8rrc', 'claude', 'agent', 'applied', 'assess form remove', 'assess form remove --app survey --id fax', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '6e27b8ab14ac3e8bec94d6a356f6bb27b36d7689de4a69991d2335e8f64483af');
INSERT INTO audit VALUES (33, 1772446201063, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess app update', 'assess app update --name "Staff survey" --description "It''s short" --theme teal --language de --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'ecc97f5171a9619e9c3c3ecfcc625901addffe4e4453740fba667b3ee43d8822');
INSERT INTO audit VALUES (34, 1772446201074, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --opens-at "2026-01-01 09:00 Europe/Berlin" --form-day 30 --max-responses 50 --thanks Thanks --closed-message Closed --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'b695b6962f6a8d18a3c12fec2d482081cccca65027e9e311267560e71491705d');
INSERT INTO audit VALUES (35, 1772446201085, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess share api', 'assess share api --submit true --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '60e718347ca4eafb5f685c8ac914057a094e61d6c7053c3fba9623078656893f');
INSERT INTO audit VALUES (36, 1772446201096, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form set-property', 'assess form set-property --id story --property id --value tale --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'bff0ba4dfa64ecb4a614677091897ca87fc27bb31b5f5c267c3a99a9ca7799ab');
INSERT INTO audit VALUES (37, 1772446201105, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id note --type textarea --title Notes --name Note --content Help --placeholder Hint --min 1 --max 500 --show-if "grid.2 >= 1" --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '8ef74720b9cde8be337dad49fa8d2439d54a989971a477b6ac23881c643bb252');
INSERT INTO audit VALUES (38, 1772446201116, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id count --type number --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '6b49d7c12a53f570e1e6632833a6e120c5b52dee14e7b5d4a5864ac25b325b3a');
INSERT INTO audit VALUES (39, 1772446201126, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id mood --min-label Low --max-label High --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '68b83ce265f25e32c07ee8ec1a1d599a2960d5c73ad36a2968ea8868667c0344');
INSERT INTO audit VALUES (40, 1772446201134, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id name --title "Full name" --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '472433f85276455ae3ea5440d9e9462f5464bad8ab3d1aeb52cfa5d8b81c0eb9');
INSERT INTO audit VALUES (41, 1772446201142, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id phone --unique --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '6661061b0c95b6f7e7f9b1e1703bb7ab654e6c505c03ea557f52671b7f81d6ce');
INSERT INTO audit VALUES (42, 1772446201155, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id team --options Blue,Red,Pink --seats 9 --replace-options --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'b19c084f9d4b6408e214360762065f72b2a061f6743bbe940ee2d4c991281000');
INSERT INTO audit VALUES (43, 1772446201165, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id shift --type checkbox --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '6749f0f9661cac45a6114dceb0f915ed688c35a6a5dbaed54e6590773f16015c');
INSERT INTO audit VALUES (44, 1772446201174, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id size --options S:0,M:2,L:3 --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'ebf087d99666bebe314c749805c55352125cf21265b4e30a21a4fa74430ce040');
INSERT INTO audit VALUES (45, 1772446201182, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form set-property', 'assess form set-property --id pets --property options.0.label --value Cats --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '9c50cb27b2596c6d902b72ac2bee518d5143ec0880dec220d18b83464787e38a');
INSERT INTO audit VALUES (46, 1772446201189, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form move', 'assess form move --id agree --pos 2 --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'f77c7fd3ef13576daf8797a88394ecc836343a617c78461ef7a53049a403e8d2');
INSERT INTO audit VALUES (47, 1772446201196, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess scale add', 'assess scale add --id sum --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '3ed9d6537ef7881989082029dd97933b4ab87f684e7bfeab32ce4d40ee1bcffb');
INSERT INTO audit VALUES (48, 1772446201204, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess scale keys add', 'assess scale keys add --scale sum --fields size,mood,grid --polarities mood:negative --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'ac8d562644423964cb615f4c1cbd2735b2a5efa1d7636d930f29f5945ab1cbcc');
INSERT INTO audit VALUES (49, 1772446201212, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess scale data add', 'assess scale data add --scale sum --ranges "0-4:Low:Take care,5-10:High" --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'f9d4f3314b13079577856617122009f0e9add0caf6e58b760e6b261b40769188');
INSERT INTO audit VALUES (50, 1772446201220, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess scale update', 'assess scale update --id sum --name Total --kbText About --direction positive --min-answered 2 --prorate --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '608cf538574f93d6fba65f949fda5a7713fd3a2b62e956ff158b03d372d1c4bb');
INSERT INTO audit VALUES (51, 1772446201228, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess scale set', 'assess scale set --id sum --property id --value total --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '67de4277bd64a559fb4e0f79d1093a34088feb707c721bd95bb9e87bffd0fe88');
INSERT INTO audit VALUES (52, 1772446201236, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess scale rule add', 'assess scale rule add --scale total --id low --when "mood = 1" --message "Talk to us" --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'b3b9908c847e12d73066917de55857977d09f4c69b53308cfe3605ed77322fb4');
INSERT INTO audit VALUES (53, 1772446201244, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess scale rule add', 'assess scale rule add --id old --when "age < 1" --message Old --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'fd44fb73a4db821bdf7f380e743efe171900c09e0fb7c472c00c8d30ca0a5b59');
INSERT INTO audit VALUES (54, 1772446201252, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess scale rule remove', 'assess scale rule remove --id old --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '874178853c4015ae9c50e6de2dc95f0252dcc26f50e7baf115d4ac816e96748c');
INSERT INTO audit VALUES (55, 1772446201265, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess scale add', 'assess scale add --id spare --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '584d7f670d1bc69d316d922c356d0a8a66bca1600b9ad401d91bc190071da72b');
INSERT INTO audit VALUES (56, 1772446201277, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess scale update', 'assess scale update --id spare --format avg --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '0360681020139f7d1e0d1c2a709a1a0fbfd071e6b859d8882a3dbd8ee96720d6');
INSERT INTO audit VALUES (57, 1772446201289, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess scale remove', 'assess scale remove --id spare --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '37921d0cafa2d253b4f4e9548b0a431dc0e5e2a5e4a6f4ae2067e4512bf85f6b');
INSERT INTO audit VALUES (58, 1772446201301, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --app survey --id pets --options "[\"Cats\",{\"label\":\"Dog\",\"other\":true}]"', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'b40abecde119996851bf0abbbe066182366c1bbccf46525622783ae3f7ead582');
INSERT INTO audit VALUES (59, 1772446201320, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess response import', 'assess response import --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '2a03a3b7fcad4839df2ee70c0d3ba830d2e7e837341f29a694d772fa8fc147e4');
INSERT INTO audit VALUES (60, 1772446201338, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess response import', 'assess response import --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'c539b9983807fbfae272491014a7c25b48f97de8173914aadc1e209b80636589');
INSERT INTO audit VALUES (61, 1772446201350, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess history undo', 'assess history undo --app survey --id 60', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '8fd7e12002ba9a8e477bca11d5cb59a01ba415d812c15b21dc855d8d3a42d5dd');
INSERT INTO audit VALUES (62, 1772446201362, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id quiz --name "Form quiz"', 'quiz', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '5b70d98786cd9000a95b1c61000653897f2030d9faf7559b3e0e6bd66b85e2a4');
INSERT INTO audit VALUES (63, 1772446201367, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app quiz --id city --type radio --title Capital --options Paris,Lyon', 'quiz', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'd797bf604cda1a756c44f68f889c6722ed68e10cecdfd5644cbd5d7f0a993630');
INSERT INTO audit VALUES (64, 1772446201372, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app quiz --form-type visitor', 'quiz', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '1a4234641b466d5ef245337935586415f4a2efb72f7e37c3eb5afdeb7593831d');
INSERT INTO audit VALUES (65, 1772446201379, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id city --required --answer Paris --score 2 --explanation "On the Seine" --app quiz', 'quiz', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '1c413dea5f2cd20c92011d25a94f6ed278f7aee6b369e3cdd9e6135e4e6b0869');
INSERT INTO audit VALUES (66, 1772446201385, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --form-perm 1 --show-results --app quiz', 'quiz', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '48cabff5eac4003f3c0008cb81c9ef9d9f83a4d75fea09797de0a01070f8cff1');
INSERT INTO audit VALUES (67, 1772446201430, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app quiz --form-type secret --password ********', 'quiz', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'feac571e393518d1bc94aa9773afe5f0c84d58fdd3d3075a4e587ed43340e275');
INSERT INTO audit VALUES (68, 1772446201437, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id job --name "Form job"', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '50541dfc63a9fa958524b4eef2093bd8ddca6c25a82121915684616532dbacbb');
INSERT INTO audit VALUES (69, 1772446201442, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app job --id source --type hidden', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'b8e32b0bef56d882e4493a95cb3a61d66116222d0cb8b16a1055df3f1a678d9b');
INSERT INTO audit VALUES (70, 1772446201447, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app job --id cv --type file', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'd3ac8232cdef70a0005fde5f58c47a48992df7c2c3809ac695208d854ef4a47c');
INSERT INTO audit VALUES (71, 1772446201453, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app job --id shifts --type ranking --options Early,Late', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '442a2154ab6668751165557b0b2bd7fad6eb71f4b4182892c9cde63efd508ae9');
INSERT INTO audit VALUES (72, 1772446201458, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app job --id least --type number', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'd49914e923263a435ed78ff6af2ecf96d7fdbc8ea31fae605986a7c81d2f0583');
INSERT INTO audit VALUES (73, 1772446201464, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app job --id most --type number', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '50a1e5055c03c5c642e2524f49b88cbf2b532139fe94155c0419851b2e390ab3');
INSERT INTO audit VALUES (74, 1772446201470, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app job --form-type visitor', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '6d2446746dcaf8597f6fc79e428a38555d005c7fc5b9f539300a37437ff9b2ff');
INSERT INTO audit VALUES (75, 1772446201477, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id cv --accept txt,pdf --max-size 1 --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '1a402b522fa969caa7e513ac76f94391684e63bb92d7b56f2ca6f839c8df814e');
INSERT INTO audit VALUES (76, 1772446201483, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id shifts --shuffle --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'ee60683a15357c15aed11f584e3f83575847c226c43bc7b4eafa59369b6007ee');
INSERT INTO audit VALUES (77, 1772446201488, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess scale rule add', 'assess scale rule add --id keen --when "least < {{most}}" --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '830b1b420d8ad4eeb978847170335fc8540eb34950e9fad3b235dd4dde019983');
INSERT INTO audit VALUES (78, 1772446201493, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess scale rule update', 'assess scale rule update --id keen --when "least <= {{most}}" --message Noted --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'ad5b257f6fe04d634ccb7f701d5aa8a3b65410dbc7f6f63ebf79264bcad92bf0');
INSERT INTO audit VALUES (79, 1772446201499, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess scale add', 'assess scale add --id pay --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'ab7fb5cfefb8b961f9cebfdcdcc9adf7fd3d8b155d12c9c2ac8fcb98ff22e318');
INSERT INTO audit VALUES (80, 1772446201505, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess scale keys add', 'assess scale keys add --scale pay --fields least,most --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'e6319daecade24a191419ed8de938f9b2d0b4801ae25922f56701ace74c940ee');
INSERT INTO audit VALUES (81, 1772446201511, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess ending add', 'assess ending add --id all --message Thanks --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '6ef6c3ac46f8ce08638301624ad21606bc0cbf4b3e9eb6fd0fb165cbb344c541');
INSERT INTO audit VALUES (82, 1772446201516, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess ending add', 'assess ending add --id costly --when "pay > 90" --message Hm --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '0d2c07accad746958d6bc9fd83576e38eb9b5e2c0855daaca9b0c315d596088b');
INSERT INTO audit VALUES (83, 1772446201522, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess ending update', 'assess ending update --id costly --when "pay > 99" --message Sorry --early --discard --pos 1 --redirect "https://example.com/?from={{source}}" --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'ea58dd7a136e90b436ab27e90f99355ef219788f1774ee1afe9e19ce2912c7b7');
INSERT INTO audit VALUES (84, 1772446201529, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess ending add', 'assess ending add --id old --message Old --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '3dedb6a135b8853efd528e4cf1263e56055f561a4700d504969e02f7a86aea14');
INSERT INTO audit VALUES (85, 1772446201534, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess ending remove', 'assess ending remove --id old --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '2cce8778d30972181701a765c47b1277131ba6d59814bd1fae4adf961ff9a631');
INSERT INTO audit VALUES (86, 1772446201541, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --shared-device --one-sitting --max-storage 5 --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'ff24f979f480d862b92fa82d127bd6db3bf00e9e71c8490b619bc257e230cf27');
INSERT INTO audit VALUES (87, 1772446201547, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --shared-device=false --one-sitting=false --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'a376aa20f82dce3290ab1bd1623793fda02ea817526f514419536570d44f1e83');
INSERT INTO audit VALUES (88, 1772446201553, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess image add', 'assess image add --name logo --path /images/de8da2e3171d849ee989f7d2.png', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '1135dd4aaaa758ae1896c7d0071b3119605b55f4d5c61ea7ad89ec9c7b1cddae');
INSERT INTO audit VALUES (89, 1772446201557, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess app update', 'assess app update --app job --logo "/images/de8da2e3171d849ee989f7d2.png" --logo-alt Acme', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'a5aac52534bb2707a5384db9e00214197c38749951d58ebc48730df6eed5f44b');
INSERT INTO audit VALUES (90, 1772446201584, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id trashed --name "Form trashed"', 'trashed', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '63e1aaeef51d714f66b829b90c292405977595e7da20aeab5a11c4d357fa8ecf');
INSERT INTO audit VALUES (91, 1772446201590, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app trashed --id q1', 'trashed', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '3a4e23803149d5b786481fe763bc1103ef00664c29c8c676dbab608984305724');
INSERT INTO audit VALUES (92, 1772446201595, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app trashed --form-type visitor', 'trashed', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '74af70d022d981d6c3e4e21d87df9fd8b359c51500122642397df4e2916c5484');
INSERT INTO audit VALUES (93, 1772446201606, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess app remove', 'assess app remove --app trashed', 'trashed', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '004e7dc44535ca224e6ed527e591ba1870aecd2f281263cac00765f651432ca0');
INSERT INTO audit VALUES (94, 1772446201611, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id purged --name "Form purged"', 'purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '1312ab20238db8c42e123fdaac82bea2c77825e5b954f5832e0aa2d41056dd9e');
INSERT INTO audit VALUES (95, 1772446201615, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app purged --id q1', 'purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '803a781840598352e1a880caaeb49e88fb386ff0f71124ec5239161890dfb2d8');
INSERT INTO audit VALUES (96, 1772446201621, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app purged --form-type visitor', 'purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '0b5939f2f55d8938dba3dce435bb51349a2f5bf5dd55328858c9463113cabb30');
INSERT INTO audit VALUES (97, 1772446201633, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess app remove', 'assess app remove --app purged', 'purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '58a12df8b54d3eabe515256055f88d3d94a1931583aaa9b73074f3e1a02ef52a');
INSERT INTO audit VALUES (98, 1772446201638, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess app purge', 'assess app purge --app purged', 'purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '6045a940dbd5cae92dca344487a95c4b0cef20e57473105cf18b8afbc393ead0');
INSERT INTO audit VALUES (99, 1772446201670, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id poll --name "Form poll"', 'poll', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '1b4007a4522a5eba8d6390c0c460f406f96abb0777c77ad2a3349e76554cfc17');
INSERT INTO audit VALUES (100, 1772446201676, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app poll --id a', 'poll', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '6d02affba6ec2d791901afcc70bbfbabff38939fae0148420a80ffecb19a5983');
INSERT INTO audit VALUES (101, 1772446201682, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app poll --id b', 'poll', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'cc52b05b5327e24142f0e32c2fe55af8b304e7206ba593996ef214fce9c9adc2');
INSERT INTO audit VALUES (102, 1772446201687, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app poll --form-type visitor', 'poll', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '7e892ccf148ab039a7001bb099ad16b6285f8a7061c2587b3a84043228e84bb9');
INSERT INTO audit VALUES (103, 1772446201701, 't_86fj8rrc', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id a --title Applied', 'poll', 'the policy has `assess form update` under `ask`', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'adabc9202f2ceaa9d7e7fb568a2ba9974ec22a9e80458fef7c7fcb8a4812fbf3');
INSERT INTO audit VALUES (104, 1772446201709, 't_86fj8rrc', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id a --title Stale', 'poll', 'the policy has `assess form update` under `ask`', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '2b5a77f10041a71ad308c2edfe2de6214cc06e8909ef4b294b0ce8145c30ca5e');
INSERT INTO audit VALUES (105, 1772446201716, 't_86fj8rrc', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id a --title Cancelled', 'poll', 'the policy has `assess form update` under `ask`', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'c8489de00dfb56a0c850113251ab404fb0f873623ac6ab5ac2bade1b589db892');
INSERT INTO audit VALUES (106, 1772446201723, 't_86fj8rrc', 'claude', 'agent', 'applied', 'assess approval cancel', 'assess approval cancel --id 105', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '1fb57e5cb05b9eab1bcd7e3506e78a793c34093ea152a222326604f54b0e691f');
INSERT INTO audit VALUES (107, 1772446201726, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess approval approve', 'assess approval approve --id 103', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '32efbac5387d64e732eca74a34fc3178d2ebc459ef8934d69e994a3270a78b23');
INSERT INTO audit VALUES (108, 1772446201726, 't_86fj8rrc', 'claude', 'agent', 'applied', 'assess form update', 'assess form update --app poll --id a --title Applied', 'poll', 'Approved by owner@example.com as request 103', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '1f077025ef3273abd0b807cc304b5a95ded668961370ffdf58a7e8b4c7203e52');
INSERT INTO audit VALUES (109, 1772446201735, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess approval approve', 'assess approval approve --id 104', '', 'Marked request 104 stale: what it touches has changed since it was sent', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '7095cce118280a515800d9c9814a60ad35b95ff25a7362b68a908d560641bd5f');
INSERT INTO audit VALUES (110, 1772446201735, 'u_bax52bst', 'owner@example.com', 'owner', 'invalid', 'assess approval approve', 'assess approval approve --id 104', '', 'Request 104 is stale, and was not run: what it touches has changed since it was sent', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'b17987293655ce1e1e00149fb10d1446837c8b7c2012362ff3a04f65ae9d4bc6');
INSERT INTO audit VALUES (111, 1772446201743, 't_86fj8rrc', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id b --title Rejected', 'poll', 'the policy has `assess form update` under `ask`', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '8f3eb43a0cfe998244494bee5397ed2c7023ebbf17f76548c92dade27f14fb25');
INSERT INTO audit VALUES (112, 1772446201750, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess approval reject', 'assess approval reject --id 111 --reason "Not that"', '', 'Not that', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'aed1c0c2adc099b34752403b058f35470372583c43d4332def4b39e9df191d8d');
INSERT INTO audit VALUES (113, 1772446201755, 't_86fj8rrc', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id a --title Pending --reason Clearer', 'poll', 'the policy has `assess form update` under `ask`', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '9e7d12ad1f8ee74646c16529cdb138f6836dc563b5e3422b64d8b7455615714f');
INSERT INTO audit VALUES (114, 1772446201769, 't_86fj8rrc', 'claude', 'agent', 'held', 'assess response import', 'assess response import --create-fields true --app poll', 'poll', 'the policy has `assess response import` under `ask`', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '04c5ffee4d64f0c363be701b72c4ffe9b8d70cc464b7cd8cca1da27e1801a8ec');
INSERT INTO audit VALUES (115, 1772446201777, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess token create', 'assess token create --name old --role agent --app poll --expires 90d', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '2358ef189e56f0dd79a0bf867b9cd87f2dfbc95244f46a2040368252cbb35c4d');
INSERT INTO audit VALUES (116, 1772446201785, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess token revoke', 'assess token revoke --id "t_w2h97gnh"', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'dea1743f59318bd1bd8703fa20bcc698ceafabcc44c5e061973ae93a34e39b11');
INSERT INTO audit VALUES (117, 1772446201789, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id guarded --name "Form guarded"', 'guarded', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '7e0d480a1e648ab606332c92b4dcfdeb3cc9b2d0a3c02b2c3c7d9c6ebe6d2efd');
INSERT INTO audit VALUES (118, 1772446201793, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app guarded --id q1', 'guarded', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '8ed134639bc1c91e4634b0966be43bb6046a604c73729cd9d0330dc11672eb09');
INSERT INTO audit VALUES (119, 1772446201799, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app guarded --id q2', 'guarded', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '4a8c57826c7fd1a6c7bbc3ad5857780d26caf16730fbbd02df4c1fd42232a19e');
INSERT INTO audit VALUES (120, 1772446201805, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app guarded --id q3', 'guarded', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '65e4f91e865cbdfc02d0b36c108ea15b85317b4981004551a28de8463689a49a');
INSERT INTO audit VALUES (121, 1772446201810, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app guarded --form-type visitor', 'guarded', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '73f80ed1e1d0bbeb138b7d2578fac96c824cbfb83eeadcd70edd58405bd9a465');
INSERT INTO audit VALUES (122, 1772446201822, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess app protect', 'assess app protect --app guarded', 'guarded', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'af14169dcaaef55ffe0121f21344eef607691d4f408c2d3034b8e6027ccd8e9b');
INSERT INTO audit VALUES (123, 1772446201825, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess token create', 'assess token create --name other --role agent', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'e66c1f03601aea3943c8db1fbdf6d04c6b8ea4ed6c0f328f4bba93a1ca48464c');
INSERT INTO audit VALUES (124, 1772446201830, 't_52s3c8n9', 'other', 'agent', 'held', 'assess form update', 'assess form update --app guarded --title Drafted --id q2', 'guarded', 'the app is protected', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '083bf994d39551a6b6ded2f5e6238115dda742c703bd219c846531dea68ea8cc');
INSERT INTO audit VALUES (125, 1772446201839, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess approval return', 'assess approval return --id 124 --reason Shorter', '', 'Shorter', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '4df73c545d342124772b7b77aca09668dd285c2f89bd1e378080a26f4343be0d');
INSERT INTO audit VALUES (126, 1772446201844, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess token pause', 'assess token pause --id "t_52s3c8n9"', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'cb7620efa77a9a59932f6bbc32ffccbdd67d715460b0d4c8f988475e30c14126');
INSERT INTO audit VALUES (127, 1772446201847, 'u_bax52bst', 'owner@example.com', 'owner', 'held', 'assess form update', 'assess form update --app guarded --title Drafted --id q3 --draft', 'guarded', 'it is in a draft', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '93f8aa45d67b4dfaa044ec2cc5df3483b55be2c470b2045828b918444825840d');
INSERT INTO audit VALUES (128, 1772446201855, 't_86fj8rrc', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app guarded --title Drafted --id q1', 'guarded', 'the app is protected', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '0a8bedb0b5650bb2955db2ce8efa572c4212a5fe7be96eacf47d0479051d8652');
INSERT INTO audit VALUES (129, 1772446201863, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess history mark-seen', 'assess history mark-seen --through 1', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '2a29792004b9800553c7dce3693f9f60d0a4ebfc0f39e1357a2f2b4f940c1c1e');
INSERT INTO audit VALUES (130, 1772446201867, 't_86fj8rrc', 'claude', 'agent', 'held', 'assess app update', 'assess app update --app guarded --name Renamed --reason Clearer', 'guarded', 'the app is protected', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '0de46197cc82b992dcb605fdb8f393aa75ac5c74375c5cecae5a63b174298c3d');
INSERT INTO audit VALUES (131, 1772446201877, 't_86fj8rrc', 'claude', 'agent', 'applied', 'assess app update', 'assess app update --app poll --name Poll', 'poll', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'cdff2a7bf4d30efc89a6c86a4adc5f2f36c999e161c207710fc354fdd4791a49');
INSERT INTO audit VALUES (132, 1772446201884, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess policy mark-reviewed', 'assess policy mark-reviewed', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '55c2f8b2386eefc5f4397dce6e17fb4988d7884be492d03ad83a60351dedcb01');
INSERT INTO audit VALUES (133, 1772446201918, 'anonymous', 'owner@example.com', '', 'blocked', 'signin', 'signin', '', 'Wrong email or password', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '4dcef38a2e9a64f4352c90816f316da1be23e601791ad810862ce84abeacfae6');
INSERT INTO audit VALUES (134, 1772446201921, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess webhook add', 'assess webhook add --url http://127.0.0.1:44471/hook --event response.created --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'bfd9cdb8ebd666f11c0cf3bd96b026b40f77a2ce219afe3580e11bf6eb6eec22');
INSERT INTO audit VALUES (135, 1772446202138, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess mail alerts', 'assess mail alerts --requests false --digest', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '3769d5946c696118af2adc5c239b17fbf7b21370d0715159498568db286fe740');
INSERT INTO audit VALUES (136, 1772446202141, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id club --name "Form club"', 'club', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'c5244ae8f1a2f0d9bfa8075fd1379342aa5661fc5e02532c76ce6ee27af4f3aa');
INSERT INTO audit VALUES (137, 1772446202146, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app club --id team --type hidden', 'club', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '7e3d29e2cfda22dd3d70330925918703a379045f4b607dc6451f6ad12ae39f48');
INSERT INTO audit VALUES (138, 1772446202151, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app club --id mail --type email', 'club', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '904afab669d47768076bdc916e757634143f3748f65976ef5fbceb225e8a1487');
INSERT INTO audit VALUES (139, 1772446202157, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app club --form-type visitor', 'club', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'c893dcb5ea90046ffb2a90f49f0dd9825836be03fa748e9cc70bcc2ec9a7ac78');
INSERT INTO audit VALUES (140, 1772446202164, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess mail set', 'assess mail set --app club --notify ******** --receipt mail', 'club', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'feefc533becfc9b5eb1e372f8d8b622c03722265889acc215e6d74933dcef241');
INSERT INTO audit VALUES (141, 1772446202168, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess invite add', 'assess invite add --app club --emails ********', 'club', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '21da5b96eee22d690a3b55aa6866c76b57ecb95bb5db664674e863c9fb15731b');
INSERT INTO audit VALUES (142, 1772446202181, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess invite send', 'assess invite send --app club --subject Join --message "Dear {{name}}"', 'club', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '25eff03c7acb514eb10e0765e072aa1e37eb256a69ea8e48e59d26b31fff432f');
INSERT INTO audit VALUES (143, 1772446202186, 'u_bax52bst', 'owner@example.com', 'owner', 'read', 'assess mail list', 'assess mail list --size 500 --page 1 --state shown', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '2acf6d7b491f43d49d564bae043facfc1aa153a64806e1ee29299bcbf562c608');
INSERT INTO audit VALUES (144, 1772446202194, 'u_bax52bst', 'owner@example.com', 'owner', 'read', 'assess mail list', 'assess mail list --size 500 --page 1 --state shown', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '171350e07c1572d54e4d7162db7c2cff3570bd59ac1056b79fabdb62df99ae1d');
INSERT INTO audit VALUES (145, 1772446202197, 'u_bax52bst', 'owner@example.com', 'owner', 'read', 'assess mail list', 'assess mail list --size 500 --page 2 --state shown', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '39a1b767f59a633f39a3762d6c676ebf1d5ba86d10c1e56b42aae1e38f7b1c09');
INSERT INTO audit VALUES (146, 1772446202200, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess invite add', 'assess invite add --app club --emails ********', 'club', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '27e7df06da33c7576b43c56565d60eeaba8666560981d6a296006755fe736b0b');
INSERT INTO audit VALUES (147, 1772446202216, 'u_bax52bst', 'owner@example.com', 'owner', 'read', 'assess mail list', 'assess mail list --size 500 --page 1 --state shown', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '694c6c06e91d5cabb8f94a46cd9a89f6586e9fd9f381d4b5c22f4aec298d7c0a');
INSERT INTO audit VALUES (148, 1772446202220, 'u_bax52bst', 'owner@example.com', 'owner', 'read', 'assess mail list', 'assess mail list --size 500 --page 2 --state shown', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'e879933d41340b6d54a0946a3f5db5077bf73d40dcb84b351de239ea80b22ef5');
INSERT INTO audit VALUES (149, 1772446202226, 'u_bax52bst', 'owner@example.com', 'owner', 'read', 'assess mail list', 'assess mail list --size 500 --page 1 --state shown', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'ffaea99672d7ced7517c8c1d55c5a8baba0b61b9d27bb2a91cb42484dfa2c5af');
INSERT INTO audit VALUES (150, 1772446202229, 'u_bax52bst', 'owner@example.com', 'owner', 'read', 'assess mail list', 'assess mail list --size 500 --page 2 --state shown', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'a1c2af658f34ef5681948003e29f0cacab3b28b13fd0f3429660a03dffe3fcc3');
INSERT INTO audit VALUES (151, 1772446202232, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id secret --name "Form secret"', 'secret', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '232007efba535d96907a611ecf0d00468d2adf00396dc50ebdaa2cb11720b65b');
INSERT INTO audit VALUES (152, 1772446202236, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app secret --id mood --type scale', 'secret', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '43a556f95c02831ce1c8807640c5d67f94109b8c279486d947d2cdce86728d6c');
INSERT INTO audit VALUES (153, 1772446202242, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app secret --form-type visitor', 'secret', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'a351e25ca51047a539e7c8dfd8f04da63d943b7618efc5fa2c66e16125b4fe30');
INSERT INTO audit VALUES (154, 1772446202248, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app secret --anonymous', 'secret', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '9e53cf048d5f9f579530b22596a8b2b3608c53c44e34bcb320b01dfb66ece694');
INSERT INTO audit VALUES (155, 1772446202253, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app secret --form-type invited', 'secret', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'aa044d62f448712fd24ef332f3b5baefe9e65ea1d8fec5f8f7f8a46c272178e1');
INSERT INTO audit VALUES (156, 1772446202261, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess invite add', 'assess invite add --app secret --emails ********', 'secret', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '630a5a06a5bec3de422803061b3e75c981c55e1cae1efdacf89e0e1434b30703');
INSERT INTO audit VALUES (157, 1772446202269, 'u_bax52bst', 'owner@example.com', 'owner', 'read', 'assess invite export', 'assess invite export --app secret', 'secret', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '78bdddf03f7c6503063ea31c796a20f850a5bdd2570bc853907014e3ce74648a');
INSERT INTO audit VALUES (158, 1772446202322, 't_86fj8rrc', 'claude', 'agent', 'held', 'assess invite remind', 'assess invite remind --app club --subject Again --message Please', 'club', 'the policy has `assess invite remind` under `ask`; mails would be 1, over the limit of 0 a request', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '058f7ac0bedc35cb56d1c4e428e526ae50e8a11dca0d4feae5eb337d38e012b2');
INSERT INTO audit VALUES (159, 1772446202329, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id half_purged --name "Form half_purged"', 'half_purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '5245cc0e84a8e5e63cdb3f2988873347febf836dc8125dc5118d77041bdd2807');
INSERT INTO audit VALUES (160, 1772446202334, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app half_purged --id q1', 'half_purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '153eefb75c6b489f31c128b532c183ea4dd95ec581bbe699f301a1623746f6f0');
INSERT INTO audit VALUES (161, 1772446202339, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app half_purged --form-type visitor', 'half_purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '14bcb4345b2cca197a516be4cc989c86c7d394fd9afaad941ce0a52316b129e9');
INSERT INTO audit VALUES (162, 1772446202351, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess app remove', 'assess app remove --app half_purged', 'half_purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '9d3e4e5e9fbf134588402a688281f3658f5b3bc2e5e3227eed4eaeebe66f87e9');
INSERT INTO audit VALUES (163, 1772446202370, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess app purge', 'assess app purge --app half_purged --rewrite-later', 'half_purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '15a923f177a1a1594205634fa6f9008fbcaf9509d2e630dff3e62b3cf89b6dc0');
INSERT INTO audit VALUES (164, 1772446202379, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess invite remove', 'assess invite remove --app club --emails ******** --rewrite-later', 'club', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '046ad199ae556d29bf417a751047bce01fa4fc66391201869a010c83efefce89');
INSERT INTO audit VALUES (165, 1772446202386, 'u_bax52bst', 'owner@example.com', 'owner', 'applied', 'assess response remove', 'assess response remove --app poll --id 3', 'poll', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'f391e5875a23492d6c42ae7e4b67e15a31c7300905145547a11273b681a0d8b2');
INSERT INTO audit VALUES (166, 1772446202396, 'u_bax52bst', 'owner@example.com', 'owner', 'read', 'assess response summary', 'assess response summary --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '6c766db9495cf8c88eda58699e96e74e6cd6a451432bae368e9fb0f2b3711491');
INSERT INTO audit VALUES (167, 1772446202416, 't_86fj8rrc', 'claude', 'agent', 'blocked', 'assess app clear', 'assess app clear', '', 'Command not allowed: assess app clear: it is not on the role''s allowlist', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'dcee7bed271c50b77960e7da072055d001868a950c2a1cb61aaf124587c0b924');

CREATE TABLE audit_quotas (
    actor_id TEXT NOT NULL,
    verdict  TEXT NOT NULL,
    hour     BIGINT NOT NULL,
    entries  BIGINT NOT NULL,
    bytes    BIGINT NOT NULL,
    PRIMARY KEY (actor_id, verdict, hour)
);
INSERT INTO audit_quotas VALUES ('u_bax52bst', 'invalid', 1772445600000, 1, 116);
INSERT INTO audit_quotas VALUES ('anonymous', 'blocked', 1772445600000, 1000000, 29);
INSERT INTO audit_quotas VALUES ('u_bax52bst', 'read', 1772445600000, 9, 419);
INSERT INTO audit_quotas VALUES ('t_86fj8rrc', 'blocked', 1772445600000, 1000001, 176);

CREATE TABLE audit_folds (
    actor_id TEXT NOT NULL,
    verdict  TEXT NOT NULL,
    path     TEXT NOT NULL,
    hour     BIGINT NOT NULL,
    times    BIGINT NOT NULL,
    entry    TEXT NOT NULL,
    PRIMARY KEY (actor_id, verdict, path, hour)
);
INSERT INTO audit_folds VALUES ('t_86fj8rrc', 'blocked', 'assess app clear', 1772445600000, 1, '{"at":"2026-03-02T10:10:02.42Z","actor":{"id":"t_86fj8rrc","name":"claude","role":"agent"},"verdict":"blocked","path":"assess app clear","command":"assess app clear","app":"","reason":"","times":1,"policy":"ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e"}');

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
INSERT INTO spending VALUES ('answered_fields', 1772446202000, 'survey', 'X19', 1);
INSERT INTO spending VALUES ('changes', 1772446202000, 'poll', '', 1);
INSERT INTO spending VALUES ('changes', 1772446202000, 'survey', '', 1);
INSERT INTO spending VALUES ('fields_removed', 1772446202000, 'survey', '', 1);
INSERT INTO spending VALUES ('live_edits', 1772446202000, 'poll', '', 1);
INSERT INTO spending VALUES ('live_edits', 1772446202000, 'survey', '', 1);

CREATE TABLE rejections (
    intent     TEXT PRIMARY KEY,
    approval   BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
INSERT INTO rejections VALUES ('86a3506d09ceebf4d65edbc5d2150412a45dbf2d6e78616a8ae361c6d8beaf9b', 111, 1772532601750);

CREATE TABLE replies (
    digest     TEXT PRIMARY KEY,
    request    TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    reply      TEXT NOT NULL
);
INSERT INTO replies VALUES ('35bc1c524cb00215abe0199ebef22eab301ce1977fca038cf498c27d08d54274', 'ae0da50f023d64b964d837670a1f41bc54cadc29503cb0fd7721ab382c721975', 1772532601877, '{"status":"Done","message":"Updated app poll, \"Poll\".","results":[{"id":"poll","name":"Poll","description":"","theme":null,"language":"en","state":"published","fields":2,"responses":1}],"changes":[{"app":"poll","field":null,"key":null,"option":null,"property":"name","before":"Form poll","after":"Poll","answers":0,"answersInAll":0,"text":"Change name of the app from \"Form poll\" to \"Poll\"","headline":"Rename the form from \"Form poll\" to \"Poll\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":0,"mails":0},"warnings":[],"operation":"131"}');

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
INSERT INTO webhooks VALUES ('w_fb3k9a2g', 'http://127.0.0.1:44471/hook', '["response.created"]', 'survey', 1772446201921, 1, 0, 'the receiver answered 500 Internal Server Error');

CREATE TABLE outbox (
    id       TEXT PRIMARY KEY,
    webhook  TEXT NOT NULL,
    due_at   BIGINT NOT NULL,
    attempts BIGINT NOT NULL,
    body     TEXT NOT NULL
);
CREATE INDEX outbox_by_webhook ON outbox (webhook, due_at);
INSERT INTO outbox VALUES ('msg_mjtgj4d3jkz7tretnbrbsnet', 'w_fb3k9a2g', 1772446207133, 1, '{"type":"response.created","timestamp":"2026-03-02T10:10:02.128Z","data":{"app":"survey","id":"8"}}');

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
INSERT INTO approvals VALUES (103, 't_86fj8rrc', 1772446201701, 1773051001701, 'ee58243ae345eb30f4036e10a9ad7d6f485b74652fbb112784d30cabd6ae673d', 'applied', '{"at":"2026-03-02T10:10:01.726Z","by":{"id":"u_bax52bst","name":"owner@example.com","role":"owner"},"note":null,"operation":108}', 'Change title of field a (X1) from "a" to "Applied"', 'Reword "a" as "Applied"', NULL, '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"a","title":"Applied"},"password":null}],"seed":{"now":"2026-03-02T10:10:01.701Z","app_id":"na5ypy1y","share_token":"p6e94gy4b48qaba8g04y9htk","staging":null},"reason":null,"changes":[{"app":"poll","field":"a","key":"X1","option":null,"property":"title","before":"a","after":"Applied","answers":1,"answersInAll":1,"text":"Change title of field a (X1) from \"a\" to \"Applied\"","headline":"Reword \"a\" as \"Applied\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1,"mails":0},"intents":["5c7fdcdd70c8685459b8e5cfcd9e26b9bc89d7d1e4beab329e07f59c911a24f5"],"hold_reasons":[{"command":"assess form update"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (104, 't_86fj8rrc', 1772446201709, 1773051001709, 'bf0008378b9b4415242aab4e9a129f5259b1516af8da5db33beee958058a0b35', 'stale', '{"at":"2026-03-02T10:10:01.735Z","by":{"id":"u_bax52bst","name":"owner@example.com","role":"owner"},"note":"what it touches has changed since it was sent","operation":null}', 'Change title of field a (X1) from "a" to "Stale"', 'Reword "a" as "Stale"', NULL, '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"a","title":"Stale"},"password":null}],"seed":{"now":"2026-03-02T10:10:01.709Z","app_id":"7d89xqgn","share_token":"2b1bpwvvh6bne41cxrmgw7tj","staging":null},"reason":null,"changes":[{"app":"poll","field":"a","key":"X1","option":null,"property":"title","before":"a","after":"Stale","answers":1,"answersInAll":1,"text":"Change title of field a (X1) from \"a\" to \"Stale\"","headline":"Reword \"a\" as \"Stale\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1,"mails":0},"intents":["d24da39898b78de358dbedb1ba0ea778d2e65dc5a655b975f38a8dc622e61d66"],"hold_reasons":[{"command":"assess form update"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (105, 't_86fj8rrc', 1772446201716, 1773051001716, '7743a3e3abfe4a4584363daa08584c53e6109ad05c872a737d37313e5df20d8c', 'cancelled', '{"at":"2026-03-02T10:10:01.723Z","by":{"id":"t_86fj8rrc","name":"claude","role":"agent"},"note":null,"operation":null}', 'Change title of field a (X1) from "a" to "Cancelled"', 'Reword "a" as "Cancelled"', NULL, '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"a","title":"Cancelled"},"password":null}],"seed":{"now":"2026-03-02T10:10:01.716Z","app_id":"cn52amav","share_token":"9nb3qzy213pc3mhw25s5yk33","staging":null},"reason":null,"changes":[{"app":"poll","field":"a","key":"X1","option":null,"property":"title","before":"a","after":"Cancelled","answers":1,"answersInAll":1,"text":"Change title of field a (X1) from \"a\" to \"Cancelled\"","headline":"Reword \"a\" as \"Cancelled\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1,"mails":0},"intents":["bb0e0dc8e9438ff57b0c69df4698bd1dd6f74688b9e2f33cd8d273bcf57768dd"],"hold_reasons":[{"command":"assess form update"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (111, 't_86fj8rrc', 1772446201743, 1773051001743, 'fc6e433e5c8df25710b1b170b81814d394e603d81b6d2c784fdc8b928e85dfc6', 'rejected', '{"at":"2026-03-02T10:10:01.75Z","by":{"id":"u_bax52bst","name":"owner@example.com","role":"owner"},"note":"Not that","operation":null}', 'Change title of field b (X2) from "b" to "Rejected"', 'Reword "b" as "Rejected"', NULL, '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"b","title":"Rejected"},"password":null}],"seed":{"now":"2026-03-02T10:10:01.743Z","app_id":"r2nb4ptv","share_token":"2zz37d0ef2axsnj736kfzhp5","staging":null},"reason":null,"changes":[{"app":"poll","field":"b","key":"X2","option":null,"property":"title","before":"b","after":"Rejected","answers":1,"answersInAll":1,"text":"Change title of field b (X2) from \"b\" to \"Rejected\"","headline":"Reword \"b\" as \"Rejected\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1,"mails":0},"intents":["86a3506d09ceebf4d65edbc5d2150412a45dbf2d6e78616a8ae361c6d8beaf9b"],"hold_reasons":[{"command":"assess form update"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (113, 't_86fj8rrc', 1772446201755, 1773051001755, '3eff3b534ad08f22cd7cffd7f7392b37beeb4fd854ae7ef1b265f290e0e7f2a0', 'pending', NULL, 'Change title of field a (X1) from "Applied" to "Pending"', 'Reword "Applied" as "Pending"', NULL, '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"a","title":"Pending"},"password":null}],"seed":{"now":"2026-03-02T10:10:01.754Z","app_id":"k1dtx53x","share_token":"8fxrg0k19xvgsfhdjf11qvsk","staging":null},"reason":"Clearer","changes":[{"app":"poll","field":"a","key":"X1","option":null,"property":"title","before":"Applied","after":"Pending","answers":1,"answersInAll":1,"text":"Change title of field a (X1) from \"Applied\" to \"Pending\"","headline":"Reword \"Applied\" as \"Pending\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1,"mails":0},"intents":["6b5f02a7a180c9e0cb2b9c58b56ed658c0dd85230c8b4f57f59dd18b1bf4e3f7"],"hold_reasons":[{"command":"assess form update"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (114, 't_86fj8rrc', 1772446201769, 1773051001769, '6d95c51ac6459f01c75109bbf49d77a83c29d9eae0213c0748ad13f82aada6c4', 'pending', NULL, 'Import 1 response, and 1 more change', 'Import 1 response, and 1 more change', NULL, '{"calls":[{"command":"assess response import","args":{"createFields":true,"app":"poll"},"password":null}],"seed":{"now":"2026-03-02T10:10:01.762Z","app_id":"9xe3ngw0","share_token":"0wy8nwp2r0712ctm5rk4atgn","staging":48347494215344},"reason":null,"changes":[{"app":"poll","field":"c","key":"X3","option":null,"property":null,"before":null,"after":{"id":"c","type":"number","title":"c","name":"","content":"","placeholder":"","required":false,"min":null,"max":null,"minLabel":"","maxLabel":"","unique":false,"showIf":null,"answer":[],"score":null,"explanation":"","options":[],"rows":[]},"answers":0,"answersInAll":0,"endsUp":"At position 3 of 3","text":"Add number field c (X3), \"c\"","headline":"Add the question \"c\""},{"app":"poll","field":null,"key":null,"option":null,"property":null,"before":null,"after":{"responses":1},"answers":0,"answersInAll":0,"text":"Import 1 response","headline":"Import 1 response"}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":2,"changes":2,"rescored":0,"reworded":0,"mails":0},"intents":["c00dcfd2a843f95d1c4239ed90af3a4d8f1524938ae7432849a5ab5730281082","08d3710bde1a56dabcd274114948872611ce3170aaaf198627ad755a1ede3833"],"hold_reasons":[{"command":"assess response import"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (124, 't_52s3c8n9', 1772446201830, 1775038201830, '6d5ab36e5c3bb88e6115173153437c6a072f6a1a728093a5a4f68f5c4426a3e9', 'returned', '{"at":"2026-03-02T10:10:01.839Z","by":{"id":"u_bax52bst","name":"owner@example.com","role":"owner"},"note":"Shorter","operation":null}', 'Change title of field q2 (X2) from "q2" to "Drafted"', 'Reword "q2" as "Drafted"', 124, '{"calls":[{"command":"assess form update","args":{"app":"guarded","title":"Drafted","id":"q2"},"password":null,"drafted":{"revision":5,"parts":["q2"],"headline":"Reword \"q2\" as \"Drafted\"","seed":{"now":"2026-03-02T10:10:01.83Z","app_id":"9d6yf6cs","share_token":"55j1th5m1ne4c8w97xkhr49y","staging":null},"reason":null}}],"seed":{"now":"2026-03-02T10:10:01.83Z","app_id":"9d6yf6cs","share_token":"55j1th5m1ne4c8w97xkhr49y","staging":null},"reason":null,"changes":[{"app":"guarded","field":"q2","key":"X2","option":null,"property":"title","before":"q2","after":"Drafted","answers":1,"answersInAll":1,"text":"Change title of field q2 (X2) from \"q2\" to \"Drafted\"","headline":"Reword \"q2\" as \"Drafted\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1,"mails":0},"intents":["64bcda152c19ce652e091386167e63d3ad96602373918e8e7edcc6bfd37bb4dd"],"hold_reasons":[{"text":"the app is protected"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (127, 'u_bax52bst', 1772446201847, 1775038201847, '77d9e89d604d662c1dbe13b7f5fe47638dbaf85dc145016c87d1d5a1c9cdbf88', 'pending', NULL, 'Change title of field q3 (X3) from "q3" to "Drafted"', 'Reword "q3" as "Drafted"', 127, '{"calls":[{"command":"assess form update","args":{"app":"guarded","title":"Drafted","id":"q3"},"password":null,"drafted":{"revision":5,"parts":["q3"],"headline":"Reword \"q3\" as \"Drafted\"","seed":{"now":"2026-03-02T10:10:01.847Z","app_id":"qf1vaz2r","share_token":"hy7v926ns37afva9ccbt7jgp","staging":null},"reason":null}}],"seed":{"now":"2026-03-02T10:10:01.847Z","app_id":"qf1vaz2r","share_token":"hy7v926ns37afva9ccbt7jgp","staging":null},"reason":null,"changes":[{"app":"guarded","field":"q3","key":"X3","option":null,"property":"title","before":"q3","after":"Drafted","answers":1,"answersInAll":1,"text":"Change title of field q3 (X3) from \"q3\" to \"Drafted\"","headline":"Reword \"q3\" as \"Drafted\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1,"mails":0},"intents":["605a56faa6da5e172d5434e86621fd5df81e929629cd02a7eeda1efc374e97a5"],"hold_reasons":[{"text":"it is in a draft"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (128, 't_86fj8rrc', 1772446201855, 1775038201855, '', 'replaced', NULL, 'Change title of field q1 (X1) from "q1" to "Drafted"', 'Reword "q1" as "Drafted"', 128, '{"calls":[],"seed":null,"reason":null,"changes":[],"impact":{},"intents":[],"hold_reasons":[],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (130, 't_86fj8rrc', 1772446201867, 1775038201867, 'a60d3c2c3ccf268c58e0c90e79e63a10959a9a3a462f5bf66529effb6ffef214', 'pending', NULL, 'Change name of the app from "Form guarded" to "Renamed", and 1 more change', 'Rename the form from "Form guarded" to "Renamed", and 1 more change', 128, '{"calls":[{"command":"assess form update","args":{"app":"guarded","title":"Drafted","id":"q1"},"password":null,"drafted":{"revision":5,"parts":["q1"],"headline":"Reword \"q1\" as \"Drafted\"","seed":{"now":"2026-03-02T10:10:01.854Z","app_id":"0s4r6029","share_token":"5k62gm4j3nd98fh1whyv390e","staging":null},"reason":null}},{"command":"assess app update","args":{"app":"guarded","name":"Renamed"},"password":null,"drafted":{"revision":5,"parts":["app.name"],"headline":"Rename the form from \"Form guarded\" to \"Renamed\"","seed":{"now":"2026-03-02T10:10:01.866Z","app_id":"38vywfjh","share_token":"f0t9b7xgvn1dchg2vpsj5w99","staging":null},"reason":"Clearer"}}],"seed":{"now":"2026-03-02T10:10:01.866Z","app_id":"38vywfjh","share_token":"f0t9b7xgvn1dchg2vpsj5w99","staging":null},"reason":"Clearer","changes":[{"app":"guarded","field":null,"key":null,"option":null,"property":"name","before":"Form guarded","after":"Renamed","answers":0,"answersInAll":0,"text":"Change name of the app from \"Form guarded\" to \"Renamed\"","headline":"Rename the form from \"Form guarded\" to \"Renamed\""},{"app":"guarded","field":"q1","key":"X1","option":null,"property":"title","before":"q1","after":"Drafted","answers":1,"answersInAll":1,"text":"Change title of field q1 (X1) from \"q1\" to \"Drafted\"","headline":"Reword \"q1\" as \"Drafted\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":2,"changes":2,"rescored":0,"reworded":1,"mails":0},"intents":["5e377072859f36ec18d23cc3505cbb220165baab2fc6bc2ffc7b66b48eee09b3","9d7b470f101680ca0375676a66230d56f2c7e5b7180ad017864c5d89f2d42d5e"],"hold_reasons":[{"text":"the app is protected"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (158, 't_86fj8rrc', 1772446202322, 1773051002322, '114ee437c96156786f3bf22b2dde4d8980cf1c5b0e1ef1be1db8065276df35f0fb8a74cb19de6fb464fc06a563670e0c4abc2829f8657f35a57f9edfc95d89d0', 'pending', NULL, 'Send a reminder to 1 person', 'Send a reminder to 1 person', NULL, '{"calls":[{"command":"assess invite remind","args":{"app":"club","subject":"Again","message":"Please"},"password":null}],"seed":{"now":"2026-03-02T10:10:02.322Z","app_id":"26q2fx3j","share_token":"a10wn147c0jkp4kjhd5gete0","staging":null},"reason":null,"changes":[],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":0,"changes":0,"rescored":0,"reworded":0,"mails":1},"intents":["114ee437c96156786f3bf22b2dde4d8980cf1c5b0e1ef1be1db8065276df35f0"],"hold_reasons":[{"command":"assess invite remind"},{"measure":"mails","total":1,"limit":0,"per":"a request"}],"warnings":["The form is open to anyone with its plain link, so people can also answer without being counted as invitees.","This is a demo, so its mail is shown in the console and sent to nobody."],"earlier_note":null,"details":{"headline":"Send a reminder to 1 person","notes":["Mail cannot be taken back. Whoever answers or leaves before it goes is left out, and nobody is added."],"mail":{"from":"Acme <forms@example.com>","subject":"Again","body":"Please\n\n[their own link]\n\nThe link is yours alone, and takes one response. Please do not pass it on.\nTo get no more mail like this:\n[their link to unsubscribe]\n"}},"scope":"{\"last\":4,\"people\":\"04\"}"}');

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
INSERT INTO spending_totals VALUES ('changes', 1772446202000, 2);
INSERT INTO spending_totals VALUES ('fields_removed', 1772446202000, 1);
INSERT INTO spending_totals VALUES ('live_edits', 1772446202000, 2);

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
INSERT INTO files VALUES ('7f621x30fjedgpw8dhp07zwqpcst3nkn', 'job', 'cv.txt', 21, 'b1ed098a5cb07996c13012c0086d80662004647e0f824eed5031eb9a5f83e665', 1772446201568, NULL);

CREATE TABLE file_chunks (
    file  TEXT NOT NULL,
    start BIGINT NOT NULL,
    app   TEXT NOT NULL REFERENCES apps,
    bytes BLOB NOT NULL,
    PRIMARY KEY (file, start)
);
INSERT INTO file_chunks VALUES ('7f621x30fjedgpw8dhp07zwqpcst3nkn', 0, 'job', X'54656E207965617273206F662062696379636C6573');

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
INSERT INTO attachments VALUES ('job', 1, '7f621x30fjedgpw8dhp07zwqpcst3nkn');

CREATE TABLE unfinished (
    app      TEXT NOT NULL REFERENCES apps,
    visit    TEXT NOT NULL,
    saved_at BIGINT NOT NULL,
    inputs   TEXT NOT NULL,
    PRIMARY KEY (app, visit)
);
CREATE INDEX unfinished_by_age ON unfinished (saved_at);
INSERT INTO unfinished VALUES ('job', '29449a457d-gk3ebr9g8nn83saq', 1772446201578, '_page=0&_ticket=21.29449a457d-gk3ebr9g8nn83saq.f403a3edd0519e89185ad83a9252bf4b5309a9d8503f7a7370eae2fd87b6aae0&least=4242');

CREATE TABLE images (
    path  TEXT PRIMARY KEY,
    name  TEXT,
    at    BIGINT NOT NULL,
    bytes BLOB NOT NULL
);
INSERT INTO images VALUES ('/images/de8da2e3171d849ee989f7d2.png', 'logo', 1772446201552, X'89504E470D0A1A0A6C6F676F');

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
INSERT INTO invitees VALUES ('club', 1, 'zffn12abat8c7g8dbwvx', 'ada@example.com', 'Ada', '{"X1":"Red"}', 1);
INSERT INTO invitees VALUES ('club', 2, 'meh5yhhtr214ymxzhtsj', 'bo@example.com', '李波', '{"X1":"Blue"}', NULL);
INSERT INTO invitees VALUES ('club', 3, 'mfd4x7wkka9x4hrfv1mz', 'cy@example.com', 'Cy', '{"X1":""}', NULL);
INSERT INTO invitees VALUES ('club', 4, 'jj0wff2wbt54pvwa9njp', 'gone@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 1, 'gknythap9y65r8egxq4e', 'p1@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 2, '2j5bpa4zzypv4x8mhnfm', 'p2@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 3, 't8a9agyeq2h35bca3vkw', 'p3@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 4, 'xb4ndpdjnwtc1kv1xexe', 'p4@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 5, 'mg0p7gg8mpeypex89nnn', 'p5@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 6, 'tnhwn8cfxcgdbbw68r5d', 'p6@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 7, '8xfmfhez0bv48nsjkpm3', 'p7@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 8, '6kp0k8jhtrwdkpj0s1vq', 'p8@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 9, 'vjwnkv8cj0a6j86b7hpc', 'p9@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 10, 'yh40ecvh9zsrf0ajab0n', 'p10@example.com', '', '{}', NULL);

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
INSERT INTO mailings VALUES ('club', 142, 'invitation', 1772446202181, 'Join', 'Dear {{name}}

{{link}}

The link is yours alone, and takes one response. Please do not pass it on.
To get no more mail like this:
{{unsubscribe}}
', '', 0);

CREATE TABLE ballot_boxes (
    app     TEXT PRIMARY KEY REFERENCES apps,
    content TEXT NOT NULL
);
INSERT INTO ballot_boxes VALUES ('secret', '{"ballots":[[5,{"X1":["o2"]}],[5,{"X1":["o2"]}],[5,{"X1":["o2"]}],[5,{"X1":["o2"]}]],"digests":[null,null,null,null],"answered":"fe03","counted":"3e"}');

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
INSERT INTO mails VALUES ('hzsnzrh31h7eqhe3h32n5bzf', 'invitation', 'club', 'ada@example.com', 'ada@example.com', 'shown', 1, 1772446202189, 0, 'Join', 'Dear Ada

http://127.0.0.1:38957/s/c30xmynwytcj2dnwm6rtx5yv-zffn12abat8c7g8dbwvx

The link is yours alone, and takes one response. Please do not pass it on.
To get no more mail like this:
http://127.0.0.1:38957/unsubscribe/2f79836997a4f75a34cd4c0d.2bdf54163f207d880630beb74e1578a48e535e13195b1580cff050abe916e39a
', NULL, NULL, NULL, 142, 1);
INSERT INTO mails VALUES ('9csmng72ex5cdddhpphr8vfk', 'invitation', 'club', 'bo@example.com', 'bo@example.com', 'shown', 1, 1772446202190, 0, 'Join', 'Dear 李波

http://127.0.0.1:38957/s/c30xmynwytcj2dnwm6rtx5yv-meh5yhhtr214ymxzhtsj

The link is yours alone, and takes one response. Please do not pass it on.
To get no more mail like this:
http://127.0.0.1:38957/unsubscribe/b7e77e08d67d663fe33520f4.cb40840b3436a591a46a93dc59fbc5790c5686db4f8ab0fbbeeb48cdaa6723c2
', NULL, NULL, NULL, 142, 2);
INSERT INTO mails VALUES ('gd38p0yk2pwy3sfjqbt44fh2', 'invitation', 'club', 'cy@example.com', 'cy@example.com', 'shown', 1, 1772446202192, 0, 'Join', 'Dear Cy

http://127.0.0.1:38957/s/c30xmynwytcj2dnwm6rtx5yv-mfd4x7wkka9x4hrfv1mz

The link is yours alone, and takes one response. Please do not pass it on.
To get no more mail like this:
http://127.0.0.1:38957/unsubscribe/89c6cd38134a4091140b1938.bcd09dc1a39cb68b59e6118abf815d06045383168c2e7e4488480d47dd8ea486
', NULL, NULL, NULL, 142, 3);
INSERT INTO mails VALUES ('zzjpebk908net5cnes1b9bvh', 'receipt', 'club', 'ada@example.com', 'ada@example.com', 'shown', 0, 1772446202223, 0, 'Your response to Form club', 'Your response to “Form club” has been saved.

Your confirmation, which anyone who has this link can read:
http://127.0.0.1:38957/s/c30xmynwytcj2dnwm6rtx5yv/done/1-1772446202209.d53982c63140cb46b90bfdb529ade0f09476c32c2b75712e0ba69911e244324c

If this was not you, someone else entered your address. You need do nothing.
To get no more mail like this:
http://127.0.0.1:38957/unsubscribe/2f79836997a4f75a34cd4c0d.2bdf54163f207d880630beb74e1578a48e535e13195b1580cff050abe916e39a
', NULL, 1, NULL, NULL, NULL);
INSERT INTO mails VALUES ('1v6dtrrhvd5nh8ansnsn07vx', 'notice', 'club', 'boss@example.com', 'boss@example.com', 'shown', 0, 1772446202224, 0, 'Response 1 to "Form club"', '"Form club" has a new response:
http://127.0.0.1:38957/console/apps/club/responses/1

An owner of this form chose to tell you of its responses: http://127.0.0.1:38957/console/apps/club/mail
', NULL, 1, NULL, NULL, NULL);

CREATE TABLE unsubscribed (
    digest TEXT PRIMARY KEY
);
INSERT INTO unsubscribed VALUES ('89c6cd38134a4091140b1938');
