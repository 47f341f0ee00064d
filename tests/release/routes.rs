//! The HTTP routes, with the status and content type that each method answers.
//!
//! Every path names things that exist, so a 404 or a 405 can only mean that the route is gone.

use serde_json::json;

use super::client::mcp_request;
use super::recording::assert_kept;
use super::rich_form;
use super::surface::Surface;
use crate::support::Browser;
use crate::support::{Api, Bench, OWNER, PASSWORD, Reply, Server, Store};

/// Console pages that take only GET.
const READ_ONLY_PAGES: &[&str] = &[
    "/console/",
    "/console/apps/{app}/definition",
    "/console/apps/{app}/export",
    "/console/apps/{app}/export/options",
    "/console/apps/{app}/results",
];

/// Console pages that take GET and POST.
const PAGES: &[&str] = &[
    "/console",
    "/console/account",
    "/console/approvals",
    "/console/approvals/{approval}",
    "/console/apps/{app}",
    "/console/apps/{app}/history",
    "/console/apps/{app}/history/{operation}",
    "/console/apps/{app}/import",
    "/console/apps/{app}/questions/new",
    "/console/apps/{app}/questions/{field}",
    "/console/apps/{app}/responses",
    "/console/apps/{app}/responses/{response}",
    "/console/apps/{app}/scoring",
    "/console/apps/{app}/scoring/new",
    "/console/apps/{app}/scoring/{scale}",
    "/console/apps/{app}/settings",
    "/console/apps/{app}/share",
    "/console/audit",
    "/console/revert",
    "/console/review",
    "/console/setup",
    "/console/signin",
    "/console/tokens",
    "/console/tokens/new",
    "/console/trash",
    "/console/webhooks",
];

#[test]
fn every_released_route_answers_its_methods_as_it_did() {
    let bench = rich_form::bench();
    let mut surface = Surface::default();
    add_public_routes(&mut surface, &bench.owner);
    add_console(&mut surface, &bench);
    add_api(&mut surface, &bench.owner);
    add_metrics(&mut surface);
    assert_kept("routes.txt", &surface);
}

fn add(surface: &mut Surface, method: &str, route: &str, reply: &Reply) {
    assert!(![404, 405].contains(&reply.status), "{method} {route} is gone: {}", reply.status);
    surface.add(route, method, reply.status.to_string());
    let media_type = reply.header("content-type").split(';').next().unwrap();
    if !media_type.is_empty() {
        surface.add(route, method, media_type);
    }
}

fn add_public_routes(surface: &mut Surface, owner: &Api) {
    let form = owner.form("survey");
    for route in ["/", "/healthz", "/livez", "/readyz"] {
        add(surface, "GET", route, &form.api.get(route));
    }

    let preview = owner.preview("survey").path;
    let answers = json!({ "answers": rich_form::fewest_answers() });
    for (route, path) in [("/s/{token}", &form.path), ("/preview/{code}", &preview)] {
        assert_eq!(route.split('/').nth(1), path.split('/').nth(1), "{route} has moved");
        add(surface, "GET", route, &form.api.get(path));
        add(surface, "POST", route, &form.api.post(path, &answers));
        add(surface, "POST", route, &form.api.send("POST", path, &[], "name=Kim"));
    }
    add(surface, "OPTIONS", "/s/{token}", &form.send("OPTIONS", &[], ""));
}

fn add_console(surface: &mut Surface, Bench { owner, agent, .. }: &Bench) {
    let approval = agent.exec("app remove --app survey").held("");
    let operation = owner.last_operation("survey");
    let path_of = |route: &str| {
        route
            .replace("{app}", "survey")
            .replace("{approval}", &approval)
            .replace("{operation}", &operation)
            .replace("{field}", "X2")
            .replace("{response}", "1")
            .replace("{scale}", "S1")
    };

    let mut browser = Browser::signed_in(&owner.url);
    for route in [READ_ONLY_PAGES, PAGES].concat() {
        add(surface, "GET", route, &browser.get(&path_of(route)));
    }
    // An empty post reaches the route, which refuses it and changes nothing.
    for route in PAGES {
        add(surface, "POST", route, &browser.send("POST", &path_of(route), &[]));
    }
}

fn add_api(surface: &mut Surface, owner: &Api) {
    for route in ["/api/v1/commands", "/api/v1/mcp/auth/me", "/api/v1/store"] {
        add(surface, "GET", route, &owner.get(route));
    }
    for format in ["csv", "jsonl", "xlsx"] {
        let file = owner.get(&format!("/api/v1/apps/survey/export?format={format}"));
        add(surface, "GET", "/api/v1/apps/{app}/export", &file);
    }
    add(surface, "POST", "/api/v1/apps/{app}/import", &owner.import("survey", "", "name\nKim\n"));
    add(surface, "POST", "/api/v1/commands", &owner.call("app list", json!({})));
    add(surface, "POST", "/api/v1/mcp/exec", &owner.exec("app list"));
    add(surface, "POST", "/mcp", &mcp_request(owner, "ping", json!({})));
    add(surface, "POST", "/api/v1/signin", &owner.sign_in(OWNER, PASSWORD));
    add(surface, "POST", "/api/v1/signout", &owner.send("POST", "/api/v1/signout", &[], ""));
}

/// Metrics have an address of their own, which only the real binary opens.
fn add_metrics(surface: &mut Surface) {
    let store = Store::new();
    let mut server = Server::start(&store, &["--metrics-listen", "127.0.0.1:0"]);
    // The metrics of requests appear once there has been one.
    server.api("").get("/livez");
    let printed = server.printed("/metrics");
    let url = printed.split_whitespace().find_map(|word| word.strip_suffix("/metrics")).unwrap();

    let metrics = Api::new(url, "").get("/metrics");
    add(surface, "GET", "/metrics", &metrics);
    for declaration in metrics.body.lines().filter_map(|line| line.strip_prefix("# TYPE ")) {
        let (name, kind) = declaration.split_once(' ').unwrap();
        surface.add("/metrics", name, kind);
    }
}
