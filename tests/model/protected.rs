//! Thousands of random commands from tokens against a protected form, while an owner now and then
//! edits it or decides a draft. What respondents get is read from the real pages.

use std::collections::BTreeMap;

use formgate_guard::{Actor, Guarded, Reply, Request, Status};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::checks::items;
use super::moves::line;
use super::{STEPS_A_FORM, moves, setting};
use crate::support::{Api, Bench, Form, call, column, text};

struct World {
    bench: Bench,
    owner: Actor,
    agents: [Actor; 2],
    form: Form,
    seen: BTreeMap<&'static str, u64>,
    operations: Vec<String>,
}

/// All that respondents and results show.
#[derive(Debug, Clone, PartialEq)]
struct Public {
    pages: Vec<String>,
    definition: Value,
    sharing: Value,
    summary: Value,
    responses: Value,
}

#[test]
fn on_a_protected_form_nothing_reaches_respondents_until_an_owner_publishes_it() {
    let steps = setting("FORMGATE_MODEL_STEPS", 2_000);
    let first_seed = setting("FORMGATE_MODEL_SEED", 1);
    let mut seen = BTreeMap::new();
    for seed in first_seed..first_seed + steps.div_ceil(STEPS_A_FORM) {
        println!("seed {seed}");
        let mut random = StdRng::seed_from_u64(seed);
        let mut world = World::new(seen, &mut random);
        let mut public = world.public();
        for _ in 0..STEPS_A_FORM {
            public = world.token_step(public, &mut random);
            if random.random_bool(0.15) {
                world.other_step(&mut random);
                public = world.public();
            }
        }
        seen = world.seen;
    }
    println!("{seen:?}");
    for outcome in ["drafted", "refused", "removed at once", "published", "clashed", "returned"] {
        assert!(
            seen.get(outcome).is_some_and(|&count| count >= steps / 400),
            "too few {outcome}: {seen:?}"
        );
    }
}

impl World {
    fn new(seen: BTreeMap<&'static str, u64>, random: &mut StdRng) -> Self {
        let bench = Bench::new();
        let actor = |api: &Api| super::actor(bench.forms.guard(), &api.token);
        let owner = actor(&bench.owner);
        let agents = [actor(&bench.agent), actor(&bench.token("--name second --role agent"))];
        formgate_guard::run(&*bench.forms, &owner, &moves::first_form(), None).unwrap();
        let form = bench.owner.form("a");
        let world = Self { bench, owner, agents, form, seen, operations: Vec::new() };
        world.ask("app protect --all");
        for _ in 0..2 {
            world.form.answer(moves::answers(&world.ask("form query --app a"), random).into());
        }
        let junk =
            (0..6).map(|n| call("form add", json!({ "app": "a", "id": format!("junk{n}") })));
        world.bench.owner.batch(junk).data();
        world
    }

    /// Sends one command, and checks that it changed nothing but to remove unanswered questions.
    fn token_step(&mut self, before: Public, random: &mut StdRng) -> Public {
        let agent = self.agents[usize::from(random.random_bool(0.2))].clone();
        let live = self.ask("form query --app a");
        let drafted = self.run(&agent, &line("form query --app a --draft")).map(Reply::into_result);
        let request = moves::request(drafted.as_ref().unwrap_or(&live), &self.operations, random);
        let reply = self.run(&agent, &request);
        self.count(match &reply {
            Ok(Reply { status: Status::Drafted { .. }, .. }) => "drafted",
            Ok(_) => "not drafted",
            Err(_) => "refused",
        });
        self.operations.extend(reply.ok().and_then(|reply| reply.operation));

        let after = self.public();
        let left = column(&self.ask("form query --app a"), "key");
        let removed =
            Vec::from_iter(items(&live).iter().filter(|it| !left.contains(&text(&it["key"]))));
        for field in &removed {
            let is_a_question = !["consent", "text", "page"].contains(&&*text(&field["type"]));
            assert!(
                is_a_question && field["answers"] == 0 && field["required"] == false,
                "{request:?}"
            );
            self.count("removed at once");
        }
        if removed.is_empty() {
            assert_eq!(after, before, "{request:?}");
        } else {
            assert_eq!(after.without(&removed), before.without(&removed), "{request:?}");
        }
        after
    }

    /// A response, an owner's edit, or a decision.
    fn other_step(&mut self, random: &mut StdRng) {
        let fields = self.ask("form query --app a");
        let requests = self.ask("approval list --state pending");
        match (random.random_range(0..10), items(&requests).choose(random)) {
            (0, _) => {
                let mut answers = moves::answers(&fields, random);
                answers.retain(|id, _| !id.starts_with("junk"));
                self.form.submit(answers.into());
            }
            (1..4, _) | (_, None) => {
                let edit = moves::batch(vec![moves::edit(&fields, random)]);
                self.run(&self.owner, &edit).ok();
            }
            (4, Some(request)) if request["draft"] == true => {
                self.ask(&format!("approval return --id {} --reason Again", request["id"]));
                self.count("returned");
            }
            (_, Some(request)) => self.publish(&text(&request["id"])),
        }
        // A form in the trash has no pages or results to compare.
        self.run(&self.owner, &line("app restore --app a")).ok();
    }

    /// Drops what clashes, and checks that approving the rest gives the pages that were previewed.
    fn publish(&mut self, id: &str) {
        let request = self.ask(&format!("approval show --id {id}"));
        if request["draft"] == false {
            self.ask(&format!("approval cancel --id {id}"));
            return;
        }
        if request["clashes"] != json!([]) {
            self.count("clashed");
            let refusal = self.run(&self.owner, &line(&format!("approval approve --id {id}")));
            let mut advice = refusal.unwrap_err().to_string();
            // The advice is followed to the letter. Dropping one part may take another with it.
            let dropped = loop {
                let (_, flags) = advice.rsplit_once("`approval cancel` with ").expect(&advice);
                match self.run(&self.owner, &line(&format!("approval cancel {flags}"))) {
                    Ok(reply) => break reply.into_result(),
                    Err(more) => {
                        assert_ne!(std::mem::replace(&mut advice, more.to_string()), advice)
                    }
                }
            };
            if dropped["state"] == "pending" {
                self.publish(&text(&dropped["id"]));
            }
            return;
        }
        let preview = text(&request["previewUrl"]).replace(&self.bench.owner.url, "");
        let author =
            self.agents.iter().find(|it| request["actor"]["id"] == it.identity().id).unwrap();
        let definition = |actor| {
            self.run(actor, &line("app show --app a --draft"))
                .map_or(Value::Null, Reply::into_result)
        };
        let drafted = definition(author);
        let previewed = self.pages(&preview, &drafted);

        let operation = self.ask(&format!("approval approve --id {id}"))["operation"].take();
        assert_eq!(definition(&self.owner), drafted, "request {id}");
        let is_open = self.ask("app use --app a")["state"] == "published";
        assert_eq!(
            self.pages(if is_open { &self.form.path } else { &preview }, &drafted),
            previewed,
            "request {id}"
        );
        self.operations.push(text(&operation));
        self.count("published");
    }

    fn public(&self) -> Public {
        let definition = self.ask("app show --app a");
        Public {
            pages: self.pages(&self.form.path, &definition),
            definition,
            sharing: self.ask("share query --app a"),
            summary: self.ask("response summary --app a"),
            responses: self.ask("response list --app a"),
        }
    }

    /// The markup of each page that is reached with no answers, without what differs at each visit.
    fn pages(&self, path: &str, definition: &Value) -> Vec<String> {
        let fields = definition["fields"].as_array().map_or(&[][..], Vec::as_slice);
        let count = fields.chunk_by(|_, next| next["type"] != "page").count();
        // A preview makes up a value for a hidden field that its link lacks.
        let hidden = fields.iter().filter(|it| it["type"] == "hidden");
        let query = String::from_iter(hidden.map(|it| format!("{}=link&", text(&it["id"]))));
        let first = self.form.api.get(&format!("{path}?{query}"));
        let ticket = first.hidden_inputs().into_iter().find(|(name, _)| *name == "_ticket");
        let ticket = ticket.map(|(_, ticket)| format!("&_ticket={ticket}")).unwrap_or_default();
        let mut pages = vec![first.body.clone()];
        // Back from a page draws the one before it, with no need for answers.
        for number in (2..=count).filter(|_| first.body.contains("<form ")) {
            let back = format!("_page={number}&_go=back{ticket}");
            pages.push(self.form.api.send("POST", path, &[], &back).body);
        }
        // A preview stores nothing.
        const SAVE_FOR_LATER: &str =
            "<button class=\"plain\" name=\"_go\" value=\"save\">Save and finish later</button>";
        let steady = |page: &String| {
            let main = page.split_once("<main>").unwrap().1;
            let tags = main.split_inclusive('>').filter(|tag| !tag.contains("name=\"_ticket\""));
            let has_its_link = |tag: &&str| tag.contains("<form ") || tag.contains(" data-path=");
            let main = String::from_iter(tags.filter(|tag| !has_its_link(tag)));
            let main = main.replace(SAVE_FOR_LATER, "");
            let banner = main.starts_with("<p class=\"card preview\"");
            if banner { main.split_once("</p>").unwrap().1.to_owned() } else { main }
        };
        pages.iter().map(steady).collect()
    }

    #[track_caller]
    fn run(&self, actor: &Actor, request: &Request) -> formgate_base::Result<Reply> {
        let reply = formgate_guard::run(&*self.bench.forms, actor, request, None);
        assert!(!reply.as_ref().is_err_and(|error| error.is_fault()), "{request:?}: {reply:?}");
        reply
    }

    #[track_caller]
    fn ask(&self, command: &str) -> Value {
        self.run(&self.owner, &line(command)).unwrap().into_result()
    }

    fn count(&mut self, outcome: &'static str) {
        *self.seen.entry(outcome).or_default() += 1;
    }
}

impl Public {
    /// What is left without these fields. Pages become the words on their cards, since a page that
    /// has lost its only question is skipped.
    fn without(&self, fields: &[&Value]) -> Self {
        let mut rest = self.clone();
        let cards = self.pages.iter().flat_map(|page| {
            page.split("<div class=\"trap\"").next().unwrap().split("<div class=\"card").skip(1)
        });
        let is_kept = |card: &&str| {
            fields.iter().all(|it| !card.contains(&format!("id=\"n-{}\"", text(&it["key"]))))
        };
        let words =
            |card: &str| card.split('<').filter_map(|tag| Some(tag.split_once('>')?.1)).collect();
        rest.pages = cards.filter(is_kept).map(words).collect();
        rest.pages.dedup();
        for (document, name) in [(&mut rest.definition, "id"), (&mut rest.summary, "key")] {
            let listed = document["fields"].as_array_mut().unwrap();
            listed.retain(|field| fields.iter().all(|it| it[name] != field[name]));
        }
        rest
    }
}
