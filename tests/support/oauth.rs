//! An OAuth client, and the owner who lets it in.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::{Api, Browser, Reply};

pub const REDIRECT: &str = "http://127.0.0.1:9/callback";
/// The example in RFC 7636, appendix B.
pub const VERIFIER: &str = "dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk";
const CHALLENGE: &str = "E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM";

type Params<'a> = &'a [(&'a str, &'a str)];

pub struct OAuthClient {
    pub id: String,
    pub server: Api,
}

impl OAuthClient {
    pub fn new(url: &str, id: &str) -> Self {
        Self { id: id.into(), server: Api::new(url, "") }
    }

    pub fn register(url: &str) -> Self {
        let metadata = json!({ "client_name": "Chat", "redirect_uris": [REDIRECT] });
        let registered = Api::new(url, "").post("/oauth/register", &metadata);
        Self::new(url, oauth_json(&registered, 201)["client_id"].as_str().unwrap())
    }

    /// The path of a good request, with some parameters changed. An empty one counts as left out.
    pub fn authorization(&self, changed: Params<'_>) -> String {
        let resource = format!("{}/mcp", self.server.url);
        let usual = [
            ("response_type", "code"),
            ("client_id", &self.id),
            ("redirect_uri", REDIRECT),
            ("state", "a b&c"),
            ("code_challenge", CHALLENGE),
            ("code_challenge_method", "S256"),
            ("resource", &resource),
        ];
        format!("/console/authorize?{}", encode(&usual, changed))
    }

    /// The code that an owner's consent sends, with these boxes changed.
    pub fn code(&self, boxes: Params<'_>) -> String {
        let usual = [("do", "allow"), ("name", "Chat"), ("role", "agent")];
        let answer = Browser::signed_in(&self.server.url)
            .submit(&self.authorization(&[]), &with(&usual, boxes));
        assert_eq!(answer.status, 303, "{}", answer.text());
        query_of(answer.header("location")).remove("code").unwrap()
    }

    pub fn exchange(&self, code: &str, changed: Params<'_>) -> Reply {
        let usual = [
            ("grant_type", "authorization_code"),
            ("client_id", &self.id),
            ("code", code),
            ("code_verifier", VERIFIER),
            ("redirect_uri", REDIRECT),
        ];
        self.server.send("POST", "/oauth/token", &[], &encode(&usual, changed))
    }

    pub fn refresh(&self, tokens: &Value, changed: Params<'_>) -> Reply {
        let token = tokens["refresh_token"].as_str().unwrap();
        let usual =
            [("grant_type", "refresh_token"), ("client_id", &self.id), ("refresh_token", token)];
        self.server.send("POST", "/oauth/token", &[], &encode(&usual, changed))
    }

    /// Goes through the whole flow, and returns the tokens.
    pub fn connect(&self, boxes: Params<'_>) -> Value {
        oauth_json(&self.exchange(&self.code(boxes), &[]), 200)
    }

    pub fn using(&self, tokens: &Value) -> Api {
        Api::new(&self.server.url, &format!("Bearer {}", tokens["access_token"].as_str().unwrap()))
    }
}

/// The body of a reply that has no envelope.
#[track_caller]
pub fn oauth_json(reply: &Reply, status: u16) -> Value {
    assert_eq!(
        (reply.status, reply.header("cache-control")),
        (status, "no-store"),
        "{}",
        reply.body
    );
    serde_json::from_str(&reply.body).unwrap()
}

pub fn query_of(address: &str) -> HashMap<String, String> {
    form_urlencoded::parse(address.split_once('?').unwrap().1.as_bytes()).into_owned().collect()
}

fn with<'a>(usual: Params<'a>, changed: Params<'a>) -> Vec<(&'a str, &'a str)> {
    let kept = usual.iter().filter(|(name, _)| changed.iter().all(|(other, _)| other != name));
    kept.chain(changed).copied().collect()
}

fn encode(usual: Params<'_>, changed: Params<'_>) -> String {
    form_urlencoded::Serializer::new(String::new()).extend_pairs(with(usual, changed)).finish()
}
