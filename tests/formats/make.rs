//! Making the newest format's fixture, by using the product.

use std::net::TcpListener;

use formgate_guard::Guarded;
use formgate_guard::auth::Admin;
use serde_json::{Value, json};

use super::fixture::{Fixture, Notes, ask, dump};
use crate::support::oauth::OAuthClient;
use crate::support::{Api, Bench, OWNER, PASSWORD, Receiver, Store, call};

pub const POLICY: &str = r#"
[roles.agent]
allow = ["assess app list", "assess app update", "assess share url", "assess approval cancel", "assess form remove"]
ask = ["assess form update", "assess response import", "assess invite remind"]
"#;

pub const FORM_PASSWORD: &str = "sesame";
pub const HELD: &str = "form update --app poll --id a --title Pending --reason Clearer";
pub const REJECTED: &str = "form update --app poll --id b --title Rejected";

/// The flags of each `form add`.
const SURVEY: [&str; 21] = [
    "--id intro --type text --content \"**Welcome**\"",
    "--id name --title \"Your name\" --required",
    "--id story --type textarea",
    "--id age --type number --min 0",
    "--id mail --type email --unique",
    "--id phone --type phone",
    "--id site --type url",
    "--id day --type date --min 2026-01-01",
    "--id hour --type time --max 18:00",
    "--id more --type page --show-if \"age > 17 or name includes o and day answered\"",
    "--id team --type radio --options Red,Green,Blue --other",
    "--id size --type select --options S:1,M:2,L:3",
    "--id pets --type checkbox --options Cat,Dog --show-if \"team != Blue or day > 2026-01-02\"",
    "--id mood --type scale --min 1 --max 3",
    "--id likely --type nps",
    "--id grid --type matrix --rows Pay,Hours --options Bad:0,Good:2",
    "--id agree --type consent",
    "--id shift --type radio --options Early,Late --seats 1",
    "--id fax",
    "--id count",
    "--id note",
];

/// Run on the survey once it has responses. With the quiz's, they change every property there is.
const SURVEY_EDITS: &[&str] = &[
    "app update --name \"Staff survey\" --description \"It's short\" --theme teal --language de",
    "share set --opens-at \"2026-01-01 09:00 Europe/Berlin\" --form-day 30 --max-responses 50 \
     --thanks Thanks --closed-message Closed",
    "share api --submit true",
    "form set-property --id story --property id --value tale",
    "form update --id note --type textarea --title Notes --name Note --content Help \
     --placeholder Hint --min 1 --max 500 --show-if \"grid.2 >= 1\"",
    "form update --id count --type number",
    "form update --id mood --min-label Low --max-label High",
    "form update --id name --title \"Full name\"",
    "form update --id phone --unique",
    "form update --id team --options Blue,Red,Pink --seats 9 --replace-options",
    "form update --id shift --type checkbox",
    "form update --id size --options S:0,M:2,L:3",
    "form set-property --id pets --property options.0.label --value Cats",
    "form move --id agree --pos 2",
    "scale add --id sum",
    "scale keys add --scale sum --fields size,mood,grid --polarities mood:negative",
    "scale data add --scale sum --ranges \"0-4:Low:Take care,5-10:High\"",
    "scale update --id sum --name Total --kbText About --direction positive --min-answered 2 --prorate",
    "scale set --id sum --property id --value total",
    "scale rule add --scale total --id low --when \"mood = 1\" --message \"Talk to us\"",
    "scale rule add --id old --when \"age < 1\" --message Old",
    "scale rule remove --id old",
    "scale add --id spare",
    "scale update --id spare --format avg",
    "scale remove --id spare",
];

const QUIZ_EDITS: &[&str] = &[
    "form update --id city --required --answer Paris --score 2 --explanation \"On the Seine\"",
    "share set --form-perm 1 --show-results",
];

const JOB_EDITS: &[&str] = &[
    "form update --id cv --accept txt,pdf --max-size 1",
    "form update --id shifts --shuffle",
    "scale rule add --id keen --when \"least < {{most}}\"",
    "scale rule update --id keen --when \"least <= {{most}}\" --message Noted",
    "scale add --id pay",
    "scale keys add --scale pay --fields least,most",
    "scale data add --scale pay --id high --min 10 --max 20 --value High --open",
    "ending add --id all --message Thanks",
    "ending add --id costly --when \"pay > 90\" --message Hm",
    "ending update --id costly --when \"pay > 99\" --message Sorry --early --discard --pos 1 \
     --redirect \"https://example.com/?from={{source}}\"",
    "ending add --id old --message Old",
    "ending remove --id old",
    "share set --shared-device --one-sitting --max-storage 5",
    "share set --shared-device=false --one-sitting=false",
];

pub const CV: &str = "Ten years of bicycles";

pub fn make(format: usize) -> Fixture {
    let mut bench = Bench::at("2026-03-02T09:10Z".parse().unwrap(), Store::sqlite(), POLICY, None);
    Admin::new(bench.forms.guard(), None).unwrap().add_owner(OWNER, PASSWORD).unwrap();
    bench.sign_in();
    bench.agent = bench.token("--name claude --role agent");

    // One fold is sealed into the log, and one is still open.
    flood(&bench);
    bench.wait_hours(1);
    formgate_guard::tidy(&*bench.forms).unwrap();

    let Bench { owner, agent, .. } = &bench;
    let removal = survey(owner, agent);
    quiz(owner);
    let links = job(owner);
    discarded_apps(owner);
    let (held_edit, held_import) = approvals(owner, agent);
    let revoked = bench.token("--name old --role agent --app poll --expires 90d");
    bench.revoke(&revoked);
    let draft = drafts(&bench);
    let client = OAuthClient::register(&owner.url);
    let tokens = client.connect(&[]);
    gone_webhook(owner);
    let keyed_reply = send_keyed(agent);
    owner.ok("policy mark-reviewed");
    assert_eq!(owner.sign_in(OWNER, "a wrong guess").status, 401);
    let (webhook, undelivered) = webhook(owner);
    bench = bench.and_mail();
    let Bench { owner, agent, .. } = &bench;
    let held_reminder = invitations(&bench);
    untidied(&bench);
    // This is what stores the counts of scores.
    owner.summary("survey");

    let audit_head = owner.ok("audit verify")["head"].as_str().unwrap().to_owned();
    // Last, since reading the log seals a fold.
    flood(&bench);
    let (made_at, sql) = (bench.forms.guard().now(), dump(&bench.store));
    let notes = Notes {
        made_at,
        token: agent.token.clone(),
        revoked_token: revoked.token,
        session: owner.token.clone(),
        webhook,
        undelivered,
        audit_head,
        held_edit,
        held_import,
        draft: Some(draft),
        links: Some(links),
        held_reminder: Some(held_reminder),
        grant: Some((client.id, tokens)),
        removal,
        keyed_reply,
        results: queries().map(|query| (query.clone(), ask(owner, &query))).collect(),
    };
    Fixture { format, sql, notes }
}

/// The same request each time, with the same `Idempotency-Key`.
pub fn send_keyed(agent: &Api) -> Value {
    let body = json!({ "calls": [call("app update", json!({ "app": "poll", "name": "Poll" }))] });
    agent.send("POST", "/api/v1/commands", &[("Idempotency-Key", "k")], &body.to_string()).data()
}

fn queries() -> impl Iterator<Item = String> {
    let of_each_app = ["survey", "quiz", "job", "poll"].into_iter().flat_map(|app| {
        let commands = ["app show", "response summary", "history list --size 99"];
        let export = format!("/api/v1/apps/{app}/export?format=csv&bom=false");
        commands.map(|command| format!("{command} --app {app}")).into_iter().chain([export])
    });
    let others = [
        "form query --removed --app survey",
        "response list --removed --app survey",
        "/api/v1/apps/survey/export?format=jsonl",
        "response list --app job",
        "image list",
        "app list --with-urls",
        "app list --trashed",
        "approval list",
        "token list",
        "scale query --app job",
        "history unseen",
        "form query --app guarded --draft",
        "audit list --verdict held",
        "invite list --app club",
        "invite export --app club",
        "invite list --app secret",
        "response summary --app secret",
    ];
    of_each_app.chain(others.map(str::to_owned))
}

/// Returns the operation that removed `fax`.
fn survey(owner: &Api, agent: &Api) -> String {
    let form = owner.publish("survey", SURVEY);
    form.answer(json!({
        "name": "Zoë \"東京\" O'Neil", "story": "Two\nlines", "age": 30.5, "mail": "zoe@example.com",
        "phone": "+44 20 7946 0000", "site": "https://example.com/", "day": "2026-02-28",
        "hour": "14:30", "team": "Green", "size": "M", "pets": ["Cat", "Dog"], "mood": 1,
        "likely": 9, "grid": { "Pay": "Bad", "Hours": "Good" }, "agree": true, "fax": "555 0100",
        "count": "three", "shift": "Early", "note": "None",
    }));
    form.answer(
        json!({ "name": "Al", "age": 40, "team": { "other": "Teal" }, "size": "S", "mood": 3 }),
    );
    for verb in ["remove", "erase"] {
        let id = form.answer(json!({ "name": verb }));
        owner.ok(&format!("response {verb} --app survey --id {id}"));
    }
    agent.ok("form remove --app survey --id fax");
    let removal = owner.last_operation("survey");
    owner.edit("survey", SURVEY_EDITS);
    let options = json!(["Cats", { "label": "Dog", "other": true }]);
    let args = json!({ "app": "survey", "id": "pets", "options": options });
    owner.call("form update", args).data();

    owner.import("survey", "", "name,age\nKept,50\n").data();
    owner.import("survey", "", "name\nUndone\n").data();
    owner.undo_last("survey");
    removal
}

fn quiz(owner: &Api) {
    let form =
        owner.publish("quiz", ["--id city --type radio --title Capital --options Paris,Lyon"]);
    owner.edit("quiz", QUIZ_EDITS);
    assert_ne!(form.post(&[("city", "Paris")]).header("set-cookie"), "");
    owner.ok(&format!("share set --app quiz --form-type secret --password {FORM_PASSWORD}"));
}

/// Leaves a response with a file, a tag and a note, a link to the results, and unfinished answers. Returns the links to its thanks, and to them.
fn job(owner: &Api) -> [String; 2] {
    let fields = [
        "--id source --type hidden",
        "--id cv --type file",
        "--id shifts --type ranking --options Early,Late",
        "--id least --type number",
        "--id most --type number",
    ];
    let form = owner.publish("job", fields);
    owner.edit("job", JOB_EDITS);
    let logo = owner.add_image("logo").data()["path"].take();
    owner.ok(&format!("app update --app job --logo {logo} --logo-alt Acme"));
    let inputs = [
        ("source", "poster"),
        ("shifts.o2", "1"),
        ("shifts.o1", "2"),
        ("least", "9"),
        ("most", "12"),
    ];
    let thanks =
        form.press_with_files(&form.page(), "submit", &inputs, &[("cv", "cv.txt", CV.as_bytes())]);
    owner.ok("response tag --app job --id 1 --add Shortlisted");
    owner.ok("response note --app job --id 1 --text \"Call back\"");
    owner.ok("share results --app job");
    let saved = form.press(&form.page(), "save", &[("least", "4242")]);
    [thanks.header("content-location").to_owned(), saved.link_to("/later/")]
}

fn discarded_apps(owner: &Api) {
    for app in ["trashed", "purged"] {
        owner.answered(app, 1);
        owner.ok(&format!("app remove --app {app}"));
    }
    owner.ok("app purge --app purged");
}

/// Leaves a removal, a purge and an erased invitee whose rows are still to be tidied.
fn untidied(Bench { owner, store, .. }: &Bench) {
    owner.answered("half_purged", 1);
    owner.ok("app remove --app half_purged");
    let id = owner.form("poll").answer(json!({ "a": "untidied" }));
    store.without_tidying(|| {
        owner.ok("app purge --app half_purged --rewrite-later");
        owner.ok("invite remove --app club --emails gone@example.com --rewrite-later");
        owner.ok(&format!("response remove --app poll --id {id}"));
    });
}

/// Leaves one in each state, and returns the two that are pending: an edit and an import.
fn approvals(owner: &Api, agent: &Api) -> (String, String) {
    owner.publish("poll", ["--id a", "--id b"]).answer(json!({ "a": "x", "b": "y" }));
    let hold = |command: &str| agent.exec(command).held("owner");
    let retitle = |title| hold(&format!("form update --app poll --id a --title {title}"));

    let (applied, stale, cancelled) = (retitle("Applied"), retitle("Stale"), retitle("Cancelled"));
    agent.decide("cancel", &cancelled).result();
    owner.approve(&applied);
    owner.decide("approve", &stale).refused(409, "stale");
    owner.ok(&format!("approval reject --id {} --reason \"Not that\"", hold(REJECTED)));
    let edit = hold(HELD);
    (edit, agent.import("poll", "createFields=true", "b,c\nheld,1\n").held("owner"))
}

/// Leaves a protected app with an agent's draft, one that was handed back, and an owner's. Returns
/// the first. The second is from a token that is paused.
fn drafts(bench: &Bench) -> String {
    let Bench { owner, agent, .. } = bench;
    owner.answered("guarded", 3);
    owner.ok("app protect --app guarded");
    let retitle = |api: &Api, flags: &str| {
        api.exec(&format!("form update --app guarded --title Drafted {flags}")).held("Drafted")
    };
    let other = bench.token("--name other --role agent");
    owner.ok(&format!("approval return --id {} --reason Shorter", retitle(&other, "--id q2")));
    owner.ok(&format!("token pause --id {}", other.id()));
    retitle(owner, "--id q3 --draft");
    retitle(agent, "--id q1");
    owner.ok("history mark-seen --through 1");
    agent.exec("app update --app guarded --name Renamed --reason Clearer").held("Drafted")
}

/// Leaves a list on which one has answered and one has left, and an anonymous form with five responses
/// counted and four waiting. Returns a held reminder to the first.
fn invitations(bench: &Bench) -> String {
    let Bench { owner, agent, .. } = bench;
    owner.ok("mail alerts --requests false --digest");
    owner.publish("club", ["--id team --type hidden", "--id mail --type email"]);
    owner.ok("mail set --app club --notify boss@example.com --receipt mail");
    let list =
        "email,name,team\nada@example.com,Ada,Red\nbo@example.com,李波,Blue\ncy@example.com,Cy,";
    owner.add_invitees("club", list).data();
    owner.ok("invite send --app club --subject Join --message \"Dear {{name}}\"");
    let mails = bench.deliver();
    owner.ok("invite add --app club --emails gone@example.com");
    owner.at(mails[0].link("/s/")).answer(json!({ "mail": "ada@example.com" }));
    let bo = owner.at(mails[1].link("/s/"));
    bo.press(&bo.page(), "save", &[("mail", "bo@")]).link_to("/later/");
    owner.at(mails[2].link("/unsubscribe/")).post(&[]);
    bench.deliver();

    owner.publish("secret", ["--id mood --type scale"]);
    owner.ok("share set --app secret --anonymous");
    for link in &owner.invite("secret", 10)[..9] {
        link.submit(json!({ "mood": 2 })).data();
    }
    agent.exec("invite remind --app club --subject Again --message Please").held("mails")
}

/// Has a refusal folded. The hour's quota is used up by hand, since it is hundreds of entries.
fn flood(Bench { agent, store, .. }: &Bench) {
    let refuse = || agent.exec("app clear").refused(403, "not allowed");
    refuse();
    store.tamper("UPDATE audit_quotas SET entries = 1000000 WHERE verdict = 'blocked'");
    refuse();
}

/// Has one event delivered and one turned away. Returns the webhook, and the second event.
fn webhook(owner: &Api) -> (Value, Value) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}/hook", listener.local_addr().unwrap());
    let added = owner.ok(&format!("webhook add --url {url} --event response.created --app survey"));
    let (receiver, form) = (Receiver::on(listener, &added), owner.form("survey"));
    form.answer(json!({ "name": "Delivered", "count": 3 }));
    receiver.accept();
    form.answer(json!({ "name": "Undelivered" }));
    let event = receiver.next().answer("500 Internal Server Error");
    receiver.once(owner, |webhook| !webhook["lastError"].is_null());
    (json!({ "id": added["id"], "secret": added["secret"] }), event)
}

/// Leaves a webhook that a 410 has turned off, with its event still waiting.
fn gone_webhook(owner: &Api) {
    let receiver = Receiver::added_by(owner, "--event response.created --app quiz");
    owner.ok(&format!("webhook test --id {}", receiver.id));
    receiver.next().answer("410 Gone");
    receiver.once(owner, |webhook| !webhook["goneAt"].is_null());
}
