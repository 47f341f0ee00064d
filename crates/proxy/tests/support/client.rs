//! An agent or an owner, at each of the proxy's routes.

use serde_json::{Value, json};
use ureq::Agent;
use ureq::http::{HeaderMap, Request};

use super::{Era, assert_has};

#[derive(Clone)]
pub struct Client {
    pub url: String,
    pub token: String,
    pub era: Era,
    /// The upstream whose tools it calls.
    pub upstream: String,
    headers: Vec<(String, String)>,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: String,
    /// An envelope, or an MCP result.
    pub json: Value,
}

impl Client {
    pub fn new(url: &str, token: &str) -> Self {
        let (url, token) = (url.into(), token.into());
        Self { url, token, era: Era::Legacy, upstream: "notes".into(), headers: Vec::new() }
    }

    pub fn with(&self, header: &str, value: &str) -> Self {
        let mut client = self.clone();
        client.headers.push((header.into(), value.into()));
        client
    }

    pub fn at(&self, upstream: &str) -> Self {
        Self { upstream: upstream.into(), ..self.clone() }
    }

    pub fn in_era(&self, era: Era) -> Self {
        Self { era, ..self.clone() }
    }

    pub fn try_send(&self, method: &str, path: &str, body: &str) -> Result<Reply, ureq::Error> {
        let mut request = Request::builder().method(method).uri(format!("{}{path}", self.url));
        if !self.token.is_empty() {
            request = request.header("Authorization", format!("Bearer {}", self.token));
        }
        for (name, value) in &self.headers {
            request = request.header(name, value);
        }
        let config =
            Agent::config_builder().http_status_as_error(false).max_redirects(0).proxy(None);
        let (head, mut body) = Agent::from(config.build()).run(request.body(body)?)?.into_parts();
        let body = body.read_to_string()?;
        let json: Value = serde_json::from_str(&body).unwrap_or_default();
        let json = json.get("result").unwrap_or(&json).clone();
        Ok(Reply { status: head.status.as_u16(), headers: head.headers, body, json })
    }

    pub fn get(&self, path: &str) -> Reply {
        self.try_send("GET", path, "").unwrap()
    }

    pub fn post(&self, path: &str, body: &str) -> Reply {
        self.try_send("POST", path, body).unwrap()
    }

    /// Posts an MCP message just as it is written.
    pub fn try_mcp(&self, message: &str) -> Result<Reply, ureq::Error> {
        let client = self.with("Content-Type", "application/json");
        let client = client.with("Accept", "application/json, text/event-stream");
        client.try_send("POST", &format!("/mcp/{}", self.upstream), message)
    }

    pub fn try_rpc(&self, method: &str, mut params: Value) -> Result<Reply, ureq::Error> {
        let mut client = self.with("MCP-Protocol-Version", "2025-11-25");
        if self.era == Era::Modern {
            params["_meta"]["io.modelcontextprotocol/protocolVersion"] = "2026-07-28".into();
            params["_meta"]["io.modelcontextprotocol/clientCapabilities"] = json!({});
            client = self.with("MCP-Protocol-Version", "2026-07-28").with("Mcp-Method", method);
            if let Some(name) = params["name"].as_str().or(params["uri"].as_str()) {
                client = client.with("Mcp-Name", name);
            }
        }
        let message = json!({ "jsonrpc": "2.0", "id": 1, "method": method, "params": params });
        client.try_mcp(&message.to_string())
    }

    pub fn rpc(&self, method: &str, params: Value) -> Reply {
        self.try_rpc(method, params).unwrap()
    }

    pub fn tools(&self) -> Value {
        self.rpc("tools/list", json!({})).json["tools"].take()
    }

    pub fn call(&self, tool: &str, args: Value) -> Reply {
        self.rpc("tools/call", json!({ "name": tool, "arguments": args }))
    }

    pub fn read(&self, id: &str) -> Reply {
        self.call("read_note", json!({ "id": id }))
    }

    pub fn write(&self, id: &str) -> Reply {
        self.call("write_note", json!({ "id": id, "text": "New" }))
    }

    pub fn delete(&self, ids: &[&str]) -> Reply {
        self.call("delete_notes", json!({ "ids": ids }))
    }

    pub fn collect(&self, request: &str) -> Reply {
        self.call("formgate_request", json!({ "id": request }))
    }

    pub fn exec(&self, line: &str) -> Reply {
        self.post("/exec/shop", &json!({ "cmd": line }).to_string())
    }

    /// A typed call.
    pub fn command(&self, path: &str, args: Value) -> Reply {
        let batch = json!({ "calls": [{ "command": path, "args": args }] });
        self.post("/api/v1/commands", &batch.to_string())
    }

    /// The result of one of the proxy's own commands, which must succeed.
    #[track_caller]
    pub fn assess(&self, words: &str, args: Value) -> Value {
        self.command(&format!("assess {words}"), args).ok().json["data"]["results"][0].take()
    }

    pub fn approve(&self, request: &str) -> Reply {
        self.command("assess approval approve", json!({ "id": request }))
    }

    pub fn state_of(&self, request: &str) -> Value {
        self.assess("approval show", json!({ "id": request }))["state"].take()
    }

    /// Newest first.
    pub fn calls(&self) -> Value {
        self.assess("call list", json!({}))
    }

    #[track_caller]
    pub fn last_call(&self) -> Value {
        self.assess("call show", json!({ "id": self.calls()[0]["id"] }))
    }

    /// What tokens have done and tried, oldest first.
    pub fn audit(&self) -> Value {
        let mut entries = self.assess("audit list", json!({ "tokens": true }));
        entries.as_array_mut().unwrap().reverse();
        entries
    }

    pub fn sign_in(&self, email: &str, password: &str) -> Self {
        let login = json!({ "email": email, "password": password }).to_string();
        let reply = Self::new(&self.url, "").post("/api/v1/signin", &login).ok();
        Self::new(&self.url, reply.json["data"]["token"].as_str().unwrap())
    }

    /// The same server, in a browser that has signed in.
    pub fn browser(&self, email: &str, password: &str) -> Self {
        let (stranger, inputs) =
            (Self::new(&self.url, ""), [("email", email), ("password", password)]);
        let signed_in = stranger.submit("/console/signin", &inputs);
        stranger.with("Cookie", &signed_in.cookie("session"))
    }

    /// Opens a page, and posts its hidden inputs with these.
    pub fn submit(&self, path: &str, inputs: &[(&str, &str)]) -> Reply {
        let page = self.get(path);
        let hidden = page.body.split("<input type=\"hidden\" name=\"").skip(1);
        let hidden = hidden.map(|it| Vec::from_iter(it.splitn(4, '"'))).map(|it| (it[0], it[2]));
        let mut form = url::form_urlencoded::Serializer::new(String::new());
        form.extend_pairs(hidden.filter(|(name, _)| inputs.iter().all(|it| it.0 != *name)));
        // A stranger's form is tied to a cookie that comes with it.
        let is_stranger = self.headers.is_empty();
        let client =
            if is_stranger { self.with("Cookie", &page.cookie("session")) } else { self.clone() };
        client.post(path, &form.extend_pairs(inputs).finish())
    }
}

impl Reply {
    /// An envelope's code, or the proxy's own in a tool's result. An upstream's own result has none.
    pub fn code(&self) -> Option<u64> {
        self.json["code"].as_u64().or(self.json["_meta"]["formgate"]["code"].as_u64())
    }

    /// An envelope's message, or a result's text.
    pub fn text(&self) -> String {
        let blocks = self.json["content"].as_array().into_iter().flatten().map(|it| &it["text"]);
        let texts = blocks.chain([&self.json["message"]]).filter_map(Value::as_str);
        Vec::from_iter(texts).join("\n")
    }

    pub fn is_ok(&self) -> bool {
        self.code() == Some(0) || self.json["content"].is_array() && self.json["isError"] != true
    }

    #[track_caller]
    pub fn ok(self) -> Self {
        assert!(self.is_ok(), "{}", self.body);
        self
    }

    #[track_caller]
    pub fn says(self, part: &str) -> Self {
        assert_has(&self.text(), part);
        self
    }

    #[track_caller]
    pub fn refused(self, code: u64, part: &str) -> Self {
        assert_eq!(self.code(), Some(code), "{}", self.body);
        assert!(self.json["isError"] == true || u64::from(self.status) == code, "{self:?}");
        assert!(self.json.get("structuredContent").is_none(), "{}", self.body);
        self.says(part)
    }

    /// Returns the request's id.
    #[track_caller]
    pub fn held(self, because: &str) -> String {
        let json = self.refused(202, because).json;
        let facts = json.get("data").unwrap_or(&json["_meta"]["formgate"]);
        facts["approvalId"].as_str().unwrap().into()
    }

    /// The cookie that it sets whose name ends like this, as `name=value`.
    #[track_caller]
    pub fn cookie(&self, name: &str) -> String {
        let set = self.headers.get_all("set-cookie").iter().map(|it| it.to_str().unwrap());
        let mut pairs = set.filter_map(|it| it.split(';').next());
        pairs.rfind(|it| it.split('=').next().unwrap().ends_with(name)).expect(&self.body).into()
    }
}
