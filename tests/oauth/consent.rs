//! Finding the server, registering, and the owner's answer.

use serde_json::json;

use super::{assert_error, granted};
use crate::formats::fixture::dump;
use crate::support::oauth::{OAuthClient, REDIRECT, oauth_json, query_of};
use crate::support::{Api, Bench, Browser, assert_has, assert_has_all};

const ALLOW: &[(&str, &str)] = &[("do", "allow"), ("name", "A"), ("role", "agent")];

#[test]
fn a_401_leads_to_the_metadata_of_the_resource_and_then_of_the_server() {
    let bench = Bench::new();
    let (url, stranger) = (&bench.agent.url, Api::new(&bench.agent.url, ""));
    let path = "/.well-known/oauth-protected-resource/mcp";
    for refusal in [stranger.mcp("/mcp", "ping", json!({})), stranger.get("/mcp")] {
        let challenge = format!("Bearer resource_metadata=\"{url}{path}\"");
        assert_eq!((refusal.status, refusal.header("www-authenticate")), (401, &*challenge));
    }
    let resource = oauth_json(&stranger.get(path), 200);
    assert_eq!(
        (&resource["resource"], &resource["authorization_servers"]),
        (&json!(format!("{url}/mcp")), &json!([url]))
    );
    assert_eq!(oauth_json(&stranger.get("/.well-known/oauth-protected-resource"), 200), resource);

    let server = oauth_json(&stranger.get("/.well-known/oauth-authorization-server"), 200);
    assert_eq!(
        (&server["issuer"], &server["code_challenge_methods_supported"]),
        (&json!(url), &json!(["S256"]))
    );
    let preflight = stranger.send("OPTIONS", "/oauth/token", &[], "");
    assert_eq!((preflight.status, preflight.header("access-control-allow-origin")), (204, "*"));
}

#[test]
fn registering_stores_nothing_and_keeps_only_safe_redirects() {
    let bench = Bench::on_sqlite();
    let stranger = Api::new(&bench.agent.url, "");
    let register = |uris| {
        let metadata =
            json!({ "redirect_uris": uris, "token_endpoint_auth_method": "client_secret_post" });
        stranger.post("/oauth/register", &metadata)
    };
    let before = dump(&bench.store);
    let registered =
        oauth_json(&register(json!(["editor://callback", "https://chat.example/cb"])), 201);
    assert_eq!(registered["redirect_uris"], json!(["https://chat.example/cb"]));
    assert_eq!(registered["token_endpoint_auth_method"], "none");
    assert_eq!(dump(&bench.store), before);

    for uri in [
        "http://chat.example/cb",
        "javascript:alert(1)",
        "https://chat.example/#x",
        "https://a@chat.example/",
        "/cb",
    ] {
        assert_error(&register(json!([uri])), "invalid_redirect_uri", "https, or http on loopback");
    }
    assert_error(&register(json!(vec![REDIRECT; 100])), "invalid_redirect_uri", "too long");
    assert_error(&register(json!(REDIRECT)), "invalid_client_metadata", "redirect_uris");
}

#[test]
fn an_owner_signs_in_and_sees_who_asks_and_where_the_answer_goes() {
    let bench = Bench::new();
    bench.owner.ok("app create --id lunch --name Lunch");
    let metadata =
        json!({ "client_name": "<b>Chat</b>", "redirect_uris": ["https://chat.example/cb?x=1"] });
    let id = oauth_json(&bench.agent.post("/oauth/register", &metadata), 201)["client_id"].take();
    let client = OAuthClient::new(&bench.agent.url, id.as_str().unwrap());
    // A client cannot choose its own role.
    let path = client.authorization(&[("redirect_uri", ""), ("role", "analyst")]);
    let signed_out = Browser::new(&bench.agent.url, "").get(&path);
    assert_eq!(query_of(signed_out.header("location"))["next"], path);

    let mut browser = bench.browser();
    let page = browser.get(&path);
    let parts = [
        "&lt;b&gt;Chat&lt;/b&gt;",
        "nobody has checked it",
        "goes to <b>chat.example</b>",
        "Lunch",
        "value=\"agent\" selected",
    ];
    assert_has_all(&page.body, &parts);
    assert_eq!(page.header("x-frame-options"), "DENY");

    let denied = browser.submit(&path, &[("do", "deny")]);
    assert!(denied.header("location").starts_with("https://chat.example/cb?x=1&"));
    let answer = query_of(denied.header("location"));
    assert_eq!(
        [&answer["error"], &answer["state"], &answer["iss"]],
        ["access_denied", "a b&c", &bench.agent.url]
    );
    assert_eq!(granted(&bench).len(), 0);
}

#[test]
fn a_wrong_client_or_redirect_is_told_to_the_owner_and_sent_nowhere() {
    let bench = Bench::new();
    let client = OAuthClient::register(&bench.agent.url);
    let mut browser = bench.browser();
    let good = browser.get(&client.authorization(&[]));
    let elsewhere = OAuthClient::register(&Bench::new().agent.url).id;
    for (path, cause) in [
        (
            client.authorization(&[("redirect_uri", "https://other.example/callback")]),
            "not the client's",
        ),
        (
            client.authorization(&[("redirect_uri", "http://127.0.0.1:9/callback/more")]),
            "not the client's",
        ),
        (
            client.authorization(&[("redirect_uri", "http://127.0.0.1:9/callback?to=x")]),
            "not the client's",
        ),
        (client.authorization(&[("client_id", &elsewhere)]), "not registered"),
        (client.authorization(&[("client_id", "")]), "no client_id"),
        (client.authorization(&[]) + "&redirect_uri=x", "given twice"),
    ] {
        for page in [browser.get(&path), browser.post(&path, &good, ALLOW)] {
            assert_eq!((page.status, page.header("location")), (400, ""));
            assert_has(&page.text(), cause);
            assert!(!page.body.contains("Go back"));
        }
    }
    assert_eq!(granted(&bench).len(), 0);
    let on_another_port = client.authorization(&[("redirect_uri", "http://127.0.0.1:10/callback")]);
    assert_eq!(browser.get(&on_another_port).status, 200);
}

#[test]
fn a_request_without_pkce_or_for_another_resource_can_only_be_sent_back() {
    let bench = Bench::new();
    let (url, client) = (&bench.agent.url, OAuthClient::register(&bench.agent.url));
    let mut browser = Browser::signed_in(url);
    for (changed, error) in [
        (("code_challenge", ""), "invalid_request"),
        (("code_challenge_method", "plain"), "invalid_request"),
        (("response_type", "token"), "unsupported_response_type"),
        (("resource", "https://other.example/mcp"), "invalid_target"),
        (("resource", &format!("{url}/api")), "invalid_target"),
    ] {
        let page = browser.get(&client.authorization(&[changed]));
        assert_eq!(page.status, 400);
        assert_has(&page.body, &format!("error={error}&"));
        assert!(!page.body.contains("<form"));
    }
    for resource in
        ["", url, &format!("{url}/mcp/"), &format!("{url}/mcp?brief=true").replace("http", "HTTP")]
    {
        assert_eq!(browser.get(&client.authorization(&[("resource", resource)])).status, 200);
    }
}

#[test]
fn consent_needs_the_pages_own_token_and_never_makes_an_owner() {
    let bench = Bench::new();
    let path = OAuthClient::register(&bench.agent.url).authorization(&[]);
    let mut browser = bench.browser();
    let forged = browser.send("POST", &path, ALLOW);
    assert_eq!(forged.status, 403);
    let as_owner = browser.submit(&path, &[("do", "allow"), ("name", "A"), ("role", "owner")]);
    assert_has(&as_owner.text(), "no token is an owner");
    assert_eq!(granted(&bench).len(), 0);
}

#[test]
fn consent_that_is_posted_twice_makes_one_token_and_cannot_take_it_back_once_used() {
    let bench = Bench::new();
    let client = OAuthClient::register(&bench.agent.url);
    let (mut browser, path) = (bench.browser(), client.authorization(&[]));
    let page = browser.get(&path);
    let [first, second] = [(); 2]
        .map(|()| query_of(browser.post(&path, &page, ALLOW).header("location"))["code"].clone());
    assert_error(&client.exchange(&first, &[]), "invalid_grant", "no such code");
    let tokens = oauth_json(&client.exchange(&second, &[]), 200);

    assert_has(&browser.post(&path, &page, ALLOW).text(), "answered already");
    assert_eq!(granted(&bench).len(), 1);
    assert_eq!(client.using(&tokens).tool("/mcp", "app_list", json!({}))["ok"], true);
}

#[test]
fn denying_a_request_after_going_back_revokes_what_it_was_allowed() {
    let bench = Bench::new();
    let client = OAuthClient::register(&bench.agent.url);
    let (mut browser, path) = (bench.browser(), client.authorization(&[]));
    let tokens = client.connect(&[]);
    let another_request = client.authorization(&[("code_challenge", &"a".repeat(43))]);
    browser.submit(&another_request, &[("do", "deny")]);
    assert_eq!(client.using(&tokens).tool("/mcp", "app_list", json!({}))["ok"], true);

    assert_has(&browser.get(&path).text(), "has been allowed already");
    let denied = browser.submit(&path, &[("do", "deny")]);
    assert_eq!(query_of(denied.header("location"))["error"], "access_denied");
    assert_error(&client.refresh(&tokens, &[]), "invalid_grant", "revoked");
    assert!(!browser.get(&path).text().contains("allowed already"));
}
