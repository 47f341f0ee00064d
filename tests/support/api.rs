//! HTTP, as a program or a browser would use it.

use serde_json::{Value, json};
use ureq::Agent;
use ureq::http::{HeaderMap, Request};

use super::{assert_has, between, column};

#[derive(Clone)]
pub struct Api {
    pub url: String,
    pub token: String,
    agent: Agent,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: String,
    pub bytes: Vec<u8>,
}

/// A form's link, without any credential.
pub struct Form {
    pub api: Api,
    pub path: String,
}

/// A file's field, name and bytes.
pub type File<'a> = (&'a str, &'a str, &'a [u8]);

pub fn call(command: &str, args: Value) -> Value {
    json!({ "command": format!("assess {command}"), "args": args })
}

pub fn example(name: &str) -> Value {
    let path = format!("{}/examples/{name}.json", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

impl Api {
    pub fn new(url: &str, token: &str) -> Self {
        let config =
            Agent::config_builder().http_status_as_error(false).max_redirects(0).proxy(None);
        Self { url: url.into(), token: token.into(), agent: config.build().into() }
    }

    pub fn send(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &str) -> Reply {
        self.send_bytes(method, path, headers, body.as_bytes())
    }

    pub fn send_bytes(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &[u8],
    ) -> Reply {
        let mut request = Request::builder().method(method).uri(format!("{}{path}", self.url));
        if !self.token.is_empty() {
            request = request.header("Authorization", &self.token);
        }
        for (name, value) in headers {
            request = request.header(*name, *value);
        }
        let response = match method {
            "GET" => self.agent.run(request.body(()).unwrap()),
            _ => self.agent.run(request.body(body).unwrap()),
        };
        let (head, body) = response.unwrap().into_parts();
        let bytes = body.into_with_config().limit(u64::MAX).read_to_vec().unwrap();
        Reply {
            status: head.status.as_u16(),
            headers: head.headers,
            body: String::from_utf8_lossy(&bytes).into(),
            bytes,
        }
    }

    pub fn get(&self, path: &str) -> Reply {
        self.send("GET", path, &[], "")
    }

    pub fn post(&self, path: &str, body: &Value) -> Reply {
        self.send("POST", path, &[], &body.to_string())
    }

    /// Sends a command string exactly as given.
    pub fn raw(&self, line: &str) -> Reply {
        self.post("/api/v1/mcp/exec", &json!({ "cmd": line }))
    }

    pub fn exec(&self, command: &str) -> Reply {
        self.raw(&format!("assess {command}"))
    }

    /// The same, with an `Idempotency-Key`.
    pub fn exec_keyed(&self, key: &str, command: &str) -> Reply {
        let body = json!({ "cmd": format!("assess {command}") }).to_string();
        self.send("POST", "/api/v1/mcp/exec", &[("Idempotency-Key", key)], &body)
    }

    /// Runs a command that must succeed, and returns its result.
    #[track_caller]
    pub fn ok(&self, command: &str) -> Value {
        self.exec(command).result()
    }

    pub fn batch(&self, calls: impl IntoIterator<Item = Value>) -> Reply {
        self.post("/api/v1/commands", &json!({ "calls": Vec::from_iter(calls) }))
    }

    /// Sends one typed call.
    pub fn call(&self, command: &str, args: Value) -> Reply {
        self.batch([call(command, args)])
    }

    pub fn sign_in(&self, email: &str, password: &str) -> Reply {
        self.post("/api/v1/signin", &json!({ "email": email, "password": password }))
    }

    /// The same server, with an owner's new session.
    #[track_caller]
    pub fn signed_in(&self, email: &str, password: &str) -> Self {
        Self::new(&self.url, self.sign_in(email, password).data()["token"].as_str().unwrap())
    }

    /// The id of its own token.
    pub fn id(&self) -> Value {
        self.get("/api/v1/mcp/auth/me").data()["id"].take()
    }

    /// Creates and publishes an app. Each of `fields` is the flags of one `form add`.
    pub fn publish<S: AsRef<str>>(&self, app: &str, fields: impl IntoIterator<Item = S>) -> Form {
        self.ok(&format!("app create --id {app} --name \"Form {app}\""));
        for flags in fields {
            self.ok(&format!("form add --app {app} {}", flags.as_ref()));
        }
        self.ok(&format!("share set --app {app} --form-type visitor"));
        self.form(app)
    }

    /// Publishes an app with the text fields `q1` to `q{count}`, and one response to them all.
    pub fn answered(&self, app: &str, count: usize) -> Form {
        let form = self.publish(app, (1..=count).map(|n| format!("--id q{n}")));
        form.answer((1..=count).map(|n| (format!("q{n}"), "an answer")).collect());
        form
    }

    /// Runs commands that must succeed, each with `--app`.
    #[track_caller]
    pub fn edit(&self, app: &str, commands: &[&str]) {
        for command in commands {
            self.ok(&format!("{command} --app {app}"));
        }
    }

    /// Adds a scale. `fields` is the value of `--fields`, and may have more flags after it.
    #[track_caller]
    pub fn add_scale(&self, app: &str, id: &str, fields: &str) {
        self.ok(&format!("scale add --app {app} --id {id}"));
        self.ok(&format!("scale keys add --app {app} --scale {id} --fields {fields}"));
    }

    /// Builds and publishes one of the examples, under its own name.
    pub fn example(&self, name: &str) -> Form {
        let create = call("app create", json!({ "id": name, "from": example(name) }));
        self.batch([create, call("share set", json!({ "app": name, "formType": "visitor" }))])
            .data();
        self.form(name)
    }

    /// Creates an app from a definition.
    #[track_caller]
    pub fn create(&self, app: &str, definition: Value) {
        self.call("app create", json!({ "id": app, "from": definition })).data();
    }

    /// A link to this server, or its path, with no credential.
    pub fn at(&self, link: &str) -> Form {
        Form { api: Self::new(&self.url, ""), path: link.trim_start_matches(&self.url).into() }
    }

    pub fn form(&self, app: &str) -> Form {
        self.at(self.ok(&format!("share url --app {app}"))["shareUrl"].as_str().unwrap())
    }

    pub fn preview(&self, app: &str) -> Form {
        let urls = self.ok(&format!("app urls --app {app}"));
        self.at(urls["previewUrl"].as_str().unwrap().strip_prefix(&self.url).unwrap())
    }

    /// The result of `form try`.
    pub fn try_answers(&self, app: &str, answers: Value) -> Value {
        self.call("form try", json!({ "app": app, "answers": answers })).data()["results"][0].take()
    }

    pub fn fields(&self, app: &str) -> Vec<String> {
        column(&self.ok(&format!("form query --app {app}")), "id")
    }

    pub fn summary(&self, app: &str) -> Value {
        self.ok(&format!("response summary --app {app}"))
    }

    /// What a command would spend of one measure, by a dry run.
    #[track_caller]
    pub fn impact(&self, command: &str, measure: &str) -> u64 {
        self.ok(&format!("{command} --dry-run"))["impact"][measure].as_u64().unwrap()
    }

    /// Checks what each command would spend of one measure, on the app `a`.
    #[track_caller]
    pub fn assert_impacts(&self, measure: &str, cases: &[(&str, u64)]) {
        for (command, amount) in cases {
            assert_eq!(self.impact(&format!("{command} --app a"), measure), *amount, "{command}");
        }
    }

    pub fn decide(&self, verb: &str, id: &str) -> Reply {
        self.exec(&format!("approval {verb} --id {id}"))
    }

    #[track_caller]
    pub fn approve(&self, id: &str) -> Value {
        self.decide("approve", id).result()
    }

    /// A held request or a draft, as `approval show` gives it.
    #[track_caller]
    pub fn request(&self, id: &str) -> Value {
        self.decide("show", id).result()
    }

    pub fn last_operation(&self, app: &str) -> String {
        column(&self.ok(&format!("history list --app {app} --size 1")), "id").remove(0)
    }

    #[track_caller]
    pub fn undo_last(&self, app: &str) {
        self.ok(&format!("history undo --app {app} --id {}", self.last_operation(app)));
    }

    pub fn import(&self, app: &str, query: &str, file: impl AsRef<[u8]>) -> Reply {
        self.send_bytes("POST", &format!("/api/v1/apps/{app}/import?{query}"), &[], file.as_ref())
    }

    /// Adds an image that only its first bytes make a PNG.
    pub fn add_image(&self, name: &str) -> Reply {
        let bytes = [b"\x89PNG\r\n\x1a\n", name.as_bytes()].concat();
        self.send_bytes("POST", &format!("/api/v1/images?name={name}"), &[], &bytes)
    }

    #[track_caller]
    pub fn download(&self, app: &str, query: &str) -> Reply {
        let file = self.get(&format!("/api/v1/apps/{app}/export?{query}"));
        assert_eq!(file.status, 200, "{}", file.body);
        file
    }

    /// The lines of the JSON Lines export.
    pub fn lines(&self, app: &str) -> Vec<Value> {
        self.download(app, "format=jsonl")
            .body
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    /// The rows of the CSV export, headings first.
    pub fn export(&self, app: &str) -> Vec<Vec<String>> {
        self.download(app, "format=csv").rows()
    }
}

impl Reply {
    /// The envelope, which must agree with the HTTP status.
    #[track_caller]
    pub fn json(&self) -> Value {
        let envelope: Value =
            serde_json::from_str(&self.body).unwrap_or_else(|_| panic!("{}", self.body));
        assert_eq!(envelope["code"], if self.status == 200 { 0 } else { self.status });
        assert_eq!(
            Vec::from_iter(envelope.as_object().unwrap().keys()),
            ["code", "message", "data"]
        );
        envelope
    }

    #[track_caller]
    pub fn message(&self) -> String {
        self.json()["message"].as_str().unwrap().to_owned()
    }

    #[track_caller]
    pub fn data(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.body);
        self.json()["data"].take()
    }

    /// The result of a command string, which comes as JSON text.
    #[track_caller]
    pub fn result(&self) -> Value {
        serde_json::from_str(self.data().as_str().expect("JSON text")).unwrap()
    }

    /// The rows of a CSV file, headings first.
    pub fn rows(&self) -> Vec<Vec<String>> {
        let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(&*self.bytes);
        reader.deserialize().map(Result::unwrap).collect()
    }

    #[track_caller]
    pub fn refused(&self, status: u16, cause: &str) {
        assert_eq!(self.status, status, "{}", self.body);
        assert_has(&self.message(), cause);
    }

    /// Checks that the request is held for `cause`, and returns its id.
    #[track_caller]
    pub fn held(&self, cause: &str) -> String {
        self.refused(202, cause);
        self.json()["data"]["approvalId"].as_str().unwrap().to_owned()
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    /// What a browser would send back unasked. No test puts markup in these values.
    pub fn hidden_inputs(&self) -> Vec<(&str, &str)> {
        let tags = between(&self.body, "<input type=\"hidden\" ", ">");
        let parts =
            tags.filter(|tag| !tag.ends_with("disabled")).map(|tag| Vec::from_iter(tag.split('"')));
        parts.map(|parts| (parts[1], parts[3])).collect()
    }

    /// The words that a page shows.
    pub fn text(&self) -> String {
        let main = self.body.split_once("<main").expect(&self.body).1;
        let main = main.split_once("</main>").unwrap().0;
        let shown =
            main.split("<template").map(|it| it.split_once("</template>").map_or(it, |it| it.1));
        let words =
            shown.flat_map(|it| it.split('<')).map(|it| it.split_once('>').map_or(it, |it| it.1));
        words.collect()
    }

    /// The path of the first link on a page that has `part` in it.
    #[track_caller]
    pub fn link_to(&self, part: &str) -> String {
        let mut links = self.body.split(['"', '<', '>']).filter(|it| it.contains(part));
        let link = links.find(|it| it.contains("/s/")).expect(&self.body);
        link[link.find("/s/").unwrap()..].to_owned()
    }

    /// The value of a page's hidden input.
    #[track_caller]
    pub fn hidden(&self, name: &str) -> String {
        let start = format!("name=\"{name}\" value=\"");
        between(&self.body, &start, "\"").next().expect(&self.body).to_owned()
    }
}

impl Form {
    pub fn page(&self) -> Reply {
        self.api.get(&self.path)
    }

    pub fn send(&self, method: &str, headers: &[(&str, &str)], body: &str) -> Reply {
        self.api.send(method, &self.path, headers, body)
    }

    pub fn submit_with_password(&self, answers: Value, password: &str) -> Reply {
        self.api.post(&self.path, &json!({ "answers": answers, "password": password }))
    }

    pub fn submit(&self, answers: Value) -> Reply {
        self.api.post(&self.path, &json!({ "answers": answers }))
    }

    /// Sends a response that must be stored, and returns its id.
    #[track_caller]
    pub fn answer(&self, answers: Value) -> String {
        self.submit(answers).data()["id"].as_str().unwrap().to_owned()
    }

    /// Fills in a page, and presses the button whose value is `go`.
    pub fn press(&self, page: &Reply, go: &str, inputs: &[(&str, &str)]) -> Reply {
        self.post(&[&page.hidden_inputs(), inputs, &[("_go", go)]].concat())
    }

    /// The same as [`press`](Self::press), with files.
    pub fn press_with_files(
        &self,
        page: &Reply,
        go: &str,
        inputs: &[(&str, &str)],
        files: &[File<'_>],
    ) -> Reply {
        self.post_files(&[&page.hidden_inputs(), inputs, &[("_go", go)]].concat(), files)
    }

    /// Uploads a file as a program does, and returns what an answer calls it.
    #[track_caller]
    pub fn upload(&self, file: File<'_>) -> Value {
        self.post_files(&[("_go", "upload")], &[file]).data()["files"][0]["reference"].take()
    }

    pub fn post_files(&self, inputs: &[(&str, &str)], files: &[File<'_>]) -> Reply {
        self.api.send_bytes("POST", &self.path, &[MULTIPART], &multipart(inputs, files))
    }

    /// Posts as a browser does.
    pub fn post(&self, inputs: &[(&str, &str)]) -> Reply {
        let body = form_urlencoded::Serializer::new(String::new()).extend_pairs(inputs).finish();
        self.send("POST", &[("Content-Type", "application/x-www-form-urlencoded")], &body)
    }
}

pub(super) const MULTIPART: (&str, &str) = ("Content-Type", "multipart/form-data; boundary=edge");

/// The body of a post that carries files.
pub(super) fn multipart(inputs: &[(&str, &str)], files: &[File<'_>]) -> Vec<u8> {
    let inputs = inputs.iter().map(|(id, text)| (format!("name=\"{id}\""), text.as_bytes()));
    let files = files
        .iter()
        .map(|(id, name, bytes)| (format!("name=\"{id}\"; filename=\"{name}\""), *bytes));
    let mut body = Vec::new();
    for (names, bytes) in inputs.chain(files) {
        let head = format!("--edge\r\nContent-Disposition: form-data; {names}\r\n\r\n");
        body.extend_from_slice(&[head.as_bytes(), bytes, b"\r\n"].concat());
    }
    body.extend(b"--edge--\r\n");
    body
}
