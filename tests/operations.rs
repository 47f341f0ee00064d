//! What an operator relies on: probes, metrics, the log, stopping, and bounds on clients.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};

use crate::support::{Api, Bench, Server, Store, assert_has};

/// A server with a published form, and an agent.
fn start(store: &Store, flags: &[&str]) -> (Server, Api) {
    let server = Server::start(store, flags);
    let agent = server.api(&store.token("agent"));
    agent.publish("a", ["--id q"]);
    (server, agent)
}

fn connect(url: &str, start: &str) -> TcpStream {
    let mut stream = TcpStream::connect(url.trim_start_matches("http://")).unwrap();
    stream.write_all(start.as_bytes()).unwrap();
    stream
}

/// All that the server sends before it hangs up.
fn rest(mut stream: TcpStream) -> String {
    let mut reply = Vec::new();
    stream.read_to_end(&mut reply).ok();
    String::from_utf8(reply).unwrap()
}

#[test]
fn the_json_log_ties_lines_to_requests_and_holds_no_secret_or_answer() {
    let store = Store::new();
    let (server, agent) = start(&store, &["--log-format", "json", "--log-requests"]);
    let form = agent.form("a");
    form.api.get(&format!("{}?q=private", form.path));
    form.answer(json!({ "q": "private" }));
    agent.exec("share --password=private --app a");
    let blocked = agent.exec("form clear --app a --password private");
    let mut lines = Vec::<Value>::new();
    let is_of_request = |line: &Value| line["span"]["request_id"] == blocked.header("x-request-id");
    while !lines.last().is_some_and(|line| is_of_request(line) && line["status"] == 403) {
        lines.push(serde_json::from_str(&server.logged()).unwrap());
    }
    let of_request = lines.iter().filter(|line| is_of_request(line));
    assert_eq!(
        Vec::from_iter(of_request.map(|line| &line["message"])),
        ["blocked command", "request"]
    );
    let log = Value::from(lines).to_string();
    assert_has(&log, "/s/{token}");
    assert!(!store.holds("=private"));
    for secret in ["private", &agent.token, &form.path] {
        assert!(!log.contains(secret), "{secret} is in {log}");
    }
}

#[test]
fn a_command_that_is_blocked_over_mcp_is_logged_with_its_requests_id() {
    let store = Store::new();
    let (server, agent) = start(&store, &["--log-format", "json"]);
    let params = json!({ "name": "field_clear", "arguments": { "app": "a" } });
    let reply = agent.mcp("/mcp", "tools/call", params);
    let line: Value = serde_json::from_str(&server.logged()).unwrap();
    assert_eq!(
        [&line["message"], &line["span"]["request_id"]],
        ["blocked command", reply.header("x-request-id")]
    );
}

#[test]
fn metrics_are_only_at_their_own_address() {
    let store = Store::new();
    let (mut server, agent) = start(&store, &["--metrics-listen", "127.0.0.1:0"]);
    agent.form("a").answer(json!({ "q": "x" }));
    agent.exec("form clear --app a");
    agent.exec("app remove --app a").held("responses");
    assert_eq!(agent.get("/metrics").status, 404);
    let printed = server.printed("/metrics");
    let metrics = Api::new(printed.trim().rsplit(' ').next().unwrap(), "").get("").body;
    for line in [
        "formgate_requests_total{route=\"/s/{token}\",method=\"POST\",status=\"200\"} 1",
        "formgate_request_duration_seconds_count{route=\"/s/{token}\"} 1",
        "formgate_commands_blocked_total 1",
        "formgate_responses 1",
        "formgate_approvals_pending 1",
        "formgate_store_up 1",
    ] {
        assert!(metrics.lines().any(|it| it == line), "{line} is not in {metrics}");
    }
}

#[test]
fn a_draining_server_is_live_and_serves_but_is_not_ready() {
    let store = Store::new();
    let (server, agent) = start(&store, &["--drain-seconds", "600"]);
    agent.get("/readyz").data();
    server.signal("TERM");
    assert_has(&server.logged(), "stopping");
    agent.get("/readyz").refused(503, "stopping");
    agent.get("/livez").data();
    agent.form("a").answer(json!({ "q": "x" }));
    server.signal("KILL");
}

#[test]
fn a_stopping_server_finishes_the_request_under_way() {
    let store = Store::new();
    let (server, agent) = start(&store, &[]);
    let (path, body) = (agent.form("a").path, r#"{"answers": {"q": "x"}}"#);
    let head = format!(
        "POST {path} HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\nContent-Length: {}\r\n\r\n",
        body.len()
    );
    let mut stream = connect(&server.url, &head);
    stream.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).unwrap();
    server.signal("TERM");
    assert_has(&server.logged(), "stopping");
    stream.write_all(body.as_bytes()).unwrap();
    assert_has(&rest(stream), r#""data":{"id":"1"}"#);
}

#[test]
fn requests_that_never_finish_are_cut_off_and_past_the_cap_a_connection_gets_503() {
    let store = Store::new();
    let server = Server::start(&store, &["--max-connections", "4"]);
    let heads = [(); 3].map(|()| connect(&server.url, "GET /livez HTTP/1.1\r\nHo"));
    let body = connect(
        &server.url,
        "POST /api/v1/signin HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{",
    );
    assert_has(&rest(connect(&server.url, "")), "503 Service Unavailable\r\nRetry-After");
    assert_has(&rest(body), "408");
    assert_eq!(heads.map(rest), ["", "", ""]);
    server.api("").get("/livez").data();
}

#[test]
fn json_that_would_swell_in_memory_is_refused() {
    let bench = Bench::new();
    let form = bench.agent.publish("a", ["--id q"]);
    form.submit(json!({ "q": vec![0; 200_000] })).refused(400, "at most 150000 values");
    form.send("POST", &[], &"{\"answers\":".repeat(50_000)).refused(400, "recursion limit");
}

/// A bench has one thread for its connections, so a write that kept it would stop everything else.
#[test]
fn reads_are_served_while_writes_wait_for_the_database() {
    let bench = Bench::on_sqlite();
    let (agent, form) = (&bench.agent, bench.agent.publish("a", ["--id q"]));
    let other = bench.store.connect();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    let writes = [
        ("/api/v1/mcp/exec", r#"{"cmd": "assess form add --app a --id r"}"#),
        (&form.path, r#"{"answers": {"q": "yes"}}"#),
    ];
    let waiting = writes.map(|(path, body)| {
        let headers = format!("Authorization: {}\r\nContent-Length: {}", agent.token, body.len());
        connect(&agent.url, &format!("POST {path} HTTP/1.0\r\n{headers}\r\n\r\n{body}"))
    });

    assert_eq!(agent.get("/livez").status, 200);
    assert_eq!(agent.fields("a"), ["q"]);
    drop(other);
    waiting.into_iter().for_each(|write| assert_has(&rest(write), "200 OK"));
}
