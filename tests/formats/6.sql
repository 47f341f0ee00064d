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
INSERT INTO meta VALUES ('server_key', 'dv4tygc8nkgv35t3vmxaze2mdn27j1hab9vfwmssb5bnqy4x67ak');
INSERT INTO meta VALUES ('audit_head', '167:cb334838082b3f8be13aadfb58e02ce7c9fc3761a80ce3ac9dd327d311e0cfd5');
INSERT INTO meta VALUES ('seen by u_c1qbmkgp', '1');
INSERT INTO meta VALUES ('last_review', '{"at":"2026-03-02T10:10:37.323Z","by":{"id":"u_c1qbmkgp","name":"owner@example.com","role":"owner"},"policy":"ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e"}');
INSERT INTO meta VALUES ('mail_turn', '2026-03-02T10:10:37.629Z wg8zv72xqrng223verj7bwk5');
INSERT INTO meta VALUES ('rewrite_later', 'ce5ccf9494fda5e0');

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
INSERT INTO apps VALUES ('survey', 'jj3egrs977cmnxnvhzn7y97r', 7, 0, '{"name":"Staff survey","description":"It''s short","theme":"#0f766e","language":"de","access":"visitor","password":null,"once":false,"opens":{"at":"2026-01-01T08:00:00Z","zone":"Europe/Berlin"},"closes":{"moment":{"at":"2026-04-01T10:10:36.832Z","zone":"UTC"},"days":30},"cap":50,"thanks":"Thanks","closedMessage":"Closed","showsResults":false,"crossSite":true,"removed":null}', 'visitor', 53, 8553204839181300069, '{"scales":[{"key":"S1","id":"total","name":"Total","description":"About","formula":"sum","direction":"positive","minAnswered":2,"prorate":true,"items":[{"item":{"field":"X12"},"reversed":false},{"item":{"field":"X14"},"reversed":true},{"item":{"field":"X16","row":"o1"},"reversed":false},{"item":{"field":"X16","row":"o2"},"reversed":false}],"bands":[{"id":"b1","min":0,"max":4,"label":"Low","text":"Take care"},{"id":"b2","min":5,"max":10,"label":"High","text":""}],"removed":null},{"key":"S2","id":"spare","name":"spare","description":"","formula":"avg","direction":null,"minAnswered":null,"prorate":false,"items":[],"bands":[],"removed":"owner"}],"rules":[{"key":"R1","id":"low","scale":"S1","when":{"test":[{"field":"X14"},{"chose":["o1",true]}]},"message":"Talk to us","removed":null},{"key":"R2","id":"old","scale":null,"when":{"test":[{"field":"X4"},{"number":["under",1]}]},"message":"Old","removed":"owner"}]}', '[{"id":8497482045673743,"digest":"81ce7e632bcbe81b17158e72733e745a69d867f2efc8f2ee72f120d40bc25e11","responses":1,"removed":null},{"id":4061335703236575,"digest":"c4a2cf620a187cb231b3c542cbfed0310a104c3827c22e41de380600018c5549","responses":1,"removed":"owner"}]', 'off', '[]', NULL, 0);
INSERT INTO apps VALUES ('quiz', '5xtx4kzy5s17eygb53n8z254', 62, 0, '{"name":"Form quiz","description":"","theme":null,"language":"en","access":"secret","password":"$argon2id$v=19$m=19456,t=2,p=1$VnLh9bqfBD/83BKlP3tmUA$7jPmchEjrqw8yiLoVinB2D3wRjYnI+tbiP9H3ZahpXg","once":true,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":true,"crossSite":false,"removed":null}', 'visitor', 6, 3390547337861420175, '{"scales":[],"rules":[]}', '[]', 'off', '[]', NULL, 0);
INSERT INTO apps VALUES ('job', '0xgkz9vd9bh07bgtng2yvx61', 68, 0, '{"name":"Form job","description":"","theme":null,"language":"en","access":"visitor","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"logo":{"image":"/images/de8da2e3171d849ee989f7d2.png","alt":"Acme"},"maxStorage":5,"removed":null}', 'visitor', 21, 6786921126765613092, '{"scales":[{"key":"S1","id":"pay","name":"pay","description":"","formula":"sum","direction":null,"minAnswered":null,"prorate":false,"items":[{"item":{"field":"X4"},"reversed":false},{"item":{"field":"X5"},"reversed":false}],"bands":[],"removed":null}],"rules":[{"key":"R1","id":"keen","scale":null,"when":{"compare":[{"item":{"field":"X4"}},"atmost",{"item":{"field":"X5"}}]},"message":"Noted","removed":null}]}', '[]', 'off', '[{"key":"E1","id":"all","rank":[0,0],"when":null,"message":"Thanks","redirect":"","early":false,"discard":false,"removed":null},{"key":"E2","id":"costly","rank":[-1,1],"when":{"compare":[{"scale":"S1"},"over",{"number":99}]},"message":"Sorry","redirect":"https://example.com/?from={{source}}","early":true,"discard":true,"removed":null},{"key":"E3","id":"old","rank":[1,2],"when":null,"message":"Old","redirect":"","early":false,"discard":false,"removed":"owner"}]', NULL, 0);
INSERT INTO apps VALUES ('trashed', 'kev0atmy0gjh92abfs9krqtr', 90, 1, '{"name":"Form trashed","description":"","theme":null,"language":"en","access":"visitor","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":"owner"}', 'visitor', 4, -8312738333365751281, '{"scales":[],"rules":[]}', '[]', 'off', '[]', NULL, 0);
INSERT INTO apps VALUES ('purged', NULL, 94, 1, '{}', 'visitor', 4, 6151531625749049418, '{}', '[]', 'off', '[]', NULL, 0);
INSERT INTO apps VALUES ('poll', '31q31wwh49q31sprhbqtfdn2', 99, 0, '{"name":"Poll","description":"","theme":null,"language":"en","access":"visitor","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}', 'visitor', 6, -5434580738350108895, '{"scales":[],"rules":[]}', '[]', 'off', '[]', NULL, 0);
INSERT INTO apps VALUES ('guarded', 'jwjwjjkjtfaffj2mvr3qaw65', 117, 0, '{"name":"Form guarded","description":"","theme":null,"language":"en","access":"visitor","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}', 'visitor', 5, 2041217190515638703, '{"scales":[],"rules":[]}', '[]', 'on', '[]', NULL, 0);
INSERT INTO apps VALUES ('club', '4qdgdn4pkpzmp942fh8bf2b4', 136, 0, '{"name":"Form club","description":"","theme":null,"language":"en","access":"visitor","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}', 'visitor', 4, -4289144324086426463, '{"scales":[],"rules":[]}', '[]', 'off', '[]', '{"notify":["boss@example.com"],"notices_have_answers":false,"receipts":{"field":"X2","title":"Form club","have_answers":false,"limit":200}}', 4);
INSERT INTO apps VALUES ('secret', 'dzn2qv940kwn5ttbjxtyp47r', 151, 0, '{"name":"Form secret","description":"","theme":null,"language":"en","access":"invited","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"anonymous":true,"removed":null}', 'visitor', 5, 7857759353414243270, '{"scales":[],"rules":[]}', '[]', 'off', '[]', NULL, 10);
INSERT INTO apps VALUES ('half_purged', NULL, 159, 1, '{}', 'visitor', 4, 3821331764936534112, '{}', '[]', 'off', '[]', NULL, 0);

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
INSERT INTO fields VALUES ('survey', 17, 1772446236895, '{"key":"X18","id":"shift","kind":"radio","rank":[17,17],"title":"shift","options":[{"id":"o1","label":"Early","seats":1},{"id":"o2","label":"Late","seats":1}],"removed":"owner"}');
INSERT INTO fields VALUES ('survey', 18, 1772446236803, '{"key":"X19","id":"fax","kind":"input","rank":[18,18],"title":"fax","removed":"token"}');
INSERT INTO fields VALUES ('survey', 19, 1772446236853, '{"key":"X20","id":"count","kind":"input","rank":[19,19],"title":"count","removed":"owner"}');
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
INSERT INTO revisions VALUES ('survey', 1, 7, 1772446236682, 'u_c1qbmkgp', NULL, 'Create the app "Form survey"', '[{"appCreated":{"name":"Form survey","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form survey"', 0);
INSERT INTO revisions VALUES ('survey', 2, 8, 1772446236685, 'u_c1qbmkgp', NULL, 'Add text field intro (X1), ""', '[{"fieldAdded":{"key":"X1","id":"intro","kind":"text","rank":[0,0],"title":"","help":"**Welcome**"}}]', 'Add the text "**Welcome**"', 0);
INSERT INTO revisions VALUES ('survey', 3, 9, 1772446236688, 'u_c1qbmkgp', NULL, 'Add input field name (X2), "Your name"', '[{"fieldAdded":{"key":"X2","id":"name","kind":"input","rank":[1,1],"title":"Your name","required":true}}]', 'Add the question "Your name", required', 0);
INSERT INTO revisions VALUES ('survey', 4, 10, 1772446236695, 'u_c1qbmkgp', NULL, 'Add textarea field story (X3), "story"', '[{"fieldAdded":{"key":"X3","id":"story","kind":"textarea","rank":[2,2],"title":"story"}}]', 'Add the question "story"', 0);
INSERT INTO revisions VALUES ('survey', 5, 11, 1772446236698, 'u_c1qbmkgp', NULL, 'Add number field age (X4), "age"', '[{"fieldAdded":{"key":"X4","id":"age","kind":"number","rank":[3,3],"title":"age","min":0}}]', 'Add the question "age"', 0);
INSERT INTO revisions VALUES ('survey', 6, 12, 1772446236700, 'u_c1qbmkgp', NULL, 'Add email field mail (X5), "mail"', '[{"fieldAdded":{"key":"X5","id":"mail","kind":"email","rank":[4,4],"title":"mail","unique":true}}]', 'Add the question "mail"', 0);
INSERT INTO revisions VALUES ('survey', 7, 13, 1772446236705, 'u_c1qbmkgp', NULL, 'Add phone field phone (X6), "phone"', '[{"fieldAdded":{"key":"X6","id":"phone","kind":"phone","rank":[5,5],"title":"phone"}}]', 'Add the question "phone"', 0);
INSERT INTO revisions VALUES ('survey', 8, 14, 1772446236708, 'u_c1qbmkgp', NULL, 'Add url field site (X7), "site"', '[{"fieldAdded":{"key":"X7","id":"site","kind":"url","rank":[6,6],"title":"site"}}]', 'Add the question "site"', 0);
INSERT INTO revisions VALUES ('survey', 9, 15, 1772446236711, 'u_c1qbmkgp', NULL, 'Add date field day (X8), "day"', '[{"fieldAdded":{"key":"X8","id":"day","kind":"date","rank":[7,7],"title":"day","min":"2026-01-01"}}]', 'Add the question "day"', 0);
INSERT INTO revisions VALUES ('survey', 10, 16, 1772446236713, 'u_c1qbmkgp', NULL, 'Add time field hour (X9), "hour"', '[{"fieldAdded":{"key":"X9","id":"hour","kind":"time","rank":[8,8],"title":"hour","max":"18:00:00"}}]', 'Add the question "hour"', 0);
INSERT INTO revisions VALUES ('survey', 11, 17, 1772446236716, 'u_c1qbmkgp', NULL, 'Add page field more (X10), ""', '[{"fieldAdded":{"key":"X10","id":"more","kind":"page","rank":[9,9],"title":"","show_if":{"any":[{"test":[{"field":"X4"},{"number":["over",17]}]},{"all":[{"test":[{"field":"X2"},{"contains":"o"}]},{"test":[{"field":"X8"},{"answered":true}]}]}]}}}]', 'Add a page break', 0);
INSERT INTO revisions VALUES ('survey', 12, 18, 1772446236720, 'u_c1qbmkgp', NULL, 'Add radio field team (X11), "team"', '[{"fieldAdded":{"key":"X11","id":"team","kind":"radio","rank":[10,10],"title":"team","options":[{"id":"o1","label":"Red"},{"id":"o2","label":"Green"},{"id":"o3","label":"Blue"},{"id":"o4","label":"Other","other":true}]}}]', 'Add the question "team"', 0);
INSERT INTO revisions VALUES ('survey', 13, 19, 1772446236724, 'u_c1qbmkgp', NULL, 'Add select field size (X12), "size"', '[{"fieldAdded":{"key":"X12","id":"size","kind":"select","rank":[11,11],"title":"size","options":[{"id":"o1","label":"S","score":1},{"id":"o2","label":"M","score":2},{"id":"o3","label":"L","score":3}]}}]', 'Add the question "size"', 0);
INSERT INTO revisions VALUES ('survey', 14, 20, 1772446236727, 'u_c1qbmkgp', NULL, 'Add checkbox field pets (X13), "pets"', '[{"fieldAdded":{"key":"X13","id":"pets","kind":"checkbox","rank":[12,12],"title":"pets","show_if":{"any":[{"test":[{"field":"X11"},{"chose":["o3",false]}]},{"test":[{"field":"X8"},{"text":["over","2026-01-02"]}]}]},"options":[{"id":"o1","label":"Cat"},{"id":"o2","label":"Dog"}]}}]', 'Add the question "pets"', 0);
INSERT INTO revisions VALUES ('survey', 15, 21, 1772446236730, 'u_c1qbmkgp', NULL, 'Add scale field mood (X14), "mood"', '[{"fieldAdded":{"key":"X14","id":"mood","kind":"scale","rank":[13,13],"title":"mood","min":1,"max":3,"options":[{"id":"o1","label":"1","score":1},{"id":"o2","label":"2","score":2},{"id":"o3","label":"3","score":3}]}}]', 'Add the question "mood"', 0);
INSERT INTO revisions VALUES ('survey', 16, 22, 1772446236735, 'u_c1qbmkgp', NULL, 'Add nps field likely (X15), "likely"', '[{"fieldAdded":{"key":"X15","id":"likely","kind":"nps","rank":[14,14],"title":"likely","options":[{"id":"o1","label":"0","score":0},{"id":"o2","label":"1","score":1},{"id":"o3","label":"2","score":2},{"id":"o4","label":"3","score":3},{"id":"o5","label":"4","score":4},{"id":"o6","label":"5","score":5},{"id":"o7","label":"6","score":6},{"id":"o8","label":"7","score":7},{"id":"o9","label":"8","score":8},{"id":"o10","label":"9","score":9},{"id":"o11","label":"10","score":10}]}}]', 'Add the question "likely"', 0);
INSERT INTO revisions VALUES ('survey', 17, 23, 1772446236738, 'u_c1qbmkgp', NULL, 'Add matrix field grid (X16), "grid"', '[{"fieldAdded":{"key":"X16","id":"grid","kind":"matrix","rank":[15,15],"title":"grid","options":[{"id":"o1","label":"Pay","is_row":true},{"id":"o2","label":"Hours","is_row":true},{"id":"o3","label":"Bad","score":0},{"id":"o4","label":"Good","score":2}]}}]', 'Add the question "grid"', 0);
INSERT INTO revisions VALUES ('survey', 18, 24, 1772446236741, 'u_c1qbmkgp', NULL, 'Add consent field agree (X17), "agree"', '[{"fieldAdded":{"key":"X17","id":"agree","kind":"consent","rank":[16,16],"title":"agree","options":[{"id":"o1","label":"Yes"}]}}]', 'Add the question "agree"', 0);
INSERT INTO revisions VALUES ('survey', 19, 25, 1772446236744, 'u_c1qbmkgp', NULL, 'Add radio field shift (X18), "shift"', '[{"fieldAdded":{"key":"X18","id":"shift","kind":"radio","rank":[17,17],"title":"shift","options":[{"id":"o1","label":"Early","seats":1},{"id":"o2","label":"Late","seats":1}]}}]', 'Add the question "shift"', 0);
INSERT INTO revisions VALUES ('survey', 20, 26, 1772446236747, 'u_c1qbmkgp', NULL, 'Add input field fax (X19), "fax"', '[{"fieldAdded":{"key":"X19","id":"fax","kind":"input","rank":[18,18],"title":"fax"}}]', 'Add the question "fax"', 0);
INSERT INTO revisions VALUES ('survey', 21, 27, 1772446236750, 'u_c1qbmkgp', NULL, 'Add input field count (X20), "count"', '[{"fieldAdded":{"key":"X20","id":"count","kind":"input","rank":[19,19],"title":"count"}}]', 'Add the question "count"', 0);
INSERT INTO revisions VALUES ('survey', 22, 28, 1772446236753, 'u_c1qbmkgp', NULL, 'Add input field note (X21), "note"', '[{"fieldAdded":{"key":"X21","id":"note","kind":"input","rank":[20,20],"title":"note"}}]', 'Add the question "note"', 0);
INSERT INTO revisions VALUES ('survey', 23, 29, 1772446236756, 'u_c1qbmkgp', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('survey', 24, 32, 1772446236803, 't_wzhd7hrp', NULL, 'Remove field fax (X19), "fax"', '[{"field":["X19",{"removed":{"before":null,"after":"token"}}]}]', 'Remove the question "fax"', 1);
INSERT INTO revisions VALUES ('survey', 25, 33, 1772446236823, 'u_c1qbmkgp', NULL, 'Change name of the app from "Form survey" to "Staff survey", and 3 more changes', '[{"app":{"name":{"before":"Form survey","after":"Staff survey"}}},{"app":{"description":{"before":"","after":"It''s short"}}},{"app":{"theme":{"before":null,"after":"#0f766e"}}},{"app":{"language":{"before":"en","after":"de"}}}]', 'Rename the form from "Form survey" to "Staff survey", and 3 more changes', 0);
INSERT INTO revisions VALUES ('survey', 26, 34, 1772446236833, 'u_c1qbmkgp', NULL, 'Change opens of the app from none to "2026-01-01 09:00 Europe/Berlin", and 4 more changes', '[{"app":{"opens":{"before":null,"after":{"at":"2026-01-01T08:00:00Z","zone":"Europe/Berlin"}}}},{"app":{"closes":{"before":null,"after":{"moment":{"at":"2026-04-01T10:10:36.832Z","zone":"UTC"},"days":30}}}},{"app":{"cap":{"before":null,"after":50}}},{"app":{"thanks":{"before":"","after":"Thanks"}}},{"app":{"closedMessage":{"before":"","after":"Closed"}}}]', 'Open the form at 2026-01-01 09:00 Europe/Berlin, and 4 more changes', 0);
INSERT INTO revisions VALUES ('survey', 27, 35, 1772446236839, 'u_c1qbmkgp', NULL, 'Let other sites post responses', '[{"app":{"crossSite":{"before":false,"after":true}}}]', 'Let other sites post responses', 0);
INSERT INTO revisions VALUES ('survey', 28, 36, 1772446236843, 'u_c1qbmkgp', NULL, 'Change id of field tale (X3) from "story" to "tale"', '[{"field":["X3",{"id":{"before":"story","after":"tale"}}]}]', 'Change what exports call the question "story" from story to tale', 0);
INSERT INTO revisions VALUES ('survey', 29, 37, 1772446236847, 'u_c1qbmkgp', NULL, 'Change type of field note (X21) from "input" to "textarea", and 7 more changes', '[{"field":["X21",{"kind":{"before":"input","after":"textarea"}}]},{"field":["X21",{"title":{"before":"note","after":"Notes"}}]},{"field":["X21",{"name":{"before":"","after":"Note"}}]},{"field":["X21",{"help":{"before":"","after":"Help"}}]},{"field":["X21",{"placeholder":{"before":"","after":"Hint"}}]},{"field":["X21",{"min":{"before":null,"after":1}}]},{"field":["X21",{"max":{"before":null,"after":500}}]},{"field":["X21",{"showIf":{"before":null,"after":{"test":[{"field":"X16","row":"o2"},{"number":["atleast",1]}]}}}]}]', 'Change the question "Notes" from "Short text" to "Long text", and 7 more changes', 0);
INSERT INTO revisions VALUES ('survey', 30, 38, 1772446236853, 'u_c1qbmkgp', NULL, 'Remove field count (X20), "count", and 1 more change', '[{"field":["X20",{"removed":{"before":null,"after":"owner"}}]},{"fieldAdded":{"key":"X22","id":"count","kind":"number","rank":[18,21],"title":"count"}}]', 'Remove the question "count", and 1 more change', 0);
INSERT INTO revisions VALUES ('survey', 31, 39, 1772446236862, 'u_c1qbmkgp', NULL, 'Change minLabel of field mood (X14) from "" to "Low", and 1 more change', '[{"field":["X14",{"minLabel":{"before":"","after":"Low"}}]},{"field":["X14",{"maxLabel":{"before":"","after":"High"}}]}]', 'Change the words for the low end of the question "mood" to "Low", and 1 more change', 0);
INSERT INTO revisions VALUES ('survey', 32, 40, 1772446236871, 'u_c1qbmkgp', NULL, 'Change title of field name (X2) from "Your name" to "Full name"', '[{"field":["X2",{"title":{"before":"Your name","after":"Full name"}}]}]', 'Reword "Your name" as "Full name"', 0);
INSERT INTO revisions VALUES ('survey', 33, 41, 1772446236879, 'u_c1qbmkgp', NULL, 'Change unique of field phone (X6) from false to true', '[{"field":["X6",{"unique":{"before":false,"after":true}}]}]', 'Let no two people give the same answer to the question "phone"', 0);
INSERT INTO revisions VALUES ('survey', 34, 42, 1772446236890, 'u_c1qbmkgp', NULL, 'Reorder the options of field team (X11), and 5 more changes', '[{"field":["X11",{"optionOrder":{"before":[],"after":["o3","o1","o5","o4"]}}]},{"option":["X11","o1",{"seats":{"before":null,"after":9}}]},{"option":["X11","o2",{"removed":{"before":null,"after":"owner"}}]},{"option":["X11","o3",{"seats":{"before":null,"after":9}}]},{"option":["X11","o4",{"seats":{"before":null,"after":9}}]},{"optionAdded":["X11",{"id":"o5","label":"Pink","seats":9}]}]', 'Reorder the options of the question "team", and 5 more changes', 0);
INSERT INTO revisions VALUES ('survey', 35, 43, 1772446236895, 'u_c1qbmkgp', NULL, 'Remove field shift (X18), "shift", and 1 more change', '[{"field":["X18",{"removed":{"before":null,"after":"owner"}}]},{"fieldAdded":{"key":"X23","id":"shift","kind":"checkbox","rank":[17,22],"title":"shift","options":[{"id":"o1","label":"Early","seats":1},{"id":"o2","label":"Late","seats":1}],"shared_seats":{"o1":["X18","o1"],"o2":["X18","o2"]}}}]', 'Remove the question "shift", and 1 more change', 0);
INSERT INTO revisions VALUES ('survey', 36, 44, 1772446236903, 'u_c1qbmkgp', NULL, 'Change score of option "S" of field size (X12) from 1 to 0', '[{"option":["X12","o1",{"score":{"before":1,"after":0}}]}]', 'Change the score for the option "S" of the question "size" from 1 to 0', 0);
INSERT INTO revisions VALUES ('survey', 37, 45, 1772446236908, 'u_c1qbmkgp', NULL, 'Change label of an option of field pets (X13) from "Cat" to "Cats"', '[{"option":["X13","o1",{"label":{"before":"Cat","after":"Cats"}}]}]', 'In the question "pets", reword "Cat" as "Cats"', 0);
INSERT INTO revisions VALUES ('survey', 38, 46, 1772446236912, 'u_c1qbmkgp', NULL, 'Move field agree (X17) up', '[{"field":["X17",{"rank":{"before":[16,16],"after":[0,1,16]}}]}]', 'Move the question "agree" up', 0);
INSERT INTO revisions VALUES ('survey', 39, 47, 1772446236916, 'u_c1qbmkgp', NULL, 'Add scale sum, "sum"', '[{"scaleAdded":{"key":"S1","id":"sum","name":"sum","description":"","formula":"sum","direction":null,"minAnswered":null,"prorate":false,"items":[],"bands":[],"removed":null}}]', 'Add the scale "sum"', 0);
INSERT INTO revisions VALUES ('survey', 40, 48, 1772446236920, 'u_c1qbmkgp', NULL, 'Change items of scale sum from "" to "size, mood (reversed), grid.1, grid.2"', '[{"scale":["S1",{"items":{"before":[],"after":[{"item":{"field":"X12"},"reversed":false},{"item":{"field":"X14"},"reversed":true},{"item":{"field":"X16","row":"o1"},"reversed":false},{"item":{"field":"X16","row":"o2"},"reversed":false}]}}]}]', 'On the scale "sum", count "size", count "mood" in reverse, count "Pay", and 1 more', 0);
INSERT INTO revisions VALUES ('survey', 41, 49, 1772446236926, 'u_c1qbmkgp', NULL, 'Change bands of scale sum from "" to "0 to 4: Low. Take care 5 to 10: High."', '[{"scale":["S1",{"bands":{"before":[],"after":[{"id":"b1","min":0,"max":4,"label":"Low","text":"Take care"},{"id":"b2","min":5,"max":10,"label":"High","text":""}]}}]}]', 'Change the bands of the scale "sum"', 0);
INSERT INTO revisions VALUES ('survey', 42, 50, 1772446236934, 'u_c1qbmkgp', NULL, 'Change name of scale sum from "sum" to "Total", and 4 more changes', '[{"scale":["S1",{"name":{"before":"sum","after":"Total"}}]},{"scale":["S1",{"description":{"before":"","after":"About"}}]},{"scale":["S1",{"direction":{"before":null,"after":"positive"}}]},{"scale":["S1",{"minAnswered":{"before":null,"after":2}}]},{"scale":["S1",{"prorate":{"before":false,"after":true}}]}]', 'Rename the scale "sum" to "Total", and 4 more changes', 0);
INSERT INTO revisions VALUES ('survey', 43, 51, 1772446236940, 'u_c1qbmkgp', NULL, 'Change id of scale total from "sum" to "total"', '[{"scale":["S1",{"id":{"before":"sum","after":"total"}}]}]', 'Change what exports call the scale "Total" from sum to total', 0);
INSERT INTO revisions VALUES ('survey', 44, 52, 1772446236945, 'u_c1qbmkgp', NULL, 'Add rule low, which flags mood = 1', '[{"ruleAdded":{"key":"R1","id":"low","scale":"S1","when":{"test":[{"field":"X14"},{"chose":["o1",true]}]},"message":"Talk to us","removed":null}}]', 'Add the rule that flags a response if "mood" is "1"', 0);
INSERT INTO revisions VALUES ('survey', 45, 53, 1772446236955, 'u_c1qbmkgp', NULL, 'Add rule old, which flags age < 1', '[{"ruleAdded":{"key":"R2","id":"old","scale":null,"when":{"test":[{"field":"X4"},{"number":["under",1]}]},"message":"Old","removed":null}}]', 'Add the rule that flags a response if "age" is under 1', 0);
INSERT INTO revisions VALUES ('survey', 46, 54, 1772446236963, 'u_c1qbmkgp', NULL, 'Remove rule old, which flags age < 1', '[{"rule":["R2",{"removed":{"before":null,"after":"owner"}}]}]', 'Remove the rule that flags a response if "age" is under 1', 0);
INSERT INTO revisions VALUES ('survey', 47, 55, 1772446236971, 'u_c1qbmkgp', NULL, 'Add scale spare, "spare"', '[{"scaleAdded":{"key":"S2","id":"spare","name":"spare","description":"","formula":"sum","direction":null,"minAnswered":null,"prorate":false,"items":[],"bands":[],"removed":null}}]', 'Add the scale "spare"', 0);
INSERT INTO revisions VALUES ('survey', 48, 56, 1772446236981, 'u_c1qbmkgp', NULL, 'Change format of scale spare from "sum" to "avg"', '[{"scale":["S2",{"formula":{"before":"sum","after":"avg"}}]}]', 'Score the scale "spare" as the average', 0);
INSERT INTO revisions VALUES ('survey', 49, 57, 1772446236987, 'u_c1qbmkgp', NULL, 'Remove scale spare', '[{"scale":["S2",{"removed":{"before":null,"after":"owner"}}]}]', 'Remove the scale "spare"', 0);
INSERT INTO revisions VALUES ('survey', 50, 58, 1772446236997, 'u_c1qbmkgp', NULL, 'Change other of option "Dog" of field pets (X13) from false to true', '[{"option":["X13","o2",{"other":{"before":false,"after":true}}]}]', 'Give the option "Dog" of the question "pets" a box to type in', 0);
INSERT INTO revisions VALUES ('survey', 51, 59, 1772446237012, 'u_c1qbmkgp', NULL, 'Import 1 response', '[{"importAdded":{"id":8497482045673743,"digest":"81ce7e632bcbe81b17158e72733e745a69d867f2efc8f2ee72f120d40bc25e11","responses":1,"removed":null}}]', 'Import 1 response', 0);
INSERT INTO revisions VALUES ('survey', 52, 60, 1772446237024, 'u_c1qbmkgp', NULL, 'Import 1 response', '[{"importAdded":{"id":4061335703236575,"digest":"c4a2cf620a187cb231b3c542cbfed0310a104c3827c22e41de380600018c5549","responses":1,"removed":null}}]', 'Import 1 response', 0);
INSERT INTO revisions VALUES ('survey', 53, 61, 1772446237038, 'u_c1qbmkgp', 60, 'Remove the import of 1 response', '[{"import":[{"id":4061335703236575,"digest":"c4a2cf620a187cb231b3c542cbfed0310a104c3827c22e41de380600018c5549","responses":1,"removed":"owner"},{"removed":{"before":null,"after":"owner"}}]}]', 'Remove the import of 1 response', 0);
INSERT INTO revisions VALUES ('quiz', 1, 62, 1772446237045, 'u_c1qbmkgp', NULL, 'Create the app "Form quiz"', '[{"appCreated":{"name":"Form quiz","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form quiz"', 0);
INSERT INTO revisions VALUES ('quiz', 2, 63, 1772446237048, 'u_c1qbmkgp', NULL, 'Add radio field city (X1), "Capital"', '[{"fieldAdded":{"key":"X1","id":"city","kind":"radio","rank":[0,0],"title":"Capital","options":[{"id":"o1","label":"Paris"},{"id":"o2","label":"Lyon"}]}}]', 'Add the question "Capital"', 0);
INSERT INTO revisions VALUES ('quiz', 3, 64, 1772446237050, 'u_c1qbmkgp', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('quiz', 4, 65, 1772446237056, 'u_c1qbmkgp', NULL, 'Change required of field city (X1) from false to true, and 3 more changes', '[{"field":["X1",{"required":{"before":false,"after":true}}]},{"field":["X1",{"right":{"before":[],"after":[["o1"]]}}]},{"field":["X1",{"points":{"before":null,"after":2}}]},{"field":["X1",{"explanation":{"before":"","after":"On the Seine"}}]}]', 'Make the question "Capital" required, and 3 more changes', 0);
INSERT INTO revisions VALUES ('quiz', 5, 66, 1772446237060, 'u_c1qbmkgp', NULL, 'Take one response a browser, and 1 more change', '[{"app":{"once":{"before":false,"after":true}}},{"app":{"showsResults":{"before":false,"after":true}}}]', 'Take one response a browser, and 1 more change', 0);
INSERT INTO revisions VALUES ('quiz', 6, 67, 1772446237087, 'u_c1qbmkgp', NULL, 'Change who may answer from anyone with the link to anyone with the link and the password, and 1 more change', '[{"app":{"access":{"before":"visitor","after":"secret"}}},{"app":{"password":{"before":null,"after":"$argon2id$v=19$m=19456,t=2,p=1$VnLh9bqfBD/83BKlP3tmUA$7jPmchEjrqw8yiLoVinB2D3wRjYnI+tbiP9H3ZahpXg"}}}]', 'Change who may answer from anyone with the link to anyone with the link and the password, and 1 more change', 0);
INSERT INTO revisions VALUES ('job', 1, 68, 1772446237091, 'u_c1qbmkgp', NULL, 'Create the app "Form job"', '[{"appCreated":{"name":"Form job","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form job"', 0);
INSERT INTO revisions VALUES ('job', 2, 69, 1772446237094, 'u_c1qbmkgp', NULL, 'Add hidden field source (X1), "source"', '[{"fieldAdded":{"key":"X1","id":"source","kind":"hidden","rank":[0,0],"title":"source"}}]', 'Add the question "source"', 0);
INSERT INTO revisions VALUES ('job', 3, 70, 1772446237097, 'u_c1qbmkgp', NULL, 'Add file field cv (X2), "cv"', '[{"fieldAdded":{"key":"X2","id":"cv","kind":"file","rank":[1,1],"title":"cv"}}]', 'Add the question "cv"', 0);
INSERT INTO revisions VALUES ('job', 4, 71, 1772446237100, 'u_c1qbmkgp', NULL, 'Add ranking field shifts (X3), "shifts"', '[{"fieldAdded":{"key":"X3","id":"shifts","kind":"ranking","rank":[2,2],"title":"shifts","options":[{"id":"o1","label":"Early"},{"id":"o2","label":"Late"}]}}]', 'Add the question "shifts"', 0);
INSERT INTO revisions VALUES ('job', 5, 72, 1772446237103, 'u_c1qbmkgp', NULL, 'Add number field least (X4), "least"', '[{"fieldAdded":{"key":"X4","id":"least","kind":"number","rank":[3,3],"title":"least"}}]', 'Add the question "least"', 0);
INSERT INTO revisions VALUES ('job', 6, 73, 1772446237105, 'u_c1qbmkgp', NULL, 'Add number field most (X5), "most"', '[{"fieldAdded":{"key":"X5","id":"most","kind":"number","rank":[4,4],"title":"most"}}]', 'Add the question "most"', 0);
INSERT INTO revisions VALUES ('job', 7, 74, 1772446237108, 'u_c1qbmkgp', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('job', 8, 75, 1772446237113, 'u_c1qbmkgp', NULL, 'Change accept of field cv (X2) from [] to ["txt","pdf"], and 1 more change', '[{"field":["X2",{"accept":{"before":[],"after":["txt","pdf"]}}]},{"field":["X2",{"maxSize":{"before":null,"after":1}}]}]', 'Take only txt, pdf files for the question "cv", and 1 more change', 0);
INSERT INTO revisions VALUES ('job', 9, 76, 1772446237116, 'u_c1qbmkgp', NULL, 'Change shuffle of field shifts (X3) from false to true', '[{"field":["X3",{"shuffle":{"before":false,"after":true}}]}]', 'Show the choices of the question "shifts" in a random order', 0);
INSERT INTO revisions VALUES ('job', 10, 77, 1772446237119, 'u_c1qbmkgp', NULL, 'Add rule keen, which flags least < {{most}}', '[{"ruleAdded":{"key":"R1","id":"keen","scale":null,"when":{"compare":[{"item":{"field":"X4"}},"under",{"item":{"field":"X5"}}]},"message":"","removed":null}}]', 'Add the rule that flags a response if "least" is under the answer to "most"', 0);
INSERT INTO revisions VALUES ('job', 11, 78, 1772446237122, 'u_c1qbmkgp', NULL, 'Change when of rule keen from "least < {{most}}" to "least <= {{most}}", and 1 more change', '[{"rule":["R1",{"when":{"before":{"compare":[{"item":{"field":"X4"}},"under",{"item":{"field":"X5"}}]},"after":{"compare":[{"item":{"field":"X4"}},"atmost",{"item":{"field":"X5"}}]}}}]},{"rule":["R1",{"message":{"before":"","after":"Noted"}}]}]', 'Flag a response if "least" is at most the answer to "most", and no longer if "least" is under the answer to "most", and 1 more change', 0);
INSERT INTO revisions VALUES ('job', 12, 79, 1772446237125, 'u_c1qbmkgp', NULL, 'Add scale pay, "pay"', '[{"scaleAdded":{"key":"S1","id":"pay","name":"pay","description":"","formula":"sum","direction":null,"minAnswered":null,"prorate":false,"items":[],"bands":[],"removed":null}}]', 'Add the scale "pay"', 0);
INSERT INTO revisions VALUES ('job', 13, 80, 1772446237128, 'u_c1qbmkgp', NULL, 'Change items of scale pay from "" to "least, most"', '[{"scale":["S1",{"items":{"before":[],"after":[{"item":{"field":"X4"},"reversed":false},{"item":{"field":"X5"},"reversed":false}]}}]}]', 'On the scale "pay", count "least", count "most"', 0);
INSERT INTO revisions VALUES ('job', 14, 81, 1772446237131, 'u_c1qbmkgp', NULL, 'Add ending all, for everyone else', '[{"endingAdded":{"key":"E1","id":"all","rank":[0,0],"when":null,"message":"Thanks","redirect":"","early":false,"discard":false,"removed":null}}]', 'Add the ending for everyone else', 0);
INSERT INTO revisions VALUES ('job', 15, 82, 1772446237134, 'u_c1qbmkgp', NULL, 'Add ending costly, for pay > 90', '[{"endingAdded":{"key":"E2","id":"costly","rank":[1,1],"when":{"compare":[{"scale":"S1"},"over",{"number":90}]},"message":"Hm","redirect":"","early":false,"discard":false,"removed":null}}]', 'Add the ending for those where the score on "pay" is over 90', 0);
INSERT INTO revisions VALUES ('job', 16, 83, 1772446237138, 'u_c1qbmkgp', NULL, 'Move ending costly up, and 5 more changes', '[{"ending":["E2",{"rank":{"before":[1,1],"after":[-1,1]}}]},{"ending":["E2",{"when":{"before":{"compare":[{"scale":"S1"},"over",{"number":90}]},"after":{"compare":[{"scale":"S1"},"over",{"number":99}]}}}]},{"ending":["E2",{"message":{"before":"Hm","after":"Sorry"}}]},{"ending":["E2",{"redirect":{"before":"","after":"https://example.com/?from={{source}}"}}]},{"ending":["E2",{"early":{"before":false,"after":true}}]},{"ending":["E2",{"discard":{"before":false,"after":true}}]}]', 'Move the ending for those where the score on "pay" is over 99 up, and 5 more changes', 0);
INSERT INTO revisions VALUES ('job', 17, 84, 1772446237142, 'u_c1qbmkgp', NULL, 'Add ending old, for everyone else', '[{"endingAdded":{"key":"E3","id":"old","rank":[1,2],"when":null,"message":"Old","redirect":"","early":false,"discard":false,"removed":null}}]', 'Add the ending for everyone else', 0);
INSERT INTO revisions VALUES ('job', 18, 85, 1772446237149, 'u_c1qbmkgp', NULL, 'Remove ending old', '[{"ending":["E3",{"removed":{"before":null,"after":"owner"}}]}]', 'Remove the ending for everyone else', 0);
INSERT INTO revisions VALUES ('job', 19, 86, 1772446237152, 'u_c1qbmkgp', NULL, 'Change sharedDevice of the app from false to true, and 2 more changes', '[{"app":{"sharedDevice":{"before":false,"after":true}}},{"app":{"oneSitting":{"before":false,"after":true}}},{"app":{"maxStorage":{"before":null,"after":5}}}]', 'Stop keeping unsent answers on people''s devices, and 2 more changes', 0);
INSERT INTO revisions VALUES ('job', 20, 87, 1772446237155, 'u_c1qbmkgp', NULL, 'Change sharedDevice of the app from true to false, and 1 more change', '[{"app":{"sharedDevice":{"before":true,"after":false}}},{"app":{"oneSitting":{"before":true,"after":false}}}]', 'Keep unsent answers on people''s devices, and 1 more change', 0);
INSERT INTO revisions VALUES ('job', 21, 89, 1772446237160, 'u_c1qbmkgp', NULL, 'Change logo of the app from none to "![Acme](/images/de8da2e3171d849ee989f7d2.png)"', '[{"app":{"logo":{"before":null,"after":{"image":"/images/de8da2e3171d849ee989f7d2.png","alt":"Acme"}}}}]', 'Add a logo', 0);
INSERT INTO revisions VALUES ('trashed', 1, 90, 1772446237174, 'u_c1qbmkgp', NULL, 'Create the app "Form trashed"', '[{"appCreated":{"name":"Form trashed","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form trashed"', 0);
INSERT INTO revisions VALUES ('trashed', 2, 91, 1772446237177, 'u_c1qbmkgp', NULL, 'Add input field q1 (X1), "q1"', '[{"fieldAdded":{"key":"X1","id":"q1","kind":"input","rank":[0,0],"title":"q1"}}]', 'Add the question "q1"', 0);
INSERT INTO revisions VALUES ('trashed', 3, 92, 1772446237179, 'u_c1qbmkgp', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('trashed', 4, 93, 1772446237185, 'u_c1qbmkgp', NULL, 'Move the app to the trash', '[{"app":{"removed":{"before":null,"after":"owner"}}}]', 'Move the form to the trash', 0);
INSERT INTO revisions VALUES ('poll', 1, 99, 1772446237219, 'u_c1qbmkgp', NULL, 'Create the app "Form poll"', '[{"appCreated":{"name":"Form poll","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form poll"', 0);
INSERT INTO revisions VALUES ('poll', 2, 100, 1772446237223, 'u_c1qbmkgp', NULL, 'Add input field a (X1), "a"', '[{"fieldAdded":{"key":"X1","id":"a","kind":"input","rank":[0,0],"title":"a"}}]', 'Add the question "a"', 0);
INSERT INTO revisions VALUES ('poll', 3, 101, 1772446237225, 'u_c1qbmkgp', NULL, 'Add input field b (X2), "b"', '[{"fieldAdded":{"key":"X2","id":"b","kind":"input","rank":[1,1],"title":"b"}}]', 'Add the question "b"', 0);
INSERT INTO revisions VALUES ('poll', 4, 102, 1772446237228, 'u_c1qbmkgp', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('poll', 5, 108, 1772446237246, 't_wzhd7hrp', NULL, 'Change title of field a (X1) from "a" to "Applied"', '[{"field":["X1",{"title":{"before":"a","after":"Applied"}}]}]', 'Reword "a" as "Applied"', 0);
INSERT INTO revisions VALUES ('guarded', 1, 117, 1772446237276, 'u_c1qbmkgp', NULL, 'Create the app "Form guarded"', '[{"appCreated":{"name":"Form guarded","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form guarded"', 0);
INSERT INTO revisions VALUES ('guarded', 2, 118, 1772446237278, 'u_c1qbmkgp', NULL, 'Add input field q1 (X1), "q1"', '[{"fieldAdded":{"key":"X1","id":"q1","kind":"input","rank":[0,0],"title":"q1"}}]', 'Add the question "q1"', 0);
INSERT INTO revisions VALUES ('guarded', 3, 119, 1772446237281, 'u_c1qbmkgp', NULL, 'Add input field q2 (X2), "q2"', '[{"fieldAdded":{"key":"X2","id":"q2","kind":"input","rank":[1,1],"title":"q2"}}]', 'Add the question "q2"', 0);
INSERT INTO revisions VALUES ('guarded', 4, 120, 1772446237283, 'u_c1qbmkgp', NULL, 'Add input field q3 (X3), "q3"', '[{"fieldAdded":{"key":"X3","id":"q3","kind":"input","rank":[2,2],"title":"q3"}}]', 'Add the question "q3"', 0);
INSERT INTO revisions VALUES ('guarded', 5, 121, 1772446237286, 'u_c1qbmkgp', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('poll', 6, 131, 1772446237320, 't_wzhd7hrp', NULL, 'Change name of the app from "Form poll" to "Poll"', '[{"app":{"name":{"before":"Form poll","after":"Poll"}}}]', 'Rename the form from "Form poll" to "Poll"', 1);
INSERT INTO revisions VALUES ('club', 1, 136, 1772446237580, 'u_c1qbmkgp', NULL, 'Create the app "Form club"', '[{"appCreated":{"name":"Form club","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form club"', 0);
INSERT INTO revisions VALUES ('club', 2, 137, 1772446237582, 'u_c1qbmkgp', NULL, 'Add hidden field team (X1), "team"', '[{"fieldAdded":{"key":"X1","id":"team","kind":"hidden","rank":[0,0],"title":"team"}}]', 'Add the question "team"', 0);
INSERT INTO revisions VALUES ('club', 3, 138, 1772446237585, 'u_c1qbmkgp', NULL, 'Add email field mail (X2), "mail"', '[{"fieldAdded":{"key":"X2","id":"mail","kind":"email","rank":[1,1],"title":"mail"}}]', 'Add the question "mail"', 0);
INSERT INTO revisions VALUES ('club', 4, 139, 1772446237588, 'u_c1qbmkgp', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('secret', 1, 151, 1772446237634, 'u_c1qbmkgp', NULL, 'Create the app "Form secret"', '[{"appCreated":{"name":"Form secret","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form secret"', 0);
INSERT INTO revisions VALUES ('secret', 2, 152, 1772446237637, 'u_c1qbmkgp', NULL, 'Add scale field mood (X1), "mood"', '[{"fieldAdded":{"key":"X1","id":"mood","kind":"scale","rank":[0,0],"title":"mood","min":1,"max":5,"options":[{"id":"o1","label":"1","score":1},{"id":"o2","label":"2","score":2},{"id":"o3","label":"3","score":3},{"id":"o4","label":"4","score":4},{"id":"o5","label":"5","score":5}]}}]', 'Add the question "mood"', 0);
INSERT INTO revisions VALUES ('secret', 3, 153, 1772446237641, 'u_c1qbmkgp', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('secret', 4, 154, 1772446237645, 'u_c1qbmkgp', NULL, 'Make the form anonymous', '[{"app":{"anonymous":{"before":false,"after":true}}}]', 'Make the form anonymous', 0);
INSERT INTO revisions VALUES ('secret', 5, 155, 1772446237647, 'u_c1qbmkgp', NULL, 'Change who may answer from anyone with the link to invited people', '[{"app":{"access":{"before":"visitor","after":"invited"}}}]', 'Change who may answer from anyone with the link to invited people', 0);
INSERT INTO revisions VALUES ('half_purged', 1, 159, 1772446237691, 'u_c1qbmkgp', NULL, 'Create the app "Form half_purged"', '[{"appCreated":{"name":"Form half_purged","description":"","theme":null,"language":"en","access":"no","password":null,"once":false,"opens":null,"closes":null,"cap":null,"thanks":"","closedMessage":"","showsResults":false,"crossSite":false,"removed":null}}]', 'Create the form "Form half_purged"', 0);
INSERT INTO revisions VALUES ('half_purged', 2, 160, 1772446237693, 'u_c1qbmkgp', NULL, 'Add input field q1 (X1), "q1"', '[{"fieldAdded":{"key":"X1","id":"q1","kind":"input","rank":[0,0],"title":"q1"}}]', 'Add the question "q1"', 0);
INSERT INTO revisions VALUES ('half_purged', 3, 161, 1772446237696, 'u_c1qbmkgp', NULL, 'Change who may answer from nobody to anyone with the link', '[{"app":{"access":{"before":"no","after":"visitor"}}}]', 'Change who may answer from nobody to anyone with the link', 0);
INSERT INTO revisions VALUES ('half_purged', 4, 162, 1772446237704, 'u_c1qbmkgp', NULL, 'Move the app to the trash', '[{"app":{"removed":{"before":null,"after":"owner"}}}]', 'Move the form to the trash', 0);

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
INSERT INTO responses VALUES ('survey', 1, 1772446236763, 23, 0, NULL, '{"X2":"Zoë \"東京\" O''Neil","X3":"Two\nlines","X4":30.5,"X5":"zoe@example.com","X6":"+44 20 7946 0000","X7":"https://example.com/","X8":"2026-02-28","X9":"14:30","X11":["o2"],"X12":["o2"],"X13":["o1","o2"],"X14":["o1"],"X15":["o10"],"X16":{"o1":"o3","o2":"o4"},"X17":["o1"],"X18":["o1"],"X19":"555 0100","X20":"three","X21":"None"}', NULL, 0);
INSERT INTO responses VALUES ('survey', 2, 1772446236765, 23, 0, NULL, '{"X2":"Al","X4":40,"X11":{"chosen":["o4"],"other":"Teal"},"X12":["o1"],"X14":["o3"]}', NULL, 0);
INSERT INTO responses VALUES ('survey', 3, 1772446236767, 23, 1, NULL, '{"X2":"remove"}', NULL, 0);
INSERT INTO responses VALUES ('survey', 5, 1772446237011, 51, 0, NULL, '{"X2":"Kept","X4":50}', 8497482045673743, 0);
INSERT INTO responses VALUES ('survey', 6, 1772446237023, 52, 1, NULL, '{"X2":"Undone"}', 4061335703236575, 1);
INSERT INTO responses VALUES ('quiz', 1, 1772446237065, 5, 0, NULL, '{"X1":["o1"]}', NULL, 0);
INSERT INTO responses VALUES ('job', 1, 1772446237168, 21, 0, '29449a5364c18aa867797eb876261e0481637c381a8a0d18fdf6f999965f48678284f7233a', '{"X1":"poster","X2":{"files":[{"id":"df90r724sw49ewrwznkc23ppyqrt50rs","size":21,"name":"cv.txt"}]},"X3":{"rank":["o2","o1"]},"X4":9,"X5":12}', NULL, 0);
INSERT INTO responses VALUES ('trashed', 1, 1772446237184, 3, 0, NULL, '{"X1":"an answer"}', NULL, 0);
INSERT INTO responses VALUES ('poll', 1, 1772446237233, 4, 0, NULL, '{"X1":"x","X2":"y"}', NULL, 0);
INSERT INTO responses VALUES ('poll', 2, 1772446237265, 6, 0, NULL, '{"X2":"held","X3":1}', 5207111854981484, 0);
INSERT INTO responses VALUES ('guarded', 1, 1772446237290, 5, 0, NULL, '{"X1":"an answer","X2":"an answer","X3":"an answer"}', NULL, 0);
INSERT INTO responses VALUES ('survey', 7, 1772446237362, 53, 0, NULL, '{"X2":"Delivered"}', NULL, 0);
INSERT INTO responses VALUES ('survey', 8, 1772446237571, 53, 0, NULL, '{"X2":"Undelivered"}', NULL, 0);
INSERT INTO responses VALUES ('club', 1, 1772446237619, 4, 0, NULL, '{"X1":"Red","X2":"ada@example.com"}', NULL, 0);
INSERT INTO responses VALUES ('secret', 1, 1772409600000, 5, 0, NULL, '{"X1":["o2"]}', NULL, 0);
INSERT INTO responses VALUES ('secret', 2, 1772409600000, 5, 0, NULL, '{"X1":["o2"]}', NULL, 0);
INSERT INTO responses VALUES ('secret', 3, 1772409600000, 5, 0, NULL, '{"X1":["o2"]}', NULL, 0);
INSERT INTO responses VALUES ('secret', 4, 1772409600000, 5, 0, NULL, '{"X1":["o2"]}', NULL, 0);
INSERT INTO responses VALUES ('secret', 5, 1772409600000, 5, 0, NULL, '{"X1":["o2"]}', NULL, 0);
INSERT INTO responses VALUES ('half_purged', 1, 1772446237702, 3, 0, NULL, '{"X1":"an answer"}', NULL, 0);
INSERT INTO responses VALUES ('poll', 3, 1772446237710, 6, 0, NULL, '{"X1":"untidied"}', NULL, 0);

CREATE TABLE stagings (
    id         INTEGER PRIMARY KEY,
    app        TEXT NOT NULL REFERENCES apps,
    actor_id   TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    approval   BIGINT,
    proposal   TEXT NOT NULL
);
INSERT INTO stagings VALUES (5207111854981484, 'poll', 't_wzhd7hrp', 1773051037266, 114, '{"additions":[{"fieldAdded":{"key":"X3","id":"c","kind":"number","rank":[2,2],"title":"c"}},{"importAdded":{"id":5207111854981484,"digest":"1796de8c1c8acf9cd5b2d9ac76b01113113c6bdcd0ec7e659a0c6edde157496d","responses":1,"removed":null}}],"tally":{"responses":1,"fields":{"X2":{"answered":1,"typed":0,"sum":0,"options":{}},"X3":{"answered":1,"typed":0,"sum":1000000000000000,"options":{}}}},"report":{"responses":1,"headerRow":1,"columns":[{"column":1,"heading":"b","field":"b","type":"input","new":false,"holds":"the answer","cells":1},{"column":2,"heading":"c","field":"c","type":"number","new":true,"holds":"the answer","cells":1}],"notes":["No column says when they were sent, so they have the time of the import."]}}');

CREATE TABLE tallies (
    app         TEXT PRIMARY KEY REFERENCES apps,
    last_number BIGINT NOT NULL,
    responses   BIGINT NOT NULL,
    epoch       BIGINT NOT NULL,
    stamp       BIGINT NOT NULL,
    counts      TEXT NOT NULL
);
INSERT INTO tallies VALUES ('survey', 8, 5, 5, -2379105928523511381, '{"responses":5,"fields":{"X2":{"answered":5,"typed":0,"sum":0,"options":{}},"X3":{"answered":1,"typed":0,"sum":0,"options":{}},"X4":{"answered":3,"typed":0,"sum":120500000000000000,"options":{}},"X5":{"answered":1,"typed":0,"sum":0,"options":{}},"X6":{"answered":1,"typed":0,"sum":0,"options":{}},"X7":{"answered":1,"typed":0,"sum":0,"options":{}},"X8":{"answered":1,"typed":0,"sum":0,"options":{}},"X9":{"answered":1,"typed":0,"sum":0,"options":{}},"X11":{"answered":2,"typed":1,"sum":0,"options":{"o2":1,"o4":1}},"X12":{"answered":2,"typed":0,"sum":0,"options":{"o1":1,"o2":1}},"X13":{"answered":1,"typed":0,"sum":0,"options":{"o1":1,"o2":1}},"X14":{"answered":2,"typed":0,"sum":0,"options":{"o1":1,"o3":1}},"X15":{"answered":1,"typed":0,"sum":0,"options":{"o10":1}},"X16":{"answered":1,"typed":0,"sum":0,"options":{"o1":1,"o2":1,"o3":1,"o4":1},"rows":{"o1":{"answered":1,"typed":0,"sum":0,"options":{"o3":1}},"o2":{"answered":1,"typed":0,"sum":0,"options":{"o4":1}}}},"X17":{"answered":1,"typed":0,"sum":0,"options":{"o1":1}},"X18":{"answered":1,"typed":0,"sum":0,"options":{"o1":1}},"X19":{"answered":1,"typed":0,"sum":0,"options":{}},"X20":{"answered":1,"typed":0,"sum":0,"options":{}},"X21":{"answered":1,"typed":0,"sum":0,"options":{}}}}');
INSERT INTO tallies VALUES ('quiz', 1, 1, 0, -8315274567016744018, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{"o1":1}}}}');
INSERT INTO tallies VALUES ('job', 1, 1, 0, 4766012409554848752, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{}},"X2":{"answered":1,"typed":0,"sum":0,"options":{}},"X3":{"answered":1,"typed":0,"sum":0,"options":{"o1":1,"o2":1},"places":{"o1":2,"o2":1}},"X4":{"answered":1,"typed":0,"sum":9000000000000000,"options":{}},"X5":{"answered":1,"typed":0,"sum":12000000000000000,"options":{}}}}');
INSERT INTO tallies VALUES ('trashed', 1, 1, 0, -5893762470110528335, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{}}}}');
INSERT INTO tallies VALUES ('poll', 3, 1, 1, -4402604108078651981, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{}},"X2":{"answered":1,"typed":0,"sum":0,"options":{}}}}');
INSERT INTO tallies VALUES ('guarded', 1, 1, 0, 6726889461465030825, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{}},"X2":{"answered":1,"typed":0,"sum":0,"options":{}},"X3":{"answered":1,"typed":0,"sum":0,"options":{}}}}');
INSERT INTO tallies VALUES ('club', 1, 1, 0, 354976385801222413, '{"responses":1,"fields":{"X1":{"answered":1,"typed":0,"sum":0,"options":{}},"X2":{"answered":1,"typed":0,"sum":0,"options":{}}}}');
INSERT INTO tallies VALUES ('secret', 5, 5, 0, -7509192085658290474, '{"responses":5,"fields":{"X1":{"answered":5,"typed":0,"sum":0,"options":{"o2":5}}}}');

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
INSERT INTO uniques VALUES ('survey', '22496c3463c557ff62bfd671cee47fea51343815a81821c4a948336021f66210', 1);
INSERT INTO uniques VALUES ('survey', '33c8c1369478364f2a0dd2bb3a00a62e3a6c007fc1d6630b57702bab55f5a421', 1);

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
INSERT INTO owners VALUES ('u_c1qbmkgp', 'owner@example.com', '$argon2id$v=19$m=19456,t=2,p=1$GEmMUZPq/y27trP6l9SDEw$OF6cbptyQLNhBqvZLGa3s7GhNeul+kgBqYEMoJHxv2M', 0, 135, 1772532637578);

CREATE TABLE sessions (
    digest     TEXT PRIMARY KEY,
    owner      TEXT NOT NULL REFERENCES owners,
    expires_at BIGINT NOT NULL,
    ends_at    BIGINT NOT NULL
);
INSERT INTO sessions VALUES ('40816369c434cbbd2fc833da82e2d44dd7d69e6d7f7ca7b1ea302a9707b61863', 'u_c1qbmkgp', 1772447136677, 1772447136677);

CREATE TABLE failures (
    digest TEXT NOT NULL,
    guess  TEXT NOT NULL,
    at     BIGINT NOT NULL
);
CREATE INDEX failures_by_digest ON failures (digest, at);
INSERT INTO failures VALUES ('2c0a7ec01b98f960b0fa95652f511845a3173a041ac3405dc44e43eabbfad441', '', 1772446237353);
INSERT INTO failures VALUES ('6842983df7ada1c31d6d4cf0ec8ded2f0b38751cff8197664bfdc55764e6576d', '', 1772446237353);
INSERT INTO failures VALUES ('c9d0b775c99600d50d6fd588d8195d67628c99cf7749c1ab176772030934bdc8', '', 1772446237353);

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
INSERT INTO tokens VALUES ('t_wzhd7hrp', '0e82c6dd90bb57818b8d2434b9c36b6ac43554d2a1805a24e9c4f997580ce882', 'claude', 'agent', '[]', 1772442636631, NULL, NULL, 1772446236803, NULL);
INSERT INTO tokens VALUES ('t_yevsd8g8', '7a46d01abc8f42c5dc1abb4f3fc864318a66e87a8e9ba6c510f1c27af1827d9b', 'old', 'agent', '["poll"]', 1772446237271, 1780222237271, 1772446237275, 1772446237273, NULL);
INSERT INTO tokens VALUES ('t_shnz5ygv', '3ade6ae5b1ef643a9fd297c833562a029ae0273e103690ce67a94992ccffe243', 'other', 'agent', '[]', 1772446237293, NULL, NULL, 1772446237296, 1772446237303);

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
INSERT INTO audit VALUES (1, 1772442636586, 'admin', 'admin', '', 'applied', 'admin owner add', 'admin owner add --email owner@example.com', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '247f5aed0873244842fee2bcd25cc2a4554979bb254cf0d645ba469c7a25c677');
INSERT INTO audit VALUES (2, 1772442636625, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', '', 'signin', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'b93ceab01adee7f3ec0caaa6707258c313d3f3ff66bc55ec70e1d4c0e94584ba');
INSERT INTO audit VALUES (3, 1772442636631, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess token create', 'assess token create --name claude --role agent', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '42cb7555ebea8938d94523fd17e341473ffb1af073e16bf839f25263e6cb7849');
INSERT INTO audit VALUES (4, 1772442636636, 't_wzhd7hrp', 'claude', 'agent', 'blocked', 'assess app clear', 'assess app clear', '', 'Command not allowed: assess app clear: it is not on the role''s allowlist', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '17fb33ddcf52924e6211b8ab94de23333e178ee319b8f6105a71a58a659e0312');
INSERT INTO audit VALUES (5, 1772446236677, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', '', 'signin', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '0eb37b87c76b46afef7d39eca84c63db4e8dde11ca6fd3edaf8164ea7675b18d');
INSERT INTO audit VALUES (6, 1772442636640, 't_wzhd7hrp', 'claude', 'agent', 'blocked', 'assess app clear', 'assess app clear', '', '1 more like this, folded into one entry', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '5488e8de6541360b862ca3488db52eac31399b78d479b9d5baed650201cacae1');
INSERT INTO audit VALUES (7, 1772446236682, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id survey --name "Form survey"', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'b148c8f1e850d257779f8886fb99ec4a9419a141ea8eb441baf7f8566fa9d8c4');
INSERT INTO audit VALUES (8, 1772446236685, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id intro --type text --content "**Welcome**"', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'bce2e8d5cfb7f07764e74c85ad7e7e91aaad4da5095bfc75b624182997d491b0');
INSERT INTO audit VALUES (9, 1772446236688, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id name --title "Your name" --required', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '54349fe4ca476daffd6e3537e71fde56cbf48c1506aa8838285782370df6bc08');
INSERT INTO audit VALUES (10, 1772446236695, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id story --type textarea', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'cab41904bd61f1011748a564d806d09bea0c3095416718cdafdd41cf5f06a26d');
INSERT INTO audit VALUES (11, 1772446236698, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id age --type number --min 0', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '0a32bcddb89b83d2a14f31817bd5c51433ba44aad690a5bfee4052c901a6dbcd');
INSERT INTO audit VALUES (12, 1772446236700, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id mail --type email --unique', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '794ab49c0b894c6aa277edcd78440661a874ab9c82c0783ffecde53d742f1321');
INSERT INTO audit VALUES (13, 1772446236705, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id phone --type phone', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '60239f6bf5f7834d81fb0a92eaa9c1c4b448a39bad3034da39e95d0b1af13af4');
INSERT INTO audit VALUES (14, 1772446236708, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id site --type url', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '3fee597efdfa03b3b863966fa9b5203ce123b43f979a23f09ebacec28701f08f');
INSERT INTO audit VALUES (15, 1772446236711, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id day --type date --min 2026-01-01', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '910d4fea4264c09b0227b2a530bcea1055912fa37816818dd848f87a0e8aec4b');
INSERT INTO audit VALUES (16, 1772446236713, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id hour --type time --max 18:00', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '2cb799c62d87fb7d66fe15a6ef171f4734cd4c8828113d3bc35aff47c559ca8b');
INSERT INTO audit VALUES (17, 1772446236716, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id more --type page --show-if "age > 17 or name includes o and day answered"', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '02e9af464166235fc559e93fe1ab37c6526aeabf811180fa54a5f3a21aba5a08');
INSERT INTO audit VALUES (18, 1772446236720, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id team --type radio --options Red,Green,Blue --other', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '2ad6acb33fd0efef892b116afd2dde2b702bbd3a2e313559cc1258353d2f2933');
INSERT INTO audit VALUES (19, 1772446236724, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id size --type select --options S:1,M:2,L:3', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '6a09ef16a91390ff5d059284eb7b4d066a726e7e467a7edfe1f1d8241307b88d');
INSERT INTO audit VALUES (20, 1772446236727, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id pets --type checkbox --options Cat,Dog --show-if "team != Blue or day > 2026-01-02"', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '68c0e060ea67c73829674025cd547d52e6995172771d4d420a918d6b989c42fa');
INSERT INTO audit VALUES (21, 1772446236730, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id mood --type scale --min 1 --max 3', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '4f7258b3290be1ae910ff310714e4b965788764560a8c095caffbf835f940383');
INSERT INTO audit VALUES (22, 1772446236735, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id likely --type nps', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'fe792921c60f6cd79cfbfe14356802b6fe243a795ca5414f9478e43b5eaf3792');
INSERT INTO audit VALUES (23, 1772446236738, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id grid --type matrix --rows Pay,Hours --options Bad:0,Good:2', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'a0a7abbf45790ae847184ee79b7b050321810c700fb07c8adea603dc42652c5a');
INSERT INTO audit VALUES (24, 1772446236741, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id agree --type consent', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '4f111b26095c1cf3795a247e3278c72458220902a01ea5670698d6f497eadf92');
INSERT INTO audit VALUES (25, 1772446236744, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id shift --type radio --options Early,Late --seats 1', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '94d3e270369b6383927ff65bd0abefd38f520a279bcde5aab025c66148c5b695');
INSERT INTO audit VALUES (26, 1772446236747, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id fax', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '43fc7436c04ec63f4a3b18408ea2665331ff6612737b40cd2c7cc280c5717155');
INSERT INTO audit VALUES (27, 1772446236750, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id count', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '9ff61a1d9ab511710cfdca7cf3cea99f77577120343cff38c51d891fdae715f9');
INSERT INTO audit VALUES (28, 1772446236753, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app survey --id note', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '2e26e2f1674d6970327bff1826b9912f4c5d90f3078850a93d4a114c34b95007');
INSERT INTO audit VALUES (29, 1772446236756, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app survey --form-type visitor', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '3b346aa204caf7ce7601814d37723f36cc7d93df09d347974da26539990b3296');
INSERT INTO audit VALUES (30, 1772446236769, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess response remove', 'assess response remove --app survey --id 3', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '8c40f9011d70ad1c82bd7dc7b197315a88bd3fce8510a2790cf5ef3406c1269f');
INSERT INTO audit VALUES (31, 1772446236774, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess response erase', 'assess response erase --app survey --id 4', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'd13662318325ecd20382360f4edee67145c503cf281f0289b4d794ee287d469a');
INSERT INTO audit VALUES (32, 1772446236803, 't_wzhd7hrp', 'claude', 'agent', 'applied', 'assess form remove', 'assess form remove --app survey --id fax', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '60d82a72e6e00007c9778be8494dc3956e0f4f9e0f6fa8e76ad8b00b9972464a');
INSERT INTO audit VALUES (33, 1772446236823, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess app update', 'assess app update --name "Staff survey" --description "It''s short" --theme teal --language de --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '816c22743bf4bae09490bc203bd6ae70c6fb9c5a62bded1d3c8f7ec0cc0597f2');
INSERT INTO audit VALUES (34, 1772446236833, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --opens-at "2026-01-01 09:00 Europe/Berlin" --form-day 30 --max-responses 50 --thanks Thanks --closed-message Closed --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'e51eceb52d5a42e46829decfe56fa7847bdce491381a9018ffc340de18241512');
INSERT INTO audit VALUES (35, 1772446236839, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess share api', 'assess share api --submit true --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'd2ccf5eedd1a3db843016f8b6148b36cc5fecfe87e64ec147fc62564ff1a99ce');
INSERT INTO audit VALUES (36, 1772446236843, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form set-property', 'assess form set-property --id story --property id --value tale --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '702dbe6b94547b7db06dbacea70e8bed4d2f6ce8cc8a83b018d4ff45927822c0');
INSERT INTO audit VALUES (37, 1772446236847, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id note --type textarea --title Notes --name Note --content Help --placeholder Hint --min 1 --max 500 --show-if "grid.2 >= 1" --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '606721ef0bc778e2803049fadb725831de48f590c94f51973ece57ec7723dba0');
INSERT INTO audit VALUES (38, 1772446236853, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id count --type number --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '11e60b716ca31fbd85f354f96e1d8164a08273f350a0983b630435d0e8cad249');
INSERT INTO audit VALUES (39, 1772446236862, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id mood --min-label Low --max-label High --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'a778872d04738ced6cac2928a1b5f76ba71bba9119fa84997c29055eb9de7f0b');
INSERT INTO audit VALUES (40, 1772446236871, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id name --title "Full name" --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '7f1d1957adac5d7c35aeaf772fa256eefccdec8d0eef31c8d0beb8dec4194659');
INSERT INTO audit VALUES (41, 1772446236879, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id phone --unique --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '008c0ada271e36887e28cf794dbe5063bcdc25af33d2ba84f7873576209b1e5a');
INSERT INTO audit VALUES (42, 1772446236890, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id team --options Blue,Red,Pink --seats 9 --replace-options --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'c4fd82eb1f6f77327551c092f607389fd935537f8d886fa24a6fada91b9c21bb');
INSERT INTO audit VALUES (43, 1772446236895, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id shift --type checkbox --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '9848f1d830f9831f97c898ddfe7a54d85ee1fc7042e30dbeddcf5fe9607347df');
INSERT INTO audit VALUES (44, 1772446236903, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id size --options S:0,M:2,L:3 --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '7c1059705aac67292b0656dd65cdb5e927c313d24b93e3aba8475d0edfe87942');
INSERT INTO audit VALUES (45, 1772446236908, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form set-property', 'assess form set-property --id pets --property options.0.label --value Cats --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'd434c2911a0aed5de754864e21937ae09aa66da57360cd1d24db063bf9d2da18');
INSERT INTO audit VALUES (46, 1772446236912, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form move', 'assess form move --id agree --pos 2 --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '9b6d9cf67173013929037438325b70db5f87fba6fdf81027c20b45aa728e7f42');
INSERT INTO audit VALUES (47, 1772446236916, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess scale add', 'assess scale add --id sum --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '25e823d28b4087c728d94b0526f2a4b04bb7c92fb2c8c375ce3b59993f718d46');
INSERT INTO audit VALUES (48, 1772446236920, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess scale keys add', 'assess scale keys add --scale sum --fields size,mood,grid --polarities mood:negative --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '5d030a23b161cad005b3da4542cbb8e32ecc485c9fc4a10943643d40a9edf20e');
INSERT INTO audit VALUES (49, 1772446236926, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess scale data add', 'assess scale data add --scale sum --ranges "0-4:Low:Take care,5-10:High" --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '6c2f295ebd498631184ffdec788df22b97e5834509c9b7d2c925e20f83e35d67');
INSERT INTO audit VALUES (50, 1772446236934, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess scale update', 'assess scale update --id sum --name Total --kbText About --direction positive --min-answered 2 --prorate --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'b9cee7dacc3482b1e8e882e6300c61d522c84b7209045ad7fe39bb77c723f61b');
INSERT INTO audit VALUES (51, 1772446236940, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess scale set', 'assess scale set --id sum --property id --value total --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'c12f5553b5e8ee0b1757084f4170f62d3bc4f6dbef35bfc19b8853fcaed1d248');
INSERT INTO audit VALUES (52, 1772446236945, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess scale rule add', 'assess scale rule add --scale total --id low --when "mood = 1" --message "Talk to us" --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'dcc5dffb70d0fc561c220084214675443e553cf7747239bb37d50d8fd16c4493');
INSERT INTO audit VALUES (53, 1772446236955, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess scale rule add', 'assess scale rule add --id old --when "age < 1" --message Old --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '644f1b561ce2dd305f15859f6183baca429c154216430447bf299a9fd4953fc0');
INSERT INTO audit VALUES (54, 1772446236963, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess scale rule remove', 'assess scale rule remove --id old --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'ae67f9e8c0b320e83caa5b29b1d82ba608c0f664f64617c3859be20d3b93eb6b');
INSERT INTO audit VALUES (55, 1772446236971, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess scale add', 'assess scale add --id spare --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'ad326a9440ddc50f897497b80420c6ea63d2a1569ba94597c912d21b64045522');
INSERT INTO audit VALUES (56, 1772446236981, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess scale update', 'assess scale update --id spare --format avg --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'f2985d89b1cd86aa4d2a559027fa6ce271f7384a0f88cf93f15397468afbe171');
INSERT INTO audit VALUES (57, 1772446236987, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess scale remove', 'assess scale remove --id spare --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'c44a8510676dd419c1a86c4ec255f774bf885241fe36c5095dc902ce9439fe5b');
INSERT INTO audit VALUES (58, 1772446236997, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --app survey --id pets --options "[\"Cats\",{\"label\":\"Dog\",\"other\":true}]"', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'a7748d4ff016a3cde6de5503948edc88d49cf82e3a380afb56d5a531438372a1');
INSERT INTO audit VALUES (59, 1772446237012, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess response import', 'assess response import --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '8bbe3ed5c4b354e31b9069e4c2d98eba0b60f5600761223511f2c7b3e09eca37');
INSERT INTO audit VALUES (60, 1772446237024, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess response import', 'assess response import --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '7bd0712b2227aeec83ab6a327a2631c166bbcf5c157f2a92d2a98b41d1b7adbd');
INSERT INTO audit VALUES (61, 1772446237038, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess history undo', 'assess history undo --app survey --id 60', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'e14da9459e087b8b5895a6d2889fb003db6fcff42f14d7eef024f55753d370af');
INSERT INTO audit VALUES (62, 1772446237045, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id quiz --name "Form quiz"', 'quiz', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'a42868075d1b2d0ba5b928f5edb53c9b5e892c946107992d722d9e18336c187f');
INSERT INTO audit VALUES (63, 1772446237048, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app quiz --id city --type radio --title Capital --options Paris,Lyon', 'quiz', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'b743f4d598e890b846f3c140b7fc64cf0d30cc12c8b41ebb9fd87516bac3b622');
INSERT INTO audit VALUES (64, 1772446237050, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app quiz --form-type visitor', 'quiz', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '12fa0c9f41864ee8a682c9cb938dfd79b2a46f59271e37ddaec7bd2691216c40');
INSERT INTO audit VALUES (65, 1772446237056, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id city --required --answer Paris --score 2 --explanation "On the Seine" --app quiz', 'quiz', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '8070f8120218dc7d2a5c7431be6eac557239556453eae832a2c4677ff42bb2b8');
INSERT INTO audit VALUES (66, 1772446237060, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --form-perm 1 --show-results --app quiz', 'quiz', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '149dae3f03bcc3f96d7cc9bb69f5cea0d9e16b12aebc86ea19130a617d4aad64');
INSERT INTO audit VALUES (67, 1772446237087, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app quiz --form-type secret --password ********', 'quiz', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '02bda0daf87a859684cbce49cad1492062ddc19d0118be8eb4cc920239600dda');
INSERT INTO audit VALUES (68, 1772446237091, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id job --name "Form job"', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'a163f20bbb5a4afdbee30ee19b690ff211413e8d6b5b9995a4ea8a7cbf2d227a');
INSERT INTO audit VALUES (69, 1772446237094, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app job --id source --type hidden', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'a9b2b5cae146469682baf22fc1cd7e884ca0374e297c55445d64bf64cb64d706');
INSERT INTO audit VALUES (70, 1772446237097, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app job --id cv --type file', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '802963468a4c0b0ee34ab737aba7190443f393db6cdc77b5bbf4d0c5597ed5ff');
INSERT INTO audit VALUES (71, 1772446237100, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app job --id shifts --type ranking --options Early,Late', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '51e7c564b2fc667506dad1cb599532dd9e407db700fca97282c26f2e586a3b93');
INSERT INTO audit VALUES (72, 1772446237103, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app job --id least --type number', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '2720076b2ec8ccf4af0c760452dd660d037d2ea4d9f59e7cf13a404b409ea86e');
INSERT INTO audit VALUES (73, 1772446237105, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app job --id most --type number', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '705c4489a3064f0aa21ea1333e41033631534bc10bb4a9e362ba392835c1a77f');
INSERT INTO audit VALUES (74, 1772446237108, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app job --form-type visitor', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '1fb5961f04293010d691442a521e75aa56698e48488dd19a1e94cb720ff86011');
INSERT INTO audit VALUES (75, 1772446237113, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id cv --accept txt,pdf --max-size 1 --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '8afceb0e2e535e9a053f2891088072a45ff56eaaf59eacff0f42dc52ed8a5aba');
INSERT INTO audit VALUES (76, 1772446237116, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form update', 'assess form update --id shifts --shuffle --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '1794a59e35767b1973ff9bfbc427d09103ca1223add306bacc02c9e3fdc7220b');
INSERT INTO audit VALUES (77, 1772446237119, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess scale rule add', 'assess scale rule add --id keen --when "least < {{most}}" --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '6ccfc6893473d86c434509e1a21d04c434c679c6806e2c9c441bdb846ddb1f4e');
INSERT INTO audit VALUES (78, 1772446237122, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess scale rule update', 'assess scale rule update --id keen --when "least <= {{most}}" --message Noted --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '3836c3ab0af7e4c700fdd85894921844f2c351e48972657b5c6fec3d08c604f8');
INSERT INTO audit VALUES (79, 1772446237125, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess scale add', 'assess scale add --id pay --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'beabd30a2b0671364d9476dab142fa24eeef91ebbb74a03cc8a228ec3d65d238');
INSERT INTO audit VALUES (80, 1772446237128, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess scale keys add', 'assess scale keys add --scale pay --fields least,most --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '61a4f6c28d338c4a16679e902966a232e987e5b3a07b27412241eb0a5c261a7c');
INSERT INTO audit VALUES (81, 1772446237131, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess ending add', 'assess ending add --id all --message Thanks --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '5912e05da1d032a7790dbb22386849f4747a9d6c52ae4686198478fc11fb3b67');
INSERT INTO audit VALUES (82, 1772446237134, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess ending add', 'assess ending add --id costly --when "pay > 90" --message Hm --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'ab20f5afbafac42fce7366b3586f21d8d38fd95b8422d3a2543c2cd585cba320');
INSERT INTO audit VALUES (83, 1772446237138, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess ending update', 'assess ending update --id costly --when "pay > 99" --message Sorry --early --discard --pos 1 --redirect "https://example.com/?from={{source}}" --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'd2a5c8e303a2833d22f403cadad09346aa719f19f32448af5f3f32de7d660d3e');
INSERT INTO audit VALUES (84, 1772446237142, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess ending add', 'assess ending add --id old --message Old --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '8d6c1a3d283f44569e31f89b71b566505eaa54053fc617d7ac76a0c11c76686a');
INSERT INTO audit VALUES (85, 1772446237149, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess ending remove', 'assess ending remove --id old --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '58b20858f559a13993d346a41620f50197347de6c794420b49df8cf4137bca3f');
INSERT INTO audit VALUES (86, 1772446237152, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --shared-device --one-sitting --max-storage 5 --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'e8e25f88a63fbac187dd4f7fdf294fae8198bdd031a952f135ab9664d9941a63');
INSERT INTO audit VALUES (87, 1772446237155, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --shared-device=false --one-sitting=false --app job', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'dccca04b86fcaea7407c95d3b2868538e0ad6c2967e04ab50963ad31f4e1df1b');
INSERT INTO audit VALUES (88, 1772446237158, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess image add', 'assess image add --name logo --path /images/de8da2e3171d849ee989f7d2.png', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'c3da46a4dccceb57de946b5b2a722ea888f60d6418ac4b571d1a7ee1707c58a0');
INSERT INTO audit VALUES (89, 1772446237160, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess app update', 'assess app update --app job --logo "/images/de8da2e3171d849ee989f7d2.png" --logo-alt Acme', 'job', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'fa6bade193173e9ae5b39c7b4b74a3c42d55db6c40303ee70f47f431a8064da2');
INSERT INTO audit VALUES (90, 1772446237174, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id trashed --name "Form trashed"', 'trashed', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'a5d68aa9cc66ad5bdc99c608c81a25eaa960b26dd0ee948dda80c23ff7b3dfc2');
INSERT INTO audit VALUES (91, 1772446237177, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app trashed --id q1', 'trashed', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '2e6bddedfedf95d9a1d0f350d216da2c3cfbe84a1933e8f52dca76608277003a');
INSERT INTO audit VALUES (92, 1772446237179, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app trashed --form-type visitor', 'trashed', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'b976de8d1314d84c29d1320fb89083d7e6ce532a07a4be160bba9ff98af362c1');
INSERT INTO audit VALUES (93, 1772446237185, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess app remove', 'assess app remove --app trashed', 'trashed', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '1517071d9f45197388056742bd6a393e2af3c156a8b4aaba9b7c10ca755e013e');
INSERT INTO audit VALUES (94, 1772446237187, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id purged --name "Form purged"', 'purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '1c7f6a58c02c5c51246d8895b5c8283c1774f2c4550295ffbe44eab2e6e902f7');
INSERT INTO audit VALUES (95, 1772446237190, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app purged --id q1', 'purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'e704c4c242a6aa32251f18e53a2319296e97c3b4890ded3b086a612fb7c102a7');
INSERT INTO audit VALUES (96, 1772446237192, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app purged --form-type visitor', 'purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'fb8468a5dc018f04c3554e2719b1c8c1fd038dea85f9814843da2b330d0fc574');
INSERT INTO audit VALUES (97, 1772446237198, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess app remove', 'assess app remove --app purged', 'purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'e87fc0d7d9951a8eb51747edf2894d59ebb9ee7f07397bf44ecea37084bbd518');
INSERT INTO audit VALUES (98, 1772446237200, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess app purge', 'assess app purge --app purged', 'purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'c66cb5029859672b6d4405bd37c00c9a3938d83e91be05b96af57659b4b21815');
INSERT INTO audit VALUES (99, 1772446237219, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id poll --name "Form poll"', 'poll', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '4c36216526e894073ab6ddd04063960a4ce65c05ae84de4a535cff04257ef069');
INSERT INTO audit VALUES (100, 1772446237223, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app poll --id a', 'poll', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '86a2d135406214299799994be5438ff6e3d2ae4435d1d040e9ba3b9f325c50cf');
INSERT INTO audit VALUES (101, 1772446237225, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app poll --id b', 'poll', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '4345821aa5e777f80608da189fd5b3005669eb307d4b45c7d722ca3da4d15ae1');
INSERT INTO audit VALUES (102, 1772446237228, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app poll --form-type visitor', 'poll', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'dedfb5ac11ef792455f3c8cf57b1b397f7a3287eb2710b4f826e9744614f5d86');
INSERT INTO audit VALUES (103, 1772446237235, 't_wzhd7hrp', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id a --title Applied', 'poll', 'the policy has `assess form update` under `ask`', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '2ecc284b341ed60cd519dd2ddc878518f107a8b4590292db15198d5a5cec9ff4');
INSERT INTO audit VALUES (104, 1772446237238, 't_wzhd7hrp', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id a --title Stale', 'poll', 'the policy has `assess form update` under `ask`', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'cd159976768e67fc0b27cddb11330e4db8b3be860a9b8a61e0597a231947a6b8');
INSERT INTO audit VALUES (105, 1772446237241, 't_wzhd7hrp', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id a --title Cancelled', 'poll', 'the policy has `assess form update` under `ask`', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '7db821e5a8ccbcddf5e2bb76e15d21b26f80df93483e01f9ab7d38ae297ccf25');
INSERT INTO audit VALUES (106, 1772446237244, 't_wzhd7hrp', 'claude', 'agent', 'applied', 'assess approval cancel', 'assess approval cancel --id 105', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'a00b3e5035b892090b989fffade50cf60b3f209a6368b9c5f18bd17df1d974ea');
INSERT INTO audit VALUES (107, 1772446237246, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess approval approve', 'assess approval approve --id 103', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '05bbbc27eb290ca0a3bacf5bc0b2d513f393552c1b3e6a94ad234e0ded569847');
INSERT INTO audit VALUES (108, 1772446237246, 't_wzhd7hrp', 'claude', 'agent', 'applied', 'assess form update', 'assess form update --app poll --id a --title Applied', 'poll', 'Approved by owner@example.com as request 103', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '9c62653c3ec37cfdbc67ed01fcf735241ca2ddea43c62a5498d91388d56a9151');
INSERT INTO audit VALUES (109, 1772446237250, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess approval approve', 'assess approval approve --id 104', '', 'Marked request 104 stale: what it touches has changed since it was sent', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '1d499af1c12afb076b2c4f62529df7b132b4c380041d8fc148d47cdbbaf5c06a');
INSERT INTO audit VALUES (110, 1772446237250, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'invalid', 'assess approval approve', 'assess approval approve --id 104', '', 'Request 104 is stale, and was not run: what it touches has changed since it was sent', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '5359ceafd109798747671e541cd330c015dc0ce27f04ff0fd16ae0ee3cf902b3');
INSERT INTO audit VALUES (111, 1772446237254, 't_wzhd7hrp', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id b --title Rejected', 'poll', 'the policy has `assess form update` under `ask`', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'be4a5eb2f0b7ca1f63ce1ce00e4d5dc3ff917ee6f5e7ed5452a05b84b7d56215');
INSERT INTO audit VALUES (112, 1772446237257, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess approval reject', 'assess approval reject --id 111 --reason "Not that"', '', 'Not that', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '7defa08c8ba8bb01ba466e067d4b8a32f83f9d10f2d354eaa6369cb3113bcd62');
INSERT INTO audit VALUES (113, 1772446237259, 't_wzhd7hrp', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app poll --id a --title Pending --reason Clearer', 'poll', 'the policy has `assess form update` under `ask`', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '5304165d81673abd226464fd1a7b121a0ce162c04066d963529b81a73a16cdad');
INSERT INTO audit VALUES (114, 1772446237266, 't_wzhd7hrp', 'claude', 'agent', 'held', 'assess response import', 'assess response import --create-fields true --app poll', 'poll', 'the policy has `assess response import` under `ask`', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '6fd147848734c069a88d87b685987f6ad38aae65be9b07a36c66a9f526035ec2');
INSERT INTO audit VALUES (115, 1772446237271, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess token create', 'assess token create --name old --role agent --app poll --expires 90d', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'dbf65b7c56d2afbf8b9e3e4d13a2b1cc72dbb8367e1b443095afe4373dc3bf08');
INSERT INTO audit VALUES (116, 1772446237275, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess token revoke', 'assess token revoke --id "t_yevsd8g8"', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'fd9e8a1ef98cf671c71014f06422f5eff3ad21696a52e114a49c36a89e878f79');
INSERT INTO audit VALUES (117, 1772446237276, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id guarded --name "Form guarded"', 'guarded', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'c9780b51ed10fca07e9fb368dddfb793a7d56be1489557e87b7a37d15ec69ca8');
INSERT INTO audit VALUES (118, 1772446237278, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app guarded --id q1', 'guarded', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '812fd574ea304c9308ee1216cad755e7574e8f178f579e97359224b9de2b027d');
INSERT INTO audit VALUES (119, 1772446237281, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app guarded --id q2', 'guarded', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '9fab707604a54e3a09aeed38badd6311f761d6e48d095b5c75f2304a2bbf5f11');
INSERT INTO audit VALUES (120, 1772446237283, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app guarded --id q3', 'guarded', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '479d7a54bf2195c540a6f6975e90368ce12afe4109a4fab74b21c4278145dcdb');
INSERT INTO audit VALUES (121, 1772446237286, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app guarded --form-type visitor', 'guarded', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'f84b1b5dd323485c5c6ac39c95b1f8c7360643e0121e6fb5a1b698cb7c91e809');
INSERT INTO audit VALUES (122, 1772446237292, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess app protect', 'assess app protect --app guarded', 'guarded', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '05c85349062edc4cb4094b62a53760c3127d031f52edd29c91fd00b49f42f47c');
INSERT INTO audit VALUES (123, 1772446237293, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess token create', 'assess token create --name other --role agent', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '4021311aef82d0695134e84715f7c280aa8a22ba02c071a1a2144dade56feffd');
INSERT INTO audit VALUES (124, 1772446237296, 't_shnz5ygv', 'other', 'agent', 'held', 'assess form update', 'assess form update --app guarded --title Drafted --id q2', 'guarded', 'the app is protected', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '2843c4087f835778a9405d648315832b63301603f1c2257548ebbe0704d00d48');
INSERT INTO audit VALUES (125, 1772446237301, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess approval return', 'assess approval return --id 124 --reason Shorter', '', 'Shorter', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'e7a7b24111b27955be093ce71d3b8600c76a2f55522e67958b9deaead45833d2');
INSERT INTO audit VALUES (126, 1772446237303, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess token pause', 'assess token pause --id "t_shnz5ygv"', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '9b11dad77077cd599e7efc7d56bc21ba1451a66050173ad1003a7c8b8c608d93');
INSERT INTO audit VALUES (127, 1772446237305, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'held', 'assess form update', 'assess form update --app guarded --title Drafted --id q3 --draft', 'guarded', 'it is in a draft', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '4de136bb8fb0e616159b1bf7e40715fcc001f0abd7bd2a1dda59f4c865cff402');
INSERT INTO audit VALUES (128, 1772446237308, 't_wzhd7hrp', 'claude', 'agent', 'held', 'assess form update', 'assess form update --app guarded --title Drafted --id q1', 'guarded', 'the app is protected', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'df4e5e7c1b48e650088d37ed934d5a97dd3b42f168c3115c959611fd113f416b');
INSERT INTO audit VALUES (129, 1772446237313, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess history mark-seen', 'assess history mark-seen --through 1', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'cdd794de37b1697bd3a27f37f114ff3f6a07527347236df5581d145bf7fd50db');
INSERT INTO audit VALUES (130, 1772446237314, 't_wzhd7hrp', 'claude', 'agent', 'held', 'assess app update', 'assess app update --app guarded --name Renamed --reason Clearer', 'guarded', 'the app is protected', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '62b41de5e39dd3890c75f3c19050f912d18594379d57ca1480614562cecef352');
INSERT INTO audit VALUES (131, 1772446237320, 't_wzhd7hrp', 'claude', 'agent', 'applied', 'assess app update', 'assess app update --app poll --name Poll', 'poll', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'c9f5654d44233db42900a30f93dad8352166b1acf68c629c7dfda4f941d9feac');
INSERT INTO audit VALUES (132, 1772446237323, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess policy mark-reviewed', 'assess policy mark-reviewed', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '1a868051be67f7259ed08bb90e0efa82c80db5117475110ae1554bcbdc5b43d3');
INSERT INTO audit VALUES (133, 1772446237354, 'anonymous', 'owner@example.com', '', 'blocked', 'signin', 'signin', '', 'Wrong email or password', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '4ade360ba2175b2f1acc2494a72c64a4d75f54a8df56157cce6d4eb8c301f884');
INSERT INTO audit VALUES (134, 1772446237357, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess webhook add', 'assess webhook add --url http://127.0.0.1:37779/hook --event response.created --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '8e7ab2747dc8c26b19a321b3605dafdebf081f1b9cccb5157e39c24ac2d5addc');
INSERT INTO audit VALUES (135, 1772446237578, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess mail alerts', 'assess mail alerts --requests false --digest', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'b5d71837bf6cd058d035c299b6dbd3b9f256b651ce97e8071012bf0a7fcb5ac7');
INSERT INTO audit VALUES (136, 1772446237580, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id club --name "Form club"', 'club', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'fcd9a81ea87a272b7c3e1dd2a8bfe1589a01ceb5a9ef861693d0cdd43b67b35a');
INSERT INTO audit VALUES (137, 1772446237582, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app club --id team --type hidden', 'club', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'f8836b87d664a8516ae97adbe65b7630de6bea2b45e2c3bd87be317131cb8bf7');
INSERT INTO audit VALUES (138, 1772446237585, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app club --id mail --type email', 'club', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '1eb61e333f2b81626af2a79f3c2c02eab964bee221f1963cbd76a4886f1b642b');
INSERT INTO audit VALUES (139, 1772446237588, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app club --form-type visitor', 'club', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'c789f4fd6c26c10d953b565d3a6e92a9ca2ac67980b0b526709c587de4a54553');
INSERT INTO audit VALUES (140, 1772446237592, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess mail set', 'assess mail set --app club --notify ******** --receipt mail', 'club', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '58c5b4d8e55d5ca854b5e3e1dfa6210e1ee5a59954da47adb287c229310bf7bc');
INSERT INTO audit VALUES (141, 1772446237594, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess invite add', 'assess invite add --app club --emails ********', 'club', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '74808f7aeb875578d2a44d8d61e1a950388c6800cc7c4ad33e23994ab202f35f');
INSERT INTO audit VALUES (142, 1772446237602, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess invite send', 'assess invite send --app club --subject Join --message "Dear {{name}}"', 'club', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'b6cdaf47ca450db1d664ee2f60389bd8fbbd0bde4fc6bbb8a87495f733078565');
INSERT INTO audit VALUES (143, 1772446237605, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'read', 'assess mail list', 'assess mail list --size 500 --page 1 --state shown', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'f5508e9280869acfd6594bc2d207e3e423f1ca055323e32c3e245c7143c9b9a3');
INSERT INTO audit VALUES (144, 1772446237610, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'read', 'assess mail list', 'assess mail list --size 500 --page 1 --state shown', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '5288ee3c627b40deeb47c9bae03076f757284298cdc7f5514643d6f0c2756339');
INSERT INTO audit VALUES (145, 1772446237612, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'read', 'assess mail list', 'assess mail list --size 500 --page 2 --state shown', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '3ed384809502d3fcf645e383d67771b8a24d64ee8efc59d036d7357c8e260fa2');
INSERT INTO audit VALUES (146, 1772446237614, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess invite add', 'assess invite add --app club --emails ********', 'club', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '3482dacc93728f6b912e3d604530e7aba7985ddf269bb7f22f2550e4dddc4b2c');
INSERT INTO audit VALUES (147, 1772446237624, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'read', 'assess mail list', 'assess mail list --size 500 --page 1 --state shown', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '18dbd020f6421f3e5e05a5da96a99bdb4ce11acbbce6d39c4483d8bdb5652dd5');
INSERT INTO audit VALUES (148, 1772446237626, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'read', 'assess mail list', 'assess mail list --size 500 --page 2 --state shown', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'fa6ef433bafd16a0b3b730a10d272a72f04a7e39e8bbb75b8e764dc64898c388');
INSERT INTO audit VALUES (149, 1772446237630, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'read', 'assess mail list', 'assess mail list --size 500 --page 1 --state shown', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '5bde6d407b6a6a57f7b7fd1cde52da73e1548096e63846479e7588d2b91656c8');
INSERT INTO audit VALUES (150, 1772446237632, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'read', 'assess mail list', 'assess mail list --size 500 --page 2 --state shown', '', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '8b043eb454defadbda24a613e54eca50382ce68e6b278ff983022d3ac3909aa9');
INSERT INTO audit VALUES (151, 1772446237634, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id secret --name "Form secret"', 'secret', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '39b0f9633799afcd7a0c20419d49cd95baacbd72ad5d3c41739b75fb88551cd3');
INSERT INTO audit VALUES (152, 1772446237637, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app secret --id mood --type scale', 'secret', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'e54b78547d481c6f92cb0a9cd7133864e2946762586fc96109465e21258da194');
INSERT INTO audit VALUES (153, 1772446237641, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app secret --form-type visitor', 'secret', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '4569fcd3266aee4c1137bcc7ac0e32d37eec322bdf248a3e2de6f02e69c1ce2a');
INSERT INTO audit VALUES (154, 1772446237645, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app secret --anonymous', 'secret', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'eeedf8e5cf61bcf2127344db14d6f0d408be20a4ca9aa317ec1faf7b6f1d807d');
INSERT INTO audit VALUES (155, 1772446237647, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app secret --form-type invited', 'secret', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '54e704e04bf9292af82da100c2c240229f346c61cb3eb333c6dde638bf7ed6c7');
INSERT INTO audit VALUES (156, 1772446237653, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess invite add', 'assess invite add --app secret --emails ********', 'secret', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '41c3a49b9fbd473cab079241b66b112fb1f8e9e4ccc28709832c5f17f9e103d8');
INSERT INTO audit VALUES (157, 1772446237658, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'read', 'assess invite export', 'assess invite export --app secret', 'secret', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '95c50db8a89ef686aad1beae602da6e168634abeb050ab0729a3045e6738cd06');
INSERT INTO audit VALUES (158, 1772446237687, 't_wzhd7hrp', 'claude', 'agent', 'held', 'assess invite remind', 'assess invite remind --app club --subject Again --message Please', 'club', 'the policy has `assess invite remind` under `ask`; mails would be 1, over the limit of 0 a request', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '9e2b7db5bd42168e07ac42fbc8c7b53c2464e753823cf8f6efae41124ee959fe');
INSERT INTO audit VALUES (159, 1772446237691, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess app create', 'assess app create --id half_purged --name "Form half_purged"', 'half_purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '28ce98353b66fb7650216aa51ff6bd9007b946dcd831c5bb8e39fbe88d14bf2b');
INSERT INTO audit VALUES (160, 1772446237693, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess form add', 'assess form add --app half_purged --id q1', 'half_purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'e84dbd079672c1eae45952c69c434aa56c09327ca913bd13a424622733858d30');
INSERT INTO audit VALUES (161, 1772446237696, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess share set', 'assess share set --app half_purged --form-type visitor', 'half_purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '01fcbf972fa34ac2282eb1a38cdbac50906989967df2794d62dd20354c97545b');
INSERT INTO audit VALUES (162, 1772446237704, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess app remove', 'assess app remove --app half_purged', 'half_purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'e9f7abd6b5358719dfb470812665f2e88e67a82ddfb948ec2bd504da4728fa92');
INSERT INTO audit VALUES (163, 1772446237715, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess app purge', 'assess app purge --app half_purged --rewrite-later', 'half_purged', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'a5e1b75550a149f1cdb54968ebf5c9bb5f1de3f2f6498612ee96eab59dcab110');
INSERT INTO audit VALUES (164, 1772446237721, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess invite remove', 'assess invite remove --app club --emails ******** --rewrite-later', 'club', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '3efc00eb6af362e1a29c44fdc93482a60f684460f59f615a44b9f0526b0dbe1d');
INSERT INTO audit VALUES (165, 1772446237725, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'applied', 'assess response remove', 'assess response remove --app poll --id 3', 'poll', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '03afd2e4bee0a6de4c71f7a0d94730dbb7ac34c2bd2e5dc6f44cec3655961977');
INSERT INTO audit VALUES (166, 1772446237731, 'u_c1qbmkgp', 'owner@example.com', 'owner', 'read', 'assess response summary', 'assess response summary --app survey', 'survey', '', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', '5432df08939b3023686895fe49bd4acb208ee18b72be2e86ee27fbdb08589738');
INSERT INTO audit VALUES (167, 1772446237742, 't_wzhd7hrp', 'claude', 'agent', 'blocked', 'assess app clear', 'assess app clear', '', 'Command not allowed: assess app clear: it is not on the role''s allowlist', 1, 'ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e', 'cb334838082b3f8be13aadfb58e02ce7c9fc3761a80ce3ac9dd327d311e0cfd5');

CREATE TABLE audit_quotas (
    actor_id TEXT NOT NULL,
    verdict  TEXT NOT NULL,
    hour     BIGINT NOT NULL,
    entries  BIGINT NOT NULL,
    bytes    BIGINT NOT NULL,
    PRIMARY KEY (actor_id, verdict, hour)
);
INSERT INTO audit_quotas VALUES ('u_c1qbmkgp', 'invalid', 1772445600000, 1, 116);
INSERT INTO audit_quotas VALUES ('anonymous', 'blocked', 1772445600000, 1000000, 29);
INSERT INTO audit_quotas VALUES ('u_c1qbmkgp', 'read', 1772445600000, 9, 419);
INSERT INTO audit_quotas VALUES ('t_wzhd7hrp', 'blocked', 1772445600000, 1000001, 176);

CREATE TABLE audit_folds (
    actor_id TEXT NOT NULL,
    verdict  TEXT NOT NULL,
    path     TEXT NOT NULL,
    hour     BIGINT NOT NULL,
    times    BIGINT NOT NULL,
    entry    TEXT NOT NULL,
    PRIMARY KEY (actor_id, verdict, path, hour)
);
INSERT INTO audit_folds VALUES ('t_wzhd7hrp', 'blocked', 'assess app clear', 1772445600000, 1, '{"at":"2026-03-02T10:10:37.744Z","actor":{"id":"t_wzhd7hrp","name":"claude","role":"agent"},"verdict":"blocked","path":"assess app clear","command":"assess app clear","app":"","reason":"","times":1,"policy":"ea6c65d92a6d148503721535632674ffb0e609c1a99876b8ec2026532075734e"}');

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
INSERT INTO spending VALUES ('answered_fields', 1772446237000, 'survey', 'X19', 1);
INSERT INTO spending VALUES ('changes', 1772446238000, 'poll', '', 1);
INSERT INTO spending VALUES ('changes', 1772446237000, 'survey', '', 1);
INSERT INTO spending VALUES ('fields_removed', 1772446237000, 'survey', '', 1);
INSERT INTO spending VALUES ('live_edits', 1772446238000, 'poll', '', 1);
INSERT INTO spending VALUES ('live_edits', 1772446237000, 'survey', '', 1);

CREATE TABLE rejections (
    intent     TEXT PRIMARY KEY,
    approval   BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
INSERT INTO rejections VALUES ('86a3506d09ceebf4d65edbc5d2150412a45dbf2d6e78616a8ae361c6d8beaf9b', 111, 1772532637257);

CREATE TABLE replies (
    digest     TEXT PRIMARY KEY,
    request    TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    reply      TEXT NOT NULL
);
INSERT INTO replies VALUES ('36d58473e8f649e658acf56e44614cbfe70877e6d0420516d414de0bad9e6e1b', 'ae0da50f023d64b964d837670a1f41bc54cadc29503cb0fd7721ab382c721975', 1772532637320, '{"status":"Done","message":"Updated app poll, \"Poll\".","results":[{"id":"poll","name":"Poll","description":"","theme":null,"language":"en","state":"published","fields":2,"responses":1}],"changes":[{"app":"poll","field":null,"key":null,"option":null,"property":"name","before":"Form poll","after":"Poll","answers":0,"answersInAll":0,"text":"Change name of the app from \"Form poll\" to \"Poll\"","headline":"Rename the form from \"Form poll\" to \"Poll\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":0,"mails":0},"warnings":[],"operation":"131"}');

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
INSERT INTO webhooks VALUES ('w_sh68hqhn', 'http://127.0.0.1:37779/hook', '["response.created"]', 'survey', 1772446237357, 1, 0, 'the receiver answered 500 Internal Server Error');

CREATE TABLE outbox (
    id       TEXT PRIMARY KEY,
    webhook  TEXT NOT NULL,
    due_at   BIGINT NOT NULL,
    attempts BIGINT NOT NULL,
    body     TEXT NOT NULL
);
CREATE INDEX outbox_by_webhook ON outbox (webhook, due_at);
INSERT INTO outbox VALUES ('msg_cdwact8vm921jps1pz5gnhtd', 'w_sh68hqhn', 1772446242574, 1, '{"type":"response.created","timestamp":"2026-03-02T10:10:37.571Z","data":{"app":"survey","id":"8"}}');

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
INSERT INTO approvals VALUES (103, 't_wzhd7hrp', 1772446237235, 1773051037235, 'ee58243ae345eb30f4036e10a9ad7d6f485b74652fbb112784d30cabd6ae673d', 'applied', '{"at":"2026-03-02T10:10:37.246Z","by":{"id":"u_c1qbmkgp","name":"owner@example.com","role":"owner"},"note":null,"operation":108}', 'Change title of field a (X1) from "a" to "Applied"', 'Reword "a" as "Applied"', NULL, '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"a","title":"Applied"},"password":null}],"seed":{"now":"2026-03-02T10:10:37.234Z","app_id":"kbbx1crs","share_token":"by3dq9epzzy1wd4wz1p9w6sg","staging":null},"reason":null,"changes":[{"app":"poll","field":"a","key":"X1","option":null,"property":"title","before":"a","after":"Applied","answers":1,"answersInAll":1,"text":"Change title of field a (X1) from \"a\" to \"Applied\"","headline":"Reword \"a\" as \"Applied\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1,"mails":0},"intents":["5c7fdcdd70c8685459b8e5cfcd9e26b9bc89d7d1e4beab329e07f59c911a24f5"],"hold_reasons":[{"command":"assess form update"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (104, 't_wzhd7hrp', 1772446237238, 1773051037238, 'bf0008378b9b4415242aab4e9a129f5259b1516af8da5db33beee958058a0b35', 'stale', '{"at":"2026-03-02T10:10:37.25Z","by":{"id":"u_c1qbmkgp","name":"owner@example.com","role":"owner"},"note":"what it touches has changed since it was sent","operation":null}', 'Change title of field a (X1) from "a" to "Stale"', 'Reword "a" as "Stale"', NULL, '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"a","title":"Stale"},"password":null}],"seed":{"now":"2026-03-02T10:10:37.238Z","app_id":"x2pj0v50","share_token":"h6902kc8pktqg6zak2mk2aq0","staging":null},"reason":null,"changes":[{"app":"poll","field":"a","key":"X1","option":null,"property":"title","before":"a","after":"Stale","answers":1,"answersInAll":1,"text":"Change title of field a (X1) from \"a\" to \"Stale\"","headline":"Reword \"a\" as \"Stale\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1,"mails":0},"intents":["d24da39898b78de358dbedb1ba0ea778d2e65dc5a655b975f38a8dc622e61d66"],"hold_reasons":[{"command":"assess form update"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (105, 't_wzhd7hrp', 1772446237241, 1773051037241, '7743a3e3abfe4a4584363daa08584c53e6109ad05c872a737d37313e5df20d8c', 'cancelled', '{"at":"2026-03-02T10:10:37.244Z","by":{"id":"t_wzhd7hrp","name":"claude","role":"agent"},"note":null,"operation":null}', 'Change title of field a (X1) from "a" to "Cancelled"', 'Reword "a" as "Cancelled"', NULL, '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"a","title":"Cancelled"},"password":null}],"seed":{"now":"2026-03-02T10:10:37.241Z","app_id":"f1kmgmjt","share_token":"sy694qctp36rh1mfgwva5rpg","staging":null},"reason":null,"changes":[{"app":"poll","field":"a","key":"X1","option":null,"property":"title","before":"a","after":"Cancelled","answers":1,"answersInAll":1,"text":"Change title of field a (X1) from \"a\" to \"Cancelled\"","headline":"Reword \"a\" as \"Cancelled\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1,"mails":0},"intents":["bb0e0dc8e9438ff57b0c69df4698bd1dd6f74688b9e2f33cd8d273bcf57768dd"],"hold_reasons":[{"command":"assess form update"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (111, 't_wzhd7hrp', 1772446237254, 1773051037254, 'fc6e433e5c8df25710b1b170b81814d394e603d81b6d2c784fdc8b928e85dfc6', 'rejected', '{"at":"2026-03-02T10:10:37.257Z","by":{"id":"u_c1qbmkgp","name":"owner@example.com","role":"owner"},"note":"Not that","operation":null}', 'Change title of field b (X2) from "b" to "Rejected"', 'Reword "b" as "Rejected"', NULL, '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"b","title":"Rejected"},"password":null}],"seed":{"now":"2026-03-02T10:10:37.254Z","app_id":"g8zj2a22","share_token":"r5z7ak8va4jcbs73c1qbfjcd","staging":null},"reason":null,"changes":[{"app":"poll","field":"b","key":"X2","option":null,"property":"title","before":"b","after":"Rejected","answers":1,"answersInAll":1,"text":"Change title of field b (X2) from \"b\" to \"Rejected\"","headline":"Reword \"b\" as \"Rejected\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1,"mails":0},"intents":["86a3506d09ceebf4d65edbc5d2150412a45dbf2d6e78616a8ae361c6d8beaf9b"],"hold_reasons":[{"command":"assess form update"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (113, 't_wzhd7hrp', 1772446237259, 1773051037259, '3eff3b534ad08f22cd7cffd7f7392b37beeb4fd854ae7ef1b265f290e0e7f2a0', 'pending', NULL, 'Change title of field a (X1) from "Applied" to "Pending"', 'Reword "Applied" as "Pending"', NULL, '{"calls":[{"command":"assess form update","args":{"app":"poll","id":"a","title":"Pending"},"password":null}],"seed":{"now":"2026-03-02T10:10:37.258Z","app_id":"d061kqf9","share_token":"929cvfwfcfn2rxerwyy2g653","staging":null},"reason":"Clearer","changes":[{"app":"poll","field":"a","key":"X1","option":null,"property":"title","before":"Applied","after":"Pending","answers":1,"answersInAll":1,"text":"Change title of field a (X1) from \"Applied\" to \"Pending\"","headline":"Reword \"Applied\" as \"Pending\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1,"mails":0},"intents":["6b5f02a7a180c9e0cb2b9c58b56ed658c0dd85230c8b4f57f59dd18b1bf4e3f7"],"hold_reasons":[{"command":"assess form update"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (114, 't_wzhd7hrp', 1772446237266, 1773051037266, '6d95c51ac6459f01c75109bbf49d77a83c29d9eae0213c0748ad13f82aada6c4', 'pending', NULL, 'Import 1 response, and 1 more change', 'Import 1 response, and 1 more change', NULL, '{"calls":[{"command":"assess response import","args":{"createFields":true,"app":"poll"},"password":null}],"seed":{"now":"2026-03-02T10:10:37.262Z","app_id":"rn4zayep","share_token":"w16x5xd6pyaj48w8sbgh11rw","staging":5207111854981484},"reason":null,"changes":[{"app":"poll","field":"c","key":"X3","option":null,"property":null,"before":null,"after":{"id":"c","type":"number","title":"c","name":"","content":"","placeholder":"","required":false,"min":null,"max":null,"minLabel":"","maxLabel":"","unique":false,"showIf":null,"answer":[],"score":null,"explanation":"","options":[],"rows":[]},"answers":0,"answersInAll":0,"endsUp":"At position 3 of 3","text":"Add number field c (X3), \"c\"","headline":"Add the question \"c\""},{"app":"poll","field":null,"key":null,"option":null,"property":null,"before":null,"after":{"responses":1},"answers":0,"answersInAll":0,"text":"Import 1 response","headline":"Import 1 response"}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":2,"changes":2,"rescored":0,"reworded":0,"mails":0},"intents":["c00dcfd2a843f95d1c4239ed90af3a4d8f1524938ae7432849a5ab5730281082","08d3710bde1a56dabcd274114948872611ce3170aaaf198627ad755a1ede3833"],"hold_reasons":[{"command":"assess response import"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (124, 't_shnz5ygv', 1772446237296, 1775038237296, '6d5ab36e5c3bb88e6115173153437c6a072f6a1a728093a5a4f68f5c4426a3e9', 'returned', '{"at":"2026-03-02T10:10:37.301Z","by":{"id":"u_c1qbmkgp","name":"owner@example.com","role":"owner"},"note":"Shorter","operation":null}', 'Change title of field q2 (X2) from "q2" to "Drafted"', 'Reword "q2" as "Drafted"', 124, '{"calls":[{"command":"assess form update","args":{"app":"guarded","title":"Drafted","id":"q2"},"password":null,"drafted":{"revision":5,"parts":["q2"],"headline":"Reword \"q2\" as \"Drafted\"","seed":{"now":"2026-03-02T10:10:37.296Z","app_id":"75v7ya8n","share_token":"hjaq02gatt0rjgfarq7zm3c0","staging":null},"reason":null}}],"seed":{"now":"2026-03-02T10:10:37.296Z","app_id":"75v7ya8n","share_token":"hjaq02gatt0rjgfarq7zm3c0","staging":null},"reason":null,"changes":[{"app":"guarded","field":"q2","key":"X2","option":null,"property":"title","before":"q2","after":"Drafted","answers":1,"answersInAll":1,"text":"Change title of field q2 (X2) from \"q2\" to \"Drafted\"","headline":"Reword \"q2\" as \"Drafted\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1,"mails":0},"intents":["64bcda152c19ce652e091386167e63d3ad96602373918e8e7edcc6bfd37bb4dd"],"hold_reasons":[{"text":"the app is protected"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (127, 'u_c1qbmkgp', 1772446237305, 1775038237305, '77d9e89d604d662c1dbe13b7f5fe47638dbaf85dc145016c87d1d5a1c9cdbf88', 'pending', NULL, 'Change title of field q3 (X3) from "q3" to "Drafted"', 'Reword "q3" as "Drafted"', 127, '{"calls":[{"command":"assess form update","args":{"app":"guarded","title":"Drafted","id":"q3"},"password":null,"drafted":{"revision":5,"parts":["q3"],"headline":"Reword \"q3\" as \"Drafted\"","seed":{"now":"2026-03-02T10:10:37.305Z","app_id":"wz07phyw","share_token":"s0cc38s54h5z9zr7891caadn","staging":null},"reason":null}}],"seed":{"now":"2026-03-02T10:10:37.305Z","app_id":"wz07phyw","share_token":"s0cc38s54h5z9zr7891caadn","staging":null},"reason":null,"changes":[{"app":"guarded","field":"q3","key":"X3","option":null,"property":"title","before":"q3","after":"Drafted","answers":1,"answersInAll":1,"text":"Change title of field q3 (X3) from \"q3\" to \"Drafted\"","headline":"Reword \"q3\" as \"Drafted\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":1,"changes":1,"rescored":0,"reworded":1,"mails":0},"intents":["605a56faa6da5e172d5434e86621fd5df81e929629cd02a7eeda1efc374e97a5"],"hold_reasons":[{"text":"it is in a draft"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (128, 't_wzhd7hrp', 1772446237308, 1775038237308, '', 'replaced', NULL, 'Change title of field q1 (X1) from "q1" to "Drafted"', 'Reword "q1" as "Drafted"', 128, '{"calls":[],"seed":null,"reason":null,"changes":[],"impact":{},"intents":[],"hold_reasons":[],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (130, 't_wzhd7hrp', 1772446237314, 1775038237314, 'a60d3c2c3ccf268c58e0c90e79e63a10959a9a3a462f5bf66529effb6ffef214', 'pending', NULL, 'Change name of the app from "Form guarded" to "Renamed", and 1 more change', 'Rename the form from "Form guarded" to "Renamed", and 1 more change', 128, '{"calls":[{"command":"assess form update","args":{"app":"guarded","title":"Drafted","id":"q1"},"password":null,"drafted":{"revision":5,"parts":["q1"],"headline":"Reword \"q1\" as \"Drafted\"","seed":{"now":"2026-03-02T10:10:37.308Z","app_id":"repm2r0h","share_token":"gvrhpvx6wx293xt6zdpvbch1","staging":null},"reason":null}},{"command":"assess app update","args":{"app":"guarded","name":"Renamed"},"password":null,"drafted":{"revision":5,"parts":["app.name"],"headline":"Rename the form from \"Form guarded\" to \"Renamed\"","seed":{"now":"2026-03-02T10:10:37.314Z","app_id":"9k4f8120","share_token":"011ma9p7rsmdjr4axd9egsqm","staging":null},"reason":"Clearer"}}],"seed":{"now":"2026-03-02T10:10:37.314Z","app_id":"9k4f8120","share_token":"011ma9p7rsmdjr4axd9egsqm","staging":null},"reason":"Clearer","changes":[{"app":"guarded","field":null,"key":null,"option":null,"property":"name","before":"Form guarded","after":"Renamed","answers":0,"answersInAll":0,"text":"Change name of the app from \"Form guarded\" to \"Renamed\"","headline":"Rename the form from \"Form guarded\" to \"Renamed\""},{"app":"guarded","field":"q1","key":"X1","option":null,"property":"title","before":"q1","after":"Drafted","answers":1,"answersInAll":1,"text":"Change title of field q1 (X1) from \"q1\" to \"Drafted\"","headline":"Reword \"q1\" as \"Drafted\""}],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":2,"changes":2,"rescored":0,"reworded":1,"mails":0},"intents":["5e377072859f36ec18d23cc3505cbb220165baab2fc6bc2ffc7b66b48eee09b3","9d7b470f101680ca0375676a66230d56f2c7e5b7180ad017864c5d89f2d42d5e"],"hold_reasons":[{"text":"the app is protected"}],"warnings":[],"earlier_note":null}');
INSERT INTO approvals VALUES (158, 't_wzhd7hrp', 1772446237687, 1773051037687, '114ee437c96156786f3bf22b2dde4d8980cf1c5b0e1ef1be1db8065276df35f0fb8a74cb19de6fb464fc06a563670e0c4abc2829f8657f35a57f9edfc95d89d0', 'pending', NULL, 'Send a reminder to 1 person', 'Send a reminder to 1 person', NULL, '{"calls":[{"command":"assess invite remind","args":{"app":"club","subject":"Again","message":"Please"},"password":null}],"seed":{"now":"2026-03-02T10:10:37.687Z","app_id":"qjqgmw29","share_token":"f0ekfmszmcwhebmma4d87jfh","staging":null},"reason":null,"changes":[],"impact":{"answered_fields":0,"fields_removed":0,"responses":0,"protections":0,"apps_removed":0,"forms_closed":0,"live_edits":0,"changes":0,"rescored":0,"reworded":0,"mails":1},"intents":["114ee437c96156786f3bf22b2dde4d8980cf1c5b0e1ef1be1db8065276df35f0"],"hold_reasons":[{"command":"assess invite remind"},{"measure":"mails","total":1,"limit":0,"per":"a request"}],"warnings":["The form is open to anyone with its plain link, so people can also answer without being counted as invitees.","This is a demo, so its mail is shown in the console and sent to nobody."],"earlier_note":null,"details":{"headline":"Send a reminder to 1 person","notes":["Mail cannot be taken back. Whoever answers or leaves before it goes is left out, and nobody is added."],"mail":{"from":"Acme <forms@example.com>","subject":"Again","body":"Please\n\n[their own link]\n\nThe link is yours alone, and takes one response. Please do not pass it on.\nTo get no more mail like this:\n[their link to unsubscribe]\n"}},"scope":"{\"last\":4,\"people\":\"04\"}"}');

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
INSERT INTO spending_totals VALUES ('changes', 1772446237000, 1);
INSERT INTO spending_totals VALUES ('changes', 1772446238000, 1);
INSERT INTO spending_totals VALUES ('fields_removed', 1772446237000, 1);
INSERT INTO spending_totals VALUES ('live_edits', 1772446237000, 1);
INSERT INTO spending_totals VALUES ('live_edits', 1772446238000, 1);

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
INSERT INTO files VALUES ('df90r724sw49ewrwznkc23ppyqrt50rs', 'job', 'cv.txt', 21, '856620273057eb0cea64a04e52c8463cd13fbce21a5fffdabd0f4355c036834d', 1772446237166, NULL);

CREATE TABLE file_chunks (
    file  TEXT NOT NULL,
    start BIGINT NOT NULL,
    app   TEXT NOT NULL REFERENCES apps,
    bytes BLOB NOT NULL,
    PRIMARY KEY (file, start)
);
INSERT INTO file_chunks VALUES ('df90r724sw49ewrwznkc23ppyqrt50rs', 0, 'job', X'54656E207965617273206F662062696379636C6573');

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
INSERT INTO attachments VALUES ('job', 1, 'df90r724sw49ewrwznkc23ppyqrt50rs');

CREATE TABLE unfinished (
    app      TEXT NOT NULL REFERENCES apps,
    visit    TEXT NOT NULL,
    saved_at BIGINT NOT NULL,
    inputs   TEXT NOT NULL,
    PRIMARY KEY (app, visit)
);
CREATE INDEX unfinished_by_age ON unfinished (saved_at);
INSERT INTO unfinished VALUES ('job', '29449a5364-n0hthbng8jch1ntn', 1772446237171, '_page=0&_ticket=21.29449a5364-n0hthbng8jch1ntn.1d6d426182d88c709bda6b7d393d505a54114f3f9ede0b80d3fd538392b36f4d&least=4242');

CREATE TABLE images (
    path  TEXT PRIMARY KEY,
    name  TEXT,
    at    BIGINT NOT NULL,
    bytes BLOB NOT NULL
);
INSERT INTO images VALUES ('/images/de8da2e3171d849ee989f7d2.png', 'logo', 1772446237158, X'89504E470D0A1A0A6C6F676F');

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
INSERT INTO invitees VALUES ('club', 1, 'yqr3a1v6y5xswbkwbeey', 'ada@example.com', 'Ada', '{"X1":"Red"}', 1);
INSERT INTO invitees VALUES ('club', 2, 'yhvyxqak4tzxbeq4tpy8', 'bo@example.com', '李波', '{"X1":"Blue"}', NULL);
INSERT INTO invitees VALUES ('club', 3, 'xyns35a2jsh7205anaf8', 'cy@example.com', 'Cy', '{"X1":""}', NULL);
INSERT INTO invitees VALUES ('club', 4, '03h5rh3c7eypr61rzpe7', 'gone@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 1, '43yyr1s0ew5kvgd31dz3', 'p1@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 2, 'mrtb51kyfg5s1edt64xw', 'p2@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 3, '36bar749k35beghgh5c1', 'p3@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 4, '6nd969h0j5sxc8d6608g', 'p4@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 5, 'kn04j54s6vfdzc0b3qj7', 'p5@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 6, 'tf2sdwhhj8v8ja9yhqhr', 'p6@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 7, 'he33sxt80bry3hb066sf', 'p7@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 8, '51qjdrckfa312rtds0cv', 'p8@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 9, 'scdc5gcgq28jjjgsy1qh', 'p9@example.com', '', '{}', NULL);
INSERT INTO invitees VALUES ('secret', 10, '2ebxfpheb6fpvvdmwq7n', 'p10@example.com', '', '{}', NULL);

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
INSERT INTO mailings VALUES ('club', 142, 'invitation', 1772446237602, 'Join', 'Dear {{name}}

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
INSERT INTO mails VALUES ('es3rfb5vmwe1ge8291drxqf1', 'invitation', 'club', 'ada@example.com', 'ada@example.com', 'shown', 1, 1772446237607, 0, 'Join', 'Dear Ada

http://127.0.0.1:39057/s/4qdgdn4pkpzmp942fh8bf2b4-yqr3a1v6y5xswbkwbeey

The link is yours alone, and takes one response. Please do not pass it on.
To get no more mail like this:
http://127.0.0.1:39057/unsubscribe/022ae53c20e07cd1c0f14233.25f3f4c6fa566c711ae8e6393259430eb9f4d575501b9f64936853105a6f39e9
', NULL, NULL, NULL, 142, 1);
INSERT INTO mails VALUES ('gjj3myqs60p7nvv4nsejchb0', 'invitation', 'club', 'bo@example.com', 'bo@example.com', 'shown', 1, 1772446237608, 0, 'Join', 'Dear 李波

http://127.0.0.1:39057/s/4qdgdn4pkpzmp942fh8bf2b4-yhvyxqak4tzxbeq4tpy8

The link is yours alone, and takes one response. Please do not pass it on.
To get no more mail like this:
http://127.0.0.1:39057/unsubscribe/f3b933eab61e5971cc311bfa.928b870b79d9c77ce7e34c8be3bf7cf4639b34f9f4453cef35b68b25a700ec5b
', NULL, NULL, NULL, 142, 2);
INSERT INTO mails VALUES ('0n086bww9gmc84pyww5zhrz9', 'invitation', 'club', 'cy@example.com', 'cy@example.com', 'shown', 1, 1772446237609, 0, 'Join', 'Dear Cy

http://127.0.0.1:39057/s/4qdgdn4pkpzmp942fh8bf2b4-xyns35a2jsh7205anaf8

The link is yours alone, and takes one response. Please do not pass it on.
To get no more mail like this:
http://127.0.0.1:39057/unsubscribe/7b262b7efcc84c85a1f2e4de.212705555c00ed1ecabfa6d45321b9a3c19cfe9aa21065e6be819091b1ac5970
', NULL, NULL, NULL, 142, 3);
INSERT INTO mails VALUES ('x4fnj7xx4g2t77k3frr8sd59', 'receipt', 'club', 'ada@example.com', 'ada@example.com', 'shown', 0, 1772446237628, 0, 'Your response to Form club', 'Your response to “Form club” has been saved.

Your confirmation, which anyone who has this link can read:
http://127.0.0.1:39057/s/4qdgdn4pkpzmp942fh8bf2b4/done/1-1772446237619.84f6072219ec2596efd4c0e787111a7393968508a316753450053281002da1de

If this was not you, someone else entered your address. You need do nothing.
To get no more mail like this:
http://127.0.0.1:39057/unsubscribe/022ae53c20e07cd1c0f14233.25f3f4c6fa566c711ae8e6393259430eb9f4d575501b9f64936853105a6f39e9
', NULL, 1, NULL, NULL, NULL);
INSERT INTO mails VALUES ('wg8zv72xqrng223verj7bwk5', 'notice', 'club', 'boss@example.com', 'boss@example.com', 'shown', 0, 1772446237629, 0, 'Response 1 to "Form club"', '"Form club" has a new response:
http://127.0.0.1:39057/console/apps/club/responses/1

An owner of this form chose to tell you of its responses: http://127.0.0.1:39057/console/apps/club/mail
', NULL, 1, NULL, NULL, NULL);

CREATE TABLE unsubscribed (
    digest TEXT PRIMARY KEY
);
INSERT INTO unsubscribed VALUES ('7b262b7efcc84c85a1f2e4de');
