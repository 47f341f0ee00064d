//! The console's sessions and defences. `tests/browser` covers its pages.

use std::io::{Read, Write};
use std::process::{Command, Stdio};

use formgate_base::{Error, ErrorKind};
use formgate_guard::{Guarded, Request, auth};
use formgate_guard_web::console::Overview;

use crate::support::{
    Api, Bench, Browser, OWNER, PASSWORD, Reply, Server, Store, assert_has, between,
};

impl Browser {
    /// Posts with only the page's proofs. An editor's page has several forms, and `post` would send
    /// the hidden inputs of them all.
    fn post_only(&mut self, path: &str, page: &Reply, inputs: &[(&str, &str)]) -> Reply {
        let (proof, drawing) = (page.hidden("_csrf"), page.hidden("_drawing"));
        self.send("POST", path, &[inputs, &[("_csrf", &proof), ("_drawing", &drawing)]].concat())
    }

    fn submit_only(&mut self, path: &str, inputs: &[(&str, &str)]) -> Reply {
        let page = self.get(path);
        self.post_only(path, &page, inputs)
    }

    fn is_signed_in(&mut self) -> bool {
        self.get("/console").status == 200
    }
}

#[test]
fn only_a_console_session_opens_the_console_and_it_opens_nothing_else() {
    let bench = Bench::new();
    for api in [&bench.agent, &bench.owner] {
        let cookie = format!("formgate_session={}", api.token);
        let reply = api.send("GET", "/console/approvals/1", &[("Cookie", &cookie)], "");
        assert_eq!(reply.header("location"), "/console/signin?next=%2Fconsole%2Fapprovals%2F1");
    }
    let mut browser = bench.browser();
    browser.get("/api/v1/mcp/auth/me").refused(401, "No token");
    Api::new(&bench.agent.url, browser.cookie.split_once('=').unwrap().1)
        .exec("app list")
        .refused(401, "Unknown");

    let agent =
        auth::authenticate(bench.forms.guard(), Some(&bench.agent.token), &Request::Other(""))
            .unwrap();
    assert!(matches!(
        Overview::read(bench.forms.guard(), &agent),
        Err(Error { kind: ErrorKind::Forbidden, .. })
    ));
}

#[test]
fn a_change_needs_a_post_with_this_sessions_proof() {
    let bench = Bench::new();
    bench.agent.answered("a", 1);
    let path =
        format!("/console/approvals/{}", bench.agent.exec("app remove --app a").held("responses"));
    let (mut browser, mut other) = (bench.browser(), bench.browser());
    let id = path.rsplit('/').next().unwrap();
    for proof in ["", &other.get(&path).hidden("_csrf")] {
        assert_eq!(
            browser.send("POST", &path, &[("do", "approve"), ("id", id), ("_csrf", proof)]).status,
            403
        );
    }
    let proof = browser.get(&path).hidden("_csrf");
    browser.get(&format!("{path}?do=approve&id={id}&_csrf={proof}"));
    let forged_sign_in = Browser::new(&bench.agent.url, "").send(
        "POST",
        "/console/signin",
        &[("email", OWNER), ("password", PASSWORD)],
    );
    assert_eq!(forged_sign_in.status, 403);
    assert_eq!(bench.agent.ok("approval list")[0]["state"], "pending");

    browser.submit(&path, &[("do", "approve"), ("id", id)]);
    let entry = &bench.audit("applied")[1];
    assert_eq!(
        [&entry["command"], &entry["actor"]["name"]],
        [&format!("assess approval approve --id {id}"), OWNER]
    );
}

#[test]
fn a_form_that_is_sent_twice_acts_once() {
    let bench = Bench::new();
    let mut browser = bench.browser();
    let mut twice = |path: &str, inputs: &[(&str, &str)]| {
        let page = browser.get(path);
        (0..2).for_each(|_| assert_eq!(browser.post_only(path, &page, inputs).status, 303));
    };
    twice("/console", &[("name", "Once")]);
    assert_eq!(bench.agent.ok("app list").as_array().unwrap().len(), 1);

    // The second of these would choose another id, and the second undo would find nothing to undo.
    bench.agent.publish("a", ["--id q"]);
    twice("/console/apps/a/questions/new", &[("title", "Age")]);
    assert_eq!(bench.agent.fields("a"), ["q", "age"]);
    bench.agent.ok("form update --app a --id q --title New");
    twice("/console/apps/a/history", &[("do", "undo"), ("id", &bench.agent.last_operation("a"))]);
}

#[test]
fn cancelling_a_confirmation_keeps_what_was_typed() {
    let bench = Bench::new();
    bench.agent.answered("a", 1);
    let (mut browser, path) = (bench.browser(), "/console/apps/a/questions/X1");
    let asked = browser.submit_only(path, &[("title", "How many?"), ("type", "number")]);
    assert_has(&asked.body, "cannot hold the old answers");
    let back = browser.post(path, &asked, &[("_cancelled", "1")]);
    assert_has(&back.body, r#"value="How many?""#);
    assert_eq!(bench.agent.ok("form query --app a")[0]["type"], "input");
}

#[test]
fn cookies_and_headers_are_strict_and_sign_in_leads_only_to_the_console() {
    let store = Store::new();
    store.add_owner();
    let server = Server::start(&store, &["--public-url", "https://forms.example.com"]);
    let mut browser = Browser::new(&server.url, "");
    let entered = browser.submit(
        "/console/signin?next=//elsewhere.example",
        &[("email", OWNER), ("password", PASSWORD)],
    );
    assert_eq!(entered.header("location"), "/console");
    assert_has(entered.header("set-cookie"), "; Path=/console; HttpOnly; SameSite=Lax; Secure");
    let home = browser.get("/console");
    let policy = home.header("content-security-policy");
    assert!(
        policy.starts_with("default-src 'none'")
            && policy.ends_with("frame-ancestors 'none'")
            && !policy.contains("unsafe")
    );
    assert_eq!(
        (home.header("x-frame-options"), home.header("cache-control")),
        ("DENY", "no-store")
    );
}

#[test]
fn a_session_ends_when_idle_when_old_on_signing_out_and_on_a_new_password() {
    let bench = Bench::new();
    let (mut busy, mut idle) = (bench.browser(), bench.browser());
    for step in 1..=10 {
        bench.wait_minutes(50);
        assert_eq!(busy.is_signed_in(), step < 10);
        assert!(step != 2 || !idle.is_signed_in());
    }
    let [mut leaving, mut changing, mut other] = [(); 3].map(|()| bench.browser());
    leaving.submit("/console/account", &[("do", "signout")]);
    let mut change = |current| {
        changing
            .submit(
                "/console/account",
                &[
                    ("do", "password"),
                    ("current", current),
                    ("password", "a new password"),
                    ("again", "a new password"),
                ],
            )
            .status
    };
    assert!(!leaving.is_signed_in());
    assert_eq!([change("wrong"), change(PASSWORD)], [401, 303]);
    assert_eq!([changing.is_signed_in(), other.is_signed_in()], [true, false]);
    bench.agent.sign_in(OWNER, "a new password").data();
}

#[test]
fn the_set_up_link_must_be_whole_and_fresh() {
    let bench = Bench::new();
    bench.store.tamper("DELETE FROM sessions; DELETE FROM owners");
    let (mut browser, code) =
        (Browser::new(&bench.agent.url, ""), auth::setup_code(bench.forms.guard()));
    let proof = browser.get(&format!("/console/setup?code={code}")).hidden("_csrf");
    let inputs = [("email", OWNER), ("password", PASSWORD), ("again", PASSWORD), ("_csrf", &proof)];
    let mut set_up =
        |code: &str| browser.send("POST", &format!("/console/setup?code={code}"), &inputs);
    assert_has(&set_up(&format!("9{code}")).body, "whole link");
    bench.wait_minutes(60);
    assert_has(&set_up(&code).body, "expired");
    assert!(!auth::has_owner(bench.forms.guard()).unwrap());
    assert_eq!(set_up(&auth::setup_code(bench.forms.guard())).status, 303);
}

#[test]
fn home_asks_for_a_review_thirty_days_after_the_last() {
    let mut bench = Bench::new();
    let reminds =
        |bench: &Bench| bench.browser().get("/console").body.contains("not been reviewed");
    for _ in 0..2 {
        bench.wait_hours(30 * 24 - 1);
        assert!(!reminds(&bench));
        bench.wait_hours(1);
        assert!(reminds(&bench));
        bench.browser().submit("/console/review", &[]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn resetting_a_password_needs_a_terminal_and_is_audited() {
    let Bench { owner, agent, store, .. } = &Bench::new();
    let reset = ["owner", "reset-password", "--email", OWNER];
    assert_has(&store.admin(&reset, "piped password\npiped password\n").exits(1).err, "terminal");

    // `script` gives its command a terminal.
    let line = format!("'{}' admin {}", env!("CARGO_BIN_EXE_formgate"), reset.join(" "));
    let mut script = Command::new("script");
    script.args(["-qec", &line, "/dev/null"]).envs([store.variable()]);
    let mut script = script.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut keys, mut screen) = (script.stdin.take().unwrap(), script.stdout.take().unwrap());
    keys.write_all(b"typed password\ntyped password\n").unwrap();
    let mut shown = String::new();
    screen.read_to_string(&mut shown).unwrap();
    assert!(script.wait().unwrap().success(), "{shown}");

    owner.exec("app list").refused(401, "ended");
    let log = agent.signed_in(OWNER, "typed password").ok("audit list --verdict applied");
    assert_eq!(log[1]["command"], format!("admin owner reset-password --email {OWNER}"));
}

#[test]
fn a_refused_save_marks_the_box_at_fault_in_the_pages_words_and_keeps_what_was_typed() {
    let bench = Bench::new();
    bench.agent.publish("a", ["--id age --type number"]);
    let typed = [("title", "Age"), ("drawn_as", "number"), ("min", "--max"), ("max", "9")];
    let page = bench.browser().submit_only("/console/apps/a/questions/X1", &typed);
    assert_eq!(page.status, 400);
    assert_has(&page.body, r##"<a href="#i-min">&quot;Age&quot;, “Lowest” &quot;--max&quot;: "##);
    let marked = Vec::from_iter(
        page.body.split("<input").skip(1).filter(|tag| tag.contains("aria-invalid=\"true")),
    );
    assert_eq!(marked.len(), 1, "{marked:?}");
    assert_has(marked[0], r#"name="min" value="--max""#);
    assert_eq!(bench.agent.ok("form find --app a --id age")["title"], "age");
}

/// The names of the boxes that are marked, and the id that the page's alert links to.
fn marks(page: &str) -> (Vec<&str>, &str) {
    let after = |text, start| between(text, start, "\"").next().expect(text);
    let (_, page) = page.split_once("<body").unwrap();
    let marked = page.split('<').filter(|tag| tag.contains("aria-invalid=\"true"));
    let (_, alert) = page.split_once("role=\"alert\"").unwrap();
    let target = after(alert, "href=\"#");
    assert_has(page, &format!(" id=\"{target}\""));
    (marked.map(|tag| after(tag, " name=\"")).collect(), target)
}

#[test]
fn a_refusal_of_one_among_many_values_marks_its_own_box_or_else_its_group() {
    let bench = Bench::new();
    let fields = ["--id car --type radio --options No:0,Yes:1", "--id why --show-if \"car = Yes\""];
    bench.agent.publish("a", fields);
    bench.agent.add_scale("a", "total", "car");
    let mut browser = bench.browser();
    let before = bench.agent.ok("history list --app a");

    let (car, why, scale) = ("questions/X1", "questions/X2", "scoring/S1");
    let band = |min, max| vec![("new.0.min", min), ("new.0.max", max), ("new.0.value", "Low")];
    for (path, typed, boxes, target) in [
        (car, vec![("o2_score", "x")], vec!["o2_score"], "i-o2_score"),
        (car, vec![("o2_label", "No")], vec!["o1_label", "o2_label"], "i-o1_label"),
        (car, vec![("o2_label", "")], vec![], "marked-group"),
        (car, vec![("new_options", "A\nA")], vec!["new_options"], "i-new_options"),
        (why, vec![("id", "car")], vec!["id"], "i-id"),
        (why, vec![("id", "a b")], vec!["id"], "i-id"),
        (why, vec![("pos", "1")], vec!["pos"], "i-pos"),
        (scale, band("x", "1"), vec!["new.0.min"], "i-new.0.min"),
        (scale, band("1", ""), vec![], "marked-group"),
        (scale, band("1", "0"), vec![], "marked-group"),
        (scale, vec![("X2..use", "on")], vec![], "marked-group"),
    ] {
        let named = [("title", "Question"), ("name", "Name"), ("format", "sum")];
        let page =
            browser.submit_only(&format!("/console/apps/a/{path}"), &[&named, &typed[..]].concat());
        assert_eq!(marks(&page.body), (boxes, target), "{typed:?}");
    }
    assert_eq!(bench.agent.ok("history list --app a"), before);
}
