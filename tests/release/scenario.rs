//! A scenario that runs every command, and keeps each result.

use std::net::TcpListener;

use formgate_gate::line::quote;
use serde_json::{Value, json};

use super::client::{Client, path_of};
use super::rich_form;
use super::shapes::Samples;
use crate::support::{Api, Bench, Receiver, call};

/// Run on the survey several times, as its state changes.
const READS: &[&str] = &[
    "app show",
    "app urls",
    "app use",
    "form query",
    "form query --removed",
    "form find --filter a",
    "form find --id grid",
    "form find --id city",
    "form find --id pets",
    "form find --id mood",
    "form find --id mail",
    "form find --key X10",
    "share query",
    "share url",
    "scale query",
    "scale find --id total",
    "scale find --filter t",
    "scale keys list --scale total",
    "scale data list --scale total",
    "scale rule list",
    "response list",
    "response summary",
    "response export --format csv",
];

const EDITS: &[&str] = &[
    "app update --name Staff",
    "app update --description About --theme teal --language de",
    "form update --id name --title \"Full name\"",
    "form update --id team --options Red,Blue,Pink --other --replace-options",
    "form update --id grid --rows Pay,Hours,Desk",
    "form update --id city --answer Lyon --score 1.5",
    "form update --id mood --min-label Poor",
    "form set-property --id pets --property options.0.label --value Cats",
    "form set-property --id size --property options.0.score --value 0",
    "form move --id agree --pos 2",
    "form remove --id fax",
    "form restore --id fax",
    "form remove --id fax",
    "scale update --id total --name Sum",
    "scale set --id total --property direction --value negative",
    "scale keys set --scale total --fields size --negScore true",
    "scale keys remove --scale total --fields grid.2",
    "scale data add --scale total --id top --min 13 --max 20 --value Top",
    "scale data update --scale total --id top --desc Rare",
    "scale data remove --scale total --id top",
    "scale rule remove --id young",
    "scale remove --id unused",
    "share set --form-type secret --password sesame --form-perm 1 --form-day 30 \
     --opens-at 2020-01-01T09:00+01:00 --max-responses 99 --thanks Thanks --closed-message Closed",
    "share api --submit false",
];

/// Run last, since they leave nothing of the survey.
const REMOVALS: &[&str] = &[
    "response remove --id 1",
    "response list --removed",
    "response restore --id 1",
    "response erase --id 2",
    "scale data clear --scale total",
    "scale clear",
    "form clear",
    "form add --id again",
    "form delete-all",
    "form reset",
    "app remove",
    "app restore",
    "app remove",
    "app purge",
];

struct Scenario {
    bench: Bench,
    client: Client,
    samples: Samples,
}

/// The results that `client` gets, under their commands' paths.
pub fn run(client: Client) -> Samples {
    let mut scenario = Scenario { bench: Bench::new(), client, samples: Samples::default() };
    scenario.build();
    scenario.answer();
    scenario.edit();
    scenario.import();
    scenario.approvals();
    scenario.history();
    scenario.tokens();
    scenario.webhooks();
    scenario.reviews();
    scenario.remove();
    scenario.samples
}

impl Scenario {
    fn build(&mut self) {
        self.owner("form types");
        self.owner("form config --type scale");
        self.owner("app create --id survey --name Survey");
        self.owner("app create --id draft --name Draft --description About --theme teal");
        self.owner("app urls --app draft");
        self.on_survey(rich_form::BUILD);
        self.on_survey(READS);
    }

    fn answer(&mut self) {
        rich_form::answer(&self.bench.owner);
        for answers in [rich_form::full_answers().to_string(), "{}".to_owned()] {
            self.owner(&format!("form try --app survey --answers {}", quote(&answers)));
        }
        self.owner("form try --app draft");
        self.owner("response summary --app draft");
        self.owner("app list");
        self.owner("app list --all --with-urls");
        self.on_survey(READS);
        for flags in ["--by team", "--where \"age > 35\""] {
            let line = format!("response summary --app survey {flags}");
            self.owner(&line);
            // An agent sees no text, and small groups are withheld from it.
            let summary = self.client.run(&self.bench.agent, &line);
            self.samples.add("assess response summary, to an agent", summary);
        }
    }

    fn edit(&mut self) {
        self.on_survey(EDITS);
        self.on_survey(READS);
    }

    /// Only the import route takes a file.
    fn import(&mut self) {
        let file = "name,colour,junk\nKim,red,x\n";
        let report = self.bench.owner.import("survey", "createFields=true&skip=junk", file).data();
        self.samples.add("assess response import", report);
    }

    fn approvals(&mut self) {
        for app in ["cancelled", "rejected", "approved"] {
            self.bench.agent.answered(app, 1);
        }
        let hold = |line| self.bench.agent.exec(line).held("");
        let cancelled = hold("app remove --app cancelled");
        let rejected = hold("app remove --app rejected --reason Finished");
        let approved = hold("app remove --app approved");
        let removals =
            ["phone", "site"].map(|id| call("form remove", json!({ "app": "survey", "id": id })));
        let pending = self.bench.agent.batch(removals).held("");

        self.agent(&format!("approval cancel --id {cancelled}"));
        self.owner(&format!("approval reject --id {rejected} --reason Needed"));
        self.owner(&format!("approval approve --id {approved}"));
        for id in [cancelled, rejected, approved, pending] {
            self.agent(&format!("approval show --id {id}"));
        }
        self.agent("approval list");
        self.owner("app list --trashed");
    }

    fn history(&mut self) {
        self.agent("form add --app draft --id first --reason Needed");
        let operation = self.bench.agent.last_operation("draft");
        self.agent(&format!("history undo --app draft --id {operation}"));
        self.agent("app update --app draft --name Mine");
        self.owner("app update --app draft --name Theirs");
        self.agent("app update --app draft --description Mine");
        // The name has changed since, so the revert reports it as skipped.
        self.owner("history revert --app draft --token claude --since 1h");
        self.owner("history revert --app draft --revision 1");

        for app in ["draft", "survey"] {
            let operations = self.owner(&format!("history list --app {app} --size 500"));
            for operation in operations.as_array().unwrap() {
                self.owner(&format!("history show --app {app} --id {}", operation["id"]));
            }
        }
    }

    fn tokens(&mut self) {
        self.owner("token create --name plain --role reader");
        let token = self.owner("token create --name brief --role agent --app survey --expires 1d");
        self.owner(&format!("token revoke --id {}", token["id"]));
        self.owner("token list");
    }

    fn webhooks(&mut self) {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let add = format!("webhook add --url http://{}/hook", listener.local_addr().unwrap());
        let tested = self.owner(&add);
        let idle = self.owner(&format!("{add} --event response.created --app draft"));
        let receiver = Receiver::on(listener, &tested);

        self.owner(&format!("webhook test --id {}", tested["id"]));
        receiver.next().answer("500 Internal Server Error");
        receiver.once(&self.bench.owner, |webhook| !webhook["lastError"].is_null());
        self.owner("webhook list");
        for webhook in [tested, idle] {
            self.owner(&format!("webhook remove --id {}", webhook["id"]));
        }
    }

    fn reviews(&mut self) {
        assert_eq!(self.bench.agent.exec("form clear --app survey").status, 403);
        assert_eq!(Api::new(&self.bench.agent.url, "unknown").exec("app list").status, 401);
        self.owner("policy review");
        self.owner("policy mark-reviewed");
        self.owner("policy review");
        self.owner("audit list --size 500");
        self.owner("audit verify");
    }

    fn remove(&mut self) {
        self.on_survey(REMOVALS);
        self.owner("app clear");
    }

    fn on_survey(&mut self, lines: &[&str]) {
        for line in lines {
            self.owner(&format!("{line} --app survey"));
        }
    }

    fn owner(&mut self, line: &str) -> Value {
        let result = self.client.run(&self.bench.owner, line);
        self.samples.add(&format!("assess {}", path_of(line)), result.clone());
        result
    }

    fn agent(&mut self, line: &str) {
        let result = self.client.run(&self.bench.agent, line);
        self.samples.add(&format!("assess {}", path_of(line)), result);
    }
}
