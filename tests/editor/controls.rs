//! The controls of a form on a console page, read and filled in as a browser would.

use crate::support::{Browser, Reply, between};

#[derive(Clone, Debug)]
pub struct Control {
    pub name: String,
    /// An input's type, or `textarea`. A menu and a group of radio buttons are `select`.
    pub kind: String,
    /// For a tick box, `on` or nothing.
    pub value: String,
    /// The values in a menu.
    pub choices: Vec<String>,
}

#[derive(Clone)]
pub struct Controls {
    action: String,
    pub all: Vec<Control>,
}

impl Control {
    fn offer(&mut self, choice: String, is_chosen: bool) {
        if self.choices.is_empty() || is_chosen {
            self.value.clone_from(&choice);
        }
        self.choices.push(choice);
    }
}

impl Controls {
    /// Of the form that has a control called `name`.
    #[track_caller]
    pub fn around(page: &Reply, name: &str) -> Self {
        let mut forms = between(&page.body, "<form", "</form>");
        let form = forms.find(|it| it.contains(&format!(" name=\"{name}\"")));
        let form = form.unwrap_or_else(|| panic!("no {name} on: {}", page.text()));
        let action = attribute(form, "action").unwrap();
        let mut all = Vec::<Control>::new();
        for (tag, text) in form.split('<').filter_map(|it| it.split_once('>')) {
            let control = |kind: &str, value| {
                let name = attribute(tag, "name").unwrap();
                Control { name, kind: kind.into(), value, choices: Vec::new() }
            };
            let value = attribute(tag, "value").unwrap_or_default();
            match (tag.split(' ').next().unwrap(), attribute(tag, "type").as_deref()) {
                ("input", Some("checkbox")) => {
                    all.push(control(
                        "checkbox",
                        if tag.contains(" checked") { "on" } else { "" }.into(),
                    ));
                }
                ("input", Some("radio")) => {
                    let button = control("select", String::new());
                    if all.last().is_none_or(|it| it.name != button.name) {
                        all.push(button);
                    }
                    all.last_mut().unwrap().offer(value, tag.contains(" checked"));
                }
                ("input", kind) => all.push(control(kind.unwrap_or("text"), value)),
                ("button", _) if tag.contains("primary") && tag.contains(" name=") => {
                    all.push(control("hidden", value));
                }
                ("textarea", _) => all.push(control("textarea", unescaped(text.trim_start()))),
                ("select", _) => all.push(control("select", String::new())),
                ("option", _) => {
                    if let Some(menu) = all.last_mut().filter(|it| it.kind == "select") {
                        menu.offer(value, tag.contains(" selected"));
                    }
                }
                _ => {}
            }
        }
        Self { action: action.split('#').next().unwrap().into(), all }
    }

    pub fn shown(&self) -> impl Iterator<Item = &Control> {
        self.all.iter().filter(|it| it.kind != "hidden")
    }

    #[track_caller]
    pub fn value(&self, name: &str) -> &str {
        &self.shown().find(|it| it.name == name).expect(name).value
    }

    #[track_caller]
    pub fn with(mut self, typed: &[(&str, &str)]) -> Self {
        for (name, value) in typed {
            let control = self.all.iter_mut().rfind(|it| it.name == *name).expect(name);
            control.value = (*value).into();
        }
        self
    }

    /// Posts it, with the name and value of the button that is pressed, if that has any.
    pub fn press(&self, browser: &mut Browser, button: &[(&str, &str)]) -> Reply {
        let sent = self.all.iter().filter(|it| it.kind != "checkbox" || !it.value.is_empty());
        let inputs =
            sent.map(|it| (it.name.as_str(), it.value.as_str())).chain(button.iter().copied());
        browser.send("POST", &self.action, &Vec::from_iter(inputs))
    }

    /// Posts it, and says yes if it is asked to confirm.
    pub fn save(&self, browser: &mut Browser) -> Reply {
        let reply = self.press(browser, &[]);
        if reply.status == 200 { browser.confirm(&self.action, &reply, "") } else { reply }
    }
}

fn attribute(tag: &str, name: &str) -> Option<String> {
    between(tag, &format!(" {name}=\""), "\"").next().map(unescaped)
}

fn unescaped(text: &str) -> String {
    text.replace("&quot;", "\"").replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
}
