//! The console, as its pages are served.

use std::collections::BTreeMap;

use serde_json::json;

use crate::support::{
    Act, Bench, Client, Folder, Kind, NOTES, OWNER, PASSWORD, Server, Upstream, assert_has,
    assert_lacks, column,
};

const MARKUP: &str = "<img src=x>";

/// Every page that links lead to from Home, by path. Of those with a query, one each is opened.
fn crawl(browser: &Client) -> BTreeMap<String, String> {
    let (mut pages, mut unseen) = (BTreeMap::new(), vec!["/console".to_owned()]);
    while let Some(link) = unseen.pop() {
        let path = link.split_inclusive('?').next().unwrap().to_owned();
        if pages.contains_key(&path) {
            continue;
        }
        let page = browser.get(&link);
        assert_eq!(page.status, 200, "{link}");
        let links = page.body.split("href=\"").skip(1).flat_map(|it| it.split(['"', '#']).next());
        unseen.extend(
            links.filter(|it| it.starts_with("/console")).map(|it| it.replace("&amp;", "&")),
        );
        pages.insert(path, page.body.split_once("<body").unwrap().1.to_owned());
    }
    pages
}

#[test]
fn every_link_works_and_no_page_offers_undo_or_runs_what_it_was_sent() {
    let bench = Bench::of(Kind::JSON);
    let Bench { agent, asker, owner, upstream, .. } = &bench;
    upstream.state().items.insert(MARKUP.into(), MARKUP.into());
    asker.delete(&[MARKUP]).held("");
    agent.delete(&[MARKUP]).ok();
    agent.call(MARKUP, json!({})).refused(403, "");
    owner.approve(&asker.write(MARKUP).held("")).ok();
    upstream.once("write_note", Act::HangUp);
    agent.write(MARKUP).refused(424, "");

    let pages = crawl(&bench.browser());
    for section in
        ["approvals", "audit", "calls", "tokens", "tokens/new", "webhooks", "mail", "review"]
    {
        assert!(pages.contains_key(&format!("/console/{section}")), "{:?}", pages.keys());
    }
    for id in column(&owner.calls(), "id") {
        assert_has(&pages[&format!("/console/calls/{id}")], "&lt;img src=x&gt;");
    }
    for (path, page) in pages {
        let page = page.split("<script").map(|it| it.split_once("</script>").map_or(it, |it| it.1));
        let page = String::from_iter(page).to_lowercase().replace("cannot be undone", "");
        for unwanted in ["undo", "restore", MARKUP] {
            assert!(!page.contains(unwanted), "{path} has {unwanted:?}: {page}");
        }
    }
}

#[test]
fn an_owner_sees_what_is_at_stake_and_approves_it() {
    let bench = Bench::new();
    let path = format!("/console/approvals/{}", bench.agent.delete(&["hub"]).held(""));
    let browser = bench.browser();
    let page = browser.get(&path).body;
    for part in ["links lost: 20", "The text of hub", "cannot be taken back"] {
        assert_has(&page, part);
    }
    let approved = browser.submit(&path, &[("do", "approve")]);
    assert_eq!(approved.status, 303, "{}", approved.body);
    assert_eq!(bench.upstream.count("delete_notes"), 1);
    let after = browser.with("Cookie", &approved.cookie("flash")).get(&path).body;
    assert_has(&after, "replied that it succeeded");
    assert_lacks(&after, ">Undo<");
}

#[test]
fn a_rejected_request_has_nothing_at_stake() {
    let bench = Bench::new();
    let path = format!("/console/approvals/{}", bench.agent.delete(&["hub"]).held(""));
    let browser = bench.browser();
    assert_eq!(browser.submit(&path, &[("do", "reject")]).status, 303);
    let page = browser.get(&path).body;
    assert_has(&page, "Rejected by");
    assert_lacks(&page, "cannot be taken back");
}

#[test]
fn an_unknown_write_is_on_home_until_it_is_marked_as_checked() {
    let bench = Bench::of(Kind::JSON);
    bench.upstream.once("write_note", Act::HangUp);
    bench.agent.write("n1").refused(424, "unknown");
    let path = format!("/console/calls/{}", column(&bench.owner.calls(), "id")[0]);
    let browser = bench.browser();
    assert_has(&browser.get("/console").body, &path);
    assert_eq!(browser.submit(&path, &[]).status, 303);
    assert_lacks(&browser.get("/console").body, &path);
}

#[test]
fn the_printed_link_makes_the_first_owner_and_the_next_page_a_token_that_works() {
    let folder = Folder::with("notes", &Upstream::new(Kind::JSON), NOTES);
    let server = Server::start(&mut folder.serve(&[]));
    let printed = server.printed();
    assert_has(&printed, &format!("Agents reach notes at {}/mcp/notes", server.url));
    let link = printed.split_whitespace().find(|it| it.contains("/console/setup")).unwrap();
    let inputs = [("email", OWNER), ("password", PASSWORD), ("again", PASSWORD)];
    let set_up = server.client("").submit(link.trim_start_matches(&server.url), &inputs);
    let browser = server.client("").with("Cookie", &set_up.cookie("session"));
    let next = set_up.headers["location"].to_str().unwrap();

    let page = browser.submit(next, &[("name", "mine"), ("role", "agent")]).body;
    assert_has(&page, &format!("{}/mcp/notes", server.url));
    let token = page
        .split(|c: char| !c.is_ascii_alphanumeric() && c != '_')
        .find(|it| it.starts_with("fg_"));
    server.client(token.unwrap()).read("n1").ok();
}
