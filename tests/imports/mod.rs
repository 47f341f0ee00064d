//! Importing responses.

mod console;
mod gate;
mod inference;
mod limits;
mod overruling;
mod products;
mod spellings;
mod tools;

use serde_json::{Value, json};

use crate::support::{Api, text};

/// Creates an app from a definition's fields.
fn create(owner: &Api, app: &str, fields: &Value) {
    let from = json!({ "name": app, "fields": fields });
    owner.create(app, from);
}

/// One member of each response, oldest first.
fn stored(owner: &Api, app: &str, member: &str) -> Value {
    owner.lines(app).into_iter().map(|mut line| line[member].take()).collect()
}

/// A new app, with a file imported into it.
struct Made<'a> {
    owner: &'a Api,
    app: String,
    message: String,
}

impl<'a> Made<'a> {
    /// `query` has any flags besides `--create-fields`.
    #[track_caller]
    fn from(owner: &'a Api, query: &str, file: impl AsRef<[u8]>) -> Self {
        let app = owner.ok("app create --name Made")["id"].as_str().unwrap().to_owned();
        let reply = owner.import(&app, &format!("create-fields&{query}"), file);
        assert_eq!(reply.status, 200, "{}", reply.body);
        Self { owner, app, message: reply.message() }
    }

    /// Each field as its summary has it, such as `Pets: checkbox, Cat 2, Dog 1` or `Age: number`.
    fn fields(&self) -> Vec<String> {
        let described = |field: &Value| {
            let options = field["options"].as_array().into_iter().flatten();
            let counts = options.map(|it| format!(", {} {}", text(&it["label"]), it["count"]));
            let [title, kind] = ["title", "type"].map(|key| text(&field[key]));
            format!("{title}: {kind}{}", String::from_iter(counts))
        };
        self.owner.summary(&self.app)["fields"].as_array().unwrap().iter().map(described).collect()
    }

    fn answers(&self) -> Value {
        stored(self.owner, &self.app, "answers")
    }

    fn times(&self) -> Value {
        stored(self.owner, &self.app, "submittedAt")
    }
}
