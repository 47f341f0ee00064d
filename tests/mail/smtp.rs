//! The real binary and a real SMTP server, which is `tests/smtp/server.py`. `.ci/smtp` starts it.

use std::collections::BTreeSet;
use std::net::TcpListener;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::SEND;
use crate::support::{
    Api, OWNER, Server, Store, assert_has, column, formgate, formgate_line, wait_until,
};

const LOGIN: &str = "forms%40example.com:p%23ss%20word";

/// A store with the app `a`, and a sender's address under which the SMTP server files its mail.
struct Office {
    store: Store,
    from: String,
    /// Of STARTTLS, and of TLS.
    ports: [String; 2],
    folder: String,
}

impl Office {
    fn new() -> Self {
        let setting =
            std::env::var("FORMGATE_TEST_SMTP").expect("FORMGATE_TEST_SMTP, which `.ci/smtp` sets");
        let [starttls, tls, folder] =
            Vec::from_iter(setting.splitn(3, ' ').map(str::to_owned)).try_into().unwrap();
        let store = Store::new();
        store.add_owner();
        let from = format!("test{}@example.com", rand::random::<u64>());
        let office = Self { store, from, ports: [starttls, tls], folder };
        Server::start(&office.store, &[]).owner().publish("a", ["--id q"]);
        office
    }

    fn url(&self) -> String {
        format!("smtp://{LOGIN}@127.0.0.1:{}?tls=required", self.ports[0])
    }

    fn serve(&self, flags: &[&str]) -> Server {
        self.serve_with(&self.url(), &self.from, "root", flags)
    }

    fn serve_with(&self, url: &str, from: &str, trusted: &str, flags: &[&str]) -> Server {
        let from = format!("Café Ωmega <{from}>");
        let flags =
            [&["--smtp-url", url, "--mail-from", &from, "--command-rate", "0"], flags].concat();
        Server::spawn(
            &flags,
            &[self.store.variable(), ("SSL_CERT_FILE", format!("{}/{trusted}.crt", self.folder))],
        )
    }

    fn received(&self) -> Vec<Value> {
        let lines = std::fs::read_to_string(format!("{}/{}.jsonl", self.folder, self.from))
            .unwrap_or_default();
        lines
            .split_inclusive('\n')
            .filter(|line| line.ends_with('\n'))
            .map(|line| line.parse().unwrap())
            .collect()
    }

    fn recipients(&self) -> Vec<String> {
        let mut recipients = column(&self.received().into(), "recipient");
        recipients.sort();
        recipients
    }

    /// Waits until so many mails have had their last attempt recorded.
    fn wait_until_settled(&self, count: u64) {
        wait_until(|| {
            self.store.count_rows("mails WHERE state <> 'queued' AND problem IS DISTINCT FROM 'It is being sent, or Formgate stopped before it had an answer'") >= count
        });
    }
}

/// Each mail's recipient, state and problem in a line.
fn outcomes(owner: &Api) -> Vec<String> {
    let line = |it: &Value| {
        ["to", "state", "problem"].map(|key| it[key].as_str().unwrap_or("-")).join(" ")
    };
    BTreeSet::from_iter(owner.mails("").iter().map(line)).into_iter().collect()
}

#[test]
#[ignore = "needs .ci/smtp"]
fn any_script_arrives_intact_and_a_line_break_makes_no_header() {
    let office = Office::new();
    let server = office.serve(&[]);
    let owner = server.owner();
    let list = "email,name\n用户@例子.广告,\"李, \"\"波\"\"\r\nBcc: eve@example.com\"\nada@example.com,Ada O'Neil (HR)";
    owner.add_invitees("a", list).data();
    let subject = "مرحبا {{name}} =?utf-8?B?aGk=?=\r\nX-Evil: yes";
    let message = format!("Grüße 🙂\n.\n.dot\n{}\n{{{{link}}}}", "長".repeat(700));
    owner.call("invite send", json!({ "app": "a", "subject": subject, "message": message })).data();
    office.wait_until_settled(2);

    let mut received = office.received();
    received.sort_by_key(|mail| mail["recipient"].to_string());
    assert_eq!(office.recipients(), ["ada@example.com", "用户@例子.广告"]);
    for (mail, name) in received.iter().zip(["Ada O'Neil (HR)", "李, \"波\" Bcc: eve@example.com"])
    {
        let (headers, body) =
            (&mail["headers"], mail["body"].as_str().unwrap().replace("\r\n", "\n"));
        assert_eq!(mail["name"], name);
        assert_eq!(headers["subject"], format!("مرحبا {name} = ?utf-8?B?aGk= ?= X-Evil: yes"));
        assert_eq!(headers["from"], format!("Café Ωmega <{}>", office.from));
        assert!(headers.get("bcc").is_none() && headers.get("x-evil").is_none());
        let link = body
            .strip_prefix(message.trim_end_matches("{{link}}"))
            .expect(&body)
            .lines()
            .next()
            .unwrap();
        owner.at(link).answer(json!({ "q": "hello" }));

        assert_eq!(headers["list-unsubscribe-post"], "List-Unsubscribe=One-Click");
        let unsubscribe =
            owner.at(headers["list-unsubscribe"].as_str().unwrap().trim().trim_matches(['<', '>']));
        assert_eq!(unsubscribe.post(&[("List-Unsubscribe", "One-Click")]).status, 200);
    }
    assert_eq!(owner.ok("invite list --app a")["unsubscribed"], 2);
    assert_eq!(column(&owner.mails("").into(), "body"), ["null"; 2]);
}

#[test]
#[ignore = "needs .ci/smtp"]
fn over_tls_a_server_without_smtputf8_gets_punycode_or_a_failure_that_says_why() {
    let office = Office::new();
    let server = office.serve_with(
        &format!("smtps://{LOGIN}@127.0.0.1:{}", office.ports[1]),
        &office.from,
        "root",
        &[],
    );
    let owner = server.owner();
    owner.ok("invite add --app a --emails zoe@bücher.example,zoë@example.com");
    owner.ok(SEND);
    office.wait_until_settled(2);
    assert_eq!(office.recipients(), ["zoe@xn--bcher-kva.example"]);
    assert_has(&outcomes(&owner)[1], "zoë@example.com failed The server lacks SMTPUTF8");
}

#[test]
#[ignore = "needs .ci/smtp"]
fn a_refusal_fails_a_deferral_is_tried_again_and_a_hang_after_the_data_is_unknown_for_good() {
    let office = Office::new();
    let server = office.serve(&["--smtp-timeout", "3"]);
    let owner = server.owner();
    let people = ["deferred", "fine", "hangs-early", "hangs-late", "refused", "spam"]
        .map(|it| format!("{it}@example.com"));
    owner.ok(&format!("invite add --app a --emails {}", people.join(",")));
    owner.ok(SEND);
    office.wait_until_settled(6);
    assert_eq!(
        outcomes(&owner),
        [
            "deferred@example.com sent -",
            "fine@example.com sent -",
            "hangs-early@example.com sent -",
            "hangs-late@example.com unknown the server did not answer in time",
            "refused@example.com failed 550 5.1.1 No such user",
            "spam@example.com failed 554 5.7.1 Looks like spam",
        ]
    );
    assert_eq!(office.recipients(), people[..4]);
    // Only those who certainly had none are invited again.
    assert_eq!(owner.ok(SEND)["mails"], 2);
}

#[test]
#[ignore = "needs .ci/smtp"]
fn while_the_server_is_out_of_reach_mail_waits_and_doctor_and_the_list_say_why() {
    let office = Office::new();
    let token = office.serve(&[]).owner().ok("token create --name n --role agent")["token"].take();
    let token = token.as_str().unwrap();
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let (url, from) = (office.url(), office.from.as_str());
    let doctor = |server: &Server| {
        let reply = formgate(&["doctor", "--json"], &server.api(token).variables(), "").json();
        let checks = reply["data"]["checks"].as_array().unwrap();
        let mail = checks.iter().find(|it| it["check"] == "mail").unwrap();
        ["status", "message"].map(|key| mail[key].as_str().unwrap()).join(" ")
    };
    for (url, trusted, cause) in [
        (url.replace("word", "wrong"), "root", "Could not sign in"),
        (url.clone(), "other", "invalid peer certificate"),
        (format!("smtp://{}", silent.local_addr().unwrap()), "root", "did not answer in time"),
    ] {
        let server = office.serve_with(&url, from, trusted, &["--smtp-timeout", "2"]);
        let owner = server.owner();
        owner.ok("mail test");
        owner.form("a").answer(json!({}));
        wait_until(|| owner.exec("mail list").message().contains(cause));
        let finding = doctor(&server);
        assert!(
            finding.starts_with("failed") && finding.contains(cause) && !finding.contains("p#ss"),
            "{finding}"
        );
    }
    assert_eq!(office.store.count_rows("mails WHERE state = 'queued'"), 3);

    let server = office.serve(&[]);
    office.wait_until_settled(3);
    assert_eq!(office.recipients(), [OWNER; 3]);
    assert_has(&doctor(&server), "ok The SMTP server lets Formgate in");
    assert_eq!(server.owner().exec("mail list").message(), "ok");
    drop(server);
    assert_has(
        &doctor(&office.serve_with(&url, "stranger@example.com", "root", &[])),
        "553 5.7.1 Not your address",
    );
}

#[test]
#[ignore = "needs .ci/smtp"]
fn two_nodes_share_one_rate_and_send_each_mail_once() {
    let office = Office::new();
    let nodes = [0, 1].map(|_| office.serve(&["--mail-rate", "1200"]));
    let owner = nodes[0].owner();
    owner.invite("a", 60);
    let started = Instant::now();
    owner.ok(SEND);
    office.wait_until_settled(60);
    // However slow the machine, it cannot be quicker than the rate allows.
    assert!(started.elapsed() >= Duration::from_millis(58 * 50));
    assert_eq!(BTreeSet::from_iter(office.recipients()).len(), 60);
    assert_eq!(office.received().len(), 60);
}

#[test]
#[ignore = "needs .ci/smtp"]
fn kills_in_the_middle_of_2000_invitations_mail_nobody_twice_and_lose_nobody_silently() {
    let office = Office::new();
    let serve = || [0, 1].map(|_| office.serve(&["--mail-rate", "0", "--smtp-timeout", "600"]));
    let mut nodes = serve();
    let owner = nodes[0].owner();
    // One node is sure to be killed with this one's fate untold.
    owner.ok("invite add --app a --emails hangs-late@example.com");
    owner.invite("a", 1_999);
    owner.ok(SEND);
    for received in [500, 1_000, 1_500] {
        wait_until(|| office.store.count_rows("mails WHERE state = 'sent'") >= received);
        nodes.iter().for_each(|node| node.signal("KILL"));
        assert!(office.store.count_rows("mails WHERE state = 'queued'") > 0);
        nodes = serve();
    }
    wait_until(|| office.store.count_rows("mails WHERE state = 'queued'") == 0);
    nodes.iter().for_each(|node| node.signal("KILL"));

    let received = office.recipients();
    let once = BTreeSet::from_iter(received.iter().cloned());
    assert_eq!(once.len(), received.len());
    let server = Server::start(&office.store, &[]);
    let listed = |state| {
        BTreeSet::from_iter(column(&server.owner().mails(&format!("--state {state}")).into(), "to"))
    };
    let (sent, unknown) = (listed("sent"), listed("unknown"));
    assert_eq!(sent.union(&unknown).count(), 2_000);
    assert!(sent.is_subset(&once));
    // Each node has at most one mail under way when it is killed.
    assert!(unknown.contains("hangs-late@example.com") && unknown.len() <= 8, "{unknown:?}");
}

#[test]
fn a_wrong_smtp_url_stops_the_server_without_showing_its_password() {
    for (url, cause) in [
        ("smtp://u:sesame@127.0.0.1:9?tls=maybe", "only option"),
        ("https://u:sesame@127.0.0.1:9", "neither"),
        ("smtp://u:ses/ame@127.0.0.1:9", "%2F"),
    ] {
        let serve = format!("serve --demo --smtp-url {url} --mail-from a@example.com");
        let run = formgate_line(&serve, &[], "");
        assert!(run.code != 0 && run.err.contains(cause) && !run.err.contains("u:ses"), "{run:?}");
    }
}
