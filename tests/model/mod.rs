//! Thousands of random commands, submissions and undos against one live form, with the promises
//! checked after each. `FORMGATE_MODEL_STEPS` and `FORMGATE_MODEL_SEED` make it run long, or another way.

mod checks;
mod meaning;
mod moves;
mod protected;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

use formgate_guard::auth::{self, Admin};
use formgate_guard::{Actor, Config, Guard, Guarded, Reply, Request, Site};
use formgate_service::respondents::{Refusal, Submission, Submissions, check_open_to, open_form};
use formgate_service::{Forms, measures};
use jiff::Timestamp;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::support::{OWNER, PASSWORD, Store};

/// Checks take longer as a form's history grows, so a long run is many forms.
const STEPS_A_FORM: u64 = 100;

/// The forms without HTTP, which would only slow the steps down.
struct World {
    forms: Arc<Forms>,
    submissions: Submissions,
    minutes: Arc<AtomicI64>,
    agents: [Actor; 2],
    owner: Actor,
    share_token: String,
    _store: Store,
}

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().expect(name))
}

#[test]
fn no_run_of_agent_commands_breaks_a_promise() {
    let (steps, first_seed) =
        (setting("FORMGATE_MODEL_STEPS", 2_000), setting("FORMGATE_MODEL_SEED", 1));
    let mut seen = BTreeMap::new();
    for seed in first_seed..first_seed + steps.div_ceil(STEPS_A_FORM) {
        run(seed, &mut seen);
    }
    println!("{seen:?}");
    for outcome in ["0", "202", "403", "404", "409", "response", "undone", "rescored", "reworded"] {
        assert!(
            seen.get(outcome).is_some_and(|&count| count >= steps / 200),
            "too few of {outcome}: {seen:?}"
        );
    }
}

fn run(seed: u64, seen: &mut BTreeMap<String, u64>) {
    let (mut world, mut random) = (World::new(), StdRng::seed_from_u64(seed));
    let mut observer = checks::Observer::new(&world);
    let mut witness = meaning::Witness::default();
    let start = world.live_form();
    let (mut operations, two_tokens) = (Vec::new(), seed.is_multiple_of(2));
    for step in 0..STEPS_A_FORM {
        world.minutes.fetch_add(random.random_range(1..60), Ordering::SeqCst);
        let agent = &world.agents[usize::from(two_tokens && random.random_bool(0.3))];
        let mut count = |outcome: &str| *seen.entry(outcome.into()).or_default() += 1;
        let mut did = "a submission".to_owned();
        let mut applied = None;
        if step < 5 || random.random_bool(0.25) {
            let fields = world.ask("form query --app a");
            let answers = moves::answers(&fields, &mut random);
            if let Some(id) = world.submit(&answers) {
                let shown = world.shown(&answers);
                observer.acknowledge(&world, id, &answers, &shown);
                witness.acknowledge(id, &fields, &answers, &shown);
                count("response");
            }
        } else {
            let request =
                moves::request(&world.ask("form query --app a"), &operations, &mut random);
            did = format!("{request:?}");
            let reply = world.run(agent, &request);
            count(&reply.as_ref().map_or_else(|error| error.code(), Reply::code).to_string());
            assert!(!reply.as_ref().is_err_and(|error| error.is_fault()), "{reply:?}");
            reply.iter().for_each(|reply| check_spenders(&request, reply));
            applied = reply.ok().filter(|reply| reply.operation.is_some());
        }
        if let Some(reply) = &applied {
            operations.extend(reply.operation.clone());
            reply.message.to_string().starts_with("Undid").then(|| count("undone"));
            (reply.impact.of(&measures::REWORDED) > 0).then(|| count("reworded"));
        }
        match observer.check(&world).and_then(|()| witness.check(&world, applied.as_ref())) {
            Ok(0) => {}
            Ok(_) => count("rescored"),
            Err(broken) => panic!("seed {seed}, step {step}, after {did}: {broken}"),
        }
    }

    // Days have passed, and a write checks its owner's session again.
    world.owner = sign_in(world.forms.guard());
    let reverted = world.ask(match two_tokens {
        true => "history revert --app a --revision 1",
        false => "history revert --token first --since 1000d",
    });
    assert_eq!((world.live_form(), &reverted["skipped"]), (start, &json!([])), "seed {seed}");
    observer.check_answers(&world).unwrap();
}

/// The policy's review must know every measure that a command can spend.
fn check_spenders(request: &Request, reply: &Reply) {
    let commands = match request {
        Request::Batch(batch) => {
            Vec::from_iter(batch.calls.iter().map(|call| call.command.as_str()))
        }
        Request::Line(line) => vec![line.as_str()],
        Request::Other(_) => Vec::new(),
    };
    for measure in measures::ALL.iter().filter(|measure| reply.impact.of(measure) > 0) {
        assert!(
            commands.iter().any(|it| measure.can_be_spent_by(it)),
            "{commands:?} spent {}",
            measure.name
        );
    }
}

fn sign_in(guard: &Guard) -> Actor {
    let (session, _) = auth::sign_in(guard, OWNER, PASSWORD, "").unwrap();
    actor(guard, &session)
}

fn actor(guard: &Guard, credential: &str) -> Actor {
    auth::authenticate(guard, Some(credential), &Request::Other("")).unwrap()
}

impl World {
    fn new() -> Self {
        let (store, minutes) = (Store::new(), Arc::new(AtomicI64::new(29_000_000)));
        let time = minutes.clone();
        let config = Config {
            site: Site::new("http://localhost", "localhost"),
            policy: formgate_service::load_policy(formgate_service::DEFAULT_POLICY).unwrap(),
            command_rate: 0,
            clock: Arc::new(move || {
                Timestamp::from_second(60 * time.load(Ordering::SeqCst)).unwrap()
            }),
        };
        let forms = Arc::new(Forms::open(&store.location(), config).unwrap());
        let guard = forms.guard();

        let admin = Admin::new(guard, None).unwrap();
        let agents = ["first", "second"].map(|name| {
            let made = admin.create_token(json!({ "name": name, "role": "agent" })).unwrap();
            actor(guard, &made.token)
        });
        admin.add_owner(OWNER, PASSWORD).unwrap();
        let owner = sign_in(guard);
        let built = formgate_guard::run(&*forms, &owner, &moves::first_form(), None).unwrap();
        let share_token =
            built.results.last().unwrap().to_value()["shareToken"].as_str().unwrap().to_owned();
        let submissions = Submissions::start(forms.clone()).unwrap();
        Self { forms, submissions, minutes, agents, owner, share_token, _store: store }
    }

    fn run(&self, actor: &Actor, request: &Request) -> formgate_base::Result<Reply> {
        formgate_guard::run(&*self.forms, actor, request, None)
    }

    /// Runs a command as the owner.
    #[track_caller]
    fn ask(&self, command: &str) -> Value {
        self.run(&self.owner, &moves::line(command)).unwrap().into_result()
    }

    fn live_form(&self) -> [Value; 3] {
        let mut fields = self.ask("form query --app a");
        fields.as_array_mut().unwrap().iter_mut().for_each(|field| field["answers"] = Value::Null);
        [self.ask("app show --app a"), fields, self.ask("share query --app a")]
    }

    /// The ids of the fields that these answers bring into view, and of the hidden ones.
    fn shown(&self, answers: &serde_json::Map<String, Value>) -> Value {
        let request = Request::call("assess form try", json!({ "app": "a", "answers": answers }));
        let tried = self.run(&self.owner, &request).unwrap().into_result();
        let fields = self.ask("form query --app a");
        let hidden =
            checks::items(&fields).iter().filter(|it| it["type"] == "hidden").map(|it| &it["id"]);
        checks::items(&tried["shown"]).iter().chain(hidden).cloned().collect()
    }

    /// The response's id, unless the form is closed, or a seat or a unique answer is taken.
    fn submit(&self, answers: &serde_json::Map<String, Value>) -> Option<u64> {
        let form = &open_form(&self.forms, &self.share_token).unwrap();
        let reading = form.app.read(answers);
        let submission = Submission { form, reading, pass: None, idempotency_key: None };
        match self.submissions.submit(submission) {
            Ok(receipt) => receipt.fate.in_view().map(|id| id.number),
            Err(Refusal::Taken(_)) => None,
            Err(refusal) => {
                assert!(check_open_to(&self.forms, form, None).is_err(), "{refusal:?}");
                None
            }
        }
    }
}
